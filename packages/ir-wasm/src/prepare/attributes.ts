// The attributes that functions get on their way to a compiler.
import { type AttributeSet, CallInst, type GlobalValue, type IRFunction, type Module } from "ir-core";
import { isCLibraryName, mayBeBuiltin } from "./library-names";
import { type OptimizationLevel, type Processor, splitFeatures } from "./options";

/** What the attributes depend on. */
export interface CodeSettings {
  /** The triple to compile for. It is empty for bitcode that has no target. */
  target: string;
  level?: OptimizationLevel;
  /** The processor that the compiler is told of. It takes the place of those that functions name. */
  cpu?: string;
  /** Whether `cpu` is only a default, so that a function which names its own keeps it. */
  isDefaultCpu?: boolean;
  /** The features that the compiler is told of, from `featureList`. They come after a function's own. */
  features?: readonly string[];
  /** The features that the compiler has for a processor, or for its default one. Few modules make us ask. */
  featuresOf?: (cpu: string | undefined) => readonly string[];
  /** The processor to name in each function that names none, for a tool whose own default is older than clang's. */
  baseline?: Processor;
  /** The names that the user defines outside the module: in imports, other modules or objects. */
  supplied?: Iterable<string>;
}

/** The name in an object file: a leading U+0001 only tells LLVM to add no prefix. */
export function symbolName(global: GlobalValue): string {
  return global.name.replace(/^\x01/, "");
}

/** Whether the module has the code or data itself. An `available_externally` body only describes another's. */
function isOwn(global: GlobalValue): boolean {
  return !global.isDeclaration && global.linkage !== "available_externally";
}

/** The names that a module defines for other modules, to be their `supplied`. */
export function definedNames(m: Module): string[] {
  const isShared = (global: GlobalValue): boolean => global.linkage !== "private" && global.linkage !== "internal";
  return [...m.functions, ...m.aliases, ...m.ifuncs].filter((g) => isOwn(g) && isShared(g)).map(symbolName);
}

/** Whether some function of `m` is for a processor of its own, as all of clang's are. */
export function namesProcessor(m: Module): boolean {
  return [...m.functions].some((fn) => !fn.isDeclaration && fn.attributes.fn.has("target-cpu"));
}

/** The names that LLVM would take for a library's although the user gives them their meaning. */
function usersBuiltins(m: Module, supplied: Iterable<string>): Set<string> {
  const isImported = ({ attributes: { fn } }: IRFunction): boolean =>
    fn.has("wasm-import-name") || fn.has("wasm-import-module");
  const own = [...[...m.functions, ...m.aliases, ...m.ifuncs].filter(isOwn), ...[...m.functions].filter(isImported)];
  return new Set([...own.map(symbolName), ...supplied].filter(mayBeBuiltin));
}

/** Gives the attributes to compile a function of `m` with. */
export function attributesToCompile(m: Module, settings: CodeSettings): (fn: IRFunction) => AttributeSet {
  const builtins = usersBuiltins(m, settings.supplied ?? []);
  // `nobuiltin` protects the calls that are there. These keep LLVM from writing new ones, such as `puts` for `printf`.
  const strings = Object.fromEntries([...builtins].filter(isCLibraryName).map((name) => [`no-builtin-${name}`, ""]));
  const hasStrings = Object.keys(strings).length > 0;
  return (fn) => {
    let set = fn.attributes.fn;
    if (builtins.has(symbolName(fn))) set = set.add("nobuiltin");
    if (fn.isDeclaration) return set;
    if (hasStrings) set = set.add({ strings });
    return withProcessor(withNeededFeatures(withSize(set, settings.level), fn, settings.target), settings);
  };
}

/** Most passes learn of the levels "s" and "z" only from these attributes. */
function withSize(set: AttributeSet, level: OptimizationLevel | undefined): AttributeSet {
  if (typeof level !== "string" || set.has("optnone") || set.has("optdebug")) return set;
  return set.add(level === "z" ? ["optsize", "minsize"] : "optsize");
}

function ownFeatures(set: AttributeSet): string[] {
  return splitFeatures(set.get("target-features"));
}

function withFeatures(set: AttributeSet, features: readonly string[]): AttributeSet {
  return features.length === 0 ? set.remove("target-features") : set.add({ "target-features": features.join(",") });
}

/** Wasm has `musttail` only with a feature, which every current engine has. */
function withNeededFeatures(set: AttributeSet, fn: IRFunction, target: string): AttributeSet {
  if (!target.startsWith("wasm")) return set;
  for (const instruction of fn.instructions()) {
    if (instruction instanceof CallInst && instruction.tailCallKind === "musttail") {
      return withFeatures(set, [...ownFeatures(set), "+tail-call"]);
    }
  }
  return set;
}

/**
 * A function that names a processor or features ignores those that the compiler was told of. So it loses its
 * processor to a given one, and of its features keeps those that did not come with the old processor.
 */
function withProcessor(set: AttributeSet, settings: CodeSettings): AttributeSet {
  const { cpu, isDefaultCpu, features = [], featuresOf = () => [], baseline } = settings;
  const [ownCpu, own] = [set.get("target-cpu"), ownFeatures(set)];
  if (ownCpu === undefined && baseline !== undefined) {
    return withFeatures(set.add({ "target-cpu": baseline.cpu }), [...baseline.features, ...own, ...features]);
  }
  const keepsCpu = ownCpu !== undefined && (cpu === undefined || cpu === ownCpu || isDefaultCpu);
  if (keepsCpu) return features.length === 0 ? set : withFeatures(set, [...own, ...features]);
  if (ownCpu === undefined && own.length === 0) return set;
  const implied = new Set(ownCpu === undefined ? [] : featuresOf(ownCpu));
  const asked = own.filter((feature) => !implied.has(feature));
  const unpinned = ownCpu === undefined ? set : set.remove("target-cpu", "tune-cpu");
  return withFeatures(unpinned, [...featuresOf(cpu), ...asked, ...features]);
}
