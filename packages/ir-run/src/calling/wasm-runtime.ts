// LLVM lowers some instructions and intrinsics to calls into the C library or compiler-rt, which bare wasm lacks.
// These stand in for the common ones, so that a user need not import a function that the IR never mentions.
import type { WasmMemory } from "./wasm-memory";

type Helpers = Record<string, (...args: never[]) => unknown>;

const SAME_IN_MATH = [
  "acos",
  "asin",
  "atan",
  "atan2",
  "cbrt",
  "cos",
  "cosh",
  "exp",
  "log",
  "log10",
  "log2",
  "sin",
  "sinh",
  "tan",
  "tanh",
] as const;

function mathHelpers(): Helpers {
  const doubles: Helpers = {
    ...Object.fromEntries(SAME_IN_MATH.map((name) => [name, Math[name]])),
    exp2: (x: number) => 2 ** x,
    exp10: (x: number) => 10 ** x,
    fmod: (x: number, y: number) => x % y,
    // Unlike JavaScript, C ignores one NaN in fmin and fmax, has 1 to any power be 1, and rounds halves away from zero.
    fmin: (x: number, y: number) => (Number.isNaN(x) ? y : Number.isNaN(y) ? x : Math.min(x, y)),
    fmax: (x: number, y: number) => (Number.isNaN(x) ? y : Number.isNaN(y) ? x : Math.max(x, y)),
    pow: (x: number, y: number) => (x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y),
    round: (x: number) => (x < 0 ? -Math.round(-x) : Math.round(x)),
  };
  const floats = Object.entries(doubles).map(([name, helper]) => [`${name}f`, helper]);
  return { ...doubles, ...Object.fromEntries(floats), __powidf2: doubles.pow, __powisf2: doubles.pow };
}

function memoryHelpers(memory: () => WasmMemory): Helpers {
  const bytes = (address: number, size?: number): Buffer =>
    Buffer.from(memory().buffer, address >>> 0, size === undefined ? undefined : size >>> 0);
  const memmove = (to: number, from: number, size: number): number => (bytes(to, size).set(bytes(from, size)), to);
  const memcmp = (a: number, b: number, size: number): number => bytes(a, size).compare(bytes(b, size));
  return {
    memcpy: memmove,
    memmove,
    memset: (to: number, byte: number, size: number) => (bytes(to, size).fill(byte & 0xff), to),
    memcmp,
    bcmp: memcmp,
    strlen: (text: number) => bytes(text).indexOf(0),
  };
}

/** An i128 is passed as two i64, low half first, and returned through a pointer. */
function i128Helpers(memory: () => WasmMemory): Helpers {
  const signed = (low: bigint, high: bigint): bigint => (high << 64n) | BigInt.asUintN(64, low);
  const unsigned = (low: bigint, high: bigint): bigint => BigInt.asUintN(128, signed(low, high));
  const store = (address: number, value: bigint): void =>
    new BigInt64Array(memory().buffer, address >>> 0, 2).set([value, value >> 64n]);
  const binary =
    (join: typeof signed, compute: (a: bigint, b: bigint) => bigint): Helpers[string] =>
    (to: number, a0: bigint, a1: bigint, b0: bigint, b1: bigint) =>
      store(to, compute(join(a0, a1), join(b0, b1)));
  const shift =
    (join: typeof signed, direction: bigint): Helpers[string] =>
    (to: number, low: bigint, high: bigint, by: number) =>
      store(to, join(low, high) << (direction * BigInt(by & 127)));
  return {
    __multi3: binary(signed, (a, b) => a * b),
    __divti3: binary(signed, (a, b) => a / b),
    __modti3: binary(signed, (a, b) => a % b),
    __udivti3: binary(unsigned, (a, b) => a / b),
    __umodti3: binary(unsigned, (a, b) => a % b),
    __ashlti3: shift(signed, 1n),
    __ashrti3: shift(signed, -1n),
    __lshrti3: shift(unsigned, -1n),
  };
}

/** The stand-ins by name. They take and give wasm's own values. */
export function runtimeHelpers(memory: () => WasmMemory): Map<string, Helpers[string]> {
  return new Map(Object.entries({ ...mathHelpers(), ...memoryHelpers(memory), ...i128Helpers(memory) }));
}
