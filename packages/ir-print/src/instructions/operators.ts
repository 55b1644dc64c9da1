// Instructions that compute a value from their operands.
import {
  type BinaryOperator,
  type CastInst,
  type CmpInst,
  type ExtractValueInst,
  ICmpInst,
  type InsertValueInst,
  type Instruction,
  type PHINode,
  type SelectInst,
  type ShuffleVectorInst,
  type VAArgInst,
  type VectorType,
} from "ir-core";
import { FLOAT_PREDICATES, incomingBlocksOf, INT_PREDICATES, operandAt, predicateIndexOf } from "ir-core/internal";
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
  p.typed(instruction.lhs);
  p.operand(instruction.rhs, COMMA);
}

export function writeCast(p: Printer, instruction: CastInst): void {
  p.typed(instruction.operand);
  p.out.fragment(TO);
  p.type(instruction.type);
}

export function writeCompare(p: Printer, instruction: CmpInst): void {
  p.out.fragment((instruction instanceof ICmpInst ? INT_WORDS : FLOAT_WORDS)[predicateIndexOf(instruction)]);
  p.typed(instruction.lhs);
  p.operand(instruction.rhs, COMMA);
}

export function writeSelect(p: Printer, instruction: SelectInst): void {
  p.typed(instruction.condition);
  p.nextTyped(instruction.trueValue);
  p.nextTyped(instruction.falseValue);
}

export function writePhi(p: Printer, phi: PHINode): void {
  const { out } = p;
  const blocks = incomingBlocksOf(phi);
  p.typeAndSpace(phi.type);
  for (let i = 0; i < blocks.length; i++) {
    p.operand(operandAt(phi, i), i === 0 ? FIRST_ENTRY : NEXT_ENTRY);
    p.operand(blocks[i], COMMA);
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
