import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IRBuilder, MDBuilder } from "ir-builder";
import {
  blockAddress,
  cloneFunction,
  DIArgList,
  functionType,
  i32,
  i64,
  IRError,
  type MDNode,
  Module,
  type Value,
} from "ir-core";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { execOk, reprint, runCpp, testWith, tool, withoutModuleId } from "test-support";
import { withFunction, withUnit } from "../../ir-builder/test/debug-info/setup";

/** A loop with phis, a block address, a recursive call, scopes, records, inlined code and distinct nodes. */
function describedLoop() {
  const inlined = withFunction(withUnit(), "inlined");
  inlined.b.createRet(inlined.n);
  const world = withFunction(inlined, "f");
  const { m, di, b, f, n, entry, file, int, subprogram, here, empty } = world;
  const hints = new MDBuilder(m);
  const [body, done] = [f.appendBlock("body"), f.appendBlock("done")];
  const slot = b.createAlloca(i32, "slot");
  const kept = di.createAutoVariable(subprogram, "kept", file, 2, int, { alwaysPreserve: true });
  di.insertDbgAssign(b.createStore(n, slot), n, kept, empty, slot, empty, here);
  b.createIndirectBr(blockAddress(body)).addDestination(body);

  b.setInsertPoint(body);
  const scope = di.createLexicalBlock(subprogram, file, 3, 1);
  const inLoop = di.createLocation(4, 1, scope);
  b.currentDebugLocation = inLoop;
  const i = b.createPHI(i32, "i");
  const sum = di.createExpression(["DW_OP_LLVM_arg", 0, "DW_OP_LLVM_arg", 1, "DW_OP_plus", "DW_OP_stack_value"]);
  di.insertDbgValueIntrinsic(new DIArgList([i, n]), di.createAutoVariable(scope, "i", file, 3, int), sum, inLoop, body);
  b.currentDebugLocation = di.createLocation(1, 1, inlined.subprogram, inLoop);
  di.insertDbgValueIntrinsic(i, inlined.variable, empty, b.currentDebugLocation, body);
  const next = b.createCall(f, [i]);
  i.addIncoming(n, entry);
  i.addIncoming(next, body);
  b.currentDebugLocation = inLoop;
  const loop = hints.createLoopID({ mustProgress: true, locations: [inLoop] });
  b.createCondBr(b.createICmpNE(next, 0), body, done).setMetadata("llvm.loop", loop);

  b.setInsertPoint(done);
  di.insertLabel(di.createLabel(subprogram, "done", file, 5), here, done);
  b.createRet(next);
  return world;
}

/** Clones every function of `m`, here and in C++. */
function expectClonesOfLLVM(m: Module): void {
  const expected = runCpp(readFileSync(join(__dirname, "clone-function.cpp"), "utf8"), { input: printIR(m) });
  for (const original of [...m.functions]) if (!original.isDeclaration) cloneFunction(original);
  expect(withoutModuleId(printIR(m))).toBe(reprint(expected));
}

testWith(["c++", "opt-22"], "the copies are those of LLVM's CloneFunction", () => {
  const { m } = describedLoop();
  expectClonesOfLLVM(m);
});

testWith(["c++", "opt-22"], "so are those of optimised C++, with all its debug info", () => {
  const source = `
    struct Shape { virtual int area() const { return 1; } int sides : 4; };
    template <typename T> static T twice(T value) { struct Local { T kept; } local{value}; return local.kept * 2; }
    int total(Shape **shapes, int count) {
      static int calls;
      int sum = calls++;
      for (int i = 0; i < count; i++) sum += twice(shapes[i]->area());
      return sum;
    }`;
  // LLVM renumbers the atom groups of key instructions. We need not, since a group is local to its subprogram.
  const args = [
    "--target=x86_64-linux-gnu",
    "-g",
    "-gno-key-instructions",
    "-O2",
    "-S",
    "-emit-llvm",
    "-xc++",
    "-",
    "-o-",
  ];
  expectClonesOfLLVM(parseIR(execOk(tool("clang++"), args, { input: source })));
});

test("the copy has its own subprogram and variables, shares the unit and types, and leaves the original alone", () => {
  const { f, subprogram, unit, int } = describedLoop();
  const before = printIR(f);
  const copy = cloneFunction(f, { name: "copy" }).subprogram!;
  const [variable] = copy.retainedNodes!.operands as MDNode<"DILocalVariable">[];
  expect(copy).not.toBe(subprogram);
  expect(copy.unit).toBe(unit);
  expect(variable.fields.scope).toBe(copy);
  expect(variable.fields.type).toBe(int);
  expect(printIR(f)).toBe(before);
});

function difference() {
  const m = new Module("clone");
  const f = m.addFunction("f", functionType(i32, [i32, i32]), { argNames: ["a", "b"] });
  const b = new IRBuilder(f.appendBlock("entry"));
  const result = b.createSub(f.args[0], f.args[1], "result");
  return { m, f, result, ret: b.createRet(result) };
}

test("a constant can take an argument's place, and the map then tells where each value went", () => {
  const { f, result } = difference();
  const valueMap = new Map<Value, Value>([[f.args[0], i32.const(5)]]);
  const copy = cloneFunction(f, { name: "fromFive", valueMap });
  expect(printIR(copy).trim()).toBe(
    "define i32 @fromFive(i32 %b) {\nentry:\n  %result = sub i32 5, %b\n  ret i32 %result\n}",
  );
  expect(valueMap.get(result)).toBe(copy.entryBlock!.instructions.first);
  expect([...copy.args[0].users()]).toEqual([valueMap.get(result)]);
});

test("a refused call adds nothing", () => {
  const { m, f } = difference();
  expect(() => cloneFunction(f, { valueMap: new Map([[f.args[0], i64.const(5)]]) })).toThrow(IRError);
  expect(m.functions.size).toBe(1);
});

test("a chain of 100,000 nodes is copied without recursion", () => {
  const { m, f, ret } = difference();
  const end = m.metadata.distinctTuple();
  let chain = end;
  for (let i = 0; i < 100_000; i++) chain = m.metadata.tuple([chain]);
  ret.setMetadata("chain", chain);
  let copy = cloneFunction(f).entryBlock!.terminator!.getMetadata("chain")!;
  for (let i = 0; i < 100_000; i++) copy = copy.getOperand(0) as MDNode;
  expect([copy.isDistinct, copy === end]).toEqual([true, false]);
});
