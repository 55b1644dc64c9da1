// Reads a module, calls CloneFunction on each function that has a body, and prints the result.
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

int main() {
  LLVMContext context;
  SMDiagnostic error;
  auto module = parseIRFile("-", error, context);
  if (!module) return error.print("clone-function", errs()), 1;
  std::vector<Function *> originals;
  for (Function &function : *module)
    if (!function.isDeclaration()) originals.push_back(&function);
  for (Function *original : originals) {
    ValueToValueMapTy values;
    CloneFunction(original, values);
  }
  module->print(outs(), nullptr);
}
