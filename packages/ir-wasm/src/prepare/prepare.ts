// What happens to a module before any compiler sees it: an installed one, the JIT, or clang as wasm.
import { type AttributeList, type GlobalValue, IRError, type IRFunction, Module } from "ir-core";
import { show } from "ir-core/internal";
import { MAX_LLVM_VERSION, printIRChunks } from "ir-print";
import { verify, VerifyError } from "ir-verify";
import { isHarmlessToCompile, lintWithRenamed } from "ir-verify/internal";
import { attributesToCompile, type CodeSettings } from "./attributes";
import { layoutToCompile } from "./layout";
import { clashingImports, clashingLocals } from "./name-clashes";
import { exceptionTagFor } from "./wasm-exceptions";

/** What `checkModule` needs to know. */
export interface CheckSettings extends Pick<TextSettings, "target" | "cpu" | "features" | "clashing"> {
  /** Gets each of `lint`'s warnings. */
  onDiagnostic: (text: string) => void;
  /** Whether JavaScript or another module supplies the function of this name, which is then not taken for C. */
  isSupplied?: (name: string) => boolean;
  /** Goes before each message, to tell the module from others. */
  label?: string;
}

/** What `textToCompile` needs to know. */
export interface TextSettings extends CodeSettings {
  /** The version of the LLVM that will read the text. */
  llvm: number;
  /** Whether the result is IR again, in which the user will look for the globals by their names. */
  keepsNames?: boolean;
  /** The external names, from `clashingExports`, that every module of the program is compiled without. */
  clashing?: readonly string[];
}

/** Throws unless `m` is a module. */
export function checkIsModule(operation: string, m: Module): void {
  if (!(m instanceof Module)) throw new IRError(`${operation}: expected a Module, got ${show(m)}`);
}

/** Throws a `VerifyError` if `m` is invalid or `lint` finds an error in it, and passes on `lint`'s warnings. */
export function checkModule(m: Module, settings: CheckSettings): void {
  const { target, cpu, features, onDiagnostic, isSupplied, label } = settings;
  const prefix = label === undefined ? "" : `${label}: `;
  const problems = verify(m).filter((problem) => !isHarmlessToCompile(problem));
  if (problems.length > 0) throw withPrefix(prefix, new VerifyError(problems));
  const options = { target: target || undefined, cpu, features: features?.join(","), isSupplied };
  const findings = lintWithRenamed(m, options, new Set(globalsToRename(m, settings)));
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw withPrefix(prefix, new VerifyError(errors));
  for (const warning of findings) onDiagnostic(`${prefix}${warning}`);
}

/** Node shows an uncaught error by its stack, which has its own copy of the message. */
function withPrefix(prefix: string, error: Error): Error {
  const message = prefix + error.message;
  return Object.assign(error, { stack: error.stack?.replace(error.message, () => message), message });
}

/**
 * The text to give a compiler for a module that has passed `checkModule`, in chunks. The compiler must be told of the
 * target, the level, the processor and the features too. `m` is changed only while it is printed here.
 */
export function textToCompile(operation: string, m: Module, settings: TextSettings): Uint8Array[] {
  // A newer LLVM reads the text of an older one.
  const llvm = Math.min(settings.llvm, MAX_LLVM_VERSION);
  const [ownLayout, layout] = [m.dataLayout, layoutToCompile(operation, m, settings.target, llvm)];
  const ownAssembly = m.inlineAsmFragments;
  const attributesOf = attributesToCompile(m, settings);
  const ownAttributes = new Map<IRFunction, AttributeList>();
  const ownNames = new Map(globalsToRename(m, settings).map((global) => [global, global.name]));
  try {
    if (layout !== ownLayout) m.dataLayout = layout;
    m.inlineAsmFragments = [...ownAssembly, { text: exceptionTagFor(m, settings.target, llvm) }];
    for (const fn of m.functions) {
      const [own, set] = [fn.attributes, attributesOf(fn)];
      if (set === own.fn) continue;
      ownAttributes.set(fn, own);
      fn.attributes = { fn: set, ret: own.ret, params: own.params };
    }
    for (const [global, name] of ownNames) global.name = `${name}.own`;
    return [...printIRChunks(m, { llvm })];
  } finally {
    if (layout !== ownLayout) m.dataLayout = ownLayout;
    m.inlineAsmFragments = ownAssembly;
    for (const [fn, own] of ownAttributes) fn.attributes = own;
    for (const [global, name] of ownNames) global.name = name;
  }
}

function globalsToRename(
  m: Module,
  { target, keepsNames, clashing = [] }: Pick<TextSettings, "target" | "keepsNames" | "clashing">,
): GlobalValue[] {
  if (keepsNames) return [];
  const exports = clashing.flatMap((name) => m.getNamedValue(name) ?? []);
  return [...clashingLocals(m), ...clashingImports(m, target), ...exports];
}
