import { CallBase, GlobalAlias, InlineAsm, IRError, IRFunction, type Module, type Value } from "ir-core";
import { referenceText, refuseSurplusArguments } from "ir-core/internal";
import { checkFunction, checkModule } from "../checks";
import { componentsOf } from "./graphs";

/** Which functions of a module call which, as it was when the graph was made. A call through an alias counts. */
export class CallGraph {
  /**
   * The strongly connected components: the groups of functions that can all reach each other by calls. Each group
   * comes after those that it calls, which is the order for an inliner. Declarations are included.
   */
  readonly sccs: readonly (readonly IRFunction[])[];
  private readonly functions: IRFunction[];
  private readonly numbers: Map<Value, number>;
  private readonly callees: number[][];
  private readonly callers: number[][];
  private readonly recursive = new Set<number>();
  private readonly callingUnknown = new Set<number>();

  constructor(m: Module) {
    checkModule("CallGraph", m);
    this.functions = [...m.functions];
    this.numbers = new Map(this.functions.map((fn, number) => [fn, number]));
    this.callees = this.functions.map((fn, number) => this.findCallees(fn, number));
    this.callers = this.functions.map(() => []);
    this.callees.forEach((callees, caller) => callees.forEach((callee) => this.callers[callee].push(caller)));
    const components = componentsOf(this.callees, this.callers);
    for (const component of components) {
      const isCycle = component.length > 1 || this.callees[component[0]].includes(component[0]);
      if (isCycle) for (const number of component) this.recursive.add(number);
    }
    this.sccs = components.map((component) => this.toFunctions(component));
  }

  /** The functions that `fn` calls directly, each once, in the order of their first calls. */
  calleesOf(fn: IRFunction): IRFunction[] {
    return this.toFunctions(this.callees[this.numberOf("calleesOf", fn)]);
  }

  /** The functions that call `fn` directly, each once, in the module's order. */
  callersOf(fn: IRFunction): IRFunction[] {
    return this.toFunctions(this.callers[this.numberOf("callersOf", fn)]);
  }

  /** Whether direct calls can lead from `fn` back to it. */
  isRecursive(fn: IRFunction): boolean {
    return this.recursive.has(this.numberOf("isRecursive", fn));
  }

  /** Whether `fn` calls through a pointer, so that it may have callees that the graph lacks. */
  hasIndirectCalls(fn: IRFunction): boolean {
    return this.callingUnknown.has(this.numberOf("hasIndirectCalls", fn));
  }

  private findCallees(fn: IRFunction, number: number): number[] {
    const callees = new Set<number>();
    for (const call of fn.instructions()) {
      if (!(call instanceof CallBase) || call.calledOperand instanceof InlineAsm) continue;
      const callee = this.numbers.get(behindAliases(call.calledOperand));
      if (callee === undefined) this.callingUnknown.add(number);
      else callees.add(callee);
    }
    return [...callees];
  }

  private numberOf(operation: string, fn: IRFunction): number {
    checkFunction(operation, fn);
    const number = this.numbers.get(fn);
    if (number !== undefined) return number;
    throw new IRError(`${operation}: ${referenceText(fn)} was not in the module when the call graph was made`);
  }

  private toFunctions(numbers: readonly number[]): IRFunction[] {
    return numbers.map((number) => this.functions[number]);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** What a chain of aliases ends in. Invalid IR may have a cycle there. */
function behindAliases(callee: Value): Value {
  if (callee instanceof IRFunction) return callee;
  const chain = new Set([callee]);
  for (const link of chain) if (link instanceof GlobalAlias) chain.add(link.aliasee);
  return [...chain].at(-1)!;
}
