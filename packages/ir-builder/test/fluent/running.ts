// Programs that report numbers, and how to run them on each kind of target.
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
import { FOREIGN_TARGETS, type Need, runForeign } from "test-support";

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

/** The targets whose programs only compile here. */
export const OBJECT_TARGETS = ["x86_64-pc-windows-msvc", "i686-pc-windows-msvc", "arm64-apple-macosx"];

/** Verifies `m`, and compiles it to an object. */
export async function expectObject(m: Module, level: OptimizationLevel): Promise<void> {
  expect((await compile(m, { emit: "object", level })).length).toBeGreaterThan(0);
}
