// The walk over a function's body. It is the verifier's inner loop: a field of an instruction is slow to read, since
// instructions are of many classes, so each is read once here and handed to the rules.
import type * as ir from "ir-core";
import { type BasicBlock, type Instruction, Opcode, type Value, ValueKind } from "ir-core";
import { isBinaryOpcode, isCastOpcode, isTerminatorOpcode, VALUE_ID_MASK } from "ir-core/internal";
import type { Body } from "../body";
import { callBranchProblem, checkCall } from "../calls/calls";
import { checkConvergence } from "../calls/convergence";
import type { Problem } from "../context";
import type { DebugInfoVerifier } from "../debug-info";
import { checkFunclets } from "../exceptions/funclets";
import * as pads from "../exceptions/pads";
import { checkAttachments } from "../metadata/attachments";
import * as memory from "./memory";
import { checkIncoming, checkOperand } from "./operands";
import { phiProblem } from "./phis";
import * as terminators from "./terminators";
import * as types from "./types";

/** Checks each block and instruction of a function that has a body. */
export function checkBody(body: Body, debugInfo: DebugInfoVerifier): void {
  const { context, fn } = body;
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    context.subject = block;
    if (block.terminator === undefined) {
      context.check(`Basic Block in function '${fn.name}' does not have terminator!`);
    }
    if (block.prev === undefined && body.graph.predecessors[0].length > 0) {
      context.check("Entry block to function must not have predecessors!");
    }
    if (block._records !== undefined) debugInfo.block(block);
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      context.subject = instruction;
      checkInstruction(instruction, block, body, debugInfo);
    }
  }
  if (body.pads.length > 0) checkFunclets(body);
  if (body.hasConvergenceTokens) checkConvergence(body);
}

function checkInstruction(instruction: Instruction, block: BasicBlock, body: Body, debugInfo: DebugInfoVerifier): void {
  const { context } = body;
  const opcode: Opcode = (instruction._bits & VALUE_ID_MASK) - ValueKind.Instruction;
  const { _op0: first, _op1: second, _op2: rest } = instruction;
  context.check(opcodeProblem(instruction, opcode, first!, second!, body));
  if (isTerminatorOpcode(opcode) && instruction.next !== undefined) {
    context.check("Terminator found in the middle of a basic block!");
  }
  if (opcode === Opcode.PHI) {
    for (let i = 0, count = instruction.numOperands; i < count; i++)
      checkIncoming(instruction._operand(i), instruction, i, body);
  } else {
    if (first !== undefined) checkOperand(first, instruction, 0, block, body);
    if (second !== undefined) checkOperand(second, instruction, 1, block, body);
    if (Array.isArray(rest))
      for (let i = 0; i < rest.length; i++) checkOperand(rest[i], instruction, i + 2, block, body);
    else if (rest !== undefined) checkOperand(rest, instruction, 2, block, body);
  }
  if (instruction._extras !== undefined || opcode === Opcode.Call || opcode === Opcode.Invoke) {
    checkAttachments(instruction, context);
    debugInfo.instruction(instruction);
  }
}

/** The first rule of its own opcode that `instruction` breaks. `first` and `second` are operands, if it has as many. */
function opcodeProblem(instruction: Instruction, opcode: Opcode, first: Value, second: Value, body: Body): Problem {
  const { context } = body;
  if (isBinaryOpcode(opcode)) return types.binaryProblem(opcode, instruction.type, first.type, second.type);
  if (isCastOpcode(opcode)) return types.castProblem(opcode, first.type, instruction.type, context);
  switch (opcode) {
    case Opcode.Load:
      return memory.accessProblem(instruction as ir.LoadInst, true, instruction.type, first.type, context);
    case Opcode.Store:
      return memory.accessProblem(instruction as ir.StoreInst, false, first.type, second.type, context);
    case Opcode.GetElementPtr:
      return memory.addressProblem(instruction as ir.GetElementPtrInst, first.type, context);
    case Opcode.Alloca:
      return memory.allocaProblem(instruction as ir.AllocaInst, body);
    case Opcode.Fence:
      return memory.fenceProblem(instruction as ir.FenceInst);
    case Opcode.AtomicCmpXchg:
      return memory.compareExchangeProblem(instruction as ir.AtomicCmpXchgInst, context);
    case Opcode.AtomicRMW:
      return memory.updateProblem(instruction as ir.AtomicRMWInst, context);
    case Opcode.ICmp:
    case Opcode.FCmp:
      return types.comparisonProblem(opcode, first.type, second.type);
    case Opcode.FNeg:
      return types.negationProblem(instruction.type, first.type);
    case Opcode.Select:
      return types.selectProblem(instruction.type, first.type, second.type, (instruction._op2 as Value).type);
    case Opcode.ExtractElement:
    case Opcode.InsertElement:
    case Opcode.ShuffleVector:
    case Opcode.ExtractValue:
    case Opcode.InsertValue:
      return types.elementProblem(instruction);
    case Opcode.Freeze:
    case Opcode.VAArg:
      return types.valueTypesProblem(instruction);
    case Opcode.PHI:
      return phiProblem(instruction as ir.PHINode, body) || types.valueTypesProblem(instruction);
    case Opcode.Ret:
      return terminators.returnProblem(instruction as ir.ReturnInst, body.fn.returnType);
    case Opcode.Br:
      return terminators.branchProblem(instruction as ir.BranchInst);
    case Opcode.Switch:
      return terminators.switchProblem(instruction as ir.SwitchInst);
    case Opcode.IndirectBr:
      return terminators.indirectBranchProblem(instruction as ir.IndirectBrInst);
    case Opcode.Unreachable:
      return undefined;
    case Opcode.Call:
      checkCall(instruction as ir.CallInst, body);
      return undefined;
    default:
      return terminators.targetsProblem(instruction) || unusualFlowProblem(instruction, body);
  }
}

/** The instructions that throw, catch or jump from assembly. Their successors are known to be blocks. */
function unusualFlowProblem(instruction: Instruction, body: Body): Problem {
  switch (instruction.opcode) {
    case Opcode.Invoke:
      checkCall(instruction as ir.InvokeInst, body);
      return pads.invokeProblem(instruction as ir.InvokeInst);
    case Opcode.CallBr:
      checkCall(instruction as ir.CallBrInst, body);
      return callBranchProblem(instruction as ir.CallBrInst);
    case Opcode.LandingPad:
      return pads.landingPadProblem(instruction as ir.LandingPadInst, body) || types.valueTypesProblem(instruction);
    case Opcode.Resume:
      return pads.resumeProblem(instruction._operand(0), body) || types.valueTypesProblem(instruction);
    case Opcode.CatchRet:
      return pads.catchReturnProblem(instruction._operand(0));
    case Opcode.CleanupRet:
      return pads.cleanupReturnProblem(instruction as ir.CleanupReturnInst);
    case Opcode.CatchSwitch:
      body.pads.push(instruction);
      return pads.catchSwitchProblem(instruction as ir.CatchSwitchInst, body);
    case Opcode.CatchPad:
      body.pads.push(instruction);
      return pads.catchPadProblem(instruction as ir.CatchPadInst, body) || types.valueTypesProblem(instruction);
    default:
      body.pads.push(instruction);
      return pads.cleanupPadProblem(instruction as ir.CleanupPadInst, body) || types.valueTypesProblem(instruction);
  }
}
