// The rules of the intrinsics that work on pointers, memory and the stack frame.
import { CallBase, GlobalValue, IRFunction, MDNode, Opcode, type PointerType, ValueKind } from "ir-core";
import { isSized, stripPointer } from "ir-core/internal";
import { firstProblem, type Problem } from "../context";
import { scopeListProblem } from "../metadata/attachments";
import { intrinsicCalledBy, is, isInt, isPowerOfTwo, signedOf } from "../queries";
import { immediate, type IntrinsicCall, laneBits, metadataIn, type Rule, shapeProblem } from "./rule";

export function memoryRule(name: string): Rule | undefined {
  if (name.endsWith(".element.unordered.atomic")) return atomicElements;
  switch (name) {
    case "lifetime.start":
    case "lifetime.end":
      return ({ args: [memory] }) =>
        !is(memory, Opcode.Alloca) &&
        memory.valueId !== ValueKind.Poison &&
        "llvm.lifetime.start/end can only be used on alloca or poison";
    case "invariant.start":
      return ({ args }) => signedOf(args[0])! < -1 && "invariant_start parameter must be -1, 0 or a positive number";
    case "experimental.memset.pattern":
      return ({ args }) => !isSized(args[1].type) && "unsized types cannot be used as memset patterns";
    case "experimental.noalias.scope.decl":
      return scopeDeclaration;
    case "prefetch":
      return prefetch;
    case "ptrmask":
      return pointerMask;
    case "thread.pointer":
      return ({ result, body }) =>
        (result as PointerType).addressSpace !== body.context.layout.globalsAddressSpace &&
        "llvm.thread.pointer intrinsic return type must be for the globals address space";
    case "threadlocal.address":
      return threadLocalAddress;
    case "preserve.array.access.index":
    case "preserve.struct.access.index":
      return needsElementType(0);
    case "stackprotector":
      return ({ args }) =>
        !is(stripPointer(args[1]), Opcode.Alloca) && "llvm.stackprotector parameter #2 must resolve to an alloca.";
    case "get.dynamic.area.offset":
      return ({
        result,
        body: {
          context: { layout },
        },
      }) =>
        !isInt(result, layout.getPointerSizeInBits(layout.allocaAddressSpace)) &&
        "get_dynamic_area_offset result type must be scalar integer matching alloca address space width";
    case "localescape":
      return escape;
    case "localrecover":
      return recover;
    case "call.preallocated.setup":
      return preallocation;
    case "call.preallocated.arg":
    case "call.preallocated.teardown":
      return preallocationUse;
    default:
      return undefined;
  }
}

/** The rule that the call says what type its first or second argument points to. */
export function needsElementType(index: 0 | 1): Rule {
  return ({ call }) =>
    !call.paramHasAttr(index, "elementtype") &&
    `Intrinsic requires elementtype attribute on ${index === 0 ? "first" : "second"} argument.`;
}

function atomicElements({ call, name, args }: IntrinsicCall): Problem {
  const size = immediate(args[3]);
  if (Number.isNaN(size)) return undefined;
  if (!isPowerOfTwo(size)) return "element size of the element-wise atomic memory intrinsic must be a power of 2";
  return firstProblem(name.startsWith("memset") ? ["destination"] : ["destination", "source"], (role, i) => {
    return (call.attributes.param(i).get("align") ?? 0) < size && `incorrect alignment of the ${role} argument`;
  });
}

function scopeDeclaration({ args, body }: IntrinsicCall): Problem {
  const list = metadataIn(args[0]);
  if (!(list instanceof MDNode)) return "!id.scope.list must point to an MDNode";
  return list.numOperands === 1
    ? body.context.once(scopeListProblem, list)
    : "!id.scope.list must point to a list with a single scope";
}

function prefetch({ args }: IntrinsicCall): Problem {
  if (immediate(args[1]) > 1) return "rw argument to llvm.prefetch must be 0-1";
  if (immediate(args[2]) > 3) return "locality argument to llvm.prefetch must be 0-3";
  return immediate(args[3]) > 1 && "cache type argument to llvm.prefetch must be 0-1";
}

function pointerMask({ args: [{ type: pointer }, { type: mask }], body }: IntrinsicCall): Problem {
  const start = "llvm.ptrmask intrinsic";
  if (pointer.scalarType.kind !== "pointer") return `${start} first argument must be pointer or vector of pointers`;
  return (
    shapeProblem(
      pointer,
      mask,
      `${start} arguments must be both scalars or both vectors`,
      `${start} arguments must have the same number of elements`,
    ) ||
    (laneBits(mask) !== laneBits(body.context.layout.getIndexType(pointer)) &&
      `${start} second argument bitwidth must match pointer index type size of first argument`)
  );
}

function threadLocalAddress({ args: [global] }: IntrinsicCall): Problem {
  if (!(global instanceof GlobalValue)) return "llvm.threadlocal.address first argument must be a GlobalValue";
  return global.threadLocal === "none" && "llvm.threadlocal.address operand isThreadLocal() must be true";
}

/** The first call of `llvm.localescape`, which names the allocas that other functions may reach. */
function escapeOf(fn: IRFunction): CallBase | undefined {
  return [...(fn.entryBlock?.instructions ?? [])].find((call) => intrinsicCalledBy(call) === "localescape") as
    CallBase | undefined;
}

function escape({ call, args, body }: IntrinsicCall): Problem {
  if (!call.parent!.isEntryBlock) return "llvm.localescape used outside of entry block";
  if (body.context.once(escapeOf, body.fn) !== call) return "multiple calls to llvm.localescape in one function";
  return firstProblem(args, (arg) => {
    const memory = stripPointer(arg);
    const isStatic = is(memory, Opcode.Alloca) && memory.isStaticAlloca;
    return !isStatic && arg.valueId !== ValueKind.ConstantPointerNull && "llvm.localescape only accepts static allocas";
  });
}

function recover({ args, body }: IntrinsicCall): Problem {
  const fn = stripPointer(args[0]);
  if (!(fn instanceof IRFunction) || fn.isDeclaration)
    return "llvm.localrecover first argument must be function defined in this module";
  return (
    immediate(args[2]) >= (body.context.once(escapeOf, fn)?.numArgs ?? 0) &&
    "all indices passed to llvm.localrecover must be less than the number of arguments passed to llvm.localescape in the parent function"
  );
}

function preallocation({ call: token, args, body }: IntrinsicCall): Problem {
  const count = signedOf(args[0]);
  if (count === undefined) return "llvm.call.preallocated.setup argument must be a constant";
  let calls = 0;
  return firstProblem(body.usersOf(token), (user) => {
    if (!(user instanceof CallBase)) return "Uses of llvm.call.preallocated.setup must be calls";
    const name = intrinsicCalledBy(user);
    if (name === "call.preallocated.teardown") return undefined;
    if (name === "call.preallocated.arg") return slotProblem(signedOf(user.args[1]), count);
    if (++calls > 1) return "Can have at most one call corresponding to a llvm.call.preallocated.setup";
    return preallocatedCallProblem(user, token, count);
  });
}

function slotProblem(index: number | undefined, count: number): Problem {
  if (index === undefined) return "llvm.call.preallocated.alloc arg index must be a constant";
  if (index >= 0 && index < count) return undefined;
  return "llvm.call.preallocated.alloc arg index must be between 0 and corresponding llvm.call.preallocated.setup's argument count";
}

function preallocatedCallProblem(call: CallBase, token: CallBase, count: number): Problem {
  const marked = call.args.filter((_, i) => call.paramHasAttr(i, "preallocated")).length;
  if (marked === 0) return "cannot use preallocated intrinsics on a call without preallocated arguments";
  if (marked !== count)
    return "llvm.call.preallocated.setup arg size must be equal to number of preallocated arguments at call site";
  const bundle = call.getOperandBundle("preallocated");
  if (bundle === undefined)
    return 'Use of llvm.call.preallocated.setup outside intrinsics must be in "preallocated" operand bundle';
  return (
    bundle.inputs[0] !== token && "preallocated bundle must have token from corresponding llvm.call.preallocated.setup"
  );
}

function preallocationUse({ call, name, args }: IntrinsicCall): Problem {
  if (intrinsicCalledBy(args[0]) !== "call.preallocated.setup")
    return `llvm.${name} token argument must be a llvm.call.preallocated.setup`;
  const lacksType = name.endsWith("arg") && !call.attributes.fn.has("preallocated");
  return lacksType && `llvm.${name} must be called with a "preallocated" call site attribute`;
}
