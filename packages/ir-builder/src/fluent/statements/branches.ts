import {
  type BasicBlock,
  ConstantInt,
  i1,
  type I1,
  type Operand,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  addCaseUnchecked,
  intValueOf,
  isLiteral,
  operandText,
  phiProblem,
  scalarProblem,
  show,
} from "ir-core/internal";
import type { IntValue } from "../../builder/index";
import { isPlainObject } from "../arguments";
import type { ValueOrLiteral } from "../expr/base";
import type { Expr } from "../expr/expr";
import { Breakable, scoped } from "../scopes/jumps";
import { type Arrival, FunctionState, type Target } from "../state";
import { type BranchHints, branchProfile, type SwitchHints, switchProfile } from "./hints";

/** Emits a condition. It is a function, so that its code goes where it is needed, and runs only then. */
export type Condition = () => ValueLike<I1>;

/** One `if` or `else if` of a chain. */
export type IfArm = readonly [condition: Condition, body: () => void];

/** The ways out of one arm of a `switch`, other than reaching its end, which also ends the switch. */
export interface Switch {
  /** Ends the switch. */
  break(): void;
  /** Goes on with the next arm, or after the last with the default. */
  fallthrough(): void;
}

/** One arm of a `switch`: the constant or constants that choose it, and its body. */
export type SwitchArm<T extends Type = Type> = readonly [
  values: Operand<T> | readonly Operand<T>[],
  body: (arm: Switch) => void,
];

/** What an arm of `choose` gave, and where it ended. */
interface Outcome {
  readonly result: unknown;
  readonly block: BasicBlock;
}

/** The part of `FunctionBuilder` for the statements that choose. Each closes its own blocks. */
export abstract class BranchMethods extends FunctionState {
  /** Runs `whenTrue` if the condition holds, and otherwise `whenFalse`. Hints may stand in place of that. */
  if(
    condition: ValueLike<I1>,
    whenTrue: () => void,
    whenFalse?: (() => void) | BranchHints,
    hints?: BranchHints,
  ): void {
    if (isPlainObject(whenFalse) && hints === undefined) return this.if(condition, whenTrue, undefined, whenFalse);
    const otherwise = whenFalse as (() => void) | undefined;
    const test = this._condition("if", condition);
    this._checkCallback("if", "the body", whenTrue);
    if (otherwise !== undefined) this._checkCallback("if", "the else body", otherwise);
    this._statement("if", () => {
      const [yes, no, end] = this._fork("if", test, otherwise !== undefined, hints);
      this._arm("if", yes, whenTrue, end);
      if (otherwise !== undefined) this._arm("if", no, otherwise, end);
      this._enter(end);
    });
  }

  /** `if`, `else if`, ... `else`: runs the body of the first arm whose condition holds, or else `otherwise`. */
  ifChain(arms: readonly IfArm[], otherwise?: () => void): void {
    const operation = "ifChain";
    for (const [condition] of this._checkArms(operation, arms, otherwise)) {
      this._checkCallback(operation, "each condition", condition);
    }
    this._statement(operation, () => {
      const end = this._blockAfter(this._block!, "if.end");
      arms.forEach(([condition, body], i) => {
        const test = this._condition(operation, scoped(this, operation, condition));
        const yes = this._blockAfter(this._statementBlock(operation), "if.then");
        const no = i < arms.length - 1 || otherwise !== undefined ? this._blockAfter(yes.block, "if.else") : end;
        this._branch(operation, test, yes, no);
        this._arm(operation, yes, body, end);
        if (no !== end) this._enter(no);
      });
      if (otherwise !== undefined) scoped(this, operation, otherwise);
      this._jump(operation, end);
      this._enter(end);
    });
  }

  /** `condition ? whenTrue() : whenFalse()`. Only the chosen side runs. A literal takes the type of the other side. */
  choose<T extends Type = I1>(
    condition: ValueLike<I1>,
    whenTrue: () => ValueOrLiteral<T>,
    whenFalse: () => ValueOrLiteral<T>,
    hints?: BranchHints,
  ): Expr<T> {
    const test = this._condition("choose", condition);
    this._checkCallback("choose", "each side", whenTrue);
    this._checkCallback("choose", "each side", whenFalse);
    return this._statement("choose", () => {
      const [yes, no, end] = this._fork("choose", test, true, hints);
      const sides = [this._side(yes, whenTrue, end), this._side(no, whenFalse, end)].filter(
        (side) => side !== undefined,
      );
      this._enter(end);
      if (sides.length === 0) this._fail("choose", "neither side gives a value; use b.if");
      const { type } = this._value("choose", (sides.find(({ result }) => !isLiteral(result)) ?? sides[0]).result);
      this._refuse("choose", phiProblem(type));
      const arrivals = sides.map(({ result, block }) => ({
        value: this._typed("choose", "each side", result, type),
        block,
      }));
      return this._expr(this._merge(type, arrivals));
    });
  }

  /** `first && second() && ...`: each condition runs only if all before it hold. */
  and(first: ValueLike<I1>, ...rest: Condition[]): Expr<I1> {
    return this._shortCircuit("and", first, rest);
  }

  /** `first || second() || ...`: each condition runs only if none before it holds. */
  or(first: ValueLike<I1>, ...rest: Condition[]): Expr<I1> {
    return this._shortCircuit("or", first, rest);
  }

  /** Runs the arm that lists `value`, or else `otherwise`. An arm does not fall through unless it says so. */
  switch<T extends Type>(
    value: IntValue<T>,
    arms: readonly SwitchArm<T>[],
    otherwise?: (arm: Switch) => void,
    hints?: SwitchHints,
  ): void {
    const subject = this._value("switch", value);
    this._refuse("switch", scalarProblem("the value", subject, "int"));
    const cases = this._caseValues(subject.type, this._checkArms("switch", arms, otherwise));
    const bodies = [...arms.map(([, body]) => body), ...(otherwise === undefined ? [] : [otherwise])];
    const profile = switchProfile(
      this,
      cases.map(({ length }) => length),
      hints,
    );
    this._statement("switch", () => {
      const names = [...bodies.map((_, i) => (i < arms.length ? "switch.case" : "switch.default")), "switch.end"];
      let previous = this._block!;
      const targets = names.map((name) => {
        const target = this._blockAfter(previous, name);
        previous = target.block;
        return target;
      });
      const end = targets[bodies.length];
      const instruction = this.createSwitch(subject, targets[arms.length].block, profile);
      cases.forEach((values, i) =>
        values.forEach((constant) => addCaseUnchecked(instruction, constant, targets[i].block)),
      );
      for (let i = 0; i <= arms.length; i++) if (cases[i]?.length !== 0) this._reach(targets[i]);
      bodies.forEach((body, i) => this._switchArm(targets[i], body, targets[i + 1], end));
      this._enter(end);
    });
  }

  /** Branches to a new then block, and to a new else block or else to the new end block. */
  private _fork(
    operation: string,
    test: Value,
    hasElse: boolean,
    hints?: BranchHints,
  ): [yes: Target, no: Target, end: Target] {
    const profile = branchProfile(this, operation, hints);
    const yes = this._blockAfter(this._block!, "if.then");
    const no = this._blockAfter(yes.block, hasElse ? "if.else" : "if.end");
    const end = hasElse ? this._blockAfter(no.block, "if.end") : no;
    this._branch(operation, test, yes, no, profile);
    return [yes, no, end];
  }

  private _arm(operation: string, start: Target, body: () => void, end: Target): void {
    this._enter(start);
    scoped(this, operation, body);
    this._jump(operation, end);
  }

  /** A side that has left needs no result. */
  private _side(start: Target, body: () => unknown, end: Target): Outcome | undefined {
    this._enter(start);
    const result = scoped(this, "choose", body);
    if (!this._isOpen("choose")) return undefined;
    const block = this._block!;
    if (result === undefined && this._dead.has(block)) return void this.createUnreachable();
    if (result === undefined) this._fail("choose", "each side must return its value, and one returned nothing");
    this._jump("choose", end);
    return { result, block };
  }

  private _switchArm(start: Target, body: (arm: Switch) => void, next: Target, end: Target): void {
    const exits = new Breakable(this, "switch");
    const arm: Switch = {
      break: () => exits.leave("break", () => end),
      fallthrough: () => exits.leave("fallthrough", () => next),
    };
    this._arm("switch", start, () => exits.run("switch", () => body(arm)), end);
  }

  private _shortCircuit(operation: "and" | "or", first: unknown, rest: readonly Condition[]): Expr<I1> {
    const value = this._condition(operation, first);
    for (const condition of rest) this._checkCallback(operation, "each condition after the first", condition);
    if (rest.length === 0) return this._expr(value);
    return this._statement(operation, () => this._conditions(operation, value, rest));
  }

  private _conditions(operation: "and" | "or", value: Value, rest: readonly Condition[]): Expr<I1> {
    const end = this._blockAfter(this._block!, `${operation}.end`);
    const arrivals: Arrival[] = [];
    for (const condition of rest) {
      const block = this._statementBlock(operation);
      const next = this._blockAfter(block, `${operation}.rhs`);
      if (operation === "and") this._branch(operation, value, next, end);
      else this._branch(operation, value, end, next);
      arrivals.push({ value: i1.const(operation === "or"), block });
      this._enter(next);
      value = this._condition(operation, scoped(this, operation, condition));
    }
    arrivals.push({ value, block: this._statementBlock(operation) });
    this._jump(operation, end);
    this._enter(end);
    return this._expr(this._merge(i1, arrivals));
  }

  private _checkArms<A extends IfArm | SwitchArm>(operation: string, arms: readonly A[], last: unknown): readonly A[] {
    for (const arm of this._array(operation, arms)) {
      if (!Array.isArray(arm) || arm.length !== 2) {
        this._fail(operation, `each arm must be a pair, [what chooses it, its body]; got ${show(arm)}`);
      }
      this._checkCallback(operation, "the body of each arm", arm[1]);
    }
    if (last !== undefined) this._checkCallback(operation, "the last body", last);
    return arms;
  }

  /** The constants of each arm. */
  private _caseValues(type: Type, arms: readonly SwitchArm[]): ConstantInt[][] {
    const seen = new Set<number | bigint>();
    const toCase = (operand: unknown): ConstantInt => {
      const value = this._typed("switch", "each case", operand, type);
      if (!(value instanceof ConstantInt)) this._fail("switch", `a case must be a constant, got ${operandText(value)}`);
      if (seen.has(intValueOf(value))) this._fail("switch", `there are two cases for ${value}`);
      seen.add(intValueOf(value));
      return value;
    };
    return arms.map(([values]) => [values].flat().map(toCase));
  }
}
