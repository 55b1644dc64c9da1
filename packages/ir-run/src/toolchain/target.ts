import { readdirSync } from "node:fs";
import { IRError, type Module } from "ir-core";
import { checkArgumentCount, parseTriple } from "ir-core/internal";
import { checkOption, wrongTarget } from "ir-wasm/internal";

/** LLVM's names for the processors that Node names differently. */
const NODE_ARCHES: Record<string, string> = {
  x64: "x86_64",
  ia32: "i686",
  arm64: "aarch64",
  arm: "armv7",
  ppc64: "powerpc64le",
  loong64: "loongarch64",
};

function hasMusl(): boolean {
  try {
    const names = readdirSync("/lib");
    return names.some((name) => name.startsWith("ld-musl-")) && !names.some((name) => name.endsWith("-linux-gnu"));
  } catch {
    return false;
  }
}

/** The triple of this process, for `new Module(name, { target })`. It needs no LLVM. */
export function hostTarget(): string {
  checkArgumentCount("hostTarget", arguments, 0);
  const arch = NODE_ARCHES[process.arch] ?? process.arch;
  if (process.platform === "darwin") return `${arch === "aarch64" ? "arm64" : arch}-apple-macosx`;
  if (process.platform === "win32") return `${arch}-pc-windows-msvc`;
  if (process.platform !== "linux") return `${arch}-unknown-${process.platform}`;
  return `${arch}-unknown-linux-${hasMusl() ? "musl" : "gnu"}${process.arch === "arm" ? "eabihf" : ""}`;
}

/** The system that a triple's programs run on, with one name for macOS. Wasm has none. */
export function systemOf(triple: string): string {
  const { os } = parseTriple(triple);
  return isWasm(triple) ? "" : os === "macosx" ? "darwin" : os;
}

/** Whether the triple has 32-bit pointers on a 64-bit processor. */
function hasNarrowPointers(triple: string): boolean {
  return /(x32|ilp32|n32)$/.test(parseTriple(triple).environment);
}

/** Whether two triples have the same processor, system and size of pointers. Their C libraries may differ. */
export function isSamePlatform(a: string, b: string): boolean {
  return (
    parseTriple(a).arch === parseTriple(b).arch &&
    systemOf(a) === systemOf(b) &&
    hasNarrowPointers(a) === hasNarrowPointers(b)
  );
}

/** Whether code for `triple` links with the libraries of this machine. */
export function isHost(triple: string): boolean {
  const host = hostTarget();
  return isSamePlatform(triple, host) && ["", parseTriple(host).environment].includes(parseTriple(triple).environment);
}

export function isWasm(triple: string): boolean {
  return triple.startsWith("wasm");
}

/** Whether `triple` is for a wasm program with a C library. */
export function isWasi(triple: string): boolean {
  return parseTriple(triple).os === "wasi";
}

/** The triple to compile for. A module that has a target was built with its sizes, so it cannot move to another. */
export function chooseTarget(
  operation: string,
  modules: readonly Module[],
  asked: string | undefined,
  fallback: string,
): string {
  checkTarget(operation, asked);
  const own = modules.map((m) => m.targetTriple).filter((triple) => triple !== "");
  const target = asked ?? own[0] ?? fallback;
  const other = own.find((triple) => !isSamePlatform(triple, target));
  if (other === undefined) return target;
  if (asked !== undefined) throw wrongTarget(operation, other, target);
  throw new IRError(`${operation}: the modules must be for one target, but one is for ${target} and one for ${other}`);
}

/** Throws unless the option `target` is left out or has the form of a triple. */
export function checkTarget(operation: string, target: string | undefined): void {
  const isTriple = typeof target === "string" && /^\w[\w.-]*$/.test(target);
  checkOption(`${operation}: target`, target, isTriple, 'a triple such as "aarch64-linux-gnu"');
}
