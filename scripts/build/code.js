// Bundles the entry points into dist/esm (for bundlers) and dist/cjs (for Node, whether required or imported).
// The entry points share chunks, so each class exists once.
const { mkdirSync, writeFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const esbuild = require("esbuild");
const { ROOT, workspacePackages } = require("../workspace");
const { lazyIndex, toCommonJS, withLazyTables } = require("./commonjs");
const { inlineConstructors } = require("./constructors");
const { ENTRIES, entrySource } = require("./entries");

/** Bundled as entry points only so that each gets a chunk without the rest of its package, and loads sooner. */
const CUTS = {
  "cut-builder": "packages/ir-builder/src/builder/index.ts",
  "cut-print": "packages/ir-print/src/print.ts",
};

function bundle() {
  const entries = [...ENTRIES, "cli"].map((entry) => [entry, entrySource(entry)]);
  return esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: { ...Object.fromEntries(entries), ...CUTS },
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
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".mjs");
    if (name in CUTS) continue;
    const code = inlineConstructors(restoreClassNames(text));
    if (name !== "cli") write(join(dist, "esm", `${name}.mjs`), code);
    const files = name === "index" ? { index: lazyIndex(code) } : withLazyTables(name, toCommonJS(code));
    for (const [file, content] of Object.entries(files)) write(join(dist, "cjs", `${file}.js`), content);
  }
}

module.exports = { buildCode };
