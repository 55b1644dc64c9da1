// What C means on each target that we know: its calling convention, and the types and layout rules that vary.
import { f128, f64, f80, type FloatType } from "ir-core";
import type { Triple } from "ir-core/internal";
import { aarch64 } from "./conventions/aarch64";
import { arm } from "./conventions/arm";
import type { Convention } from "./conventions/convention";
import { i686 } from "./conventions/i686";
import { riscv64 } from "./conventions/riscv64";
import { wasm32 } from "./conventions/wasm32";
import { win64 } from "./conventions/win64";
import { x86_64 } from "./conventions/x86-64";

/**
 * The rules that place the fields of a struct. They differ mostly in bit-fields: `arm` is `sysv` where an unnamed one
 * aligns the struct too, and `mingw` is GCC's imitation of `msvc`.
 */
export type LayoutRules = "sysv" | "arm" | "mingw" | "msvc";

/** One target's dialect of C. Pointer sizes and the alignments of scalars come from the data layout. */
export interface Platform {
  readonly convention: Convention;
  readonly rules: LayoutRules;
  readonly longBits: 32 | 64;
  readonly longDouble: FloatType;
  readonly hasUnsignedChar?: boolean;
  readonly hasNoInt128?: boolean;
  /** A vector is aligned to its size, or to this if that is less. */
  readonly maxVectorAlign?: number;
}

const X86_64: Platform = { convention: x86_64("elf"), rules: "sysv", longBits: 64, longDouble: f80 };
const AARCH64 = { longBits: 64, longDouble: f64, maxVectorAlign: 16 } as const;
const ILP32 = { longBits: 32, hasNoInt128: true } as const;

const PLATFORMS = {
  x86_64: X86_64,
  x86_64Apple: { ...X86_64, convention: x86_64("apple"), maxVectorAlign: 16 },
  x86_64Msvc: { convention: win64, rules: "msvc", longBits: 32, longDouble: f64 },
  x86_64Mingw: { convention: win64, rules: "mingw", longBits: 32, longDouble: f80 },
  aarch64: { ...AARCH64, convention: aarch64("standard"), rules: "arm", longDouble: f128, hasUnsignedChar: true },
  aarch64Apple: { ...AARCH64, convention: aarch64("apple"), rules: "sysv" },
  aarch64Msvc: { ...AARCH64, convention: aarch64("windows"), rules: "msvc", longBits: 32 },
  aarch64Mingw: { ...AARCH64, convention: aarch64("windows"), rules: "mingw", longBits: 32 },
  i686: { ...ILP32, convention: i686, rules: "sysv", longDouble: f80 },
  arm: { ...ILP32, convention: arm, rules: "arm", longDouble: f64, hasUnsignedChar: true, maxVectorAlign: 8 },
  riscv64: { convention: riscv64, rules: "sysv", longBits: 64, longDouble: f128, hasUnsignedChar: true },
  wasm32: { convention: wasm32, rules: "sysv", longBits: 32, longDouble: f128 },
} satisfies Record<string, Platform>;

/** The targets of `platformOf`, in words. */
export const KNOWN_PLATFORMS =
  "x86-64 and AArch64 on Linux, Apple's systems and Windows; i686, hard-float ARM and RISC-V 64 on Linux; and wasm32";

/** The platform that a triple names, if it is one that we know. */
export function platformOf(triple: Triple): Platform | undefined {
  const { arch, archName, os, environment, isDarwin } = triple;
  if (arch === "wasm32") return PLATFORMS.wasm32;
  if (os === "linux") return linuxPlatform(triple);
  if ((arch !== "x86_64" && arch !== "aarch64") || archName === "arm64ec") return undefined;
  if (isDarwin) return PLATFORMS[`${arch}Apple`];
  if (os === "windows" && environment === "msvc") return PLATFORMS[`${arch}Msvc`];
  return os === "windows" && environment === "gnu" ? PLATFORMS[`${arch}Mingw`] : undefined;
}

function linuxPlatform({ arch, environment }: Triple): Platform | undefined {
  if (arch === "arm") return environment.endsWith("eabihf") ? PLATFORMS.arm : undefined;
  if (arch === "aarch64" && environment === "android") return PLATFORMS.aarch64;
  if (!["", "gnu", "musl"].includes(environment)) return undefined;
  if (arch === "x86") return PLATFORMS.i686;
  return arch === "x86_64" || arch === "aarch64" || arch === "riscv64" ? PLATFORMS[arch] : undefined;
}
