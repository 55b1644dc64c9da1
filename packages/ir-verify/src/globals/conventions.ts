// What calling conventions demand of a function's signature.
import type { CallingConv, IRFunction, PointerType } from "ir-core";
import { callingConvNumberOf, callingConvOf } from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { isInt } from "../queries";

/** The conventions of the functions that a GPU starts, and whose result nobody could take. */
const KERNELS: readonly CallingConv[] = ["amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"];
/** Those and the shaders: they have no stack to take arguments on. */
const STACKLESS: readonly CallingConv[] = [...KERNELS, "amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs"];
const NOT_CALLABLE: readonly CallingConv[] = [...STACKLESS, "amdgpu_es", "amdgpu_ls", "amdgpu_gfx_whole_wave"];
// prettier-ignore
const NOT_VARIADIC: readonly CallingConv[] = [
  ...STACKLESS, "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device", "amdgpu_gfx_whole_wave",
];

/** Whether an instruction can call a function with the convention of this number. */
export function isCallableConvention(number: number): boolean {
  return number === 0 || !NOT_CALLABLE.includes(callingConvOf(number));
}

export function conventionProblem(fn: IRFunction, context: Context): Problem {
  if (callingConvNumberOf(fn) === 0) return undefined;
  const { callingConv: convention, functionType: type, attributes } = fn;
  if (convention === "x86_intrcc" && type.params.length > 0 && !attributes.param(0).has("byval")) {
    return "Calling convention parameter requires byval";
  }
  if (convention === "amdgpu_gfx_whole_wave") {
    if (type.params.length === 0 || !isInt(type.params[0], 1))
      return "Calling convention requires first argument to be i1";
    if (attributes.param(0).has("inreg")) return "Calling convention requires first argument to not be inreg";
  }
  return (
    (KERNELS.includes(convention) && type.result.kind !== "void" && "Calling convention requires void return type") ||
    (STACKLESS.includes(convention) && stackArgumentProblem(fn, context)) ||
    (NOT_VARIADIC.includes(convention) &&
      type.varArg &&
      "Calling convention does not support varargs or perfect forwarding!")
  );
}

function stackArgumentProblem({ attributes, functionType, callingConv }: IRFunction, { layout }: Context): Problem {
  if (attributes.params.some((set) => set.has("sret"))) return "Calling convention does not allow sret";
  if (callingConv === "spir_kernel") return undefined;
  return firstProblem(functionType.params, (type, i) => {
    const set = attributes.param(i);
    const found = (["byval", "preallocated", "inalloca"] as const).find((keyword) => set.has(keyword));
    if (found !== undefined) return `Calling convention disallows ${found}`;
    return (
      set.has("byref") &&
      (type as PointerType).addressSpace === layout.allocaAddressSpace &&
      "Calling convention disallows stack byref"
    );
  });
}
