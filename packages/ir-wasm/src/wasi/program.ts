// How modules become a program for WASI.
import { IRError, type IRFunction, type Module } from "ir-core";
import { parseIR } from "ir-parse";
import { exportedFunctions } from "../border/symbols";
import { wasmStackFlags } from "../instance/flags";
import { withSizeAdapters } from "./sizes";

/** The triple of wasm with a C library. */
export const WASI_TARGET = "wasm32-unknown-wasip1";

/** Flags for wasm-ld. */
export const PROGRAM_LINK_FLAGS = [
  // Its one usual warning is of a call with the wrong signature, which would trap.
  "--fatal-warnings",
  // Without this, printf and scanf trap at a long double.
  "-lc-printscan-long-double",
  ...wasmStackFlags(8 << 20),
];

/** What the C library calls. clang gives a C program's `main` this name. */
const ENTRY = "__main_argc_argv";
const ARGUMENTS = ["i32 %argc", "ptr %argv", "ptr %envp"];

/** What to compile for valid modules: those, with what they need to call the C library and to be called by it. */
export function programOf(operation: string, given: readonly Module[]): readonly Module[] {
  const modules = withSizeAdapters(given);
  const functions = modules.flatMap(exportedFunctions);
  if (functions.some(({ name }) => name === ENTRY)) return modules;
  const main = functions.find(({ name }) => name === "main");
  if (!main) throw new IRError(`${operation}: the module does not define a function "main" with external linkage`);
  return [...modules, entryFor(operation, main)];
}

function entryFor(operation: string, main: IRFunction): Module {
  const { result, params, varArg } = main.functionType;
  if (result.kind !== "int") {
    throw new IRError(`${operation}: main must return an integer, which is the exit code, and returns ${result}`);
  }
  if (varArg || !params.every((type, i) => ARGUMENTS[i]?.startsWith(`${type} `))) {
    throw new IRError(`${operation}: main can take (i32, ptr, ptr) or the start of that, and is ${main.functionType}`);
  }
  const cast = result.bits === 32 ? "bitcast" : result.bits < 32 ? "zext" : "trunc";
  return parseIR(`
    @environ = external global ptr
    declare ${result} @main(${params.join(", ")})
    define i32 @${ENTRY}(i32 %argc, ptr %argv) {
      ${params.length === 3 ? "%envp = load ptr, ptr @environ" : ""}
      %result = call ${result} @main(${ARGUMENTS.slice(0, params.length).join(", ")})
      %code = ${cast} ${result} %result to i32
      ret i32 %code
    }`);
}
