// Reads what real tools print.
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { verify } from "ir-verify";
import {
  describeWith,
  execOk,
  expectFixedPoint,
  LLVM_VERSION,
  llvmError,
  NEWER_LLVM_VERSIONS,
  OLDER_LLVM_VERSIONS,
  reprint,
  reprintIn,
  testWith,
  tool,
} from "test-support";
import { reprintOld, roundTrip } from "./support";

const C = `
extern int printf(const char *, ...);
struct Node { int tag : 3; union { float f; long long l; }; struct Node *next; };
_Thread_local int scale;
_Atomic int calls;
__asm__("nop");
float scaled(float x) {
  static int count;
  enum Sign { Minus, Plus } sign = count++ & 1;
  return sign ? x * 0.1f : __builtin_isnormal(x) ? __builtin_inff() : __builtin_nanf("1");
}
int sum(int n, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, n);
  int values[n], total = 0;
  for (int i = 0; i < n; i++) total += values[i] = __builtin_va_arg(list, int) * scale;
  __builtin_va_end(list);
  return printf("ñ %p", values) + total + calls++;
}
long double walk(struct Node *node) {
  struct Node copy = *node;
  switch (printf("%p", &copy)) { case 1: return copy.f * 3.3L; case 7: return walk(copy.next); }
  return copy.tag;
}`;

const CPP = `
struct Base { virtual ~Base(); virtual int f(int) = 0; int x; };
struct Derived : virtual Base { int f(int y) override { if (y < 0) throw y; return x + y; } };
template <class T, int N> struct Box { T items[N]; T &operator[](int i) { return items[i]; } };
int use(int (Base::*method)(int)) {
  static Box<float, 3> box;
  try { Derived d; return [&](auto z) { return (d.*method)(z); }(box[1]); }
  catch (int i) { return i; }
  catch (...) { throw; }
}`;

function clang(version: number, language: "c" | "c++", flags: readonly string[]): string {
  const args = ["-x", language, "-g", "-S", "-emit-llvm", "-o", "-", ...flags, "-"];
  return execOk(tool("clang", version), args, { input: language === "c" ? C : CPP });
}

function expectReadBack(text: string): void {
  const settled = reprint(text);
  expect(roundTrip(settled)).toBe(settled);
  expect(verify(parseIR(settled))).toEqual([]);
}

describeWith(["clang", "opt"], "clang 22", () => {
  describe.each(["x86_64-linux-gnu", "x86_64-pc-windows-msvc", "wasm32"])("for %s", (target) => {
    test.each(["-O0", "-O3"])("at %s", (level) => {
      for (const language of ["c", "c++"] as const)
        expectReadBack(clang(LLVM_VERSION, language, [`--target=${target}`, level]));
    });
  });
});

for (const llvm of NEWER_LLVM_VERSIONS) {
  describeWith(["c++", `clang-${llvm}`, "llvm-as"], `clang ${llvm}`, () => {
    const cases = ["x86_64-linux-gnu", "aarch64-linux-gnu", "x86_64-pc-windows-msvc"].flatMap((target) => [
      [target, "-O0"],
      [target, "-O3"],
    ]);
    test.each(cases)("for %s at %s", (target, level) => {
      for (const language of ["c", "c++"] as const) {
        const text = reprintIn(llvm, clang(llvm, language, [`--target=${target}`, level]));
        const m = parseIR(text, { name: "<stdin>" });
        expect(verify(m)).toEqual([]);
        expect(printIR(m, { llvm })).toBe(text);
        expect(llvmError(printIR(m))).toBeUndefined();
      }
    });

    test("keeps the debug info of the reference version's clang", () => {
      const text = printIR(parseIR(clang(LLVM_VERSION, "c", []), { name: "<stdin>" }), { llvm });
      expect(text).toContain('name: "Sign"');
      expect(reprintIn(llvm, text)).toBe(text);
    });
  });
}

for (const version of OLDER_LLVM_VERSIONS) {
  testWith([`clang-${version}`, "opt"], `clang ${version}`, () => {
    const flags = ["--target=x86_64-linux-gnu", "-O2"];
    const c = clang(version, "c", flags);
    expect(roundTrip(c)).toBe(reprintOld(c));
    // LLVM 22 cannot read the virtual tables of LLVM 18 and before, so it judges only the result.
    expectFixedPoint(roundTrip(clang(version, "c++", flags)));
  });
}

testWith(["llvm-stress", "opt"], "llvm-stress", () => {
  for (const seed of ["1", "2", "3"])
    expectReadBack(reprint(execOk(tool("llvm-stress"), ["-seed", seed, "-size", "300"])));
});
