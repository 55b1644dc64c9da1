// From the user's modules to files that a compiler can read. All of it is synchronous, so that the user may change a
// module as soon as the call has returned.
import { appendFileSync } from "node:fs";
import { IRError, type IRFunction, type Module, type Type } from "ir-core";
import { containedTypes, parseTriple } from "ir-core/internal";
import {
  checkIsModule,
  checkModule,
  clashingExports,
  definedNames,
  featureList,
  mayBeBuiltin,
  namesProcessor,
  type OptimizationLevel,
  symbolName,
  textToCompile,
  usesWasmExceptions,
} from "ir-wasm/internal";
import { checkAgreement, labelOf } from "./agreement";
import { reasonOf, ToolchainError } from "./errors";
import type { Job } from "./job";
import { namesInLinkInputs } from "./linking/inputs";
import { type CommonOptions, diagnosticSink, hasLinkInputs, type LinkOptions } from "./options";
import type { EmitKind } from "./outputs";
import { type Code, describeProcessor } from "./toolchain/processor";

/** One module, or several that make one program. */
export type Modules = Module | readonly Module[];

/** A module as a file in a job's folder. What the tools' arguments and errors need to know of it is read at once. */
export interface Unit {
  /** The start of the path of each file that is made from the module. */
  readonly stem: string;
  /** The file with its text, in the toolchain's dialect. */
  readonly input: string;
  readonly hasLayout: boolean;
  /** Whether it has the module flag `target-abi`. */
  readonly namesABI: boolean;
  readonly usesWasmExceptions: boolean;
  /** The names of the intrinsics that it declares. */
  readonly intrinsics: readonly string[];
}

/** What a call adds to the user's options on the way to a compiler. */
export interface UnitOptions extends CommonOptions, LinkOptions {
  /** The names of functions that the user supplies from JavaScript. */
  supplied?: readonly string[];
  /** Whether the code is only ever run on this machine, and so may use all that its processor has. */
  runsHere?: boolean;
  /** Whether the result is an executable, or IR that may become one. Nothing else needs its globals by name. */
  mayRenameExports?: boolean;
}

/** `modules` as a list. Throws unless it is a module or several. */
export function listModules(operation: string, modules: Modules): readonly Module[] {
  const list: readonly Module[] = Array.isArray(modules) ? modules : [modules as Module];
  if (list.length === 0) throw new IRError(`${operation}: expected a Module or several, got an empty array`);
  for (const m of list) checkIsModule(operation, m);
  return list;
}

/** What code the options ask for. */
export function codeFor(
  operation: string,
  target: string,
  options: CommonOptions,
  defaultLevel: OptimizationLevel,
): Code {
  const { level = defaultLevel, cpu, features, compilerFlags = [] } = options;
  return { target, level, cpu, isDefaultCpu: false, features: featureList(operation, features), compilerFlags };
}

/** Decides what code to generate for `modules`, and throws unless they verify and pass `lint` for it. */
export function planCode(
  operation: string,
  modules: readonly Module[],
  target: string,
  options: UnitOptions,
  defaultLevel: OptimizationLevel,
): Code {
  const asked = codeFor(operation, target, options, defaultLevel);
  const code = defaultsToNative(modules, asked, options) ? { ...asked, cpu: "native", isDefaultCpu: true } : asked;
  const supplied = new Set([...(options.supplied ?? []), ...(modules.length > 1 ? modules.flatMap(definedNames) : [])]);
  const isSupplied = (name: string): boolean => supplied.has(name);
  const clashing = options.mayRenameExports ? clashingNames(modules, options) : [];
  modules.forEach((m, i) => {
    const label = modules.length > 1 ? labelOf(modules, i) : undefined;
    checkModule(m, { ...code, clashing, isSupplied, label, onDiagnostic: diagnosticSink(options) });
  });
  if (modules.length > 1) checkAgreement(operation, modules, diagnosticSink(options));
  return code;
}

function defaultsToNative(modules: readonly Module[], { target, cpu }: Code, options: UnitOptions): boolean {
  if (!options.runsHere || cpu !== undefined || !/^(x86_64|aarch64)$/.test(parseTriple(target).arch)) return false;
  // The registers in which a wide vector is passed depend on the processor, and other code has been told of its own.
  const meetsOtherCode = hasLinkInputs(options) || modules.some(namesProcessor);
  return !(meetsOtherCode && modules.some((m) => [...m.functions].some(passesWideVector)));
}

function passesWideVector(fn: IRFunction): boolean {
  if (fn.isIntrinsic) return false;
  const types = new Set<Type>([fn.functionType]);
  for (const type of types) {
    if (type.kind === "vector" && type.length * ("bits" in type.element ? type.element.bits : 64) > 128) return true;
    for (const inner of containedTypes(type)) types.add(inner);
  }
  return false;
}

/**
 * Writes each module's text into the job's folder, to be made into `emit`. `forOpt` says that opt will read it, and llc
 * will not.
 */
export function writeUnits(
  job: Job,
  modules: readonly Module[],
  code: Code,
  options: UnitOptions,
  emit: EmitKind,
  forOpt = false,
): Unit[] {
  const { operation, toolchain } = job;
  const names = {
    supplied: suppliedNames(modules, options),
    keepsNames: emit === "ir" || emit === "bitcode",
    clashing: emit === "executable" ? clashingNames(modules, options) : [],
  };
  const featuresOf = (cpu: string | undefined): readonly string[] =>
    describeProcessor(toolchain, code.target, cpu).features;
  // To opt, a function without a processor is for a poorer one than clang's are, so it would not inline those.
  const needsBaseline = forOpt && code.target !== "" && code.cpu === undefined;
  return modules.map((m, i) => {
    const baseline =
      needsBaseline && namesProcessor(m) ? describeProcessor(toolchain, code.target, undefined) : undefined;
    const stem = job.path(i === 0 ? "module" : `module-${i + 1}`);
    const input = `${stem}.ll`;
    const text = textToCompile(operation, m, { ...code, ...names, llvm: toolchain.version, featuresOf, baseline });
    try {
      for (const chunk of text) appendFileSync(input, chunk);
    } catch (error) {
      throw new ToolchainError(`${operation}: cannot write ${input}: ${reasonOf(error)}`);
    }
    return {
      stem,
      input,
      hasLayout: !m.dataLayout.isDefault,
      namesABI: m.metadata.getModuleFlag("target-abi") !== undefined,
      usesWasmExceptions: usesWasmExceptions(m, code.target),
      intrinsics: [...m.functions].filter((fn) => fn.isIntrinsic).map((fn) => fn.name),
    };
  });
}

/** The names of library functions that get their meaning from the user, anywhere in the program. */
function suppliedNames(modules: readonly Module[], options: UnitOptions): string[] {
  const declared = modules.flatMap((m) => [...m.functions].filter((fn) => fn.isDeclaration).map(symbolName));
  return [
    ...[...(options.supplied ?? []), ...modules.flatMap(definedNames)].filter(mayBeBuiltin),
    ...namesInLinkInputs([...new Set(declared)].filter(mayBeBuiltin), options),
  ];
}

/** The names that an executable must not export. The user's objects cannot be changed, so what they mention stays. */
function clashingNames(modules: readonly Module[], options: UnitOptions): string[] {
  const names = modules.flatMap(clashingExports);
  const mentioned = namesInLinkInputs(names, options);
  return names.filter((name) => !mentioned.includes(name));
}
