// What the scripts that bundle the workspace share.
const { join, resolve } = require("node:path");

const ROOT = resolve(__dirname, "..");
const PACKAGE_IMPORT = /^(ir-[a-z]+|irloom)(?:\/([a-z]+))?$/;

/** The source file behind an import such as `ir-core/internal`, relative to packages/ and without its extension. */
function sourceOf(specifier) {
  const match = PACKAGE_IMPORT.exec(specifier);
  return match ? `${match[1]}/src/${match[2] ?? "index"}` : undefined;
}

/** An esbuild plugin that finds the workspace packages without pnpm's links, which an install from git lacks. */
const workspacePackages = {
  name: "workspace-packages",
  setup(build) {
    build.onResolve({ filter: PACKAGE_IMPORT }, ({ path }) => ({
      path: join(ROOT, "packages", `${sourceOf(path)}.ts`),
    }));
  },
};

module.exports = { ROOT, sourceOf, workspacePackages };
