// Builds dist/, which is all that is published. It runs as `prepare`, so also when irloom is installed from git.
const { existsSync, rmSync } = require("node:fs");
const { join } = require("node:path");
const { ensureInstalled } = require("./ensure-installed");
const { ROOT } = require("./workspace");

// For an install from git, the user's package manager has already installed the tools.
if (!existsSync(join(ROOT, "node_modules/esbuild"))) ensureInstalled();

const { buildCode } = require("./build/code");
const { buildTypes } = require("./build/types");

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
buildCode(dist)
  .then(() => buildTypes(dist))
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
