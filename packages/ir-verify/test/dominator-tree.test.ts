import fc from "fast-check";
import {
  type BasicBlock,
  functionType,
  i32,
  type Instruction,
  IRError,
  type IRFunction,
  Module,
  voidType,
} from "ir-core";
import { IRBuilder } from "ir-builder";
import { parseIR } from "ir-parse";
import { DominatorTree } from "ir-verify";

/** A function whose block `i` has edges to the blocks `edges[i]`. */
function functionWith(edges: readonly (readonly number[])[]): { fn: IRFunction; blocks: BasicBlock[] } {
  const fn = new Module().addFunction("f", functionType(voidType, [i32]));
  const blocks = edges.map(() => fn.appendBlock());
  edges.forEach(([first, ...others], i) => {
    const b = new IRBuilder(blocks[i]);
    if (first === undefined) return void b.createRetVoid();
    const choice = b.createSwitch(fn.args[0], blocks[first]);
    others.forEach((target, value) => choice.addCase(value, blocks[target]));
  });
  return { fn, blocks };
}

/** The definition: the blocks that can be reached from the entry without `avoided`. */
function reachableWithout(edges: readonly (readonly number[])[], avoided: number): Set<number> {
  const reached = new Set(avoided === 0 ? [] : [0]);
  for (const block of reached) for (const next of edges[block]) if (next !== avoided) reached.add(next);
  return reached;
}

/** No edge leads to the entry. */
const graphs = fc.integer({ min: 2, max: 14 }).chain((size) => {
  const edges = fc.array(fc.integer({ min: 1, max: size - 1 }), { maxLength: 3 });
  return fc.array(edges, { minLength: size, maxLength: size });
});

test("agrees with the definition on random graphs", () => {
  const property = fc.property(graphs, (edges) => {
    const { fn, blocks } = functionWith(edges);
    const tree = new DominatorTree(fn);
    const numbers = edges.map((_, i) => i);
    const reachable = reachableWithout(edges, -1);
    const without = numbers.map((a) => reachableWithout(edges, a));
    const dominatorsOf = (b: number): number[] => numbers.filter((a) => !without[a].has(b));
    /** Of dominators of one block, the lowest is the one that has the most itself. */
    const lowest = (chain: number[]): number | undefined =>
      chain.sort((a, b) => dominatorsOf(b).length - dominatorsOf(a).length)[0];
    const parents = numbers.map((b) => (reachable.has(b) ? lowest(dominatorsOf(b).filter((a) => a !== b)) : undefined));
    const numberOf = (block: BasicBlock | undefined): number | undefined => block && blocks.indexOf(block);
    const last = edges.length - 1;
    const actual = blocks.map((block) => ({
      isReachable: tree.isReachableFromEntry(block),
      dominators: numbers.filter((a) => tree.dominates(blocks[a], block)),
      proper: numbers.filter((a) => tree.properlyDominates(blocks[a], block)),
      parent: numberOf(tree.getIDom(block)),
      children: tree.getChildren(block).map(numberOf),
      common: numberOf(tree.findNearestCommonDominator(block, blocks[last])),
    }));
    expect(actual).toEqual(
      numbers.map((b) => ({
        isReachable: reachable.has(b),
        dominators: dominatorsOf(b),
        proper: dominatorsOf(b).filter((a) => a !== b),
        parent: parents[b],
        children: numbers.filter((child) => parents[child] === b),
        common:
          reachable.has(b) && reachable.has(last)
            ? lowest(dominatorsOf(b).filter((a) => !without[a].has(last)))
            : undefined,
      })),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

describe("instructions", () => {
  const TEXT = `
    define i32 @f(i32 %n) personality ptr null {
    entry:
      %first = add i32 %n, 1
      %call = invoke i32 @f(i32 %first) to label %loop unwind label %pad
    loop:
      %i = phi i32 [ %call, %entry ], [ %next, %loop ]
      %next = add i32 %i, 1
      br label %loop
    pad:
      %caught = landingpad i32 cleanup
      ret i32 %caught
    dead:
      %never = add i32 %n, 2
      ret i32 %never
    }`;

  function load(): { tree: DominatorTree; named: (name: string) => Instruction } {
    const fn = parseIR(TEXT).getFunction("f")!;
    return { tree: new DominatorTree(fn), named: (name) => fn.symbols.lookup(name) as Instruction };
  }

  test.each([
    ["first", "call", true],
    ["call", "first", false],
    ["first", "first", false],
    ["first", "entry", false],
    ["first", "caught", true],
    ["entry", "first", true],
    ["n", "first", true],
    ["call", "next", true],
    ["call", "caught", false],
    ["next", "i", false],
    ["next", "never", true],
    ["never", "next", false],
  ])("%s dominates %s: %s", (a, b, expected) => {
    const { tree, named } = load();
    expect(tree.dominates(named(a), named(b))).toBe(expected);
  });

  test("a phi uses its operand at the end of the incoming block", () => {
    const { tree, named } = load();
    const uses = [0, 1].map((index) => named("i").getOperandUse(index));
    expect(uses.map((use) => tree.dominates(named("next"), use))).toEqual([false, true]);
    expect(uses.map((use) => tree.dominates(named("call"), use))).toEqual([true, true]);
    expect(uses.map((use) => tree.dominates(named("loop"), use))).toEqual([false, true]);
  });

  test("may be added after the tree was made", () => {
    const { tree, named } = load();
    expect(tree.dominates(named("first"), named("call"))).toBe(true);
    const added = named("first").clone();
    added.insertBefore(named("first"));
    expect([tree.dominates(added, named("first")), tree.dominates(named("first"), added)]).toEqual([true, false]);
  });

  test("misuse is refused", () => {
    const { tree, named } = load();
    expect(() => new DominatorTree(tree.root as any)).toThrow(IRError);
    expect(() => tree.getIDom(tree.function.appendBlock("late"))).toThrow("%late was not a block of @f when");
    expect(() => tree.dominates(named("first").clone(), named("call"))).toThrow("is in no block");
    expect(() => tree.dominates(named("first"), named("n"))).toThrow("expected a block");
  });
});

test("a declaration has no root", () => {
  expect(new DominatorTree(functionWith([]).fn).root).toBeUndefined();
});
