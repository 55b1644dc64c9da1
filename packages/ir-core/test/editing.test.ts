import { inspect } from "node:util";
import fc from "fast-check";
import * as ir from "irloom";
import { functionType, i32, i64, i8, Opcode, ptr, voidType } from "irloom";
import { expectRefused, names, start } from "./support";

/** Appends an unused instruction for each letter. */
function letters({ b, x }: any, text: string): any[] {
  return [...text].map((letter) => b.createAdd(x, 1, letter));
}

describe("lists", () => {
  test("a loop may erase the current element, or the next", () => {
    const context = start();
    letters(context, "abcdef");
    const visited: string[] = [];
    for (const instruction of context.entry.instructions) {
      visited.push(instruction.name);
      if (instruction.name === "c") instruction.next.eraseFromParent();
      else instruction.eraseFromParent();
    }
    expect(visited.join("")).toBe("abcef");
    expect(names(context.entry.instructions)).toEqual(["c"]);
  });

  test("a loop over a function's instructions may split at each", () => {
    const context = start();
    letters(context, "abc");
    context.b.createRet(context.x);
    context.b.setInsertPoint(context.f.appendBlock());
    letters(context, "de");
    const visited: string[] = [];
    for (const instruction of context.f.instructions()) {
      visited.push(instruction.name || instruction.opcodeName);
      if (instruction.name !== "e") instruction.parent.splitAt(instruction);
    }
    expect(visited).toEqual(["a", "b", "c", "ret", "d", "e"]);
  });

  test("prev stays right in long blocks, whenever it is first asked for", () => {
    const edit = fc.tuple(fc.constantFrom("append", "insert", "move", "erase", "ask"), fc.nat(), fc.nat());
    const property = fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
      const { f, b, x, entry } = start();
      const blocks = [entry, f.appendBlock()];
      const add = (position) => b.withInsertPoint(position, () => b.createAdd(x, 1));
      const lists = blocks.map((block) => Array.from({ length: 40 }, () => add(block)));
      for (const [kind, n, m] of edits) {
        const [list, other] = [lists[n & 1], lists[m & 1]];
        const [i, j] = [(n >> 1) % list.length, (m >> 1) % (other.length - 1)];
        if (kind === "append") list.push(add(blocks[n & 1]));
        else if (kind === "insert") list.splice(i, 0, add(list[i]));
        else if (kind === "ask") expect(list[i].prev).toBe(list[i - 1]);
        else {
          const [taken] = list.splice(i, 1);
          if (kind === "erase") taken.eraseFromParent();
          else other.splice(j, 0, (taken.moveBefore(other[j]), taken));
          expect(taken.prev).toBe(kind === "erase" ? undefined : other[j - 1]);
        }
      }
      for (const list of lists) list.forEach((instruction, i) => expect(instruction.prev).toBe(list[i - 1]));
    });
    fc.assert(property, { seed: 7, numRuns: 100 });
  });

  test("a block takes its names along to another function", () => {
    const context = start();
    const [a] = letters(context, "a");
    const g = context.m.addFunction("g", functionType(voidType, [i32]), { argNames: ["a"] });
    g.blocks.splice(undefined, context.f.blocks);
    expect([a.name, a.function, g.symbols.lookup("a1")]).toEqual(["a1", g, a]);
    expect(context.f.symbols.names().sort()).toEqual(["x", "y"]);
    expect(context.x.users()).toEqual([a]);
  });

  test("a global moves to another module", () => {
    const [from, to] = [new ir.Module("from"), new ir.Module("to")];
    const global = from.addGlobal("g", i32);
    to.addGlobal("g", i8, { initializer: 0 });
    to.globals.splice(undefined, from.globals);
    expect([global.parent, global.name, from.getGlobal("g")]).toEqual([to, "g.1", undefined]);
  });

  test("bad edits are refused", () => {
    const context = start();
    const { m, f, b, entry } = context;
    const [a, c, d] = letters(context, "acd");
    b.createRet(a);
    expectRefused(m, () => a.eraseFromParent(), /%a is still used by 'ret i32 %a'/);
    expectRefused(m, () => a.insertBefore(c), /already has a parent/);
    expectRefused(m, () => entry.instructions.splice(c, entry.instructions, a, d), /among the elements that move/);
    expectRefused(m, () => entry.instructions.splice(undefined, entry.instructions, d, a), /does not follow/);
    expectRefused(m, () => f.blocks.append(a.clone()), /cannot hold/);
    expectRefused(m, () => a.comesBefore(a.clone()), /not in the same block/);
  });
});

describe("uses", () => {
  test("setOperand checks index, type and function", () => {
    const { m, b, x } = start();
    const sum = b.createAdd(x, 1) as ir.Instruction;
    const other = m.addFunction("g", functionType(voidType, [i32]));
    expectRefused(m, () => sum.setOperand(2, x), /operand/);
    expectRefused(m, () => sum.setOperand(0, i64.const(0)), /must have type i32/);
    expectRefused(m, () => sum.setOperand(0, other.args[0]), /another function/);
    expectRefused(m, () => x.replaceAllUsesWith(other.args[0]), /another function/);
  });

  test("a constant cannot be changed, but a global can", () => {
    const m = new ir.Module();
    const g = m.addGlobal("g", ptr, { initializer: null });
    expectRefused(m, () => ir.constArray([g]).setOperand(0, ir.constNull(ptr)), /cannot be changed/);
    g.setOperand(0, g);
    expect([g.initializer, g.users()]).toEqual([g, [g]]);
  });

  test("replaceAllUsesWith reaches through constants", () => {
    const { m, b } = start();
    const [old, fresh] = [m.addGlobal("old", i32), m.addGlobal("fresh", i32)];
    const tableOf = (global) => ir.constStruct([ir.constArray([ir.constGEP(i8, global, [4])]), global]);
    const table = m.addGlobal("table", tableOf(old).type, { initializer: tableOf(old) });
    const load = b.createLoad(i32, ir.constGEP(i8, old, [8]));
    expectRefused(m, () => old.eraseFromParent(), /still used/);
    old.replaceAllUsesWith(fresh);
    old.eraseFromParent();
    expect(table.initializer.equals(tableOf(fresh))).toBe(true);
    expect((load.pointerOperand as ir.Constant).equals(ir.constGEP(i8, fresh, [8]))).toBe(true);
  });

  test("constants that are nested deeply do not overflow the stack", () => {
    const { m, f, b } = start();
    const [old, fresh] = [m.addGlobal("old", i8), m.addGlobal("fresh", i8)];
    let address: ir.Value = old;
    for (let i = 0; i < 20_000; i++) address = ir.constGEP(i8, address, [1]);
    b.createRet(b.createLoad(i32, address));
    expect(() => old.eraseFromParent()).toThrow(/still used by '.*load/);
    old.replaceAllUsesWith(fresh);
    expect([old.hasUses, fresh.hasUses, ir.verify(m)]).toEqual([false, true, []]);
    expect(ir.printIR(f)).toContain("(i8, ptr @fresh, i64 1)");
    f.deleteBody();
    expect(fresh.hasUses).toBe(false);
  });

  test("deeply nested constants can be compared, cloned and put in metadata", () => {
    const { m, f, b } = start({}, ptr);
    const [g, h] = [m.addGlobal("g", i8), m.addGlobal("h", i8)];
    const nested = (base: ir.Constant) => {
      for (let i = 0; i < 20_000; i++) base = ir.constGEP(i8, base, [1]);
      return base;
    };
    const [first, same, other] = [nested(g), nested(g), nested(h)];
    expect([first.equals(same), first.equals(other)]).toEqual([true, false]);
    const [node, sameNode, otherNode] = [first, same, other].map((constant) => m.metadata.tuple([constant]));
    expect([node === sameNode, node === otherNode]).toEqual([true, false]);
    b.createRet(first);
    const copy = ir.cloneFunction(f, { valueMap: new Map([[g, h]]) });
    expect(other.equals(copy.blocks.first!.terminator!.getOperand(0))).toBe(true);
  });

  test("comparing constants visits a shared part once", () => {
    const g = start().m.addGlobal("g", i8);
    const doubled = () => {
      let sum = ir.constCast(Opcode.PtrToInt, g, i64);
      for (let i = 0; i < 100; i++) sum = ir.constAdd(sum, sum);
      return sum;
    };
    expect(doubled().equals(doubled())).toBe(true);
  });

  test("a constant is refused if any of its globals was erased or is from another module", () => {
    const { m, b, p } = start({ p: ptr });
    const [kept, doomed] = [m.addGlobal("kept", i8), m.addGlobal("doomed", i8)];
    const table = ir.constStruct([kept, ir.constArray([kept, doomed])]);
    expect(table.isErased).toBe(false);
    doomed.eraseFromParent();
    expectRefused(m, () => b.createStore(table, p), /@doomed.* was erased/);
    const foreign = new ir.Module("other").addGlobal("foreign", i8);
    for (const make of [ir.constStruct, ir.constArray, ir.constVector] as ((parts: ir.Constant[]) => unknown)[]) {
      expectRefused(m, () => make([kept, foreign]), '@foreign belongs to another module, "other"');
    }
    expectRefused(m, () => ir.constPtrAuth(kept, 0, { addressDiscriminator: foreign }), "another module");
  });

  test("a function's uses are found in every other function", () => {
    const { m, f, b, x, y } = start();
    const inner = b.createCall(f, [x, y]);
    b.setInsertPoint(m.addFunction("g", functionType(voidType, [])).appendBlock());
    const before = b.createCall(f, [1, 2]);
    expect(new Set(f.users())).toEqual(new Set([inner, before]));
    b.createCall(f, [3, 4]);
    expect(f.numUses).toBe(3);
  });

  test("a block that is used before it is inserted knows its uses", () => {
    const { f, b, entry } = start();
    const later = ir.BasicBlock.create("later");
    b.createBr(later);
    expect(later.predecessors()).toEqual([entry]);
    later.insertInto(f);
    expect(later.predecessors()).toEqual([entry]);
  });

  test("deleteBody ends the body's uses", () => {
    const { m, f, b } = start();
    const g = m.addGlobal("g", i32);
    const load = b.createLoad(i32, g, "value");
    expect(g.hasOneUse).toBe(true);
    f.deleteBody();
    expect([g.hasUses, load.isErased, f.isDeclaration, f.symbols.lookup("value")]).toEqual([
      false,
      true,
      true,
      undefined,
    ]);
  });
});

test("splitting a block makes the phis follow", () => {
  const { f, b, x, entry } = start();
  const loop = f.appendBlock("loop");
  b.createBr(loop);
  b.setInsertPoint(loop);
  const phi = b.createPHI(i32, "i");
  const next = b.createAdd(phi, 1, "next") as ir.Instruction;
  b.createBr(loop);
  phi.addIncoming(x, entry).addIncoming(next, loop);
  const tail = loop.splitAt(next, "tail");
  expect(names(phi.incoming().map(({ block }) => block))).toEqual(["entry", "tail"]);
  expect([loop.successors(), tail.predecessors(), next.parent]).toEqual([[tail], [loop], tail]);
  expect(ir.verify(f)).toEqual([]);
});

test("order stays right while inserts at one spot alternate with queries", () => {
  const context = start();
  const [first, last] = letters(context, "az");
  context.b.setInsertPoint(last);
  let previous = first;
  for (let i = 0; i < 5000; i++) {
    const [added] = letters(context, "m");
    if (!previous.comesBefore(added) || !added.comesBefore(last) || added.comesBefore(first))
      throw new Error(`at ${i}`);
    previous = added;
  }
  expect(first.comesBefore(last)).toBe(true);
});

test("instructions have LLVM's class hierarchy", () => {
  const { f, b, x, y } = start();
  const slot = b.createAlloca(i32);
  for (const unary of [slot, b.createLoad(i32, slot), b.createZExt(x, i64), b.createVAArg(slot, i32)]) {
    expect(unary).toBeInstanceOf(ir.UnaryInstruction);
  }
  expect(b.createICmpEQ(x, y)).toBeInstanceOf(ir.CmpInst);
  expect(b.createCall(f, [x, y])).toBeInstanceOf(ir.CallBase);
  expect(ir.getOpcodeName(Opcode.AtomicCmpXchg)).toBe("cmpxchg");
});

test("console.log shows one short line", () => {
  const { m, f, b, x, y, entry } = start();
  expect(inspect(b.createNSWAdd(x, y, "sum"))).toBe("%sum = add nsw i32 %x, %y");
  for (const part of [m, f, x, entry, entry.instructions, x.uses()[0], i32, ir.constString("x".repeat(1e4))]) {
    expect(inspect(part)).toMatch(/^.{1,120}$/);
  }
});

test("an instruction keeps its location and attachments whether its uses are asked for before or after", () => {
  for (const asksFirst of [true, false]) {
    const { m, b, x } = start();
    const location = m.metadata.location(1, 2, m.metadata.node("DISubprogram", { name: "f" }));
    const node = m.metadata.tuple([]);
    const sum = b.createAdd(x, 1) as ir.Instruction;
    if (asksFirst) expect(sum.hasUses).toBe(false);
    sum.debugLoc = location;
    expect(x.users()).toEqual([sum]);
    sum.setMetadata("note", node);
    const copy = sum.clone().setMetadata("note", undefined);
    expect([sum.debugLoc, sum.getMetadata("note")]).toEqual([location, node]);
    expect([copy.debugLoc, copy.getMetadata("note")]).toEqual([location, undefined]);
    expect(x.numUses).toBe(2);
  }
});
