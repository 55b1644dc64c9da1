// The walk over the body of a function, which hands each instruction to the rules of its opcode.
import type * as ir from "ir-core";
import { type BasicBlock, type Instruction, Opcode } from "ir-core";
import {
  attachmentsOf,
  isBinaryOpcode,
  isCastOpcode,
  isTerminatorOpcode,
  mayHaveMetadata,
  opcodeOf,
  operandAt,
} from "ir-core/internal";
import type { Body } from "../body";
import { callBranchProblem, checkCall } from "../calls/calls";
import { checkConvergence } from "../calls/convergence";
import type { Problem } from "../context";
import type { DebugInfoVerifier } from "../debug-info";
import { checkFunclets } from "../exceptions/funclets";
import * as pads from "../exceptions/pads";
import { checkAttachments } from "../metadata/attachments";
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
    debugInfo.block(block);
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
  const isReentered = block.prev === undefined && hasEdges(body) && body.graph.predecessors[0].length > 0;
  return isReentered && "Entry block to function must not have predecessors!";
}

function hasEdges({ fn }: Body): boolean {
  return fn.blocks.size > 1 || fn.blocks.first!.instructions.last!.numSuccessors > 0;
}

function checkInstructions(
  block: BasicBlock,
  body: Body,
  operands: OperandChecker,
  debugInfo: DebugInfoVerifier,
): void {
  const { context } = body;
  const { first, last } = block.instructions;
  for (let instruction = first; instruction !== undefined; instruction = instruction.next) {
    const opcode = opcodeOf(instruction);
    context.subject = instruction;
    context.check(instructionProblem(instruction, opcode, body));
    operands.checkAll(instruction, opcode);
    if (instruction !== last && isTerminatorOpcode(opcode)) {
      context.check("Terminator found in the middle of a basic block!");
    }
    if (opcode === Opcode.Call || opcode === Opcode.Invoke) debugInfo.call(instruction as ir.CallBase);
    if (mayHaveMetadata(instruction)) {
      const attachments = attachmentsOf(instruction);
      if (attachments !== undefined) checkAttachments(instruction, attachments, context);
      debugInfo.instruction(instruction, attachments);
    }
    operands.pass(instruction);
  }
}

/** The first rule of its own opcode that `instruction` breaks. */
function instructionProblem(instruction: Instruction, opcode: Opcode, body: Body): Problem {
  const { context } = body;
  if (isBinaryOpcode(opcode)) return types.binaryProblem(opcode, instruction as ir.BinaryOperator);
  if (isCastOpcode(opcode)) {
    return types.castProblem(opcode, (instruction as ir.CastInst).srcType, instruction.type, context);
  }
  switch (opcode) {
    case Opcode.Load: {
      const load = instruction as ir.LoadInst;
      return memory.accessProblem(load, true, load.type, load.pointerOperand.type, context);
    }
    case Opcode.Store: {
      const store = instruction as ir.StoreInst;
      return memory.accessProblem(store, false, store.valueOperand.type, store.pointerOperand.type, context);
    }
    case Opcode.GetElementPtr: {
      const { sourceElementType, type, pointerOperand, indices } = instruction as ir.GetElementPtrInst<ir.Type>;
      return memory.addressProblem(sourceElementType, type, pointerOperand.type, indices, context);
    }
    case Opcode.Call:
      checkCall(instruction as ir.CallInst, body);
      return undefined;
    case Opcode.Br:
      return terminators.branchProblem(instruction as ir.BranchInst);
    case Opcode.ICmp:
    case Opcode.FCmp:
      return types.comparisonProblem(opcode, instruction as ir.CmpInst);
    case Opcode.Select:
      return types.selectProblem(instruction as ir.SelectInst);
    case Opcode.PHI:
      return phiProblem(instruction as ir.PHINode, body);
    case Opcode.Alloca:
      return memory.allocaProblem(instruction as ir.AllocaInst, body);
    case Opcode.Fence:
      return memory.fenceProblem(instruction as ir.FenceInst);
    case Opcode.AtomicCmpXchg:
      return memory.compareExchangeProblem(instruction as ir.AtomicCmpXchgInst, context);
    case Opcode.AtomicRMW:
      return memory.updateProblem(instruction as ir.AtomicRMWInst, context);
    case Opcode.FNeg:
      return types.negationProblem(instruction.type, (instruction as ir.UnaryOperator).operand.type);
    case Opcode.ExtractElement:
    case Opcode.InsertElement:
    case Opcode.ShuffleVector:
    case Opcode.ExtractValue:
    case Opcode.InsertValue:
      return types.elementProblem(opcode, instruction);
    case Opcode.Freeze:
    case Opcode.VAArg:
      return types.valueTypesProblem(instruction);
    case Opcode.Ret:
      return terminators.returnProblem(instruction as ir.ReturnInst, body.fn.returnType);
    case Opcode.Switch:
      return terminators.switchProblem(instruction as ir.SwitchInst);
    case Opcode.IndirectBr:
      return terminators.indirectBranchProblem(instruction as ir.IndirectBrInst);
    case Opcode.Unreachable:
      return undefined;
    case Opcode.Invoke:
    case Opcode.CallBr:
    case Opcode.LandingPad:
    case Opcode.Resume:
    case Opcode.CatchRet:
    case Opcode.CleanupRet:
    case Opcode.CatchSwitch:
    case Opcode.CatchPad:
    case Opcode.CleanupPad:
      return terminators.targetsProblem(instruction) || unusualFlowProblem(instruction, opcode, body);
    default:
      return opcode satisfies never;
  }
}

/** The opcodes that throw, catch or jump from assembly. */
type UnusualFlowOpcode =
  | Opcode.Invoke
  | Opcode.CallBr
  | Opcode.LandingPad
  | Opcode.Resume
  | Opcode.CatchRet
  | Opcode.CleanupRet
  | Opcode.CatchSwitch
  | Opcode.CatchPad
  | Opcode.CleanupPad;

/** The successors of `instruction` are known to be blocks. */
function unusualFlowProblem(instruction: Instruction, opcode: UnusualFlowOpcode, body: Body): Problem {
  switch (opcode) {
    case Opcode.Invoke:
      checkCall(instruction as ir.InvokeInst, body);
      return pads.invokeProblem(instruction as ir.InvokeInst);
    case Opcode.CallBr:
      checkCall(instruction as ir.CallBrInst, body);
      return callBranchProblem(instruction as ir.CallBrInst);
    case Opcode.LandingPad:
      return pads.landingPadProblem(instruction as ir.LandingPadInst, body) || types.valueTypesProblem(instruction);
    case Opcode.Resume:
      return pads.resumeProblem(operandAt(instruction, 0), body) || types.valueTypesProblem(instruction);
    case Opcode.CatchRet:
      return pads.catchReturnProblem(operandAt(instruction, 0));
    case Opcode.CleanupRet:
      return pads.cleanupReturnProblem(instruction as ir.CleanupReturnInst);
    case Opcode.CatchSwitch:
      body.pads.push(instruction);
      return pads.catchSwitchProblem(instruction as ir.CatchSwitchInst, body);
    case Opcode.CatchPad:
      body.pads.push(instruction);
      return pads.catchPadProblem(instruction as ir.CatchPadInst, body) || types.valueTypesProblem(instruction);
    case Opcode.CleanupPad:
      body.pads.push(instruction);
      return pads.cleanupPadProblem(instruction as ir.CleanupPadInst, body) || types.valueTypesProblem(instruction);
    default:
      return opcode satisfies never;
  }
}
