import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseIR } from "irloom";
import { compile, run } from "irloom/run";
import { runWasm } from "irloom/wasm";
import { describeWith, execOk, tempDir, tool } from "test-support";

const target = "wasm32-wasip1";

/** Prints what it was given, copies in.txt to out.txt if it can, and ends as its first argument says. */
const SOURCE = `
int printf(const char *, ...), getchar(void), fgetc(void *), fputc(int, void *), fclose(void *);
void *fopen(const char *, const char *), abort(void);
char *getenv(const char *);
int main(int argc, char **argv) {
  void *in = fopen("in.txt", "r"), *out = fopen("out.txt", "w");
  printf("%d %s %c %s %d%d\\n", argc, argv[argc - 1], getchar(), getenv("HOME") ?: "none", !!in, !!out);
  if (in && out) fputc(fgetc(in) + 1, out), fclose(out);
  if (argv[1][0] == 'a') abort();
  while (argv[1][0] == 'l') getenv("");
  return 259;
}`;

describeWith(["clang", "wasm-ld", "/usr/lib/wasm32-wasi/libc.a"], "programs for WASI", () => {
  const text = execOk(tool("clang"), [`--target=${target}`, "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"], {
    input: SOURCE,
  });
  const args = ["ü".repeat(40)];
  const ungranted = `2 ${args[0]} x none 00\n`;

  test.each([0, 2] as const)("run at level %i gives no files or environment unless they are granted", async (level) => {
    const options = { level, args, stdin: "x" };
    expect(await run(parseIR(text), options)).toEqual({ stdout: ungranted, stderr: "", exitCode: 3, signal: null });
    const cwd = tempDir();
    writeFileSync(join(cwd, "in.txt"), "a");
    expect((await run(parseIR(text), { ...options, cwd, env: { HOME: "here" } })).stdout).toContain("x here 11");
    expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("b");
  });

  test("under run, a trap is a result and a loop can be stopped", async () => {
    const trapped = await run(parseIR(text), { args: ["abort"] });
    expect(trapped).toMatchObject({ stderr: "wasm trap: unreachable\n", exitCode: null, signal: "SIGABRT" });
    expect(await run(parseIR(text), { args: ["loop"], timeout: 300 })).toMatchObject({ timedOut: true });
  });

  test.each([
    ["define i32 @main() { ret i32 1 }", 1],
    ["define i64 @main(i32 %argc, ptr %argv) { %r = zext i32 %argc to i64  ret i64 %r }", 2],
    ["define i8 @main(i32 %c, ptr %v, ptr %e) { %p = load ptr, ptr %e  %r = load i8, ptr %p  ret i8 %r }", 65],
  ])("%s is called", async (main, exitCode) => {
    expect(await run(parseIR(main), { target, args, env: { A: "" } })).toMatchObject({ exitCode, stderr: "" });
  });

  test("printf prints a long double", async () => {
    const m = parseIR(`@format = constant [5 x i8] c"%.Lf\\00"  declare i32 @printf(ptr, ...)
      define i32 @main() { %x = fpext double 12.0 to fp128  call i32 (ptr, ...) @printf(ptr @format, fp128 %x)  ret i32 0 }`);
    expect(await run(m, { target })).toMatchObject({ stdout: "12", exitCode: 0 });
  });

  test("a call with the wrong signature, which would trap, is refused", async () => {
    const m = parseIR("declare i32 @putchar(i64)  define i32 @main() { call i32 @putchar(i64 1)  ret i32 0 }");
    await expect(run(m, { target })).rejects.toThrow("function signature mismatch: putchar");
  });

  test.each([0, 2] as const)(
    "at level %i, a module with no target may use i64 for sizes and indexes",
    async (level) => {
      const m = parseIR(`@text = global [4 x i8] c"abc\\00"
      declare ptr @malloc(i64)  declare ptr @memcpy(ptr, ptr, i64)  declare i64 @strlen(ptr)
      define i32 @main(i32 %argc) {
        %index = zext i32 %argc to i64  %at = getelementptr inbounds [4 x i8], ptr @text, i64 0, i64 %index
        %letter = load i8, ptr %at
        %copy = call ptr @malloc(i64 4)  call ptr @memcpy(ptr %copy, ptr @text, i64 4)
        %length = call i64 @strlen(ptr %copy)  %short = trunc i64 %length to i8
        %huge = call ptr @malloc(i64 4294967297)  %failed = icmp eq ptr %huge, null
        %sum = add i8 %letter, %short  %code = select i1 %failed, i8 %sum, i8 0  %r = zext i8 %code to i32  ret i32 %r }`);
      expect((await run(m, { target, level })).exitCode).toBe("b".charCodeAt(0) + 3);
    },
  );

  test("runWasm runs the bytes alike, with its files in memory", async () => {
    const bytes = await compile(parseIR(text), { emit: "executable" });
    expect(await runWasm(bytes, { args, stdin: "x" })).toEqual({ stdout: ungranted, stderr: "", exitCode: 3 });

    const onOutput = jest.fn();
    const files = { "in.txt": "a", "deep/er/file": Uint8Array.of(1) };
    const result = await runWasm(bytes, { args: ["abort"], stdin: "x", env: { HOME: "here" }, files, onOutput });
    expect(result).toEqual({
      stdout: "2 abort x here 11\n",
      stderr: "",
      exitCode: null,
      trap: "unreachable",
      files: { "in.txt": Uint8Array.of(97), "out.txt": Uint8Array.of(98), "deep/er/file": Uint8Array.of(1) },
    });
    expect(onOutput).toHaveBeenCalledWith(expect.any(Uint8Array), "stdout");

    await expect(runWasm(bytes, { args, maxOutput: 5 })).rejects.toThrow("printed more than 5 bytes");
    await expect(runWasm(bytes, { files: { a: "", "a/b": "" } })).rejects.toThrow('the path "a/b"');
    const library = await compile(parseIR("define void @f() { ret void }"), { emit: "wasm" });
    await expect(runWasm(library)).rejects.toThrow("no program for WASI");
  });
});
