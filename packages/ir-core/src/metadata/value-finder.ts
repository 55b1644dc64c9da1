import { heldOperandsOf, shapeOfNode, slotsOf, storeOfModule } from "../access/contents";
import { attachmentsOf } from "../attachments/attachments";
import type { Module } from "../globals/module";
import type { Instruction } from "../instructions/instruction";
import type { Value } from "../values/value";
import { isCompositeId } from "../values/value-kind";
import type { DbgRecord } from "./debug-record";
import type { Slot } from "./field";
import { type FunctionMetadata, readMetadata, valuesIn } from "./metadata-value";
import { MDNode } from "./node";

/** Pushes the nodes and constants that a live node refers to, so that its first operand is popped first. */
export function pushOperands(node: MDNode, stack: Slot[]): void {
  const shape = shapeOfNode(node);
  const slots = slotsOf(node);
  for (let i = slots.length - 1; i >= shape.fields.length; i--) {
    if (typeof slots[i] === "object" && slots[i] !== null) stack.push(slots[i]);
  }
  for (let i = shape.operandSlots.length - 1; i >= 0; i--) {
    const slot = slots[shape.operandSlots[i]];
    if (typeof slot === "object" && slot !== null) stack.push(slot);
  }
}

/** An address counts only as an expression: the type of a global is found where the global is defined. */
function mayMentionStruct({ type, valueId }: Value): boolean {
  return isCompositeId(valueId) || (type.kind !== "int" && type.kind !== "float" && type.kind !== "pointer");
}

/** Finds the values in metadata in the order in which LLVM looks there for struct types. Each node is walked once. */
export class MetadataValueFinder {
  private readonly seen = new Set<MDNode>();
  /** Whether a module's nodes hold a constant whose type could mention a struct. Usually none does. */
  private readonly worthWalking = new Map<Module, boolean>();

  constructor(private readonly visit: (value: Value) => void) {}

  /** Visits the values in an operand of type `metadata`, or in a node. */
  metadata(metadata: FunctionMetadata): void {
    if (metadata instanceof MDNode) this.walk(metadata.resolved);
    else for (const value of valuesIn(metadata)) this.visit(value);
  }

  /** Visits the values in an instruction's attachments, apart from its location. */
  attachments(instruction: Instruction): void {
    attachmentsOf(instruction)?.forEach(([, node]) => this.walk(node.resolved));
  }

  /** Visits the values that a debug record describes. */
  record(record: DbgRecord): void {
    for (const held of heldOperandsOf(record)) if (!(held instanceof MDNode)) this.metadata(readMetadata(held));
  }

  /** Visits the values in named metadata. */
  named(module: Module): void {
    for (const [, nodes] of module.metadata.named()) for (const node of nodes) this.walk(node);
  }

  private walk(root: MDNode): void {
    if (!this.mayHoldStruct(root.module)) return;
    for (const stack: Slot[] = [root]; stack.length > 0;) {
      const next = stack.pop();
      if (!(next instanceof MDNode)) this.visit(next as Value);
      else if (!this.seen.has(next)) {
        this.seen.add(next);
        pushOperands(next, stack);
      }
    }
  }

  private mayHoldStruct(module: Module): boolean {
    let answer = this.worthWalking.get(module);
    if (answer === undefined) {
      answer = [...storeOfModule(module).constants].some(mayMentionStruct);
      this.worthWalking.set(module, answer);
    }
    return answer;
  }
}
