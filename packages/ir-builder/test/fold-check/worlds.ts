// The modules that the folds take place in: one for each layout, with globals of every kind that a fold tells apart.
import {
  arrayType,
  blockAddress,
  type Constant,
  constGEP,
  constNull,
  functionType,
  i16,
  i32,
  i64,
  i8,
  Module,
  resolveTarget,
  structType,
  UnreachableInst,
  voidType,
} from "ir-core";

export interface World {
  readonly module: Module;
  /** The addresses of its globals and blocks. */
  readonly addresses: readonly Constant[];
}

const LAYOUTS = [
  // LLVM's defaults, on purpose: with no layout at all, we fold less than LLVM does.
  "e",
  resolveTarget("x86_64-linux-gnu").dataLayout,
  resolveTarget("wasm32").dataLayout,
  "E-p:32:32-p1:64:64-i64:64-Fi16",
  "e-p:64:64:64:32-p1:16:16-Fn32",
];

function makeWorld(layout: string): World {
  const module = new Module("world");
  module.dataLayout = layout;
  const table = arrayType(i32, 10);
  const defined = module.addGlobal("table", table, { initializer: constNull(table) });
  const functions = ["f", "g"].map((name) => module.addFunction(name, functionType(voidType), { align: 8 }));
  const blocks = functions.flatMap((fn) => ["entry", "a", "b"].map((name) => fn.appendBlock(name)));
  for (const block of blocks) block.instructions.append(UnreachableInst.create());
  const addresses = [
    defined,
    module.addGlobal("byte", i8, { initializer: 1 }),
    module.addGlobal("long", i64, { initializer: 1, linkage: "internal" }),
    module.addGlobal("aligned", i16, { align: 64 }),
    module.addGlobal("declared", table),
    module.addGlobal("weak", i64, { initializer: 1, linkage: "weak" }),
    module.addGlobal("optional", i32, { linkage: "extern_weak" }),
    module.addGlobal("merged", i32, { initializer: 1, unnamedAddr: true }),
    module.addGlobal("empty", structType([])),
    module.addGlobal("far", table, { addressSpace: 1 }),
    module.addGlobal("farther", i64, { addressSpace: 1, initializer: 0 }),
    module.addAlias("alias", i32, constGEP(i8, defined, [8], { inbounds: true })),
    module.addAlias("weakAlias", table, defined, { linkage: "weak" }),
    ...functions,
    ...[1, 2, 4].map((index) => blockAddress(blocks[index])),
  ];
  return { module, addresses };
}

export function makeWorlds(): World[] {
  return LAYOUTS.map(makeWorld);
}
