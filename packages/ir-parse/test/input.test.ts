import { type ConstantDataArray } from "ir-core";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { verify } from "ir-verify";
import { errorOf, repeat, roundTrip } from "./support";

const TEXT = '; a comment\n@"ñ" = global [4 x i8] c"😀"\ndefine i8 @f(i8 %a) {\n  ret i8 %a ; another\n}\n';

describe("the form of the text", () => {
  test.each<[string, string | Uint8Array]>([
    ["CRLF", TEXT.replaceAll("\n", "\r\n")],
    ["CR", TEXT.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${TEXT}`],
    ["a byte-order mark in bytes", Buffer.from(`\ufeff${TEXT}`)],
    ["tabs", TEXT.replaceAll(" ", "\t")],
    ["no last newline", TEXT.trimEnd()],
    ["a last line that is a comment", `${TEXT}; end`],
    [
      "a ThinLTO summary",
      `${TEXT}^0 = module: (path: "a).o", hash: (0, 0, 0, 0, 0))\n^1 = blockcount: 0\n^2 = flags: 8`,
    ],
    ["a view of a larger buffer", Buffer.from(`junk${TEXT}junk`).subarray(4, -4)],
  ])("%s makes no difference", (_, text) => {
    expect(roundTrip(text)).toBe(roundTrip(TEXT));
  });

  test("bytes that are not UTF-8 survive", () => {
    const m = parseIR(Buffer.from('; \xfe\n@"a\xff" = global [2 x i8] c"\xc3\x28", section "\x80"', "latin1"));
    expect([...(m.getGlobal("a\udcff")!.initializer as ConstantDataArray).toBytes()]).toEqual([0xc3, 0x28]);
    expect(printIR(m)).toContain('@"a\\FF" = global [2 x i8] c"\\C3(", section "\\80"');
  });

  test("the module does not share the caller's bytes", () => {
    const bytes = Buffer.from(TEXT);
    const m = parseIR(bytes);
    bytes.fill(0);
    expect(printIR(m)).toBe(printIR(parseIR(TEXT)));
  });

  test("the name is the module's ID, and its source file unless the text has one", () => {
    expect(parseIR("", { name: "a.ll" })).toMatchObject({ name: "a.ll", sourceFileName: "a.ll" });
    expect(parseIR('source_filename = "a.c"')).toMatchObject({ name: "<string>", sourceFileName: "a.c" });
  });

  test.each<[string, string | Uint8Array]>([
    ["bitcode", Uint8Array.of(0x42, 0x43, 0xc0, 0xde, 0x35, 0x14)],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["half a surrogate pair", `${TEXT}; \ud800`],
  ])("%s is refused by name", (name, text) => {
    expect(errorOf(text).reason).toContain(name);
  });
});

describe("limits", () => {
  const nest = (depth: number, open: string, inner: string, close: string): string =>
    open.repeat(depth) + inner + close.repeat(depth);

  test.each<[string, (depth: number) => string]>([
    ["types", (depth) => `@g = external global ${nest(depth, "[1 x ", "i8", "]")}`],
    ["function types", (depth) => `@g = external global ${nest(depth, "void (", "i8", ")*")}`],
    ["constants", (depth) => `@g = global ptr ${nest(depth, "getelementptr (i8, ptr ", "@g", ", i8 1)")}`],
    ["metadata", (depth) => `!a = !{!0}\n!0 = !{${nest(depth, "!{", "", "}")}}`],
    [
      "named types",
      (depth) => `${repeat(depth, (i) => `%t${i} = type { %t${i + 1} }\n`)}%t${depth} = type {}\n@g = global %t0 undef`,
    ],
  ])("%s nest 500 deep, and no deeper", (_, text) => {
    const m = parseIR(text(500));
    expect(verify(m)).toEqual([]);
    expect(printIR(parseIR(printIR(m)))).toBe(printIR(m));
    for (const depth of [501, 20_000]) expect(errorOf(text(depth)).reason).toContain("limit of 500 levels");
  });

  test("huge sizes and numbers allocate nothing", () => {
    const lines = [
      "@a = global [4294967295 x i8] zeroinitializer",
      "@b = global [18446744073709551615 x [4294967295 x i64]] undef",
      "@c = global <4294967295 x i8> splat (i8 1)",
    ];
    const numbered = "@4000000000 = global i8 0\ndefine void @f() { 4000000000: ret void }\n!4000000000 = !{}";
    expect(roundTrip(`${lines.join("\n")}\n${numbered}`)).toContain(lines.join("\n"));
    expect(errorOf("@a = global <4294967295 x ptr> splat (ptr @a)").reason).toContain("too many lanes");
  });

  test("a local name has at most 1,024 bytes", () => {
    const text = (length: number): string => `define void @f() { %${"a".repeat(length)} = alloca i8 ret void }`;
    expect(roundTrip(text(1024))).toContain(`%${"a".repeat(1024)} =`);
    expect(errorOf(text(1025)).reason).toContain("name is too long");
  });
});

describe("long chains of forward references", () => {
  const COUNT = 30_000;

  test("blocks, cases and phi entries", () => {
    const f = parseIR(`define i32 @f(i32 %c) {
      switch i32 %c, label %end [ ${repeat(COUNT, (i) => `i32 ${i}, label %b${i}\n`)} ]
    end:
      %p = phi i32 [ 0, %0 ] ${repeat(COUNT, (i) => `, [ %v${i}, %b${i} ]`)}
      ret i32 %p
      ${repeat(COUNT, (i) => `b${i}: %v${i} = add i32 %c, 1\nbr label %end\n`)}
    }`).getFunction("f")!;
    expect(f.blocks.size).toBe(COUNT + 2);
    expect(f.entryBlock!.next!.phis()[0].getIncomingValue(COUNT)).toBe(f.blocks.last!.instructions.first);
  });

  test("metadata", () => {
    const m = parseIR(`!a = !{!0}\n${repeat(COUNT, (i) => `!${i} = !{!${i + 1}}\n`)}!${COUNT} = !{}`);
    expect(printIR(m)).toContain(`!${COUNT - 1} = !{!${COUNT}}\n!${COUNT} = !{}\n`);
  });

  test("one tuple of nodes that turn out equal, and of functions", () => {
    const m = parseIR(`!a = !{!0, !1}
      !0 = !{null${repeat(COUNT, (i) => `, !${i + 2}, ptr @f${i}`)}}
      ${repeat(COUNT, (i) => `!${i + 2} = !{}\ndeclare void @f${i}()\n`)}
      !1 = !{null${repeat(COUNT, (i) => `, !2, ptr @f${i}`)}}`);
    const [early, late] = m.metadata.getNamed("a")!;
    expect(early).toBe(late);
    expect(early.getOperand(2 * COUNT)).toBe(m.functions.last);
  });

  test("a table of functions", () => {
    const table = `@t = global [${COUNT + 1} x ptr] [ptr null${repeat(COUNT, (i) => `, ptr @f${i}`)}]\n`;
    const m = parseIR(table + repeat(COUNT, (i) => `declare void @f${i}()\n`));
    expect(m.getGlobal("t")!.initializer!.getAggregateElement(COUNT)).toBe(m.functions.last);
  });
});
