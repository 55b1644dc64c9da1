// The part of loaded code that follows from its module: its functions and variables.
import { GlobalValue, GlobalVariable, type FunctionType, IRError, IRFunction, type Module, type Type } from "ir-core";
import { show } from "ir-core/internal";
import { symbolName } from "../prepare/index";
import { type Border, borderOf, type Machine, spaceOfExport } from "./border";
import { checkedFunction } from "./convert";
import {
  type ExportedFunction,
  type FunctionOf,
  hasPointer,
  type RawFunction,
  type Signature,
  signatureOf,
} from "./signature";
import { exportedObjects } from "./symbols";
import { typedView, type ViewOf } from "./views";

/** Compiled code that JavaScript can call. `Address` is what a returned pointer is. */
export interface LoadedModule<Address> extends Border<Address> {
  /** The functions that the module defines, by name, apart from private, internal and linkonce ones. */
  readonly exports: Readonly<Record<string, ExportedFunction>>;
  /** The compiled form of `f`, typed by its signature. It may be what `CInterface` has defined. */
  get<R extends Type, P extends readonly Type[]>(
    f: IRFunction<R, P> | { readonly signature: FunctionType<R, P>; readonly function: IRFunction },
  ): FunctionOf<R, P, Address>;
  /** The address of an exported function or variable, which may be given by name. */
  addressOf(global: GlobalValue | string): Address;
  /** A view of an exported variable, typed by its contents. For a constant it is a copy. */
  view<T extends Type>(global: GlobalVariable<T> | string): ViewOf<T, Address>;
}

/** What is kept of an exported function or variable, since the module may change while it is compiled. */
export interface Export {
  readonly name: string;
  /** The name that a wasm module exports it under. */
  readonly wasmName: string;
  readonly type: Type;
  readonly kind: "function" | "variable" | "constant" | "thread-local";
  /** A string says why JavaScript cannot call it. */
  readonly signature: Signature | string;
}

/** Compiled code, as `bindExports` needs it. */
export interface Code<Address> {
  /** What calls the function with checked arguments. */
  caller(entry: Export, signature: Signature): RawFunction;
  addressOf(entry: Export): Address;
  /** The bytes of a variable, not copied. */
  bytesOf(entry: Export, size: number): Uint8Array;
}

/** The exported functions and variables of `m` that are also `isVisible`. */
export function exportsOf(m: Module, isVisible: (global: GlobalValue) => boolean = () => true): Export[] {
  return exportedObjects(m).filter(isVisible).map(exportOf);
}

function exportOf(global: IRFunction | GlobalVariable): Export {
  const [name, type] = [symbolName(global), global.valueType];
  if (global instanceof GlobalVariable) {
    const kind = global.threadLocal !== "none" ? "thread-local" : global.constant ? "constant" : "variable";
    return { name, wasmName: name, type, kind, signature: "it is a variable" };
  }
  const wasmName = global.attributes.fn.getString("wasm-export-name") ?? name;
  return { name, wasmName, type, kind: "function", signature: signatureOf(global) };
}

function cannotCall(name: string, why: string): IRError {
  return new IRError(`${name} cannot be called from JavaScript: ${why}`);
}

/** A function that JavaScript cannot call says so when it is called. */
function bindFunction<Address>(entry: Export, code: Code<Address>, machine: Machine<Address>): ExportedFunction {
  const { signature } = entry;
  if (typeof signature === "string") {
    return () => {
      throw cannotCall(entry.name, signature);
    };
  }
  const bound = checkedFunction(signature, code.caller(entry, signature), machine.form);
  if (hasPointer(signature)) spaceOfExport.set(bound, machine.space);
  return bound;
}

/** Makes the `LoadedModule` of compiled code. */
export function bindExports<Address>(
  list: readonly Export[],
  code: Code<Address>,
  machine: Machine<Address>,
): LoadedModule<Address> {
  const byName = new Map(list.map((entry) => [entry.name, entry]));
  const exports = Object.create(null) as Record<string, ExportedFunction>;
  for (const entry of list) if (entry.kind === "function") exports[entry.name] = bindFunction(entry, code, machine);

  function find(operation: string, global: GlobalValue | string): Export {
    if (typeof global !== "string" && !(global instanceof GlobalValue)) {
      throw new IRError(`${operation}: expected a global or its name, got ${show(global)}`);
    }
    const name = typeof global === "string" ? global : symbolName(global);
    const entry = byName.get(name);
    const refusal = (problem: string): IRError => new IRError(`${operation}: ${show(name)} ${problem}`);
    if (!entry) throw refusal("is not exported; it must be defined and visible, with external or weak linkage");
    if (entry.kind === "thread-local") throw refusal("is thread-local; return its address from a function");
    if (typeof global !== "string" && global.valueType !== entry.type) {
      throw refusal(`was compiled as ${entry.type}, not ${global.valueType}`);
    }
    return entry;
  }

  return {
    ...borderOf(machine),
    exports,
    get(given) {
      const isOfC = typeof given === "object" && given !== null && "signature" in given;
      const f = isOfC ? given.function : given;
      if (!(f instanceof IRFunction)) {
        throw new IRError(`get: expected an IRFunction, got ${show(f)}; to call by name, use exports`);
      }
      if (isOfC && given.signature !== f.functionType) {
        throw cannotCall(f.name, `C passes ${given.signature} as ${f.functionType}; pass structs by pointer`);
      }
      const entry = find("get", f);
      if (typeof entry.signature === "string") throw cannotCall(entry.name, entry.signature);
      return exports[entry.name] as never;
    },
    addressOf: (global) => code.addressOf(find("addressOf", global)),
    view(global) {
      const entry = find("view", global);
      if (entry.kind === "function") throw new IRError(`view: ${show(entry.name)} is a function, not a variable`);
      const bytes = code.bytesOf(entry, machine.layout.getTypeAllocSize(entry.type));
      // A write to a native constant would end the process.
      return typedView("view", entry.kind === "constant" ? bytes.slice() : bytes, entry.type, machine.layout) as never;
    },
  };
}
