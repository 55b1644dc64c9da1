import { symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Module } from "ir-core";
import { compile, findToolchain, hostTarget, optimize, run, ToolchainError } from "ir-run";
import { describeWith, execOk, tempDir, testWith, tool } from "test-support";
import { parseVersion } from "../src/toolchain/search";
import { isSamePlatform } from "../src/toolchain/target";
import { exitsWith, fakeTool, folderWith, LLVM_22, withEnv } from "./support";

test.each([
  ["Debian clang version 19.1.7 (3~deb12u1)", 19],
  ["Homebrew LLVM version 21.1.2", 21],
  ["LLVM (http://llvm.org/):\n  LLVM version 17.0.6", 17],
  ["clang version 23.0.0git", 23],
  ["Debian LLD 15.0.6", 15],
  ["Apple clang version 14.0.0 (clang-1400.0.29.202)", 14],
  ["Apple clang version 14.0.3 (clang-1403.0.22.14.1)", 15],
  ["Apple clang version 17.0.0 (clang-1700.0.13.3)", 19],
  ["opt 1.2", undefined],
])("%j is LLVM %s", (text, version) => expect(parseVersion(text)).toBe(version));

describeWith("sh", "finding LLVM", () => {
  function folderOf(version: number) {
    const folder = tempDir();
    fakeTool(folder, "clang", `clang version ${version}.0.1`);
    return folder;
  }

  test("the option comes before the variable, and that before PATH", async () => {
    await withEnv({ PATH: folderOf(99) }, async () => {
      await withEnv({ IRLOOM_LLVM: "" }, () => expect(findToolchain().version).toBe(99));
      await withEnv({ IRLOOM_LLVM: folderOf(17) }, () => {
        expect(findToolchain().version).toBe(17);
        expect(findToolchain({ llvm: folderOf(18) }).version).toBe(18);
      });
    });
  });

  test("the newest version wins, wherever it is on PATH and whatever its suffix", async () => {
    const [first, second] = [folderOf(90), tempDir()];
    const tools = {
      clang: fakeTool(second, "clang-91", "clang version 91.0.0"),
      opt: fakeTool(second, "opt-91", "LLVM version 91.0.0"),
    };
    await withEnv({ PATH: first + delimiter + second, IRLOOM_LLVM: "" }, () => {
      expect(findToolchain()).toEqual({ version: 91, tools });
      expect(findToolchain({ llvm: 90 }).tools).toEqual({ clang: join(first, "clang") });
      expect(findToolchain({ llvm: "clang-91" }).version).toBe(91);
    });
  });

  test("a program that does not run, or is not what its name says, is passed over", () => {
    const folder = folderOf(20);
    writeFileSync(join(folder, "clang-99"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
    fakeTool(folder, "opt", "an unrelated program");
    expect(findToolchain({ llvm: folder })).toEqual({ version: 20, tools: { clang: join(folder, "clang") } });
  });

  test("a folder may hold bin, and one program stands for its version", () => {
    const root = tempDir();
    const old = fakeTool(join(root, "bin"), "clang-16", "clang version 16.0.0");
    fakeTool(join(root, "bin"), "clang-18", "clang version 18.0.0");
    expect(findToolchain({ llvm: root }).version).toBe(18);
    expect(findToolchain({ llvm: old }).version).toBe(16);
  });

  test("with nothing usable, the error says what was found and what to install", () => {
    const folder = folderOf(14);
    expect(() => findToolchain({ llvm: folder })).toThrow(ToolchainError);
    expect(() => findToolchain({ llvm: folder })).toThrow(
      `Found LLVM 14 (too old) in ${folder}: clang.\nInstall LLVM (`,
    );
  });

  test("a version that is too old is called so, and a program is listed once however it is reached", async () => {
    const [folder, links] = [folderOf(14), tempDir()];
    symlinkSync(join(folder, "clang"), join(links, "clang-14"));
    await withEnv({ PATH: [folder, links].join(delimiter) }, () => {
      expect(() => findToolchain({ llvm: 14 })).toThrow(`LLVM 14 is too old: irloom needs 15 or later.\nFound LLVM 14`);
      expect(() => findToolchain({ llvm: 14 })).not.toThrow(links);
    });
  });

  test("a choice that is not there is an error, and not replaced by another LLVM", async () => {
    expect(() => findToolchain({ llvm: 77 })).toThrow(/no LLVM 15 or later .* for llvm 77/);
    await withEnv({ IRLOOM_LLVM: "/no/such" }, () =>
      expect(findToolchain).toThrow("IRLOOM_LLVM=/no/such: there is no such"),
    );
    expect(() => findToolchain({ llvm: true as never })).toThrow(
      "llvm must be a version, a path or a toolchain, got true",
    );
  });

  test("a tool's crash is reported with what it printed", async () => {
    const llvm = fakeTool(tempDir(), "clang", "clang version 22.0.0", "echo out of luck >&2; kill -SEGV $$");
    await expect(compile(new Module("m"), { llvm })).rejects.toMatchObject({
      message: "compile: clang crashed with SIGSEGV:\nout of luck",
      diagnostics: "out of luck",
    });
  });
});

describeWith(LLVM_22, "with a real LLVM", () => {
  test("a newer version that cannot do the work is passed over", async () => {
    const llvm = folderWith(["clang"]);
    fakeTool(llvm, "llc-99", "LLVM version 99.0.0");
    expect(findToolchain({ llvm }).version).toBe(99);
    expect((await run(exitsWith(3), { llvm })).exitCode).toBe(3);
  });

  test("a toolchain can be found once and passed on", async () => {
    const llvm = findToolchain({ llvm: folderWith(["clang"]) });
    expect((await run(exitsWith(4), { llvm })).exitCode).toBe(4);
    await expect(optimize(exitsWith(4), { llvm, passes: "dce" })).rejects.toThrow("LLVM 22 lacks opt");
  });
});

testWith("clang-22", "hostTarget is clang's own platform, and a target for a module", () => {
  expect(isSamePlatform(hostTarget(), execOk(tool("clang"), ["-dumpmachine"]).trim())).toBe(true);
  expect(new Module("m", { target: hostTarget() }).dataLayout.isDefault).toBe(false);
});
