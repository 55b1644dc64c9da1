// Sizes as addresses reckoned from null. LLVM works them out with the layout of the target that it compiles for.
import type { Constant } from "../constants/constant";
import { constNull } from "../constants/special";
import { checkIndex, IRError, refuse, show } from "../errors";
import { getCastExpr } from "../fold/casts";
import { getGEPExpr } from "../fold/gep";
import { Opcode } from "../instructions/opcodes";
import { sizedProblem } from "../instructions/rules";
import { checkArgumentCount } from "../surplus-arguments";
import { i1, i32, i64, ptr, structType } from "../types/factories";
import { isScalable } from "../types/queries";
import { type I64, IntType, StructType, type Type } from "../types/type";
import { knownLayouts } from "./known-layouts";

/** C's `sizeof`: the distance in bytes between two elements of an array of `type`. It is right on every target. */
export function sizeOf<I extends IntType = I64>(type: Type, intType?: I): Constant<I>;
export function sizeOf(...args: [Type, IntType?]): Constant {
  checkArgumentCount("sizeOf", args, 2);
  const [type, intType] = args;
  checkMeasurable("sizeOf", type);
  return distanceFromNull("sizeOf", type, [1], intType);
}

/** C's `alignof`: the alignment in bytes that `type` needs. It is right on every target. */
export function alignOf<I extends IntType = I64>(type: Type, intType?: I): Constant<I>;
export function alignOf(...args: [Type, IntType?]): Constant {
  checkArgumentCount("alignOf", args, 2);
  const [type, intType] = args;
  checkMeasurable("alignOf", type);
  return distanceFromNull("alignOf", structType([i1, type]), [0, 1], intType);
}

/** C's `offsetof`: the offset in bytes of a field, given by its number or name. It is right on every target. */
export function offsetOf<I extends IntType = I64>(struct: StructType, field: number | string, intType?: I): Constant<I>;
export function offsetOf(...args: [StructType, number | string, IntType?]): Constant {
  checkArgumentCount("offsetOf", args, 3);
  const [struct, field, intType] = args;
  if (!(struct instanceof StructType)) throw new IRError(`offsetOf: expected a struct type, got ${show(struct)}`);
  checkMeasurable("offsetOf", struct);
  if (typeof field === "string" && "members" in struct) return offsetOfMember(struct as WithMembers, field, intType);
  const index = typeof field === "string" ? (struct.fieldNames?.indexOf(field) ?? -1) : field;
  if (typeof field === "string" && index < 0) throw new IRError(`offsetOf: ${struct} has no field ${show(field)}`);
  checkIndex("offsetOf: field", index, struct.elements.length);
  return distanceFromNull("offsetOf", struct, [0, index], intType);
}

/** A union or a C struct, whose named members lie at stated offsets and are not its elements. */
type WithMembers = StructType & { members: ReadonlyMap<string, { offset: number; bits?: unknown }> };

function offsetOfMember(struct: WithMembers, name: string, intType?: IntType): Constant {
  const member = struct.members.get(name);
  if (member === undefined) throw new IRError(`offsetOf: ${struct} has no field ${show(name)}`);
  if (member.bits !== undefined) throw new IRError(`offsetOf: ${show(name)} is a bit-field, so it has no address`);
  return resultType("offsetOf", intType, () => member.offset).const(member.offset);
}

/** The integer type to give a number of bytes in. `least` tells the least number that any target gives. */
function resultType(operation: string, intType: IntType = i64, least: () => number): IntType {
  if (!(intType instanceof IntType)) throw new IRError(`${operation}: expected an integer type, got ${show(intType)}`);
  if (intType.bits < 64 && least() >= 2 ** intType.bits) {
    throw new IRError(`${operation}: the result is at least ${least()}, which does not fit an ${intType}`);
  }
  return intType;
}

function checkMeasurable(operation: string, type: Type): void {
  refuse(operation, sizedProblem("the type", type));
  if (isScalable(type)) throw new IRError(`${operation}: the size of ${type} is not a constant; see createTypeSize`);
}

function distanceFromNull(operation: string, type: Type, indices: readonly number[], intType?: IntType): Constant {
  const least = (): number => Math.min(...knownLayouts().map((layout) => layout.getIndexedOffsetInType(type, indices)));
  const result = resultType(operation, intType, least);
  const constants = indices.map((index) => i32.const(index));
  return getCastExpr(Opcode.PtrToInt, getGEPExpr(type, constNull(ptr), constants, 0, undefined), result);
}
