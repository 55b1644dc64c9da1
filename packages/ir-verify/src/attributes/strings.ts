// The rules of the string attributes of functions that LLVM knows.
import type { AttributeSet, FunctionType, StringAttribute, Type } from "ir-core";
import { attributesIn } from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { isPowerOfTwo } from "../queries";
import { invalidValue } from "./values";

const SWITCH = /^(|true|false)$/;
const DENORMAL_MODE = /^(|ieee|preserve-sign|positive-zero|dynamic)(,(|ieee|preserve-sign|positive-zero|dynamic))?$/;

type StringRule = (key: string, value: string, set: AttributeSet) => Problem;

const unsigned: StringRule = (key, value) => !isUnsigned(value) && `"${key}" takes an unsigned integer: ${value}`;

function matching(pattern: RegExp): StringRule {
  return (key, value) => !pattern.test(value) && invalidValue(key, value);
}

/** The rule for the value of each attribute. */
const RULES: readonly (readonly [key: string, rule: StringRule])[] = [
  ["alloc-variant-zeroed", (key, value) => value === "" && `'${key}' must not be empty`],
  ["frame-pointer", matching(/^(all|non-leaf|none|reserved|non-leaf-no-reserve)$/)],
  ["patchable-function-prefix", unsigned],
  ["patchable-function-entry", unsigned],
  ["patchable-function-entry-section", (key, value) => value === "" && `"${key}" must not be empty`],
  ["warn-stack-size", unsigned],
  ["sign-return-address", matching(/^(none|all|non-leaf)$/)],
  ["sign-return-address-key", matching(/^[ab]_key$/)],
  [
    "sign-return-address-key",
    (key, _, set) => !set.has("sign-return-address") && `'${key}' present without \`sign-return-address\``,
  ],
  ["branch-target-enforcement", matching(SWITCH)],
  ["branch-protection-pauth-lr", matching(SWITCH)],
  ["guarded-control-stack", matching(SWITCH)],
  ["denormal-fp-math", matching(DENORMAL_MODE)],
  ["denormal-fp-math-f32", matching(DENORMAL_MODE)],
  ["target-features", (_, value) => value !== "" && firstProblem(value.split(","), featureProblem)],
];

/** The first rule that the string attributes of `set` break whatever it is on. */
export function stringsProblem(set: AttributeSet): Problem {
  if (attributesIn(set).at(-1)?.kind !== "string") return undefined;
  return (
    matrixStateProblem(set) ||
    firstProblem(RULES, ([key, rule]) => {
      const value = set.getString(key);
      return value !== undefined && rule(key, value, set);
    })
  );
}

function isUnsigned(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) < 2 ** 32;
}

function featureProblem(feature: string): Problem {
  if (feature === "") return "target-features attribute should not contain an empty string";
  return !/^[+-]/.test(feature) && `target feature '${feature}' must start with a '+' or '-'`;
}

/** A function uses each part of the state of Arm's matrix extension in one way. */
function matrixStateProblem(set: AttributeSet): Problem {
  const count = (keys: readonly string[]): number => keys.filter((key) => set.getString(key) !== undefined).length;
  if (count(["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"]) > 1) {
    return "Attributes 'aarch64_pstate_sm_enabled and aarch64_pstate_sm_compatible' are incompatible!";
  }
  return firstProblem(["za", "zt0"], (state) => {
    const uses = ["new", "in", "out", "inout", "preserves"].map((use) => `aarch64_${use}_${state}`);
    if (count([...uses, "aarch64_za_state_agnostic"]) <= 1) return undefined;
    return `Attributes '${uses.join("', '")}' and 'aarch64_za_state_agnostic' are mutually exclusive`;
  });
}

/** The rules of an attribute of `set` that speaks of the parameters, or of another function. */
export function signatureStringProblem(
  { key, value }: StringAttribute,
  set: AttributeSet,
  type: FunctionType,
  context: Context,
): Problem {
  switch (key) {
    case "alloc-variant-zeroed":
      return zeroedVariantProblem(value, set, type, context);
    case "vector-function-abi-variant":
      return !isVectorVariant(value, type) && `invalid name for a VFABI variant: ${value}`;
    case "modular-format":
      return modularFormatProblem(value.split(","), type);
    default:
      return undefined;
  }
}

function zeroedVariantProblem(name: string, set: AttributeSet, type: FunctionType, { module }: Context): Problem {
  const variant = module?.getFunction(name);
  if (variant === undefined) return undefined;
  const rule = "'alloc-variant-zeroed' must name a function";
  const family = set.get("alloc-family");
  if (family !== undefined && variant.attributes.fn.get("alloc-family") !== family) {
    return `${rule} belonging to the same 'alloc-family'`;
  }
  if (!variant.attributes.fn.get("allockind")?.includes("zeroed")) return `${rule} with 'allockind("zeroed")'`;
  return variant.functionType !== type && `${rule} with the same signature`;
}

function modularFormatProblem(parts: readonly string[], { params, varArg }: FunctionType): Problem {
  if (parts.length < 5) return "modular-format attribute requires at least 5 arguments";
  if (!isUnsigned(parts[2])) return "modular-format attribute first arg index is not an integer";
  // From LLVM 23 on, 0 says that the arguments are in a va_list.
  return (
    Number(parts[2]) > params.length + Number(varArg) && "modular-format attribute first arg index is out of bounds"
  );
}

/** `_ZGV`, the instruction set, the mask, the lanes, the parameters, the scalar name and perhaps `(the vector name)`. */
const VECTOR_VARIANT = /^_ZGV(_LLVM_|.)[MN](x|0*[1-9]\d*)([^_]+)_[^(]+(\(.+\))?$/s;
const VARIANT_PARAMETER = /(?:[vu]|[lRLU](?:s\d+|n?\d*))(?:a(\d+))?/gy;

/** Whether `name` is that of a vector form of a function of `type`, in the mangling of the vector function ABI. */
function isVectorVariant(name: string, type: FunctionType): boolean {
  const match = VECTOR_VARIANT.exec(name);
  if (match === null) return false;
  const [, isa, lanes, parameters, vectorName] = match;
  if ((isa === "_LLVM_" && vectorName === undefined) || (lanes === "x" && isa !== "s" && isa !== "r")) return false;
  const found = [...parameters.matchAll(VARIANT_PARAMETER)];
  return (
    found.length === type.params.length &&
    found.map(([text]) => text).join("") === parameters &&
    found.every(([, align]) => align === undefined || isPowerOfTwo(BigInt(align))) &&
    (lanes !== "x" ||
      givesLaneCount(
        type.result,
        type.params.filter((_, i) => found[i][0].startsWith("v")),
      ))
  );
}

/** A scalable variant has as many lanes as fit its widest type, so it needs one, and each must fit a lane. */
function givesLaneCount(result: Type, vectorParams: readonly Type[]): boolean {
  const results =
    result.kind === "void" ? [] : result.kind === "struct" && result.isLiteral ? result.elements : [result];
  const fitsLane = (type: Type): boolean =>
    type.kind === "pointer" || ((type.kind === "int" || type.kind === "float") && [8, 16, 32, 64].includes(type.bits));
  return results.length + vectorParams.length > 0 && [...results, ...vectorParams].every(fitsLane);
}
