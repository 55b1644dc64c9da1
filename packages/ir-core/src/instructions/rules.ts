// The type rules of instructions. Each function returns what is wrong, or `undefined`. The `create` methods, the
// builder, the parser and the verifier share them.
import type { Constant } from "../constants/constant";
import type { ConstantInt } from "../constants/scalars";
import { show } from "../errors";
import { withShapeOf } from "../types/factories";
import {
  elementCount,
  elementType,
  haveSameShape,
  isAggregate,
  isFirstClass,
  isSized,
  isTokenLike,
  laneCount,
  primitiveSizeInBits,
} from "../types/queries";
import { type FunctionType, type Type, typeProblem } from "../types/type";
import { operandText } from "../values/describe";
import type { Value } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";
import {
  ATOMIC_ORDERINGS,
  type AtomicOrdering,
  FLOAT_PREDICATES,
  INT_PREDICATES,
  MAX_ALIGN,
  RMW_OPERATIONS,
  type RMWOperation,
} from "./keywords";
import { type BinaryOpcode, type CastOpcode, getOpcodeName, isFloatOpcode, Opcode } from "./opcodes";

type Problem = string | undefined;

const KIND_NAMES = { int: "an integer", float: "a float", pointer: "a pointer" } as const;

/** `word` must be one of `choices`. */
export function choiceProblem(what: string, word: unknown, choices: readonly string[]): Problem {
  return choices.includes(word as string)
    ? undefined
    : `${what} must be one of ${choices.join(", ")}; got ${show(word)}`;
}

/** `value` must be a scalar of this kind. */
export function scalarProblem(what: string, value: Value, kind: keyof typeof KIND_NAMES): Problem {
  return value.type.kind === kind ? undefined : `${what} must be ${KIND_NAMES[kind]}, got ${operandText(value)}`;
}

/** `value` must have exactly this type. */
export function exactTypeProblem(what: string, value: Value, type: Type): Problem {
  return value.type === type ? undefined : `${what} must have type ${type}, got ${operandText(value)}`;
}

/** `type` must be a type that has a size. */
export function sizedProblem(what: string, type: Type): Problem {
  return typeProblem(type) ?? (isSized(type) ? undefined : `${what} must have a size, and ${type} has none`);
}

/** `type` must be a type that an instruction can compute with. */
export function valueTypeProblem(type: Type): Problem {
  const problem = typeProblem(type);
  if (problem !== undefined || (isFirstClass(type) && type.kind !== "label" && type.kind !== "metadata"))
    return problem;
  return `${type} is not the type of an ordinary value`;
}

/** An alignment is a power of two. */
export function alignProblem(align: number): Problem {
  const isValid =
    align === MAX_ALIGN || (Number.isInteger(align) && align > 0 && align < MAX_ALIGN && (align & (align - 1)) === 0);
  return isValid ? undefined : `an alignment must be a power of two from 1 to 2^32, got ${show(align)}`;
}

function sameTypeProblem(lhs: Type, rhs: Type): Problem {
  return lhs === rhs ? undefined : `the operands must have the same type, got ${lhs} and ${rhs}`;
}

function lanesProblem(opcode: Opcode, type: Type, kind: "int" | "float"): Problem {
  if (type.scalarType.kind === kind) return undefined;
  return `${getOpcodeName(opcode)} needs ${kind === "int" ? "integers" : "floats"} or vectors of them, got ${type}`;
}

/** The rule of `fneg`. */
export function unaryProblem(type: Type): Problem {
  return lanesProblem(Opcode.FNeg, type, "float");
}

/** The rule of the binary operators. */
export function binaryProblem(opcode: BinaryOpcode, lhs: Type, rhs: Type): Problem {
  return sameTypeProblem(lhs, rhs) ?? lanesProblem(opcode, lhs, isFloatOpcode(opcode) ? "float" : "int");
}

/** The rule of `icmp`. */
export function icmpProblem(predicate: string, lhs: Type, rhs: Type): Problem {
  const problem = choiceProblem("the predicate", predicate, INT_PREDICATES) ?? sameTypeProblem(lhs, rhs);
  const { kind } = lhs.scalarType;
  if (problem !== undefined || kind === "int" || kind === "pointer") return problem;
  return `icmp needs integers, pointers or vectors of them, got ${lhs}`;
}

/** The rule of `fcmp`. */
export function fcmpProblem(predicate: string, lhs: Type, rhs: Type): Problem {
  const problem = choiceProblem("the predicate", predicate, FLOAT_PREDICATES) ?? sameTypeProblem(lhs, rhs);
  return problem ?? lanesProblem(Opcode.FCmp, lhs, "float");
}

/** The kinds that each cast goes from and to, and the sign of the change in width, where that is fixed. */
const CASTS: Record<
  Exclude<CastOpcode, Opcode.BitCast>,
  [keyof typeof KIND_NAMES, keyof typeof KIND_NAMES, number?]
> = {
  [Opcode.Trunc]: ["int", "int", -1],
  [Opcode.ZExt]: ["int", "int", 1],
  [Opcode.SExt]: ["int", "int", 1],
  [Opcode.FPToUI]: ["float", "int"],
  [Opcode.FPToSI]: ["float", "int"],
  [Opcode.UIToFP]: ["int", "float"],
  [Opcode.SIToFP]: ["int", "float"],
  [Opcode.FPTrunc]: ["float", "float", -1],
  [Opcode.FPExt]: ["float", "float", 1],
  [Opcode.PtrToInt]: ["pointer", "int"],
  [Opcode.PtrToAddr]: ["pointer", "int"],
  [Opcode.IntToPtr]: ["int", "pointer"],
  [Opcode.AddrSpaceCast]: ["pointer", "pointer"],
};

/** The rule of the casts. */
export function castProblem(opcode: CastOpcode, from: Type, to: Type): Problem {
  const need = opcode === Opcode.BitCast ? bitCastNeed(from, to) : conversionNeed(opcode, from, to);
  return need && `cannot ${getOpcodeName(opcode)} ${from} to ${to}: ${need}`;
}

function conversionNeed(opcode: keyof typeof CASTS, from: Type, to: Type): Problem {
  const [fromKind, toKind, change] = CASTS[opcode];
  const source = from.scalarType as Type;
  const target = to.scalarType as Type;
  if (source.kind !== fromKind || target.kind !== toKind) {
    return `it takes ${KIND_NAMES[fromKind]} to ${KIND_NAMES[toKind]}`;
  }
  if (!haveSameShape(from, to)) return "the number of lanes must stay the same";
  if (opcode === Opcode.AddrSpaceCast && source === target) return "the address space must change";
  if (change === undefined || Math.sign(primitiveSizeInBits(target) - primitiveSizeInBits(source)) === change) {
    return undefined;
  }
  return `the result must be ${change > 0 ? "wider" : "narrower"}`;
}

function bitCastNeed(from: Type, to: Type): Problem {
  if (!isFirstClass(from) || !isFirstClass(to) || isAggregate(from) || isAggregate(to)) {
    return "it takes only scalars and vectors";
  }
  // Bytes can hold pointers, whose size only the data layout knows.
  const kinds = [from.scalarType.kind, to.scalarType.kind];
  if (kinds.includes("byte") && kinds.includes("pointer")) return undefined;
  const scalable = (type: Type): boolean => type.kind === "vector" && type.scalable;
  if (scalable(from) !== scalable(to)) return "the size must stay the same";
  if (from.scalarType.kind !== "pointer" && to.scalarType.kind !== "pointer") {
    return primitiveSizeInBits(from) === primitiveSizeInBits(to) ? undefined : "the size must stay the same";
  }
  if (from.scalarType !== to.scalarType) return "a pointer can only become a pointer of its address space";
  return laneCount(from) === laneCount(to) ? undefined : "the number of lanes must stay the same";
}

/** The rule of `select`. */
export function selectProblem(condition: Type, ifTrue: Type, ifFalse: Type): Problem {
  if (ifTrue !== ifFalse) return `both values must have the same type, got ${ifTrue} and ${ifFalse}`;
  if (isTokenLike(ifTrue) || ifTrue.kind === "void") return `cannot select values of type ${ifTrue}`;
  const lane = condition.scalarType as Type;
  if (lane.kind !== "int" || lane.bits !== 1) return `the condition must be i1 or a vector of i1, got ${condition}`;
  if (condition.kind !== "vector" || haveSameShape(condition, ifTrue)) return undefined;
  return `a condition of type ${condition} needs values with as many lanes, got ${ifTrue}`;
}

/** The field number that a `getelementptr` index stands for, if it is an i32 constant or a splat of one. */
export function fieldNumberOf(index: Value): number | undefined {
  if (!isConstantId(index.valueId) || (index.type.kind === "vector" && index.type.scalable)) return undefined;
  const scalar = (index.type.kind === "vector" ? (index as Constant).splatValue : index) as ConstantInt | undefined;
  return scalar?.valueId === ValueKind.ConstantInt && scalar.type.bits === 32 ? (scalar._value as number) : undefined;
}

/** The type that one `getelementptr` index, other than the first, selects in `type`. */
export function typeAtIndex(type: Type, index: Value): Type | undefined {
  if (type.kind === "struct") return type.elements[fieldNumberOf(index) ?? -1];
  return type.kind === "array" || type.kind === "vector" ? type.element : undefined;
}

/** The type that the indices of a `getelementptr` lead to, if they are valid. */
export function gepIndexedType(source: Type, indices: readonly Value[]): Type | undefined {
  let type: Type | undefined = source;
  for (let i = 1; i < indices.length && type !== undefined; i++) type = typeAtIndex(type, indices[i]);
  return type;
}

/** The type of a `getelementptr`: a vector of pointers if any operand is a vector. */
export function gepResultType(pointer: Type, indices: readonly Value[]): Type {
  if (pointer.kind === "vector") return pointer;
  for (const index of indices) if (index.type.kind === "vector") return withShapeOf(index.type, pointer);
  return pointer;
}

/** The rule of `getelementptr`. */
export function gepProblem(source: Type, pointer: Type, indices: readonly Value[]): Problem {
  if (pointer.scalarType.kind !== "pointer") return `the base must be a pointer or a vector of them, got ${pointer}`;
  let shape = pointer;
  let type = source;
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (index.type.scalarType.kind !== "int") return `an index must be an integer, got ${operandText(index)}`;
    if (index.type.kind === "vector") {
      if (shape.kind === "vector" && !haveSameShape(shape, index.type)) {
        return `${shape} and ${index.type} differ in their number of lanes`;
      }
      shape = index.type;
    }
    const inner = i === 0 ? type : typeAtIndex(type, index);
    if (inner === undefined) return indexProblem(type, index);
    type = inner;
  }
  return sizedProblem("the element type", source);
}

function indexProblem(type: Type, index: Value): string {
  if (type.kind !== "struct") return `too many indices: ${type} has no elements`;
  const field = fieldNumberOf(index);
  if (field === undefined) return `an index into ${type} must be a constant i32, got ${operandText(index)}`;
  return `index ${field} is out of range for ${type}, which has ${type.elements.length} fields`;
}

/** The type that the indices of an `extractvalue` or `insertvalue` lead to, if they are valid. */
export function aggregateIndexedType(aggregate: Type, indices: readonly number[]): Type | undefined {
  let type = aggregate;
  for (const index of indices) {
    if (!isAggregate(type) || !Number.isInteger(index) || index < 0 || index >= elementCount(type)) return undefined;
    type = elementType(type, index);
  }
  return type;
}

/** The rule of `extractvalue`. */
export function extractValueProblem(aggregate: Type, indices: readonly number[]): Problem {
  if (!isAggregate(aggregate)) return `expected a struct or an array, got ${aggregate}`;
  if (!Array.isArray(indices) || indices.length === 0) return `expected at least one index, got ${show(indices)}`;
  if (aggregateIndexedType(aggregate, indices) !== undefined) return undefined;
  return `the index ${indices.map(show).join(", ")} is out of range for ${aggregate}`;
}

/** The rule of `insertvalue`. */
export function insertValueProblem(aggregate: Type, value: Value, indices: readonly number[]): Problem {
  const problem = extractValueProblem(aggregate, indices);
  return problem ?? exactTypeProblem("the inserted value", value, aggregateIndexedType(aggregate, indices)!);
}

/** The rule of `extractelement`. */
export function extractElementProblem(vector: Type, index: Value): Problem {
  return vector.kind === "vector" ? scalarProblem("the index", index, "int") : `expected a vector, got ${vector}`;
}

/** The rule of `insertelement`. */
export function insertElementProblem(vector: Type, lane: Value, index: Value): Problem {
  return extractElementProblem(vector, index) ?? exactTypeProblem("the lane", lane, vector.scalarType);
}

/** The rule of `shufflevector`. A lane of -1 in `mask` is poison. */
export function shuffleProblem(first: Type, second: Type, mask: readonly number[]): Problem {
  if (first.kind !== "vector") return `expected a vector, got ${first}`;
  if (!Array.isArray(mask) || mask.length === 0) return `the mask must be an array of lane numbers, got ${show(mask)}`;
  for (const lane of mask) {
    if (!Number.isInteger(lane) || lane < -1 || lane >= 2 * first.length) {
      return `lane ${show(lane)} of the mask is out of range for two of ${first}`;
    }
    if (first.scalable && (lane > 0 || lane !== mask[0])) return "the mask of a scalable vector is all 0 or all -1";
  }
  return sameTypeProblem(first, second);
}

/** The arguments of a call must suit its signature. */
export function argumentsProblem(type: FunctionType, args: readonly Value[]): Problem {
  const { params } = type;
  const problem = argumentCountProblem(type, args.length);
  if (problem !== undefined) return problem;
  for (let i = 0; i < args.length; i++) {
    if (i >= params.length) {
      if (!isFirstClass(args[i].type)) return `argument ${i} has type ${args[i].type}`;
    } else if (args[i].type !== params[i]) return exactTypeProblem(`argument ${i}`, args[i], params[i]);
  }
  return undefined;
}

/** A call must have as many arguments as its signature has parameters, or more if it is variadic. */
export function argumentCountProblem(type: FunctionType, count: number): Problem {
  const { length } = type.params;
  if (count === length || (type.varArg && count > length)) return undefined;
  return `${type} takes ${type.varArg ? "at least " : ""}${length} argument${length === 1 ? "" : "s"}, got ${count}`;
}

/** A function that returns `result` must be given such a value, or none if that is void. */
export function returnProblem(result: Type, value: Value | undefined): Problem {
  if (value === undefined ? result.kind === "void" : value.type === result && result.kind !== "void") return undefined;
  return `the function returns ${result}, got ${value === undefined ? "no value" : operandText(value)}`;
}

/** The orderings that each kind of atomic access allows. */
export const ORDERINGS_OF = {
  load: ["unordered", "monotonic", "acquire", "seq_cst"],
  store: ["unordered", "monotonic", "release", "seq_cst"],
  fence: ATOMIC_ORDERINGS.slice(2),
  update: ATOMIC_ORDERINGS.slice(1),
  failure: ["monotonic", "acquire", "seq_cst"],
} as const satisfies Record<string, readonly AtomicOrdering[]>;

/** An atomic access needs one of `kinds`, and a size that is a power of two bytes. */
export function atomicTypeProblem(type: Type, kinds: readonly string[], allowsVectors: boolean): Problem {
  const isFixedVector = type.kind === "vector" && !type.scalable;
  if (!kinds.includes(allowsVectors && isFixedVector ? type.scalarType.kind : type.kind)) {
    return `this atomic operation needs a value of kind ${kinds.join(" or ")}, got ${type}`;
  }
  const bits = primitiveSizeInBits(type);
  if (bits === 0 || (bits >= 8 && (bits & (bits - 1)) === 0)) return undefined;
  return `an atomic access must be a power of two bytes wide, and ${type} is not`;
}

/** The rule of an atomic load or store. */
export function atomicAccessProblem(access: "load" | "store", type: Type, ordering: AtomicOrdering): Problem {
  const problem = choiceProblem(`the ordering of a ${access}`, ordering, ORDERINGS_OF[access]);
  return problem ?? atomicTypeProblem(type, ["int", "byte", "float", "pointer"], true);
}

/** The rule for the value of an `atomicrmw`. */
export function rmwProblem(operation: RMWOperation, type: Type, elementwise = false): Problem {
  const problem = choiceProblem("the operation", operation, RMW_OPERATIONS);
  if (problem !== undefined) return problem;
  if (elementwise && type.kind !== "vector") return `an elementwise atomicrmw needs a vector, got ${type}`;
  if (operation === "xchg") return atomicTypeProblem(type, ["int", "float", "pointer"], elementwise);
  return atomicTypeProblem(type, [operation.startsWith("f") ? "float" : "int"], true);
}
