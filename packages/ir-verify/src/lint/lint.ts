// The one walk of lint, which hands each instruction to the rules of its opcode.
import type * as ir from "ir-core";
import { type GlobalValue, type Instruction, type IRFunction, Module, Opcode } from "ir-core";
import { checkArgumentCount, mayHaveMetadata, opcodeOf } from "ir-core/internal";
import { moduleOfSubject } from "../places";
import { divisorFault, laneFault, poisonFault, shiftFault } from "./arithmetic";
import { checkCall } from "./calls";
import { padFault } from "./exceptions";
import type { LintFinding } from "./finding";
import { checkDeclaration } from "./globals";
import { libraryCallFault } from "./library-calls";
import { LintedFunction, Linter, type Verdict, warning } from "./linter";
import { accessFault } from "./memory";
import { mayBeOptimized } from "./origin";
import { loopedAllocaFault, returnFault } from "./stack";
import { type LintOptions, LintTarget } from "./target";
import { vaArgFault } from "./varargs";

/**
 * What LLVM accepts in a module or function and then miscompiles, crashes on or cannot link; an empty array if nothing
 * was found. It is meant for IR that `verify` has passed, and leaves the IR as it is.
 */
export function lint(subject: Module | IRFunction, options: LintOptions = {}): LintFinding[] {
  checkArgumentCount("lint", arguments, 2);
  return lintWithRenamed(subject, options, new Set());
}

/** `lint` for a caller that compiles the `renamed` globals under other names, so that they get no library call. */
export function lintWithRenamed(
  subject: Module | IRFunction,
  options: LintOptions,
  renamed: ReadonlySet<GlobalValue>,
): LintFinding[] {
  const linter = new Linter(new LintTarget(moduleOfSubject("lint", subject), options), renamed);
  for (const fn of subject instanceof Module ? subject.functions : [subject]) {
    if (fn.isDeclaration) checkDeclaration(fn, linter);
    else lintBody(new LintedFunction(fn, linter));
  }
  for (const variable of subject instanceof Module ? subject.globals : []) {
    if (variable.isDeclaration) checkDeclaration(variable, linter);
  }
  return linter.findings;
}

function lintBody(body: LintedFunction): void {
  // Inlining brings locations into a function that has no debug info.
  let looksForLocation = body.fn.subprogram === undefined && !mayBeOptimized(body.fn);
  for (let block = body.fn.blocks.first; block !== undefined; block = block.next) {
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      body.check(instruction, instructionFault(instruction, body));
      if (looksForLocation && mayHaveMetadata(instruction) && instruction.debugLoc !== undefined) {
        body.check(instruction, STRAY_LOCATION);
        looksForLocation = false;
      }
    }
  }
}

const STRAY_LOCATION = warning(
  "an instruction has a debug location, but its function has no subprogram, so debuggers get no line or a wrong one",
  "set the function's `subprogram`, or clear the builder's `currentDebugLocation` before building the function",
);

function instructionFault(instruction: Instruction, body: LintedFunction): Verdict {
  const opcode = opcodeOf(instruction);
  switch (opcode) {
    case Opcode.Call:
    case Opcode.Invoke:
      checkCall(instruction as ir.CallBase, body);
      return undefined;
    case Opcode.Ret: {
      const ret = instruction as ir.ReturnInst;
      return returnFault(ret, body) || poisonFault(ret.returnValue, "the result", body);
    }
    case Opcode.Br:
    case Opcode.Switch:
      return poisonFault(instruction.getOperand(0), "the condition", body);
    case Opcode.Alloca:
      return loopedAllocaFault(instruction as ir.AllocaInst, body);
    case Opcode.Load:
      return accessFault(instruction as ir.LoadInst, "read", instruction.type, body);
    case Opcode.Store: {
      const store = instruction as ir.StoreInst;
      return accessFault(store, "write", store.valueOperand.type, body);
    }
    case Opcode.AtomicRMW:
      return accessFault(instruction as ir.AtomicRMWInst, "write", instruction.type, body);
    case Opcode.AtomicCmpXchg: {
      const exchange = instruction as ir.AtomicCmpXchgInst;
      return accessFault(exchange, "write", exchange.newValOperand.type, body);
    }
    case Opcode.Shl:
    case Opcode.LShr:
    case Opcode.AShr:
      return shiftFault(instruction as ir.BinaryOperator);
    case Opcode.UDiv:
    case Opcode.SDiv:
    case Opcode.URem:
    case Opcode.SRem:
      return (
        divisorFault(instruction as ir.BinaryOperator) || libraryCallFault(instruction, instruction.opcodeName, body)
      );
    case Opcode.FRem:
      return libraryCallFault(instruction, instruction.opcodeName, body);
    case Opcode.ExtractElement:
    case Opcode.InsertElement:
      return laneFault(instruction);
    case Opcode.VAArg:
      return vaArgFault(instruction.type, body);
    case Opcode.LandingPad:
    case Opcode.CatchSwitch:
    case Opcode.CleanupPad:
      return padFault(instruction, body);
    case Opcode.IndirectBr:
    case Opcode.Resume:
    case Opcode.Unreachable:
    case Opcode.CleanupRet:
    case Opcode.CatchRet:
    case Opcode.CallBr:
    case Opcode.CatchPad:
    case Opcode.FNeg:
    case Opcode.Add:
    case Opcode.FAdd:
    case Opcode.Sub:
    case Opcode.FSub:
    case Opcode.Mul:
    case Opcode.FMul:
    case Opcode.FDiv:
    case Opcode.And:
    case Opcode.Or:
    case Opcode.Xor:
    case Opcode.GetElementPtr:
    case Opcode.Fence:
    case Opcode.Trunc:
    case Opcode.ZExt:
    case Opcode.SExt:
    case Opcode.FPToUI:
    case Opcode.FPToSI:
    case Opcode.UIToFP:
    case Opcode.SIToFP:
    case Opcode.FPTrunc:
    case Opcode.FPExt:
    case Opcode.PtrToInt:
    case Opcode.PtrToAddr:
    case Opcode.IntToPtr:
    case Opcode.BitCast:
    case Opcode.AddrSpaceCast:
    case Opcode.ICmp:
    case Opcode.FCmp:
    case Opcode.PHI:
    case Opcode.Select:
    case Opcode.ShuffleVector:
    case Opcode.ExtractValue:
    case Opcode.InsertValue:
    case Opcode.Freeze:
      return undefined;
    default:
      return opcode satisfies never;
  }
}
