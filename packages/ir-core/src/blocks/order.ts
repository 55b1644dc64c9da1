// Order numbers for `comesBefore`, after Dietz and Sleator, "Two algorithms for maintaining order in a list" (1987).
// A block gets them on its first query. Runs of a few instructions share one number, so an insertion is usually free,
// and renumbering, which is logarithmic, happens only once in as many insertions as half a run has.
import type { Instruction } from "../instructions/instruction";
import { BlockBit } from "../values/bits";
import { findRare, ownRare } from "../values/rare-data";
import type { BasicBlock } from "./basic-block";

const MAX_GROUP_SIZE = 32;
const SPACING = 2 ** 20;

/** A run of neighbouring instructions. Labels rise along the block. */
export class OrderGroup {
  size = 0;
  prev: OrderGroup | undefined = undefined;
  next: OrderGroup | undefined = undefined;
  label = 0;
}

function groupOf(instruction: Instruction | undefined): OrderGroup | undefined {
  return instruction && findRare(instruction)?.order;
}

function join(instruction: Instruction, group: OrderGroup): void {
  ownRare(instruction).order = group;
  group.size++;
}

/** Whether `a` stands before `b` in their block. */
export function comesBefore(a: Instruction, b: Instruction): boolean {
  if (groupOf(a) === undefined) numberBlock(a.parent!);
  const group = groupOf(a)!;
  if (group !== groupOf(b)) return group.label < groupOf(b)!.label;
  for (let next = a.next; groupOf(next) === group; next = next!.next) if (next === b) return true;
  return false;
}

function numberBlock(block: BasicBlock): void {
  block._bits |= BlockBit.Ordered;
  let group = new OrderGroup();
  for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
    if (group.size === MAX_GROUP_SIZE / 2) group = groupAfter(group);
    join(instruction, group);
  }
}

/** Numbers a newly linked instruction, if its block has numbers. */
export function enterOrder(instruction: Instruction): void {
  const group = groupOf(instruction.prev ?? instruction.next);
  if (group === undefined) return;
  join(instruction, group);
  if (group.size > MAX_GROUP_SIZE) split(group, instruction);
}

/** Forgets the number of an instruction that leaves its block. */
export function leaveOrder(instruction: Instruction): void {
  const group = groupOf(instruction);
  if (group === undefined) return;
  findRare(instruction)!.order = undefined;
  if (--group.size > 0) return;
  if (group.prev !== undefined) group.prev.next = group.next;
  if (group.next !== undefined) group.next.prev = group.prev;
}

function split(group: OrderGroup, member: Instruction): void {
  let last = member;
  while (groupOf(last.next) === group) last = last.next!;
  const second = groupAfter(group);
  for (; second.size < group.size; last = last.prev!) {
    group.size--;
    join(last, second);
  }
}

function groupAfter(group: OrderGroup): OrderGroup {
  if (group.next !== undefined && group.next.label - group.label < 2) spreadAfter(group);
  const added = new OrderGroup();
  added.label = group.next === undefined ? group.label + SPACING : Math.floor((group.label + group.next.label) / 2);
  added.prev = group;
  added.next = group.next;
  if (group.next !== undefined) group.next.prev = added;
  group.next = added;
  return added;
}

/** Spreads out the fewest groups after `group` whose labels span more than the square of their number. */
function spreadAfter(group: OrderGroup): void {
  let count = 1;
  let end = group.next;
  for (; end !== undefined && end.label - group.label <= (count + 1) * (count + 1); end = end.next) count++;
  const step = end === undefined ? SPACING : Math.floor((end.label - group.label) / count);
  for (let next = group.next!; next !== end; next = next.next!) next.label = next.prev!.label + step;
}
