import type { FunctionType, Type, Value } from "ir-core";
import { Placeholder, resolvePlaceholder } from "ir-core/internal";
import { type Atom, keyText } from "../lexing/atoms";

/** Stands for a value that is used before it is defined. `Fixups` later puts `target` in its place. */
export class ForwardReference extends Placeholder {
  /** The byte offset of the first use. */
  readonly at: number;
  target: Value | undefined = undefined;
  /** The signature that it was last called with, which the next call most likely has too. */
  functionType: FunctionType | undefined = undefined;

  constructor(type: Type, name: string, at: number) {
    super(type, name);
    this.at = at;
  }

  /** Says what this stands for. Metadata that mentions it follows at once. */
  resolve(target: Value): void {
    this.target = target;
    resolvePlaceholder(this, target);
  }
}

/** The reason for a use of `value`, whose name is `sigil` and `key`, where a `type` is needed. */
export function wrongTypeReason(sigil: "%" | "@", key: Atom | number, value: Value, type: Type): string {
  const name = `'${sigil}${keyText(key)}'`;
  return type.kind === "label"
    ? `${name} is not a basic block`
    : `${name} defined with type '${value.type}' but expected '${type}'`;
}
