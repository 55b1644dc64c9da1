// Identifiers for the things in a module.
import type { Naming } from "./code";

/** JavaScript's own words, and the globals that the generated code or its loader needs. */
const RESERVED = `arguments async await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package private
  protected public return static super switch this throw true try typeof undefined var void while with yield
  build exports module require Infinity NaN Uint8Array Uint16Array Int16Array Int32Array Uint32Array BigInt64Array
  BigUint64Array Float32Array Float64Array`;

const LONGEST_HINT = 28;

/** `word` with a capital first letter. */
export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The identifiers that a C++ or Rust symbol starts with: `_ZN3geo4areaEv` has `geo` and `area`. */
function mangledWords(symbol: string): string[] {
  const words: string[] = [];
  let rest = symbol.replace(/^_Z\D*/, "");
  for (let length; words.length < 3 && (length = /^\d+/.exec(rest)?.[0]);) {
    const end = length.length + Number(length);
    words.push(rest.slice(length.length, end));
    rest = rest.slice(end);
  }
  return words.filter((word) => !/^h[\da-f]{16}$/.test(word));
}

/** A name from IR as an identifier: `for.cond` is `forCond`. `fallback` stands in for what cannot start one. */
export function identifier(name: string, fallback: string): string {
  const source = name.startsWith("_Z") ? mangledWords(name).join(" ") : name;
  const [first = "", ...others] = source.slice(0, 4 * LONGEST_HINT).match(/[A-Za-z\d]+/g) ?? [];
  let result = /^[A-Za-z]/.test(first) ? first : fallback + first;
  for (const word of others) {
    if (result.length + word.length > LONGEST_HINT) break;
    result += /\d$/.test(result) && /^\d/.test(word) ? `_${word}` : capitalize(word);
  }
  return result.slice(0, LONGEST_HINT);
}

/** The identifiers of one function. None hides one of the function around it. */
export class Names {
  private readonly taken: Set<string>;
  private readonly counters = new Map<string, number>();

  constructor(private readonly outer?: Names) {
    this.taken = new Set(outer === undefined ? RESERVED.split(/\s+/) : []);
  }

  /** Keeps `name` from being given out. */
  reserve(name: string): void {
    this.taken.add(name);
  }

  /** A name that is free, and then no longer is. */
  claim({ hint, suffix = "" }: Pick<Naming, "hint" | "suffix">): string {
    const base = this.has(hint) ? hint + suffix : hint;
    let name = base;
    let counter = this.counterOf(base);
    while (this.has(name)) name = `${base}${/\d$/.test(base) ? "_" : ""}${++counter}`;
    if (name !== base) this.counters.set(base, counter);
    this.reserve(name);
    return name;
  }

  private has(name: string): boolean {
    return this.taken.has(name) || this.outer?.has(name) === true;
  }

  private counterOf(base: string): number {
    return this.counters.get(base) ?? this.outer?.counterOf(base) ?? 1;
  }
}
