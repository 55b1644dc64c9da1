import * as ir from "irloom";
import { f64, functionType, i1, i32, i64, i8, IRBuilder, IRError, ptr, voidType } from "irloom";
import { expectRefused, start } from "../../ir-core/test/support";

const pair = ir.structType([i32, f64]);

function context(): any {
  const all = start({ c: i1, n: i8, x: i32, w: i64, d: f64, p: ptr, a: pair, v: ir.vectorType(i32, 4) });
  const other = all.m.addFunction("other", functionType(voidType, [i32]), { argNames: ["theirs"] });
  const erased = all.b.createAdd(all.x, 1, "gone") as ir.Instruction;
  erased.eraseFromParent();
  const elsewhere = new ir.Module("elsewhere").addGlobal("g", i32);
  return { ...all, other, theirBlock: other.appendBlock("there"), erased, elsewhere };
}

test.each<[string, (context: any) => unknown, RegExp]>([
  ["operands of two types", ({ b, x, d }) => b.createAdd(x, d), /^createAdd: .*i32 and double.*@f.*%entry/],
  ["fadd on integers", ({ b, x }) => b.createFAdd(x, x), /fadd needs floats/],
  ["icmp on floats", ({ b, d }) => b.createICmpEQ(d, d), /icmp needs integers/],
  ["an unknown predicate", ({ b, x }) => b.createICmp("lt", x, x), /predicate must be one of/],
  ["a zext that narrows", ({ b, w }) => b.createZExt(w, i32), /must be wider/],
  ["a bitcast that resizes", ({ b, x }) => b.createBitCast(x, f64), /size must stay/],
  ["a condition that is no i1", ({ b, x, entry }) => b.createCondBr(x, entry, entry), /must have type i1/],
  ["a select of two types", ({ b, c, x, d }) => b.createSelect(c, x, d), /same type/],
  ["a load from no pointer", ({ b, x }) => b.createLoad(i32, x), /must be a pointer/],
  ["a load without its type", ({ b, p }) => b.createLoad(p), /a type and then the address/],
  ["options after a name", ({ b, p }) => b.createLoad(i32, p, "l", { volatile: true }), /too many arguments/],
  ["a size after a name", ({ b }) => b.createAlloca(i32, "buffer", { arraySize: 9 }), /too many arguments/],
  ["flags as C++ passes them", ({ b, x }) => b.createAdd(x, 1, "sum", false, true), /too many arguments/],
  ["a call's options after a name", ({ b, x, other }) => b.createCall(other, [x], "", { tail: true }), /too many arg/],
  ["a copy of a value's fields", ({ b, x }) => b.createAdd({ ...x }, 1), /expected a value/],
  ["a typed pointer", () => ir.pointerType(i8 as never), /pointers are opaque/],
  ["a module's options first", () => new ir.Module({ target: "wasm32" } as never), /name comes before the options/],
  ["a load of void", ({ b, p }) => b.createLoad(voidType, p), /must have a size/],
  ["swapped store operands", ({ b, p, x }) => b.createStore(p, x), /must be a pointer/],
  ["the wrong return type", ({ b, d }) => b.createRet(d), /returns i32, got double %d/],
  ["no return value", ({ b }) => b.createRetVoid(), /returns i32, got no value/],
  ["too few arguments", ({ b, other }) => b.createCall(other, []), /takes 1 argument, got 0/],
  ["a wrong argument", ({ b, other, d }) => b.createCall(other, [d]), /argument 0 must have type i32/],
  ["a call with no signature", ({ b, p }) => b.createCall(p, []), /has no signature/],
  ["a name for no result", ({ b, other }) => b.createCall(other, [1], "r"), /cannot be named/],
  ["a field out of range", ({ b, p }) => b.createStructGEP(pair, p, 2), /index 2 is out of range/],
  ["a field that is no constant", ({ b, p, x }) => b.createGEP(pair, p, [0, x]), /must be a constant i32/],
  ["too many indices", ({ b, p }) => b.createGEP(i32, p, [0, 0]), /too many indices/],
  ["an extractvalue out of range", ({ b, a }) => b.createExtractValue(a, 2), /out of range/],
  ["a shuffle out of range", ({ b, v }) => b.createShuffleVector(v, v, [8]), /out of range/],
  ["an alignment of 3", ({ b, p }) => b.createLoad(i32, p, { align: 3 }), /power of two/],
  ["an alignment of 0", ({ b }) => b.createAlloca(i32, { align: 0 }), /power of two/],
  ["two alignments", ({ b, p }) => b.createAlignedLoad(i32, p, 4, { align: 1 }), /given twice/],
  ["a builder's surplus options", ({ entry }) => new (IRBuilder as any)(entry, undefined, { folder: {} }), /too many/],
  ["metadata to copy from no instruction", ({ b, x }) => b.collectMetadataToCopy(x), /^collectMetadataToCopy: /],
  ["a load that releases", ({ b, p }) => b.createLoad(i32, p, { ordering: "release" }), /ordering of a load/],
  ["a literal out of range", ({ b, n }) => b.createAdd(n, 300), /300 is out of range for i8/],
  ["an unsigned literal, compared signed", ({ b, n }) => b.createICmpSLT(n, 200), /signed range of i8/],
  ["a fraction", ({ b, x }) => b.createAdd(x, 1.5), /not a whole number/],
  ["a rounded number", ({ b, w }) => b.createAdd(w, 2 ** 53 + 2), /pass a bigint/],
  ["literals alone", ({ b }) => b.createAdd(1, 2), /no type to take/],
  ["undefined", ({ b, x }) => b.createAdd(x, undefined), /expected a value, got undefined/],
  ["a type for a value", ({ b, x }) => b.createAdd(x, i32), /expected a value/],
  ["a value for a type", ({ b, x, p }) => b.createLoad(x, p), /expected a type/],
  ["a value for a block", ({ b, x }) => b.createBr(x), /expected a block/],
  ["a flag of another opcode", ({ b, x }) => b.createAdd(x, x, { exact: true }), /"exact" does not apply/],
  ["a misspelt option", ({ b, p }) => b.createLoad(i32, p, { alignment: 4 }), /the options are .*align/],
  ["a name with a NUL", ({ b, x }) => b.createAdd(x, x, "a\0b"), /NUL/],
  ["an operand of another function", ({ b, x, other }) => b.createAdd(x, other.args[0]), /another function, @other/],
  ["a block of another function", ({ b, theirBlock }) => b.createBr(theirBlock), /another function/],
  ["a global of another module", ({ b, elsewhere }) => b.createLoad(i32, elsewhere), /another module/],
  ["an erased operand", ({ b, x, erased }) => b.createAdd(x, erased), /%gone was erased/],
  ["an erased instruction", ({ b, erased }) => b.insert(erased), /was erased/],
  ["no insert point", ({ x }) => new IRBuilder().createAdd(x, x), /no insert point/],
  ["an overloaded intrinsic with no types", ({ b }) => b.createIntrinsic("llvm.vscale"), /vscale/],
])("%s is refused", (_, misuse, message) => {
  const all = context();
  expectRefused(all.m, () => misuse(all), message);
  for (const arg of [...all.f.args, ...all.other.args, all.entry, all.elsewhere]) expect(arg.uses()).toEqual([]);
});

test("nothing can follow a terminator, and a refused call takes no name", () => {
  const { m, b, x } = start();
  const ret = b.createRet(x);
  expectRefused(m, () => b.createAdd(x, x, "sum"), /already ends in 'ret i32 %x'/);
  expectRefused(m, () => b.insert(ir.UnreachableInst.create()), /already ends in/);
  b.setInsertPoint(ret);
  expect(b.createAdd(x, x, "sum").name).toBe("sum");
});

test("an insert point that was erased is refused", () => {
  const { m, f, b, x } = start();
  const sum = b.createAdd(x, x) as ir.Instruction;
  b.setInsertPoint(sum);
  sum.eraseFromParent();
  expectRefused(m, () => b.createAdd(x, x), /which is gone/);
  b.setInsertPoint(f.appendBlock());
  f.deleteBody();
  expectRefused(m, () => b.createAdd(x, x), /was erased/);
});

test("every method refuses rubbish with an IRError, and changes nothing", () => {
  const methods = new Set<string>();
  for (let level = IRBuilder.prototype; level !== null; level = Object.getPrototypeOf(level)) {
    for (const name of Object.getOwnPropertyNames(level)) if (name.startsWith("create")) methods.add(name);
  }
  const faults: string[] = [];
  for (const method of methods) {
    const { m, b, x, d, p, v, entry, other } = context();
    const kinds = [undefined, null, 1, "", {}, [], [undefined], i32, x, d, p, v, entry, other];
    let seed = method.length;
    const pick = () => kinds[(seed = (seed * 48271) % 0x7fffffff) % kinds.length];
    for (let round = 0; round < 35; round++) {
      const args = Array.from({ length: round % 7 }, pick);
      const block = entry.parent.appendBlock();
      b.setInsertPoint(block);
      const globals = m.symbols.size;
      try {
        b[method](...args);
      } catch (error) {
        const isClean = error instanceof IRError && block.instructions.isEmpty && m.symbols.size === globals;
        if (!isClean && !faults.at(-1)?.startsWith(`${method}(`)) faults.push(`${method}(${args}): ${error}`);
      }
    }
  }
  expect(methods.size).toBeGreaterThanOrEqual(217);
  expect(faults).toEqual([]);
});
