import { f16, f32, f64, functionType, i1, i32, i64, inlineAsm, ptr, voidType } from "irloom";
import { bodyOf, declarePersonality, declarePrintf, define, lines } from "./support";

const ACTION = functionType(voidType, []);

test("a call has the callee's convention, and literals take the types of the parameters", () => {
  const type = functionType(i64, [f64, ptr]);
  const fn = define(i64, [ptr], (b, pointer) => {
    const direct = b.call(b.module.addFunction("g", type, { callingConv: "fastcc" }), 2, null).named("direct");
    b.return(direct.add(b.call(b.callee(type, pointer, { callingConv: "coldcc" }), 1, pointer)));
  });
  expect(bodyOf(fn)).toContain(
    lines(`
    %direct = call fastcc i64 @g(double 2.000000e+00, ptr null)
    %0 = call coldcc i64 %a(double 1.000000e+00, ptr %a)`),
  );
});

test("variadic floats are widened, and fixed ones are not", () => {
  const fn = define(voidType, [f32, f16, f64], (b, single, half, double) => {
    const log = b.module.addFunction("log", functionType(voidType, [f32], { varArg: true }));
    b.return(b.call(log, single, single, half, double, f32.const(0.5)));
  });
  expect(bodyOf(fn)).toBe(
    lines(`
    entry:
      %0 = fpext float %a to double
      %1 = fpext half %b to double
      call void (float, ...) @log(float %a, double %0, double %1, double %c, double 5.000000e-01)
      ret void`),
  );
});

test("a narrow variadic integer is refused before anything is emitted", () => {
  const fn = define(voidType, [ptr, f32, i1], (b, format, x, flag) => {
    expect(() => b.call(declarePrintf(b.module), format, x, flag)).toThrow(
      "call: a variadic integer must have at least 32 bits, got i1 %c; widen it with sext(i32) if it is signed, or else with zext(i32)",
    );
  });
  expect(bodyOf(fn)).toBe("entry:\nret void");
});

describe("try", () => {
  test("a cleanup runs before a return, and before the exception goes on", () => {
    const fn = define(i32, [], (b) => {
      b.function.personality = declarePersonality(b.module);
      const work = b.module.addFunction("work", functionType(i32, []));
      const release = b.module.addFunction("release", ACTION);
      b.try(() => b.return(b.call(work).named("result")), { finally: () => b.call(release) });
    });
    expect(bodyOf(fn)).toBe(
      lines(`
      entry:
        %result = invoke i32 @work()
          to label %invoke.cont unwind label %cleanup
      invoke.cont:
        call void @release()
        ret i32 %result
      cleanup:
        %exception = landingpad { ptr, i32 }
          cleanup
        call void @release()
        resume { ptr, i32 } %exception`),
    );
  });

  test("a cleanup inside a catch lands with the catch's clause, and goes on to its handler", () => {
    const fn = define(ptr, [], (b) => {
      b.function.personality = declarePersonality(b.module);
      const work = b.module.addFunction("work", ACTION);
      b.try(() => b.try(() => b.call(work), { finally: () => {} }), { catch: (thrown) => b.return(thrown) });
      b.return(null);
    });
    expect(bodyOf(fn)).toContain("landingpad { ptr, i32 }\ncatch ptr null\nbr label %catch.body");
    expect(bodyOf(fn)).toContain("catch.body:\n%thrown = extractvalue { ptr, i32 } %exception, 0\nret ptr %thrown");
  });

  test("what cannot throw stays a call, and then there is no landing pad", () => {
    const fn = define(voidType, [f64], (b, x) => {
      b.function.personality = declarePersonality(b.module);
      const safe = b.module.addFunction("safe", ACTION, { attributes: { fn: "nounwind" } });
      b.try(() => [b.call(safe), b.call(inlineAsm(ACTION, "nop", "")), x.sqrt()], { catch: () => b.call(safe) });
    });
    expect(bodyOf(fn).match(/call|invoke|landingpad/g)).toEqual(["call", "call", "call"]);
  });
});
