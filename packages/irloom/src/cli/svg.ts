import { IRError } from "ir-core";
import { findOnPath, runChild } from "ir-run/internal";

/** As much of @viz-js/viz, an optional peer dependency, as is used here. */
interface Viz {
  instance(): Promise<{ renderString(dot: string, options: { format: string }): string }>;
}

async function loadViz(): Promise<Viz | undefined> {
  try {
    return await import("@viz-js/viz");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) return undefined;
    throw error;
  }
}

export const NO_GRAPHVIZ = "SVG needs Graphviz: npm install @viz-js/viz, or put dot on PATH";

export async function canRenderSVG(): Promise<boolean> {
  return Boolean((await loadViz()) ?? findOnPath("dot"));
}

/** Lays out Graphviz text with the library if it is installed, and otherwise with the `dot` program. */
export async function renderSVG(graph: string): Promise<string | Uint8Array> {
  const viz = await loadViz();
  if (viz) {
    try {
      return (await viz.instance()).renderString(graph, { format: "svg" });
    } catch (error) {
      throw new IRError(`Graphviz failed: ${(error as Error).message}`);
    }
  }
  const dot = findOnPath("dot");
  if (dot === undefined) throw new IRError(NO_GRAPHVIZ);
  const { stdout, stderr, exitCode } = await runChild(dot, ["-Tsvg"], { stdin: graph });
  if (exitCode !== 0) throw new IRError(`Graphviz failed: ${stderr.toString().trim()}`);
  return stdout;
}
