import type { Notice, Reply, Request } from "../protocol";

// Taken now, so that the user's program cannot get in the way by assigning to the global.
const post = self.postMessage.bind(self) as (reply: Reply) => void;

/** Makes this worker answer the page's requests with `calls`. */
export function answer<C extends object>(calls: C): void {
  const handle = async ({ name, argument }: Request): Promise<unknown> =>
    await (calls as Record<string, (argument: unknown) => unknown>)[name](argument);
  self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
    handle(data).then(
      (result) => post({ result }),
      (error: unknown) => post({ error: messageOf(error) }),
    );
  });
}

/** Gives the page news of the present request. */
export function notify(notice: Notice): void {
  post({ notice });
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
