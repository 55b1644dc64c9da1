import type { Type } from "./type";

/**
 * Holds one type, or other entry, for each list of component types and a tag. It is a trie of weak maps, so that an
 * entry lives no longer than the named structs in it.
 */
export class TypeTable<T extends object> {
  private longer: WeakMap<Type, TypeTable<T>> | undefined = undefined;
  private byTag: Map<string | number | bigint | boolean, T> | undefined = undefined;

  /** The type for `components` and `tag`; `make` is called if there is none yet. */
  intern(components: readonly Type[], tag: string | number | bigint | boolean, make: () => T): T {
    const node = components.reduce((table: TypeTable<T>, component) => table.child(component), this);
    const byTag = (node.byTag ??= new Map<string | number | bigint | boolean, T>());
    let type = byTag.get(tag);
    if (type === undefined) byTag.set(tag, (type = make()));
    return type;
  }

  private child(component: Type): TypeTable<T> {
    const longer = (this.longer ??= new WeakMap<Type, TypeTable<T>>());
    let child = longer.get(component);
    if (child === undefined) longer.set(component, (child = new TypeTable()));
    return child;
  }
}
