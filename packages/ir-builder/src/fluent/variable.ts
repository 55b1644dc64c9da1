import {
  type BasicBlock,
  DbgRecord,
  type DILocalVariable,
  type DILocation,
  type Operand,
  type Type,
  type Value,
} from "ir-core";
import { inspectAsText, show, subprogramOf } from "ir-core/internal";
import type { Expr } from "./expr/expr";
import type { FunctionBuilder } from "./function-builder";
import type { PendingPhi } from "./ssa/pending-phis";

/** The options of `b.variable`. */
export interface VariableOptions {
  /** The name of its phis, and of the unnamed values that it is set to. */
  name?: string;
  /** The source variable that a debugger shows. Each value gets a `#dbg_value` at the builder's debug location. */
  debug?: DILocalVariable;
}

/**
 * A mutable local that needs no memory: where control flow joins, it becomes a phi.
 * It is not an operand, because the moment of reading matters: write `get()`.
 */
export class Variable<T extends Type = Type> {
  /** @internal What it holds at the end of each block that sets it. */
  readonly _assigned = new Map<BasicBlock, Value>();
  /** @internal What it holds at the start of each block that reads it before setting it. */
  readonly _read = new Map<BasicBlock, PendingPhi>();
  /** @internal The block that declares it. */
  readonly _home: BasicBlock;
  private readonly declaredAt: DILocation | undefined;

  /** @internal */
  constructor(
    private readonly builder: FunctionBuilder,
    /** The type of its values. */
    readonly type: Type,
    /** The name that it was given, or `""`. */
    readonly name: string,
    private readonly debug?: DILocalVariable,
  ) {
    this._home = builder._currentBlock("variable");
    this.declaredAt = builder._debugLoc;
  }

  /** What it holds at this point of the function. */
  get(): Expr<T> {
    const b = this.builder;
    const block = this.currentBlock("get");
    return b._expr(this._assigned.get(block) ?? this._phiAt(block).phi);
  }

  /** Gives it a new value from this point on. */
  set(value: Operand<T>): void {
    const checked = this.builder._typed("set", "the value", value, this.type);
    this._assign(this.currentBlock("set"), checked, this.name && `${this.name}.next`);
  }

  /** Sets it to what `change` makes of its value: `count.update((n) => n.add(1))`. */
  update(change: (value: Expr<T>) => Operand<T>): void {
    this.builder._checkCallback("update", "the change", change);
    this.set(change(this.get()));
  }

  /** The type and the name. */
  toString(): string {
    return `the ${this.type} variable${this.name && ` ${show(this.name)}`}`;
  }

  /** @internal `name` is for a value that has none yet. */
  _assign(block: BasicBlock, value: Value, name: string): void {
    this._assigned.set(block, value);
    if (name !== "") this.builder._suggestName(value, name);
    if (this.debug !== undefined) this._describe(value, this.builder._before ?? block, this.builder._debugLoc);
  }

  /** @internal The phi for what it holds at the start of `block`. */
  _phiAt(block: BasicBlock): PendingPhi {
    let pending = this._read.get(block);
    if (pending === undefined) this._read.set(block, (pending = this.builder._phis.add(this.type, block, this)));
    return pending;
  }

  /** @internal Tells a debugger that it holds `value` from `position` on. */
  _describe(value: Value, position: Pick<BasicBlock, "addDebugRecord">, at?: DILocation): DbgRecord | undefined {
    const variable = this.debug;
    if (variable === undefined) return undefined;
    // Code that was inlined by hand may set a variable from a location in another subprogram.
    const isInScope = at !== undefined && subprogramOf(at.scope) === subprogramOf(variable.scope);
    const expression = variable.module.metadata.expression();
    const debugLoc = isInScope ? at : this.declaredAt!;
    const record = DbgRecord.create("value", { location: value, variable, expression, debugLoc });
    position.addDebugRecord(record);
    return record;
  }

  /** Only the last value of each block is kept, so there is no answer in the middle of one. */
  private currentBlock(operation: string): BasicBlock {
    const b = this.builder;
    const block = b._currentBlock(operation);
    if (b._before === undefined || b._before.isTerminator) return block;
    return b._fail(operation, `${this} can be used only at the end of a block, or before its terminator`);
  }

  static {
    inspectAsText(this.prototype);
  }
}
