// The kinds of output, and the names of their files.
import { extname } from "node:path";
import { parseTriple } from "ir-core/internal";
import type { LinkedKind } from "./linking/step";
import { isWasm } from "./toolchain/target";

/** What `compile` can make. `"shared"` is a shared library, and `"ir"` is IR text. */
export type EmitKind = "assembly" | "object" | "bitcode" | "shared" | "executable" | "wasm" | "ir";

/** The file extensions that stand for each kind of output. The first is the usual one. */
const EXTENSIONS: Record<EmitKind, string[]> = {
  assembly: [".s", ".asm", ".ptx"],
  object: [".o", ".obj"],
  bitcode: [".bc"],
  shared: [".so", ".dylib", ".dll"],
  executable: ["", ".exe"],
  wasm: [".wasm"],
  ir: [".ll"],
};

export const EMIT_KINDS = Object.keys(EXTENSIONS) as readonly EmitKind[];

export function isLinked(emit: EmitKind): emit is LinkedKind {
  return emit === "executable" || emit === "shared" || emit === "wasm";
}

/** The kind of output that the extension of `path` stands for, if any. */
export function emitKindOf(path = ""): EmitKind | undefined {
  const extension = extname(path).toLowerCase();
  return extension === "" ? undefined : EMIT_KINDS.find((kind) => EXTENSIONS[kind].includes(extension));
}

/** The extension that such an output has on `target`. */
export function usualExtension(emit: EmitKind, target: string): string {
  const { os, isDarwin } = parseTriple(target);
  if (emit === "executable") return os === "windows" ? ".exe" : isWasm(target) ? ".wasm" : "";
  if (emit === "shared" && (isDarwin || os === "windows")) return isDarwin ? ".dylib" : ".dll";
  return EXTENSIONS[emit][0];
}

/** `path`, with the extension without which Windows would not start or load it. */
export function withUsualExtension(path: string, emit: EmitKind, target: string): string {
  const isNeeded = isLinked(emit) && parseTriple(target).os === "windows" && extname(path) === "";
  return isNeeded ? path + usualExtension(emit, target) : path;
}
