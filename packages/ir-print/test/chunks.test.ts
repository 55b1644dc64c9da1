import { open } from "node:fs/promises";
import { devNull } from "node:os";
import { createWriteStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { WritableStream } from "node:stream/web";
import fc from "fast-check";
import { type ConstantDataArray, constString, IRError, Module } from "ir-core";
import { parseIR } from "ir-parse";
import { type Highlighter, highlightIR, printIR, printIRChunks, writeIR } from "ir-print";
import { tempDir } from "test-support";
import { joinText } from "../src/text/drains";

const m = parseIR(
  `%Pair = type { i32, i32 }
  @"größe" = constant [9000 x i8] c"${"line\\0A".repeat(1800)}"
  @numbers = global [5000 x i16] [${Array.from({ length: 5000 }, (_, i) => `i16 ${i}`)}]
  define i32 @f(i32 %x) "schlüssel"="wert" {
    %p = alloca %Pair
    br label %"the end"
  "the end":
    ret i32 %x, !note !{!"text"}
  }`,
  { name: "größe" },
);
const TEXT = printIR(m);

const textOf = (chunks: Iterable<Uint8Array>): string => Buffer.concat([...chunks]).toString();
const tagged: Highlighter = (kind, text) => `<${kind} ${text}>`;

describe("printIRChunks", () => {
  test("chunks of any size make up the text, highlighted or not", () => {
    const property = fc.property(fc.integer({ min: 1, max: 3000 }), fc.boolean(), (chunkSize, isTagged) => {
      const highlight = isTagged ? tagged : undefined;
      expect(textOf(printIRChunks(m, { chunkSize, highlight }))).toBe(printIR(m, { highlight }));
    });
    fc.assert(property, { seed: 3, numRuns: 12, examples: [[1, false]] });
  });

  test("no chunk is much longer than asked for, even within one constant", () => {
    const sizes = [...printIRChunks(m, { chunkSize: 500 })].map((chunk) => chunk.length);
    expect(Math.max(...sizes)).toBeLessThan(600);
  });

  test("a long string is spelt only as far as it is read", () => {
    const large = new Module();
    const initializer = constString("a".repeat(1e6));
    large.addGlobal("s", initializer.type, { initializer });
    const chunks = printIRChunks(large);
    const first = [chunks.next().value, chunks.next().value];
    (initializer as ConstantDataArray)._data[1e6 - 1] = "z".charCodeAt(0);
    expect(textOf([...first, ...chunks]).slice(-7)).toBe('az\\00"\n');
  });

  test("it takes parts too, and checks its arguments at once", () => {
    expect(textOf(printIRChunks(m.functions.first!))).toBe(printIR(m.functions.first!));
    expect(() => printIRChunks(m, { chunkSize: 0 })).toThrow("printIRChunks: chunkSize must be");
    expect(() => printIRChunks(5 as never)).toThrow(IRError);
  });
});

test("text that is too long for a string gets an error that says what to call", () => {
  const half = "x".repeat(2 ** 28 + 2 ** 20);
  expect(() => joinText(half, half)).toThrow("call writeIR or printIRChunks");
});

describe("writeIR", () => {
  test("to a file, which stays open", async () => {
    const path = join(tempDir(), "m.ll");
    const file = createWriteStream(path);
    await writeIR(m, file, { chunkSize: 4000 });
    await new Promise((resolve) => file.end("; more\n", () => resolve(undefined)));
    expect(readFileSync(path, "utf8")).toBe(`${TEXT}; more\n`);
  });

  test("to a web stream, which is unlocked again", async () => {
    const chunks: Uint8Array[] = [];
    const stream = new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) });
    await writeIR(m, stream, { chunkSize: 4000 });
    expect([textOf(chunks), stream.locked]).toEqual([TEXT, false]);
  });

  test("to a function, which never has two chunks at once", async () => {
    const events: string[] = [];
    const sink = async (): Promise<void> => {
      events.push("start");
      await new Promise(setImmediate);
      events.push("end");
    };
    await writeIR(m, sink, { chunkSize: 4000 });
    expect(events.join(" ")).toMatch(/^start end( start end){5,}$/);
  });

  test("a stream's failure is the caller's", async () => {
    const missing = createWriteStream(join(tempDir(), "no", "such", "folder"));
    await expect(writeIR(m, missing)).rejects.toMatchObject({ code: "ENOENT" });
    const closing: Writable = new Writable({ write: () => void closing.destroy() });
    await expect(writeIR(m, closing)).rejects.toThrow("writeIR: the stream was closed too early");
    await expect(writeIR(m, closing)).rejects.toThrow("destroyed");
  });

  test("a file handle is no sink", async () => {
    const handle = await open(devNull, "w");
    await expect(writeIR(m, handle as never)).rejects.toThrow("pass its createWriteStream()");
    await handle.close();
  });

  test("a path is no sink", async () => {
    await expect(writeIR(m, "out.ll" as never)).rejects.toThrow(
      'expected a function or a writable stream, got "out.ll"',
    );
  });
});

describe("highlighting", () => {
  test.each([
    [
      "%x = add nsw i32 %0, -1 ; sum",
      "<local %x> = <opcode add> <keyword nsw> <type i32> <local %0>, <number -1> <comment ; sum>",
    ],
    ['@"a;b" = c"x;%y"', '<global @"a;b"> = <string c"x;%y">'],
    ["%T = type { ptr }\nload %T", "<type %T> = <keyword type> { <type ptr> }\n<opcode load> <type %T>"],
    ["if.end:\n3:", "<label if.end>:\n<label 3>:"],
    [
      "null 1.000000e+00 #0 !dbg !7 $c",
      "<constant null> <number 1.000000e+00> <attributeGroup #0> <metadata !dbg> <metadata !7> <comdat $c>",
    ],
  ])("%s", (text, expected) => expect(highlightIR(text, tagged)).toBe(expected));

  test("no character is lost or added, whatever the text", () => {
    const anyText = fc.string({ unit: fc.constantFrom(...'%@!#$";:/* \n-.0ac\\é'), maxLength: 30 });
    fc.assert(
      fc.property(anyText, (text) => highlightIR(text, (_, token) => token) === text),
      { seed: 4, numRuns: 2000 },
    );
  });

  test("a highlighter must be a function that returns text", () => {
    expect(() => printIR(m, { highlight: true as never })).toThrow("highlight must be a function, got true");
    expect(() => printIR(m, { highlight: () => undefined as never })).toThrow("highlight must return a string");
  });
});
