// Random structured programs over 32-bit integers, and what they mean.
import fc from "fast-check";

export const VARIABLES = 6;
/** How many rounds all loops of a program may take together. */
export const FUEL = 40;

export type Term =
  | { kind: "constant"; value: number }
  | { kind: "get"; variable: number }
  | { kind: "add" | "xor" | "mul"; left: Term; right: Term }
  | { kind: "assign"; variable: number; value: Term }
  | { kind: "choose"; test: Test; left: Term; right: Term };

export type Test = { kind: "less" | "odd"; left: Term; right: Term } | { kind: "and" | "or"; tests: Test[] };

export type Statement =
  | { kind: "set"; variable: number; value: Term }
  | { kind: "trace" | "return" | "throwIfOdd"; value: Term }
  | { kind: "if"; test: Test; body: Statement[]; otherwise: Statement[] | undefined }
  | { kind: "ifChain"; arms: [Test, Statement[]][]; otherwise: Statement[] | undefined }
  | { kind: "switch"; value: Term; arms: [fallsThrough: boolean, Statement[]][]; otherwise: Statement[] | undefined }
  | { kind: "while" | "doWhile" | "loop"; test: Test; body: Statement[] }
  | { kind: "for" | "range"; variable: number; end: Term; step: number; body: Statement[] }
  /** Of the loop that is `depth` loops further out, counted round; outside any loop it does nothing. */
  | { kind: "break" | "continue"; depth: number }
  | { kind: "try"; body: Statement[]; handler: Statement[] | undefined; cleanup: Statement[] };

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

function block(depth: number): fc.Arbitrary<Statement[]> {
  const value = term(2);
  const simple = fc.oneof(
    { arbitrary: fc.record({ kind: kinds("set"), variable, value }), weight: 10 },
    { arbitrary: fc.record({ kind: kinds("trace", "trace", "trace", "throwIfOdd"), value }), weight: 5 },
    { arbitrary: fc.record({ kind: kinds("break", "continue"), depth: fc.nat(2) }), weight: 3 },
    fc.record({ kind: kinds("return"), value }),
  );
  if (depth === 0) return some(simple, 3);
  const body = block(depth - 1);
  const otherwise = fc.option(body, { nil: undefined, freq: 2 });
  const step = fc.constantFrom(1, 1, 2, 3, -1, -2);
  const compound = fc.oneof(
    fc.record({ kind: kinds("if"), test: test(1), body, otherwise }),
    fc.record({ kind: kinds("ifChain"), arms: some(fc.tuple(test(1), body), 3), otherwise }),
    fc.record({ kind: kinds("switch"), value, arms: some(fc.tuple(fc.boolean(), body), 3), otherwise }),
    fc.record({ kind: kinds("while", "doWhile", "loop"), test: test(1), body }),
    fc.record({ kind: kinds("for", "range"), variable, end: term(1), step, body }),
    fc.record({ kind: kinds("try"), body, handler: otherwise, cleanup: block(Math.min(depth - 1, 1)) }),
  );
  return some(fc.oneof(simple, compound, compound), 4, 1);
}

export const programs = block(3);

/** The cases of arm `index` of a switch, whose value is taken modulo 8. */
export function casesOf(index: number): number[] {
  return index === 1 ? [1, 5] : [index];
}

/** How a statement ends other than normally. */
class Jump {
  constructor(
    readonly kind: "break" | "continue" | "return" | "throw",
    /** The nesting level of the loop, or the value returned. */
    readonly value = 0,
  ) {}
}

/** Runs a program directly, and gives what the compiled one prints: its result and a hash of what it traced. */
export function evaluate(program: Statement[], argument: number): string {
  const values = Array.from({ length: VARIABLES }, (_, i) => (i % 2 === 0 ? argument + i : 1));
  let [trace, fuel] = [0, FUEL];

  function term(t: Term): number {
    if (t.kind === "constant") return t.value;
    if (t.kind === "get") return values[t.variable];
    if (t.kind === "assign") return (values[t.variable] = term(t.value));
    if (t.kind === "choose") return term(test(t.test) ? t.left : t.right);
    const [left, right] = [term(t.left), term(t.right)];
    return t.kind === "add" ? (left + right) | 0 : t.kind === "xor" ? left ^ right : Math.imul(left, right);
  }

  function test(t: Test): boolean {
    if ("tests" in t) return t.kind === "and" ? t.tests.every(test) : t.tests.some(test);
    const [left, right] = [term(t.left), term(t.right)];
    return t.kind === "less" ? left < right : ((left + right) & 1) === 1;
  }

  /** One round of the loop at `level`. Returns whether the loop goes on. */
  function round(body: Statement[], level: number): boolean {
    if (--fuel < 0) return false;
    try {
      run(body, level + 1);
      return true;
    } catch (jump) {
      const isOwn = jump instanceof Jump && (jump.kind === "break" || jump.kind === "continue") && jump.value === level;
      if (isOwn) return jump.kind === "continue";
      throw jump;
    }
  }

  function statement(s: Statement, level: number): void {
    switch (s.kind) {
      case "set":
        return void (values[s.variable] = term(s.value));
      case "trace":
        return void (trace = (term(s.value) + Math.imul(trace, 31)) | 0);
      case "return":
        throw new Jump("return", term(s.value));
      case "throwIfOdd":
        if (term(s.value) & 1) throw new Jump("throw");
        return;
      case "break":
      case "continue":
        if (level > 0) throw new Jump(s.kind, level - 1 - (s.depth % level));
        return;
      case "if":
        return run(test(s.test) ? s.body : s.otherwise, level);
      case "ifChain":
        return run(s.arms.find(([condition]) => test(condition))?.[1] ?? s.otherwise, level);
      case "switch": {
        const value = term(s.value) & 7;
        const first = s.arms.findIndex((_, i) => casesOf(i).includes(value));
        for (const [fallsThrough, body] of first < 0 ? [] : s.arms.slice(first)) {
          run(body, level);
          if (!fallsThrough) return;
        }
        return run(s.otherwise, level);
      }
      case "while":
        while (test(s.test) && round(s.body, level));
        return;
      case "doWhile":
        while (round(s.body, level) && test(s.test));
        return;
      case "loop":
        while (round(s.body, level));
        return;
      case "for":
      case "range": {
        const end = term(s.end) % 6;
        for (let i = 0; s.step > 0 ? i < end : i > end; i += s.step) {
          values[s.variable] = i;
          if (!round(s.body, level)) break;
        }
        return;
      }
      case "try":
        try {
          return run(s.body, level);
        } catch (jump) {
          if (s.handler === undefined || (jump as Jump).kind !== "throw") throw jump;
          return run(s.handler, level);
        } finally {
          run(s.cleanup, level);
        }
    }
  }

  function run(body: Statement[] | undefined, level: number): void {
    for (const s of body ?? []) statement(s, level);
  }

  try {
    run(program, 0);
    return `${values.reduce((hash, value) => (Math.imul(hash, 31) + value) | 0)} ${trace}`;
  } catch (jump) {
    if (!(jump instanceof Jump)) throw jump;
    return `${jump.kind === "throw" ? "threw" : jump.value} ${trace}`;
  }
}
