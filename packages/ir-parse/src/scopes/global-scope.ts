import {
  BlockAddress,
  type Comdat,
  type ComdatKind,
  type Constant,
  type GlobalValue,
  IRFunction,
  labelType,
  type Type,
  type Value,
} from "ir-core";
import { appendNewGlobal } from "ir-core/internal";
import { type Atom, keyText } from "../lexing/atoms";
import type { Parser } from "../parser";
import { ForwardReference, wrongTypeReason } from "./forward-reference";

/** A `blockaddress` whose function is not read yet. */
interface EarlyBlockAddress {
  readonly reference: ForwardReference;
  readonly label: Atom | number;
}

/** The globals and comdats of the text. A name's global is kept on its atom. */
export class GlobalScope {
  /** The globals that are used and not defined yet. */
  readonly missing = new Map<Atom | number, ForwardReference>();
  private readonly numbered = new Map<number, Value>();
  private nextNumber = 0;
  private readonly blockAddresses = new Map<Atom | number, EarlyBlockAddress[]>();
  /** For each comdat, where it was first used, or `undefined` once it is defined. */
  private readonly comdats = new Map<string, number | undefined>();

  constructor(private readonly p: Parser) {}

  /** The global that `key`, at byte `at`, means where a `type` is needed. */
  use(key: Atom | number, type: Type, at: number): Constant {
    if (type.kind !== "pointer") this.p.fail(`global variable reference must have pointer type, not ${type}`, at);
    let global = this.find(key);
    if (global === undefined)
      this.missing.set(key, (global = this.bind(key, new ForwardReference(type, keyText(key), at))));
    if (global.type !== type) this.p.fail(wrongTypeReason("@", key, global, type), at);
    if (global instanceof ForwardReference) this.p.fixups.isOperandUnsettled = true;
    return global as Constant;
  }

  /** The global or forward reference that `key` means so far. */
  find(key: Atom | number): Value | undefined {
    return typeof key === "number" ? this.numbered.get(key) : key.global;
  }

  /** Reads the name of a definition. A number may skip ahead and never go back, and `@""` is the next one. */
  claim(what: "global" | "function"): Atom | number {
    const written = this.p.key();
    const key = typeof written === "object" && written.length === 0 ? this.nextNumber : written;
    if (typeof key === "number") {
      if (key < this.nextNumber) this.p.fail(`${what} expected to be numbered '@${this.nextNumber}' or greater`);
      this.nextNumber = key + 1;
    }
    this.p.next();
    return key;
  }

  /** Names `global` and adds it to the module. */
  define(key: Atom | number, global: GlobalValue, at: number): void {
    const earlier = this.find(key);
    if (earlier instanceof ForwardReference) {
      if (earlier.type !== global.type) this.p.fail(forwardTypeReason(key, earlier, global), at);
      this.missing.delete(key);
    } else if (earlier !== undefined) {
      const isFunction = earlier instanceof IRFunction && global instanceof IRFunction;
      const what = global instanceof IRFunction ? "function" : "global";
      this.p.fail(
        isFunction
          ? `invalid redefinition of function '${keyText(key)}'`
          : `redefinition of ${what} '@${keyText(key)}'`,
        at,
      );
    }
    appendNewGlobal(this.p.module, global, typeof key === "number" ? "" : key.text);
    this.bind(key, global);
    earlier?.resolve(global);
  }

  /** Stands for the address of a block whose function comes later. */
  earlyBlockAddress(fn: Atom | number, label: Atom | number, type: Type, at: number): Constant {
    const reference = new ForwardReference(type, "blockaddress", at);
    const waiting = this.blockAddresses.get(fn);
    if (waiting === undefined) this.blockAddresses.set(fn, [{ reference, label }]);
    else waiting.push({ reference, label });
    return reference;
  }

  /** Resolves the block addresses that wait for the function `key`, whose body has just been read. */
  resolveBlockAddresses(key: Atom | number): void {
    const locals = this.p.locals!;
    for (const { reference, label } of this.blockAddresses.get(key) ?? []) {
      const address = new BlockAddress(locals.fn.type, locals.use(label, labelType, reference.at));
      if (address.type !== reference.type)
        this.p.fail(wrongTypeReason("%", label, address, reference.type), reference.at);
      reference.resolve(address);
    }
    this.blockAddresses.delete(key);
  }

  /** The comdat `name`, which may be defined later. */
  useComdat(name: string, at: number): Comdat {
    if (!this.comdats.has(name)) this.comdats.set(name, at);
    return this.p.module.getOrInsertComdat(name);
  }

  defineComdat(name: string, kind: ComdatKind, at: number): void {
    if (this.comdats.has(name) && this.comdats.get(name) === undefined)
      this.p.fail(`redefinition of comdat '$${name}'`, at);
    this.comdats.set(name, undefined);
    this.p.module.getOrInsertComdat(name, kind);
  }

  /** Checks that all that was used is defined. */
  finish(): void {
    for (const [{ reference }] of this.blockAddresses.values())
      this.p.fail("expected function name in blockaddress", reference.at);
    for (const [name, at] of this.comdats) if (at !== undefined) this.p.fail(`use of undefined comdat '$${name}'`, at);
    for (const [key, { at }] of this.missing) this.p.fail(`use of undefined value '@${keyText(key)}'`, at);
  }

  private bind<V extends Value>(key: Atom | number, value: V): V {
    if (typeof key === "number") this.numbered.set(key, value);
    else key.global = value;
    return value;
  }
}

function forwardTypeReason(key: Atom | number, earlier: Value, global: GlobalValue): string {
  const types = `expected '${global.type}' but was '${earlier.type}'`;
  if (global instanceof IRFunction)
    return `invalid forward reference to function '${keyText(key)}' with wrong type: ${types}`;
  return `forward reference and definition of global have different types: ${types}`;
}
