import { type Attribute, type AttributeSet, isType, type MemoryEffects, type StringAttribute } from "ir-core";
import {
  attributesIn,
  attributeText,
  keywordAttribute,
  MEMORY_ACCESSES,
  memoryAccessAt,
  type StructNamer,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import type { OlderTypes } from "./types";

/** Spells attributes for an older LLVM. */
export class OlderAttributes {
  constructor(
    private readonly dialect: Dialect,
    private readonly types: OlderTypes,
    private readonly nameOf: StructNamer,
  ) {}

  /** The text of `set`, which is empty if nothing is left of it. */
  text(set: AttributeSet, inGroup: boolean): string {
    const words = attributesIn(this.adjusted(set)).flatMap((attribute) => this.respell(attribute));
    const texts = words.map((word) => (typeof word === "string" ? word : attributeText(word, inGroup, this.nameOf)));
    return [...new Set(texts)].join(" ");
  }

  /** Settles what depends on more than one attribute. */
  private adjusted(set: AttributeSet): AttributeSet {
    if (set.has("immarg") && !this.dialect.has("range beside immarg")) return set.remove("range");
    const copied = set.get("byval");
    const align = copied === undefined || set.has("align") ? undefined : this.types.changedAlign(copied);
    return align === undefined ? set : set.add({ align });
  }

  /** What stands for `attribute`. A string is a keyword that LLVM 22 no longer has. */
  private respell(attribute: Attribute): (Attribute | string)[] {
    if (attribute.kind === "string") return [this.checkString(attribute)];
    const { kind, value } = attribute;
    if (isType(value)) {
      this.types.check(value);
      if (kind !== "elementtype") this.types.checkSize(value);
    }
    if (kind === "memory") return this.memory(value);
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
