// LLVM's rules for debug records.
import {
  Argument,
  type DbgRecord,
  DIArgList,
  type FunctionMetadata,
  type IRFunction,
  type MDNode,
  UndefValue,
  Value,
} from "ir-core";
import {
  DI_FLAG_BITS,
  foreignProblem,
  functionOf,
  type Integer,
  isEntryValue,
  isLocalId,
  isValidExpression,
  slotOf,
  slotsOf,
  subprogramOf,
} from "ir-core/internal";
import { hasFlags } from "./fields";
import { fragmentProblem } from "./fragments";
import { isKind } from "./kinds";

function isEmptyNode(metadata: FunctionMetadata | undefined): boolean {
  return isKind(metadata, ["tuple", "DIExpression", "DIAssignID"]) && metadata.numOperands === 0;
}

/** What is wrong with the operands of a record, taken on their own. `operands` are those, in the order of the text. */
export function recordProblem(record: DbgRecord, operands: readonly FunctionMetadata[]): string | undefined {
  if (record.kind === "label") return labelProblem(record);
  const location = operands[0];
  const variable = operands[1];
  const expression = operands[2];
  const debugLoc = operands[operands.length - 1];
  if (!(location instanceof Value || location instanceof DIArgList || isEmptyNode(location))) {
    return "invalid #dbg record address/value";
  }
  if (record.kind === "declare" && location instanceof Value && !["pointer", "int"].includes(location.type.kind)) {
    return "location of #dbg_declare must be a pointer or int";
  }
  if (!isKind(variable, ["DILocalVariable"])) return "invalid #dbg record variable";
  if (!isKind(expression, ["DIExpression"])) return "invalid #dbg record expression";
  const assignment = record.kind === "assign" ? assignmentProblem(record) : undefined;
  if (assignment !== undefined) return assignment;
  if (!isKind(debugLoc, ["DILocation"])) return "invalid #dbg record DILocation";
  if (areInDifferentSubprograms(variable, debugLoc)) {
    return "mismatched subprogram between #dbg record variable and DILocation";
  }
  if (slotsOf(expression).length === 0) return undefined;
  // The front end of an anonymous union describes its members as artificial variables that overhang.
  const isArtificial = hasFlags(slotOf(variable, "flags"), DI_FLAG_BITS.Artificial);
  return (isArtificial ? undefined : fragmentProblem(variable, expression)) ?? entryValueProblem(location, expression);
}

function labelProblem({ label, debugLoc }: DbgRecord): string | undefined {
  if (!isKind(label, ["DILabel"])) return "invalid #dbg_label intrinsic variable";
  if (!isKind(debugLoc, ["DILocation"])) return "#dbg_label record requires a !dbg attachment";
  if (!areInDifferentSubprograms(label, debugLoc)) return undefined;
  return "mismatched subprogram between #dbg_label label and !dbg attachment";
}

function assignmentProblem({ assignId, address, addressExpression }: DbgRecord): string | undefined {
  if (!isKind(assignId, ["DIAssignID"])) return "invalid #dbg_assign DIAssignID";
  if (!(address instanceof Value || isEmptyNode(address))) return "invalid #dbg_assign address";
  return isKind(addressExpression, ["DIExpression"]) ? undefined : "invalid #dbg_assign address expression";
}

function entryValueProblem(location: FunctionMetadata | undefined, expression: MDNode): string | undefined {
  const elements = slotsOf(expression) as Integer[];
  if (!isEntryValue(elements) || !isValidExpression(elements)) return undefined;
  if (location instanceof UndefValue) return undefined;
  if (location instanceof Argument && location.attributes.has("swiftasync")) return undefined;
  return "Entry values are only allowed in MIR unless they target a swiftasync Argument";
}

function areInDifferentSubprograms(a: MDNode, b: MDNode): boolean {
  const scope = slotOf(a, "scope");
  const other = slotOf(b, "scope");
  if (scope === other) return false;
  const first = subprogramOf(scope);
  const second = subprogramOf(other);
  return first !== undefined && second !== undefined && first !== second;
}

/** What is wrong with `value` in metadata inside `fn`. */
export function localValueProblem(value: Value, fn: IRFunction | undefined): string | undefined {
  if (!isLocalId(value.valueId)) return foreignProblem(value, undefined, fn?.parent);
  if (functionOf(value) === undefined) return "function-local metadata not in basic block";
  return functionOf(value) === fn ? undefined : "function-local metadata used in wrong function";
}
