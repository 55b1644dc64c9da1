// Runs programs for other machines: under qemu for Linux, and under wine for Windows.
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import type { CompileOptions, Modules } from "irloom/run";
import { tempDir, writeTempFile } from "./files";
import { exec, LLVM_VERSION, type ProgramResult } from "./tools";

/** A target whose programs the tests can run. */
export interface ForeignTarget {
  triple: string;
  /** The program that runs its executables. */
  emulator: string;
  /** What to give `testWith` or `describeWith`. */
  needs: string[];
}

function foreign(triple: string, emulator: string, cLibrary: string): ForeignTarget {
  return { triple, emulator, needs: ["clang", "ld.lld", emulator, cLibrary] };
}

export const FOREIGN_TARGETS = {
  aarch64: foreign("aarch64-linux-gnu", "qemu-aarch64", "/usr/aarch64-linux-gnu/lib/libc.a"),
  arm: foreign("armv7-linux-gnueabihf", "qemu-arm", "/usr/arm-linux-gnueabihf/lib/libc.a"),
  i686: foreign("i686-linux-gnu", "qemu-i386", "/usr/i686-linux-gnu/lib/libc.a"),
  riscv64: foreign("riscv64-linux-gnu", "qemu-riscv64", "/usr/riscv64-linux-gnu/lib/libc.a"),
  mingw: foreign("x86_64-w64-mingw32", "wine", "/usr/x86_64-w64-mingw32/lib/libmsvcrt.a"),
};

/** Wine takes many seconds to set up its folder, so one is kept between runs. Without these two parts it fetches nothing. */
const WINE_ENV = {
  WINEPREFIX: join(tmpdir(), `irloom-wine-${userInfo().uid}`),
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  WINEDEBUG: "-all",
};

/** Wine's services outlive a program by some seconds, which speeds up the next. They would hold pipes open, but not files. */
function runUnderWine(program: string, args: readonly string[]): ProgramResult {
  const options = { env: { ...process.env, ...WINE_ENV }, timeout: 300_000 };
  // What wine prints while it sets up must not count as the program's output.
  if (!existsSync(join(WINE_ENV.WINEPREFIX, "system.reg"))) {
    spawnSync("wine", ["wineboot", "--init"], { ...options, stdio: "ignore" });
  }
  const paths = [writeTempFile("stdout", ""), writeTempFile("stderr", "")];
  const files = paths.map((path) => openSync(path, "w"));
  const { status, signal } = spawnSync("wine", [program, ...args], { ...options, stdio: ["ignore", ...files] });
  files.forEach((file) => closeSync(file));
  const [stdout, stderr] = paths.map((path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n"));
  return { stdout, stderr, exitCode: status, signal };
}

/** Runs an executable for `target`, which for Linux must be static. Windows' line ends become `\n`. */
export function execForeign(target: ForeignTarget, program: string, args: readonly string[] = []): ProgramResult {
  return target.emulator === "wine" ? runUnderWine(program, args) : exec(target.emulator, [program, ...args]);
}

/** Compiles and links modules for `target` with `compile`, and runs the program. `objects` may name C files. */
export async function runForeign(
  target: ForeignTarget,
  m: Modules,
  options: CompileOptions = {},
): Promise<ProgramResult> {
  const linkerFlags = [...(target.emulator === "wine" ? [] : ["-static"]), ...(options.linkerFlags ?? [])];
  const output = join(tempDir(), "program.exe");
  // Loaded here, so that the tests which never compile do not pay for it.
  const { compile } = await import("irloom/run");
  await compile(m, { llvm: LLVM_VERSION, ...options, target: target.triple, emit: "executable", linkerFlags, output });
  return execForeign(target, output);
}
