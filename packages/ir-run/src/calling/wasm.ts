import { readFileSync } from "node:fs";
import type { Module } from "ir-core";
import { checkArgumentCount } from "ir-core/internal";
import { cloneModule } from "ir-transform";
import type { LoadWasmOptions, WasmModule } from "ir-wasm";
import { buildInto, spaceOf, suppliedNames, WASM_TARGET, WasmLoader } from "ir-wasm/internal";
import { build, needOf } from "../build";
import { withJob } from "../job";
import { checkCommonOptions, type CommonOptions, LINK_OPTIONS, type LinkOptions } from "../options";
import { planCode } from "../units";

/** The options of `instantiateWasm`. */
export interface WasmOptions extends CommonOptions, LinkOptions, LoadWasmOptions {}

/** Compiles a module to wasm32 and instantiates it in this process. Its global constructors have run. */
export async function instantiateWasm(m: Module, options: WasmOptions = {}): Promise<WasmModule> {
  checkArgumentCount("instantiateWasm", arguments, 2);
  checkCommonOptions("instantiateWasm", options, ["imports", "memory", ...LINK_OPTIONS]);
  const { imports, memory, linkerFlags: ownFlags = [] } = options;
  const loader = new WasmLoader("instantiateWasm", m, options);
  const supplied = suppliedNames(m, imports);
  const plan = planCode("instantiateWasm", [m], m.targetTriple || WASM_TARGET, { ...options, supplied }, 2);

  function compile(source: Module, flags: string[], isFinal: boolean): Promise<Uint8Array> {
    const settings = { ...options, supplied, linkerFlags: [...ownFlags, ...flags], emit: "wasm" as const };
    const jobOptions = isFinal ? options : { ...options, onDiagnostic: () => {} };
    return withJob("instantiateWasm", jobOptions, needOf("wasm", plan), async (job) =>
      readFileSync(await build(job, [source], plan, settings)),
    );
  }

  if (memory === undefined) return loader.load(await compile(m, [], true));
  const copy = cloneModule(m);
  return loader.load(await buildInto(spaceOf("instantiateWasm", memory), (...step) => compile(copy, ...step)));
}
