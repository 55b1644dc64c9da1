import {
  BasicBlock,
  type DataLayout,
  type DILocation,
  type FastMathFlags,
  Instruction,
  IRError,
  IRFunction,
  type MDNode,
  type Module,
  Opcode,
  type OperandBundle,
  type ValueLike,
} from "ir-core";
import {
  checkArgumentCount,
  checkArray,
  checkKind,
  checkLocation,
  checkNode,
  checkOptions,
  Flag,
  flagMask,
  flagsOf,
  flagsProblem,
  layoutOf,
  placeText,
  refuse,
  refuseSurplusArguments,
  show,
  toBundles,
  toValue,
} from "ir-core/internal";
import type { Folder } from "../folder";
import { constantFolder } from "../folders/index";
import { checkInserter, defaultInserter, type Inserter, type InsertPoint, isDirectInserter } from "../inserters";
import type { ExceptionBehavior, RoundingMode } from "./intrinsics/constrained-path";
import { accuracyProblem } from "./rules";

/** The strategies of a builder. */
export interface BuilderOptions {
  /** Decides which operations need no instruction; `constantFolder` by default. */
  folder?: Folder;
  /** Places and names each instruction; `defaultInserter` by default. */
  inserter?: Inserter;
}

/** Where a builder can stand: at the end of a block, before an instruction, or at a saved point. */
export type InsertPosition = BasicBlock | Instruction | InsertPoint;

/** The last alloca that was passed in each block, so that adding many does not walk past all of them each time. */
const lastAllocas = new WeakMap<BasicBlock, Instruction>();

function firstAfterAllocas(block: BasicBlock): Instruction | undefined {
  let last = block.instructions.first;
  if (last?.opcode !== Opcode.Alloca) return last;
  const known = lastAllocas.get(block);
  if (known?.parent === block) last = known;
  while (last.next?.opcode === Opcode.Alloca) last = last.next;
  lastAllocas.set(block, last);
  return last.next;
}

/** The part of `IRBuilder` that says where instructions go and what they get by default. */
export abstract class BuilderState {
  /** Decides which operations need no instruction. */
  readonly folder: Folder;
  /** Places and names each instruction. */
  readonly inserter: Inserter;
  /** @internal */
  _block: BasicBlock | undefined = undefined;
  /** @internal */
  _before: Instruction | undefined = undefined;
  /** @internal */
  _debugLoc: DILocation | undefined = undefined;
  /** @internal A mask of `Flag`s. */
  _fastMath = 0;
  /** @internal */
  _fpMathTag: MDNode | undefined = undefined;
  /** @internal */
  _bundles: readonly OperandBundle[] | undefined = undefined;
  /** @internal */
  _metadataToCopy: Map<string, MDNode> | undefined = undefined;
  /** @internal */
  _isConstrained = false;
  /** @internal */
  _rounding: RoundingMode = "dynamic";
  /** @internal */
  _except: ExceptionBehavior = "strict";
  /** @internal */
  readonly _isInserterDirect: boolean;

  /** A builder that stands at the end of a block, before an instruction, or nowhere yet. */
  constructor(position?: InsertPosition, options: BuilderOptions = {}) {
    checkArgumentCount("new IRBuilder", arguments, 2);
    checkOptions("new IRBuilder", options, ["folder", "inserter"]);
    const { folder = constantFolder, inserter = defaultInserter } = options;
    if (typeof folder !== "object" || folder === null) {
      const advice = typeof folder === "function" ? "; call it, as in targetFolder(module.dataLayout)" : "";
      throw new IRError(`new IRBuilder: a folder is an object of hooks, got ${show(folder)}${advice}`);
    }
    this.folder = folder;
    this.inserter = checkInserter("new IRBuilder", inserter);
    this._isInserterDirect = isDirectInserter(inserter);
    if (position !== undefined) this.setInsertPoint(position);
  }

  static {
    refuseSurplusArguments(this);
  }

  /** Whether the builder stands somewhere. Without an insert point it can only fold. */
  get hasInsertPoint(): boolean {
    return this._block !== undefined;
  }

  /** The block that new instructions go to. Throws if there is no insert point. */
  get insertBlock(): BasicBlock {
    return this._currentBlock("insertBlock");
  }

  /** Where new instructions go. Throws if there is no insert point. */
  get insertPoint(): InsertPoint {
    return { block: this._currentBlock("insertPoint"), before: this._before };
  }

  /** The function that new instructions go to. Throws if there is none. */
  get function(): IRFunction {
    return this._currentFunction("function");
  }

  /** The module that new instructions go to. Throws if there is none. */
  get module(): Module {
    return this._currentModule("module");
  }

  /** Moves to the end of a block, or before an instruction. As in LLVM, that also takes the instruction's location. */
  setInsertPoint(position: InsertPosition): void {
    if (position instanceof BasicBlock) return this._moveTo(position, undefined);
    const before = position instanceof Instruction ? position : position?.before;
    const isBefore = before instanceof Instruction;
    if (isBefore && before.parent === undefined) throw new IRError(`setInsertPoint: '${before}' is in no block`);
    const block = isBefore ? before.parent : (position as InsertPoint | undefined)?.block;
    if (!(block instanceof BasicBlock) || (before !== undefined && !isBefore)) {
      throw new IRError(`setInsertPoint: expected a block, an instruction or an insert point, got ${show(position)}`);
    }
    this._moveTo(block, before);
    if (before !== undefined) this._debugLoc = before.debugLoc;
  }

  /** Moves into the entry block of `fn`, after the allocas at its top. */
  setInsertPointPastAllocas(fn: IRFunction): void {
    const block = fn instanceof IRFunction ? fn.entryBlock : undefined;
    if (block === undefined) throw new IRError(`setInsertPointPastAllocas: ${show(fn)} has no entry block`);
    this._moveTo(block, firstAfterAllocas(block));
  }

  /** Leaves the builder standing nowhere. */
  clearInsertionPoint(): void {
    this._block = this._before = undefined;
  }

  /** The insert point, or `undefined`, for `restoreIP`. */
  saveIP(): InsertPoint | undefined {
    return this._block && { block: this._block, before: this._before };
  }

  /** As `saveIP`, and then leaves the builder standing nowhere. */
  saveAndClearIP(): InsertPoint | undefined {
    const saved = this.saveIP();
    this.clearInsertionPoint();
    return saved;
  }

  /** Goes back to what `saveIP` gave. */
  restoreIP(saved: InsertPoint | undefined): void {
    if (saved === undefined) this.clearInsertionPoint();
    else this.setInsertPoint(saved);
  }

  /** Runs `body` at `position`, and then restores the insert point and the debug location, even if it throws. */
  withInsertPoint<R>(position: InsertPosition, body: () => R): R {
    this._checkBody("withInsertPoint", body);
    const { _block, _before, _debugLoc } = this;
    this.setInsertPoint(position);
    try {
      return body();
    } finally {
      Object.assign(this, { _block, _before, _debugLoc });
    }
  }

  /** The location that each new instruction gets. */
  get currentDebugLocation(): DILocation | undefined {
    return this._debugLoc;
  }

  set currentDebugLocation(location: DILocation | undefined) {
    if (location !== undefined) checkLocation("currentDebugLocation", location, this._block?.module);
    this._debugLoc = location;
  }

  /** Sets `currentDebugLocation`. */
  setCurrentDebugLocation(location: DILocation | undefined): void {
    this.currentDebugLocation = location;
  }

  /** The flags that each new floating-point operation starts from. */
  get fastMathFlags(): FastMathFlags {
    return flagsOf(this._fastMath);
  }

  set fastMathFlags(flags: FastMathFlags) {
    refuse("fastMathFlags", flagsProblem(flags, Flag.Fast));
    this._fastMath = flagMask(flags);
  }

  /** Sets `fastMathFlags`. */
  setFastMathFlags(flags: FastMathFlags): void {
    this.fastMathFlags = flags;
  }

  /** Clears `fastMathFlags`. */
  clearFastMathFlags(): void {
    this._fastMath = 0;
  }

  /** Runs `body` with these `fastMathFlags`, and then restores them, even if it throws. */
  withFastMathFlags<R>(flags: FastMathFlags, body: () => R): R {
    this._checkBody("withFastMathFlags", body);
    const saved = this._fastMath;
    this.fastMathFlags = flags;
    try {
      return body();
    } finally {
      this._fastMath = saved;
    }
  }

  /** The `!fpmath` accuracy that each new floating-point operation gets. */
  get defaultFPMathTag(): MDNode | undefined {
    return this._fpMathTag;
  }

  set defaultFPMathTag(tag: MDNode | undefined) {
    if (tag !== undefined) this._checkAccuracy("defaultFPMathTag", tag);
    this._fpMathTag = tag;
  }

  /** Sets `defaultFPMathTag`. */
  setDefaultFPMathTag(tag: MDNode | undefined): void {
    this.defaultFPMathTag = tag;
  }

  /** The operand bundles of each new `call` that is given none. */
  get defaultOperandBundles(): readonly OperandBundle[] {
    return this._bundles ?? [];
  }

  set defaultOperandBundles(bundles: readonly OperandBundle<ValueLike>[]) {
    const checked = toBundles("defaultOperandBundles", bundles, (input) => toValue("defaultOperandBundles", input));
    this._bundles = checked.length === 0 ? undefined : checked;
  }

  /** Sets `defaultOperandBundles`. */
  setDefaultOperandBundles(bundles: readonly OperandBundle<ValueLike>[]): void {
    this.defaultOperandBundles = bundles;
  }

  /** Attaches `node` to each new instruction from now on. With `undefined`, that stops for this kind. */
  addOrRemoveMetadataToCopy(kind: string, node: MDNode | undefined): void {
    const checked = checkKind("addOrRemoveMetadataToCopy", kind);
    if (node !== undefined) checkNode("addOrRemoveMetadataToCopy", node, this._block?.module);
    if (checked === "dbg") this.currentDebugLocation = node as DILocation | undefined;
    else if (node === undefined) this._metadataToCopy?.delete(checked);
    else (this._metadataToCopy ??= new Map()).set(checked, node);
  }

  /** Gives each new instruction from now on what `source` has of these kinds of metadata. */
  collectMetadataToCopy(source: Instruction, kinds: readonly string[]): void {
    const operation = "collectMetadataToCopy";
    if (!(source instanceof Instruction)) this._fail(operation, `expected an instruction, got ${show(source)}`);
    checkArray(`${operation}: the kinds`, kinds);
    const checked = Array.from(kinds, (kind) => checkKind(operation, kind));
    for (const kind of checked) this.addOrRemoveMetadataToCopy(kind, source.getMetadata(kind));
  }

  /** @internal */
  _checkAccuracy(operation: string, tag: MDNode): void {
    checkNode(operation, tag, this._block?.module);
    this._refuse(operation, accuracyProblem(tag));
  }

  private _checkBody(operation: string, body: unknown): void {
    if (typeof body !== "function") this._fail(operation, `the body must be a JavaScript function, got ${show(body)}`);
  }

  /** @internal */
  _moveTo(block: BasicBlock, before: Instruction | undefined): void {
    if (block.isErased) throw new IRError(`setInsertPoint: ${block} was erased`);
    this._block = block;
    this._before = before;
  }

  /** @internal Throws `problem` as the fault of `operation`, with the place where the builder stands. */
  _fail(operation: string, problem: string): never {
    throw new IRError(`${operation}: ${problem}${placeText(this._block)}`);
  }

  /** @internal Throws `problem`, if there is one. */
  _refuse(operation: string, problem: string | undefined): void {
    if (problem !== undefined) this._fail(operation, problem);
  }

  /** @internal Runs a check of the model, and reports what it throws as the fault of `operation`. */
  _blame<R>(operation: string, check: () => R): R {
    try {
      return check();
    } catch (error) {
      if (error instanceof IRError) this._fail(operation, error.message);
      throw error;
    }
  }

  /** @internal The block of the insert point, which follows the instruction that it is before. */
  _currentBlock(operation: string): BasicBlock {
    const before = this._before;
    if (before !== undefined) {
      if (before.parent === undefined) this._fail(operation, `the insert point was before '${before}', which is gone`);
      this._block = before.parent;
    }
    return this._block ?? this._fail(operation, "there is no insert point; call setInsertPoint first");
  }

  /** @internal */
  _currentFunction(operation: string): IRFunction {
    return this._currentBlock(operation).parent ?? this._fail(operation, "the block is in no function");
  }

  /** @internal */
  _currentModule(operation: string): Module {
    return this._currentFunction(operation).parent ?? this._fail(operation, "the function is in no module");
  }

  /** @internal The data layout of the module, or LLVM's default if the builder stands in none. */
  get _layout(): DataLayout {
    return layoutOf(this._block?.parent?.parent);
  }
}
