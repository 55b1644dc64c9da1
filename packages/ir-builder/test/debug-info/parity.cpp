// Makes the calls of parity.test.ts with LLVM's DIBuilder and MDBuilder, and prints the module of the case in argv[1].
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dwarf;

static LLVMContext context;
static Module m("parity", context);
static IRBuilder<> b(context);
static DIBuilder di(m);
static DIFile *file;
static DICompileUnit *unit;
static DIType *intType;
static const auto none = DINode::FlagZero;

static void keep(std::initializer_list<MDNode *> nodes) {
  for (MDNode *node : nodes) m.getOrInsertNamedMetadata("kept")->addOperand(node);
}

static DINodeArray list(std::initializer_list<Metadata *> nodes) { return di.getOrCreateArray(nodes); }

static void simpleTypes() {
  auto *owner = di.createForwardDecl(DW_TAG_class_type, "Owner", unit, file, 3);
  auto *pointer = di.createPointerType(intType, 64);
  keep({
      di.createFile("b.c", "", DIFile::ChecksumInfo<StringRef>(DIFile::CSK_MD5, "000102030405060708090a0b0c0d0e0f"), "x"),
      di.createBasicType("big", 16, DW_ATE_unsigned, DINode::FlagBigEndian, 2, 12),
      di.createUnspecifiedType("auto"),
      di.createNullPtrType(),
      di.createStringType("text", 80),
      di.createQualifiedType(DW_TAG_const_type, nullptr),
      di.createPointerType(nullptr, 32, 32, 0, "handle"),
      di.createMemberPointerType(intType, owner, 64),
      di.createReferenceType(DW_TAG_rvalue_reference_type, intType, 64),
      di.createTypedef(intType, "number", file, 2, unit, 64),
      di.createSubroutineType(di.getOrCreateTypeArray({nullptr, intType, nullptr}), DINode::FlagPrototyped, DW_CC_nocall),
      di.createArtificialType(pointer),
      di.createObjectPointerType(pointer, true),
      di.createObjectPointerType(pointer, false),
      di.createExpression({DW_OP_plus_uconst, 8, DW_OP_deref}),
      di.createConstantValueExpression(42),
  });
  di.retainType(pointer);
  di.retainType(pointer);
}

static void compositeTypes() {
  auto *base = di.createStructType(unit, "Base", file, 1, 8, 8, none, nullptr, list({}));
  auto *parameters = list({di.createTemplateTypeParameter(unit, "T", intType, true),
                           di.createTemplateValueParameter(unit, "N", intType, false, b.getInt32(4))}).get();
  auto *derived = di.createClassType(unit, "Derived", file, 2, 128, 64, 0, DINode::FlagTypePassByValue, base, nullptr, 0,
                                     nullptr, parameters, "_ZTS7Derived");
  auto *signature = di.createSubroutineType(di.getOrCreateTypeArray({nullptr}));
  di.replaceArrays(derived, list({
      di.createInheritance(derived, base, 8, 0, DINode::FlagPublic),
      di.createMemberType(derived, "a", file, 3, 32, 32, 64, DINode::FlagPrivate, intType),
      di.createBitFieldMemberType(derived, "b", file, 4, 3, 98, 96, none, intType),
      di.createStaticMemberType(derived, "c", file, 5, intType, none, b.getInt32(7), DW_TAG_variable),
      di.createMethod(derived, "run", "_run", file, 6, signature, 2, -8, derived, none, DISubprogram::SPFlagVirtual),
  }));
  di.replaceVTableHolder(derived, derived);
  auto *tag = di.createMemberType(nullptr, "tag", file, 7, 32, 0, 0, none, intType);
  auto *variants = list({di.createVariantMemberType(nullptr, "Some", file, 8, 32, 0, 32, b.getInt32(1), none, intType)}).get();
  auto *values = list({di.createEnumerator("Low", -1), di.createEnumerator("High", ~0ull, true)}).get();
  keep({
      derived,
      di.createUnionType(unit, "Either", file, 9, 32, 32, none, list({tag})),
      di.createVariantPart(base, "", file, 10, 64, 32, none, tag, variants),
      di.createEnumerationType(unit, "Level", file, 11, 64, 64, values, intType, 0, "", true),
      di.createArrayType(192, 32, intType, list({di.getOrCreateSubrange(0, 2), di.getOrCreateSubrange(1, 3)})),
      di.createArrayType(0, 0, intType, list({di.getOrCreateSubrange(0, -1)})),
      di.createVectorType(128, 128, intType, list({di.getOrCreateSubrange(0, 4)})),
  });
}

static void forwardReferences() {
  auto *early = di.createReplaceableCompositeType(DW_TAG_structure_type, "Node", unit, file, 1);
  auto *next = di.createMemberType(early, "next", file, 2, 64, 0, 0, none, di.createPointerType(early, 64));
  auto *node = di.createStructType(unit, "Node", file, 1, 64, 0, none, nullptr, list({next}));
  keep({di.replaceTemporary(TempMDNode(early), node)});
  auto *never = di.createReplaceableCompositeType(DW_TAG_union_type, "Never", unit, file, 3);
  keep({di.createPointerType(di.replaceTemporary(TempMDNode(never), never), 64)});
}

static void languageFeatures() {
  auto *included = di.createTempMacroFile(nullptr, 1, file);
  di.createMacro(included, 2, DW_MACINFO_define, "A", "1");
  di.createTempMacroFile(included, 3, file);
  di.createMacro(di.createTempMacroFile(nullptr, 1, file), 2, DW_MACINFO_undef, "A");
  di.createMacro(nullptr, 4, DW_MACINFO_define, "B");
  auto *owner = di.createForwardDecl(DW_TAG_class_type, "Owner", unit, file, 3);
  auto *parameter = di.createTemplateTypeParameter(unit, "T", intType, false);
  auto bound = [](int value) { return ConstantAsMetadata::get(b.getInt64(value)); };
  keep({
      di.createBinaryFixedPointType("binary", 32, 0, DW_ATE_signed_fixed, none, -4),
      di.createDecimalFixedPointType("decimal", 32, 32, DW_ATE_unsigned_fixed, none, -2),
      di.createRationalFixedPointType("third", 32, 0, DW_ATE_signed_fixed, none, APInt(32, -1, true), APInt(32, -3, true)),
      di.createSetType(unit, "Set", file, 5, 256, 8, intType),
      di.createSubrangeType("Day", file, 6, file, 32, 0, none, intType, bound(1), bound(31), nullptr, bound(1)),
      di.createFriend(owner, owner),
      di.createCommonBlock(file, nullptr, "shared", file, 7),
      di.createTemplateTemplateParameter(unit, "C", nullptr, "vector", true),
      di.createTemplateParameterPack(unit, "Ts", nullptr, list({parameter})),
      di.createTemplateAlias(intType, "Alias", file, 8, unit, list({parameter})),
  });
}

static void globals() {
  auto *space = di.createNameSpace(unit, "space", true);
  auto *module = di.createModule(unit, "Library", "-DX", "/include", "", file, 1);
  auto *counter = di.createGlobalVariableExpression(space, "counter", "_counter", file, 2, intType, true);
  (new GlobalVariable(m, b.getInt32Ty(), false, GlobalValue::ExternalLinkage, b.getInt32(0), "counter"))->addDebugInfo(counter);
  di.createGlobalVariableExpression(unit, "limit", "", file, 3, intType, false, true, di.createConstantValueExpression(9));
  di.createImportedModule(unit, space, file, 4);
  di.createImportedModule(space, module, file, 5);
  di.createImportedDeclaration(unit, counter->getVariable(), file, 6, "alias");
}

static void function() {
  auto *signature = di.createSubroutineType(di.getOrCreateTypeArray({intType, intType}));
  auto *declared = di.createFunction(file, "f", "", file, 1, signature, 0);
  auto *subprogram = di.createFunction(unit, "f", "_f", file, 2, signature, 3, DINode::FlagPrototyped,
                                       DISubprogram::SPFlagDefinition | DISubprogram::SPFlagOptimized, nullptr, declared);
  auto *f = Function::Create(FunctionType::get(b.getInt32Ty(), {b.getInt32Ty()}, false), Function::ExternalLinkage, "f", m);
  f->setSubprogram(subprogram);
  auto *entry = BasicBlock::Create(context, "entry", f);
  auto *block = di.createLexicalBlock(subprogram, file, 4, 5);
  auto *parameter = di.createParameterVariable(subprogram, "n", 1, file, 2, intType, true);
  auto *local = di.createAutoVariable(block, "local", file, 5, intType, false, DINode::FlagArtificial, 64);
  auto *label = di.createLabel(block, "done", file, 6, 1, false, std::nullopt, true);
  di.createImportedModule(block, di.createNameSpace(nullptr, "space", false), file, 4);
  auto *here = DILocation::get(context, 5, 7, block);
  auto *empty = di.createExpression();
  b.SetInsertPoint(entry);
  auto *slot = b.CreateAlloca(b.getInt32Ty());
  di.insertDeclare(slot, local, empty, here, entry);
  b.SetCurrentDebugLocation(DILocation::get(context, 6, 2, di.createLexicalBlockFile(block, file, 3)));
  auto *store = b.CreateStore(f->getArg(0), slot);
  auto *ret = b.CreateRet(f->getArg(0));
  di.insertDbgValueIntrinsic(f->getArg(0), parameter, empty, here, ret->getIterator());
  di.insertDeclareValue(f->getArg(0), parameter, empty, here, ret->getIterator());
  di.insertLabel(label, here, ret->getIterator());
  store->setMetadata(LLVMContext::MD_DIAssignID, DIAssignID::getDistinct(context));
  di.insertDbgAssign(store, f->getArg(0), local, empty, slot, empty, here);
}

static void optimizerHints() {
  MDBuilder md(context);
  auto *callee = Function::Create(FunctionType::get(b.getVoidTy(), false), Function::ExternalLinkage, "callee", m);
  auto *scalar = md.createTBAAScalarTypeNode("int", md.createTBAARoot("root"));
  auto *pair = md.createTBAAStructTypeNode("pair", {{scalar, 0}, {scalar, 4}});
  auto *tag = md.createTBAAStructTagNode(pair, scalar, 4);
  keep({
      md.createBranchWeights({1, 4000000000u, 3}),
      md.createBranchWeights(5, 6, true),
      md.createLikelyBranchWeights(),
      md.createUnlikelyBranchWeights(),
      md.createUnpredictable(),
      md.createFunctionEntryCount(10, false, nullptr),
      md.createFunctionEntryCount(10, true, nullptr),
      md.createFPMath(2.5),
      md.createRange(b.getInt8(200), b.getInt8(0)),
      md.createRange(b.getInt64(-5), b.getInt64(5)),
      md.createCallees({callee}),
      md.createTBAAStructTagNode(scalar, scalar, 0, true),
      md.createTBAAStructNode({{4, 4, tag}}),
      md.createAliasScope("scope", md.createAliasScopeDomain("domain")),
      md.createAnonymousAliasScope(md.createAnonymousAliasScopeDomain(), "described"),
      md.createAnonymousAliasScope(md.createAnonymousAliasScopeDomain("described")),
  });
}

int main(int, char **argv) {
  const StringMap<void (*)()> cases = {
      {"simpleTypes", simpleTypes}, {"compositeTypes", compositeTypes}, {"forwardReferences", forwardReferences},
      {"globals", globals},         {"function", function},             {"optimizerHints", optimizerHints},
      {"languageFeatures", languageFeatures},
  };
  file = di.createFile("a.c", "/src");
  unit = di.createCompileUnit(DISourceLanguageName(DW_LANG_C99), file, "parity", true, "-O2", 1);
  m.addModuleFlag(Module::Warning, "Debug Info Version", DEBUG_METADATA_VERSION);
  intType = di.createBasicType("int", 32, DW_ATE_signed);
  cases.at(argv[1])();
  di.finalize();
  m.print(outs(), nullptr);
}
