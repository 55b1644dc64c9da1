// The rules of the intrinsics of single targets.
import { Argument, type CallingConv, i32, IRFunction, Opcode, type PointerType, type Value } from "ir-core";
import { firstProblem, type Problem } from "../context";
import { isNode, isString } from "../metadata/operands";
import { intrinsicCalledBy, is } from "../queries";
import { needsElementType } from "./memory";
import { immediate, type IntrinsicCall, metadataIn, type Rule } from "./rule";

const CHAIN_CONVENTIONS: readonly CallingConv[] = ["amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];
const SHADER_CONVENTIONS: readonly CallingConv[] = [
  "amdgpu_cs",
  "amdgpu_es",
  "amdgpu_gs",
  "amdgpu_hs",
  "amdgpu_ls",
  "amdgpu_vs",
];
/** AMDGPU's address spaces that are not global or constant memory. */
const AMDGPU_NOT_GLOBAL = [2, 3, 5, 6, 7, 8, 9];

export function targetRule(name: string): Rule | undefined {
  if (/^(aarch64\.lda?xr|arm\.ld[ar]ex)$/.test(name)) return needsElementType(0);
  if (/^(aarch64\.stl?xr|arm\.st[lr]ex)$/.test(name)) return needsElementType(1);
  if (/^amdgcn\.mfma\.scale\.f32\..*f8f6f4$/.test(name)) return scaledMatrixProduct;
  if (/^amdgcn\.wmma\.(scale\.|scale16\.)?f32\.16x16x128\.f8f6f4$/.test(name)) return waveMatrixProduct;
  if (name.startsWith("amdgcn.cooperative.atomic.")) return cooperativeAtomic;
  switch (name) {
    case "aarch64.prefetch":
      return atMost({ write: 1, target: 3, stream: 1, isdata: 1 });
    case "aarch64.range.prefetch":
      return atMost({ write: 1, stream: 1 });
    case "nvvm.setmaxnreg.inc.sync.aligned.u32":
    case "nvvm.setmaxnreg.dec.sync.aligned.u32":
      return ({ args }) =>
        immediate(args[0]) % 8 > 0 && "reg_count argument to nvvm.setmaxnreg must be in multiples of 8";
    case "amdgcn.cs.chain":
      return chain;
    case "amdgcn.set.inactive.chain.arg":
      return inactiveLanes;
    case "amdgcn.call.whole.wave":
      return wholeWaveCall;
    case "amdgcn.init.exec.from.input":
      return ({ args: [input] }) =>
        !(input instanceof Argument && input.attributes.has("inreg")) &&
        "only inreg arguments to the parent function are valid as inputs to this intrinsic";
    case "amdgcn.s.prefetch.data":
      return ({ args }) =>
        AMDGPU_NOT_GLOBAL.includes((args[0].type as PointerType).addressSpace) &&
        "llvm.amdgcn.s.prefetch.data only supports global or constant memory";
    default:
      return undefined;
  }
}

/** The greatest value of each argument after the first, by its name. */
function atMost(limits: Readonly<Record<string, number>>): Rule {
  return ({ name, args }) =>
    firstProblem(Object.entries(limits), ([role, limit], i) => {
      return (
        immediate(args[i + 1]) > limit &&
        `${role} argument to llvm.${name} must be ${limit === 1 ? "0 or 1" : `0-${limit}`}`
      );
    });
}

function chain({ call, body }: IntrinsicCall): Problem {
  if (![...CHAIN_CONVENTIONS, ...SHADER_CONVENTIONS].includes(body.fn.callingConv)) {
    return "Intrinsic cannot be called from functions with this calling convention";
  }
  if (!call.paramHasAttr(2, "inreg")) return "SGPR arguments must have the `inreg` attribute";
  if (call.paramHasAttr(3, "inreg")) return "VGPR arguments must not have the `inreg` attribute";
  const isLast = is(call.next, Opcode.Unreachable) || intrinsicCalledBy(call.next) === "amdgcn.unreachable";
  return !isLast && "llvm.amdgcn.cs.chain must be followed by unreachable";
}

function inactiveLanes({ call, args: [, value], body }: IntrinsicCall): Problem {
  if (!CHAIN_CONVENTIONS.includes(body.fn.callingConv)) {
    return "Intrinsic can only be used from functions with the amdgpu_cs_chain or amdgpu_cs_chain_preserve calling conventions";
  }
  if (call.paramHasAttr(1, "inreg")) return "Value for inactive lanes must not have the `inreg` attribute";
  if (!(value instanceof Argument)) return "Value for inactive lanes must be a function argument";
  return value.attributes.has("inreg") && "Value for inactive lanes must be a VGPR function argument";
}

/** The first argument is the callee, whose first parameter the hardware supplies. */
function wholeWaveCall({ call, args }: IntrinsicCall): Problem {
  const [callee] = args;
  if (!(callee instanceof IRFunction)) return "Indirect whole wave calls are not allowed";
  if (callee.callingConv !== "amdgpu_gfx_whole_wave")
    return "Callee must have the amdgpu_gfx_whole_wave calling convention";
  const { params, varArg } = (callee as IRFunction).functionType;
  if (varArg) return "Variadic whole wave calls are not allowed";
  if (params.length !== args.length) return "Call argument count must match callee argument count";
  return firstProblem(params, (param, i) => {
    if (i > 0 && args[i].type !== param) return "Argument types must match";
    return (
      i > 0 &&
      call.paramHasAttr(i, "inreg") !== callee.attributes.param(i).has("inreg") &&
      "Argument inreg attributes must match"
    );
  });
}

/** By the number of a format (two of 8 bits, two of 6 and one of 4): the registers that 32 such numbers fill. */
const FORMAT_REGISTERS = [8, 8, 6, 6, 4];

function scaledMatrixProduct({ args }: IntrinsicCall): Problem {
  return (
    firstProblem(
      ["cbsz", "blgp"],
      (field, i) => immediate(args[3 + i]) >= FORMAT_REGISTERS.length && `invalid value for ${field} format`,
    ) || firstProblem([0, 1], (i) => packedMatrixProblem(args, i, args[3 + i], 1))
  );
}

function waveMatrixProduct({ args }: IntrinsicCall): Problem {
  if ([0, 2].some((i) => immediate(args[i]) >= FORMAT_REGISTERS.length)) return "invalid value for matrix format";
  return firstProblem([1, 3], (i) => packedMatrixProblem(args, i, args[i - 1], 2));
}

/** Argument `index` must have room for `groups` times 32 numbers of a format. */
function packedMatrixProblem(args: readonly Value[], index: number, format: Value, groups: number): Problem {
  const { type } = args[index];
  const sizes = [4, 6, 8].map((registers) => registers * groups);
  if (type.kind !== "vector" || type.scalable || type.element !== i32 || !sizes.includes(type.length)) {
    return `operand ${index} must be ${sizes[0]}, ${sizes[1]} or ${sizes[2]} element i32 vector`;
  }
  return type.length < FORMAT_REGISTERS[immediate(format)] * groups && "invalid vector type for format";
}

function cooperativeAtomic({ args }: IntrinsicCall): Problem {
  if ((args[0].type as PointerType).addressSpace > 1)
    return "cooperative atomic intrinsics require a generic or global pointer";
  const scope = metadataIn(args.at(-1)!);
  const isNamed = isNode(scope) && scope.numOperands === 1 && isString(scope.getOperand(0));
  return !isNamed && "cooperative atomic intrinsics require that the last argument is a metadata string";
}
