import { readFileSync } from "node:fs";
import {
  buildBefore,
  canInlineCall,
  type CallBase,
  functionType,
  i32,
  inlineCall,
  isInstructionTriviallyDead,
  linkModules,
  LoadInst,
  mergeBlockIntoPredecessor,
  type Module,
  parseIR,
  printIR,
  removeDeadInstructions,
  removeUnreachableBlocks,
  splitEdge,
  ValueMapper,
  verify,
  voidType,
} from "irloom";
import { corpusFiles, describeLLVM, describeWith, execOk, opt, testWith, tool } from "test-support";
import { clangIR, expectValid, outputOf } from "./sources";

const instructionsOf = (m: Module) => [...m.functions].flatMap((f) => [...f.instructions()]);

/** Inlines each call that is there now. An earlier one may have replaced a later one, or changed its callee. */
function inlineAll(m: Module) {
  let count = 0;
  for (const call of instructionsOf(m)) {
    if (call.isErased || !canInlineCall(call)) continue;
    inlineCall(call);
    count++;
  }
  return count;
}

function guardAllLoads(m: Module) {
  const abort = m.getOrInsertFunction("abort", functionType(voidType));
  for (const load of instructionsOf(m).filter((instruction) => instruction instanceof LoadInst)) {
    buildBefore(load, (b) => b.if(b.createIsNull(load.pointerOperand), () => b.call(abort)));
  }
}

function splitAllEdges(m: Module) {
  for (const block of [...m.functions].flatMap((f) => [...f.blocks])) {
    if (["indirectbr", "callbr"].includes(block.terminator.opcodeName)) continue;
    for (const successor of block.successors()) if (!successor.isEHPad) splitEdge(block, successor);
  }
}

function tidy(m: Module) {
  for (const f of m.functions) {
    removeUnreachableBlocks(f);
    for (const block of [...f.blocks]) mergeBlockIntoPredecessor(block);
    removeDeadInstructions(f);
  }
}

describeWith(["clang", "clang++"], "real C++", () => {
  const program = (...flags: string[]) => {
    const [m, library] = ["main.cpp", "library.cpp"].map((file) =>
      parseIR(clangIR(file, "-std=c++17", "-g", ...flags)),
    );
    linkModules(m, library);
    return m;
  };

  test.each([["-O0"], ["-O2", "-fno-inline"]])(
    "from %s prints the same after inlining every call, guarding every load, splitting and tidying",
    (...flags) => {
      const m = program(...flags.filter((flag) => typeof flag === "string"));
      const expected = outputOf([m], 0);
      expect(inlineAll(m)).toBeGreaterThan(20);
      inlineAll(m);
      expectValid(m);
      expect(printIR(m)).toContain("inlinedAt:");
      expect(outputOf([m], 0)).toBe(expected);
      guardAllLoads(m);
      splitAllEdges(m);
      expectValid(m);
      tidy(m);
      expectValid(m);
      for (const level of [0, 2]) expect(outputOf([m], level)).toBe(expected);
    },
  );

  test.each(["x86_64-pc-windows-msvc", "wasm32-wasip1"])(
    "with the funclets of %s stays valid and compiles",
    (target) => {
      const m = program(`--target=${target}`, ...(target.startsWith("wasm") ? ["-fwasm-exceptions"] : []));
      expect(inlineAll(m) + inlineAll(m)).toBeGreaterThan(20);
      guardAllLoads(m);
      expectValid(m);
      // A call in a funclet that lacks its bundle would be removed here.
      const calls = (text: string) => text.match(/(call|invoke) .*@printf/g).length;
      expect(calls(opt(printIR(m), ["-passes=win-eh-prepare"]))).toBeGreaterThanOrEqual(calls(printIR(m)));
      expect(
        execOk(tool("clang"), ["-w", `--target=${target}`, "-S", "-x", "ir", "-", "-o", "-"], { input: printIR(m) }),
      ).toContain("main");
    },
  );
});

testWith("corpus", "the corpus stays valid under every edit", () => {
  for (const file of corpusFiles("valid")) {
    const m = parseIR(readFileSync(file));
    for (const edit of [inlineAll, splitAllEdges, tidy]) {
      edit(m);
      expect([file, edit.name, ...verify(m).map(String)]).toEqual([file, edit.name]);
    }
  }
});

describeLLVM("inlining", () => {
  const inlined = (text: string) => {
    const m = parseIR(text);
    inlineCall(instructionsOf(m).findLast(canInlineCall) as CallBase);
    expectValid(m);
    return printIR([...m.functions].at(-1));
  };

  test("a tail call that may now see the caller's stack is no longer one", () => {
    const text = inlined(`declare void @g(ptr)
      define void @f(ptr %p) { musttail call void @g(ptr %p)\n ret void }
      define void @main() { %a = alloca i8\n call void @f(ptr %a)\n ret void }`);
    expect(text).toContain("  call void @g(ptr %a)");
  });

  test("a musttail call through a musttail call stays one", () => {
    const text = inlined(`declare i8 @g(i1)
      define i8 @f(i1 %c) { br i1 %c, label %a, label %b\na: %r = musttail call i8 @g(i1 %c)\n ret i8 %r\nb: ret i8 1 }
      define i8 @main(i1 %c) { %r = musttail call i8 @f(i1 %c)\n ret i8 %r }`);
    expect(text).toMatch(/musttail call i8 @g\(i1 %c\)\n {2}ret/);
  });

  test("a byval argument is copied at each call, into one slot of the entry", () => {
    const m = parseIR(`define i32 @bump(ptr byval(i32) align 16 %p) {
        %old = load i32, ptr %p\n %new = add i32 %old, 1\n store i32 %new, ptr %p\n ret i32 %new }
      define i32 @main() {
      entry:\n %x = alloca i32\n store i32 40, ptr %x\n br label %loop
      loop:\n %isFirst = phi i1 [ true, %entry ], [ false, %loop ]
        %r = call i32 @bump(ptr byval(i32) align 16 %x)\n br i1 %isFirst, label %loop, label %end
      end:\n ret i32 %r }`);
    inlineAll(m);
    expect(String(m.getFunction("main").entryBlock.instructions.first)).toBe("%p = alloca i32, align 16");
    expect(opt(printIR(m), ["-O2"])).toContain("ret i32 41");
  });

  test("debug records keep their order, as in LLVM", () => {
    const record = (value: string, variable: number) =>
      `#dbg_value(i32 ${value}, !${variable}, !DIExpression(), !${variable + 1})`;
    const scope = (name: string, at: number) => `
      !${at} = distinct !DISubprogram(name: "${name}", unit: !0, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition)
      !${at + 1} = !DILocalVariable(name: "in_${name}", scope: !${at})\n!${at + 2} = !DILocation(line: ${at}, scope: !${at})`;
    const module = (middle: string) => `
      define i32 @f(i32 %x) alwaysinline !dbg !10 {
        ${record("2", 11)}\n %y = add i32 %x, 1, !dbg !12\n ${middle}\n ${record("3", 11)}\n ret i32 %y, !dbg !12 }
      define i32 @main(i32 %x) !dbg !20 {
        ${record("1", 21)}\n %r = call i32 @f(i32 %x), !dbg !22\n ${record("4", 21)}\n ret i32 %r, !dbg !22 }
      !llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!1}\n!1 = !{i32 2, !"Debug Info Version", i32 3}
      !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""), emissionKind: FullDebug)
      ${scope("f", 10)}${scope("main", 20)}`;
    const order = (text: string) => text.slice(text.indexOf("@main")).match(/dbg_value\(i32 \d|= add|ret /g);
    for (const text of [module(""), module("br label %next\nnext:")])
      expect(order(inlined(text))).toEqual(order(opt(text, ["-passes=always-inline"])));
  });

  test.each([
    ["label %outer", "unreachable"],
    ["to caller", "cleanupret from %inner unwind to caller"],
  ])("in a funclet that unwinds %s, the callee's cleanup ends in %s", (exit, expected) => {
    const text = inlined(`declare void @g()\ndeclare i32 @__CxxFrameHandler3(...)
      define void @f() personality ptr @__CxxFrameHandler3 {
        invoke void @g() to label %done unwind label %clean
      clean:\n %inner = cleanuppad within none []\n cleanupret from %inner unwind to caller
      done:\n ret void }
      define void @main() personality ptr @__CxxFrameHandler3 {
        invoke void @g() to label %end unwind label %first
      first:\n %pad = cleanuppad within none []\n call void @f() [ "funclet"(token %pad) ]\n cleanupret from %pad unwind ${exit}
      outer:\n %last = cleanuppad within none []\n cleanupret from %last unwind to caller
      end:\n ret void }`);
    expect(text).toContain(`%inner = cleanuppad within %pad []\n  ${expected}`);
    expect(text).toContain('invoke void @g() [ "funclet"(token %pad) ]');
  });

  test("an invoke that its own handler tries again keeps the handler's values", () => {
    const text = inlined(`declare void @g()
      define void @f() personality ptr @g {
        invoke void @g() to label %done unwind label %clean
      clean:\n %inner = landingpad i8 cleanup\n resume i8 %inner
      done:\n ret void }
      define i8 @main() personality ptr @g {
      entry:\n invoke void @g() to label %end unwind label %pad
      pad:\n %before = phi i8 [ 0, %entry ], [ %e, %pad ]\n %e = landingpad i8 cleanup
        invoke void @f() to label %after unwind label %pad
      after:\n ret i8 %before
      end:\n ret i8 0 }`);
    expect(text).not.toContain("resume");
  });

  test("the caller's attributes become those that LLVM's inliner gives it", () => {
    const text = `define void @f() alwaysinline sspstrong noimplicitfloat "probe-stack"="inline-asm" "min-legal-vector-width"="512" { ret void }
      define void @main() ssp mustprogress "min-legal-vector-width"="0" { call void @f()\n ret void }`;
    const m = parseIR(text);
    inlineAll(m);
    const [ours, theirs] = [m, parseIR(opt(text, ["-passes=always-inline"]))].map((each) => each.getFunction("main"));
    expect(String(ours.attributes.fn)).toBe(String(theirs.attributes.fn));
  });

  test.each([
    ['"target-features"="+sse2"', "call void @llvm.x86.avx.vzeroall()", false],
    ['"target-features"="+sse2"', "call void @f(<8 x i32> %v)", false],
    ['"target-features"="+sse2"', "add <8 x i32> %v, %v", true],
    ['"target-features"="+avx,+sse2"', "call void @llvm.x86.avx.vzeroall()", true],
    ["", "call void @llvm.x86.avx.vzeroall()", true],
  ])("whether a caller with '%s' can take in the AVX code '%s' is %s", (attributes, code, expected) => {
    const m = parseIR(`define void @f(<8 x i32> %v) "target-features"="+avx" { ${code}\n ret void }
      define void @main() ${attributes} { call void @f(<8 x i32> poison)\n ret void }`);
    expect(canInlineCall(m.getFunction("main").entryBlock.instructions.first)).toBe(expected);
  });

  test("each copy gets its own scopes of noalias", () => {
    const m = parseIR(`define void @f(ptr %p) { store i8 0, ptr %p, !alias.scope !0\n ret void }
      define void @main(ptr %p) { call void @f(ptr %p)\n call void @f(ptr %p)\n ret void }
      !0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}`);
    inlineAll(m);
    expect(new Set(instructionsOf(m).flatMap((store) => store.getMetadata("alias.scope") ?? [])).size).toBe(3);
  });
});

test.each([
  ["declare void @f(...)", /@f has no body/],
  ["define void @f(...) { %l = alloca ptr\n call void @llvm.va_start(ptr %l)\n ret void }", /calls llvm.va_start/],
  ["define void @f(...) presplitcoroutine { ret void }", /is a coroutine/],
  ["define void @f(...) personality ptr null { ret void }", /another personality/],
  ["define void @f(...) { musttail call void (...) @f(...)\n ret void }", /passes its variadic arguments on/],
  ["declare i32 @j() returns_twice\ndefine void @f(...) { call i32 @j()\n ret void }", /returns twice/],
  ["define void @f(i8) { ret void }", /no direct call/],
])("inlineCall refuses %s, and changes nothing", (callee, message) => {
  const m = parseIR(`${callee}\ndefine void @main() personality ptr @main { call void (...) @f()\n ret void }`);
  const text = printIR(m);
  expect(() => inlineCall(m.getFunction("main").entryBlock.instructions.first as CallBase)).toThrow(message);
  expect(printIR(m)).toBe(text);
});

const LOOP = `declare void @effect(i32)
define i32 @f(i32 %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ], [ %lost, %nowhere ]
  %idle = phi i32 [ 0, %entry ], [ %more, %loop ], [ 0, %nowhere ]
  %more = add i32 %idle, 1
  %unused = load i32, ptr %p
  %kept = load volatile i32, ptr %p
  call void @effect(i32 %i)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %end
nowhere:
  %lost = add i32 %lost, 1
  br label %loop
end:
  ret i32 %n
}`;

describeLLVM("tidying", () => {
  test("removes what LLVM's passes remove", () => {
    const m = parseIR(LOOP);
    const f = m.getFunction("f");
    expect([...f.instructions()].filter(isInstructionTriviallyDead).map(({ name }) => name)).toEqual(["unused"]);
    expect([removeUnreachableBlocks(f), removeDeadInstructions(f)]).toEqual([1, 3]);
    expect(printIR(f)).toBe(printIR(parseIR(opt(LOOP, ["-passes=unreachableblockelim,adce"])).getFunction("f")));
  });
});

test("splitEdge refuses an edge that is not there, and merging undoes it", () => {
  const f = parseIR(LOOP).getFunction("f");
  const [entry, loop, , end] = f.blocks;
  const text = printIR(f);
  expect(() => splitEdge(entry, end)).toThrow("splitEdge from %entry to %end: there is no such edge");
  expect([mergeBlockIntoPredecessor(loop), mergeBlockIntoPredecessor(splitEdge(entry, loop, "middle"))]).toEqual([
    false,
    true,
  ]);
  expect(printIR(f)).toBe(text);
});

test("a value mapper copies blocks and redirects operands", () => {
  const f = parseIR(LOOP).getFunction("f");
  const [, loop] = f.blocks;
  const mapper = new ValueMapper([[f.args[0], i32.const(4)]]);
  const [copy] = mapper.cloneBlocks([loop]);
  expect([copy.prev, copy.successors()[0], mapper.mapValue(loop), copy.phis()[0].getIncomingBlock(1)]).toEqual([
    loop,
    copy,
    copy,
    copy,
  ]);
  expect(String(copy.terminator.prev)).toMatch(/icmp slt i32 %next\d+, 4/);
  expect(String(mapper.remapInstruction(f.blocks.last.terminator))).toBe("ret i32 4");
  expect(() => mapper.set(f.args[0], f.args[1])).toThrow(/%n cannot give way to/);
});
