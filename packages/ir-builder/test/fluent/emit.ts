// Compiles random programs with the fluent layer.
import {
  type BuilderOptions,
  coroutineType,
  declareException,
  defineCoroutine,
  defineFunction,
  type ExceptionType,
  type Expr,
  type FunctionBuilder,
  functionType,
  type I1,
  i32,
  type IRFunction,
  type Label,
  type Loop,
  type Module,
  ptr,
  type Variable,
  voidType,
} from "irloom";
import { BASES, casesOf, FUEL, type Statement, type Term, type Test, VARIABLES } from "./programs";

/** The loops and labels that a statement is in. */
interface Context {
  readonly loops: readonly Loop[];
  readonly labels: readonly Label[];
}

const OUTERMOST: Context = { loops: [], labels: [] };
const Generator = coroutineType({ yields: i32, returns: i32 });

/** Adds programs to a module, and a function that reports what `evaluate` gives. */
export class Compiler {
  /** The programs and their generators. */
  readonly functions: IRFunction[] = [];
  readonly types: ExceptionType[] = [];
  readonly trace;
  readonly throwers: IRFunction[];

  constructor(
    readonly m: Module,
    readonly options?: BuilderOptions,
  ) {
    BASES.forEach((base, i) => {
      const fields = base === undefined ? { code: i32 } : {};
      this.types.push(declareException(m, `Failure${i}`, fields, { base: this.types[base!] }));
    });
    this.trace = m.addGlobal("trace", i32, { initializer: 0 });
    this.throwers = this.types.map((type) => {
      const fn = m.addFunction("throwIfOdd", functionType(voidType, [i32]), { linkage: "internal" });
      return defineFunction(fn, (b, code) => b.if(code.and(1).ne(0), () => b.throw(type, { code })));
    });
  }

  add(program: Statement[], isGenerator = false): IRFunction {
    const fn = this.m.addFunction("program", functionType(isGenerator ? ptr : i32, [i32]), { linkage: "internal" });
    const body = (b: FunctionBuilder, argument: Expr) => new Body(this, b, argument).emit(program);
    this.functions.push(fn);
    return isGenerator ? defineCoroutine(fn, Generator, body, this.options) : defineFunction(fn, body, this.options);
  }

  /** A function that calls a program with an argument. */
  addReporter(note: IRFunction): IRFunction {
    return defineFunction(this.m.addFunction("report", functionType(voidType, [ptr, i32])), (b, program, argument) => {
      const ended = (how: number, value: Expr) => [b.call(note, how), b.call(note, value)];
      const handlers = [1, 0, 2].map((i) => this.types[i].handler((payload) => ended(i, payload.field("code"))));
      b.global(this.trace).store(0);
      b.try(() => ended(-1, b.call(b.callee(functionType(i32, [i32]), program), argument)), { catch: handlers });
      b.call(note, b.global(this.trace).load());
    });
  }
}

class Body {
  private readonly values: Variable[];
  private readonly fuel: Variable;

  constructor(
    private readonly compiler: Compiler,
    private readonly b: FunctionBuilder,
    argument: Expr,
  ) {
    this.values = Array.from({ length: VARIABLES }, (_, i) =>
      b.variable(i % 2 === 0 ? argument.add(i) : i32.const(1), `v${i}`),
    );
    this.fuel = b.variable(i32.const(FUEL), "fuel");
  }

  emit(program: Statement[]): void {
    this.b.scope(() => this.statements(program, OUTERMOST));
    this.b.return(this.values.map((value) => value.get()).reduce((hash, value) => hash.mul(31).add(value)));
  }

  private term(t: Term): Expr {
    const { b } = this;
    if (t.kind === "constant") return b.const(i32, t.value);
    if (t.kind === "get") return this.values[t.variable].get();
    if (t.kind === "choose")
      return b.choose(
        this.test(t.test),
        () => this.term(t.left),
        () => this.term(t.right),
      );
    if (t.kind !== "assign") return this.term(t.left)[t.kind](this.term(t.right));
    const value = this.term(t.value);
    this.values[t.variable].set(value);
    return value;
  }

  private test(t: Test): Expr<I1> {
    if ("tests" in t)
      return this.b[t.kind](this.test(t.tests[0]), ...t.tests.slice(1).map((next) => () => this.test(next)));
    const [left, right] = [this.term(t.left), this.term(t.right)];
    return t.kind === "less" ? left.slt(right) : left.add(right).and(1).eq(1);
  }

  private trace(value: Expr): void {
    const hash = this.b.global(this.compiler.trace);
    hash.store(value.add(hash.load().mul(31)));
  }

  private runsOutOfFuel(): Expr<I1> {
    this.fuel.update((left) => left.sub(1));
    return this.fuel.get().slt(0);
  }

  private statements(statements: Statement[], context: Context): void {
    for (const s of statements) this.statement(s, context);
  }

  private statement(s: Statement, context: Context): unknown {
    const { b, compiler, values } = this;
    const { loops, labels } = context;
    const body = (statements: Statement[]) => () => this.statements(statements, context);
    const round = (statements: Statement[]) => (loop: Loop) => {
      b.if(this.runsOutOfFuel(), loop.break);
      this.statements(statements, { labels, loops: [...loops, loop] });
    };
    const counted = (variable: number, statements: Statement[]) => (i: Expr, loop: Loop) => {
      values[variable].set(i);
      round(statements)(loop);
    };
    switch (s.kind) {
      case "set":
        return values[s.variable].set(this.term(s.value));
      case "trace":
        return this.trace(this.term(s.value));
      case "return":
      case "yield":
        return b[s.kind](this.term(s.value));
      case "throwIfOdd": {
        const code = this.term(s.value);
        return b.if(code.and(1).ne(0), () => b.throw(compiler.types[s.type], { code }));
      }
      case "callThrowIfOdd":
        return b.call(compiler.throwers[s.type], this.term(s.value));
      case "rethrow":
        return b.rethrow();
      case "break":
      case "continue":
        return loops.at(-1 - (s.depth % loops.length))?.[s.kind]();
      case "goto":
        return (
          labels.length > 0 &&
          b.if(this.runsOutOfFuel().not(), () => b.goto(labels.at(-1 - (s.depth % labels.length))!))
        );
      case "labelBefore":
      case "labelAfter": {
        const label = b.label();
        b.scope(() => {
          if (s.kind === "labelBefore") b.mark(label);
          this.statements(s.body, { loops, labels: [...labels, label] });
        });
        return s.kind === "labelAfter" && b.mark(label);
      }
      case "scope": {
        const value = this.term(s.value);
        const result = b.scope(() => {
          const local = b.alloca(i32);
          local.store(value, { volatile: true });
          b.defer(() => this.trace(local.load({ volatile: true })));
          body(s.body)();
          return this.term(s.result);
        });
        return this.trace(result);
      }
      case "defer":
        return b.defer(() => this.statements(s.body, OUTERMOST));
      case "if":
        return b.if(this.test(s.test), body(s.body), s.otherwise && body(s.otherwise));
      case "ifChain":
        return b.ifChain(
          s.arms.map(([condition, statements]) => [() => this.test(condition), body(statements)]),
          s.otherwise && body(s.otherwise),
        );
      case "switch":
        return b.switch(
          this.term(s.value).and(7),
          s.arms.map(([fallsThrough, statements], i) => [
            casesOf(i),
            (arm) => {
              body(statements)();
              if (fallsThrough) arm.fallthrough();
              else if (i === 0) arm.break();
            },
          ]),
          s.otherwise && body(s.otherwise),
        );
      case "while":
        return b.while(() => this.test(s.test), round(s.body));
      case "doWhile":
        return b.doWhile(round(s.body), () => this.test(s.test));
      case "loop":
        return b.loop(round(s.body));
      case "for":
      case "range": {
        const end = this.term(s.end).srem(6);
        if (s.kind === "range") return b.range(0, end, counted(s.variable, s.body), { step: s.step });
        const isInside = (i: Expr) => (s.step > 0 ? i.slt(end) : i.sgt(end));
        return b.for(i32.const(0), isInside, (i) => i.add(s.step), counted(s.variable, s.body));
      }
      case "try": {
        const handlers = s.catchers.map(([type, variable, statements]) =>
          type === undefined
            ? body(statements)
            : compiler.types[type].handler((payload) => [
                values[variable].set(payload.field("code")),
                body(statements)(),
              ]),
        );
        // A catch alone, as well as one with a cleanup.
        const cleanup = handlers.length > 0 && s.cleanup.length === 0 ? undefined : body(s.cleanup);
        return b.try(body(s.body), { catch: handlers, finally: cleanup });
      }
      case "forEach": {
        const handle = b.call(compiler.add(s.generator, true), this.term(s.value));
        return b.coroutine(Generator, handle).forEach(counted(s.variable, s.body));
      }
    }
  }
}
