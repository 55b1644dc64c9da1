import {
  CallInst,
  type IntrinsicName,
  isType,
  MDNode,
  type Operand,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { checkArgumentCount } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { NameOr } from "../options";
import { callBinaryIntrinsic, callIntrinsic } from "./intrinsic-path";

/** An argument of an intrinsic. Where it takes metadata, that may be a string or a node. */
export type IntrinsicArgument = Operand | string | MDNode;

/** The part of `IRBuilder` that calls any intrinsic by its name. */
export abstract class AnyIntrinsicMethods extends BuilderBase {
  /**
   * Calls an intrinsic, and declares it if need be. The types that it is overloaded on follow from the arguments.
   * Where they cannot, pass the result's type before the name, or all of the types before the arguments.
   */
  createIntrinsic(name: IntrinsicName, args?: readonly IntrinsicArgument[], options?: NameOr<CallOptions>): CallInst;
  createIntrinsic<R extends Type>(
    result: R,
    name: IntrinsicName,
    args?: readonly IntrinsicArgument[],
    options?: NameOr<CallOptions>,
  ): CallInst<R>;
  createIntrinsic(
    name: IntrinsicName,
    types: readonly Type[],
    args: readonly IntrinsicArgument[],
    options?: NameOr<CallOptions>,
  ): CallInst;
  createIntrinsic(...all: unknown[]): CallInst {
    const given = [...all];
    const result = isType(all[0]) ? (all.shift() as Type) : undefined;
    const name = all.shift() as IntrinsicName;
    const types = Array.isArray(all[1]) ? (all.shift() as Type[]) : undefined;
    checkArgumentCount("createIntrinsic", given, given.length - all.length + 2);
    const [args = [], options] = all as [unknown[]?, NameOr<CallOptions>?];
    return callIntrinsic(this, "createIntrinsic", { name, args, types, result }, options);
  }

  /** Calls an intrinsic whose result has the type of its one operand, such as `sqrt` or `ctpop`. */
  createUnaryIntrinsic<T extends Type>(
    name: IntrinsicName,
    value: ValueLike<T>,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operand = this._value("createUnaryIntrinsic", value);
    return callIntrinsic(this, "createUnaryIntrinsic", { name, args: [operand], result: operand.type }, options);
  }

  /** Calls an intrinsic with two operands, such as `smax` or `pow`, unless the folder knows its result. */
  createBinaryIntrinsic(name: IntrinsicName, lhs: ValueLike, rhs: Operand, options?: NameOr<CallOptions>): Value {
    return callBinaryIntrinsic(this, "createBinaryIntrinsic", name, lhs, rhs, options);
  }
}
