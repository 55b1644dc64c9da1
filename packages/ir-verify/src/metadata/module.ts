// The rules of module flags, and of the other named metadata that LLVM knows.
import { Constant, IRFunction, type MDNode, type Module, type ModuleFlag } from "ir-core";
import { MODULE_FLAG_BEHAVIORS, readModuleFlag, stripPointer } from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { isInteger, isNode, isString, type Operand, operandsOf } from "./operands";
import { tagProblem } from "./tbaa";

export function checkNamedMetadata(module: Module, context: Context): void {
  checkFlags(module, context);
  for (const name of ["llvm.ident", "llvm.commandline"]) {
    for (const node of module.metadata.getNamed(name) ?? []) context.check(textEntryProblem(name, node), node);
  }
  const errnoTags = module.metadata.getNamed("llvm.errno.tbaa");
  context.check(errnoTags?.length === 0 && "llvm.errno.tbaa must have at least one operand");
  for (const tag of errnoTags ?? []) context.check(tagProblem(tag, context), tag);
}

function textEntryProblem(name: string, node: MDNode): Problem {
  if (node.numOperands !== 1) return `incorrect number of operands in ${name} metadata`;
  return (
    !isString(operandsOf(node)[0]) && `invalid value for ${name} metadata entry operand(the operand should be a string)`
  );
}

function checkFlags(module: Module, context: Context): void {
  const values = new Map<string, Operand>();
  const requirements: MDNode[] = [];
  for (const node of module.metadata.getNamed("llvm.module.flags") ?? []) {
    const flag = readModuleFlag(node);
    const problem =
      flag === undefined ? malformedFlag(operandsOf(node)) : behaviorProblem(flag) || keyProblem(flag, module);
    context.check(problem, node);
    if (flag === undefined || problem) continue;
    if (flag.behavior === "require") requirements.push(flag.value as MDNode);
    else if (values.has(flag.key)) context.check("module flag identifiers must be unique (or of 'require' type)", node);
    else values.set(flag.key, flag.value);
  }
  if (
    isInteger(values.get("aarch64-elf-pauthabi-platform")) !== isInteger(values.get("aarch64-elf-pauthabi-version"))
  ) {
    context.check(
      "either both or no 'aarch64-elf-pauthabi-platform' and 'aarch64-elf-pauthabi-version' module flags must be present",
    );
  }
  for (const requirement of requirements) {
    const [key, value] = operandsOf(requirement);
    const found = values.get(key as string);
    if (found === value || (found instanceof Constant && value instanceof Constant && found.equals(value))) continue;
    const reason = found === undefined ? "is not present in module" : "does not have the required value";
    context.check(`invalid requirement on flag, flag ${reason}`, requirement);
  }
}

/** Why these operands are not (behaviour, key, value). */
function malformedFlag(operands: readonly Operand[]): string {
  if (operands.length !== 3) return "incorrect number of operands in module flag";
  const [behavior] = operands;
  if (!isInteger(behavior)) return "invalid behavior operand in module flag (expected constant integer)";
  if (behavior.isZero || behavior.zextValue > MODULE_FLAG_BEHAVIORS.length)
    return "invalid behavior operand in module flag (unexpected constant)";
  return "invalid ID operand in module flag (expected metadata string)";
}

function behaviorProblem({ behavior, value }: ModuleFlag): Problem {
  switch (behavior) {
    case "min":
      return (
        !(isInteger(value) && value.sextValue >= 0n) &&
        "invalid value for 'min' module flag (expected constant non-negative integer)"
      );
    case "max":
      return !isInteger(value) && "invalid value for 'max' module flag (expected constant integer)";
    case "require":
      if (!isNode(value) || value.numOperands !== 2)
        return "invalid value for 'require' module flag (expected metadata pair)";
      return (
        !isString(operandsOf(value)[0]) &&
        "invalid value for 'require' module flag (first value operand should be a string)"
      );
    case "append":
    case "appendUnique":
      return !isNode(value) && "invalid value for 'append'-type module flag (expected a metadata node)";
    default:
      return undefined;
  }
}

function keyProblem({ key, value }: ModuleFlag, module: Module): Problem {
  switch (key) {
    case "wchar_size":
    case "SemanticInterposition":
      return !isInteger(value) && `${key} metadata requires constant integer argument`;
    case "Linker Options":
      return (
        module.metadata.getNamed("llvm.linker.options") === undefined &&
        "'Linker Options' named metadata no longer supported"
      );
    case "CG Profile":
      return firstProblem(isNode(value) ? operandsOf(value) : [value], callEdgeProblem);
    default:
      return undefined;
  }
}

/** An edge of the call graph is (caller, callee, count). */
function callEdgeProblem(edge: Operand): Problem {
  if (!isNode(edge) || edge.numOperands !== 3) return "expected a MDNode triple";
  const [caller, callee, count] = operandsOf(edge);
  const isFunction = (end: Operand): boolean =>
    end === null || (end instanceof Constant && stripPointer(end) instanceof IRFunction);
  if (!isFunction(caller) || !isFunction(callee)) return "expected a Function or null";
  return !isInteger(count) && "expected an integer constant";
}
