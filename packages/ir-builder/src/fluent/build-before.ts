// The body is built apart, in blocks at the end of the function, and moves to its place only once it is complete.
import {
  AllocaInst,
  type BasicBlock,
  CallInst,
  CatchReturnInst,
  type CatchSwitchInst,
  ConstantInt,
  type DILocation,
  FreezeInst,
  FuncletPadInst,
  i1,
  Instruction,
  type IRFunction,
  Opcode,
  UnreachableInst,
  type Value,
} from "ir-core";
import { checkArgumentCount, insertNewInstruction, isScopedPersonality, refuse, show } from "ir-core/internal";
import type { BuilderOptions } from "../builder/index";
import { finishBody } from "./finish";
import { FunctionBuilder } from "./function-builder";
import { blocksFrom, Checkpoint, discardBlocks } from "./journal";
import { isBeingBuilt, whileOpen } from "./open-builders";
import { Guard } from "./scopes/guard";
import { scoped } from "./scopes/jumps";

/**
 * Runs `body` with a builder that stands before `instruction`, at its debug location, and returns what `body` gives.
 * If the new code has control flow, the block is split around it. If anything throws, the function is left as it was.
 */
export function buildBefore<T>(instruction: Instruction, body: (b: FunctionBuilder) => T, options?: BuilderOptions): T;
export function buildBefore<T>(instruction: Instruction, body: (b: FunctionBuilder) => T, options?: BuilderOptions): T {
  const operation = "buildBefore";
  checkArgumentCount(operation, arguments, 3);
  refuse(operation, placeProblem(instruction));
  if (typeof body !== "function") refuse(operation, `the body must be a JavaScript function, got ${show(body)}`);
  const fn = instruction.function!;
  // The body may give its values to older instructions, which only use lists can find when a pending phi is replaced.
  void instruction.hasUses;
  const b = FunctionBuilder._create({ operation, fn, lowering: undefined }, options);
  return whileOpen(b, () => build(b, instruction, body));
}

function placeProblem(instruction: Instruction): string | undefined {
  if (!(instruction instanceof Instruction)) return `expected an instruction, got ${show(instruction)}`;
  const fn = instruction.parent?.parent;
  if (fn === undefined) return `'${instruction}' is in no function`;
  if (isBeingBuilt(fn)) return `the function of '${instruction}' is still being built; use its own builder`;
  if (instruction.opcode === Opcode.PHI || instruction.isEHPad) {
    return `'${instruction}' must stay at the top of its block; build before the block's firstInsertionPoint`;
  }
  const { prev } = instruction;
  const followsTailCall = prev instanceof CallInst && prev.tailCallKind === "musttail";
  return followsTailCall ? `nothing may come between '${prev}' and its return; build before the call` : undefined;
}

function build<T>(b: FunctionBuilder, instruction: Instruction, body: (b: FunctionBuilder) => T): T {
  const fn = b._fn;
  const start = new Checkpoint(b);
  const { personality } = fn;
  const operands = instruction.operands();
  const lastOld = fn.blocks.last!;
  const end = new UnreachableInst();
  let result: T;
  try {
    const funclet = funcletOf(instruction.parent!);
    b._guard = funclet && new Guard("cleanup", undefined, { funclet, isExisting: true });
    b._firstBlock = fn.appendBlock();
    b._moveTo(b._firstBlock, undefined);
    b._debugLoc = locationAt(instruction, fn);
    result = scoped(b, b._operation, () => body(b));
    if (instruction.function !== fn) b._fail(b._operation, "the body removed the instruction; do that afterwards");
    if (b._isOpen(b._operation)) insertNewInstruction(b._block!, end, "", undefined);
    finishBody(b);
  } catch (error) {
    if (!instruction.isErased) operands.forEach((operand, i) => restoreOperand(instruction, i, operand));
    discardBlocks(fn, blocksFrom(lastOld.next));
    start.restoreBody();
    fn.personality = personality;
    start.restoreModule();
    throw error;
  }
  moveInto(instruction, blocksFrom(b._firstBlock), end);
  return result;
}

function restoreOperand(instruction: Instruction, index: number, operand: Value): void {
  if (instruction.getOperand(index) !== operand && !operand.isErased) instruction.setOperand(index, operand);
}

/** In a function with debug info, a call needs a location, so line 0 stands for none. */
function locationAt({ debugLoc }: Instruction, { subprogram }: IRFunction): DILocation | undefined {
  return debugLoc ?? subprogram?.module.metadata.location(0, 0, subprogram);
}

/** Puts the new `blocks` before `instruction`. `end` stands for that instruction, if the new code ever gets there. */
function moveInto(instruction: Instruction, blocks: readonly BasicBlock[], end: Instruction): void {
  const [first] = blocks;
  const head = instruction.parent!;
  const isStraight = end.parent === first;
  const splitsEntry = !isStraight && head.isEntryBlock;
  const resumeAt = splitsEntry ? pastFixedAllocas(instruction) : instruction;
  // The marker takes over the instruction's debug records, which tell of earlier code, and hands them to the new code.
  const marker = head.instructions.insertBefore(FreezeInst.create(i1.const(true)), resumeAt);
  if (splitsEntry) hoistAllocas(marker);
  const tail = isStraight ? head : head.splitAt(resumeAt);
  for (const block of blocks.slice(1)) block.moveBefore(isStraight ? first : tail);
  if (!isStraight && first.hasUses) {
    first.moveAfter(head);
    head.terminator!.setSuccessor(0, first);
  } else if (!isStraight) {
    head.terminator!.eraseFromParent();
    mergeInto(head, undefined, first);
  }
  if (end.parent !== undefined) {
    const { name } = end.parent;
    mergeInto(tail, resumeAt, end.parent);
    end.eraseFromParent();
    if (!isStraight) tail.name = name;
  }
  marker.eraseFromParent();
}

/** Moves the instructions of `source` into `block`, which takes its place in branches and phis. */
function mergeInto(block: BasicBlock, before: Instruction | undefined, source: BasicBlock): void {
  source.replaceAllUsesWith(block);
  block.instructions.splice(before, source.instructions);
  source.eraseFromParent();
}

/** Moves the fixed-size allocas after `marker` before it, so that they stay in the entry block when that is split. */
function hoistAllocas(marker: Instruction): void {
  for (let at = marker.next, next; at !== undefined; at = next) {
    next = at.next;
    if (isFixedAlloca(at)) at.moveBefore(marker);
  }
}

/** `instruction`, or the first after it that need not stay in the entry block. */
function pastFixedAllocas(instruction: Instruction): Instruction {
  let at = instruction;
  while (isFixedAlloca(at) && at.next !== undefined) at = at.next;
  return at;
}

function isFixedAlloca(instruction: Instruction): boolean {
  return instruction instanceof AllocaInst && instruction.arraySize instanceof ConstantInt && !instruction.inAlloca;
}

/** The funclet of each block that was asked about, or passed on the way. */
const funclets = new WeakMap<BasicBlock, { readonly pad: Value | undefined }>();

/** The pad of the funclet that `block` is in. Any path back to a pad tells, since a block has only one funclet. */
function funcletOf(block: BasicBlock): Value | undefined {
  const { personality } = block.parent!;
  if (personality === undefined || !isScopedPersonality(personality.name)) return undefined;
  const passed = new Set([block]);
  let pad: Value | undefined;
  for (const at of passed) {
    const known = funclets.get(at) ?? funcletAtTop(at);
    if (known !== undefined && !known.pad?.isErased) {
      ({ pad } = known);
      break;
    }
    for (const predecessor of at.predecessors()) passed.add(predecessor);
  }
  for (const each of passed) funclets.set(each, { pad });
  return pad;
}

/** The funclet of `block`, if its first instruction or an edge into it says so. */
function funcletAtTop(block: BasicBlock): { readonly pad: Value | undefined } | undefined {
  const first = block.firstNonPHI;
  if (first instanceof FuncletPadInst || block.isEntryBlock)
    return { pad: first instanceof FuncletPadInst ? first : undefined };
  const exit = block.users().find((user) => user instanceof CatchReturnInst);
  if (exit === undefined) return undefined;
  const outer = ((exit.catchPad as FuncletPadInst).parentPad as CatchSwitchInst).parentPad;
  return { pad: outer instanceof FuncletPadInst ? outer : undefined };
}
