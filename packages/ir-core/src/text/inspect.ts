/** Makes Node's `console.log` show instances of a class by their `toString`, and not as a graph of objects. */
export function inspectAsText(prototype: object): void {
  Object.defineProperty(prototype, Symbol.for("nodejs.util.inspect.custom"), {
    value(this: object): string {
      return this.toString();
    },
  });
}
