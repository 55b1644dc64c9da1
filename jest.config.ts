/** @jest-config-loader esbuild-register */
import type { Config } from "jest";

const config: Config = {
  roots: ["<rootDir>/packages", "<rootDir>/examples", "<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  // The WASI library is published only as ES modules, which Jest cannot load as they are.
  transform: { "\\.ts$|browser_wasi_shim.*\\.js$": "<rootDir>/test/support/transform.js" },
  transformIgnorePatterns: [],
  // Tests may use any package, whichever way the packages themselves depend on each other.
  moduleNameMapper: {
    "^(ir-[a-z]+|irloom)$": "<rootDir>/packages/$1/src/index.ts",
    "^(ir-[a-z]+|irloom)/([a-z]+)$": "<rootDir>/packages/$1/src/$2.ts",
    "^test-support$": "<rootDir>/test/support/index.ts",
  },
  reporters: ["default", "<rootDir>/test/support/skip-reporter.js"],
  // Reading a global is slow inside Jest's sandbox, so the ones on hot paths are passed in as local names.
  sandboxInjectedGlobals: ["Array", "BigInt", "Map", "Math", "Number", "Object", "Set", "String", "Uint8Array"],
  coverageProvider: "v8",
  testTimeout: 300_000,
  watchman: false,
};

export default config;
