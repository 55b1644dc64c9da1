import { type AttributeList, type AttributeSet, isType } from "ir-core";
import { api, array, type Code, object, options, Shortcut } from "./code";
import { primitive, quote } from "./literals";
import { isRepeatable, Section } from "./program";
import type { TypeWriter } from "./types";

/** Writes attributes. A long set that is used twice gets a variable. */
export class AttributeWriter {
  readonly section = new Section("Attributes");
  private readonly bySet = new Map<AttributeSet, Code>();
  /** Equal sets need not be one object, so they are also looked up by their text. */
  private readonly byText = new Map<string, { readonly set: AttributeSet; readonly code: Code }>();

  constructor(private readonly types: TypeWriter) {}

  /** The `attributes` option of a function or call. */
  list({ fn, ret, params }: AttributeList): Code {
    const all = options({
      fn: fn.isEmpty ? undefined : this.set(fn, "fnAttrs"),
      ret: ret.isEmpty ? undefined : this.set(ret, "retAttrs"),
      params: params.length === 0 ? undefined : array(params.map((set) => this.set(set, "paramAttrs"))),
    });
    return all ?? "{}";
  }

  /** The expression for `set`. */
  set(set: AttributeSet, hint: string): Code {
    if (!this.bySet.has(set)) {
      const key = String(set);
      if (!this.byText.get(key)?.set.equals(set)) this.byText.set(key, { set, code: this.make(set, hint) });
      this.bySet.set(set, this.byText.get(key)!.code);
    }
    return this.bySet.get(set)!;
  }

  /** The keywords, and then one object of those that have an argument. */
  private make(set: AttributeSet, hint: string): Code {
    const entries = Object.entries(set.toLiteral());
    const isKeyword = ([key, value]: [string, unknown]): boolean =>
      value === true || (key === "uwtable" && value === "async");
    const parts: Code[] = entries.filter(isKeyword).map(([keyword]) => quote(keyword));
    const others = entries.filter((entry) => !isKeyword(entry));
    if (others.length > 0) parts.push(this.record(others));
    const literal = parts.length === 1 ? parts[0] : array(parts);
    if (isRepeatable(literal)) return literal;
    const factory = [api("AttributeSet"), ".from"];
    return new Shortcut(this.section.shareLiteral({ hint, type: "AttributeSet" }, factory, literal));
  }

  private record(entries: readonly [string, unknown][]): Code {
    return object(entries.map(([key, value]) => [key, this.argument(value)]));
  }

  private argument(value: unknown): Code {
    if (isType(value)) return this.types.write(value);
    if (Array.isArray(value)) return array(value.map((item) => this.argument(item)));
    return typeof value === "object"
      ? this.record(Object.entries(value!))
      : primitive(value as string | number | bigint);
  }
}
