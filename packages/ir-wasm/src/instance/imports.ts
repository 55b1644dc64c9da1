// Finding a function for each import of a wasm module: the user's, or else a stand-in.
import { IRError, type Module } from "ir-core";
import { DEFAULT_GROUP, findImport, type Imports } from "../border/imports";
import { type ImportedFunction, type RawFunction, type Signature, signatureOf } from "../border/signature";
import { symbolName } from "../prepare/index";
import { findStandIn } from "../stand-ins/index";
import { isSameType, type WasmImport, type WasmType, wasmTypeOf } from "./binary";
import type { RawImports, WasmMemory } from "./engine";

/** The functions that a module declares, by the group and name of their imports. */
export type Declarations = ReadonlyMap<string, Declaration>;

interface Declaration {
  /** The name in the module. */
  readonly symbol: string;
  readonly group: string;
  readonly name: string;
  /** A string says why JavaScript's forms of values do not apply. */
  readonly signature: Signature | string;
}

function keyOf({ group, name }: { group: string; name: string }): string {
  return JSON.stringify([group, name]);
}

/** The declarations of `m`. */
export function declarationsOf(m: Module): Declarations {
  const declarations = new Map<string, Declaration>();
  for (const f of m.functions) {
    if (!f.isDeclaration || f.isIntrinsic) continue;
    const [symbol, { fn }] = [symbolName(f), f.attributes];
    const group = fn.getString("wasm-import-module") ?? DEFAULT_GROUP;
    const name = fn.getString("wasm-import-name") ?? symbol;
    declarations.set(keyOf({ group, name }), { symbol, group, name, signature: signatureOf(f) });
  }
  return declarations;
}

/** The names of the declarations. While the imports are unknown, any may be the user's and not the C library's. */
export function declaredNames(m: Module): string[] {
  return [...declarationsOf(m).values()].map(({ symbol }) => symbol);
}

/** The names of the declarations that `imports` has a function for. */
export function suppliedNames(m: Module, imports: Imports | undefined): string[] {
  const declarations = [...declarationsOf(m).values()];
  return declarations.filter(({ group, name }) => findImport(imports, name, group)).map(({ symbol }) => symbol);
}

/** What `resolveImports` works from. */
export interface ImportSources {
  readonly imports: Imports | undefined;
  readonly declarations: Declarations;
  /** The instance's memory. Unless it is imported, it exists only once the imports are resolved. */
  readonly memory: () => WasmMemory;
  /** The user's function as wasm calls it. Without a signature, it gets wasm's own values. */
  readonly bind: (given: ImportedFunction, signature: Signature | undefined) => RawFunction;
}

/** The import object for a module that wants these imports. Throws if any is missing. */
export function resolveImports(operation: string, wanted: readonly WasmImport[], sources: ImportSources): RawImports {
  const resolved = Object.create(null) as RawImports;
  const missing: string[] = [];
  for (const entry of wanted) {
    const found = resolveImport(entry, sources);
    if (found) (resolved[entry.group] ??= Object.create(null) as RawImports[string])[entry.name] = found;
    else missing.push(entry.group === DEFAULT_GROUP ? entry.name : `${entry.group}.${entry.name}`);
  }
  if (missing.length === 0) return resolved;
  throw new IRError(
    `${operation}: imports has no function for ${missing.join(", ")}. ` +
      "Wasm has no C library, only stand-ins with C's signatures for what LLVM itself calls.",
  );
}

/** A declaration whose name clashes with a routine that LLVM calls is compiled with `.own` after it. */
function declarationFor({ group, name }: WasmImport, declarations: Declarations): Declaration | undefined {
  return (
    declarations.get(keyOf({ group, name })) ?? declarations.get(keyOf({ group, name: name.replace(/\.own$/, "") }))
  );
}

function hasOtherType({ signature }: Declaration, type: WasmType): boolean {
  return typeof signature !== "string" && !isSameType(wasmTypeOf(signature), type);
}

function resolveImport(entry: WasmImport, sources: ImportSources): object | undefined {
  if (entry.kind === "memory") return sources.memory();
  if (!entry.type) return undefined;
  const declaration = declarationFor(entry, sources.declarations);
  // LLVM's own call of `log`, beside an import of the user's that only shares the name.
  if (declaration && declaration.name === entry.name && hasOtherType(declaration, entry.type)) {
    return findStandIn(entry.name, entry.type, undefined, sources.memory);
  }
  const declared = declaration?.signature;
  const signature = typeof declared === "string" ? undefined : declared;
  const standIn =
    entry.group === DEFAULT_GROUP ? findStandIn(entry.name, entry.type, signature, sources.memory) : undefined;
  // A `log` in the imports that the module does not declare is the logger of some other module, and no logarithm.
  if (standIn && !declaration && entry.name === "log") return standIn;
  const given = findImport(sources.imports, declaration?.name ?? entry.name, entry.group);
  return given ? sources.bind(given, signature) : standIn;
}
