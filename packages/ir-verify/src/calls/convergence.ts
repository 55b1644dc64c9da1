// The rules of convergence control tokens, which say which threads of a GPU run a call together.
import { CallBase, type Instruction, type Value } from "ir-core";
import type { Body } from "../body";
import type { Problem } from "../context";
import { type Cycle, findCycles, reversePostorder } from "../flow/cycles";
import { intrinsicCalledBy } from "../queries";

const PREFIX = "experimental.convergence.";

/** "entry", "anchor" or "loop" for a call that makes a token. */
function roleOf(value: Value): string | undefined {
  const name = intrinsicCalledBy(value);
  return name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;
}

/** Checks a function in which some call makes or takes a token. */
export function checkConvergence(body: Body): void {
  const { context, fn } = body;
  const tokens = new Map<Instruction, Instruction>();
  for (const block of fn.blocks) {
    let isFirst = true;
    for (const call of block.instructions) {
      if (!(call instanceof CallBase)) continue;
      context.subject = call;
      context.check(callProblem(call, isFirst, tokens));
      isFirst &&= !call.hasFnAttr("convergent");
    }
  }
  checkNesting(tokens, body);
  checkCycles(tokens, body);
}

/** The rules of one call. It notes in `tokens` which token the call takes. */
function callProblem(call: CallBase, isFirst: boolean, tokens: Map<Instruction, Instruction>): Problem {
  const bundles = call.bundles.filter(({ tag }) => tag === "convergencectrl");
  if (bundles.length > 1) return "The 'convergencectrl' bundle can occur at most once on a call";
  const token = bundles[0]?.inputs[0] as Instruction | undefined;
  if (bundles.length === 1 && (bundles[0].inputs.length !== 1 || token!.type.kind !== "token")) {
    return "The 'convergencectrl' bundle requires exactly one token use.";
  }
  if (token !== undefined && roleOf(token) === undefined) {
    return "Convergence control tokens can only be produced by calls to the convergence control intrinsics.";
  }
  if (token !== undefined && token.function === call.function) tokens.set(call, token);
  const role = roleOf(call);
  if (role !== undefined) return producerProblem(call, role, token !== undefined, isFirst);
  const isUncontrolled = token === undefined && call.hasFnAttr("convergent");
  return isUncontrolled && "Cannot mix controlled and uncontrolled convergence in the same function.";
}

function producerProblem(call: CallBase, role: string, hasToken: boolean, isFirst: boolean): Problem {
  const preceded = "intrinsic cannot be preceded by a convergent operation in the same basic block.";
  if (role === "loop") {
    return hasToken ? !isFirst && `Loop ${preceded}` : "Loop intrinsic must have a convergencectrl token operand.";
  }
  if (role === "entry") {
    if (!call.function!.attributes.fn.has("convergent"))
      return "Entry intrinsic can occur only in a convergent function.";
    if (!call.parent!.isEntryBlock) return "Entry intrinsic can occur only in the entry block.";
    if (!isFirst) return `Entry ${preceded}`;
  }
  return hasToken && "Entry or anchor intrinsic cannot have a convergencectrl token operand.";
}

/** A stack of open regions, each known by its token. Stacks share their bottoms, so none is ever copied. */
interface Region {
  readonly token: Instruction | undefined;
  readonly outer: Region | undefined;
  readonly depth: number;
}

/** Regions must nest: using a token ends the regions of all the tokens that were made since. */
function checkNesting(tokens: ReadonlyMap<Instruction, Instruction>, body: Body): void {
  const { graph, dominators } = body;
  const atStart = new Map<number, Region>([[0, { token: undefined, outer: undefined, depth: 0 }]]);
  const done = new Set<number>();
  for (const position of reversePostorder(dominators.search)) {
    const block = dominators.search.blocks[position];
    let open = atStart.get(block)!;
    for (const instruction of graph.blocks[block].instructions) {
      const token = tokens.get(instruction);
      let region: Region | undefined = open;
      while (token !== undefined && region !== undefined && region.token !== token) region = region.outer;
      if (region === undefined) body.context.report("Convergence region is not well-nested.", instruction);
      open = region ?? open;
      if (roleOf(instruction) !== undefined) open = { token: instruction, outer: open, depth: open.depth + 1 };
    }
    done.add(block);
    for (const next of graph.successors[block]) {
      if (!done.has(next)) atStart.set(next, sharedRegion(open, atStart.get(next) ?? open));
    }
  }
}

function sharedRegion(a: Region, b: Region): Region {
  while (a !== b) {
    if (a.depth > b.depth) a = a.outer!;
    else b = b.outer!;
  }
  return a;
}

/** A token gets into a cycle in only one way: through one loop intrinsic, its heart, in the header. */
function checkCycles(tokens: ReadonlyMap<Instruction, Instruction>, body: Body): void {
  const { graph, dominators } = body;
  const cycles = findCycles(graph, dominators.search);
  const positionOf = ({ parent }: Instruction): number => dominators.search.positions[graph.numberOf(parent!)];
  const withHeart = new Set<Cycle>();
  for (const [user, token] of tokens) {
    // The token's block dominates the use, so it is inside a cycle around the use unless it comes before the header.
    const excludesToken = (cycle: Cycle | undefined): boolean =>
      cycle !== undefined && positionOf(token) < cycle.header;
    const cycle = cycles[positionOf(user)]!;
    if (!excludesToken(cycle)) continue;
    body.context.subject = user;
    const isAtHeader = cycle.isReducible && cycle.header === positionOf(user) && !excludesToken(cycle.parent);
    const problem = heartProblem(user, isAtHeader, withHeart.has(cycle));
    body.context.check(problem);
    if (!problem) withHeart.add(cycle);
  }
}

function heartProblem(user: Instruction, isAtHeader: boolean, isSecond: boolean): Problem {
  if (roleOf(user) !== "loop") {
    return "Convergence token used by an instruction other than llvm.experimental.convergence.loop in a cycle that does not contain the token's definition.";
  }
  if (!isAtHeader) return "Cycle heart must dominate all blocks in the cycle.";
  return isSecond && "Two static convergence token uses in a cycle that does not contain either token's definition.";
}
