// Jest's TypeScript step. It only strips types (`npm run typecheck` checks them), and Jest caches the result.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");

const OPTIONS = {
  loader: "ts",
  format: "cjs",
  target: "node20",
  sourcemap: true,
  supported: { "dynamic-import": false },
  tsconfigRaw: readFileSync(require.resolve("../../tsconfig.base.json"), "utf8"),
};
const SETUP = JSON.stringify([OPTIONS, require("esbuild/package.json").version]);

module.exports = {
  getCacheKey(source, path, { instrument }) {
    return createHash("sha1").update(`${SETUP}\0${path}\0${instrument}\0${source}`).digest("hex");
  },
  process(source, path) {
    const { code, map } = require("esbuild").transformSync(source, { ...OPTIONS, sourcefile: path });
    return { code, map };
  },
};
