// What can be known of sizes and alignments before a module has a target: that on which all common targets agree.
import type { Module } from "../globals/module";
import type { Type } from "../types/type";
import { DataLayout } from "./data-layout";
import { resolveTarget } from "./targets";

/** One target for each way in which the known 32- and 64-bit targets lay out types. */
// prettier-ignore
const SAMPLE_TARGETS = [
  "x86_64-linux-gnu", "i686-linux-gnu", "i686-windows-msvc", "aarch64-linux-gnu", "armv7-linux-gnueabihf", "riscv32",
  "riscv64", "wasm32", "wasm32-emscripten", "s390x-linux-gnu", "powerpc64le-linux-gnu", "nvptx64",
];

let samples: readonly DataLayout[] | undefined;
let defaults: DataLayout | undefined;

/** The layouts of the known 32- and 64-bit targets. */
export function knownLayouts(): readonly DataLayout[] {
  return (samples ??= SAMPLE_TARGETS.map((target) => new DataLayout(resolveTarget(target).dataLayout)));
}

/** The layout of `module`, or LLVM's defaults if it has none. Unlike `module.dataLayout`, it answers every question. */
export function layoutOf(module: Module | undefined): DataLayout {
  return module?._dataLayout ?? (defaults ??= new DataLayout());
}

/** The layouts that a module with `layout` may be compiled with: that one, or all known ones if it is empty. */
export function possibleLayouts(layout: DataLayout): readonly DataLayout[] {
  return layout.isDefault ? knownLayouts() : [layout];
}

/** What `question` gives for all `possibleLayouts`, or `undefined` if they disagree. */
export function agreedAnswer<A>(layout: DataLayout, question: (layout: DataLayout) => A): A | undefined {
  const [first, ...others] = possibleLayouts(layout);
  const answer = question(first);
  return others.every((other) => question(other) === answer) ? answer : undefined;
}

/** The allocation size of `type`, unless it depends on a target that is not chosen yet. */
export function knownAllocSize(layout: DataLayout, type: Type): number | undefined {
  return agreedAnswer(layout, (each) => each.getTypeAllocSize(type));
}
