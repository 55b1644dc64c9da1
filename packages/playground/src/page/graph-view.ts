import type { Built, GraphCalls } from "../protocol";
import { byId } from "./dom";
import { WorkerClient } from "./worker-client";

/** The control-flow graph of one function, chosen from a menu. */
export class GraphView {
  readonly worker = new WorkerClient<GraphCalls>("graph-worker.js");
  private readonly menu = byId<HTMLSelectElement>("function");
  private readonly image = byId<HTMLImageElement>("graph");
  private shown: string | undefined;

  /** Draws the chosen one of `graphs`. */
  async show(graphs: Built["graphs"]): Promise<void> {
    const chosen = this.menu.value;
    this.menu.replaceChildren(...graphs.map(({ name }) => new Option(`@${name}`, name, false, name === chosen)));
    const graph = graphs.at(this.menu.selectedIndex);
    this.image.hidden = graph === undefined;
    if (graph === undefined || graph.dot === this.shown) return;
    const svg = await this.worker.call("draw", graph.dot);
    // As an image, nothing in the graph can run or reach the page.
    URL.revokeObjectURL(this.image.src);
    this.image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.image.alt = `The control-flow graph of @${graph.name}`;
    this.shown = graph.dot;
  }
}
