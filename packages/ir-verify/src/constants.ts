// The rules of constants, and of the globals that they mention.
import {
  type BasicBlock,
  type Constant,
  type ConstantExpr,
  type GlobalValue,
  type IRFunction,
  Opcode,
  type Value,
  ValueKind,
} from "ir-core";
import { castProblem, isCompositeId, isGlobalId, operandAt } from "ir-core/internal";
import { type Context, explain, type Problem } from "./context";
import { addressWidthProblem } from "./instructions/types";

/** The variables that list other globals for the code generator. Nothing may refer to them. */
export const LIST_VARIABLES = ["llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors"];

/** Checks `root` and its parts. A part that many constants share is checked, and reported, once. */
export function checkConstant(root: Constant, context: Context): void {
  if (!isCompositeId(root.valueId)) return context.check(leafProblem(root, context));
  const seen = context.checkedConstants;
  const pending: Value[] = [root];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (!isCompositeId(value.valueId)) context.check(leafProblem(value, context));
    else if (!seen.has(value)) {
      const constant = value as Constant;
      seen.add(constant);
      context.check(compositeProblem(constant, context));
      for (let i = constant.numOperands - 1; i >= 0; i--) pending.push(operandAt(constant, i));
    }
  }
}

function leafProblem(value: Value, context: Context): Problem {
  const id = value.valueId;
  if (isGlobalId(id)) return referenceProblem(value as GlobalValue, context);
  if (id === ValueKind.BasicBlock) return blockAddressProblem(value as BasicBlock, context);
  return id === ValueKind.Placeholder && `${context.name(value)} is used but never defined`;
}

/** What is wrong with mentioning `global` other than to call it. */
function referenceProblem(global: GlobalValue, context: Context): Problem {
  const isFunction = global.valueId === ValueKind.Function;
  if (global.parent !== context.module) {
    const rule = `Referencing ${isFunction ? "function" : "global"} in another module!`;
    const where = global.parent === undefined ? "no module" : JSON.stringify(global.parent.name);
    return `${rule} (${context.name(global)} ${global.isErased ? "was erased" : `is in ${where}`})`;
  }
  if (!global.name.startsWith("llvm.")) return undefined;
  if (isFunction) {
    return `Invalid user of intrinsic instruction! Cannot take the address of an intrinsic! (${context.name(global)})`;
  }
  const isList = global.valueId === ValueKind.GlobalVariable && LIST_VARIABLES.includes(global.name);
  return isList && `invalid uses of intrinsic global variable (${context.name(global)})`;
}

function blockAddressProblem(block: BasicBlock, context: Context): Problem {
  const fn: IRFunction | undefined = block.parent;
  if (fn === undefined) return `blockaddress names ${context.name(block)}, which is in no function`;
  if (fn.parent !== context.module) return referenceProblem(fn, context);
  return block.isEntryBlock && `blockaddress may not be used with the entry block! (of ${context.name(fn)})`;
}

function compositeProblem(constant: Constant, context: Context): Problem {
  if (constant.valueId === ValueKind.ConstantPtrAuth) {
    const symbol = operandAt(constant, 4) as Constant;
    const isValid = isGlobalId(symbol.valueId) || symbol.isNullValue;
    return !isValid && "signed ptrauth constant deactivation symbol must be a global value or null";
  }
  if (constant.valueId !== ValueKind.ConstantExpr) return undefined;
  const { opcode, type } = constant as ConstantExpr;
  if (opcode === Opcode.BitCast)
    return explain("Invalid bitcast", castProblem(opcode, operandAt(constant, 0).type, type));
  return opcode === Opcode.PtrToAddr && addressWidthProblem(operandAt(constant, 0).type, type, context);
}
