// The rules of the instructions that allocate, address and access memory.
import {
  type AllocaInst,
  type AtomicCmpXchgInst,
  type AtomicOrdering,
  type AtomicRMWInst,
  CallBase,
  type FenceInst,
  type Instruction,
  type LoadInst,
  Opcode,
  type StoreInst,
  type Type,
  type Value,
} from "ir-core";
import { gepProblem, gepResultType, isScalable, isSized, operandAt, ORDERINGS_OF } from "ir-core/internal";
import type { Body } from "../body";
import { type Context, explain, type Problem } from "../context";
import { holdsNonLocalType, isPowerOfTwo, unsignedOf } from "../queries";

const AMDGPU_PRIVATE = 5;

export function allocaProblem(alloca: AllocaInst, body: Body): Problem {
  const { allocatedType: type, arraySize } = alloca;
  if (!isSized(type)) return "Cannot allocate unsized type";
  if (holdsNonLocalType(type, body.context)) return "Alloca has illegal target extension type";
  if (arraySize.type.kind !== "int") return "Alloca array size must have integer type";
  if (alloca.swiftError) {
    if (type.kind !== "pointer") return "swifterror alloca must have pointer type";
    if (unsignedOf(arraySize) !== 1) return "swifterror alloca must not be array allocation";
    checkSwiftErrorUses(alloca, body);
  }
  const isMisplaced = body.context.isAMDGPU && alloca.type.addressSpace !== AMDGPU_PRIVATE;
  return isMisplaced && "alloca on amdgpu must be in addrspace(5)";
}

/** Swift's error value lives in a register, so its address must not escape. */
export function checkSwiftErrorUses(value: Value, body: Body): void {
  for (const user of body.usersOf(value)) {
    const problem = swiftErrorUseProblem(value, user);
    if (problem) body.context.report(problem, user);
  }
}

function swiftErrorUseProblem(value: Value, user: Instruction): Problem {
  if (user.opcode === Opcode.Load) return undefined;
  if (user.opcode === Opcode.Store) {
    return operandAt(user, 1) !== value && "swifterror value should be the second operand when used by stores";
  }
  if (!(user instanceof CallBase) || user.opcode === Opcode.CallBr) {
    return "swifterror value can only be loaded and stored from, or as a swifterror argument!";
  }
  const isUnmarked = user.args.some((arg, i) => arg === value && !user.paramHasAttr(i, "swifterror"));
  return isUnmarked && "swifterror value when used in a callsite should be marked with swifterror attribute";
}

/** The rules of a load or store of a `type` at a `pointer`. */
export function accessProblem(
  access: LoadInst | StoreInst,
  isLoad: boolean,
  type: Type,
  pointer: Type,
  context: Context,
): Problem {
  if (pointer.kind !== "pointer") return `${isLoad ? "Load" : "Store"} operand must be a pointer.`;
  if (!isSized(type)) return `${isLoad ? "loading" : "storing"} unsized types is not allowed`;
  const { ordering } = access;
  if (ordering !== undefined) return atomicAccessProblem(isLoad ? "load" : "store", type, ordering, context);
  const hasScope = access.syncScope !== "";
  return hasScope && `Non-atomic ${isLoad ? "load" : "store"} cannot have SynchronizationScope specified`;
}

function atomicAccessProblem(kind: "load" | "store", type: Type, ordering: AtomicOrdering, context: Context): Problem {
  if (!isAllowed(kind, ordering)) {
    return kind === "load" ? "Load cannot have Release ordering" : "Store cannot have Acquire ordering";
  }
  if (["int", "byte", "pointer", "float"].includes(type.scalarType.kind) && !isScalable(type))
    return atomicSizeProblem(type, context);
  return `atomic ${kind} operand must have integer, pointer, floating point, or vector type!`;
}

function isAllowed(kind: keyof typeof ORDERINGS_OF, ordering: AtomicOrdering): boolean {
  return (ORDERINGS_OF[kind] as readonly AtomicOrdering[]).includes(ordering);
}

function atomicSizeProblem(type: Type, { layout }: Context): Problem {
  const bits = layout.getTypeSizeInBits(type);
  if (bits < 8) return "atomic memory access' size must be byte-sized";
  return !isPowerOfTwo(bits) && "atomic memory access' operand must have a power-of-two size";
}

export function fenceProblem({ ordering }: FenceInst): Problem {
  return (
    !isAllowed("fence", ordering) && "fence instructions may only have acquire, release, acq_rel, or seq_cst ordering."
  );
}

export function compareExchangeProblem(exchange: AtomicCmpXchgInst, context: Context): Problem {
  const { type } = exchange.compareOperand;
  if (type.kind !== "int" && type.kind !== "pointer") return "cmpxchg operand must have integer or pointer type";
  return atomicSizeProblem(type, context);
}

export function updateProblem(update: AtomicRMWInst, context: Context): Problem {
  const { operation, ordering, elementwise } = update;
  const { type } = update.valOperand;
  if (!isAllowed("update", ordering)) return "atomicrmw instructions cannot be unordered.";
  if (elementwise && ordering === "seq_cst") return "atomicrmw elementwise cannot be sequentially consistent.";
  if (elementwise && (type.kind !== "vector" || type.scalable))
    return "atomicrmw elementwise operand must have fixed vector type!";
  const needed = neededByUpdate(operation, elementwise ? type.scalarType : type);
  return needed ? `atomicrmw ${operation} operand must have ${needed} type!` : atomicSizeProblem(type, context);
}

function neededByUpdate(operation: string, type: Type): Problem {
  if (operation === "xchg") return !["int", "pointer", "float"].includes(type.kind) && "integer or floating point";
  if (!operation.startsWith("f")) return (type.scalarType.kind !== "int" || isScalable(type)) && "integer";
  return (type.scalarType.kind !== "float" || isScalable(type)) && "floating-point or fixed vector of floating-point";
}

/** The rules of a `getelementptr` into a `source` at a `pointer`. */
export function addressProblem(
  source: Type,
  result: Type,
  pointer: Type,
  indices: readonly Value[],
  context: Context,
): Problem {
  if (!isSized(source)) return "GEP into unsized type!";
  if (source.kind === "struct" && context.once(isScalable, source)) {
    return "getelementptr cannot target structure that contains scalable vectortype";
  }
  return (
    explain("Invalid indices for GEP pointer type!", gepProblem(source, pointer, indices)) ||
    (result !== gepResultType(pointer, indices) && "GEP is not of right type for indices!")
  );
}
