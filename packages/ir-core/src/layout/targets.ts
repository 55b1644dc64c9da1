// The triple and data layout of each target that a module can be made for by name.
import { IRError, show } from "../errors";

/** What a module needs to know of its target. */
export interface Target {
  /** The triple in its normal form. */
  readonly triple: string;
  /** The layout string that LLVM's back end expects. */
  readonly dataLayout: string;
}

/** The parts of a triple after the architecture. */
interface Platform {
  readonly vendor: string;
  readonly os: string;
  readonly environment: string;
}

const OS_NAME = new RegExp(
  "^(linux|darwin|macos|ios|tvos|watchos|xros|visionos|windows|win32|mingw|cygwin|uefi|wasi|emscripten|" +
    "freebsd|netbsd|openbsd|dragonfly|solaris|fuchsia|haiku|hurd|cuda|amdhsa|none$)",
);

const X86_SPACES = "p270:32:32-p271:32:32-p272:64:64";

/** For each family of architectures, the names it goes by and its layout. */
const ARCHITECTURES: readonly (readonly [RegExp, (platform: Platform, arch: string) => string | undefined])[] = [
  [/^(x86_64h?|amd64)$/, x86_64Layout],
  [/^i[3-6]86$/, i686Layout],
  [/^(aarch64(_be)?|arm64e?)$/, aarch64Layout],
  [/^wasm(32|64)$/, wasmLayout],
  [/^(riscv64|loongarch64|bpfel)$/, elfOnly("e-m:e-p:64:64-i64:64-i128:128-n32:64-S128")],
  [/^riscv32$/, elfOnly("e-m:e-p:32:32-i64:64-n32-S128")],
  [/^(arm|thumb)(v[4-9][\w.]*)?(?<!eb)$/, armLayout],
  [/^s390x$/, elfOnly("E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64")],
  [/^nvptx64$/, elfOnly("e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64")],
  [/^avr$/, elfOnly("e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8")],
];

/** The triple and data layout of a target, given as a triple or a short one: `"x86_64-linux-gnu"`, `"wasm32"`. */
export function resolveTarget(target: string): Target {
  if (typeof target !== "string" || !/^[\w.]+(-[\w.]+)*$/.test(target)) {
    throw new IRError(`a target is a triple such as "x86_64-linux-gnu" or "wasm32", got ${show(target)}`);
  }
  const [arch, ...rest] = target.split("-");
  const platform = readPlatform(rest);
  const dataLayout = ARCHITECTURES.find(([names]) => names.test(arch))?.[1](platform, arch);
  if (dataLayout === undefined) {
    throw new IRError(
      `the data layout of target ${show(target)} is not known; set the module's triple and data layout yourself. ` +
        "Known are x86_64, i686, aarch64, arm (EABI), riscv32, riscv64, wasm32, wasm64, loongarch64, s390x, " +
        "nvptx64, bpfel and avr",
    );
  }
  const triple = [arch, platform.vendor, platform.os, platform.environment].filter((part) => part !== "").join("-");
  return { triple, dataLayout };
}

/** Fills in a vendor that was left out, and spells Windows as LLVM does. */
function readPlatform(parts: readonly string[]): Platform {
  const [vendor = "", os = "", ...more] = OS_NAME.test(parts[0] ?? "") ? ["unknown", ...parts] : parts;
  const environment = more.join("-");
  if (os.startsWith("mingw")) return { vendor, os: "windows", environment: "gnu" };
  if (os.startsWith("cygwin")) return { vendor, os: "windows", environment: "cygnus" };
  if (os === "windows" || os === "win32") return { vendor, os: "windows", environment: environment || "msvc" };
  return { vendor, os, environment };
}

function objectFormat({ os, environment }: Platform): "elf" | "macho" | "coff" {
  if (environment.endsWith("elf")) return "elf";
  if (environment.endsWith("macho") || /^(darwin|macos|ios|tvos|watchos|xros|visionos)/.test(os)) return "macho";
  return os === "windows" || os === "uefi" ? "coff" : "elf";
}

function elfOnly(layout: string): (platform: Platform) => string | undefined {
  return (platform) => (objectFormat(platform) === "elf" ? layout : undefined);
}

function x86_64Layout(platform: Platform): string {
  const mangling = { elf: "e", macho: "o", coff: "w" }[objectFormat(platform)];
  const pointer = platform.environment.endsWith("x32") ? "p:32:32-" : "";
  return `e-m:${mangling}-${pointer}${X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32:64-S128`;
}

function i686Layout(platform: Platform): string {
  const format = objectFormat(platform);
  const start = `e-m:${{ elf: "e", macho: "o", coff: "x" }[format]}-p:32:32-${X86_SPACES}`;
  const longDouble = format === "macho" || platform.environment.startsWith("msvc") ? "f80:128" : "f80:32";
  if (platform.os === "windows") return `${start}-i64:64-i128:128-${longDouble}-n8:16:32-a:0:32-S32`;
  return `${start}-i128:128-f64:32:64-${longDouble}-n8:16:32-S128`;
}

function aarch64Layout(platform: Platform, arch: string): string {
  const end = "i64:64-i128:128-n32:64-S128-Fn32";
  const format = objectFormat(platform);
  if (format === "macho") return `e-m:o-${X86_SPACES}-${end}`;
  if (format === "coff") return `e-m:w-${X86_SPACES}-p:64:64-i32:32-${end}`;
  const pointer = platform.environment.endsWith("ilp32") ? "p:32:32-" : "";
  return `${arch.endsWith("_be") ? "E" : "e"}-m:e-${pointer}${X86_SPACES}-i8:8:32-i16:16:32-${end}`;
}

function armLayout(platform: Platform): string | undefined {
  const isEABI = objectFormat(platform) === "elf" && platform.environment.includes("eabi");
  return isEABI ? "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64" : undefined;
}

function wasmLayout({ os }: Platform, arch: string): string {
  const bits = arch.slice("wasm".length);
  const longDouble = os === "emscripten" ? "f128:64-" : "";
  return `e-m:e-p:${bits}:${bits}-p10:8:8-p20:8:8-i64:64-i128:128-${longDouble}n32:64-S128-ni:1:10:20`;
}
