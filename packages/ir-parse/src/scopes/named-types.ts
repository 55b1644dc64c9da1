import { namedStruct, type StructType, type Type } from "ir-core";
import { containedTypes, MAX_NESTING, NESTING_PROBLEM, storeBody } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseFields, parseType } from "../types";

/** The height of a type whose parts are still being measured. */
const OPEN = -1;

/** The types `%name` and `%0`. One that is used before it is defined starts as an opaque struct. */
export class NamedTypes {
  private readonly numbered = new Map<number, Type>();
  /** The types that are not defined yet, with their first use. */
  private readonly missing = new Map<Type, { key: Atom | number; at: number }>();
  /** Where each type is defined. */
  private readonly offsets = new Map<Type, number>();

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

  /** Reads the definitions that follow one another here. */
  definitions(): void {
    const types: Type[] = [];
    while (this.p.at(Token.LocalName) || this.p.at(Token.LocalId)) types.push(this.definition());
    this.checkNesting(types);
  }

  /** `%name = type ...` */
  private definition(): Type {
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
      if (!p.eatWord("opaque")) this.body(struct, packed);
      this.offsets.set(struct, at);
      return struct;
    }

    if (known !== undefined) p.fail("forward references to non-struct type", at);
    p.seek(start);
    return this.alias(key, at);
  }

  /** Checks that every type was defined. */
  finish(): void {
    for (const { key, at } of this.missing.values()) {
      this.p.fail(
        typeof key === "number" ? `use of undefined type '%${key}'` : `use of undefined type named '${key.text}'`,
        at,
      );
    }
    // A type may have grown deeper since its definition, through one that it holds.
    this.checkNesting(this.offsets.keys());
  }

  private body(struct: StructType, packed: boolean): void {
    const fields = parseFields(this.p);
    if (packed) this.p.expect(Token.Greater, "expected '>' in packed struct");
    storeBody(struct, fields, packed);
  }

  /** Refuses a type that holds itself, or whose names hide nesting past the limit. Other code may then recurse. */
  private checkNesting(types: Iterable<Type>): void {
    const heights = new Map<Type, number>();
    const path: Type[] = [];
    const heightOf = (type: Type): number => {
      let height = heights.get(type);
      if (height === OPEN) this.refuseCycle(path.slice(path.indexOf(type)));
      if (path.length + (height ?? 0) > MAX_NESTING) this.p.fail(NESTING_PROBLEM, this.offsets.get(path[0]));
      if (height !== undefined) return height;
      heights.set(type, OPEN);
      path.push(type);
      height = containedTypes(type).reduce((most, inner) => Math.max(most, 1 + heightOf(inner)), 0);
      path.pop();
      heights.set(type, height);
      return height;
    };
    for (const type of types) heightOf(type);
  }

  /** Blames the definition that closed the cycle. */
  private refuseCycle(cycle: readonly Type[]): never {
    const structs = cycle.filter((type): type is StructType => type.kind === "struct" && !type.isLiteral);
    const last = structs.reduce((a, b) => (this.offsets.get(a)! > this.offsets.get(b)! ? a : b));
    return this.p.fail(`identified structure type '${last.name}' is recursive`, this.offsets.get(last));
  }

  /** A name for a type that is no struct. It is not kept in the module. */
  private alias(key: Atom | number, at: number): Type {
    const type = parseType(this.p);
    if (this.find(key) !== undefined) this.p.fail("non-struct types may not be recursive", at);
    if (!this.offsets.has(type)) this.offsets.set(type, at);
    return this.set(key, type);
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
