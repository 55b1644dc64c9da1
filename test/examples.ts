import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Module } from "ir-core";

const FOLDER = join(__dirname, "../examples");

/** The examples whose `build` takes `{ target }`, since their IR depends on it. */
const NEED_A_TARGET = ["tiny"];

export interface Example {
  name: string;
  /** What its `main` prints, if it has one. */
  expected: string | undefined;
  /** `target` is where the module will run, if that is not this machine. Most examples build the same for all. */
  build(target?: string): Promise<Module>;
  /** The libraries that it says it must be linked with. */
  libraries(): Promise<string[] | undefined>;
  /** What it needs beside LLVM, for `testWith`. */
  needs: string[];
}

/** Every examples/NAME.ts. None is loaded until it is built. */
export const ALL_EXAMPLES: Example[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => {
    const name = basename(file, ".ts");
    const expectedFile = join(FOLDER, "expected", `${name}.txt`);
    return {
      name,
      expected: existsSync(expectedFile) ? readFileSync(expectedFile, "utf8") : undefined,
      build: async (target) => {
        const { build } = await import(join(FOLDER, file));
        return NEED_A_TARGET.includes(name) ? build({ target }) : build();
      },
      libraries: async () => (await import(join(FOLDER, file))).libraries,
      needs: name === "zlib" ? ["/usr/include/zlib.h"] : [],
    };
  });

/** The examples that ask clang for part of their module. */
export const CLANG_EXAMPLES = ALL_EXAMPLES.filter(({ name }) =>
  /\b(readModule|importC)\(/.test(readFileSync(join(FOLDER, `${name}.ts`), "utf8")),
);

/** The examples that build their module with nothing but irloom. */
export const EXAMPLES = ALL_EXAMPLES.filter((example) => !CLANG_EXAMPLES.includes(example));
