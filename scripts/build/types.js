// Writes dist/types: the declarations that the entry points lead to, without the members marked internal.
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname, join, posix, relative, sep } = require("node:path");
const ts = require("typescript");
const { ROOT, sourceOf } = require("../workspace");
const { ENTRIES, entrySource } = require("./entries");
const { pruneDeclarations } = require("./prune");
const { edited } = require("./syntax");

const PACKAGES = join(ROOT, "packages");
const IMPORT = /(?<=^(?:import|export|\}) .*?from "|\bimport\("|^import ")[^"]+/gm;

/** `declarations` with a protected constructor for each internal one. With none, `new LoadInst()` would compile. */
function withClosedClasses(declarations, source) {
  const isInternal = (member) =>
    ts.isConstructorDeclaration(member) && member.getFullText(source).includes("@internal");
  const closed = source.statements.filter((node) => ts.isClassDeclaration(node) && node.members.some(isInternal));
  const edits = ts
    .createSourceFile("a.d.ts", declarations, ts.ScriptTarget.Latest)
    .statements.filter((node) => ts.isClassDeclaration(node) && closed.some(({ name }) => name.text === node.name.text))
    .map(({ members: { pos } }) => ({ start: pos, end: pos, text: "\n    protected constructor();" }));
  return edited(declarations, edits);
}

/** Every declaration file, by the path of its source under packages/, without the extension. */
function emitDeclarations() {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
  const packages = ENTRIES.filter((entry) => entry !== "index").map((entry) => `ir-${entry}`);
  const paths = packages.flatMap((name) => [
    [name, [join(PACKAGES, name, "src/index.ts")]],
    [`${name}/*`, [join(PACKAGES, name, "src/*.ts")]],
  ]);
  const program = ts.createProgram(ENTRIES.map(entrySource), {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    paths: Object.fromEntries(paths),
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
    declaration: true,
    emitDeclarationOnly: true,
    // Checking is the job of `npm run typecheck`, and would only slow an install from git.
    noCheck: true,
  });
  const files = new Map();
  const keyOf = (path) => relative(PACKAGES, path).replaceAll(sep, "/").slice(0, -".d.ts".length);
  const keep = (path, text, _bom, _onError, [{ fileName }]) =>
    files.set(keyOf(path), withClosedClasses(text, program.getSourceFile(fileName)));
  const { diagnostics } = program.emit(undefined, keep);
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return files;
}

/** The key of the file that `specifier` names in the file `from`, unless it is outside the workspace. */
function resolveImport(files, from, specifier) {
  if (!specifier.startsWith(".")) return sourceOf(specifier);
  const path = posix.join(posix.dirname(from), specifier);
  return files.has(path) ? path : posix.join(path, "index");
}

function publishedPath(key) {
  return key.replace("/src/", "/").replace(/^irloom\//, "");
}

function buildTypes(dist) {
  const files = emitDeclarations();
  const resolve = (key, specifier) => resolveImport(files, key, specifier);
  const entries = ENTRIES.map((entry) => `irloom/src/${entry}`);
  for (const [key, declarations] of pruneDeclarations(files, entries, resolve)) {
    const text = declarations.replace(IMPORT, (specifier) => {
      const target = resolve(key, specifier);
      if (target === undefined) return specifier;
      const path = posix.relative(posix.dirname(publishedPath(key)), publishedPath(target));
      return `${path.startsWith(".") ? "" : "./"}${path}.js`;
    });
    const path = join(dist, "types", `${publishedPath(key)}.d.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

module.exports = { buildTypes };
