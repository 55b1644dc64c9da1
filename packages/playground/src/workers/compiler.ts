// Compiles, and runs what was compiled. The page has one of these for each job, so that stopping a program does not
// unload the compiler, which is loaded when it is first needed.
import { parseIR, printIR } from "irloom";
import { compileWasm, type LoadProgress, optimizeWasm, runWasm } from "irloom/wasm";
import type { CompilerCalls } from "../protocol";
import { answer, notify } from "./answer";

/** How many bytes a program may print. A page slows down with more. */
const MAX_OUTPUT = 200_000;

const onProgress = ({ loaded, total }: LoadProgress): void => notify({ progress: loaded / total });
/** The findings of `lint` are already listed under the editor. */
const onDiagnostic = (): void => {};

answer<CompilerCalls>({
  async optimize({ text, llvm }) {
    return printIR(await optimizeWasm(parseIR(text, { name: "optimised" }), { onProgress, onDiagnostic }), { llvm });
  },
  compile: (text) => compileWasm(parseIR(text), { emit: "program", onProgress, onDiagnostic }),
  async run({ program, stdin }) {
    const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
    const onOutput = (bytes: Uint8Array, stream: "stdout" | "stderr"): void =>
      notify({ printed: decoders[stream].decode(bytes, { stream: true }), stream });
    const { exitCode, trap } = await runWasm(program, { stdin, onOutput, maxOutput: MAX_OUTPUT });
    return trap === undefined ? `Exit code ${exitCode}` : `The program trapped: ${trap}`;
  },
});
