// A pass over clang's output: it counts the rounds of each loop, and prints the counts at exit. It needs clang.
import { join } from "node:path";
import {
  addGlobalDestructor,
  buildBefore,
  defineFunction,
  functionType,
  type GlobalVariable,
  i32,
  type I32,
  LoopInfo,
  type Module,
  ptr,
  splitEdge,
  voidType,
} from "irloom";
import { readModule } from "irloom/run";
import { showIR } from "./support/show";

interface Counter {
  title: string;
  count: GlobalVariable<I32>;
}

/** Makes each edge back to the header of a loop add 1 to a counter of that loop. */
function countRounds(m: Module): Counter[] {
  return [...m.functions].flatMap((fn) =>
    new LoopInfo(fn).loops.map((loop) => {
      const count = m.addGlobal("rounds", i32, { linkage: "internal", initializer: 0 });
      for (const latch of loop.latches) {
        // A latch may also leave the loop, so the code gets a block of its own on the edge.
        buildBefore(splitEdge(latch, loop.header, "count").terminator!, (b) =>
          b.global(count).store(b.global(count).load().add(1)),
        );
      }
      return { title: `${fn.name}, depth ${loop.depth}`, count };
    }),
  );
}

function reportAtExit(m: Module, counters: Counter[]): void {
  const printf = m.getOrInsertFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const report = m.addFunction("report", functionType(voidType), { linkage: "internal" });
  defineFunction(report, (b) => {
    for (const { title, count } of counters)
      b.call(printf, b.string("%s: %d rounds\n"), b.string(title), b.global(count).load());
  });
  addGlobalDestructor(report);
}

export async function build(): Promise<Module> {
  const m = await readModule(join(__dirname, "c/sort.c"));
  reportAtExit(m, countRounds(m));
  return m;
}

if (require.main === module) void build().then(showIR);
