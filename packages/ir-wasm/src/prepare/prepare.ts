// What happens to a module before any compiler sees it: an installed one, the JIT, or clang as wasm.
import { type AttributeList, IRError, type IRFunction, Module } from "ir-core";
import { show } from "ir-core/internal";
import { MAX_LLVM_VERSION, printIRChunks } from "ir-print";
import { lint, verify, VerifyError } from "ir-verify";
import { isHarmlessToCompile } from "ir-verify/internal";
import { attributesToCompile, type CodeSettings } from "./attributes";
import { layoutToCompile } from "./layout";
import { exceptionTagFor } from "./wasm-exceptions";

/** What `checkModule` needs to know. */
export interface CheckSettings extends Pick<CodeSettings, "target" | "cpu" | "features"> {
  /** Gets each of `lint`'s warnings. */
  onDiagnostic: (text: string) => void;
  /** Whether JavaScript or another module supplies the function of this name, which is then not taken for C. */
  isSupplied?: (name: string) => boolean;
}

/** What `textToCompile` needs to know. */
export interface TextSettings extends CodeSettings {
  /** The version of the LLVM that will read the text. */
  llvm: number;
}

/** Throws unless `m` is a module. */
export function checkIsModule(operation: string, m: Module): void {
  if (!(m instanceof Module)) throw new IRError(`${operation}: expected a Module, got ${show(m)}`);
}

/** Throws a `VerifyError` if `m` is invalid or `lint` finds an error in it, and passes on `lint`'s warnings. */
export function checkModule(m: Module, { target, cpu, features, onDiagnostic, isSupplied }: CheckSettings): void {
  const problems = verify(m).filter((problem) => !isHarmlessToCompile(problem));
  if (problems.length > 0) throw new VerifyError(problems);
  const findings = lint(m, { target: target || undefined, cpu, features: features?.join(","), isSupplied });
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new VerifyError(errors);
  for (const warning of findings) onDiagnostic(String(warning));
}

/**
 * The text to give a compiler for a module that has passed `checkModule`, in chunks. The compiler must be told of the
 * target, the level, the processor and the features too. `m` is changed only while it is printed here.
 */
export function textToCompile(operation: string, m: Module, settings: TextSettings): Uint8Array[] {
  // A newer LLVM reads the text of an older one.
  const llvm = Math.min(settings.llvm, MAX_LLVM_VERSION);
  const [ownLayout, layout] = [m.dataLayout, layoutToCompile(operation, m, settings.target, llvm)];
  const ownAssembly = m.inlineAsm;
  const attributesOf = attributesToCompile(m, settings);
  const ownAttributes = new Map<IRFunction, AttributeList>();
  try {
    if (layout !== ownLayout) m.dataLayout = layout;
    m.inlineAsm += exceptionTagFor(m, settings.target, llvm);
    for (const fn of m.functions) {
      const [own, set] = [fn.attributes, attributesOf(fn)];
      if (set === own.fn) continue;
      ownAttributes.set(fn, own);
      fn.attributes = { fn: set, ret: own.ret, params: own.params };
    }
    return [...printIRChunks(m, { llvm })];
  } finally {
    if (layout !== ownLayout) m.dataLayout = ownLayout;
    m.inlineAsm = ownAssembly;
    for (const [fn, own] of ownAttributes) fn.attributes = own;
  }
}
