import { ConstantInt, MDNode, type Metadata } from "ir-core";
import { shapeOfNode, slotsOf } from "ir-core/internal";

/** An operand of a node: `null` if it is empty, and `undefined` past the last. */
export type Operand = Metadata | null | undefined;

/** The operands of `node`. Unlike `node.operands`, those of a tuple are not copied. */
export function operandsOf(node: MDNode): readonly Operand[] {
  const live = node.resolved;
  return shapeOfNode(live).kind === "tuple" ? (slotsOf(live) as Operand[]) : live.operands;
}

export function isNode(operand: unknown): operand is MDNode {
  return operand instanceof MDNode;
}

export function isString(operand: unknown): operand is string {
  return typeof operand === "string";
}

export function isInteger(operand: unknown): operand is ConstantInt {
  return operand instanceof ConstantInt;
}
