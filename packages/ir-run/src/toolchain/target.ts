import { readdirSync } from "node:fs";
import { IRError } from "ir-core";
import { show } from "ir-core/internal";
import { wrongTarget } from "ir-wasm/internal";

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
  const arch = NODE_ARCHES[process.arch] ?? process.arch;
  if (process.platform === "darwin") return `${arch === "aarch64" ? "arm64" : arch}-apple-macosx`;
  if (process.platform === "win32") return `${arch}-pc-windows-msvc`;
  if (process.platform !== "linux") return `${arch}-unknown-${process.platform}`;
  return `${arch}-unknown-linux-${hasMusl() ? "musl" : "gnu"}${process.arch === "arm" ? "eabihf" : ""}`;
}

/** As much of a triple as decides where its code can run. */
export interface Platform {
  arch: string;
  /** "other" for a system not named here, and for none. */
  system: "linux" | "darwin" | "windows" | "freebsd" | "other";
}

const SYSTEMS = { linux: /-linux/, darwin: /-(darwin|macos)/, windows: /-(windows|win32|mingw)/, freebsd: /-freebsd/ };

export function platformOf(triple: string): Platform {
  const arch = triple
    .split("-")[0]
    .replace(/^amd64$/, "x86_64")
    .replace(/^arm64$/, "aarch64")
    .replace(/^i[3-5]86$/, "i686");
  const system = Object.entries(SYSTEMS).find(([, pattern]) => pattern.test(triple))?.[0] ?? "other";
  return { arch, system: system as Platform["system"] };
}

/** Whether two triples differ only in spelling, vendor or version. */
export function isSamePlatform(a: string, b: string): boolean {
  const [first, second] = [platformOf(a), platformOf(b)];
  return first.arch === second.arch && first.system === second.system;
}

export function isHost(triple: string): boolean {
  return isSamePlatform(triple, hostTarget());
}

export function isWasm(triple: string): boolean {
  return triple.startsWith("wasm");
}

/** The triple to compile for. A module that has a target was built with its sizes, so it cannot move to another. */
export function chooseTarget(operation: string, own: string, asked: string | undefined, fallback: string): string {
  if (asked !== undefined && (typeof asked !== "string" || !/^\w[\w.-]*$/.test(asked))) {
    throw new IRError(`${operation}: target must be a triple such as "aarch64-linux-gnu", got ${show(asked)}`);
  }
  if (own !== "" && asked !== undefined && !isSamePlatform(own, asked)) throw wrongTarget(operation, own, asked);
  return asked ?? (own || fallback);
}

export { wrongTarget };
