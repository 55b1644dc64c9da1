import { DIBuilder, IRBuilder } from "ir-builder";
import { functionType, i32, Module } from "ir-core";

/** A module with a compile unit and a type. */
export function withUnit(name = "parity") {
  const m = new Module(name);
  const di = new DIBuilder(m);
  const file = di.createFile("a.c", "/src");
  const unit = di.createCompileUnit("DW_LANG_C99", file, "parity", true, "-O2", 1);
  return { m, di, file, unit, int: di.createBasicType("int", 32, "DW_ATE_signed") };
}

/** Adds `i32 name(i32 n)` with a subprogram, and gives a builder at a location in its empty entry block. */
export function withFunction(world = withUnit(), name = "f") {
  const { m, di, file, int } = world;
  const signature = di.createSubroutineType([int, int]);
  const subprogram = di.createFunction(file, name, "", file, 1, signature, 1, { spFlags: ["DISPFlagDefinition"] });
  const f = m.addFunction(name, functionType(i32, [i32]), { argNames: ["n"] });
  f.subprogram = subprogram;
  const entry = f.appendBlock("entry");
  const b = new IRBuilder(entry);
  const here = di.createLocation(2, 3, subprogram);
  b.currentDebugLocation = here;
  const variable = di.createAutoVariable(subprogram, "v", file, 2, int);
  return { ...world, signature, subprogram, f, n: f.args[0], entry, b, here, variable, empty: di.createExpression() };
}
