import { poison } from "../constants/special";
import { type ValueWatcher, watchersOf, watchValue } from "../values/use";
import type { Value } from "../values/value";

/**
 * A reference to a value that is not a use. It follows `replaceAllUsesWith`, and reads as poison once the value is
 * erased. Everything that mentions a value shares one, so none is ever released; when two values become one, so do
 * their references.
 */
export class TrackedValue implements ValueWatcher {
  private merged: TrackedValue | undefined = undefined;

  private constructor(private current: Value) {}

  /** The reference to `value`. */
  static of(value: Value): TrackedValue {
    return TrackedValue.find(value) ?? new TrackedValue(value).watch();
  }

  private static find(value: Value): TrackedValue | undefined {
    for (const watcher of watchersOf(value)) if (watcher instanceof TrackedValue) return watcher;
    return undefined;
  }

  get value(): Value {
    return this.merged === undefined ? this.current : TrackedValue.root(this).current;
  }

  valueReplaced(by: Value): void {
    this.current = by;
    this.merged = TrackedValue.find(by);
    if (this.merged === undefined) this.watch();
  }

  valueErased(): void {
    this.current = poison(this.current.type);
  }

  private watch(): this {
    watchValue(this.current, this);
    return this;
  }

  /** Follows a chain of merges to its end, and halves it on the way. */
  private static root(start: TrackedValue): TrackedValue {
    let at = start;
    while (at.merged !== undefined) {
      at.merged = at.merged.merged ?? at.merged;
      at = at.merged;
    }
    return at;
  }
}
