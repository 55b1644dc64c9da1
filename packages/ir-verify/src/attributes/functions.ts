// The rules of the attributes of a function, or a call, as a whole.
import type { AttributeSet, FunctionType } from "ir-core";
import { attributesIn } from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { isPowerOfTwo } from "../queries";
import { signatureStringProblem, stringsProblem } from "./strings";
import { type Conflict, conflictProblem, placeProblem } from "./values";

const CONFLICTS: readonly Conflict[] = [
  ["noinline", "alwaysinline"],
  ["optsize", "optnone"],
  ["minsize", "optnone"],
  ["optdebug", "optnone"],
  ["sanitize_realtime", "sanitize_realtime_blocking"],
  ["optsize", "optdebug"],
  ["minsize", "optdebug"],
];

/** The first rule that `set` breaks whatever it is on. */
export function functionAttributesProblem(set: AttributeSet): Problem {
  return (
    firstProblem(attributesIn(set), (attribute) => placeProblem(attribute, "fn")) ||
    (set.has("optnone") && !set.has("noinline") && "Attribute 'optnone' requires 'noinline'!") ||
    conflictProblem(set, CONFLICTS) ||
    allocKindProblem(set.get("allockind")) ||
    vscaleProblem(set.get("vscale_range")) ||
    stringsProblem(set)
  );
}

/** The first rule that `set` breaks on a function or call of `type`. */
export function signatureAttributesProblem(set: AttributeSet, type: FunctionType, context: Context): Problem {
  return firstProblem(attributesIn(set), (attribute) => {
    if (attribute.kind === "string") return signatureStringProblem(attribute, set, type, context);
    return attribute.kind === "allocsize" && allocSizeProblem(attribute.value, type);
  });
}

function allocSizeProblem(indices: readonly (number | undefined)[], { params }: FunctionType): Problem {
  return firstProblem(indices, (index, i) => {
    const what = `'allocsize' ${i === 0 ? "element size" : "number of elements"} argument`;
    if (index! >= params.length) return `${what} is out of bounds`;
    return params[index!].kind !== "int" && `${what} must refer to an integer parameter`;
  });
}

function allocKindProblem(kinds: readonly string[] | undefined): Problem {
  if (kinds === undefined) return undefined;
  if (kinds.filter((kind) => ["alloc", "realloc", "free"].includes(kind)).length !== 1) {
    return "'allockind()' requires exactly one of alloc, realloc, and free";
  }
  if (kinds.includes("free") && kinds.length > 1) {
    return `'allockind("free")' doesn't allow uninitialized, zeroed, or aligned modifiers.`;
  }
  return (
    kinds.includes("zeroed") &&
    kinds.includes("uninitialized") &&
    "'allockind()' can't be both zeroed and uninitialized"
  );
}

function vscaleProblem(range: readonly [number, number] | undefined): Problem {
  if (range === undefined) return undefined;
  const [min, max] = range;
  if (min === 0) return "'vscale_range' minimum must be greater than 0";
  if (!isPowerOfTwo(min)) return "'vscale_range' minimum must be power-of-two value";
  if (max === 0) return undefined;
  if (min > max) return "'vscale_range' minimum cannot be greater than maximum";
  return !isPowerOfTwo(max) && "'vscale_range' maximum must be power-of-two value";
}
