// Links a runtime that is written in C into a generated program, and inlines it. It needs clang.
import { join } from "node:path";
import {
  canInlineCall,
  defineFunction,
  functionType,
  i32,
  inlineCall,
  linkModules,
  Module,
  ptr,
  voidType,
} from "irloom";
import { readModule } from "irloom/run";
import { showIR } from "./support/show";

/** A program that sums the squares below 10, by way of a list. */
function generate(): Module {
  const m = new Module("c-runtime");
  const create = m.addFunction("list_new", functionType(ptr));
  const push = m.addFunction("list_push", functionType(voidType, [ptr, i32]));
  const get = m.addFunction("list_get", functionType(i32, [ptr, i32]));
  const free = m.addFunction("list_free", functionType(voidType, [ptr]));
  const print = m.addFunction("print_int", functionType(voidType, [i32]));

  defineFunction(m.addFunction("main", functionType(i32)), (b) => {
    const list = b.call(create).named("list");
    b.defer(() => b.call(free, list));
    b.range(0, i32.const(10), (i) => b.call(push, list, i.mul(i)));
    const sum = b.variable(i32.const(0), "sum");
    b.range(0, i32.const(10), (i) => sum.set(sum.get().add(b.call(get, list, i))));
    b.call(print, sum.get());
    b.return(0);
  });
  return m;
}

export async function build(): Promise<Module> {
  const m = generate();
  const runtime = await readModule(join(__dirname, "c/runtime.c"), { level: 1 });
  linkModules(m, runtime, { onlyNeeded: true, internalize: true });

  const calls = [...m.getFunction("main")!.instructions()].filter(canInlineCall);
  for (const call of calls) inlineCall(call);
  for (const fn of m.functions) if (fn.hasLocalLinkage && !fn.hasUses) fn.eraseFromParent();
  return m;
}

if (require.main === module) void build().then(showIR);
