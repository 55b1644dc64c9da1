import { dirname, join } from "node:path";
import { IRError, Module, parseIR, printIR, VerifyError } from "irloom";
import { createJIT, type JIT, type JITOptions, ToolchainError } from "irloom/run";
import { describeWith, execOk, findTool, LLVM_VERSION, tempDir, tool } from "test-support";

const returns = (name: string, value: number) => parseIR(`define i32 @${name}() { ret i32 ${value} }`, { name });
const calls = (name: string, callee: string, args = "") =>
  parseIR(
    `declare i32 @${callee}(${args && "i32"})
     define i32 @${name}() { %r = call i32 @${callee}(${args})  ret i32 %r }`,
    { name },
  );

const SUM = `
define i64 @sum(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %total = phi i64 [0, %entry], [%more, %loop]
  %at = getelementptr i32, ptr %p, i32 %i
  %item = load i32, ptr %at
  %wide = sext i32 %item to i64
  %more = add i64 %total, %wide
  %next = add i32 %i, 1
  %goOn = icmp slt i32 %next, %n
  br i1 %goOn, label %loop, label %done
done:
  ret i64 %more
}`;

const LIFETIME = `
declare void @note(i32)
declare i32 @atexit(ptr)
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }]
  [{ i32, ptr, ptr } { i32 200, ptr @second, ptr null }, { i32, ptr, ptr } { i32 0, ptr @first, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @last, ptr null }]
define internal void @first() { call void @note(i32 1)  ret void }
define internal void @second() { call void @note(i32 2)  call i32 @atexit(ptr @atEnd)  ret void }
define internal void @atEnd() { call void @note(i32 3)  ret void }
define internal void @last() { call void @note(i32 4)  ret void }
define i32 @alive() { ret i32 1 }`;

const onX86 = process.arch === "x64" ? test : test.skip;

// Each clang comes with its libLLVM.
for (const version of [15, 19, LLVM_VERSION, 23]) {
  describeWith(`clang-${version}`, `the JIT on LLVM ${version}`, () => {
    const llvm = dirname(findTool("clang", version)!);
    const sessions: JIT[] = [];
    const start = async (options: JITOptions = {}) =>
      sessions[sessions.push(await createJIT({ llvm, ...options })) - 1];
    afterEach(() => sessions.splice(0).forEach((jit) => jit.dispose()));

    test("compiles at each level, and leaves the module as it was", async () => {
      const [jit, m] = [await start(), parseIR(SUM)];
      const before = printIR(m);
      const numbers = Int32Array.from({ length: 1001 }, (_, i) => i);
      for (const level of [0, 2, 3, "z"] as const) {
        const added = jit.add(m, { level });
        expect(added.exports.sum(numbers, numbers.length)).toBe(500500n);
        added.remove();
      }
      expect([jit.llvm.version, printIR(m)]).toEqual([version, before]);
    });

    test("later modules see earlier ones, and one that is used cannot be removed", async () => {
      const jit = await start();
      const [base, user] = [jit.add(returns("base", 1)), jit.add(calls("user", "base"))];
      expect(base.remove).toThrow('remove: the module "user" uses "base"');
      expect([base.exports.base(), user.exports.user()]).toEqual([1, 1]);
      user.remove();
      base.remove();
      base.remove();
      expect(base.exports.base).toThrow("base cannot be called: its module was removed");
      jit.add(returns("base", 2));
      expect(jit.add(calls("user", "base")).exports.user()).toBe(2);
      expect(() => base.addressOf("base")).toThrow("its module was removed");
    });

    test("variables are shared: plain, weak, linkonce and thread-local ones", async () => {
      const jit = await start();
      const bump = (name: string, variables: string) => `${variables}
        define i32 @${name}() { ${["a", "b", "c", "d"]
          .map((v) => `%${v} = load i32, ptr @${v}  %${v}1 = add i32 %${v}, 1  store i32 %${v}1, ptr @${v}`)
          .join("\n")}
          %x = add i32 %a1, %b1  %y = add i32 %c1, %d1  %r = add i32 %x, %y  ret i32 %r }`;
      const mergeable = "@b = weak global i32 0  $c = comdat any  @c = linkonce_odr global i32 0, comdat\n";
      const one = jit.add(parseIR(bump("one", `${mergeable} @a = global i32 0  @d = thread_local global i32 0`)));
      const declared = "@a = external dso_local global i32  @d = external thread_local global i32";
      const two = jit.add(parseIR(bump("two", mergeable + declared)));
      expect([one.exports.one(), two.exports.two(), one.exports.one()]).toEqual([4, 8, 12]);
      expect(two.addressOf("b")).toBe(one.addressOf("b"));
    });

    test("a module's own abs is what later ones call, whenever it is added", async () => {
      const jit = await start();
      const usesLibc = jit.add(calls("before", "abs", "i32 -5"), { level: 0 });
      const own = jit.add(parseIR("define i32 @abs(i32 %x) { ret i32 100 }"));
      const usesOwn = jit.add(calls("after", "abs", "i32 -5"));
      expect([usesLibc.exports.before(), usesOwn.exports.after(), own.exports.abs(1)]).toEqual([5, 100, 100]);
    });

    test("constructors run in order, and destructors on removal", async () => {
      const notes: number[] = [];
      const jit = await start({ imports: { note: (n: number) => notes.push(n) } });
      const added = jit.add(parseIR(LIFETIME));
      expect(notes).toEqual([1, 2]);
      added.remove();
      expect(notes).toEqual([1, 2, 3, 4]);
    });

    test("each mistake is an error from add, and the session goes on", async () => {
      const jit = await start();
      jit.add(returns("taken", 7));
      const defining = (text: string, body: string) => parseIR(`${text}\ndefine i32 @fresh() { ${body} }`);
      const mistakes: [Module, string][] = [
        [calls("fresh", "nowhere"), 'the function "nowhere" has no body'],
        // Node has a function of this name.
        [calls("fresh", "crc32"), 'the function "crc32" has no body'],
        [defining("@v = external global i32", "%r = load i32, ptr @v  ret i32 %r"), '"v" has no initializer'],
        [defining("define i32 @taken() { ret i32 0 }", "ret i32 0"), '"taken" is already defined'],
        [calls("fresh", "taken", "i32 1"), "is called as i32 (i32), but an earlier module defines it as i32 ()"],
        [defining("@taken = external global i32", "%r = load i32, ptr @taken  ret i32 %r"), "declared as a variable"],
        [defining("", "%r = call i32 @llvm.wasm.memory.size.i32(i32 0)  ret i32 %r"), "llvm.wasm.memory.size"],
        [defining("", 'call void asm sideeffect "no_such_instruction", ""()  ret i32 0'), "no_such_instruction"],
        [defining("@v = global [100000000000000 x i8] zeroinitializer", "ret i32 0"), "more than this machine has"],
        [new Module("m", { target: "wasm32" }), "the module is for wasm32"],
      ];
      for (const [m, message] of mistakes) expect(() => jit.add(m)).toThrow(message);
      expect(jit.add(calls("fresh", "taken")).exports.fresh()).toBe(7);
    });

    onX86("assembly works, and what only the linker finds missing is an error too", async () => {
      const jit = await start();
      const withAssembly = (text: string) =>
        parseIR(`@seven = global i32 7
          define i32 @f() { %r = call i32 asm sideeffect "${text}", "={eax}"()  ret i32 %r }`);
      expect(() => jit.add(withAssembly("call nowhere"))).toThrow("nowhere");
      expect(jit.add(withAssembly("movl seven(%rip), %eax")).exports.f()).toBe(7);
    });

    test("a weak definition that gives way keeps the earlier one alive, and must agree with it", async () => {
      const jit = await start();
      const weak = (n: number) =>
        parseIR(`declare void @__cxa_rethrow()  define void @raise${n}() { call void @__cxa_rethrow()  ret void }
          define weak i32 @f() { ret i32 ${n} }`);
      const [first, second] = [jit.add(weak(1)), jit.add(weak(2))];
      expect(first.remove).toThrow('uses "f"');
      expect(second.exports.f()).toBe(1);
      jit.add(parseIR("@small = global i8 0  @fixed = constant i8 0"));
      for (const [text, message] of [
        ["define weak double @f() { ret double 0.0 }", "defined as double (), but an earlier module defines it as i32"],
        ["@small = common global i64 0", "defined as 8 bytes"],
        ["@fixed = weak global i8 0", "as a constant"],
        ["@fixed = external global i8  define void @g() { store i8 1, ptr @fixed  ret void }", "is written to"],
      ]) {
        expect(() => jit.add(parseIR(text))).toThrow(message);
      }
    });

    test("an initializer that is no relocation is an error, and an unaligned atomic load works", async () => {
      const jit = await start();
      const m = parseIR("@a = global i8 0  @b = global i64 xor (i64 ptrtoint (ptr @a to i64), i64 5)");
      expect(() => jit.add(m)).toThrow(IRError);
      const load = "define i64 @f(ptr %p) { %r = load atomic i64, ptr %p seq_cst, align 1  ret i64 %r }";
      expect(jit.add(parseIR(load)).exports.f(BigInt64Array.of(5n))).toBe(5n);
    });

    test("code that throws can be removed and added again, and may throw in a constructor", async () => {
      const jit = await start();
      const throwing = (name: string, more = "") =>
        parseIR(`@_ZTIi = external constant ptr
          declare ptr @__cxa_allocate_exception(i64)  declare void @__cxa_throw(ptr, ptr, ptr)
          define void @${name}() {
            %e = call ptr @__cxa_allocate_exception(i64 4)
            call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)  unreachable }
          ${more}`);
      const [first, second] = [jit.add(throwing("f")), jit.add(throwing("g"))];
      first.remove();
      expect(second.exports.g).toThrow("did not catch");
      expect(jit.add(throwing("f")).exports.f).toThrow("did not catch");
      const listed = (list: string) =>
        throwing(
          "h",
          `@${list} = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @h, ptr null }]`,
        );
      expect(() => jit.add(listed("llvm.global_ctors"))).toThrow("did not catch");
      expect(jit.add(listed("llvm.global_dtors")).remove).toThrow("did not catch");
    });

    test("C++ exceptions pass between modules, and one that is not caught is an IRError", async () => {
      const jit = await start();
      const thrower = jit.add(
        parseIR(`@_ZTIi = external constant ptr
          declare ptr @__cxa_allocate_exception(i64)  declare void @__cxa_throw(ptr, ptr, ptr)
          define void @raise(i32 %n) {
            %e = call ptr @__cxa_allocate_exception(i64 4)  store i32 %n, ptr %e
            call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)  unreachable }`),
      );
      const { exports } = jit.add(
        parseIR(`@_ZTIi = external constant ptr
          declare void @raise(i32)  declare i32 @__gxx_personality_v0(...)
          declare ptr @__cxa_begin_catch(ptr)  declare void @__cxa_end_catch()
          define void @passes() { call void @raise(i32 1)  ret void }
          define i32 @catches() personality ptr @__gxx_personality_v0 {
            invoke void @raise(i32 42) to label %fine unwind label %caught
          fine:  ret i32 0
          caught:
            %pad = landingpad { ptr, i32 } catch ptr @_ZTIi
            %e = extractvalue { ptr, i32 } %pad, 0
            %p = call ptr @__cxa_begin_catch(ptr %e)  %r = load i32, ptr %p
            call void @__cxa_end_catch()  ret i32 %r }`),
      );
      expect(() => thrower.exports.raise(1)).toThrow("threw an exception that it did not catch");
      expect(exports.passes).toThrow(IRError);
      expect(exports.catches()).toBe(42);
    });
  });
}

describeWith("clang", "a JIT session", () => {
  test("takes symbols from the user's libraries before those of Node and the C library", async () => {
    const folder = tempDir();
    const path = join(folder, "libmine.so");
    const source = "int count = 3; int crc32(void) { return count; } int abs(int x) { return 9; }";
    execOk(tool("clang"), ["-shared", "-fPIC", "-fno-builtin", "-x", "c", "-", "-o", path], { input: source });
    for (const options of [{ libraries: [path] }, { libraries: ["m", "mine"], libraryPaths: [folder] }]) {
      const jit = await createJIT(options);
      const reads = parseIR("@count = external global i32  define i32 @f() { %r = load i32, ptr @count  ret i32 %r }");
      const results = [jit.add(reads).exports.f(), jit.add(calls("g", "crc32")).exports.g()];
      expect([...results, jit.add(calls("h", "abs", "i32 -1")).exports.h()]).toEqual([3, 3, 9]);
      jit.dispose();
    }
    await expect(createJIT({ libraries: ["no-such"] })).rejects.toThrow("libno-such");
  });

  test("takes what clang makes of C++", async () => {
    const source = `
      #include <map>
      #include <string>
      static std::map<std::string, int> seen{{"a", 1}};
      thread_local int calls;
      extern "C" int count(const char *word) { return ++seen[word] * 100 + ++calls; }`;
    const text = execOk(tool("clang"), ["-O1", "-S", "-emit-llvm", "-x", "c++", "-", "-o", "-"], { input: source });
    const jit = await createJIT();
    const { count } = jit.add(parseIR(text)).exports;
    expect([count("a"), count("b"), count("a")]).toEqual([201, 102, 303]);
    jit.dispose();
  });

  test("verifies and lints first", async () => {
    const onDiagnostic = jest.fn();
    const jit = await createJIT({ onDiagnostic });
    expect(() => jit.add(parseIR("define i32 @f() { %r = add i32 %r, 1  ret i32 %r }"))).toThrow(VerifyError);
    jit.add(parseIR("define i32 @f(i32 %x) { %r = sdiv i32 %x, 0  ret i32 %r }"));
    expect(onDiagnostic.mock.calls).toEqual([[expect.stringMatching(/^warning: .*zero/)]]);
    expect(() => jit.add("f" as never)).toThrow("expected a Module");
    expect(() => jit.add(returns("g", 1), { level: 7 as never })).toThrow("level must be one of");
    jit.dispose();
  });

  test("a module whose constructor fails is not added", async () => {
    const note = jest.fn().mockImplementationOnce(() => {
      throw new RangeError("not yet");
    });
    const jit = await createJIT({ imports: { note } });
    expect(() => jit.add(parseIR(LIFETIME))).toThrow("not yet");
    expect(jit.add(parseIR(LIFETIME)).exports.alive()).toBe(1);
    jit.dispose();
  });

  test("an import may add a module, and cannot free the code that called it", async () => {
    const step = jest.fn();
    const jit = await createJIT({ imports: { step } });
    const { exports, remove } = jit.add(calls("f", "step"));
    step.mockImplementation(() => jit.add(returns("late", 5)).exports.late());
    expect(exports.f()).toBe(5);
    for (const free of [remove, jit.dispose]) {
      step.mockImplementation(free);
      expect(exports.f).toThrow("the code is running");
    }
    jit.dispose();
  });

  test("ends with using", async () => {
    const jit = await createJIT();
    let f: () => unknown;
    {
      using session = jit;
      {
        using first = session.add(returns("f", 1));
        expect(first.exports.f()).toBe(1);
      }
      f = session.add(returns("f", 2)).exports.f;
      session.add(calls("g", "f"));
    }
    expect(f).toThrow("was removed");
    expect(() => jit.add(returns("h", 1))).toThrow("the JIT was disposed");
    jit.dispose();
  });

  test("is found by version or by file, and says what to install", async () => {
    const byVersion = await createJIT({ llvm: LLVM_VERSION });
    const byFile = await createJIT({ llvm: byVersion.llvm.path });
    expect(byFile.llvm).toEqual({ version: LLVM_VERSION, path: byVersion.llvm.path });
    for (const jit of [byVersion, byFile]) jit.dispose();
    for (const llvm of [99, 14, tempDir()]) {
      await expect(createJIT({ llvm })).rejects.toThrow(ToolchainError);
      await expect(createJIT({ llvm })).rejects.toThrow(/no libLLVM 15 or later .*\nInstall it .*loadNative/);
    }
    await expect(createJIT({ llvm: 99 })).rejects.toThrow(process.platform === "linux" ? "libllvm99" : "Install");
    await expect(createJIT({ import: {} } as never)).rejects.toThrow('unknown option "import"');
  });
});
