// The rules of all the attributes of a function or a call, taken together.
import { type AttributeList, type AttributeSet, type FunctionType, IRFunction, type Type } from "ir-core";
import { type AttributeKeyword, attributesIn, memoryAccessAt, primitiveSizeInBits } from "ir-core/internal";
import type { Context, Problem } from "../context";
import { functionAttributesProblem, signatureAttributesProblem } from "./functions";
import { valueAttributesProblem } from "./values";

/** What a list of attributes belongs to, or what it calls. */
export type Callee = "intrinsic" | "asm" | "ordinary";

/** The attributes that only one parameter may have, and the message if more do. */
const SINGULAR = new Map<string, string>([
  ["nest", "More than one parameter has attribute nest!"],
  ["returned", "More than one parameter has attribute returned!"],
  ...["sret", "swiftself", "swiftasync", "swifterror"].map(
    (kind) => [kind, `Cannot have multiple '${kind}' parameters!`] as const,
  ),
]);

/** Checks the attributes of the subject, a function or call of `type`. A call has the types of its arguments in `params`. */
export function checkAttributes(
  list: AttributeList,
  type: FunctionType,
  params: readonly Type[],
  callee: Callee,
  context: Context,
): void {
  const suited = context.soundAttributes.get(list);
  if (suited?.has(params)) return;
  if (list.params.length > params.length) return context.check("Attribute after last parameter!");
  const problemsBefore = context.problems.length;
  context.check(valueAttributesProblem(list.ret, type.result, "ret", context));
  for (let i = 0; i < list.params.length; i++) {
    const problem =
      valueAttributesProblem(list.params[i], params[i], "param", context) || roleProblem(list, i, type, params, callee);
    if (problem) context.check(`${problem} (${context.subject instanceof IRFunction ? "parameter" : "argument"} ${i})`);
  }
  context.check(context.once(functionAttributesProblem, list.fn) || signatureAttributesProblem(list.fn, type, context));
  // An ordinary callee allows the least, so what suits it suits all.
  if (callee !== "ordinary" || context.problems.length > problemsBefore) return;
  context.soundAttributes.set(list, (suited ?? new Set()).add(params));
}

/** The rules that depend on the position of a parameter, and on the others. */
function roleProblem(
  list: AttributeList,
  index: number,
  type: FunctionType,
  params: readonly Type[],
  callee: Callee,
): Problem {
  const isFixed = index < type.params.length;
  for (const { kind } of attributesIn(list.params[index])) {
    if (kind === "string") continue;
    if (SINGULAR.has(kind) && occursBefore(list.params, index, kind)) return SINGULAR.get(kind);
    switch (kind) {
      case "immarg":
        if (isFixed && callee !== "intrinsic") return "immarg attribute only applies to intrinsics";
        break;
      case "elementtype":
        if (isFixed && callee === "ordinary")
          return "Attribute 'elementtype' can only be applied to intrinsics and inline asm.";
        break;
      case "returned":
        if (!isSameBits(params[index], type.result))
          return "Incompatible argument and return types for 'returned' attribute";
        break;
      case "sret":
        if (!isFixed && callee !== "intrinsic") return "Attribute 'sret' cannot be used for vararg call arguments!";
        if (isFixed && index > 1) return "Attribute 'sret' is not on first or second parameter!";
        break;
      case "inalloca":
        if (index !== (isFixed ? type.params : params).length - 1)
          return `inalloca isn't on the last ${isFixed ? "parameter" : "argument"}!`;
        break;
      case "writable":
        if (isFixed && !memoryAccessAt(list.fn.get("memory") ?? "readwrite", "argmem").includes("write")) {
          return "Attribute writable and memory without argmem: write are incompatible!";
        }
    }
  }
  return undefined;
}

function occursBefore(sets: readonly AttributeSet[], index: number, kind: AttributeKeyword): boolean {
  for (let i = index - 1; i >= 0; i--) if (sets[i].has(kind)) return true;
  return false;
}

/** Whether a value of type `from` is also one of type `to`, with no bit lost. */
function isSameBits(from: Type, to: Type): boolean {
  if (from === to) return true;
  const isRegister = (type: Type): boolean => type.kind === "vector" || type.kind === "x86_amx";
  const isScalable = (type: Type): boolean => type.kind === "vector" && type.scalable;
  return (
    isRegister(from) &&
    isRegister(to) &&
    isScalable(from) === isScalable(to) &&
    primitiveSizeInBits(from) === primitiveSizeInBits(to)
  );
}
