// The rules that functions, variables, aliases and ifuncs share.
import { Constant, GlobalObject, type GlobalValue, GlobalVariable, type MDNode } from "ir-core";
import { attachmentsOf, constantOperandsOf, stripPointer } from "ir-core/internal";
import { checkConstant } from "../constants";
import type { Context, Problem } from "../context";
import { operandsOf } from "../metadata/operands";
import { rangeListProblem } from "../metadata/ranges";

/** Whether the object file will not define `global`. */
export function isDeclarationForLinker(global: GlobalValue): boolean {
  return global.isDeclaration || global.linkage === "available_externally";
}

/** Makes `global` the subject, and checks its linkage, its storage, the constants that it holds and its attachments. */
export function checkGlobal(global: GlobalValue, context: Context): void {
  context.subject = global;
  context.check(linkageProblem(global) || storageProblem(global));
  for (const operand of constantOperandsOf(global)) checkConstant(operand as Constant, context);
  if (!(global instanceof GlobalObject)) return;
  context.check(comdatProblem(global, context));
  for (const [kind, { resolved: node }] of attachmentsOf(global) ?? []) {
    context.check(attachmentProblem(kind, node, global, context), node);
  }
}

function linkageProblem(global: GlobalValue): Problem {
  const { linkage, isDeclaration } = global;
  if (isDeclaration && linkage !== "external" && linkage !== "extern_weak") {
    return `Global is external, but doesn't have external or weak linkage! (it is ${linkage}, and has no ${global instanceof GlobalVariable ? "initializer" : "body"})`;
  }
  if (linkage !== "appending") return undefined;
  if (!(global instanceof GlobalVariable)) return "Only global variables can have appending linkage!";
  return global.valueType.kind !== "array" && "Only global arrays can have appending linkage!";
}

function storageProblem(global: GlobalValue): Problem {
  const { dllStorage, visibility } = global;
  if (dllStorage === "dllexport")
    return visibility === "hidden" && "dllexport GlobalValue must have default or protected visibility";
  if (dllStorage !== "dllimport") return undefined;
  if (visibility !== "default") return "dllimport GlobalValue must have default visibility";
  if (global.dsoLocal) return "GlobalValue with DLLImport Storage is dso_local!";
  return !isDeclarationForLinker(global) && "Global is marked as dllimport, but not external";
}

function comdatProblem(global: GlobalObject, { triple, module }: Context): Problem {
  const { comdat } = global;
  if (comdat === undefined) return undefined;
  if (isDeclarationForLinker(global)) return "Declaration may not be in a Comdat!";
  // COFF knows a comdat by the symbol of its name, and a private global has no symbol.
  return (
    triple.objectFormat === "coff" &&
    module?.getNamedValue(comdat.name)?.linkage === "private" &&
    "comdat global value has private linkage"
  );
}

function attachmentProblem(kind: string, node: MDNode, global: GlobalObject, { layout }: Context): Problem {
  switch (kind) {
    case "associated":
      return linkProblem("associated", node, global, "global values should not associate to themselves");
    case "implicit.ref":
      if (global.isDeclaration) return "ref metadata must not be placed on a declaration";
      return linkProblem("ref", node, global, "values should not reference themselves");
    case "absolute_symbol":
      return rangeListProblem(node, layout.getIntPtrType(global.type), kind);
    default:
      return undefined;
  }
}

/** The rules of a node that ties `global` to one other. */
function linkProblem(title: string, node: MDNode, global: GlobalObject, ifSelf: string): Problem {
  if (node.numOperands !== 1) return `${title} metadata must have one operand`;
  const [target] = operandsOf(node);
  if (target === null && title === "associated") return "associated metadata must have a global value";
  if (!(target instanceof Constant)) return `${title} metadata must be ValueAsMetadata`;
  if (target.type.kind !== "pointer") return `${title} value must be pointer typed`;
  return stripPointer(target, "aliases") === global && ifSelf;
}
