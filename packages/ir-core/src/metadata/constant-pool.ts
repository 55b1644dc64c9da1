import type { Constant } from "../constants/constant";
import { constantKey } from "../constants/key";
import { watchValue } from "../values/use";
import { isConstantId } from "../values/value-kind";

/** One object for each constant that a module's metadata mentions, so that `===` compares operands. */
export class ConstantPool {
  private readonly byKey = new Map<string, Constant>();
  private readonly ids = new Map<Constant, number>();
  private nextId = 1;

  /** `replaced` hears that a pooled constant gave way to another one, or to `null` when its global was erased. */
  constructor(private readonly replaced: (from: Constant, to: Constant | null) => void) {}

  /** The pooled constant that equals `constant`. */
  intern(constant: Constant): Constant {
    if (this.ids.has(constant)) return constant;
    const key = constantKey(constant);
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    this.byKey.set(key, constant);
    this.ids.set(constant, this.nextId++);
    watchValue(constant, {
      valueReplaced: (by) => this.retire(key, constant, by as Constant),
      valueErased: () => this.retire(key, constant, null),
    });
    return constant;
  }

  /** A number that only this pooled constant has. */
  idOf(constant: Constant): number {
    return this.ids.get(constant)!;
  }

  /** The constants in the pool. */
  [Symbol.iterator](): Iterator<Constant> {
    return this.ids.keys();
  }

  private retire(key: string, constant: Constant, by: Constant | null): void {
    const usable = by !== null && isConstantId(by.valueId);
    this.byKey.delete(key);
    this.replaced(constant, usable ? this.intern(by) : null);
    this.ids.delete(constant);
  }
}
