// Brings the intrinsics up to date, as LLVM does when it has read a text: it declares those that are only called,
// corrects names and attributes, and rewrites the calls of those whose signature has changed.
import { type CallBase, CallInst, type FunctionType, type IRFunction, type Module, type Value } from "ir-core";
import {
  eraseUnusedDeclaration,
  initialAttributes,
  intrinsicFor,
  intrinsicForms,
  lookupIntrinsic,
  mangleIntrinsicName,
  matchIntrinsic,
  properIntrinsicName,
  storeAttributes,
  storeOperand,
  storeUnlinkedOperand,
} from "ir-core/internal";
import type { Parser } from "../parser";
import { DEBUG_INTRINSICS, upgradeDebugCalls } from "./debug-intrinsics";
import { dropCalls } from "./editing";
import { isReservedName } from "./intrinsic-calls";
import { findRewrite } from "./signatures";

/** The back end now adds this check by itself, so its calls are dropped. */
const STACK_CHECK = "llvm.stackprotectorcheck";

/** Declares each intrinsic that is called without a declaration. One name may be called with many signatures. */
export function declareMissingIntrinsics(p: Parser): void {
  const missing = [...p.globals.missing].filter(([key]) => typeof key !== "number" && isReservedName(key.text));
  // LLVM goes by name, and through the calls from the last.
  for (const [key, { name, at }] of missing.sort(([, a], [, b]) => (a.name < b.name ? -1 : 1))) {
    if (p.intrinsics.addresses.has(name))
      p.fail("intrinsic can only be used as callee", p.intrinsics.addresses.get(name));
    const declared = new Map<FunctionType, IRFunction>();
    for (const call of [...p.intrinsics.of(name)].reverse()) {
      const type = call.functionType;
      if (!declared.has(type)) declared.set(type, declareImplicitly(p, name, type, at));
      storeUnlinkedOperand(call, call.numOperands - 1, declared.get(type)!);
    }
    p.globals.missing.delete(key);
  }
}

function declareImplicitly(p: Parser, name: string, type: FunctionType, at: number): IRFunction {
  const isOld = DEBUG_INTRINSICS.has(name) || name === STACK_CHECK || findRewrite(name, type) !== undefined;
  const proper = properIntrinsicName(p.module, name, type) ?? (isOld ? name : undefined);
  if (proper === undefined)
    p.fail(
      lookupIntrinsic(name) ? `invalid intrinsic signature: ${name} cannot be ${type}` : `unknown intrinsic '${name}'`,
      at,
    );
  return declare(p.module, proper, type);
}

/** Whether a later version of LLVM gives the intrinsic this name. It then keeps its place, so that it prints back as it was. */
function isLaterName(name: string, type: FunctionType): boolean {
  return intrinsicForms(name).some((form) => {
    const match = matchIntrinsic(form, type);
    return "overloads" in match && mangleIntrinsicName(form, match.overloads) === name;
  });
}

/** The declaration of this name and type. As in LLVM, another global that has the name gives it up. */
function declare(module: Module, name: string, type: FunctionType): IRFunction {
  const existing = module.getFunction(name);
  if (existing?.functionType === type) return existing;
  const other = module.getNamedValue(name);
  if (other !== undefined) other.name = `${name}.renamed`;
  return module.addFunction(name, type);
}

/** Upgrades every declaration of an intrinsic, and its calls. */
export function upgradeIntrinsics(p: Parser): void {
  const { module, intrinsics } = p;
  upgradeDebugCalls(intrinsics.all);
  const callsByCallee = new Map<Value, CallBase[]>();
  for (const fn of module.functions) if (fn.isIntrinsic) callsByCallee.set(fn, []);
  for (const call of intrinsics.all) if (!call.isErased) callsByCallee.get(call.calledOperand)?.push(call);

  const dropped = new Set<CallBase>();
  const replaced: IRFunction[] = [];
  for (const [callee, calls] of callsByCallee) {
    const fn = callee as IRFunction;
    // What breaks these rules stays as it is, for the verifier to report.
    const isOnlyCalled =
      !intrinsics.addresses.has(fn.name) && calls.every((call) => call.functionType === fn.functionType);
    if (fn.isDeclaration && isOnlyCalled && replaceDeclaration(fn, calls, dropped)) replaced.push(fn);
    else resetAttributes(fn);
  }
  dropCalls(intrinsics.all.filter((call) => dropped.has(call)));
  for (const fn of replaced) eraseUnusedDeclaration(fn);
}

/** Leads `calls` to what takes the place of `fn`, or adds them to `dropped`. Tells whether `fn` is no longer needed. */
function replaceDeclaration(fn: IRFunction, calls: readonly CallBase[], dropped: Set<CallBase>): boolean {
  const { name, functionType: type } = fn;
  const module = fn.parent!;
  if (DEBUG_INTRINSICS.has(name)) return calls.length === 0;
  if (name === STACK_CHECK && type.result.kind === "void" && calls.every((call) => call instanceof CallInst)) {
    for (const call of calls) dropped.add(call);
    return true;
  }
  const rewrite = findRewrite(name, type);
  const proper = properIntrinsicName(module, rewrite?.name ?? name, rewrite?.type ?? type);
  if (proper === undefined || (rewrite === undefined && proper === name)) return false;
  if (rewrite === undefined && isLaterName(name, type) && module.getNamedValue(proper) === undefined) {
    fn.name = proper;
    return false;
  }
  if (rewrite?.call && !calls.every((call) => call instanceof CallInst && (rewrite.accepts?.(call) ?? true)))
    return false;
  fn.name = "";
  const replacement = declare(module, proper, rewrite?.type ?? type);
  resetAttributes(replacement);
  if (rewrite === undefined) replacement.callingConv = fn.callingConv;
  for (const call of calls) {
    if (rewrite?.call === undefined) storeOperand(call, call.numOperands - 1, replacement);
    else if (rewrite.drops?.(call)) dropped.add(call);
    else rewrite.call(call as CallInst, replacement);
  }
  return true;
}

/** An intrinsic has LLVM's attributes, whatever the text says. */
function resetAttributes(fn: IRFunction): void {
  const intrinsic = intrinsicFor(fn.name, fn.functionType);
  if (intrinsic && "overloads" in matchIntrinsic(intrinsic, fn.functionType))
    storeAttributes(fn, initialAttributes(fn.name, fn.functionType));
}
