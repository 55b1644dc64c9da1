// The rules of the intrinsics that work on whole vectors and matrices.
import type { Type } from "ir-core";
import { haveSameShape, isScalable, laneCount } from "ir-core/internal";
import type { Problem } from "../context";
import { isInt, signedOf } from "../queries";
import { immediate, type IntrinsicCall, laneBits, leastLaneCount, type Rule } from "./rule";

export function vectorRule(name: string): Rule | undefined {
  if (name.startsWith("matrix.")) return matrix;
  if (/^vector\.reduce\.(?!.*imum)/.test(name)) return reduction;
  switch (name) {
    case "get.active.lane.mask":
      return ({ result }) => !isInt(result.scalarType, 1) && "get_active_lane_mask: element type is not i1";
    case "experimental.get.vector.length":
      return ({ args }) => signedOf(args[1])! <= 0 && "get_vector_length: VF must be positive";
    case "stepvector":
      return ({ result }) =>
        (result.scalarType.kind !== "int" || laneBits(result) < 8) &&
        "stepvector only supported for vectors of integers with a bitwidth of at least 8.";
    case "vector.insert":
      return insertion;
    case "vector.extract":
      return extraction;
    case "vector.splice.left":
    case "vector.splice.right":
    case "experimental.vp.splice":
      return splice;
    case "experimental.vector.match":
      return match;
    case "vector.partial.reduce.add":
    case "vector.partial.reduce.fadd":
      return ({ args: [sums, input] }) =>
        (sums.type.kind !== "vector" || laneCount(input.type) % laneCount(sums.type) !== 0) &&
        "Invalid vector widths for partial reduction. The width of the input vector must be a positive integer multiple of the width of the accumulator vector.";
    default:
      return undefined;
  }
}

/** The signature takes a vector of any lanes. */
function reduction({ name, args }: IntrinsicCall): Problem {
  const kind = name.startsWith("vector.reduce.f") ? "float" : "int";
  return args.at(-1)!.type.scalarType.kind !== kind && "Intrinsic has incorrect argument type!";
}

function insertion({ args: [{ type: whole }, { type: part }, index] }: IntrinsicCall): Problem {
  if (whole.scalarType !== part.scalarType) return "vector_insert parameters must have the same element type.";
  if (immediate(index) % laneCount(part) > 0) {
    return "vector_insert index must be a constant multiple of the subvector's known minimum vector length.";
  }
  return (
    overruns(whole, part, immediate(index)) &&
    "subvector operand of vector_insert would overrun the vector being inserted into."
  );
}

function extraction({ args: [{ type: whole }, index], result }: IntrinsicCall): Problem {
  if (whole.scalarType !== result.scalarType)
    return "vector_extract result must have the same element type as the input vector.";
  if (immediate(index) % laneCount(result) > 0) {
    return "vector_extract index must be a constant multiple of the result type's known minimum vector length.";
  }
  return overruns(whole, result, immediate(index)) && "vector_extract would overrun.";
}

/** It cannot be known if only one of the vectors is scalable. */
function overruns(whole: Type, part: Type, index: number): boolean {
  return isScalable(whole) === isScalable(part) && index + laneCount(part) > laneCount(whole);
}

function splice({ name, args, result, body }: IntrinsicCall): Problem {
  const lanes = leastLaneCount(result, body);
  const isSigned = name === "experimental.vp.splice";
  const isInclusive = name === "vector.splice.right";
  const index = isSigned ? signedOf(args[2])! : immediate(args[2]);
  if (!(index < -lanes || index > (isInclusive ? lanes : lanes - 1))) return undefined;
  const range = `[${isSigned ? "-VL" : 0}, ${isInclusive ? "VL" : "VL-1"}]`;
  return `The splice index exceeds the range ${range} where VL is the known minimum number of elements in the vector. For scalable vectors the minimum number of elements is determined from vscale_range.`;
}

function match({ args: [{ type: haystack }, { type: needles }, { type: mask }] }: IntrinsicCall): Problem {
  if (isScalable(needles)) return "Second operand must be a fixed length vector.";
  if (haystack.scalarType.kind !== "int") return "First operand must be a vector of integers.";
  if (haystack.scalarType !== needles.scalarType) return "First two operands must have the same element type.";
  return !haveSameShape(haystack, mask) && "First operand and mask must have the same number of elements.";
}

/** The last arguments give the shape: rows and columns, with the inner size between them for a product. */
function matrix({ name, args, result }: IntrinsicCall): Problem {
  const isProduct = name === "matrix.multiply";
  const [rows, columns] = [args.at(isProduct ? -3 : -2)!, args.at(-1)!].map(immediate);
  const type = name.endsWith("store") ? args[0].type : result;
  const differs = (vector: Type, count: number): boolean => !Number.isNaN(count) && laneCount(vector) !== count;
  if (isProduct && differs(args[0].type, rows * immediate(args[3])))
    return "First argument of a matrix operation does not match specified shape!";
  if (isProduct && differs(args[1].type, immediate(args[3]) * columns))
    return "Second argument of a matrix operation does not match specified shape!";
  if (type.scalarType.kind !== "int" && type.scalarType.kind !== "float")
    return "Result type must be an integer or floating-point type!";
  const unlike = isProduct ? args.slice(0, 2).findIndex((arg) => arg.type.scalarType !== type.scalarType) : -1;
  if (unlike >= 0)
    return `Vector element type mismatch of the result and ${unlike === 0 ? "first" : "second"} operand vector!`;
  if (differs(type, rows * columns)) return "Result of a matrix operation does not fit in the returned vector!";
  const stride = name.startsWith("matrix.column") ? args.at(-4)! : undefined;
  if (stride === undefined || Number.isNaN(immediate(stride))) return undefined;
  if (laneBits(stride.type) > 64) return "Stride bitwidth cannot exceed 64!";
  return immediate(stride) < rows && "Stride must be greater or equal than the number of rows!";
}
