import { existsSync } from "node:fs";
import { describeLLVM, expectFixedPoint, lli, llvmError, reprint, runCpp, tempDir, testWith } from "test-support";

const MAIN = 'source_filename = "m"\n\ndefine i32 @main() {\n  ret i32 7\n}\n';

describeLLVM("the judges can fail", () => {
  test("text that LLVM would print differently is no fixed point", () => {
    expectFixedPoint(MAIN);
    expect(() => expectFixedPoint(MAIN.replace("  ret", " ret"))).toThrow();
  });

  test("invalid text gives LLVM's message", () => {
    const invalid = MAIN.replace("i32 7", "i64 7");
    expect(llvmError(MAIN)).toBeUndefined();
    expect(llvmError(invalid)).toMatch(/doesn't match function result type/);
    expect(() => reprint(invalid)).toThrow(/doesn't match function result type/);
  });

  test("lli reports the exit code", () => expect(lli(MAIN).exitCode).toBe(7));
});

testWith("c++", "a C++ program links against LLVM", () => {
  const source = `#include "llvm/Support/raw_ostream.h"\nint main() { llvm::outs() << 42; }`;
  expect(runCpp(source)).toBe("42");
});

test("a temporary folder exists while the tests run", () => expect(existsSync(tempDir())).toBe(true));
