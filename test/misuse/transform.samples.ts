import * as ir from "irloom";
import { table } from "./samples";

const TEXT = `define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %end
end:
  ret i32 %n
}`;

function setUp() {
  const m = ir.parseIR(TEXT);
  const f = m.getFunction("f");
  const [entry, loop, end] = f.blocks;
  return { m, f, entry, loop, end };
}

export const analyses = table(setUp, {
  calls({ m, f }) {
    const graph = new ir.CallGraph(m);
    return [graph.calleesOf(f), graph.callersOf(f), graph.isRecursive(f), graph.hasIndirectCalls(f)];
  },
  loops({ f, loop }) {
    const info = new ir.LoopInfo(f);
    return [info.getLoopFor(loop), info.getLoopDepth(loop), info.isLoopHeader(loop)];
  },
  postDominators({ f, entry, end }) {
    const tree = new ir.PostDominatorTree(f);
    return [
      tree.getIDom(entry),
      tree.getChildren(end),
      tree.dominates(end, entry),
      tree.properlyDominates(end, entry),
      tree.findNearestCommonDominator(entry, end),
    ];
  },
  patterns: () =>
    ir.pattern
      .value()
      .as("x")
      .where(() => true),
});

export const mapping = table(setUp, {
  values: ({ f }) => new ir.ValueMapper().set(f.args[0], ir.i32.const(1)).mapValue(f.args[0]),
  instruction: ({ end }) => new ir.ValueMapper().remapInstruction(end.terminator),
  blocks: ({ end }) => new ir.ValueMapper().cloneBlocks([end]),
});
