// Puts functions of C into a module.
import type { BuilderOptions, Expr, FunctionBuilder } from "ir-builder";
import { defineBody } from "ir-builder/internal";
import { type AttributeSet, type FunctionOptions, IRFunction, type Module } from "ir-core";
import { abiAttributesOf, FUNCTION_KEYS, refuse, show } from "ir-core/internal";
import type { CallTypes } from "../conventions/convention";
import { CFunction } from "./callee";
import { LoweredSignature } from "./lowered-signature";
import { bodyLowering } from "./transfers";

/** The options of `c.declare`. `argNames` and `attributes` count the parameters of C, however those are lowered. */
export interface CFunctionOptions<V extends boolean = boolean> extends Omit<
  FunctionOptions,
  "callingConv" | "addressSpace"
> {
  /** Whether more arguments may follow the parameters. */
  varArg?: V;
}

/** The options of `c.define`. */
export interface CDefineOptions<V extends boolean = boolean> extends CFunctionOptions<V>, BuilderOptions {}

export const DECLARE_KEYS = [
  ...FUNCTION_KEYS.filter((key) => key !== "callingConv" && key !== "addressSpace"),
  "varArg",
];
export const DEFINE_KEYS = [...DECLARE_KEYS, "folder", "inserter"];

type Body = (b: FunctionBuilder, ...args: Expr[]) => void;

/** The function `name` of `m`, which is declared unless it is there already. */
export function declareFunction(m: Module, name: string, types: CallTypes, options: CFunctionOptions): CFunction {
  const signature = new LoweredSignature(types);
  const declare = (): IRFunction =>
    findOrAdd("declare", m, name, signature, loweredOptions("declare", signature, options));
  let fn = declare();
  return new CFunction(types, () => (fn.isErased ? (fn = declare()) : fn));
}

/** Gives the function `name` of `m` a body. If that throws, the module is left as it was. */
export function defineCFunction(
  m: Module,
  name: string,
  types: CallTypes,
  body: Body,
  options: CDefineOptions,
): CFunction {
  const { folder, inserter, ...rest } = options;
  const signature = new LoweredSignature(types);
  const lowered = loweredOptions("define", signature, rest);
  const earlier = m.getFunction(name);
  const restore = earlier && restorerOf(earlier);
  const fn = findOrAdd("define", m, name, signature, lowered);
  try {
    defineBody("define", fn, body, { folder, inserter }, bodyLowering(signature));
  } catch (error) {
    if (fn === earlier) restore!();
    else if (!fn.hasUses) fn.eraseFromParent();
    throw error;
  }
  return new CFunction(types, () => fn);
}

function loweredOptions(operation: string, signature: LoweredSignature, options: CFunctionOptions): FunctionOptions {
  const { argNames, attributes, ...rest } = options;
  delete rest.varArg;
  return {
    ...rest,
    argNames: argNames === undefined ? undefined : signature.argNames(operation, argNames),
    attributes: signature.withAttributes(operation, attributes),
  };
}

/** A declaration that was made with plain IR types is taken over, as long as it says nothing against C's. */
function findOrAdd(
  operation: string,
  m: Module,
  name: string,
  signature: LoweredSignature,
  options: FunctionOptions,
): IRFunction {
  const existing = m.getNamedValue(name);
  if (existing === undefined || (existing.hasLocalLinkage && !(existing instanceof IRFunction))) {
    return m.addFunction(name, signature.type, options);
  }
  if (!(existing instanceof IRFunction) || !agrees(existing as IRFunction, signature)) {
    const { result, args } = signature.call;
    refuse(
      operation,
      `the module already has '${existing}', which is not how C passes ${result} ${show(name)} (${args.join(", ")})`,
    );
  }
  const fn = existing as IRFunction;
  const restore = restorerOf(fn);
  try {
    fn.attributes = fn.attributes.merge(options.attributes!);
    if (fn.isDeclaration) applyOptions(fn, options);
  } catch (error) {
    restore();
    throw error;
  }
  return fn;
}

/** Only an extension may be missing. Any other attribute changes what the calls and the body that are there mean. */
function agrees({ functionType, callingConv, attributes }: IRFunction, signature: LoweredSignature): boolean {
  const suits = (own: AttributeSet, wanted: AttributeSet): boolean =>
    [wanted, wanted.remove("signext", "zeroext")].some((set) => abiAttributesOf(set).equals(abiAttributesOf(own)));
  return (
    functionType === signature.type &&
    callingConv === "ccc" &&
    suits(attributes.ret, signature.attributes.ret) &&
    functionType.params.every((_, i) => suits(attributes.param(i), signature.attributes.param(i)))
  );
}

function applyOptions(fn: IRFunction, { argNames = [], ...properties }: FunctionOptions): void {
  for (const [key, value] of Object.entries(properties)) {
    if (value !== undefined && key !== "attributes") Reflect.set(fn, key, value);
  }
  argNames.forEach((name, i) => (fn.args[i].name = name));
}

/** What sets the options of `fn` back to those that it has now. */
function restorerOf(fn: IRFunction): () => void {
  const keys = DECLARE_KEYS.filter((key) => key in fn);
  const values = keys.map((key): unknown => Reflect.get(fn, key));
  const names = fn.args.map(({ name }) => name);
  return () => {
    keys.forEach((key, i) => Reflect.get(fn, key) === values[i] || Reflect.set(fn, key, values[i]));
    fn.args.forEach((arg, i) => (arg.name = names[i]));
  };
}
