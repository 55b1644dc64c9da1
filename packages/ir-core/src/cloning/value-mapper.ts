import { CompositeConstant, type Constant } from "../constants/constant";
import { DbgRecord } from "../metadata/debug-record";
import type { Slot } from "../metadata/field";
import {
  DIArgList,
  type FunctionMetadata,
  holdMetadata,
  MetadataAsValue,
  readMetadata,
} from "../metadata/metadata-value";
import { MDNode } from "../metadata/node";
import { Value } from "../values/value";

/** Gives, for each value and node that the original mentions, the one that a copy should mention. */
export class ValueMapper {
  private readonly constants = new Map<Value, Value>();
  private readonly nodes = new Map<MDNode, MDNode>();

  /** `values` has the replacements. The nodes that `isShared` stay as they are; the other distinct ones are copied. */
  constructor(
    private readonly values: ReadonlyMap<Value, Value>,
    private readonly isShared: (node: MDNode) => boolean,
  ) {}

  value(value: Value): Value {
    const mapped = this.values.get(value);
    if (mapped !== undefined) return mapped;
    if (value instanceof MetadataAsValue) return new MetadataAsValue(this.metadata(value.metadata));
    if (this.isPending(value)) this.mapConstant(value);
    return this.constants.get(value) ?? value;
  }

  record(record: DbgRecord): DbgRecord {
    const operands = record._operands.map((held) => holdMetadata("cloneFunction", this.metadata(readMetadata(held))));
    return new DbgRecord(record.kind, operands);
  }

  node(node: MDNode): MDNode {
    const live = node.resolved;
    if (!this.nodes.has(live)) this.mapGraph(live);
    return this.nodes.get(live)!.resolved;
  }

  private metadata(metadata: FunctionMetadata): FunctionMetadata {
    if (metadata instanceof MDNode) return this.node(metadata);
    if (metadata instanceof DIArgList) return new DIArgList(metadata.values.map((value) => this.value(value)));
    return typeof metadata === "string" ? metadata : this.value(metadata);
  }

  /** Whether `value` is a constant that may mention a replaced value, and that is not mapped yet. */
  private isPending(value: Value): value is CompositeConstant {
    if (!(value instanceof CompositeConstant) || value._anchor === undefined) return false;
    return !this.values.has(value) && !this.constants.has(value);
  }

  /** Maps `root` and its parts, the innermost first. It keeps its own stack, since constants nest without limit. */
  private mapConstant(root: CompositeConstant): void {
    const stack = [root];
    while (stack.length > 0) {
      const constant = stack[stack.length - 1];
      const depth = stack.length;
      for (const operand of constant._ops) if (this.isPending(operand)) stack.push(operand);
      if (stack.length > depth) continue;
      stack.pop();
      if (this.constants.has(constant)) continue;
      const operands = constant._ops.map((operand) => this.value(operand));
      const isSame = operands.every((operand, i) => operand === constant._ops[i]);
      this.constants.set(constant, isSame ? constant : constant._withOperands(operands));
    }
  }

  /** Maps all that `root` leads to. The copies start as temporaries, so cycles need no special care. */
  private mapGraph(root: MDNode): void {
    const store = root._store;
    const changed = this.findChanged(root);
    for (const node of changed) this.nodes.set(node, store.temporary());
    for (const node of changed) {
      const slots = node._slots.map((slot): Slot => {
        if (slot instanceof MDNode) return this.nodes.get(slot)!.resolved;
        return slot instanceof Value ? store.constants.intern(this.value(slot) as Constant) : slot;
      });
      store.get(node._shape, slots, node._distinct, this.nodes.get(node));
    }
  }

  /** Maps the new nodes that `root` leads to as themselves, and returns those that need a copy. */
  private findChanged(root: MDNode): Set<MDNode> {
    const changed = new Set<MDNode>();
    const users = new Map<MDNode, MDNode[]>([[root, []]]);
    for (const node of users.keys()) {
      this.nodes.set(node, node);
      if (node.isTemporary || this.isShared(node)) continue;
      if (node._distinct) changed.add(node);
      for (const slot of node._slots) {
        if (slot instanceof MDNode && users.has(slot)) users.get(slot)!.push(node);
        else if (slot instanceof MDNode && !this.nodes.has(slot)) users.set(slot, [node]);
        else if (
          slot instanceof MDNode ? this.nodes.get(slot) !== slot : slot instanceof Value && this.value(slot) !== slot
        ) {
          changed.add(node);
        }
      }
    }
    for (const node of changed) for (const user of users.get(node)!) changed.add(user);
    return changed;
  }
}
