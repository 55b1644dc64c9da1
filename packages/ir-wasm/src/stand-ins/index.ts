// LLVM lowers some instructions and intrinsics to calls into the C library or compiler-rt, which bare wasm lacks.
// These stand in for them, so that a user need not import a function that the IR never mentions.
import type { RawFunction, Signature } from "../border/signature";
import { isSameType, type WasmType, wasmType } from "../instance/binary";
import type { WasmMemory } from "../instance/engine";
import { cLibraryRoutines } from "./c-library";
import { compilerRoutines } from "./compiler-rt";
import { heapRoutines } from "./heap";
import { mathRoutines } from "./math";
import { bindRoutine, partsOf, type Routine, type Routines } from "./routine";

let tables: readonly Routines[] | undefined;

function routinesNamed(name: string): Routine[] {
  // A module with no target may well take a size_t for an i64.
  tables ??= [cLibraryRoutines(), mathRoutines(), compilerRoutines(), heapRoutines("u32"), heapRoutines("u64")];
  return tables.flatMap((table) => (Object.hasOwn(table, name) ? [table[name]] : []));
}

function routineWith(name: string, type: WasmType): Routine | undefined {
  return routinesNamed(name).find((routine) => isSameType(wasmType(...partsOf(routine)), type));
}

/** Whether `name` is that of a stand-in, and `type` is not its type. */
export function differsFromStandIn(name: string, type: WasmType): boolean {
  return routinesNamed(name).length > 0 && !routineWith(name, type);
}

/** The stand-in of this name, if it has the import's type and agrees with the module's declaration, if there is one. */
export function findStandIn(
  name: string,
  type: WasmType,
  declared: Signature | undefined,
  memory: () => WasmMemory,
): RawFunction | undefined {
  const found = routineWith(name, type);
  if (!found) return undefined;
  // Wasm's types do not tell a pointer from an i32.
  const cTypes = [found.result, ...found.params];
  const slots = declared ? [declared.result, ...declared.params] : [];
  const agrees = slots.every(({ kind }, i) => (kind === "pointer") === (cTypes[i] === "ptr"));
  return agrees ? bindRoutine(found, memory) : undefined;
}
