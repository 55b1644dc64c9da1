const FRAMES_WANTED = 40;
const LIBRARY_ROOT = /^.*[\\/](?:packages(?=[\\/]ir-builder[\\/]src)|dist[\\/](?:cjs|esm))[\\/]/;
const OUTSIDE_SOURCE = /^[^\\/]+[\\/](?!src[\\/])/;
const LIBRARY_METHOD =
  /^\s*(?:at )?_?(?:\w*Builder\w*|Expr|Place|Variable)\.(?:_|create[A-Z]|insert\b)|\bnode:|<anonymous>\)$/;

function stackFrames(): string[] {
  const limits = Error as { stackTraceLimit?: number };
  const saved = limits.stackTraceLimit;
  limits.stackTraceLimit = FRAMES_WANTED;
  const { stack = "" } = new Error();
  limits.stackTraceLimit = saved;
  return stack.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
}

function locationOf(frame: string): string {
  const text = frame.trim();
  if (!text.startsWith("at ")) return text.slice(text.indexOf("@") + 1);
  return text.endsWith(")") ? text.slice(text.indexOf("(") + 1, -1) : text.slice("at ".length);
}

/**
 * The `file:line:column` from which the user's code called the builder. Frames are known as the library's by their
 * folder, or by their method's name if a bundler has merged the files.
 */
export function findCallSite(): string | undefined {
  const frames = stackFrames();
  const root = frames.length === 0 ? undefined : LIBRARY_ROOT.exec(locationOf(frames[0]))?.[0];
  const isLibrary = (frame: string): boolean => {
    if (root === undefined) return LIBRARY_METHOD.test(frame);
    const location = locationOf(frame);
    return location.startsWith(root) && !OUTSIDE_SOURCE.test(location.slice(root.length));
  };
  // The frames before the builder's are inserters, which may be the user's own.
  const builder = frames.findIndex((frame) => frame.includes("_handToInserter"));
  const caller = frames.slice(builder + 1).find((frame) => !isLibrary(frame));
  return caller && locationOf(caller);
}
