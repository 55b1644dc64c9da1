import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { CInterface } from "ir-abi";
import { targetOf } from "ir-abi/internal";
import type { Module } from "ir-core";
import { checkOptions, isOptionsObject, refuse, show } from "ir-core/internal";
import { checkOption, isListOf, isWord } from "ir-wasm/internal";
import { CLANG } from "../codegen";
import { type Job, withJob } from "../job";
import { checkCommonOptions, type CommonOptions } from "../options";
import { clangFlags } from "../toolchain/processor";
import { codeFor } from "../units";
import { CHeader } from "./header";
import { type Names, readNames } from "./names";
import { probe, SOURCE_FILE } from "./probes";

/** The options of `importC`. */
export interface ImportCOptions extends Omit<CommonOptions, "level" | "cache"> {
  /** Folders to search for headers, as with `-I`. `#include "x.h"` also looks in the working folder. */
  includePaths?: readonly string[];
  /** Macros to define first, as with `-D`. `true` is 1, and `false` leaves one out. */
  defines?: Readonly<Record<string, string | number | bigint | boolean | undefined>>;
}

const OWN_OPTIONS = ["includePaths", "defines"];
const IMPORT_OPTIONS = [...OWN_OPTIONS, "llvm", "cpu", "features", "compilerFlags", "signal", "onDiagnostic"];

/**
 * The source is compiled at level 2, since level 0 marks each function `optnone`, and with exceptions, so that one can
 * pass through an inline function. The headers are told of neither, or they would switch to other definitions.
 */
const SOURCE_FLAGS = ["-fexceptions", "-U__EXCEPTIONS", "-U__OPTIMIZE__"];

/**
 * Has the installed clang read C `source`, such as `#include <time.h>`, for the target of `m`. The result gives its
 * functions, types, constants and variables by name, and declares each in `m` when it is first asked for.
 */
export async function importC(m: Module, source: string, options: ImportCOptions = {}): Promise<CHeader> {
  targetOf("importC", m);
  if (typeof source !== "string")
    refuse("importC", `expected C source, such as "#include <time.h>"; got ${show(source)}`);
  checkOptions("importC", options, IMPORT_OPTIONS);
  checkCommonOptions("importC", options, OWN_OPTIONS);
  const c = new CInterface(m);
  const flags = [
    ...SOURCE_FLAGS,
    ...preprocessorFlags(options),
    ...clangFlags(codeFor("importC", m.targetTriple, options, 2)),
  ];
  return withJob("importC", options, CLANG, async (job) => {
    writeFileSync(job.path(SOURCE_FILE), `${source}\n`);
    return new CHeader(c, await probe(job, flags, await findNames(job, flags)));
  });
}

function preprocessorFlags({ includePaths = [], defines = {} }: ImportCOptions): string[] {
  checkOption("importC: includePaths", includePaths, isListOf(includePaths, isWord), "an array of folders");
  checkOption("importC: defines", defines, isOptionsObject(defines), "an object of values by name");
  const macros = Object.entries(defines).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (!/^[A-Za-z_]\w*(\([\w, .]*\))?$/.test(name)) refuse("importC: defines", `${show(name)} cannot name a macro`);
    const isText = ["string", "number", "bigint", "boolean"].includes(typeof value) && !/[\0\r\n]/.test(String(value));
    checkOption(`importC: defines.${name}`, value, isText, "one line of text, a number or a boolean");
    return [`-D${name}=${value === true ? 1 : value}`];
  });
  return ["-iquote", process.cwd(), ...includePaths.map((path) => `-I${resolve(path)}`), ...macros];
}

/** The first run passes on clang's errors and warnings about the source. */
async function findNames(job: Job, flags: readonly string[]): Promise<Names> {
  const [clang, args] = [job.toolchain.tools.clang!, [...flags, "-fno-color-diagnostics", job.path(SOURCE_FILE)]];
  const tree = await job.tool(clang, [...args, "-fsyntax-only", "-Xclang", "-ast-dump"]);
  const { output: macros } = await job.quietTool(clang, [...args, "-E", "-dM"]);
  return readNames(tree, macros);
}
