import { AttributeList, AttributeSet, type CallBase, type GlobalVariable, IRFunction } from "ir-core";
import { attributeListOf, type AttributePlace, storeAttributes } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { type AttributeRun, parseRun, skipRun, startsAttribute } from "./runs";

const EMPTY_RUN: AttributeRun = { set: AttributeSet.empty, groups: [] };

/** One combination of runs, found by following `next` through them, and the functions and calls that have it. */
class Combination {
  readonly next = new Map<object, Combination>();
  holders: (CallBase | IRFunction)[] | undefined = undefined;

  step(run: object): Combination {
    let combination = this.next.get(run);
    if (combination === undefined) this.next.set(run, (combination = new Combination()));
    return combination;
  }
}

/**
 * Reads attributes. A text repeats a few runs very often, so each spelling is parsed once and each list made once.
 * Groups are defined last, so the lists are handed out at the end.
 */
export class AttributeReader {
  private readonly runs: Record<AttributePlace, Map<Atom, AttributeRun>> = {
    fn: new Map(),
    param: new Map(),
    ret: new Map(),
  };
  private readonly groups = new Map<number, AttributeSet>();
  private readonly combinations = new Combination();
  private readonly assignments: (() => void)[] = [];

  constructor(private readonly p: Parser) {}

  /** The attributes of a parameter or argument. */
  ofParameter(): AttributeSet {
    return this.run("param").set;
  }

  /** The attributes of a result. */
  ofResult(): AttributeSet {
    return this.run("ret").set;
  }

  /** The attributes and groups after a function, call or variable. */
  ofFunction(): AttributeRun {
    return this.run("fn");
  }

  /** `attributes #0 = { ... }` */
  groupDefinition(): void {
    const p: Parser = this.p;
    const { start } = p;
    p.next();
    const { id } = p;
    p.expect(Token.AttributeGroupId, "expected attribute group id");
    p.expect(Token.Equal, "expected '=' here");
    p.expect(Token.LeftBrace, "expected '{' here");
    const { set } = parseRun(p, "fn", true);
    p.expect(Token.RightBrace, `unterminated attribute group${p.word && `: '${p.word}' is not an attribute`}`);
    if (set.isEmpty) p.fail("attribute group has no attributes", start);
    this.groups.set(id, set);
  }

  /** Gives `holder` these attributes when the text ends. `params` may stop after the last that has any. */
  assign(holder: CallBase | IRFunction, fn: AttributeRun, ret: AttributeSet, params: readonly AttributeSet[]): void {
    if (fn === EMPTY_RUN && ret === AttributeSet.empty && params.length === 0) return;
    let combination = this.combinations.step(fn).step(ret);
    for (const param of params) combination = combination.step(param);
    if (combination.holders === undefined) {
      const holders = (combination.holders = []);
      this.assignments.push(() => assignList(holders, attributeListOf(this.merged(fn), ret, params)));
    }
    combination.holders.push(holder);
  }

  /** Gives `variable` these attributes when the text ends. */
  assignToVariable(variable: GlobalVariable, run: AttributeRun): void {
    if (run !== EMPTY_RUN) this.assignments.push(() => (variable.attributes = this.merged(run)));
  }

  /** Hands out the attributes. */
  finish(): void {
    for (const assign of this.assignments) assign();
  }

  private run(place: AttributePlace): AttributeRun {
    const { p } = this;
    if (!startsAttribute(p, place)) return EMPTY_RUN;
    const { start } = p;
    const spelling = p.spanAtom(start, skipRun(p, place));
    let run = this.runs[place].get(spelling);
    if (run === undefined) {
      const skippedTo = p.start;
      p.seek(start);
      run = parseRun(p, place, false);
      // Otherwise the text is faulty, as the caller will find.
      if (p.start === skippedTo) this.runs[place].set(spelling, run);
    }
    return run;
  }

  /** As in LLVM, a group that is never defined is empty. */
  private group(id: number): AttributeSet {
    return this.groups.get(id) ?? AttributeSet.empty;
  }

  private merged({ set, groups }: AttributeRun): AttributeSet {
    return groups.reduce((all, id) => all.add(this.group(id)), set);
  }
}

function assignList(holders: readonly (CallBase | IRFunction)[], list: AttributeList): void {
  const align = list.fn.get("align");
  for (const holder of holders) {
    const isAligned = align !== undefined && holder instanceof IRFunction;
    if (isAligned) holder.align = align;
    storeAttributes(holder, isAligned ? list.removeFn("align") : list);
  }
}
