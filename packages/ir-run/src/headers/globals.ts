// Brings the functions and variables of a header into the user's module, each with what it mentions.
import {
  type GlobalValue,
  GlobalObject,
  IRError,
  IRFunction,
  type Module,
  namedStruct,
  type Type,
  type Value,
} from "ir-core";
import { storeAttachments, TypeMapper } from "ir-core/internal";
import { Copier } from "ir-transform/internal";

/** Copies from the module that clang made of a header. */
export class GlobalImporter {
  private readonly copies = new Map<GlobalValue, GlobalValue>();
  private readonly types: TypeMapper;

  /** `ownStruct` gives our IR type for the struct that clang names so, if we have one. */
  constructor(
    private readonly m: Module,
    ownStruct: (name: string) => Type | undefined,
  ) {
    this.types = new TypeMapper((struct, elements) => {
      const own = ownStruct(struct.name!);
      if (own?.kind === "struct" && own.packed === struct.packed && areSame(own.elements, elements)) return own;
      return areSame(struct.elements, elements)
        ? struct
        : namedStruct(struct.name!, elements, { packed: struct.packed });
    });
  }

  /** What stands for `original` in the module: a copy of ours, or an external global of its name. */
  find(original: GlobalValue): GlobalValue | undefined {
    // A body that throws takes back what was added for it.
    const copy = this.copies.get(original);
    if (copy !== undefined && !copy.isErased) return copy;
    const named = original.hasLocalLinkage ? undefined : this.m.getNamedValue(original.name);
    if (named === undefined || named.hasLocalLinkage) return undefined;
    if ((named.valueType.kind === "function") === (original.valueType.kind === "function")) return named;
    throw new IRError(`the module already has '${named}'`);
  }

  /** `value`, a constant of the header's module, as one of the user's. */
  import<V extends Value>(value: V): V {
    const copier: Copier = new Copier(this.m, { types: this.types, resolve: (global) => this.resolve(copier, global) });
    const copy = copier.mapper.value(value);
    copier.finish();
    return copy as V;
  }

  private resolve(copier: Copier, original: GlobalValue): GlobalValue {
    const found = this.find(original);
    if (found !== undefined && (original.isDeclaration || !found.isDeclaration || !copier.canFill(original, found)))
      return found;
    dropMetadata(original);
    const copy = original.isDeclaration
      ? copier.declare(original)
      : found
        ? copier.fill(original, found)
        : copier.define(original);
    this.copies.set(original, copy);
    return copy;
  }
}

function areSame(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, i) => type === b[i]);
}

/** The debug info is there only to be read, and C's rules for aliasing do not hold for the code around a copy. */
function dropMetadata(global: GlobalValue): void {
  if (global instanceof GlobalObject) storeAttachments(global, undefined);
  if (!(global instanceof IRFunction)) return;
  for (const instruction of global.instructions()) {
    instruction.debugLoc = undefined;
    storeAttachments(instruction, undefined);
    for (const record of [...instruction.debugRecords]) record.eraseFromParent();
  }
}
