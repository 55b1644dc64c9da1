// Constant addresses seen as a base and a number of bytes.
import {
  type Constant,
  type ConstantExpr,
  type DataLayout,
  type GlobalAlias,
  Opcode,
  type StructType,
  type Type,
  ValueKind,
} from "ir-core";
import {
  addressSpaceOf,
  asExpr,
  asGlobal,
  asInt,
  exactAllocSizeOf,
  exactOffsetsOf,
  fieldNumberOf,
  type GEPStep,
  gepSteps,
  laneBits,
  operandAt,
  operandsOf,
  scalarOf,
} from "ir-core/internal";

/** An address: `offset` bytes after `base`. */
export interface Address {
  readonly base: Constant;
  readonly offset: bigint;
}

/** The width of the offsets from a pointer of `type`. */
export function indexBits(type: Type, layout: DataLayout): number {
  return layout.getIndexSizeInBits(addressSpaceOf(type));
}

/** The steps that a `getelementptr` expression takes. */
export function stepsOf(gep: ConstantExpr): GEPStep[] {
  return gepSteps(gep.sourceElementType as Type, operandsOf(gep).slice(1));
}

/** The bytes that one step covers, if its index is a number. */
export function stepOffset({ index, struct, type }: GEPStep, layout: DataLayout): bigint | undefined {
  if (struct !== undefined) return fieldOffset(struct, index, layout);
  const count = asInt(scalarOf(index))?.sextValue;
  return count === undefined ? undefined : count * exactAllocSizeOf(layout, type);
}

function fieldOffset(struct: StructType, index: Constant, layout: DataLayout): bigint {
  return exactOffsetsOf(layout, struct)[fieldNumberOf(index) as number];
}

/** The signed offset that a `getelementptr` expression adds, if all its indices are numbers. */
export function gepOffset(gep: ConstantExpr, layout: DataLayout): bigint | undefined {
  let total = 0n;
  for (const step of stepsOf(gep)) {
    const offset = step.index.type.kind === "int" ? stepOffset(step, layout) : undefined;
    if (offset === undefined) return undefined;
    total += offset;
  }
  return BigInt.asIntN(indexBits(gep.type, layout), total);
}

/** What `stripOffsets` may look through beside casts and aliases. */
export type Reach = "inbounds" | "any-gep" | "integers-too";

/** `pointer` as the innermost base that it is a known offset from. */
export function stripOffsets(pointer: Constant, layout: DataLayout, reach: Reach): Address {
  const bits = indexBits(pointer.type, layout);
  let address: Address = { base: pointer, offset: 0n };
  // Aliases can form a cycle in IR that is not verified yet.
  for (const seen = new Set<Constant>(); !seen.has(address.base);) {
    seen.add(address.base);
    const inner = stripOnce(address.base, layout, reach, bits);
    if (inner === undefined || BigInt.asIntN(bits, inner.offset) !== inner.offset) break;
    address = { base: inner.base, offset: BigInt.asIntN(bits, address.offset + inner.offset) };
  }
  return address;
}

function stripOnce(pointer: Constant, layout: DataLayout, reach: Reach, bits: number): Address | undefined {
  if (pointer.valueId === ValueKind.GlobalAlias) {
    const alias = pointer as GlobalAlias;
    return alias.isInterposable ? undefined : { base: alias.aliasee, offset: 0n };
  }
  const expr = asExpr(pointer);
  if (expr === undefined) return undefined;
  const [base] = operandsOf(expr);
  switch (expr.opcode) {
    case Opcode.BitCast:
    case Opcode.AddrSpaceCast:
      return { base, offset: 0n };
    case Opcode.GetElementPtr: {
      const offset = reach !== "inbounds" || expr.flags.inbounds ? gepOffset(expr, layout) : undefined;
      return offset === undefined ? undefined : { base, offset };
    }
    case Opcode.IntToPtr:
      return reach === "integers-too" && laneBits(base.type) === bits ? asAddressSum(base) : undefined;
    default:
      return undefined;
  }
}

/** Reads `add (ptrtoint base), offset`. */
function asAddressSum(integer: Constant): Address | undefined {
  const sum = asExpr(integer, Opcode.Add);
  if (sum === undefined) return undefined;
  const cast = asExpr(operandsOf(sum)[0], Opcode.PtrToInt);
  const offset = asInt(operandsOf(sum)[1]);
  return cast && offset && { base: operandsOf(cast)[0], offset: offset.sextValue };
}

/** A pointer, or its cast to an integer, as an offset from a global. Aliases count as globals of their own. */
export function offsetFromGlobal(constant: Constant, layout: DataLayout): Address | undefined {
  if (asGlobal(constant)) return { base: constant, offset: 0n };
  if (constant.valueId === ValueKind.DSOLocalEquivalent)
    return { base: operandAt(constant, 0) as Constant, offset: 0n };
  const expr = asExpr(constant);
  if (expr === undefined) return undefined;
  const { opcode } = expr;
  const isCast = opcode === Opcode.PtrToInt || opcode === Opcode.PtrToAddr || opcode === Opcode.BitCast;
  if (!isCast && opcode !== Opcode.GetElementPtr) return undefined;
  const offset = isCast ? 0n : gepOffset(expr, layout);
  const inner = offsetFromGlobal(operandsOf(expr)[0], layout);
  return inner && offset !== undefined ? { base: inner.base, offset: inner.offset + offset } : undefined;
}
