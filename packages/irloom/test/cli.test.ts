// The built command line, used as a user would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  describeWith,
  exec,
  execOk,
  findProgram,
  installBuild,
  llvmError,
  type ProgramOptions,
  reprint,
  ROOT,
  tempDir,
  testLLVM,
  testWith,
  tool,
  withoutModuleId,
} from "test-support";

const ECHO = `source_filename = "echo"
declare i32 @puts(ptr captures(none))
define i32 @main(i32 %argc, ptr %argv) {
entry:
  %alone = icmp eq i32 %argc, 1
  br i1 %alone, label %done, label %say
say:
  %slot = getelementptr ptr, ptr %argv, i32 1
  %first = load ptr, ptr %slot
  call i32 @puts(ptr %first)
  br label %done
done:
  ret i32 %argc
}`;
const TWO_PROBLEMS = ["f", "g"]
  .map((name) => `define void @${name}() {\n  %x = add i32 %x, 1\n  ret void\n}\n`)
  .join("");
const SYNTAX_ERROR = "define void @f() {\n  retur void\n}\n";
const TEXT_COMMANDS = ["print", "verify", "cfg", "to-ts"];
const STACK_FRAME = /^\s+at .*:\d+/m;

let project: string;
let cwd: string;
beforeAll(() => void (project = installBuild(["chalk", "commander", "koffi", "@viz-js/viz"])));
beforeEach(() => {
  cwd = tempDir();
  write("echo.ll", ECHO);
});

const write = (file: string, text: string | Uint8Array) => writeFileSync(join(cwd, file), text);
const read = (file: string) => readFileSync(join(cwd, file), "utf8");
const binOf = (folder: string) => join(folder, "node_modules/irloom/dist/cjs/cli.js");
const PLAIN = {
  FORCE_COLOR: undefined,
  NO_COLOR: undefined,
  NODE_PATH: undefined,
  IRLOOM_LLVM: undefined,
  TERM: "xterm",
};

function irloom(args: string[], options: ProgramOptions = {}, installed = project) {
  const result = exec(process.execPath, [binOf(installed), ...args], {
    cwd,
    ...options,
    env: { ...PLAIN, ...options.env },
  });
  expect(result.stderr).not.toMatch(STACK_FRAME);
  return result;
}

/** What a shell command prints on a terminal. `irloom` in it is the command line. */
function onTerminal(command: string, env = {}) {
  const line = command.replace("irloom", `'${process.execPath}' '${binOf(project)}'`);
  return exec("script", ["-qec", line, "/dev/null"], { cwd, env: { ...PLAIN, ...env } });
}

describe("usage", () => {
  test.each([...TEXT_COMMANDS, "lint", "link", "run", "build", "doctor"])("%s --help", (command) => {
    expect(irloom([command, "--help"])).toMatchObject({
      stdout: expect.stringContaining(`Usage: irloom ${command}`),
      exitCode: 0,
    });
  });

  test("--version", () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect(irloom(["--version"]).stdout).toBe(`${version}\n`);
  });

  test.each([
    [[], "Usage: irloom"],
    [["prnt"], "Did you mean print?"],
    [["print", "--lvm"], "unknown option '--lvm'"],
    [["print", "a.ll", "b.ll"], "too many arguments"],
    [["print", "--llvm", "14"], "from 15 to 23"],
    [["build", "-O9"], "0, 1, 2, 3, s, z"],
    [["run", "--timeout", "soon"], "number of seconds"],
    [["build", "echo.ll", "-o", "./echo.ll", "--emit", "object"], "is an input"],
  ])("%j is a usage error", (args, message) => {
    expect(irloom(args)).toMatchObject({ stdout: "", stderr: expect.stringContaining(message), exitCode: 2 });
  });
});

describe.each(TEXT_COMMANDS)("%s", (command) => {
  test("reads a file or standard input, and writes to a file or standard output", () => {
    const fromFile = irloom([command, "echo.ll"]);
    expect(fromFile).toMatchObject({ stderr: "", exitCode: 0 });
    for (const args of [[], ["-", "-o", "-"]]) {
      expect(irloom([command, ...args], { input: ECHO }).stdout.replace("<stdin>", "echo.ll")).toBe(fromFile.stdout);
    }
    expect(irloom([command, "echo.ll", "-o", "my out"], { env: { FORCE_COLOR: "1" } }).stdout).toBe("");
    expect(read("my out")).toBe(fromFile.stdout);
  });

  test("a failure names the place, and leaves the output as it was", () => {
    write("bad.ll", SYNTAX_ERROR);
    write("out", "old");
    const { stderr, exitCode } = irloom([command, "bad.ll", "-o", "out"]);
    expect([exitCode, read("out")]).toEqual([1, "old"]);
    expect(stderr).toMatch(/bad\.ll:2:3: .*\n.*retur void\n.*\^/);
    expect(readdirSync(cwd).sort()).toEqual(["bad.ll", "echo.ll", "out"]);
  });
});

describe("files", () => {
  test.each([
    [["missing.ll"], "cannot read missing.ll: no such file or folder"],
    [["."], "cannot read .: it is a folder"],
    [["echo.ll", "-o", "no/out.ll"], "cannot write no/out.ll: no such file or folder"],
  ])("%j", (args, message) => {
    expect(irloom(["print", ...args])).toMatchObject({ stderr: `error: ${message}\n`, exitCode: 1 });
  });

  test("a name with a leading dash follows --", () => {
    write("-a b.ll", ECHO);
    expect(irloom(["verify", "--", "-a b.ll"]).stdout).toBe("-a b.ll: valid\n");
  });

  test("a file can be printed onto itself, and keeps its permissions", () => {
    const printed = irloom(["print", "echo.ll"]).stdout;
    chmodSync(join(cwd, "echo.ll"), 0o640);
    irloom(["print", "echo.ll", "-o", "echo.ll"]);
    expect([read("echo.ll"), statSync(join(cwd, "echo.ll")).mode & 0o777]).toEqual([printed, 0o640]);
  });

  test("CRLF and a byte-order mark make no difference, and UTF-16 is named", () => {
    const windows = `\uFEFF${ECHO.replaceAll("\n", "\r\n")}`;
    expect(irloom(["print"], { input: windows })).toEqual(irloom(["print"], { input: ECHO }));
    expect(irloom(["print"], { input: Buffer.from(windows, "utf16le") }).stderr).toContain("UTF-16");
  });

  test("a closed pipe is no error", async () => {
    write("big.ll", Array.from({ length: 50_000 }, (_, i) => `declare void @function${i}()\n`).join(""));
    const child = spawn(process.execPath, [binOf(project), "print", "big.ll"], { cwd });
    const stderr = child.stderr.toArray();
    child.stdout.once("data", () => child.stdout.destroy());
    expect([await once(child, "exit"), await stderr]).toEqual([[0, null], []]);
  });
});

describe("print", () => {
  testLLVM("gives LLVM's text", () => expect(withoutModuleId(irloom(["print", "echo.ll"]).stdout)).toBe(reprint(ECHO)));

  testWith("llvm-as-15", "--llvm gives text that an older LLVM reads", () => {
    expect(llvmError(irloom(["print", "echo.ll"]).stdout, 15)).toBeDefined();
    expect(llvmError(irloom(["print", "echo.ll", "--llvm", "15"]).stdout, 15)).toBeUndefined();
  });

  test("colour only adds colour", () => {
    const [plain, colored] = [[], ["--color"]].map((flags) => irloom(["print", "echo.ll", ...flags]).stdout);
    expect(colored).not.toBe(plain);
    expect(stripVTControlCharacters(colored)).toBe(plain);
  });
});

describeWith("script", "on a terminal", () => {
  test("there is colour, unless NO_COLOR or --no-color says otherwise", () => {
    expect(onTerminal("irloom print echo.ll").stdout).toContain("\x1b[");
    expect(onTerminal("irloom print echo.ll", { NO_COLOR: "1" }).stdout).toMatch(/^[^\x1b]+$/);
    expect(onTerminal("irloom print echo.ll --no-color").stdout).toMatch(/^[^\x1b]+$/);
  });

  test("a forgotten file is not waited for", () => {
    expect(onTerminal("irloom verify")).toMatchObject({ stdout: expect.stringContaining("name a file"), exitCode: 2 });
  });
});

test("verify reports every problem of every file", () => {
  write("two.ll", TWO_PROBLEMS);
  const { stdout, stderr, exitCode } = irloom(["verify", "two.ll", "missing.ll", "echo.ll"]);
  expect([stdout, exitCode]).toEqual(["echo.ll: valid\n", 1]);
  expect(stderr.match(/^two\.ll: error: Only PHI nodes may reference their own value/gm)).toHaveLength(2);
  expect(stderr).toMatch(/@f[^]*%x = add i32 %x, 1[^]*@g[^]*cannot read missing\.ll/);
});

describe("cfg", () => {
  const SEVERAL = "@0 = global i8 0 define void @a() { first: ret void } define void @1() { second: ret void }";

  test("asks which function, if there are several", () => {
    expect(irloom(["cfg"], { input: SEVERAL })).toMatchObject({
      stderr: expect.stringContaining("defines a, 1"),
      exitCode: 2,
    });
    expect(irloom(["cfg", "-f", "@a"], { input: SEVERAL }).stdout).toContain("first");
    expect(irloom(["cfg", "-f", "1"], { input: SEVERAL }).stdout).toContain("second");
    expect(irloom(["cfg", "-f", "puts", "echo.ll"]).stderr).toContain("no function puts is defined");
  });

  test("draws SVG with the library", () => {
    irloom(["cfg", "echo.ll", "-o", "graph.svg"], { env: { PATH: "" } });
    expect(read("graph.svg").match(/class="edge"/g)).toHaveLength(3);
  });

  test("refuses to put dot text in an image's file", () => {
    expect(irloom(["cfg", "echo.ll", "-o", "graph.png"]).stderr).toContain("cfg writes dot or SVG");
  });

  testWith("dot", "falls back on dot, and then says what to install", () => {
    const bare = installBuild(["chalk", "commander"]);
    mkdirSync(join(cwd, "bin"));
    const env = { PATH: join(cwd, "bin") };
    expect(irloom(["cfg", "echo.ll", "--svg"], { env }, bare).stderr).toContain("npm install @viz-js/viz");
    symlinkSync(findProgram("dot")!, join(cwd, "bin/dot"));
    expect(irloom(["cfg", "echo.ll", "--svg"], { env }, bare).stdout.match(/class="edge"/g)).toHaveLength(3);
  });
});

test("to-ts writes a script that builds the same module", () => {
  irloom(["to-ts", "echo.ll", "-o", join(project, "echo.ts")]);
  const script = 'console.log(require("irloom").printIR(require("./echo.ts").build()).trimEnd())';
  const register = join(ROOT, "node_modules/esbuild-register/register.js");
  expect(execOk(process.execPath, ["-r", register, "-e", script], { cwd: project })).toBe(
    irloom(["print", "echo.ll"]).stdout,
  );
});

describeWith(["clang-22", "opt-22", "wasm-ld-22"], "with LLVM", () => {
  test("run passes on arguments, output and the exit code", () => {
    expect(irloom(["run", "-O2", "echo.ll", "a b", "c"])).toMatchObject({ stdout: "a b\n", stderr: "", exitCode: 3 });
    expect(irloom(["run", "-", "--", "--help"], { input: ECHO })).toMatchObject({ stdout: "--help\n", exitCode: 2 });
  });

  test("run passes on standard input", () => {
    write("first.ll", "declare i32 @getchar() define i32 @main() { %c = call i32 @getchar()  ret i32 %c }");
    expect(irloom(["run", "first.ll"], { input: "A" }).exitCode).toBe(65);
  });

  test.each([
    ["store volatile i8 0, ptr null  ret i32 0", [], "ended with SIGSEGV", 139],
    ["br label %l  l: br label %l", ["--timeout", "0.2"], "was killed after 0.2 s", 124],
  ])("run reports how %j ends", (body, flags, ending, exitCode) => {
    const result = irloom(["run", ...flags], { input: `define i32 @main() { ${body} }` });
    expect(result).toMatchObject({ stderr: `error: the program ${ending}\n`, exitCode });
  });

  test("build makes an executable named after its input", () => {
    expect(irloom(["build", "echo.ll"])).toMatchObject({ stdout: "", stderr: "", exitCode: 0 });
    expect(exec(join(cwd, "echo"), ["hi"]).stdout).toBe("hi\n");
  });

  test.each([
    [["-o", "a.s"], "a.s", /main:/],
    [["-o", "a.bc"], "a.bc", /^BC/],
    [["-o", "a.wasm"], "a.wasm", /^\0asm/],
    [["--target", "wasm32"], "echo.wasm", /^\0asm/],
    [["--emit", "assembly", "--target", "aarch64-linux-gnu"], "echo.s", /bl\s+puts/],
  ])("build %j", (flags, output, content) => {
    irloom(["build", "echo.ll", ...flags]);
    expect(read(output)).toMatch(content);
  });

  test("build and run link objects, and show the linker's complaint without them", () => {
    write("main.ll", "declare i32 @five() define i32 @main() { %r = call i32 @five()  ret i32 %r }");
    irloom(["build", "-o", "five.o"], { input: "define i32 @five() { ret i32 5 }" });
    expect(irloom(["build", "main.ll"])).toMatchObject({
      stderr: expect.stringMatching(/undefined.*five/),
      exitCode: 1,
    });
    irloom(["build", "main.ll", "five.o"]);
    expect([exec(join(cwd, "main"), []).exitCode, irloom(["run", "main.ll", "--link", "five.o"]).exitCode]).toEqual([
      5, 5,
    ]);
  });

  test("every command takes bitcode, from a file or a pipe", () => {
    irloom(["build", "echo.ll", "-o", "echo.bc"]);
    const input = readFileSync(join(cwd, "echo.bc"));
    for (const command of [...TEXT_COMMANDS, "lint"]) {
      expect(irloom([command, "echo.bc"])).toMatchObject({ stdout: expect.stringMatching(/puts|echo/), exitCode: 0 });
    }
    expect(irloom(["print"], { input }).stdout).toContain("call i32 @puts(ptr %first)");
    expect(irloom(["run", "echo.bc", "hi"]).stdout).toBe("hi\n");
  });

  test("build and run take several modules, C, flags and a cache", () => {
    write("main.c", "int five(void); int main(void) { return five() + MORE; }");
    write("five.ll", "define i32 @five() { ret i32 5 }");
    const flags = ["--compiler-flag", "-DMORE=1", "--cache", "cache"];
    expect(irloom(["run", "main.c", "--link", "five.ll", ...flags]).exitCode).toBe(6);
    expect(readdirSync(join(cwd, "cache"))).toHaveLength(2);
    irloom(["build", "main.c", "five.ll", "-O2", "-o", "all.ll", ...flags]);
    expect(read("all.ll")).toContain("ret i32 6");
  });

  test("build takes features", () => {
    const input = "define i32 @f(i32 %x) { %n = call i32 @llvm.ctpop.i32(i32 %x)  ret i32 %n }";
    const flags = ["--target", "x86_64-linux-gnu", "--features", "-avx,+popcnt", "--emit", "assembly", "-o", "-"];
    expect(irloom(["build", ...flags], { input }).stdout).toContain("popcnt");
  });

  test("invalid IR never reaches LLVM", () => {
    expect(irloom(["build", "-o", "a.o"], { input: TWO_PROBLEMS }).stderr).toMatch(/Only PHI nodes/);
  });

  test("doctor says what works, and why the rest does not", () => {
    const whole = irloom(["doctor", "--llvm", "22"]);
    expect([whole.exitCode, whole.stdout.match(/^ {2}(yes|no) /gm)]).toEqual([0, Array(11).fill("  yes ")]);
    mkdirSync(join(cwd, "bin"));
    symlinkSync(tool("clang"), join(cwd, "bin/clang"));
    expect(irloom(["doctor", "--llvm", "bin"]).stdout).toMatch(/yes +run\n[^]*no +optimize by passes\n.*with opt/);
  });
});

testWith(["clang", "wasm-ld", "/usr/lib/wasm32-wasi/libc.a"], "a program for WASI gets only what it is granted", () => {
  write(
    "main.c",
    `#include <stdio.h>
    #include <stdlib.h>
    int main(void) { printf("%d %d %d", !!getenv("PATH"), !!getenv("X"), !!fopen("echo.ll", "r")); return 3; }`,
  );
  const run = (...flags: string[]) => irloom(["run", "main.c", ...flags]);
  expect(run("--target", "wasm32-wasip1")).toMatchObject({ stdout: "0 0 0", exitCode: 3 });
  expect(run("--target", "wasm32-wasip1", "--env", "X=a=b", "--cwd", ".").stdout).toBe("0 1 1");
  expect(run("--env", "X=").stdout).toBe("1 1 1");
  irloom(["build", "echo.ll", "--target", "wasm32-wasip1"]);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(join(cwd, "echo.wasm"))));
  expect(exported.map(({ name }) => name)).toContain("_start");
});

describe("link", () => {
  beforeEach(() => {
    write("main.ll", "declare i32 @used()\ndefine i32 @main() { %r = call i32 @used()\n ret i32 %r }");
    write("library.ll", "define i32 @used() { ret i32 7 }\ndefine i32 @idle() { ret i32 0 }");
  });

  test("takes all of a later file, or only what is needed", () => {
    const definitions = (...args: string[]) =>
      irloom(["link", "main.ll", ...args], { input: read("library.ll") }).stdout.match(/(?<=define ).*(?=\()/g);
    expect(definitions("library.ll").sort()).toEqual(["i32 @idle", "i32 @main", "i32 @used"]);
    expect(definitions("-", "--only-needed", "--internalize").sort()).toEqual(["i32 @main", "internal i32 @used"]);
  });

  test("names the file that conflicts, and keeps the output", () => {
    write("out.ll", "old");
    const { stderr, exitCode } = irloom(["link", "library.ll", "main.ll", "-", "-o", "out.ll"], {
      input: read("main.ll"),
    });
    expect([stderr, exitCode, read("out.ll")]).toEqual([
      expect.stringMatching(/<stdin>: .*@main is defined/),
      1,
      "old",
    ]);
  });

  testWith(["clang", "lli"], "takes C, and writes bitcode to a .bc file", () => {
    write("used.c", "int used(void) { return 7; }");
    irloom(["link", "main.ll", "used.c", "-o", "out.bc"]);
    expect([read("out.bc").slice(0, 2), exec(tool("lli"), ["out.bc"], { cwd }).exitCode]).toEqual(["BC", 7]);
  });
});

test("lint prints warnings and errors, and fails only for errors", () => {
  write("odd.ll", "define i32 @f(i32 %x) { %r = shl i32 %x, 40  ret i32 %r }");
  write("wrong.ll", "declare fastcc void @f() define void @g() { call void @f()  ret void }");
  expect(irloom(["lint", "odd.ll"])).toMatchObject({
    stdout: "odd.ll: no errors\n",
    stderr: expect.stringMatching(/^odd\.ll: warning: [^]*cure: /),
    exitCode: 0,
  });
  expect(irloom(["lint", "wrong.ll"])).toMatchObject({
    stderr: expect.stringMatching(/^wrong\.ll: error: /),
    exitCode: 1,
  });
  expect(irloom(["lint"], { input: TWO_PROBLEMS }).stderr).toMatch(/Only PHI nodes/);
});

testWith(["clang-23", "wasm-ld"], "doctor finds that clang 23 alone does all but run a list of passes", () => {
  const { stdout, exitCode } = irloom(["doctor", "--llvm", tool("clang", 23)]);
  expect([exitCode, stdout.match(/^ {2}no .*/gm)]).toEqual([0, ["  no   optimize by passes"]]);
});

test("doctor fails without an LLVM, and says what to install", () => {
  expect(irloom(["doctor"], { env: { IRLOOM_LLVM: tempDir() } })).toMatchObject({
    stderr: expect.stringMatching(/Install LLVM.*\n.*npm install @yowasp\/clang/),
    exitCode: 1,
  });
});
