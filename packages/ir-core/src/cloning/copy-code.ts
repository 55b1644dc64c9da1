import { attachmentsOf, storeAttachments } from "../attachments/attachments";
import { recordsOf } from "../attachments/debug-records";
import { BasicBlock } from "../blocks/basic-block";
import type { IRFunction } from "../globals/function";
import { CallBase } from "../instructions/calls";
import type { Instruction } from "../instructions/instruction";
import { GetElementPtrInst } from "../instructions/gep";
import { AllocaInst } from "../instructions/memory";
import { PHINode } from "../instructions/phi";
import { storeDebugLoc } from "../values/rare-data";
import type { Remapper } from "./remapper";

/**
 * Copies `blocks` into `fn`, before `before` or else at its end, and enters each block and instruction in the mapper.
 * A block that the mapper already has an empty block for, because its address was needed, is copied into that one.
 */
export function copyBlocks(
  blocks: readonly BasicBlock[],
  fn: IRFunction,
  before: BasicBlock | undefined,
  mapper: Remapper,
): BasicBlock[] {
  // An operand may come later in the layout than its user, so everything has its copy before any operand is mapped.
  const copies = blocks.map((block) => {
    const early = mapper.values.get(block) as BasicBlock | undefined;
    const copy = early !== undefined && early.parent === undefined ? early : BasicBlock.create();
    copy.name = block.name;
    mapper.values.set(block, fn.blocks.insertBefore(copy, before));
    for (const instruction of block.instructions) mapper.values.set(instruction, unlinkedCopy(instruction, mapper));
    return copy;
  });
  blocks.forEach((block, i) => fillBlock(block, copies[i], mapper));
  return copies;
}

function unlinkedCopy(instruction: Instruction, mapper: Remapper): Instruction {
  const copy = instruction._clone();
  const { types } = mapper.rules;
  if (types === undefined) return copy;
  Object.assign(copy, { type: types.type(copy.type) });
  if (copy instanceof AllocaInst) Object.assign(copy, { allocatedType: types.type(copy.allocatedType) });
  if (copy instanceof GetElementPtrInst) Object.assign(copy, { sourceElementType: types.type(copy.sourceElementType) });
  if (copy instanceof CallBase)
    Object.assign(copy, {
      functionType: types.type(copy.functionType),
      _attributes: types.attributes(copy.attributes),
    });
  return copy;
}

function fillBlock(block: BasicBlock, target: BasicBlock, mapper: Remapper): void {
  for (const instruction of block.instructions) {
    const copy = mapper.value(instruction) as Instruction;
    remap(copy, mapper);
    target.instructions._insertNew(copy, instruction.name, undefined, false);
    recordsOf(instruction)?.forEach((record) => copy.addDebugRecord(mapper.record(record)));
  }
  recordsOf(block)?.forEach((record) => target.addDebugRecord(mapper.record(record)));
}

/** `copy` is not linked yet, so its operands can be stored directly. */
function remap(copy: Instruction, mapper: Remapper): void {
  for (let i = 0; i < copy.numOperands; i++) copy._store(i, mapper.value(copy._operand(i)));
  if (copy instanceof PHINode) copy._storeBlocks(copy._blocks.map((block) => mapper.value(block) as BasicBlock));
  const { debugLoc } = copy;
  if (debugLoc !== undefined) storeDebugLoc(copy, mapper.node(debugLoc));
  const attachments = attachmentsOf(copy);
  if (attachments !== undefined)
    storeAttachments(
      copy,
      attachments.map(([kind, node]) => [kind, mapper.node(node)]),
    );
}
