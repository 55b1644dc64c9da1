import { type Type, type Value, voidType } from "ir-core";
import type { Output } from "./text/output";

/** A power of two. */
const SIZE = 8;

/**
 * The last few values that were defined, and where in the output their names stand.
 *
 * Most operands are among them. Finding one here takes a few comparisons, whereas each field read from a value of
 * unknown class is a lookup in a table of the engine's; those lookups are the largest cost of printing.
 */
export class RecentValues {
  private readonly values = new Array<Value | undefined>(SIZE).fill(undefined);
  private readonly types = new Array<Type>(SIZE).fill(voidType);
  private readonly starts = new Float64Array(SIZE);
  private readonly lengths = new Int32Array(SIZE);
  private newest = 0;

  constructor(private readonly out: Output) {}

  /** Forgets all. */
  clear(): void {
    this.values.fill(undefined);
  }

  /** Notes that the output from `start` on is the name of `value`. */
  add(value: Value, type: Type, start: number): void {
    const index = (this.newest = (this.newest + 1) & (SIZE - 1));
    this.values[index] = value;
    this.types[index] = type;
    this.starts[index] = start;
    this.lengths[index] = this.out.position - start;
  }

  /** Where `value` is kept, or -1. */
  indexOf(value: Value): number {
    const { values, newest } = this;
    for (let age = 0; age < SIZE; age++) {
      const index = (newest - age) & (SIZE - 1);
      if (values[index] === value) return index;
    }
    return -1;
  }

  typeAt(index: number): Type {
    return this.types[index];
  }

  /** Writes the name at `index` again, and tells whether it could. */
  repeat(index: number): boolean {
    return this.out.repeat(this.starts[index], this.lengths[index]);
  }
}
