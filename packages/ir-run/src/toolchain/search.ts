// Where LLVM's programs are, and which version each is.
import { spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync, realpathSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** The LLVM programs that irloom uses. */
export type ToolName = "clang" | "opt" | "llc" | "lli" | "wasm-ld" | "ld.lld";

/** A file that is named like one of LLVM's programs. */
export interface Candidate {
  readonly name: ToolName;
  readonly path: string;
  /** The version that its name or folder claims. Trusting this saves starting every program on the machine. */
  readonly claimedVersion: number | undefined;
}

const TOOL_FILE = /^(clang|opt|llc|lli|wasm-ld|ld\.lld)(?:-?(\d+)(?:\.\d+)?)?(?:\.exe)?$/;
const VERSIONED_FOLDER = /[\\/]llvm[-@]?(\d+)[\\/]bin[\\/][^\\/]+$/;

/** The names in a folder, sorted; none if it cannot be read. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The folders on PATH. Relative ones are left out, so that the current folder never supplies a compiler. */
export function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

/** Where Debian, Fedora, Homebrew and the Windows installers put LLVM without adding it to PATH. */
export function usualFolders(): string[] {
  const within = (parent: string, pattern: RegExp, rest = "bin"): string[] =>
    listFolder(parent).flatMap((name) => (pattern.test(name) ? [join(parent, name, rest)] : []));
  if (process.platform === "win32") {
    const programFiles = process.env.ProgramFiles ?? "C:\\Program Files";
    const visualStudios = within(join(programFiles, "Microsoft Visual Studio"), /^\d+$/, "");
    return [join(programFiles, "LLVM/bin"), ...visualStudios.flatMap((vs) => within(vs, /./, "VC/Tools/Llvm/x64/bin"))];
  }
  const homebrew = ["/opt/homebrew/opt", "/usr/local/opt", "/home/linuxbrew/.linuxbrew/opt"];
  return ["/usr/lib", "/usr/lib64", ...homebrew].flatMap((parent) => within(parent, /^(llvm|lld)([-@]?\d+)?$/));
}

/** The first of `names` that is a program in one of `folders`. */
export function findIn(folders: readonly string[], ...names: string[]): string | undefined {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(isProgram);
}

/** The first of `names` that is a program on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  return findIn(pathFolders(), ...names);
}

/** The candidates in `folders`, in that order. */
export function candidatesIn(folders: readonly string[]): Candidate[] {
  return [...new Set(folders)].flatMap((folder) =>
    listFolder(folder).flatMap((file) => {
      const match = TOOL_FILE.exec(file);
      const path = join(folder, file);
      if (!match || !isProgram(path)) return [];
      const claimed = match[2] ?? VERSIONED_FOLDER.exec(realpathSync(path))?.[1];
      return { name: match[1] as ToolName, path, claimedVersion: claimed ? Number(claimed) : undefined };
    }),
  );
}

/** Apple numbers its clang apart from LLVM. Each row: the first Apple version that is based on an LLVM version. */
const APPLE_CLANG = [
  { from: 17_00_00, llvm: 19 },
  { from: 16_00_00, llvm: 17 },
  { from: 15_00_00, llvm: 16 },
  { from: 14_00_03, llvm: 15 },
  { from: 0, llvm: 14 },
];

/** The major LLVM version in what a tool prints for `--version`. */
export function parseVersion(text: string): number | undefined {
  const match = /(Apple )?(?:(?:clang|LLVM) version|LLD) (\d+)\.(\d+)(?:\.(\d+))?/.exec(text);
  if (!match) return undefined;
  const [major, minor, patch] = match.slice(2).map((digits) => Number(digits ?? 0));
  return match[1] ? APPLE_CLANG.find(({ from }) => major * 1_00_00 + minor * 1_00 + patch >= from)!.llvm : major;
}

const knownVersions = new Map<string, number>();

/** The version that a program reports, or `undefined` if it does not start or is no part of LLVM. */
export function askVersion(path: string): number | undefined {
  const key = `${statSync(path, { throwIfNoEntry: false })?.mtimeMs} ${path}`;
  if (knownVersions.has(key)) return knownVersions.get(key);
  const { stdout, status } = spawnSync(path, ["--version"], { encoding: "utf8", timeout: 30_000, windowsHide: true });
  const version = status === 0 ? parseVersion(stdout) : undefined;
  if (version !== undefined) knownVersions.set(key, version);
  return version;
}
