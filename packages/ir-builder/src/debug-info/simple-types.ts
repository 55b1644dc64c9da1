import {
  type DIBasicType,
  type DIDerivedType,
  type DIFields,
  type DIFile,
  type DIFlag,
  type DINode,
  type DIScope,
  type DISubroutineType,
  type DIType,
  type DwarfEncoding,
  IRError,
} from "ir-core";
import { checkBoolean, checkChoice, show } from "ir-core/internal";
import { type DIBits, DIBuilderBase, type DIList } from "./builder-base";
import { checkGiven } from "./field-checks";

/** The options of a `DIBuilder` method, which are some of the fields of the node that it makes. */
export type DIOptions<K extends keyof FieldsByKind, F extends keyof FieldsByKind[K]> = Partial<
  Pick<FieldsByKind[K], F>
>;

type FieldsByKind = { [K in DINode["kind"]]: DIFields<K> };

const QUALIFIERS = [
  "DW_TAG_const_type",
  "DW_TAG_volatile_type",
  "DW_TAG_restrict_type",
  "DW_TAG_atomic_type",
  "DW_TAG_immutable_type",
] as const;

const REFERENCES = ["DW_TAG_reference_type", "DW_TAG_rvalue_reference_type"] as const;

/** The part of `DIBuilder` that makes types without members. Sizes and alignments are in bits; `null` is void. */
export abstract class SimpleTypeMethods extends DIBuilderBase {
  /** A type with no parts, such as an integer. */
  createBasicType(
    name: string,
    size: DIBits,
    encoding: DwarfEncoding | number,
    options?: DIOptions<"DIBasicType", "flags" | "numExtraInhabitants" | "dataSize">,
  ): DIBasicType {
    checkGiven("createBasicType", options, ["flags", "numExtraInhabitants", "dataSize"]);
    return this._node("DIBasicType", { ...options, name, size, encoding });
  }

  /** A type of which only the name is known. */
  createUnspecifiedType(name: string): DIBasicType {
    return this._node("DIBasicType", { tag: "DW_TAG_unspecified_type", name });
  }

  /** The type of C++'s `nullptr`. */
  createNullPtrType(): DIBasicType {
    return this.createUnspecifiedType("decltype(nullptr)");
  }

  /** A Fortran-style string of a fixed size. */
  createStringType(name: string, size: DIBits): DINode<"DIStringType"> {
    return this._node("DIStringType", { name, size });
  }

  /** `type` with a qualifier such as `const`. */
  createQualifiedType(tag: (typeof QUALIFIERS)[number], type: DIType | null): DIDerivedType {
    checkChoice("createQualifiedType: the tag", tag, QUALIFIERS);
    return this._node("DIDerivedType", { tag, baseType: this._optional("createQualifiedType", "type", type) });
  }

  /** A pointer to `pointee`. */
  createPointerType(
    pointee: DIType | null,
    size: DIBits,
    options?: DIOptions<"DIDerivedType", "align" | "dwarfAddressSpace" | "name" | "annotations">,
  ): DIDerivedType {
    checkGiven("createPointerType", options, ["align", "dwarfAddressSpace", "name", "annotations"]);
    const baseType = this._optional("createPointerType", "type", pointee);
    return this._node("DIDerivedType", { ...options, tag: "DW_TAG_pointer_type", baseType, size });
  }

  /** A pointer to a member of `owner` that has the type `pointee`. */
  createMemberPointerType(
    pointee: DIType,
    owner: DIType,
    size: DIBits,
    options?: DIOptions<"DIDerivedType", "align" | "flags">,
  ): DIDerivedType {
    checkGiven("createMemberPointerType", options, ["align", "flags"]);
    const [baseType, extraData] = [pointee, owner].map((type) => this._expect("createMemberPointerType", "type", type));
    return this._node("DIDerivedType", { ...options, tag: "DW_TAG_ptr_to_member_type", baseType, size, extraData });
  }

  /** A reference to `type`. */
  createReferenceType(
    tag: (typeof REFERENCES)[number],
    type: DIType,
    options?: DIOptions<"DIDerivedType", "size" | "align" | "dwarfAddressSpace">,
  ): DIDerivedType {
    checkChoice("createReferenceType: the tag", tag, REFERENCES);
    checkGiven("createReferenceType", options, ["size", "align", "dwarfAddressSpace"]);
    const baseType = this._expect("createReferenceType", "type", type);
    return this._node("DIDerivedType", { ...options, tag, baseType });
  }

  /** Another name for `type`. */
  createTypedef(
    type: DIType | null,
    name: string,
    file: DIFile | null,
    line: number,
    scope: DIScope | null,
    options?: DIOptions<"DIDerivedType", "align" | "flags" | "annotations">,
  ): DIDerivedType {
    checkGiven("createTypedef", options, ["align", "flags", "annotations"]);
    const place = this._place("createTypedef", scope, file, line);
    const baseType = this._optional("createTypedef", "type", type);
    return this._node("DIDerivedType", { ...options, ...place, tag: "DW_TAG_typedef", name, baseType });
  }

  /** A function type. `types` is the result and then the parameters; a last `null` stands for `...`. */
  createSubroutineType(
    types: DIList<DIType | null>,
    options?: DIOptions<"DISubroutineType", "flags" | "cc">,
  ): DISubroutineType {
    checkGiven("createSubroutineType", options, ["flags", "cc"]);
    if (Array.isArray(types)) for (const type of types) this._optional("createSubroutineType", "type", type);
    else this._expect("createSubroutineType", "tuple", types as DINode<"tuple">);
    return this._node("DISubroutineType", { ...options, types });
  }

  /** A copy of `type` marked as made by the compiler. */
  createArtificialType<T extends DIType>(type: T): T {
    return this.withFlags("createArtificialType", type, ["DIFlagArtificial"]);
  }

  /** A copy of `type` marked as the type of `this`, which is `implicit` if the source does not name it. */
  createObjectPointerType<T extends DIType>(type: T, implicit?: boolean): T {
    checkBoolean("createObjectPointerType: implicit", implicit);
    const flags: DIFlag[] = (implicit ?? true) ? ["DIFlagObjectPointer", "DIFlagArtificial"] : ["DIFlagObjectPointer"];
    return this.withFlags("createObjectPointerType", type, flags);
  }

  /** Keeps `type` in the debug info even if nothing has that type. */
  retainType(type: DIType): void {
    this._list(this._unit("retainType"), "retainedTypes", this._expect("retainType", "type", type));
  }

  private withFlags<T extends DIType>(operation: string, type: T, added: readonly DIFlag[]): T {
    const node = this._expect(operation, "type", type) as DIDerivedType;
    if (node.flags === undefined) throw new IRError(`${operation}: ${show(node)} has no flags`);
    return this._node(node.kind, { ...node.fields, flags: [...node.flags, ...added] }) as T;
  }
}
