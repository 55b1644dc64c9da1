import { checkArray, checkOptions, IRError, refuse, show } from "../errors";
import { checkArgumentCount } from "../surplus-arguments";
import { arrayType, structType, vectorType } from "../types/factories";
import { elementCount, elementType } from "../types/queries";
import {
  type ArrayType,
  type Fields,
  isType,
  type Literal,
  type ScalarType,
  type StructType,
  type Type,
  typeProblem,
  type VectorType,
} from "../types/type";
import { foreignProblem } from "../values/replace";
import { toValue, valueOf, type Value, type ValueLike } from "../values/value";
import { aggregateOf, splatIfVector, splatOf } from "./aggregates";
import { Constant } from "./constant";
import { literalConstant, type Operand, toOperand } from "./literals";
import { ConstantFP } from "./scalars";

function checkConstant<T extends Type>(operation: string, value: Value<T>): Constant<T> {
  if (value instanceof Constant) return value;
  throw new IRError(`${operation}: ${value._reference()} is not a constant`);
}

/** The constant that `operand` stands for. Throws, as the fault of `operation`, if it is anything else. */
export function toConstant<T extends Type>(operation: string, operand: ValueLike<T>): Constant<T> {
  return checkConstant(operation, toValue(operation, operand));
}

/** As `toConstant`, for a constant or literal that must have type `type`. */
export function toConstantOf(operation: string, type: Type, operand: unknown): Constant {
  return checkConstant(operation, toOperand(operation, type, operand));
}

/** The constant of `type` that a literal stands for. A vector has it in every lane. */
export function constant<T extends Type>(type: T, value: Literal<T>): Constant<T> {
  checkArgumentCount("constant", arguments, 2);
  refuse("constant", typeProblem(type));
  return toConstantOf("constant", type, value);
}

/** The integer, float or vector of them with every bit set. */
export function constAllOnes<T extends Type>(type: T): Constant<T> {
  checkArgumentCount("constAllOnes", arguments, 1);
  refuse("constAllOnes", typeProblem(type));
  const scalar = type.scalarType as Type;
  if (scalar.kind === "int" || scalar.kind === "byte") return literalConstant(type, -1);
  if (scalar.kind === "float") return splatIfVector(type, new ConstantFP(scalar, BigInt.asUintN(scalar.bits, -1n)));
  throw new IRError(`constAllOnes: expected an integer or float type, got ${type}`);
}

/** Throws unless the operands of one constant come from one module, so that any of its globals tells its module. */
export function checkTogether(operation: string, operands: readonly Constant[]): void {
  const module = operands.find((operand) => operand._module !== undefined)?._module;
  if (module === undefined) return;
  for (const operand of operands) refuse(operation, foreignProblem(operand, undefined, module));
}

function checkedAggregate(
  operation: string,
  type: ArrayType | StructType | VectorType,
  elements: readonly unknown[],
): Constant {
  if (elements.length !== elementCount(type)) {
    throw new IRError(
      `${operation}: ${type} has ${elementCount(type)} ${type.kind === "struct" ? "fields" : "elements"}, got ${elements.length}`,
    );
  }
  const constants = Array.from(elements, (element, i) => toConstantOf(operation, elementType(type, i), element));
  checkTogether(operation, constants);
  return aggregateOf(type, constants);
}

/** The element type and the elements, from `(type, elements)` or from `(elements)`. */
function typedElements(operation: string, first: unknown, second: unknown): [Type, readonly unknown[]] {
  const elements = (isType(first) ? second : first) as readonly ValueLike[];
  checkArray(`${operation}: the elements`, elements);
  if (!isType(first) && second !== undefined) throw new IRError(`${operation}: the type comes before the elements`);
  if (isType(first)) return [first, elements];
  if (elements.length === 0 || typeof elements[0] !== "object") {
    throw new IRError(`${operation}: these elements do not tell their type; pass it first`);
  }
  return [toValue(operation, elements[0]).type, elements];
}

/** Whether `type` is that of the whole array, and not that of its elements. */
function isWholeArray(type: Type, [first]: readonly unknown[]): type is ArrayType {
  if (type.kind !== "array") return false;
  return first === undefined ? type.length === 0 : valueOf(first)?.type !== type;
}

/**
 * The array of `elements`. The type is that of the elements or, as in LLVM, that of the whole array. It may be left
 * out if the first element is a constant.
 */
export function constArray<E extends Type>(element: E, elements: readonly Operand<E>[]): Constant<ArrayType<E>>;
export function constArray<T extends ArrayType>(type: T, elements: readonly Operand<T["element"]>[]): Constant<T>;
export function constArray<E extends Type>(elements: readonly [ValueLike<E>, ...Operand<E>[]]): Constant<ArrayType<E>>;
export function constArray<E extends Type>(elements: readonly ValueLike<E>[]): Constant<ArrayType<E>>;
export function constArray(first: unknown, second?: unknown): Constant {
  checkArgumentCount("constArray", arguments, 2);
  const [type, elements] = typedElements("constArray", first, second);
  return checkedAggregate(
    "constArray",
    isWholeArray(type, elements) ? type : arrayType(type, elements.length),
    elements,
  );
}

/** The vector of `lanes`. The type, which is that of a lane or of the whole, may be left out as for an array. */
export function constVector<E extends ScalarType, const L extends readonly Operand<E>[]>(
  element: E,
  lanes: L,
): Constant<VectorType<E, L["length"]>>;
export function constVector<T extends VectorType>(type: T, lanes: readonly Operand<T["element"]>[]): Constant<T>;
export function constVector<E extends Type>(
  lanes: readonly ValueLike<E>[],
): Constant<VectorType<Extract<E, ScalarType>>>;
export function constVector(first: unknown, second?: unknown): Constant {
  checkArgumentCount("constVector", arguments, 2);
  const [type, lanes] = typedElements("constVector", first, second);
  const isWhole = isType(first) && type.kind === "vector" && !type.scalable;
  return checkedAggregate("constVector", isWhole ? type : vectorType(type, lanes.length), lanes);
}

/** The fixed or scalable vector with `lane` in every lane. */
export function constSplat<T extends VectorType>(type: T, lane: Operand<T["element"]>): Constant<T> {
  checkArgumentCount("constSplat", arguments, 2);
  if (!isType(type) || type.kind !== "vector")
    throw new IRError(`constSplat: expected a vector type, got ${show(type)}`);
  return splatOf(type, toConstantOf("constSplat", type.element, lane));
}

/** A struct of `type`, with its fields in order or by name. Without a type, it is the literal struct of the fields. */
export function constStruct<F extends Fields>(
  type: StructType<F>,
  fields: readonly Operand[] | NoInfer<{ readonly [K in keyof F]: Operand<F[K]> }>,
): Constant<StructType<F>>;
export function constStruct(fields: readonly ValueLike[], options?: { packed?: boolean }): Constant<StructType>;
export function constStruct(first: StructType | readonly ValueLike[], second: object = {}): Constant {
  checkArgumentCount("constStruct", arguments, 2);
  if (!isType(first)) {
    checkArray("constStruct: the fields", first);
    const fields = Array.from(first, (field) => toConstant("constStruct", field));
    checkTogether("constStruct", fields);
    const types = fields.map((field) => field.type);
    return aggregateOf(structType(types, second), fields);
  }
  if (first.kind !== "struct" || first.isOpaque) {
    throw new IRError(`constStruct: expected a struct type with a body, got ${first}`);
  }
  return checkedAggregate("constStruct", first, Array.isArray(second) ? second : fieldsInOrder(first, second));
}

function fieldsInOrder(type: StructType, fields: object): unknown[] {
  const names = Object.keys(type.fields);
  checkOptions(`constStruct of ${type}`, fields, names);
  const missing = names.find((name) => (fields as Record<string, unknown>)[name] === undefined);
  if (missing !== undefined) throw new IRError(`constStruct: the field ${show(missing)} of ${type} is missing`);
  return names.map((name) => (fields as Record<string, unknown>)[name]);
}
