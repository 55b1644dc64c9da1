import {
  type AllocaInst,
  BasicBlock,
  type BranchInst,
  i1,
  type Instruction,
  IRError,
  type IRFunction,
  Opcode,
  type Type,
  type Value,
} from "ir-core";
import {
  addIncomingUnchecked,
  FlowGraph,
  insertNewBlock,
  insertNewInstruction,
  isLinked,
  isSameValue,
  operandText,
  referenceText,
  show,
} from "ir-core/internal";
import { type AllocaOptions, type BuilderOptions, IRBuilder, type NameOr, type ProfileOptions } from "../builder/index";
import { defaultInserter } from "../inserters";
import type { Frame } from "./coroutines/frame";
import { Unwinding } from "./exceptions/unwinding";
import { Expr } from "./expr/expr";
import type { FunctionBuilder } from "./function-builder";
import { blocksFrom, type Change, Checkpoint, explained } from "./journal";
import type { BodyLowering } from "./lowering";
import { builderInside } from "./open-builders";
import type { Guard } from "./scopes/guard";
import { Scopes } from "./scopes/jumps";
import type { Label } from "./scopes/label";
import { PendingPhis } from "./ssa/pending-phis";
import type { ReturnPoint } from "./statements/exits";

/** A block that a statement made, and whether live code branches to it yet. */
export class Target {
  isReached = false;

  constructor(readonly block: BasicBlock) {}
}

/** A value, and the block from which it comes to a join. */
export interface Arrival {
  readonly value: Value;
  readonly block: BasicBlock;
}

/** What a builder is made for. */
export interface Task {
  /** The public function that runs the body. */
  readonly operation: string;
  readonly fn: IRFunction;
  readonly lowering: BodyLowering | undefined;
}

/** The state of a `FunctionBuilder`, and the steps that its families of statements share. */
export abstract class FunctionState extends IRBuilder {
  /** @internal */
  readonly _fn: IRFunction;
  /** @internal The public function that runs the body. */
  readonly _operation: string;
  /** @internal */
  readonly _lowering: BodyLowering | undefined;
  /** @internal Where the body starts, if it is only a part of the function. Its blocks are this one and all after it. */
  _firstBlock: BasicBlock | undefined = undefined;
  /** @internal The blocks that statements made. */
  readonly _ownBlocks: BasicBlock[] = [];
  /** @internal See journal.ts. */
  readonly _changes: Change[] = [];
  /** @internal What runs once the body is finished. */
  readonly _endings: (() => void)[] = [];
  /** @internal The innermost guard that the builder stands in. */
  _guard: Guard | undefined = undefined;
  /** @internal */
  readonly _scopes = new Scopes();
  /** @internal */
  readonly _labels: Label[] = [];
  /** @internal */
  readonly _unwinding = new Unwinding(this);
  /** @internal */
  _returnPoint: ReturnPoint | undefined = undefined;
  /** @internal The frame, if the function is a coroutine. */
  _coroutine: Frame | undefined = undefined;
  /** @internal Whether the body calls `setjmp` or its like. */
  _returnsTwice = false;
  /** @internal Whether code was erased whose values may still be in use. */
  _mayUseErased = false;
  /** @internal See dead-code.ts. */
  readonly _dead = new Set<BasicBlock>();
  /** @internal */
  readonly _phis = new PendingPhis();
  /** @internal */
  _hasEnded = false;
  /** How many statements the builder stands in. */
  private _depth = 0;
  private _lastAlloca: AllocaInst | undefined = undefined;

  protected constructor({ operation, fn, lowering }: Task, options: BuilderOptions | undefined) {
    super(undefined, options);
    this._operation = operation;
    this._fn = fn;
    this._lowering = lowering;
  }

  /** @internal This builder, with the methods of every family. */
  get _builder(): FunctionBuilder {
    return this as FunctionState as FunctionBuilder;
  }

  /** @internal The type that `return` takes. */
  get _resultType(): Type {
    return this._lowering?.resultType ?? this._fn.returnType;
  }

  /** @internal The first block of the body. */
  get _entry(): BasicBlock {
    return this._firstBlock ?? this._fn.entryBlock!;
  }

  /** @internal */
  _bodyBlocks(): BasicBlock[] {
    return blocksFrom(this._entry);
  }

  /** @internal The blocks of the body and their edges, as they are now. */
  _flowGraph(): FlowGraph {
    return new FlowGraph(this._fn, this._bodyBlocks());
  }

  /** @internal Runs `emit`, and if that throws takes back all that it did. */
  _atomically<T>(emit: () => T): T {
    const checkpoint = new Checkpoint(this);
    const depth = ++this._depth;
    try {
      return emit();
    } catch (error) {
      checkpoint.restoreBody();
      checkpoint.restoreModule();
      throw explained(error, depth);
    } finally {
      this._depth--;
    }
  }

  /** @internal `_atomically`, for a statement, which starts at the open end of a block. */
  _statement<T>(operation: string, emit: () => T): T {
    this._statementBlock(operation);
    return this._atomically(emit);
  }

  /** @internal Lets `undo` run if the current statement is taken back. */
  _onUndo(undo: () => void): void {
    this._changes.push(undo);
  }

  /** @internal Lets `callback` run once the body is finished, unless the current statement is taken back. */
  _atEnd(callback: () => void): void {
    this._endings.push(callback);
    this._onUndo(() => this._endings.pop());
  }

  /** @internal Runs `emit`, which may move elsewhere, and then goes on from here. */
  _aside<T>(emit: () => T): T {
    const { _block, _before, _debugLoc, _guard } = this;
    try {
      return emit();
    } finally {
      Object.assign(this, { _block, _before, _debugLoc, _guard });
    }
  }

  /** @internal An alloca in the entry block of the function, with no lifetime markers. */
  _entryAlloca(type: Type, options?: NameOr<AllocaOptions>): AllocaInst {
    this._currentBlock("alloca");
    const position = this._nextAllocaPosition();
    return this._aside(() => {
      this._block = this._fn.entryBlock;
      this._before = position;
      this._debugLoc = undefined;
      return (this._lastAlloca = this.createAlloca(type, options));
    });
  }

  /** Where a new alloca goes. It must come before the insert point, should that be among the allocas. */
  private _nextAllocaPosition(): Instruction | undefined {
    const entry = this._fn.entryBlock!;
    const known = this._before?.opcode === Opcode.Alloca ? undefined : this._lastAlloca;
    let position = known?.parent === entry ? known.next : entry.firstNonPHI;
    // Code that is added to a finished function may go among its allocas, so its own come first.
    if (this._firstBlock !== undefined) return position;
    while (position?.opcode === Opcode.Alloca && position !== this._before) position = position.next;
    return position;
  }

  /** @internal Throws if the body has ended, or waits for that of another function. */
  _checkInUse(operation: string): void {
    if (this._hasEnded) this._failAsEnded(operation);
    const inner = builderInside(this);
    if (inner === undefined) return;
    const advice = "use the inner builder, and pass it values as arguments";
    const [own, other] = [this, inner].map(({ _fn }) => referenceText(_fn));
    this._fail(operation, `this belongs to ${own}, and the body of ${other} is being built; ${advice}`);
  }

  /** @internal */
  override _openBlock(operation: string): BasicBlock {
    this._checkInUse(operation);
    return super._openBlock(operation);
  }

  /** @internal */
  _expr<T extends Type>(value: Value<T>): Expr<T> {
    return new Expr(this._builder, value);
  }

  /** @internal Whatever goes wrong after the end, the end is the cause. */
  override _fail(operation: string, problem: string): never {
    return this._hasEnded ? this._failAsEnded(operation) : super._fail(operation, problem);
  }

  /** @internal */
  _failAsEnded(operation: string): never {
    const advice = "its builder, and each Expr, Variable and Place of it, can be used only while the body runs";
    throw new IRError(`${operation}: the body of ${referenceText(this._fn)} has ended; ${advice}`);
  }

  /** @internal */
  override _moveTo(block: BasicBlock, before: Instruction | undefined): void {
    if (this._hasEnded || (block.parent !== this._fn && block.parent !== undefined)) {
      this._fail("setInsertPoint", `${referenceText(block)} belongs to another function; use another builder there`);
    }
    super._moveTo(block, before);
    // A block that has no code yet starts inside the current guard, which wiring.ts checks each edge against.
    if (this._guard === undefined) {
      if (this._scopes.starts.has(block) && block.firstNonPHI === undefined) this._scopes.starts.delete(block);
    } else if (block.firstNonPHI === undefined) this._scopes.starts.set(block, this._guard);
  }

  /** @internal An inserter never sees an instruction that will be removed. */
  override _handToInserter(instruction: Instruction, name: string, block: BasicBlock): void {
    if (this.inserter !== defaultInserter && !this._isDead(block)) super._handToInserter(instruction, name, block);
    else if (isLinked(instruction)) defaultInserter.insert(instruction, name, { block, before: this._before });
    else insertNewInstruction(block, instruction, name, this._before);
  }

  /** @internal Hands an instruction that is complete to the inserter, once the body has run. */
  _insertLate(instruction: Instruction, name: string, block: BasicBlock, before: Instruction | undefined): void {
    this._moveTo(block, before);
    this._handToInserter(instruction, name, block);
  }

  /** @internal */
  _checkCallback(operation: string, what: string, callback: unknown): void {
    if (typeof callback === "function") return;
    const advice = callback instanceof Expr ? "; write () => before it, so that its code goes to the right block" : "";
    this._fail(operation, `${what} must be a JavaScript function, got ${show(callback)}${advice}`);
  }

  /** @internal Returns what a callback gave, unless that is a promise. */
  _synchronous<R>(operation: string, result: R): R {
    if (typeof (result as Partial<PromiseLike<unknown>> | undefined)?.then !== "function") return result;
    // The rest of the callback will find the function ended, and must not bring the process down with that.
    (result as PromiseLike<unknown>).then(undefined, () => {});
    return this._fail(
      operation,
      "the body must not be async, since it has to be complete when it returns; await first",
    );
  }

  /** @internal */
  _condition(operation: string, condition: unknown): Value {
    if (typeof condition === "boolean") {
      const advice = "compare with methods such as eq and slt, or write i1.const(true)";
      this._fail(operation, `the condition is a JavaScript boolean, and not a value; ${advice}`);
    }
    const value = this._value(operation, this._synchronous(operation, condition));
    if (value.type === i1) return value;
    const advice = value.type.kind === "int" ? "; compare it, as in x.ne(0)" : "";
    return this._fail(operation, `the condition must have type i1, got ${operandText(value)}${advice}`);
  }

  /** @internal The block, if the builder stands at its open end, as a statement needs. */
  _statementBlock(operation: string): BasicBlock {
    const block = this._openBlock(operation);
    this._checkAtEnd(operation);
    if (block.parent === undefined) this._fail(operation, "the block is in no function");
    return block;
  }

  private _checkAtEnd(operation: string): void {
    if (this._before !== undefined) this._fail(operation, "control flow can start only at the end of a block");
  }

  /** @internal Whether the current block has no terminator. A body may have ended it by hand. */
  _isOpen(operation: string): boolean {
    return this._currentBlock(operation).terminator === undefined;
  }

  /** @internal Whether the current block is open, and is not known to be dead. */
  _isLive(operation: string): boolean {
    return this._isOpen(operation) && !this._isDead(this._block);
  }

  /** @internal A new block right after `previous`, so that the blocks are laid out as the source is. */
  _blockAfter(previous: BasicBlock, name: string): Target {
    const block = new BasicBlock();
    insertNewBlock(this._fn, block, name, previous.next);
    this._ownBlocks.push(block);
    return new Target(block);
  }

  /** @internal A new block at the end of the function. */
  _lastBlock(name: string): Target {
    return this._blockAfter(this._fn.blocks.last!, name);
  }

  /** @internal See dead-code.ts. */
  _isDead(block: BasicBlock | undefined): boolean {
    return this._dead.size > 0 && this._dead.has(block!);
  }

  /** @internal Notes that the current block has an edge to `target`. */
  _reach(target: Target): void {
    target.isReached ||= !this._isDead(this._block);
  }

  /** @internal Branches to `target`, unless the current block has ended. */
  _jump(operation: string, target: Target): BranchInst | undefined {
    if (!this._isOpen(operation)) return undefined;
    this._checkAtEnd(operation);
    this._reach(target);
    return this.createBr(target.block);
  }

  /** @internal */
  _branch(operation: string, condition: Value, ifTrue: Target, ifFalse: Target, profile?: ProfileOptions): BranchInst {
    this._checkAtEnd(operation);
    this._reach(ifTrue);
    this._reach(ifFalse);
    return this.createCondBr(condition, ifTrue.block, ifFalse.block, profile);
  }

  /** @internal Goes on in `target`. Every forward branch to it must have been made. */
  _enter(target: Target): void {
    if (!target.isReached) this._dead.add(target.block);
    this._moveTo(target.block, undefined);
  }

  /** @internal Opens a block for whatever follows an exit. */
  _enterDeadCode(): void {
    this._enter(this._blockAfter(this._block!, ""));
  }

  /** @internal The value that the arrivals bring to the block just entered. If it may need no phi, that is pending. */
  _merge(type: Type, arrivals: readonly Arrival[]): Value {
    if (!this._surelyDiffer(arrivals)) return this._phis.join(this._block!, arrivals);
    const phi = this.createPHI(type);
    for (const { value, block } of arrivals) addIncomingUnchecked(phi, value, block);
    return phi;
  }

  /** Whether the values are not all the same, and nothing that is still open can change that. */
  private _surelyDiffer(arrivals: readonly Arrival[]): boolean {
    let differ = false;
    for (let i = 0; i < arrivals.length; i++) {
      const { value, block } = arrivals[i];
      if (this._isDead(block) || this._phis.find(value) !== undefined) return false;
      differ ||= !isSameValue(value, arrivals[0].value);
    }
    return differ;
  }
}
