// The defaults in which IRBuilder differs from LLVM's, because LLVM's give a wrong program.
import * as ir from "irloom";
import { run } from "irloom/run";
import { describeWith } from "test-support";

const {
  arrayType,
  f64,
  functionType,
  i1,
  i32,
  i64,
  i8,
  IRBuilder,
  IRError,
  Module,
  printIR,
  ptr,
  structType,
  voidType,
} = ir;

const Mixed = structType([i32, i64]);
const Big = structType([i64, i64, i64, i64]);

function start(m: ir.Module, name: string, result: ir.Type, params: ir.Type[] = [], options = {}) {
  const f = m.addFunction(name, functionType(result, params), options);
  return { f, b: new IRBuilder(f.appendBlock("entry")) };
}

/** Each case gives an i64 in a module with no target. The expected values are C's on a 64-bit machine. */
const PROGRAMS: Record<string, [expected: number, build: (b: ir.IRBuilder, m: ir.Module) => ir.Value]> = {
  "createMalloc asks for the size that the target gives": [
    1600,
    (b, m) => {
      const allocator = start(m, "allocate", ptr, [i64]);
      allocator.b.createRet(allocator.b.createIntToPtr(allocator.f.args[0], ptr));
      return b.createPtrToInt(b.createMalloc(i64, Mixed, undefined, 100, { callee: allocator.f }), i64);
    },
  ],
  "targetFolder keeps an offset that depends on the target": [
    8,
    (b, m) => {
      const folding = new IRBuilder(b.insertBlock, { folder: ir.targetFolder(m.dataLayout) });
      return folding.createPtrToInt(folding.createStructGEP(Mixed, ir.constNull(ptr), 1), i64);
    },
  ],
  "an atomic load and store need no libatomic": [
    7,
    (b, m) => {
      const cell = m.addGlobal("cell", i64, { initializer: i64.const(0) });
      b.createStore(i64.const(7), cell, { ordering: "release" });
      return b.createLoad(i64, cell, { ordering: "acquire" });
    },
  ],
  "createCall takes the callee's convention": [
    42,
    (b, m) => {
      const callee = start(m, "fast", i64, [i64], { callingConv: "fastcc" });
      callee.b.createRet(callee.b.createAdd(callee.f.args[0], 2));
      return b.createCall(callee.f, [40]);
    },
  ],
  "createInvoke of an alias takes byval, so that the callee changes a copy": [
    42,
    (b, m) => {
      const attributes = { fn: "noinline", params: [{ byval: Big, align: 8 }] };
      const callee = start(m, "byValue", i64, [ptr], { attributes });
      const old = callee.b.createLoad(i64, callee.f.args[0]);
      callee.b.createStore(i64.const(0), callee.f.args[0], { volatile: true });
      callee.b.createRet(old);
      const alias = m.addAlias("other", callee.f.functionType, callee.f);

      const slot = b.createAlloca(Big, { align: 8 });
      b.createStore(i64.const(21), slot);
      b.function.personality = m.addFunction("__gcc_personality_v0", functionType(i32, [], { varArg: true }));
      const [next, pad] = [b.function.appendBlock(), b.function.appendBlock()];
      const result = b.createInvoke(callee.f.functionType, alias, next, pad, [slot]);
      b.withInsertPoint(pad, () => b.createResume(b.createLandingPad(structType([ptr, i32]), { cleanup: true })));
      b.setInsertPoint(next);
      return b.createAdd(result, b.createLoad(i64, slot));
    },
  ],
  "createCall takes signext": [
    -5,
    (b, m) => {
      const callee = start(m, "widen", i64, [i8], { attributes: { fn: "noinline", params: ["signext"] } });
      callee.b.createRet(callee.b.createSExt(callee.b.createSExt(callee.f.args[0], i32), i64));
      const byte = m.addGlobal("byte", i8, { initializer: i8.const(-5) });
      return b.createCall(callee.f, [b.createLoad(i8, byte, { volatile: true })]);
    },
  ],
  "a cursor over a global goes on for 600 steps": [
    2400,
    (b, m) => {
      const table = m.addGlobal("table", arrayType(i32, 600), { initializer: ir.constNull(arrayType(i32, 600)) });
      let cursor: ir.Value = table;
      for (let i = 0; i < 600; i++) cursor = b.createGEP(i32, cursor, [1]);
      return b.createPtrDiff(i8, cursor, table);
    },
  ],
};

describeWith("clang", "programs", () => {
  test.each([0, 2] as const)("give the right values at level %i", async (level) => {
    const m = new Module("defaults");
    const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
    const { b } = start(m, "main", i32);
    for (const [name, [, build]] of Object.entries(PROGRAMS)) {
      const each = start(m, "case", i64, [], { linkage: "internal" });
      each.b.createRet(build(each.b, m));
      b.createCall(printf, [b.createGlobalString(`${name}: %lld\n`), b.createCall(each.f)]);
    }
    b.createRet(0);
    const expected = Object.entries(PROGRAMS).map(([name, [value]]) => `${name}: ${value}\n`);
    expect((await run(m, { level })).stdout).toBe(expected.join(""));
  });
});

describe("a call of a known callee", () => {
  const attributes = {
    fn: "cold",
    ret: ["zeroext", "noundef"],
    params: [["signext", "noundef"], { sret: Big, align: 8 }],
  };

  function callOf(options?: object, type?: ir.FunctionType) {
    const m = new Module();
    const callee = m.addFunction("g", functionType(i1, [i8, ptr]), { attributes, callingConv: "coldcc" });
    const args = type ? [i32.const(1), null] : [1, null];
    return start(m, "f", voidType).b.createCall(type ?? callee.functionType, callee, args, { name: "r", ...options });
  }

  test.each([
    [
      "takes only what decides how values travel",
      {},
      "coldcc zeroext i1 @g(i8 signext 1, ptr sret({ i64, i64, i64, i64 }) null)",
    ],
    ["keeps a given convention", { callingConv: "ccc" }, "call zeroext i1 @g("],
    ["merges given attributes", { attributes: { params: ["noundef"] } }, "@g(i8 noundef signext 1, ptr sret("],
    [
      "prefers given attributes",
      { attributes: { params: ["zeroext", { byval: i8 }] } },
      "@g(i8 zeroext 1, ptr byval(i8) null)",
    ],
  ])("%s", (_, options, text) => {
    expect(printIR(callOf(options))).toContain(text);
  });

  test("through another signature takes no attribute for a value of another type", () => {
    expect(printIR(callOf({}, functionType(f64, [i32, ptr])))).toContain("coldcc double @g(i32 1, ptr sret(");
  });

  test("takes what b.callee was told of a pointer", () => {
    const f = new Module().addFunction("f", functionType(voidType, [ptr]));
    ir.defineFunction(f, (b, p) => {
      const callee = b.callee(functionType(i32, [i8]), p, {
        callingConv: "fastcc",
        attributes: { params: ["signext"] },
      });
      expect(printIR(b.createCall(callee, [1], "r"))).toContain("%r = call fastcc i32 %0(i8 signext 1)");
    });
  });

  test("is exact once its attributes and convention are assigned", () => {
    const call = Object.assign(callOf(), { attributes: ir.AttributeList.empty, callingConv: "ccc" });
    expect(printIR(call).trim()).toBe("%r = call i1 @g(i8 1, ptr null)");
  });
});

describe("with no target", () => {
  test("createMalloc asks for a number where all targets agree", () => {
    const { b } = start(new Module(), "f", voidType);
    expect(String(b.createMalloc(i64, f64, undefined, 4))).toContain("@malloc(i64 32)");
  });

  test("the low bits of a global's address are not folded from a guessed alignment", () => {
    const lowBits = (m: ir.Module) => {
      const { b } = start(m, "f", voidType);
      return b.createAnd(b.createPtrToInt(m.addGlobal("g", ptr, { initializer: ir.constNull(ptr) }), i64), 7);
    };
    expect(lowBits(new Module())).toBeInstanceOf(ir.Instruction);
    expect(String(lowBits(new Module("m", { target: "x86_64-linux-gnu" })))).toBe("i64 0");
  });

  test("createAlignmentAssumption takes the module's layout", () => {
    const { b, f } = start(new Module(), "f", voidType, [ptr]);
    expect(printIR(b.createAlignmentAssumption(b.module.dataLayout, f.args[0], 16))).toContain("i64 16");
  });
});

test("an atomic access is aligned to its size where the type's own alignment is less", () => {
  const { b, f } = start(new Module("m", { target: "i686-linux-gnu" }), "f", voidType, [ptr]);
  const aligns = [{}, { ordering: "acquire" }, { ordering: "acquire", align: 16 }] as const;
  expect(aligns.map((options) => b.createLoad(i64, f.args[0], options).align)).toEqual([4, 8, 16]);
});

test("while floating point is constrained, the methods that take an opcode are too, and the function is strictfp", () => {
  const { b, f } = start(new Module(), "f", voidType, [f64]);
  b.isFPConstrained = true;
  const results = [
    b.createBinOp(ir.Opcode.FAdd, f.args[0], 1),
    b.createCast(ir.Opcode.FPToSI, f.args[0], i32),
    b.createFPCast(f.args[0], ir.f32),
  ];
  expect(results.map((call) => /constrained\.(\w+)/.exec(String(call))?.[1])).toEqual(["fadd", "fptosi", "fptrunc"]);
  expect(f.attributes.fn.has("strictfp")).toBe(true);
});

test("setInsertPointPastAllocas follows changes to the allocas", () => {
  const { b, f } = start(new Module(), "f", voidType);
  const ret = b.createRetVoid();
  const add = (name: string) => (b.setInsertPointPastAllocas(f), b.createAlloca(i32, name));
  const [, second] = [add("a"), add("b"), add("c")];
  second.eraseFromParent();
  add("d");
  expect([...f.instructions()].map(({ name }) => name)).toEqual(["a", "c", "d", ret.name]);
});

test.each<[string, (b: any, x: ir.Value, p: ir.Value) => unknown]>([
  ["createXor: too many arguments", (b, x) => b.createXor(x, 1, "r", { metadata: {} })],
  ["createAdd: too many arguments", (b, x) => b.createAdd(x, 1, "r", false, true)],
  ["createStore: too many arguments", (b, x, p) => b.createStore(x, p, undefined, { volatile: true })],
  ["createIntrinsic: too many arguments", (b, x) => b.createIntrinsic("ctpop", [x], "r", { tail: true })],
  ["createCall: too many arguments", (b, x, p) => b.createCall(b.function, [x, p], undefined, { tail: true })],
  ["volatile must be true or false, got 1", (b, x, p) => b.createStore(x, p, { volatile: 1 })],
  ["createBr: nothing may branch to the entry block", (b) => b.createBr(b.function.entryBlock)],
  ["insert: nothing may branch to the entry block", (b) => b.insert(ir.BranchInst.create(b.function.entryBlock))],
  ["withInsertPoint: the body must be a JavaScript function", (b) => b.withInsertPoint(b.insertBlock)],
  ["withFastMathFlags: the body must be a JavaScript function", (b) => b.withFastMathFlags({})],
  ["collectMetadataToCopy: expected an instruction", (b, x) => b.collectMetadataToCopy(x, [])],
])("%s", (message, attempt) => {
  const { b, f } = start(new Module(), "f", voidType, [i32, ptr]);
  const before = printIR(b.module);
  expect(() => attempt(b, f.args[0], f.args[1])).toThrow(IRError);
  expect(() => attempt(b, f.args[0], f.args[1])).toThrow(message);
  expect(printIR(b.module)).toBe(before);
});

test("undefined is no surplus, and nor are the index and the array that map passes", () => {
  const { b, f } = start(new Module(), "f", voidType, [i32]);
  expect(String((b as any).createAdd(f.args[0], 1, { name: "r", nsw: undefined }, undefined))).toBe(
    "%r = add i32 %0, 1",
  );
  const blocks = [f.appendBlock("one"), f.appendBlock("two")];
  blocks.forEach(b.setInsertPoint, b);
  expect(b.insertBlock.name).toBe("two");
});

test("a subclass that overrides a method is called by the other families", () => {
  const seen: string[] = [];
  class Logging extends IRBuilder {
    override createSub(lhs: any, rhs: any, options?: any) {
      seen.push("sub");
      return super.createSub(lhs, rhs, options);
    }
  }
  const { f } = start(new Module(), "f", voidType, [ptr, ptr]);
  new Logging(f.entryBlock).createPtrDiff(i32, f.args[0], f.args[1]);
  expect(seen).toEqual(["sub"]);
});
