import type { Config } from "jest";

const config: Config = {
  testMatch: ["<rootDir>/**/*.test.ts"],
  transform: { "\\.ts$": ["ts-jest", { diagnostics: false }] },
  // Tests may use any package, whichever way the packages themselves depend on each other.
  moduleNameMapper: {
    "^(ir-[a-z]+|irloom)$": "<rootDir>/packages/$1/src/index.ts",
    "^(ir-[a-z]+|irloom)/([a-z]+)$": "<rootDir>/packages/$1/src/$2.ts",
    "^test-support$": "<rootDir>/test/support/index.ts",
  },
};

module.exports = config;
