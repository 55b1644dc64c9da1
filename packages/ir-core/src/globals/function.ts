import { storeAttachments } from "../attachments/attachments";
import { AttributeDraft } from "../attachments/attribute-draft";
import { attributeListProblem } from "../attributes/attribute-list";
import { type CallingConv, callingConvNumber, callingConvOf } from "../attributes/calling-conventions";
import { AttributeList, type AttributeListLike, type AttributesLike } from "../attributes/index";
import { BasicBlock } from "../blocks/basic-block";
import { BlockList } from "../blocks/block-list";
import type { Constant } from "../constants/constant";
import { toConstant } from "../constants/factories";
import { checkIndex, IRError, refuse } from "../errors";
import type { Instruction } from "../instructions/instruction";
import { alignProblem } from "../instructions/rules";
import { lookupIntrinsic } from "../intrinsics/table";
import { checkNodeKind } from "../metadata/node";
import type { DISubprogram } from "../metadata/node-types";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import type { FunctionType, Type } from "../types/type";
import { operandText, shortList } from "../values/describe";
import { findRare } from "../values/rare-data";
import { markErased, survivingUser } from "../values/replace";
import { SymbolTable } from "../values/symbol-table";
import { storeOperands } from "../values/use";
import type { User } from "../values/user";
import type { Value, ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { Argument } from "./argument";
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
  /** The alignment in bytes that suits it best. It needs LLVM 23. */
  prefAlign?: number;
  /** The function that guides unwinding through it. */
  personality?: ValueLike;
  /** Data that lies just before its entry point. */
  prefixData?: ValueLike;
  /** Data that lies at its entry point. */
  prologueData?: ValueLike;
}

type OperandRole = "personality" | "prefixData" | "prologueData";
const OPERAND_ROLES: readonly OperandRole[] = ["personality", "prefixData", "prologueData"];

/** The keys of `FunctionOptions`. */
export const FUNCTION_KEYS = [
  ...GLOBAL_OBJECT_KEYS.filter((key) => key !== "threadLocal"),
  ...["argNames", "callingConv", "attributes", "gc", "prefAlign", ...OPERAND_ROLES],
];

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
  /** @internal Whether instructions here may be missing from use lists; see use.ts. */
  _isLazy = false;
  /** @internal Whether the use lists stay once they are built; see linked-functions.ts. */
  _keepsLinks = false;
  /** @internal */
  _attributes: AttributeList | AttributeDraft = AttributeList.empty;
  /** @internal */
  _callingConv = 0;
  /** @internal */
  _gc: string | undefined = undefined;
  private preferredAlign: number | undefined = undefined;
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

  /** The intrinsic that it is, without its types, as in `"llvm.memcpy"`. */
  get intrinsicID(): string | undefined {
    return lookupIntrinsic(this._name)?.name;
  }

  /** The first block. */
  get entryBlock(): BasicBlock | undefined {
    return this.blocks.first;
  }

  /** Adds an empty block at the end, and returns it. */
  appendBlock(name?: string): BasicBlock {
    if (this.isErased) throw new IRError(`appendBlock: ${this._reference()} was erased`);
    const block = new BasicBlock();
    this.blocks._insertNew(block, name === undefined ? "" : name, undefined);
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
    if (this._attributes instanceof AttributeDraft) this._attributes = this._attributes.toList();
    return this._attributes;
  }

  set attributes(attributes: AttributeListLike) {
    const list = AttributeList.from(attributes);
    refuse("the attributes of a function", attributeListProblem(list, this.returnType, this.functionType.params));
    this._attributes = list;
  }

  /** Adds attributes of the function as a whole. Returns the function. */
  addFnAttr(attributes: AttributesLike): this {
    this.attributes = this.attributes.addFn(attributes);
    return this;
  }

  /** Adds attributes of the result. Returns the function. */
  addRetAttr(attributes: AttributesLike): this {
    this.attributes = this.attributes.addRet(attributes);
    return this;
  }

  /** Adds attributes of parameter `index`. Returns the function. */
  addParamAttr(index: number, attributes: AttributesLike): this {
    checkIndex("addParamAttr: parameter", index, this.functionType.params.length);
    const draft = (this._attributes = AttributeDraft.of(this._attributes));
    const problem = draft.add(index, this.functionType.params[index], attributes);
    refuse("the attributes of a function", problem);
    return this;
  }

  /** The name of the garbage collection strategy. */
  get gc(): string | undefined {
    return this._gc;
  }

  set gc(strategy: string | undefined) {
    this._gc = strategy === undefined ? undefined : checkText("a garbage collection strategy", strategy) || undefined;
  }

  /** The alignment in bytes that suits it best, if one is given. It needs LLVM 23. */
  get prefAlign(): number | undefined {
    return this.preferredAlign;
  }

  set prefAlign(align: number | undefined) {
    if (align !== undefined) refuse("prefAlign", alignProblem(align));
    this.preferredAlign = align;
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
    storeAttachments(this, undefined);
    this._comdat = undefined;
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

  /** @internal Erases the blocks and nothing else. A user outside the function is always linked, so none is missed. */
  _eraseBlocks(operation: string): void {
    const self = this as IRFunction;
    const isDoomed = (user: User): boolean => user._function === self || user._module === undefined;
    const check = (value: Value): void => {
      const user = survivingUser(findRare(value)?.firstUse, isDoomed);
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
  }

  /** @internal */
  override _dropContents(): void {
    this._eraseBlocks("eraseFromParent");
    for (const arg of this.args as readonly Argument[]) markErased(arg);
  }

  /** @internal Enters every instruction in the use lists. */
  _linkUses(): void {
    if (this._isLazy) this.parent!._linked.linkOne(this);
  }

  /** @internal The arguments, blocks and instructions, in the order in which they are numbered. */
  *_values(): IterableIterator<Value> {
    yield* this.args as readonly Argument[];
    for (let block = this.blocks.first; block !== undefined; block = block.next) {
      yield block;
      for (let instruction = block.instructions.first; instruction; instruction = instruction.next) yield instruction;
    }
  }

  static {
    refuseSurplusArguments(this);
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
