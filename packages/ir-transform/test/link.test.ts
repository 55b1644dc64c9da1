import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  cloneFunctionInto,
  cloneModule,
  constNull,
  f64,
  i32,
  i64,
  IRError,
  linkModules,
  Module,
  namedStruct,
  parseIR,
  printIR,
  splitModule,
  taggedUnionType,
  unionType,
  verify,
  voidType,
} from "irloom";
import { corpusFiles, describeWith, exec, testWith, tool, writeTempFile } from "test-support";
import { canonicalParts } from "./canonical";
import { clangIR, expectValid, outputOf } from "./sources";

/** What llvm-link makes of the texts, or `undefined` if it refuses. It links each in turn into an empty module. */
function llvmLink(texts: string[], flags: string[] = []) {
  const files = texts.map((text) => writeTempFile("in.ll", text));
  const { stdout, exitCode } = exec(tool("llvm-link"), ["-S", "--disable-verify", ...flags, ...files]);
  return exitCode === 0 ? canonicalParts(stdout) : undefined;
}

function ourLink([first, second]: string[], options = {}) {
  const [m, source] = [new Module(), parseIR(second)];
  linkModules(m, parseIR(first));
  const before = [printIR(m), printIR(source)];
  try {
    linkModules(m, source, options);
  } catch (error) {
    if (!(error instanceof IRError)) throw error;
    expect([printIR(m), printIR(source)]).toEqual(before);
    return undefined;
  }
  expect(printIR(source)).toBe(before[1]);
  return canonicalParts(printIR(m));
}

function expectLLVMsLink(texts: string[], { onlyNeeded = false, internalize = false } = {}) {
  const flags = [...(onlyNeeded ? ["--only-needed"] : []), ...(internalize ? ["--internalize"] : [])];
  expect(ourLink(texts, { onlyNeeded, internalize })).toEqual(llvmLink(texts, flags));
}

const withFlags = (...entries: string[]) =>
  `!llvm.module.flags = !{${entries.map((_, i) => `!${i}`).join(", ")}}\n${entries.map((entry, i) => `!${i} = !{${entry}}`).join("\n")}`;
const ctors = (entry: string) =>
  `@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { ${entry} }]`;

const copies = (struct: string, field: string, name: string) => `%${struct} = type { ${field} }
  define %${struct} @${name}(%${struct} %x) { %y = call %${struct} @llvm.ssa.copy(%${struct} %x)\n ret %${struct} %y }`;

const PAIRS: Record<string, [string, string]> = {
  "a declaration of another type": ["declare i8 @f()\n@p = global ptr @f", "define i32 @f(i32 %x) { ret i32 %x }"],
  "a declaration in another address space": [
    "@g = external global i8\n@p = global ptr @g",
    "@g = addrspace(1) global i8 1",
  ],
  "a variable for a function": ["declare void @g()\n@p = global ptr @g", "@g = global i8 1"],
  "locals of one name": [
    "@x = internal global i8 1\n@p = global ptr @x",
    "@x = internal global i8 2\n@q = global ptr @x",
  ],
  "a local that holds an external name": ["@x = private global i8 1\n@p = global ptr @x", "@x = global i8 2"],
  "an alias of a definition that loses": ["@w = global i8 1", "@w = weak global i8 2\n@a = alias i8, ptr @w"],
  "an alias for a declaration": [
    "declare void @a()\n@p = global ptr @a",
    "define void @f() { ret void }\n@a = alias void (), ptr @f",
  ],
  "the largest comdat": [
    "$c = comdat largest\n@c = weak global i8 1, comdat\n@rest = weak global i8 1, comdat($c)\n@p = global ptr @c",
    "$c = comdat any\n@c = weak global i64 2, comdat",
  ],
  "comdats of different kinds": [
    "$c = comdat samesize\n@c = weak global i8 1, comdat",
    "$c = comdat any\n@c = weak global i8 1, comdat",
  ],
  "comdats of different sizes": [
    "$c = comdat samesize\n@c = weak global i8 1, comdat",
    "$c = comdat samesize\n@c = weak global i16 1, comdat",
  ],
  "comdats that match": [
    "$c = comdat exactmatch\n@c = weak global i8 1, comdat",
    "$c = comdat exactmatch\n@c = weak global i8 1, comdat",
  ],
  "comdats that do not match": [
    "$c = comdat exactmatch\n@c = weak global i8 1, comdat",
    "$c = comdat exactmatch\n@c = weak global i8 2, comdat",
  ],
  "comdats that allow no deduplication": [
    "$c = comdat nodeduplicate\n@c = weak global i8 1, comdat",
    "$c = comdat nodeduplicate\n@c = global i8 2, comdat",
  ],
  "a comdat that is linked as a whole": [
    "@c = external global i8\n@p = global ptr @c",
    "$c = comdat any\n@c = linkonce global i8 1, comdat\n@other = linkonce global i8 2, comdat($c)",
  ],
  "a private member of a comdat that loses": [
    "$c = comdat any\n@c = linkonce_odr global ptr @d, comdat\n@d = private global i8 1, comdat($c)\n@p = global ptr @c",
    `$c = comdat any\n@c = linkonce_odr global ptr @d, comdat\n@d = private global i8 1, comdat($c)
     @e = private global i8 2, comdat($c)\n@a = private alias i8, ptr @e\n@q = global [2 x ptr] [ptr @d, ptr @a]`,
  ],
  constructors: [
    `${ctors("i32 1, ptr @f, ptr null")}\ndefine internal void @f() { ret void }`,
    `${ctors("i32 2, ptr @f, ptr null")}\ndefine internal void @f() { unreachable }`,
  ],
  "a constructor whose global loses": [
    `${ctors("i32 1, ptr @f, ptr @k")}\n@k = weak global i8 0\ndefine internal void @f() { ret void }`,
    `${ctors("i32 2, ptr @f, ptr @k")}\n@k = weak global i8 0\ndefine internal void @f() { unreachable }`,
  ],
  "appending to another element type": [
    "@a = appending global [1 x i8] [i8 1]",
    "@a = appending global [1 x i16] [i16 1]",
  ],
  "appending to a plain variable": ["@a = global [1 x i8] [i8 1]", "@a = appending global [1 x i8] [i8 1]"],
  "structs of one name": [
    "%T = type { i8 }\n@a = global %T { i8 1 }",
    "%T = type { i16 }\n%U = type { i8 }\n@b = global { %T, %U } { %T { i16 1 }, %U undef }",
  ],
  "an opaque struct": [
    "%T = type opaque\n@a = external global %T\n@p = global ptr @a",
    "%T = type { i16 }\n@b = global %T zeroinitializer",
  ],
  "an opaque struct in the source": [
    "%T = type { i16 }\n@b = global %T zeroinitializer",
    "%T = type opaque\n@a = external global %T\n@p = global ptr @a",
  ],
  "structs in instructions and attributes": [
    "%T = type { i8, ptr }\n@a = global %T zeroinitializer",
    `%T = type { i8, ptr }
     @b = global [2 x %T] zeroinitializer
     define %T @f(ptr byval(%T) %p) {
       %s = alloca [2 x %T]
       %q = getelementptr %T, ptr %s, i32 1, i32 1
       store ptr getelementptr (%T, ptr @b, i32 1, i32 1), ptr %q
       call void asm "", "r"(%T poison)
       %r = call %T @f(ptr byval(%T) %s)
       ret %T %r
     }`,
  ],
  "an intrinsic on a struct that is merged": [copies("T", "i8", "f"), copies("U", "i8", "g")],
  "the address of a block": [
    "",
    "@t = global ptr blockaddress(@f, %b)\ndefine internal void @f() {\n br label %b\nb:\n ret void\n}",
  ],
  "named metadata": [
    "!n = !{!0}\n!0 = !{i8 1}",
    "@x = internal global i8 0\n!n = !{!0, !1}\n!0 = !{i8 1}\n!1 = !{ptr @x}",
  ],
  "named metadata that is empty or repeats a node": [
    "!n = !{!0, !0}\n!0 = !{i8 1}",
    "!n = !{!1, !0, !1}\n!empty = !{}\n!0 = !{i8 1}\n!1 = distinct !{}",
  ],
  assembly: ['module asm "a"', 'module asm "b"'],
  "flags that merge": [
    withFlags(
      'i32 7, !"max", i32 1',
      'i32 8, !"min", i32 4',
      'i32 8, !"alone", i32 4',
      'i32 2, !"warn", i32 1',
      'i32 1, !"over", i32 1',
      'i32 6, !"set", !{i8 1}',
      'i32 5, !"list", !{i8 1}',
    ),
    withFlags(
      'i32 2, !"max", i32 2',
      'i32 8, !"min", i32 3',
      'i32 2, !"warn", i32 2',
      'i32 4, !"over", i32 2',
      'i32 6, !"set", !{i8 1, i8 2}',
      'i32 5, !"list", !{i8 1}',
      'i32 8, !"new", i32 1',
    ),
  ],
  "flags that differ": [
    `@a = global i8 0\n${withFlags('i32 1, !"k", i32 1')}`,
    `@b = global i8 0\n${withFlags('i32 1, !"k", i32 2')}`,
  ],
  "flags that merge in different ways": [withFlags('i32 1, !"k", i32 1'), withFlags('i32 7, !"k", i32 1')],
  "a requirement that fails": [
    withFlags('i32 1, !"k", i32 1', 'i32 3, !"r", !{!"k", i32 1}'),
    withFlags('i32 4, !"k", i32 2'),
  ],
};

describeWith("llvm-link", "as llvm-link", () => {
  test.each(Object.entries(PAIRS))("%s", (_, texts) => expectLLVMsLink(texts));

  test("random linkages, properties and options", () => {
    const linkage = fc.constantFrom(
      ..."external extern_weak - internal linkonce linkonce_odr weak weak_odr common available_externally".split(" "),
    );
    const variable = fc.tuple(
      linkage,
      fc.constantFrom("", "hidden", "protected"),
      fc.constantFrom("", "unnamed_addr", "local_unnamed_addr"),
      fc.constantFrom("i8", "i32"),
      fc.constantFrom(1, 8),
      fc.boolean(),
    );
    const toText = (name: string, side: number, [kind, visibility, address, type, align, isUsed]) => {
      const value = kind.startsWith("extern") ? "" : kind === "common" ? 0 : side + 1;
      const line = `@${name} = ${kind.replace("-", "")} ${kind === "internal" ? "" : visibility} ${address} global ${type} ${value}, align ${align}`;
      return isUsed ? `${line}\n@${name}_user${side} = global ptr @${name}` : line;
    };
    const clashes = (pair) => pair.every(([kind]) => kind === "-");
    const pairs = fc.array(
      fc.tuple(variable, variable).filter((pair) => !clashes(pair)),
      { minLength: 200, maxLength: 200 },
    );
    const check = (variables, onlyNeeded: boolean, internalize: boolean) => {
      const texts = [0, 1].map((side) => variables.map((pair, i) => toText(`v${i}`, side, pair[side])).join("\n"));
      expectLLVMsLink(texts, { onlyNeeded, internalize });
    };
    fc.sample(pairs, { seed: 16, numRuns: 4 }).forEach((variables, i) => check(variables, i % 2 === 1, i >= 2));
  });

  testWith("corpus", "pairs of corpus files", () => {
    const texts = corpusFiles("valid")
      .map((file) => readFileSync(file, "latin1"))
      .filter((text) => !/[^\0-\x7f]/.test(text));
    // Modules for different targets are refused on purpose.
    const untargeted = texts.map((text) => text.replace(/^target .*$/gm, ""));
    const step = 6;
    for (let i = 0; i + 1 < texts.length; i += step) expectLLVMsLink([untargeted[i], untargeted[i + 1]]);
  });
});

describeWith(["clang", "clang++", "llvm-link"], "C++ with debug info", () => {
  const units = (level: string) => ["main.cpp", "library.cpp"].map((file) => clangIR(file, "-std=c++17", "-g", level));
  const texts = units("-O0");
  const expected = outputOf(
    texts.map((text) => parseIR(text)),
    0,
  );
  const linked = () => {
    const m = parseIR(texts[0]);
    linkModules(m, parseIR(texts[1]));
    return m;
  };

  test("links as llvm-link does", () => {
    for (const pair of [texts, units("-O2")]) expectLLVMsLink(pair);
    expectLLVMsLink(texts, { onlyNeeded: true, internalize: true });
  });

  test("prints the same when linked", () => {
    expectValid(linked());
    expect(expected).toMatch(/caught text[^]*exit 3$/);
    for (const level of [0, 2]) expect(outputOf([linked()], level)).toBe(expected);
  });

  test.each([2, 5])("prints the same in %i parts, and with those linked again", (count) => {
    const m = linked();
    const text = printIR(m);
    const parts = splitModule(m, count);
    expect([parts.length, printIR(m)]).toEqual([count, text]);
    parts.forEach(expectValid);
    expect(outputOf(parts, count === 2 ? 2 : 0)).toBe(expected);
    const whole = new Module();
    for (const part of parts.reverse()) linkModules(whole, part);
    expect(outputOf([whole], 0)).toBe(expected);
  });

  test("prints the same with each function cloned from the other module", () => {
    const [m, library] = texts.map((text) => parseIR(text));
    const valueMap = new Map();
    for (const name of ["_Z7consume3Big", "_Z5riskyi", "_Z4peekPK6Hidden", "_Z4hidev", "_Z6squarei"]) {
      const declaration = m.getFunction(name);
      expect(cloneFunctionInto(library.getFunction(name), m, { valueMap }) === declaration).toBe(true);
    }
    expectValid(m);
    expect(outputOf([m], 2)).toBe(expected.replace(/^\w+ library\n/gm, ""));
  });
});

testWith("corpus", "a clone of each corpus file prints its text, and its parts are valid", () => {
  for (const file of corpusFiles("valid")) {
    const m = parseIR(readFileSync(file));
    expect(printIR(cloneModule(m))).toBe(printIR(m));
    expect([file, ...splitModule(m, 3).flatMap((part) => verify(part).map(String))]).toEqual([file]);
  }
});

test("an intrinsic on another struct of the same name stays apart", () => {
  const source = parseIR(copies("T", "i16", "g"));
  const [linked, cloned] = [0, 1].map(() => parseIR(copies("T", "i8", "f")));
  linkModules(linked, source);
  cloneFunctionInto(source.getFunction("g"), cloned);
  for (const m of [linked, cloned]) expect([m.functions.size, ...verify(m).map(String)]).toEqual([4]);
});

test("a struct keeps its members and the names of its fields", () => {
  const types = () => [
    unionType("Number", { whole: i64, real: f64 }),
    taggedUnionType("Maybe", { some: i64, none: voidType }),
    namedStruct("Point", { x: i32, y: i32 }),
  ];
  const holding = (prefix: string, structs) => {
    const m = new Module();
    structs.forEach((struct, i) => m.addGlobal(prefix + i, struct, { initializer: constNull(struct) }));
    return m;
  };
  const linkedTypes = (present, added) => {
    const m = holding("a", present);
    linkModules(m, holding("b", added));
    return added.map((_, i) => m.getGlobal(`b${i}`).valueType);
  };
  const [own, twins] = [types(), types()];
  const lookalikes = own.map(({ elements }, i) => namedStruct(`Other${i}`, elements));
  const namesakes = [unionType("Number", { bits: i64 }), namedStruct("Point", { y: i32, x: i32 })];
  expect(linkedTypes([...lookalikes, ...namesakes], twins).map((type) => twins.indexOf(type))).toEqual([0, 1, 2]);
  expect(linkedTypes(own, twins).map((type) => own.indexOf(type))).toEqual([0, 1, 2]);
  expect(linkedTypes(own, [lookalikes[0]])[0].name).toBe("Other0");
});

test("a function that is cloned under another name leaves its comdat", () => {
  const [f] = parseIR("$f = comdat any\ndefine linkonce_odr void @f() comdat { ret void }").functions;
  const comdats = ["f", "g"].map((name) => cloneFunctionInto(f, new Module(), { name }).comdat?.name);
  expect(comdats).toEqual(["f", undefined]);
});

test("the alias and the comdat of a variable go to the part that uses it", () => {
  const m = parseIR(`$v = comdat any\n@v = global i8 1, comdat\n@w = global i8 2, comdat($v)\n@a = alias i8, ptr @v
    define void @f() { ret void }\ndefine ptr @g() { ret ptr @v }`);
  const [, part] = splitModule(m, 2);
  expect(["v", "w", "a"].map((name) => part.getNamedValue(name)?.isDeclaration)).toEqual([false, false, false]);
});

test("what may use the module's assembly stays with it", () => {
  const m = parseIR(`module asm "local: ret"\ndeclare void @local()
    define void @a() { ret void }\ndefine void @b() { ret void }\ndefine void @c() { ret void }
    define void @calls() { call void @local()\n ret void }
    define void @jumps() { call void asm "call local", ""()\n ret void }`);
  const defined = (part) => [...part.functions].filter((f) => !f.isDeclaration).map(({ name }) => name);
  expect(splitModule(m, 4).map(defined)[0]).toEqual(expect.arrayContaining(["calls", "jumps"]));
});

test("a clone is independent of its original", () => {
  const m = parseIR("@g = global i8 0, !n !0\ndefine ptr @f() { ret ptr @g }\n!0 = distinct !{ptr @g}");
  const text = printIR(m);
  const valueMap = new Map();
  const copy = cloneModule(m, { valueMap });
  expect(printIR(copy)).toBe(text);
  valueMap.get(m.getGlobal("g")).name = "h";
  copy.getGlobal("h").getMetadata("n").setOperand(0, "changed");
  expect([printIR(m), printIR(copy)]).toEqual([text, expect.stringContaining("ret ptr @h")]);
});

test("a declaration that gets its definition stays the same object", () => {
  const m = parseIR("declare i32 @f(i32)");
  const f = m.getFunction("f");
  linkModules(m, parseIR("define i32 @f(i32 %x) { ret i32 %x }"));
  expect([f.isDeclaration, f.parent === m, f.args[0].name]).toEqual([false, true, "x"]);
});

test.each([
  ["two definitions", "@g = global i8 0", "@g = global i8 0", /@g is defined in both modules/],
  [
    "two targets",
    'target triple = "wasm32"',
    'target triple = "x86_64-linux-gnu"',
    /is for wasm32, but the source is for x86_64/,
  ],
  ["two sizes of pointers", 'target triple = "x86_64-linux-gnu"', 'target triple = "x86_64-linux-gnux32"', /gnux32/],
])("%s are a conflict", (_, first, second, message) => {
  expect(() => linkModules(parseIR(first), parseIR(second))).toThrow(message);
});
