// Nodes that are written in place of a module's own, or beside them. The module does not know of them.
import { MDNode } from "ir-core";
import { type Shape, shapeOfNode, type Slot, storeOfNode } from "ir-core/internal";

/** A node like `node`, with other slots. */
export function standIn(node: MDNode, slots: readonly Slot[], isDistinct = node.isDistinct): MDNode {
  return new MDNode(storeOfNode(node), -1, shapeOfNode(node), [...slots], isDistinct);
}

/** A new node for `user` to refer to. */
export function addedNode(user: MDNode, shape: Shape, slots: readonly Slot[]): MDNode {
  return new MDNode(storeOfNode(user), -1, shape, [...slots], false);
}
