/** The version of LLVM that the model, the verifier and the default text follow. Other versions are dialects. */
export const REFERENCE_LLVM_VERSION = 22;

/** The newest version of LLVM whose text is read and written. */
export const NEWEST_LLVM_VERSION = 23;
