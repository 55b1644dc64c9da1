import type { BasicBlock, Instruction } from "ir-core";
import { recordsOf, storedNameOf } from "ir-core/internal";
import { writeInstruction } from "./instructions/instruction";
import type { Printer } from "./printer";
import { BAD_REFERENCE } from "./slots";
import { Char, COMMA, Fragment } from "./text/fragment";

const COMMENT_COLUMN = 50;
const PREDS = new Fragment("; preds = ");

/** Writes the blocks from `first` up to `end`, pausing whenever a chunk is ready. */
export function* writeBlocks(p: Printer, first: BasicBlock | undefined, end?: BasicBlock): Generator<void> {
  for (let block = first; block !== undefined && block !== end; block = block.next) {
    writeLabel(p, block);
    let next = block.instructions.first;
    while ((next = writeSome(p, next)) !== undefined) yield;
    writeRecords(p, block);
  }
}

/** Writes instructions until a chunk is ready, and returns the next one. Loops are slower inside a generator. */
function writeSome(p: Printer, first: Instruction | undefined): Instruction | undefined {
  const { out } = p;
  let instruction = first;
  for (; instruction !== undefined && !out.hasDrained; instruction = instruction.next) {
    writeRecords(p, instruction);
    writeInstruction(p, instruction);
    out.char(Char.Newline);
  }
  if (instruction !== undefined) out.hasDrained = false;
  return instruction;
}

function writeRecords(p: Printer, owner: Instruction | BasicBlock): void {
  recordsOf(owner)?.forEach((record) => p.record(record));
}

/** Ends the line before the block, and writes its label and predecessors. An unnamed entry block has neither. */
function writeLabel(p: Printer, block: BasicBlock): void {
  const { out } = p;
  const { isEntryBlock } = block;
  const name = storedNameOf(block);
  out.char(Char.Newline);
  if (isEntryBlock && name === "") return;
  const number = name === "" ? p.localNumber(block) : -1;
  const start = out.position;
  if (name !== "") out.name(name);
  else if (number >= 0) out.number(number);
  else out.text(BAD_REFERENCE);
  out.char(Char.Colon);
  if (!isEntryBlock) {
    out.spaces(Math.max(1, COMMENT_COLUMN - (out.position - start)));
    writePredecessors(p, p.predecessors.of(block));
  }
  out.char(Char.Newline);
}

function writePredecessors(p: Printer, blocks: readonly BasicBlock[]): void {
  if (blocks.length === 0) p.out.text("; No predecessors!");
  for (let i = 0; i < blocks.length; i++) p.operand(blocks[i], i === 0 ? PREDS : COMMA);
}
