import type { Module } from "ir-core";
import { parseTriple } from "ir-core/internal";

/** Why code for the target of `source` cannot go into `destination`. LLVM only warns, and the program is then wrong. */
export function targetConflict(destination: Module, source: Module): string | undefined {
  if (destination.targetTriple === "" || source.targetTriple === "") return undefined;
  const [a, b] = [destination, source].map(({ targetTriple }) => parseTriple(targetTriple));
  const isSameSystem = a.os === b.os || a.os === "" || b.os === "" || (a.isDarwin && b.isDarwin);
  const [x, y] = [destination, source].map(({ dataLayout }) => dataLayout);
  const haveSamePointers = x.isDefault || y.isDefault || x.getPointerSizeInBits() === y.getPointerSizeInBits();
  if (a.arch === b.arch && isSameSystem && haveSamePointers) return undefined;
  return `the destination is for ${destination.targetTriple}, but the source is for ${source.targetTriple}`;
}

/** Gives `destination` the triple and the layout of `source`, as far as it has none. */
export function inheritTarget(destination: Module, source: Module): void {
  if (destination.dataLayout.isDefault && !source.dataLayout.isDefault) destination.dataLayout = source.dataLayout;
  if (destination.targetTriple === "") destination.targetTriple = source.targetTriple;
}
