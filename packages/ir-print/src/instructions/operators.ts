// Instructions that compute a value from their operands.
import {
  type BinaryOperator,
  type CastInst,
  type CmpInst,
  type ExtractValueInst,
  type InsertValueInst,
  type Instruction,
  Opcode,
  type PHINode,
  type SelectInst,
  type ShuffleVectorInst,
  type VAArgInst,
  type Value,
  type VectorType,
} from "ir-core";
import { FLOAT_PREDICATES, INT_PREDICATES, PREDICATE_SHIFT } from "ir-core/internal";
import { writeShuffleMask } from "../constants";
import type { Printer } from "../printer";
import { COMMA, Fragment } from "../text/fragment";
import { writeOperands } from "./keywords";

const TO = new Fragment(" to ");
const FIRST_ENTRY = new Fragment("[ ");
const NEXT_ENTRY = new Fragment(", [ ");
const END_OF_ENTRY = new Fragment(" ]");
const INT_WORDS = INT_PREDICATES.map((predicate) => new Fragment(`${predicate} `));
const FLOAT_WORDS = FLOAT_PREDICATES.map((predicate) => new Fragment(`${predicate} `));

// Each function here writes what follows the opcode and its flags.

export function writeBinary(p: Printer, instruction: BinaryOperator): void {
  p.typed(instruction._op0!, instruction.type);
  p.operand(instruction._op1!, COMMA);
}

export function writeCast(p: Printer, instruction: CastInst): void {
  p.typed(instruction._op0!);
  p.out.fragment(TO);
  p.type(instruction.type);
}

export function writeCompare(p: Printer, instruction: CmpInst, opcode: Opcode): void {
  p.out.fragment((opcode === Opcode.ICmp ? INT_WORDS : FLOAT_WORDS)[(instruction._bits >> PREDICATE_SHIFT) & 15]);
  p.typed(instruction._op0!);
  p.operand(instruction._op1!, COMMA);
}

export function writeSelect(p: Printer, instruction: SelectInst): void {
  p.typed(instruction._op0!);
  p.nextTyped(instruction._op1!);
  p.nextTyped(instruction._op2 as Value);
}

export function writePhi(p: Printer, phi: PHINode): void {
  const { out } = p;
  const blocks = phi._blocks;
  p.typeAndSpace(phi.type);
  for (let i = 0; i < blocks.length; i++) {
    p.operand(phi._operand(i), i === 0 ? FIRST_ENTRY : NEXT_ENTRY);
    p.block(blocks[i], COMMA);
    out.fragment(END_OF_ENTRY);
  }
}

/** For an instruction that has nothing but its operands. */
export function writeAllOperands(p: Printer, instruction: Instruction): void {
  writeOperands(p, instruction, 0, instruction.numOperands);
}

export function writeShuffle(p: Printer, shuffle: ShuffleVectorInst): void {
  writeAllOperands(p, shuffle);
  writeShuffleMask(p, shuffle.type as VectorType, shuffle.shuffleMask);
}

export function writeAggregateAccess(p: Printer, instruction: ExtractValueInst | InsertValueInst): void {
  writeAllOperands(p, instruction);
  for (const index of instruction.indices) {
    p.out.fragment(COMMA);
    p.out.number(index);
  }
}

export function writeVAArg(p: Printer, instruction: VAArgInst): void {
  p.typed(instruction.operand);
  p.out.fragment(COMMA);
  p.type(instruction.type);
}
