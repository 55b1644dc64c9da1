import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Module } from "ir-core";

const FOLDER = join(__dirname, "../examples");

export interface Example {
  name: string;
  /** What its `main` prints, if it has one. */
  expected: string | undefined;
  build(): Promise<Module>;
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
      build: async () => (await import(join(FOLDER, file))).build(),
    };
  });

/** The examples that ask clang for part of their module. */
export const CLANG_EXAMPLES = ALL_EXAMPLES.filter(({ name }) =>
  /\b(readModule|importC)\(/.test(readFileSync(join(FOLDER, `${name}.ts`), "utf8")),
);

/** The examples that build their module with nothing but irloom. */
export const EXAMPLES = ALL_EXAMPLES.filter((example) => !CLANG_EXAMPLES.includes(example));
