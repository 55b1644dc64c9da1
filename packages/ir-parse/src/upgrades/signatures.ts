// The intrinsics whose name or parameters changed between LLVM 15 and 22.
import {
  AllocaInst,
  AttributeList,
  type CallBase,
  CastInst,
  functionType,
  type FunctionType,
  GetElementPtrInst,
  type IRFunction,
  Opcode,
  type Value,
  type Constant,
  CallInst,
} from "ir-core";
import { isConstantId, storeOperands } from "ir-core/internal";
import { dropInstruction } from "./editing";

/** How an old intrinsic becomes a current one. */
export interface Rewrite {
  /** The current name, which may have the wrong types at its end. */
  readonly name: string;
  readonly type: FunctionType;
  /** The position of a parameter that is gone. */
  readonly dropped?: number;
}

export function findRewrite(name: string, type: FunctionType): Rewrite | undefined {
  if (/^llvm\.lifetime\.(start|end)/.test(name) && type.params.length === 2) {
    return { name, type: functionType(type.result, type.params.slice(1)), dropped: 0 };
  }
  return undefined;
}

export function rewriteCall(call: CallBase, callee: IRFunction, { dropped }: Rewrite): void {
  const keep = (_: unknown, i: number): boolean => i !== dropped;
  const operands = call.operands().filter(keep);
  operands[operands.length - 1] = callee;
  storeOperands(call, operands);
  const { fn, ret, params } = call._attributes;
  Object.assign(call, {
    functionType: callee.functionType,
    numArgs: callee.args.length,
    _attributes: AttributeList._of(fn, ret, params.filter(keep)),
  });
}
