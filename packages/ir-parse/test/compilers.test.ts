// Reads what real tools print.
import { parseIR } from "ir-parse";
import { verify } from "ir-verify";
import { describeWith, execOk, expectFixedPoint, OLDER_LLVM_VERSIONS, reprint, testWith, tool } from "test-support";
import { reprintOld, roundTrip } from "./support";

const C = `
extern int printf(const char *, ...);
struct Node { int tag : 3; union { float f; long long l; }; struct Node *next; };
_Thread_local int scale;
_Atomic int calls;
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

describeWith(["clang-22", "opt-22"], "clang 22", () => {
  describe.each(["x86_64-linux-gnu", "x86_64-pc-windows-msvc", "wasm32"])("for %s", (target) => {
    test.each(["-O0", "-O3"])("at %s", (level) => {
      for (const language of ["c", "c++"] as const) expectReadBack(clang(22, language, [`--target=${target}`, level]));
    });
  });
});

for (const version of OLDER_LLVM_VERSIONS) {
  testWith([`clang-${version}`, "opt-22"], `clang ${version}`, () => {
    const flags = ["--target=x86_64-linux-gnu", "-O2"];
    const c = clang(version, "c", flags);
    expect(roundTrip(c)).toBe(reprintOld(c));
    // LLVM 22 cannot read the virtual tables of LLVM 18 and before, so it judges only the result.
    expectFixedPoint(roundTrip(clang(version, "c++", flags)));
  });
}

testWith(["llvm-stress-22", "opt-22"], "llvm-stress", () => {
  for (const seed of ["1", "2", "3"])
    expectReadBack(reprint(execOk(tool("llvm-stress"), ["-seed", seed, "-size", "300"])));
});
