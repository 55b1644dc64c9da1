// A back end calls routines such as `pow` and `memset` by name, and so does the C library. Whatever has the name gets
// the call, so a global that only happens to have one must be compiled under another.
import { type FunctionType, GlobalObject, type GlobalValue, IRFunction, type Module, type Value } from "ir-core";
import { allGlobalsOf, parseTriple } from "ir-core/internal";
import { signatureOf } from "../border/signature";
import { wasmTypeOf } from "../instance/binary";
import { differsFromStandIn } from "../stand-ins/index";
import { isCLibraryName, isMathName, isMemoryName } from "./library-names";

/** The compiler's own routines, such as `__divti3`. */
const COMPILER_ROUTINE = /^__[a-z\d]+$/;

/** The private and internal globals of `m` that have the name of a routine, and that nothing needs by that name. */
export function clashingLocals(m: Module): GlobalValue[] {
  const locals = [...allGlobalsOf(m)].filter(
    ({ hasLocalLinkage, name }) =>
      hasLocalLinkage && (isMathName(name) || isMemoryName(name) || COMPILER_ROUTINE.test(name)),
  );
  if (locals.length === 0) return [];
  const lists = ["llvm.used", "llvm.compiler.used"].map((name) => m.getGlobal(name)?.initializer);
  const used = new Set<Value>(lists.flatMap((list) => list?.operands() ?? []));
  return locals.filter((global) => !used.has(global) && !isInComdat(global) && !m.inlineAsm.includes(global.name));
}

/** The names of the C library's functions that `m` defines for other modules as something that they cannot be. */
export function clashingExports(m: Module): string[] {
  return [...m.functions, ...m.globals]
    .filter((global) => !global.isDeclaration && !global.hasLocalLinkage && isCLibraryName(global.name))
    .filter((global) => !isInComdat(global) && !m.inlineAsm.includes(global.name) && !mayBeTheRoutine(global))
    .map(({ name }) => name);
}

/**
 * For wasm with no C library: the imports that have the name of a math routine which an intrinsic of `m` may need, and
 * another signature. The two would become one symbol.
 */
export function clashingImports(m: Module, target: string): GlobalValue[] {
  if (!target.startsWith("wasm") || parseTriple(target).os === "wasi") return [];
  const intrinsics = new Set(Array.from(m.functions, (fn) => fn.intrinsicID));
  const isNeeded = (name: string): boolean =>
    intrinsics.has(`llvm.${name}`) || intrinsics.has(`llvm.${name.replace(/[fl]$/, "")}`);
  return [...m.functions]
    .filter((fn) => fn.isDeclaration && isMathName(fn.name) && isNeeded(fn.name))
    .filter((fn) => hasOtherSignature(fn) && !fn.attributes.fn.has("wasm-import-name"));
}

function hasOtherSignature(fn: IRFunction): boolean {
  const signature = signatureOf(fn);
  return !mayBeTheRoutine(fn) || (typeof signature !== "string" && differsFromStandIn(fn.name, wasmTypeOf(signature)));
}

/** Some object formats know a comdat by the name of a member. */
function isInComdat(global: GlobalValue): boolean {
  return global instanceof GlobalObject && global.comdat !== undefined;
}

function mayBeTheRoutine(global: GlobalValue): boolean {
  if (!(global instanceof IRFunction)) return false;
  const { result, params } = global.functionType as FunctionType;
  const kinds = [result, ...params].map(({ kind }) => kind);
  return isMathName(global.name) ? kinds.includes("float") : !isMemoryName(global.name) || kinds.includes("pointer");
}
