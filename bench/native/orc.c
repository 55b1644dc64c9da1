// What bench/jit.js asks of ORC, done from C.
//
//   orc FILE SYMBOL COUNT
//
// Adds, calls and removes the module in FILE, COUNT times. Prints the median time from text to result, and by how
// many bytes the resident memory grew for each module after the first tenth.
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/LLJIT.h>
#include <llvm-c/Target.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void check(LLVMErrorRef error) {
  if (!error) return;
  fprintf(stderr, "%s\n", LLVMGetErrorMessage(error));
  exit(1);
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static double residentBytes(void) {
  long size, resident;
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file || fscanf(file, "%ld %ld", &size, &resident) != 2) exit(1);
  fclose(file);
  return (double)resident * getpagesize();
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static LLVMTargetMachineRef hostMachine(const char *triple) {
  LLVMTargetRef target;
  LLVMGetTargetFromTriple(triple, &target, NULL);
  return LLVMCreateTargetMachine(target, triple, LLVMGetHostCPUName(), LLVMGetHostCPUFeatures(),
                                 LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelDefault);
}

static LLVMOrcThreadSafeModuleRef optimized(LLVMOrcLLJITRef jit, LLVMTargetMachineRef machine, LLVMMemoryBufferRef text) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMOrcThreadSafeContextRef owner = LLVMOrcCreateNewThreadSafeContextFromLLVMContext(context);
  LLVMMemoryBufferRef copy = LLVMCreateMemoryBufferWithMemoryRangeCopy(LLVMGetBufferStart(text), LLVMGetBufferSize(text), "");
  LLVMModuleRef module;
  char *message;
  if (LLVMParseIRInContext(context, copy, &module, &message)) check(LLVMCreateStringError(message));
  LLVMSetTarget(module, LLVMOrcLLJITGetTripleString(jit));
  LLVMSetDataLayout(module, LLVMOrcLLJITGetDataLayoutStr(jit));
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(options, 1);
  check(LLVMRunPasses(module, "default<O2>", machine, options));
  LLVMDisposePassBuilderOptions(options);
  LLVMOrcThreadSafeModuleRef result = LLVMOrcCreateNewThreadSafeModule(module, owner);
  LLVMOrcDisposeThreadSafeContext(owner);
  return result;
}

int main(int argc, char **argv) {
  LLVMMemoryBufferRef text;
  char *message;
  if (argc != 4 || LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &text, &message)) return 2;
  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();
  LLVMOrcLLJITRef jit;
  check(LLVMOrcCreateLLJIT(&jit, NULL));
  LLVMTargetMachineRef machine = hostMachine(LLVMOrcLLJITGetTripleString(jit));

  int count = atoi(argv[3]), warmUp = count / 10;
  double *times = calloc(count, sizeof(double)), before = 0, result = 0;
  double values[] = {1, 2, 3};
  for (int i = 0; i < count; i++) {
    if (i == warmUp) before = residentBytes();
    double start = milliseconds();
    LLVMOrcResourceTrackerRef tracker = LLVMOrcJITDylibCreateResourceTracker(LLVMOrcLLJITGetMainJITDylib(jit));
    check(LLVMOrcLLJITAddLLVMIRModuleWithRT(jit, tracker, optimized(jit, machine, text)));
    LLVMOrcExecutorAddress address;
    check(LLVMOrcLLJITLookup(jit, &address, argv[2]));
    result = ((double (*)(double *, int))address)(values, 3);
    times[i] = milliseconds() - start;
    check(LLVMOrcResourceTrackerRemove(tracker));
    LLVMOrcReleaseResourceTracker(tracker);
    LLVMOrcSymbolStringPoolClearDeadEntries(LLVMOrcExecutionSessionGetSymbolStringPool(LLVMOrcLLJITGetExecutionSession(jit)));
  }
  double growth = (residentBytes() - before) / (count - warmUp);
  qsort(times, count, sizeof(double), ascending);
  printf("{\"ms\": %f, \"bytesPerModule\": %f, \"result\": %f}\n", times[count / 2], growth, result);
}
