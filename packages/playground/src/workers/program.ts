// Runs the user's program, and finds out which of its lines built each instruction.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import * as irloom from "irloom";
import type { Position } from "../protocol";

const FILE = "your-program.js";
const FRAME = /your-program\.js:(\d+):(\d+)/;
/** How much of the console's text is kept. */
const MAX_LOG_LENGTH = 1_000_000;

let running: Program | undefined;

// The library's frames come first in a stack, and there can be many of them.
Object.assign(Error, { stackTraceLimit: 60 });

// Users should not have to pass an inserter to see where an instruction came from, and irloom makes builders of its
// own too. So in this worker, whatever inserter a builder is given is wrapped as it is stored.
Object.defineProperty(irloom.IRBuilder.prototype, "inserter", {
  set(this: irloom.IRBuilder, inserter: irloom.Inserter) {
    const value = irloom.callbackInserter((instruction) => running?.noteBuilt(instruction), inserter);
    Object.defineProperty(this, "inserter", { value });
  },
});

/** One run of the user's program. */
export class Program {
  /** What it has written to the console. */
  log = "";
  private readonly map: TraceMap;
  private readonly positions = new Map<irloom.Instruction, Position | undefined>();
  private lastModule: irloom.Module | undefined;

  constructor(
    private readonly code: string,
    sourceMap: string,
  ) {
    this.map = new TraceMap(sourceMap);
  }

  /** Runs it. Its module is what its `build` returns, or else the last one that it made. */
  run(): irloom.Module {
    running = this;
    const exports: { build?: () => unknown } = {};
    // The opening stays on the code's first line, so that the source map's lines hold.
    const wrapped = `(function (require, exports, module, console) {${this.code}\n})\n//# sourceURL=${FILE}`;
    const script = (0, eval)(wrapped) as (...args: unknown[]) => void;
    script((name: string) => this.require(name), exports, { exports }, this.console());
    const built = typeof exports.build === "function" ? exports.build() : this.lastModule;
    if (built instanceof irloom.Module) return built;
    throw new Error("There is no module to show. Export a function `build` that returns one.");
  }

  /** The line that built `instruction`, if a builder did. */
  positionOf(instruction: irloom.Instruction | undefined): Position | undefined {
    return instruction && this.positions.get(instruction);
  }

  /** The innermost line of the program in the stack of `error`. */
  positionIn(error: unknown): Position | undefined {
    const frame = error instanceof Error ? FRAME.exec(error.stack ?? "") : null;
    if (frame === null) return undefined;
    const { line, column } = originalPositionFor(this.map, { line: Number(frame[1]), column: Number(frame[2]) - 1 });
    return line === null ? undefined : { line, column: column + 1 };
  }

  /** Notes that the program is building `instruction` now. */
  noteBuilt(instruction: irloom.Instruction): void {
    // The fluent layer adds its phis, with their entries, when the function's body ends. Such a phi is given the
    // position of the first branch to its block, which is that of the loop or the `if`.
    const branch = instruction instanceof irloom.PHINode ? instruction.incoming().at(0)?.block.terminator : undefined;
    this.positions.set(instruction, this.positionOf(branch) ?? this.positionIn(new Error()));
  }

  private require(name: string): object {
    if (name !== "irloom") throw new Error(`The playground can import only "irloom", and not ${JSON.stringify(name)}.`);
    const remember = (m: irloom.Module): irloom.Module => (this.lastModule = m);
    return {
      ...irloom,
      __esModule: true,
      Module: new Proxy(irloom.Module, { construct: (...args) => remember(Reflect.construct(...args)) }),
      parseIR: (...args: Parameters<typeof irloom.parseIR>) => remember(irloom.parseIR(...args)),
    };
  }

  private console(): object {
    const write = (...values: unknown[]): void => {
      if (this.log.length < MAX_LOG_LENGTH) this.log += `${values.map(loggedText).join(" ")}\n`;
    };
    return { ...console, log: write, info: write, warn: write, error: write, debug: write };
  }
}

/** Arrays and plain objects by their members, and anything else as it prints itself. */
function loggedText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(loggedText).join(", ")}]`;
  if (value?.constructor !== Object) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, member]) => `${key}: ${loggedText(member)}`)
    .join(", ")} }`;
}
