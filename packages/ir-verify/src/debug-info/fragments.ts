import type { MDNode } from "ir-core";
import { fragmentOf, type Integer, isValidExpression, slotOf, slotsOf } from "ir-core/internal";
import { isKind, TYPES } from "./kinds";

/** What is wrong with the part of `variable` that `expression` describes, if it describes a part. */
export function fragmentProblem(variable: MDNode, expression: MDNode): string | undefined {
  const elements = slotsOf(expression) as Integer[];
  const fragment = elements.length < 3 || !isValidExpression(elements) ? undefined : fragmentOf(elements);
  const size = fragment && sizeOf(variable);
  if (fragment === undefined || size === undefined) return undefined;
  if (fragment.offset + fragment.size > size) return "fragment is larger than or outside of variable";
  return fragment.size === size ? "fragment covers entire variable" : undefined;
}

/** The variable's size in bits, looking through typedefs and qualifiers. In broken IR those may form a cycle. */
function sizeOf(variable: MDNode): bigint | undefined {
  const seen = new Set<MDNode>();
  for (let type = slotOf(variable, "type"); isKind(type, TYPES) && !seen.has(type); type = slotOf(type, "baseType")) {
    const size = slotOf(type, "size");
    if (typeof size === "bigint" || (typeof size === "number" && size !== 0)) return BigInt(size);
    if (type.kind !== "DIDerivedType") break;
    seen.add(type);
  }
  return undefined;
}
