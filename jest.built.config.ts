/** @jest-config-loader esbuild-register */
// Runs the tests that use only public names against dist/, so that what is published is tested as the source is.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Config } from "jest";
import sourceConfig from "./jest.config";

/** An import or a mock of a package's inside, or a member that is not public. */
const INTERNAL = /from "[^"]*\/(?:internal|src)\b|\bjest\.doMock\(|\._[a-z]/;

/** Whether a test file and the files that it imports keep to the public API. */
function isPublic(file: string): boolean {
  const text = readFileSync(file, "utf8");
  const imported = [...text.matchAll(/ from "(\.[^"]+)"/g)].map((match) => join(dirname(file), `${match[1]}.ts`));
  return !INTERNAL.test(text) && imported.filter(existsSync).every(isPublic);
}

const packageTests = readdirSync("packages")
  .map((name) => join(__dirname, "packages", name, "test"))
  .filter(existsSync)
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith(".test.ts"));

/** These tests run the build in a process of its own already, or only run tsc. */
const needsNoSecondRun = (file: string): boolean =>
  /\binstallBuild\(|playwright-core|from "typescript"/.test(readFileSync(file, "utf8"));

const config: Config = {
  ...sourceConfig,
  testMatch: packageTests.filter((file) => isPublic(file) && !needsNoSecondRun(file)),
  // The WASI library is loaded with `import()`, which Jest cannot run until the transform has made it a `require`.
  transform: { ...sourceConfig.transform, "dist.cjs.(?!library).*\\.js$": "<rootDir>/test/support/transform.js" },
  moduleNameMapper: {
    "^ir-(run|wasm)$": "<rootDir>/dist/cjs/$1.js",
    "^(ir-[a-z]+|irloom)$": "<rootDir>/dist/cjs/index.js",
    "^irloom/([a-z]+)$": "<rootDir>/dist/cjs/$1.js",
    "^test-support$": "<rootDir>/test/support/index.ts",
  },
};

export default config;
