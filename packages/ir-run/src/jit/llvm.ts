// LLVM's C interface, through koffi.
import { type RawFunction, ToolchainError } from "ir-wasm/internal";
import { type Koffi, type Library, openLibrary, register } from "../calling/koffi";
import type { LLVMLibrary } from "./find";

/** Each function's result and parameters, by its name without "LLVM". Every handle is a `void *`. */
export const C_FUNCTIONS = {
  ContextCreate: ["void *", ""],
  ContextSetDiagnosticHandler: ["void", "void *, void *, void *"],
  GetDiagInfoDescription: ["void *", "void *"],
  GetDiagInfoSeverity: ["int", "void *"],
  GetErrorMessage: ["void *", "void *"],
  DisposeErrorMessage: ["void", "void *"],
  DisposeMessage: ["void", "void *"],

  CreateMemoryBufferWithMemoryRangeCopy: ["void *", "void *, size_t, const char *"],
  DisposeMemoryBuffer: ["void", "void *"],
  ParseIRInContext: ["int", "void *, void *, _Out_ void **, _Out_ void **"],
  SetTarget: ["void", "void *, const char *"],
  SetDataLayout: ["void", "void *, const char *"],
  DisposeModule: ["void", "void *"],

  GetHostCPUName: ["void *", ""],
  GetHostCPUFeatures: ["void *", ""],
  GetTargetFromTriple: ["int", "const char *, _Out_ void **, _Out_ void **"],
  CreateTargetMachine: ["void *", "void *, const char *, const char *, const char *, int, int, int"],
  DisposeTargetMachine: ["void", "void *"],
  TargetMachineEmitToMemoryBuffer: ["int", "void *, void *, int, _Out_ void **, _Out_ void **"],
  CreatePassBuilderOptions: ["void *", ""],
  PassBuilderOptionsSetSLPVectorization: ["void", "void *, int"],
  DisposePassBuilderOptions: ["void", "void *"],
  RunPasses: ["void *", "void *, const char *, void *, void *"],

  OrcCreateLLJIT: ["void *", "_Out_ void **, void *"],
  OrcDisposeLLJIT: ["void *", "void *"],
  OrcLLJITGetExecutionSession: ["void *", "void *"],
  OrcLLJITGetMainJITDylib: ["void *", "void *"],
  OrcLLJITGetTripleString: ["const char *", "void *"],
  OrcLLJITGetDataLayoutStr: ["const char *", "void *"],
  OrcLLJITGetGlobalPrefix: ["char", "void *"],
  OrcLLJITMangleAndIntern: ["uintptr_t", "void *, const char *"],
  OrcLLJITAddLLVMIRModuleWithRT: ["void *", "void *, void *, void *"],
  OrcLLJITLookup: ["void *", "void *, void *, void *"],
  OrcExecutionSessionSetErrorReporter: ["void", "void *, void *, void *"],
  OrcExecutionSessionGetSymbolStringPool: ["void *", "void *"],
  OrcSymbolStringPoolClearDeadEntries: ["void", "void *"],
  OrcCreateDynamicLibrarySearchGeneratorForProcess: ["void *", "_Out_ void **, char, void *, void *"],
  OrcCreateDynamicLibrarySearchGeneratorForPath: ["void *", "_Out_ void **, const char *, char, void *, void *"],
  OrcJITDylibAddGenerator: ["void", "void *, void *"],
  OrcAbsoluteSymbols: ["void *", "void *, size_t"],
  OrcJITDylibDefine: ["void *", "void *, void *"],
  OrcJITDylibCreateResourceTracker: ["void *", "void *"],
  OrcResourceTrackerRemove: ["void *", "void *"],
  OrcReleaseResourceTracker: ["void", "void *"],
  OrcCreateNewThreadSafeContext: ["void *", ""],
  OrcThreadSafeContextGetContext: ["void *", "void *"],
  OrcCreateNewThreadSafeContextFromLLVMContext: ["void *", "void *"],
  OrcDisposeThreadSafeContext: ["void", "void *"],
  OrcCreateNewThreadSafeModule: ["void *", "void *, void *"],
} as const;

/** LLVM's name for the back end of each of Node's processors. */
const BACK_ENDS: Partial<Record<NodeJS.Architecture, string>> = {
  x64: "X86",
  ia32: "X86",
  arm64: "AArch64",
  arm: "ARM",
  ppc64: "PowerPC",
  s390x: "SystemZ",
  riscv64: "RISCV",
  loong64: "LoongArch",
};

/** The prototypes of the functions that must be called before code is generated for this processor. */
export const INITIALIZERS = ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"].map(
  (part) => `void LLVMInitialize${BACK_ENDS[process.arch]}${part}()`,
);

const [SEVERITY_ERROR, SEVERITY_WARNING] = [0, 1];

/** A C function of two pointers. They reach `f` as bigints, since koffi 2 cuts a number that is a pointer to 32 bits. */
function handler(koffi: Koffi, f: (first: bigint, second: bigint) => void): unknown {
  const signature = { result: { kind: "void" }, params: [{ kind: "pointer" }, { kind: "pointer" }] } as const;
  return register(koffi, (first, second) => void f(BigInt(first as number), BigInt(second as number)), signature);
}

/** A libLLVM that is loaded and initialized. */
export class LLVM {
  /** The C functions. Each is looked up when it is first called, as no version has them all. */
  readonly c = {} as Record<keyof typeof C_FUNCTIONS, RawFunction>;
  /** What LLVM has reported through the two handlers below, and nobody has taken yet. */
  readonly errors: string[] = [];
  readonly warnings: string[] = [];
  /** Without this, LLVM prints an error of the code generator and ends the process. */
  readonly diagnosticHandler: unknown;
  /** ORC tells the cause of a failure only to this. */
  readonly errorReporter: unknown;
  readonly cpu: string;
  readonly features: string;

  constructor(
    readonly koffi: Koffi,
    readonly file: LLVMLibrary,
    library: Library,
  ) {
    for (const name of Object.keys(C_FUNCTIONS) as (keyof typeof C_FUNCTIONS)[]) {
      const [result, params] = C_FUNCTIONS[name];
      this.c[name] = (...args) => (this.c[name] = library.func(`${result} LLVM${name}(${params})`))(...args);
    }
    for (const prototype of INITIALIZERS) library.func(prototype)();
    this.diagnosticHandler = handler(koffi, (info) => this.noteDiagnostic(info));
    this.errorReporter = handler(koffi, (_, error) => this.errors.push(this.takeError(error)));
    this.cpu = this.takeMessage(this.c.GetHostCPUName());
    this.features = this.takeMessage(this.c.GetHostCPUFeatures());
  }

  /** The text of a string that LLVM made, which is then freed. */
  takeMessage(message: unknown, dispose = this.c.DisposeMessage): string {
    const text = this.koffi.decode(message, "char", -1) as string;
    dispose(message);
    return text.trimEnd();
  }

  /** The text of an `LLVMErrorRef`, which is then freed. */
  takeError(error: unknown): string {
    return this.takeMessage(this.c.GetErrorMessage(error), this.c.DisposeErrorMessage);
  }

  private noteDiagnostic(info: unknown): void {
    const severity = this.c.GetDiagInfoSeverity(info);
    if (severity !== SEVERITY_ERROR && severity !== SEVERITY_WARNING) return;
    const text = this.takeMessage(this.c.GetDiagInfoDescription(info));
    (severity === SEVERITY_ERROR ? this.errors : this.warnings).push(text);
  }
}

/** A libLLVM is never unloaded. */
const loaded = new Map<string, LLVM>();

/** Loads a libLLVM, once. */
export function loadLLVM(koffi: Koffi, file: LLVMLibrary): LLVM {
  if (!loaded.has(file.path)) {
    const library = openLibrary("createJIT", koffi, file.path);
    try {
      loaded.set(file.path, new LLVM(koffi, file, library));
    } catch (error) {
      throw new ToolchainError(`createJIT: ${file.path} cannot compile for this processor`, (error as Error).message);
    }
  }
  return loaded.get(file.path)!;
}

/** The version that a libLLVM reports, which it does from 16 on. */
export function askVersion(koffi: Koffi, path: string): number | undefined {
  try {
    const [major, minor, patch] = [[0], [0], [0]];
    koffi.load(path).func("void LLVMGetVersion(_Out_ int *, _Out_ int *, _Out_ int *)")(major, minor, patch);
    return major[0];
  } catch {
    return undefined;
  }
}
