// Random structured programs over 32-bit integers. evaluate.ts says what they mean, and emit.ts compiles them.
import fc from "fast-check";

export const VARIABLES = 6;
/** How many rounds all loops and labels of a function may take together. */
export const FUEL = 40;

export type Term =
  | { kind: "constant"; value: number }
  | { kind: "get"; variable: number }
  | { kind: "add" | "xor" | "mul"; left: Term; right: Term }
  | { kind: "assign"; variable: number; value: Term }
  | { kind: "choose"; test: Test; left: Term; right: Term };

export type Test = { kind: "less" | "odd"; left: Term; right: Term } | { kind: "and" | "or"; tests: Test[] };

/** The exception types, by number: the second has the first as its base. */
export const BASES = [undefined, 0, undefined];

/** A handler: the type that it catches or else all, the variable that gets the payload, and its body. */
export type Catcher = [type: number | undefined, variable: number, body: Statement[]];

export type Statement =
  | { kind: "set"; variable: number; value: Term }
  | { kind: "trace" | "return" | "yield"; value: Term }
  | { kind: "throwIfOdd" | "callThrowIfOdd"; type: number; value: Term }
  | { kind: "rethrow" }
  | { kind: "if"; test: Test; body: Statement[]; otherwise: Statement[] | undefined }
  | { kind: "ifChain"; arms: [Test, Statement[]][]; otherwise: Statement[] | undefined }
  | { kind: "switch"; value: Term; arms: [fallsThrough: boolean, Statement[]][]; otherwise: Statement[] | undefined }
  | { kind: "while" | "doWhile" | "loop"; test: Test; body: Statement[] }
  | { kind: "for" | "range"; variable: number; end: Term; step: number; body: Statement[] }
  /** Of the loop or label that is `depth` further out, counted round; outside any it does nothing. */
  | { kind: "break" | "continue" | "goto"; depth: number }
  /** A scope with a label at its start, or after its end. */
  | { kind: "labelBefore" | "labelAfter"; body: Statement[] }
  /** A scope with `value` in stack memory, which it traces when it is left. It ends by computing `result`. */
  | { kind: "scope"; value: Term; body: Statement[]; result: Term }
  | { kind: "defer"; body: Statement[] }
  | { kind: "try"; body: Statement[]; catchers: Catcher[]; cleanup: Statement[] }
  /** A loop over a generator, which has variables of its own and gets `value` as its argument. */
  | { kind: "forEach"; generator: Statement[]; value: Term; variable: number; body: Statement[] };

const variable = fc.nat(VARIABLES - 1);
const kinds = <const K extends string[]>(...names: K) => fc.constantFrom<K[number]>(...names);
const some = <T>(item: fc.Arbitrary<T>, maxLength: number, minLength = 0) => fc.array(item, { minLength, maxLength });

function term(depth: number): fc.Arbitrary<Term> {
  const get = fc.record({ kind: kinds("get"), variable });
  const leaf = fc.oneof(get, get, fc.record({ kind: kinds("constant"), value: fc.integer({ min: -2, max: 5 }) }));
  if (depth === 0) return leaf;
  const inner = term(depth - 1);
  return fc.oneof(
    { arbitrary: leaf, weight: 4 },
    { arbitrary: fc.record({ kind: kinds("add", "xor", "mul"), left: inner, right: inner }), weight: 4 },
    fc.record({ kind: kinds("assign"), variable, value: inner }),
    fc.record({ kind: kinds("choose"), test: test(depth - 1), left: inner, right: inner }),
  );
}

function test(depth: number): fc.Arbitrary<Test> {
  const compare = fc.record({ kind: kinds("less", "odd"), left: term(depth), right: term(0) });
  if (depth === 0) return compare;
  return fc.oneof(compare, compare, fc.record({ kind: kinds("and", "or"), tests: some(test(depth - 1), 3, 1) }));
}

/** The statements that are legal only in some places. */
type Allowed = Partial<Record<"return" | "yield" | "rethrow", boolean>>;

const known = new Map<string, fc.Arbitrary<Statement[]>>();

function block(depth: number, allowed: Allowed): fc.Arbitrary<Statement[]> {
  const key = JSON.stringify([depth, allowed]);
  if (!known.has(key)) known.set(key, newBlock(depth, allowed));
  return known.get(key)!;
}

function newBlock(depth: number, allowed: Allowed): fc.Arbitrary<Statement[]> {
  const value = term(2);
  const type = fc.nat(BASES.length - 1);
  const simple = fc.oneof(
    { arbitrary: fc.record({ kind: kinds("set"), variable, value }), weight: 8 },
    { arbitrary: fc.record({ kind: kinds("trace"), value }), weight: 5 },
    { arbitrary: fc.record({ kind: kinds("throwIfOdd", "callThrowIfOdd"), type, value }), weight: 2 },
    { arbitrary: fc.record({ kind: kinds("break", "continue", "goto"), depth: fc.nat(2) }), weight: 4 },
    { arbitrary: fc.record({ kind: kinds("return"), value }), weight: allowed.return ? 1 : 0 },
    { arbitrary: fc.record({ kind: kinds("yield"), value }), weight: allowed.yield ? 10 : 0 },
    { arbitrary: fc.record({ kind: kinds("rethrow") }), weight: allowed.rethrow ? 4 : 0 },
  );
  if (depth === 0) return some(simple, 3);
  const body = block(depth - 1, allowed);
  const small = (inner: Allowed) => block(Math.min(depth - 1, 1), inner);
  const otherwise = fc.option(body, { nil: undefined, freq: 2 });
  const step = fc.constantFrom(1, 1, 2, 3, -1, -2);
  const catcher = fc.tuple(
    fc.option(type, { nil: undefined }),
    variable,
    small({ return: allowed.return, rethrow: true }),
  );
  const catchers = some(catcher, 2).map((all) => all.filter(([each], i) => each !== undefined || i === all.length - 1));
  const generator = block(depth - 1, { return: true, yield: true });
  const compound = fc.oneof(
    fc.record({ kind: kinds("if"), test: test(1), body, otherwise }),
    fc.record({ kind: kinds("ifChain"), arms: some(fc.tuple(test(1), body), 2), otherwise }),
    fc.record({ kind: kinds("switch"), value, arms: some(fc.tuple(fc.boolean(), body), 3), otherwise }),
    fc.record({ kind: kinds("while", "doWhile", "loop"), test: test(1), body }),
    fc.record({ kind: kinds("for", "range"), variable, end: term(1), step, body }),
    fc.record({ kind: kinds("labelBefore", "labelAfter"), body }),
    fc.record({ kind: kinds("scope"), value, body, result: value }),
    { arbitrary: fc.record({ kind: kinds("defer"), body: small({}) }), weight: 3 },
    {
      arbitrary: fc.record({ kind: kinds("try"), body, catchers, cleanup: small({ return: allowed.return }) }),
      weight: 2,
    },
    fc.record({ kind: kinds("forEach"), generator, value, variable, body }),
  );
  return some(fc.oneof(simple, compound, compound), 4, 1);
}

export const programs = block(3, { return: true });

/** The cases of arm `index` of a switch, whose value is taken modulo 8. */
export function casesOf(index: number): number[] {
  return index === 1 ? [1, 5] : [index];
}
