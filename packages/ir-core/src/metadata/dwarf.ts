// The named constants and flag sets of debug info.
import {
  DWARF_CONVENTIONS,
  DWARF_ENCODINGS,
  DWARF_LANGUAGE_NAMES,
  DWARF_LANGUAGES,
  DWARF_OPERATIONS,
  DWARF_TAGS,
} from "./dwarf-names";

/** A family of named numbers, such as the DWARF tags. `N` is the union of the names. */
export class NameTable<N extends string = string> {
  private byName: Map<string, number> | undefined;
  private byNumber: Map<number, N> | undefined;

  constructor(
    /** What messages call a member of the family. */
    readonly noun: string,
    /** What all the names start with. */
    readonly prefix: string,
    private readonly entries: Readonly<Record<string, number>>,
    /** The largest number allowed, named or not. */
    readonly max: number,
  ) {}

  /** Every name with its number. */
  get members(): ReadonlyMap<string, number> {
    return (this.byName ??= new Map(Object.entries(this.entries).map(([name, n]) => [this.prefix + name, n])));
  }

  /** The name of `number`, if it has one. */
  nameOf(number: number): N | undefined {
    this.byNumber ??= new Map(Array.from(this.members, ([name, n]) => [n, name as N]));
    return this.byNumber.get(number);
  }
}

/** A set of named bits. A few names stand for one value of a group of bits; those come first. */
export class FlagTable<N extends string = string> extends NameTable<N> {
  constructor(
    noun: string,
    prefix: string,
    entries: Readonly<Record<string, number>>,
    private readonly groups: readonly number[],
  ) {
    super(noun, prefix, entries, 0xffffffff);
  }

  /** The names that make up `flags` in the order LLVM prints them, then the bits that have no name. */
  split(flags: number): (N | number)[] {
    const parts: (N | number)[] = [];
    let rest = flags;
    for (const [name, bits] of this.members) {
      if (rest === 0) break;
      const mask = this.groups.find((group) => group & bits) ?? bits;
      if (bits === 0 || (rest & mask) !== bits) continue;
      parts.push(name as N);
      rest &= ~bits;
    }
    if (rest !== 0) parts.push(rest >>> 0);
    return parts;
  }
}

function names<P extends string, E extends Record<string, number>>(
  noun: string,
  prefix: P,
  entries: E,
  max: number,
): NameTable<`${P}${keyof E & string}`> {
  return new NameTable(noun, prefix, entries, max);
}

function flags<P extends string, E extends Record<string, number>>(
  noun: string,
  prefix: P,
  entries: E,
  groups: readonly number[],
): FlagTable<`${P}${keyof E & string}`> {
  return new FlagTable(noun, prefix, entries, groups);
}

/** The bits of the `flags` field, in print order. */
export const DI_FLAG_BITS = {
  Zero: 0,
  Private: 1,
  Protected: 2,
  Public: 3,
  SingleInheritance: 1 << 16,
  MultipleInheritance: 2 << 16,
  VirtualInheritance: 3 << 16,
  IndirectVirtualBase: (1 << 2) | (1 << 5),
  FwdDecl: 1 << 2,
  AppleBlock: 1 << 3,
  ReservedBit4: 1 << 4,
  Virtual: 1 << 5,
  Artificial: 1 << 6,
  Explicit: 1 << 7,
  Prototyped: 1 << 8,
  ObjcClassComplete: 1 << 9,
  ObjectPointer: 1 << 10,
  Vector: 1 << 11,
  StaticMember: 1 << 12,
  LValueReference: 1 << 13,
  RValueReference: 1 << 14,
  ExportSymbols: 1 << 15,
  IntroducedVirtual: 1 << 18,
  BitField: 1 << 19,
  NoReturn: 1 << 20,
  TypePassByValue: 1 << 22,
  TypePassByReference: 1 << 23,
  EnumClass: 1 << 24,
  Thunk: 1 << 25,
  NonTrivial: 1 << 26,
  BigEndian: 1 << 27,
  LittleEndian: 1 << 28,
  AllCallsDescribed: 1 << 29,
  NameIsSimplified: 1 << 30,
};

/** The bits of a subprogram's `spFlags` field, in print order. */
export const SP_FLAG_BITS = {
  Zero: 0,
  Virtual: 1,
  PureVirtual: 2,
  LocalToUnit: 1 << 2,
  Definition: 1 << 3,
  Optimized: 1 << 4,
  Pure: 1 << 5,
  Elemental: 1 << 6,
  Recursive: 1 << 7,
  MainSubprogram: 1 << 8,
  Deleted: 1 << 9,
  ObjCDirect: 1 << 11,
};

const MACINFO = { define: 1, undef: 2, start_file: 3, end_file: 4, vendor_ext: 0xff };
const EMISSION_KINDS = { NoDebug: 0, FullDebug: 1, LineTablesOnly: 2, DebugDirectivesOnly: 3 };

/** Every family of names that a debug-info field can hold. */
export const DWARF = {
  tags: names("DWARF tag", "DW_TAG_", DWARF_TAGS, 0xffff),
  operations: names("DWARF op", "DW_OP_", DWARF_OPERATIONS, 0xffff),
  encodings: names("DWARF type attribute encoding", "DW_ATE_", DWARF_ENCODINGS, 0xff),
  languages: names("DWARF language", "DW_LANG_", DWARF_LANGUAGES, 0xffff),
  languageNames: names("DWARF source language name", "DW_LNAME_", DWARF_LANGUAGE_NAMES, 0xffff),
  languageDialects: names("DWARF language dialect", "DW_LLVM_LANG_DIALECT_", { simt: 1, tile: 2 }, 2),
  conventions: names("DWARF calling convention", "DW_CC_", DWARF_CONVENTIONS, 0xff),
  virtualities: names("DWARF virtuality code", "DW_VIRTUALITY_", { none: 0, virtual: 1, pure_virtual: 2 }, 2),
  macinfo: names("DWARF macinfo type", "DW_MACINFO_", MACINFO, 0xff),
  enumKinds: names("DWARF enum kind code", "DW_APPLE_ENUM_KIND_", { Closed: 0, Open: 1 }, 1),
  checksumKinds: names("checksum kind", "CSK_", { MD5: 1, SHA1: 2, SHA256: 3 }, 3),
  emissionKinds: names("emission kind", "", EMISSION_KINDS, 3),
  nameTableKinds: names("nameTable kind", "", { Default: 0, GNU: 1, None: 2, Apple: 3 }, 3),
  fixedPointKinds: names("fixed-point kind", "", { Binary: 0, Decimal: 1, Rational: 2 }, 2),
  flags: flags("debug info flag", "DIFlag", DI_FLAG_BITS, [DI_FLAG_BITS.Public, DI_FLAG_BITS.VirtualInheritance]),
  subprogramFlags: flags("subprogram debug info flag", "DISPFlag", SP_FLAG_BITS, []),
};

type NameIn<T> = T extends NameTable<infer N> ? N : never;

/** The name of a DWARF tag, such as `"DW_TAG_member"`. */
export type DwarfTag = NameIn<typeof DWARF.tags>;
/** The name of a DWARF expression operation, such as `"DW_OP_deref"`. */
export type DwarfOperation = NameIn<typeof DWARF.operations>;
/** The name of a basic type's encoding, such as `"DW_ATE_signed"`. */
export type DwarfEncoding = NameIn<typeof DWARF.encodings>;
/** The name of a source language, such as `"DW_LANG_C11"`. */
export type DwarfLanguage = NameIn<typeof DWARF.languages>;
/** The name of a debug-info flag, such as `"DIFlagArtificial"`. */
export type DIFlag = NameIn<typeof DWARF.flags>;
/** The name of a subprogram flag, such as `"DISPFlagDefinition"`. */
export type DISPFlag = NameIn<typeof DWARF.subprogramFlags>;
