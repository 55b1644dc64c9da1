// What the scripts that bundle the workspace share.
const { join, resolve } = require("node:path");
const { exports: exportMap } = require("../package.json");

const ROOT = resolve(__dirname, "..");
const PACKAGE_IMPORT = /^(ir-[a-z]+|irloom)(?:\/([a-z]+))?$/;

/** The entry points that package.json promises: "index", "core" and so on. */
const ENTRIES = Object.keys(exportMap)
  .filter((path) => path !== "./package.json")
  .map((path) => (path === "." ? "index" : path.slice(2)));

/**
 * The source file behind an import such as `ir-core/internal`, or `undefined` if that is no workspace package.
 * It does not go through pnpm's links, which an install from git lacks.
 */
function sourceOf(specifier) {
  const match = PACKAGE_IMPORT.exec(specifier);
  return match ? join(ROOT, "packages", match[1], "src", `${match[2] ?? "index"}.ts`) : undefined;
}

module.exports = { ENTRIES, PACKAGE_IMPORT, ROOT, sourceOf };
