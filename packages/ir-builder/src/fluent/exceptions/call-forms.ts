// The forms that a call takes where exceptions matter. Each is a new instruction, in no block.
import { type BasicBlock, type CallBase, CallInst, InvokeInst, type OperandBundle, type Value } from "ir-core";
import { flagMaskOf, storeAttributes } from "ir-core/internal";

/** `call` as an `invoke`, in `funclet` if there is one. */
export function asInvoke(call: CallInst, next: BasicBlock, pad: BasicBlock, funclet?: Value): InvokeInst {
  const { functionType, calledOperand, args } = call;
  return copyConvention(call, new InvokeInst(functionType, calledOperand, next, pad, args, bundlesIn(funclet, call)));
}

/** LLVM drops a call in a funclet unless it names the funclet, or is of an intrinsic that cannot throw. */
export function inFunclet(call: CallInst, funclet: Value | undefined): CallInst {
  if (funclet === undefined || (call.calledFunction?.isIntrinsic && call.doesNotThrow)) return call;
  const { functionType, calledOperand, args } = call;
  const named = new CallInst(functionType, calledOperand, args, bundlesIn(funclet, call), flagMaskOf(call));
  named.tailCallKind = call.tailCallKind;
  return copyConvention(call, named);
}

function bundlesIn(funclet: Value | undefined, call: CallInst): OperandBundle[] {
  if (funclet === undefined || call.getOperandBundle("funclet") !== undefined) return call.bundles;
  return [...call.bundles, { tag: "funclet", inputs: [funclet] }];
}

function copyConvention<C extends CallBase>(from: CallBase, to: C): C {
  to.callingConv = from.callingConv;
  storeAttributes(to, from.attributes);
  return to;
}
