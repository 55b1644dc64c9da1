// Compiles, and runs what was compiled. The page has one of these for each job, so that stopping a program does not
// unload the compiler, which is loaded when it is first needed.
import { type Module, parseIR, printIR } from "irloom";
import { compileWasm, type LoadProgress, optimizeWasm, runWasm } from "irloom/wasm";
import type { CompilerCalls } from "../protocol";
import { answer, notify } from "./answer";

/** How many bytes a program may print. A page slows down with more. */
const MAX_OUTPUT = 200_000;

const onProgress = ({ loaded, total }: LoadProgress): void => notify({ progress: loaded / total });
/** The findings of `lint` are already listed under the editor. */
const onDiagnostic = (): void => {};

/** Pasted IR is mostly for some other machine, and the compiler's own refusal speaks of calls that the user never made. */
function moduleToCompile(text: string): Module {
  const m = parseIR(text, { name: "program" });
  if (m.targetTriple === "" || m.targetTriple.startsWith("wasm32")) return m;
  throw new Error(
    `This module is for ${m.targetTriple}, and the playground compiles only for wasm32.\n` +
      "Remove its target and its data layout from the program. C's long and size_t then have 32 bits.",
  );
}

answer<CompilerCalls>({
  async optimize({ text, llvm }) {
    return printIR(await optimizeWasm(moduleToCompile(text), { onProgress, onDiagnostic }), { llvm });
  },
  compile: (text) => compileWasm(moduleToCompile(text), { emit: "program", onProgress, onDiagnostic }),
  async run({ program, stdin }) {
    const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
    const onOutput = (bytes: Uint8Array, stream: "stdout" | "stderr"): void =>
      notify({ printed: decoders[stream].decode(bytes, { stream: true }), stream });
    const { exitCode, trap } = await runWasm(program, { stdin, onOutput, maxOutput: MAX_OUTPUT });
    return trap === undefined ? `Exit code ${exitCode}` : `The program trapped: ${trap}`;
  },
});
