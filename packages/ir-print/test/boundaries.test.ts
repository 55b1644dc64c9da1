// The printer has a short way for short texts, small numbers and small functions. These cases lie on both sides of each.
import {
  arrayType,
  functionType,
  i1,
  i32,
  i64,
  IRBuilder,
  Module,
  namedStruct,
  printIR,
  printIRChunks,
  ptr,
  voidType,
} from "irloom";
import { describeLLVM, expectFixedPoint } from "test-support";

function start(params = [i32, ptr, i1]) {
  const m = new Module("test");
  const f = m.addFunction("f", functionType(voidType, params));
  return { m, f, b: new IRBuilder(f.appendBlock()) };
}

function typesOfEveryLength() {
  const { m, f, b } = start();
  for (let length = 1; length < 80; length++) {
    const type = namedStruct("T".repeat(length), [arrayType(i32, length)]);
    for (const name of ["", "v", "v"]) b.createStore(b.createFreeze(b.createLoad(type, f.args[1], name)), f.args[1]);
  }
  b.createRetVoid();
  return m;
}

test.each([0, 9, 10, 99, 100, 999, 1000, 1001, 1010, 20_003, 1_000_000, 2 ** 31, Number.MAX_SAFE_INTEGER])(
  "the number %d, and its negation",
  (value) => {
    for (const signed of [value, 0 - value]) expect(printIR(i64.const(signed))).toBe(`i64 ${signed}`);
  },
);

test.each([1, 7, 16, 100])("chunks of %d bytes make the same text", (chunkSize) => {
  const m = typesOfEveryLength();
  expect(Buffer.concat([...printIRChunks(m, { chunkSize })]).toString()).toBe(printIR(m));
});

describeLLVM("judged by LLVM", () => {
  test("types of every length before an operand", () => expectFixedPoint(printIR(typesOfEveryLength())));

  test.each([3, 64, 65, 1500])("%d blocks that use distant values and branch to one", (count) => {
    const { m, f, b } = start();
    const values = [f.args[0]];
    const blocks = Array.from({ length: count }, () => f.appendBlock());
    const exit = f.appendBlock();
    for (const [i, block] of blocks.entries()) {
      values.push(b.createAdd(values[i >> 1], values[(i * 7) % values.length]) as (typeof values)[0]);
      b.createCondBr(f.args[2], block, exit);
      b.setInsertPoint(block);
    }
    b.createRetVoid();
    new IRBuilder(exit).createRetVoid();
    expectFixedPoint(printIR(m));
  });
});
