// node packages/playground/build.js [FOLDER]: writes the playground as static files, by default to its dist/.
const { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { basename, join, resolve } = require("node:path");
const { ensureInstalled } = require("../../scripts/ensure-installed");
const { ROOT } = require("../../scripts/workspace");

const LIBRARY = join(__dirname, "node_modules/.cache/irloom");
const COMPILER = join(__dirname, "node_modules/@yowasp/clang/gen");

/** The files in `folder` with that extension, as [name, text]. */
function textsIn(folder, extension) {
  const files = readdirSync(folder).filter((file) => file.endsWith(extension));
  return files.map((file) => [basename(file, extension), readFileSync(join(folder, file), "utf8")]);
}

/** The examples that need only irloom and a C library, without the lines that print them on a terminal. */
function browserExamples() {
  const withoutTerminal = (text) => text.replace(/^import .*"\.\/support\/show";\n|\n^if \(require\.main[^]*/gm, "");
  return textsIn(join(ROOT, "examples"), ".ts")
    .map(([name, text]) => [name, withoutTerminal(text)])
    .filter(([, text]) => !/ from "(?!irloom")|\bprocess\.|"__cxa_/.test(text));
}

function bundle(folder) {
  return require("esbuild").build({
    absWorkingDir: __dirname,
    entryPoints: {
      page: "src/page/main.ts",
      "builder-worker": "src/workers/builder.ts",
      "compiler-worker": "src/workers/compiler.ts",
      "graph-worker": "src/workers/graph.ts",
      "editor-worker": "monaco-editor/editor/editor.worker.js",
      "typescript-worker": "monaco-editor/languages/features/typescript/ts.worker.js",
    },
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    // Names stay, since users see them in stack traces and in what they log.
    minifyWhitespace: true,
    minifySyntax: true,
    loader: { ".ttf": "file" },
    // The page uses the package as it is published, and not the sources that tsconfig.json points to.
    tsconfigRaw: {},
    alias: {
      irloom: join(LIBRARY, "esm/index.mjs"),
      "irloom/wasm": join(LIBRARY, "esm/wasm.mjs"),
    },
    plugins: [
      {
        name: "compiler",
        setup: (build) =>
          build.onResolve({ filter: /^@yowasp\/clang$/ }, () => ({ path: "./compiler/bundle.js", external: true })),
      },
    ],
    logLevel: "error",
  });
}

/** Writes the playground into `folder`, beside whatever is there. */
async function buildPlayground(folder) {
  ensureInstalled();
  ensureInstalled(__dirname);
  await require("../../scripts/build").build(LIBRARY);
  mkdirSync(folder, { recursive: true });
  await bundle(folder);
  const content = {
    declarations: readFileSync(join(LIBRARY, "types/index.d.ts"), "utf8"),
    examples: Object.fromEntries(browserExamples()),
  };
  writeFileSync(join(folder, "content.json"), JSON.stringify(content));
  cpSync(join(__dirname, "src/index.html"), join(folder, "index.html"));
  cpSync(COMPILER, join(folder, "compiler"), { recursive: true, dereference: true });
}

const DIST = join(__dirname, "dist");

if (require.main === module) {
  const folder = process.argv[2] === undefined ? DIST : resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
  buildPlayground(folder).then(() => console.log(`The playground is in ${folder}`));
}

module.exports = { buildPlayground, DIST };
