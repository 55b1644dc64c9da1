// A small program that builds and prints. The benchmark measures the size of its bundle.
import { functionType, i32, IRBuilder, Module, printIR } from "irloom";

const m = new Module("bundled");
const f = m.addFunction("increment", functionType(i32, [i32]));
const b = new IRBuilder(f.appendBlock("entry"));
b.createRet(b.createAdd(f.args[0], 1));

export const text = printIR(m);
