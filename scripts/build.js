// Builds dist/, which is all that is published. It runs as `prepare`, so also when irloom is installed from git.
const { existsSync, rmSync } = require("node:fs");
const { join } = require("node:path");
const { ensureInstalled } = require("./ensure-installed");
const { ROOT } = require("./workspace");

// For an install from git, the user's package manager has already installed the tools.
if (!existsSync(join(ROOT, "node_modules/rollup"))) ensureInstalled();

/** Builds the package into the folder `dist`. With `onlyCommonJS`, it builds just what Node needs to run it. */
async function build(dist, { onlyCommonJS = false } = {}) {
  const { rollup } = require("rollup");
  const { code, types } = await import("../rollup.config.mjs");
  rmSync(dist, { recursive: true, force: true });
  for (const { output, ...input } of onlyCommonJS ? [code(dist)] : [code(dist), types(dist)]) {
    const bundle = await rollup(input);
    for (const options of output.filter(({ format }) => format === "cjs" || !onlyCommonJS)) await bundle.write(options);
    await bundle.close();
  }
}

if (require.main === module) build(join(ROOT, "dist"));

module.exports = { build };
