import {
  type BuilderOptions,
  defineFunction,
  type Exprs,
  type FunctionBuilder,
  functionType,
  i32,
  type IRFunction,
  Module,
  type PHINode,
  printIR,
  ptr,
  type Type,
  verify,
} from "irloom";
import { isSameValue } from "ir-core/internal";

/** Defines `@f` in a new module, with arguments named a, b, c and so on, and checks that it is valid and tidy. */
export function define<R extends Type, const P extends readonly Type[]>(
  result: R,
  params: P,
  body: (b: FunctionBuilder<R>, ...args: Exprs<P>) => void,
  options?: BuilderOptions,
): IRFunction {
  const argNames = params.map((_, i) => "abcdef"[i]);
  const fn = new Module("test").addFunction("f", functionType(result, params), { argNames });
  defineFunction(fn, body, options);
  expect(verify(fn.parent!).map(String)).toEqual([]);
  expect(trivialPhis(fn).map(String)).toEqual([]);
  return fn;
}

/** The body of a function: one line for each label and instruction, with no indentation or comments. */
export function bodyOf(fn: IRFunction): string {
  return lines(printIR(fn).replace(/^[^]*?\{\n|\}\n?$|; preds.*|; No predecessors!/g, ""));
}

/** `text` without indentation and empty lines. */
export function lines(text: string): string {
  return text.replace(/^\s+|[ \t]+$/gm, "").trim();
}

/** The phis that merge no more than one value. */
export function trivialPhis(fn: IRFunction): PHINode[] {
  return [...fn.blocks]
    .flatMap((block) => block.phis())
    .filter((phi) => {
      const others = phi.operands().filter((value) => value !== phi);
      return others.every((value) => isSameValue(value, others[0]));
    });
}

export function declarePrintf(m: Module) {
  return m.getOrInsertFunction("printf", functionType(i32, [ptr], { varArg: true }));
}

export function declarePersonality(m: Module) {
  return m.getOrInsertFunction("__gxx_personality_v0", functionType(i32, [], { varArg: true }));
}
