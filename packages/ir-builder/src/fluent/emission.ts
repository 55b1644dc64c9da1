// Every instruction of a body passes through here, whichever method made it.
import { type CallBase, CallInst, type Instruction, type InvokeInst, Opcode } from "ir-core";
import type { NameOr } from "../builder/index";
import { asInvoke, inFunclet } from "./exceptions/call-forms";
import { skipsCleanup } from "./scopes/wiring";
import { noteCall } from "./ssa/memory";
import { FunctionState, type Target } from "./state";

/** The methods whose calls become invokes, besides `createCall`. */
const UNWINDING_OPERATIONS = ["call", "intrinsic", "createIntrinsic"];

/** The part of `FunctionBuilder` that fits each instruction to the guards around it. */
export abstract class EmissionMethods extends FunctionState {
  /** @internal */
  override _emitCall<I extends CallBase>(operation: string, call: I, options: NameOr | undefined): I {
    noteCall(this, call);
    if (this._guard === undefined || !(call instanceof CallInst)) return this._emit(operation, call, options);
    const pad = mayInvoke(this, operation) ? this._unwinding.padOfCall(call) : undefined;
    const emitted: CallBase =
      pad === undefined
        ? this._emit(operation, inFunclet(call, this._guard.funclet), options)
        : this._emitInvoke(operation, call, pad, options);
    return emitted as I;
  }

  private _emitInvoke(operation: string, call: CallInst, pad: Target, options: NameOr | undefined): InvokeInst {
    if (call.tailCallKind === "musttail") this._fail(operation, "a call that has a handler to run is no tail call");
    const next = this._blockAfter(this._statementBlock(operation), "invoke.cont");
    const invoke = this._emit(operation, asInvoke(call, next.block, pad.block, this._guard!.funclet), options);
    this._reach(next);
    this._reach(pad);
    this._enter(next);
    return invoke;
  }

  /** @internal */
  override _emit<I extends Instruction>(operation: string, instruction: I, options: NameOr | undefined): I {
    const guard = this._guard;
    if (guard !== undefined && isExit(instruction) && skipsCleanup(guard, undefined)) {
      this._fail(operation, "this would leave a scope without running its deferred code or its finally; use b.return");
    }
    this._changes.push(super._emit(operation, instruction, options));
    const { ends } = this._scopes;
    if (guard !== undefined && instruction.isTerminator) ends.set(this._block!, guard);
    else if (ends.size > 0 && instruction.isTerminator) ends.delete(this._block!);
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
