// Walks up chains of scopes and inlined locations. Broken IR may have a cycle there, so every walk is bounded.
import { MDNode } from "./node";
import type { DISubprogram } from "./node-types";

/** The subprogram that the local scope `scope` is in, or is. */
export function subprogramOf(scope: unknown): DISubprogram | undefined {
  if (!(scope instanceof MDNode)) return undefined;
  let at: MDNode = scope.resolved;
  for (let steps = at._store.nodes.length; steps > 0; steps--) {
    const { kind } = at._shape;
    if (kind === "DISubprogram") return at as DISubprogram;
    const outer = kind === "DILexicalBlock" || kind === "DILexicalBlockFile" ? at._raw("scope") : undefined;
    if (!(outer instanceof MDNode)) break;
    at = outer;
  }
  return undefined;
}
