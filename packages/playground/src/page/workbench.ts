// Keeps the right-hand side in step with the editor.
import type { BuilderCalls, Built, Problem } from "../protocol";
import { byId, setStatus } from "./dom";
import { monaco } from "./monaco";
import { showProblems } from "./problem-list";
import { report, Results } from "./results";
import type { SourceEditor } from "./source-editor";
import { stoppable } from "./stop-button";
import { WorkerClient } from "./worker-client";

/** How long typing must pause before the program runs. */
const PAUSE_MS = 250;

/** Runs the program in the editor as it changes, and shows what comes of it. */
export class Workbench {
  /** Whether the program may run. One from a link may not, until the user says so. */
  isTrusted = true;
  readonly results = new Results();
  private readonly builder = new WorkerClient<BuilderCalls>("builder-worker.js");
  private builtAt: Built["builtAt"] = new Map();
  private problems: Problem[] = [];
  private timer: number | undefined;
  /** Counts the builds, so that one can tell that a later one has begun. */
  private round = 0;

  constructor(private readonly source: SourceEditor) {
    const { ir } = this.results;
    source.editor.onDidChangeModelContent(() => this.buildSoon());
    source.editor.onDidChangeCursorPosition(() => this.showInstructions());
    source.editor.onDidFocusEditorText(() => this.showInstructions());
    ir.editor.onDidChangeCursorPosition(() => ir.editor.hasTextFocus() && this.showSourceLine());
    ir.editor.onDidFocusEditorText(() => this.showSourceLine());
    monaco.editor.onDidChangeMarkers(() => this.listProblems());
    byId("llvm").onchange = () => this.buildSoon();
  }

  /** Runs the program now. Says whether its results are shown. */
  async build(): Promise<boolean> {
    clearTimeout(this.timer);
    const round = ++this.round;
    const script = await this.source.toJavaScript();
    // The text may have been replaced by a link's while TypeScript worked.
    if (round !== this.round || !this.isTrusted) return false;
    const llvm = Number(byId<HTMLSelectElement>("llvm").value);
    const { built, problems, log } =
      script === undefined
        ? { built: undefined, problems: [], log: "" }
        : await stoppable(this.builder.call("build", { ...script, llvm }), () => this.builder.stop());
    if (round !== this.round) return false;
    this.builtAt = built?.builtAt ?? new Map<number, number>();
    this.problems = problems;
    this.source.mark(problems);
    this.listProblems();
    this.results.show(built);
    byId("log").textContent = log;
    byId("log-section").hidden = log === "";
    if (this.source.editor.hasTextFocus()) this.showInstructions();
    return true;
  }

  /** Forgets the last program's results, since another is about to replace it. */
  clear(): void {
    this.builder.stop();
    this.problems = [];
    this.source.mark([]);
    this.results.clear();
    byId("log-section").hidden = true;
  }

  private buildSoon(): void {
    this.round++;
    setStatus("");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.build().catch(report), PAUSE_MS);
  }

  private listProblems(): void {
    showProblems([...this.source.typeErrors, ...this.problems], (position) => this.source.goTo(position));
  }

  /** Marks the instructions that the cursor's line built. */
  private showInstructions(): void {
    const { lineNumber } = this.source.editor.getPosition()!;
    const lines = [...this.builtAt].filter(([, sourceLine]) => sourceLine === lineNumber);
    this.results.ir.counterparts.set(lines.map(([line]) => line));
    this.source.counterparts.set([]);
  }

  /** Marks the line that built the instruction at the cursor. */
  private showSourceLine(): void {
    const line = this.builtAt.get(this.results.ir.editor.getPosition()!.lineNumber);
    this.source.counterparts.set(line === undefined ? [] : [line]);
    this.results.ir.counterparts.set([]);
  }
}
