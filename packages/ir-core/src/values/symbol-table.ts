import { refuseSurplusArguments } from "../surplus-arguments";
import { checkName, decodeText, encodeText } from "../text/bytes";
import { inspectAsText } from "../text/inspect";
import { endsInDigit, nameText, numberedName, stemIndex } from "./stored-name";
import type { Value } from "./value";

/** LLVM cuts a local name to this many bytes, and its parser refuses a longer one. */
export const MAX_LOCAL_NAME_BYTES = 1024;
/** A name of fewer UTF-16 units than this is under the limit, even with a suffix. */
const SHORT_NAME = 330;

function cut(name: string, bytes: number): string {
  if (name.length * 3 <= bytes) return name;
  const encoded = encodeText(name);
  return decodeText(encoded, 0, Math.min(encoded.length, bytes));
}

/**
 * The names in a function or module. A name that is taken gets the next number of one counter, as in LLVM.
 *
 * Front ends ask for the same few local names again and again. Such a value gets a numbered name (see stored-name.ts)
 * and stays out of the map: no other name can clash with it, unless that ends in a digit. When one is first added or
 * looked up, the table becomes *complete* and holds every name from then on.
 */
export class SymbolTable {
  private readonly values = new Map<string, Value>();
  /** Values that belong in the map and are not there yet; see `_addLater`. */
  private waiting: readonly Value[] | undefined = undefined;
  private counter = 0;
  private isComplete: boolean;
  private readonly isGlobal: boolean;
  private readonly owner: { _values(): Iterable<Value> };

  /** @internal */
  constructor(owner: { _values(): Iterable<Value> }, isGlobal: boolean) {
    this.owner = owner;
    this.isGlobal = this.isComplete = isGlobal;
  }

  /** The value with this name. */
  lookup(name: string): Value | undefined {
    this.enterWaiting();
    const found = this.values.get(name);
    if (found !== undefined || typeof name !== "string") return found;
    if (endsInDigit(name)) this._complete();
    return this.values.get(this.isGlobal ? name : cut(name, MAX_LOCAL_NAME_BYTES));
  }

  /** The number of names. */
  get size(): number {
    this._complete();
    return this.values.size;
  }

  /** The names, in no particular order. */
  names(): string[] {
    this._complete();
    return [...this.values.keys()];
  }

  /** A short description. */
  toString(): string {
    return `[${this.size} symbols]`;
  }

  /** @internal Gives `value` the name `wanted`, made unique. Throws, and changes nothing, if that is no valid name. */
  _add(value: Value, wanted: string): void {
    if (wanted === "") return;
    const numbered = this.numbered(wanted);
    if (numbered > 0) value._name = numbered;
    else this.enter(value, checkName("a name", wanted));
  }

  private enter(value: Value, name: string): void {
    this.enterWaiting();
    if (!this.isGlobal && name.length >= SHORT_NAME) name = cut(name, MAX_LOCAL_NAME_BYTES);
    if (!this.isComplete && (name.length >= SHORT_NAME || endsInDigit(name))) this._complete();
    if (!this.values.has(name)) this.values.set((value._name = name), value);
    else {
      const unique = (value._name = this.numbered(name) || this.unique(name));
      if (typeof unique === "string") this.values.set(unique, value);
    }
  }

  /**
   * @internal Takes values whose names are valid and free, and enters them on first need. Most functions that are read
   * from text are never asked for a name.
   */
  _addLater(values: readonly Value[]): void {
    // With no number given out, there is no name to settle.
    if (this.counter === 0) this.isComplete = true;
    this._complete();
    this.waiting = values;
  }

  /** @internal Frees the name of `value`, which keeps it. */
  _remove(value: Value): void {
    this.enterWaiting();
    const name = value._name;
    if (typeof name === "number") settle(value);
    else if (name !== "") this.values.delete(name);
  }

  /** @internal Frees the names of all values but `kept`, for when all the others are erased. */
  _keepOnly(kept: readonly Value[]): void {
    this.waiting = undefined;
    this.values.clear();
    for (const value of kept) if (typeof value._name === "string" && value._name) this.values.set(value._name, value);
  }

  /** The numbered name for one more value that asks for `name`, or 0 if it cannot have one. */
  private numbered(name: string): number {
    const stem = !this.isComplete && this.values.has(name) ? stemIndex(name) : -1;
    return stem < 0 ? 0 : numberedName(stem, ++this.counter);
  }

  private unique(base: string): string {
    for (;;) {
      const suffix = this.isGlobal ? `.${++this.counter}` : String(++this.counter);
      const name = base + suffix;
      if (!this.isGlobal && cut(name, MAX_LOCAL_NAME_BYTES) !== name)
        base = cut(base, MAX_LOCAL_NAME_BYTES - suffix.length);
      else if (!this.values.has(name)) return name;
    }
  }

  private enterWaiting(): void {
    const { waiting } = this;
    if (waiting === undefined) return;
    this.waiting = undefined;
    for (const value of waiting) this.values.set(nameText(value._name), value);
  }

  /** @internal Enters every name of the owner in the map, from now on too. */
  _complete(): void {
    this.enterWaiting();
    if (this.isComplete) return;
    this.isComplete = true;
    for (const value of this.owner._values()) {
      if (typeof value._name === "number") this.values.set(settle(value), value);
    }
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
  }
}

/** Turns the numbered name of `value` into text. */
function settle(value: Value): string {
  return (value._name = nameText(value._name));
}
