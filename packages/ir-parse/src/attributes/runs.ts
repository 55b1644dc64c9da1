// A run is the attributes that stand together in the text.
import { type Attribute, AttributeSet, type MemoryEffects } from "ir-core";
import {
  attributeAppliesTo,
  type AttributePlace,
  attributeSetOf,
  isAttributeKeyword,
  keywordAttribute,
  stringAttribute,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { combineMemoryLimits, OLD_MEMORY_ATTRIBUTES } from "../upgrades/attributes";
import { parseAttributeArgument } from "./arguments";

/** What a run holds. */
export interface AttributeRun {
  readonly set: AttributeSet;
  /** The numbers of the groups that it mentions. */
  readonly groups: readonly number[];
}

const PLACE_NAMES = { fn: "functions", param: "parameters", ret: "return values" };

/** Whether the current token starts an attribute or, after a function or call, mentions a group. */
export function startsAttribute(p: Parser, place: AttributePlace): boolean {
  const { token } = p;
  if (token === Token.Word) return p.atom.isAttribute;
  return token === Token.String || (token === Token.AttributeGroupId && place === "fn");
}

/** Reads a run. `inGroup`: it is the inside of `attributes #0 = { ... }`. */
export function parseRun(p: Parser, place: AttributePlace, inGroup: boolean): AttributeRun {
  const attributes: Attribute[] = [];
  const groups: number[] = [];
  const memoryLimits: MemoryEffects[] = [];
  while (startsAttribute(p, place)) {
    if (p.at(Token.String)) {
      attributes.push(stringAttribute(p.string(), p.eat(Token.Equal) ? p.string() : ""));
    } else if (p.at(Token.AttributeGroupId)) {
      if (inGroup) p.fail("cannot have an attribute group reference in an attribute group");
      groups.push(p.id);
      p.next();
    } else if (place === "fn" && OLD_MEMORY_ATTRIBUTES.has(p.word)) {
      memoryLimits.push(OLD_MEMORY_ATTRIBUTES.get(p.name())!);
    } else {
      const attribute = parseKeywordAttribute(p, place, inGroup);
      if (attribute !== undefined) attributes.push(attribute);
    }
  }
  if (memoryLimits.length > 0) attributes.push(combineMemoryLimits(memoryLimits));
  return { set: attributeSetOf(attributes), groups };
}

function parseKeywordAttribute(p: Parser, place: AttributePlace, inGroup: boolean): Attribute | undefined {
  const { start } = p;
  const word = p.name();
  // `captures(none)` replaced `nocapture` in LLVM 21.
  const keyword = word === "nocapture" ? "captures" : word;
  const misplaced = (): never => p.fail(`this attribute does not apply to ${PLACE_NAMES[place]}: ${word}`, start);
  if (!isAttributeKeyword(keyword)) return misplaced();
  const argument = word === "nocapture" ? "none" : parseAttributeArgument(p, keyword, inGroup);
  // A function's alignment may be written among its attributes.
  if (!attributeAppliesTo(keyword, place) && keyword !== "align") misplaced();
  return argument === undefined ? undefined : p.attempt(start, () => keywordAttribute(keyword, argument));
}

/** Moves past a run without judging it, and gives the offset of its end. */
export function skipRun(p: Parser, place: AttributePlace): number {
  let end: number;
  do {
    const takesNumber = p.word === "align";
    end = p.skip();
    if (takesNumber && p.at(Token.Integer)) end = p.skip();
    else if (p.eat(Token.Equal)) end = p.skip();
    else if (p.at(Token.LeftParen)) end = Math.max(end, p.skipParentheses());
  } while (startsAttribute(p, place));
  return end;
}
