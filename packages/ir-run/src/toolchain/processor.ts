// How each tool is told of the target, the processor and its features.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseTriple } from "ir-core/internal";
import { type OptimizationLevel, type Processor, splitFeatures } from "ir-wasm/internal";
import type { Toolchain } from "./find";
import { isWasi, systemOf } from "./target";

/** What code to generate. It is the same for every module and source file of a call. */
export interface Code {
  /** The triple. It is empty for IR that stays without one. */
  readonly target: string;
  readonly level: OptimizationLevel;
  readonly cpu: string | undefined;
  /** Whether `cpu` was chosen here, and not by the user. */
  readonly isDefaultCpu: boolean;
  readonly features: readonly string[];
  readonly compilerFlags: readonly string[];
}

/** The option by which clang takes a processor, where that is not `-mcpu`. */
const CPU_OPTIONS: readonly (readonly [architectures: RegExp, option: string])[] = [
  [/^(x86|s390x|loongarch|mips|nvptx)/, "-march"],
  [/^(avr|msp430)$/, "-mmcu"],
];

const RISCV_GC = ["+m", "+a", "+f", "+d", "+c"];

/** What clang assumes for an architecture under Linux and its kin. opt and llc alone assume less. */
const BASELINES: Readonly<Record<string, (Processor & { abi?: string }) | undefined>> = {
  x86_64: { cpu: "x86-64", features: [] },
  aarch64: { features: ["+v8a", "+fp-armv8", "+neon", "+outline-atomics"] },
  riscv32: { features: RISCV_GC, abi: "ilp32d" },
  riscv64: { features: RISCV_GC, abi: "lp64d" },
  loongarch64: { features: ["+f", "+d"], abi: "lp64d" },
};

/** What opt and llc must be told of `target`, to generate the code that clang would. */
export function baselineOf(target: string): Processor & { abi?: string } {
  return (/^(linux|freebsd)$/.test(systemOf(target)) && BASELINES[parseTriple(target).arch]) || { features: [] };
}

/** Whether to generate position-independent code, which links into executables and shared libraries alike. */
export function usesPIC(target: string): boolean {
  return /^(linux|darwin|freebsd)$/.test(systemOf(target));
}

function clangTargetFlags(target: string, cpu: string | undefined): string[] {
  const { arch } = parseTriple(target);
  const cpuOption = CPU_OPTIONS.find(([architectures]) => architectures.test(arch))?.[1] ?? "-mcpu";
  return [
    ...(target === "" ? [] : [`--target=${target}`]),
    ...(cpu === undefined ? [] : [`${cpuOption}=${cpu}`]),
    // Else clang insists on the libraries of ROCm.
    ...(arch === "amdgcn" ? ["-nogpulib"] : []),
  ];
}

/** Debian keeps WASI's headers under the target's older name. Not finding them there, clang would read glibc's. */
const DEBIAN_WASI_HEADERS = "/usr/include/wasm32-wasi";

function wasiHeaderFlags(target: string, ownFlags: readonly string[]): string[] {
  const isNeeded = isWasi(target) && !ownFlags.some((flag) => flag.startsWith("--sysroot"));
  return isNeeded && existsSync(DEBIAN_WASI_HEADERS) ? ["-isystem", DEBIAN_WASI_HEADERS] : [];
}

/** The arguments that make clang generate `code`, from IR or from source. */
export function clangFlags({ target, level, cpu, features, compilerFlags }: Code): string[] {
  return [
    `-O${level}`,
    ...clangTargetFlags(target, cpu),
    ...features.flatMap((feature) => ["-Xclang", "-target-feature", "-Xclang", feature]),
    ...(usesPIC(target) ? ["-fPIC"] : []),
    ...["-fno-crash-diagnostics", "-Qunused-arguments"],
    ...wasiHeaderFlags(target, compilerFlags),
    ...compilerFlags,
  ];
}

/** The arguments that tell opt, llc or lli of a target and a processor. */
export function llvmTargetFlags(target: string, { cpu, features }: Processor): string[] {
  return [
    ...(target === "" ? [] : [`-mtriple=${target}`]),
    ...(cpu === undefined ? [] : [`-mcpu=${cpu}`]),
    ...(features.length === 0 ? [] : [`-mattr=${features.join(",")}`]),
  ];
}

const knownProcessors = new Map<string, Processor>();

/**
 * What `cpu` stands for to this toolchain, or its default processor. A tool shows that in the attributes of an empty
 * function. Only clang lists the features of a named processor.
 */
export function describeProcessor({ tools }: Toolchain, target: string, cpu: string | undefined): Processor {
  const program = tools.clang ?? tools.opt;
  if (program === undefined || (cpu === undefined && !tools.clang)) return baselineOf(target);
  const [input, args] = tools.clang
    ? ["void f(void) {}", [...clangTargetFlags(target, cpu), "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"]]
    : ["define void @f() { ret void }", [...llvmTargetFlags(target, { cpu, features: [] }), "-S"]];
  const key = JSON.stringify([program, args]);
  if (!knownProcessors.has(key)) {
    const { stdout } = spawnSync(program, args, { input, encoding: "utf8", timeout: 30_000, windowsHide: true });
    const attribute = (name: string): string | undefined => new RegExp(`"${name}"="(.*?)"`).exec(stdout)?.[1];
    knownProcessors.set(key, { cpu: attribute("target-cpu"), features: splitFeatures(attribute("target-features")) });
  }
  return knownProcessors.get(key)!;
}
