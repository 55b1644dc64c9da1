// Keeps the right-hand side in step with the editor.
import type { BuilderCalls, BuildRequest, BuildResult, Built, Problem } from "../protocol";
import { byId, setStatus } from "./dom";
import { monaco } from "./monaco";
import { showProblems } from "./problem-list";
import { report, Results } from "./results";
import type { SourceEditor } from "./source-editor";
import { stoppable } from "./stop-button";
import { WorkerClient } from "./worker-client";

/** How long typing must pause before the program runs. */
const PAUSE_MS = 250;
/** How long the program runs before the last one's problems give way to a note. */
const SLOW_MS = 2000;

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
        : await this.buildInWorker({ ...script, llvm });
    if (round !== this.round) return false;
    this.builtAt = built?.builtAt ?? new Map<number, number>();
    this.setProblems(problems);
    this.results.show(built);
    byId("log").textContent = log;
    byId("log-section").hidden = log === "";
    if (this.source.editor.hasTextFocus()) this.showInstructions();
    return true;
  }

  /** Runs the program now, and then the `main` that it builds. Stop stays lit from the first step to the last. */
  run(): Promise<void> {
    return stoppable(this.results.run(this.build()), () => this.round++);
  }

  /** Forgets the last program's results, since another is about to replace it. */
  clear(): void {
    this.builder.stop();
    this.setProblems([]);
    this.results.clear();
    byId("log-section").hidden = true;
  }

  private buildSoon(): void {
    this.round++;
    setStatus("");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.build().catch(report), PAUSE_MS);
  }

  private async buildInWorker(request: BuildRequest): Promise<BuildResult> {
    const note: Problem = { severity: "warning", origin: "Still running", message: "Stop ends an endless loop." };
    const timer = setTimeout(() => this.setProblems([note]), SLOW_MS);
    try {
      return await stoppable(this.builder.call("build", request), () => this.builder.stop());
    } finally {
      clearTimeout(timer);
      if (this.problems.includes(note)) this.setProblems([]);
    }
  }

  private setProblems(problems: Problem[]): void {
    this.problems = problems;
    this.source.mark(problems);
    this.listProblems();
  }

  /** irloom's come first, since TypeScript's account of the same mistake is often long. */
  private listProblems(): void {
    showProblems([...this.problems, ...this.source.typeErrors], (position) => this.source.goTo(position));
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
