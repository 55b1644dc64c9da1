import { DIBuilder, IRBuilder } from "ir-builder";
import { cloneFunction, DIArgList, i32, IRError, Module } from "ir-core";
import { printIR } from "ir-print";
import { verify } from "ir-verify";
import { describeLLVM, expectFixedPoint } from "test-support";
import { withFunction, withUnit } from "./setup";

describe("the version flag", () => {
  test("is set once, however many units there are", () => {
    const { m, file } = withUnit();
    new DIBuilder(m).createCompileUnit("DW_LANG_Rust", file, "second");
    expect(m.metadata.moduleFlags).toEqual([{ behavior: "warning", key: "Debug Info Version", value: i32.const(3) }]);
    expect(m.metadata.getNamed("llvm.dbg.cu")).toHaveLength(2);
  });

  test("may still be added by hand, as code ported from C++ does", () => {
    const { m } = withUnit();
    m.metadata.addModuleFlag("warning", "Debug Info Version", 3);
    expect(m.metadata.moduleFlags).toHaveLength(1);
  });
});

describe("lists", () => {
  test("printing writes them without finalize, and they can grow afterwards", () => {
    const { m, di, file, unit, int } = withUnit();
    const first = di.createGlobalVariableExpression(unit, "first", "", file, 1, int, false);
    expect(printIR(m)).toContain('name: "first"');
    const second = new DIBuilder(m, { unit }).createGlobalVariableExpression(unit, "second", "", file, 2, int, false);
    expect(printIR(m)).toContain('name: "second"');
    expect(unit.globals!.operands).toEqual([first, second]);
  });

  test("a unit takes 50,000 globals", () => {
    const { di, file, unit, int } = withUnit();
    for (let i = 0; i < 50_000; i++) di.createGlobalVariableExpression(unit, `g${i}`, "", file, i, int, false);
    di.finalize();
    expect(unit.globals!.numOperands).toBe(50_000);
  });
});

describeLLVM("LLVM verifies and prints back", () => {
  test("two structs that point at each other, one of them through a forward reference", () => {
    const { m, di, file, unit } = withUnit();
    const later = di.createReplaceableCompositeType("DW_TAG_structure_type", "B", unit, file, 2);
    const pointingAt = (name: string, target: typeof later) => {
      const type = di.createStructType(unit, name, file, 1, 64, 64, [], null, null);
      di.replaceArrays(type, [
        di.createMemberType(type, "to", file, 1, 64, 64, 0, [], di.createPointerType(target, 64)),
      ]);
      return type;
    };
    const a = pointingAt("A", later);
    di.replaceTemporary(later, pointingAt("B", a));
    di.retainType(a);
    expect(later.name).toBe("B");
    expectFixedPoint(printIR(m));
  });

  test("macros, without finalize", () => {
    const { m, di, file } = withUnit();
    di.createMacro(di.createTempMacroFile(null, 1, file), 1, "DW_MACINFO_define", "A", "1");
    expect(printIR(m)).toContain('name: "A"');
    expectFixedPoint(printIR(m));
  });

  test("names that need escapes", () => {
    const { m, di } = withUnit();
    di.retainType(di.createTypedef(null, 'größe "\\\n\0', di.createFile("a b\\c.c", "C:\\src"), 1, null));
    expectFixedPoint(printIR(m));
  });

  test("records whose values are replaced or erased, and whose instruction is erased", () => {
    const { m, di, b, n, entry, here, variable, empty } = withFunction();
    const [replaced, erased] = [b.createAdd(n, 1), b.createAdd(n, 2)];
    const sum = di.createExpression(["DW_OP_LLVM_arg", 0, "DW_OP_LLVM_arg", 1, "DW_OP_plus", "DW_OP_stack_value"]);
    di.insertDbgValueIntrinsic(new DIArgList([replaced, erased]), variable, sum, here, entry);
    di.insertDbgValueIntrinsic(i32.const(7), variable, empty, here, entry);
    b.createMul(n, n);
    const ret = b.createRet(n);
    replaced.replaceAllUsesWith(n);
    while (ret.prev) ret.prev.eraseFromParent();
    expect(printIR(m)).toMatch(/#dbg_value\(!DIArgList\(i32 %n, i32 poison\).*\n +#dbg_value\(i32 7.*\n +ret i32 %n/);
    expectFixedPoint(printIR(m));
  });

  test("a record at the end of a block that then gets a phi", () => {
    const { m, di, b, f, n, entry, here, variable, empty } = withFunction();
    const next = f.appendBlock("next");
    b.createBr(next);
    b.setInsertPoint(next);
    di.insertDbgValueIntrinsic(n, variable, empty, here, next);
    const phi = b.createPHI(i32);
    phi.addIncoming(n, entry);
    b.createRet(phi);
    expectFixedPoint(printIR(m));
  });

  test("an inlined location", () => {
    const callee = withFunction(withUnit(), "callee");
    callee.b.createRet(callee.n);
    const { m, di, b, n, entry, here, empty } = withFunction(callee, "caller");
    b.currentDebugLocation = di.createLocation(7, 1, callee.subprogram, here);
    di.insertDbgValueIntrinsic(n, callee.variable, empty, b.currentDebugLocation, entry);
    b.createRet(n);
    expectFixedPoint(printIR(m));
  });
});

describe("the verifier", () => {
  test("reports a location that is left over from another function", () => {
    const first = withFunction();
    first.b.createRet(first.n);
    const { m, n, entry } = withFunction(first, "g");
    first.b.setInsertPoint(entry);
    const ret = first.b.createRet(n);
    expect(verify(m)).toMatchObject([{ message: expect.stringMatching(/wrong subprogram/), instruction: ret }]);
  });

  test("reports a replaceable type that is neither replaced nor finalized", () => {
    const { m, di, file, unit } = withUnit();
    di.retainType(di.createPointerType(di.createReplaceableCompositeType("DW_TAG_class_type", "C", unit, file, 1), 64));
    expect(verify(m)).not.toEqual([]);
    di.finalize();
    expect(verify(m)).toEqual([]);
  });
});

test("100,000 nested scopes are verified, cloned and printed without recursion", () => {
  const { m, di, b, f, n, file, subprogram } = withFunction();
  let scope = di.createLexicalBlock(subprogram, file, 1, 1);
  for (let line = 2; line <= 100_000; line++) scope = di.createLexicalBlock(scope, file, line, 1);
  b.currentDebugLocation = di.createLocation(1, 1, scope);
  b.createRet(n);
  cloneFunction(f);
  expect(verify(m)).toEqual([]);
  expect(printIR(m).match(/!DILexicalBlock/g)).toHaveLength(200_000);
});

describe("misuse is refused, and changes nothing", () => {
  const world = withFunction();
  const { m, di, file, unit, int, signature, subprogram, f, n, entry, b, here, variable, empty } = world;
  const sibling = withFunction(world, "g");
  const foreign = withFunction(withUnit("other"));
  const slot = b.createAlloca(i32);
  const phi = new IRBuilder(f.appendBlock("join")).createPHI(i32);
  const definition = { spFlags: ["DISPFlagDefinition"] } as const;

  test.each<[() => unknown, RegExp]>([
    [() => new DIBuilder(f as never), /expected a module/],
    [() => di.createCompileUnit("DW_LANG_C", file, ""), /makes one unit/],
    [() => new DIBuilder(m).createCompileUnit("C" as never, file, ""), /must be a DWARF language/],
    [
      () => new DIBuilder(m).createFunction(file, "h", "", file, 1, signature, 1, definition),
      /createCompileUnit first/,
    ],
    [() => new DIBuilder(new Module("empty")).createPointerType(int, 64), /belongs to another module/],
    [() => di.createFile("a.c", "", { checksum: "00" }), /checksum/],
    [() => di.createBasicType("int", 32, "DW_ATE_signed", { size: 1 } as never), /size/],
    [() => di.createPointerType(i32 as never, 64), /expected a type/],
    [() => di.createSubroutineType([file as never]), /expected a type/],
    [() => di.createStructType(unit, "S", file, 1, 8, 8, [], null, [null as never]), /element 0 must be a node/],
    [() => di.createStructType(unit, "S", file, 1, 8, 8, 0 as never, null, []), /'flags' must be an array/],
    [() => di.createFunction(file, "h", "", file, 1, int as never, 1), /expected a DISubroutineType/],
    [() => di.createLexicalBlock(file as never, file, 1, 1), /expected a local scope/],
    [() => di.createLocation(-1, 1, subprogram), /the line must be a whole number/],
    [() => di.createAutoVariable(subprogram, "v", file, 1, signature), /cannot have a function type/],
    [() => di.createParameterVariable(subprogram, "p", 0, file, 1, int), /the parameter's number/],
    [() => di.createBasicType("int", "32" as never, "DW_ATE_signed"), /'size' must be a number of bits/],
    [() => di.createPointerType(int, [64] as never), /'size' must be a number/],
    [() => di.createMemberType(null, "m", file, 1, 8, 8, file as never, [], int), /'offset' must be a number/],
    [() => di.getOrCreateSubrange(0, int as never), /'count' must be a number/],
    [() => di.createVectorType(64, 0, int, []), /exactly one subrange/],
    [() => di.createFunction(file, "h", "", file, 1, signature, 1, { thrownTypes: [file] }), /a list of types/],
    [() => di.createLocation(1n as never, 1, subprogram), /the line must be a whole number/],
    [() => di.createLocation(1, 1, di.createFunction(file, "h", "", file, 1, signature, 1)), /only declared/],
    [() => di.createAutoVariable(subprogram, "v", file, 1, int, { alwaysPreserve: 1 as never }), /true or false/],
    [() => di.createPointerType(int, 64, undefined, { name: "p" }), /too many arguments/],
    [() => di.replaceTemporary(int, int), /expected a temporary/],
    [() => di.insertDeclare(slot, variable, empty, sibling.here, entry), /belongs to "f", but the location is in "g"/],
    [() => di.insertDeclare(slot, sibling.variable, empty, sibling.here, entry), /the location is in "g"/],
    [() => di.insertDeclare(slot, foreign.variable, empty, foreign.here, entry), /another module/],
    [() => di.insertDeclare(slot, variable, foreign.empty, here, entry), /another module/],
    [() => di.insertDeclare(slot, variable, empty, here, b as never), /expected an instruction or a block/],
    [() => di.insertDbgValueIntrinsic(sibling.n, variable, empty, here, entry), /@g/],
    [() => di.insertDbgValueIntrinsic(n, variable, empty, here, phi), /before a phi/],
    [() => di.insertDbgAssign(phi, n, variable, empty, slot, empty, here), /expected an alloca, store or call/],
    [() => di.insertDbgAssign(slot, n, variable, empty, slot, empty, sibling.here), /the location is in "g"/],
    [() => (f.subprogram = file as never), /must be a DISubprogram/],
    [() => (f.subprogram = foreign.subprogram), /another module/],
  ])("%s", (call, message) => {
    const before = printIR(m);
    expect(call).toThrow(IRError);
    expect(call).toThrow(message);
    expect(printIR(m)).toBe(before);
  });
});
