import { checkChoice } from "../errors";
import { quoteName } from "../text/bytes";
import { inspectAsText } from "../text/inspect";
import { COMDAT_KINDS, type ComdatKind } from "./keywords";

/** A group of globals that the linker keeps or drops together. `Module.getOrInsertComdat` makes one. */
export class Comdat {
  /** The name that the linker matches by. */
  readonly name: string;
  private kind: ComdatKind = "any";

  /** @internal */
  constructor(name: string) {
    this.name = name;
  }

  /** How the linker chooses among groups of this name. */
  get selectionKind(): ComdatKind {
    return this.kind;
  }

  set selectionKind(kind: ComdatKind) {
    this.kind = checkChoice("the selection kind of a comdat", kind, COMDAT_KINDS);
  }

  /** Its line of IR. */
  toString(): string {
    return `$${quoteName(this.name)} = comdat ${this.kind}`;
  }

  static {
    inspectAsText(this.prototype);
  }
}
