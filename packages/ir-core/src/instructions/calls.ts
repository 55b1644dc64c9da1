import { AttributeDraft } from "../attachments/attribute-draft";
import { AttributeList, type AttributeListLike, attributeListProblem } from "../attributes/attribute-list";
import { type CallingConv, callingConvNumber, callingConvOf } from "../attributes/calling-conventions";
import type { AttributesLike } from "../attributes/index";
import type { BasicBlock } from "../blocks/basic-block";
import { isLiteral, type Operand, toOperand } from "../constants/literals";
import { checkArray, checkIndex, checkOptions, IRError, refuse, show } from "../errors";
import { addFamilies } from "../families";
import type { IRFunction } from "../globals/function";
import { CallQueries } from "../queries/call-queries";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { FunctionType, type PointerType, type Type } from "../types/type";
import { Field, readField, writeField } from "../values/bits";
import { operandText, refuseIn, shortList } from "../values/describe";
import { findRare, ownRare } from "../values/rare-data";
import { toValue, type Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { toBlock } from "./checks";
import { Instruction, instructionBits, type InstructionFields, linked } from "./instruction";
import { TAIL_CALL_KINDS, type TailCallKind } from "./keywords";
import { Opcode } from "./opcodes";
import { argumentsProblem, choiceProblem, scalarProblem } from "./rules";

/** A tagged group of extra operands of a call, such as `"deopt"(i32 1)`. */
export interface OperandBundle<V extends ValueLike = Value> {
  /** What the bundle means. */
  readonly tag: string;
  /** Its operands. */
  readonly inputs: readonly V[];
}

/** What the `create` method of a call takes last. */
export interface CallCreationOptions {
  /** The name of the result. */
  name?: string;
  /** The operand bundles. */
  bundles?: readonly OperandBundle<ValueLike>[];
}

const NO_VALUES: readonly Value[] = [];

/** `restOf([...lead, callee])`, without that array. */
function restOfCall(lead: readonly Value[], callee: Value): Value | Value[] | undefined {
  if (lead.length < 3) return lead.length === 2 ? callee : undefined;
  const rest = new Array<Value>(lead.length - 1);
  for (let i = 2; i < lead.length; i++) rest[i - 2] = lead[i];
  rest[lead.length - 2] = callee;
  return rest;
}

export interface CallBase<T extends Type = Type> extends CallQueries<T> {}

/** `call`, `invoke` or `callbr`. Its operands are the arguments, the bundles' inputs, any blocks, and the callee. */

export abstract class CallBase<T extends Type = Type> extends Instruction<T> {
  /** The signature that the callee is called with. */
  readonly functionType: FunctionType;
  /** The number of arguments. */
  readonly numArgs: number;
  /** @internal */
  _attributes: AttributeList | AttributeDraft;
  /** @internal */
  _callingConv: number;

  /** @internal */
  protected constructor(
    opcode: number,
    type: FunctionType,
    callee: Value,
    args: readonly Value[],
    blocks: readonly Value[],
    bundles: readonly OperandBundle[] | undefined,
  ) {
    const isBare = !bundles?.length && blocks.length === 0;
    const lead = isBare ? args : [...args, ...(bundles ?? []).flatMap((bundle) => bundle.inputs), ...blocks];
    super();
    const self: InstructionFields = this;
    self.type = type.result;
    self._bits = instructionBits(opcode);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = lead[0] ?? callee;
    this._op1 = lead.length === 1 ? callee : lead[1];
    this._op2 = restOfCall(lead, callee);
    this.functionType = type;
    this.numArgs = args.length;
    this._attributes = AttributeList.empty;
    this._callingConv = 0;
    if (bundles?.length) ownRare(this).bundles = bundles.map(({ tag, inputs }) => ({ tag, count: inputs.length }));
  }

  /** What is called: a function, a pointer or inline assembly. */
  get calledOperand(): Value<PointerType> {
    const last = this._op2 ?? this._op1 ?? this._op0!;
    return Array.isArray(last) ? last[last.length - 1] : last;
  }

  set calledOperand(callee: ValueLike<PointerType>) {
    this.setOperand(this.numOperands - 1, callee);
  }

  /** The callee, if it is a function with the call's signature. */
  get calledFunction(): IRFunction | undefined {
    const callee = this.calledOperand as IRFunction;
    return callee.valueId === ValueKind.Function && callee.functionType === this.functionType ? callee : undefined;
  }

  /** The arguments. */
  get args(): Value[] {
    return this._operandsBetween(0, this.numArgs);
  }

  /** Argument `index`. */
  getArgOperand(index: number): Value {
    checkIndex("getArgOperand: argument", index, this.numArgs);
    return this._operand(index);
  }

  /** Replaces argument `index`. */
  setArgOperand(index: number, value: Operand): void {
    checkIndex("setArgOperand: argument", index, this.numArgs);
    this.setOperand(index, toOperand("setArgOperand", this._operand(index).type, value, this));
  }

  /** The operand bundles. */
  get bundles(): OperandBundle[] {
    let next = this.numArgs;
    const shapes = findRare(this)?.bundles ?? [];
    return shapes.map(({ tag, count }) => ({ tag, inputs: this._operandsBetween(next, (next += count)) }));
  }

  /** The first bundle with this tag. */
  getOperandBundle(tag: string): OperandBundle | undefined {
    return this.bundles.find((bundle) => bundle.tag === tag);
  }

  /** The calling convention. It must be the callee's. Assigning it is exact. */
  get callingConv(): CallingConv {
    return callingConvOf(this._callingConv);
  }

  set callingConv(convention: CallingConv) {
    this._callingConv = callingConvNumber(convention);
  }

  /** The attributes of this call, beside those of the callee. */
  get attributes(): AttributeList {
    if (this._attributes instanceof AttributeDraft) this._attributes = this._attributes.toList();
    return this._attributes;
  }

  set attributes(attributes: AttributeListLike) {
    const list = AttributeList.from(attributes);
    const types = this.args.map((arg) => arg.type);
    refuseIn(`the attributes of a ${this.opcodeName}`, attributeListProblem(list, this.type, types), this);
    this._attributes = list;
  }

  /** Adds attributes of the call as a whole. Returns the call. */
  addFnAttr(attributes: AttributesLike): this {
    this.attributes = this.attributes.addFn(attributes);
    return this;
  }

  /** Adds attributes of the result. Returns the call. */
  addRetAttr(attributes: AttributesLike): this {
    this.attributes = this.attributes.addRet(attributes);
    return this;
  }

  /** Adds attributes of argument `index`. Returns the call. */
  addParamAttr(index: number, attributes: AttributesLike): this {
    checkIndex("addParamAttr: argument", index, this.numArgs);
    const draft = (this._attributes = AttributeDraft.of(this._attributes));
    const problem = draft.add(index, this._operand(index).type, attributes);
    refuseIn(`the attributes of a ${this.opcodeName}`, problem, this);
    return this;
  }

  /** @internal */
  override _clone(): this {
    const copy = super._clone();
    copy._attributes = this.attributes;
    return copy;
  }

  /** @internal */
  override _successorOperand(index: number): number {
    return this.numOperands - 1 - this.numSuccessors + index;
  }

  /** @internal */
  override _describeOperands(): string {
    const args = shortList(this.numArgs, (i) => operandText(this._operand(i)));
    return `${this.type} ${this.calledOperand._reference()}(${args})`;
  }

  static {
    addFamilies(this, [CallQueries]);
    refuseSurplusArguments(this);
  }
}

/** Checks bundles, and turns their inputs into values by `convert`. */
export function toBundles(
  operation: string,
  bundles: readonly OperandBundle<ValueLike>[],
  convert: (input: ValueLike) => Value,
): OperandBundle[] {
  checkArray(`${operation}: the bundles`, bundles);
  return Array.from(bundles, (bundle) => {
    checkOptions(`${operation}: a bundle`, bundle, ["tag", "inputs"]);
    checkArray(`${operation}: the inputs of a bundle`, bundle.inputs);
    return { tag: checkText(`${operation}: a bundle's tag`, bundle.tag), inputs: Array.from(bundle.inputs, convert) };
  });
}

function checkedCall(
  operation: string,
  type: FunctionType,
  callee: ValueLike,
  args: readonly Operand[] = [],
  options: CallCreationOptions = {},
): [callee: Value, args: Value[], bundles: OperandBundle[]] {
  if (!(type instanceof FunctionType)) throw new IRError(`${operation}: expected a function type, got ${show(type)}`);
  checkArray(`${operation}: the arguments`, args);
  checkOptions(operation, options, ["name", "bundles"]);
  const target = toValue(operation, callee);
  const values = Array.from(args, (arg, i) =>
    isLiteral(arg) && i < type.params.length
      ? toOperand(operation, type.params[i], arg)
      : toValue(operation, arg as Value),
  );
  refuse(operation, scalarProblem("the callee", target, "pointer") ?? argumentsProblem(type, values));
  return [target, values, toBundles(operation, options.bundles ?? [], (input) => toValue(operation, input))];
}

/** `call`. */
export class CallInst<T extends Type = Type> extends CallBase<T> {
  /** @internal */
  constructor(
    type: FunctionType,
    callee: Value,
    args: readonly Value[],
    bundles?: readonly OperandBundle[],
    flags = 0,
  ) {
    super(Opcode.Call | flags, type, callee, args, NO_VALUES, bundles);
  }

  /** A new instruction, in no block. */
  static create<R extends Type>(
    type: FunctionType<R>,
    callee: ValueLike<PointerType>,
    args?: readonly Operand[],
    options?: CallCreationOptions,
  ): CallInst<R> {
    return linked(new CallInst(type, ...checkedCall("CallInst.create", type, callee, args, options)), options?.name);
  }

  /** Whether the call may, must or must not be a tail call. */
  get tailCallKind(): TailCallKind {
    return TAIL_CALL_KINDS[readField(this._bits, Field.TailCallKind)];
  }

  set tailCallKind(kind: TailCallKind) {
    refuse("call", choiceProblem("the tail call kind", kind, TAIL_CALL_KINDS));
    writeField(this, Field.TailCallKind, TAIL_CALL_KINDS.indexOf(kind));
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `invoke`: a call with a block to go on in, and one to unwind to. */
export class InvokeInst<T extends Type = Type> extends CallBase<T> {
  /** @internal */
  constructor(
    type: FunctionType,
    callee: Value,
    normalDest: Value,
    unwindDest: Value,
    args: readonly Value[],
    bundles?: readonly OperandBundle[],
  ) {
    super(Opcode.Invoke, type, callee, args, [normalDest, unwindDest], bundles);
  }

  /** A new instruction, in no block. */
  static create<R extends Type>(
    type: FunctionType<R>,
    callee: ValueLike<PointerType>,
    normalDest: BasicBlock,
    unwindDest: BasicBlock,
    args?: readonly Operand[],
    options?: CallCreationOptions,
  ): InvokeInst<R> {
    const [target, values, bundles] = checkedCall("InvokeInst.create", type, callee, args, options);
    const [normal, unwind] = [normalDest, unwindDest].map((block) => toBlock("InvokeInst.create", block));
    return linked(new InvokeInst(type, target, normal, unwind, values, bundles), options?.name);
  }

  /** Where it goes on if the callee returns. */
  get normalDest(): BasicBlock {
    return this.getSuccessor(0);
  }

  set normalDest(block: BasicBlock) {
    this.setSuccessor(0, block);
  }

  /** Where it goes on if the callee throws. */
  get unwindDest(): BasicBlock {
    return this.getSuccessor(1);
  }

  set unwindDest(block: BasicBlock) {
    this.setSuccessor(1, block);
  }

  override get numSuccessors(): number {
    return 2;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `callbr`: inline assembly that may jump. */
export class CallBrInst<T extends Type = Type> extends CallBase<T> {
  private readonly numDests: number;

  /** @internal */
  constructor(
    type: FunctionType,
    callee: Value,
    defaultDest: Value,
    indirectDests: readonly Value[],
    args: readonly Value[],
    bundles?: readonly OperandBundle[],
  ) {
    super(Opcode.CallBr, type, callee, args, [defaultDest, ...indirectDests], bundles);
    this.numDests = indirectDests.length + 1;
  }

  /** A new instruction, in no block. */
  static create<R extends Type>(
    type: FunctionType<R>,
    callee: ValueLike<PointerType>,
    defaultDest: BasicBlock,
    indirectDests: readonly BasicBlock[],
    args?: readonly Operand[],
    options?: CallCreationOptions,
  ): CallBrInst<R> {
    const [target, values, bundles] = checkedCall("CallBrInst.create", type, callee, args, options);
    checkArray("CallBrInst.create: the indirect destinations", indirectDests);
    for (const block of [defaultDest, ...indirectDests]) toBlock("CallBrInst.create", block);
    return linked(new CallBrInst(type, target, defaultDest, indirectDests, values, bundles), options?.name);
  }

  /** Where it goes on if the assembly does not jump. */
  get defaultDest(): BasicBlock {
    return this.getSuccessor(0);
  }

  /** Where the assembly may jump. */
  get indirectDests(): BasicBlock[] {
    return this.successors().slice(1);
  }

  override get numSuccessors(): number {
    return this.numDests;
  }

  static {
    refuseSurplusArguments(this);
  }
}
