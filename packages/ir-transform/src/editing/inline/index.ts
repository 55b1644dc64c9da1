import { IRBuilder } from "ir-builder";
import {
  AllocaInst,
  BasicBlock,
  BranchInst,
  CallBase,
  CallInst,
  ConstantInt,
  i64,
  type Instruction,
  InvokeInst,
  IRError,
  type IRFunction,
  type MDNode,
  PHINode,
  poison,
  ReturnInst,
  sizeOf,
  type TailCallKind,
  type Value,
} from "ir-core";
import {
  checkArgumentCount,
  copyBlocks,
  handOnRecords,
  knownAllocSize,
  layoutOf,
  possibleLayouts,
  refuseIn,
  Remapper,
  settleMetadata,
  show,
} from "ir-core/internal";
import { mergeBlockIntoPredecessor } from "../blocks";
import { closeExitsToCaller, enterFunclet } from "./funclets";
import { InlinedNodes } from "./locations";
import { inliningProblem } from "./obstacles";
import { adoptProperties } from "./properties";
import { replaceInstruction } from "./replace";
import { UnwindEdge } from "./unwinding";

/** Whether `inlineCall` would accept `instruction`. */
export function canInlineCall(instruction: Instruction): instruction is CallBase & { calledFunction: IRFunction } {
  checkArgumentCount("canInlineCall", arguments, 1);
  return instruction instanceof CallBase && inliningProblem(instruction) === undefined;
}

/**
 * Replaces a direct `call` or `invoke` by a copy of its callee's body, whatever its `noinline`. If that cannot be done,
 * it throws an `IRError` that says why, and changes nothing.
 */
export function inlineCall(call: CallBase): void {
  checkArgumentCount("inlineCall", arguments, 1);
  if (!(call instanceof CallBase)) throw new IRError(`inlineCall: expected a call or an invoke, got ${show(call)}`);
  refuseIn("inlineCall", inliningProblem(call), call);
  const [caller, callee] = [call.function!, call.calledFunction!];
  settleMetadata(caller.parent!);
  const following = call.parent!.next;
  const blocks = copyBody(call, callee);
  const code = blocks.flatMap((block) => [...block.instructions]);
  adoptProperties(caller, callee);
  for (const instruction of code) fitToCall(instruction, call, callee);
  const returns = code.filter((instruction) => instruction instanceof ReturnInst).filter((ret) => !endsTailCall(ret));
  keepStackBalanced(call, blocks[0], code, returns);
  const funclet = call.getOperandBundle("funclet");
  if (funclet !== undefined) enterFunclet(blocks, funclet);
  if (call instanceof InvokeInst) new UnwindEdge(call).redirect(blocks);
  else if (funclet !== undefined) closeExitsToCaller(blocks, funclet.inputs[0]);
  connect(call, blocks[0], following, returns);
}

/** Copies the callee's blocks to after the call's. Nothing leads there yet. */
function copyBody(call: CallBase, callee: IRFunction): BasicBlock[] {
  const { parent: block, module } = call;
  const copies = callee.args.map((_, i) => byvalSlot(call, i));
  const values = new Map<Value, Value>(
    callee.args.map((argument, i) => [argument, copies[i] ?? call.getArgOperand(i)]),
  );
  const mapper = new Remapper(values, { module: module!, fixedNode: new InlinedNodes(call).fixedNode });
  const blocks = copyBlocks([...callee.blocks], block!.parent!, block!.next, mapper);
  // The call's own block changes only now, since a function may be inlined into itself.
  copies.forEach((slot, i) => slot && fillByvalSlot(call, i, slot));
  return blocks;
}

/** The memory, in no block yet, for the callee's own copy of an argument that is passed `byval`. */
function byvalSlot(call: CallBase, index: number): AllocaInst | undefined {
  const attributes = call.calledFunction!.attributes.param(index).add(call.attributes.param(index));
  const type = attributes.get("byval");
  const pointer = call.getArgOperand(index).type;
  if (type === undefined || pointer.kind !== "pointer") return undefined;
  const align = Math.max(
    attributes.get("align") ?? 1,
    ...possibleLayouts(layoutOf(call.module)).map((layout) => layout.getPrefTypeAlign(type)),
  );
  return AllocaInst.create(type, align, {
    addressSpace: pointer.addressSpace,
    name: call.calledFunction!.args[index].name,
  });
}

function fillByvalSlot(call: CallBase, index: number, slot: AllocaInst): void {
  call.function!.entryBlock!.instructions.prepend(slot);
  const size = knownAllocSize(layoutOf(call.module), slot.allocatedType) ?? sizeOf(slot.allocatedType);
  new IRBuilder(call).createMemCpy(
    slot,
    slot.align,
    call.getArgOperand(index),
    undefined,
    typeof size === "number" ? i64.const(size) : size,
  );
}

function fitToCall(instruction: Instruction, call: CallBase, callee: IRFunction): void {
  if (call.debugLoc === undefined) dropDebugInfo(instruction);
  else if (callee.subprogram === undefined && !(instruction instanceof AllocaInst))
    instruction.debugLoc = call.debugLoc;
  if (instruction instanceof CallInst) instruction.tailCallKind = tailKindWithin(instruction, call);
  // Scopes that are known by their names cannot be copied, and would claim too much across two calls.
  for (const kind of ["alias.scope", "noalias"]) {
    const scopes = instruction.getMetadata(kind)?.operands ?? [];
    if (scopes.some((scope) => !(scope as MDNode).isDistinct)) instruction.setMetadata(kind, undefined);
  }
}

function dropDebugInfo(instruction: Instruction): void {
  instruction.debugLoc = undefined;
  instruction.setMetadata("DIAssignID", undefined);
  for (const record of instruction.debugRecords) record.eraseFromParent();
}

/** `tail` promises that a call does not touch the caller's stack, which now holds what was passed to the callee. */
function tailKindWithin({ tailCallKind: inner }: CallInst, call: CallBase): TailCallKind {
  if (inner === "notail" || inner === "none") return inner;
  const outer = call instanceof CallInst ? call.tailCallKind : "none";
  if (outer === "musttail" && inner === "musttail") return inner;
  const hasCopies = call.args.some((_, i) => call.paramHasAttr(i, "byval"));
  return (outer === "tail" || outer === "musttail") && !hasCopies ? "tail" : "none";
}

/** Whether `ret` must stay, since it follows a `musttail` call. */
function endsTailCall(ret: ReturnInst): boolean {
  return ret.parent!.terminatingMustTailCall !== undefined;
}

/** Moves the callee's fixed slots to the caller's entry, and frees its others at each return. A loop would else pile them up. */
function keepStackBalanced(
  call: CallBase,
  entry: BasicBlock,
  code: readonly Instruction[],
  returns: readonly ReturnInst[],
): void {
  const slots = code.filter((instruction) => instruction instanceof AllocaInst);
  const fixed = slots.filter(
    (slot) => slot.parent === entry && slot.arraySize instanceof ConstantInt && !slot.inAlloca,
  );
  const top = call.function!.entryBlock!.instructions.first!;
  for (const slot of fixed) slot.moveBefore(top);
  if (fixed.length === slots.length) return;
  const b = new IRBuilder(call);
  const saved = b.createStackSave("savedstack");
  for (const ret of returns) b.withInsertPoint(ret, () => b.createStackRestore(saved));
}

/** Leads from the call to `entry`, and from each return to what followed the call, and erases the call. */
function connect(
  call: CallBase,
  entry: BasicBlock,
  following: BasicBlock | undefined,
  returns: readonly ReturnInst[],
): void {
  const block = call.parent!;
  if (call instanceof CallInst && entry.next === following && entry.terminator === returns[0])
    return splice(call, returns[0]);
  const after = continuationOf(call, following);
  if (call.type.kind !== "void") call.replaceAllUsesWith(resultIn(after, call, returns));
  for (const ret of returns) replaceInstruction(ret, BranchInst.create(after));
  block.terminator!.eraseFromParent();
  if (!call.isErased) call.eraseFromParent();
  block.instructions.append(BranchInst.create(entry));
  mergeBlockIntoPredecessor(entry);
}

/** A callee of one block needs no branches: its instructions take the place of the call. */
function splice(call: CallInst, ret: ReturnInst): void {
  const body = ret.parent!;
  if (call.type.kind !== "void") call.replaceAllUsesWith(resultIn(body, call, [ret]));
  // The call's debug records tell of earlier code, so they come first. Those before the return move on to what follows.
  handOnRecords(call, body.instructions.first!);
  call.parent!.instructions.splice(call, body.instructions);
  ret.eraseFromParent();
  call.eraseFromParent();
  body.eraseFromParent();
}

/** A new block before `following`, for what follows the call, which is left as the last thing that its own block does. */
function continuationOf(call: CallBase, following: BasicBlock | undefined): BasicBlock {
  const block = call.parent!;
  const name = `${call.calledFunction!.name}.exit`;
  if (!(call instanceof InvokeInst)) {
    const after = block.splitAt(call.next!, name);
    after.moveAfter(following?.prev ?? block.parent!.blocks.last!);
    return after;
  }
  const after = BasicBlock.create(name, block.parent, following);
  after.instructions.append(BranchInst.create(call.normalDest)).debugLoc = call.debugLoc;
  for (const phi of call.normalDest.phis()) phi.replaceIncomingBlockWith(block, after);
  call.unwindDest.removePredecessor(block);
  return after;
}

function resultIn(after: BasicBlock, call: CallBase, returns: readonly ReturnInst[]): Value {
  if (returns.length <= 1)
    return returns.length === 0 || returns[0].returnValue === call ? poison(call.type) : returns[0].returnValue!;
  const phi = after.instructions.prepend(PHINode.create(call.type));
  for (const ret of returns) phi.addIncoming(ret.returnValue!, ret.parent!);
  phi.takeName(call);
  return phi;
}
