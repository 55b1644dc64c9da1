// Answers fold questions with LLVM's own folders. The arguments are the texts of modules; each line of input is a
// question about one of them, in tab-separated fields:
//   module number, folder, hook, operation, flags, type, numbers, operands
// Operands and answers travel as the fields of a constant struct that ends in `i1 true`, so that a global is written
// by name and the struct never collapses to `zeroinitializer`. A folder that declines answers "declined".
#include "llvm/Analysis/TargetFolder.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/ConstantFolder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <iostream>

using namespace llvm;

struct Question {
  StringRef hook, operation, flags;
  Type *type = nullptr;
  std::vector<int> numbers;
  std::vector<Value *> operands;
};

template <typename T> static T orExit(T parsed, const SMDiagnostic &error) {
  if (parsed) return parsed;
  error.print("oracle", errs());
  exit(1);
}

static unsigned opcodeNamed(StringRef name) {
  unsigned opcode = 1;
  while (name != Instruction::getOpcodeName(opcode)) opcode++;
  return opcode;
}

static CmpInst::Predicate predicateNamed(StringRef name, bool isFloat) {
  unsigned predicate = isFloat ? CmpInst::FIRST_FCMP_PREDICATE : CmpInst::FIRST_ICMP_PREDICATE;
  while (name != CmpInst::getPredicateName(CmpInst::Predicate(predicate))) predicate++;
  return CmpInst::Predicate(predicate);
}

static Value *foldBinary(const IRBuilderFolder &folder, const Question &q) {
  auto opcode = Instruction::BinaryOps(opcodeNamed(q.operation));
  Value *lhs = q.operands[0], *rhs = q.operands[1];
  if (q.flags.contains("exact")) return folder.FoldExactBinOp(opcode, lhs, rhs, true);
  if (q.flags.empty()) return folder.FoldBinOp(opcode, lhs, rhs);
  return folder.FoldNoWrapBinOp(opcode, lhs, rhs, q.flags.contains("nuw"), q.flags.contains("nsw"));
}

static Value *foldGEP(const IRBuilderFolder &folder, const Question &q) {
  GEPNoWrapFlags flags;
  if (q.flags.contains("inbounds")) flags |= GEPNoWrapFlags::inBounds();
  if (q.flags.contains("nusw")) flags |= GEPNoWrapFlags::noUnsignedSignedWrap();
  if (q.flags.contains("nuw")) flags |= GEPNoWrapFlags::noUnsignedWrap();
  return folder.FoldGEP(q.type, q.operands[0], ArrayRef(q.operands).drop_front(), flags);
}

static Value *fold(const IRBuilderFolder &folder, const Question &q) {
  const auto &v = q.operands;
  std::vector<unsigned> indices(q.numbers.begin(), q.numbers.end());
  if (q.hook == "binary") return foldBinary(folder, q);
  if (q.hook == "unary") return folder.FoldUnOpFMF(Instruction::FNeg, v[0], {});
  if (q.hook == "compare")
    return folder.FoldCmp(predicateNamed(q.operation, v[0]->getType()->isFPOrFPVectorTy()), v[0], v[1]);
  if (q.hook == "cast") return folder.FoldCast(Instruction::CastOps(opcodeNamed(q.operation)), v[0], q.type);
  if (q.hook == "gep") return foldGEP(folder, q);
  if (q.hook == "select") return folder.FoldSelect(v[0], v[1], v[2]);
  if (q.hook == "extractvalue") return folder.FoldExtractValue(v[0], indices);
  if (q.hook == "insertvalue") return folder.FoldInsertValue(v[0], v[1], indices);
  if (q.hook == "extractelement") return folder.FoldExtractElement(v[0], v[1]);
  if (q.hook == "insertelement") return folder.FoldInsertElement(v[0], v[1], v[2]);
  if (q.hook == "shufflevector") return folder.FoldShuffleVector(v[0], v[1], q.numbers);
  return folder.FoldBinaryIntrinsic(Intrinsic::lookupIntrinsicID(q.operation), v[0], v[1], q.type);
}

static Question readQuestion(ArrayRef<StringRef> fields, const Module &module) {
  SMDiagnostic error;
  Question q{fields[0], fields[1], fields[2]};
  if (!fields[3].empty()) q.type = orExit(parseType(fields[3].str(), error, module), error);
  SmallVector<StringRef> numbers;
  fields[4].split(numbers, ' ', -1, false);
  for (StringRef number : numbers) q.numbers.push_back(std::stoi(number.str()));
  Constant *operands = orExit(parseConstantValue(fields[5], error, module), error);
  for (unsigned i = 0; i + 1 < operands->getNumOperands(); i++) q.operands.push_back(operands->getOperand(i));
  return q;
}

int main(int argc, char **argv) {
  LLVMContext context;
  SMDiagnostic error;
  std::vector<std::unique_ptr<Module>> modules;
  for (int i = 1; i < argc; i++) modules.push_back(orExit(parseAssemblyString(argv[i], error, context), error));
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    SmallVector<StringRef> fields;
    StringRef(line).split(fields, '\t');
    const Module &module = *modules[std::stoi(fields[0].str())];
    Question q = readQuestion(ArrayRef(fields).drop_front(2), module);
    Value *result = fields[1] == "target" ? fold(TargetFolder(module.getDataLayout()), q) : fold(ConstantFolder(), q);
    if (result) ConstantStruct::getAnon({cast<Constant>(result), ConstantInt::getTrue(context)})->printAsOperand(outs());
    outs() << (result ? "\n" : "declined\n");
  }
}
