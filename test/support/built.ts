import { copyFileSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, tempDir } from "./files";
import { execOk } from "./tools";

/** A new folder in which a fresh build of irloom, without its types, is installed beside these other packages. */
export function installBuild(packages: readonly string[]): string {
  const project = tempDir();
  const installed = join(project, "node_modules/irloom");
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(ROOT, "package.json"), join(installed, "package.json"));
  const build = 'require("./scripts/build/code").buildCode(process.argv[1])';
  execOk(process.execPath, ["-e", build, join(installed, "dist")], { cwd: ROOT });
  for (const name of packages) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), link, "junction");
  }
  return project;
}
