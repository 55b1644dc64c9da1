// Reads the `(label: value, ...)` of a specialised node, as the field table describes it.
import type { Metadata } from "ir-core";
import {
  DWARF,
  type Field,
  type Integer,
  integerSlot,
  MAX_U64,
  type NameTable,
  normalizeInteger,
  referenceSlot,
  type Shape,
  type Slot,
  SP_FLAG_BITS,
  storeOfModule,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";

/** Before `spFlags`, a subprogram had these fields. LLVM still reads them. */
const OLD_SUBPROGRAM_FLAGS = new Map([
  ["isLocal", SP_FLAG_BITS.LocalToUnit],
  ["isDefinition", SP_FLAG_BITS.Definition],
  ["isOptimized", SP_FLAG_BITS.Optimized],
  ["virtuality", SP_FLAG_BITS.Virtual | SP_FLAG_BITS.PureVirtual],
]);

/** Text may give these fields up to a larger limit than their own. As in LLVM, only the low bits are kept. */
const TRUNCATED_FIELD_LIMITS = new Map<string, Integer>([
  ["atomGroup", MAX_U64],
  ["atomRank", 255],
]);

/** Reads `(...)` and gives the node's slots. */
export function parseSlots(p: Parser, shape: Shape): Slot[] {
  p.expect(Token.LeftParen, "expected '(' here");
  const slots = shape.kind === "DIExpression" ? parseElements(p) : parseFields(p, shape);
  p.expect(Token.RightParen, "expected ')' here");
  return slots;
}

function parseFields(p: Parser, shape: Shape): Slot[] {
  let slots = shape.initialSlots.slice();
  let oldFlags: Map<string, number> | undefined;
  // A bit for each field that was given. No kind has more than 31.
  let seen = 0;
  if (!p.at(Token.RightParen) && shape.fields.length > 0) {
    do {
      if (!p.at(Token.Label)) p.fail("expected field label here");
      const label = p.atom.text;
      const field = shape.byLabel.get(label);
      if (field === undefined) {
        parseOldFlag(p, shape, (oldFlags ??= new Map()));
        continue;
      }
      if (seen & (1 << field.index)) p.fail(`field '${label}' cannot be specified more than once`);
      seen |= 1 << field.index;
      p.next();
      if (field === shape.rest) slots = slots.concat(p.metadata.operands());
      else slots[field.index] = parseField(p, field);
    } while (p.eat(Token.Comma));
  }
  const missing = p.at(Token.RightParen) ? shape.requiredMask & ~seen : 0;
  if (missing) p.fail(`missing required field '${shape.fields.find(({ index }) => missing & (1 << index))!.label}'`);
  if (shape.kind === "DISubprogram") {
    const index = shape.indexOf("spFlags");
    if (!(seen & (1 << index))) slots[index] = combineOldFlags(oldFlags ?? new Map());
  }
  return slots;
}

function parseOldFlag(p: Parser, shape: Shape, flags: Map<string, number>): void {
  const label = p.atom.text;
  const bits = shape.kind === "DISubprogram" ? OLD_SUBPROGRAM_FLAGS.get(label) : undefined;
  if (bits === undefined) p.fail(`invalid field '${label}'`);
  if (flags.has(label)) p.fail(`field '${label}' cannot be specified more than once`);
  p.next();
  if (label === "virtuality") flags.set(label, parseName(p, label, DWARF.virtualities));
  else flags.set(label, parseBoolean(p) ? bits : 0);
}

/** Without `spFlags`, a subprogram is a definition unless it says otherwise. */
function combineOldFlags(flags: ReadonlyMap<string, number>): number {
  return [...flags.values()].reduce((all, bits) => all | bits, flags.has("isDefinition") ? 0 : SP_FLAG_BITS.Definition);
}

function parseField(p: Parser, field: Field): Slot {
  switch (field.type) {
    case "integer":
      return parseIntegerField(p, field);
    case "reference":
      return parseReference(p, field);
    case "string":
      if (field.filled && p.at(Token.String) && p.stringText() === "") p.fail(`'${field.label}' cannot be empty`);
      return p.string();
    case "boolean":
      return parseBoolean(p);
    case "name":
      return parseName(p, field.label, field.names!);
    case "flags":
      return parseFlags(p, field.names!);
    default:
      if (!p.at(Token.Integer)) return referenceSlot(field, parseReference(p, field));
      return integerSlot(storeOfModule(p.module), field, parseInteger(p, field.label, field.min, field.max));
  }
}

function parseIntegerField(p: Parser, { label, min, max }: Field): Integer {
  const limit = p.integer > max ? TRUNCATED_FIELD_LIMITS.get(label) : undefined;
  if (limit === undefined) return parseInteger(p, label, min, max);
  return normalizeInteger(BigInt(parseInteger(p, label, min, limit)) & BigInt(max));
}

function parseReference(p: Parser, field: Field): Metadata | null {
  if (field.filled && p.word === "null") p.fail(`'${field.label}' cannot be null`);
  return p.metadata.operand();
}

function parseInteger(p: Parser, label: string, min: Integer, max: Integer): Integer {
  const { integer } = p;
  if (!p.at(Token.Integer) || (min === 0 && p.isSigned)) {
    p.fail(min === 0 ? "expected unsigned integer" : max === Infinity ? "expected integer" : "expected signed integer");
  }
  if (integer < min) p.fail(`value for '${label}' too small, limit is ${min}`);
  if (integer > max) p.fail(`value for '${label}' too large, limit is ${max}`);
  p.next();
  return integer;
}

function parseBoolean(p: Parser): boolean {
  if (p.eatWord("true")) return true;
  p.expectWord("false", "expected 'true' or 'false'");
  return false;
}

function parseName(p: Parser, label: string, table: NameTable): number {
  const takesNumbers = table !== DWARF.checksumKinds;
  return takesNumbers && p.at(Token.Integer) ? (parseInteger(p, label, 0, table.max) as number) : parseMember(p, table);
}

function parseMember(p: Parser, table: NameTable): number {
  const value = table.members.get(p.word);
  if (value === undefined) {
    const looksRight = table.prefix !== "" && p.word.startsWith(table.prefix);
    p.fail(looksRight ? `invalid ${table.noun} '${p.word}'` : `expected ${table.noun}`);
  }
  p.next();
  return value;
}

function parseFlags(p: Parser, table: NameTable): number {
  let flags = 0;
  do flags |= p.at(Token.Integer) && !p.isSigned ? p.uint32() : parseMember(p, table);
  while (p.eat(Token.Bar));
  return flags >>> 0;
}

function parseElements(p: Parser): Integer[] {
  const elements: Integer[] = [];
  if (p.at(Token.RightParen)) return elements;
  do elements.push(parseElement(p));
  while (p.eat(Token.Comma));
  return elements;
}

function parseElement(p: Parser): Integer {
  if (p.word.startsWith(DWARF.operations.prefix)) return parseMember(p, DWARF.operations);
  if (p.word.startsWith(DWARF.encodings.prefix)) {
    if (!DWARF.encodings.members.has(p.word)) p.fail(`invalid DWARF attribute encoding '${p.word}'`);
    return parseMember(p, DWARF.encodings);
  }
  if (!p.at(Token.Integer) || p.isSigned) p.fail("expected unsigned integer");
  if (p.integer > MAX_U64) p.fail(`element too large, limit is ${MAX_U64}`);
  return p.uint64();
}
