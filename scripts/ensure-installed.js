// Installs the development dependencies if the lock file has changed, so that a fresh clone needs only Node.
const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { packageManager } = require("../package.json");
const { ROOT } = require("./workspace");

const STAMP = join(ROOT, "node_modules/.installed-lock-hash");

/** The command that runs pnpm. On Windows `npx` needs a shell, so npm's own script is preferred. */
function pnpmCommand() {
  const npm = process.env.npm_execpath;
  const npx = npm?.endsWith("npm-cli.js") ? [process.execPath, npm, "exec"] : ["npx"];
  return [...npx, "--yes", "--", packageManager];
}

function ensureInstalled() {
  const lock = readFileSync(join(ROOT, "pnpm-lock.yaml"));
  const hash = createHash("sha256").update(lock).digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;

  console.error(`Installing the development dependencies with ${packageManager}...`);
  const [program, ...args] = pnpmCommand();
  args.push("install", "--frozen-lockfile", "--prod=false", "--ignore-scripts", "--config.confirmModulesPurge=false");
  // Its output goes to standard error, so that an example's IR can be piped even on the first run.
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`The install failed${error ? `: ${error.message}` : "."}`);
    process.exit(1);
  }
  writeFileSync(STAMP, hash);
}

if (require.main === module) ensureInstalled();

module.exports = { ensureInstalled };
