// Finds the inputs of each phi that stands for a read of a variable, and adds the phis that those inputs need.
//
// A variable can need a phi only in the iterated dominance frontier of the blocks that set it (Cytron et al.,
// "Efficiently computing static single assignment form and the control dependence graph", 1991). Anywhere else it has
// the value of the nearest dominator that sets it or has such a phi. So the work for a variable grows with its own
// reads, writes and joins, and not with the number of blocks between them.
import { poison, type Value } from "ir-core";
import { type Dominators, NO_BLOCK } from "ir-core/internal";
import type { Variable } from "../variable";
import type { PendingPhi } from "./pending-phis";

/** Gives every phi of `variables` its inputs. */
export function placePhis(variables: readonly Variable[], dominators: Dominators): void {
  const frontiers = dominanceFrontiers(dominators);
  for (const variable of variables) {
    if (variable._read.size > 0 && variable._slot === undefined) new Placement(variable, dominators, frontiers).run();
  }
}

/** For each block, the joins where its dominance ends. */
function dominanceFrontiers(dominators: Dominators): (number[] | undefined)[] {
  const { predecessors } = dominators.graph;
  const frontiers = new Array<number[] | undefined>(predecessors.length).fill(undefined);
  predecessors.forEach((sources, join) => {
    if (sources.length < 2) return;
    const top = dominators.parentOf(join);
    for (const source of sources) {
      if (!dominators.isReachable(source)) continue;
      for (let at = source; at !== top && frontiers[at]?.at(-1) !== join; at = dominators.parentOf(at)) {
        (frontiers[at] ??= []).push(join);
      }
    }
  });
  return frontiers;
}

/** The work for one variable. Blocks are known by their numbers. */
class Placement {
  /** The blocks in which different values may meet. */
  private readonly joins = new Set<number>();
  private readonly nearest: NearestDominator;

  constructor(
    private readonly variable: Variable,
    private readonly dominators: Dominators,
    frontiers: readonly (number[] | undefined)[],
  ) {
    const { graph } = dominators;
    const setters = Array.from(variable._assigned.keys(), (block) => graph.numberOf(block));
    const sites = new Set(setters.filter((block) => this.isReachable(block)));
    const scope = this.scope();
    for (const site of sites) {
      for (const join of frontiers[site] ?? []) {
        if (scope !== NO_BLOCK && (join === scope || !dominators.dominates(scope, join))) continue;
        this.joins.add(join);
        sites.add(join);
      }
    }
    this.nearest = new NearestDominator([...sites], dominators);
  }

  /** A map's loop also visits the entries that are added meanwhile, so only phis that are needed get made. */
  run(): void {
    const { dominators } = this;
    for (const [block, pending] of this.variable._read) {
      const number = dominators.graph.numberOf(block);
      if (this.joins.has(number)) this.connect(pending, number);
      else if (this.isReachable(number) && number > 0) pending.inputs = [this.valueAtEnd(dominators.parentOf(number))];
    }
  }

  private connect(pending: PendingPhi, join: number): void {
    const { blocks, predecessors } = this.dominators.graph;
    pending.blocks = predecessors[join].map((from) => blocks[from]);
    pending.inputs = predecessors[join].map((from) => (this.isReachable(from) ? this.valueAtEnd(from) : undefined));
  }

  /** Poison stands for the value on a path that jumps past the declaration. */
  private valueAtEnd(block: number): Value {
    const { variable } = this;
    const site = this.dominators.graph.blocks[this.nearest.of(block)];
    if (site === undefined) return poison(variable.type);
    return variable._assigned.get(site)?.value ?? variable._phiAt(site).phi;
  }

  /** The declaring block, if it comes before every read. No phi is then needed outside what it dominates. */
  private scope(): number {
    const { dominators } = this;
    const home = dominators.graph.numberOf(this.variable._home);
    if (!this.isReachable(home)) return NO_BLOCK;
    for (const block of this.variable._read.keys()) {
      const reader = dominators.graph.numberOf(block);
      if (reader === home || (reader !== NO_BLOCK && !dominators.dominates(home, reader))) return NO_BLOCK;
    }
    return home;
  }

  private isReachable(block: number): boolean {
    return block !== NO_BLOCK && this.dominators.isReachable(block);
  }
}

/** Finds which of some blocks, the sites, is the nearest to dominate a given one, in logarithmic time. */
class NearestDominator {
  /** The ranks, cut into runs that have the same answer: where each run starts, and its answer. */
  private readonly starts: number[] = [0];
  private readonly answers: number[] = [NO_BLOCK];

  constructor(
    sites: number[],
    private readonly dominators: Dominators,
  ) {
    const open: number[] = [];
    const endOf = (site: number): number => dominators.rankOf(site) + dominators.sizeOf(site);
    const closeUpTo = (rank: number): void => {
      while (open.length > 0 && endOf(open.at(-1)!) <= rank) this.startRun(endOf(open.pop()!), open.at(-1) ?? NO_BLOCK);
    };
    for (const site of sites.sort((a, b) => dominators.rankOf(a) - dominators.rankOf(b))) {
      closeUpTo(dominators.rankOf(site));
      open.push(site);
      this.startRun(dominators.rankOf(site), site);
    }
    closeUpTo(Infinity);
  }

  /** The site, which may be `block` itself, or `NO_BLOCK`. */
  of(block: number): number {
    const rank = this.dominators.rankOf(block);
    let [low, high] = [0, this.starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.starts[middle] <= rank) low = middle;
      else high = middle;
    }
    return this.answers[low];
  }

  private startRun(rank: number, answer: number): void {
    this.starts.push(rank);
    this.answers.push(answer);
  }
}
