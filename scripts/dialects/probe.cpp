// Reads lines of "NAME<tab>FUNCTION TYPE<tab>IMMEDIATES", where IMMEDIATES has a 1 for each argument that is a constant.
// Prints 1 if this LLVM has an intrinsic of just that name and type that asks for no other constants, and else 0.
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <iostream>
using namespace llvm;

static bool isKnown(Module &m, StringRef name, StringRef typeText, StringRef immediates) {
  SMDiagnostic error;
  auto *type = cast_or_null<FunctionType>(parseType(typeText, error, m));
  if (!type) return false;
  Function *f = Function::Create(type, Function::ExternalLinkage, name, m);
  Intrinsic::ID id = f->getIntrinsicID();
  SmallVector<Type *> overloads;
  if (!id || !Intrinsic::getIntrinsicSignature(f, overloads)) return false;
  for (unsigned i = 0; i < type->getNumParams(); i++)
    if (f->hasParamAttribute(i, Attribute::ImmArg) && immediates[i] != '1') return false;
  return Intrinsic::getName(id, overloads, &m, type) == name;
}

int main() {
  LLVMContext context;
  Module m("probe", context);
  for (std::string name, type, immediates;
       std::getline(std::cin, name, '\t') && std::getline(std::cin, type, '\t') && std::getline(std::cin, immediates);)
    std::cout << isKnown(m, name, type, immediates);
}
