// Every ```ts block of the README and the docs is a script that type-checks, and runs against the built package.
// If a ```llvm or ```text block follows it directly, that is what it prints.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { execOk, findPackage, installBuild, ROOT, tempDir, testWith } from "test-support";
import ts from "typescript";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs")).map((file) => `docs/${file}`),
].filter((page) => page.endsWith(".md"));
const BLOCK = /^```(?:ts|typescript)\n([^]*?)^```\n(?:\n*```(?:llvm|text)\n([^]*?)^```$)?/gm;

function read(page: string) {
  return existsSync(join(ROOT, page)) ? readFileSync(join(ROOT, page), "utf8") : "";
}

const BLOCKS = PAGES.flatMap((page) => {
  const text = read(page);
  return [...text.matchAll(BLOCK)].map(({ 1: code, 2: output, index }) => {
    const line = text.slice(0, index).split("\n").length;
    return { title: `${page}:${line}`, file: join(ROOT, `${page}.${line}.ts`), code, output };
  });
});

let project: string;
beforeAll(() => void (project = installBuild(["chalk", "koffi", "@yowasp/clang"].filter(findPackage))));

let program: ts.Program | undefined;

/** The blocks are checked as if they were files of this repository, each a module of its own. */
function createProgram() {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: ["node"],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => BLOCKS.find(({ file }) => file === join(path))?.code ?? ts.sys.readFile(path);
  return ts.createProgram(
    BLOCKS.map(({ file }) => file),
    options,
    host,
  );
}

function typeErrors(file: string) {
  program ??= createProgram();
  const source = program.getSourceFile(file)!;
  const diagnostics = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  return ts.formatDiagnostics(diagnostics, ts.createCompilerHost({}));
}

function withoutTrailingSpace(text: string) {
  return text.replace(/[ \t]+$/gm, "").trim();
}

function needsOf(code: string) {
  if (code.includes("irloom/wasm")) return ["npm:@yowasp/clang"];
  return code.includes("irloom/run") ? ["clang", "opt", "wasm-ld"] : [];
}

describe.each(BLOCKS)("$title", ({ file, code, output }) => {
  test("type-checks", () => expect(typeErrors(file)).toBe(""));

  testWith(needsOf(code), "runs", () => {
    const script = join(project, "block.mjs");
    writeFileSync(script, transformSync(code, { loader: "ts" }).code);
    const printed = execOk(process.execPath, [script], { cwd: tempDir(), env: { FORCE_COLOR: undefined } });
    if (output !== undefined) expect(withoutTrailingSpace(printed)).toBe(withoutTrailingSpace(output));
  });
});

testWith("npm:@yowasp/clang", "the tutorial's compiler runs with no LLVM, if its last step is as the page says", () => {
  const { code, output } = BLOCKS.findLast(({ title }) => title.startsWith("docs/tutorial.md"));
  const lastStep = /`(console\.log\(\(await runWasm.*)`/.exec(read("docs/tutorial.md"))[1];
  const changed = code
    .replace(/^import .* "irloom\/run";$/m, 'import { runWasm } from "irloom/wasm";')
    .replace(/.*\n.*\n$/, lastStep);
  const script = join(project, "no-llvm.mjs");
  writeFileSync(script, transformSync(changed, { loader: "ts" }).code);
  expect(execOk(process.execPath, [script], { env: { PATH: "" } }).trim()).toBe(output.trim());
});

test.each(PAGES)("the links in %s lead to files", (page) => {
  const prose = read(page)
    .replace(/^```[^]*?^```/gm, "")
    .replace(/`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map((match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
