import { join } from "node:path";
import {
  functionType,
  i32,
  IRBuilder,
  IRError,
  lint,
  type LintOptions,
  Module,
  parseIR,
  printIR,
  verify,
  VerifyError,
} from "irloom";
import { describeWith, exec, execOk, lli, opt, testWith, tool } from "test-support";
import { casesIn } from "./cases";

const CASES = casesIn("lint");

function findings(text: string, options?: LintOptions): string[] {
  return lint(parseIR(text), options).map(({ severity, message }) => `${severity}: ${message}`);
}

function textOf(message: string): string {
  return CASES.find((each) => each.message?.includes(message))!.text;
}

test.each(CASES)("$place: $message", ({ message, text }) => {
  const module = parseIR(text);
  const before = printIR(module);
  const found = lint(module);
  expect(verify(module).map(String)).toEqual([]);
  expect(printIR(module)).toBe(before);
  const [, severity, words] = /^(\w+): (.*)/.exec(message ?? "") ?? [];
  const expected = message === undefined ? [] : [[severity, expect.stringContaining(words)]];
  expect(found.map((finding) => [finding.severity, finding.message])).toEqual(expected);
});

test("a finding has a place and a cure, and fits into a VerifyError", () => {
  const module = parseIR(textOf("a tail call gets the address of %a as argument 0"));
  const f = module.getFunction("f")!;
  const [finding] = lint(f);
  expect(finding.function === f && finding.block === f.entryBlock).toBe(true);
  expect(finding.instruction?.opcodeName).toBe("call");
  expect(String(finding).split("\n")).toEqual([
    `error: ${finding.message}`,
    "  in function @f, block %0",
    "    tail call void @use(ptr %a)",
    `  cure: ${finding.cure}`,
  ]);
  expect(new VerifyError([finding]).message).toContain("tailCallKind");
  expect(lint(module.getFunction("fast")!)).toEqual([]);
});

test("a declaration that a clash has renamed", () => {
  const m = new Module("demo");
  const type = functionType(i32, []);
  const b = new IRBuilder(m.addFunction("f", type).appendBlock());
  m.addGlobal("count", i32, { initializer: i32.const(0) });
  const [second, variable] = [m.addFunction("f", type), m.addGlobal("count", i32)];
  b.createRet(b.createCall(second, []));
  const found = () => lint(m).map((finding) => [finding.severity, (finding.function ?? finding.global)!.name]);
  expect(found()).toEqual([
    ["error", second.name],
    ["warning", variable.name],
  ]);
  expect(lint(parseIR(printIR(m)))).toEqual([]);
  variable.name = "total";
  new IRBuilder(second.appendBlock()).createRet(0);
  expect(found()).toEqual([]);
});

test("the options say what the module is compiled for", () => {
  const floor = textOf("llvm.floor");
  const severities = (options: LintOptions) => lint(parseIR(floor), options).map(({ severity }) => severity);
  const target = "x86_64-linux-gnu";
  expect(severities({ target })).toEqual(["error"]);
  expect(severities({ target, cpu: "haswell", features: "-sse4.1" })).toEqual(["error"]);
  expect(severities({ target, cpu: "native" })).toEqual([]);
  expect(severities({ target, features: "+avx2" })).toEqual([]);
  expect(severities({ target: "wasm32", cpu: undefined })).toEqual([]);
});

test("a declaration that is supplied is not held to the rules of C", () => {
  const text = textOf("takes i1 as argument 0");
  expect(findings(text, { isSupplied: (name) => name === "c" })).toEqual([]);
  expect(findings(text, { isSupplied: (name) => name === "other" })).toHaveLength(1);
});

test("refuses what is no module, function or option", () => {
  const module = parseIR("");
  for (const args of [
    ["text"],
    [module, { level: 2 }],
    [module, { cpu: 1 }],
    [module, { isSupplied: ["c"] }],
    [module, "wasm32"],
    [module, {}, { target: "wasm32" }],
  ]) {
    expect(() => (lint as (...given: unknown[]) => unknown)(...args)).toThrow(IRError);
  }
});

test("follows a long chain of addresses without recursion", () => {
  const steps = Array.from({ length: 15_000 }, (_, i) => `%p${i + 1} = getelementptr i8, ptr %p${i}, i64 0`);
  const text = `define ptr @f() { %p0 = alloca i8 ${steps.join("\n")} ret ptr %p${steps.length} }`;
  expect(findings(text)).toEqual([expect.stringContaining("returns the address of %p0")]);
});

describeWith(["opt", "llc", "lli"], "LLVM shows that the fault is real", () => {
  const llc = (text: string, ...flags: string[]) =>
    exec(tool("llc"), ["-disable-symbolication", ...flags, "-o", "-"], { input: text });

  test.each(["presplitcoroutine", "va_arg of", "wrongly for s390x"])("llc fails: %s", (message) => {
    expect(llc(textOf(message)).exitCode).not.toBe(0);
  });

  test("landing pads under a funclet personality get no table of handlers", () => {
    const text = textOf("has landing pads");
    const withFunclets = text.replace(
      /b: .*/,
      "b: %pad = cleanuppad within none []  cleanupret from %pad unwind to caller",
    );
    expect(llc(withFunclets).stdout).toContain("$cppxdata$f");
    expect(llc(text).stdout).not.toContain("$cppxdata$f");
  });

  test("a funclet under a personality for landing pads returns where it should go on unwinding", () => {
    const { stdout } = llc(textOf("has funclet pads"));
    expect(stdout).toMatch(/retq\s+# CLEANUPRET/);
    expect(stdout).not.toContain("_Unwind_Resume");
  });

  test("va_arg on AArch64 Linux reads only the stack, where the first arguments never are", () => {
    const { stdout } = llc(textOf("wrongly for AArch64"));
    expect(stdout).toMatch(/ldr\s+x\d+, \[x0\]/);
    expect(stdout).not.toContain("[x0, #24]");
  });

  test("va_arg on x86-64 looks for an x86_fp80 among the saved registers, where it never is", () => {
    expect(llc(textOf("wrongly for x86_fp80")).stdout).toMatch(/16\(%rdi\)/);
  });

  test.each([
    ["the variable @log", "log"],
    ["type i32 (i32, i32)", "pow"],
    ["type i32 (i32)", "memset"],
  ])("the library call is to the module's own symbol: %s", (message, name) => {
    const { stdout } = llc(textOf(message), "-mtriple=x86_64-linux-gnu");
    expect(stdout).toMatch(new RegExp(`^${name}:`, "m"));
    expect(stdout).toMatch(new RegExp(`(callq|jmp)\\s+${name}\\b`));
  });

  const READER = "define i32 @read(ptr %p) noinline { %x = load i32, ptr %p  ret i32 %x }";
  const main = (call: string, callee: string): string =>
    `${callee} define i32 @main() { %a = alloca i32  store i32 42, ptr %a  %x = ${call}  ret i32 %x }`;

  test.each([
    ["convention", "call fastcc i32 @read(ptr %a)", "call i32 @read(ptr %a)", READER.replace("i32", "fastcc i32")],
    ["tail", "call i32 @read(ptr %a)", "tail call i32 @read(ptr %a)", READER],
    [
      "byval",
      "call i32 @read(ptr byval(i32) %a)",
      "call i32 @read(ptr %a)",
      READER.replace("ptr %p)", "ptr byval(i32) %p)"),
    ],
  ])("a wrong %s gives a wrong answer at level 2", (_, right, wrong, callee) => {
    const answer = (call: string) =>
      lli(opt(main(call, callee), ["-O2"]), { flags: ["-disable-symbolication"] }).exitCode;
    expect([findings(main(right, callee)), answer(right)]).toEqual([[], 42]);
    expect(findings(main(wrong, callee))).toEqual([expect.stringMatching(/^error/)]);
    expect(answer(wrong)).not.toBe(42);
  });

  const UNARY = "sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10 sqrt fabs";
  const ROUNDING = "floor ceil trunc rint nearbyint round roundeven";
  const wrapper = (name: string, intrinsic: string, result: string, params: string[]): string => {
    const args = params.map((type, i) => `${type} %a${i}`).join(", ");
    const extra = intrinsic.startsWith("mem") ? ", i1 false" : "";
    const [assign, value] = result === "void" ? ["", ""] : ["%r =", "%r"];
    return `define ${result} @${name}(${args}) { ${assign} call ${result} @llvm.${intrinsic}(${args}${extra}) ret ${result} ${value} }`;
  };
  const WRAPPERS = [
    ...Object.entries({ double: "", float: "f" }).flatMap(([type, suffix]) => [
      ...`${UNARY} ${ROUNDING}`.split(" ").map((name) => wrapper(name + suffix, name, type, [type])),
      ...Object.entries({ pow: "pow", atan2: "atan2", fmin: "minnum", fmax: "maxnum", copysign: "copysign" }).map(
        ([name, intrinsic]) => wrapper(name + suffix, intrinsic, type, [type, type]),
      ),
      ...["lround", "llround", "lrint", "llrint"].map((name) => {
        return wrapper(name + suffix, name, name.startsWith("ll") ? "i64" : "i32", [type]);
      }),
      wrapper(`fma${suffix}`, "fma", type, [type, type, type]),
      wrapper(`ldexp${suffix}`, "ldexp", type, [type, "i32"]),
      wrapper(`frexp${suffix}`, "frexp", `{ ${type}, i32 }`, [type]),
    ]),
    wrapper("memcpy", "memcpy", "void", ["ptr", "ptr", "i32"]),
    wrapper("memmove", "memmove", "void", ["ptr", "ptr", "i32"]),
    wrapper("memset", "memset", "void", ["ptr", "i8", "i32"]),
    "define i128 @__divti3(i128 %a, i128 %b) { %r = sdiv i128 %a, %b  ret i128 %r }",
  ].join("\n");

  test.each([
    ["x86_64-linux-gnu", ""],
    ["x86_64-linux-gnu", "+sse4.1,+fma"],
    ["aarch64-linux-gnu", ""],
    ["wasm32", ""],
  ])("the functions that call themselves on %s %s are those that llc makes so", (target, features) => {
    const { stdout } = llc(WRAPPERS, `-mtriple=${target}`, `-mattr=${features}`);
    const recursive = [...stdout.matchAll(/^(\w+):.*?End function/gms)]
      .filter(([code, name]) => new RegExp(`^\\s+(callq?|jmp|bl?)\\s+${name}\\b`, "m").test(code))
      .map(([, name]) => name);
    expect(recursive).toContain("sin");
    expect(lint(parseIR(WRAPPERS), { target, features }).map((finding) => finding.function!.name)).toEqual(recursive);
  });
});

testWith("clang", "calls lowered as clang lowers them give no finding", () => {
  const targets = [
    "x86_64-linux-gnu",
    "x86_64-windows-msvc",
    "i686-linux-gnu",
    "aarch64-linux-gnu",
    "arm64-apple-macosx",
  ];
  for (const target of [...targets, "armv7-linux-gnueabihf", "riscv64-linux-gnu", "s390x-linux-gnu", "wasm32"]) {
    const compile = (...flags: string[]) =>
      execOk(tool("clang"), [
        `--target=${target}`,
        ...flags,
        "-S",
        "-emit-llvm",
        "-o-",
        join(__dirname, "sources/abi.c"),
      ]);
    // Without the attribute by which lint knows clang's functions, the types alone must pass.
    const anonymous = compile("-O0", "-DPLAIN").replaceAll('"stack-protector-buffer-size"', '"x-y"');
    expect([target, findings(compile("-O2")), findings(anonymous)]).toEqual([target, [], []]);
  }
});

test.each([
  ["br i1 true, label %fine, label %faulty", 0],
  ["br i1 false, label %fine, label %faulty", 1],
  ["switch i8 2, label %faulty [ i8 2, label %fine ]", 0],
  ["switch i8 3, label %faulty [ i8 2, label %fine ]", 1],
])("after %s, a fault counts only if it can run", (jump, count) => {
  const text = `define i8 @f(i8 %x) { ${jump}  fine: ret i8 0  faulty: %y = udiv i8 %x, 0  ret i8 %y }`;
  expect(findings(text)).toHaveLength(count);
});
