// The rules of the intrinsics for garbage collection.
import {
  type CallBase,
  Constant,
  type FunctionType,
  type IRFunction,
  Opcode,
  type Type,
  UndefValue,
  type Value,
  ValueKind,
} from "ir-core";
import { MEMORY_LOCATIONS, operandAt, stripPointer } from "ir-core/internal";
import type { Body } from "../body";
import { firstProblem, type Problem } from "../context";
import { callAccessAt, intrinsicCalledBy, is, signedOf, unsignedOf } from "../queries";
import { immediate, type IntrinsicCall, type Rule } from "./rule";

const STATEPOINT = "experimental.gc.statepoint";
/** Where the arguments of a statepoint are. The wrapped call's own follow the flags. */
enum Statepoint {
  PatchBytes = 1,
  Target = 2,
  ArgCount = 3,
  Flags = 4,
  FirstArg = 5,
}
const ALL_STATEPOINT_FLAGS = 3;
/** LLVM's own collectors that manage only the pointers in address space 1. */
const HEAP_IN_SPACE_ONE = ["statepoint-example", "coreclr"];

export function collectorRule(name: string): Rule | undefined {
  switch (name) {
    case "gcroot":
      return (site) => root(site) || strategyProblem(site);
    case "gcread":
    case "gcwrite":
      return strategyProblem;
    case STATEPOINT:
      return (site) => strategyProblem(site) || statepoint(site);
    case "experimental.gc.result":
      return (site) => strategyProblem(site) || wrappedResult(site);
    case "experimental.gc.relocate":
      return relocation;
    default:
      return undefined;
  }
}

/** The two intrinsics whose declarations LLVM checks even if nothing calls them. */
export function pointerQueryProblem(
  name: string | undefined,
  { functionType: { result, params } }: IRFunction,
): Problem {
  if (name !== "experimental.gc.get.pointer.base" && name !== "experimental.gc.get.pointer.offset") return undefined;
  if (params.length !== 1) return "wrong number of parameters";
  if (name.endsWith("base")) {
    if (result.kind !== "pointer") return "gc.get.pointer.base must return a pointer";
    return params[0] !== result && "gc.get.pointer.base operand and result must be of the same type";
  }
  if (params[0].kind !== "pointer") return "gc.get.pointer.offset operand must be a pointer";
  return result.kind !== "int" && "gc.get.pointer.offset must return integer";
}

function strategyProblem({ body }: IntrinsicCall): Problem {
  return body.fn.gc === undefined && "Enclosing function does not use GC.";
}

function root({ args: [slot, descriptor] }: IntrinsicCall): Problem {
  const memory = stripPointer(slot);
  if (!is(memory, Opcode.Alloca)) return "llvm.gcroot parameter #1 must be an alloca.";
  if (!(descriptor instanceof Constant)) return "llvm.gcroot parameter #2 must be a constant.";
  if (memory.allocatedType.kind === "pointer" || descriptor.valueId !== ValueKind.ConstantPointerNull) return undefined;
  return "llvm.gcroot parameter #1 must either be a pointer alloca, or argument #2 must be a non-null constant.";
}

function wrappedType(statepoint: CallBase): Type | undefined {
  return statepoint.attributes.param(Statepoint.Target).get("elementtype");
}

function statepoint({ call, args, body }: IntrinsicCall): Problem {
  const locations = ["default", ...MEMORY_LOCATIONS] as const;
  const writes = locations.some((location) => callAccessAt(call, location).write);
  if (!writes || locations.every((location) => location === "argmem" || !callAccessAt(call, location).any)) {
    return "gc.statepoint must read and write all memory to preserve reordering restrictions required by safepoint semantics";
  }
  if (signedOf(args[Statepoint.PatchBytes])! < 0) return "gc.statepoint number of patchable bytes must be positive";
  const type = wrappedType(call);
  if (type === undefined) return "gc.statepoint callee argument must have elementtype attribute";
  if (type.kind !== "function") return "gc.statepoint callee elementtype must be function type";
  const count = signedOf(args[Statepoint.ArgCount]);
  if (count === undefined) return undefined;
  return (
    wrappedCallProblem(call, type, count) ||
    trailingCountsProblem(args.slice(Statepoint.FirstArg + count)) ||
    firstProblem(body.usersOf(call), (user) => tokenUseProblem(user, call))
  );
}

function wrappedCallProblem(
  { args, attributes }: CallBase,
  { params, result, varArg }: FunctionType,
  count: number,
): Problem {
  if (count < 0) return "gc.statepoint number of arguments to underlying call must be positive";
  if (varArg && count < params.length) return "gc.statepoint mismatch in number of vararg call args";
  if (varArg && result.kind !== "void") return "gc.statepoint doesn't support wrapping non-void vararg functions yet";
  if (!varArg && count !== params.length) return "gc.statepoint mismatch in number of call args";
  if (immediate(args[Statepoint.Flags]) > ALL_STATEPOINT_FLAGS)
    return "unknown flag used in gc.statepoint flags argument";
  return firstProblem(params, (param, i) => {
    if (args[Statepoint.FirstArg + i]?.type !== param)
      return "gc.statepoint call argument does not match wrapped function type";
    return (
      varArg &&
      attributes.param(Statepoint.FirstArg + i).has("sret") &&
      "Attribute 'sret' cannot be used for vararg call arguments!"
    );
  });
}

/** Two zeros are all that is left of the lists that bundles have replaced. */
function trailingCountsProblem(rest: readonly Value[]): Problem {
  const [transitions, deopts] = rest.map(unsignedOf);
  if (transitions === undefined) return "gc.statepoint number of transition arguments must be constant integer";
  if (transitions !== 0) return "gc.statepoint w/inline transition bundle is deprecated";
  if (deopts === undefined) return "gc.statepoint number of deoptimization arguments must be constant integer";
  if (deopts !== 0) return "gc.statepoint w/inline deopt operands is deprecated";
  return rest.length > 2 && "gc.statepoint too many arguments";
}

function tokenUseProblem(user: Value, token: CallBase): Problem {
  if (!is(user, Opcode.Call)) return "illegal use of statepoint token";
  const name = intrinsicCalledBy(user)?.replace("experimental.", "");
  if (name !== "gc.result" && name !== "gc.relocate")
    return "gc.result or gc.relocate are the only value uses of a gc.statepoint";
  return operandAt(user, 0) !== token && `${name} connected to wrong gc.statepoint`;
}

function wrappedResult({ args: [token], result }: IntrinsicCall): Problem {
  if (token instanceof UndefValue) return undefined;
  if (intrinsicCalledBy(token) !== STATEPOINT) return "gc.result operand #1 must be from a statepoint";
  const type = wrappedType(token as CallBase);
  return type?.kind === "function" && type.result !== result && "gc.result result type does not match wrapped callee";
}

function relocation({ args: [token, base, derived], result, body }: IntrinsicCall): Problem {
  if (result.scalarType.kind !== "pointer") return "gc.relocate must return a pointer or a vector of pointers";
  if (token instanceof UndefValue) return undefined;
  let origin: Value | undefined = token;
  if (is(token, Opcode.LandingPad)) {
    const sources = body.graph.predecessorsOf(token.parent!);
    if (new Set(sources).size !== 1) return "safepoints should have unique landingpads";
    origin = sources[0].terminator;
  }
  if (intrinsicCalledBy(origin) !== STATEPOINT) {
    return origin === token
      ? "gc relocate is incorrectly tied to the statepoint"
      : "gc relocate should be linked to a statepoint";
  }
  const live = body.context.once(liveValues, origin as CallBase);
  if (immediate(base) >= live.length) return "gc.relocate: statepoint base index out of bounds";
  if (immediate(derived) >= live.length) return "gc.relocate: statepoint derived index out of bounds";
  const pointer: Value | undefined = live[immediate(derived)];
  return pointer !== undefined && relocatedTypeProblem(pointer.type, result, body);
}

/** What the indices of a relocation refer to. */
function liveValues(statepoint: CallBase): readonly Value[] {
  return statepoint.getOperandBundle("gc-live")?.inputs ?? statepoint.args;
}

function relocatedTypeProblem(before: Type, after: Type, { fn }: Body): Problem {
  if (before.scalarType.kind !== "pointer") return "gc.relocate: relocated value must be a pointer";
  if (before.kind !== after.kind) return "gc.relocate: vector relocates to vector and pointer to pointer";
  if (before.scalarType !== after.scalarType)
    return "gc.relocate: relocating a pointer shouldn't change its address space";
  const isUnmanaged = HEAP_IN_SPACE_ONE.includes(fn.gc!) && after.scalarType.addressSpace !== 1;
  return isUnmanaged && "gc.relocate: must return gc pointer";
}
