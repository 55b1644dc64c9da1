// Reads modules of IR text from standard input, each ended by a zero byte. For each it writes a verdict, a newline,
// LLVM's messages and a zero byte. LLVM crashes on some broken IR, so the work is done in a child that can be replaced.
#include "llvm/AsmParser/LLParser.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include <iostream>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
using namespace llvm;

static std::string judge(const std::string &Text) {
  LLVMContext Context;
  Context.enableDebugTypeODRUniquing(); // As opt does.
  Module M("<stdin>", Context);
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  SMDiagnostic Error;
  // Upgrading debug info would drop what is broken, and not report it.
  if (LLParser(Text, Sources, Error, &M, nullptr, Context).Run(/*UpgradeDebugInfo=*/false))
    return "parser\n" + Error.getMessage().str();
  std::string Messages;
  raw_string_ostream Out(Messages);
  return verifyModule(M, &Out) ? "verifier\n" + Messages : "valid\n";
}

static void answer(const std::string &Verdict) { std::cout << Verdict.c_str() << '\0' << std::flush; }

int main() {
  std::vector<std::string> Texts;
  for (std::string Text; std::getline(std::cin, Text, '\0');)
    Texts.push_back(Text);
  size_t &Next = *(size_t *)mmap(nullptr, sizeof(size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  const rlimit NoCore = {0, 0}, Memory = {2ul << 30, 2ul << 30};
  while (Next < Texts.size()) {
    if (fork() == 0) {
      setrlimit(RLIMIT_CORE, &NoCore);
      setrlimit(RLIMIT_AS, &Memory);
      for (; Next < Texts.size(); Next++) {
        alarm(10);
        answer(judge(Texts[Next]));
      }
      _exit(0);
    }
    wait(nullptr);
    if (Next++ < Texts.size())
      answer("crash\n");
  }
}
