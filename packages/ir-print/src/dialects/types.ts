import { DataLayout, type Module, type StructType, type Type } from "ir-core";
import {
  containedTypes,
  exactOffsetsOf,
  isScalable,
  layoutOf,
  REFERENCE_LLVM_VERSION,
  structBodyText,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import { LAYOUT_CHANGES } from "./differences";

/** The types and the data layout of a module, as one version of LLVM sees them. */
export class DialectTypes {
  /** The module's data layout as that version's back end has it. */
  readonly layoutText: string;
  /** How the module lays out its data, and how the back end will, if the two differ. */
  private readonly layouts: { now: DataLayout; before: DataLayout; since: number } | undefined;
  private readonly checked = new Set<Type>();

  constructor(
    private readonly dialect: Dialect,
    module: Module | undefined,
  ) {
    const now = layoutOf(module);
    const triple = module?.targetTriple ?? "";
    const changes = LAYOUT_CHANGES.filter(([, architectures]) => architectures.test(triple));
    const undone = changes.filter(([since]) => since > dialect.version);
    let text = String(now);
    for (const [, , added, removed] of undone) text = text.replace(added, removed);
    for (const [since, , added, removed] of changes.reverse()) {
      if (since > REFERENCE_LLVM_VERSION && since <= dialect.version) text = text.replace(removed, added as string);
    }
    if (triple.startsWith("amdgpu")) dialect.admits("the architecture amdgpu");
    if (/(^|-)(p[eu]*[zo]|ve)/.test(text)) dialect.admits("null pointers or vector alignments of this data layout");
    if (/(^|-)p[zo]?[eu]/.test(text)) dialect.admits("pointers that are unstable or have external state");
    if (!dialect.has("names of address spaces")) text = text.replace(/\([^)]*\)/g, "");
    this.layoutText = text;
    // Only a change to the alignment of integers or vectors moves any data.
    const since = undone.find(([, , added]) => /^-[ivf]\d/.test(String(added)))?.[0] ?? undone[0]?.[0];
    this.layouts = text === String(now) ? undefined : { now, before: new DataLayout(text), since };
  }

  /** Whether `checkSize` can throw. */
  get mayRefuseSizes(): boolean {
    return this.layouts !== undefined || !this.dialect.has("a struct of scalable vectors in memory");
  }

  /** Throws if `root`, or a type within it, does not exist in that version or has its fields elsewhere. */
  check(root: Type): void {
    const found = new Set([root]);
    for (const type of found) {
      if (this.checked.has(type)) continue;
      this.checkAlone(type);
      for (const inner of containedTypes(type)) found.add(inner);
    }
    for (const type of found) if (type.isSized) this.checked.add(type);
  }

  /** Throws unless an object of `type` takes up as much memory there. With "storeSize", padding after a number may differ. */
  checkSize(type: Type, measure: "allocSize" | "storeSize" = "allocSize"): void {
    if (!this.mayRefuseSizes) return;
    if (type.kind === "struct" && isScalable(type)) this.dialect.admits("a struct of scalable vectors in memory");
    if (this.layouts === undefined || !type.isSized) return;
    this.check(type);
    const [now, before] = [this.layouts.now, this.layouts.before].map((layout) =>
      measure === "allocSize" ? layout.getTypeAllocSize(type) : layout.getTypeStoreSize(type),
    );
    if (now !== before) this.refuse(type, `${before} bytes there, not ${now}`);
  }

  /** The alignment that `type` has without one being given, if that version would assume another. */
  changedAlign(type: Type): number | undefined {
    if (this.layouts === undefined || !type.isSized) return undefined;
    const align = this.layouts.now.getABITypeAlign(type);
    return align === this.layouts.before.getABITypeAlign(type) ? undefined : align;
  }

  private checkAlone(type: Type): void {
    const { dialect } = this;
    if (type.kind === "byte") dialect.admits("byte types");
    else if (type.kind === "target") {
      dialect.admits("target extension types");
      if (/^wasm\.(extern|func)ref$/.test(type.name)) dialect.admits("the target types of WebAssembly's references");
    } else if (type.kind === "vector" && type.element.kind === "target")
      dialect.admits("vectors of target extension types");
    else if (type.kind === "struct" && type.isSized) this.checkOffsets(type);
    else if (type.kind === "array") {
      if (isScalable(type.element)) dialect.admits("arrays of scalable vectors");
      if (type.length > 1) this.checkSize(type.element);
    }
  }

  private checkOffsets(struct: StructType): void {
    if (this.layouts === undefined) return;
    const [now, before] = [this.layouts.now, this.layouts.before].map((it) => exactOffsetsOf(it, struct));
    const field = now.findIndex((offset, i) => offset !== before[i]);
    if (field >= 0) this.refuse(struct, `field ${field} is at byte ${before[field]} there, not ${now[field]}`);
  }

  private refuse(type: Type, difference: string): never {
    const body = type.kind === "struct" && !type.isLiteral ? ` = ${structBodyText(type)}` : "";
    this.dialect.refuse(`the layout of ${type}${body} (${difference})`, this.layouts!.since);
  }
}
