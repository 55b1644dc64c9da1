// `memory(...)` replaced these function attributes in LLVM 16.
import type { Attribute, MemoryAccess, MemoryEffects } from "ir-core";
import { keywordAttribute, MEMORY_ACCESSES, MEMORY_LOCATIONS, memoryAccessAt } from "ir-core/internal";

/** What each old attribute allows. */
export const OLD_MEMORY_ATTRIBUTES: ReadonlyMap<string, MemoryEffects> = new Map<string, MemoryEffects>([
  ["readnone", "none"],
  ["readonly", "read"],
  ["writeonly", "write"],
  ["argmemonly", { argmem: "readwrite" }],
  ["inaccessiblememonly", { inaccessiblemem: "readwrite" }],
  ["inaccessiblemem_or_argmemonly", { argmem: "readwrite", inaccessiblemem: "readwrite" }],
]);

/** The attribute that allows only what all of `limits` allow. */
export function combineMemoryLimits(limits: readonly MemoryEffects[]): Attribute {
  const entries = (["default", ...MEMORY_LOCATIONS] as const).map((location): [string, MemoryAccess] => {
    const bits = limits.reduce(
      (allowed, limit) => allowed & MEMORY_ACCESSES.indexOf(memoryAccessAt(limit, location)),
      3,
    );
    return [location, MEMORY_ACCESSES[bits]];
  });
  return keywordAttribute("memory", Object.fromEntries(entries));
}
