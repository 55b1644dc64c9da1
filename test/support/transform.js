// Jest's TypeScript step. Jest caches the result.
const { createHash } = require("node:crypto");
const { OPTIONS, transpile } = require("../../scripts/transpile");

const SETUP = JSON.stringify([OPTIONS, require("esbuild/package.json").version]);

module.exports = {
  getCacheKey(source, path, { instrument }) {
    return createHash("sha1").update(`${SETUP}\0${path}\0${instrument}\0${source}`).digest("hex");
  },
  process: (source, path) => transpile(source, path),
};
