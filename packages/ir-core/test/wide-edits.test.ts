// Past a certain width the model edits in another way, so that a loop of edits takes linear time. These check that
// the results are right; the benchmark checks the time.
import fc from "fast-check";
import * as ir from "irloom";
import { arrayType, constArray, functionType, i32, Module, printIR, ptr, voidType } from "irloom";
import { expectRefused, start } from "./support";

const range = (count) => Array.from({ length: count }, (_, i) => i);
const seeded = { seed: 18, numRuns: 40 };

test("blocks that are split and joined anywhere keep their instructions, order and back links", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(99), fc.nat(15)), { maxLength: 30 }), (steps) => {
      const { m, f, b, x } = start();
      const sums = range(100).map((i) => b.createAdd(x, i, `v${i}`) as ir.Instruction);
      b.createRet(x);
      for (const [at, preparation] of steps) {
        const [instruction, block] = [sums[at], sums[at].parent!];
        const { instructions } = block;
        if (preparation & 1) instruction.comesBefore(block.terminator!);
        if (preparation & 2) void block.terminator!.prev;
        const tail = block.splitAt(instruction);
        expect([tail.instructions.first, block.instructions, block.singleSuccessor]).toEqual([
          instruction,
          instructions,
          tail,
        ]);
        if (preparation & 4) continue;
        const jump = block.terminator!;
        if (preparation & 8) jump.eraseFromParent();
        instructions.splice(jump.isErased ? undefined : jump, tail.instructions);
        if (!jump.isErased) jump.eraseFromParent();
        tail.eraseFromParent();
      }
      for (const block of f.blocks) {
        const list = [...block.instructions];
        expect([...block.instructions.reversed()].reverse()).toEqual(list);
        expect(block.instructions.size).toBe(list.length);
        expect(list.every((it, i) => it.parent === block && (i === 0 || list[i - 1].comesBefore(it)))).toBe(true);
      }
      expect([...f.instructions()].filter((it) => it.name !== "")).toEqual(sums);
      expect(ir.verify(m)).toEqual([]);
    }),
    seeded,
  );
});

test("a wide phi keeps the right value for each block", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(29), fc.nat(29)), { minLength: 40, maxLength: 80 }), (steps) => {
      const { f, b, x, y } = start();
      const blocks = range(30).map(() => f.appendBlock());
      const phi = b.createPHI(i32);
      const entries = range(45).map((i) => ({ value: i % 2 ? x : y, block: blocks[i % 30] }));
      for (const { value, block } of entries) phi.addIncoming(value, block);
      for (const [step, first, second] of steps) {
        const [block, before] = [blocks[first], phi.incoming()];
        const index = before.findIndex((entry) => entry.block === block);
        expect(phi.getBasicBlockIndex(block)).toBe(index);
        let wanted = before.filter((_, i) => i !== index);
        if (step === 0) phi.parent!.removePredecessor(block);
        else if (step === 1 && index >= 0) phi.removeIncomingValue(block);
        else if (step === 2) {
          phi.replaceIncomingBlockWith(block, blocks[second]);
          wanted = before.map((entry) => (entry.block === block ? { ...entry, block: blocks[second] } : entry));
        } else wanted = [...before, { value: phi.addIncoming(x, block) && x, block }];
        const sorted = (list) => list.map((entry) => `${entry.value.name} ${blocks.indexOf(entry.block)}`).sort();
        expect(sorted(phi.incoming())).toEqual(sorted(wanted));
        if (second % 8 === 0) expect(x.numUses + y.numUses).toBe(wanted.length);
      }
    }),
    seeded,
  );
});

test.each(["plain", "in a struct", "of structs", "in metadata"])(
  "each function of a table %s can be replaced",
  (shape) => {
    function build(prefix) {
      const m = new Module();
      const [olds, news] = ["old", "new"].map((stem) =>
        range(100).map((i) => m.addFunction(stem + i, functionType(voidType, []))),
      );
      const listed = prefix === "old" ? olds : news;
      const rows = [...listed, listed[0]].map((f) => (shape === "of structs" ? ir.constStruct([i32.const(1), f]) : f));
      const table = constArray(rows[0].type, rows as any);
      const initializer = shape === "in a struct" ? ir.constStruct([table]) : table;
      m.addGlobal("table", initializer.type, { initializer: initializer as any });
      if (shape === "in metadata") m.metadata.addNamed("tables", m.metadata.tuple([table]));
      return { m, olds, news, table };
    }
    const [edited, wanted] = [build("old"), build("new")];
    const firstRow = edited.table.getAggregateElement(1);
    edited.olds.forEach((f, i) => {
      f.replaceAllUsesWith(edited.news[i]);
      f.eraseFromParent();
    });
    for (const f of wanted.olds) f.eraseFromParent();
    expect(printIR(edited.m)).toBe(printIR(wanted.m));
    expect(edited.table.getAggregateElement(1)).toBe(firstRow);
    expect(edited.news.map((f) => f.numUses)).toEqual([2, ...range(99).fill(1)]);
    expectRefused(edited.m, () => edited.news[50].eraseFromParent(), /still used by '@table/);
    const stranger = new Module("other").addFunction("f", functionType(voidType, []));
    expectRefused(edited.m, () => edited.news[50].replaceAllUsesWith(stranger), /another module/);
  },
);

test.each<[string, (table: ir.GlobalVariable, f: ir.IRFunction) => ir.Value]>([
  ["the initializer", (table) => table.initializer!],
  ["an operand", (table) => table.operands()[0]],
  ["a user", (_, f) => f.users()[0]],
  ["the user of a use", (_, f) => f.uses()[0].user],
])("a table that was read as %s never changes", (_, read) => {
  const m = new Module();
  const add = (name) => m.addFunction(name, functionType(voidType, []));
  const functions = range(100).map((i) => add(`old${i}`));
  const table = m.addGlobal("table", arrayType(ptr, 100), { initializer: constArray(ptr, functions) });
  const kept: [ir.Value, string][] = [];
  functions.slice(0, 12).forEach((f, i) => {
    f.replaceAllUsesWith(add(`new${i}`));
    const constant = i % 3 === 2 ? read(table, functions[99]) : undefined;
    if (constant !== undefined) kept.push([constant, printIR(constant)]);
  });
  expect(kept.map(([constant]) => printIR(constant))).toEqual(kept.map(([, text]) => text));
  expect(printIR(table).match(/@new/g)).toHaveLength(12);
});

test("a table whose functions all become null is zero", () => {
  const m = new Module();
  const functions = range(100).map((i) => m.addFunction(`f${i}`, functionType(voidType, [])));
  const table = m.addGlobal("table", arrayType(ptr, 100), { initializer: constArray(ptr, functions) });
  for (const f of functions) f.replaceAllUsesWith(ir.constNull(ptr));
  expect(table.initializer!.isNullValue).toBe(true);
});

test("parameters get their attributes one by one", () => {
  const { m, f, b, p, n } = start({ p: ptr, n: i32 });
  const call = b.createCall(f, [p, n]);
  for (const holder of [f, call]) {
    const before = holder.attributes;
    holder.addParamAttr(0, "nonnull").addParamAttr(1, "noundef").addParamAttr(0, { align: 4 });
    expect(before.isEmpty).toBe(true);
    expectRefused(m, () => holder.addParamAttr(1, "nonnull"), /nonnull does not suit parameter 1 of type i32/);
    expect(String(holder.attributes)).toBe("{ 0: nonnull align 4; 1: noundef }");
  }
  const copy = call.addParamAttr(1, "inreg").clone();
  call.addParamAttr(1, "signext");
  expect(String(copy.attributes.param(1))).toBe("inreg noundef");
});

test("a layout measures types that nest deeply", () => {
  let type: ir.Type = ir.i8;
  for (let i = 0; i < 900; i++) type = ir.namedStruct(`S${i}`, [type, ir.i8]);
  expect(new ir.DataLayout().getTypeAllocSize(type)).toBe(901);
});
