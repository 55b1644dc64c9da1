// Running a program in this thread, with WASI's files in memory.
import type * as Shim from "@bjorn3/browser_wasi_shim";
import { IRError, Module } from "ir-core";
import { checkArgumentCount, checkOptions, encodeText, joinBytes, show } from "ir-core/internal";
import { compileProgram, COMPILER_OPTIONS, type WasmCompilerOptions } from "../compiler/compile";
import { readImports } from "../instance/binary";
import { compileBytes, copyOfBytes, explained, instantiate, type WasmMemory } from "../instance/engine";
import { checkOption, isArgument, isListOf } from "../prepare/index";
import { contentsOf, folderOf } from "./files";

/** The options of `runWasm`. */
export interface RunWasmOptions extends WasmCompilerOptions {
  /** The program's arguments, after its name. */
  args?: readonly string[];
  /** Its standard input. The default is none. */
  stdin?: string | Uint8Array;
  /** Its environment. The default is an empty one. */
  env?: Readonly<Record<string, string | undefined>>;
  /** The files that it has, in memory, by their paths. Without this it can neither open nor make any. */
  files?: Readonly<Record<string, string | Uint8Array>>;
  /** The most bytes that it may print before it is stopped and the call rejects. The default is 256 MiB. */
  maxOutput?: number;
  /** Gets the bytes that it prints, as it prints them. */
  onOutput?: (bytes: Uint8Array, stream: "stdout" | "stderr") => void;
}

/** How a wasm program ended, and what it printed, read as UTF-8. */
export interface RunWasmResult {
  stdout: string;
  stderr: string;
  /** `null` if it trapped. */
  exitCode: number | null;
  /** Why it trapped, if it did, such as `"unreachable"` for `abort`. */
  trap?: string;
  /** Its files as it left them, if it was given `files`. */
  files?: Record<string, Uint8Array>;
}

const OWN_OPTIONS = ["args", "stdin", "env", "files", "maxOutput", "onOutput"];
const WASI_GROUP = "wasi_snapshot_preview1";
const MAX_OUTPUT = 2 ** 28;

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/**
 * Runs the `main` of a module with a C library, or a program from `compileWasm`. A trap or a failing exit code is a
 * result. The program runs in this thread, so call this in a worker to be able to stop it.
 */
export async function runWasm(
  program: Module | ArrayBufferView | ArrayBuffer,
  options: RunWasmOptions = {},
): Promise<RunWasmResult> {
  checkArgumentCount("runWasm", arguments, 2);
  checkRunOptions(options);
  const bytes =
    program instanceof Module ? await compileProgram("runWasm", [program], options) : copyOfBytes("runWasm", program);
  const compiled = await compileBytes("runWasm", bytes);
  const shim = await import("@bjorn3/browser_wasi_shim");
  const output = new Output(options);
  const folder = options.files && folderOf(shim, options.files);
  const wasi = newWasi(shim, options, output, folder);
  const isForWasi = readImports(bytes).every(({ group }) => group === WASI_GROUP);
  const instance = isForWasi ? await instantiate(compiled, { [WASI_GROUP]: wasi.wasiImport }) : undefined;
  if (!instance?.exports._start)
    throw new IRError('runWasm: the bytes are no program for WASI; compile with emit: "program"');

  let end: Pick<RunWasmResult, "exitCode" | "trap">;
  try {
    end = { exitCode: wasi.start(instance as never) & 0xff };
  } catch (error) {
    if (output.hasFailed) throw error;
    end = { exitCode: null, trap: (explained(error) as Error).message };
  }
  return {
    stdout: output.text("stdout"),
    stderr: output.text("stderr"),
    ...end,
    ...(folder && { files: contentsOf(shim, folder.dir) }),
  };
}

function checkRunOptions(options: RunWasmOptions): void {
  checkOptions("runWasm", options, [...OWN_OPTIONS, ...COMPILER_OPTIONS]);
  const { args, stdin, env, files, maxOutput, onOutput } = options;
  const isData = (value: unknown): boolean => typeof value === "string" || value instanceof Uint8Array;
  const isRecordOf = (value: unknown, isValid: (item: unknown) => boolean): boolean =>
    typeof value === "object" && value !== null && !Array.isArray(value) && Object.values(value).every(isValid);
  checkOption("runWasm: args", args, isListOf(args, isArgument), "an array of strings without NUL");
  checkOption("runWasm: stdin", stdin, isData(stdin), "a string or a Uint8Array");
  const isVariable = (value: unknown): boolean => value === undefined || isArgument(value);
  checkOption("runWasm: env", env, isRecordOf(env, isVariable), "an object of strings without NUL");
  checkOption("runWasm: files", files, isRecordOf(files, isData), "an object of strings and Uint8Arrays");
  const isLimit = typeof maxOutput === "number" && maxOutput > 0 && maxOutput <= MAX_OUTPUT;
  checkOption("runWasm: maxOutput", maxOutput, isLimit, `from 1 to ${show(MAX_OUTPUT)} bytes`);
  checkOption("runWasm: onOutput", onOutput, typeof onOutput === "function", "a function");
}

/** Collects what the program prints. */
class Output {
  /** Whether `write` has thrown, which is then not the program's fault. */
  hasFailed = false;
  private readonly chunks = { stdout: [] as Uint8Array[], stderr: [] as Uint8Array[] };
  private size = 0;

  constructor(private readonly options: RunWasmOptions) {}

  write(stream: "stdout" | "stderr", bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    const { maxOutput = MAX_OUTPUT, onOutput } = this.options;
    try {
      this.size += bytes.length;
      if (this.size > maxOutput)
        throw new IRError(`runWasm: the program printed more than ${maxOutput} bytes and was stopped`);
      this.chunks[stream].push(bytes);
      onOutput?.(bytes.slice(), stream);
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  text(stream: "stdout" | "stderr"): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(joinBytes(this.chunks[stream]));
  }
}

function newWasi(shim: typeof Shim, options: RunWasmOptions, output: Output, folder: Shim.Fd | undefined): Shim.WASI {
  const { stdin = "", env = {} } = options;
  const args = ["main", ...(options.args ?? [])];
  const variables = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]));
  const streams = [
    new shim.OpenFile(new shim.File(typeof stdin === "string" ? encodeText(stdin) : stdin, { readonly: true })),
    new shim.ConsoleStdout((bytes) => output.write("stdout", bytes)),
    new shim.ConsoleStdout((bytes) => output.write("stderr", bytes)),
  ];
  const wasi = new shim.WASI(args, variables, folder ? [...streams, folder] : streams, { debug: false });
  // The library's own counts characters and not bytes, so an argument that is not ASCII would overrun its buffer.
  wasi.wasiImport.args_sizes_get = (count: number, size: number) => {
    const view = new DataView((wasi.inst.exports.memory as WasmMemory).buffer);
    view.setUint32(count, args.length, true);
    view.setUint32(size, new TextEncoder().encode(args.join(" ")).length + 1, true);
    return 0;
  };
  return wasi;
}
