// Every method of DIBuilder and MDBuilder, against the same calls in parity.cpp.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printIR } from "ir-print";
import { describeWith, reprint, runCpp, withoutModuleId } from "test-support";
import { CASES } from "./cases";
import { withUnit } from "./setup";

describeWith(["c++", "opt-22"], "the text is that of the C++ builders, once LLVM has read it back", () => {
  const source = readFileSync(join(__dirname, "parity.cpp"), "utf8");

  test.each(Object.keys(CASES))("%s", (name) => {
    const world = withUnit();
    const kept = CASES[name](world);
    if (kept) world.m.metadata.addNamed("kept", ...kept);
    world.di.finalize();
    expect(withoutModuleId(printIR(world.m))).toBe(reprint(runCpp(source, { args: [name] })));
  });
});
