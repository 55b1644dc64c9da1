import { resolve } from "node:path";
import { undefinedSymbols } from "../explain";
import type { Job } from "../job";
import type { UnitOptions } from "../units";
import type { LinkFacts } from "./facts";

export type LinkedKind = "executable" | "shared" | "wasm";

/** One run of a linker. */
export interface LinkStep {
  kind: LinkedKind;
  target: string;
  /** The compiled modules, and then the user's `objects` with their source files compiled. */
  objects: readonly string[];
  output: string;
  facts: LinkFacts;
  options: UnitOptions;
}

/** The arguments that name what to link, which every linker takes alike. */
export function inputFlags({ objects, options }: LinkStep): string[] {
  const { libraries = [], libraryPaths = [], linkerFlags = [] } = options;
  return [
    ...objects,
    ...libraryPaths.map((path) => `-L${resolve(path)}`),
    ...libraries.map((name) => `-l${name}`),
    ...linkerFlags,
  ];
}

/** Arguments for the linker behind a driver. Unlike `-Wl,` this keeps a comma in a path. */
export function forLinker(...args: string[]): string[] {
  return args.flatMap((arg) => ["-Xlinker", arg]);
}

export async function runLinker(job: Job, linker: string, args: string[], { output, facts }: LinkStep): Promise<void> {
  await job.tool(linker, [...args, "-o", output], (text) => undefinedSymbols(facts.declarations, text));
}
