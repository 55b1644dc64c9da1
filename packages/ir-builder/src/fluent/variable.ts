import {
  type AllocaInst,
  type BasicBlock,
  DbgRecord,
  type DILocalVariable,
  type DILocation,
  type Instruction,
  type Operand,
  type Type,
  type Value,
} from "ir-core";
import {
  compareByIdentity,
  inspectAsText,
  refuseSurplusArguments,
  show,
  subprogramOf,
  unwatchValue,
  type ValueWatcher,
  watchValue,
} from "ir-core/internal";
import type { DebugLocal } from "./data/source";
import type { Expr } from "./expr/expr";
import { suggestName } from "./naming";
import { Position } from "./position";
import { slotOf } from "./ssa/memory";
import type { PendingPhi } from "./ssa/pending-phis";
import type { FunctionState } from "./state";

/** The options of `b.variable`. */
export interface VariableOptions {
  /** The name of its phis, and of the unnamed values that it is set to. */
  name?: string;
  /** Shows it in a debugger, as for `b.alloca`. Each value gets a `#dbg_value` at the builder's debug location. */
  debug?: DebugLocal;
}

/** A value that a variable is set to. It is no operand of anything yet, so it has to watch for its replacement. */
export class Assignment implements ValueWatcher {
  record: DbgRecord | undefined = undefined;

  constructor(
    public value: Value,
    readonly position: Position,
  ) {
    watchValue(value, this);
  }

  valueReplaced(by: Value): void {
    this.value = by;
    watchValue(by, this);
  }

  /** A use of the erased value is reported when the body ends. */
  valueErased(): void {}

  /** Ends the watch, so that a global does not keep the builder alive. */
  release(): void {
    unwatchValue(this.value, this);
  }
}

/**
 * A mutable local that needs no memory: where control flow joins, it becomes a phi.
 * It is not an operand, because the moment of reading matters: write `get()`.
 */
export class Variable<T extends Type = Type> {
  /** @internal In the order in which they were made. */
  readonly _assignments: Assignment[] = [];
  /** @internal The last assignment of each block that has one. */
  readonly _assigned = new Map<BasicBlock, Assignment>();
  /** @internal What it holds at the start of each block that reads it before setting it. */
  readonly _read = new Map<BasicBlock, PendingPhi>();
  /** @internal The block that declares it. */
  readonly _home: BasicBlock;
  /** @internal Whether the builder made it for its own use. */
  _isHidden = false;
  /** @internal Its memory, in a function that calls `setjmp`; see ssa/memory.ts. */
  _slot: AllocaInst | undefined = undefined;
  private readonly declaredAt: DILocation | undefined;

  private constructor(
    private readonly builder: FunctionState,
    /** The type of its values. */
    readonly type: Type,
    /** The name that it was given, or `""`. */
    readonly name: string,
    private readonly debug?: DILocalVariable,
  ) {
    this._home = builder._currentBlock("variable");
    this.declaredAt = builder._debugLoc;
    builder._phis.variables.push(this);
  }

  /** @internal A variable that starts as `value` where `b` stands. */
  static _declare(b: FunctionState, value: Value, name: string, debug?: DILocalVariable): Variable {
    const variable = new Variable(b, value.type, name, debug);
    variable.assign(value, name);
    return variable;
  }

  /** @internal A variable of the builder's own, which holds `value` at the end of `home` and names only its phis. */
  static _hidden(b: FunctionState, home: BasicBlock, value: Value, name: string): Variable {
    return b._aside(() => {
      b._block = home;
      b._before = undefined;
      const variable = new Variable(b, value.type, name);
      variable._isHidden = true;
      variable.assign(value, "");
      return variable;
    });
  }

  /** What it holds at this point of the function. */
  get(): Expr<T> {
    const b = this.builder;
    const block = this.currentBlock("get");
    if (b._returnsTwice && !this._isHidden) {
      return b._expr(b.createLoad(this.type, slotOf(b, this), { name: this.name, volatile: true }));
    }
    return b._expr(this._assigned.get(block)?.value ?? this._phiAt(block).phi);
  }

  /** Gives it a new value from this point on. */
  set(value: Operand<T>): void {
    const checked = this.builder._typed("set", "the value", value, this.type);
    this.currentBlock("set");
    this.assign(checked, this._isHidden ? "" : this.name && `${this.name}.next`);
  }

  /** Sets it to what `change` makes of its value: `count.update((n) => n.add(1))`. */
  update(change: (value: Expr<T>) => Operand<T>): void {
    this.builder._checkCallback("update", "the change", change);
    this.builder._atomically(() => this.set(change(this.get())));
  }

  /** The type and the name. */
  toString(): string {
    return `the ${this.type} variable${this.name && ` ${show(this.name)}`}`;
  }

  /** @internal The phi for what it holds at the start of `block`. */
  _phiAt(block: BasicBlock): PendingPhi {
    const known = this._read.get(block);
    if (known !== undefined) return known;
    const pending = this.builder._phis.add(this.type, block, this.name, this);
    this._read.set(block, pending);
    this.builder._changes.push(pending.phi, () => this._read.delete(block));
    return pending;
  }

  /** @internal See `Position.followSplits`. A hidden variable keeps its first value from the start of its home. */
  _followSplits(calls: ReadonlySet<Instruction>): void {
    this._assigned.clear();
    this._assignments.forEach((assignment, i) => {
      if (i > 0 || !this._isHidden) assignment.position.followSplits(calls);
      this._assigned.set(assignment.position.block, assignment);
    });
  }

  /** @internal Tells a debugger that it holds `value` from `position` on. */
  _describe(value: Value, position: Pick<BasicBlock, "addDebugRecord">, at?: DILocation): DbgRecord | undefined {
    const record = this.record("value", value, at);
    if (record !== undefined) position.addDebugRecord(record);
    return record;
  }

  /** @internal Tells a debugger that it is in memory, in place of all that was said of its values. */
  _describeSlot(slot: AllocaInst): void {
    for (const { record } of this._assignments) if (record?.parent !== undefined) record.eraseFromParent();
    const record = this.record("declare", slot);
    if (record !== undefined) slot.next!.addDebugRecord(record);
  }

  /** `name` is for a value that has none yet. */
  private assign(value: Value, name: string): void {
    const b = this.builder;
    const assignment = new Assignment(value, new Position(b, "set"));
    const { block } = assignment.position;
    const previous = this._assigned.get(block);
    this._assignments.push(assignment);
    this._assigned.set(block, assignment);
    if (name !== "") suggestName(b, value, name);
    assignment.record = this._describe(value, b._before ?? block, b._debugLoc);
    b._onUndo(() => {
      this._assignments.pop()!.release();
      if (assignment.record?.parent !== undefined) assignment.record.eraseFromParent();
      if (previous === undefined) this._assigned.delete(block);
      else this._assigned.set(block, previous);
    });
  }

  private record(kind: "value" | "declare", location: Value, at?: DILocation): DbgRecord | undefined {
    const variable = this.debug;
    if (variable === undefined) return undefined;
    // Code that was inlined by hand may set a variable from a location in another subprogram.
    const isInScope = at !== undefined && subprogramOf(at.scope) === subprogramOf(variable.scope);
    const expression = variable.module.metadata.expression();
    return DbgRecord.create(kind, { location, variable, expression, debugLoc: isInScope ? at : this.declaredAt! });
  }

  /** Only the last value of each block is kept, so there is no answer in the middle of one. */
  private currentBlock(operation: string): BasicBlock {
    const b = this.builder;
    b._checkInUse(operation);
    const block = b._currentBlock(operation);
    if (b._before === undefined || b._before.isTerminator) return block;
    return b._fail(operation, `${this} can be used only at the end of a block, or before its terminator`);
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
  }
}
