import type { Module, StructType } from "ir-core";
import { quoteName, serialOf, TypeFinder } from "ir-core/internal";

/**
 * Gives each named struct its own name in the text. Structs belong to no module, so two can ask for one name: as in
 * LLVM, the one made first keeps it and the others get `.0`, `.1` and so on. One with an empty name gets a number.
 */
export class StructNames {
  /** The structs that have a name so far, in the order of their definitions. */
  readonly structs: StructType[] = [];
  private readonly names = new Map<StructType, string>();
  private readonly taken = new Set<string>();
  private nextNumber = 0;
  private nextSuffix = 0;

  /** `module` is searched for its structs only when a name is needed, so one that has none is spared the search. */
  constructor(private module: Module | undefined) {}

  /** The reference to `struct`, with its `%`. */
  readonly nameOf = (struct: StructType): string => {
    this.searchModule();
    if (!this.names.has(struct)) this.add([struct]);
    return this.names.get(struct)!;
  };

  /** Names all the structs of the module. A caller that has searched it already passes what it `found`. */
  searchModule(found?: TypeFinder): void {
    const { module } = this;
    this.module = undefined;
    if (module !== undefined) this.add((found ?? new TypeFinder().module(module)).structs);
  }

  private add(structs: readonly StructType[]): void {
    const named = structs.filter((struct) => struct.name !== "");
    for (const struct of structs) if (struct.name === "") this.addNumbered(struct);
    for (const struct of named) this.structs.push(struct);
    const clashing = named
      .sort((a, b) => serialOf(a) - serialOf(b))
      .filter((struct) => !this.claim(struct, struct.name!));
    for (const struct of clashing) while (!this.claim(struct, `${struct.name}.${this.nextSuffix++}`));
  }

  private addNumbered(struct: StructType): void {
    this.names.set(struct, `%${this.nextNumber++}`);
    this.structs.push(struct);
  }

  private claim(struct: StructType, name: string): boolean {
    if (this.taken.has(name)) return false;
    this.taken.add(name);
    this.names.set(struct, `%${quoteName(name)}`);
    return true;
  }
}
