import { namedStruct, type StructType, type Type } from "ir-core";
import { containedTypes, containsStruct } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import { NESTING_PROBLEM, MAX_NESTING } from "../lexing/token-reader";
import type { Parser } from "../parser";
import { parseFields, parseType } from "../types";

/** The types `%name` and `%0`. One that is used before it is defined starts as an opaque struct. */
export class NamedTypes {
  private readonly numbered = new Map<number, Type>();
  /** The types that are not defined yet, with their first use. */
  private readonly missing = new Map<Type, { key: Atom | number; at: number }>();
  /** Where each type is defined. */
  private readonly definitions = new Map<Type, number>();

  constructor(private readonly p: Parser) {}

  /** Reads `%name` or `%0` as a type. */
  use(): Type {
    const { p } = this;
    const key = p.key();
    let type = this.find(key);
    if (type === undefined) this.missing.set((type = this.newStruct(key)), { key, at: p.start });
    p.next();
    return type;
  }

  /** `%name = type ...` */
  definition(): void {
    const p: Parser = this.p;
    const [key, at] = [p.key(), p.start];
    p.next();
    p.expect(Token.Equal, "expected '=' after name");
    p.expectWord("type", "expected 'type' after name");
    const known = this.find(key);
    if (known !== undefined && !this.missing.delete(known)) p.fail("redefinition of type", at);
    const { start } = p;
    const packed = p.eat(Token.Less);
    if (p.at(Token.LeftBrace) || (!packed && p.word === "opaque")) {
      const struct = (known as StructType | undefined) ?? this.newStruct(key);
      if (!p.eatWord("opaque")) this.body(struct, packed, at);
      this.definitions.set(struct, at);
    } else {
      if (known !== undefined) p.fail("forward references to non-struct type", at);
      p.seek(start);
      this.alias(key, at);
    }
  }

  /** Checks that every type was defined, and that names do not hide nesting past the limit. */
  finish(): void {
    for (const { key, at } of this.missing.values()) {
      this.p.fail(
        typeof key === "number" ? `use of undefined type '%${key}'` : `use of undefined type named '${key.text}'`,
        at,
      );
    }
    const heights = new Map<Type, number>();
    for (const [type, at] of this.definitions)
      if (heightOf(type, 0, heights) > MAX_NESTING) this.p.fail(NESTING_PROBLEM, at);
  }

  private body(struct: StructType, packed: boolean, at: number): void {
    const fields = parseFields(this.p);
    if (packed) this.p.expect(Token.Greater, "expected '>' in packed struct");
    if (this.mayRecur(struct, fields) && containsStruct(fields, struct)) {
      this.p.fail(`identified structure type '${struct.name}' is recursive`, at);
    }
    for (const field of fields) this.noteStored(field);
    struct._setBody(fields, packed);
  }

  /** The opaque structs that some struct holds by value. Only these can close a cycle. */
  private readonly stored = new Set<Type>();

  private mayRecur(struct: StructType, fields: readonly Type[]): boolean {
    return this.stored.has(struct) || fields.some((field) => holdsDirectly(field, (named) => named === struct));
  }

  private noteStored(field: Type): void {
    holdsDirectly(field, (named) => void (named.isOpaque && this.stored.add(named)));
  }

  /** A name for a type that is no struct. It is not kept in the module. */
  private alias(key: Atom | number, at: number): void {
    const type = parseType(this.p);
    if (this.find(key) !== undefined) this.p.fail("non-struct types may not be recursive", at);
    this.definitions.set(this.set(key, type), at);
  }

  private newStruct(key: Atom | number): StructType {
    return this.set(key, namedStruct(typeof key === "number" ? "" : key.text));
  }

  private find(key: Atom | number): Type | undefined {
    return typeof key === "number" ? this.numbered.get(key) : key.namedType;
  }

  private set<T extends Type>(key: Atom | number, type: T): T {
    if (typeof key === "number") this.numbered.set(key, type);
    else key.namedType = type;
    return type;
  }
}

/** Whether `test` holds for a named struct in `type`, without looking into named structs. */
function holdsDirectly(type: Type, test: (named: StructType) => boolean | undefined): boolean {
  if (type.kind === "array") return holdsDirectly(type.element, test);
  if (type.kind !== "struct") return false;
  return type.isLiteral ? type.elements.some((field) => holdsDirectly(field, test)) : test(type) === true;
}

/** How many levels `type` has, which lies `depth` levels down. The search stops at the limit. */
function heightOf(type: Type, depth: number, heights: Map<Type, number>): number {
  let height = heights.get(type);
  if (height !== undefined) return height;
  if (depth > MAX_NESTING) return Infinity;
  // A struct may mention itself as the parameter of a target type.
  heights.set(type, (height = 0));
  for (const inner of containedTypes(type)) height = Math.max(height, 1 + heightOf(inner, depth + 1, heights));
  heights.set(type, height);
  return height;
}
