import { IRFunction, type Type } from "ir-core";
import { attachmentsOf, checkArgumentCount, referenceText, refuse, show, storeAttachments } from "ir-core/internal";
import type { BuilderOptions } from "../builder/index";
import type { Expr } from "./expr/expr";
import { finishBody } from "./finish";
import { FunctionBuilder } from "./function-builder";
import { Checkpoint, discardBlocks } from "./journal";
import type { BodyLowering } from "./lowering";
import { whileOpen } from "./open-builders";
import { scoped } from "./scopes/jumps";
import { emitReturn } from "./statements/exits";

/** An `Expr` for each of the parameter types `P`. */
export type Exprs<P extends readonly Type[]> = { [K in keyof P]: Expr<P[K]> };

type Body = (b: FunctionBuilder, ...args: Expr[]) => void;

/**
 * Gives the declaration `fn` a body, and returns it. `body` gets a builder that stands in the entry block, and the
 * arguments. A void function returns at the end of its body; any other must have returned by then.
 * If anything throws, `fn` is left the declaration that it was, and the strings and declarations that it added go.
 */
export function defineFunction<R extends Type, P extends readonly Type[], V extends boolean>(
  fn: IRFunction<R, P, V>,
  body: (b: FunctionBuilder<R>, ...args: Exprs<P>) => void,
  options?: BuilderOptions,
): IRFunction<R, P, V>;
export function defineFunction(fn: IRFunction, body: Body, options?: BuilderOptions): IRFunction {
  checkArgumentCount("defineFunction", arguments, 3);
  return defineBody("defineFunction", fn, body, options);
}

/** `defineFunction`, as `operation`. With a `lowering`, the body has other parameters or another result than `fn`. */
export function defineBody(
  operation: string,
  fn: IRFunction,
  body: Body,
  options?: BuilderOptions,
  lowering?: BodyLowering,
): IRFunction {
  checkDefinition(operation, fn, body);
  const b = FunctionBuilder._create({ operation, fn, lowering }, options);
  const { personality, attributes } = fn;
  const attachments = attachmentsOf(fn);
  const start = new Checkpoint(b);
  return whileOpen(b, () => {
    try {
      b.setInsertPoint(fn.appendBlock("entry"));
      scoped(b, operation, () => body(b, ...(lowering?.parameters(b) ?? argumentsOf(b))));
      returnAtEnd(b);
      finishBody(b);
      return fn;
    } catch (error) {
      discardBlocks(fn, [...fn.blocks]);
      start.restoreBody();
      Object.assign(fn, { personality, attributes });
      storeAttachments(fn, attachments);
      start.restoreModule();
      throw error;
    }
  });
}

/** The arguments of the function, as they are. */
export function argumentsOf(b: FunctionBuilder): Expr[] {
  return b._fn.args.map((arg) => b._expr(arg));
}

/** Throws unless `fn` can be given `body`. */
export function checkDefinition(operation: string, fn: IRFunction, body: unknown): void {
  refuse(operation, definitionProblem(fn, body));
}

function definitionProblem(fn: IRFunction, body: unknown): string | undefined {
  if (!(fn instanceof IRFunction)) return `expected a function, as addFunction gives one; got ${show(fn)}`;
  if (!fn.isDeclaration) return `${referenceText(fn)} already has a body; deleteBody removes it`;
  if (fn.isIntrinsic) return `${referenceText(fn)} is named as an intrinsic, and so cannot have a body`;
  return typeof body === "function" ? undefined : `the body must be a JavaScript function, got ${show(body)}`;
}

function returnAtEnd(b: FunctionBuilder): void {
  const last = b._block;
  if (b._resultType.kind !== "void" || last?.parent !== b._fn || last.terminator !== undefined) return;
  b._moveTo(last, undefined);
  emitReturn(b, b._operation, undefined);
}
