import { IRError } from "ir-core";

/** LLVM or a linker is missing, or has failed. */
export class ToolchainError extends IRError {
  override name = "ToolchainError";
  /** What the tool printed, which the message also holds. Empty if no tool ran. */
  readonly diagnostics: string;

  constructor(message: string, diagnostics = "") {
    super(diagnostics === "" ? message : `${message}:\n${diagnostics}`);
    this.diagnostics = diagnostics;
  }
}

/** The error for a module that was built for the target `own`. */
export function wrongTarget(operation: string, own: string, wanted: string): IRError {
  return new IRError(`${operation}: the module is for ${own}, not ${wanted}; build it for that target, or with none`);
}
