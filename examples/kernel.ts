// Builds a kernel at run time and calls it on a Float64Array, natively and as wasm.
//
//   npm run example -- kernel                  uses the polynomial 2x² - 3x + 1
//   npm run example -- kernel 1 0 0 -0.5       uses x³ - 0.5
//
// The IR goes to standard output and the results to standard error. The calls need LLVM; see `irloom doctor`.
import { defineFunction, f64, functionType, i32, IRError, Module, ptr, voidType } from "irloom";
import { instantiateWasm, loadNative } from "irloom/run";
import { showIR } from "./support/show";

const DEFAULT_COEFFICIENTS = [2, -3, 1];

/** Adds a function that replaces each x of an array by a polynomial of x. The highest power comes first. */
function addKernel(m: Module, [leading, ...rest]: number[]) {
  const kernel = m.addFunction("polynomial", functionType(voidType, [ptr, i32]), { argNames: ["values", "count"] });
  return defineFunction(kernel, (b, values, count) => {
    b.range(0, count, (i) => {
      const element = values.deref(f64).offset(i);
      const x = element.load("x");
      // This loop runs now, in JavaScript. It leaves straight code, with the coefficients as constants.
      let sum = b.expr(f64.const(leading));
      for (const coefficient of rest) sum = sum.fmul(x, "product").fadd(coefficient, "sum");
      element.store(sum);
    });
  });
}

export function build(coefficients = DEFAULT_COEFFICIENTS): Module {
  const m = new Module("kernel");
  addKernel(m, coefficients);
  return m;
}

async function main(args: string[]): Promise<void> {
  // With no target, the one module compiles both for this machine and for wasm.
  const m = new Module("kernel");
  const kernel = addKernel(m, args.length > 0 ? args.map(toNumber) : DEFAULT_COEFFICIENTS);
  showIR(m);

  const input = [0, 1, 2, 3, 4.5];
  console.error(`\nx:      ${input.join(" ")}`);
  for (const [label, load] of [["native:", loadNative] as const, ["wasm:  ", instantiateWasm] as const]) {
    const polynomial = (await load(m)).get(kernel); // typed from the kernel's signature
    const values = Float64Array.from(input);
    polynomial(values, values.length);
    console.error(`${label} ${values.join(" ")}`);
  }
}

function toNumber(text: string): number {
  if (text.trim() === "" || Number.isNaN(Number(text))) throw new IRError(`"${text}" is not a number`);
  return Number(text);
}

if (require.main === module) {
  main(process.argv.slice(2)).catch((error) => {
    console.error(error instanceof IRError ? error.message : error);
    process.exitCode = 1;
  });
}
