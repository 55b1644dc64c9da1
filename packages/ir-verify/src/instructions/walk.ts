// The walk over the body of a function, which hands each instruction to the rules of its opcode.
import type * as ir from "ir-core";
import { type BasicBlock, type Instruction, Opcode } from "ir-core";
import {
  extrasOf,
  InstructionExtras,
  isBinaryOpcode,
  isCastOpcode,
  isTerminatorOpcode,
  opcodeOf,
} from "ir-core/internal";
import type { Body } from "../body";
import { callBranchProblem, checkCall } from "../calls/calls";
import { checkConvergence } from "../calls/convergence";
import type { Problem } from "../context";
import type { DebugInfoVerifier } from "../debug-info";
import { checkFunclets } from "../exceptions/funclets";
import * as pads from "../exceptions/pads";
import { checkAttachments } from "../metadata/attachments";
import * as frequent from "./frequent";
import * as memory from "./memory";
import { OperandChecker } from "./operands";
import { phiProblem } from "./phis";
import * as terminators from "./terminators";
import * as types from "./types";

/** Checks each block and instruction of a function that has a body. */
export function checkBody(body: Body, debugInfo: DebugInfoVerifier): void {
  const operands = new OperandChecker(body);
  for (let block = body.fn.blocks.first; block !== undefined; block = block.next) {
    body.context.subject = block;
    body.context.check(blockProblem(block, body));
    if (block._records !== undefined) debugInfo.block(block);
    operands.enter(block);
    checkInstructions(block, body, operands, debugInfo);
  }
  if (body.pads.length > 0) checkFunclets(body);
  if (body.hasConvergenceTokens) checkConvergence(body);
}

function blockProblem(block: BasicBlock, body: Body): Problem {
  const { last } = block.instructions;
  if (last === undefined || !isTerminatorOpcode(opcodeOf(last))) {
    return `Basic Block in function '${body.fn.name}' does not have terminator!`;
  }
  const isReentered = block.prev === undefined && body.graph.predecessors[0].length > 0;
  return isReentered && "Entry block to function must not have predecessors!";
}

function checkInstructions(
  block: BasicBlock,
  body: Body,
  operands: OperandChecker,
  debugInfo: DebugInfoVerifier,
): void {
  const { context } = body;
  for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
    const opcode = opcodeOf(instruction);
    context.subject = instruction;
    context.check(instructionProblem(instruction, opcode, operands, body));
    if (isTerminatorOpcode(opcode) && instruction !== block.instructions.last) {
      context.check("Terminator found in the middle of a basic block!");
    }
    if (opcode === Opcode.Call || opcode === Opcode.Invoke) debugInfo.call(instruction as ir.CallBase);
    const extras = extrasOf(instruction);
    if (extras instanceof InstructionExtras) {
      checkAttachments(instruction, extras.attachments, context);
      debugInfo.extras(instruction, extras);
    } else if (extras !== undefined) debugInfo.location(extras);
    operands.pass(instruction);
  }
}

/** Checks the operands of `user`, and returns the first rule of its own opcode that it breaks. */
function instructionProblem(user: Instruction, opcode: Opcode, operands: OperandChecker, body: Body): Problem {
  const { context } = body;
  if (isBinaryOpcode(opcode)) return frequent.binary(user as ir.BinaryOperator, operands);
  if (isCastOpcode(opcode)) return frequent.cast(user as ir.CastInst, operands, context);
  switch (opcode) {
    case Opcode.Load:
      return frequent.load(user as ir.LoadInst, operands, context);
    case Opcode.Store:
      return frequent.store(user as ir.StoreInst, operands, context);
    case Opcode.ICmp:
    case Opcode.FCmp:
      return frequent.comparison(user as ir.CmpInst, operands);
    case Opcode.Select:
      return frequent.select(user as ir.SelectInst, operands);
    case Opcode.GetElementPtr:
      return frequent.address(user as ir.GetElementPtrInst, operands, context);
    case Opcode.Br:
      return frequent.branch(user as ir.BranchInst, operands);
    default:
      context.check(opcodeProblem(user, opcode, body));
      operands.useAll(user, opcode === Opcode.PHI);
      return undefined;
  }
}

function opcodeProblem(instruction: Instruction, opcode: Opcode, body: Body): Problem {
  const { context } = body;
  switch (opcode) {
    case Opcode.Alloca:
      return memory.allocaProblem(instruction as ir.AllocaInst, body);
    case Opcode.Fence:
      return memory.fenceProblem(instruction as ir.FenceInst);
    case Opcode.AtomicCmpXchg:
      return memory.compareExchangeProblem(instruction as ir.AtomicCmpXchgInst, context);
    case Opcode.AtomicRMW:
      return memory.updateProblem(instruction as ir.AtomicRMWInst, context);
    case Opcode.FNeg:
      return types.negationProblem(instruction.type, instruction._op0!.type);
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
      return phiProblem(instruction as ir.PHINode, body);
    case Opcode.Ret:
      return terminators.returnProblem(instruction as ir.ReturnInst, body.fn.returnType);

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
