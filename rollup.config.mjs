// Bundles the entry points into dist/cjs (for Node, whether required or imported), dist/esm (for bundlers) and
// dist/types. The entry points share their chunks, so each class exists once.
import { join } from "node:path";
import json from "@rollup/plugin-json";
import { dts } from "rollup-plugin-dts";
import esbuild from "rollup-plugin-esbuild";
import workspace from "./scripts/workspace.js";

const { ENTRIES, ROOT, sourceOf } = workspace;
const tsconfig = join(ROOT, "tsconfig.json");

const inputs = (names) => Object.fromEntries(names.map((name) => [name, sourceOf(`irloom/${name}`)]));
/** The packages that `irloom` exports share one file, so that calls between them are direct. */
const manualChunks = (path) => (/packages[\\/]ir-(?!run|wasm)[a-z]+[\\/]src/.test(path) ? "library" : undefined);

const shared = {
  external: (id) => /^[@a-z][^\\]*$/.test(id) && sourceOf(id) === undefined,
  // The model's files refer to each other, as its classes do.
  onwarn(warning, warn) {
    if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
  },
};
const workspacePackages = { name: "workspace-packages", resolveId: (id) => sourceOf(id) };
/** Jest cannot run `import()`, so in CommonJS koffi is required. The other optional packages are ES modules. */
const requireKoffi = {
  name: "require-koffi",
  renderDynamicImport: ({ format, targetModuleId }) =>
    format === "cjs" && targetModuleId === "koffi" ? { left: "Promise.resolve(require(", right: "))" } : null,
};
const readable = {
  sourcemap: true,
  generatedCode: "es2015",
  hoistTransitiveImports: false,
  minifyInternalExports: false,
};

/** The JavaScript: the source with its types removed, and nothing else changed. */
export const code = (dist) => ({
  ...shared,
  input: inputs([...ENTRIES, "cli"]),
  // As package.json promises. Otherwise each file of dist/esm imports all that its package's index does, for nothing.
  treeshake: { moduleSideEffects: false },
  plugins: [workspacePackages, requireKoffi, json({ preferConst: true }), esbuild({ tsconfig, target: "es2022" })],
  output: [
    {
      ...readable,
      dir: join(dist, "cjs"),
      format: "cjs",
      manualChunks,
      chunkFileNames: "[name].js",
      externalLiveBindings: false,
    },
    // A bundler leaves out whole files best, so here each source file stays one.
    {
      ...readable,
      dir: join(dist, "esm"),
      format: "es",
      preserveModules: true,
      preserveModulesRoot: join(ROOT, "packages"),
      entryFileNames: "[name].mjs",
    },
  ],
});

/** The declarations, without the members marked `@internal`. */
export const types = (dist) => ({
  ...shared,
  input: inputs(ENTRIES),
  plugins: [workspacePackages, dts({ tsconfig, compilerOptions: { noCheck: true } })],
  output: [{ dir: join(dist, "types"), chunkFileNames: "[name].d.ts", manualChunks, minifyInternalExports: false }],
});
