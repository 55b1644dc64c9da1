export { CallGraph } from "./analysis/call-graph";
export { LoopInfo, type NaturalLoop } from "./analysis/loops";
export { postOrder, reversePostOrder } from "./analysis/order";
export { PostDominatorTree } from "./analysis/post-dominators";
export { mergeBlockIntoPredecessor, removeUnreachableBlocks, splitEdge } from "./editing/blocks";
export { isInstructionTriviallyDead, removeDeadInstructions } from "./editing/dead-code";
export { canInlineCall, inlineCall } from "./editing/inline/index";
export { ValueMapper } from "./editing/value-mapper";
export { match, Pattern } from "./matching/match";
export {
  type BinaryPattern,
  type CapturesOf,
  type ComparisonPattern,
  type LeafPattern,
  type PatternOptions,
  pattern,
  type PatternLike,
  type UnaryPattern,
} from "./matching/patterns";
export { type InstVisitor, visit } from "./matching/visit";
export { cloneFunctionInto, type CloneIntoOptions } from "./modules/clone-into";
export { cloneModule, type CloneModuleOptions } from "./modules/clone-module";
export { linkModules, type LinkOptions } from "./modules/link/index";
export { splitModule } from "./modules/split-module";
