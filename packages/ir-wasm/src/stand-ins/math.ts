// The C library's mathematics. For float and double, what cannot be exact comes from JavaScript's Math.
import { compareFloats, floatToInteger, remainderOfFloats, scaleFloat } from "ir-core/internal";
import type { WasmMemory } from "../instance/engine";
import { FORMATS, fusedMultiplyAdd, onBits, roundFloat, ROUNDINGS } from "./floats";
import { QUAD_FUNCTIONS } from "./quad";
import { type CType, routine, type Routines, store128 } from "./routine";

const SAME_IN_MATH = "acos asin atan cbrt ceil cos cosh exp floor log log10 log2 sin sinh sqrt tan tanh trunc".split(
  " ",
) as "sin"[];

/** Unlike JavaScript, C has 1 to any power be 1. */
function pow(x: number, y: number): number {
  return x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
}

const UNARY: Record<string, (x: number) => number> = {
  ...Object.fromEntries(SAME_IN_MATH.map((name) => [name, (x: number) => Math[name](x)])),
  fabs: Math.abs,
  exp2: (x) => 2 ** x,
  exp10: (x) => 10 ** x,
  // C rounds halves away from zero.
  round: (x) => (x < 0 ? -Math.round(-x) : Math.round(x)),
};

// C ignores one NaN in fmin and fmax.
const fmin = (x: number, y: number): number => (Number.isNaN(x) ? y : Number.isNaN(y) ? x : Math.min(x, y));
const fmax = (x: number, y: number): number => -fmin(-x, -y);

const BINARY: Record<string, (x: number, y: number) => number> = {
  ...{ pow, fmin, fmax, fminimum_num: fmin, fmaximum_num: fmax },
  atan2: Math.atan2,
  copysign: (x, y) => (y < 0 || Object.is(y, -0) ? -Math.abs(x) : Math.abs(x)),
  fmod: (x, y) => x % y,
};

function mapped<T>(table: Record<string, T>, describe: (entry: T) => Routines[string]): Routines {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, describe(entry)]));
}

/** The routines that compute in JavaScript's numbers, by their names for double. */
function numberRoutines(type: "f32" | "f64"): Routines {
  function sincos(this: WasmMemory, x: number, sine: number, cosine: number): void {
    const [view, set] = [new DataView(this.buffer), type === "f32" ? "setFloat32" : "setFloat64"] as const;
    view[set](sine, Math.sin(x), true);
    view[set](cosine, Math.cos(x), true);
  }
  return {
    ...mapped(UNARY, (f) => routine(type, [type], f)),
    ...mapped(BINARY, (f) => routine(type, [type, type], f)),
    sincos: routine("void", [type, "ptr", "ptr"], sincos),
  };
}

/** The routines that compute exactly on the bits of any format. */
function exactRoutines(type: "f32" | "f64" | "f128"): Routines {
  const format = FORMATS[type];
  const toInteger = (result: CType, name: "round" | "rint"): Routines[string] =>
    onBits(result, [type], (x) => floatToInteger(format, roundFloat(format, x, ROUNDINGS[name])) ?? 0n);
  return {
    ...mapped(ROUNDINGS, (rounding) => onBits(type, [type], (x) => roundFloat(format, x, rounding))),
    fma: onBits(type, [type, type, type], (a, b, c) => fusedMultiplyAdd(format, a, b, c)),
    ldexp: onBits(type, [type, "i32"], (x, power) => scaleFloat(format, x, Number(power))),
    lround: toInteger("i32", "round"),
    llround: toInteger("i64", "round"),
    lrint: toInteger("i32", "rint"),
    llrint: toInteger("i64", "rint"),
  };
}

function quadRoutines(): Routines {
  const binary = (compute: (a: bigint, b: bigint) => bigint): Routines[string] =>
    routine("f128", ["f128", "f128"], compute);
  const isNaN = (x: bigint): boolean => compareFloats("fp128", x, x) === "unordered";
  const pick = (order: "less" | "greater"): Routines[string] =>
    binary((a, b) => (isNaN(a) || compareFloats("fp128", b, a) === order ? b : a));
  function sincos(this: WasmMemory, x: bigint, sine: number, cosine: number): void {
    store128(this, sine, QUAD_FUNCTIONS.sin(x));
    store128(this, cosine, QUAD_FUNCTIONS.cos(x));
  }
  return {
    ...mapped(QUAD_FUNCTIONS, (f) => routine("f128", ["f128"], f)),
    fmod: binary((a, b) => remainderOfFloats("fp128", a, b)),
    fmin: pick("less"),
    fmax: pick("greater"),
    sincos: routine("void", ["f128", "ptr", "ptr"], sincos),
  };
}

function withSuffix(suffix: string, routines: Routines): Routines {
  return Object.fromEntries(Object.entries(routines).map(([name, entry]) => [name + suffix, entry]));
}

/** The stand-ins for libm, and for compiler-rt's powers. */
export function mathRoutines(): Routines {
  return {
    ...withSuffix("", { ...exactRoutines("f64"), ...numberRoutines("f64") }),
    ...withSuffix("f", { ...exactRoutines("f32"), ...numberRoutines("f32") }),
    ...withSuffix("l", { ...exactRoutines("f128"), ...quadRoutines() }),
    __powisf2: routine("f32", ["f32", "i32"], pow),
    __powidf2: routine("f64", ["f64", "i32"], pow),
  };
}
