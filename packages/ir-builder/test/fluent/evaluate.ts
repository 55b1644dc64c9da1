// Runs a random program directly. A function is a JavaScript generator, and a scope's cleanups are `finally` blocks.
import { BASES, casesOf, FUEL, type Statement, type Term, type Test, VARIABLES } from "./programs";

/** How a statement ends other than normally. */
class Jump {
  constructor(
    readonly kind: "break" | "continue" | "goto" | "return" | "throw",
    /** The nesting level of the loop or label, or the value returned or thrown. */
    readonly value: number,
    readonly type = 0,
  ) {}
}

/** How many loops and labels a statement is in, and the exception that it handles. */
interface Context {
  readonly loops: number;
  readonly labels: number;
  readonly caught?: Jump;
}

type Steps<R = void> = Generator<number, R>;

const OUTERMOST: Context = { loops: 0, labels: 0 };

/** What the compiled program reports: how it ended (-1, or the type thrown), with what, and a hash of what it traced. */
export function evaluate(program: Statement[], argument: number): number[] {
  let trace = 0;
  try {
    const result = new Call(argument, (value) => (trace = (value + Math.imul(trace, 31)) | 0)).body(program).next();
    return [-1, result.value, trace];
  } catch (jump) {
    if (!(jump instanceof Jump)) throw jump;
    return [jump.type, jump.value, trace];
  }
}

/** Runs `steps`, and gives the kind of jump among `kinds` that left it for `level`, if one did. */
function* until(steps: Steps, level: number, ...kinds: Jump["kind"][]): Steps<Jump["kind"] | undefined> {
  try {
    return void (yield* steps);
  } catch (jump) {
    if (jump instanceof Jump && kinds.includes(jump.kind) && jump.value === level) return jump.kind;
    throw jump;
  }
}

class Call {
  private readonly values: number[];
  private fuel = FUEL;

  constructor(
    argument: number,
    private readonly trace: (value: number) => void,
  ) {
    this.values = Array.from({ length: VARIABLES }, (_, i) => (i % 2 === 0 ? (argument + i) | 0 : 1));
  }

  *body(program: Statement[]): Steps<number> {
    try {
      yield* this.scope(program, OUTERMOST);
      return this.values.reduce((hash, value) => (Math.imul(hash, 31) + value) | 0);
    } catch (jump) {
      if (jump instanceof Jump && jump.kind === "return") return jump.value;
      throw jump;
    }
  }

  private term(t: Term): number {
    if (t.kind === "constant") return t.value;
    if (t.kind === "get") return this.values[t.variable];
    if (t.kind === "assign") return (this.values[t.variable] = this.term(t.value));
    if (t.kind === "choose") return this.term(this.test(t.test) ? t.left : t.right);
    const [left, right] = [this.term(t.left), this.term(t.right)];
    return t.kind === "add" ? (left + right) | 0 : t.kind === "xor" ? left ^ right : Math.imul(left, right);
  }

  private test(t: Test): boolean {
    if ("tests" in t) return t.tests[t.kind === "and" ? "every" : "some"]((each) => this.test(each));
    const [left, right] = [this.term(t.left), this.term(t.right)];
    return t.kind === "less" ? left < right : ((left + right) & 1) === 1;
  }

  /** `atEnd` runs after the statements, and before what they deferred. */
  private *scope(statements: Statement[] | undefined, context: Context, atEnd?: () => void): Steps {
    for (const [i, s] of (statements ?? []).entries()) {
      if (s.kind !== "defer") {
        yield* this.statement(s, context);
        continue;
      }
      try {
        return yield* this.scope(statements!.slice(i + 1), context, atEnd);
      } finally {
        yield* this.scope(s.body, OUTERMOST);
      }
    }
    atEnd?.();
  }

  /** One round of a loop. Returns whether the loop goes on. */
  private *round(body: Statement[], context: Context): Steps<boolean> {
    if (--this.fuel < 0) return false;
    const steps = this.scope(body, { ...context, loops: context.loops + 1 });
    return (yield* until(steps, context.loops, "break", "continue")) !== "break";
  }

  private *statement(s: Statement, context: Context): Steps {
    const { loops, labels } = context;
    switch (s.kind) {
      case "set":
        return void (this.values[s.variable] = this.term(s.value));
      case "trace":
        return this.trace(this.term(s.value));
      case "return":
        throw new Jump("return", this.term(s.value));
      case "yield":
        return void (yield this.term(s.value));
      case "throwIfOdd":
      case "callThrowIfOdd": {
        const value = this.term(s.value);
        if (value & 1) throw new Jump("throw", value, s.type);
        return;
      }
      case "rethrow":
        throw context.caught;
      case "break":
      case "continue":
        if (loops > 0) throw new Jump(s.kind, loops - 1 - (s.depth % loops));
        return;
      case "goto":
        if (labels > 0 && --this.fuel >= 0) throw new Jump("goto", labels - 1 - (s.depth % labels));
        return;
      case "labelBefore":
      case "labelAfter": {
        const once = () => until(this.scope(s.body, { ...context, labels: labels + 1 }), labels, "goto");
        while ((yield* once()) === "goto" && s.kind === "labelBefore");
        return;
      }
      case "scope": {
        const local = this.term(s.value);
        let result = 0;
        try {
          yield* this.scope(s.body, context, () => (result = this.term(s.result)));
        } finally {
          this.trace(local);
        }
        return this.trace(result);
      }
      case "if":
        return yield* this.scope(this.test(s.test) ? s.body : s.otherwise, context);
      case "ifChain":
        return yield* this.scope(s.arms.find(([condition]) => this.test(condition))?.[1] ?? s.otherwise, context);
      case "switch": {
        const value = this.term(s.value) & 7;
        const first = s.arms.findIndex((_, i) => casesOf(i).includes(value));
        for (const [fallsThrough, body] of first < 0 ? [] : s.arms.slice(first)) {
          yield* this.scope(body, context);
          if (!fallsThrough) return;
        }
        return yield* this.scope(s.otherwise, context);
      }
      case "while":
        while (this.test(s.test) && (yield* this.round(s.body, context)));
        return;
      case "doWhile":
        while ((yield* this.round(s.body, context)) && this.test(s.test));
        return;
      case "loop":
        while (yield* this.round(s.body, context));
        return;
      case "for":
      case "range": {
        const end = this.term(s.end) % 6;
        for (let i = 0; s.step > 0 ? i < end : i > end; i += s.step) {
          this.values[s.variable] = i;
          if (!(yield* this.round(s.body, context))) break;
        }
        return;
      }
      case "try":
        return yield* this.attempt(s, context);
      case "forEach":
        return yield* this.forEach(s, context);
    }
  }

  private *attempt(s: Extract<Statement, { kind: "try" }>, context: Context): Steps {
    try {
      yield* this.scope(s.body, context);
    } catch (caught) {
      if (!(caught instanceof Jump) || caught.kind !== "throw") throw caught;
      const catcher = s.catchers.find(([type]) => [undefined, caught.type, BASES[caught.type]].includes(type));
      if (catcher === undefined) throw caught;
      if (catcher[0] !== undefined) this.values[catcher[1]] = caught.value;
      yield* this.scope(catcher[2], { ...context, caught });
    } finally {
      yield* this.scope(s.cleanup, context);
    }
  }

  private *forEach(s: Extract<Statement, { kind: "forEach" }>, context: Context): Steps {
    const generator = new Call(this.term(s.value), this.trace).body(s.generator);
    try {
      for (let step = generator.next(); !step.done; step = generator.next()) {
        this.values[s.variable] = step.value;
        if (!(yield* this.round(s.body, context))) break;
      }
    } finally {
      // A generator that escapes its destruction is destroyed again where it next stops.
      while (!generator.return(0).done);
    }
  }
}
