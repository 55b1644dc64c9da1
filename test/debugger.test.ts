// Takes examples/debug-info.ts through a compiler and into a debugger.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { printIR } from "irloom";
import { describeWith, execOk, tempDir, testWith, tool } from "test-support";
import { build, SOURCE } from "../examples/debug-info";

describeWith("clang-22", "the debug info example", () => {
  const cwd = tempDir();

  beforeAll(() => {
    writeFileSync(join(cwd, "area.c"), SOURCE);
    writeFileSync(join(cwd, "area.ll"), printIR(build()));
    execOk(tool("clang"), ["-g", "area.ll", "-o", "area"], { cwd });
  });

  testWith("llvm-dwarfdump-22", "gives DWARF that verifies and describes the struct", () => {
    expect(execOk(tool("llvm-dwarfdump"), ["--verify", "area"], { cwd })).toContain("No errors.");
    expect(execOk(tool("llvm-dwarfdump"), ["--name=corner", "area"], { cwd })).toMatch(/DW_AT_type\s.*"Point"/);
  });

  testWith("gdb", "lets gdb stop on a source line and print a local struct", () => {
    const commands = ["break area.c:5", "run", "print corner", "backtrace"].flatMap((command) => ["-ex", command]);
    const output = execOk("gdb", ["-nx", "-batch", ...commands, "./area"], { cwd, env: { DEBUGINFOD_URLS: "" } });
    expect(output).toContain("area (width=6, height=7) at area.c:5\n5\t  return corner.x * corner.y;");
    expect(output).toContain("$1 = {x = 6, y = 7}");
    expect(output).toMatch(/#1 .* in main \(\) at area\.c:9/);
  });
});
