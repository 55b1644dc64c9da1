// The rules of global variables.
import { type GlobalVariable, pointerType, type Type, type Value, ValueKind } from "ir-core";
import { holdsType, isAggregate, isScalable, isSized, stripPointer, traitsOf } from "ir-core/internal";
import { LIST_VARIABLES } from "../constants";
import { type Context, firstProblem, type Problem } from "../context";
import { isInt } from "../queries";

const WRONG_TYPE = "wrong type for intrinsic global variable";

export function variableProblem(variable: GlobalVariable, context: Context): Problem {
  const { valueType: type } = variable;
  return (
    initializerProblem(variable) ||
    (variable.name.startsWith("llvm.") && LIST_VARIABLES.includes(variable.name) && listProblem(variable, context)) ||
    (context.once(isScalable, type) && "Globals cannot contain scalable types") ||
    ((isAggregate(type) || type.kind === "target") &&
      context.once(holdsNonGlobalType, type) &&
      `Global @${variable.name} has illegal target extension type`)
  );
}

function holdsNonGlobalType(type: Type): boolean {
  return holdsType([type], (inner) => inner.kind === "target" && traitsOf(inner).canBeGlobal !== true);
}

function initializerProblem({ initializer, valueType, linkage, constant, comdat }: GlobalVariable): Problem {
  if (initializer === undefined) return undefined;
  if (initializer.type !== valueType) return "Global variable initializer type does not match global variable type!";
  if (!isSized(valueType)) return "Global variable initializer must be sized";
  if (linkage === "extern_weak") return "an extern_weak variable cannot have an initializer";
  if (linkage !== "common") return undefined;
  if (!initializer.isNullValue) return "'common' global must have a zero initializer!";
  if (constant) return "'common' global may not be marked constant!";
  return comdat !== undefined && "'common' global may not be in a Comdat!";
}

function listProblem({ name, valueType: type, initializer, linkage }: GlobalVariable, context: Context): Problem {
  if (initializer !== undefined && linkage !== "appending") return "invalid linkage for intrinsic global variable";
  if (type.kind !== "array") return undefined;
  if (!name.endsWith("used")) return constructorEntryProblem(type.element, context);
  if (type.element.kind !== "pointer") return WRONG_TYPE;
  if (initializer === undefined) return undefined;
  if (initializer.valueId !== ValueKind.ConstantArray) return "wrong initializer for intrinsic global variable";
  return firstProblem(initializer.operands(), (member) => usedMemberProblem(name, stripPointer(member)));
}

/** An entry is (priority, function, the data that it belongs to). */
function constructorEntryProblem(entry: Type, { layout }: Context): Problem {
  const fields = entry.kind === "struct" ? entry.elements : [];
  if (fields.length !== 2 && fields.length !== 3) return WRONG_TYPE;
  if (!isInt(fields[0], 32) || fields[1] !== pointerType(layout.programAddressSpace)) return WRONG_TYPE;
  if (fields.length === 3) return fields[2].kind !== "pointer" && WRONG_TYPE;
  return "the third field of the element type is mandatory, specify ptr null to migrate from the obsoleted 2-field form";
}

function usedMemberProblem(list: string, { valueId, name }: Value): Problem {
  if (![ValueKind.GlobalVariable, ValueKind.Function, ValueKind.GlobalAlias].includes(valueId))
    return `invalid ${list} member`;
  return name === "" && `members of ${list} must be named`;
}
