import { readFileSync } from "node:fs";
import { PassThrough, Writable } from "node:stream";
import { DIBuilder, IRBuilder } from "ir-builder";
import { functionType, i32, IRError, type IRFunction, Module, namedStruct, ptr, voidType } from "ir-core";
import { parseIR } from "ir-parse";
import { DialectError, ModuleWriter, type ModuleWriterOptions, printIR } from "ir-print";
import { corpusFiles, describeLLVM, lli, llvmError, reprint, testWith } from "test-support";

function collect(m: Module, options?: ModuleWriterOptions): { writer: ModuleWriter; text: () => string } {
  const chunks: Uint8Array[] = [];
  const writer = new ModuleWriter(m, (chunk) => chunks.push(chunk), options);
  return { writer, text: () => Buffer.concat(chunks).toString() };
}

async function streamed(m: Module, options?: ModuleWriterOptions): Promise<string> {
  const { writer, text } = collect(m, options);
  for (const fn of m.functions) await writer.writeFunction(fn);
  await writer.finish();
  return text();
}

/** Adds `define i32 @name()`, whose body is what `body` builds and a return of its result. */
function define(m: Module, name: string, body: (b: IRBuilder) => Parameters<IRBuilder["createRet"]>[0]): IRFunction {
  const fn = m.addFunction(name, functionType(i32, []));
  const b = new IRBuilder(fn.appendBlock());
  b.createRet(body(b));
  return fn;
}

const EVERYTHING = `
source_filename = "all.c"
target triple = "x86_64-unknown-linux-gnu"
module asm "# text"
%Inner = type { i8, i32 }
%Outer = type { %Inner, [2 x %Inner] }
%Late = type { i64 }
%Opaque = type opaque
%0 = type { i16 }
$group = comdat any
@late = global %Late zeroinitializer, comdat($group), !note !8 #0
@handle = external global %Opaque
@0 = private constant [2 x i8] c"a\\00"
@1 = private constant [2 x i8] c"b\\00"
@alias = alias i32 (), ptr @first
define internal i32 @first() nounwind !dbg !3 {
  %o = alloca %Outer, !dbg !7
  #dbg_declare(ptr %o, !5, !DIExpression(), !7)
  %n = alloca %0
  call void @later(ptr @0, ptr @1) cold, !dbg !7, !note !8
  ret i32 0
}
define linkonce_odr void @later(ptr byval(%Inner) %a, ptr %b) noinline comdat($group) personality ptr @outside {
  call void @llvm.donothing()
  ret void
}
declare i32 @outside(...)
attributes #0 = { "key"="value" }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "first", file: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocalVariable(name: "o", scope: !3)
!7 = !DILocation(line: 1, scope: !3)
!8 = !{ptr @later, %Late { i64 1 }}
`;

describeLLVM("LLVM reads the same module", () => {
  test.each([1, 100, undefined])("with chunks of %p bytes", async (chunkSize) => {
    expect(reprint(await streamed(parseIR(EVERYTHING), { chunkSize }))).toBe(reprint(EVERYTHING));
  });

  test("finish writes the functions that it was not given", async () => {
    const { writer, text } = collect(parseIR(EVERYTHING));
    await writer.finish();
    expect(reprint(text())).toBe(reprint(EVERYTHING));
  });

  test("with unnamed globals that are mentioned out of order", async () => {
    const m = parseIR(`
      @0 = private global i32 30
      @1 = private global i32 10
      define private i32 @2() { ret i32 2 }
      define i32 @main() {
        %a = call i32 @3()
        %b = load i32, ptr @1
        %c = load i32, ptr @0
        %d = sub i32 %c, %b
        %e = mul i32 %a, %d
        ret i32 %e
      }
      define private i32 @3() { %v = call i32 @2()\n%w = add i32 %v, 1\nret i32 %w }`);
    expect(lli(await streamed(m)).exitCode).toBe(60);
  });

  test("with the addresses of unnamed blocks, in a variable and in an earlier function", async () => {
    const text = `
      source_filename = "jumps.c"
      @table = constant ptr blockaddress(@jump, %2)
      define i32 @main() {
        %t = load ptr, ptr @table
        %a = call i32 @jump(ptr %t)
        %b = call i32 @jump(ptr blockaddress(@jump, %1))
        %c = sub i32 %a, %b
        ret i32 %c
      }
      define i32 @jump(ptr %to) {
        indirectbr ptr %to, [label %1, label %2]
      1: ret i32 3
      2: ret i32 10
      }`;
    expect(reprint(await streamed(parseIR(text)))).toBe(reprint(text));
  });

  test("with a struct that gets its body late, and two of one name", async () => {
    const m = new Module("m");
    const { writer, text } = collect(m);
    const late = namedStruct("T");
    await writer.writeFunction(m.addFunction("early", functionType(voidType, [ptr])).addParamAttr(0, { byref: late }));
    late.setBody([i32, i32]);
    await writer.writeFunction(
      define(m, "f", (b) => (b.createAlloca(late), b.createAlloca(namedStruct("T", [ptr])), 0)),
    );
    await writer.finish();
    expect(reprint(text())).toContain("%T = type { i32, i32 }\n%T.0 = type { ptr }\n");
  });

  test("with debug info that is completed after its function was written", async () => {
    const build = async (write: (m: Module) => (fn: IRFunction) => unknown): Promise<Module> => {
      const m = new Module("m");
      const written = write(m);
      const di = new DIBuilder(m);
      const file = di.createFile("a.c", "/");
      const unit = di.createCompileUnit("DW_LANG_C11", file, "test");
      const type = m.metadata.temporary();
      const loop = m.metadata.temporary();
      for (const name of ["f", "g"]) {
        const scope = m.metadata.distinctNode("DISubprogram", {
          name,
          file,
          type,
          unit,
          spFlags: ["DISPFlagDefinition"],
        });
        const fn = define(m, name, () => 0).setMetadata("dbg", scope);
        fn.entryBlock!.terminator!.setMetadata("custom", loop).debugLoc = m.metadata.location(1, 2, scope);
        await written(fn);
      }
      type.replaceAllUsesWith(di.createSubroutineType([null]));
      loop.replaceAllUsesWith(m.metadata.distinctTuple([loop]));
      return m;
    };
    let stream!: ReturnType<typeof collect>;
    await build((m) => ((stream = collect(m)), (fn) => stream.writer.writeFunction(fn)));
    await stream.writer.finish();
    expect(reprint(stream.text())).toBe(reprint(printIR(await build(() => () => {}))));
  });
});

testWith(["corpus", "opt"], "LLVM reads a sample of the corpus as the same modules", async () => {
  for (const path of corpusFiles("valid").filter((_, i) => i % 25 === 3)) {
    const m = parseIR(readFileSync(path), { name: "<stdin>" });
    const expected = printIR(m);
    if (/blockaddress|@\d/.test(expected)) continue;
    expect(reprint(await streamed(m))).toBe(reprint(expected));
  }
});

testWith("llvm-as-15", "it writes for an older LLVM, and a refusal loses nothing", async () => {
  const m = parseIR(
    `${EVERYTHING}\ndefine void @new(ptr %p) { atomicrmw uinc_wrap ptr %p, i32 1 monotonic\nret void }`,
  );
  const { writer, text } = collect(m, { llvm: 15 });
  const refused = m.getFunction("new")!;
  expect(() => writer.writeFunction(refused)).toThrow(DialectError);
  refused.entryBlock!.instructions.first!.eraseFromParent();
  for (const fn of m.functions) await writer.writeFunction(fn);
  await writer.finish();
  expect(llvmError(text(), 15)).toBeUndefined();
  expect(text().match(/@new/g)).toHaveLength(1);
});

test("a body is freed and its text sent at once, and the function can still be called", () => {
  const m = new Module("m");
  const { writer, text } = collect(m, { chunkSize: 1 });
  const f = define(m, "f", () => 1);
  const { terminator } = f.entryBlock!;
  void writer.writeFunction(f);
  expect([f.isDeclaration, terminator!.isErased]).toEqual([true, true]);
  expect(text()).toContain("ret i32 1");
  void writer.writeFunction(define(m, "g", (b) => b.createCall(f, [])));
  void writer.finish();
  expect(text().match(/.*@f.*/g)).toEqual(["define i32 @f() {", "  %1 = call i32 @f()"]);
});

describe("sinks", () => {
  test("a slow stream holds the writer back", async () => {
    let mostWaiting = 0;
    let received = "";
    const stream = new Writable({
      write(chunk: Buffer, _, done) {
        mostWaiting = Math.max(mostWaiting, stream.writableLength);
        received += chunk;
        setImmediate(done);
      },
    });
    const m = new Module("m");
    const writer = new ModuleWriter(m, stream, { chunkSize: 100 });
    for (let i = 0; i < 100; i++) {
      await writer.writeFunction(define(m, `f${i}`, () => i));
      expect(received).toContain(i < 4 ? "" : `@f${i - 4}(`);
    }
    await writer.finish();
    expect(received.match(/define/g)).toHaveLength(100);
    expect(mostWaiting).toBeLessThan(200);
    expect([stream.writableEnded, stream.listenerCount("error")]).toEqual([false, 0]);
  });

  test("chunks stay in order when nobody waits", async () => {
    const m = parseIR(EVERYTHING);
    const chunks: Uint8Array[] = [];
    const sink = async (chunk: Uint8Array): Promise<void> => {
      for (let turns = chunk[0] % 7; turns > 0; turns--) await undefined;
      chunks.push(chunk);
    };
    const writer = new ModuleWriter(m, sink, { chunkSize: 20 });
    for (const fn of m.functions) void writer.writeFunction(fn);
    await writer.finish();
    expect(Buffer.concat(chunks).toString()).toBe(await streamed(parseIR(EVERYTHING)));
  });

  test.each([
    ["rejects", () => Promise.reject(new Error("disk full"))],
    ["throws", () => JSON.parse("disk full")],
  ])("finish fails if the sink %s once, even if that was ignored", async (_, fail) => {
    const m = new Module("m");
    const writer = new ModuleWriter(m, jest.fn().mockImplementationOnce(fail), { chunkSize: 1 });
    try {
      void writer.writeFunction(define(m, "f", () => 1));
    } catch {
      // The caller goes on regardless.
    }
    await expect(writer.finish()).rejects.toThrow("disk full");
  });

  test("a stream that is destroyed between two functions fails the next", async () => {
    const m = new Module("m");
    const stream = new PassThrough().resume();
    const writer = new ModuleWriter(m, stream, { chunkSize: 1 });
    await writer.writeFunction(define(m, "f", () => 1));
    await new Promise((resolve) => stream.destroy(new Error("gone")).on("close", resolve));
    await expect(writer.writeFunction(define(m, "g", () => 1))).rejects.toThrow("gone");
  });
});

describe("misuse", () => {
  async function afterOneFunction(): Promise<{ m: Module; writer: ModuleWriter; f: IRFunction }> {
    const m = parseIR("@g = global i32 0\ndefine ptr @f() { ret ptr @g }");
    const { writer } = collect(m);
    await writer.writeFunction(m.functions.first!);
    return { m, writer, f: m.functions.first! };
  }

  test.each<[string, (m: Module) => unknown]>([
    ["@g was renamed to @h after", (m) => (m.globals.first!.name = "h")],
    ["@g was taken out of the module after", (m) => m.globals.first!.eraseFromParent()],
    ["@f was already written", (m) => m.functions.first!.appendBlock()],
    ["the target of the module was changed", (m) => m.setTarget("wasm32")],
  ])("finish notices that %s", async (message, change) => {
    const { m, writer } = await afterOneFunction();
    change(m);
    await expect(writer.finish()).rejects.toThrow(message);
  });

  test("writeFunction takes only a complete function of the module, once", async () => {
    const { m, writer, f } = await afterOneFunction();
    const open = m.addFunction("open", functionType(voidType, []));
    const b = new IRBuilder(open.appendBlock("entry"));
    expect(() => writer.writeFunction(open)).toThrow("block %entry of @open has no terminator");
    expect(() => writer.writeFunction(f)).toThrow("@f was already written");
    expect(() => writer.writeFunction(define(new Module(), "x", () => 0))).toThrow("not in the writer's module");
    expect(() => writer.writeFunction(undefined as never)).toThrow("expected a function, got undefined");
    b.createRetVoid();
    await writer.finish();
    expect(() => writer.writeFunction(open)).toThrow("already finished");
    await expect(writer.finish()).rejects.toThrow("already finished");
  });

  test("the constructor checks its arguments", () => {
    expect(() => new ModuleWriter("m" as never, () => {})).toThrow(IRError);
    expect(() => new ModuleWriter(new Module(), "out.ll" as never)).toThrow("expected a function or a writable stream");
    expect(() => new ModuleWriter(new Module(), () => {}, { chunkSize: 0 })).toThrow("chunkSize");
  });
});

describe("a change to how a function takes its arguments", () => {
  test.each<[string, (fn: IRFunction) => unknown]>([
    ["another calling convention", (fn) => (fn.callingConv = "fastcc")],
    ["other ABI attributes", (fn) => fn.addRetAttr("inreg")],
  ])("is an error once text depends on it: %s", async (change, edit) => {
    for (const which of ["written", "called"]) {
      const m = new Module();
      const { writer } = collect(m);
      const called = m.addFunction("called", functionType(i32, []));
      await writer.writeFunction(define(m, "written", (b) => b.createCall(called, [])));
      const fn = m.getFunction(which)!;
      edit(fn);
      const caller = define(m, "later", (b) => b.createCall(fn, []));
      expect(() => writer.writeFunction(caller)).toThrow(`@${which} was given ${change}`);
      await expect(writer.finish()).rejects.toThrow(`@${which} was given ${change}`);
    }
  });

  test("is none for other attributes", async () => {
    const m = new Module();
    const { writer, text } = collect(m);
    const called = m.addFunction("called", functionType(i32, []));
    await writer.writeFunction(define(m, "f", (b) => b.createCall(called, [])));
    called.addRetAttr("noundef");
    await writer.finish();
    expect(text()).toContain("declare noundef i32 @called()");
  });
});
