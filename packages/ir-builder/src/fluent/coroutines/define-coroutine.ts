import { type IRFunction, type Operand, type PointerType, ptr, type Type } from "ir-core";
import { checkArgumentCount, referenceText, refuse } from "ir-core/internal";
import type { BuilderOptions } from "../../builder/index";
import { argumentsOf, checkDefinition, defineBody, type Exprs } from "../define-function";
import type { Expr } from "../expr/expr";
import type { FunctionBuilder } from "../function-builder";
import type { BodyLowering } from "../lowering";
import { checkCoroutineType, type CoroutineType, definedCoroutines, PromiseField } from "./coroutine-type";
import { Frame } from "./frame";

/** The builder of a coroutine that yields `Y` and returns `R`. It fits wherever a `FunctionBuilder` does. */
export interface CoroutineBuilder<Y extends Type = Type, R extends Type = Type> extends FunctionBuilder<R> {
  /** Hands `value` to the resumer, and stops until it is resumed. */
  yield(value: Operand<Y>): void;
}

/**
 * Gives the declaration `fn` the body of a coroutine, and returns it. A call of `fn` runs none of `body`: it returns a
 * handle for `b.coroutine`. In `body`, `b.return` takes the coroutine's result. Otherwise it is as `defineFunction`.
 */
export function defineCoroutine<P extends readonly Type[], V extends boolean, Y extends Type, R extends Type>(
  fn: IRFunction<PointerType, P, V> | IRFunction<Type, P, V>,
  type: CoroutineType<Y, R>,
  body: (b: CoroutineBuilder<Y, R>, ...args: Exprs<P>) => void,
  options?: BuilderOptions,
): IRFunction<PointerType, P, V>;
export function defineCoroutine(
  fn: IRFunction,
  type: CoroutineType,
  body: (b: FunctionBuilder, ...args: Expr[]) => void,
  options?: BuilderOptions,
): IRFunction {
  const operation = "defineCoroutine";
  checkArgumentCount(operation, arguments, 4);
  checkCoroutineType(operation, type);
  checkDefinition(operation, fn, body);
  refuse(operation, signatureProblem(fn));
  const lowering: BodyLowering = {
    resultType: type.returns,
    parameters: argumentsOf,
    result: (b, value) => void (value && b._coroutine!.promise.field(PromiseField.Result).store(value)),
  };
  const emit = (b: FunctionBuilder, ...args: Expr[]): void => {
    b._coroutine = new Frame(b, type);
    b._coroutine.run(() => body(b, ...args));
  };
  defineBody(operation, fn, emit, options, lowering);
  definedCoroutines.set(fn, type);
  return fn.addFnAttr("presplitcoroutine");
}

function signatureProblem(fn: IRFunction): string | undefined {
  if (fn.returnType !== ptr)
    return `${referenceText(fn)} must return ptr, the coroutine's handle, not ${fn.returnType}`;
  return fn.functionType.varArg ? "a coroutine cannot be variadic, since its body runs after its call" : undefined;
}
