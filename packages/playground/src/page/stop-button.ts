import { byId, setStatus } from "./dom";

/** How long work goes on before the button lights up, so that it does not flicker with each key. */
const PATIENCE_MS = 300;

/** How to stop each piece of work that is under way. */
const running = new Set<() => void>();
const button = byId<HTMLButtonElement>("stop");

button.onclick = () => {
  for (const stop of running) stop();
  setStatus("Stopped");
};

/** Waits for `work`. If that takes long, the Stop button calls `stop`. */
export async function stoppable<R>(work: Promise<R>, stop: () => void): Promise<R> {
  running.add(stop);
  const timer = setTimeout(() => (button.disabled = false), PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    running.delete(stop);
    button.disabled ||= running.size === 0;
  }
}
