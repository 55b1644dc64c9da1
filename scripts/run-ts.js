// node scripts/run-ts.js FILE [ARGS]: bundles a TypeScript file with the workspace's sources and runs it.
// Unlike under ts-node, calls between files are direct, so the library runs as fast as it does when published.
const { spawnSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { dirname, join, resolve } = require("node:path");
const esbuild = require("esbuild");
const { PACKAGE_IMPORT, ROOT, sourceOf } = require("./workspace");

const workspacePackages = {
  name: "workspace-packages",
  setup: (build) => build.onResolve({ filter: PACKAGE_IMPORT }, ({ path }) => ({ path: sourceOf(path) })),
};

/** Keeps `__dirname` and `require.main === module` meaning what they would in separate files. */
function keepFileIdentity(entry) {
  const load = ({ path }) => ({
    loader: "ts",
    contents: readFileSync(path, "utf8")
      .replace(/\b__dirname\b/g, () => JSON.stringify(dirname(path)))
      .replaceAll("require.main === module", String(path === entry)),
  });
  return { name: "keep-file-identity", setup: (build) => build.onLoad({ filter: /\.ts$/ }, load) };
}

async function bundleAndRun(entry, args, outfile) {
  await esbuild.build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    packages: "external",
    supported: { "dynamic-import": false },
    sourcemap: "inline",
    sourcesContent: false,
    logLevel: "error",
    tsconfig: join(ROOT, "tsconfig.base.json"),
    alias: { "test-support": join(ROOT, "test/support/index.ts") },
    plugins: [workspacePackages, keepFileIdentity(entry)],
  });
  const env = { ...process.env, NODE_PATH: join(ROOT, "node_modules") };
  const nodeArgs = ["--enable-source-maps", ...process.execArgv, outfile, ...args];
  return spawnSync(process.execPath, nodeArgs, { stdio: "inherit", env }).status ?? 1;
}

const [file, ...args] = process.argv.slice(2);
if (file === undefined) {
  console.error("Usage: node scripts/run-ts.js FILE [ARGS]");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "irloom-script-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
bundleAndRun(resolve(file), args, join(folder, "script.js")).then(
  (status) => (process.exitCode = status),
  () => (process.exitCode = 1), // esbuild has printed the errors.
);
