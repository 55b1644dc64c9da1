import { parseIR, printIR } from "irloom";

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
