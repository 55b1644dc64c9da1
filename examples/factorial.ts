// Computes factorials with a loop and a variable, which become phis.
import { defineFunction, functionType, i32, i64, Module, ptr } from "irloom";
import { showIR } from "./support/show";

export function build(): Module {
  const m = new Module("factorial");
  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const factorial = m.addFunction("factorial", functionType(i64, [i64]), { argNames: ["n"] });

  defineFunction(factorial, (b, n) => {
    const product = b.variable(i64.const(1), "product");
    b.for(
      i64.const(2),
      (i) => i.ule(n),
      (i) => i.add(1),
      (i) => product.set(product.get().mul(i)),
    );
    b.return(product.get());
  });

  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    const format = b.createGlobalString("%llu! = %llu\n", "format");
    b.range(0, i64.const(21), (n) => b.call(printf, format, n, b.call(factorial, n)), { name: "n", step: 5 });
    b.return(0);
  });
  return m;
}

if (require.main === module) showIR(build());
