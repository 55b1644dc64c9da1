import { IRError, type Value, type ValueLike } from "ir-core";
import { checkArgumentCount, isSameValue, refuseSurplusArguments, show, toValue } from "ir-core/internal";

/** What has been captured so far, by name. */
export type Captured = Readonly<Record<string, unknown>>;

/** Gives each way in which a value fits, as what was captured before together with its own captures. */
export type Ways = (value: Value, captured: Captured) => Captured[];

declare const captures: unique symbol;

/** The shape of a value, made with `pattern`. `C` is what a match captures, and `V` is the class of what matches. */
export class Pattern<C extends object = object, V extends Value = Value> {
  /** Compile time only. */
  declare readonly [captures]: C;
  /** @internal */
  readonly _ways: Ways;

  private constructor(ways: Ways) {
    this._ways = ways;
  }

  /** @internal */
  static _of<C extends object, V extends Value = Value>(ways: Ways): Pattern<C, V> {
    return new Pattern(ways);
  }

  /** The same pattern, which also captures the value that it matches. A name that is used twice means one value. */
  as<N extends string>(name: N): Pattern<C & Record<N, V>, V> {
    checkCaptureName("as", name);
    return Pattern._of((value, captured) => this._ways(value, captured).flatMap((way) => capture(way, name, value)));
  }

  /** The same pattern, for the values that also pass `test`. */
  where(test: (value: V, captured: C) => boolean): Pattern<C, V> {
    if (typeof test !== "function") throw new IRError(`where: expected a function, got ${show(test)}`);
    return Pattern._of((value, captured) => this._ways(value, captured).filter((way) => test(value as V, way as C)));
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The captures of `shape` if `value` fits it, and else `undefined`. */
export function match<C extends object>(value: ValueLike, shape: Pattern<C>): { [K in keyof C]: C[K] } | undefined {
  checkArgumentCount("match", arguments, 2);
  if (!(shape instanceof Pattern)) throw new IRError(`match: expected a pattern, got ${show(shape)}`);
  return shape._ways(toValue("match", value), {})[0] as C | undefined;
}

/** `captured` with `found` under `name`: one way, or none if the name already stands for something else. */
export function capture(captured: Captured, name: string, found: Value | string): Captured[] {
  if (!Object.hasOwn(captured, name)) return [{ ...captured, [name]: found }];
  const earlier = captured[name] as Value | string;
  const isSame =
    typeof earlier === "string" || typeof found === "string" ? earlier === found : isSameValue(earlier, found);
  return isSame ? [captured] : [];
}

/** Throws unless `name` can name a capture. */
export function checkCaptureName(operation: string, name: string): void {
  if (typeof name !== "string")
    throw new IRError(`${operation}: the name of a capture must be a string, got ${show(name)}`);
}
