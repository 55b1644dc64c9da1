import { join } from "node:path";
import { IRError, Module, parseIR, printIR, VerifyError } from "irloom";
import { run, type RunOptions, ToolchainError } from "irloom/run";
import { describeWith, tempDir } from "test-support";
import { compileC, exitsWith, folderWith, LLVM_22, program } from "./support";

const cat = () =>
  program(
    `br label %next
    next:
      %c = call i32 @getchar()
      %end = icmp slt i32 %c, 0
      br i1 %end, label %done, label %put
    put:
      call i32 @putchar(i32 %c)
      br label %next
    done:
      ret i32 0`,
    "declare i32 @getchar() declare i32 @putchar(i32)",
  );

const echoLast = () =>
  program(
    `%end = getelementptr ptr, ptr %argv, i32 %argc
    %slot = getelementptr ptr, ptr %end, i32 -1
    %last = load ptr, ptr %slot
    call i32 @puts(ptr %last)
    ret i32 %argc`,
    "declare i32 @puts(ptr)",
  );

const forever = () => program("br label %spin\nspin:\nbr label %spin");

describeWith(LLVM_22, "run", () => {
  describe.each([[["clang"]], [["opt", "llc"]], [["lli"]]])("with only %j", (tools) => {
    const llvm = folderWith(tools);

    test.each(["--help", "two words; $(echo x) 'q' größe", ""])("the argument %j arrives as it is", async (last) => {
      const result = await run(echoLast(), { llvm, args: ["-O3", last] });
      expect(result).toEqual({ stdout: `${last}\n`, stderr: "", exitCode: 3, signal: null });
    });

    test("input and output are text, or bytes", async () => {
      expect((await run(cat(), { llvm, stdin: "ñ€😀".repeat(30_000) })).stdout).toBe("ñ€😀".repeat(30_000));
      const { stdout } = await run(cat(), { llvm, stdin: Uint8Array.of(0, 255, 13, 10), encoding: "bytes" });
      expect([...stdout]).toEqual([0, 255, 13, 10]);
      expect((await run(cat(), { llvm })).stdout).toBe("");
    });

    test.each([
      ["store volatile i32 1, ptr null", "SIGSEGV"],
      ["call void @abort()", "SIGABRT"],
    ])("%s is reported as %s", async (crash, signal) => {
      const m = program(`${crash}\nret i32 0`, "declare void @abort()");
      expect(await run(m, { llvm })).toEqual({ stdout: "", stderr: "", exitCode: null, signal });
    });

    test("a missing function is an error in LLVM's words, and not an exit code", async () => {
      const result = run(program("%r = call i32 @nowhere()\nret i32 %r", "declare i32 @nowhere()"), { llvm });
      await expect(result).rejects.toThrow(ToolchainError);
      await expect(result).rejects.toThrow(/nowhere/);
    });

    test("the timeout kills it", async () => {
      expect(await run(forever(), { llvm, timeout: 200 })).toMatchObject({
        exitCode: null,
        signal: "SIGKILL",
        timedOut: true,
      });
    });
  });

  test("input that the program never reads is no error", async () => {
    expect((await run(exitsWith(0), { stdin: new Uint8Array(5_000_000) })).exitCode).toBe(0);
  });

  test("endless output is cut off", async () => {
    const m = program("br label %l\nl:\ncall i32 @putchar(i32 65)\nbr label %l", "declare i32 @putchar(i32)");
    await expect(run(m, { maxOutput: 100_000 })).rejects.toThrow("printed more than 100000 bytes");
  });

  test("the math library is linked, and the environment is the given one", async () => {
    const m = program(
      `%text = call ptr @getenv(ptr @name)
      %x = call double @atof(ptr %text)
      %y = frem double %x, 10.0
      %r = fptosi double %y to i32
      ret i32 %r`,
      '@name = constant [2 x i8] c"X\\00" declare ptr @getenv(ptr) declare double @atof(ptr)',
    );
    expect((await run(m, { env: { X: "47" }, cwd: tempDir() })).exitCode).toBe(7);
  });

  test("objects and libraries are linked, and found again when it starts", async () => {
    const folder = tempDir();
    const object = compileC("int six(void) { return 6; }", join(folder, "a b.o"), "-c");
    compileC("int seven(void) { return 7; }", join(folder, "libseven.so"), "-shared");
    const m = program(
      "%a = call i32 @six()\n%b = call i32 @seven()\n%r = mul i32 %a, %b\nret i32 %r",
      "declare i32 @six() declare i32 @seven()",
    );
    expect((await run(m, { objects: [object], libraries: ["seven"], libraryPaths: [folder] })).exitCode).toBe(42);
  });

  test("a C++ exception can be thrown and caught", async () => {
    const m = parseIR(`
      @_ZTIi = external constant ptr
      declare ptr @__cxa_allocate_exception(i64)
      declare void @__cxa_throw(ptr, ptr, ptr)
      declare i32 @__gxx_personality_v0(...)
      define i32 @main() personality ptr @__gxx_personality_v0 {
        %e = call ptr @__cxa_allocate_exception(i64 4)
        invoke void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null) to label %fell unwind label %caught
      fell:
        ret i32 0
      caught:
        %pad = landingpad { ptr, i32 } catch ptr null
        ret i32 9
      }`);
    expect((await run(m)).exitCode).toBe(9);
  });

  test("the module is not changed, and may be changed as soon as the call returns", async () => {
    const m = exitsWith(5);
    const before = printIR(m);
    await run(m, { level: 3 });
    expect(printIR(m)).toBe(before);
    const running = run(m);
    m.getFunction("main")!.deleteBody();
    expect((await running).exitCode).toBe(5);
  });

  test("many run at once", async () => {
    const codes = Array.from({ length: 12 }, (_, i) => i);
    const results = await Promise.all(codes.map((code) => run(exitsWith(code))));
    expect(results.map(({ exitCode }) => exitCode)).toEqual(codes);
  });
});

describe("run refuses, before it looks for LLVM", () => {
  const llvm = "/no/such/llvm";

  test("an invalid module", async () => {
    const m = exitsWith(0);
    m.getFunction("main")!.appendBlock("open");
    await expect(run(m, { llvm })).rejects.toThrow(VerifyError);
  });

  test("what it cannot start", async () => {
    await expect(run(new Module("m"), { llvm })).rejects.toThrow('does not define a function "main"');
    await expect(run(new Module("m", { target: "wasm32" }), { llvm })).rejects.toThrow(/is for wasm32.*, not /);
    await expect(run(parseIR("define void @main() { ret void }"), { llvm })).rejects.toThrow("must return an integer");
    await expect(run("define" as never, { llvm })).rejects.toThrow('expected a Module, got "define"');
  });

  test.each([
    [{ input: "x" }, 'unknown option "input"'],
    [{ args: "a b" }, "args must be an array of strings"],
    [{ args: ["a\0"] }, "without NUL"],
    [{ timeout: 0 }, "timeout must be more than 0"],
    [{ timeout: Infinity }, "at most 2147483647"],
    [{ level: 4 }, 'level must be one of 0, 1, 2, 3, "s", "z", got 4'],
    [{ cwd: "/no/such" }, "cwd must be an existing folder"],
    [{ objects: ["/no/such.o"] }, "there is no file /no/such.o"],
    [{ libraries: [""] }, "libraries must be an array of non-empty strings"],
    [{ stdin: "x", stdio: "inherit" }, "stdin cannot be given"],
    [{ signal: new AbortController() }, "signal must be an AbortSignal"],
  ])("%j", async (options, message) => {
    const result = run(exitsWith(0), { llvm, ...options } as RunOptions);
    await expect(result).rejects.toThrow(IRError);
    await expect(result).rejects.toThrow(message);
  });
});
