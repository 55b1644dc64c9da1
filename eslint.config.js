const { existsSync } = require("node:fs");
const { join } = require("node:path");
const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const tseslint = require("typescript-eslint");

/** What each package may import. A package comes after all that it uses, so there can be no cycle. */
const MAY_IMPORT = {
  "ir-core": [],
  "ir-builder": ["ir-core"],
  "ir-print": ["ir-core"],
  "ir-verify": ["ir-core", "ir-print"],
  "ir-parse": ["ir-core"],
  "ir-inspect": ["ir-core", "ir-print"],
  "ir-abi": ["ir-core", "ir-builder"],
  "ir-transform": ["ir-core", "ir-builder"],
  "ir-wasm": ["ir-core", "ir-print", "ir-verify", "ir-parse", "@yowasp/clang", "@bjorn3/browser_wasi_shim"],
  "ir-run": ["ir-(?!inspect|run)[a-z]+", "node:.+", "signal-exit"],
  irloom: ["ir-[a-z]+", "node:.+", "chalk", "commander"],
};

function importRules([name, allowed]) {
  const patterns = [
    {
      regex: `^(?!\\.|(${allowed.join("|")})(/internal)?$)`,
      message: `${name} may import only ${["its own files", ...allowed].join(", ")}.`,
    },
    { regex: "\\.\\./(ir-[a-z]+|irloom)/src", message: "Import another package by its name." },
  ];
  return { files: [`packages/${name}/src/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** The playground's source cannot be linted with types until `npm run install:playground` has fetched them. */
const HAS_PLAYGROUND = existsSync(join(__dirname, "packages/playground/node_modules"));

const NODE_GLOBALS = ["Buffer", "__dirname", "global", "module", "process", "require"];

module.exports = defineConfig(
  {
    ignores: [
      "dist/",
      "coverage/",
      "docs/api/",
      "packages/playground/dist/",
      ...(HAS_PLAYGROUND ? [] : ["packages/playground/src/"]),
      "packages/ir-core/src/intrinsics/generated/",
    ],
  },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      "no-duplicate-imports": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
      // IR text is full of control characters, and named interfaces keep tsc's messages short.
      "no-control-regex": "off",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
      // A class gets the types of its families of methods from an interface of the same name.
      "@typescript-eslint/no-unsafe-declaration-merging": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // A walk up or along linked objects starts at `this`.
      "@typescript-eslint/no-this-alias": "off",
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: ["tsconfig.json", "packages/playground/tsconfig.json"], tsconfigRootDir: __dirname },
    },
    rules: {
      // Types and values print as IR. `no-base-to-string` still catches an object that does not.
      "@typescript-eslint/restrict-template-expressions": "off",
      // As in LLVM, a value's id is a number that is compared with members of `ValueKind` and `Opcode`.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
      // `x instanceof Value` narrows to `Value<any>`, which these two would report wherever it is passed on.
      "@typescript-eslint/no-unsafe-argument": "off",
      "@typescript-eslint/no-unsafe-return": "off",
      // A function hands `arguments` to `checkArgumentCount`, which keeps a rest parameter out of its public signature.
      "prefer-rest-params": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        { selector: "PrivateIdentifier", message: "#private fields are slow to construct; use _name." },
      ],
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["packages/ir-core/**"],
    plugins: { irloom: { rules: { "no-raw-fields": require("./scripts/raw-fields-rule") } } },
    rules: { "irloom/no-raw-fields": "error" },
  },
  Object.entries(MAY_IMPORT).map(importRules),
  {
    files: ["examples/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [{ regex: "^ir-|/packages/|test-support", message: "An example must run outside the repository." }],
        },
      ],
    },
  },
  {
    files: ["packages/*/src/**"],
    ignores: ["packages/ir-run/**", "packages/irloom/**"],
    rules: { "no-restricted-globals": ["error", ...NODE_GLOBALS] },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: Object.fromEntries(
        [...NODE_GLOBALS, "console", "performance", "setImmediate"].map((name) => [name, "readonly"]),
      ),
    },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  // Tests of misuse must get past the types.
  { files: ["**/test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
