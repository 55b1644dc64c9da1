// Walks up chains of scopes and inlined locations. Broken IR may have a cycle there, so every walk is bounded.
import { MDNode } from "./node";
import type { DILocation, DISubprogram } from "./node-types";

/** Whether `node` is a part of a function, whose `scope` leads on to the subprogram. */
export function isLexicalBlock({ _shape: { kind } }: MDNode): boolean {
  return kind === "DILexicalBlock" || kind === "DILexicalBlockFile";
}

/** The subprogram that the local scope `scope` is in, or is. It takes amortised constant time, however deep the scope. */
export function subprogramOf(scope: unknown): DISubprogram | undefined {
  if (!(scope instanceof MDNode)) return undefined;
  const { nodes, subprograms } = scope._store;
  const passed: MDNode[] = [];
  let at = scope.resolved as MDNode;
  while (isLexicalBlock(at)) {
    const outer = subprograms.get(at) ?? at._raw("scope");
    if (!(outer instanceof MDNode) || passed.push(at) > nodes.length) return undefined;
    at = outer;
  }
  if (at._shape.kind !== "DISubprogram") return undefined;
  for (const block of passed) subprograms.set(block, at);
  return at as DISubprogram;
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
