import { type DbgRecord, MDNode, type Module } from "ir-core";
import {
  foreignProblem,
  nodeIdOf,
  type NodeStore,
  settleMetadata,
  shapeOfNode,
  type Slot,
  slotsOf,
  storeOfModule,
  storeOfNode,
} from "ir-core/internal";
import { nodeRuleProblem } from "./node-rules";

/** Hears of a problem, and of the node or record that has it. */
export type ReportProblem = (message: string, subject?: MDNode | DbgRecord) => void;

/** A set of node ids. For most of a module's nodes it is far quicker than a `Set`, but it takes longer to make. */
class DenseIdSet {
  private readonly members: Uint8Array;

  constructor(size: number) {
    this.members = new Uint8Array(size);
  }

  has(id: number): boolean {
    return this.members[id] !== 0;
  }

  add(id: number): void {
    this.members[id] = 1;
  }
}

/**
 * Checks each node that a module or function reaches, once. For one function it stops at the compile unit, whose
 * lists grow with the module, so that verifying function by function stays linear.
 */
export class NodeGraphChecker {
  /** The compile units that were reached. */
  readonly units: MDNode[] = [];
  private readonly store: NodeStore | undefined;
  private readonly seen: DenseIdSet | Set<number>;
  private readonly stack: MDNode[] = [];
  private readonly deferred: MDNode[] = [];

  constructor(
    private readonly module: Module | undefined,
    private readonly isWholeModule: boolean,
    private readonly report: ReportProblem,
  ) {
    this.store = module && storeOfModule(module);
    if (isWholeModule) settleMetadata(module!);
    this.seen = isWholeModule ? new DenseIdSet(this.store!.nodes.length) : new Set();
  }

  /** Checks `root` and all that it leads to. Only a loop's properties and a location may hold a location. */
  check(root: MDNode, allowLocations: boolean): void {
    this.reach(root.resolved);
    if (this.stack.length > 0) this.walk(allowLocations, true);
  }

  /** Notes a node that LLVM does not look into from here. It must still be fit to print, which `checkDeferred` sees to. */
  defer(root: MDNode): void {
    this.deferred.push(root);
  }

  /** Call it last, so that the full rules come first for a node that is also reached in another way. */
  checkDeferred(): void {
    for (const root of this.deferred) this.reach(root.resolved);
    this.walk(true, false);
  }

  private walk(allowLocations: boolean, withRules: boolean): void {
    const { stack } = this;
    while (stack.length > 0) {
      const node = stack.pop()!;
      const { kind, operandSlots, rest } = shapeOfNode(node);
      if (kind === "DICompileUnit") {
        if (!this.isWholeModule) continue;
        if (withRules) this.units.push(node);
      }
      const problem = withRules || node.isTemporary ? nodeRuleProblem(node) : undefined;
      if (problem !== undefined) this.report(problem, node);

      const slots = slotsOf(node);
      if (rest?.type === "references") {
        for (let i = slots.length - 1; i >= rest.index; i--) this.operand(node, slots[i], allowLocations);
      }
      for (let i = operandSlots.length - 1; i >= 0; i--) this.operand(node, slots[operandSlots[i]], allowLocations);
    }
  }

  private operand(node: MDNode, operand: Slot, allowLocations: boolean): void {
    if (operand === null || typeof operand !== "object") return;
    if (operand instanceof MDNode) {
      if (allowLocations || shapeOfNode(operand).kind !== "DILocation") this.reach(operand);
      else this.report("DILocation not allowed within this metadata node", node);
      return;
    }
    const problem = foreignProblem(operand, undefined, this.module);
    if (problem !== undefined) this.report(`Invalid operand for global metadata! ${problem}`, node);
  }

  private reach(node: MDNode): void {
    if (storeOfNode(node) !== this.store) {
      if (this.store !== undefined) this.report("MDNode context does not match Module context!", node);
    } else if (!this.seen.has(nodeIdOf(node))) {
      this.seen.add(nodeIdOf(node));
      this.stack.push(node);
    }
  }
}
