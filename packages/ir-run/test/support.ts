import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseIR } from "irloom";
import { compile, type CompileOptions, type Modules } from "irloom/run";
import { execOk, tempDir, tool } from "test-support";

export const LLVM_22 = ["clang-22", "opt-22", "llc-22", "lli-22", "wasm-ld-22", "cc"];

/** A module whose `main` has this body, after the given declarations. */
export function program(body: string, declarations = "") {
  return parseIR(`${declarations}\ndefine i32 @main(i32 %argc, ptr %argv) {\n${body}\n}`, { name: "program" });
}

export const exitsWith = (code: number) => program(`ret i32 ${code}`);

/** A folder with only these tools of one LLVM version. */
export function folderWith(names: string[], version = 22) {
  const folder = tempDir();
  for (const name of names) symlinkSync(tool(name, version), join(folder, name));
  return folder;
}

/** Writes a shell script that stands in for a tool. */
export function fakeTool(folder: string, name: string, version: string, body = "exit 1") {
  mkdirSync(folder, { recursive: true });
  const script = `#!/bin/sh\nif [ "$1" = --version ]; then echo '${version}'; exit; fi\n${body}\n`;
  writeFileSync(join(folder, name), script, { mode: 0o755 });
  return join(folder, name);
}

/** Compiles C to `output`. */
export function compileC(source: string, output: string, ...flags: string[]) {
  execOk(tool("clang"), [...flags, "-x", "c", "-", "-o", output], { input: source });
  return output;
}

/** Sets environment variables while `body` runs. */
export async function withEnv<T>(variables: Record<string, string>, body: () => T | Promise<T>): Promise<T> {
  const saved = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await body();
  } finally {
    for (const name in variables) {
      if (name in saved) process.env[name] = saved[name];
      else delete process.env[name];
    }
  }
}

/** The assembly that `compile` gives. */
export async function assemblyOf(m: Modules, options: CompileOptions = {}) {
  return Buffer.from(await compile(m, { ...options, emit: "assembly", output: undefined })).toString();
}

/** clang's IR for C source, before any pass has run. */
export function fromClang(source: string, ...flags: string[]) {
  const args = ["-O2", "-Xclang", "-disable-llvm-passes", ...flags, "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"];
  return execOk(tool("clang"), args, { input: source });
}
