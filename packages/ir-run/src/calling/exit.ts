// Once Node has shut down, native code can no longer call JavaScript, so destructors must run before that.

const pending = new Set<() => void>();

/** Newest first, as C runs its own. */
function finishAll(): void {
  for (const finish of [...pending].reverse()) finish();
}

/** Runs `finish` when Node exits, unless the returned function is called first. */
export function beforeNodeEnds(finish: () => void): () => void {
  if (pending.size === 0) process.on("exit", finishAll);
  pending.add(finish);
  return () => {
    pending.delete(finish);
    if (pending.size === 0) process.off("exit", finishAll);
  };
}
