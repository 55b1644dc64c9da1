// Lays out graphs. That can take long for a large function, so it has a worker that the page can stop.
import { instance } from "@viz-js/viz";
import type { GraphCalls } from "../protocol";
import { answer } from "./answer";

const graphviz = instance();

answer<GraphCalls>({
  draw: async (dot) =>
    (await graphviz).renderString(dot, { format: "svg", graphAttributes: { bgcolor: "transparent" } }),
});
