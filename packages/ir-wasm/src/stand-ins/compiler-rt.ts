// What LLVM calls for arithmetic and conversions that wasm has no instruction for.
import {
  addFloats,
  compareFloats,
  convertFloat,
  divideFloats,
  floatFromInteger,
  type FloatOperation,
  floatToInteger,
  multiplyFloats,
  subtractFloats,
} from "ir-core/internal";
import type { WasmMemory } from "../instance/engine";
import { type FloatCType, FORMATS, onBits } from "./floats";
import { type Routine, routine, type Routines } from "./routine";

/** The letters that stand for each type in the routines' names. */
const FLOAT_LETTERS: Record<FloatCType, string> = { half: "hf", bfloat: "bf", f32: "sf", f64: "df", f128: "tf" };
const INTEGER_LETTERS = { 32: "si", 64: "di", 128: "ti" };
const WIDTHS = [32, 64, 128] as const;

function integerRoutines(): Routines {
  const binary = (type: "i128" | "u128", compute: (a: bigint, b: bigint) => bigint): Routine =>
    routine(type, [type, type], compute);
  const shift = (type: "i128" | "u128", direction: bigint): Routine =>
    routine(type, [type, "i32"], (value: bigint, by: number) => value << (direction * BigInt(by & 127)));
  return {
    __multi3: binary("i128", (a, b) => a * b),
    __divti3: binary("i128", (a, b) => a / b),
    __modti3: binary("i128", (a, b) => a % b),
    __udivti3: binary("u128", (a, b) => a / b),
    __umodti3: binary("u128", (a, b) => a % b),
    __ashlti3: shift("i128", 1n),
    __ashrti3: shift("i128", -1n),
    __lshrti3: shift("u128", -1n),
    ...Object.fromEntries(WIDTHS.map((bits) => [`__mulo${INTEGER_LETTERS[bits]}4`, checkedProduct(bits)])),
  };
}

/** A signed product, which also stores whether it overflowed. */
function checkedProduct(bits: 32 | 64 | 128): Routine {
  const type = `i${bits}` as const;
  return routine(type, [type, type, "ptr"], function (this: WasmMemory, a: bigint, b: bigint, overflowed: number) {
    const exact = BigInt(a) * BigInt(b);
    const product = BigInt.asIntN(bits, exact);
    new DataView(this.buffer).setInt32(overflowed, Number(product !== exact), true);
    return product;
  });
}

function conversionRoutines(): Routines {
  const routines: Routines = {};
  const floats = Object.keys(FLOAT_LETTERS) as FloatCType[];
  floats.forEach((float, rank) => {
    const [format, letters] = [FORMATS[float], FLOAT_LETTERS[float]];
    for (const wider of floats.slice(rank + 1)) {
      const [wide, wideLetters] = [FORMATS[wider], FLOAT_LETTERS[wider]];
      routines[`__extend${letters}${wideLetters}2`] = onBits(wider, [float], (x) => convertFloat(format, x, wide));
      routines[`__trunc${wideLetters}${letters}2`] = onBits(float, [wider], (x) => convertFloat(wide, x, format));
    }
    const toInteger = (x: bigint): bigint => floatToInteger(format, x) ?? 0n;
    const fromInteger = (n: bigint): bigint => floatFromInteger(format, n);
    for (const bits of WIDTHS) {
      const int = INTEGER_LETTERS[bits];
      routines[`__fix${letters}${int}`] = onBits(`i${bits}`, [float], toInteger);
      routines[`__fixuns${letters}${int}`] = onBits(`u${bits}`, [float], toInteger);
      routines[`__float${int}${letters}`] = onBits(float, [`i${bits}`], fromInteger);
      routines[`__floatun${int}${letters}`] = onBits(float, [`u${bits}`], fromInteger);
    }
  });
  // LLVM's older names for the two conversions of half.
  return { ...routines, __gnu_h2f_ieee: routines.__extendhfsf2, __gnu_f2h_ieee: routines.__truncsfhf2 };
}

function quadRoutines(): Routines {
  const arithmetic = (operate: FloatOperation): Routine =>
    onBits("f128", ["f128", "f128"], (a, b) => operate("fp128", a, b));
  const comparison = (less: number, greater: number, unordered: number): Routine =>
    routine(
      "i32",
      ["f128", "f128"],
      (a: bigint, b: bigint) => ({ less, equal: 0, greater, unordered })[compareFloats("fp128", a, b)],
    );
  return {
    __addtf3: arithmetic(addFloats),
    __subtf3: arithmetic(subtractFloats),
    __multf3: arithmetic(multiplyFloats),
    __divtf3: arithmetic(divideFloats),
    ...Object.fromEntries(["eq", "ne", "lt", "le"].map((name) => [`__${name}tf2`, comparison(-1, 1, 1)])),
    ...Object.fromEntries(["gt", "ge"].map((name) => [`__${name}tf2`, comparison(-1, 1, -1)])),
    __unordtf2: comparison(0, 0, 1),
  };
}

/** The stand-ins for compiler-rt. */
export function compilerRoutines(): Routines {
  return { ...integerRoutines(), ...conversionRoutines(), ...quadRoutines() };
}
