import type { CompilerCalls } from "../protocol";
import { byId } from "./dom";
import { stoppable } from "./stop-button";
import { WorkerClient } from "./worker-client";

const worker = new WorkerClient<CompilerCalls>(
  "compiler-worker.js",
  (notice) => "progress" in notice && showProgress(notice.progress),
);
let lastTurn: Promise<unknown> = Promise.resolve();

/** Lets `work` use the compiler once earlier work has ended. To stop that work would throw its download away. */
export function withCompiler<R>(work: (compiler: WorkerClient<CompilerCalls>) => Promise<R>): Promise<R> {
  const turn = lastTurn.then(() => stoppable(work(worker), () => worker.stop()));
  lastTurn = turn.catch(() => {}).finally(() => showProgress(1));
  return turn;
}

function showProgress(share: number): void {
  byId("loading").hidden = share >= 1;
  byId<HTMLProgressElement>("progress").value = share;
}
