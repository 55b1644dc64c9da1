import { i32, i64, type IntType } from "ir-core";
import { checkName, checkOptions, isOptionsObject, refuse, show } from "ir-core/internal";
import type { CTarget } from "../target";
import { checkCType, CType } from "./c-type";
import { integer } from "./scalars";

/** An enum of C: an integer type, and the names `K` for some of its values. */
export interface CEnum<K extends string = string> extends CType<IntType> {
  /** The value of each name. */
  readonly values: { readonly [name in K]: number | bigint };
}

/** The options of `c.enum`. */
export interface CEnumOptions {
  /** The underlying type, as in `enum E : short`. By default it is the one that the target's C picks. */
  type?: CType<IntType>;
}

/** The enum that `c.enum` was asked for. */
export function declareEnum(target: CTarget, name: string, values: CEnum["values"], options: CEnumOptions = {}): CEnum {
  const operation = `enum ${show(checkName("enum: the name", name))}`;
  checkOptions(operation, options, ["type"]);
  if (!isOptionsObject(values) || values instanceof CType) {
    refuse(operation, `expected an object of integers by name, got ${show(values)}`);
  }
  const entries = Object.entries(values);
  for (const [key, value] of entries) {
    if (typeof value !== "bigint" && !Number.isSafeInteger(value))
      refuse(operation, `${show(key)} must be an integer, got ${show(value)}`);
  }
  const { type = underlyingType(target, Object.values(values)) } = options;
  checkCType(operation, "the type", type, target);
  if (type.kind !== "int") refuse(operation, `the type must be an integer type, got ${type}`);
  for (const [key, value] of entries) {
    if (!holds(type, value)) refuse(operation, `${show(key)} is ${value}, which does not fit in ${type}`);
  }
  return enumOf(name, type, values);
}

/** The enum `name`, whose values have the underlying `type`. */
export function enumOf(name: string, { _target, type, signed }: CType<IntType>, values: CEnum["values"]): CEnum {
  return Object.assign(integer(_target, `enum ${name}`, type, signed), { values: Object.freeze({ ...values }) });
}

function holds({ type, signed }: CType<IntType>, value: number | bigint): boolean {
  const exact = BigInt(value);
  return (signed ? BigInt.asIntN(type.bits, exact) : BigInt.asUintN(type.bits, exact)) === exact;
}

/** Microsoft's C always takes `int`. The others take an unsigned type unless a value is negative, and widen it. */
function underlyingType(target: CTarget, values: readonly (number | bigint)[]): CType<IntType> {
  const isFixed = target.rules === "msvc";
  const signed = isFixed || values.some((value) => value < 0);
  const [narrow, wide] = [i32, i64].map((type) =>
    integer<IntType>(target, `${signed ? "" : "u"}int${type.bits}_t`, type, signed),
  );
  return isFixed || values.every((value) => holds(narrow, value)) ? narrow : wide;
}
