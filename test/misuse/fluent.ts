// What the samples of the fluent layer start from.
import { defineFunction, f64, functionType, i1, i32, Module, namedStruct, ptr, type Type, voidType } from "irloom";
import { type Samples, tableWithin } from "./samples";

export const Point = namedStruct("Point", { x: i32, y: i32 });

/** A table whose rows run in the body of `result f(i32 n, double x, ptr p, i1 flag)`, which has a personality. */
export function fluentTable(rows: Record<string, (world: any) => unknown>, result: Type = i32): Samples {
  return tableWithin<any>((row) => {
    const m = new Module("sample", { target: "x86_64-linux-gnu" });
    const callee = m.addFunction("callee", functionType(i32, [i32]));
    const f = m.addFunction("f", functionType(result, [i32, f64, ptr, i1]));
    f.personality = m.addFunction("__gxx_personality_v0", functionType(i32, [], { varArg: true }));
    defineFunction(f, (b, n, x, p, flag) => {
      row({ m, f, b, n, x, p, flag, callee });
      if (result !== voidType) b.return(n);
    });
  }, rows);
}
