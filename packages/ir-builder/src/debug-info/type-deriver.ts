// Makes debug types from IR types. Sizes come from `module.dataLayout`, which refuses to guess without a target.
import {
  type ArrayType,
  type DataLayout,
  type DICompositeType,
  type DIDerivedType,
  type DIFile,
  type DISubroutineType,
  type DIType,
  type DwarfEncoding,
  type FloatFormat,
  type FunctionType,
  type IntType,
  IRError,
  isType,
  MDNode,
  type Module,
  type PointerType,
  type StructType,
  type Type,
  type VectorType,
} from "ir-core";
import { checkArray, checkBoolean, checkOptions, isScalable, refuse, typeProblem } from "ir-core/internal";
import { type Member, MemberStructType } from "../fluent/data/members";
import { TaggedUnionType, UnionType } from "../fluent/data/unions";
import type { DIBuilder } from "./di-builder";

/** What `deriveType` cannot tell from an IR type. Wherever hints are asked for, a finished debug type does as well. */
export interface DITypeHints {
  /** Its name in the source; by default that of a named struct, or one such as `i32`, `u8` or `double`. */
  name?: string;
  /** For an integer: it has no sign. By default it has one, and `i1` is a boolean. */
  unsigned?: boolean;
  /** For an integer: any other encoding, such as `"DW_ATE_signed_char"`. */
  encoding?: DwarfEncoding;
  /** For a pointer: what it points to; by default `void`. */
  pointee?: Type | DIType;
  /** For an array or vector: the hints for its elements. */
  element?: DIType | DITypeHints;
  /** For a struct or union: the hints for its fields, by name. For a tagged union: those for its payloads. */
  fields?: Readonly<Record<string, DIType | DITypeHints | undefined>>;
  /** For a struct: the names of its fields, in order; by default its own, or else `_0`, `_1` and so on. */
  fieldNames?: readonly string[];
  /** For a struct or union: the file that declares it. */
  file?: DIFile;
  /** For a struct or union: the line that declares it. */
  line?: number;
}

type Given = DIType | DITypeHints | undefined;

/** The description of a named struct that is used wherever the struct has no hints. */
interface Shared {
  readonly node: DICompositeType;
  hasHints: boolean;
}

const RECORD_HINTS = ["name", "fields", "file", "line"];

/** The names by which debuggers tell the formats of one size apart. */
const FLOAT_NAMES: Readonly<Record<FloatFormat, string>> = {
  half: "_Float16",
  bfloat: "__bf16",
  float: "float",
  double: "double",
  x86_fp80: "long double",
  fp128: "_Float128",
  ppc_fp128: "__ibm128",
};

/** By module, so that every `DIBuilder` and `FunctionBuilder` of a module describes a struct alike. */
const sharedByModule = new WeakMap<Module, Map<StructType, Shared>>();

/** Serves one request. What it shares is remembered only once the request has succeeded. */
export class TypeDeriver {
  private readonly layout: DataLayout;
  private readonly shared: Map<StructType, Shared>;
  /** The structs that this request has begun, so that one which points to itself finds its own description. */
  private readonly begun = new Map<StructType, DICompositeType>();
  private readonly added = new Map<StructType, Shared>();

  constructor(private readonly di: DIBuilder) {
    this.layout = di.module.dataLayout;
    this.shared = sharedByModule.get(di.module) ?? new Map<StructType, Shared>();
    sharedByModule.set(di.module, this.shared);
  }

  /** As `derive`, but the first hints for a named struct go into its shared description. */
  define(type: Type, hints: DITypeHints | undefined): DIType {
    const isNamed = isType(type) && type.kind === "struct" && !type.isLiteral && !type.isOpaque;
    if (!isNamed || hints === undefined || this.shared.get(type)?.hasHints) return this.derive(type, hints);
    const node = this.record(type, hints, this.shared.get(type)?.node);
    this.added.set(type, { node, hasHints: true });
    return this.committed(node);
  }

  /** The debug type of `type`. */
  derive(type: Type, given: Given): DIType {
    return this.committed(this.typeOf(type, given));
  }

  /** The debug type of a function. */
  signature(type: FunctionType, result?: Given, params?: readonly Given[]): DISubroutineType {
    return this.committed(this.subroutine(type, result, params));
  }

  private committed<N>(node: N): N {
    for (const [struct, entry] of this.added) this.shared.set(struct, entry);
    return node;
  }

  private typeOf(type: Type, given: Given): DIType {
    refuse("deriveType", typeProblem(type));
    if (given instanceof MDNode) return this.di._expect("deriveType", "type", given);
    if (isScalable(type)) throw new IRError(`deriveType: the size of ${type} is not a constant`);
    if (type.kind === "struct") return this.struct(type, given);
    const hints = given === undefined ? {} : given;
    switch (type.kind) {
      case "int":
        return this.integer(type, hints);
      case "float": {
        checkHints(type, hints, ["name"]);
        return this.di.createBasicType(hints.name ?? FLOAT_NAMES[type.format], this.bitsOf(type), "DW_ATE_float");
      }
      case "pointer":
        return this.pointer(type, hints);
      case "array":
      case "vector":
        return this.sequence(type, hints);
      case "function":
        checkHints(type, hints, []);
        return this.subroutine(type);
      default:
        throw new IRError(`deriveType: no debug type follows from ${type}; make one with DIBuilder's create methods`);
    }
  }

  private integer(type: IntType, hints: DITypeHints): DIType {
    checkHints(type, hints, ["name", "unsigned", "encoding"]);
    const unsigned = checkBoolean("deriveType: unsigned", hints.unsigned);
    const [name, encoding] =
      type.bits === 1
        ? (["bool", "DW_ATE_boolean"] as const)
        : unsigned
          ? ([`u${type.bits}`, "DW_ATE_unsigned"] as const)
          : ([`i${type.bits}`, "DW_ATE_signed"] as const);
    const size = this.layout.getTypeStoreSizeInBits(type);
    return this.di.createBasicType(hints.name ?? name, size, hints.encoding ?? encoding);
  }

  private pointer(type: PointerType, hints: DITypeHints): DIType {
    checkHints(type, hints, ["name", "pointee"]);
    const { name, pointee = null } = hints;
    const target = !isType(pointee) ? pointee : pointee.kind === "void" ? null : this.typeOf(pointee, undefined);
    return this.named(this.di.createPointerType(target, this.bitsOf(type)), name);
  }

  private sequence(type: ArrayType | VectorType, hints: DITypeHints): DIType {
    checkHints(type, hints, ["name", "element"]);
    const [size, stride] = [this.bitsOf(type), this.bitsOf(type.element)];
    const isArray = type.kind === "array";
    if (!isArray && this.layout.getTypeSizeInBits(type.element) !== stride) {
      // Such lanes are packed bit by bit, which DWARF's vectors cannot say.
      const bits = this.layout.getTypeStoreSizeInBits(type);
      return this.di.createBasicType(hints.name ?? String(type), bits, "DW_ATE_unsigned");
    }
    const base = isArray ? this.elementOf(type, hints.element) : this.typeOf(type.element, hints.element);
    const ranges = [this.di.getOrCreateSubrange(0, isArray ? type.exactLength : type.length)];
    const node = isArray
      ? this.di.createArrayType(size, 0, base, ranges)
      : this.di.createVectorType(size, 0, base, ranges);
    return this.named(node, hints.name);
  }

  /** A debugger steps by the size of the element, so an integer such as `i24` is wrapped in a struct with its padding. */
  private elementOf({ element }: ArrayType, given: Given): DIType {
    const type = this.typeOf(element, given);
    const [stride, size] = [this.bitsOf(element), this.layout.getTypeStoreSizeInBits(element)];
    if (element.kind !== "int" || stride === size || given instanceof MDNode) return type;
    const value = this.di.createMemberType(null, "value", null, 0, size, 0, 0, [], type);
    return this.di.createStructType(null, "", null, 0, stride, 0, [], null, [value]);
  }

  private subroutine(type: FunctionType, result?: Given, params: readonly Given[] = []): DISubroutineType {
    checkArray("describeFunction: params", params);
    if (params.length > type.params.length) {
      throw new IRError(`describeFunction: there are hints for ${params.length} parameters of ${type}`);
    }
    return this.di.createSubroutineType([
      type.result.kind === "void" && result === undefined ? null : this.typeOf(type.result, result),
      ...type.params.map((param, i) => this.typeOf(param, params[i])),
      ...(type.varArg ? [null] : []),
    ]);
  }

  private struct(type: StructType, hints: DITypeHints | undefined): DIType {
    if (type.isOpaque) {
      checkHints(type, hints ?? {}, ["name"]);
      return this.di.createForwardDecl(tagOf(type), hints?.name ?? type.name!, null, null, 0);
    }
    if (hints !== undefined) return this.record(type, hints);
    const known = this.begun.get(type) ?? (this.added.get(type) ?? this.shared.get(type))?.node;
    if (known !== undefined) return known;
    const node = this.record(type, {});
    this.added.set(type, { node, hasHints: false });
    return node;
  }

  /** Describes a struct or union. With `existing`, it fills that node, which is changed only once all is checked. */
  private record(type: StructType, hints: DITypeHints, existing?: DICompositeType): DICompositeType {
    const hasOwnNames = type instanceof MemberStructType || type instanceof TaggedUnionType;
    checkHints(type, hints, hasOwnNames ? RECORD_HINTS : [...RECORD_HINTS, "fieldNames"]);
    const { name = type.name ?? "", line = 0 } = hints;
    const file = this.di._optional("deriveType", "DIFile", hints.file ?? (line ? this.di.compileUnit?.file : null));
    const node = existing ?? this.di._distinctNode("DICompositeType", { tag: tagOf(type), size: this.bitsOf(type) });
    const outer = this.begun.get(type);
    this.begun.set(type, node);
    const elements =
      type instanceof TaggedUnionType ? this.variants(node, type, hints) : this.fields(node, type, hints);
    if (outer === undefined) this.begun.delete(type);
    else this.begun.set(type, outer);
    node.update({ name, file, line, elements });
    return node;
  }

  private fields(owner: DICompositeType, type: StructType, { fields = {}, fieldNames }: DITypeHints): DIDerivedType[] {
    const members = this.membersOf(type, fieldNames);
    const given = hintsByName(
      type,
      fields,
      members.map(([name]) => name),
    );
    return members.map(([name, member]) => this.member(owner, name, member, given.get(name)));
  }

  /** A tagged union is shown as it is laid out: an enumeration of the variants, and the union of their payloads. */
  private variants(owner: DICompositeType, type: TaggedUnionType, { fields = {} }: DITypeHints): DIDerivedType[] {
    const [[, tag], [, payload]] = this.membersOf(type, undefined);
    const enumeration = this.di._node("DICompositeType", {
      tag: "DW_TAG_enumeration_type",
      name: `${type.name}.tag`,
      size: this.bitsOf(tag.type),
      baseType: this.typeOf(tag.type, undefined),
      elements: Object.keys(type.variants).map((variant) => this.di.createEnumerator(variant, type.tagOf(variant))),
    });
    return [this.member(owner, "tag", tag, enumeration), this.member(owner, "payload", payload, { fields })];
  }

  private membersOf(type: StructType, fieldNames: readonly string[] | undefined): [string, Member][] {
    if (type instanceof MemberStructType) return [...(type as MemberStructType).members];
    if (fieldNames !== undefined) {
      checkArray("deriveType: fieldNames", fieldNames);
      if (fieldNames.length !== type.elements.length) {
        throw new IRError(`deriveType: ${type} has ${type.elements.length} fields, got ${fieldNames.length} names`);
      }
    }
    const names = fieldNames ?? type.fieldNames;
    const offsets = this.layout.getStructLayout(type).memberOffsets;
    return type.elements.map((element, i) => [names?.[i] ?? `_${i}`, { type: element, offset: offsets[i] }]);
  }

  private member(owner: DICompositeType, name: string, { type, offset, bits }: Member, given: Given): DIDerivedType {
    const base = this.typeOf(type, given === undefined && bits !== undefined ? { unsigned: !bits.signed } : given);
    const start = 8 * offset;
    if (bits !== undefined) {
      return this.di.createBitFieldMemberType(owner, name, null, 0, bits.width, start + bits.start, start, [], base);
    }
    const size = type.kind === "int" ? this.layout.getTypeStoreSizeInBits(type) : this.bitsOf(type);
    return this.di.createMemberType(owner, name, null, 0, size, 0, start, [], base);
  }

  private named(type: DIType, name: string | undefined): DIType {
    return name === undefined ? type : this.di.createTypedef(type, name, null, 0, null);
  }

  private bitsOf(type: Type): number {
    return this.layout.getTypeAllocSizeInBits(type);
  }
}

function tagOf(type: StructType): "DW_TAG_union_type" | "DW_TAG_structure_type" {
  return type instanceof UnionType ? "DW_TAG_union_type" : "DW_TAG_structure_type";
}

function checkHints(type: Type, hints: DITypeHints, keys: readonly string[]): void {
  if (isType(hints)) throw new IRError(`deriveType: expected hints or a debug type, got the IR type ${hints}`);
  checkOptions(`deriveType: the hints for ${type}`, hints, keys);
}

function hintsByName(type: Type, fields: NonNullable<DITypeHints["fields"]>, names: string[]): Map<string, Given> {
  checkOptions(`deriveType: the fields of ${type}`, fields, names);
  return new Map(Object.entries(fields));
}
