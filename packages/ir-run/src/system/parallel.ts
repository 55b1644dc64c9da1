import { availableParallelism } from "node:os";

/**
 * Runs tasks, as many at once as there are processors, and returns their results in order. After a failure it starts
 * no more, and throws only when the others have ended, so that none outlives the files that it works on.
 */
export async function inParallel<T>(tasks: readonly (() => Promise<T>)[]): Promise<T[]> {
  const results: T[] = [];
  const errors: unknown[] = [];
  const queue = tasks.entries();
  async function work(): Promise<void> {
    for (const [i, task] of queue) {
      if (errors.length > 0) return;
      await task().then(
        (result) => (results[i] = result),
        (error) => errors.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), tasks.length) }, work));
  if (errors.length > 0) throw errors[0];
  return results;
}
