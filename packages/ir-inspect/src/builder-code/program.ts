// The statements of the generated program, before they are text.
import { type Code, type Naming, roughWidth, Variable } from "./code";

/**
 * How many statements a function may have. Engines keep all its variables in one stack frame, and tsc's time grows
 * with the square of its length, so what follows goes into further functions and keeps its values in arrays.
 */
export const MOST_STATEMENTS = 5000;

/** An expression up to this width is simply repeated. */
const REPEATABLE_WIDTH = 44;

/** `const [a, b] = source`. */
export interface Destructuring {
  readonly variables: readonly Variable[];
  readonly source: Code;
}

/** One statement. A variable's comes before all that refer to it. */
export type Statement = { readonly expression: Code } | Variable | Destructuring;

/** Statements with a blank line before them, and perhaps a comment. */
export class Section {
  readonly statements: Statement[] = [];

  constructor(readonly title?: string) {}

  /** Adds an expression as a statement. */
  run(expression: Code): void {
    this.statements.push({ expression });
  }

  /** Adds a statement that has an effect, and whose value may be referred to. */
  define(naming: Naming, value: Code): Variable {
    return this.add(new Variable(naming, value));
  }

  /** A value that may be made at any time. It is declared if it is used twice, or is wider than `inlineWidth`. */
  share(naming: Naming, value: Code, inlineWidth = Infinity): Variable {
    return this.add(new Variable(naming, value, inlineWidth));
  }

  /** As `share`, for the value that `factory` makes of `literal`. */
  shareLiteral(naming: Naming, factory: Code, literal: Code): Variable {
    return this.add(new Variable(naming, literal, Infinity, factory));
  }

  /** As `share`, for a value that may also be made many times. */
  shareIfLong(naming: Naming, value: Code): Code {
    return isRepeatable(value) ? value : this.share(naming, value);
  }

  private add(variable: Variable): Variable {
    this.statements.push(variable);
    return variable;
  }
}

/** Whether `code` is too short to need a name. */
export function isRepeatable(code: Code): boolean {
  return roughWidth(code) <= REPEATABLE_WIDTH;
}

/** A function inside `build` that takes and returns nothing. */
export interface Procedure {
  readonly hint: string;
  readonly sections: readonly Section[];
}

/** The function `build`: its statements, then a call of each procedure, and then the return of `result`. */
export interface Program {
  readonly sections: readonly Section[];
  readonly procedures: readonly Procedure[];
  readonly result: Variable;
}
