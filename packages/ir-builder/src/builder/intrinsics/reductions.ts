import type { CallInst, Operand, Type, ValueLike } from "ir-core";
import { show } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { LaneOf } from "../elements";
import type { FloatValue, IntValue } from "../operand-types";
import { type NameOr, optionsOf } from "../options";
import { callIntrinsic } from "./intrinsic-path";

/** The options of `createIntMinReduce` and `createIntMaxReduce`. */
export interface IntReduceOptions extends CallOptions {
  /** Whether the lanes are signed; false by default. */
  signed?: boolean;
}

/** The part of `IRBuilder` that combines the lanes of a vector into one value, with `llvm.vector.reduce.*`. */
export abstract class ReductionMethods extends BuilderBase {
  /** The sum of integer lanes. */
  createAddReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createAddReduce", "add", "int", [vector], options);
  }

  /** The product of integer lanes. */
  createMulReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createMulReduce", "mul", "int", [vector], options);
  }

  /** The bits set in every lane. */
  createAndReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createAndReduce", "and", "int", [vector], options);
  }

  /** The bits set in any lane. */
  createOrReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createOrReduce", "or", "int", [vector], options);
  }

  /** The bits set in an odd number of lanes. */
  createXorReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createXorReduce", "xor", "int", [vector], options);
  }

  /** The largest integer lane. */
  createIntMaxReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<IntReduceOptions>): CallInst<LaneOf<T>> {
    return this._reduceBySign("createIntMaxReduce", "max", vector, options);
  }

  /** The smallest integer lane. */
  createIntMinReduce<T extends Type>(vector: IntValue<T>, options?: NameOr<IntReduceOptions>): CallInst<LaneOf<T>> {
    return this._reduceBySign("createIntMinReduce", "min", vector, options);
  }

  /** `start` plus each lane, in order unless the flags allow reassociation. */
  createFAddReduce<T extends Type>(
    start: Operand<LaneOf<T>>,
    vector: FloatValue<T>,
    options?: NameOr<CallOptions>,
  ): CallInst<LaneOf<T>> {
    return this._reduce("createFAddReduce", "fadd", "float", [start, vector], options);
  }

  /** `start` times each lane, in order unless the flags allow reassociation. */
  createFMulReduce<T extends Type>(
    start: Operand<LaneOf<T>>,
    vector: FloatValue<T>,
    options?: NameOr<CallOptions>,
  ): CallInst<LaneOf<T>> {
    return this._reduce("createFMulReduce", "fmul", "float", [start, vector], options);
  }

  /** The largest float lane, as `createMaxNum` compares. */
  createFPMaxReduce<T extends Type>(vector: FloatValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createFPMaxReduce", "fmax", "float", [vector], options);
  }

  /** The smallest float lane, as `createMinNum` compares. */
  createFPMinReduce<T extends Type>(vector: FloatValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createFPMinReduce", "fmin", "float", [vector], options);
  }

  /** The largest float lane, or NaN if any lane is. */
  createFPMaximumReduce<T extends Type>(vector: FloatValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createFPMaximumReduce", "fmaximum", "float", [vector], options);
  }

  /** The smallest float lane, or NaN if any lane is. */
  createFPMinimumReduce<T extends Type>(vector: FloatValue<T>, options?: NameOr<CallOptions>): CallInst<LaneOf<T>> {
    return this._reduce("createFPMinimumReduce", "fminimum", "float", [vector], options);
  }

  private _reduceBySign(
    operation: string,
    name: string,
    vector: ValueLike,
    options?: NameOr<IntReduceOptions>,
  ): CallInst {
    const { signed = false } = optionsOf(options);
    if (typeof signed !== "boolean") this._fail(operation, `signed must be true or false, got ${show(signed)}`);
    return this._reduce(operation, (signed ? "s" : "u") + name, "int", [vector], options, ["signed"]);
  }

  /** The vector is the last of `args`. The signatures take any vector, so its lanes are checked here. */
  private _reduce(
    operation: string,
    name: string,
    lanes: "int" | "float",
    args: readonly unknown[],
    options: NameOr<CallOptions> | undefined,
    keys?: readonly string[],
  ): CallInst {
    const { type } = this._value(operation, args[args.length - 1]);
    if (type.kind !== "vector" || type.element.kind !== lanes) {
      this._fail(operation, `expected a vector of ${lanes === "int" ? "integers" : "floats"}, got ${type}`);
    }
    return callIntrinsic(this, operation, { name: `vector.reduce.${name}`, args, keys }, options);
  }
}
