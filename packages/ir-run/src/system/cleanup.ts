// Temporary files and child processes must not outlive this process, even if it exits or is interrupted halfway.
import { onExit, signals } from "signal-exit";

const pending = new Set<() => void>();
let stopListening: (() => void) | undefined;

/** Runs `cleanUp` if the process ends before the returned function is called. It must be synchronous. */
export function onProcessEnd(cleanUp: () => void): () => void {
  pending.add(cleanUp);
  stopListening ??= listen();
  return () => {
    pending.delete(cleanUp);
    if (pending.size > 0) return;
    stopListening?.();
    stopListening = undefined;
  };
}

/**
 * signal-exit ends the process if it finds no other listener. Its own must therefore come first: one that the
 * application added with `once` would be gone by its turn, and the application's orderly shutdown cut short.
 */
function listen(): () => void {
  const counts = signals.map((signal) => process.listenerCount(signal));
  // Newest first: a child is killed before the folder that it writes to is removed.
  const stop = onExit(() => [...pending].reverse().forEach((cleanUp) => cleanUp()));
  signals.forEach((signal, i) => {
    const added = process.listeners(signal).at(counts[i]);
    if (added !== undefined && counts[i] > 0) process.off(signal, added).prependListener(signal, added);
  });
  return stop;
}
