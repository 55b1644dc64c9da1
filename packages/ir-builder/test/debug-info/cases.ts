// The twin of each case of parity.cpp.
import { IRBuilder, MDBuilder } from "ir-builder";
import { functionType, i32, i64, i8, type MDNode, voidType } from "ir-core";
import type { withUnit } from "./setup";

/** Each case returns the nodes that nothing else in the module would keep. */
export const CASES: Record<string, (world: ReturnType<typeof withUnit>) => MDNode[] | void> = {
  simpleTypes({ di, file, unit, int }) {
    const owner = di.createForwardDecl("DW_TAG_class_type", "Owner", unit, file, 3);
    const pointer = di.createPointerType(int, 64);
    di.retainType(pointer);
    di.retainType(pointer);
    return [
      di.createFile("b.c", "", { checksumKind: "CSK_MD5", checksum: "000102030405060708090a0b0c0d0e0f", source: "x" }),
      di.createBasicType("big", 16, "DW_ATE_unsigned", {
        flags: ["DIFlagBigEndian"],
        numExtraInhabitants: 2,
        dataSize: 12,
      }),
      di.createUnspecifiedType("auto"),
      di.createNullPtrType(),
      di.createStringType("text", 80),
      di.createQualifiedType("DW_TAG_const_type", null),
      di.createPointerType(null, 32, { align: 32, dwarfAddressSpace: 0, name: "handle" }),
      di.createMemberPointerType(int, owner, 64),
      di.createReferenceType("DW_TAG_rvalue_reference_type", int, { size: 64 }),
      di.createTypedef(int, "number", file, 2, unit, { align: 64 }),
      di.createSubroutineType(di.getOrCreateTypeArray([null, int, null]), {
        flags: ["DIFlagPrototyped"],
        cc: "DW_CC_nocall",
      }),
      di.createArtificialType(pointer),
      di.createObjectPointerType(pointer, true),
      di.createObjectPointerType(pointer, false),
      di.createExpression(["DW_OP_plus_uconst", 8, "DW_OP_deref"]),
      di.createConstantValueExpression(42),
    ];
  },

  compositeTypes({ di, file, unit, int }) {
    const base = di.createStructType(unit, "Base", file, 1, 8, 8, [], null, []);
    const templateParams = [
      di.createTemplateTypeParameter(unit, "T", int, true),
      di.createTemplateValueParameter(unit, "N", int, false, i32.const(4)),
    ];
    const derived = di.createClassType(unit, "Derived", file, 2, 128, 64, 0, ["DIFlagTypePassByValue"], base, null, {
      templateParams,
      identifier: "_ZTS7Derived",
    });
    di.replaceArrays(derived, [
      di.createInheritance(derived, base, 8, 0, ["DIFlagPublic"]),
      di.createMemberType(derived, "a", file, 3, 32, 32, 64, ["DIFlagPrivate"], int),
      di.createBitFieldMemberType(derived, "b", file, 4, 3, 98, 96, [], int),
      di.createStaticMemberType(derived, "c", file, 5, int, [], i32.const(7), "DW_TAG_variable"),
      di.createMethod(derived, "run", "_run", file, 6, di.createSubroutineType([null]), {
        virtualIndex: 2,
        thisAdjustment: -8,
        containingType: derived,
        spFlags: ["DISPFlagVirtual"],
      }),
    ]);
    di.replaceVTableHolder(derived, derived);
    const tag = di.createMemberType(null, "tag", file, 7, 32, 0, 0, [], int);
    const variants = [di.createVariantMemberType(null, "Some", file, 8, 32, 0, 32, i32.const(1), [], int)];
    const values = [di.createEnumerator("Low", -1), di.createEnumerator("High", 2n ** 64n - 1n, { isUnsigned: true })];
    return [
      derived,
      di.createUnionType(unit, "Either", file, 9, 32, 32, [], di.getOrCreateArray([tag])),
      di.createVariantPart(base, "", file, 10, 64, 32, [], tag, variants),
      di.createEnumerationType(unit, "Level", file, 11, 64, 64, values, int, { isScoped: true }),
      di.createArrayType(192, 32, int, [di.getOrCreateSubrange(0, 2), di.getOrCreateSubrange(1, 3)]),
      di.createArrayType(0, 0, int, [di.getOrCreateSubrange(0, -1)]),
      di.createVectorType(128, 128, int, [di.getOrCreateSubrange(0, 4)]),
    ];
  },

  forwardReferences({ di, file, unit }) {
    const early = di.createReplaceableCompositeType("DW_TAG_structure_type", "Node", unit, file, 1);
    const next = di.createMemberType(early, "next", file, 2, 64, 0, 0, [], di.createPointerType(early, 64));
    const node = di.createStructType(unit, "Node", file, 1, 64, 0, [], null, [next]);
    const never = di.createReplaceableCompositeType("DW_TAG_union_type", "Never", unit, file, 3);
    return [di.replaceTemporary(early, node), di.createPointerType(never, 64)];
  },

  languageFeatures({ di, file, unit, int }) {
    const included = di.createTempMacroFile(null, 1, file);
    di.createMacro(included, 2, "DW_MACINFO_define", "A", "1");
    di.createTempMacroFile(included, 3, file);
    di.createMacro(di.createTempMacroFile(null, 1, file), 2, "DW_MACINFO_undef", "A");
    di.createMacro(null, 4, "DW_MACINFO_define", "B");
    const owner = di.createForwardDecl("DW_TAG_class_type", "Owner", unit, file, 3);
    const parameter = di.createTemplateTypeParameter(unit, "T", int);
    return [
      di.createBinaryFixedPointType("binary", 32, 0, "DW_ATE_signed_fixed", [], -4),
      di.createDecimalFixedPointType("decimal", 32, 32, "DW_ATE_unsigned_fixed", [], -2),
      // LLVM reads a positive numerator or denominator back as negative.
      di.createRationalFixedPointType("third", 32, 0, "DW_ATE_signed_fixed", [], -1, -3),
      di.createSetType(unit, "Set", file, 5, 256, 8, int),
      di.createSubrangeType("Day", file, 6, file, 32, 0, [], int, 1, 31, { bias: 1 }),
      di.createFriend(owner, owner),
      di.createCommonBlock(file, null, "shared", file, 7),
      di.createTemplateTemplateParameter(unit, "C", null, "vector", true),
      di.createTemplateParameterPack(unit, "Ts", null, [parameter]),
      di.createTemplateAlias(int, "Alias", file, 8, unit, [parameter]),
    ];
  },

  globals({ m, di, file, unit, int }) {
    const space = di.createNameSpace(unit, "space", true);
    const library = di.createModule(unit, "Library", "-DX", "/include", { file, line: 1 });
    const counter = di.createGlobalVariableExpression(space, "counter", "_counter", file, 2, int, true);
    m.addGlobal("counter", i32, { initializer: 0 }).addDebugInfo(counter);
    const expression = di.createConstantValueExpression(9);
    di.createGlobalVariableExpression(unit, "limit", "", file, 3, int, false, { expression });
    di.createImportedModule(unit, space, file, 4);
    di.createImportedModule(space, library, file, 5);
    di.createImportedDeclaration(unit, counter.var!, file, 6, "alias");
  },

  function({ m, di, file, unit, int }) {
    const signature = di.createSubroutineType([int, int]);
    const subprogram = di.createFunction(unit, "f", "_f", file, 2, signature, 3, {
      flags: ["DIFlagPrototyped"],
      spFlags: ["DISPFlagDefinition", "DISPFlagOptimized"],
      declaration: di.createFunction(file, "f", "", file, 1, signature, 0),
    });
    const f = m.addFunction("f", functionType(i32, [i32]));
    f.subprogram = subprogram;
    const entry = f.appendBlock("entry");
    const block = di.createLexicalBlock(subprogram, file, 4, 5);
    const parameter = di.createParameterVariable(subprogram, "n", 1, file, 2, int, { alwaysPreserve: true });
    const local = di.createAutoVariable(block, "local", file, 5, int, { flags: ["DIFlagArtificial"], align: 64 });
    const label = di.createLabel(block, "done", file, 6, 1, { alwaysPreserve: true });
    di.createImportedModule(block, di.createNameSpace(null, "space"), file, 4);
    const here = di.createLocation(5, 7, block);
    const empty = di.createExpression();
    const b = new IRBuilder(entry);
    const slot = b.createAlloca(i32);
    di.insertDeclare(slot, local, empty, here, entry);
    b.currentDebugLocation = di.createLocation(6, 2, di.createLexicalBlockFile(block, file, 3));
    const store = b.createStore(f.args[0], slot);
    const ret = b.createRet(f.args[0]);
    di.insertDbgValueIntrinsic(f.args[0], parameter, empty, here, ret);
    di.insertDeclareValue(f.args[0], parameter, empty, here, entry);
    di.insertLabel(label, here, ret);
    di.insertDbgAssign(store, f.args[0], local, empty, slot, empty, here);
    di.finalizeSubprogram(subprogram);
  },

  optimizerHints({ m }) {
    const md = new MDBuilder(m);
    const scalar = md.createTBAAScalarTypeNode("int", md.createTBAARoot("root"));
    const pair = md.createTBAAStructTypeNode("pair", [
      [scalar, 0],
      [scalar, 4],
    ]);
    return [
      md.createBranchWeights([1, 4_000_000_000, 3]),
      md.createBranchWeights([5, 6], { expected: true }),
      md.createLikelyBranchWeights(),
      md.createUnlikelyBranchWeights(),
      md.createUnpredictable(),
      md.createFunctionEntryCount(10),
      md.createFunctionEntryCount(10, { synthetic: true }),
      md.createFPMath(2.5),
      md.createRange(i8, 200, 256),
      md.createRange(i64, -5, 5),
      md.createCallees([m.addFunction("callee", functionType(voidType))]),
      md.createTBAAStructTagNode(scalar, scalar, 0, { isConstant: true }),
      md.createTBAAStructNode([{ offset: 4, size: 4, type: md.createTBAAStructTagNode(pair, scalar, 4) }]),
      md.createAliasScope("scope", md.createAliasScopeDomain("domain")),
      md.createAnonymousAliasScope(md.createAnonymousAliasScopeDomain(), "described"),
      md.createAnonymousAliasScope(md.createAnonymousAliasScopeDomain("described")),
    ];
  },
};
