const { join } = require("node:path");
const { exports: exportMap } = require("../../package.json");
const { ROOT } = require("../workspace");

/** The names of the entry points that package.json promises: "index", "core" and so on. */
const ENTRIES = Object.keys(exportMap)
  .filter((path) => path !== "./package.json")
  .map((path) => (path === "." ? "index" : path.slice(2)));

function entrySource(name) {
  return join(ROOT, "packages/irloom/src", `${name}.ts`);
}

module.exports = { ENTRIES, entrySource };
