// Prints a greeting through the C library's puts.
import { functionType, i32, IRBuilder, Module, ptr } from "irloom";
import { showIR } from "./support/show";

export function build(): Module {
  const m = new Module("hello-world");
  const puts = m.addFunction("puts", functionType(i32, [ptr]));
  const main = m.addFunction("main", functionType(i32, []));

  const b = new IRBuilder(main.appendBlock("entry"));
  b.createCall(puts, [b.createGlobalString("Hello, world!", "greeting")]);
  b.createRet(i32.const(0));
  return m;
}

if (require.main === module) showIR(build());
