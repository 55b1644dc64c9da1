/** The few facts about a target that LLVM's general rules depend on. */
export interface TripleFacts {
  readonly isAMDGPU: boolean;
  /** Whether its object files are Windows' COFF. */
  readonly isCOFF: boolean;
}

export function readTriple(triple: string): TripleFacts {
  const isWindows = /^(x86_64|i\d86|arm|thumb|aarch64|mipsel)[^-]*-[^-]*-(windows|win32|uefi)/.test(triple);
  return {
    isAMDGPU: /^(amdgcn|r600)\b/.test(triple),
    isCOFF: /-\w*(?<!x)coff$/.test(triple) || (isWindows && !/(elf|macho)$/.test(triple)),
  };
}
