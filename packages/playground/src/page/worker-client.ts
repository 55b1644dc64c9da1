import type { Notice, Reply } from "../protocol";

/** The request was given up, by the user or for a newer one. */
export class Stopped extends Error {}

type Call = (argument: never) => unknown;

/** A worker that answers the requests `C`. It starts with its first request, and again after it was stopped. */
export class WorkerClient<C extends Record<keyof C, Call>> {
  private worker: Worker | undefined;
  private giveUp: (() => void) | undefined;

  constructor(
    private readonly file: string,
    private readonly onNotice?: (notice: Notice) => void,
  ) {}

  /** Makes a request. One that is still waiting is stopped. */
  call<K extends keyof C & string>(name: K, ...[argument]: Parameters<C[K]>): Promise<Awaited<ReturnType<C[K]>>> {
    this.stop();
    const worker = (this.worker ??= startWorker(this.file));
    return new Promise((resolve, reject) => {
      this.giveUp = () => reject(new Stopped());
      worker.onerror = (event) => {
        // An error that the user's program throws later, from a timer, has a message. A failure to load has none.
        if (event.message) return event.preventDefault();
        reject(new Error(`${this.file} could not be loaded`));
        this.stop();
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("notice" in data) return this.onNotice?.(data.notice);
        this.giveUp = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result as Awaited<ReturnType<C[K]>>);
      };
      worker.postMessage({ name, argument });
    });
  }

  /** Ends the request that is waiting, and the worker with it, since nothing else can interrupt a loop. */
  stop(): void {
    if (this.giveUp === undefined) return;
    this.worker?.terminate();
    this.giveUp();
    this.worker = this.giveUp = undefined;
  }
}

/**
 * Starts one of the page's scripts as a worker. It goes through a blob, since only such a worker inherits the page's
 * content security policy, which keeps a program from reaching other sites.
 */
export function startWorker(file: string): Worker {
  const script = `import ${JSON.stringify(new URL(file, import.meta.url).href)};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}
