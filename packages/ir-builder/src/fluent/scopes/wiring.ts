// Leads each jump through the shared code of the guards that it leaves, once the body has ended.
//
// Where jumps with different destinations share code, a phi holds the number of the destination, and a switch after the
// code goes there or on to the next shared code. Until then each jump goes straight to its destination, so the function
// shows what has surely run before what. That is lost in the wiring, and carried.ts makes up for it.
import { type BasicBlock, i32, Opcode, type Value } from "ir-core";
import { Dominators } from "ir-core/internal";
import { carryValues } from "../ssa/carried";
import type { Arrival, FunctionState } from "../state";
import { commonGuard, depthOf, type Guard, innermost, leaves, outermost, type SharedCode } from "./guard";
import type { Jump } from "./jumps";

/** The ways into and out of some shared code. */
class Junction {
  /** The number of the destination on each edge that leads here. */
  readonly arrivals: Arrival[] = [];
  /** The destinations of the jumps that come here. */
  passing = new Set<BasicBlock>();
  /** The destinations that no other shared code comes before. */
  readonly reached = new Set<BasicBlock>();

  constructor(readonly code: SharedCode) {}

  /** Adds `destinations` to `passing`. It may keep the set, so that a long run of junctions copies little. */
  takeOver(destinations: Set<BasicBlock>): void {
    const [small, large] = [this.passing, destinations].sort((x, y) => x.size - y.size);
    for (const destination of small) large.add(destination);
    this.passing = large;
  }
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

  /** Sends a jump to the first shared code on its way, and tells the last where it goes on. */
  route({ branch, from, to }: Jump): void {
    const destination = branch.getSuccessor(0);
    const first = this.firstBetween(from, to);
    if (first === undefined) return;
    branch.setSuccessor(0, first.code.entry);
    first.arrivals.push({ value: this.numberOf(destination), block: branch.parent! });
    first.passing.add(destination);
    const last = outermost(from, (guard) => this.firstBetween(guard, to) !== undefined);
    this.junctions.get(last)!.reached.add(destination);
  }

  /** Ends each piece of shared code that some jump passes. */
  connect(): void {
    for (const junction of this.junctions.values()) {
      if (junction.arrivals.length > 0 && junction.code.exit !== undefined) this.end(junction, junction.code.exit);
    }
  }

  private end({ code, arrivals, passing, reached }: Junction, exit: BasicBlock): void {
    const { b } = this;
    const number = this.soleNumber(passing) ?? b._phis.join(code.entry, arrivals, "destination");
    const successors = [...reached].filter((destination) => passing.delete(destination));
    if (passing.size > 0) {
      const next = this.firstBetween(code.guard.outer, undefined)!;
      next.arrivals.push({ value: this.soleNumber(passing) ?? number, block: exit });
      next.takeOver(passing);
      successors.unshift(next.code.entry);
    }
    const [otherwise, ...cases] = successors;
    b._moveTo(exit, undefined);
    b._debugLoc = code.location;
    if (cases.length === 0) return void b.createBr(otherwise);
    const choice = b.createSwitch(number, otherwise);
    for (const block of cases) choice.addCase(this.numberOf(block), block);
  }

  private soleNumber(destinations: ReadonlySet<BasicBlock>): Value | undefined {
    return destinations.size === 1 ? this.numberOf([...destinations][0]) : undefined;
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
      if (problem === undefined || isDeadEnd(successor)) continue;
      b._block = block;
      b._fail(b._operation, `'${block.terminator}' ${problem}; use b.label and b.goto, or break and continue`);
    }
  }
}

/** Whether nothing leaves `block`, not even an exception. A trap runs no cleanup wherever it stands. */
function isDeadEnd(block: BasicBlock): boolean {
  return block.terminator?.opcode === Opcode.Unreachable && ![...block.instructions].some(({ mayThrow }) => mayThrow);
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
