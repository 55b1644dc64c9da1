// What integer instructions of a few bits mean, after the language reference. It shares no code with the folders.
import {
  ConstantInt,
  type ICmpInst,
  type Instruction,
  type InstructionFlags,
  type IntType,
  type Value,
  ValueKind,
} from "ir-core";

/** A result is the unsigned value, or one of these. */
export const POISON = -1;
export const UNDEFINED_BEHAVIOR = -2;

/** The result for each assignment of the arguments. */
export type Table = Int8Array;

/** An operation on operands that are not `POISON`. */
type Operation = (a: number, b: number) => number;

export function bitsOf(value: Value): number {
  return (value.type as IntType).bits;
}

function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

function wrap(value: number, bits: number): number {
  return value & ((1 << bits) - 1);
}

/** The result of the binary operator `name`. */
export function binary(name: string, flags: InstructionFlags, bits: number, a: number, b: number): number {
  const [sa, sb] = [signed(a, bits), signed(b, bits)];
  if (/div|rem/.test(name)) {
    const mayOverflow = name[0] === "s" && sb === -1 && (a === POISON || sa === -(2 ** (bits - 1)));
    if (b === POISON || b === 0 || mayOverflow) return UNDEFINED_BEHAVIOR;
  }
  if (a === POISON || b === POISON || (name.includes("sh") && b >= bits)) return POISON;
  const wrapping = (unsignedResult: number, signedResult: number): number => {
    const result = wrap(unsignedResult, bits);
    return (flags.nuw && result !== unsignedResult) || (flags.nsw && signed(result, bits) !== signedResult)
      ? POISON
      : result;
  };
  const rounding = (exact: number, round: (value: number) => number): number =>
    flags.exact && !Number.isInteger(exact) ? POISON : wrap(round(exact), bits);
  const results: Record<string, () => number> = {
    add: () => wrapping(a + b, sa + sb),
    sub: () => wrapping(a - b, sa - sb),
    mul: () => wrapping(a * b, sa * sb),
    shl: () => wrapping(a * 2 ** b, sa * 2 ** b),
    udiv: () => rounding(a / b, Math.trunc),
    sdiv: () => rounding(sa / sb, Math.trunc),
    lshr: () => rounding(a / 2 ** b, Math.floor),
    ashr: () => rounding(sa / 2 ** b, Math.floor),
    urem: () => a % b,
    srem: () => wrap(sa % sb, bits),
    and: () => a & b,
    or: () => (flags.disjoint && a & b ? POISON : a | b),
    xor: () => a ^ b,
  };
  return results[name]();
}

/** The result of `icmp`. */
export function compare(predicate: string, bits: number, a: number, b: number): number {
  if (a === POISON || b === POISON) return POISON;
  const [x, y] = predicate[0] === "s" ? [signed(a, bits), signed(b, bits)] : [a, b];
  return Number({ eq: x === y, ne: x !== y, lt: x < y, le: x <= y, gt: x > y, ge: x >= y }[predicate.slice(-2)]);
}

/** The result of `trunc`, `zext` or `sext`. */
export function cast(name: string, flags: InstructionFlags, from: number, to: number, a: number): number {
  if (a === POISON) return POISON;
  const result = wrap(name === "sext" ? signed(a, from) : a, to);
  return (flags.nuw && result !== a) || (flags.nsw && signed(result, to) !== signed(a, from)) ? POISON : result;
}

/** The result of `select`. */
export function select(condition: number, onTrue: number, onFalse: number): number {
  if ([condition, onTrue, onFalse].includes(UNDEFINED_BEHAVIOR)) return UNDEFINED_BEHAVIOR;
  return condition === POISON ? POISON : [onFalse, onTrue][condition];
}

/** `operation` as a look-up, for all operands of `bits`. Undefined behaviour in an operand spreads. */
export function tabulated(bits: number, operation: Operation): Operation {
  const side = 2 ** bits + 2;
  const results = Int8Array.from({ length: side * side }, (_, i) => {
    const [a, b] = [Math.floor(i / side) - 2, (i % side) - 2];
    return a === UNDEFINED_BEHAVIOR || b === UNDEFINED_BEHAVIOR ? UNDEFINED_BEHAVIOR : operation(a, b);
  });
  return (a, b) => results[(a + 2) * side + b + 2];
}

/** Whether `replacement` may stand for `original`. */
export function refines(original: number, replacement: number): boolean {
  if (original === UNDEFINED_BEHAVIOR || original === replacement) return true;
  return original === POISON && replacement !== UNDEFINED_BEHAVIOR;
}

/** Evaluates values for every assignment, poison included, of a function's arguments. */
export class Evaluator {
  private readonly tables = new WeakMap<Value, Table>();
  private readonly rows: number;

  constructor(args: readonly Value[]) {
    this.rows = args.reduce((rows, arg) => rows * (2 ** bitsOf(arg) + 1), 1);
    let period = 1;
    for (const arg of args) {
      const count = 2 ** bitsOf(arg) + 1;
      this.tables.set(
        arg,
        Int8Array.from({ length: this.rows }, (_, row) => (Math.floor(row / period) % count) - 1),
      );
      period *= count;
    }
  }

  tableOf(value: Value): Table {
    let table = this.tables.get(value);
    if (table === undefined) this.tables.set(value, (table = this.evaluate(value)));
    return table;
  }

  private evaluate(value: Value): Table {
    if (value.valueId === ValueKind.Poison) return new Int8Array(this.rows).fill(POISON);
    if (value instanceof ConstantInt) return new Int8Array(this.rows).fill(Number(value.zextValue));
    const instruction = value as Instruction;
    const [a, b = a] = instruction.operands().map((operand) => this.tableOf(operand));
    return a.map((x, row) =>
      x === UNDEFINED_BEHAVIOR || b[row] === UNDEFINED_BEHAVIOR ? UNDEFINED_BEHAVIOR : resultOf(instruction, x, b[row]),
    );
  }
}

function resultOf(instruction: Instruction, a: number, b: number): number {
  const { opcodeName, flags } = instruction;
  const bits = bitsOf(instruction.getOperand(0));
  if (opcodeName === "icmp") return compare((instruction as ICmpInst).predicate, bits, a, b);
  if (instruction.numOperands === 1) return cast(opcodeName, flags, bits, bitsOf(instruction), a);
  return binary(opcodeName, flags, bits, a, b);
}
