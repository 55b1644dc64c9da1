import type * as ir from "ir-core";
import { type Instruction, Opcode, voidType } from "ir-core";
import { isBinaryOpcode, isCastOpcode, mayHaveMetadata, opcodeOf } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";
import { writeCall, writeCallBr, writeInvoke, writeRelocationComment } from "./calls";
import * as control from "./control";
import { writeOpcode } from "./keywords";
import * as memory from "./memory";
import * as operators from "./operators";

const INDENT = new Fragment("  ");
const EQUALS = new Fragment(" = ");

/** Writes an instruction with its indent and attachments, but not its debug records or a newline. */
export function writeInstruction(p: Printer, instruction: Instruction): void {
  const opcode = opcodeOf(instruction);
  const hasResult = instruction.type !== voidType;
  if (hasResult) p.operand(instruction, INDENT);
  p.out.fragment(hasResult ? EQUALS : INDENT);
  p.operation(instruction, opcode);
  if (mayHaveMetadata(instruction)) p.metadata.ofInstruction(instruction);
  if (opcode === Opcode.Call) writeRelocationComment(p, instruction as ir.CallInst);
}

/** Writes `opcode`, the mask of `flags` and the operands of `instruction`. */
export function writeOperation(p: Printer, instruction: Instruction, opcode: Opcode, flags: number): void {
  if (opcode === Opcode.Call) return writeCall(p, instruction as ir.CallInst, flags);
  if (opcode === Opcode.Unreachable) return p.out.text("unreachable");
  writeOpcode(p, opcode, flags);
  writeRest(p, instruction, opcode);
}

function writeRest(
  p: Printer,
  instruction: Instruction,
  opcode: Exclude<Opcode, Opcode.Call | Opcode.Unreachable>,
): void {
  if (isBinaryOpcode(opcode)) return operators.writeBinary(p, instruction as ir.BinaryOperator);
  if (isCastOpcode(opcode)) return operators.writeCast(p, instruction as ir.CastInst);
  switch (opcode) {
    case Opcode.Load:
      return memory.writeLoad(p, instruction as ir.LoadInst);
    case Opcode.Store:
      return memory.writeStore(p, instruction as ir.StoreInst);
    case Opcode.GetElementPtr:
      return memory.writeGEP(p, instruction as ir.GetElementPtrInst);
    case Opcode.Br:
      return control.writeBranch(p, instruction as ir.BranchInst);
    case Opcode.ICmp:
    case Opcode.FCmp:
      return operators.writeCompare(p, instruction as ir.CmpInst);
    case Opcode.Select:
      return operators.writeSelect(p, instruction as ir.SelectInst);
    case Opcode.PHI:
      return operators.writePhi(p, instruction as ir.PHINode);
    case Opcode.Alloca:
      return memory.writeAlloca(p, instruction as ir.AllocaInst);
    case Opcode.Ret:
      return control.writeReturn(p, instruction as ir.ReturnInst);
    case Opcode.Switch:
      return control.writeSwitch(p, instruction as ir.SwitchInst);
    case Opcode.IndirectBr:
      return control.writeIndirectBr(p, instruction as ir.IndirectBrInst);
    case Opcode.Invoke:
      return writeInvoke(p, instruction as ir.InvokeInst);
    case Opcode.CallBr:
      return writeCallBr(p, instruction as ir.CallBrInst);
    case Opcode.LandingPad:
      return control.writeLandingPad(p, instruction as ir.LandingPadInst);
    case Opcode.CatchSwitch:
      return control.writeCatchSwitch(p, instruction as ir.CatchSwitchInst);
    case Opcode.CatchPad:
    case Opcode.CleanupPad:
      return control.writeFuncletPad(p, instruction as ir.FuncletPadInst);
    case Opcode.CatchRet:
      return control.writeCatchReturn(p, instruction as ir.CatchReturnInst);
    case Opcode.CleanupRet:
      return control.writeCleanupReturn(p, instruction as ir.CleanupReturnInst);
    case Opcode.Fence:
      return memory.writeFence(p, instruction as ir.FenceInst);
    case Opcode.AtomicCmpXchg:
      return memory.writeCmpXchg(p, instruction as ir.AtomicCmpXchgInst);
    case Opcode.AtomicRMW:
      return memory.writeAtomicRMW(p, instruction as ir.AtomicRMWInst);
    case Opcode.VAArg:
      return operators.writeVAArg(p, instruction as ir.VAArgInst);
    case Opcode.ShuffleVector:
      return operators.writeShuffle(p, instruction as ir.ShuffleVectorInst);
    case Opcode.ExtractValue:
    case Opcode.InsertValue:
      return operators.writeAggregateAccess(p, instruction as ir.ExtractValueInst);
    case Opcode.FNeg:
    case Opcode.Freeze:
    case Opcode.Resume:
    case Opcode.ExtractElement:
    case Opcode.InsertElement:
      return operators.writeAllOperands(p, instruction);
    default:
      return opcode satisfies never;
  }
}
