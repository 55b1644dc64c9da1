// npm run example [-- NAME [ARGS] | --list]: runs one of examples/*.ts with ts-node.
const { spawnSync } = require("node:child_process");
const { readdirSync, readFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const { ensureInstalled } = require("./ensure-installed");
const { ROOT } = require("./workspace");

const FIRST_EXAMPLE = "hello-world";
const names = readdirSync(join(ROOT, "examples"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));

function pathOf(name) {
  return join(ROOT, "examples", `${name}.ts`);
}

/** Each example with the first sentence of its opening comment. */
function list() {
  const width = Math.max(...names.map((name) => name.length));
  const lines = names.map((name) => {
    const comment = /^(\/\/.*\s*)*/.exec(readFileSync(pathOf(name), "utf8"))[0].replace(/\s*^\/\/\s*/gm, " ");
    return `  ${name.padEnd(width)}  ${comment.trim().split(/(?<=\.)\s/)[0]}`;
  });
  return `Run an example with: npm run example -- NAME\n\n${lines.join("\n")}`;
}

function runExample(name, args) {
  ensureInstalled();
  const tsNode = [require.resolve("ts-node/dist/bin.js"), "--project", join(ROOT, "tsconfig.json")];
  // npm has moved to the root, but a path among the arguments is relative to where the user is.
  const options = { stdio: "inherit", cwd: process.env.INIT_CWD };
  return spawnSync(process.execPath, [...tsNode, pathOf(name), ...args], options).status ?? 1;
}

const [asked, ...args] = process.argv.slice(2);
const name = basename(asked ?? FIRST_EXAMPLE, ".ts");
if (["--list", "--help", "-h"].includes(asked)) {
  console.log(list());
} else if (names.includes(name)) {
  process.exitCode = runExample(name, args);
  if (asked === undefined && process.stdout.isTTY) console.error("\nFor more examples: npm run example -- --list");
} else {
  console.error(`There is no example named "${name}". ${list()}`);
  process.exitCode = 1;
}
