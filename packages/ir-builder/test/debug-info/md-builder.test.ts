// The nodes are judged by what LLVM's optimiser does with them.
import { IRBuilder, type LoopHints, MDBuilder } from "ir-builder";
import { f32, functionType, i1, i32, i8, IRError, type MDNode, Module, ptr, type Type, voidType } from "ir-core";
import { printIR } from "ir-print";
import { describeLLVM, expectFixedPoint, opt } from "test-support";

function setup(result: Type) {
  const m = new Module("hints");
  const f = m.addFunction("f", functionType(result, [ptr, ptr]));
  return { m, f, md: new MDBuilder(m), b: new IRBuilder(f.appendBlock("entry")) };
}

function optimized(m: Module, passes: string): string {
  expectFixedPoint(printIR(m));
  return opt(printIR(m), [`-passes=${passes}`]);
}

describeLLVM("alias analysis", () => {
  type Attachments = Record<string, MDNode>;

  /** Whether LLVM sees that a store through the second pointer leaves what the first points at alone. */
  function areApart(tags: (md: MDBuilder, m: Module) => [Attachments, Attachments]): boolean {
    const { m, f, md, b } = setup(i32);
    const [first, second] = tags(md, m);
    b.createStore(i32.const(1), f.args[0], { metadata: first });
    b.createStore(f32.const(2), f.args[1], { metadata: second });
    b.createRet(b.createLoad(i32, f.args[0], { metadata: first }));
    return optimized(m, "gvn").includes("ret i32 1");
  }

  test.each([
    ["float", true],
    ["int", false],
  ])("TBAA of int and %s", (other, expected) => {
    const tag = (md: MDBuilder, name: string): Attachments => {
      const type = md.createTBAAScalarTypeNode(name, md.createTBAARoot("root"));
      return { tbaa: md.createTBAAStructTagNode(type, type, 0) };
    };
    expect(areApart((md) => [tag(md, "int"), tag(md, other)])).toBe(expected);
  });

  test("alias scopes", () => {
    const tags = (md: MDBuilder, m: Module): [Attachments, Attachments] => {
      const scopes = m.metadata.tuple([md.createAnonymousAliasScope(md.createAnonymousAliasScopeDomain())]);
      return [{ "alias.scope": scopes }, { noalias: scopes }];
    };
    expect(areApart(tags)).toBe(true);
  });
});

describeLLVM("ranges", () => {
  test.each([
    [0, 10, true],
    [0, 11, false],
    [200, 256, false],
  ])("[%i, %i) is below 10: %p", (low, high, expected) => {
    const { m, f, md, b } = setup(i1);
    const byte = b.createLoad(i8, f.args[0], { metadata: { range: md.createRange(i8, low, high) } });
    b.createRet(b.createICmpULT(byte, 10));
    expect(optimized(m, "instcombine").includes("ret i1 true")).toBe(expected);
  });
});

describeLLVM("loop hints", () => {
  /** A loop that stores to 64 elements. */
  function loopWith(hints: (md: MDBuilder) => LoopHints): Module {
    const { m, f, md, b } = setup(voidType);
    const [body, done] = [f.appendBlock("body"), f.appendBlock("done")];
    b.createBr(body);
    b.setInsertPoint(body);
    const i = b.createPHI(i32, "i");
    b.createStore(i, b.createGEP(i32, f.args[0], [i]));
    const next = b.createAdd(i, 1);
    i.addIncoming(i32.const(0), f.entryBlock!);
    i.addIncoming(next, body);
    b.createCondBr(b.createICmpULT(next, 64), body, done).setMetadata("llvm.loop", md.createLoopID(hints(md)));
    b.setInsertPoint(done);
    b.createRetVoid();
    return m;
  }

  test.each<[LoopHints, string, RegExp, number]>([
    [{ unroll: false }, "loop-unroll", /store/g, 1],
    [{ unroll: 4 }, "loop-unroll", /store/g, 4],
    [{ unroll: "full" }, "loop-unroll", /store/g, 64],
    [{ vectorize: 8, interleave: 2 }, "loop-vectorize", /store <8 x i32>/g, 2],
    [{ vectorize: false }, "loop-vectorize", /store i32/g, 1],
  ])("%j", (hints, pass, pattern, count) => {
    expect(
      optimized(
        loopWith(() => hints),
        pass,
      ).match(pattern),
    ).toHaveLength(count);
  });

  test("the other hints", () => {
    const m = loopWith((md) => ({ mustProgress: true, distribute: true, parallelAccesses: [md.createAccessGroup()] }));
    expect(printIR(m)).toContain("!0 = distinct !{!0, !1, !2, !3}");
    expectFixedPoint(printIR(m));
  });
});

describeLLVM("module flags", () => {
  test("each behaviour has LLVM's number", () => {
    const m = new Module("flags");
    const md = m.metadata;
    for (const behavior of ["error", "warning", "override", "max", "min"] as const)
      md.addModuleFlag(behavior, behavior, 1);
    for (const behavior of ["append", "appendUnique"] as const) md.addModuleFlag(behavior, behavior, ["item"]);
    md.addModuleFlag("require", "require", ["error", i32.const(1)]);
    const numbers = Array.from(printIR(m).matchAll(/!\{i32 (\d), /g), (match) => Number(match[1]));
    expect(numbers).toEqual([1, 2, 4, 7, 8, 5, 6, 3]);
    expectFixedPoint(printIR(m));
  });
});

describe("misuse", () => {
  const { md, f } = setup(voidType);
  const root = md.createTBAARoot("root");
  test.each<[() => unknown, RegExp]>([
    [() => md.createBranchWeights([]), /at least one/],
    [() => md.createBranchWeights([-1]), /a branch weight/],
    [() => md.createFPMath(0), /positive/],
    [() => md.createFPMath(Symbol() as never), /positive/],
    [() => md.createFPMath(1e-60), /positive/],
    [() => md.createTBAAStructTypeNode("S", [root as never]), /must be an array/],
    [() => md.createTBAAStructNode([null as never]), /a field/],
    [() => md.createBranchWeights([1], undefined, { expected: true }), /too many arguments/],
    [() => md.createRange(i8, 0, 256), /holds no i8, or every one/],
    [() => md.createRange(i8, 0, 300), /out of range/],
    [() => md.createRange(f32 as never, 0, 1), /expected an integer type/],
    [() => md.createCallees([f, "g" as never]), /expected a function/],
    [() => md.createTBAAScalarTypeNode("int", "root" as never), /expected a metadata node/],
    [() => md.createTBAAStructTagNode(root, null as never, 0), /expected a metadata node/],
    [() => md.createAliasScope("scope", "domain" as never), /expected a metadata node/],
    [() => md.createLoopID({ unroll: 0 }), /unroll.count/],
    [() => md.createLoopID({ vectorise: true } as never), /vectorise/],
    [() => md.createLoopID({ locations: [root as never] }), /expected a DILocation/],
  ])("%s", (call, message) => {
    expect(call).toThrow(IRError);
    expect(call).toThrow(message);
  });
});
