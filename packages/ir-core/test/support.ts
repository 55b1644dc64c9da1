import { functionType, i32, IRBuilder, IRError, Module, printIR, type Type } from "irloom";

/** A module with a function `@f(i32 %x, i32 %y)`, or with other parameters, and a builder in its entry block. */
export function start(params: Record<string, Type> = { x: i32, y: i32 }, result: Type = i32, options = {}) {
  const m = new Module("test");
  const f = m.addFunction("f", functionType(result, Object.values(params)), { argNames: Object.keys(params) });
  const entry = f.appendBlock("entry");
  const args = Object.fromEntries(f.args.map((arg) => [arg.name, arg])) as Record<string, any>;
  return { ...args, m, f, entry, b: new IRBuilder(entry, options) } as Record<string, any> & { b: IRBuilder };
}

/** Asserts that `misuse` throws an `IRError` with this message, and leaves the module's text as it was. */
export function expectRefused(m: Module, misuse: () => unknown, message: RegExp | string) {
  const before = printIR(m);
  let thrown;
  try {
    misuse();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(IRError);
  expect((thrown as Error).message).toMatch(message);
  expect(printIR(m)).toBe(before);
}

/** The names of the values in a list. */
export function names(values: Iterable<{ name: string }>) {
  return [...values].map((value) => value.name);
}
