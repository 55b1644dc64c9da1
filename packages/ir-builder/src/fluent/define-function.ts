import { IRFunction, poison, type Type } from "ir-core";
import {
  attachmentsOf,
  eraseAllBlocks,
  referenceText,
  refuse,
  resolvePlaceholder,
  show,
  storeAttachments,
} from "ir-core/internal";
import type { BuilderOptions } from "../builder/index";
import { addressesOf } from "./dead-code";
import type { Expr } from "./expr/expr";
import { finishFunction } from "./finish";
import { FunctionBuilder } from "./function-builder";

/** An `Expr` for each of the parameter types `P`. */
export type Exprs<P extends readonly Type[]> = { [K in keyof P]: Expr<P[K]> };

/**
 * Gives the declaration `fn` a body, and returns it. `body` gets a builder that stands in the entry block, and the
 * arguments. A void function returns at the end of its body; any other must have returned by then.
 * If anything throws, `fn` is left the declaration that it was.
 */
export function defineFunction<R extends Type, P extends readonly Type[], V extends boolean>(
  fn: IRFunction<R, P, V>,
  body: (b: FunctionBuilder<R>, ...args: Exprs<P>) => void,
  options?: BuilderOptions,
): IRFunction<R, P, V>;
export function defineFunction(
  fn: IRFunction,
  body: (b: FunctionBuilder, ...args: Expr[]) => void,
  options?: BuilderOptions,
): IRFunction {
  refuse("defineFunction", definitionProblem(fn, body));
  const b = new FunctionBuilder(fn, options);
  const { personality } = fn;
  const attachments = attachmentsOf(fn);
  b.setInsertPoint(fn.appendBlock("entry"));
  try {
    b._synchronous("defineFunction", body(b, ...fn.args.map((arg) => b._expr(arg))));
    finishFunction(b);
    return fn;
  } catch (error) {
    discardBody(fn);
    fn.personality = personality;
    storeAttachments(fn, attachments);
    throw error;
  } finally {
    b.clearInsertionPoint();
    b._hasEnded = true;
  }
}

function definitionProblem(fn: IRFunction, body: unknown): string | undefined {
  if (!(fn instanceof IRFunction)) return `expected a function, as addFunction gives one; got ${show(fn)}`;
  if (!fn.isDeclaration) return `${referenceText(fn)} already has a body; deleteBody removes it`;
  if (fn.isIntrinsic) return `${referenceText(fn)} is named as an intrinsic, and so cannot have a body`;
  return typeof body === "function" ? undefined : `the body must be a JavaScript function, got ${show(body)}`;
}

/** A global may hold the address of a block, which would keep that block from being erased. */
function discardBody(fn: IRFunction): void {
  for (const block of fn.blocks) {
    for (const address of addressesOf(block)) resolvePlaceholder(address, poison(address.type));
  }
  eraseAllBlocks("defineFunction", fn);
}
