import { type FunctionType, IRError, IRFunction, type Module, type Type } from "ir-core";
import { show } from "ir-core/internal";
import { exportedFunctions, symbolName } from "../link";
import { type ExportedFunction, type FunctionOf, type Signature, signatureOf } from "./signature";

/** Compiled code that JavaScript can call. `Address` is what a returned pointer is. */
export interface LoadedModule<Address> {
  /** The functions that the module defines, by name, apart from private, internal and linkonce ones. */
  readonly exports: Readonly<Record<string, ExportedFunction>>;
  /** The compiled form of `f`, typed by its signature. */
  get<R extends Type, P extends readonly Type[]>(f: IRFunction<R, P>): FunctionOf<R, P, Address>;
}

/** What is kept of an exported function while the tools run. */
export interface Export {
  readonly name: string;
  readonly type: FunctionType;
  /** A string says why JavaScript cannot call it. */
  readonly signature: Signature | string;
}

export function exportsOf(m: Module, isExported: (f: IRFunction) => boolean = () => true): Export[] {
  return exportedFunctions(m)
    .filter(isExported)
    .map((f) => ({ name: symbolName(f), type: f.functionType, signature: signatureOf(f) }));
}

/** Makes the `exports` and `get` of loaded code. A function that JavaScript cannot call says so when it is called. */
export function bindExports<Address>(
  list: readonly Export[],
  bind: (name: string, signature: Signature) => ExportedFunction,
): LoadedModule<Address> {
  const byName = new Map(list.map((entry) => [entry.name, entry]));
  const exports: Record<string, ExportedFunction> = Object.create(null);
  const cannotCall = (name: string, why: string): IRError =>
    new IRError(`${name} cannot be called from JavaScript: ${why}`);
  for (const { name, signature } of list) {
    exports[name] =
      typeof signature !== "string"
        ? bind(name, signature)
        : () => {
            throw cannotCall(name, signature);
          };
  }

  function get<R extends Type, P extends readonly Type[]>(f: IRFunction<R, P>): FunctionOf<R, P, Address> {
    if (!(f instanceof IRFunction)) {
      throw new IRError(`get: expected an IRFunction, got ${show(f)}; to call by name, use exports`);
    }
    const entry = byName.get(symbolName(f));
    if (!entry)
      throw new IRError(
        `get: ${show(f.name)} is not exported; it must be defined and visible, with external or weak linkage`,
      );
    if (typeof entry.signature === "string") throw cannotCall(entry.name, entry.signature);
    if (entry.type !== f.functionType) {
      throw new IRError(`get: ${show(f.name)} was compiled as ${entry.type}, not ${f.functionType}`);
    }
    return exports[entry.name] as FunctionOf<R, P, Address>;
  }
  return { exports, get };
}
