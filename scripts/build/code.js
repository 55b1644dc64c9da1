// Bundles the entry points into dist/esm (for bundlers) and dist/cjs (for Node, whether required or imported).
// The entry points share chunks, so each class exists once.
const { mkdirSync, writeFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const esbuild = require("esbuild");
const { ROOT, workspacePackages } = require("../workspace");
const { lazyIndex, toCommonJS } = require("./commonjs");
const { flattenClasses } = require("./classes");
const { keepFromInlining } = require("./compiled-once");
const { ENTRIES, entrySource } = require("./entries");
const { CUTS, joinParts } = require("./parts");

function bundle() {
  const entries = [...ENTRIES, "cli"].map((entry) => [entry, entrySource(entry)]);
  const cuts = CUTS.map((path, i) => [`cut-${i}`, join(ROOT, "packages", path)]);
  return esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: Object.fromEntries([...entries, ...cuts]),
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
    packages: "external",
    tsconfig: join(ROOT, "tsconfig.base.json"),
    plugins: [workspacePackages],
  });
}

/** esbuild writes a class that mentions itself as `var A = class _A`, and users would see `_A` in stack traces. */
function restoreClassNames(code) {
  const names = [...code.matchAll(/^var (\w+) = class _\1\b/gm)].map((match) => match[1]);
  return names.length === 0 ? code : code.replace(new RegExp(`(?<![\\w.])_(${names.join("|")})\\b`, "g"), "$1");
}

function write(path, code) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
}

async function buildCode(dist) {
  const { outputFiles } = await bundle();
  const [chunks, entries] = [new Map(), new Map()];
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".mjs");
    if (name.startsWith("cut-")) continue;
    const code = keepFromInlining(flattenClasses(restoreClassNames(text)));
    if (name !== "cli") write(join(dist, "esm", `${name}.mjs`), code);
    if (name.startsWith("chunk-")) chunks.set(name, toCommonJS(code));
    else entries.set(name, name === "index" ? lazyIndex(code) : toCommonJS(code));
  }
  for (const [name, code] of joinParts(chunks, entries)) write(join(dist, "cjs", `${name}.js`), code);
}

module.exports = { buildCode };
