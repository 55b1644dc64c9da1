import { MemberStructType } from "ir-builder";
import { type Module, namedStruct, StructType, structType, type Type } from "ir-core";
import { containedTypes, TypeFinder, TypeMapper } from "ir-core/internal";

/**
 * Maps the source's named structs to the destination's. As in LLVM, a struct gives way to one with the same fields,
 * preferably the one of its own name. But a struct may also know what the IR does not say: the names of its fields, or
 * the members of a union or C struct. It then gives way only to one of its own name that does not contradict that.
 */
export function structMapperFor(destination: Module, source: Module): TypeMapper {
  // Finding them takes a walk over both modules, which a source with no named struct does not need.
  let structs: KnownStructs | undefined;
  return new TypeMapper((struct, elements) =>
    (structs ??= new KnownStructs(destination, source)).standInFor(struct, elements),
  );
}

/** The named structs of the destination. Literal structs are interned, so one serves as the key for a body. */
class KnownStructs {
  /** The types that stand for themselves. */
  private readonly kept = new Set<Type>();
  private readonly byName = new Map<string, StructType>();
  private readonly byBody = new Map<StructType, StructType>();

  constructor(destination: Module, source: Module) {
    for (const struct of new TypeFinder().module(destination).structs) {
      this.add(struct);
      if (struct.name !== "" && !this.byName.has(struct.name!)) this.byName.set(struct.name!, struct);
    }
    for (const struct of new TypeFinder().module(source).structs) {
      if (!canGiveWay(struct, this.byName.get(struct.name!))) this.kept.add(struct);
    }
    // A struct cannot change its body, so what is inside one that stays must stay too.
    for (const type of this.kept) for (const inner of containedTypes(type)) this.kept.add(inner);
  }

  /** What stands for a struct of the source, whose fields have become `elements`. */
  standInFor(struct: StructType, elements: Type[]): StructType {
    if (struct.isOpaque || this.kept.has(struct)) return struct;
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
    this.kept.add(struct);
    if (struct.isOpaque || !isOrdinary(struct)) return struct;
    if (!this.byBody.has(bodyOf(struct))) this.byBody.set(bodyOf(struct), struct);
    return struct;
  }
}

function bodyOf({ elements, packed }: StructType): StructType {
  return structType(elements, { packed });
}

/** Whether `struct` is no union, tagged union or C struct. */
function isOrdinary(struct: StructType): boolean {
  return struct.constructor === StructType;
}

/** Whether the IR says all that there is to know of `struct`. */
function isBare(struct: StructType): boolean {
  return isOrdinary(struct) && struct.fieldNames === undefined;
}

function canGiveWay(struct: StructType, namesake: StructType | undefined): boolean {
  if (isBare(struct)) return true;
  if (namesake?.constructor !== struct.constructor) return false;
  const describe = isBare(namesake) ? (each: StructType) => String(bodyOf(each)) : describeFields;
  return describe(struct) === describe(namesake);
}

function describeFields(struct: StructType): string {
  const members = struct instanceof MemberStructType ? [...struct.members.values()] : [];
  return JSON.stringify([
    Object.entries(struct.fields).map(([name, type]) => [name, String(type)]),
    members.map(({ offset, bits, align }) => [offset, bits, align]),
  ]);
}
