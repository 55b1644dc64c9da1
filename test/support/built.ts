import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { dependencies } from "../../package.json";
import { ROOT, tempDir } from "./files";
import { execOk } from "./tools";

const BUILDS = join(ROOT, "node_modules/.cache/irloom-builds");

/** The folder of a package that tests may use. The large ones are installed only with the playground. */
export function findPackage(name: string): string | undefined {
  const folders = ["node_modules", "packages/playground/node_modules"].map((folder) => join(ROOT, folder, name));
  return folders.find((folder) => existsSync(folder));
}

/** A hash of everything that goes into a build. */
function hashOfSources(): string {
  const hash = createHash("sha1");
  for (const file of ["package.json", "pnpm-lock.yaml", "rollup.config.mjs"])
    hash.update(readFileSync(join(ROOT, file)));
  for (const name of readdirSync(join(ROOT, "packages"))) {
    const folder = join(ROOT, "packages", name, "src");
    if (!existsSync(folder)) continue;
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    for (const file of files.sort()) hash.update(file).update(readFileSync(join(folder, file)));
  }
  return hash.digest("hex");
}

/** The CommonJS build of the present sources. Test files share it, and two may be building it at once. */
function currentBuild(): string {
  const hash = hashOfSources();
  const dist = join(BUILDS, hash);
  if (existsSync(dist)) return dist;
  const draft = `${dist}-${process.pid}`;
  const script = 'require("./scripts/build").build(process.argv[1], { onlyCommonJS: true })';
  execOk(process.execPath, ["-e", script, draft], { cwd: ROOT });
  if (!existsSync(dist)) renameSync(draft, dist);
  const outdated = readdirSync(BUILDS).filter((name) => !name.startsWith(hash));
  for (const name of outdated) rmSync(join(BUILDS, name), { recursive: true, force: true });
  return dist;
}

/** A new folder in which irloom is installed, without its types, beside its dependencies and these other packages. */
export function installBuild(packages: readonly string[] = []): string {
  const project = tempDir();
  const installed = join(project, "node_modules/irloom");
  cpSync(currentBuild(), join(installed, "dist"), { recursive: true });
  copyFileSync(join(ROOT, "package.json"), join(installed, "package.json"));
  for (const name of new Set([...Object.keys(dependencies), ...packages])) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(findPackage(name)!, link, "junction");
  }
  return project;
}
