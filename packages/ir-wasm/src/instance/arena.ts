import { IRError } from "ir-core";
import { checkRange } from "ir-core/internal";
import type { WasmMemory } from "./engine";

/** The unit in which a memory grows. */
export const PAGE_SIZE = 1 << 16;
/** Enough for the widest vector that code is likely to assume aligned. */
export const ALIGNMENT = 64;

/** `size`, rounded up to a multiple of `ALIGNMENT`. */
export function alignUp(size: number): number {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}

/** Hands out pages that it adds itself, so it cannot collide with a `malloc` that the module has. */
export class Arena {
  private next = 0;
  private end = 0;

  constructor(private readonly memory: WasmMemory) {}

  /** The address of `size` new bytes, which are zero. */
  allocate(size: number): number {
    const aligned = alignUp(Math.max(1, checkRange("allocate: the size", size, 0, 2 ** 32 - 1)));
    if (this.next + aligned > this.end) {
      const pages = Math.ceil(aligned / PAGE_SIZE);
      const start = this.addPages(pages);
      if (start !== this.end) this.next = start;
      this.end = start + pages * PAGE_SIZE;
    }
    this.next += aligned;
    return this.next - aligned;
  }

  /** The address of whole new pages. */
  addPages(pages: number): number {
    try {
      return this.memory.grow(pages) * PAGE_SIZE;
    } catch {
      throw new IRError(`wasm's memory cannot grow by ${pages * PAGE_SIZE} bytes`);
    }
  }
}
