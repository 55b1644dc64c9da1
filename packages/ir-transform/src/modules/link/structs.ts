import { type Module, namedStruct, type StructType, structType, type Type } from "ir-core";
import { TypeFinder, TypeMapper } from "ir-core/internal";

/**
 * Maps the source's named structs to the destination's. As in LLVM, a struct gives way to one with the same fields,
 * for choice the one of its own name.
 */
export function structMapperFor(destination: Module): TypeMapper {
  // Finding them takes a walk over the whole destination, which a source with no named struct does not need.
  let structs: KnownStructs | undefined;
  return new TypeMapper((struct, elements) => (structs ??= new KnownStructs(destination)).standInFor(struct, elements));
}

/** The named structs of a module. Literal structs are interned, so one serves as the key for a body. */
class KnownStructs {
  private readonly all = new Set<StructType>();
  private readonly byName = new Map<string, StructType>();
  private readonly byBody = new Map<StructType, StructType>();

  constructor(m: Module) {
    for (const struct of new TypeFinder().module(m).structs) {
      this.add(struct);
      if (struct.name !== "" && !this.byName.has(struct.name!)) this.byName.set(struct.name!, struct);
    }
  }

  /** What stands for a struct of the source, whose fields have become `elements`. */
  standInFor(struct: StructType, elements: Type[]): StructType {
    if (struct.isOpaque || this.all.has(struct)) return struct;
    const namesake = this.byName.get(struct.name!);
    const { packed } = struct;
    const body = structType(elements, { packed });
    if (namesake !== undefined && !namesake.isOpaque && bodyOf(namesake) === body) return namesake;
    return (
      this.byBody.get(body) ??
      this.add(bodyOf(struct) === body ? struct : namedStruct(struct.name!, elements, { packed }))
    );
  }

  private add(struct: StructType): StructType {
    this.all.add(struct);
    if (!struct.isOpaque && !this.byBody.has(bodyOf(struct))) this.byBody.set(bodyOf(struct), struct);
    return struct;
  }
}

function bodyOf({ elements, packed }: StructType): StructType {
  return structType(elements, { packed });
}
