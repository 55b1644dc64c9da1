// Every instruction of a body passes through here, whichever method made it.
import { CallBase, CallInst, type Instruction, InvokeInst, Opcode, type OperandBundle } from "ir-core";
import { flagMaskOf, storeAttributes } from "ir-core/internal";
import type { NameOr } from "../builder/index";
import { skipsCleanup } from "./scopes/wiring";
import { noteCall } from "./ssa/memory";
import { FunctionState, type Target } from "./state";

/** The methods whose calls become invokes, besides `createCall`. */
const UNWINDING_OPERATIONS = ["call", "intrinsic", "createIntrinsic"];

/** The part of `FunctionBuilder` that fits each instruction to the guards around it. */
export abstract class EmissionMethods extends FunctionState {
  /** @internal */
  override _emit<I extends Instruction>(operation: string, instruction: I, options: NameOr | undefined): I {
    if (!(instruction instanceof CallBase)) return this._emitAsItIs(operation, instruction, options);
    noteCall(this, instruction);
    if (this._guard === undefined || !(instruction instanceof CallInst)) {
      return this._emitAsItIs(operation, instruction, options);
    }
    const pad = mayInvoke(this, operation) ? this._unwinding.padOfCall(instruction) : undefined;
    const emitted =
      pad === undefined
        ? this._emitAsItIs(operation, inFunclet(this, instruction), options)
        : this._emitInvoke(operation, instruction, pad, options);
    return emitted as Instruction as I;
  }

  private _emitInvoke(operation: string, call: CallInst, pad: Target, options: NameOr | undefined): InvokeInst {
    if (call.tailCallKind === "musttail") this._fail(operation, "a call that has a handler to run is no tail call");
    const next = this._blockAfter(this._statementBlock(operation), "invoke.cont");
    const { functionType, calledOperand, args } = call;
    const invoke = new InvokeInst(functionType, calledOperand, next.block, pad.block, args, bundlesIn(this, call));
    this._emitAsItIs(operation, copyConvention(call, invoke), options);
    this._reach(next);
    this._reach(pad);
    this._enter(next);
    return invoke;
  }

  private _emitAsItIs<I extends Instruction>(operation: string, instruction: I, options: NameOr | undefined): I {
    const guard = this._guard;
    if (guard !== undefined && isExit(instruction) && skipsCleanup(guard, undefined)) {
      this._fail(operation, "this would leave a scope without running its deferred code or its finally; use b.return");
    }
    this._changes.push(super._emit(operation, instruction, options));
    if (!instruction.isTerminator) return instruction;
    if (guard === undefined) this._scopes.ends.delete(this._block!);
    else this._scopes.ends.set(this._block!, guard);
    return instruction;
  }
}

/** Whoever names a personality and uses only `try` handles exceptions by hand, and says `createInvoke` to get one. */
function mayInvoke(b: FunctionState, operation: string): boolean {
  if (operation !== "createCall") return UNWINDING_OPERATIONS.includes(operation);
  return b._guard?.nearest.deferred !== undefined || b._coroutine !== undefined || b._unwinding.isManaged;
}

function isExit({ opcode }: Instruction): boolean {
  return opcode === Opcode.Ret || opcode === Opcode.Resume;
}

/** LLVM drops a call in a funclet unless it names the funclet, or is of an intrinsic that cannot throw. */
function inFunclet(b: FunctionState, call: CallInst): CallInst {
  if (b._guard?.funclet === undefined || (call.calledFunction?.isIntrinsic && call.doesNotThrow)) return call;
  const named = new CallInst(call.functionType, call.calledOperand, call.args, bundlesIn(b, call), flagMaskOf(call));
  named.tailCallKind = call.tailCallKind;
  return copyConvention(call, named);
}

function bundlesIn(b: FunctionState, call: CallInst): OperandBundle[] {
  const funclet = b._guard?.funclet;
  if (funclet === undefined || call.getOperandBundle("funclet") !== undefined) return call.bundles;
  return [...call.bundles, { tag: "funclet", inputs: [funclet] }];
}

function copyConvention<C extends CallBase>(from: CallBase, to: C): C {
  to.callingConv = from.callingConv;
  storeAttributes(to, from.attributes);
  return to;
}
