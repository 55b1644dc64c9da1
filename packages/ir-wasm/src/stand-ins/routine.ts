// How a stand-in is described, and how wasm passes its values.
import type { RawFunction } from "../border/signature";
import type { ValueType } from "../instance/binary";
import type { WasmMemory } from "../instance/engine";

/**
 * A C type. A stand-in has a number for those of up to 32 bits and for `f64`, and a bigint for the wider integers.
 * A `half`, `bfloat` or `f128` is its bits, as a bigint.
 */
export type CType = keyof typeof C_TYPES;

interface Passing {
  /** The values that wasm passes. What takes two is returned through a pointer, which is the first parameter. */
  readonly parts: readonly ValueType[];
  readonly read: (...parts: never[]) => unknown;
}

const same = (value: unknown): unknown => value;
const unsigned32 = (value: number): number => value >>> 0;
const bits16 = (value: number): bigint => BigInt(value & 0xffff);
const signed128 = (low: bigint, high: bigint): bigint => (high << 64n) | BigInt.asUintN(64, low);
const unsigned128 = (low: bigint, high: bigint): bigint => BigInt.asUintN(128, signed128(low, high));

const C_TYPES = {
  void: { parts: [], read: same },
  ptr: { parts: ["i32"], read: unsigned32 },
  i32: { parts: ["i32"], read: same },
  u32: { parts: ["i32"], read: unsigned32 },
  i64: { parts: ["i64"], read: same },
  u64: { parts: ["i64"], read: (value: bigint) => BigInt.asUintN(64, value) },
  i128: { parts: ["i64", "i64"], read: signed128 },
  u128: { parts: ["i64", "i64"], read: unsigned128 },
  half: { parts: ["i32"], read: bits16 },
  bfloat: { parts: ["i32"], read: bits16 },
  f32: { parts: ["f32"], read: same },
  f64: { parts: ["f64"], read: same },
  f128: { parts: ["i64", "i64"], read: unsigned128 },
} as const satisfies Record<string, Passing>;

/** A function of the C library or of compiler-rt, written in JavaScript. `this` is the memory of its caller. */
export interface Routine {
  readonly result: CType;
  readonly params: readonly CType[];
  readonly compute: (this: WasmMemory, ...args: never[]) => unknown;
}

/** Routines by name. */
export type Routines = Record<string, Routine>;

/** Describes a routine. */
export function routine(result: CType, params: readonly CType[], compute: Routine["compute"]): Routine {
  return { result, params, compute };
}

function isWide(type: CType): boolean {
  return C_TYPES[type].parts.length === 2;
}

/** The parameters and results that wasm has for a routine. */
export function partsOf({ result, params }: Routine): [params: ValueType[], results: readonly ValueType[]] {
  const parts = params.flatMap((type): readonly ValueType[] => C_TYPES[type].parts);
  return isWide(result) ? [["i32", ...parts], []] : [parts, C_TYPES[result].parts];
}

/** Writes 128 bits to memory. */
export function store128(memory: WasmMemory, address: number, value: bigint): void {
  const view = new DataView(memory.buffer, address >>> 0, 16);
  view.setBigUint64(0, value, true);
  view.setBigUint64(8, value >> 64n, true);
}

/** The routine as wasm calls it. */
export function bindRoutine({ result, params, compute }: Routine, memory: () => WasmMemory): RawFunction {
  const passings: Passing[] = params.map((type) => C_TYPES[type]);
  const [returnsWide, returnsI32] = [isWide(result), C_TYPES[result].parts[0] === "i32"];
  return (...parts) => {
    let next = returnsWide ? 1 : 0;
    const args = passings.map(({ read, parts: { length } }) => {
      next += length;
      return read(parts[next - length] as never, parts[next - 1] as never);
    });
    const value = compute.apply(memory(), args as never[]);
    if (returnsWide) return store128(memory(), parts[0] as number, value as bigint);
    return returnsI32 ? Number(value) : value;
  };
}
