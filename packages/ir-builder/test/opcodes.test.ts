import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ALL_OPCODES, flagsWithin, FLOAT_PREDICATES, INT_PREDICATES, OPCODES, RMW_OPERATIONS } from "ir-core/internal";
import * as ir from "irloom";
import { f32, f64, functionType, getOpcodeName, i1, i32, i64, i8, Opcode, ptr, voidType } from "irloom";
import { describeLLVM, execOk, llvmError, reprint, testWith, tool, withoutModuleId } from "test-support";
import { start } from "../../ir-core/test/support";

const pair = ir.structType([i32, f64]);
const PARAMS = { c: i1, x: i32, y: i32, d: f64, s: f32, p: ptr, v: ir.vectorType(i32, 2), a: pair };
const HEADER = "define void @f(i1 %c, i32 %x, i32 %y, double %d, float %s, ptr %p, <2 x i32> %v, { i32, double } %a)";

/** One instruction, and how it is written by hand, with `FLAGS` where its flags go. */
type Case = [text: string, build: (context: any, options: any) => ir.Value];

const binary = (opcode): Case => {
  const name = getOpcodeName(opcode);
  return name.startsWith("f")
    ? [`${name} FLAGS double %d, 1.0`, ({ b, d }, options) => b.createBinOp(opcode, d, 1, options)]
    : [`${name} FLAGS i32 %x, %y`, ({ b, x, y }, options) => b.createBinOp(opcode, x, y, options)];
};

const cast = (opcode, from, to): Case => [
  `${getOpcodeName(opcode)} FLAGS ${PARAMS[from]} %${from} to ${to}`,
  (context, options) => context.b.createCast(opcode, context[from], to, options),
];

const SIMPLE: Case[] = [
  ...ALL_OPCODES.filter((opcode) => ir.getOpcodeFamily(opcode) === "binary").map(binary),
  cast(Opcode.Trunc, "x", i8),
  cast(Opcode.ZExt, "x", i64),
  cast(Opcode.SExt, "x", i64),
  cast(Opcode.FPToUI, "d", i32),
  cast(Opcode.FPToSI, "d", i32),
  cast(Opcode.UIToFP, "x", f32),
  cast(Opcode.SIToFP, "x", f32),
  cast(Opcode.FPTrunc, "d", f32),
  cast(Opcode.FPExt, "s", f64),
  cast(Opcode.PtrToInt, "p", i32),
  cast(Opcode.PtrToAddr, "p", i64),
  cast(Opcode.IntToPtr, "x", ptr),
  cast(Opcode.BitCast, "v", f64),
  cast(Opcode.AddrSpaceCast, "p", ir.pointerType(3)),
  ["fneg FLAGS double %d", ({ b, d }, options) => b.createFNeg(d, options)],
  ...INT_PREDICATES.map((test): Case => [`icmp FLAGS ${test} i32 %x, 7`, ({ b, x }, o) => b.createICmp(test, x, 7, o)]),
  ...FLOAT_PREDICATES.map((test): Case => [
    `fcmp FLAGS ${test} float %s, 0.5`,
    ({ b, s }, o) => b.createFCmp(test, s, 0.5, o),
  ]),
  ["select FLAGS i1 %c, double %d, double 2.0", ({ b, c, d }, options) => b.createSelect(c, d, 2, options)],
  ["call FLAGS double %p(i32 1)", ({ b, p }, options) => b.createCall(functionType(f64, [i32]), p, [1], options)],
  ["getelementptr FLAGS {i32, double}, ptr %p, i64 2, i32 1", ({ b, p }, o) => b.createGEP(pair, p, [2, 1], o)],
  ["alloca i64", ({ b }) => b.createAlloca(i64)],
  ["alloca i8, i32 %x, align 64", ({ b, x }) => b.createAlloca(i8, { arraySize: x, align: 64 })],
  ["alloca i8, addrspace(5)", ({ b }) => b.createAlloca(i8, { addressSpace: 5 })],
  ["load i64, ptr %p", ({ b, p }) => b.createLoad(i64, p)],
  ["load volatile i8, ptr %p, align 4294967296", ({ b, p }) => b.createLoad(i8, p, { volatile: true, align: 2 ** 32 })],
  [
    'load atomic i32, ptr %p syncscope("agent") acquire, align 4',
    ({ b, p }) => b.createLoad(i32, p, { ordering: "acquire", syncScope: "agent" }),
  ],
  ["store double %d, ptr %p", ({ b, d, p }) => b.createStore(d, p)],
  [
    "store atomic volatile i32 %x, ptr %p release, align 4",
    ({ b, x, p }) => b.createStore(x, p, { ordering: "release", volatile: true }),
  ],
  ['fence syncscope("singlethread") acq_rel', ({ b }) => b.createFence("acq_rel", { syncScope: "singlethread" })],
  [
    "cmpxchg weak volatile ptr %p, i32 %x, i32 1 seq_cst monotonic",
    ({ b, p, x }) => b.createAtomicCmpXchg(p, x, 1, undefined, "seq_cst", "monotonic", { weak: true, volatile: true }),
  ],
  // Those that only a later LLVM has are tested with its dialect.
  ...RMW_OPERATIONS.filter((operation) => !operation.endsWith("imumnum")).map((operation): Case => {
    const value = operation.startsWith("f") ? "d" : "x";
    return [
      `atomicrmw ${operation} ptr %p, ${PARAMS[value]} %${value} monotonic`,
      (context) => context.b.createAtomicRMW(operation, context.p, context[value], undefined, "monotonic"),
    ];
  }),
  ["va_arg ptr %p, i32", ({ b, p }) => b.createVAArg(p, i32)],
  ["extractelement <2 x i32> %v, i32 %x", ({ b, v, x }) => b.createExtractElement(v, x)],
  ["insertelement <2 x i32> %v, i32 5, i64 1", ({ b, v }) => b.createInsertElement(v, 5, 1)],
  [
    "shufflevector <2 x i32> %v, <2 x i32> %v, <3 x i32> <i32 3, i32 poison, i32 0>",
    ({ b, v }) => b.createShuffleVector(v, v, [3, -1, 0]),
  ],
  ["extractvalue {i32, double} %a, 1", ({ b, a }) => b.createExtractValue(a, 1)],
  ["insertvalue {i32, double} %a, double 0.25, 1", ({ b, a }) => b.createInsertValue(a, 0.25, [1])],
  ["freeze i32 %x", ({ b, x }) => b.createFreeze(x)],
];

/** Each case without flags, and with each flag that its opcode allows. */
function simple() {
  const context = start(PARAMS, voidType);
  const lines = SIMPLE.flatMap(([text, build]) => {
    const { opcode } = build(context, {}) as ir.Instruction;
    const flags = flagsWithin(OPCODES[opcode].flags);
    for (const flag of flags) build(context, { [flag]: true });
    // Before LLVM 23 a conversion from an integer has no fast-math flags, so the default text leaves them out.
    const isDropped = (flag) => /^[su]itofp/.test(text) && flag !== "nneg";
    return ["", ...flags].map((flag) => text.replace("FLAGS", isDropped(flag) ? "" : flag));
  });
  context.b.createRetVoid();
  return { m: context.m, text: `${HEADER} { entry:\n${lines.join("\n")}\nret void }` };
}

function branches() {
  const { m, f, b, c, x, d, p, entry } = start(PARAMS, voidType);
  const [many, jump, asm, join, stop] = ["many", "jump", "asm", "join", "stop"].map((name) => f.appendBlock(name));
  b.createCondBr(c, many, join);
  b.withInsertPoint(many, () => b.createSwitch(x, stop).addCase(1, jump).addCase(-2, asm));
  b.withInsertPoint(jump, () => b.createIndirectBr(p).addDestination(join).addDestination(stop));
  b.withInsertPoint(asm, () => b.createCallBr(ir.inlineAsm(functionType(voidType, []), "", "!i"), stop, [jump]));
  b.withInsertPoint(stop, () => b.createUnreachable());
  b.setInsertPoint(join);
  b.createPHI(f64, { nnan: true, nsz: true }).addIncoming(d, entry).addIncoming(1, jump);
  b.createBr(stop);
  const text = `${HEADER} {
    entry: br i1 %c, label %many, label %join
    many: switch i32 %x, label %stop [i32 1, label %jump i32 -2, label %asm]
    jump: indirectbr ptr %p, [label %join, label %stop]
    asm: callbr void asm "", "!i"() to label %stop [label %jump]
    join: phi nnan nsz double [%d, %entry], [1.0, %jump] br label %stop
    stop: unreachable }`;
  return { m, text };
}

function landingPads() {
  const { m, f, b, p } = start(PARAMS, voidType);
  f.personality = f;
  const [done, pad] = [f.appendBlock("done"), f.appendBlock("pad")];
  b.createInvoke(functionType(voidType, []), p, done, pad);
  b.withInsertPoint(done, () => b.createRetVoid());
  b.setInsertPoint(pad);
  const caught = b.createLandingPad(ir.structType([ptr, i32]), { name: "e", cleanup: true });
  b.createResume(caught.addClause(ir.constNull(ptr)).addClause(ir.constArray([f])));
  const text = `${HEADER} personality ptr @f {
    entry: invoke void %p() to label %done unwind label %pad
    done: ret void
    pad: %e = landingpad {ptr, i32} cleanup catch ptr null filter [1 x ptr] [ptr @f]
    resume {ptr, i32} %e }`;
  return { m, text };
}

function funclets() {
  const { m, f, b, p, x } = start(PARAMS, voidType);
  f.personality = f;
  const [done, dispatch, handler, clean] = ["done", "dispatch", "handler", "clean"].map((name) => f.appendBlock(name));
  b.createInvoke(functionType(voidType, []), p, done, dispatch);
  b.withInsertPoint(done, () => b.createRetVoid());
  const choice = b.withInsertPoint(dispatch, () => b.createCatchSwitch(undefined, clean, "s1").addHandler(handler));
  b.withInsertPoint(handler, () => b.createCatchRet(b.createCatchPad(choice, [x], "c1"), done));
  b.withInsertPoint(clean, () => b.createCleanupRet(b.createCleanupPad(undefined, [], "c2")));
  const text = `${HEADER} personality ptr @f {
    entry: invoke void %p() to label %done unwind label %dispatch
    done: ret void
    dispatch: %s1 = catchswitch within none [label %handler] unwind label %clean
    handler: %c1 = catchpad within %s1 [i32 %x] catchret from %c1 to label %done
    clean: %c2 = cleanuppad within none [] cleanupret from %c2 unwind to caller }`;
  return { m, text };
}

const PROGRAMS = [simple, branches, landingPads, funclets];
const instructionsOf = ({ m }) => [...m.getFunction("f").instructions()] as ir.Instruction[];

test("the programs below have all 66 opcodes", () => {
  const opcodes = new Set(PROGRAMS.flatMap((program) => instructionsOf(program())).map(({ opcode }) => opcode));
  expect([...opcodes].sort((a, b) => a - b)).toEqual(ALL_OPCODES);
  expect(opcodes.size).toBe(66);
});

test.each(PROGRAMS)("%p: a clone of each instruction can take its place", (program) => {
  const built = program();
  const before = ir.printIR(built.m);
  for (const original of instructionsOf(built)) {
    const { name } = original;
    const copy = original.clone();
    expect(copy).toBeInstanceOf(original.constructor);
    expect(copy.valueId).toBe(ir.ValueKind.Instruction + original.opcode);
    copy.insertBefore(original);
    original.replaceAllUsesWith(copy);
    original.eraseFromParent();
    copy.name = name;
  }
  expect(ir.printIR(built.m)).toBe(before);
});

describeLLVM("judged by LLVM", () => {
  test.each(PROGRAMS)("%p: prints as LLVM prints the same program written by hand", (program) => {
    const { m, text } = program();
    expect(withoutModuleId(ir.printIR(m))).toBe(reprint(`source_filename = "test"\n${text}`));
  });
});

testWith("c++", "opcodes have the numbers and classes of LLVM's Instruction.def", () => {
  const headers = execOk(tool("llvm-config"), ["--includedir"]).trim();
  const rows = readFileSync(join(headers, "llvm/IR/Instruction.def"), "utf8").matchAll(
    /^HANDLE_(?!USER)\w+_INST *\( *(\d+), *(\w+) *, *(\w+)/gm,
  );
  const instructions = PROGRAMS.flatMap((program) => instructionsOf(program()));
  const ours = ALL_OPCODES.map((opcode) => {
    const { name } = instructions.find((instruction) => instruction.opcode === opcode)!.constructor;
    return [opcode, Opcode[opcode], name === "CastInst" ? `${Opcode[opcode]}Inst` : name];
  });
  expect(ours).toEqual([...rows].map(([, number, name, className]) => [Number(number), name, className]));
});

testWith(
  `opt-${ir.MIN_LLVM_VERSION}`,
  "the oldest LLVM reads each opcode and flag, unless the printer refuses it",
  () => {
    const llvm = ir.MIN_LLVM_VERSION;
    const built = simple();
    const instructions = instructionsOf(built);
    const end = instructions.pop()!;
    for (const instruction of instructions) instruction.removeFromParent();
    for (const instruction of instructions) {
      instruction.insertBefore(end);
      try {
        ir.printIR(built.m, { llvm });
      } catch (error) {
        expect(error).toBeInstanceOf(ir.DialectError);
        instruction.eraseFromParent();
      }
    }
    expect(llvmError(ir.printIR(built.m, { llvm }), llvm)).toBeUndefined();
  },
);
