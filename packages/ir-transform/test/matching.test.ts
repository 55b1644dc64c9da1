import * as ir from "irloom";

const { match, pattern: p, visit } = ir;
const f = ir
  .parseIR(
    `define void @f(i32 %x, i32 %y, <2 x i8> %v, ptr %p) {
  %sum = add nsw i32 %x, %y
  %back = sub i32 %sum, %y
  %scaled = mul i32 8, %x
  %lanes = and <2 x i8> %v, splat (i8 -1)
  %less = icmp slt i32 3, %x
  %max = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %not = xor i32 -1, %max
  %loaded = load i32, ptr %p
  ret void
}`,
  )
  .getFunction("f");

/** The captures by their short texts. */
function captures(name: string, shape) {
  const found = match(f.symbols.lookup(name), shape);
  return (
    found &&
    Object.entries(found)
      .map(([key, value]) => `${key}=${value.name || value}`)
      .sort()
      .join(" ")
  );
}

test.each([
  ["sum", p.add(p.value("a"), p.value("b")), "a=x b=y"],
  ["sum", p.add(p.value("a"), p.value("a")), undefined],
  ["sum", p.add(f.args[0], p.value(), { nsw: true }), ""],
  ["sum", p.add(p.value(), p.value(), { nuw: true }), undefined],
  // The inner operands fit in the first order too, but only the second agrees with the outer one.
  ["back", p.sub(p.add(p.value("b"), p.value("a"), { commutative: true }).as("s"), p.value("b")), "a=x b=y s=sum"],
  ["scaled", p.mul(p.value("a"), p.power2("c")), undefined],
  ["scaled", p.mul(p.value("a"), p.power2("c"), { commutative: true }), "a=x c=i32 8"],
  ["lanes", p.and(p.value(), p.constantInt("c")), "c=i8 -1"],
  ["lanes", p.and(p.value(), 255), ""],
  ["less", p.icmp({ as: "how" }, p.value("a"), 3, { commutative: true }), "a=x how=sgt"],
  ["less", p.icmp("sgt", 3, p.value()), undefined],
  ["not", p.not(p.oneUse(p.intrinsic("smax", p.value("a"), p.zero()))), "a=x"],
  ["loaded", p.anyOf(p.zext(p.value("a")), p.load(p.value("a"))), "a=p"],
  ["sum", p.instruction("i").where((_, { i }) => i.isTerminator), undefined],
])("%s, case %#", (name, shape, expected) => expect(captures(name, shape)).toBe(expected));

test("a pattern that can never fit is refused", () => {
  expect(() => p.and(1, 2, { nsw: true })).toThrow(/nsw/);
  expect(() => p.icmp("olt" as any, 1, 2)).toThrow(/predicate/);
  expect(() => p.add("x" as any, 1)).toThrow(/expected a pattern, a value or a number/);
});

test("a visitor gets each instruction in its nearest method", () => {
  const seen = [];
  const note = (method: string) => (instruction) => seen.push(`${method} ${instruction.opcodeName}`);
  visit(f.parent, {
    visitCmpInst: note("cmp"),
    visitCallBase: note("call"),
    visitLoadInst: note("load"),
    visitBinaryOperator() {},
    visitInstruction: note("any"),
  });
  expect(seen).toEqual(["cmp icmp", "call call", "load load", "any ret"]);
  expect(() => visit(f, { visitLoad() {} } as any)).toThrow(/visitLoad is for no class/);
});

test("a visitor can have a method for each class of instruction", () => {
  const classes = Object.entries(ir).filter(([, value]) => (value as any)?.prototype instanceof ir.Instruction);
  expect(classes.length).toBeGreaterThan(30);
  expect(() => visit(f, Object.fromEntries(classes.map(([name]) => [`visit${name}`, () => {}])))).not.toThrow();
});

test("a number is rounded to a float, as the builder rounds it", () => {
  const [f] = ir.parseIR(
    "define float @f(float %x) { %y = fmul float %x, 0x3FB99999A0000000\n ret float %y }",
  ).functions;
  const matches = (factor: number) => match(f.entryBlock.instructions.first, p.fmul(p.value(), factor)) !== undefined;
  expect([0.1, 0.1000001].map(matches)).toEqual([true, false]);
});
