// Programs that report numbers, and how to run them on each kind of target.
import { join } from "node:path";
import {
  defineFunction,
  type FunctionBuilder,
  functionType,
  i32,
  type IRFunction,
  Module,
  ptr,
  voidType,
} from "irloom";
import { compile, hostTarget, instantiateWasm, type OptimizationLevel, run } from "irloom/run";
import {
  execForeign,
  execOk,
  FOREIGN_TARGETS,
  LLVM_VERSION,
  type Need,
  runForeign,
  tempDir,
  writeTempFile,
} from "test-support";

export const LEVELS = [0, 2] as const;

/** A module for `target`. `prepare` gives the body of the program, in which `note(i32)` reports a number. */
export function programFor(
  target: string,
  prepare: (m: Module, note: IRFunction) => (b: FunctionBuilder) => void,
): Module {
  const m = new Module("test", { target });
  const note = m.addFunction("note", functionType(voidType, [i32]));
  if (!target.startsWith("wasm")) {
    const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
    defineFunction(note, (b, n) => b.call(printf, b.createGlobalString("%d\n"), n));
  }
  const main = prepare(m, note);
  defineFunction(m.addFunction("start", functionType(voidType, [])), main);
  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    b.call(m.getFunction("start")!);
    b.return(0);
  });
  return m;
}

export interface Platform {
  readonly name: string;
  readonly needs: Need[];
  readonly hasFunclets?: boolean;
  target(): string;
  /** The numbers that the program reports. */
  run(m: Module, level: OptimizationLevel): Promise<number[]>;
}

function numbersIn({
  stdout,
  stderr,
  exitCode,
}: {
  stdout: string;
  stderr: string;
  exitCode: number | null;
}): number[] {
  expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  return stdout.split("\n").filter(Boolean).map(Number);
}

export const NATIVE: Platform = {
  name: "natively",
  needs: ["clang"],
  target: hostTarget,
  run: async (m, level) => numbersIn(await run(m, { level })),
};

export const WASM: Platform = {
  name: "as wasm",
  needs: ["clang", "wasm-ld"],
  target: () => "wasm32",
  async run(m, level) {
    const notes: number[] = [];
    const { exports } = await instantiateWasm(m, { level, imports: { note: (n: number) => void notes.push(n) } });
    exports.start();
    return notes;
  },
};

export const MINGW: Platform = {
  name: "under wine",
  needs: [...FOREIGN_TARGETS.mingw.needs, "/usr/lib/gcc/x86_64-w64-mingw32/12-win32/libstdc++.a"],
  target: () => FOREIGN_TARGETS.mingw.triple,
  run: async (m, level) => numbersIn(await runForeign(FOREIGN_TARGETS.mingw, m, { level })),
};

/** MSVC's libraries are not at hand, but wine has the runtime. These two files stand for what the libraries would add. */
const MSVC_START = `int main(void); void exit(int); void entry(void) { exit(main()); }
  int _fltused; void *typeInfoTable __asm__("??_7type_info@@6B@");`;
const MSVC_IMPORTS = "LIBRARY msvcr120.dll\nEXPORTS printf exit malloc free _CxxThrowException __CxxFrameHandler3\n";

export const MSVC: Platform = {
  name: "with funclets under wine",
  needs: ["clang", "lld", "llvm-dlltool", "wine"],
  hasFunclets: true,
  target: () => "x86_64-pc-windows-msvc",
  async run(m, level) {
    const [object, start, imports, program] = ["m.obj", "start.obj", "crt.lib", "m.exe"].map((name) =>
      join(tempDir(), name),
    );
    const tool = (name: string, ...args: string[]) => execOk(`${name}-${LLVM_VERSION}`, args);
    await compile(m, { level, emit: "object", output: object });
    tool("clang", `--target=${m.targetTriple}`, "-w", "-c", writeTempFile("start.c", MSVC_START), "-o", start);
    tool("llvm-dlltool", "-m", "i386:x86-64", "-d", writeTempFile("crt.def", MSVC_IMPORTS), "-l", imports);
    tool(
      "lld",
      "-flavor",
      "link",
      "/entry:entry",
      "/subsystem:console",
      "/nodefaultlib",
      `/out:${program}`,
      object,
      start,
      imports,
    );
    return numbersIn(execForeign(FOREIGN_TARGETS.mingw, program));
  },
};

/** The targets whose programs are verified and compiled, which needs none of their libraries. */
export const OBJECT_TARGETS = ["x86_64-pc-windows-msvc", "i686-pc-windows-msvc", "arm64-apple-macosx"];

/** Verifies `m`, and compiles it to an object. */
export async function expectObject(m: Module, level: OptimizationLevel): Promise<void> {
  expect((await compile(m, { emit: "object", level })).length).toBeGreaterThan(0);
}
