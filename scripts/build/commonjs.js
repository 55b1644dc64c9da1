// esbuild splits only ES modules into chunks, and its own CommonJS puts every export behind a getter, which slows
// each call between packages. Its chunks have few forms of import and export, so they are rewritten here into plain
// constants. That copies each binding once, which is why the linter forbids `export let`.

const PROLOGUE = `"use strict";\n`;
const MARK_AS_ES_MODULE = `Object.defineProperty(module.exports, "__esModule", { value: true });\n`;

function requireCall(path) {
  return `require("${path.replace(/\.mjs$/, ".js")}")`;
}

/** The CommonJS form of a chunk that esbuild wrote as an ES module. No chunk has an effect, so a bare import goes. */
function toCommonJS(chunk) {
  const code = chunk
    .replace(/^(#!.*\n)?/, `$1${PROLOGUE}`)
    .replace(/^import ".+";\n/gm, "")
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

/** The main entry point, from its ES module. Each name is a getter, which loads its chunk when first read. */
function lazyIndex(code) {
  const imports = [...code.matchAll(/^import \{([^}]*)\} from "(.+)";$/gm)];
  if (/ as /.test(code)) throw new Error("The main entry point renames an export");
  const chunks = imports.map(([, names, path]) => ({ names: names.match(/[\w$]+/g), path }));
  const lazy = chunks.map(({ names, path }) => `onFirstUse(${JSON.stringify(names)}, () => ${requireCall(path)});\n`);
  return `${PROLOGUE}${MARK_AS_ES_MODULE}
function onFirstUse(names, load) {
  let part;
  for (const name of names) {
    // The getter stays: turning hundreds of them into fields would take V8 longer than loading the parts.
    let value;
    const get = () => (value ??= (part ??= load())[name]);
    Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
  }
}
${lazy.join("")}
// Never runs: Node reads the names from here when an ES module imports this one.
0 && (module.exports = { ${chunks.flatMap(({ names }) => names).join(", ")} });
`;
}

module.exports = { lazyIndex, requireCall, toCommonJS };
