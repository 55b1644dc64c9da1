import type { CallBase, DILocation, MDNode } from "ir-core";

/** Gives the metadata of inlined code. Its locations say through which call the code was inlined. */
export class InlinedNodes {
  private readonly site: DILocation | undefined;
  /** The copy of each call that the callee had itself inlined. */
  private readonly calls = new Map<MDNode, DILocation>();

  constructor({ debugLoc }: CallBase) {
    // It is distinct, so that two calls on one line stay two calls for the debugger.
    this.site = debugLoc?.module.metadata.distinctNode("DILocation", {
      ...debugLoc.fields,
      atomGroup: undefined,
      atomRank: undefined,
    });
  }

  /**
   * What stands for `node`, or `undefined` if it is copied when it is distinct. That is so for a loop's identity and
   * the scopes of `noalias`, which hold for one call only. All other debug info is shared with the callee.
   */
  readonly fixedNode = (node: MDNode): MDNode | undefined => {
    if (node.is("DILocation") && this.site !== undefined) {
      return node.module.metadata.node("DILocation", { ...node.fields, inlinedAt: this.chainFor(node.inlinedAt) });
    }
    return node.is("tuple", "DIAssignID") ? undefined : node;
  };

  /** The chain of calls that starts at `innermost`, with this call at its end. */
  private chainFor(innermost: MDNode | null): DILocation {
    const fresh: DILocation[] = [];
    let call = innermost as DILocation | null;
    for (; call !== null && !this.calls.has(call); call = call.inlinedAt) fresh.push(call);
    let inlinedAt = call === null ? this.site! : this.calls.get(call)!;
    for (const each of fresh.reverse()) {
      inlinedAt = each.module.metadata.distinctNode("DILocation", { ...each.fields, inlinedAt });
      this.calls.set(each, inlinedAt);
    }
    return inlinedAt;
  }
}
