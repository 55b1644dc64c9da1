import type { BasicBlock } from "../blocks/basic-block";
import { noteSeen } from "../constants/unseen-tables";
import { checkBoolean, checkCount, IRError, show, toOptions } from "../errors";
import type { IRFunction } from "../globals/function";
import type { Module } from "../globals/module";
import { toBlock } from "../instructions/checks";
import type { Instruction } from "../instructions/instruction";
import type { DataLayout } from "../layout/data-layout";
import type { DILocation } from "../metadata/node-types";
import { type BaseAndOffset, stripConstantOffsets, stripPointer, toLayout } from "../queries/pointers";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkName } from "../text/bytes";
import { inspectAsText } from "../text/inspect";
import type { Type } from "../types/type";
import { ERASED, VALUE_ID_MASK } from "./bits";
import { nameReference, placeText } from "./describe";
import type { RareData } from "./rare-data";
import { replaceUses } from "./replace";
import { nameText, type StoredName } from "./stored-name";
import type { SymbolTable } from "./symbol-table";
import { countUses, firstUse, handOut, type Use, usesFrom } from "./use";
import type { User } from "./user";
import { isLocalId } from "./value-kind";

declare const irType: unique symbol;
declare const irKind: unique symbol;

/** Anything that can be an operand. A front end's own value class may implement it. */
export interface ValueLike<T extends Type = Type> {
  /** The value that this stands for. */
  asValue(): Value<T>;
}

/** Compile time only: a value whose type, or whose lanes' type, may be of kind `K`. */
export interface OfKind<K> {
  [irKind](kind: K): void;
}

/** An operand that may be of kind `K`. Unlike `ValueLike<IntType>`, it admits vectors and `Value<I64 | F64>`. */
export interface KindLike<K> {
  /** The value that this stands for. */
  asValue(): OfKind<K>;
}

export interface Value<T extends Type = Type> extends OfKind<T["scalarType"]["kind"]> {
  /**
   * Compile time only. `T` occurs in method parameters and nowhere else. TypeScript compares those in both
   * directions, so `Value` and `Value<I32>` fit each other while `Value<I32>` and `Value<I64>` do not.
   */
  [irType](type: T): void;
}

/** Anything that an instruction can use: a constant, global, argument, block or another instruction. */

export abstract class Value<T extends Type = Type> implements ValueLike<T> {
  /** The value's type. */
  readonly type!: Type;
  /** @internal See bits.ts. */
  _bits!: number;
  /** @internal It is a number only for a local value whose name was taken; see stored-name.ts. */
  _name!: StoredName;
  /** @internal See rare-data.ts. */
  _rare: RareData | DILocation | undefined;

  /** Values come from the builder, a module, or a class's `create`. */
  protected constructor(type?: Type, bits = 0) {
    // The commonest instructions pass nothing, and set these fields themselves; see `InstructionFields`.
    if (type === undefined) return;
    this.type = type;
    this._bits = bits;
    this._name = "";
    this._rare = undefined;
  }

  /** The value's `ValueKind`, plus the opcode for an instruction. */
  get valueId(): number {
    return this._bits & VALUE_ID_MASK;
  }

  /** The name, or `""`. A name that is taken gets a number, as in LLVM, so read it back after setting it. */
  get name(): string {
    return nameText(this._name);
  }

  set name(name: string) {
    const checked = checkName("a name", name);
    if (checked === this.name) return;
    if (!this._canBeNamed) throw new IRError(`cannot name ${this}: it has no result, or is a constant`);
    this._rename(checked);
  }

  /** Whether the value was erased. It can then no longer be used. */
  get isErased(): boolean {
    return (this._bits & ERASED) !== 0;
  }

  /** This value. */
  asValue(): Value<T> {
    return this;
  }

  /** The uses as they are now, in no particular order. Constants that mention no global keep none. */
  uses(): Use[] {
    return usesFrom(firstUse(this)).map(handOut);
  }

  /** The user of each use, so one that uses this value twice occurs twice. */
  users(): User[] {
    const users = usesFrom(firstUse(this)).map((use) => use.user);
    users.forEach(noteSeen);
    return users;
  }

  /** Whether anything uses this value. */
  get hasUses(): boolean {
    return firstUse(this) !== undefined;
  }

  /** Whether there is exactly one use. */
  get hasOneUse(): boolean {
    const first = firstUse(this);
    return first !== undefined && first._next === undefined;
  }

  /** The number of uses. It takes time to count them. */
  get numUses(): number {
    return countUses(this, Infinity);
  }

  /** Whether there are exactly `count` uses. It looks at no more than that. */
  hasNUses(count: number): boolean {
    return countUses(this, checkCount("hasNUses", count) + 1) === count;
  }

  /** Whether there are at least `count` uses. */
  hasNUsesOrMore(count: number): boolean {
    return countUses(this, checkCount("hasNUsesOrMore", count)) === count;
  }

  /** Whether there are uses, and one user has them all. */
  get hasOneUser(): boolean {
    const first = firstUse(this);
    let use = first;
    while (use !== undefined && use.user === first!.user) use = use._next;
    return first !== undefined && use === undefined;
  }

  /** Takes the name of `other`, which is left with none. If this value cannot have a name, the name is lost. */
  takeName(other: ValueLike): void {
    const giver = toValue("takeName", other);
    if (giver === (this as Value)) return;
    const { name } = giver;
    giver.name = "";
    try {
      if (this._canBeNamed) this.name = name;
    } catch (error) {
      giver.name = name;
      throw error;
    }
  }

  /** The pointer that this one is another form of: through casts, zero offsets and calls that return an argument. */
  stripPointerCasts(): Value {
    return stripPointer(this);
  }

  /** As `stripPointerCasts`, and through aliases too. */
  stripPointerCastsAndAliases(): Value {
    return stripPointer(this, "aliases");
  }

  /** As `stripPointerCasts`, and through every `inbounds` offset too. */
  stripInBoundsOffsets(): Value {
    return stripPointer(this, "inbounds offsets");
  }

  /** This pointer as a constant offset from the innermost base. By default it stops at an offset that is not `inbounds`. */
  stripAndAccumulateConstantOffsets(layout: DataLayout, options?: { allowNonInbounds?: boolean }): BaseAndOffset {
    const operation = "stripAndAccumulateConstantOffsets";
    const { allowNonInbounds } = toOptions(operation, options, ["allowNonInbounds"]);
    return stripConstantOffsets(this, toLayout(operation, layout), checkBoolean("allowNonInbounds", allowNonInbounds));
  }

  /** Makes every user use `other`. Constants that mention this value are rebuilt, and metadata follows. */
  replaceAllUsesWith(other: ValueLike<T>): void {
    replaceUses("replaceAllUsesWith", this, toValue("replaceAllUsesWith", other));
  }

  /** Replaces the uses that pass `test`. Metadata stays as it is. */
  replaceUsesWithIf(other: ValueLike<T>, test: (use: Use) => boolean): void {
    if (typeof test !== "function") throw new IRError(`replaceUsesWithIf: expected a function, got ${show(test)}`);
    replaceUses("replaceUsesWithIf", this, toValue("replaceUsesWithIf", other), (use) => test(handOut(use)));
  }

  /** Replaces the uses by instructions that are not in `block`. */
  replaceUsesOutsideBlock(other: ValueLike<T>, block: BasicBlock): void {
    const operation = "replaceUsesOutsideBlock";
    toBlock(operation, block);
    replaceUses(operation, this, toValue(operation, other), ({ user }) => (user as Instruction).parent !== block);
  }

  /** A short line of IR. `printIR` gives the exact text. */
  toString(): string {
    return `${this.type} ${this._reference()}`;
  }

  /** @internal Changes the name to another valid one. */
  _rename(name: string): void {
    const symbols = this._symbols;
    symbols?._remove(this);
    this._name = name;
    symbols?._add(this, name);
  }

  /** @internal How an operand list spells the value, without its type. */
  _reference(): string {
    return nameReference(this);
  }

  /** @internal The function that the value is local to. */
  get _function(): IRFunction | undefined {
    return undefined;
  }

  /** @internal The module that the value belongs to, or that the globals in it belong to. */
  get _module(): Module | undefined {
    return this._function?.parent;
  }

  /** @internal The table that holds the name. */
  get _symbols(): SymbolTable | undefined {
    return this._function?.symbols;
  }

  /** @internal */
  get _canBeNamed(): boolean {
    return false;
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype, (value) => `${value}${isLocalId(value.valueId) ? placeText(value) : ""}`);
  }
}

/** The value that `operand` stands for, or `undefined` if it is no operand. */
export function valueOf(operand: unknown): Value | undefined {
  if (operand instanceof Value) return operand;
  if (typeof (operand as Partial<ValueLike> | undefined)?.asValue !== "function") return undefined;
  const value = (operand as ValueLike).asValue();
  return value instanceof Value ? value : undefined;
}

/** The value that `operand` stands for. Throws, as the fault of `operation`, if it is none or was erased. */
export function toValue<T extends Type>(operation: string, operand: ValueLike<T>): Value<T> {
  const value = valueOf(operand);
  if (value === undefined) throw new IRError(`${operation}: expected a value, got ${show(operand)}`);
  if (value.isErased) throw new IRError(`${operation}: ${value._reference()} was erased`);
  return value;
}

/** The type of `value`, with its static type. */
export function typeOf<T extends Type>(value: ValueLike<T>): T {
  return toValue("typeOf", value).type as T;
}
