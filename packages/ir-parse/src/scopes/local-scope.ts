import {
  BasicBlock,
  type Instruction,
  type IRFunction,
  labelType,
  type Type,
  type Value,
  ValueKind,
  voidType,
} from "ir-core";
import {
  enterNamesLater,
  functionOf,
  insertNewBlock,
  isFirstClass,
  MAX_LOCAL_NAME_BYTES,
  storeName,
} from "ir-core/internal";
import { type Atom, keyText } from "../lexing/atoms";
import type { Parser } from "../parser";
import { ForwardReference, wrongTypeReason } from "./forward-reference";

/**
 * The names and numbers of one function's body. A name's value is kept on its atom. A block that is used before its
 * label is made at once and joins the function later; any other value has a `ForwardReference` until it is defined.
 */
export class LocalScope {
  private readonly numbered: (Value | undefined)[] = [];
  private nextNumber = 0;
  /** The blocks and instructions that have a name. */
  private readonly named: Value[] = [];
  /** The atoms to clear at the end. */
  private readonly atoms: Atom[] = [];
  /** The key and the byte offset of each use that came before its definition. */
  private readonly earlyKeys: (Atom | number)[] = [];
  private readonly earlyOffsets: number[] = [];
  private undefinedCount = 0;

  constructor(
    private readonly p: Parser,
    readonly fn: IRFunction,
  ) {}

  /** The value that `key`, at byte `at`, means where a `type` is needed. */
  use(key: Atom | number, type: Type, at: number): Value {
    const value = this.find(key) ?? this.useEarly(key, type, at);
    if (value.type !== type) this.p.fail(wrongTypeReason("%", key, value, type), at);
    if (this.undefinedCount > 0 && value instanceof ForwardReference) this.p.fixups.isOperandUnsettled = true;
    return value;
  }

  /** What `key` means so far. */
  find(key: Atom | number): Value | undefined {
    return typeof key === "number" ? this.numbered[key] : key.local;
  }

  /** Enters an argument, which already has its name. */
  defineArgument(key: Atom | number, argument: Value): void {
    this.bind(key, argument);
    if (typeof key === "number") this.nextNumber = key + 1;
  }

  /** Appends the block with this label, or with the next number. */
  defineBlock(label: Atom | number | undefined, at: number): BasicBlock {
    const key = this.claim(label, "label", at);
    const early = this.find(key);
    if (early !== undefined && (early.valueId !== ValueKind.BasicBlock || (early as BasicBlock).parent !== undefined)) {
      const what = typeof key === "number" ? "numbered" : "named";
      this.p.fail(
        `unable to create block ${what} '${keyText(key)}': the function already has a ${early.type} of that name`,
        at,
      );
    }
    const block = (early as BasicBlock | undefined) ?? this.bind(key, new BasicBlock());
    if (early !== undefined) this.undefinedCount--;
    insertNewBlock(this.fn, block, "", undefined);
    this.name(block, key, at);
    return block;
  }

  /** Gives an instruction its name, or with none the next number. */
  defineInstruction(result: Atom | number | undefined, instruction: Instruction, at: number): void {
    if (instruction.type === voidType) {
      if (result !== undefined) this.p.fail("instructions returning void cannot have a name", at);
      return;
    }
    const key = this.claim(result, "instruction", at);
    const early = this.find(key);
    if (early !== undefined) this.resolve(key, early, instruction, at);
    this.bind(key, instruction);
    this.name(instruction, key, at);
  }

  /** Checks that all that was used is defined, and frees the names for the next function. */
  finish(): void {
    if (this.undefinedCount > 0) {
      const index = this.earlyKeys.findIndex((key) => functionOf(this.find(key)!) === undefined);
      this.p.fail(`use of undefined value '%${keyText(this.earlyKeys[index])}'`, this.earlyOffsets[index]);
    }
    for (const atom of this.atoms) atom.local = undefined;
    enterNamesLater(this.fn, this.named.slice());
  }

  private useEarly(key: Atom | number, type: Type, at: number): Value {
    if (!isFirstClass(type)) this.p.fail("invalid use of a non-first-class type", at);
    this.earlyKeys.push(key);
    this.earlyOffsets.push(at);
    this.undefinedCount++;
    return this.bind(key, type === labelType ? new BasicBlock() : new ForwardReference(type, keyText(key), at));
  }

  private resolve(key: Atom | number, early: Value, instruction: Instruction, at: number): void {
    if (functionOf(early) !== undefined) this.p.fail(`multiple definition of local value named '${keyText(key)}'`, at);
    if (early.type !== instruction.type || !(early instanceof ForwardReference)) {
      this.p.fail(
        `instruction forward referenced with type '${early.type}', but it has type '${instruction.type}'`,
        at,
      );
    }
    early.resolve(instruction);
    this.undefinedCount--;
  }

  /** The key of a definition. A number may skip ahead, and never go back. */
  private claim(written: Atom | number | undefined, what: "label" | "instruction", at: number): Atom | number {
    if (typeof written === "object" && written.length > 0) return written;
    const number = typeof written === "number" ? written : this.nextNumber;
    if (number < this.nextNumber) {
      this.p.fail(`${what} expected to be numbered '${what === "label" ? "" : "%"}${this.nextNumber}' or greater`, at);
    }
    this.nextNumber = number + 1;
    return number;
  }

  private bind<V extends Value>(key: Atom | number, value: V): V {
    if (typeof key === "number") {
      this.numbered[key] = value;
    } else {
      key.local = value;
      this.atoms.push(key);
    }
    return value;
  }

  private name(value: Value, key: Atom | number, at: number): void {
    if (typeof key === "number") return;
    checkLocalName(this.p, key, at);
    storeName(value, key.text);
    this.named.push(value);
  }
}

/** Refuses a name that LLVM would cut short. */
export function checkLocalName(p: Parser, name: Atom, at: number): void {
  if (name.length > MAX_LOCAL_NAME_BYTES)
    p.fail(`name is too long: a local name has at most ${MAX_LOCAL_NAME_BYTES} bytes`, at);
}
