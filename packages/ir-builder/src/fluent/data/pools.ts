// Constants that a module holds once, however often they are asked for.
import { type ArrayType, type Constant, type GlobalVariable, type I8, IRError, Module } from "ir-core";
import { checkArgumentCount, show } from "ir-core/internal";
import { IRBuilder } from "../../builder/index";

const pools = new WeakMap<Module, Map<string | Constant, GlobalVariable>>();

/**
 * The private constant of `module` that holds `text` and a final NUL. A string is stored as UTF-8. Equal texts give
 * the same variable, whose `valueType.length` is the number of bytes with the NUL.
 */
export function pooledString(module: Module, text: string | Uint8Array): GlobalVariable<ArrayType<I8>> {
  checkArgumentCount("pooledString", arguments, 2);
  if (!(module instanceof Module)) throw new IRError(`pooledString: expected a module, got ${show(module)}`);
  if (typeof text !== "string" && !(text instanceof Uint8Array)) {
    throw new IRError(`pooledString: expected a string or a Uint8Array, got ${show(text)}`);
  }
  const key = typeof text === "string" ? `text ${text}` : `bytes ${text.join()}`;
  return pooled(module, key, () => new IRBuilder().createGlobalString(text, { module, name: ".str" }));
}

/** A private constant of `module` that holds `initializer`, to copy from. */
export function pooledConstant(module: Module, initializer: Constant): GlobalVariable {
  const options = { initializer, constant: true, linkage: "private", unnamedAddr: true } as const;
  return pooled(module, initializer, () => module.addGlobal(".const", initializer.type, options));
}

function pooled(module: Module, key: string | Constant, add: () => GlobalVariable): GlobalVariable {
  let pool = pools.get(module);
  if (pool === undefined) pools.set(module, (pool = new Map<string | Constant, GlobalVariable>()));
  let global = pool.get(key);
  // The variable may have been erased since, by the user or along with a function that failed.
  if (global?.parent !== module) pool.set(key, (global = add()));
  return global;
}
