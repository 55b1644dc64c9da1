// The arguments of attributes. Each has one canonical literal, so equal attributes are equal structurally.
import { checkArray, checkChoice, checkOptions, checkRange, IRError, refuse, show } from "../errors";
import { normalizeInteger } from "../numeric/bigint";
import { type IntType, isType, type Type, typeProblem } from "../types/type";
import { type CanonicalDenormals, canonicalDenormals, type DenormalEnvironment } from "./denormals";
import type { AttributeShape } from "./table";

/** The kinds of access to memory, in the order of LLVM's bits. */
export const MEMORY_ACCESSES = ["none", "read", "write", "readwrite"] as const;
/** The locations that `memory(...)` can name, in print order. */
export const MEMORY_LOCATIONS = ["argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1"] as const;
/** The words of `allockind("...")`, in the order of LLVM's bits. */
export const ALLOC_KINDS = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"] as const;
/** The bits of each word of `captures(...)`. A word comes before those that it includes. */
export const CAPTURE_BITS = { address: 3, address_is_null: 1, provenance: 12, read_provenance: 4 } as const;
/** The bits of each word of `nofpclass(...)`, as `llvm.is.fpclass` takes them. A word comes before those that it includes. */
// prettier-ignore
export const FP_CLASS_BITS = {
  all: 1023,
  nan: 3, snan: 1, qnan: 2,
  inf: 516, ninf: 4, pinf: 512,
  zero: 96, nzero: 32, pzero: 64,
  sub: 144, nsub: 16, psub: 128,
  norm: 264, nnorm: 8, pnorm: 256,
} as const;

/** What a function may do to some memory. */
export type MemoryAccess = (typeof MEMORY_ACCESSES)[number];
/** A kind of memory that `memory(...)` can name. */
export type MemoryLocation = (typeof MEMORY_LOCATIONS)[number];
/** One access for all memory, or one by location. A location left out takes `default`, which is "none" if left out. */
export type MemoryEffects = MemoryAccess | { readonly [L in MemoryLocation | "default"]?: MemoryAccess };
/** A property of an allocator function. */
export type AllocKind = (typeof ALLOC_KINDS)[number];
/** A part of a pointer that a function may keep. */
export type CaptureComponent = keyof typeof CAPTURE_BITS;
/** The parts of a pointer that are captured. */
export type CaptureComponents = "none" | CaptureComponent | readonly CaptureComponent[];
/** What is captured; the object form tells capture by the result (`ret`) from any other way (`default`). */
export type Captures = CaptureComponents | { readonly default?: CaptureComponents; readonly ret: CaptureComponents };
/** A class of floating-point values. */
export type FPClass = keyof typeof FP_CLASS_BITS;
/** Classes of floating-point values, by name or as LLVM's mask. */
export type FPClasses = FPClass | readonly FPClass[] | number;

/** The integers from `lower` up to but not including `upper`, wrapping around. */
export interface IntRange<N extends number | bigint = number | bigint> {
  readonly type: IntType;
  readonly lower: N;
  readonly upper: N;
}

/** What may be written for an argument of each shape. */
export interface AttributeInputs {
  flag: true;
  type: Type;
  alignment: number;
  bytes: number | bigint;
  allockind: AllocKind | readonly AllocKind[];
  /** The parameter that gives the size, and optionally the one that gives the number of elements. */
  allocsize: number | readonly [size: number, count?: number];
  captures: Captures;
  /** `true` for all the memory behind the pointer, or a number of bytes. */
  dead_on_return: true | number | bigint;
  denormal_fpenv: DenormalEnvironment;
  memory: MemoryEffects;
  nofpclass: FPClasses;
  uwtable: true | "sync" | "async";
  /** The only value, or the least and the greatest; a greatest of 0 means no bound. */
  vscale_range: number | readonly [min: number, max: number];
  range: IntRange;
  /** Byte offsets, each range from its start up to but not including its end. */
  initializes: readonly (readonly [start: number | bigint, end: number | bigint])[];
}

/** The canonical argument of each shape. An integer is a bigint only where a number cannot hold it, or in a range. */
export interface AttributeValues extends AttributeInputs {
  allockind: readonly AllocKind[];
  allocsize: readonly [size: number, count?: number];
  denormal_fpenv: CanonicalDenormals;
  nofpclass: readonly FPClass[];
  uwtable: "sync" | "async";
  vscale_range: readonly [min: number, max: number];
  range: IntRange<bigint>;
}

const MAX_UINT32 = 2 ** 32 - 1;

/** Checks an argument and gives its canonical form. `what` names the attribute in errors. */
export const CANONICAL: {
  readonly [S in AttributeShape]: (what: string, input: AttributeInputs[S]) => AttributeValues[S];
} = {
  flag(what, input) {
    if (input !== true) throw new IRError(`${what} takes true or false, got ${show(input)}`);
    return true;
  },
  type(what, input) {
    refuse(what, typeProblem(input));
    return input;
  },
  alignment(what, input) {
    if (Number.isInteger(input) && input >= 1 && input <= 2 ** 32 && (input & (input - 1)) === 0) return input;
    throw new IRError(`${what} must be a power of two from 1 to 2^32, got ${show(input)}`);
  },
  bytes: (what, input) => normalizeInteger(checkInteger(what, input, 1n, 2n ** 64n - 1n)),
  allockind(what, input) {
    const kinds = listOf(input).map((kind) => checkChoice(what, kind, ALLOC_KINDS));
    if (kinds.length === 0) throw new IRError(`${what} needs at least one kind`);
    return Object.freeze(ALLOC_KINDS.filter((kind) => kinds.includes(kind)));
  },
  allocsize(what, input) {
    const [size, count] = pairOf(what, input);
    checkRange(what, size, 0, MAX_UINT32);
    if (count === undefined) return Object.freeze([size] as const);
    if (count === size) throw new IRError(`${what} cannot name parameter ${size} twice`);
    return Object.freeze([size, checkRange(what, count, 0, MAX_UINT32 - 1)] as const);
  },
  captures: canonicalCaptures,
  dead_on_return: (what, input) => input === true || CANONICAL.bytes(what, input),
  denormal_fpenv: canonicalDenormals,
  memory: canonicalMemory,
  nofpclass(what, input) {
    const mask = fpClassMask(what, input);
    if (mask === 0) throw new IRError(`${what} needs at least one class`);
    return fpClassWords(mask);
  },
  uwtable: (what, input) => (input === true ? "async" : checkChoice(what, input, ["sync", "async"])),
  vscale_range(what, input) {
    const [min, max = min] = pairOf(what, input);
    if (min === 0 && max === 0) throw new IRError(`${what} cannot be 0; leave it out instead`);
    return Object.freeze([checkRange(what, min, 0, MAX_UINT32), checkRange(what, max, 0, MAX_UINT32)] as const);
  },
  range: canonicalRange,
  initializes: canonicalInitializes,
};

/** What `effects` allow at one location; "default" is the memory that has no location of its own. */
export function memoryAccessAt(effects: MemoryEffects, location: MemoryLocation | "default"): MemoryAccess {
  return typeof effects === "string" ? effects : (effects[location] ?? effects.default ?? "none");
}

/** LLVM's mask for some classes of floating-point values. */
export function fpClassMask(what: string, classes: FPClasses): number {
  return typeof classes === "number" ? checkRange(what, classes, 0, 1023) : maskOf(what, classes, FP_CLASS_BITS);
}

/** The fewest words for the classes in `mask`. */
export function fpClassWords(mask: number): readonly FPClass[] {
  return wordsOf(mask, FP_CLASS_BITS);
}

function canonicalMemory(what: string, input: MemoryEffects): MemoryEffects {
  if (typeof input !== "object" || Array.isArray(input))
    return checkChoice(what, input as MemoryAccess, MEMORY_ACCESSES);
  checkOptions(what, input, ["default", ...MEMORY_LOCATIONS]);
  const accessAt = (location: MemoryLocation | "default"): MemoryAccess =>
    checkChoice(what, memoryAccessAt(input, location), MEMORY_ACCESSES);
  const usual = accessAt("default");
  const exceptions = MEMORY_LOCATIONS.filter((location) => accessAt(location) !== usual);
  if (exceptions.length === 0) return usual;
  const keys = usual === "none" ? exceptions : (["default", ...exceptions] as const);
  return Object.freeze(Object.fromEntries(keys.map((key) => [key, accessAt(key)])));
}

/** Whether `captures` is the form that treats the result apart. */
export function capturesResultApart(captures: Captures): captures is Exclude<Captures, CaptureComponents> {
  return typeof captures === "object" && !Array.isArray(captures);
}

function canonicalCaptures(what: string, input: Captures): Captures {
  const mask = (parts: CaptureComponents): number => (parts === "none" ? 0 : maskOf(what, parts, CAPTURE_BITS));
  const words = (bits: number): CaptureComponents => (bits === 0 ? "none" : wordsOf(bits, CAPTURE_BITS));
  if (!capturesResultApart(input)) return words(mask(input));
  checkOptions(what, input, ["default", "ret"]);
  const usual = mask(input.default ?? "none");
  const ret = mask(input.ret);
  if (usual === ret) return words(ret);
  return Object.freeze(usual === 0 ? { ret: words(ret) } : { default: words(usual), ret: words(ret) });
}

function canonicalRange(what: string, input: IntRange): IntRange<bigint> {
  checkOptions(what, input, ["type", "lower", "upper"]);
  const { type } = input;
  if (!isType(type) || type.kind !== "int") throw new IRError(`${what} needs an integer type, got ${show(type)}`);
  const half = 1n << BigInt(type.bits - 1);
  const [lower, upper] = [input.lower, input.upper].map((bound) =>
    BigInt.asIntN(type.bits, checkInteger(`a bound of ${what}`, bound, -half, 2n * half - 1n)),
  );
  if (lower === upper && lower !== 0n) throw new IRError(`${what} has equal bounds, which must be 0 (the empty range)`);
  return Object.freeze({ type, lower, upper });
}

function canonicalInitializes(what: string, input: AttributeInputs["initializes"]): AttributeValues["initializes"] {
  checkArray(what, input);
  if (input.length === 0) throw new IRError(`${what} needs at least one range`);
  let previousEnd: bigint | undefined;
  const ranges = Array.from(input, (range) => {
    if (!Array.isArray(range) || range.length !== 2) throw new IRError(`${what} takes [start, end] pairs`);
    const [start, end] = Array.from(range, (offset) => checkInteger(what, offset, -(2n ** 63n), 2n ** 63n - 1n));
    if (start >= end) throw new IRError(`${what}: the range from ${start} to ${end} is empty`);
    if (previousEnd !== undefined && start <= previousEnd) {
      throw new IRError(`${what}: the ranges must be in order, and neither touch nor overlap`);
    }
    previousEnd = end;
    return Object.freeze([normalizeInteger(start), normalizeInteger(end)] as const);
  });
  return Object.freeze(ranges);
}

function checkInteger(what: string, value: number | bigint, min: bigint, max: bigint): bigint {
  if ((typeof value === "bigint" || Number.isSafeInteger(value)) && value >= min && value <= max) return BigInt(value);
  throw new IRError(`${what} must be a whole number from ${min} to ${max}, got ${show(value)}`);
}

function listOf<W extends string>(words: W | readonly W[]): readonly W[] {
  return Array.isArray(words) ? Array.from(words) : [words as W];
}

function pairOf(what: string, input: number | readonly [number, number?]): readonly [number, number?] {
  if (!Array.isArray(input)) return [input as number];
  if (input.length > 2) throw new IRError(`${what} takes one or two numbers, got ${input.length}`);
  return input as readonly [number, number?];
}

function maskOf<W extends string>(what: string, words: W | readonly W[], bits: Readonly<Record<W, number>>): number {
  const choices = Object.keys(bits) as W[];
  return listOf(words).reduce((mask, word) => mask | bits[checkChoice(what, word, choices)], 0);
}

/** The fewest words that make up `mask`. */
function wordsOf<W extends string>(mask: number, bits: Readonly<Record<W, number>>): readonly W[] {
  const words: W[] = [];
  for (const word of Object.keys(bits) as W[]) {
    if ((mask & bits[word]) !== bits[word]) continue;
    words.push(word);
    mask &= ~bits[word];
  }
  return Object.freeze(words);
}

/** Whether two canonical arguments are the same. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || isType(a) || isType(b)) return false;
  const [left, right] = [Object.entries(a!), Object.entries(b!)];
  return (
    left.length === right.length &&
    left.every(([key, value], i) => key === right[i][0] && sameValue(value, right[i][1]))
  );
}
