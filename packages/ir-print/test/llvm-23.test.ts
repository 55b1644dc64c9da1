import {
  byteType,
  constArray,
  DialectError,
  functionType,
  i32,
  IRBuilder,
  Module,
  parseIR,
  printIR,
  printIRChunks,
  ptr,
  vectorType,
  verify,
  voidType,
} from "irloom";
import { askLibrary, describeWith, llvmError, reprintIn } from "test-support";
import { withDebugInfo } from "./dialect-samples";

const inFunction = (body: string) => `define void @f(ptr %p, i32 %x, float %y) {\n${body}\nret void\n}`;
const read = (text: string) => parseIR(text, { name: "<stdin>" });

/** What only LLVM 23 can say, by the name under which the others refuse it. */
const REFUSED: Record<string, string> = {
  "byte types": `
    @a = global [2 x b8] c"ab"
    @b = global [2 x b32] [b32 -1, b32 2]
    @c = global { <2 x b8>, <2 x b16>, b129 } { <2 x b8> splat (b8 1), <2 x b16> <b16 1, b16 2>, b129 300 }
    @d = global b64 bitcast (ptr @a to b64)
    @e = global float bitcast (b32 bitcast (i32 7 to b32) to float)
    declare b8 @take(b8 zeroext)
    ${inFunction(`%b = load atomic b64, ptr %p monotonic, align 8
      %q = bitcast b64 %b to ptr
      %v = call <2 x b8> @llvm.vector.reverse(<2 x b8> poison)
      store b24 7, ptr %q`)}`,
  '"modular-format" for a va_list': 'declare void @f(ptr, ptr) "modular-format"="printf,1,0,a,b,float"',
  "attribute noipa": "declare void @f() noipa",
  "atomicrmw fminimumnum": inFunction("atomicrmw fminimumnum ptr %p, float %y monotonic"),
  "atomicrmw on vectors of integers": inFunction("atomicrmw add ptr %p, <2 x i32> splat (i32 1) seq_cst"),
  "atomicrmw elementwise": inFunction(
    "atomicrmw volatile elementwise xchg ptr %p, <2 x ptr> zeroinitializer monotonic",
  ),
  "the intrinsic @llvm.pext.i32": inFunction("call i32 @llvm.pext.i32(i32 %x, i32 5)"),
  "the intrinsic @llvm.returnaddress.p1": inFunction("call ptr addrspace(1) @llvm.returnaddress.p1(i32 0)"),
  "the target types of WebAssembly's references": '@g = global target("wasm.externref") zeroinitializer',
  "null pointers or vector alignments of this data layout": `target datalayout = "e-ve-po1:32:32-v64:64" ${inFunction("load <4 x i32>, ptr %p\nload <2 x i32>, ptr %p")}`,
  "attachment !elf_section_properties": "@g = global i8 0, !elf_section_properties !{i32 1, i32 2}",
};

/** A text of LLVM 23, and a part of what becomes of it for LLVM 22. */
const RESPELLED: [string, string][] = [
  ["@g = global float f0x3EAAAAAB", "float 0x3FD5555560000000"],
  ["@g = global <2 x ptr> splat (ptr null)", "<2 x ptr> zeroinitializer"],
  [
    'module asm(target_cpu: "x86-64", target_features: "+avx") "nop" ""\nmodule asm "ret"',
    'asm "nop"\nmodule asm ""\nmodule asm "ret"',
  ],
  ["declare void @f() denormal_fpenv(preservesign|ieee)", '{ "denormal-fp-math"="preserve-sign,ieee" }'],
  ["declare void @f() denormal_fpenv(float: dynamic)", '"ieee,ieee" "denormal-fp-math-f32"="dynamic,dynamic"'],
  ["declare void @f() nooutline flatten noinline", '{ noinline "nooutline" }'],
  ["declare void @f() memory(read, target_mem: none)", "memory(read, target_mem0: none, target_mem1: none)"],
  [
    "declare void @f(ptr dead_on_return(4) noalias, ptr align 2 dead_on_return)",
    "(ptr noalias, ptr dead_on_return align 2)",
  ],
  ["define void @f() align 4 prefalign(16) { ret void }", "@f() align 16 {"],
  [inFunction("uitofp fast nneg i32 %x to float"), "uitofp nneg i32"],
  [inFunction("sitofp nsz i32 %x to float"), "sitofp i32"],
  [inFunction("call i1 @llvm.is.fpclass.f32(float %y, i32 519)"), "(float %y, i32 519)"],
  [inFunction("call ptr @llvm.returnaddress.p0(i32 0)"), "@llvm.returnaddress(i32 0)"],
  [inFunction('call void %p(), !callee_type !{!{!"_ZTSFvE.generalized"}}'), "call void %p()\n"],
  ["@g = global i8 0, !own !{}, !guid !{i64 1}", "!own !0, !guid !1"],
  [
    withDebugInfo("", '!DIBasicType(name: "int", scope: !3, file: !1, line: 2, size: 32)').replace(
      "FullDebug",
      "FullDebug, dialect: DW_LLVM_LANG_DIALECT_tile",
    ),
    '!DIBasicType(name: "int", size: 32)',
  ],
];

/** A text of LLVM 22 that 23 rejects or reads otherwise, and a part of what becomes of it for 23. */
const STRICTER: [string, string][] = [
  [
    'define void @f() "denormal-fp-math"="positive-zero" "nooutline" { ret void }',
    "nooutline denormal_fpenv(positivezero) }",
  ],
  ['declare void @f() "denormal-fp-math-f32"="preserve-sign,ieee"', "denormal_fpenv(float: preservesign|ieee) }"],
  [withDebugInfo("").replace("type: !4, ", ""), "!DISubroutineType(types: null)"],
  [inFunction('call void @llvm.assume(i1 true) [ "noalias"(ptr %p), "nonnull"(ptr %p) ]'), '[ "nonnull"(ptr %p) ]'],
  [inFunction("call void @llvm.clear_cache(ptr %p, ptr %p)"), "@llvm.clear_cache.p0("],
  [inFunction("call i32 %p(), !noundef !{}"), "call i32 %p()\n"],
];

const assuming = (bundle: string) => inFunction(`call void @llvm.assume(i1 true) [ ${bundle} ]`);
const coroutineId = (args: string) => inFunction(`%a = alloca i32\n%id = call token @llvm.coro.id(${args}, ptr null)`);
const workGroup = (sizes: string) =>
  `target triple = "amdgcn-amd-amdhsa"
  define void @f() "amdgpu-flat-work-group-size"="${sizes}" !reqd_work_group_size !{i32 1, i32 2, i32 4} { ret void }`;
const PROFILE = '!memprof !{!{!{i64 1}, !"cold"}}';
const parameters = (second: number) =>
  `${withDebugInfo("").replace("!{!5}", "!{!8, !9}")}
  !8 = !DILocalVariable(name: "one", arg: 1, scope: !3)
  !9 = !DILocalVariable(name: "two", arg: ${second}, scope: !3)`;

/** A word, a text in which LLVM 23 rejects what has that word, and a like text in which it takes it. Both suit 22. */
const DROPPED_FOR_23: [word: string, rejected: string, taken?: string][] = [
  ["!memprof", inFunction(`call void %p(), ${PROFILE}`), inFunction(`call void %p(), ${PROFILE}, !callsite !{i64 1}`)],
  ["!callee_type", inFunction('call void %p(), !callee_type !{!{i64 0, !"_ZTSFvE.generalized"}}')],
  [
    "!prof",
    inFunction('call void %p(), !prof !{!"VP", i32 0, i64 9, i64 1, i64 5, i64 1, i64 4}'),
    inFunction('call void %p(), !prof !{!"VP", i32 0, i64 8, i64 1, i64 4, i64 2, i64 4}'),
  ],
  [
    "!invariant.load",
    inFunction("store i32 0, ptr %p, !invariant.load !{}"),
    inFunction("call <1 x i8> @llvm.masked.load(ptr %p, <1 x i1> poison, <1 x i8> poison), !invariant.load !{}"),
  ],
  ["!noundef", inFunction("load i8, ptr %p, !noundef !{i32 1}"), inFunction("load i8, ptr %p, !noundef !{}")],
  [
    "!nofpclass",
    inFunction("load i32, ptr %p, !nofpclass !{i32 3}"),
    inFunction("load [2 x <2 x float>], ptr %p, !nofpclass !{i32 1023}"),
  ],
  ["!nofpclass", inFunction("load float, ptr %p, !nofpclass !{i32 1024}")],
  [
    "!inline_history",
    inFunction("call void %p(), !inline_history !{i32 1}"),
    inFunction("call void %p(), !inline_history !{ptr @f, null}"),
  ],
  ['"align"', assuming('"align"(ptr %p, i128 8)'), assuming('"align"(ptr %p, i64 8, i32 %x)')],
  ['"nonnull"', assuming('"nonnull"(i32 %x)')],
  ['"two"', parameters(1), parameters(2)],
];

/** Texts that come close to what LLVM 23 refuses. */
const TAKEN_BY_23 = [
  coroutineId("i32 0, ptr %a, ptr @f").replace("ret void", "call ptr @llvm.coro.begin(token %id, ptr null) ret void"),
  inFunction("call ptr @llvm.sponentry.p0()"),
  'target datalayout = "p:16:16" @g = global [65535 x i8] zeroinitializer',
  "@g = external global [4611686018427387904 x i8]",
  workGroup("8,8"),
  'declare void @f(ptr, ...) "modular-format"="printf,2,2,a,b,float"',
];

const REFUSED_BY_23: Record<string, string> = {
  "llvm.coro.id with a computed alignment, promise or function": coroutineId("i32 0, ptr %p, ptr null"),
  "llvm.coro.begin without the result of llvm.coro.id": inFunction("call ptr @llvm.coro.begin(token none, ptr null)"),
  "llvm.sponentry outside the address space of the stack": inFunction("call ptr addrspace(1) @llvm.sponentry.p1()"),
  "a variable as large as its address space": 'target datalayout = "p:32:32:32:16" @g = external global [65536 x i8]',
  "!reqd_work_group_size with other than three integers that match the attributes": workGroup("1,256"),
  '"alloc-variant-zeroed" with another calling convention':
    'declare ptr @f(i64) "alloc-variant-zeroed"="g" declare fastcc ptr @g(i64) allockind("alloc,zeroed")',
  '"modular-format" without a format parameter or a name':
    'declare void @f(ptr, ...) "modular-format"="printf,0,2,a,b,c"',
  "a call with the convention ptx_kernel": inFunction("call ptx_kernel void %p()"),
  "getelementptr into a vector whose lanes are not whole bytes": inFunction(
    "getelementptr <8 x i1>, ptr %p, i32 0, i32 %x",
  ),
  "a bitcast between a musttail call and its ret":
    "define ptr @f() { %a = musttail call ptr @f() %b = bitcast ptr %a to ptr ret ptr %b }",
  "the intrinsic @llvm.wasm.ref.null.extern": inFunction("call ptr addrspace(10) @llvm.wasm.ref.null.extern()"),
};

test.each(Object.entries(REFUSED))("the default text refuses %s", (feature, text) => {
  const m = read(text);
  const error = expect.objectContaining({ feature, llvm: 22, since: 23 });
  expect(verify(m)).toEqual([]);
  expect(() => printIR(m)).toThrow(error);
  expect(() => printIRChunks(m)).toThrow(error);
  expect(() => printIR(m, { llvm: 15 })).toThrow(DialectError);
});

test("chunks are refused with the place, as a whole text is", () => {
  expect(() => printIRChunks(read(inFunction("load b8, ptr %p")))).toThrow("byte types, in @f;");
});

test("what is new can be built, and only printing refuses it", () => {
  const m = new Module("m");
  const b8 = byteType(8);
  m.addGlobal("bytes", constArray(b8, [1, 255]).type, { initializer: constArray(b8, [1, 255]) });
  const f = m.addFunction("f", functionType(voidType, [ptr]), {
    attributes: { fn: { denormal_fpenv: { float: "dynamic" } } },
  });
  const b = new IRBuilder(f.appendBlock());
  const byte = b.createLoad(b8, f.args[0], "byte");
  const lanes = b.createLoad(vectorType(i32, 2), f.args[0]);
  b.createAtomicRMW("add", f.args[0], lanes, undefined, "monotonic", { elementwise: true });
  expect(verify(m)[0].message).toContain("terminator");
  b.createRetVoid();
  expect(String(byte)).toContain("load b8");
  expect(String(f.attributes.fn)).toBe("denormal_fpenv(float: dynamic)");
  expect(() => b.createAdd(byte as never, byte as never)).toThrow("got b8");
  expect(() => printIR(f)).toThrow(
    "LLVM 22 cannot express byte types, in @f; that needs LLVM 23, so pass { llvm: 23 }",
  );
  expect(printIR(m, { llvm: 23 })).toContain('[2 x b8] c"\\01\\FF"');
  expect(printIR(f, { llvm: 23 })).toContain("atomicrmw elementwise add");
});

describeWith(["c++", "clang-23", "llvm-as"], "LLVM 23", () => {
  test.each([...Object.values(REFUSED), ...RESPELLED.map(([text]) => text)])("prints the same for %s", (text) => {
    const expected = reprintIn(23, text);
    expect(printIR(read(text), { llvm: 23 })).toBe(expected);
    expect(printIR(read(expected), { llvm: 23 })).toBe(expected);
    expect(verify(read(expected))).toEqual([]);
  });

  test.each(RESPELLED)("%s is respelled for LLVM 22", (text, part) => {
    const older = printIR(read(text));
    expect(older).toContain(part);
    expect(llvmError(older)).toBeUndefined();
  });

  test.each(STRICTER)("%s is respelled for it", (text, part) => {
    expect(llvmError(text)).toBeUndefined();
    const newer = printIR(read(text), { llvm: 23 });
    expect(newer).toContain(part);
    expect(reprintIn(23, newer)).toBe(newer);
  });

  test.each(DROPPED_FOR_23)("%s is dropped only where it would be rejected", (word, rejected, taken = "") => {
    expect([llvmError(rejected), llvmError(taken)]).toEqual([undefined, undefined]);
    const [dropped, kept] = [rejected, taken].map((text) => printIR(read(text), { llvm: 23 }));
    const errors = askLibrary(23, "verify", [rejected, dropped, kept]).map(({ error }) => error);
    expect(errors).toEqual([expect.any(String), undefined, undefined]);
    expect(printIR(read(rejected))).toContain(word);
    expect(dropped).not.toContain(word);
    expect(kept.includes(word)).toBe(taken !== "");
  });

  test.each(TAKEN_BY_23)("still has %s", (text) => {
    const newer = printIR(read(text), { llvm: 23 });
    expect(reprintIn(23, newer)).toBe(newer);
  });

  test.each(Object.entries(REFUSED_BY_23))("no longer has %s", (feature, text) => {
    expect(llvmError(text)).toBeUndefined();
    expect(() => reprintIn(23, text)).toThrow("LLVM 23 objects");
    const error = expect.objectContaining({ feature, llvm: 23, since: 22 });
    expect(() => printIR(read(text), { llvm: 23 })).toThrow(error);
    expect(() => printIRChunks(read(text), { llvm: 23 })).toThrow(error);
  });
});
