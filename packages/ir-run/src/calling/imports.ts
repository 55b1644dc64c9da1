// JavaScript functions as imports of native code.
import { IRBuilder } from "ir-builder";
import {
  type FunctionType,
  type Module,
  type GlobalValue,
  i64,
  IRError,
  IRFunction,
  type PointerType,
  ptr,
  type Value,
} from "ir-core";
import type { ImportedFunction, Imports } from "ir-wasm";
import { checkSameSpace, findImport, type Signature, signatureOf, symbolName } from "ir-wasm/internal";
import type { NativeMachine } from "./machine";

/** The function that `imports` has for a declaration, with the signature that it is called by. */
export function importFor(
  operation: string,
  declaration: GlobalValue,
  imports: Imports | undefined,
  machine: NativeMachine,
): { given: ImportedFunction; signature: Signature } | undefined {
  if (!(declaration instanceof IRFunction)) return undefined;
  const given = findImport(imports, symbolName(declaration));
  if (!given || !declaration.hasUses) return undefined;
  const signature = signatureOf(declaration);
  if (typeof signature === "string") {
    throw new IRError(`${operation}: ${declaration.name} cannot be a JavaScript function: ${signature}`);
  }
  checkSameSpace(signature, given, machine.space);
  return { given, signature };
}

/** An address in this process, as a constant. */
export function addressConstant(address: bigint): Value<PointerType> {
  return new IRBuilder().createIntToPtr(i64.const(address), ptr);
}

/** The function `name` of a standard library. The module may have declared it already, with whatever type. */
export function declare(m: Module, name: string, type: FunctionType): IRFunction {
  return m.getFunction(name) ?? m.addFunction(name, type);
}
