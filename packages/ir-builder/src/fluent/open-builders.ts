import type { FunctionState } from "./state";

/** The builders whose bodies are running, the innermost last. Only that one may emit. */
const openBuilders: FunctionState[] = [];

/** The builder whose body is running inside that of `b`, if there is one. */
export function builderInside(b: FunctionState): FunctionState | undefined {
  const innermost = openBuilders.at(-1);
  return innermost === b ? undefined : innermost;
}

/** Whether a body of `fn` is running. */
export function isBeingBuilt(fn: FunctionState["_fn"]): boolean {
  return openBuilders.some((b) => b._fn === fn);
}

/** Lets `b` emit while `build` runs, and ends it afterwards. */
export function whileOpen<T>(b: FunctionState, build: () => T): T {
  openBuilders.push(b);
  try {
    return build();
  } finally {
    openBuilders.pop();
    for (const variable of b._phis.variables) for (const assignment of variable._assignments) assignment.release();
    b._changes.length = 0;
    b.clearInsertionPoint();
    b._hasEnded = true;
  }
}
