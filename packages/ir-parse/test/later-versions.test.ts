import { MAX_LLVM_VERSION, parseIR } from "irloom";

const writtenBy = (version: number) => `define void @f() unheard_of { ret void }
!llvm.ident = !{!0}
!0 = !{!"Debian clang version ${version}.1.0"}`;

test("an error in the text of a later clang names its version", () => {
  const later = MAX_LLVM_VERSION + 1;
  expect(() => parseIR(writtenBy(later))).toThrow(
    `expected '{' in function body (clang ${later} wrote this text, and irloom knows LLVM up to ${MAX_LLVM_VERSION}`,
  );
  expect(() => parseIR(writtenBy(MAX_LLVM_VERSION))).toThrow("expected '{' in function body\n");
});
