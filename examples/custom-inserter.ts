// Plugs in an inserter that instruments the program: it counts each store as it runs.
import {
  defaultInserter,
  functionType,
  type GlobalVariable,
  i32,
  type Inserter,
  IRBuilder,
  Module,
  prefixInserter,
  ptr,
  StoreInst,
} from "irloom";
import { showIR } from "./support/show";

/** Lets `inner` insert each instruction, and adds one to `counter` before each store. */
function countingInserter(counter: GlobalVariable, inner = defaultInserter): Inserter {
  return {
    insert(instruction, name, at) {
      inner.insert(instruction, name, at);
      if (!(instruction instanceof StoreInst)) return;
      // This builder has another inserter, so its own store is not counted.
      const b = new IRBuilder(instruction, { inserter: prefixInserter("stores.") });
      b.createStore(b.createAdd(b.createLoad(i32, counter, "old"), 1, "new"), counter);
    },
  };
}

export function build(): Module {
  const m = new Module("custom-inserter");
  const stores = m.addGlobal("stores", i32, { initializer: 0, linkage: "internal" });
  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const main = m.addFunction("main", functionType(i32, []));

  const b = new IRBuilder(main.appendBlock("entry"), { inserter: countingInserter(stores) });
  const slot = b.createAlloca(i32, "slot");
  for (const value of [1, 2, 3]) b.createStore(i32.const(value), slot);
  b.createCall(printf, [b.createGlobalString("%d stores\n", "format"), b.createLoad(i32, stores)]);
  b.createRet(0);
  return m;
}

if (require.main === module) showIR(build());
