import { DIBuilder, MDBuilder } from "irloom";
import { CASES } from "../../packages/ir-builder/test/debug-info/cases";
import { withUnit } from "../../packages/ir-builder/test/debug-info/setup";
import { table } from "./samples";

type World = ReturnType<typeof withUnit>;

const rows: typeof CASES = {
  ...CASES,
  createCompileUnit: ({ m, file }) => [new DIBuilder(m).createCompileUnit("DW_LANG_C99", file, "p", true, "", 1)],
  createLoopID: ({ m }) => [new MDBuilder(m).createLoopID({ unroll: 4 }), new MDBuilder(m).createAccessGroup()],
};

/** The verifier sees only the nodes that the module holds. */
const keeping = (row: (world: World) => unknown) => (world: World) => {
  const nodes = row(world) as any[] | undefined;
  if (nodes) world.m.metadata.setNamed("kept", nodes);
  world.di.finalize();
};

export const debugInfo = table(
  () => withUnit(),
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, keeping(row)])),
);
