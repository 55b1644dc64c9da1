import * as ir from "irloom";
import { table } from "./samples";

function parsed() {
  const m = ir.parseIR(`target triple = "x86_64-linux-gnu"
    declare i32 @callee(ptr)
    define i32 @f(i32 %x, ptr %p, i1 %c) {
    entry:
      %sum = add nsw i32 %x, 1
      %twin = add i32 %x, 1
      %address = getelementptr inbounds i32, ptr %p, i32 1
      %call = call i32 @callee(ptr %address)
      br i1 %c, label %left, label %right
    left:
      br label %end
    right:
      br label %end
    end:
      %phi = phi i32 [ 0, %left ], [ 1, %right ]
      ret i32 %sum
    }`);
  const f = m.getFunction("f")!;
  const locals = Object.fromEntries(f.symbols.names().map((name) => [name, f.symbols.lookup(name)]));
  return { ...(locals as Record<string, any>), m } as Record<string, any> & { m: ir.Module };
}

export const queries = table(parsed, {
  compare: ({ sum, twin }) => [
    sum.isIdenticalTo(twin),
    sum.isIdenticalToWhenDefined(twin),
    sum.isSameOperationAs(twin),
  ],
  count: ({ sum, entry, end }) => [
    [sum.hasNUses(1), sum.hasNUsesOrMore(1), sum.isUsedOutsideOfBlock(entry)],
    [end.hasNPredecessors(2), end.hasNPredecessorsOrMore(2)],
  ],
  annotate: ({ sum, twin }) => [
    [sum.andIRFlags(twin), sum.dropPoisonGeneratingAnnotations(), sum.takeName(twin)],
    [sum.copyMetadata(twin, ["tbaa"]), sum.dropUnknownNonDebugMetadata(["tbaa"])],
  ],
  hoist: ({ call }) => [
    call.dropUBImplyingAttrsAndMetadata(["tbaa"]),
    call.dropUBImplyingAttrsAndUnknownMetadata(["tbaa"]),
  ],
  strip: ({ m, address }) => [
    [address.stripPointerCasts(), address.stripPointerCastsAndAliases(), address.stripInBoundsOffsets()],
    address.stripAndAccumulateConstantOffsets(m.dataLayout, { allowNonInbounds: true }),
    address.accumulateConstantOffset(m.dataLayout),
  ],
  attributes: ({ call }) => [
    [call.hasFnAttr("nounwind"), call.hasRetAttr("noundef"), call.paramHasAttr(0, "nonnull")],
    [call.getFnAttr("memory"), call.getRetAttr("range"), call.getParamAttr(0, "align")],
  ],
  replaceUsesOutsideBlock: ({ sum, x, entry }) => sum.replaceUsesOutsideBlock(x, entry),
  redirect: ({ entry, left, end }) => [
    entry.terminator.replaceSuccessorWith(left, left),
    [end.replacePhiUsesWith(left, left), left.replaceSuccessorsPhiUsesWith(left, left)],
  ],
});
