import { MDNode } from "ir-core";
import { type Shape, shapeOfNode, type Slot, storeOfNode } from "ir-core/internal";

/** A node with other slots to write in place of `node`, or with `shape` a new one. No module knows of it. */
export function standIn(node: MDNode, slots: readonly Slot[], shape?: Shape): MDNode {
  return new MDNode(
    storeOfNode(node),
    -1,
    shape ?? shapeOfNode(node),
    [...slots],
    shape === undefined && node.isDistinct,
  );
}
