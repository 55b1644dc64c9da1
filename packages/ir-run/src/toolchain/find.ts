// Which LLVM to use.
import { realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { IRError } from "ir-core";
import { checkArgumentCount, checkOptions, REFERENCE_LLVM_VERSION, show } from "ir-core/internal";
import { MIN_LLVM_VERSION } from "ir-print";
import { ToolchainError } from "../errors";
import {
  askVersion,
  type Candidate,
  candidatesIn,
  findIn,
  findOnPath,
  pathFolders,
  type ToolName,
  usualFolders,
} from "./search";

/** The programs of one LLVM version. */
export interface Toolchain {
  /** The major version. */
  readonly version: number;
  /** The path of each program that was found. */
  readonly tools: Readonly<Partial<Record<ToolName, string>>>;
}

/** How to find LLVM. */
export interface ToolchainOptions {
  /**
   * A major version, a folder with LLVM's programs (or with `bin`), one such program, or a result of `findToolchain`.
   * The default is the variable `IRLOOM_LLVM`, and then the newest installed version that can do the work.
   */
  llvm?: number | string | Toolchain;
}

/** What a piece of work asks of a toolchain. */
export interface Need {
  /** Completes "no LLVM with ...". */
  readonly description: string;
  isMetBy(tools: Toolchain["tools"]): boolean;
}

export const ANY_TOOL: Need = {
  description: "clang, opt, llc or lli",
  isMetBy: ({ clang, opt, llc, lli }) => Boolean(clang ?? opt ?? llc ?? lli),
};

/** Where to look, as the user chose. */
interface Search {
  candidates: Candidate[];
  /** The only version that will do. */
  version?: number;
  /** Completes "no LLVM was found ...". */
  place: string;
}

function everywhere(): Candidate[] {
  return candidatesIn([...pathFolders(), ...usualFolders()]);
}

function searchFor(choice: number | string | undefined): Search {
  const llvm = choice ?? (process.env.IRLOOM_LLVM || undefined);
  if (llvm === undefined) return { candidates: everywhere(), place: "on PATH or in the usual places" };
  if (typeof llvm !== "number" && (typeof llvm !== "string" || llvm === "")) {
    throw new IRError(`llvm must be a version, a path or a toolchain, got ${show(llvm)}`);
  }
  const place = `for ${choice === undefined ? "IRLOOM_LLVM=" : "llvm "}${llvm}`;
  if (/^\d+$/.test(String(llvm))) return { candidates: everywhere(), version: Number(llvm), place };

  const path = resolve((/[\\/]/.test(String(llvm)) ? undefined : findOnPath(String(llvm))) ?? String(llvm));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new ToolchainError(`no LLVM was found ${place}: there is no such file or folder`);
  if (stats.isDirectory()) return { candidates: candidatesIn([path, join(path, "bin")]), place };
  const version = askVersion(path);
  if (version === undefined) throw new ToolchainError(`no LLVM was found ${place}: it reports no LLVM version`);
  const beside = candidatesIn([dirname(path)]);
  return { candidates: [...beside.filter((tool) => tool.path === path), ...beside], version, place };
}

function versionOf({ claimedVersion, path }: Candidate): number | undefined {
  return claimedVersion ?? askVersion(path);
}

/** The versions among `candidates`, newest first. */
function versionsOf(candidates: readonly Candidate[]): number[] {
  const versions = new Set(candidates.map(versionOf).filter((version) => version !== undefined));
  return [...versions].sort((a, b) => b - a);
}

/** The first candidate of each name that runs and really is of `version`. Each is started when it is first asked for. */
function toolchainOf(candidates: readonly Candidate[], version: number): Toolchain {
  const own = candidates.filter((tool) => versionOf(tool) === version);
  const tools = {};
  for (const name of new Set(own.map((tool) => tool.name))) {
    const get = (): string | undefined => own.find((t) => t.name === name && askVersion(t.path) === version)?.path;
    Object.defineProperty(tools, name, { get, enumerable: true });
  }
  return { version, tools };
}

/** A toolchain as plain data, with only the programs that work. */
function settled({ version, tools }: Toolchain): Toolchain {
  return { version, tools: Object.fromEntries(Object.entries(tools).filter(([, path]) => path !== undefined)) };
}

function isToolchain(llvm: unknown): llvm is Toolchain {
  return typeof llvm === "object" && llvm !== null && "version" in llvm && "tools" in llvm;
}

/** The newest toolchain that meets `need`, among those that the user's choice leaves. */
export function selectToolchain(llvm: ToolchainOptions["llvm"], need: Need): Toolchain {
  if (isToolchain(llvm)) {
    if (need.isMetBy(llvm.tools)) return llvm;
    throw new ToolchainError(
      `the given LLVM ${llvm.version} lacks ${need.description}.\n${installAdvice(llvm.version)}`,
    );
  }
  const { candidates, version: only, place } = searchFor(llvm);
  for (const version of only === undefined ? versionsOf(candidates) : [only]) {
    const toolchain = toolchainOf(candidates, version);
    if (version >= MIN_LLVM_VERSION && need.isMetBy(toolchain.tools)) return toolchain;
  }
  const problem =
    only !== undefined && only < MIN_LLVM_VERSION
      ? `LLVM ${only} is too old: irloom needs ${MIN_LLVM_VERSION} or later.`
      : `no LLVM ${MIN_LLVM_VERSION} or later with ${need.description} was found ${place}.`;
  const isChosen = Boolean(llvm ?? process.env.IRLOOM_LLVM);
  const hasNone = versionsOf(candidates).every((version) => version < MIN_LLVM_VERSION);
  const advice = [
    installAdvice(only ?? (isChosen ? versionsOf(candidates)[0] : undefined)),
    ...(hasNone ? [WITHOUT_LLVM] : []),
  ];
  throw new ToolchainError([problem, ...describeCandidates(candidates), ...advice].join("\n"));
}

/** The LLVM that `run`, `compile` and the rest try first. Throws `ToolchainError` if none is usable. */
export function findToolchain(options: ToolchainOptions = {}): Toolchain {
  checkArgumentCount("findToolchain", arguments, 1);
  checkOptions("findToolchain", options, ["llvm"]);
  return settled(selectToolchain(options.llvm, ANY_TOOL));
}

/** Every version in the places that `llvm` leaves, newest first, those that are too old included. */
export function listToolchains(llvm?: number | string): Toolchain[] {
  const { candidates } = searchFor(llvm);
  return versionsOf(candidates).map((version) => settled(toolchainOf(candidates, version)));
}

/** The newest `name` on the machine. Linkers read objects, not IR, so they need not match the compiler. */
export function findAnyVersion(name: ToolName): string | undefined {
  const candidates = everywhere().filter((tool) => tool.name === name);
  for (const version of versionsOf(candidates)) {
    const path = toolchainOf(candidates, version).tools[name];
    if (path !== undefined) return path;
  }
  return undefined;
}

/** A less common program of the toolchain's LLVM, such as `dsymutil`, which is installed beside the others. */
export function findBeside({ tools }: Toolchain, name: string): string | undefined {
  const folders = [tools.opt, tools.clang].flatMap((path) => (path ? [dirname(realpathSync(path))] : []));
  return findIn(folders, name);
}

/** A line for each version and folder. A program that several links lead to is listed once. */
function describeCandidates(candidates: readonly Candidate[]): string[] {
  const groups = new Map<string, Set<string>>();
  const seen = new Set<string>();
  for (const { name, path } of candidates) {
    const identity = `${name} ${realpathSync(path)}`;
    if (seen.has(identity)) continue;
    seen.add(identity);
    const version = askVersion(path);
    const what = version === undefined ? "programs that do not run" : `LLVM ${version}`;
    const key = `${what}${version !== undefined && version < MIN_LLVM_VERSION ? " (too old)" : ""} in ${dirname(path)}`;
    groups.set(key, (groups.get(key) ?? new Set<string>()).add(name));
  }
  return [...groups].map(([key, names]) => `Found ${key}: ${[...names].join(", ")}.`);
}

const WITHOUT_LLVM =
  "To do without LLVM: npm install @yowasp/clang, and run a module built for " +
  '"wasm32-wasip1", or use compileWasm and runWasm from irloom/wasm.';

/** The version that was asked for, if `asked` is one that irloom can use, and else the usual one. */
export function versionToInstall(asked: unknown): number {
  return Number(asked) >= MIN_LLVM_VERSION ? Number(asked) : REFERENCE_LLVM_VERSION;
}

/** What to install on this system, for a user who chose the version `asked`. */
export function installAdvice(asked?: number): string {
  const v = versionToInstall(asked);
  const commands: Partial<Record<NodeJS.Platform, string>> = {
    darwin: "brew install llvm lld",
    win32: "winget install LLVM.LLVM",
  };
  const command = commands[process.platform] ?? `apt install clang-${v} lld-${v} llvm-${v} llvm-${v}-runtime`;
  return `Install LLVM (${command}), or set IRLOOM_LLVM to the folder that holds it.`;
}
