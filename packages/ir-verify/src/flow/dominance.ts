import { type BasicBlock, type Instruction, type InvokeInst, type IRFunction, Opcode, type PHINode } from "ir-core";
import { Dominators, FlowGraph, incomingBlocksOf, NO_BLOCK } from "ir-core/internal";

/** Dominance between the instructions of one function. Most small functions need no graph, so it is made on demand. */
export class Dominance {
  private knownGraph: FlowGraph | undefined = undefined;
  private knownDominators: Dominators | undefined = undefined;
  /** Where each instruction stands, for the blocks that `comesBefore` was asked about. */
  private positions: Map<Instruction, number> | undefined = undefined;
  private facts: Map<unknown, unknown> | undefined = undefined;

  constructor(readonly fn: IRFunction) {}

  get graph(): FlowGraph {
    return (this.knownGraph ??= new FlowGraph(this.fn));
  }

  get dominators(): Dominators {
    return (this.knownDominators ??= new Dominators(this.graph));
  }

  /** `compute(this)`, worked out once for the function. */
  once<V>(compute: (body: this) => V): V {
    const facts = (this.facts ??= new Map());
    if (!facts.has(compute)) facts.set(compute, compute(this));
    return facts.get(compute) as V;
  }

  isReachable(block: BasicBlock): boolean {
    return this.dominators.isReachable(this.graph.numberOf(block));
  }

  blockDominates(a: BasicBlock, b: BasicBlock): boolean {
    return this.dominators.dominates(this.graph.numberOf(a), this.graph.numberOf(b));
  }

  /** Whether the result of `definition` is there wherever control reaches `user`. */
  dominates(definition: Instruction, user: Instruction): boolean {
    const block = user.parent!;
    if (definition.parent !== block) return this.reaches(definition, block);
    return (definition.opcode !== Opcode.Invoke && this.comesBefore(definition, user)) || !this.isReachable(block);
  }

  /** The same for operand `index` of `user`. A phi uses its operand on the edge, at the end of the incoming block. */
  dominatesUse(definition: Instruction, user: Instruction, index: number): boolean {
    if (user.opcode !== Opcode.PHI) return this.dominates(definition, user);
    const from = incomingBlocksOf(user as PHINode)[index];
    if (this.graph.numberOf(from) === NO_BLOCK) return true;
    const isOwnEdge = definition.opcode !== Opcode.Invoke || (definition as InvokeInst).normalDest === user.parent;
    return (definition.parent === from && isOwnEdge) || this.reaches(definition, from);
  }

  /** Whether `definition`, which is in another block, dominates `block`. An `invoke` has no result if it unwinds. */
  reaches(definition: Instruction, block: BasicBlock): boolean {
    if (definition.opcode !== Opcode.Invoke) return this.blockDominates(definition.parent!, block);
    const { graph } = this;
    const normal = graph.numberOf((definition as InvokeInst).normalDest);
    if (normal === NO_BLOCK) return !this.isReachable(block);
    return this.dominators.edgeDominates(graph.numberOf(definition.parent!), normal, graph.numberOf(block));
  }

  /** Whether `a` stands before `b` in their block. Unlike `a.comesBefore(b)`, it stores nothing in the IR. */
  comesBefore(a: Instruction, b: Instruction): boolean {
    const positions = (this.positions ??= new Map());
    if (!positions.has(a)) {
      for (let at = a.parent!.instructions.first; at !== undefined; at = at.next) positions.set(at, positions.size);
    }
    return positions.get(a)! < positions.get(b)!;
  }
}
