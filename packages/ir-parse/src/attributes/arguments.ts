// Reads what follows the keyword of an attribute.
import type { AttributeKeyword, DenormalKind, DenormalMode, MemoryAccess } from "ir-core";
import {
  ALLOC_KINDS,
  ATTRIBUTES,
  type AttributeShape,
  CAPTURE_BITS,
  DENORMAL_KINDS,
  FP_CLASS_BITS,
  mayStandAlone,
  MEMORY_ACCESSES,
  MEMORY_LOCATIONS,
} from "ir-core/internal";
import { parseAlignment } from "../alignment";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseType } from "../types";

/** The argument of `keyword`, as `keywordAttribute` takes it; `undefined` if it means that there is no attribute. */
export function parseAttributeArgument(p: Parser, keyword: AttributeKeyword, inGroup: boolean): unknown {
  const { shape } = ATTRIBUTES[keyword];
  if (shape === "flag" || (mayStandAlone(keyword) && !p.at(Token.LeftParen))) return true;
  if (shape === "alignment" && inGroup) {
    p.expect(Token.Equal, "expected '=' here");
    return parseAlignment(p);
  }
  if (keyword === "align" && !p.at(Token.LeftParen)) return parseAlignment(p);
  p.expect(Token.LeftParen, "expected '('");
  const argument = IN_PARENTHESES[shape](p, keyword);
  p.expect(
    Token.RightParen,
    shape === "memory"
      ? "unterminated memory attribute"
      : shape === "captures"
        ? "expected ',' or ')'"
        : "expected ')'",
  );
  return argument;
}

const IN_PARENTHESES: Record<Exclude<AttributeShape, "flag">, (p: Parser, keyword: AttributeKeyword) => unknown> = {
  type: (p) => parseType(p),
  alignment: (p, keyword) => parseAlignment(p, keyword === "align" ? "alignment" : "stack alignment"),
  bytes: parseBytes,
  allockind: parseAllocKind,
  allocsize: parseAllocSize,
  captures: parseCaptures,
  dead_on_return: parseBytes,
  denormal_fpenv: parseDenormals,
  memory: parseMemory,
  nofpclass: parseFPClasses,
  uwtable: (p) => p.eatOneOf(["sync", "async"]) ?? p.fail("expected unwind table kind"),
  vscale_range: parseVScaleRange,
  range: parseRange,
  initializes: parseInitializes,
};

function parseBytes(p: Parser): unknown {
  const { start } = p;
  return p.uint64() || p.fail("dereferenceable bytes must be non-zero", start);
}

function parseAllocKind(p: Parser): unknown {
  if (!p.at(Token.String)) p.fail("expected allockind value");
  const kinds = p.stringText().split(",");
  for (const kind of kinds) if (!(ALLOC_KINDS as readonly string[]).includes(kind)) p.fail(`unknown allockind ${kind}`);
  p.next();
  return kinds;
}

function parseAllocSize(p: Parser): unknown {
  const size = p.uint32();
  if (!p.eat(Token.Comma)) return size;
  const { start } = p;
  const count = p.uint32();
  return count === size ? p.fail("'allocsize' indices can't refer to the same parameter", start) : [size, count];
}

function parseVScaleRange(p: Parser): unknown {
  const min = p.uint32();
  const max = p.eat(Token.Comma) ? p.uint32() : min;
  return min === 0 && max === 0 ? undefined : [min, max];
}

/** Moves past `name:` or `name :`, if the name is one of `names`. */
function eatLocation<N extends string>(p: Parser, names: readonly N[], reason: string): N | undefined {
  if (p.at(Token.Label) && names.includes(p.atom.text as N)) return p.name() as N;
  const name = p.eatOneOf(names);
  if (name !== undefined) p.expect(Token.Colon, reason);
  return name;
}

/** `read, argmem: write` */
function parseMemory(p: Parser): unknown {
  const effects: Record<string, MemoryAccess> = {};
  let hasLocation = false;
  do {
    const location = eatLocation(p, [...MEMORY_LOCATIONS, "target_mem"], "expected ':' after location");
    const access = p.eatOneOf(MEMORY_ACCESSES);
    if (access === undefined) {
      const orLocation = location === undefined ? "memory location (argmem, inaccessiblemem, errnomem) or " : "";
      p.fail(`expected ${orLocation}access kind (none, read, write, readwrite)`);
    }
    if (location === undefined && hasLocation) p.fail("default access kind must be specified first");
    hasLocation = location !== undefined;
    if (location === "target_mem") effects.target_mem0 = effects.target_mem1 = access;
    else effects[location ?? "default"] = access;
  } while (p.eat(Token.Comma));
  return effects;
}

/** `address, ret: address, provenance` */
function parseCaptures(p: Parser): unknown {
  const usual: string[] = [];
  let components = usual;
  do {
    if (eatLocation(p, ["ret"], "expected ':'") !== undefined) {
      if (components !== usual) p.fail("duplicate 'ret' location");
      components = [];
    }
    const { word } = p;
    if (components.length > 0 && (word === "none" || components[0] === "none"))
      p.fail("cannot use 'none' with other component");
    if (word !== "none" && !Object.hasOwn(CAPTURE_BITS, word)) {
      p.fail("expected one of 'none', 'address', 'address_is_null', 'provenance' or 'read_provenance'");
    }
    components.push(p.name());
  } while (p.eat(Token.Comma));
  const [byDefault, ret] = [usual, components].map((words) => words.filter((word) => word !== "none"));
  return { default: byDefault, ret };
}

/** `mode`, `float: mode` or both, with a comma between. */
function parseDenormals(p: Parser): unknown {
  const eatFloat = (): boolean => eatLocation(p, ["float"], "expected ':' before float denormal_fpenv") !== undefined;
  if (eatFloat()) return { float: parseDenormalMode(p) };
  const usual = parseDenormalMode(p);
  if (!p.eat(Token.Comma)) return usual;
  return eatFloat() ? { default: usual, float: parseDenormalMode(p) } : p.fail("expected float:");
}

/** `both` or `output|input` */
function parseDenormalMode(p: Parser): DenormalMode {
  const parseKind = (): DenormalKind =>
    p.eatOneOf(DENORMAL_KINDS) ?? p.fail(`expected denormal behavior kind (${DENORMAL_KINDS.join(", ")})`);
  const output = parseKind();
  return p.eat(Token.Bar) ? { output, input: parseKind() } : output;
}

/** `nan inf`, or a mask. */
function parseFPClasses(p: Parser): unknown {
  if (p.at(Token.Integer) && !p.isSigned) {
    const { start } = p;
    const mask = p.uint64();
    return mask === 0 || mask > FP_CLASS_BITS.all ? p.fail("invalid mask value for 'nofpclass'", start) : mask;
  }
  const classes: string[] = [];
  do classes.push(Object.hasOwn(FP_CLASS_BITS, p.word) ? p.name() : p.fail("expected nofpclass test mask"));
  while (!p.at(Token.RightParen));
  return classes;
}

/** `i8 1, 10` */
function parseRange(p: Parser): unknown {
  const { start } = p;
  const type = parseType(p);
  if (type.kind !== "int") p.fail("the range must have integer type!", start);
  const parseBound = (): bigint => {
    const at = p.start;
    const bound = p.anyInteger();
    const wrapped = BigInt.asIntN(type.bits, bound);
    const fits = wrapped === bound || BigInt.asUintN(type.bits, bound) === bound;
    return fits ? wrapped : p.fail("integer is too large for the bit width of specified type", at);
  };
  const lower = parseBound();
  p.expect(Token.Comma, "expected ','");
  const upper = parseBound();
  if (lower === upper && lower !== 0n) p.fail("the range represent the empty set but limits aren't 0!");
  return { type, lower, upper };
}

/** `(0, 4), (8, 12)` */
function parseInitializes(p: Parser): unknown {
  const ranges: [bigint, bigint][] = [];
  do {
    p.expect(Token.LeftParen, "expected '('");
    const start = p.anyInteger();
    p.expect(Token.Comma, "expected ','");
    const end = p.anyInteger();
    if (start === end) p.fail("the range should not represent the full or empty set!");
    p.expect(Token.RightParen, "expected ')'");
    ranges.push([start, end]);
  } while (p.eat(Token.Comma));
  const isOrdered = ranges.every(([start, end], i) => start < end && (i === 0 || start > ranges[i - 1][1]));
  return isOrdered || !p.at(Token.RightParen) ? ranges : p.fail("Invalid (unordered or overlapping) range list");
}
