import {
  type BasicBlock,
  BranchInst,
  i1,
  type I1,
  IndirectBrInst,
  type Operand,
  type PointerType,
  poison,
  ReturnInst,
  SwitchInst,
  type Type,
  UnreachableInst,
  type Value,
  type ValueLike,
  voidType,
} from "ir-core";
import {
  elementCount,
  elementType,
  isAggregate,
  returnProblem,
  scalarProblem,
  valueTypeProblem,
} from "ir-core/internal";
import { BuilderBase } from "./base";
import type { IRBuilder } from "./ir-builder";
import type { IntValue } from "./operand-types";
import { BASIC_KEYS, type InstructionOptions, PROFILE_KEYS, type ProfileOptions } from "./options";
import { addProfile } from "./profile";

const BRANCH_KEYS = [...BASIC_KEYS, ...PROFILE_KEYS];

/** The part of `IRBuilder` that ends blocks with branches and returns. */
export abstract class ControlFlowMethods extends BuilderBase {
  /** `ret`: returns `value`. A literal takes the function's return type. */
  createRet(value: Operand, options?: InstructionOptions): ReturnInst {
    const type = this._currentBlock("createRet").parent?.returnType;
    const isTyped = type !== undefined && type !== voidType;
    const result = isTyped ? this._operand("createRet", value, type) : this._value("createRet", value);
    this._refuse("createRet", type === undefined ? valueTypeProblem(result.type) : returnProblem(type, result));
    this._options("createRet", options);
    return this._emit("createRet", new ReturnInst(result), options);
  }

  /** `ret void`. */
  createRetVoid(options?: InstructionOptions): ReturnInst {
    this._refuse(
      "createRetVoid",
      returnProblem(this._currentBlock("createRetVoid").parent?.returnType ?? voidType, undefined),
    );
    this._options("createRetVoid", options);
    return this._emit("createRetVoid", new ReturnInst(), options);
  }

  /** Returns the struct or array whose parts are `values`. */
  createAggregateRet(this: IRBuilder, values: readonly Operand[], options?: InstructionOptions): ReturnInst {
    const operation = "createAggregateRet";
    const type = this._currentFunction(operation).returnType;
    if (!isAggregate(type) || elementCount(type) !== this._array(operation, values).length) {
      return this._fail(operation, `the function returns ${type}, which is no aggregate of ${values?.length} parts`);
    }
    const parts = Array.from(values, (value, i) => this._typed(operation, `part ${i}`, value, elementType(type, i)));
    this._options(operation, options);
    this._prepare(operation, voidType, options);
    const result = parts.reduce(
      (whole, part, i) => this.createInsertValue(whole, part, i, "mrv"),
      poison(type) as Value,
    );
    return this.createRet(result, options);
  }

  /** `br`: goes to `target`. */
  createBr(target: BasicBlock, options?: InstructionOptions): BranchInst {
    this._options("createBr", options);
    return this._emit("createBr", new BranchInst(this._target("createBr", target)), options);
  }

  /** `br`: goes to one of two blocks. */
  createCondBr(
    condition: ValueLike<I1> | boolean,
    ifTrue: BasicBlock,
    ifFalse: BasicBlock,
    options?: ProfileOptions,
  ): BranchInst {
    const operation = "createCondBr";
    const test = this._typed(operation, "the condition", condition, i1);
    const branch = new BranchInst(this._target(operation, ifTrue), this._target(operation, ifFalse), test);
    this._options(operation, options, BRANCH_KEYS);
    if (typeof options === "object") addProfile(this, operation, branch, options, 2);
    return this._emit(operation, branch, options);
  }

  /** `switch`, with no cases yet; see `addCase`. */
  createSwitch<T extends Type>(
    condition: IntValue<T>,
    defaultDest: BasicBlock,
    options?: ProfileOptions,
  ): SwitchInst<T> {
    const value = this._value("createSwitch", condition);
    this._refuse("createSwitch", scalarProblem("the condition", value, "int"));
    const instruction = new SwitchInst<T>(value, this._target("createSwitch", defaultDest));
    this._options("createSwitch", options, BRANCH_KEYS);
    if (typeof options === "object") addProfile(this, "createSwitch", instruction, options);
    return this._emit("createSwitch", instruction, options);
  }

  /** `indirectbr`, with no destinations yet; see `addDestination`. */
  createIndirectBr(address: ValueLike<PointerType>, options?: InstructionOptions): IndirectBrInst {
    const value = this._value("createIndirectBr", address);
    this._refuse("createIndirectBr", scalarProblem("the address", value, "pointer"));
    this._options("createIndirectBr", options);
    return this._emit("createIndirectBr", new IndirectBrInst(value), options);
  }

  /** `unreachable`: promises that control never gets here. */
  createUnreachable(options?: InstructionOptions): UnreachableInst {
    this._options("createUnreachable", options);
    return this._emit("createUnreachable", new UnreachableInst(), options);
  }
}
