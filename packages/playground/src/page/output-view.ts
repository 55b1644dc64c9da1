import type { CompilerCalls, Notice } from "../protocol";
import { withCompiler } from "./compiler";
import { byId, element } from "./dom";
import { stoppable } from "./stop-button";
import { Stopped, WorkerClient } from "./worker-client";

/** What the compiled program prints, as it prints it. */
export class OutputView {
  private readonly output = byId("output");
  private readonly runner = new WorkerClient<CompilerCalls>("compiler-worker.js", (notice) => this.print(notice));
  /** Counts the runs, so that one can tell that it is no longer the latest. */
  private round = 0;

  /** Ends the program and empties the view. With a `message`, it shows that. */
  clear(message?: string, kind: "error" | "note" = "error"): void {
    this.round++;
    this.runner.stop();
    this.output.replaceChildren(...(message === undefined ? [] : [element("span", kind, message)]));
  }

  /** Empties the view if all that it shows is this `message`. */
  withdraw(message: string): void {
    if (this.output.textContent === message) this.clear();
  }

  /** Compiles the module with this text, and runs its `main`. */
  async run(text: string): Promise<void> {
    this.clear();
    const { round } = this;
    const waiting = this.output.appendChild(element("span", "note", "Compiling..."));
    let end: Node | string;
    try {
      const program = await withCompiler((compiler) => compiler.call("compile", text));
      if (round !== this.round) return;
      waiting.textContent = "Running...";
      const stdin = byId<HTMLTextAreaElement>("stdin").value;
      end = await stoppable(this.runner.call("run", { program, stdin }), () => this.runner.stop());
    } catch (error) {
      end = error instanceof Stopped ? "Stopped" : element("span", "error", (error as Error).message);
    }
    waiting.replaceChildren(end);
  }

  /** The last child is the note on the run, and what is printed goes before it. */
  private print(notice: Notice): void {
    if ("printed" in notice)
      this.output.lastChild?.before(element("span", notice.stream === "stderr" ? "error" : "", notice.printed));
  }
}
