import { isOptionsObject, show } from "../errors";
import type { Type } from "../types/type";
import { Flag } from "../values/bits";

/** Promises that an addition, subtraction, multiplication, left shift or truncation does not overflow. */
export interface WrapFlags {
  /** No unsigned overflow. */
  readonly nuw?: boolean;
  /** No signed overflow. */
  readonly nsw?: boolean;
}

/** Promises about the address arithmetic of a `getelementptr`. */
export interface GEPFlags {
  /** The address stays within its object. It implies `nusw`. */
  readonly inbounds?: boolean;
  /** Adding the signed offset to the unsigned address does not overflow. */
  readonly nusw?: boolean;
  /** No unsigned overflow. */
  readonly nuw?: boolean;
}

/** What a floating-point operation may assume or do beyond IEEE 754. */
export interface FastMathFlags {
  /** All of the others. */
  readonly fast?: boolean;
  /** It may be reassociated. */
  readonly reassoc?: boolean;
  /** No operand or result is NaN. */
  readonly nnan?: boolean;
  /** No operand or result is infinite. */
  readonly ninf?: boolean;
  /** The sign of a zero does not matter. */
  readonly nsz?: boolean;
  /** A division may become a multiplication by the reciprocal. */
  readonly arcp?: boolean;
  /** It may be fused with another operation. */
  readonly contract?: boolean;
  /** A function may be approximated. */
  readonly afn?: boolean;
}

/** Every flag, by its IR keyword. Each opcode allows a few. */
export interface InstructionFlags extends WrapFlags, GEPFlags, FastMathFlags {
  /** A division or right shift drops no bits. */
  readonly exact?: boolean;
  /** No bit is set in both operands of an `or`. */
  readonly disjoint?: boolean;
  /** The operand of a `zext` or `uitofp` is not negative. */
  readonly nneg?: boolean;
  /** The operands of an `icmp` have the same sign. */
  readonly samesign?: boolean;
}

export { Flag } from "../values/bits";

/** The bits that each keyword sets, in printing order. A keyword that implies others comes before them. */
export const FLAG_BITS: Readonly<Record<keyof InstructionFlags, number>> = {
  fast: Flag.Fast,
  reassoc: Flag.Reassoc,
  nnan: Flag.NNaN,
  ninf: Flag.NInf,
  nsz: Flag.Nsz,
  arcp: Flag.Arcp,
  contract: Flag.Contract,
  afn: Flag.Afn,
  inbounds: Flag.InBounds | Flag.Nusw,
  nusw: Flag.Nusw,
  nuw: Flag.Nuw,
  nsw: Flag.Nsw,
  exact: Flag.Exact,
  disjoint: Flag.Disjoint,
  nneg: Flag.NNeg,
  samesign: Flag.SameSign,
};

const KEYWORDS = Object.keys(FLAG_BITS) as (keyof InstructionFlags)[];
const BITS_BY_KEYWORD = new Map<string, number>(Object.entries(FLAG_BITS));
const NO_FLAGS: InstructionFlags = Object.freeze({});
const flagsByMask = new Map<number, InstructionFlags>();

/** The bits of a flag's keyword; `undefined` for any other word. */
export function flagBits(keyword: string): number | undefined {
  return BITS_BY_KEYWORD.get(keyword);
}

/** The keywords all of whose bits are in `mask`. */
export function flagsWithin(mask: number): (keyof InstructionFlags)[] {
  return KEYWORDS.filter((keyword) => (FLAG_BITS[keyword] & ~mask) === 0);
}

/** The shared, frozen object in which each flag of `mask` is true. */
export function flagsOf(mask: number): InstructionFlags {
  if (mask === 0) return NO_FLAGS;
  let flags = flagsByMask.get(mask);
  if (flags === undefined) {
    flags = Object.freeze(Object.fromEntries(flagsWithin(mask).map((keyword) => [keyword, true])));
    flagsByMask.set(mask, flags);
  }
  return flags;
}

/** The keywords that LLVM prints for `mask`: none that another implies. */
export function flagKeywords(mask: number): (keyof InstructionFlags)[] {
  let left = mask;
  return KEYWORDS.filter((keyword) => {
    const isSet = (FLAG_BITS[keyword] & ~left) === 0;
    if (isSet) left &= ~FLAG_BITS[keyword];
    return isSet;
  });
}

/** The flags as LLVM prints them, each after a space. */
export function flagsText(mask: number): string {
  return flagKeywords(mask)
    .map((keyword) => ` ${keyword}`)
    .join("");
}

/** `mask` with the flags that are true in `flags` set, and then those that are false cleared. Other keys are ignored. */
export function flagMask(flags: InstructionFlags, mask = 0): number {
  let set = 0;
  let cleared = 0;
  for (const key in flags) {
    const value = flags[key as keyof InstructionFlags];
    if (value === true) set |= flagBits(key) ?? 0;
    else if (value === false && key === "fast") mask &= ~Flag.Fast;
    else if (value === false) cleared |= key === "inbounds" ? Flag.InBounds : (flagBits(key) ?? 0);
  }
  const result = (mask | set) & ~cleared;
  return result & Flag.Nusw ? result : result & ~Flag.InBounds;
}

/** Why `options` is not an object of flags from `allowed` and of the keys in `others`. */
export function flagsProblem(options: object, allowed: number, others: readonly string[] = []): string | undefined {
  if (!isOptionsObject(options)) return `expected an options object, got ${show(options)}`;
  for (const key in options) {
    const bits = flagBits(key);
    if (bits === undefined && others.includes(key)) continue;
    const value: unknown = options[key as keyof object];
    if (bits !== undefined && (value === false || value === undefined)) continue;
    if (bits === undefined || (bits & ~allowed) !== 0) {
      const known = [...others, ...flagsWithin(allowed)].join(", ");
      return `${show(key)} does not apply here; ${known === "" ? "there are no options" : `the options are ${known}`}`;
    }
    if (value !== true) return `the flag ${key} must be true or false, got ${show(value)}`;
  }
  return undefined;
}

/** Whether a phi, select or call of this type can have fast-math flags. */
export function isFastMathType(type: Type): boolean {
  let inner = type;
  if (inner.kind === "struct") {
    const { elements } = inner;
    if (!inner.isLiteral || elements.length === 0 || elements.some((field) => field !== elements[0])) return false;
    inner = elements[0];
  } else {
    while (inner.kind === "array") inner = inner.element;
  }
  return inner.scalarType.kind === "float";
}
