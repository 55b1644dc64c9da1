// The TypeScript step of Jest and ts-node. It only strips types, with esbuild; `npm run typecheck` checks them.
const { readFileSync } = require("node:fs");

const OPTIONS = {
  loader: "ts",
  format: "cjs",
  target: "node20",
  sourcemap: true,
  supported: { "dynamic-import": false },
  tsconfigRaw: readFileSync(require.resolve("../tsconfig.base.json"), "utf8"),
};

/** One file as CommonJS, and its source map. */
function transpile(source, path) {
  const { code, map } = require("esbuild").transformSync(source, { ...OPTIONS, sourcefile: path });
  return { code, map };
}

/** The `transpiler` of ts-node. With TypeScript's own, an example takes several times as long to start. */
function create() {
  return {
    transpile(source, { fileName }) {
      const { code, map } = transpile(source, fileName);
      return { outputText: code, sourceMapText: map };
    },
  };
}

module.exports = { create, OPTIONS, transpile };
