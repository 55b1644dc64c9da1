import { checkArray, IRError, refuse, show } from "../errors";
import type { IRFunction } from "../globals/function";
import { Module } from "../globals/module";
import { checkArgumentCount } from "../surplus-arguments";
import { type FunctionType, type Type, typeProblem } from "../types/type";
import { mangleIntrinsicName } from "./mangling";
import { type IntrinsicName, intrinsicNamed } from "./names";
import { intrinsicFor, intrinsicType, matchIntrinsic } from "./signatures";
import type { Intrinsic } from "./table";

/**
 * The declaration of an intrinsic in `module`, added with LLVM's attributes if it is not there yet. `types` are the
 * types that it is overloaded on, in the order in which its name shows them: `[f64, i32]` for `llvm.powi.f64.i32`.
 */
export function declareIntrinsic(module: Module, name: IntrinsicName, types: readonly Type[] = []): IRFunction {
  checkArgumentCount("declareIntrinsic", arguments, 3);
  if (!(module instanceof Module)) throw new IRError(`declareIntrinsic: expected a module, got ${show(module)}`);
  checkArray("declareIntrinsic: the types", types);
  for (const type of types) refuse("declareIntrinsic", typeProblem(type));
  const intrinsic = intrinsicNamed(name);
  const type = intrinsicType(intrinsic, types);
  const mangled = mangledNameIn(module, intrinsic, types, type);
  refuse("declareIntrinsic", declarationProblem(module, mangled, type));
  return module.getOrInsertFunction(mangled, type);
}

/** Why `module` cannot have a function of this name and type. */
export function declarationProblem(module: Module, name: string, type: FunctionType): string | undefined {
  const existing = module.getNamedValue(name);
  const isClear = existing === undefined || module.getFunction(name)?.functionType === type;
  return isClear ? undefined : `${name} must be a function of type ${type}, but the module has '${existing}'`;
}

/**
 * The name that the intrinsic with these overloads and this type has in `module`. Structs without a name all mangle
 * alike, so LLVM then adds the first number that is free or has this type. So do we for named structs that clash.
 */
export function mangledNameIn(
  module: Module,
  intrinsic: Intrinsic,
  overloads: readonly Type[],
  type: FunctionType,
): string {
  const structNames: string[] = [];
  const name = mangleIntrinsicName(intrinsic, overloads, (struct) => {
    structNames.push(struct.name!);
    return struct.name!;
  });
  const isUsable = (candidate: string): boolean => declarationProblem(module, candidate, type) === undefined;
  if (structNames.length === 0 || (!structNames.includes("") && isUsable(name))) return name;
  let number = 0;
  while (!isUsable(`${name}.${number}`)) number++;
  return `${name}.${number}`;
}

/** The name that the intrinsic `name` must have in `module` with this type; `undefined` if it is none, or cannot have it. */
export function properIntrinsicName(module: Module, name: string, type: FunctionType): string | undefined {
  const intrinsic = intrinsicFor(name, type);
  const match = intrinsic && matchIntrinsic(intrinsic, type);
  return match && "overloads" in match ? mangledNameIn(module, intrinsic, match.overloads, type) : undefined;
}
