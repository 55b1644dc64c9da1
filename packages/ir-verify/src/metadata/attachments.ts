// The rules of the metadata that is attached to instructions, apart from debug info.
import { type Attachment, CallBase, ConstantFP, f32, i32, type Instruction, type MDNode, Opcode } from "ir-core";
import { CAPTURE_BITS, MAX_ALIGN, MEMORY_LOCATIONS, operandAt } from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { callAccessAt, intrinsicCalledBy, isIntConstant, isPowerOfTwo } from "../queries";
import { isInteger, isNode, isString, type Operand, operandsOf } from "./operands";
import { callStackProblem, memoryProfileProblem, profileProblem } from "./profiles";
import { rangeListProblem } from "./ranges";
import { tagProblem } from "./tbaa";

const ACCESSES = [Opcode.Load, Opcode.Store, Opcode.AtomicRMW, Opcode.AtomicCmpXchg];
/** The bundles that do not make a call read memory. */
const INERT_BUNDLES = ["ptrauth", "kcfi", "convergencectrl", "deactivation-symbol"];
const DEREFERENCEABLE = "dereferenceable, dereferenceable_or_null";
const USE_ATTRIBUTES = "use attributes for calls or invokes";

export function checkAttachments(
  instruction: Instruction,
  attachments: readonly Attachment[] | undefined,
  context: Context,
): void {
  if (attachments === undefined) return;
  for (const [kind, attached] of attachments) {
    const node = attached.resolved;
    context.check(placeProblem(kind, instruction) || contentProblem(kind, node, instruction, context), node);
  }
}

/** Whether `instruction` may have an attachment of this kind at all. */
function placeProblem(kind: string, instruction: Instruction): Problem {
  const { opcode, type } = instruction;
  switch (kind) {
    case "tbaa":
      return (
        !ACCESSES.includes(opcode) &&
        opcode !== Opcode.Call &&
        opcode !== Opcode.VAArg &&
        "This instruction shall not have a TBAA access tag!"
      );
    case "fpmath":
      return type.scalarType.kind !== "float" && "fpmath requires a floating point result!";
    case "range":
      return (
        ![Opcode.Load, Opcode.Call, Opcode.Invoke].includes(opcode) && "Ranges are only for loads, calls and invokes!"
      );
    case "noalias.addrspace":
      return (
        !ACCESSES.includes(opcode) && opcode !== Opcode.Call && "noalias.addrspace are only for memory operations!"
      );
    case "invariant.group":
      return (
        opcode !== Opcode.Load && opcode !== Opcode.Store && "invariant.group metadata is only for loads and stores"
      );
    case "nonnull":
    case "align":
      if (type.kind !== "pointer") return `${kind} applies only to pointer types`;
      return opcode !== Opcode.Load && `${kind} applies only to load instructions, ${USE_ATTRIBUTES}`;
    case "dereferenceable":
    case "dereferenceable_or_null":
      if (type.kind !== "pointer") return `${DEREFERENCEABLE} apply only to pointer types`;
      return (
        opcode !== Opcode.Load &&
        opcode !== Opcode.IntToPtr &&
        `${DEREFERENCEABLE} apply only to load and inttoptr instructions, ${USE_ATTRIBUTES}`
      );
    case "nofree":
      if (type.kind !== "pointer") return "nofree applies only to pointer types";
      return opcode !== Opcode.IntToPtr && "nofree applies only to inttoptr instruction";
    case "memprof":
    case "callsite":
    case "callee_type":
      return !(instruction instanceof CallBase) && `!${kind} metadata should only exist on calls`;
    case "alloc_token":
      return !(instruction instanceof CallBase) && "!alloc_token should only exist on calls";
    case "mmra":
      return !isOrdered(instruction) && "!mmra metadata attached to unexpected instruction kind";
    case "captures":
      if (opcode !== Opcode.Store) return "!captures metadata can only be applied to store instructions";
      return (
        operandAt(instruction, 0).type.kind !== "pointer" &&
        "!captures metadata can only be applied to store with value operand of pointer type"
      );
    default:
      return undefined;
  }
}

/** Whether the memory model has anything to say about `instruction`. */
function isOrdered(instruction: Instruction): boolean {
  if (!(instruction instanceof CallBase))
    return ACCESSES.includes(instruction.opcode) || instruction.opcode === Opcode.Fence;
  const locations = ["default", ...MEMORY_LOCATIONS] as const;
  const readsBundles =
    intrinsicCalledBy(instruction) !== "assume" && instruction.bundles.some(({ tag }) => !INERT_BUNDLES.includes(tag));
  return readsBundles || locations.some((location) => callAccessAt(instruction, location).any);
}

/** The rules that depend on the node alone. Many instructions share one node, so each is asked once. */
const NODE_RULES = new Map<string, (node: MDNode, context: Context) => Problem>([
  ["tbaa", tagProblem],
  ["fpmath", accuracyProblem],
  ["noalias.addrspace", (node) => rangeListProblem(node, i32, "noalias.addrspace")],
  ["nonnull", (node) => node.numOperands > 0 && "nonnull metadata must be empty"],
  ["nofree", (node) => node.numOperands > 0 && "nofree metadata must be empty"],
  ["align", alignmentProblem],
  ["dereferenceable", byteCountProblem],
  ["dereferenceable_or_null", byteCountProblem],
  ["alias.scope", scopeListProblem],
  ["noalias", scopeListProblem],
  ["llvm.access.group", accessGroupsProblem],
  ["memprof", memoryProfileProblem],
  ["callsite", callStackProblem],
  ["callee_type", (node) => firstProblem(operandsOf(node), calleeTypeProblem)],
  ["mmra", relaxationProblem],
  ["annotation", annotationProblem],
  ["captures", capturesProblem],
  ["alloc_token", allocationTokenProblem],
]);

function contentProblem(kind: string, node: MDNode, instruction: Instruction, context: Context): Problem {
  if (kind === "prof") return profileProblem(node, instruction);
  if (kind === "range") return rangeListProblem(node, instruction.type.scalarType, kind);
  const rule = NODE_RULES.get(kind);
  return rule !== undefined && context.once(rule, node);
}

function accuracyProblem(node: MDNode): Problem {
  const [ulps, excess] = operandsOf(node);
  if (ulps === undefined || excess !== undefined) return "fpmath takes one operand!";
  if (!(ulps instanceof ConstantFP)) return "invalid fpmath accuracy!";
  if (ulps.type !== f32) return "fpmath accuracy must have float type";
  return !(ulps.value > 0 && ulps.value < Infinity) && "fpmath accuracy not a positive number!";
}

function alignmentProblem(node: MDNode): Problem {
  if (node.numOperands !== 1) return "align takes one operand!";
  const [align] = operandsOf(node);
  if (!isIntConstant(align, 64)) return "align metadata value must be an i64!";
  if (!isPowerOfTwo(align.zextValue)) return "align metadata value must be a power of 2!";
  return align.zextValue > MAX_ALIGN && "alignment is larger that implementation defined limit";
}

function byteCountProblem(node: MDNode): Problem {
  if (node.numOperands !== 1) return `${DEREFERENCEABLE} take one operand!`;
  return !isIntConstant(operandsOf(node)[0], 64) && `${DEREFERENCEABLE} metadata value must be an i64!`;
}

/** A scope is (identity, domain, description?), and a domain is (identity, description?). */
export function scopeListProblem(list: MDNode): Problem {
  return firstProblem(operandsOf(list), (scope) =>
    isNode(scope) ? scopeProblem(scope) : "scope list must consist of MDNodes",
  );
}

function scopeProblem(scope: MDNode): Problem {
  const [identity, domain, description = "", excess] = operandsOf(scope);
  if (domain === undefined || excess !== undefined) return "scope must have two or three operands";
  if (identity !== scope && !isString(identity)) return "first scope operand must be self-referential or string";
  if (!isString(description)) return "third scope operand must be string (if used)";
  return isNode(domain) ? domainProblem(domain) : "second scope operand must be MDNode";
}

function domainProblem(domain: MDNode): Problem {
  const [identity, description = "", excess] = operandsOf(domain);
  if (identity === undefined || excess !== undefined) return "domain must have one or two operands";
  if (identity !== domain && !isString(identity)) return "first domain operand must be self-referential or string";
  return !isString(description) && "second domain operand must be string (if used)";
}

/** One access group, which is an empty distinct node, or a list of them. */
function accessGroupsProblem(node: MDNode): Problem {
  return firstProblem(operandsOf(node), (group) => {
    if (!isNode(group)) return "Access scope list must consist of MDNodes";
    return (!group.isDistinct || group.numOperands > 0) && "Access scope list contains invalid access scope";
  });
}

function calleeTypeProblem(type: Operand): Problem {
  if (!isNode(type)) return "The callee_type metadata must be a list of type metadata nodes";
  // LLVM 23 has only the name, and LLVM 22 an offset before it.
  const [id, offset, surplus] = [...operandsOf(type)].reverse();
  if (surplus !== undefined || (offset === undefined && !isString(id)))
    return "Well-formed generalized type metadata must contain exactly two operands";
  if (offset !== undefined && !(isInteger(offset) && offset.isZero))
    return "The first operand of type metadata for functions must be zero";
  return (
    !(isString(id) && id.endsWith(".generalized")) &&
    "Only generalized type metadata can be part of the callee_type metadata list"
  );
}

function isStringTuple(operand: Operand): boolean {
  return isNode(operand) && operand.kind === "tuple" && operandsOf(operand).every(isString);
}

/** One tag, which is a pair of strings, or a list of them. */
function relaxationProblem(node: MDNode): Problem {
  const isTag = (operand: Operand): boolean => isStringTuple(operand) && (operand as MDNode).numOperands === 2;
  if (node.kind !== "tuple") return "!mmra expected to be a metadata tuple";
  return !isTag(node) && !operandsOf(node).every(isTag) && "!mmra metadata tuple operand is not an MMRA tag";
}

function annotationProblem(node: MDNode): Problem {
  if (node.kind !== "tuple") return "annotation must be a tuple";
  if (node.numOperands === 0) return "annotation must have at least one operand";
  return (
    !operandsOf(node).every((note) => isString(note) || isStringTuple(note)) &&
    "operands must be a string or a tuple of strings"
  );
}

function capturesProblem(node: MDNode): Problem {
  if (node.numOperands === 0) return "!captures metadata cannot be empty";
  return firstProblem(operandsOf(node), (part) => {
    if (!isString(part)) return "!captures metadata must be a list of strings";
    return !Object.hasOwn(CAPTURE_BITS, part) && "invalid entry in !captures metadata";
  });
}

function allocationTokenProblem(node: MDNode): Problem {
  if (node.numOperands !== 2) return "!alloc_token must have 2 operands";
  const [typeName, hasPointer] = operandsOf(node);
  return isString(typeName) ? !isInteger(hasPointer) && "expected integer constant" : "expected string";
}
