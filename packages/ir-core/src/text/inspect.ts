// Consoles and test runners show an object by walking its properties, and from any value those lead to the whole
// module. Everything here stands on prototypes, so it costs an instance nothing.
import { identityOf } from "../identity";

const TEXT = Symbol("text");

/**
 * Makes `console.log` show instances of a class by their `toString`, and `JSON.stringify`, jest and vitest by
 * `describe`.
 */
export function inspectAsText<T extends object>(prototype: T, describe: (instance: T) => string = String): void {
  Object.defineProperties(prototype, {
    [Symbol.for("nodejs.util.inspect.custom")]: {
      value(this: { toString(): string }): string {
        return this.toString();
      },
    },
    [TEXT]: {
      get(this: T): string {
        return describe(this);
      },
    },
    toJSON: {
      writable: true,
      configurable: true,
      value(this: { [TEXT]: string }): string {
        return this[TEXT];
      },
    },
    // Jest shows a copy, and copies only these properties.
    [Symbol.for("@jest/serializableProperties")]: { value: [TEXT] },
  });
}

/**
 * Makes each instance of a class deeply equal to itself alone. Jest, vitest and `node:assert` compare the tags of two
 * objects first, and vitest copies no object that has one.
 */
export function compareByIdentity(prototype: object): void {
  Object.defineProperty(prototype, Symbol.toStringTag, {
    get(this: object): string {
      return `${this.constructor.name} ${identityOf(this)}`;
    },
  });
}
