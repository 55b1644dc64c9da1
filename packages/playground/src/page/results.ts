// The right-hand side: the views of the module that the program built.
import type { Built } from "../protocol";
import { withCompiler } from "./compiler";
import { byId, setStatus } from "./dom";
import { GraphView } from "./graph-view";
import { IRView } from "./ir-view";
import { OutputView } from "./output-view";
import { stoppable } from "./stop-button";
import { Tabs } from "./tabs";
import { Stopped } from "./worker-client";

const HAS_ERRORS = "The program has errors, which are listed under the editor.";
const BUILDING = "Building...";

/** Shows a module. A view does its work only while it is visible, so the compiler loads only when it is needed. */
export class Results {
  readonly ir = new IRView(byId("ir-panel"), "The IR");
  private readonly optimized = new IRView(byId("optimized-panel"), "The optimised IR");
  private readonly graph = new GraphView();
  private readonly output = new OutputView();
  private readonly tabs = new Tabs(() => this.refresh());
  private built: Built | undefined;
  /** The module that the optimised view shows, or will show. */
  private optimizedFrom: Built | undefined;

  constructor() {
    byId("function").onchange = () => this.refresh();
  }

  /** Shows a new module. Without one, the last stays in view, dimmed. */
  show(built: Built | undefined): void {
    byId("results").classList.toggle("stale", built === undefined);
    this.built = built;
    if (built !== undefined) this.ir.show(built.text);
    if (built?.portableText !== undefined) this.output.withdraw(HAS_ERRORS);
    this.refresh();
  }

  /** Moves the keyboard's focus to the row of tabs. */
  focus(): void {
    byId(`${this.tabs.current}-tab`).focus();
  }

  /** Empties the views, for another program. */
  clear(): void {
    this.built = this.optimizedFrom = undefined;
    for (const view of [this.ir, this.optimized]) view.show("");
    void this.graph.show([]);
    this.output.clear();
  }

  /** Compiles the module and runs its `main`, if `building` says that a new one is shown. */
  async run(building: Promise<boolean>): Promise<void> {
    this.tabs.show("output");
    this.output.clear(BUILDING, "note");
    if (!(await building.finally(() => this.output.withdraw(BUILDING)))) return;
    const text = this.built?.portableText;
    if (text === undefined) this.output.clear(HAS_ERRORS);
    else await this.output.run(text);
  }

  private refresh(): void {
    const { built, graph, tabs } = this;
    if (built === undefined) return;
    if (tabs.current === "graph") stoppable(graph.show(built.graphs), () => graph.worker.stop()).catch(report);
    if (tabs.current === "optimized" && built !== this.optimizedFrom) void this.optimize(built);
  }

  private async optimize(built: Built): Promise<void> {
    if (this.optimizedFrom === undefined) this.optimized.show("; Optimising...");
    this.optimizedFrom = built;
    const isWanted = (): boolean => built === this.optimizedFrom;
    const llvm = Number(byId<HTMLSelectElement>("llvm").value);
    const text = built.portableText;
    const shown = await withCompiler(async (compiler) => {
      if (text === undefined) throw new Error(HAS_ERRORS);
      return isWanted() ? compiler.call("optimize", { text, llvm }) : "";
    }).catch((error: Error) => (error instanceof Stopped ? "Stopped" : error.message).replace(/^/gm, "; "));
    if (isWanted()) this.optimized.show(shown);
  }
}

/** Shows why a piece of work failed, unless it was stopped on purpose. */
export function report(error: unknown): void {
  if (!(error instanceof Stopped)) setStatus((error as Error).message);
}
