import type { BasicBlock } from "../blocks/basic-block";
import type { Constant } from "../constants/constant";
import { toConstant } from "../constants/factories";
import { constNull } from "../constants/special";
import { checkArray, checkBoolean, refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { tokenType, voidType } from "../types/factories";
import type { TokenType, Type, VoidType } from "../types/type";
import { Field, readField, writeField } from "../values/bits";
import { operandText, refuseIn } from "../values/describe";
import { storeOperand } from "../values/use";
import { toValue, type Value, type ValueLike } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";
import { checkUsable, toBlock, toTarget } from "./checks";
import { Instruction, linked, restOf } from "./instruction";
import { getOpcodeName, Opcode } from "./opcodes";
import { exactTypeProblem, valueTypeProblem } from "./rules";

/** `value` must be an instruction with this opcode. */
export function padProblem(value: Value, opcode: Opcode): string | undefined {
  if (value.valueId === ValueKind.Instruction + opcode) return undefined;
  return `expected a ${getOpcodeName(opcode)}, got ${operandText(value)}`;
}

/** The token that `parent` stands for as the parent of a pad; `undefined` is `none`. */
function parentToken(operation: string, parent: ValueLike | undefined): Value {
  const token = parent === undefined ? constNull(tokenType) : toValue(operation, parent);
  refuse(operation, exactTypeProblem("the parent pad", token, tokenType));
  return token;
}

function toPad(operation: string, pad: ValueLike, opcode: Opcode): Value {
  const value = toValue(operation, pad);
  refuse(operation, padProblem(value, opcode));
  return value;
}

function toUnwindDest(operation: string, block: BasicBlock | undefined): BasicBlock | undefined {
  return block === undefined ? undefined : toBlock(operation, block);
}

function toArguments(operation: string, args: readonly ValueLike[] = []): Value[] {
  checkArray(`${operation}: the arguments`, args);
  return Array.from(args, (arg) => toValue(operation, arg));
}

/** `landingpad`: where an `invoke` unwinds to. Its operands are its clauses. */
export class LandingPadInst<T extends Type = Type> extends Instruction<T> {
  /** @internal */
  constructor(type: Type) {
    super(type, Opcode.LandingPad);
  }

  /** A new landing pad with no clauses, in no block. */
  static create<T extends Type>(type: T, name?: string): LandingPadInst<T> {
    refuse("LandingPadInst.create", valueTypeProblem(type));
    return linked(new LandingPadInst(type), name);
  }

  /** Whether it is entered for every exception, to clean up. */
  get cleanup(): boolean {
    return readField(this._bits, Field.Cleanup) === 1;
  }

  set cleanup(value: boolean) {
    writeField(this, Field.Cleanup, checkBoolean("cleanup", value));
  }

  /** The clauses. An array is a `filter`, and anything else a `catch`. */
  get clauses(): Constant[] {
    return this.operands() as Constant[];
  }

  /** Adds a clause: a pointer to catch, or an array to filter by. Returns the landing pad. */
  addClause(clause: ValueLike): this {
    const value = checkUsable("addClause", this, toConstant("addClause", clause));
    const isValid = value.type.kind === "pointer" || value.type.kind === "array";
    refuseIn("addClause", isValid ? undefined : `a clause is a pointer or an array, got ${operandText(value)}`, this);
    storeOperand(this, this.numOperands, value);
    return this;
  }

  /** @internal */
  override _operandProblem(_index: number, value: Value): string | undefined {
    return isConstantId(value.valueId) ? undefined : `a clause must be a constant, got ${operandText(value)}`;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${this.type}${this.cleanup ? " cleanup" : ""} ${super._describeOperands()}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `resume`: goes on unwinding. */
export class ResumeInst extends Instruction<VoidType> {
  /** @internal */
  constructor(exception: Value) {
    super(voidType, Opcode.Resume, exception);
  }

  /** A new instruction, in no block. */
  static create(exception: ValueLike): ResumeInst {
    const value = toValue("ResumeInst.create", exception);
    refuse("ResumeInst.create", valueTypeProblem(value.type));
    return linked(new ResumeInst(value));
  }

  /** The exception. */
  get value(): Value {
    return this._op0!;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `catchswitch`: chooses among handlers. Its operands are the parent pad, any unwind destination, and the handlers. */
export class CatchSwitchInst extends Instruction<TokenType> {
  /** @internal */
  constructor(parentPad: Value, unwindDest: Value | undefined) {
    super(tokenType, Opcode.CatchSwitch | (unwindDest ? Field.HasUnwindDest : 0), parentPad, unwindDest);
  }

  /** A new instruction with no handlers, in no block. `undefined` means `none`, and unwinding to the caller. */
  static create(parentPad: ValueLike | undefined, unwindDest: BasicBlock | undefined, name?: string): CatchSwitchInst {
    const parent = parentToken("CatchSwitchInst.create", parentPad);
    return linked(new CatchSwitchInst(parent, toUnwindDest("CatchSwitchInst.create", unwindDest)), name);
  }

  /** The pad that this is within, or `none`. */
  get parentPad(): Value {
    return this._op0!;
  }

  /** Where it unwinds if no handler matches; `undefined` for the caller. */
  get unwindDest(): BasicBlock | undefined {
    return readField(this._bits, Field.HasUnwindDest) === 1 ? (this._op1 as BasicBlock) : undefined;
  }

  /** The handlers, in the order in which they are tried. */
  get handlers(): BasicBlock[] {
    return this._operandsBetween(1 + readField(this._bits, Field.HasUnwindDest), this.numOperands) as BasicBlock[];
  }

  /** Adds a block that starts with a `catchpad`. Returns the instruction. */
  addHandler(block: BasicBlock): this {
    storeOperand(this, this.numOperands, toTarget("addHandler", this, block));
    return this;
  }

  override get numSuccessors(): number {
    return this.numOperands - 1;
  }

  /** @internal */
  override _successorOperand(index: number): number {
    return index + 1;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `catchpad` or `cleanuppad`. Its operands are its arguments and then the parent pad. */
export abstract class FuncletPadInst extends Instruction<TokenType> {
  /** @internal */
  protected constructor(opcode: Opcode, parentPad: Value, args: readonly Value[]) {
    const operands = [...args, parentPad];
    super(tokenType, opcode, operands[0], operands[1], restOf(operands));
  }

  /** The pad or `catchswitch` that this is within, or `none`. */
  get parentPad(): Value {
    return this._operand(this.numOperands - 1);
  }

  /** What the personality function is told. */
  get args(): Value[] {
    return this._operandsBetween(0, this.numOperands - 1);
  }
}

/** `catchpad`: the start of a handler. */
export class CatchPadInst extends FuncletPadInst {
  /** @internal */
  constructor(catchSwitch: Value, args: readonly Value[]) {
    super(Opcode.CatchPad, catchSwitch, args);
  }

  /** A new instruction, in no block. */
  static create(catchSwitch: ValueLike, args?: readonly ValueLike[], name?: string): CatchPadInst {
    const parent = toPad("CatchPadInst.create", catchSwitch, Opcode.CatchSwitch);
    return linked(new CatchPadInst(parent, toArguments("CatchPadInst.create", args)), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `cleanuppad`: the start of a cleanup. */
export class CleanupPadInst extends FuncletPadInst {
  /** @internal */
  constructor(parentPad: Value, args: readonly Value[]) {
    super(Opcode.CleanupPad, parentPad, args);
  }

  /** A new instruction, in no block. `undefined` means `none`. */
  static create(parentPad: ValueLike | undefined, args?: readonly ValueLike[], name?: string): CleanupPadInst {
    const parent = parentToken("CleanupPadInst.create", parentPad);
    return linked(new CleanupPadInst(parent, toArguments("CleanupPadInst.create", args)), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `catchret`: ends a handler. */
export class CatchReturnInst extends Instruction<VoidType> {
  /** @internal */
  constructor(catchPad: Value, target: Value) {
    super(voidType, Opcode.CatchRet, catchPad, target);
  }

  /** A new instruction, in no block. */
  static create(catchPad: ValueLike, target: BasicBlock): CatchReturnInst {
    const pad = toPad("CatchReturnInst.create", catchPad, Opcode.CatchPad);
    return linked(new CatchReturnInst(pad, toBlock("CatchReturnInst.create", target)));
  }

  /** The handler that ends. */
  get catchPad(): Value {
    return this._op0!;
  }

  override get numSuccessors(): number {
    return 1;
  }

  /** @internal */
  override _successorOperand(): number {
    return 1;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `cleanupret`: ends a cleanup. */
export class CleanupReturnInst extends Instruction<VoidType> {
  /** @internal */
  constructor(cleanupPad: Value, unwindDest: Value | undefined) {
    super(voidType, Opcode.CleanupRet, cleanupPad, unwindDest);
  }

  /** A new instruction, in no block. Without `unwindDest` it unwinds to the caller. */
  static create(cleanupPad: ValueLike, unwindDest?: BasicBlock): CleanupReturnInst {
    const pad = toPad("CleanupReturnInst.create", cleanupPad, Opcode.CleanupPad);
    return linked(new CleanupReturnInst(pad, toUnwindDest("CleanupReturnInst.create", unwindDest)));
  }

  /** The cleanup that ends. */
  get cleanupPad(): Value {
    return this._op0!;
  }

  /** Where it unwinds; `undefined` for the caller. */
  get unwindDest(): BasicBlock | undefined {
    return this._op1 as BasicBlock | undefined;
  }

  override get numSuccessors(): number {
    return this.numOperands - 1;
  }

  /** @internal */
  override _successorOperand(): number {
    return 1;
  }

  static {
    refuseSurplusArguments(this);
  }
}
