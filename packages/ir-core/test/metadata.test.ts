import fc from "fast-check";
import {
  BinaryOperator,
  DbgRecord,
  DIArgList,
  functionType,
  i32,
  i64,
  IRError,
  MDNode,
  MetadataAsValue,
  Module,
  Opcode,
  poison,
  ReturnInst,
} from "ir-core";
import { subprogramOf } from "ir-core/internal";

function setup() {
  const m = new Module("test");
  const md = m.metadata;
  const scope = md.distinctNode("DISubprogram", { name: "f" });
  const f = m.addFunction("f", functionType(i32, [i32, i32]));
  const block = f.appendBlock("entry");
  const sum = block.instructions.append(BinaryOperator.create(Opcode.Add, f.args[0], f.args[1], "sum"));
  const ret = block.instructions.append(ReturnInst.create(f.args[0]));
  const fields = {
    variable: md.node("DILocalVariable", { name: "x", scope }),
    expression: md.expression(),
    debugLoc: md.location(1, 2, scope),
  };
  return { m, md, f, scope, sum, ret, fields };
}

describe("uniquing", () => {
  test("equal nodes are one object, with constants compared by structure", () => {
    const { md } = setup();
    expect(md.tuple(["a", i32.const(100000), null, []])).toBe(md.tuple(["a", i32.const(100000), null, md.tuple()]));
    expect(md.tuple([i32.const(1)])).not.toBe(md.tuple([i64.const(1)]));
    expect(md.distinctTuple(["a"])).not.toBe(md.distinctTuple(["a"]));
    expect(md.tuple(["a"])).not.toBe(setup().md.tuple(["a"]));
  });

  test("the spelling of a field makes no difference", () => {
    const { md, scope } = setup();
    const type = md.node("DIBasicType", { size: 32, encoding: "DW_ATE_signed" });
    expect(md.node("DIBasicType", { tag: "DW_TAG_base_type", name: "", size: 32n, encoding: 5 })).toBe(type);
    expect(md.node("DIBasicType", { size: i64.const(32), encoding: 5, flags: [] })).toBe(type);
    expect(md.location(3, 4, scope)).toBe(md.node("DILocation", { line: 3, column: 4, scope }));
    expect(md.location(3, 70000, scope).column).toBe(0);
    expect(md.expression(["DW_OP_consts", -1])).toBe(md.expression([0x11, 2n ** 64n - 1n]));
  });

  test("there is one composite type for an identifier, and its definition completes a declaration", () => {
    const { md } = setup();
    const common = { tag: "DW_TAG_structure_type", identifier: "_ZTS1S" } as const;
    const declared = md.node("DICompositeType", { ...common, flags: ["DIFlagFwdDecl"] });
    expect(md.node("DICompositeType", { ...common, size: 8 })).toBe(declared);
    expect([declared.isDistinct, declared.size, declared.flags]).toEqual([true, 8, []]);
  });
});

describe("fields", () => {
  test("they read as properties, and `fields` makes the node again", () => {
    const { md } = setup();
    const type = md.node("DIDerivedType", {
      tag: 0xd,
      baseType: null,
      offset: 2n ** 60n,
      flags: [3, "DIFlagBitField"],
    });
    expect(type.fields).toEqual({
      tag: "DW_TAG_member",
      baseType: null,
      offset: 2n ** 60n,
      flags: ["DIFlagPublic", "DIFlagBitField"],
    });
    expect([type.line, type.name, type.file, type.dwarfAddressSpace]).toEqual([0, "", null, undefined]);
    expect(md.node(type.kind, type.fields)).toBe(type);
  });

  test("update changes the node for all that refer to it, and uniques it again", () => {
    const { md } = setup();
    const [a, b] = ["a", "b"].map((name) => md.node("DIBasicType", { name }));
    const [listA, listB] = [md.tuple([a]), md.tuple([b])];
    a.update({ name: "c" });
    expect(md.node("DIBasicType", { name: "c" })).toBe(listA.getOperand(0));
    expect(md.node("DIBasicType", { name: "a" })).not.toBe(a);
    a.update({ name: "b" });
    expect([a.resolved, listA.resolved].map((node, i) => node === [b, listB][i])).toEqual([true, true]);
  });
});

describe("forward references", () => {
  test("everything that holds a temporary hands out its replacement", () => {
    const { md, f, sum, scope } = setup();
    const temporary = md.temporary<"DILocation">();
    const list = md.tuple([temporary]);
    const operand = new MetadataAsValue(temporary);
    sum.debugLoc = temporary;
    f.setMetadata("note", temporary);
    md.addNamed("all", temporary);
    const location = md.location(7, 1, scope);
    temporary.replaceAllUsesWith(location);
    const held = [list.getOperand(0), operand.metadata, sum.debugLoc, f.getMetadata("note"), md.getNamed("all")![0]];
    for (const node of held) expect(node).toBe(location);
    expect(temporary.line).toBe(7);
    expect(md.tuple([location])).toBe(list);
  });

  test("a node that refers to itself turns distinct, while a longer cycle stays uniqued", () => {
    const { md } = setup();
    const [t, u] = [md.temporary(), md.temporary()];
    const [self, ring] = [md.tuple([t]), md.tuple(["outer", ["inner", u]])];
    t.replaceAllUsesWith(self);
    u.replaceAllUsesWith(ring);
    expect([self.isDistinct, ring.isDistinct]).toEqual([true, false]);
    expect((ring.getOperand(1) as MDNode).getOperand(1)).toBe(ring);
  });

  test("two chains of 100,000 nodes merge without recursion", () => {
    const { md } = setup();
    const [temporary, end] = [md.temporary(), md.tuple()];
    let [a, b]: MDNode[] = [temporary, end];
    for (let i = 0; i < 100_000; i++) [a, b] = [md.tuple([a]), md.tuple([b])];
    temporary.replaceAllUsesWith(end);
    expect(a.resolved).toBe(b);
  });

  test("whatever the order of replacements, nodes are the same exactly if their trees are", () => {
    const graph = fc.array(fc.array(fc.nat(), { maxLength: 2 }), { minLength: 1, maxLength: 25 });
    fc.assert(
      fc.property(graph, fc.array(fc.nat()), (picks, shuffle) => {
        const md = new Module("test").metadata;
        const edges = picks.map((list, i) => (i === 0 ? [] : list.map((pick) => pick % i)));
        const temporaries = edges.map(() => md.temporary());
        const order = edges.map((_, i) => i).sort((i, j) => (shuffle[i] ?? 0) - (shuffle[j] ?? 0));
        for (const i of order) temporaries[i].replaceAllUsesWith(md.tuple(edges[i].map((j) => temporaries[j])));
        const trees: string[] = [];
        for (const list of edges) trees.push(`(${list.map((j) => trees[j])})`);
        const nodes = temporaries.map((node) => node.resolved);
        expect(nodes.map((node) => nodes.indexOf(node))).toEqual(trees.map((tree) => trees.indexOf(tree)));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("values in metadata", () => {
  test("they follow replaceAllUsesWith without being uses, and become poison when erased", () => {
    const { f, sum, ret, fields } = setup();
    const record = DbgRecord.create("value", { ...fields, location: new DIArgList([sum, f.args[1]]) });
    const operand = new MetadataAsValue(sum);
    ret.addDebugRecord(record);
    expect(sum.hasUses).toBe(false);
    const slot = BinaryOperator.create(Opcode.Mul, f.args[0], f.args[0]);
    slot.insertBefore(sum);
    const other = new MetadataAsValue(slot);
    sum.replaceAllUsesWith(slot);
    for (const value of [record.values[0], operand.metadata, other.metadata]) expect(value).toBe(slot);
    slot.eraseFromParent();
    expect(record.values.map(String)).toEqual([poison(i32), f.args[1]].map(String));
    expect(String(operand)).toBe("metadata i32 poison");
  });

  test("a node follows its global, and holds null once that is erased", () => {
    const { m, md } = setup();
    const [a, b] = [m.addGlobal("a", i32), m.addGlobal("b", i32)];
    const node = md.tuple([a]);
    a.replaceAllUsesWith(b);
    expect(md.tuple([b])).toBe(node);
    b.eraseFromParent();
    expect([node.operands, node.isDistinct]).toEqual([[null], true]);
  });

  test("a record can be changed, cloned and removed", () => {
    const { f, sum, ret, fields } = setup();
    const record = DbgRecord.create("value", { ...fields, location: sum });
    ret.addDebugRecord(record);
    const copy = record.clone();
    record.update({ location: f.args[0] });
    expect(record.location).toBe(f.args[0]);
    expect(copy.location).toBe(sum);
    expect(record.parent).toBe(f.entryBlock);
    record.removeFromParent();
    expect([ret.debugRecords.length, record.parent]).toEqual([0, undefined]);
  });
});

test("debug records keep their order and know their instruction, whatever is erased around them", () => {
  const counts = fc.array(fc.nat(4), { minLength: 1, maxLength: 12 });
  const property = fc.property(counts, fc.array(fc.nat(), { maxLength: 30 }), (recordCounts, picks) => {
    const { f, ret, fields } = setup();
    const isRecord = (item) => item instanceof DbgRecord;
    // What the block holds, in the order of its text.
    const items = recordCounts.flatMap((count) => {
      const instruction = BinaryOperator.create(Opcode.Add, f.args[0], f.args[1]);
      instruction.insertAfter(ret.prev);
      const records = Array.from({ length: count }, () =>
        DbgRecord.create("value", { ...fields, location: f.args[0] }),
      );
      records.forEach((record) => instruction.addDebugRecord(record));
      return [...records, instruction];
    });
    for (const pick of picks) items.splice(pick % (items.length + 1), 1)[0]?.eraseFromParent();
    items.push(ret);

    const found = [...f.instructions()].slice(1).flatMap((instruction) => [...instruction.debugRecords, instruction]);
    expect(found.map((item) => items.indexOf(item))).toEqual([...items.keys()]);
    const owners = items.map((_, i) => items.slice(i).find((item) => !isRecord(item)));
    expect(items.filter((item, i) => isRecord(item) && item.instruction !== owners[i])).toHaveLength(0);
  });
  fc.assert(property, { seed: 1 });
});

test("the subprogram of a scope follows changes, and a cycle of scopes has none", () => {
  const { md, scope } = setup();
  const [second, third] = ["g", "h"].map((name) => md.distinctNode("DISubprogram", { name }));
  const outer = md.distinctNode("DILexicalBlock", { scope });
  const inner = md.distinctNode("DILexicalBlock", { scope: outer });
  expect(subprogramOf(inner)).toBe(scope);
  outer.update({ scope: second });
  expect(subprogramOf(inner)).toBe(second);
  second.replaceAllUsesWith(third);
  expect(subprogramOf(inner)).toBe(third);
  outer.update({ scope: inner });
  expect(subprogramOf(inner)).toBeUndefined();
});

test("module flags are added once, and replaced on request", () => {
  const { md } = setup();
  md.addModuleFlag("max", "Dwarf Version", 4);
  md.addModuleFlag("max", "Dwarf Version", 4);
  expect(() => md.addModuleFlag("max", "Dwarf Version", 5)).toThrow(/setModuleFlag replaces it/);
  md.setModuleFlag("warning", "Dwarf Version", 5);
  expect(md.moduleFlags.map(({ behavior, key, value }) => `${behavior} ${key} ${value}`)).toEqual([
    "warning Dwarf Version i32 5",
  ]);
});

describe("misuse", () => {
  const { md, scope, sum, fields } = setup();
  const other = setup();
  test.each<[() => unknown, RegExp]>([
    [() => md.tuple([5 as never]), /as in i32\.const\(5\)/],
    [() => md.tuple([sum as never]), /must be a node, a string, a constant/],
    [() => md.tuple([undefined as never]), /got undefined/],
    [() => md.tuple([other.scope]), /belongs to another module/],
    [() => md.tuple([other.f]), /belongs to another module/],
    [() => md.node("DIFlie" as "DIFile", { filename: "", directory: "" }), /kind must be one of .*DIFile/],
    // @ts-expect-error -- the directory is required
    [() => md.node("DIFile", { filename: "a" }), /missing required field 'directory'/],
    // @ts-expect-error -- there is no such field
    [() => md.node("DIBasicType", { bits: 8 }), /has no field "bits"/],
    // @ts-expect-error -- there is no such encoding
    [() => md.node("DIBasicType", { encoding: "signed" }), /must be a DWARF type attribute encoding/],
    [() => md.node("DIBasicType", { size: -1 }), /from 0 to 18446744073709551615/],
    [() => md.node("DIBasicType", { size: 2 ** 60 }), /use a bigint/],
    [() => md.location(1.5, 1, scope), /'line' must be a whole number/],
    [() => md.node("DILocation", { scope: null }), /'scope' cannot be null/],
    [() => md.node("DIAssignID", {}), /missing 'distinct'/],
    [() => md.node("DIEnumerator", { name: "a", value: -1, isUnsigned: true }), /negative value/],
    [() => Object.assign(scope, { line: 3 }), /call update/],
    [() => md.tuple().setOperand(0, null), /out of range/],
    [() => md.addNamed("", scope), /needs a name/],
    [() => DbgRecord.create("value", { ...fields, location: sum, variable: scope }), /must be a DILocalVariable/],
    [() => new MetadataAsValue(new MetadataAsValue("a")), /cannot hold/],
  ])("%s", (call, message) => {
    expect(call).toThrow(IRError);
    expect(call).toThrow(message);
  });

  test("a refused update changes nothing", () => {
    expect(() => scope.update({ name: "g", line: -1 })).toThrow(IRError);
    expect(scope.name).toBe("f");
  });
});
