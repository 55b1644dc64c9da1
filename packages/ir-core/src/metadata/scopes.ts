// Walks up chains of scopes and inlined locations. Broken IR may have a cycle there, so every walk is bounded.
import { MDNode } from "./node";
import type { DILocation, DISubprogram } from "./node-types";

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

/** The subprogram of the function that code at `location` stands in, once it is inlined. */
export function hostSubprogramOf(location: DILocation): DISubprogram | undefined {
  let at: MDNode = location.resolved;
  for (let steps = at._store.nodes.length; steps > 0; steps--) {
    const call = at._raw("inlinedAt");
    if (!(call instanceof MDNode)) return subprogramOf(at._raw("scope"));
    at = call;
  }
  return undefined;
}
