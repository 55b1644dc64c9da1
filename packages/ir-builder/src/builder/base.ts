// Every instruction takes one path. Its method checks the operands (`_value`, `_operand`) and the options, and asks
// the folder (`_folded` checks the answer). If the folder declines, the method constructs the instruction and `_emit`
// inserts it. Nothing changes before the last check has passed.
import {
  type BasicBlock,
  type CallBase,
  CallBrInst,
  type DILocation,
  i1,
  Instruction,
  isType,
  type MDNode,
  ReturnInst,
  type Type,
  Value,
  type VectorType,
} from "ir-core";
import {
  blockProblem,
  checkKind,
  checkLocation,
  checkName,
  checkNode,
  Flag,
  flagMask,
  flagMaskOf,
  flagsProblem,
  foreignProblem,
  insertNewInstruction,
  isFoundFrom,
  isLinked,
  isLiteral,
  isMarkedErased,
  link,
  literalConstant,
  literalProblem,
  operandText,
  referenceText,
  refuseSurplusArguments,
  returnProblem,
  scalarProblem,
  show,
  storeDebugLoc,
  terminatedProblem,
  typeProblem,
  unlink,
  valueOf,
} from "ir-core/internal";
import { defaultInserter } from "../inserters";
import {
  BASIC_KEYS,
  FAST_MATH_KEYS,
  type FastMathOptions,
  type InstructionOptions,
  nameOf,
  type NameOr,
  switchesProblem,
} from "./options";
import { callBrProblem } from "./rules";
import { BuilderState } from "./state";

/** The part of `IRBuilder` that checks operands and inserts instructions. */
export abstract class BuilderBase extends BuilderState {
  /** Whether every operand so far `isFoundFrom` its function, which spares the block a second look at each. */
  private _areOperandsFound = true;

  static {
    refuseSurplusArguments(this);
  }

  /** Inserts an instruction that was made by hand: it goes to the inserter and gets the debug location. */
  insert<I extends Instruction>(instruction: I, options?: NameOr): I {
    if (!(instruction instanceof Instruction))
      this._fail("insert", `expected an instruction, got ${show(instruction)}`);
    if (instruction.isErased) this._fail("insert", `'${instruction}' was erased`);
    if (instruction.parent !== undefined) this._fail("insert", `'${instruction}' is already in a block`);
    for (const operand of instruction.operands()) this._value("insert", operand);
    for (const successor of instruction.successors()) this._target("insert", successor);
    const returnType = this._block?.parent?.returnType;
    if (instruction instanceof ReturnInst && returnType !== undefined) {
      this._refuse("insert", returnProblem(returnType, instruction.returnValue));
    }
    if (instruction instanceof CallBrInst) this._refuse("insert", callBrProblem(instruction));
    this._options("insert", options);
    this._prepare("insert", instruction.type, options);
    this._handToInserter(instruction, nameOf(options), this._block!);
    return this._withAttachments(instruction, options);
  }

  /** @internal The value that `operand` stands for, which must be usable here. */
  _value(operation: string, operand: unknown): Value {
    const fn = this._block?.parent;
    if (fn !== undefined && operand instanceof Value && isFoundFrom(fn, operand)) return operand;
    return this._otherValue(operation, operand);
  }

  /** @internal As `_value`, but a literal becomes a constant of `type`. The type of a value is not checked. */
  _operand(operation: string, operand: unknown, type: Type, signed = false): Value {
    return isLiteral(operand) ? this._literal(operation, operand, type, signed) : this._value(operation, operand);
  }

  /** @internal As `_operand`, and a value must have `type`. `what` names the operand. */
  _typed(operation: string, what: string, operand: unknown, type: Type, signed = false): Value {
    const value = this._operand(operation, operand, type, signed);
    if (value.type !== type) this._fail(operation, `${what} must have type ${type}, got ${operandText(value)}`);
    return value;
  }

  /** @internal The first of two operands of one type. If it is a literal, it takes the type of the second. */
  _first(operation: string, first: unknown, second: unknown, signed = false): Value {
    if (!isLiteral(first) || (isLiteral(second) && typeof second !== "boolean")) return this._value(operation, first);
    return this._operand(operation, first, this._value(operation, second).type, signed);
  }

  /** @internal The values that an array of operands stands for. */
  _values(operation: string, operands: readonly unknown[]): Value[] {
    return Array.from(this._array(operation, operands), (operand) => this._value(operation, operand));
  }

  /** @internal */
  _array<E>(operation: string, list: readonly E[]): readonly E[] {
    return Array.isArray(list) ? list : this._fail(operation, `expected an array, got ${show(list)}`);
  }

  /** @internal One or more values of one type. */
  _alike(operation: string, operands: readonly unknown[]): Value[] {
    const values = this._values(operation, operands);
    if (values.length === 0) this._fail(operation, "expected at least one operand");
    return values.map((value) => this._typed(operation, "each operand", value, values[0].type));
  }

  /** @internal A size or count: an integer of any width, or a literal of `type` that is not negative. */
  _size(operation: string, size: unknown, type: Type): Value {
    const value = this._operand(operation, size, type);
    if (isLiteral(size) && Number(size) < 0) this._fail(operation, `a size cannot be negative, got ${size}`);
    this._refuse(operation, scalarProblem("a size", value, "int"));
    return value;
  }

  /** @internal An operand that is one pointer. */
  _pointer(operation: string, pointer: unknown): Value {
    const value = this._value(operation, pointer);
    this._refuse(operation, scalarProblem("the address", value, "pointer"));
    return value;
  }

  /** @internal */
  _vectorType(operation: string, type: Type): VectorType {
    this._type(operation, type);
    return type.kind === "vector" ? type : this._fail(operation, `expected a vector, got ${type}`);
  }

  /** @internal A block that can be branched to from here. */
  _target(operation: string, block: BasicBlock): BasicBlock {
    this._refuse(operation, blockProblem(block));
    if (block === this._block?.parent?.entryBlock) {
      this._fail(
        operation,
        `nothing may branch to the entry block ${referenceText(block)}; start the loop in a block of its own`,
      );
    }
    return this._value(operation, block) as BasicBlock;
  }

  /** @internal */
  _type<T extends Type>(operation: string, type: T): T {
    this._refuse(operation, typeProblem(type));
    return type;
  }

  /** @internal Checks a method's last argument, which may have the flags `allowed` and `keys`. Returns `mask` with them. */
  _options(operation: string, options: NameOr<object> | undefined, keys = BASIC_KEYS, allowed = 0, mask = 0): number {
    if (options === undefined || typeof options === "string") return mask;
    this._checkOptions(operation, options, keys, allowed);
    return allowed === 0 ? mask : flagMask(options, mask);
  }

  /** @internal As `_options`, for an operation with fast-math flags. They start from the builder's. */
  _fastMathOptions(operation: string, options: NameOr<object> | undefined, keys = FAST_MATH_KEYS): number {
    if (typeof options !== "object" || options === null)
      return this._options(operation, options, keys, 0, this._fastMath);
    const { fmf, fpmath } = options as FastMathOptions;
    if (fpmath !== undefined) this._checkAccuracy(operation, fpmath);
    if (fmf !== undefined && !(fmf instanceof Instruction)) this._refuse(operation, flagsProblem(fmf, Flag.Fast));
    const start =
      fmf === undefined ? this._fastMath : fmf instanceof Instruction ? flagMaskOf(fmf) & Flag.Fast : flagMask(fmf);
    return this._options(operation, options, keys, Flag.Fast, start);
  }

  /** @internal Gives a new floating-point operation its `!fpmath`. */
  _withAccuracy<I extends Instruction>(instruction: I, options: NameOr<object> | undefined): I {
    const tag = (typeof options === "object" ? (options as FastMathOptions).fpmath : undefined) ?? this._fpMathTag;
    return tag === undefined ? instruction : instruction.setMetadata("fpmath", tag);
  }

  /** @internal Checks what the folder gave for an operation whose result has `type`. */
  _folded(operation: string, folded: Value, type: Type): Value {
    const value = valueOf(folded);
    if (value?.type === type) return this._value(operation, value);
    return this._fail(operation, `the folder must give a value of type ${type} or undefined, and gave ${show(folded)}`);
  }

  /** @internal The block, if an instruction can be inserted now. A method that emits several asks before the first. */
  _openBlock(operation: string): BasicBlock {
    const block = this._currentBlock(operation);
    if (isMarkedErased(block)) this._fail(operation, "the block of the insert point was erased");
    if (this._before === undefined) this._refuse(operation, terminatedProblem(block));
    return block;
  }

  /** @internal Checks all that `_emit` would of the last of several instructions, whose result has `type`. */
  _prepare(operation: string, type: Type, options: NameOr | undefined): void {
    this._openBlock(operation);
    const name = checkName("a name", nameOf(options));
    if (name !== "" && type.kind === "void") this._cannotName(operation, name);
  }

  /** @internal Inserts a new instruction, as LLVM's `IRBuilder::Insert` does. `options` must have been checked. */
  _emit<I extends Instruction>(operation: string, instruction: I, options: NameOr | undefined): I {
    const block = this._openBlock(operation);
    const name = nameOf(options);
    if (name !== "" && instruction.type.kind === "void") this._cannotName(operation, name);
    if (this.inserter !== defaultInserter) this._handToInserter(instruction, name, block);
    else insertNewInstruction(block, instruction, name, this._before, this._areOperandsFound);
    return this._withAttachments(instruction, options);
  }

  /** @internal `_emit` for a call, invoke or callbr, which the fluent layer fits to its handlers first. */
  _emitCall<I extends CallBase>(operation: string, call: I, options: NameOr | undefined): I {
    return this._emit(operation, call, options);
  }

  /** @internal `findCallSite` looks for this name in the stack. */
  _handToInserter(instruction: Instruction, name: string, block: BasicBlock): void {
    const at = { block, before: this._before };
    if (this._isInserterDirect || isLinked(instruction)) return this.inserter.insert(instruction, name, at);
    // The user's inserter may ask for uses before it inserts, or never insert.
    link(instruction);
    try {
      this.inserter.insert(instruction, name, at);
    } catch (error) {
      if (instruction.parent === undefined) unlink(instruction);
      throw error;
    }
  }

  private _withAttachments<I extends Instruction>(instruction: I, options: NameOr | undefined): I {
    if (this._debugLoc !== undefined) storeDebugLoc(instruction, this._debugLoc);
    if (this._metadataToCopy !== undefined) attach(instruction, this._metadataToCopy);
    if (typeof options === "object" && options.metadata) attach(instruction, Object.entries(options.metadata));
    return instruction;
  }

  /** @internal `_value` for all but a bare value that is at hand in the function. */
  _otherValue(operation: string, operand: unknown): Value {
    if (typeof operand === "boolean") return i1.const(operand);
    const value = valueOf(operand) ?? this._notAValue(operation, operand);
    const fn = this._block?.parent;
    if (fn !== undefined && isFoundFrom(fn, value)) return value;
    this._refuse(operation, foreignProblem(value, fn, fn?.parent));
    this._areOperandsFound = false;
    return value;
  }

  private _literal(operation: string, literal: unknown, type: Type, signed: boolean): Value {
    this._refuse(operation, literalProblem(type, literal, signed));
    return literalConstant(type, literal);
  }

  private _checkOptions(
    operation: string,
    options: InstructionOptions,
    keys: readonly string[],
    allowed: number,
  ): void {
    this._refuse(operation, flagsProblem(options, allowed, keys) ?? switchesProblem(options));
    const { name, metadata } = options;
    if (name !== undefined && typeof name !== "string") {
      this._fail(operation, `a name must be a string, got ${show(name)}`);
    }
    if (metadata !== undefined) this._checkMetadata(operation, metadata);
  }

  private _cannotName(operation: string, name: string): never {
    this._fail(operation, `the instruction has no result, so it cannot be named ${show(name)}`);
  }

  /** @internal */
  _notAValue(operation: string, operand: unknown): never {
    if (!isLiteral(operand))
      this._fail(operation, `expected a value, got ${isType(operand) ? "the type " : ""}${show(operand)}`);
    this._fail(
      operation,
      `the literal ${show(operand)} has no type to take here; pass a constant, such as i32.const(1)`,
    );
  }

  private _checkMetadata(operation: string, metadata: NonNullable<InstructionOptions["metadata"]>): void {
    if (typeof metadata !== "object" || metadata === null) {
      this._fail(operation, `metadata must be an object of nodes by kind, got ${show(metadata)}`);
    }
    for (const [kind, node] of Object.entries(metadata)) {
      checkKind(operation, kind);
      if (node !== undefined && kind === "dbg") checkLocation(operation, node as DILocation, this._block?.module);
      else if (node !== undefined) checkNode(operation, node, this._block?.module);
    }
  }
}

function attach(instruction: Instruction, attachments: Iterable<[string, MDNode | undefined]>): void {
  for (const [kind, node] of attachments) instruction.setMetadata(kind, node);
}
