// malloc and its kin, which the IR for exceptions and coroutines calls.
import { IRError } from "ir-core";
import { ALIGNMENT, Arena } from "../instance/arena";
import type { WasmMemory } from "../instance/engine";
import { routine, type Routines } from "./routine";

/** Blocks whose sizes are powers of two. A freed one serves the next request of its size. */
class Heap {
  private readonly arena: Arena;
  private readonly sizes = new Map<number, number>();
  private readonly freed = new Map<number, number[]>();

  constructor(private readonly memory: WasmMemory) {
    this.arena = new Arena(memory);
  }

  /** The address of a block, or null if the memory is full. */
  allocate(wanted: number): number {
    const size = Math.max(ALIGNMENT, 2 ** Math.ceil(Math.log2(wanted)));
    try {
      const address = this.freed.get(size)?.pop() ?? this.arena.allocate(size);
      this.sizes.set(address, size);
      return address;
    } catch {
      return 0;
    }
  }

  allocateZeroed(size: number): number {
    const address = this.allocate(size);
    if (address !== 0) new Uint8Array(this.memory.buffer, address, size).fill(0);
    return address;
  }

  reallocate(old: number, wanted: number): number {
    const size = old === 0 ? 0 : this.sizeOf("realloc", old);
    if (old !== 0 && wanted <= size) return old;
    const address = this.allocate(wanted);
    if (address === 0) return 0;
    new Uint8Array(this.memory.buffer).copyWithin(address, old, old + size);
    this.free(old);
    return address;
  }

  free(address: number): void {
    if (address === 0) return;
    const size = this.sizeOf("free", address);
    this.sizes.delete(address);
    if (!this.freed.has(size)) this.freed.set(size, []);
    this.freed.get(size)!.push(address);
  }

  private sizeOf(operation: string, address: number): number {
    const size = this.sizes.get(address);
    if (size !== undefined) return size;
    throw new IRError(`${operation}: ${address} did not come from the stand-in for malloc, or was freed before`);
  }
}

const heaps = new WeakMap<WasmMemory, Heap>();

function heapOf(memory: WasmMemory): Heap {
  if (!heaps.has(memory)) heaps.set(memory, new Heap(memory));
  return heaps.get(memory)!;
}

/** The stand-ins for the C library's heap, where a `size_t` has this type. */
export function heapRoutines(sizeType: "u32" | "u64"): Routines {
  type Size = number | bigint;
  return {
    malloc: routine("ptr", [sizeType], function (size: Size) {
      return heapOf(this).allocate(Number(size));
    }),
    calloc: routine("ptr", [sizeType, sizeType], function (count: Size, size: Size) {
      return heapOf(this).allocateZeroed(Number(count) * Number(size));
    }),
    realloc: routine("ptr", ["ptr", sizeType], function (old: number, size: Size) {
      return heapOf(this).reallocate(old, Number(size));
    }),
    free: routine("void", ["ptr"], function (address: number) {
      heapOf(this).free(address);
    }),
  };
}
