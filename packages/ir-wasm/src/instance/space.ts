// What the instances in one memory have in common.
import { IRError } from "ir-core";
import { show } from "ir-core/internal";
import type { RawFunction } from "../border/signature";
import { Arena, PAGE_SIZE } from "./arena";
import { readImports } from "./binary";
import { explained, type WasmGlobal, type WasmMemory } from "./engine";
import { Lender } from "./lender";

const spaces = new WeakMap<WasmMemory, Space>();

/**
 * A memory, with its free space and its stack. There is one stack, at the bottom, where an overflow traps. Each
 * instance has its own pointer into it, which is at the top whenever that instance is not running.
 */
export class Space {
  readonly arena: Arena;
  readonly lender: Lender;
  /** Where each region ends, in pages, that was set aside for an instance that has yet to be loaded. */
  readonly reservedEnds = new Set<number>();
  /** The stack pointer of the innermost instance that is running. */
  private running: WasmGlobal | undefined = undefined;

  constructor(
    readonly memory: WasmMemory,
    readonly stackTop: number,
  ) {
    this.arena = new Arena(memory);
    this.lender = new Lender(memory, this.arena);
    spaces.set(memory, this);
  }

  /** `f`, a function of the instance that has this stack pointer, as JavaScript must call it. */
  entryTo(f: RawFunction, stackPointer: WasmGlobal): RawFunction {
    return (...args) => {
      if (this.running) return this.callWithin(this.running, stackPointer, f, ...args);
      this.running = stackPointer;
      try {
        return f(...args);
      } catch (error) {
        // A trap, or an import that throws, skips the code that gives back the functions' frames.
        stackPointer.value = this.stackTop;
        throw explained(error);
      } finally {
        this.running = undefined;
      }
    };
  }

  /** A call from an import, whose frames go below those of the code that called the import. */
  private callWithin(outer: WasmGlobal, stackPointer: WasmGlobal, f: RawFunction, ...args: unknown[]): unknown {
    const before = stackPointer.value;
    stackPointer.value = outer.value;
    this.running = stackPointer;
    try {
      return f(...args);
    } catch (error) {
      throw explained(error);
    } finally {
      this.running = outer;
      stackPointer.value = before;
    }
  }
}

/** The space of the `memory` option. */
export function spaceOf(operation: string, memory: WasmMemory): Space {
  const space = spaces.get(memory);
  if (space) return space;
  throw new IRError(`${operation}: memory must be the memory of an instance that irloom loaded, got ${show(memory)}`);
}

/**
 * Builds a wasm module whose data has a region of its own in `space`. The linker fixes the data's addresses, so a
 * first build finds its size. `build` gets further flags for the linker, and whether its result is the one kept.
 */
export async function buildInto(
  space: Space,
  build: (linkerFlags: string[], isFinal: boolean) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  // The data follows the stack. Unlike --global-base, this places it with every version of the linker.
  const placedAt = (address: number): string[] => ["--import-memory", "-z", `stack-size=${address}`];
  const trial = await build(placedAt(PAGE_SIZE), false);
  // The page before the data is kept too, so that no two regions end at one place.
  const pages = readImports(trial).find(({ kind }) => kind === "memory")!.pages!;
  const start = space.arena.addPages(pages);
  space.reservedEnds.add(start / PAGE_SIZE + pages);
  return build(placedAt(start + PAGE_SIZE), true);
}
