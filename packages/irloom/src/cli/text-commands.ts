// The commands that need no LLVM to work on IR text.
import { type Command, InvalidArgumentError, Option } from "commander";
import { IRError, type IRFunction, type Module } from "ir-core";
import { printBuilderCode, printCFG } from "ir-inspect";
import { MAX_LLVM_VERSION, MIN_LLVM_VERSION, printIRChunks } from "ir-print";
import { highlighter } from "./colors";
import { INPUT_HELP, OUTPUT, outputColors, type OutputOption, readInput, writeOutput } from "./io";
import { UsageError } from "./messages";
import { renderSVG } from "./svg";

export function addTextCommands(program: Command): void {
  program
    .command("print")
    .description("print IR as LLVM does")
    .argument("[file]", INPUT_HELP)
    .option(...OUTPUT)
    .option(
      "--llvm <version>",
      `write text that this LLVM reads, ${MIN_LLVM_VERSION} to ${MAX_LLVM_VERSION}`,
      parseVersion,
    )
    .action(print);
  program
    .command("cfg")
    .description("draw a function's control-flow graph")
    .argument("[file]", INPUT_HELP)
    .option(...OUTPUT)
    .option("-f, --function <name>", "the function to draw, if the module defines several")
    .addOption(
      new Option("--format <format>", "the default is dot, or svg for an output named *.svg").choices(["dot", "svg"]),
    )
    .addOption(new Option("--svg", "the same as --format svg").implies({ format: "svg" }))
    .action(drawCFG);
  program
    .command("to-ts")
    .description("write TypeScript that builds the same module with irloom")
    .argument("[file]", INPUT_HELP)
    .option(...OUTPUT)
    .action(toTypeScript);
}

function parseVersion(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= MIN_LLVM_VERSION && Number(text) <= MAX_LLVM_VERSION) return Number(text);
  throw new InvalidArgumentError(`Give a version from ${MIN_LLVM_VERSION} to ${MAX_LLVM_VERSION}.`);
}

async function print(file: string | undefined, options: OutputOption & { llvm?: number }): Promise<void> {
  const highlight = highlighter(outputColors(options));
  await writeOutput(options, printIRChunks(await readInput(file), { llvm: options.llvm, highlight }));
}

const MOST_NAMES_LISTED = 20;

/** The function that `--function` names, with or without its `@`. Unnamed ones go by the number they print with. */
function chooseFunction(m: Module, name: string | undefined): IRFunction {
  const defined = [...m.functions].filter((f) => !f.isDeclaration);
  if (defined.length === 0) throw new IRError(`${m.name} defines no function`);
  if (name === undefined && defined.length === 1) return defined[0];
  const names = functionNames(m);
  const found = [name, name?.replace(/^@/, "")].map((wanted) => defined.find((f) => names.get(f) === wanted));
  if (found[0] ?? found[1]) return (found[0] ?? found[1])!;
  const listed = defined.slice(0, MOST_NAMES_LISTED).map((f) => names.get(f));
  const more = defined.length > listed.length ? ` and ${defined.length - listed.length} more` : "";
  const problem = name === undefined ? "choose a function with --function" : `no function ${name} is defined`;
  throw new UsageError(`${problem}; ${m.name} defines ${listed.join(", ")}${more}`);
}

function functionNames(m: Module): Map<IRFunction, string> {
  let number = [...m.globals, ...m.aliases, ...m.ifuncs].filter(({ name }) => name === "").length;
  return new Map([...m.functions].map((f) => [f, f.name || String(number++)]));
}

async function drawCFG(
  file: string | undefined,
  options: OutputOption & { function?: string; format?: string },
): Promise<void> {
  if (options.format === undefined && /\.(png|pdf|jpe?g|gif)$/i.test(options.output ?? "")) {
    throw new UsageError("cfg writes dot or SVG; name the output *.svg, or pass the dot text to Graphviz");
  }
  const format = options.format ?? (/\.svg$/i.test(options.output ?? "") ? "svg" : "dot");
  const graph = printCFG(chooseFunction(await readInput(file), options.function));
  await writeOutput(options, [format === "svg" ? await renderSVG(graph) : graph]);
}

async function toTypeScript(file: string | undefined, options: OutputOption): Promise<void> {
  await writeOutput(options, [printBuilderCode(await readInput(file))]);
}
