import {
  defineFunction,
  type Expr,
  functionType,
  i32,
  type IRFunction,
  Module,
  printIR,
  ptr,
  structType,
  voidType,
} from "irloom";
import { type BodyLowering, defineBody, type LoweredCallee } from "ir-builder/internal";
import { NATIVE } from "./running";
import { testScenarios } from "./scenarios";

const Pair = structType([i32, i32]);
const LOWERED = functionType(voidType, [ptr, i32]);

/** `Pair f(i32)`, whose result travels through memory, and whose argument travels doubled. */
const lowering: BodyLowering = {
  resultType: Pair,
  parameters: (b) => [b.expr(b.function.args[1]).sdiv(2)],
  result: (b, value) => void b.place(Pair, b.function.args[0]).store(value!),
};

function calleeOf(fn: IRFunction): LoweredCallee {
  return {
    signature: functionType(Pair, [i32]),
    _lowerCall(b, [n], options): Expr {
      const result = b.alloca(Pair);
      b.call(fn, result.address, n.mul(2), options);
      return result.load();
    },
  };
}

// prettier-ignore
testScenarios([NATIVE], () => ({}), {
  "a lowered body and its lowered call agree, through cleanups and inside a try": [[1, 20, 21], ({ b, say, add }) => {
    const fn = defineBody("define", add(LOWERED), (g, n) => [g.defer(() => say(1, g)), g.return(g.struct(Pair, [n, n.add(1)]))], undefined, lowering);
    b.try(() => [0, 1].forEach(((pair) => (i: number) => say(pair.field(i)))(b.call(calleeOf(fn), 20))), { catch() {} });
  }],
});

test("a lowered body must return its own result, and a lowered call that fails leaves nothing", () => {
  const m = new Module();
  const fn = m.addFunction("f", LOWERED);
  expect(() => defineBody("define", fn, () => {}, undefined, lowering)).toThrow("must return { i32, i32 }");
  defineFunction(fn, (b, _, n) => {
    const before = printIR(m);
    expect(() => b.call(calleeOf(fn), n, { name: "void" })).toThrow("cannot be named");
    expect(printIR(m)).toBe(before);
  });
});
