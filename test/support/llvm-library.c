// Asks a version of LLVM of which only the shared library is installed. It uses the C API alone, so it is compiled
// with the reference version's headers.
//
// Each request on standard input is a letter, a module's text and a NUL. Each answer is a letter, a text and a NUL.
//   p  Parses and prints the module.
//   v  Also verifies it.
//   t  Gives the type of the intrinsic that source_filename names, overloaded on the first function's parameters.
//   n  Lists the names of the intrinsics.
// The answer's letter is T for a result, W for a result with a warning, and E for an error.
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <stdio.h>
#include <string.h>

static char outcome;

static void note_warning(LLVMDiagnosticInfoRef diagnostic, void *unused) { outcome = 'W'; }

static void answer(char letter, char *message) {
  printf("%c%s%c", letter, message, 0);
  fflush(stdout);
  LLVMDisposeMessage(message);
}

static char *intrinsic_type(LLVMModuleRef module) {
  size_t length;
  const char *name = LLVMGetSourceFileName(module, &length);
  LLVMTypeRef signature = LLVMGlobalGetValueType(LLVMGetFirstFunction(module));
  unsigned count = LLVMCountParamTypes(signature), id = LLVMLookupIntrinsicID(name, length);
  LLVMTypeRef overloads[count + 1];
  LLVMGetParamTypes(signature, overloads);
  return LLVMPrintTypeToString(LLVMIntrinsicGetType(LLVMGetModuleContext(module), id, overloads, count));
}

// The API does not tell how many there are. They are numbered in the order of their names, so "xcore" comes last.
static void list_intrinsics(void) {
  putchar('T');
  for (unsigned id = 1, is_last = 0; !is_last; id++) {
    size_t length;
    const char *name = LLVMIntrinsicGetName(id, &length);
    printf("%.*s\n", (int)length, name);
    is_last = strcmp(name, "llvm.xcore.zext") == 0;
  }
  putchar(0);
}

static void serve(LLVMContextRef context, char command, const char *text) {
  LLVMModuleRef module;
  char *message;
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "<stdin>");
  outcome = 'T';
  if (LLVMParseIRInContext(context, buffer, &module, &message)) answer('E', message);
  else if (command == 't') answer('T', intrinsic_type(module));
  else if (command == 'v' && LLVMVerifyModule(module, LLVMReturnStatusAction, &message)) answer('E', message);
  else answer(outcome, LLVMPrintModuleToString(module));
}

int main(void) {
  char *request = NULL;
  for (size_t size = 0; getdelim(&request, &size, 0, stdin) > 0;) {
    LLVMContextRef context = LLVMContextCreate();
    LLVMContextSetDiagnosticHandler(context, note_warning, NULL);
    if (request[0] == 'n') list_intrinsics();
    else serve(context, request[0], request + 1);
    LLVMContextDispose(context);
  }
}
