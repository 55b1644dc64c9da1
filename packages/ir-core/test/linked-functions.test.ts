// A function's use lists are dropped when a pass goes on to the next, and built again on demand.
import fc from "fast-check";
import { constGEP, functionType, i32, i8, type Instruction, IRBuilder, Module, ptr } from "irloom";

function build() {
  const m = new Module();
  const global = m.addGlobal("g", i32, { initializer: 0 });
  const functions = [0, 1, 2, 3, 4, 5].map((i) => m.addFunction(`f${i}`, functionType(i32, [i32, ptr])));
  for (const f of functions) {
    const b = new IRBuilder(f.appendBlock());
    const values: any[] = [f.args[0], b.createLoad(i32, global), b.createLoad(i32, constGEP(i8, global, [1]))];
    for (let i = 0; i < 20; i++) values.push(b.createAdd(values[i], values[(i * 7) % values.length]));
  }
  return { global, functions };
}

test("uses and neighbours stay right while edits wander among functions", () => {
  const step = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(99), fc.nat(5), fc.nat(99));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      const { global, functions } = build();
      const all = () => functions.flatMap((f) => [...f.instructions()]);
      const countOf = (value) => all().flatMap((user) => user.operands().filter((operand) => operand === value)).length;
      const pick = (f, n): Instruction =>
        [...functions[f].instructions()].at(-1 - (n % functions[f].entryBlock!.instructions.size))!;
      for (const [kind, f, i, g, j] of steps) {
        const [a, b] = [pick(f, i), pick(g, j)];
        if (kind === 0) expect(a.numUses).toBe(countOf(a));
        if (kind === 1 && a.users().every((user: any) => user.function === a.function))
          a.replaceAllUsesWith(pick(f, j));
        if (kind === 2 && !a.hasUses && a.prev) a.eraseFromParent();
        if (kind === 3 && a.prev) a.moveBefore(b);
        if (kind === 4) a.clone().insertBefore(b);
        if (kind === 5) expect(a.prev?.next ?? a.parent!.instructions.first).toBe(a);
      }
      for (const value of [...all(), global])
        expect(value.users().filter((user: any) => user.parent).length).toBe(countOf(value));
      for (const { entryBlock } of functions) {
        expect([...entryBlock!.instructions.reversed()].reverse()).toEqual([...entryBlock!.instructions]);
      }
    }),
    { seed: 18, numRuns: 40 },
  );
});

test("a use that was handed out stays the same object", () => {
  const [f, g, h] = build().functions;
  const uses = f.args[0].uses();
  const use = g.entryBlock!.instructions.last!.getOperandUse(0);
  expect([g, h].map((other) => other.args[0].hasUses)).toEqual([true, true]);
  expect(f.args[0].uses().every((again) => uses.includes(again))).toBe(true);
  expect(use.get().uses()).toContain(use);
});

test("it does so when its user moves to another function", () => {
  const [f, g, h] = build().functions;
  const user = f.entryBlock!.instructions.last!;
  const use = user.getOperandUse(0);
  user.moveBefore(g.entryBlock!.instructions.last!);
  user.setOperand(1, g.args[0]);
  use.set(g.args[0]);
  expect([g, h].map((other) => other.args[0].hasUses)).toEqual([true, true]);
  expect(g.args[0].uses().includes(use)).toBe(true);
});
