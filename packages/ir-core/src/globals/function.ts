import { AttributeList, type AttributeListLike, type AttributeSet, type AttributesLike } from "../attributes/index";
import { type CallingConv, callingConvNumber, callingConvOf } from "../attributes/calling-conventions";
import { attributeListProblem } from "../attributes/internal";
import type { Constant } from "../constants/constant";
import { toConstant } from "../constants/factories";
import { BasicBlock, BlockList } from "../containers/basic-block";
import { SymbolTable } from "../containers/symbol-table";
import { checkIndex, IRError, refuse } from "../errors";
import type { Instruction } from "../instructions/instruction";
import { checkNodeKind } from "../metadata/node";
import type { DISubprogram } from "../metadata/node-types";
import { checkText } from "../text/bytes";
import type { FunctionType, Type } from "../types/type";
import { operandText, shortList } from "../values/describe";
import { markErased, survivingUser } from "../values/replace";
import { findLinks, link, storeOperands } from "../values/use";
import type { User } from "../values/user";
import { Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { GLOBAL_OBJECT_KEYS, GlobalObject, type GlobalObjectOptions } from "./global-value";

/** The properties of a function. */
export interface FunctionOptions extends Omit<GlobalObjectOptions, "threadLocal"> {
  /** The names of its arguments. */
  argNames?: readonly string[];
  /** Its calling convention; `"ccc"` by default. */
  callingConv?: CallingConv;
  /** The attributes of the function, its result and its parameters. */
  attributes?: AttributeListLike;
  /** The name of its garbage collection strategy. */
  gc?: string;
  /** The function that guides unwinding through it. */
  personality?: ValueLike;
  /** Data that lies just before its entry point. */
  prefixData?: ValueLike;
  /** Data that lies at its entry point. */
  prologueData?: ValueLike;
}

type OperandRole = "personality" | "prefixData" | "prologueData";
const OPERAND_ROLES: readonly OperandRole[] = ["personality", "prefixData", "prologueData"];
/** About half a megabyte of instructions. */
const MAX_PRELOADED = 4096;

/** The keys of `FunctionOptions`. */
export const FUNCTION_KEYS = [
  ...GLOBAL_OBJECT_KEYS.filter((key) => key !== "threadLocal"),
  ...["argNames", "callingConv", "attributes", "gc", ...OPERAND_ROLES],
];

/** A parameter of a function, as a value in its body. */
export class Argument<T extends Type = Type> extends Value<T> {
  /** The function. */
  readonly parent: IRFunction;
  /** Its position among the parameters. */
  readonly argNo: number;

  /** @internal */
  constructor(type: Type, parent: IRFunction, argNo: number) {
    super(type, ValueKind.Argument);
    this.parent = parent;
    this.argNo = argNo;
  }

  /** The attributes of the parameter. */
  get attributes(): AttributeSet {
    return this.parent.attributes.param(this.argNo);
  }

  /** Adds attributes of the parameter. Returns the argument. */
  addAttr(attributes: AttributesLike): this {
    this.parent.addParamAttr(this.argNo, attributes);
    return this;
  }

  /** @internal */
  override get _function(): IRFunction {
    return this.parent;
  }

  /** @internal */
  override get _canBeNamed(): boolean {
    return true;
  }
}

/** A function. It is a declaration until it has a block. Its operands are its personality, prefix and prologue. */
export class IRFunction<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> extends GlobalObject {
  /** The signature. */
  readonly functionType: FunctionType<R, P, V>;
  /** The arguments. */
  readonly args: { readonly [K in keyof P]: Argument<P[K]> };
  /** The blocks. */
  readonly blocks: BlockList;
  /** The names of the arguments, blocks and instructions. */
  readonly symbols: SymbolTable;
  /**
   * @internal Set while instructions here may be missing from use lists; see use.ts. It holds those that were
   * appended, only for speed: the collector moves objects in the order in which it meets them, so they stay side by
   * side in memory. It is the last field, so that it is met first. It starts with the function itself, since V8
   * would take an empty array for one of integers.
   */
  _built: Value[] | undefined;
  /** @internal */
  _attributes = AttributeList.empty;
  /** @internal */
  _callingConv = 0;
  /** @internal */
  _gc: string | undefined = undefined;
  /** What each operand is. */
  private roles: readonly OperandRole[] = [];

  /** @internal */
  constructor(type: FunctionType<R, P, V>, addressSpace: number) {
    super(ValueKind.Function, type, addressSpace);
    const self = this as IRFunction;
    this.functionType = type;
    this.args = Object.freeze(type.params.map((param, i) => new Argument(param, self, i))) as this["args"];
    this.blocks = new BlockList(self);
    this.symbols = new SymbolTable(self, false);
    this._built = undefined;
  }

  /** The type of the result. */
  get returnType(): R {
    return this.functionType.result;
  }

  get isDeclaration(): boolean {
    return this.blocks.size === 0;
  }

  /** Whether the name starts with `llvm.`. */
  get isIntrinsic(): boolean {
    return this._name.startsWith("llvm.");
  }

  /** The first block. */
  get entryBlock(): BasicBlock | undefined {
    return this.blocks.first;
  }

  /** Adds an empty block at the end, and returns it. */
  appendBlock(name = ""): BasicBlock {
    if (this.isErased) throw new IRError(`appendBlock: ${this._reference()} was erased`);
    const block = new BasicBlock();
    if (name !== "") this.symbols._name(block, name);
    this.blocks._link(block, undefined);
    return block;
  }

  /** Goes through the instructions of every block. The loop may edit as it may with a list, and may call `splitAt`. */
  *instructions(): IterableIterator<Instruction> {
    for (const block of this.blocks) {
      const end = block.next;
      for (let start = block.instructions.first; start !== undefined;) start = yield* untilSplit(start, end);
    }
  }

  /** The calling convention. */
  get callingConv(): CallingConv {
    return callingConvOf(this._callingConv);
  }

  set callingConv(convention: CallingConv) {
    this._callingConv = callingConvNumber(convention);
  }

  /** The attributes of the function, its result and its parameters. */
  get attributes(): AttributeList {
    return this._attributes;
  }

  set attributes(attributes: AttributeListLike) {
    const list = AttributeList.from(attributes);
    refuse("the attributes of a function", attributeListProblem(list, this.returnType, this.functionType.params));
    this._attributes = list;
  }

  /** Adds attributes of the function as a whole. Returns the function. */
  addFnAttr(attributes: AttributesLike): this {
    this.attributes = this._attributes.addFn(attributes);
    return this;
  }

  /** Adds attributes of the result. Returns the function. */
  addRetAttr(attributes: AttributesLike): this {
    this.attributes = this._attributes.addRet(attributes);
    return this;
  }

  /** Adds attributes of parameter `index`. Returns the function. */
  addParamAttr(index: number, attributes: AttributesLike): this {
    checkIndex("addParamAttr: parameter", index, this.functionType.params.length);
    this.attributes = this._attributes.addParam(index, attributes);
    return this;
  }

  /** The name of the garbage collection strategy. */
  get gc(): string | undefined {
    return this._gc;
  }

  set gc(strategy: string | undefined) {
    this._gc = strategy === undefined ? undefined : checkText("a garbage collection strategy", strategy) || undefined;
  }

  /** What describes the function to a debugger: its `!dbg` attachment. */
  get subprogram(): DISubprogram | undefined {
    return this.getMetadata("dbg") as DISubprogram | undefined;
  }

  set subprogram(node: DISubprogram | undefined) {
    this.setMetadata("dbg", node === undefined ? node : checkNodeKind("a function's subprogram", "DISubprogram", node));
  }

  /** The function that guides unwinding through this one. */
  get personality(): Constant | undefined {
    return this.operandFor("personality");
  }

  set personality(value: ValueLike | undefined) {
    this.setOperandFor("personality", value);
  }

  /** Data that lies just before the entry point. */
  get prefixData(): Constant | undefined {
    return this.operandFor("prefixData");
  }

  set prefixData(value: ValueLike | undefined) {
    this.setOperandFor("prefixData", value);
  }

  /** Data that lies at the entry point. */
  get prologueData(): Constant | undefined {
    return this.operandFor("prologueData");
  }

  set prologueData(value: ValueLike | undefined) {
    this.setOperandFor("prologueData", value);
  }

  /**
   * Makes the function a declaration. As in LLVM, the linkage becomes external, and the personality, prefix,
   * prologue and metadata go too, as does the comdat, which a declaration cannot have. Throws if a block's address is
   * still used elsewhere.
   */
  deleteBody(): void {
    this._eraseBlocks("deleteBody");
    this.roles = [];
    storeOperands(this, []);
    this._attachments = this._comdat = undefined;
    this.linkage = "external";
  }

  override toString(): string {
    const args = this.args as readonly Argument[];
    const params = shortList(args.length, (i) => (this.isDeclaration ? String(args[i].type) : operandText(args[i])));
    const rest = this.functionType.varArg ? (args.length === 0 ? "..." : ", ...") : "";
    return `${this.isDeclaration ? "declare" : "define"} ${this.returnType} ${this._reference()}(${params}${rest})`;
  }

  private operandFor(role: OperandRole): Constant | undefined {
    return this.roles.length === 0 ? undefined : (this._ops[this.roles.indexOf(role)] as Constant | undefined);
  }

  private setOperandFor(changed: OperandRole, value: ValueLike | undefined): void {
    const constant = value === undefined ? undefined : this._checkOperand(changed, toConstant(changed, value));
    const operands = OPERAND_ROLES.map((role) => (role === changed ? constant : this.operandFor(role)));
    this.roles = OPERAND_ROLES.filter((_, i) => operands[i] !== undefined);
    storeOperands(
      this,
      operands.filter((operand) => operand !== undefined),
    );
  }

  /** @internal Whether instructions here may be missing from use lists. */
  get _isLazy(): boolean {
    return this._built !== undefined;
  }

  /**
   * @internal Brings the instructions into the processor's cache, if they fit. A walk along `next` waits for each in
   * turn, while these reads overlap. The result means nothing, but keeps the engine from dropping them.
   */
  _preload(): boolean {
    const built: readonly unknown[] = this._built ?? [];
    if (built.length > MAX_PRELOADED) return false;
    for (let i = 0; i < built.length; i++) if (typeof built[i] === "string") return true;
    return false;
  }

  /** @internal Erases the blocks and nothing else. A user outside the function is always linked, so none is missed. */
  _eraseBlocks(operation: string): void {
    const self = this as IRFunction;
    const isDoomed = (user: User): boolean => user._function === self || user._module === undefined;
    const check = (value: Value): void => {
      const user = value._annex && survivingUser(findLinks(value)?.first, isDoomed);
      if (user) throw new IRError(`${operation}: ${value._reference()} is still used by '${user}'`);
    };
    for (let block = this.blocks.first; block !== undefined; block = block.next) {
      check(block);
      for (let value = block.instructions.first; value !== undefined; value = value.next) check(value);
    }
    for (let block = this.blocks.last; block !== undefined; block = this.blocks.last) {
      this.blocks._unlink(block);
      block._erase();
    }
    this.symbols._keepOnly(this.args);
    this._built &&= [self];
  }

  /** @internal */
  override _dropContents(): void {
    this._eraseBlocks("eraseFromParent");
    for (const arg of this.args as readonly Argument[]) markErased(arg);
  }

  /** @internal Enters every instruction in the use lists, from now on too. */
  _linkUses(): void {
    if (!this._isLazy) return;
    this._built = undefined;
    for (let block = this.blocks.first; block !== undefined; block = block.next) {
      for (let instruction = block.instructions.first; instruction; instruction = instruction.next) link(instruction);
    }
  }

  /** @internal The arguments, blocks and instructions, in the order in which they are numbered. */
  *_values(): IterableIterator<Value> {
    yield* this.args as readonly Argument[];
    for (let block = this.blocks.first; block !== undefined; block = block.next) {
      yield block;
      for (let instruction = block.instructions.first; instruction; instruction = instruction.next) yield instruction;
    }
  }
}

/** Goes from `start` through its block. If the rest moves to a new block before `end`, returns where to go on. */
function* untilSplit(start: Instruction, end: BasicBlock | undefined): Generator<Instruction, Instruction | undefined> {
  const block = start.parent!;
  for (const instruction of block.instructions._from(start)) {
    const ahead = instruction.next;
    yield instruction;
    if (ahead?.parent === undefined || ahead.parent === block) continue;
    for (let tail = block.next; tail !== undefined && tail !== end; tail = tail.next) {
      if (tail === ahead.parent) return ahead;
    }
  }
  return undefined;
}
