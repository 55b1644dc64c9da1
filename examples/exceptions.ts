// Throws an exception through a cleanup and catches it, with the C++ runtime of Linux and macOS.
import { defineFunction, functionType, i32, i64, Module, ptr, voidType } from "irloom";
import { showIR } from "./support/show";

/** Declares the parts of the C++ runtime that `throw` and `catch` need. */
function declareRuntime(m: Module) {
  return {
    personality: m.addFunction("__gxx_personality_v0", functionType(i32, [], { varArg: true })),
    allocate: m.addFunction("__cxa_allocate_exception", functionType(ptr, [i64])),
    raise: m.addFunction("__cxa_throw", functionType(voidType, [ptr, ptr, ptr])),
    beginCatch: m.addFunction("__cxa_begin_catch", functionType(ptr, [ptr])),
    endCatch: m.addFunction("__cxa_end_catch", functionType(voidType, [])),
    typeInfoOfInt: m.addGlobal("_ZTIi", ptr, { constant: true }),
  };
}

export function build(): Module {
  const m = new Module("exceptions");
  const { personality, allocate, raise, beginCatch, endCatch, typeInfoOfInt } = declareRuntime(m);
  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }), {
    attributes: { fn: "nounwind" },
  });

  // if (n is odd) throw n; return n / 2;
  const halve = m.addFunction("halve", functionType(i32, [i32]), { argNames: ["n"] });
  defineFunction(halve, (b, n) => {
    b.if(n.and(1).ne(0, "odd"), () => {
      const thrown = b.call(allocate, 4).named("thrown");
      thrown.deref(i32).store(n);
      b.call(raise, thrown, typeInfoOfInt, null);
      b.unreachable();
    });
    b.return(n.sdiv(2, "half"));
  });

  // Inside a try, a call that may throw becomes an invoke. The cleanup runs on both ways out, and then resumes.
  const report = m.addFunction("report", functionType(voidType, [i32]), { argNames: ["n"], personality });
  defineFunction(report, (b, n) => {
    const leaving = b.createGlobalString("leaving report(%d)\n", "leaving");
    b.try(() => b.call(printf, b.createGlobalString("half of %d is %d\n", "result"), n, b.call(halve, n)), {
      finally: () => b.call(printf, leaving, n),
    });
  });

  defineFunction(m.addFunction("main", functionType(i32, []), { personality }), (b) => {
    b.try(() => [10, 7, 2].forEach((n) => b.call(report, n)), {
      catch(exception) {
        const n = b.call(beginCatch, exception).deref(i32).load("n");
        b.call(printf, b.createGlobalString("caught %d\n", "caught"), n);
        b.call(endCatch);
      },
    });
    b.return(0);
  });
  return m;
}

if (require.main === module) showIR(build());
