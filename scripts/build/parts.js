// Lays out dist/cjs so that a program loads little. Reading source is nearly all the cost of loading, and each file adds
// a third of a millisecond. So esbuild's many chunks are joined into one file for each part of the library, and the code
// that few programs call is read on first use.
const esbuild = require("esbuild");
const { requireCall } = require("./commonjs");
const { splitRare } = require("./rare");
const { sourcesOf } = require("./syntax");

/** Each chunk joins the first part whose pattern matches its sources. Little of parser and verifier is not deferred. */
const PARTS = [
  ["fluent", /^ir-builder\/src\/(fluent|debug-info)\//],
  ...["builder", "print", "run"].map((name) => [name, new RegExp(`^ir-${name}/`)]),
  ["core", /^/],
];

/** The sources whose chunks are read when one of their functions is first called, by the file that they get. */
const DEFERRED = {
  "part-builder-code": "ir-print/src/builder-code/module.ts",
  "part-dialects": "ir-print/src/dialects/printer.ts",
  "part-parser": "ir-parse/src/parse.ts",
  "part-verifier": "ir-verify/src/verify.ts",
};

/** Bundled as entry points only so that each gets a chunk without the rest of its package. */
const CUTS = [
  ...Object.values(DEFERRED),
  "ir-builder/src/builder/index.ts",
  "ir-parse/src/parse-error.ts",
  "ir-print/src/dialects/dialect.ts",
  "ir-verify/src/dominator-tree.ts",
  "ir-verify/src/problem.ts",
];

const CHUNK_IMPORT = /require\("\.\/(chunk-\w+)\.js"\)/g;

function partOf(code) {
  return PARTS.find(([, pattern]) => pattern.test(sourcesOf(code)[0] ?? ""))[0];
}

/**
 * Without comments, spaces and local names, V8 reads the code a fifth sooner. The names in stack traces stay, and lines
 * stay short, since Node shows the one that threw. Statements are not rewritten, which would undo fast-links.ts.
 */
function shortened(code) {
  // The name of a class expression would count as local.
  const declared = code.replace(/^var (\w+) = class \1\b/gm, "class $1");
  return esbuild.transformSync(declared, { minifyWhitespace: true, minifyIdentifiers: true, lineLimit: 120 }).code;
}

/**
 * Each part is a function that is run once, and gets the others through the same loader. With `require` alone, a part
 * that loads after a test runner has reset its modules would get a second copy of every class.
 */
const LOADER = `"use strict";
const parts = new Map();
function loadPart(name, read) {
  if (!parts.has(name)) parts.set(name, read()(loadPart));
  return parts.get(name);
}
module.exports = loadPart;
`;

function loadCall(file) {
  return `loadPart("${file}", () => ${requireCall(`./${file}.js`)})`;
}

/** The file of a part whose `code` fills `exports`. The parentheses tell V8 to compile it in one pass. */
function partFile(code) {
  return `"use strict";\nmodule.exports = (function (loadPart) {\nconst exports = {};\n${code}return exports;\n});\n`;
}

/** An expression for the exports of the CommonJS `code`. */
function evaluated(code) {
  return `(function (module) {\n${code}return module.exports;\n})({ exports: {} })`;
}

/** Stand-ins for the exports of `code`, which load it from `file`. They must all be functions. */
function standIns(code, file) {
  const names = /^module\.exports = \{([^}]*)\}/m.exec(code)[1].match(/[\w$]+/g);
  const other = names.find((name) => !code.includes(`\nfunction ${name}(`));
  if (other) throw new Error(`${file} is loaded on first use, and exports ${other}, which is no function`);
  const functions = names.map((name) => `  ${name}: (...args) => load().${name}(...args),\n`);
  const load = `let code;\nconst load = () => (code ??= ${loadCall(file)});\n`;
  return `${load}module.exports = {\n${functions.join("")}};\n`;
}

/** `code` without the intrinsics' tables, which are a third of ir-core. They go to `files`, to be read on first use. */
function withoutTables(code, files) {
  const tables = /^var TABLES = (\{[^]*?^\};)$/m.exec(code);
  if (tables === null) return code;
  files.set("part-intrinsics", `module.exports = ${tables[1]}\n`);
  return code.replace(tables[0], "").replace(/\bTABLES\b/g, requireCall("./part-intrinsics.js"));
}

/** The files of dist/cjs by name, from the CommonJS `chunks` and the `entries` that import them, also by name. */
function joinParts(chunks, entries) {
  const fileOf = (name) => `part-${partOf(chunks.get(name))}`;
  const linked = (code, file) =>
    code.replace(CHUNK_IMPORT, (_, name) => {
      return `${fileOf(name) === file ? "exports" : loadCall(fileOf(name))}["${name}"]`;
    });
  const withLoader = (code) => code.replace(/^"use strict";$/m, `$&\nconst loadPart = ${requireCall("./loader.js")};`);
  const files = new Map([...entries].map(([file, code]) => [file, withLoader(linked(code, file))]));
  const parts = new Map();
  const add = (file, code) => parts.set(file, (parts.get(file) ?? "") + code);
  for (const name of inImportOrder(chunks)) {
    const rareFile = `part-rare-${name.slice("chunk-".length)}`;
    const { common: code, rare } = splitRare(withoutTables(chunks.get(name), files), `./${rareFile}.js`);
    if (rare !== undefined) files.set(rareFile, shortened(rare));
    const deferred = Object.keys(DEFERRED).find((file) => sourcesOf(code).includes(DEFERRED[file]));
    if (deferred !== undefined)
      add(deferred, `Object.assign(exports, ${evaluated(shortened(linked(code, deferred)))});\n`);
    const body = deferred === undefined ? shortened(linked(code, fileOf(name))) : standIns(code, deferred);
    add(fileOf(name), `exports["${name}"] = ${evaluated(body)};\n`);
  }
  for (const [file, code] of parts) files.set(file, partFile(code));
  return files.set("loader", LOADER);
}

/** The names of `chunks`, each after those that it imports. */
function inImportOrder(chunks) {
  const ordered = new Set();
  function add(name) {
    if (ordered.has(name)) return;
    for (const [, needed] of chunks.get(name).matchAll(CHUNK_IMPORT)) add(needed);
    ordered.add(name);
  }
  for (const name of chunks.keys()) add(name);
  return ordered;
}

module.exports = { CUTS, joinParts };
