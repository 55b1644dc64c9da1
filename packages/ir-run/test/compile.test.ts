import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Module, parseIR, printIR, ptr } from "irloom";
import { compile, hostTarget, optimize, run, ToolchainError } from "irloom/run";
import {
  describeWith,
  exec,
  execOk,
  lli,
  LLVM_VERSION,
  OLDER_LLVM_VERSIONS,
  opt,
  reprint,
  tempDir,
  tool,
  withoutModuleId,
  writeTempFile,
} from "test-support";
import { compileC, folderWith, LLVM_22, program } from "./support";

const TWICE = `source_filename = "twice"
define i32 @twice(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %sum = add i32 %y, %y
  ret i32 %sum
}`;
const twice = () => parseIR(TWICE, { name: "twice" });

function formatOf(bytes: Uint8Array) {
  return /Format: (.*)/.exec(execOk(tool("llvm-readobj"), [writeTempFile("file", bytes)]))![1];
}

describeWith([...LLVM_22, "llvm-readobj-22", "ld.lld-22"], "compile", () => {
  describe.each([[["clang"]], [["opt", "llc"]]])("with only %j", (tools) => {
    const llvm = folderWith(tools);

    test.each([
      ["x86_64-linux-gnu", "elf64-x86-64"],
      ["aarch64-linux-gnu", "elf64-littleaarch64"],
      ["i686-linux-gnu", "elf32-i386"],
      ["riscv64-linux-gnu", "elf64-littleriscv"],
      ["arm64-apple-macosx", "Mach-O arm64"],
      ["x86_64-pc-windows-msvc", "COFF-x86-64"],
      ["wasm32", "WASM"],
    ])("an object for %s", async (target, format) => {
      expect(formatOf(await compile(twice(), { llvm, emit: "object", target }))).toBe(format);
    });

    test("assembly follows the level and the processor", async () => {
      const m = parseIR("define i32 @f(i32 %x) {\n%n = call i32 @llvm.ctpop.i32(i32 %x)\nret i32 %n }");
      const assembly = async (m: Module, options: object) =>
        Buffer.from(await compile(m, { llvm, emit: "assembly", target: "x86_64-linux-gnu", ...options })).toString();
      expect(await assembly(twice(), { level: 0 })).toContain("(%rsp)");
      expect(await assembly(twice(), { level: "z" })).not.toContain("(%rsp)");
      expect(await assembly(m, { level: 2 })).not.toContain("popcnt");
      expect(await assembly(m, { level: 2, cpu: "haswell" })).toContain("popcnt");
    });

    test("bitcode holds the same function", async () => {
      const body = (text: string) => text.slice(text.indexOf("define"));
      expect(body(reprint(await compile(twice(), { llvm, emit: "bitcode" })))).toBe(body(reprint(TWICE)));
    });

    test("C links against a shared library", async () => {
      const library = await compile(twice(), { llvm, emit: "shared", output: join(tempDir(), "libtwice.so") });
      const user = compileC("int twice(int); int main() { return twice(21); }", join(tempDir(), "user"), library);
      expect(exec(user, []).exitCode).toBe(42);
    });

    test("wasm exports the function", async () => {
      const wasm = writeTempFile("twice.wasm", await compile(twice(), { llvm, emit: "wasm" }));
      const script =
        "WebAssembly.instantiate(fs.readFileSync(process.argv[1])).then((w) => process.exit(w.instance.exports.twice(4)))";
      expect(exec(process.execPath, ["-e", script, wasm]).exitCode).toBe(8);
    });
  });

  test.each(["-o", "a b", "@args", "größe,$x"])(
    "an executable named %j, from an object with such a name",
    async (name) => {
      const [folder, cwd] = [tempDir(), process.cwd()];
      process.chdir(folder);
      try {
        await compile(twice(), { output: `${name}.o` });
        const m = program("%r = call i32 @twice(i32 4)\nret i32 %r", "declare i32 @twice(i32)");
        const path = await compile(m, { emit: "executable", output: name, objects: [`${name}.o`] });
        expect(exec(path, []).exitCode).toBe(8);
        expect(readdirSync(folder).sort()).toEqual([name, `${name}.o`]);
      } finally {
        process.chdir(cwd);
      }
    },
  );

  test("without emit, the output's extension decides", async () => {
    const path = await compile(twice(), { output: join(tempDir(), "a.wasm") });
    expect(WebAssembly.validate(readFileSync(path))).toBe(true);
  });

  test("a shared library for another processor", async () => {
    const options = { emit: "shared", target: "aarch64-linux-gnu", linkerFlags: ["-nostdlib"] } as const;
    expect(formatOf(await compile(twice(), options))).toBe("elf64-littleaarch64");
  });

  test("a failure has LLVM's message, and leaves the old file", async () => {
    const output = writeTempFile("old.o", "old");
    const result = compile(program('call void asm "no_such_instruction", ""()\nret i32 0'), { output });
    await expect(result).rejects.toThrow(ToolchainError);
    await expect(result).rejects.toThrow(/error: .*(mnemonic|instruction)/);
    expect(readFileSync(output, "utf8")).toBe("old");
  });

  test("a warning reaches the user", async () => {
    const onDiagnostic = jest.fn();
    await compile(program('call void asm ".warning \\22careful\\22", ""()\nret i32 0'), { onDiagnostic });
    expect(onDiagnostic.mock.calls).toEqual([[expect.stringContaining("warning: careful")]]);
  });

  test("the output may be a link, but not a folder or in a missing one", async () => {
    const folder = tempDir();
    writeFileSync(join(folder, "real"), "");
    symlinkSync("real", join(folder, "link"));
    await compile(twice(), { emit: "assembly", output: join(folder, "link") });
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, "real"), "utf8")).toContain("twice:");
    await expect(compile(twice(), { output: folder })).rejects.toThrow("it is a folder");
    await expect(compile(twice(), { output: join(folder, "no/a.o") })).rejects.toThrow("no such file or folder");
  });

  test("an unknown target is refused by LLVM", async () => {
    await expect(compile(twice(), { target: "pdp11" })).rejects.toThrow(/unknown target triple/);
  });
});

test.each([
  [{ emit: "exe" }, "emit must be one of assembly, object"],
  [{ emit: "object", libraries: ["z"] }, "object is not linked"],
  [{ target: "-o" }, "target must be a triple"],
  [{ target: "aarch64-linux-gnu" }, "the module is for x86_64"],
  [{ emit: "wasm" }, "not wasm32; build it for that target, or with none"],
])("compile refuses %j", async (options, message) => {
  await expect(compile(new Module("m", { target: "x86_64-linux-gnu" }), options as object)).rejects.toThrow(message);
});

describeWith(LLVM_22, "optimize", () => {
  test.each([
    [{}, "default<O2>"],
    [{ level: 0 }, "default<O0>"],
    [{ level: 3 }, "default<O3>"],
    [{ passes: "mem2reg" }, "mem2reg"],
    [{ passes: ["mem2reg", "instcombine"] }, "mem2reg,instcombine"],
  ] as const)("%j gives what opt -passes=%s gives, as a new module", async (options, passes) => {
    const m = twice();
    const optimized = await optimize(m, { llvm: 22, ...options });
    expect(withoutModuleId(printIR(optimized))).toBe(opt(TWICE, [`-passes=${passes}`, `-mtriple=${hostTarget()}`]));
    expect(optimized.name).toBe("twice");
    expect(printIR(m)).toBe(printIR(twice()));
  });

  test("clang is enough for a level, but not for passes", async () => {
    const llvm = folderWith(["clang"]);
    expect(printIR(await optimize(twice(), { llvm }))).toContain("%sum = shl i32 %x, 1");
    await expect(optimize(twice(), { llvm, passes: "dce" })).rejects.toThrow(/with opt .*\nFound LLVM 22 in .*: clang/);
  });

  test("a module without a target takes the one that is asked for", async () => {
    expect((await optimize(twice(), { target: "wasm32" })).dataLayout.getTypeAllocSize(ptr)).toBe(4);
  });

  test("a wrong pipeline gets opt's message", async () => {
    await expect(optimize(twice(), { passes: "mem3reg" })).rejects.toThrow("unknown pass name 'mem3reg'");
    await expect(optimize(twice(), { passes: "dce", level: 1 })).rejects.toThrow("not both");
  });
});

for (const version of [...OLDER_LLVM_VERSIONS, LLVM_VERSION]) {
  describeWith([`clang-${version}`, `opt-${version}`, `llc-${version}`, "cc"], `on LLVM ${version}`, () => {
    test("newer syntax goes in, and the result is read back", async () => {
      const m = program(
        "%r = call i32 @load(ptr @seven)\nret i32 %r",
        `@seven = constant i32 7
        define i32 @load(ptr captures(none) %p) memory(argmem: read) {
          %q = getelementptr inbounds nuw i32, ptr %p, i64 0
          %v = load i32, ptr %q
          ret i32 %v
        }`,
      );
      const optimized = await optimize(m, { llvm: version });
      expect(printIR(optimized)).toContain("ret i32 7");
      expect((await run(optimized, { llvm: version })).exitCode).toBe(7);
    });

    test("a module without a target means the same after optimize, and as optimized bitcode", async () => {
      const m = program(
        "%p = getelementptr { i32, i64 }, ptr @pair, i32 0, i32 1\n%r = load i32, ptr %p\nret i32 %r",
        "@pair = global { i32, i64 } { i32 1, i64 42 }",
      );
      const llvm = version;
      for (const options of [{ level: 2 }, { passes: "instcombine" }] as const) {
        expect((await run(await optimize(m, { llvm, ...options }), { llvm })).exitCode).toBe(42);
      }
      expect(lli(await compile(m, { llvm, emit: "bitcode", level: 2 })).exitCode).toBe(42);
    });

    test.each([[["clang"]], [["opt", "llc"]]])(
      "%j optimizes a module without a target with this machine's layout",
      async (tools) => {
        const m = program(
          "%p = getelementptr { i8, i64 }, ptr null, i32 0, i32 1\n%r = ptrtoint ptr %p to i32\nret i32 %r",
        );
        expect((await run(m, { llvm: folderWith(tools, version), level: 2 })).exitCode).toBe(8);
      },
    );
  });
}
