// The C++ side of the benchmarks. It prints its measurements as one JSON object.
//   baseline build|edit FUNCTIONS OUTPUT   builds "mix" (see ../mix.js), or edits each function too; prints; verifies
//   baseline read INPUT OUTPUT             parses, verifies and prints a file
#include "llvm/AsmParser/LLParser.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include <chrono>
#include <cstdio>
#include <malloc.h>

using namespace llvm;

struct Mix {
  Module &m;
  IRBuilder<> b;
  uint32_t state = 0x2545F491;
  Value *slots[8], *pool[16], *p;
  unsigned written;
  Function *ext;
  std::vector<Function *> functions;

  explicit Mix(Module &m) : m(m), b(m.getContext()) { ext = add("ext", {b.getInt32Ty(), b.getPtrTy()}); }

  Function *add(const Twine &name, ArrayRef<Type *> params) {
    return Function::Create(FunctionType::get(b.getInt32Ty(), params, false), Function::ExternalLinkage, name, m);
  }
  unsigned draw(unsigned n) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return (state >> 8) % n;
  }
  Value *constant() { return b.getInt32(draw(8) == 0 ? draw(65536) - 32768 : draw(64)); }
  Value *pick() { return pool[draw(16)]; }
  Value *slot() { return slots[draw(8)]; }
  void put(Value *value) { pool[written++ & 15] = value; }

  // C++ evaluates arguments in any order, so no call below has two that draw a number.
  void straight() {
    Type *i32 = b.getInt32Ty();
    Value *loaded = b.CreateLoad(i32, slot(), "tmp");
    Value *product = b.CreateMul(loaded, constant());
    Value *sum = b.CreateNSWAdd(product, pick(), "tmp");
    Value *mixed = b.CreateXor(sum, b.CreateShl(b.getInt32(1), b.getInt32(draw(8))));
    Value *shifted = b.CreateShl(mixed, b.getInt32(draw(31) + 1));
    Value *other = pick();
    Value *test = draw(2) ? b.CreateICmpEQ(shifted, other) : b.CreateICmpULT(shifted, other);
    Value *chosen = b.CreateSelect(test, sum, shifted);
    Value *address = b.CreateInBoundsGEP(i32, p, b.CreateZExt(chosen, b.getInt64Ty(), "idxprom"), "arrayidx");
    Value *result = b.CreateAdd(b.CreateLoad(i32, address), chosen);
    b.CreateStore(result, slot());
    b.CreateStore(mixed, address);
    put(result);
  }

  void diamond(Function *f, unsigned index) {
    Value *x = pick();
    Value *test = b.CreateICmpSLT(x, constant(), "cmp");
    BasicBlock *yes = BasicBlock::Create(m.getContext(), "if.then", f);
    BasicBlock *no = BasicBlock::Create(m.getContext(), "if.else", f);
    BasicBlock *end = BasicBlock::Create(m.getContext(), "if.end", f);
    b.CreateCondBr(test, yes, no);
    b.SetInsertPoint(yes);
    x = pick();
    Value *sum = b.CreateNSWAdd(x, constant(), "add");
    b.CreateStore(sum, slot());
    b.CreateBr(end);
    b.SetInsertPoint(no);
    x = pick();
    unsigned callee = draw(index + 1);
    Value *call = callee == index ? b.CreateCall(ext, {x, p}, "call") : b.CreateCall(functions[callee], {x, pick(), p}, "call");
    b.CreateBr(end);
    b.SetInsertPoint(end);
    PHINode *phi = b.CreatePHI(b.getInt32Ty(), 2);
    phi->addIncoming(sum, yes);
    phi->addIncoming(call, no);
    put(phi);
  }

  Function *function() {
    unsigned index = functions.size();
    Function *f = add("f" + Twine(index), {b.getInt32Ty(), b.getInt32Ty(), b.getPtrTy()});
    functions.push_back(f);
    for (int i = 0; i < 3; i++) f->getArg(i)->setName(Twine("abp"[i]));
    p = f->getArg(2);
    b.SetInsertPoint(BasicBlock::Create(m.getContext(), "entry", f));
    for (int i = 0; i < 8; i++) slots[i] = b.CreateAlloca(b.getInt32Ty(), nullptr, "var");
    for (int i = 0; i < 4; i++) b.CreateStore(f->getArg(i & 1), slots[i]);
    for (int i = 0; i < 16; i++) pool[i] = f->getArg(i & 1);
    written = 0;
    for (int round = 0; round < 14; round++) {
      straight();
      straight();
      diamond(f, index);
    }
    Value *x = pick();
    b.CreateRet(b.CreateAdd(x, pick()));
    return f;
  }
};

// The same edits as ../workloads/edit.js.
static void edit(Function &f) {
  for (BasicBlock &block : f)
    for (Instruction &instruction : make_early_inc_range(block)) {
      if (instruction.getOpcode() == Instruction::Xor) instruction.replaceAllUsesWith(instruction.getOperand(0));
      if (isa<BinaryOperator>(instruction) && instruction.use_empty()) instruction.eraseFromParent();
    }
}

template <typename Work> static void measure(const char *name, Work work) {
  auto start = std::chrono::steady_clock::now();
  work();
  printf("\"%s\": %.1f, ", name, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
}

static size_t heapBytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

int main(int, char **argv) {
  StringRef mode = argv[1];
  LLVMContext context;
  context.enableDebugTypeODRUniquing(); // As opt does.
  Module &m = *new Module("mix", context);
  bool isBroken = false;
  size_t before = heapBytes();
  printf("{");
  if (mode == "read") {
    auto text = MemoryBuffer::getFile(argv[2], false, true, /*IsVolatile, so that it is read and not mapped*/ true);
    SourceMgr sources;
    SMDiagnostic error;
    StringRef source = (*text)->getBuffer();
    sources.AddNewSourceBuffer(std::move(*text), SMLoc());
    // Without `false`, LLVM's parser would also run the verifier on a module with debug info.
    measure("parse", [&] { isBroken = LLParser(source, sources, error, &m, nullptr, context).Run(false); });
  } else {
    measure("build", [&] {
      Mix mix(m);
      for (int i = atoi(argv[2]); i > 0; i--) {
        Function *f = mix.function();
        if (mode == "edit") edit(*f);
      }
    });
  }
  size_t held = heapBytes() - before;
  std::error_code failure;
  raw_fd_ostream out(argv[3], failure);
  out.SetBufferSize(1 << 16);
  measure("print", [&] { m.print(out, nullptr), out.flush(); });
  measure("verify", [&] { isBroken |= verifyModule(m, &errs()); });
  printf("\"bytes\": %zu}\n", held);
  fflush(stdout);
  _Exit(isBroken);
}
