import fc from "fast-check";
import {
  type DIKind,
  functionType,
  i32,
  IRError,
  type MDNode,
  Module,
  namedStruct,
  poison,
  ReturnInst,
  voidType,
} from "ir-core";
import { DWARF, type Field, FIXED_METADATA_KINDS, NODE_FIELDS, shapeOf } from "ir-core/internal";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { describeLLVM, expectFixedPoint, opt, withoutModuleId } from "test-support";

const KINDS = Object.keys(NODE_FIELDS) as DIKind[];

/** LLVM checks nothing after a register or an entry value, and garbles what is wrong there when it prints. */
const CHECKED_OPERATIONS = [...DWARF.operations.members.keys()].filter((name) => !/reg\d|entry_value/.test(name));

/** LLVM's text for nodes that need not make sense. */
const reprintUnchecked = (text: string) => opt(text, ["-disable-verify", "-disable-auto-upgrade-debug-info"]);

/** Checks that LLVM and our parser both read the module's text back to the same text. */
function expectStable(m: Module) {
  const text = printIR(m);
  expect(withoutModuleId(text)).toBe(reprintUnchecked(text));
  expect(printIR(parseIR(text, { name: m.name }))).toBe(text);
}

function anyValue(m: Module, field: Field): fc.Arbitrary<unknown> {
  // A node of its own for each reference shows the order in which LLVM numbers them.
  const node = fc.constant(null).map(() => m.metadata.distinctTuple([field.name]));
  const limit = (bound: number | bigint) =>
    typeof bound === "number" && !isFinite(bound) ? BigInt(Math.sign(bound)) << 90n : BigInt(bound);
  const integer = fc.bigInt(limit(field.min), limit(field.max));
  const named = () => fc.constantFrom(...field.names!.members.keys());
  switch (field.type) {
    case "string":
      return fc.string({ unit: "binary", maxLength: 4 });
    case "boolean":
      return fc.boolean();
    case "integer":
      return fc.oneof(fc.constant(0), integer);
    case "name":
      return fc.oneof(named(), integer);
    case "flags":
      return fc.array(fc.oneof(named(), fc.nat()), { maxLength: 3 });
    case "references":
      return fc.array(fc.oneof(node, fc.constantFrom(null, "text", i32.const(1))), { maxLength: 3 });
    case "operations":
      return fc.array(fc.oneof(fc.constantFrom(...CHECKED_OPERATIONS), fc.constant(6)), { maxLength: 3 });
    case "reference":
      return node;
    default:
      return fc.oneof(node, integer, fc.constant(0));
  }
}

/** Leaves out the combinations of fields that LLVM drops or garbles when it reads them. */
function plausible(kind: DIKind, fields: Record<string, unknown>) {
  const without = (pattern: RegExp) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !pattern.test(name)));
  if (kind === "DILabel") return { ...fields, name: fields.name || "a", line: fields.line || 1 };
  if (kind === "DIMacro" || kind === "DIModule") return { ...fields, name: fields.name || "a" };
  if (kind === "DISubroutineType" && typeof fields.cc !== "string") return without(/^cc$/);
  if (kind === "DISubprogram" && Array.isArray(fields.spFlags)) {
    return { ...fields, spFlags: fields.spFlags.filter((flag) => typeof flag === "string") };
  }
  if (kind === "DIMacroFile") return without(/^type$/);
  if (kind === "DIDerivedType" && !fields.ptrAuthKey) return { ...without(/^ptrAuth/), tag: "DW_TAG_member" };
  if (kind === "DIDerivedType") return { ...without(/^align$/), tag: "DW_TAG_LLVM_ptrauth_type" };
  if (kind === "DIFixedPointType" && fields.factor) return { ...without(/ator$/), fixedPointKind: "Decimal" };
  if (kind === "DIFixedPointType") {
    return {
      ...fields,
      fixedPointKind: "Rational",
      encoding: "DW_ATE_unsigned_fixed",
      numerator: 5,
      denominator: 0,
    };
  }
  return fields;
}

describeLLVM("metadata text", () => {
  test.each(KINDS)("%s prints as LLVM prints it, with any of its fields", (kind) => {
    const m = new Module("test");
    const fields = [...shapeOf(kind).byName.values()];
    const requiredKeys = fields.filter((field) => field.required).map((field) => field.name);
    const arbitrary = fc.record(Object.fromEntries(fields.map((field) => [field.name, anyValue(m, field)])), {
      requiredKeys,
    });
    const nodes = fc.sample(arbitrary, { seed: 7, numRuns: 150 }).flatMap((given, i): MDNode[] => {
      try {
        const make = i % 2 === 0 ? "distinctNode" : "node";
        // LLVM may, by the luck of its hash table, merge fixed-point types that differ only in tag, encoding or flags.
        const apart = kind === "DIFixedPointType" && make === "node" ? { name: `${given.name ?? ""}${i}` } : {};
        return [m.metadata[make](kind, plausible(kind, { ...given, ...apart }) as never)];
      } catch (error) {
        // Some combinations are refused, such as a checksum without its kind.
        if (error instanceof IRError) return [];
        throw error;
      }
    });
    expect(nodes.length).toBeGreaterThan(8);
    m.metadata.setNamed("nodes", nodes);
    expectStable(m);
  });

  test("every DWARF name has LLVM's number", () => {
    const uses = [
      [DWARF.tags, (n: number) => `!GenericDINode(tag: ${n})`],
      [DWARF.encodings, (n: number) => `!DIBasicType(encoding: ${n})`],
      [DWARF.languages, (n: number) => `!DICompositeType(tag: 1, runtimeLang: ${n})`],
      [DWARF.languageNames, (n: number) => `distinct !DICompileUnit(sourceLanguageName: ${n}, file: !{})`],
      [DWARF.conventions, (n: number) => `!DISubroutineType(cc: ${n}, types: null)`],
      [DWARF.macinfo, (n: number) => `!DIMacro(type: ${n}, name: "a")`],
      [DWARF.flags, (n: number) => `!DIBasicType(flags: ${n})`],
      [DWARF.subprogramFlags, (n: number) => `distinct !DISubprogram(spFlags: ${n})`],
    ] as const;
    const nodes = uses.flatMap(([table, node]) => [...table.members.values()].map(node));
    // An operation is named only in a valid expression, so each is tried with every number of arguments.
    for (const [name, n] of DWARF.operations.members) {
      const rests = CHECKED_OPERATIONS.includes(name) ? ["", ", 1", ", 1, 1", ", 6", ", 159, 6"] : ["", ", 6"];
      for (const rest of rests) nodes.push(`!{!DIExpression(${n}${rest})}`);
      nodes.push(`!{!DIExpression(${name}, 6)}`);
    }
    const definitions = nodes.map((node, i) => `!${i} = ${node}\n`).join("");
    const text = `source_filename = "a"\n!all = !{${nodes.map((_, i) => `!${i}`)}}\n${definitions}`;
    expect(withoutModuleId(printIR(parseIR(text)))).toBe(reprintUnchecked(text));
  });

  test("attachments come in LLVM's order, whatever the order of setting them", () => {
    const m = new Module("test");
    const fixed = FIXED_METADATA_KINDS.filter((kind) => !["dbg", "tbaa", "DIAssignID"].includes(kind)).reverse();
    for (const kinds of [
      ["z", "0 \\é", ...fixed],
      ["a", "0 \\é", "range", "z"],
    ]) {
      const ret = m.addFunction("f", functionType(voidType)).appendBlock().instructions.append(ReturnInst.create());
      for (const kind of kinds) ret.setMetadata(kind, m.metadata.tuple([kind]));
    }
    expectStable(m);
  });

  test("a required field is printed even when it is empty, so that LLVM can read it", () => {
    const m = new Module("test");
    m.metadata.addNamed("nodes", m.metadata.node("DIModule", { scope: null, name: "" }));
    expect(reprintUnchecked(printIR(m))).toContain("!DIModule(scope: null)");
  });

  test("a struct type that only metadata mentions is defined", () => {
    const m = new Module("test");
    m.metadata.addNamed("odd name!", m.metadata.tuple([[poison(namedStruct("Only", [i32]))]]));
    m.metadata.addNamed("empty");
    expectFixedPoint(printIR(m));
  });
});

test("a chain of 100,000 nodes prints and reads back", () => {
  const m = new Module("test");
  let node = m.metadata.tuple();
  for (let i = 0; i < 100_000; i++) node = m.metadata.tuple([node]);
  m.metadata.addNamed("chain", node);
  const text = printIR(m);
  expect(text.endsWith("!99999 = !{!100000}\n!100000 = !{}\n")).toBe(true);
  expect(printIR(parseIR(text, { name: "test" })) === text).toBe(true);
});
