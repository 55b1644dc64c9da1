// The stack of an `IRError` starts at the user's call: the frames of the library above it say nothing of the mistake,
// and could fill all ten that an engine keeps. Frames are told apart by their place, so a user's callback or subclass
// is never taken for the library. Engines that do not write stacks as V8 does keep theirs whole.

/** How many frames of the library there may be above the user's call. */
const MAX_LIBRARY_FRAMES = 40;
/** This file as source or as an ES module, or the CommonJS build. What comes before is the library's folder. */
const OWN_FILE = /(ir-core[\\/]src[\\/]error-stack\.\w+|cjs[\\/]library\.js)$/;
const LIBRARY_FILE = /^([\w-]+[\\/]src|cjs)[\\/]/;

interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

const engine = Error as { stackTraceLimit?: number };
let libraryEnd: Error | undefined;

/** Makes the stack of `error`, which is being constructed, start at the user's call. The text is made on first need. */
export function startStackAtUser(error: Error): void {
  const limit = engine.stackTraceLimit;
  if (typeof limit !== "number") return;
  const trace = capture(limit + MAX_LIBRARY_FRAMES);
  let text: string | undefined;
  Object.defineProperty(error, "stack", {
    configurable: true,
    get: () => (text ??= [`${error.name}: ${error.message}`, ...userFrames(trace).slice(0, limit)].join("\n")),
    set: (value: string) => (text = value),
  });
}

/**
 * Notes, while it loads, that the library reaches as far as this call, or as the one `depth` callers above it. In a
 * user's bundle, where all code is in one file, that is the only sign of where the user's code begins.
 */
export function noteLibraryEnd(depth = 0): void {
  libraryEnd = capture(3 + depth);
}

function capture(frames: number): Error {
  const limit = engine.stackTraceLimit;
  Reflect.set(Error, "stackTraceLimit", frames);
  const trace = new Error();
  Reflect.set(Error, "stackTraceLimit", limit);
  return trace;
}

function framesOf(trace: Error | undefined): string[] {
  return String(trace?.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
}

/** Where a frame is; `undefined` for one of the engine's own, such as that of `Array.map`. */
function placeOf(frame: string | undefined): Place | undefined {
  const [, file, line, column] = /^\s+at (?:async )?(?:.*? \()?(.*):(\d+):(\d+)\)?$/.exec(frame ?? "") ?? [];
  return file === undefined || file.startsWith("node:") ? undefined : { file, line: +line, column: +column };
}

/** The frames from the user's call on, or all of them if there is no such call. */
function userFrames(trace: Error): string[] {
  const frames = framesOf(trace);
  const places = frames.map(placeOf);
  if (places[0] === undefined) return frames;
  const isLibrary = libraryTest(places[0]);
  const first = places.findIndex((place) => place !== undefined && !isLibrary(place));
  return frames.slice(Math.max(first, 0));
}

/** Tells the places in the library, given that of `capture`. */
function libraryTest(own: Place): (place: Place) => boolean {
  const folder = own.file.replace(OWN_FILE, "");
  if (folder !== own.file) return ({ file }) => file.startsWith(folder) && LIBRARY_FILE.test(file.slice(folder.length));
  const end = placeOf(framesOf(libraryEnd).at(-1)) ?? own;
  return (place) => place.file === own.file && !isBefore(end, place);
}

function isBefore(a: Place, b: Place): boolean {
  return a.line === b.line ? a.column < b.column : a.line < b.line;
}
