import { arrayType, f64, i16, i32, i64, i8, namedStruct, ptr, structType, voidType } from "irloom";
import { bodyOf, define, lines } from "./support";

const Point = namedStruct("Point", { x: f64, y: f64 });
const Shape = namedStruct("Shape", { corners: arrayType(Point, 4), next: ptr });

function expectBody(fn: ReturnType<typeof define>, text: string): void {
  expect(bodyOf(fn)).toBe(lines(`entry:\n${text}\nret void`));
}

test("fields, elements, steps and links", () => {
  const fn = define(voidType, [ptr, i32], (_, shapes, i) => {
    const next = shapes.deref(Shape).offset(-1).field("next").deref(Shape);
    const corner = next.field("corners").at(i, "corner");
    corner.field(0).store(corner.field("y").load());
  });
  expectBody(
    fn,
    `%0 = getelementptr inbounds %Shape, ptr %a, i64 -1
     %next.addr = getelementptr inbounds nuw %Shape, ptr %0, i32 0, i32 1
     %next = load ptr, ptr %next.addr, align 8
     %corners.addr = getelementptr inbounds nuw %Shape, ptr %next, i32 0, i32 0
     %corner = getelementptr inbounds [4 x %Point], ptr %corners.addr, i64 0, i32 %b
     %x.addr = getelementptr inbounds nuw %Point, ptr %corner, i32 0, i32 0
     %y.addr = getelementptr inbounds nuw %Point, ptr %corner, i32 0, i32 1
     %y = load double, ptr %y.addr, align 8
     store double %y, ptr %x.addr, align 8`,
  );
});

test("alloca goes to the top of the entry block, in order, from anywhere", () => {
  const fn = define(voidType, [i32], (b, n) => {
    b.alloca(i32, "first").store(n);
    b.range(0, n, (i) => b.alloca(i32, { name: "inner", align: 16 }).store(i));
    b.alloca(Point, "last");
  });
  expect(bodyOf(fn)).toContain(
    lines(`
    entry:
      %first = alloca i32, align 4
      %inner = alloca i32, align 16
      %last = alloca %Point, align 8
      store i32 %a, ptr %first, align 4`),
  );
  expect(bodyOf(fn)).toContain("for.body:\nstore i32 %i, ptr %inner, align 16");
});

test("alloca stays ahead of a builder that stands among the allocas", () => {
  const fn = define(voidType, [], (b) => {
    b.alloca(i8, "x");
    b.setInsertPoint(b.insertBlock.instructions.first!);
    b.alloca(i8, "y").store(1);
    b.setInsertPoint(b.function.entryBlock!);
  });
  expectBody(fn, "%y = alloca i8, align 1\nstore i8 1, ptr %y, align 1\n%x = alloca i8, align 1");
});

test("no access claims more alignment than a packed struct or the place has", () => {
  const Packed = structType([i8, i32, structType([i32, i32])], { packed: true });
  const fn = define(voidType, [ptr], (_, p) => {
    p.deref(Packed).field(1).load();
    p.deref(Packed).field(2).field(1).load();
    p.deref(Point, { align: 16 }).field("x").load();
    p.deref(Point, { align: 16 }).field("y").load();
    p.deref(arrayType(i16, 8), { align: 16 }).at(1).load();
    p.deref(f64, { align: 2 }).offset(1).load();
  });
  expect(bodyOf(fn).match(/(?<=align )\d+/g)).toEqual(["1", "1", "16", "8", "2", "2"]);
});

test("globals, with their own alignment and thread", () => {
  const fn = define(voidType, [], (b) => {
    b.global(b.module.addGlobal("loose", i32, { align: 1 })).store(1);
    b.global(b.module.addGlobal("own", i32, { threadLocal: true })).store(2);
  });
  expectBody(
    fn,
    `store i32 1, ptr @loose, align 1
     %0 = call ptr @llvm.threadlocal.address.p0(ptr @own)
     store i32 2, ptr %0, align 4`,
  );
});

test("volatile and atomic access", () => {
  const fn = define(voidType, [ptr], (b, p) => {
    const register = b.place(i32, p, { volatile: true });
    register.offset(1).store(register.load("status"));
    const counter = b.place(i64, p, { align: 8 });
    counter.store(counter.load({ ordering: "acquire" }), { ordering: "release" });
    counter.atomic("add", 1, "ticket");
    register.atomic("umax", 7, { ordering: "monotonic" });
    counter.compareExchange(0, 1, { ordering: "acq_rel", weak: true });
  });
  expectBody(
    fn,
    `%0 = getelementptr inbounds i32, ptr %a, i64 1
     %status = load volatile i32, ptr %a, align 4
     store volatile i32 %status, ptr %0, align 4
     %1 = load atomic i64, ptr %a acquire, align 8
     store atomic i64 %1, ptr %a release, align 8
     %ticket = atomicrmw add ptr %a, i64 1 seq_cst, align 8
     %2 = atomicrmw volatile umax ptr %a, i32 7 monotonic, align 4
     %3 = cmpxchg weak ptr %a, i64 0, i64 1 acq_rel acquire, align 8
     %previous = extractvalue { i64, i1 } %3, 0
     %success = extractvalue { i64, i1 } %3, 1`,
  );
});
