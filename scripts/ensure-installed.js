// node scripts/ensure-installed.js [FOLDER]: installs the development dependencies of the workspace, or of the
// playground's folder, if the lock file has changed. So a fresh clone needs only Node.
const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { packageManager } = require("../package.json");
const { ROOT } = require("./workspace");

/** The command that runs pnpm. On Windows `npx` needs a shell, so npm's own script is preferred. */
function pnpmCommand() {
  const npm = process.env.npm_execpath;
  const npx = npm?.endsWith("npm-cli.js") ? [process.execPath, npm, "exec"] : ["npx"];
  return [...npx, "--yes", "--", packageManager];
}

function ensureInstalled(folder = ROOT) {
  const stamp = join(folder, "node_modules/.installed-lock-hash");
  const lock = readFileSync(join(folder, "pnpm-lock.yaml"));
  const hash = createHash("sha256").update(lock).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  console.error(`Installing the development dependencies with ${packageManager}...`);
  const [program, ...args] = pnpmCommand();
  args.push("install", "--frozen-lockfile", "--prod=false", "--ignore-scripts", "--config.confirmModulesPurge=false");
  // Its output goes to standard error, so that an example's IR can be piped even on the first run.
  const { status, error } = spawnSync(program, args, { cwd: folder, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`The install failed${error ? `: ${error.message}` : "."}`);
    process.exit(1);
  }
  writeFileSync(stamp, hash);
}

if (require.main === module) ensureInstalled(resolve(ROOT, process.argv[2] ?? "."));

module.exports = { ensureInstalled };
