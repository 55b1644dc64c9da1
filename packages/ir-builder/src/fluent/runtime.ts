// Calls into the libraries that exceptions and coroutines rest on.
import {
  type Constant,
  functionType,
  type FunctionOptions,
  type GlobalVariable,
  type GlobalVariableOptions,
  type IntType,
  type Module,
  ptr,
  type Type,
  type ValueLike,
  voidType,
} from "ir-core";
import { parseTriple } from "ir-core/internal";
import type { CallOptions } from "../builder/index";
import type { Expr } from "./expr/expr";
import type { FunctionState } from "./state";

/** The options of a call that never throws, and of one that always does. */
export const NO_THROW: CallOptions = { attributes: { fn: "nounwind" } };
export const THROWS: CallOptions = { attributes: { fn: "noreturn" } };

/** Calls the function of this name, and declares it if need be. Attributes go on the call, as the user may declare it too. */
export function callRuntime(
  b: FunctionState,
  name: string,
  result: Type,
  args: readonly ValueLike[],
  options: CallOptions & Pick<FunctionOptions, "callingConv">,
): Expr {
  const params: Type[] = args.map((arg) => arg.asValue().type);
  const callee = b.module.getOrInsertFunction(name, functionType(result, params), { callingConv: options.callingConv });
  return b._builder.call(callee, ...args, options);
}

/** C's `size_t`. */
export function sizeType(b: FunctionState): IntType {
  const declared = b.module.getFunction("malloc")?.functionType.params[0];
  return declared?.kind === "int" ? declared : b._layout.getIntPtrType();
}

/** Memory from `malloc`. The program traps if there is none. */
export function allocate(b: FunctionState, size: ValueLike): Expr {
  const memory = callRuntime(b, "malloc", ptr, [size], NO_THROW);
  b._builder.check(memory.ne(null));
  return memory;
}

/** Calls `free`. */
export function release(b: FunctionState, memory: ValueLike): void {
  callRuntime(b, "free", voidType, [memory], NO_THROW);
}

/** The global of this name, made if need be, that the linker merges with those of other modules. */
export function sharedGlobal(
  module: Module,
  name: string,
  initializer: () => Constant,
  options?: GlobalVariableOptions,
): GlobalVariable {
  const existing = module.getGlobal(name);
  if (existing !== undefined) return existing;
  const value = initializer();
  const hasComdats = parseTriple(module.targetTriple).objectFormat !== "macho";
  const comdat = hasComdats ? module.getOrInsertComdat(name) : undefined;
  return module.addGlobal(name, value.type, {
    initializer: value,
    linkage: "linkonce_odr",
    constant: true,
    comdat,
    ...options,
  });
}

/** The global of this name, which a library defines. */
export function libraryGlobal(module: Module, name: string, type: Type): GlobalVariable {
  return module.getGlobal(name) ?? module.addGlobal(name, type, { constant: true });
}
