// The triple and data layout of each target that a module can be made for by name.
import { IRError, show } from "../errors";
import { parseTriple, type Triple } from "./triple";

/** What a module needs to know of its target. */
export interface Target {
  /** The triple in its normal form. */
  readonly triple: string;
  /** The layout string that LLVM's back end expects. */
  readonly dataLayout: string;
}

type LayoutRule = (triple: Triple) => string | undefined;

const X86_SPACES = "p270:32:32-p271:32:32-p272:64:64";
const AMDGPU_VECTORS = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048";
const ELF_64 = "m:e-p:64:64-i64:64-i128:128-n32:64-S128";
const ELF_32 = "m:e-p:32:32-i64:64-n32-S128";

/** The layout of each architecture. A rule gives `undefined` for a variant whose layout is not known. */
const LAYOUT_RULES = new Map<string, LayoutRule>([
  ["x86_64", x86_64Layout],
  ["x86", x86Layout],
  ["aarch64", aarch64Layout],
  ["aarch64_be", aarch64Layout],
  ["aarch64_32", aarch64Layout],
  ["arm", armLayout],
  ["armeb", armLayout],
  ["riscv32", elfOnly(`e-${ELF_32}`)],
  ["riscv64", elfOnly(`e-${ELF_64}`)],
  ["loongarch32", elfOnly(`e-${ELF_32}`)],
  ["loongarch64", elfOnly(`e-${ELF_64}`)],
  ["ppc", elfOnly("E-m:e-p:32:32-Fn32-i64:64-n32")],
  ["ppc64", ppc64Layout],
  ["ppc64le", ppc64Layout],
  ["s390x", s390xLayout],
  ["wasm32", wasmLayout],
  ["wasm64", wasmLayout],
  ["bpfel", elfOnly(`e-${ELF_64}`)],
  ["bpfeb", elfOnly(`E-${ELF_64}`)],
  ["nvptx", elfOnly("e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64")],
  ["nvptx64", elfOnly("e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64")],
  [
    "amdgcn",
    elfOnly(
      "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-" +
        `p9:192:256:256:32-i64:64-${AMDGPU_VECTORS}-n32:64-S32-A5-G1-ni:7:8:9`,
    ),
  ],
  ["r600", elfOnly(`e-m:e-p:32:32-i64:64-${AMDGPU_VECTORS}-n32:64-S32-A5-G1`)],
  ["avr", elfOnly("e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8")],
]);

/** The triple and data layout of a target, given as a triple or a short one: `"x86_64-linux-gnu"`, `"wasm32"`. */
export function resolveTarget(target: string): Target {
  if (typeof target !== "string" || !/^[\w.]+(-[\w.]+)*$/.test(target)) {
    throw new IRError(`a target is a triple such as "x86_64-linux-gnu" or "wasm32", got ${show(target)}`);
  }
  const dataLayout = layoutTextOf(target);
  if (dataLayout === undefined) {
    throw new IRError(
      `the data layout of target ${show(target)} is not known; set the module's triple and data layout yourself. ` +
        `Known are the usual systems on ${[...LAYOUT_RULES.keys()].join(", ")}`,
    );
  }
  return { triple: parseTriple(target).normalized, dataLayout };
}

/** The layout string of the target that `text` names, if it is known. */
export function layoutTextOf(text: string): string | undefined {
  const triple = parseTriple(text);
  return LAYOUT_RULES.get(triple.arch)?.(triple);
}

function elfOnly(layout: string): LayoutRule {
  return ({ objectFormat }) => (objectFormat === "elf" ? layout : undefined);
}

/** How the names of symbols are spelt. */
function mangling({ arch, os, objectFormat }: Triple): string {
  if (objectFormat === "macho") return "m:o";
  if (objectFormat === "coff" && (os === "windows" || os === "uefi")) return arch === "x86" ? "m:x" : "m:w";
  return "m:e";
}

function x86_64Layout(triple: Triple): string {
  const pointer = triple.environment.endsWith("x32") ? "p:32:32-" : "";
  return `e-${mangling(triple)}-${pointer}${X86_SPACES}-i64:64-i128:128-f80:128-n8:16:32:64-S128`;
}

function x86Layout(triple: Triple): string {
  const { os, environment, isDarwin } = triple;
  const start = `e-${mangling(triple)}-p:32:32-${X86_SPACES}`;
  if (os === "elfiamcu") return `${start}-i64:32-f64:32-f128:32-n8:16:32-a:0:32-S32`;
  const isMSVC = os === "windows" && (environment === "msvc" || environment === "");
  const longDouble = isDarwin || isMSVC ? "f80:128" : "f80:32";
  if (os === "windows") return `${start}-i64:64-i128:128-${longDouble}-n8:16:32-a:0:32-S32`;
  return `${start}-i128:128-f64:32:64-${longDouble}-n8:16:32-S128`;
}

function aarch64Layout({ arch, environment, objectFormat }: Triple): string {
  const end = "i64:64-i128:128-n32:64-S128-Fn32";
  if (objectFormat === "macho") return `e-m:o-${arch === "aarch64_32" ? "p:32:32-" : ""}${X86_SPACES}-${end}`;
  if (objectFormat === "coff") return `e-m:w-${X86_SPACES}-p:64:64-i32:32-${end}`;
  const pointer = environment.endsWith("ilp32") ? "p:32:32-" : "";
  return `${arch === "aarch64_be" ? "E" : "e"}-m:e-${pointer}${X86_SPACES}-i8:8:32-i16:16:32-${end}`;
}

/** Apple's systems choose among older ABIs by processor. */
function armLayout(triple: Triple): string | undefined {
  if (triple.objectFormat === "macho") return undefined;
  return `${triple.arch === "armeb" ? "E" : "e"}-${mangling(triple)}-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64`;
}

/** On big-endian systems other than Linux, the ABI depends on their version. */
function ppc64Layout({ arch, os, environment, objectFormat }: Triple): string | undefined {
  const isLittleEndian = arch === "ppc64le";
  if (objectFormat !== "elf" || (!isLittleEndian && os !== "linux")) return undefined;
  const functions = isLittleEndian || environment.startsWith("musl") ? "Fn32" : "Fi64";
  const end = os === "linux" ? "-S128-v256:256:256-v512:512:512" : "";
  return `${isLittleEndian ? "e" : "E"}-m:e-${functions}-i64:64-i128:128-n32:64${end}`;
}

function s390xLayout({ os, objectFormat }: Triple): string | undefined {
  const end = "i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64";
  if (os === "zos") return objectFormat === "goff" ? `E-m:l-p1:32:32-${end}` : undefined;
  return objectFormat === "elf" ? `E-m:e-${end}` : undefined;
}

function wasmLayout({ arch, os }: Triple): string {
  const bits = arch.slice("wasm".length);
  const longDouble = os === "emscripten" ? "f128:64-" : "";
  return `e-m:e-p:${bits}:${bits}-p10:8:8-p20:8:8-i64:64-i128:128-${longDouble}n32:64-S128-ni:1:10:20`;
}
