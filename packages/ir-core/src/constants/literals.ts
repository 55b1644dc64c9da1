import { show } from "../errors";
import type { Literal, Type } from "../types/type";
import { operandText, refuseIn } from "../values/describe";
import { toValue, type Value, type ValueLike } from "../values/value";
import { splatIfVector } from "./aggregates";
import type { Constant } from "./constant";
import { floatConstant, intLiteralProblem, wrappedByte, wrappedInt } from "./scalars";
import { constNull } from "./special";

/** A value of type `T`, or a JavaScript literal that takes `T` from its position. It never decides `T`. */
export type Operand<T extends Type = Type> = ValueLike<NoInfer<T>> | Literal<T>;

/** Whether `operand` is a JavaScript value that can stand for a constant. */
export function isLiteral(operand: unknown): operand is number | bigint | boolean | null {
  return typeof operand === "number" || typeof operand === "bigint" || typeof operand === "boolean" || operand === null;
}

/** Why `literal` cannot stand for a constant of `type`. With `signed`, an integer must fit the signed range. */
export function literalProblem(type: Type, literal: unknown, signed = false): string | undefined {
  const scalar = type.scalarType as Type;
  if (scalar.kind === "int" || scalar.kind === "byte") return intLiteralProblem(scalar, literal, signed);
  const fits = scalar.kind === "float" ? typeof literal === "number" : scalar.kind === "pointer" && literal === null;
  if (fits) return undefined;
  const isOffset = scalar.kind === "pointer" && typeof literal === "number" && literal !== 0;
  const advice = isOffset ? "; to step from a pointer, use a GEP or deref(type).offset(count)" : "";
  return `${show(literal)} is no literal of type ${type}${advice}`;
}

/** The constant that `literal` stands for, once `literalProblem` has found none. A vector has it in every lane. */
export function literalConstant(type: Type, literal: unknown): Constant {
  const scalar = type.scalarType as Type;
  if (scalar.kind === "int") {
    return splatIfVector(type, wrappedInt(scalar, typeof literal === "bigint" ? literal : Number(literal)));
  }
  if (scalar.kind === "byte") return splatIfVector(type, wrappedByte(scalar, literal as number | bigint));
  return scalar.kind === "float" ? splatIfVector(type, floatConstant(scalar, literal as number)) : constNull(type);
}

/** The value of `type` that a value or literal stands for. If there is none, it is the fault of `operation` at `place`. */
export function toOperand(operation: string, type: Type, operand: unknown, place?: Value): Value {
  if (isLiteral(operand)) {
    refuseIn(operation, literalProblem(type, operand), place);
    return literalConstant(type, operand);
  }
  const value = toValue(operation, operand as ValueLike);
  if (value.type !== type) refuseIn(operation, `expected a value of type ${type}, got ${operandText(value)}`, place);
  return value;
}
