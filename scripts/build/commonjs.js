// esbuild splits only ES modules into chunks, and its own CommonJS puts every export behind a getter, which slows
// each call between packages. Its chunks have few forms of import and export, so they are rewritten here into plain
// constants. That copies each binding once, which is why the linter forbids `export let`.
const { ENTRIES } = require("./entries");

const PROLOGUE = `"use strict";\n`;
const MARK_AS_ES_MODULE = `Object.defineProperty(module.exports, "__esModule", { value: true });\n`;

/** The entry points that `irloom` gathers: all that run in a browser. */
const PARTS = ENTRIES.filter((entry) => entry !== "index" && entry !== "run");

function requireCall(path) {
  return `require("${path.replace(/\.mjs$/, ".js")}")`;
}

/** The CommonJS form of a chunk that esbuild wrote as an ES module. */
function toCommonJS(chunk) {
  const code = chunk
    .replace(/^(#!.*\n)?/, `$1${PROLOGUE}`)
    .replace(/^import "(.+)";$/gm, (_, path) => `${requireCall(path)};`)
    .replace(/^import (\{[^}]*\}|\w+) from "(.+)";$/gm, (_, names, path) => {
      return `const ${names.replaceAll(" as ", ": ")} = ${requireCall(path)};`;
    })
    .replace(/\bawait import\(/g, "require(")
    .replace(/^export (\{[^}]*\});$/m, (_, names) => {
      return `module.exports = ${names.replace(/(\S+) as ([\w$]+)/g, "$2: $1")};\n${MARK_AS_ES_MODULE}`;
    });
  const left = /^(import|export) .*/m.exec(code);
  if (left) throw new Error(`The build cannot turn this into CommonJS: ${left[0]}`);
  return code;
}

/**
 * The main entry point. It loads a part when one of its names is first read; until then the name is a getter.
 * Finer pieces do not pay: each further file costs as much as parsing 30 kB.
 */
function lazyIndex(exportsOf) {
  const parts = new Set(PARTS.flatMap(exportsOf));
  const missing = exportsOf("index").filter((name) => !parts.has(name));
  if (missing.length > 0) throw new Error(`No entry point but the main one exports ${missing.join(", ")}`);
  const lazy = PARTS.map(
    (entry) => `onFirstUse(${JSON.stringify(exportsOf(entry))}, () => require("./${entry}.js"));\n`,
  );
  return `${PROLOGUE}${MARK_AS_ES_MODULE}
function onFirstUse(names, load) {
  let part;
  for (const name of names) {
    const get = () => {
      const value = (part ??= load())[name];
      Reflect.defineProperty(exports, name, { value, writable: true });
      return value;
    };
    Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
  }
}
${lazy.join("")}
// Never runs: Node reads the names from here when an ES module imports this one.
0 && (module.exports = { ${exportsOf("index").join(", ")} });
`;
}

module.exports = { lazyIndex, toCommonJS };
