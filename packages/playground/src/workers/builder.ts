// Runs the user's program and all else that needs irloom. The page ends this worker to stop an endless loop.
import {
  type Instruction,
  lint,
  MAX_LLVM_VERSION,
  type Module,
  parseIR,
  printBuilderCode,
  printCFG,
  printIR,
  verify,
  type VerifyProblem,
} from "irloom";
import type { BuilderCalls, BuildRequest, BuildResult, Built, Problem } from "../protocol";
import { answer, messageOf } from "./answer";
import { Program } from "./program";

/** How many findings are shown. */
const MAX_PROBLEMS = 100;

function build({ code, sourceMap, llvm }: BuildRequest): BuildResult {
  const program = new Program(code, sourceMap);
  try {
    const m = program.run();
    const problems = check(m, program).slice(0, MAX_PROBLEMS);
    const isSound = problems.every(({ severity }) => severity !== "error");
    return { built: describe(m, program, llvm, isSound), problems, log: program.log };
  } catch (error) {
    const origin = error instanceof Error ? error.name : "Thrown";
    const problem: Problem = {
      severity: "error",
      origin,
      message: messageOf(error),
      position: program.positionIn(error),
    };
    return { built: undefined, problems: [problem], log: program.log };
  }
}

/** The findings of `verify`, or if it has none, those of `lint`, errors first. */
function check(m: Module, program: Program): Problem[] {
  const toProblem = (finding: VerifyProblem, origin: string, severity: Problem["severity"]): Problem => {
    const nearest =
      finding.instruction ?? finding.block?.instructions.last ?? finding.function?.entryBlock?.instructions.first;
    return { severity, origin, message: String(finding), position: program.positionOf(nearest) };
  };
  const invalid = verify(m).map((finding) => toProblem(finding, "verify", "error"));
  if (invalid.length > 0) return invalid;
  const found = lint(m).map((finding) => toProblem(finding, "lint", finding.severity));
  return found.sort((a, b) => a.severity.localeCompare(b.severity));
}

function describe(m: Module, program: Program, llvm: number, isSound: boolean): Built {
  const defined = [...m.functions].filter((fn) => !fn.isDeclaration);
  const text = textFor(m, llvm);
  const builtAt = new Map<number, number>();
  for (const [line, instruction] of instructionLines(
    text,
    defined.flatMap((fn) => [...fn.instructions()]),
  )) {
    const position = program.positionOf(instruction);
    if (position !== undefined) builtAt.set(line, position.line);
  }
  return {
    text,
    portableText: isSound ? printIR(m, { llvm: MAX_LLVM_VERSION }) : undefined,
    builtAt,
    graphs: defined.map((fn) => ({ name: fn.name, dot: printCFG(fn) })),
  };
}

/** An older LLVM may lack something that the module uses. That is no fault of the program. */
function textFor(m: Module, llvm: number): string {
  try {
    return printIR(m, { llvm });
  } catch (error) {
    return messageOf(error).replace(/^/gm, "; ");
  }
}

/**
 * Each line of `text` that belongs to one of `instructions`, which are in the order of the text. An instruction starts
 * with two spaces, and goes on over lines that are indented further or close its list. Debug information is left out:
 * it is a record, or for an older LLVM a call, that the module has no instruction for.
 */
function* instructionLines(text: string, instructions: Instruction[]): Iterable<[number, Instruction]> {
  let index = -1;
  for (const [i, line] of text.split("\n").entries()) {
    if (!line.startsWith("  ") || /^ +(?:#dbg_|(?:tail )?call void @llvm\.dbg\.)/.test(line)) continue;
    if (!/^ {2}[ \]]/.test(line)) index++;
    yield [i + 1, instructions[index]];
  }
}

answer<BuilderCalls>({
  build,
  toBuilderCode: (text) => printBuilderCode(parseIR(text)),
});
