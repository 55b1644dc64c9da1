import {
  FreezeInst,
  i1,
  type I1,
  Opcode,
  type Operand,
  PHINode,
  SelectInst,
  type Type,
  type Value,
  type ValueLike,
  type VectorType,
} from "ir-core";
import { checkOpcode, checkText, isFastMathType, phiProblem, selectProblem, valueTypeProblem } from "ir-core/internal";
import { BuilderBase } from "./base";
import type { IntValue } from "./operand-types";
import {
  BASIC_KEYS,
  FAST_MATH_KEYS,
  type FastMathOptions,
  type NameOr,
  PROFILE_KEYS,
  type ProfileOptions,
} from "./options";
import { addProfile, hasEntryCount } from "./profile";

/** The options of `createSelect`. The fast-math ones apply to floats only. */
export interface SelectOptions extends FastMathOptions, ProfileOptions {
  /** The name of the pass that cannot know the weights. In a function with a profile, `!prof` then says so. */
  unknownProfile?: string;
}

const SELECT_KEYS = [...BASIC_KEYS, ...PROFILE_KEYS, "unknownProfile"];
const FLOAT_SELECT_KEYS = [...FAST_MATH_KEYS, ...PROFILE_KEYS, "unknownProfile"];

/** The part of `IRBuilder` that picks one of several values. */
export abstract class SelectMethods extends BuilderBase {
  /** `select`: one of two values, both already computed. */
  createSelect<T extends Type>(
    condition: ValueLike<I1 | VectorType<I1>> | boolean,
    ifTrue: ValueLike<T> | boolean,
    ifFalse: Operand<T>,
    options?: NameOr<SelectOptions>,
  ): Value<T> {
    return this._select("createSelect", condition, ifTrue, ifFalse, options);
  }

  /** `lhs && rhs` as a `select`, so that poison in `rhs` does not matter when `lhs` is false. */
  createLogicalAnd<T extends Type>(
    lhs: IntValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ProfileOptions>,
  ): Value<T> {
    const [left, right] = this._truthValues("createLogicalAnd", lhs, rhs);
    return this._select("createLogicalAnd", left, right, false, options);
  }

  /** `lhs || rhs` as a `select`, so that poison in `rhs` does not matter when `lhs` is true. It also takes a list. */
  createLogicalOr<T extends Type>(operands: readonly IntValue<T>[]): Value<T>;
  createLogicalOr<T extends Type>(
    lhs: IntValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ProfileOptions>,
  ): Value<T>;
  createLogicalOr(
    lhs: IntValue | boolean | readonly IntValue[],
    rhs?: Operand,
    options?: NameOr<ProfileOptions>,
  ): Value {
    if (Array.isArray(lhs))
      return this._alike("createLogicalOr", lhs).reduce((any, next) => this.createLogicalOr(any, next));
    const [left, right] = this._truthValues("createLogicalOr", lhs, rhs);
    return this._select("createLogicalOr", left, true, right, options);
  }

  /** `createLogicalAnd` or `createLogicalOr`, by opcode. */
  createLogicalOp<T extends Type>(
    opcode: Opcode.And | Opcode.Or,
    lhs: IntValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ProfileOptions>,
  ): Value<T> {
    checkOpcode("createLogicalOp", opcode, opcode === Opcode.And || opcode === Opcode.Or, "logical");
    return opcode === Opcode.And ? this.createLogicalAnd(lhs, rhs, options) : this.createLogicalOr(lhs, rhs, options);
  }

  /** `phi`, with no entries yet; see `addIncoming`. Phis must stand at the top of their block. */
  createPHI<T extends Type>(type: T, options?: NameOr<FastMathOptions>): PHINode<T> {
    this._refuse("createPHI", phiProblem(type));
    const isFloat = isFastMathType(type);
    const phi = new PHINode<T>(
      type,
      isFloat ? this._fastMathOptions("createPHI", options) : this._options("createPHI", options),
    );
    return this._emit("createPHI", isFloat ? this._withAccuracy(phi, options) : phi, options);
  }

  /** `freeze`: the value, with some fixed one in place of poison or undef. */
  createFreeze<T extends Type>(operand: ValueLike<T> | boolean, options?: NameOr): FreezeInst<T> {
    const value = this._value("createFreeze", operand);
    this._options("createFreeze", options);
    this._refuse("createFreeze", valueTypeProblem(value.type));
    return this._emit("createFreeze", new FreezeInst<T>(value), options);
  }

  private _truthValues(operation: string, lhs: unknown, rhs: unknown): [Value, Value] {
    const left = this._first(operation, lhs, rhs);
    if (left.type.scalarType !== i1) this._fail(operation, `expected i1 or a vector of it, got ${left.type}`);
    return [left, this._typed(operation, "the second operand", rhs, left.type)];
  }

  /** @internal */
  _select(operation: string, test: unknown, ifTrue: unknown, ifFalse: unknown, options?: NameOr<SelectOptions>): Value {
    const condition = this._operand(operation, test, i1);
    const yes = this._first(operation, ifTrue, ifFalse);
    const { type } = yes;
    const no = this._operand(operation, ifFalse, type);
    const isFloat = isFastMathType(type);
    const flags = isFloat
      ? this._fastMathOptions(operation, options, FLOAT_SELECT_KEYS)
      : this._options(operation, options, SELECT_KEYS);
    this._refuse(operation, selectProblem(condition.type, type, no.type));
    const folded = this.folder.foldSelect?.(condition, yes, no);
    if (folded !== undefined) return this._folded(operation, folded, type);
    const select = new SelectInst(condition, yes, no, flags);
    if (typeof options === "object") this._addSelectProfile(operation, select, options);
    return this._emit(operation, isFloat ? this._withAccuracy(select, options) : select, options);
  }

  private _addSelectProfile(operation: string, select: SelectInst, options: SelectOptions): void {
    addProfile(this, operation, select, options, 2);
    if (options.unknownProfile === undefined || !hasEntryCount(this._currentFunction(operation))) return;
    const pass = checkText(`${operation}: unknownProfile`, options.unknownProfile);
    if (pass === "") this._fail(operation, "unknownProfile must name a pass");
    select.setMetadata("prof", this._currentModule(operation).metadata.tuple(["unknown", pass]));
  }
}
