// A program for WASI runs in a Node of its own, so that it can be killed and can use the terminal as any other.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { childNodeEnv } from "../calling/child-node";

/** The child's program. It is text, since irloom may be part of a bundle. A trap ends it as `abort` would. */
const CHILD = `
const { readFileSync, writeSync } = require("node:fs");
const { path, args, env, preopens } = JSON.parse(readFileSync(process.argv[1], "utf8"));
const wasi = new (require("node:wasi").WASI)({ version: "preview1", args, env, preopens, returnOnExit: true });
const instance = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), wasi.getImportObject());
try {
  process.exitCode = wasi.start(instance) & 0xff;
} catch (error) {
  writeSync(2, "wasm trap: " + (error.message ?? "an exception was not caught") + "\\n");
  process.kill(process.pid, "SIGABRT");
}`;

const NODE_FLAGS = [
  // node:wasi warns that it is experimental.
  "--no-warnings",
  // Wasm's calls use the engine's stack, which by default is far smaller than a program's. This is in KiB.
  "--stack-size=4000",
  // With fast calls, Node 20 and 22 can crash in a WASI call after the memory has grown.
  "--no-turbo-fast-api-calls",
];

/** What a program is given. It has only the environment `env`, and only the files under `cwd`. */
export interface Grants {
  args?: readonly string[];
  env?: Readonly<Record<string, string | undefined>>;
  cwd?: string;
}

/** The arguments and the environment with which Node runs the program at `path`. Its settings go in `folder`. */
export function wasiCommand(path: string, folder: string, grants: Grants): { args: string[]; env: NodeJS.ProcessEnv } {
  const { args = [], env = {}, cwd } = grants;
  const preopens = cwd === undefined ? {} : { "/": resolve(cwd) };
  const settings = join(folder, "settings.json");
  writeFileSync(settings, JSON.stringify({ path, args: ["main", ...args], env, preopens }));
  return { args: [...NODE_FLAGS, "-e", CHILD, settings], env: childNodeEnv() };
}
