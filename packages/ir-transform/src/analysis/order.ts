import type { BasicBlock, IRFunction } from "ir-core";
import { checkArgumentCount, FlowGraph } from "ir-core/internal";
import { checkFunction } from "../checks";
import { postOrderOf } from "./graphs";

/** The blocks that the entry leads to, each after its successors, except where an edge closes a cycle. */
export function postOrder(fn: IRFunction): BasicBlock[] {
  checkArgumentCount("postOrder", arguments, 1);
  checkFunction("postOrder", fn);
  const { blocks, successors } = new FlowGraph(fn);
  return postOrderOf(successors, fn.isDeclaration ? [] : [0]).map((number) => blocks[number]);
}

/** The reverse of `postOrder`. A block comes after those that dominate it, so a value comes before its uses. */
export function reversePostOrder(fn: IRFunction): BasicBlock[] {
  checkArgumentCount("reversePostOrder", arguments, 1);
  checkFunction("reversePostOrder", fn);
  return postOrder(fn).reverse();
}
