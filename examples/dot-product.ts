// Computes a dot product four floats at a time, with SIMD vectors.
import { constant, constDataArray, defineFunction, f32, functionType, i32, i64, Module, ptr, vectorType } from "irloom";
import { showIR } from "./support/show";

const LANES = 4;
const Floats = vectorType(f32, LANES);

export function build(): Module {
  const m = new Module("dot-product");
  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const dot = m.addFunction("dot", functionType(f32, [ptr, ptr, i64]), { argNames: ["xs", "ys", "count"] });

  defineFunction(dot, (b, xs, ys, count) => {
    // The arrays are aligned as floats are, and not as vectors.
    const [xVectors, yVectors] = [xs, ys].map((array) => array.deref(Floats, { align: 4 }));
    const groups = count.udiv(LANES, "groups");
    const sums = b.variable(constant(Floats, 0), "sums");
    b.range(0, groups, (i) => {
      const products = xVectors.offset(i).load("x").fmul(yVectors.offset(i).load("y"), "products");
      sums.set(sums.get().fadd(products));
    });

    const total = b.variable(sums.get().reduce("fadd", { reassoc: true }), "total");
    b.range(groups.mul(LANES, "done"), count, (i) => {
      const product = xs.deref(f32).offset(i).load("x").fmul(ys.deref(f32).offset(i).load("y"), "product");
      total.set(total.get().fadd(product));
    });
    b.return(total.get());
  });

  function addArray(name: string, values: Float32Array) {
    const initializer = constDataArray(values);
    return m.addGlobal(name, initializer.type, { initializer, constant: true });
  }

  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    const numbers = Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    const halves = numbers.map((number) => number / 2);
    const result = b.call(dot, addArray("numbers", numbers), addArray("halves", halves), numbers.length);
    b.call(printf, b.createGlobalString("%.1f\n", "format"), result);
    b.return(0);
  });
  return m;
}

if (require.main === module) showIR(build());
