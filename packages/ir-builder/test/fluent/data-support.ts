import { defineFunction, type Expr, f64, type FunctionBuilder, functionType, i32, i64, type Module, ptr } from "irloom";
import { run } from "irloom/run";

/** Prints one line: integers as signed decimals, and floats as `%g` does. */
export function print(b: FunctionBuilder, ...values: Expr[]): void {
  const printf = b.module.getOrInsertFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const format = values.map(({ type }) => (type.kind === "float" ? "%g" : type.kind === "int" ? "%lld" : "%s"));
  const widen = (value: Expr): Expr => {
    if (value.type.kind !== "int") return value.type.kind === "float" ? value.fpext(f64) : value;
    return value.type.bits === 1 ? value.zext(i64) : value.sext(i64);
  };
  b.call(printf, b.string(`${format.join(" ")}\n`), ...values.map(widen));
}

/** Defines `main`, which returns 0 after `body`. */
export function defineMain(m: Module, body: (b: FunctionBuilder) => void): void {
  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    body(b);
    b.return(0);
  });
}

/** Checks that the program prints `lines` at levels 0 and 2. */
export async function expectOutput(m: Module, lines: readonly string[]): Promise<void> {
  for (const level of [0, 2] as const) {
    const { stdout, exitCode } = await run(m, { level });
    expect({ level, exitCode, lines: stdout.trimEnd().split("\n") }).toEqual({ level, exitCode: 0, lines });
  }
}

/** Keeps a function out of line, so that its arguments really are passed. */
export const NOINLINE = { attributes: { fn: "noinline" } } as const;
