import { parseIR, printIR } from "irloom";
import { runCpp, testWith, writeTempFile } from "test-support";

function parsed(body: string) {
  const m = parseIR(
    `declare ptr @g()\ndefine void @f(i32 %x, float %u, ptr %p) {\n${body}\n}\n!0 = !{}\n!1 = !{i32 0, i32 9}`,
  );
  const f = m.getFunction("f")!;
  const locals: any = Object.fromEntries(f.symbols.names().map((name) => [name, f.symbols.lookup(name)]));
  return { ...locals, text: () => printIR(f) };
}

test("andIRFlags keeps the flags that both have", () => {
  const { a, b, c, d, e, g } = parsed(`%a = add nuw nsw i32 %x, 1\n%b = add nsw i32 %x, 1
    %c = fadd fast float %u, %u\n%d = fadd nnan nsz float %u, %u
    %e = getelementptr inbounds nuw i8, ptr %p, i32 %x\n%g = getelementptr nusw i8, ptr %p, i32 %x\nret void`);
  for (const [kept, other] of [
    [a, b],
    [c, d],
    [e, g],
  ]) {
    kept.andIRFlags(other);
    expect(kept.isIdenticalTo(other)).toBe(true);
  }
});

test("metadata is copied and dropped by kind", () => {
  const { a, b } = parsed(
    "%a = load i32, ptr %p, !range !1, !noundef !0, !nontemporal !0\n%b = load i32, ptr %p\nret void",
  );
  const kinds = () => b.allMetadata().map(([kind]) => kind);
  b.copyMetadata(a, ["noundef"]);
  expect(kinds()).toEqual(["noundef"]);
  b.copyMetadata(a);
  b.dropPoisonGeneratingAnnotations();
  expect(kinds()).toEqual(["nontemporal", "noundef"]);
  b.dropUnknownNonDebugMetadata(["nontemporal"]);
  expect(kinds()).toEqual(["nontemporal"]);
});

test("a call loses the attributes that can make its result poison", () => {
  const { a, text } = parsed("%a = call noundef nonnull align 8 ptr @g()\nret void");
  a.dropPoisonGeneratingAnnotations();
  expect(text()).toContain("%a = call noundef ptr @g()");
});

test("takeName moves a name without numbering it", () => {
  const { a, b } = parsed("%a = add i32 %x, 1\n%b = add i32 %x, 2\nret void");
  b.takeName(a);
  expect([a.name, b.name, b.function.symbols.lookup("b")]).toEqual(["", "a", undefined]);
});

test("edges, phis and outside uses are redirected", () => {
  const { x, a, entry, old, other, end, text } = parsed(`entry:\n%a = add i32 %x, 1
    switch i32 %x, label %old [i32 1, label %old]\nold:\nbr label %end\nother:\nbr label %end
    end:\n%phi = phi i32 [%x, %old]\nret void`);
  entry.terminator.replaceSuccessorWith(old, other);
  old.replaceSuccessorsPhiUsesWith(other);
  x.replaceUsesOutsideBlock(a, entry);
  expect([entry.uniqueSuccessor, a.lhs]).toEqual([other, x]);
  expect(text()).toContain("phi i32 [ %a, %other ]");
  end.replacePhiUsesWith(other, old);
  expect(text()).toContain("phi i32 [ %a, %old ]");
});

testWith("c++", "hoisted instructions lose what LLVM drops", () => {
  const text = `declare ptr @g(ptr, ptr, float)
    define void @f(ptr %p) {
      %a = load ptr, ptr %p, !nonnull !0, !noundef !0, !align !1, !dereferenceable !1, !invariant.load !0, !nontemporal !4
      %b = load i64, ptr %p, !range !2, !annotation !3, !custom !0
      %c = fadd float 1.0, 2.0, !fpmath !{float 2.5}
      %d = call noundef nonnull dereferenceable(8) ptr @g(ptr noundef align 4 captures(none) %p,
        ptr dereferenceable_or_null(4) %p, float noundef nofpclass(nan) %c) nounwind, !prof !{!"branch_weights", i32 1}
      ret void
    }
    !0 = !{}  !1 = !{i64 8}  !2 = !{i64 0, i64 9}  !3 = !{!"note"}  !4 = !{i32 1}`;
  const oracle = `#include "llvm/AsmParser/Parser.h"
    #include "llvm/IR/InstIterator.h"
    #include "llvm/IR/Module.h"
    #include "llvm/Support/SourceMgr.h"
    using namespace llvm;
    int main(int, char **argv) {
      LLVMContext context;
      SMDiagnostic error;
      auto m = parseAssemblyFile(argv[1], error, context);
      for (Instruction &it : instructions(m->getFunction("f"))) it.dropUBImplyingAttrsAndMetadata({LLVMContext::MD_nontemporal});
      m->print(outs(), nullptr);
    }`;
  const f = parseIR(text).getFunction("f")!;
  for (const instruction of f.instructions()) instruction.dropUBImplyingAttrsAndMetadata(["nontemporal"]);
  const theirs = parseIR(runCpp(oracle, { args: [writeTempFile("hoisted.ll", text)] }));
  expect(printIR(f)).toBe(printIR(theirs.getFunction("f")!));
});
