// A constant never changes, so each `with` on a constant array would copy all of it, and filling a table would take
// quadratic time. An `Expr` therefore holds the changes, and makes the constant when it is first needed.
import { type ArrayType, type Constant, constArray } from "ir-core";

/** A constant array with one element replaced, which has not been made yet. */
export class PendingArray {
  readonly type: ArrayType;

  constructor(
    private readonly previous: Constant | PendingArray,
    private readonly index: number,
    private readonly element: Constant,
  ) {
    this.type = previous.type as ArrayType;
  }

  /** Makes the constant. */
  build(): Constant {
    const changes = new Map([[this.index, this.element]]);
    let base = this.previous;
    for (; base instanceof PendingArray; base = base.previous) {
      if (!changes.has(base.index)) changes.set(base.index, base.element);
    }
    const first = base;
    const elementAt = (_: unknown, i: number): Constant => changes.get(i) ?? first.getAggregateElement(i)!;
    return constArray(this.type.element, Array.from({ length: this.type.length }, elementAt));
  }
}
