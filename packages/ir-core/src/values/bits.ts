// A value packs its small facts into one integer, `_bits`, since every field costs eight bytes an instruction. This
// file lays out all of them, as masks. Each row of `OPCODES` says which flags and fields its instructions use, and
// bits.test.ts checks that no two of them overlap. Bits 23 to 25 are free for new flags. Bit 29 is the last that
// every engine keeps in a small integer.
import type { Value } from "./value";

/** Every value's `ValueKind`, plus the opcode for an instruction. */
export const VALUE_ID_MASK = 0x7f;
/** Set in a value that was erased. */
export const ERASED = 1 << 7;

/** What a block has beside those two. */
export enum BlockBit {
  /** Its instructions may have order numbers; see order.ts. */
  Ordered = 1 << 8,
  /** Each of its instructions knows the one before it; see back-links.ts. */
  BackLinked = 1 << 9,
}

/** The flags of instructions and constant expressions. */
export enum Flag {
  Nuw = 1 << 8,
  Nsw = 1 << 9,
  Exact = 1 << 10,
  Disjoint = 1 << 11,
  NNeg = 1 << 12,
  SameSign = 1 << 13,
  InBounds = 1 << 14,
  Nusw = 1 << 15,
  Reassoc = 1 << 16,
  NNaN = 1 << 17,
  NInf = 1 << 18,
  Nsz = 1 << 19,
  Arcp = 1 << 20,
  Contract = 1 << 21,
  Afn = 1 << 22,
  Wrap = Nuw | Nsw,
  GEP = InBounds | Nusw | Nuw,
  Fast = Reassoc | NNaN | NInf | Nsz | Arcp | Contract | Afn,
}

/** The other properties of instructions. Two fields may share bits if no opcode has both. */
export enum Field {
  /** The index in `INT_PREDICATES` or `FLOAT_PREDICATES`. */
  Predicate = 0b1111 << 26,
  /** The index in `TAIL_CALL_KINDS`. */
  TailCallKind = 0b11 << 26,
  Cleanup = 1 << 26,
  HasUnwindDest = 1 << 27,

  // The instructions that have these have no flags, so they take the flags' bits.
  /** The base-2 logarithm of the alignment. */
  Align = 0b111111 << 8,
  Volatile = 1 << 14,
  /** 0 if not atomic, else one more than the index in `ATOMIC_ORDERINGS`. */
  Ordering = 0b111 << 15,
  FailureOrdering = 0b111 << 18,
  Weak = 1 << 21,
  InAlloca = 1 << 15,
  SwiftError = 1 << 16,
  Elementwise = 1 << 22,
  /** The index in `RMW_OPERATIONS`. */
  RMWOperation = 0b11111 << 23,
}

function shiftOf(field: Field): number {
  return 31 - Math.clz32(field & -field);
}

/** The bits that say that `field` holds `content`. */
export function fieldBits(field: Field, content: number): number {
  return content << shiftOf(field);
}

/** What `field` holds in `bits`. */
export function readField(bits: number, field: Field): number {
  return (bits & field) >> shiftOf(field);
}

/** Makes `field` hold `content` in `value`. */
export function writeField(value: Value, field: Field, content: number | boolean): void {
  value._bits = (value._bits & ~field) | fieldBits(field, Number(content));
}
