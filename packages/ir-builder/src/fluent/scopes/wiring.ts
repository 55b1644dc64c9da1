// Leads each jump through the shared code of the guards that it leaves, once the body has ended.
//
// Where jumps with different destinations share code, a phi holds the number of the destination, and a switch after the
// code goes there or on to the next shared code. Until then each jump goes straight to its destination, so the function
// shows what has surely run before what. That is lost in the wiring, and carried.ts makes up for it.
import { type BasicBlock, i32, type Value } from "ir-core";
import { Dominators } from "ir-core/internal";
import { carryValues } from "../ssa/carried";
import type { Arrival, FunctionState } from "../state";
import { commonGuard, depthOf, type Guard, innermost, leaves, type SharedCode } from "./guard";
import type { Jump } from "./jumps";

/** The ways into and out of some shared code. */
class Junction {
  /** The number of the destination on each edge that leads here. */
  readonly arrivals: Arrival[] = [];
  /** The destinations of all jumps that pass. */
  readonly passing = new Set<BasicBlock>();
  /** Those that come right after this code. */
  readonly reached: BasicBlock[] = [];
  /** Where the others go on. */
  next: Junction | undefined = undefined;

  constructor(readonly code: SharedCode) {}
}

/** Checks the edges that were made by hand, and connects the shared code. */
export function wireScopes(b: FunctionState): void {
  checkEdges(b);
  const sharedCode = b._scopes.sharedCode.filter(({ entry }) => !entry.isErased);
  if (sharedCode.length === 0) return;
  const graph = b._flowGraph();
  for (const { site, entry } of sharedCode) graph.addEdge(graph.numberOf(site), entry);
  const direct = new Dominators(graph);
  const wiring = new Wiring(b, sharedCode);
  for (const jump of b._scopes.jumps) {
    const block = jump.branch.parent;
    if (block !== undefined && direct.isReachable(graph.numberOf(block))) wiring.route(jump);
  }
  wiring.connect();
  carryValues(b, direct);
}

class Wiring {
  private readonly junctions = new Map<Guard, Junction>();
  private readonly numbers = new Map<BasicBlock, Value>();

  constructor(
    private readonly b: FunctionState,
    sharedCode: readonly SharedCode[],
  ) {
    // Inner code comes first, since it hands the number of the destination on to outer code.
    const sorted = [...sharedCode].sort((x, y) => y.guard.depth - x.guard.depth);
    for (const code of sorted) this.junctions.set(code.guard, new Junction(code));
  }

  /** Sends a jump to the first shared code on its way, and tells each after that where it goes on. */
  route({ branch, from, to }: Jump): void {
    const destination = branch.getSuccessor(0);
    let junction = this.firstBetween(from, to);
    if (junction === undefined) return;
    branch.setSuccessor(0, junction.code.entry);
    junction.arrivals.push({ value: this.numberOf(destination), block: branch.parent! });
    while (junction !== undefined && !junction.passing.has(destination)) {
      junction.passing.add(destination);
      const next = this.firstBetween(junction.code.guard.outer, to);
      if (next === undefined) junction.reached.push(destination);
      else junction.next = next;
      junction = next;
    }
  }

  /** Ends each piece of shared code that some jump passes. */
  connect(): void {
    const { b } = this;
    for (const { code, arrivals, passing, reached, next } of this.junctions.values()) {
      if (arrivals.length === 0 || code.exit === undefined) continue;
      const number = passing.size === 1 ? arrivals[0].value : b._phis.join(code.entry, arrivals, "destination");
      const [otherwise, ...cases] = next === undefined ? reached : [next.code.entry, ...reached];
      next?.arrivals.push({ value: number, block: code.exit });
      b._moveTo(code.exit, undefined);
      b._debugLoc = code.location;
      if (cases.length === 0) b.createBr(otherwise);
      else {
        const choice = b.createSwitch(number, otherwise);
        for (const block of cases) choice.addCase(this.numberOf(block), block);
      }
    }
  }

  /** A `b.scope` with no stack memory has no code. */
  private firstBetween(from: Guard | undefined, to: Guard | undefined): Junction | undefined {
    let guard = innermost(from, "deferred", "locals");
    while (guard !== undefined && guard.code === undefined) guard = innermost(guard.outer, "deferred", "locals");
    return depthOf(guard) > depthOf(to) ? this.junctions.get(guard!) : undefined;
  }

  private numberOf(destination: BasicBlock): Value {
    if (!this.numbers.has(destination)) this.numbers.set(destination, i32.const(this.numbers.size));
    return this.numbers.get(destination)!;
  }
}

/** The builder's own edges stay inside one guard. One that was made by hand would skip what its guards do. */
function checkEdges(b: FunctionState): void {
  const { starts, ends, suspensions } = b._scopes;
  if (starts.size === 0 && ends.size === 0) return;
  for (const block of b._bodyBlocks()) {
    for (const successor of b._dead.has(block) ? [] : block.successors()) {
      if (successor.firstNonPHI?.isEHPad || suspensions.has(successor)) continue;
      const problem = edgeProblem(ends.get(block), starts.get(successor));
      if (problem === undefined) continue;
      b._block = block;
      b._fail(b._operation, `'${block.terminator}' ${problem}; use b.label and b.goto, or break and continue`);
    }
  }
}

function edgeProblem(from: Guard | undefined, to: Guard | undefined): string | undefined {
  const common = commonGuard(from, to);
  if (skipsCleanup(from, common)) return "leaves a scope without running its deferred code or its finally";
  if (leaves(to, common, "deferred", "locals", "cleanup")) return "enters a scope past its start, or past a defer";
  return undefined;
}

/** Whether to go straight from `from` out to `to` would skip code that has to run. */
export function skipsCleanup(from: Guard | undefined, to: Guard | undefined): boolean {
  return leaves(from, to, "deferred", "finally", "cleanup") || depthOf(from?.nearestExit) > depthOf(to);
}
