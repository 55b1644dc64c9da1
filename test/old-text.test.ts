// Text as other compilers write it must not only parse, but give the right answer.
import { parseIR } from "irloom";
import { hostTarget, run } from "irloom/run";
import { describeWith } from "test-support";

const PROGRAMS = {
  "a name for a typed pointer": `
    %cell = type i32*
    define i32 @main() {
      %number = alloca i32
      %slot = alloca %cell
      store i32 42, %cell %number
      store %cell %number, %cell* %slot
      %again = load %cell, %cell* %slot
      %result = load i32, %cell %again
      ret i32 %result
    }`,
  "a memset with its alignment as an argument, and a ThinLTO summary": `
    declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
    define i32 @main() {
      %bytes = alloca [8 x i8]
      call void @llvm.memset.p0i8.i64(i8* %bytes, i8 42, i64 8, i32 1, i1 false)
      %last = getelementptr i8, i8* %bytes, i64 7
      %byte = load i8, i8* %last
      %result = zext i8 %byte to i32
      ret i32 %result
    }
    ^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
    ^1 = blockcount: 0`,
};

describeWith("clang", "old text", () => {
  describe.each([0, 2] as const)("at level %i", (level) => {
    test.each(Object.entries(PROGRAMS))("runs with %s", async (_, text) => {
      expect((await run(parseIR(text), { level })).exitCode).toBe(42);
    });

    test("with a triple and no layout has the sizes that the compiled code has", async () => {
      const m = parseIR(`target triple = "${hostTarget()}"
        @pair = global { i32, i64 } zeroinitializer
        define i32 @main() { ret i32 ptrtoint (ptr getelementptr ({ i32, i64 }, ptr null, i32 1) to i32) }`);
      expect((await run(m, { level })).exitCode).toBe(m.dataLayout.getTypeAllocSize(m.getGlobal("pair")!.valueType));
    });
  });
});
