import { checkArray, checkRange, IRError, refuse } from "../errors";
import { checkArgumentCount } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { arrayType, i1, i32, i8, intType, ptr, vectorType, voidType } from "./factories";
import { TypeTable } from "./interning";
import { TargetExtType, type TargetTypeTraits, type Type, typeProblem } from "./type";

const targetTypes = new TypeTable<TargetExtType>();

/** How many type and integer parameters LLVM demands of the types that it checks. */
const PARAMETER_COUNTS = new Map<string, [types: number, integers: number, inWords: string]>([
  ["aarch64.svcount", [0, 0, "no parameters"]],
  ["riscv.vector.tuple", [1, 1, "one type parameter and one integer parameter"]],
  ["amdgcn.named.barrier", [0, 1, "no type parameters and one integer parameter"]],
]);

/** The target extension type `target("name", ...typeParams, ...intParams)`. */
export function targetExtType(
  name: string,
  typeParams: readonly Type[] = [],
  intParams: readonly number[] = [],
): TargetExtType {
  checkArgumentCount("targetExtType", arguments, 3);
  name = checkText("the name of a target type", name);
  checkArray("the type parameters of a target type", typeParams);
  checkArray("the integer parameters of a target type", intParams);
  for (const type of typeParams) refuse("targetExtType", typeProblem(type));
  for (const value of intParams) checkRange("an integer parameter of a target type", value, 0, 2 ** 32 - 1);
  const counts = PARAMETER_COUNTS.get(name);
  if (counts && (typeParams.length !== counts[0] || intParams.length !== counts[1])) {
    throw new IRError(`target extension type ${name} should have ${counts[2]}`);
  }
  return targetTypes.intern(typeParams, `${intParams.join()}:${name}`, () => {
    const traits = traitsOf(name, typeParams, intParams);
    return new TargetExtType(name, Object.freeze([...typeParams]), Object.freeze([...intParams]), traits);
  });
}

const ANYWHERE = { canBeGlobal: true, canBeLocal: true };
const SCALABLE_REGISTER = { hasZeroInit: true, canBeLocal: true };

function traitsOf(name: string, types: readonly Type[], ints: readonly number[]): TargetTypeTraits {
  switch (name) {
    case "spirv.Image":
    case "spirv.SignedImage":
      return { layout: ptr, ...ANYWHERE };
    case "spirv.Type":
      return { layout: spirvLayout(ints[1], ints[2]), ...ANYWHERE };
    case "spirv.IntegralConstant":
    case "spirv.Literal":
      return { layout: voidType };
    case "spirv.Padding":
    case "dx.Padding":
      return { layout: arrayType(i8, ints[0] ?? 0), canBeGlobal: true };
    case "aarch64.svcount":
      return { layout: vectorType(i1, 16, { scalable: true }), ...SCALABLE_REGISTER };
    case "riscv.vector.tuple":
      return { layout: riscvTupleLayout(types[0], ints[0]), ...SCALABLE_REGISTER };
    case "amdgcn.named.barrier":
      return { layout: vectorType(i32, 4), canBeGlobal: true };
    case "amdgpu.stridemark":
      return { layout: voidType, isTokenLike: true };
    case "wasm.externref":
    case "wasm.funcref":
      return { layout: ptr, hasZeroInit: true, ...ANYWHERE };
    case "llvm.test.vectorelement":
      return { layout: i32, canBeLocal: true, canBeVectorElement: true };
  }
  if (name.startsWith("spirv.")) return { layout: ptr, hasZeroInit: true, ...ANYWHERE };
  if (name.startsWith("dx.")) return { layout: ptr, isTokenLike: true, ...ANYWHERE };
  return { layout: voidType };
}

function spirvLayout(size = 0, align = 0): Type {
  return size > 0 && align > 0 ? arrayType(intType(align * 8), Math.floor(size / align)) : i32;
}

/** Each field takes at least one vector register, of 8 bytes times `vscale`. */
function riscvTupleLayout(field: Type, count: number): Type {
  if (field.kind !== "vector" || count === 0) return voidType;
  return vectorType(i8, Math.max(field.length, 8) * count, { scalable: true });
}
