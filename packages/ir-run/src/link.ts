export { symbolName } from "ir-wasm/internal";
export { exportedFunctions } from "./linking/facts";
export { forLinker } from "./linking/step";

/** `options`, for a program that is started here. */
export function withRuntimePaths<O>(options: O): O {
  return { ...options, runsHere: true };
}
