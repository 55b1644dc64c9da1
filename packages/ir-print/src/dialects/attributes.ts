import {
  type Attribute,
  type AttributeList,
  AttributeSet,
  type DenormalKind,
  type DenormalMode,
  isType,
  type MemoryEffects,
  type StringAttribute,
} from "ir-core";
import {
  attributeListOf,
  attributeRank,
  attributesIn,
  attributeText,
  DENORMAL_KINDS,
  keywordAttribute,
  MEMORY_ACCESSES,
  memoryAccessAt,
  type StructNamer,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import type { DialectTypes } from "./types";

/** The string attributes that said what `denormal_fpenv` says: for all types, and for `float`. */
const DENORMAL_KEYS = ["denormal-fp-math", "denormal-fp-math-f32"] as const;
const OLD_DENORMAL_KINDS: Readonly<Record<DenormalKind, string>> = {
  ieee: "ieee",
  preservesign: "preserve-sign",
  positivezero: "positive-zero",
  dynamic: "dynamic",
};

/** Spells attributes for one version of LLVM. */
export class DialectAttributes {
  constructor(
    private readonly dialect: Dialect,
    private readonly types: DialectTypes,
    private readonly nameOf: StructNamer,
  ) {}

  /** The text of `set`, which is empty if nothing is left of it. */
  text(set: AttributeSet, inGroup: boolean): string {
    const words = this.inOrder(this.adjusted(set)).flatMap((attribute) => this.respell(attribute));
    const texts = words.map((word) => (typeof word === "string" ? word : attributeText(word, inGroup, this.nameOf)));
    return [...new Set(texts)].join(" ");
  }

  /** The attributes of a function, with the keywords that this version has in place of strings that it ignores. */
  ofFunction(list: AttributeList): AttributeList {
    if (list.fn.isEmpty || this.dialect.has("denormal modes as strings")) return list;
    const [usual, float] = DENORMAL_KEYS.map((key) => readOldDenormals(list.fn.get(key)));
    const isOutlined = list.fn.getString("nooutline") === undefined;
    if (usual === undefined && float === undefined && isOutlined) return list;
    const isReplaced = (key: string): boolean =>
      key === "nooutline" || key === (usual && DENORMAL_KEYS[0]) || key === (float && DENORMAL_KEYS[1]);
    const kept = list.fn.filter((attribute) => attribute.kind !== "string" || !isReplaced(attribute.key));
    const keywords = AttributeSet.from({
      nooutline: !isOutlined,
      denormal_fpenv: (usual ?? float) && { default: usual, float },
    });
    return attributeListOf(keywords.add(kept), list.ret, list.params);
  }

  /** Once `dead_on_return` may have a size, it stands among the attributes that have a number, after `captures`. */
  private inOrder(set: AttributeSet): readonly Attribute[] {
    if (!set.has("dead_on_return") || !this.dialect.has("a size in dead_on_return")) return attributesIn(set);
    const rank = ({ kind }: Attribute): number =>
      kind === "string"
        ? Number.MAX_SAFE_INTEGER
        : kind === "dead_on_return"
          ? attributeRank("captures") + 0.5
          : attributeRank(kind);
    return [...set].sort((a, b) => rank(a) - rank(b));
  }

  /** `set` with strings in place of the keywords that were strings in this version. */
  private withOldStrings(set: AttributeSet): AttributeSet {
    const modes = this.dialect.has("attribute denormal_fpenv") ? undefined : set.get("denormal_fpenv");
    const strings: Record<string, string> = {};
    if (modes !== undefined) strings[DENORMAL_KEYS[0]] = oldDenormalsText(modes.default);
    if (modes?.float !== undefined) strings[DENORMAL_KEYS[1]] = oldDenormalsText(modes.float);
    if (set.has("nooutline") && !this.dialect.has("attribute nooutline")) strings.nooutline = "";
    return set.add({ strings });
  }

  /** Settles what depends on more than one attribute, or changes their order. */
  private adjusted(given: AttributeSet): AttributeSet {
    const set = this.withOldStrings(given);
    if (set.has("immarg") && !this.dialect.has("range beside immarg")) return set.remove("range");
    const copied = set.get("byval");
    const align = copied === undefined || set.has("align") ? undefined : this.types.changedAlign(copied);
    return align === undefined ? set : set.add({ align });
  }

  /** What stands for `attribute`. A string is a keyword that the model does not have. */
  private respell(attribute: Attribute): (Attribute | string)[] {
    if (attribute.kind === "string") return [this.checkString(attribute)];
    const { kind, value } = attribute;
    if (isType(value)) {
      this.types.check(value);
      if (kind !== "elementtype") this.types.checkSize(value);
    }
    if (kind === "memory") return this.dialect.has("target_mem") ? [this.memoryText(attribute)] : this.memory(value);
    if (kind === "dead_on_return" && value !== true && !this.dialect.has("a size in dead_on_return")) return [];
    if (this.dialect.admits(`attribute ${kind}`)) return [attribute];
    if (kind === "captures" && value === "none") return ["nocapture"];
    return kind === "skipprofile" ? ["noprofile"] : [];
  }

  private checkString(attribute: StringAttribute): StringAttribute {
    const { key, value } = attribute;
    this.dialect.admits(`attribute "${key}"="${value}"`);
    if (key.startsWith("denormal-fp-math") && value.includes("dynamic")) this.dialect.admits("dynamic denormal modes");
    return attribute;
  }

  private memoryText(attribute: Attribute): string {
    const text = attributeText(attribute);
    return this.dialect.has("one word for all target memory")
      ? text.replace(/target_mem0: (\w+), target_mem1: \1\)/, "target_mem: $1)")
      : text;
  }

  /** A location that the version does not know was part of a larger one, which therefore takes on its accesses. */
  private memory(effects: MemoryEffects): (Attribute | string)[] {
    const bitsAt = (location: Parameters<typeof memoryAccessAt>[1]): number =>
      MEMORY_ACCESSES.indexOf(memoryAccessAt(effects, location));
    const hasErrno = this.dialect.has("errnomem");
    const args = bitsAt("argmem");
    const hidden = bitsAt("inaccessiblemem") | bitsAt("target_mem0") | bitsAt("target_mem1");
    const other = bitsAt("default") | (hasErrno ? 0 : bitsAt("errnomem"));
    if (!this.dialect.has("attribute memory")) return memoryKeywords(args, hidden, other);
    const older = {
      default: MEMORY_ACCESSES[other],
      argmem: MEMORY_ACCESSES[args],
      inaccessiblemem: MEMORY_ACCESSES[hidden],
      errnomem: MEMORY_ACCESSES[hasErrno ? bitsAt("errnomem") : other],
    };
    return [keywordAttribute("memory", older)];
  }
}

/** What LLVM 15 has in place of `memory(...)`: one kind of access, and where it may happen. */
function memoryKeywords(args: number, hidden: number, other: number): string[] {
  const access = MEMORY_ACCESSES[args | hidden | other];
  if (access === "none") return ["readnone"];
  const place = hidden === 0 ? "argmemonly" : args === 0 ? "inaccessiblememonly" : "inaccessiblemem_or_argmemonly";
  return [...(other === 0 ? [place] : []), ...(access === "readwrite" ? [] : [`${access}only`])];
}

function oldDenormalsText(mode: DenormalMode): string {
  const { output, input } = typeof mode === "string" ? { output: mode, input: mode } : mode;
  return `${OLD_DENORMAL_KINDS[output]},${OLD_DENORMAL_KINDS[input]}`;
}

/** The mode that `"output,input"` or `"both"` says, if it is well formed. */
function readOldDenormals(text: string | undefined): DenormalMode | undefined {
  const kinds = (text ?? "").split(",").map((word) => DENORMAL_KINDS.find((kind) => OLD_DENORMAL_KINDS[kind] === word));
  if (kinds.length > 2 || kinds.includes(undefined)) return undefined;
  return { output: kinds[0]!, input: kinds[kinds.length - 1]! };
}
