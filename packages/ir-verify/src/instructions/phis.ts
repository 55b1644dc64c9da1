import { type BasicBlock, Opcode, type PHINode, type Value } from "ir-core";
import { incomingBlocksOf, isSameValue, isTokenLike, operandAt } from "ir-core/internal";
import type { Body } from "../body";
import type { Problem } from "../context";

/** The rules of a phi: its place, its type, and one entry for each edge into its block. */
export function phiProblem(phi: PHINode, body: Body): Problem {
  if (phi.prev !== undefined && phi.prev.opcode !== Opcode.PHI) return "PHI nodes not grouped at top of basic block!";
  if (isTokenLike(phi.type)) return "PHI nodes cannot have token type!";
  if (phi.type.kind === "metadata") return "Invalid use of metadata!";
  for (let i = 0; i < incomingBlocksOf(phi).length; i++) {
    if (operandAt(phi, i).type !== phi.type) return "PHI node operands are not the same type as the result!";
  }
  return !hasOneEntryPerBlock(phi, body) && entriesProblem(phi, body);
}

/** The usual case, which needs no table: up to two edges, from different blocks. */
function hasOneEntryPerBlock(phi: PHINode, { graph }: Body): boolean {
  const entries = incomingBlocksOf(phi);
  const edges = graph.predecessors[graph.numberOf(phi.parent!)];
  if (edges.length !== entries.length || edges.length > 2 || (edges.length === 2 && edges[0] === edges[1]))
    return false;
  for (const from of edges) if (!entries.includes(graph.blocks[from])) return false;
  return true;
}

/** What one block has to do with a phi. */
interface Tally {
  edges: number;
  entries: number;
  value: Value | undefined;
}

function entriesProblem(phi: PHINode, { graph, context }: Body): Problem {
  const edges = graph.predecessorsOf(phi.parent!);
  const tallies = new Map<BasicBlock, Tally>();
  const tallyOf = (block: BasicBlock): Tally =>
    tallies.get(block) ?? tallies.set(block, { edges: 0, entries: 0, value: undefined }).get(block)!;
  for (const block of edges) tallyOf(block).edges++;
  let ambiguous: BasicBlock | undefined;
  incomingBlocksOf(phi).forEach((block, i) => {
    const tally = tallyOf(block);
    tally.entries++;
    if (!isSameValue((tally.value ??= operandAt(phi, i)), operandAt(phi, i))) ambiguous ??= block;
  });
  const isCountRight = edges.length === incomingBlocksOf(phi).length;
  if (isCountRight && ambiguous !== undefined) {
    const rule = "PHI node has multiple entries for the same basic block with different incoming values!";
    return `${rule} (the block is ${context.name(ambiguous)})`;
  }
  for (const [block, tally] of tallies) {
    if (tally.edges === tally.entries) continue;
    const rule = isCountRight
      ? "PHI node entries do not match predecessors!"
      : "PHINode should have one entry for each predecessor of its parent basic block!";
    const found = `${count(tally.edges, "edge", "edges")} from ${context.name(block)}`;
    return `${rule} (${found}, but ${count(tally.entries, "entry", "entries")} for it)`;
  }
  return undefined;
}

function count(number: number, one: string, many: string): string {
  return `${number === 0 ? "no" : number} ${number > 1 ? many : one}`;
}
