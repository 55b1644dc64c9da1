// Temporary files and child processes must not outlive this process, even if it exits or is interrupted halfway.
// The listeners are there only while something needs cleaning up.

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending = new Set<() => void>();
let isListening = false;

/** Runs `cleanUp` if the process ends before the returned function is called. It must be synchronous. */
export function onProcessEnd(cleanUp: () => void): () => void {
  pending.add(cleanUp);
  setListening(true);
  return () => {
    pending.delete(cleanUp);
    setListening(pending.size > 0);
  };
}

function setListening(shouldListen: boolean): void {
  if (shouldListen === isListening) return;
  isListening = shouldListen;
  if (shouldListen) process.on("exit", cleanUpAll);
  else process.off("exit", cleanUpAll);
  for (const signal of FATAL_SIGNALS) {
    process.off(signal, onSignal);
    if (shouldListen) process.prependListener(signal, onSignal);
  }
}

/** Newest first: a child is killed before the folder that it writes to is removed. */
function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
  pending.clear();
}

function onSignal(signal: NodeJS.Signals): void {
  // Step aside, so that another listener which, like this one, acts only when it is alone still does.
  process.off(signal, onSignal);
  if (process.listenerCount(signal) === 0) {
    cleanUpAll();
    process.kill(process.pid, signal);
    return;
  }
  // The application handles the signal, so it decides whether the work goes on.
  process.nextTick(() => isListening && process.off(signal, onSignal).prependListener(signal, onSignal));
}
