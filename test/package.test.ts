// irloom as its users get it: installed into another project, from a git URL and from `npm pack`.
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import * as source from "irloom";
import { describeWith, exec, execOk, findPackage, findProgram, ROOT, tempDir, testWith } from "test-support";
import oldestTypeScript from "typescript-oldest";
import { peerDependencies } from "../package.json";

const PARTS = ["core", "builder", "print", "verify", "parse"];
const NAMES = "Module, IRBuilder, functionType, i32, printIR, parseIR, verify";
const PROGRAM = `
const m = new Module("demo");
const f = m.addFunction("add", functionType(i32, [i32, i32]));
const b = new IRBuilder(f.appendBlock("entry"));
b.createRet(b.createAdd(f.args[0], f.args[1], "sum"));
console.log(verify(m).length, printIR(parseIR(printIR(m))).includes("%sum = add i32 %0, %1"));
`;
const IMPORTING_PROGRAM = `import { ${NAMES} } from "irloom";${PROGRAM}`;
const OUTPUT = "0 true\n";

function npm(cwd: string, ...args: string[]) {
  return execOk("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], { cwd, timeout: 900_000 });
}

function devTool(name: string) {
  return join(ROOT, "node_modules/.bin", name);
}

/** A repository with the working tree as its one commit, so that uncommitted work is tested too. */
function snapshot() {
  const folder = tempDir();
  const files = execOk("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const file of files.split("\0").filter((file) => file !== "" && existsSync(join(ROOT, file)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    copyFileSync(join(ROOT, file), join(folder, file));
  }
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Snapshot"]])
    execOk("git", args, { cwd: folder });
  return folder;
}

class Project {
  readonly folder = tempDir();

  constructor(source: string) {
    this.write("package.json", '{ "private": true }');
    npm(this.folder, "install", source);
  }

  write(file: string, text: string) {
    writeFileSync(join(this.folder, file), text);
    return file;
  }

  run(program: string, ...args: string[]) {
    return execOk(program, args, { cwd: this.folder, env: { NODE_PATH: undefined, FORCE_COLOR: undefined } });
  }

  node(file: string, text: string) {
    return this.run(process.execPath, this.write(file, text));
  }

  bundle(text: string) {
    const stdin = { contents: text, resolveDir: this.folder };
    return buildSync({ stdin, bundle: true, platform: "browser", minify: true, write: false }).outputFiles[0].text;
  }
}

function testEveryWayToLoad(project: () => Project) {
  test("CommonJS", () =>
    expect(project().node("a.cjs", `const { ${NAMES} } = require("irloom");${PROGRAM}`)).toBe(OUTPUT));

  test("ESM", () => expect(project().node("a.mjs", IMPORTING_PROGRAM)).toBe(OUTPUT));

  test("ts-node, with types", () => {
    const compilerOptions = { strict: true, target: "es2022", module: "commonjs", types: [] };
    project().write("tsconfig.json", JSON.stringify({ compilerOptions }));
    const mistake = `import { i64 } from "irloom/core";\n// @ts-expect-error\n() => b.createAdd(i32.const(1), i64.const(1));`;
    expect(project().run(devTool("ts-node"), project().write("a.ts", IMPORTING_PROGRAM + mistake))).toBe(OUTPUT);
  });

  test("the command line", () => {
    const input = project().write("a.ll", "declare   void @f( )");
    expect(project().run(join(project().folder, "node_modules/.bin/irloom"), "print", input)).toContain(
      "declare void @f()\n",
    );
  });
}

// A downloaded archive of the sources is no repository.
const NEEDS = existsSync(join(ROOT, ".git")) && findProgram("git") ? ["npm"] : ["a git checkout"];

describeWith(NEEDS, "installed from a git URL", () => {
  let project: Project;
  beforeAll(() => void (project = new Project(`git+${pathToFileURL(snapshot())}`)), 900_000);
  testEveryWayToLoad(() => project);
});

describeWith(NEEDS, "installed from npm pack", () => {
  let tarball: string;
  let project: Project;
  beforeAll(() => {
    const clone = snapshot();
    symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"), "junction");
    npm(clone, "pack");
    tarball = join(
      clone,
      readdirSync(clone).find((file) => file.endsWith(".tgz"))!,
    );
    project = new Project(tarball);
  }, 900_000);

  testEveryWayToLoad(() => project);

  test("publint and attw find no fault", () => {
    expect(exec(devTool("publint"), ["run", tarball, "--strict"])).toMatchObject({ exitCode: 0 });
    expect(exec(devTool("attw"), [tarball, "--no-definitely-typed"])).toMatchObject({ exitCode: 0 });
  });

  test("the main entry point has the very objects of the parts, whether required or imported", () => {
    const script = `
      import { deepStrictEqual, strictEqual } from "node:assert";
      import { createRequire } from "node:module";
      import * as all from "irloom";
      const require = createRequire(import.meta.url);
      for (const part of ${JSON.stringify(PARTS)}) {
        const imported = await import("irloom/" + part);
        for (const [name, value] of Object.entries(require("irloom/" + part))) {
          for (const other of [imported, all, require("irloom")]) strictEqual(other[name], value, name);
        }
      }
      for (const [name, value] of Object.entries(require("irloom"))) {
        if (/^[A-Z]/.test(name) && typeof value === "function") strictEqual(value.name, name);
      }
      deepStrictEqual(Object.keys(require("irloom")).sort(), ${JSON.stringify(Object.keys(source).sort())});
      console.log(new (await import("irloom/run")).ToolchainError("") instanceof all.IRError);`;
    expect(project.node("same.mjs", script)).toBe("true\n");
  });

  test("internals cannot be reached", () => {
    const script = 'try { require("irloom/dist/cjs/core.js"); } catch (error) { console.log(error.code); }';
    expect(project.node("internal.cjs", script)).toBe("ERR_PACKAGE_PATH_NOT_EXPORTED\n");
  });

  test("source maps lead to the TypeScript", () => {
    const script = `
      const { Module, printIR } = require("irloom");
      const m = new Module("m");
      printIR(m, { highlight: () => (console.log(new Error().stack), process.exit()) });`;
    const stack = project.run(process.execPath, "--enable-source-maps", project.write("maps.cjs", script));
    expect(stack).toMatch(/ir-print.src.[\w/-]+\.ts:\d+/);
  });

  test("in a bundle, callSiteInserter still names the user's line", () => {
    const contents = `
      const { IRBuilder, Module, callSiteInserter, functionType, i32 } = require("irloom");
      const f = new Module("m").addFunction("f", functionType(i32, [i32]));
      const b = new IRBuilder(f.appendBlock(), { inserter: callSiteInserter() });
      console.log(b.createAdd(f.args[0], 1).callSite);`;
    const options = { stdin: { contents, resolveDir: project.folder }, bundle: true, platform: "node" } as const;
    const { text } = buildSync({ ...options, write: false }).outputFiles[0];
    const line = Number(/:(\d+):\d+$/m.exec(project.node("bundled.cjs", text))![1]);
    expect(text.split("\n")[line - 1]).toContain("b.createAdd(f.args[0], 1)");
  });

  test("it works as the source does", () => {
    const program = (ir) => {
      const m = ir.parseIR("define double @f(i32 %x, ptr %p) {\n  ret double 1.5\n}");
      const f = m.getFunction("f");
      const results = [ir.simplifyFolder, ir.targetFolder("")].flatMap((folder) => {
        const b = new ir.IRBuilder(f.entryBlock.terminator, { folder });
        const sum = b.createFAdd(ir.f32.const(0.1), ir.f32.const(0.2));
        return [sum, b.createXor(f.args[0], f.args[0]), b.createUnaryIntrinsic("llvm.fabs", sum)];
      });
      ir.assertValid(ir.cloneFunction(f).parent);
      return [
        results,
        ir.printIR(m, { llvm: 15, highlight: (...token) => `<${token}>` }),
        ir.printCFG(f),
        ir.printBuilderCode(m),
      ].join("\n");
    };
    expect(project.node("same.cjs", `process.stdout.write((${program})(require("irloom")));`)).toBe(program(source));
  });

  test("the declarations check on their own, and show no internal member", () => {
    const imports = ["", ...PARTS.map((part) => `/${part}`), "/wasm", "/run"].map(
      (part, i) => `export * as e${i} from "irloom${part}";`,
    );
    imports.push('import { LoadInst } from "irloom";', "// @ts-expect-error", "new LoadInst();");
    const files = ["all.mts", "all.cts"].map((file) => project.write(file, imports.join("\n")));
    project.run(
      devTool("tsc"),
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      ...files,
    );
    const types = join(project.folder, "node_modules/irloom/dist/types");
    const declarations = readdirSync(types, { recursive: true, encoding: "utf8" }).filter((file) =>
      file.endsWith(".d.ts"),
    );
    expect(declarations).toContain("index.d.ts");
    const leaks = declarations.flatMap((file) => {
      const members = readFileSync(join(types, file), "utf8").match(/^ +(?:(?:static|readonly|get|abstract) )*_\w+/gm);
      return (members ?? []).map((member) => `${file}: ${member.trim()}`);
    });
    expect(leaks).toEqual([]);
  });

  test("the oldest TypeScript that package.json allows checks the types", () => {
    expect(`>=${oldestTypeScript.versionMajorMinor}`).toBe(peerDependencies.typescript);
    const mistakes = `import { defineFunction, i64 } from "irloom";
      import type {} from "irloom/run";
      // @ts-expect-error
      b.createAdd(i32.const(1), i64.const(1));
      // @ts-expect-error
      defineFunction(f, (b, x) => b.return(x.add(i64.const(1))));`;
    const file = project.write("oldest.ts", IMPORTING_PROGRAM + mistakes);
    const options = ["--noEmit", "--strict", "--module", "node16", "--target", "es2022", file];
    const tsc = join(findPackage("typescript-oldest")!, "bin/tsc");
    expect(exec(process.execPath, [tsc, ...options], { cwd: project.folder })).toMatchObject({
      stdout: "",
      exitCode: 0,
    });
  });

  test("an example runs when it is copied out of the repository", () => {
    cpSync(join(ROOT, "examples"), join(project.folder, "examples"), {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
    const options = [
      "--transpileOnly",
      "--skipProject",
      "-O",
      '{ "module": "commonjs", "moduleResolution": "bundler" }',
    ];
    expect(project.run(devTool("ts-node"), ...options, "examples/hello-world.ts")).toContain("Hello, world!");
  });

  test("a browser bundle runs with nothing of Node's, and leaves out what is not used", () => {
    const whole = project.bundle(IMPORTING_PROGRAM);
    const log = jest.fn();
    runInNewContext(whole, { console: { log }, TextDecoder, TextEncoder });
    expect(log.mock.calls).toEqual([[0, true]]);
    expect(project.bundle('import { i32 } from "irloom"; console.log(i32);').length).toBeLessThan(whole.length * 0.75);
  });

  testWith("clang", "without koffi, loadNative says to install it", () => {
    const script = `require("irloom/run").loadNative(new (require("irloom").Module)("m")).catch((e) => console.log(String(e)));`;
    expect(project.node("native.cjs", script)).toMatch(/^ToolchainError: .*npm install koffi/);
  });
});
