// What the page and its workers say to each other. Each worker answers one request at a time.

/** A place in the user's TypeScript. Lines and columns start at 1. */
export interface Position {
  line: number;
  column: number;
}

/** Something wrong with the user's program. */
export interface Problem {
  severity: "error" | "warning";
  /** Who found it: "TypeScript", "verify", "lint", or the name of an error that was thrown. */
  origin: string;
  message: string;
  position?: Position;
}

/** The user's program as JavaScript, to be run. */
export interface BuildRequest {
  code: string;
  sourceMap: string;
  llvm: number;
}

/** A module that the user's program built. */
export interface Built {
  /** Its text for the chosen LLVM, or a comment that says why there is none. */
  text: string;
  /** Its text for the compiler's worker; `undefined` if it has errors. */
  portableText: string | undefined;
  /** For each line of `text` that belongs to an instruction, the line of TypeScript that built it. */
  builtAt: Map<number, number>;
  /** The Graphviz text of each function that has a body. */
  graphs: { name: string; dot: string }[];
}

/** What came of running the user's program. */
export interface BuildResult {
  built: Built | undefined;
  problems: Problem[];
  /** What it wrote to the console. */
  log: string;
}

/** The requests of the worker that runs irloom. */
export interface BuilderCalls {
  build(request: BuildRequest): BuildResult;
  toBuilderCode(text: string): string;
}

/** The requests of the worker that holds the compiler. */
export interface CompilerCalls {
  optimize(request: { text: string; llvm: number }): Promise<string>;
  compile(text: string): Promise<Uint8Array>;
  /** Gives how the program ended, in words. */
  run(request: { program: Uint8Array; stdin: string }): Promise<string>;
}

/** The requests of the worker that holds Graphviz. */
export interface GraphCalls {
  draw(dot: string): Promise<string>;
}

/** A message to a worker. */
export interface Request {
  name: string;
  argument: unknown;
}

/** News of a request that goes on: the share of a download that is done, or what a program has printed. */
export type Notice = { progress: number } | { printed: string; stream: "stdout" | "stderr" };

/** A message from a worker. A result or an error ends the request. */
export type Reply = { result: unknown } | { error: string } | { notice: Notice };
