// The rules of `!tbaa`. A tag is (base type, access type, offset, ...), and the offset must lead from the base type,
// field by field, to the access type. In the newer of its two formats, types and tags also have sizes.
import type { ConstantInt, MDNode } from "ir-core";
import type { Context, Problem } from "../context";
import { isInteger, isNode, isString, type Operand, operandsOf } from "./operands";

/** The first rule that `tag` breaks, wherever it is attached. */
export function tagProblem(tag: MDNode, context: Context): Problem {
  const operands = operandsOf(tag);
  const [base, access, offset] = operands;
  if (operands.length === 0) return "TBAA metadata cannot have 0 operands";
  if (!isNode(base) || operands.length < 3) return "Old-style TBAA is no longer allowed, use struct-path TBAA instead";
  const isSized = isNode(access) && access.numOperands >= 3 && isNode(operandsOf(access)[0]);
  const problem = extrasProblem(operands, isSized);
  if (problem) return problem;
  if (!isNode(access))
    return "Malformed struct tag metadata: base and access-type should be non-null and point to Metadata nodes";
  if (!isSized && !isScalar(access, context)) return "Access type node must be a valid scalar type";
  return isInteger(offset) ? pathProblem(base, access, offset, isSized, context) : "Offset must be constant integer";
}

/** After the offset come the size, in the newer format, and perhaps whether the memory is immutable. */
function extrasProblem(operands: readonly Operand[], isSized: boolean): Problem {
  const required = isSized ? 4 : 3;
  if (operands.length !== required && operands.length !== required + 1) {
    return isSized
      ? "Access tag metadata must have either 4 or 5 operands"
      : "Struct tag metadata must have either 3 or 4 operands";
  }
  if (isSized && !isInteger(operands[3])) return "Access size field must be a constant";
  const immutable = operands[required];
  if (immutable === undefined) return undefined;
  if (!isInteger(immutable)) return "Immutability tag on struct tag metadata must be a constant";
  return immutable.zextValue > 1n && "Immutability part of the struct tag metadata must be either 0 or 1";
}

function isRoot(type: MDNode): boolean {
  return type.numOperands < 2;
}

function scalarTable(): Map<MDNode, boolean> {
  return new Map();
}

/** Whether `type` is (name, parent, 0?), and so on up to a root. One walk settles all the types on its way. */
function isScalar(type: MDNode, context: Context): boolean {
  const known = context.once(scalarTable, undefined);
  const chain: MDNode[] = [];
  let verdict: boolean | undefined;
  for (let at = type; verdict === undefined && (verdict = known.get(at)) === undefined;) {
    // Until the verdict is in, a type counts as no scalar, which is the right answer if the chain comes back to it.
    known.set(at, false);
    chain.push(at);
    const [name, parent, offset, excess] = operandsOf(at);
    const isAtZero = offset === undefined || (isInteger(offset) && offset.isZero);
    if (!isString(name) || !isNode(parent) || !isAtZero || excess !== undefined) verdict = false;
    else if (isRoot(parent)) verdict = true;
    else at = parent;
  }
  for (const link of chain) known.set(link, verdict);
  return verdict;
}

interface Field {
  readonly type: MDNode;
  readonly offset: ConstantInt;
}

const readFields = (type: MDNode): Field[] | string => fieldsOf(operandsOf(type), false);
const readSizedFields = (type: MDNode): Field[] | string => fieldsOf(operandsOf(type), true);

/** The fields of a struct type, or what is wrong with it. */
function fieldsOf(operands: readonly Operand[], isSized: boolean): Field[] | string {
  if (isSized) {
    if (operands.length % 3 !== 0) return "Access tag nodes must have the number of operands that is a multiple of 3!";
    if (!isInteger(operands[1])) return "Type size nodes must be constants!";
  } else {
    if (operands.length % 2 !== 1) return "Struct tag nodes must have an odd number of operands!";
    if (!isString(operands[0])) return "Struct tag nodes have a string as their first operand";
  }
  const fields: Field[] = [];
  for (let i = isSized ? 3 : 1; i < operands.length; i += isSized ? 3 : 2) {
    const [type, offset, size] = operands.slice(i, i + 3);
    if (!isNode(type)) return "Incorrect field entry in struct type node!";
    if (!isInteger(offset)) return "Offset entries must be constants!";
    const previous = fields.at(-1)?.offset ?? offset;
    if (offset.type !== previous.type) return "Bitwidth between the offsets and struct type entries must match";
    if (offset.zextValue < previous.zextValue) return "Offsets must be increasing!";
    if (isSized && !isInteger(size)) return "Member size entries must be constants!";
    fields.push({ type, offset });
  }
  return fields;
}

function pathProblem(base: MDNode, access: MDNode, start: ConstantInt, isSized: boolean, context: Context): Problem {
  const path = new Set<MDNode>();
  let offset = start.zextValue;
  for (let type: Operand = base; isNode(type) && !isRoot(type);) {
    if (path.has(type)) return "Cycle detected in struct path";
    path.add(type);
    const isPair: boolean = type.numOperands === 2;
    // LLVM gives up without a complaint at such a type.
    if (isPair && !isScalar(type, context)) return undefined;
    const fields: Field[] | string = isPair ? [] : context.once(isSized ? readSizedFields : readFields, type);
    if (typeof fields === "string") return fields;
    if (offset !== 0n && (type === access || isScalar(type, context)))
      return "Offset not zero at the point of scalar access";
    if (fields.length > 0 && fields[0].offset.type !== start.type)
      return "Access bit-width not the same as description bit-width";
    if (isSized && type === access) return undefined;
    const field: Field | undefined = fieldAt(fields, offset);
    if (fields.length > 0 && field === undefined) return "Could not find TBAA parent in struct type node";
    offset -= field?.offset.zextValue ?? 0n;
    type = field?.type ?? operandsOf(type)[isPair ? 1 : 0];
  }
  return !path.has(access) && "Did not see access type in access path!";
}

/** The last field that starts at or before `offset`. */
function fieldAt(fields: readonly Field[], offset: bigint): Field | undefined {
  let [low, high] = [0, fields.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fields[middle].offset.zextValue <= offset) low = middle + 1;
    else high = middle;
  }
  return fields[low - 1];
}
