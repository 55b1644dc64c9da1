// Funclets are the handlers of MSVC's and wasm's exceptions. They nest, and each call in one must name it.
import {
  type BasicBlock,
  type CallBase,
  CallInst,
  CatchPadInst,
  CatchSwitchInst,
  CleanupReturnInst,
  FuncletPadInst,
  Instruction,
  InvokeInst,
  type OperandBundle,
  UnreachableInst,
  type Value,
} from "ir-core";
import { replaceInstruction } from "./replace";

/** The pad of the funclet that `call` is in. */
export function funcletOf(call: CallBase): Value | undefined {
  return call.getOperandBundle("funclet")?.inputs[0];
}

/** `pad` and the pads around it, from the inside out. */
function* padsAround(pad: Value | undefined): Iterable<Value> {
  for (let at = pad; at instanceof FuncletPadInst || at instanceof CatchSwitchInst; at = at.parentPad) yield at;
}

/** Whether `pad` is one of `pads`, or is inside one. */
export function isWithin(pad: Value | undefined, pads: ReadonlySet<Value>): boolean {
  return pads.size > 0 && [...padsAround(pad)].some((each) => pads.has(each));
}

/**
 * The funclets that one of `all` leaves for another pad. All that leaves a funclet must go to one
 * place, so a plain call in one of these cannot really unwind, and must not be given a second place.
 */
export function settledFunclets(all: Iterable<Instruction>): Set<Value> {
  const settled = new Set<Value>();
  for (const instruction of all) {
    const from =
      instruction instanceof InvokeInst
        ? funcletOf(instruction)
        : instruction instanceof CleanupReturnInst
          ? instruction.cleanupPad
          : instruction;
    const target = (instruction as Partial<InvokeInst>).unwindDest?.firstNonPHI;
    if (!(target instanceof FuncletPadInst || target instanceof CatchSwitchInst)) continue;
    for (const pad of padsAround(from)) {
      if (pad === target.parentPad) break;
      settled.add(pad);
    }
  }
  return settled;
}

/** Puts inlined code into the funclet that its call was in. */
export function enterFunclet(blocks: readonly BasicBlock[], bundle: OperandBundle): void {
  for (const instruction of blocks.flatMap((block) => [...block.instructions])) {
    if (
      instruction instanceof CatchSwitchInst ||
      (instruction instanceof FuncletPadInst && !(instruction instanceof CatchPadInst))
    ) {
      if (!(instruction.parentPad instanceof Instruction))
        instruction.replaceUsesOfWith(instruction.parentPad, bundle.inputs[0]);
    } else if ((instruction instanceof CallInst || instruction instanceof InvokeInst) && needsFunclet(instruction)) {
      replaceInstruction(instruction, withBundle(instruction, bundle));
    }
  }
}

/**
 * For code that was inlined through a plain call in the funclet of `pad`. If that funclet unwinds to another pad, the
 * call could not unwind, and a `cleanupret` to the caller would give the funclet a second way out.
 */
export function closeExitsToCaller(blocks: readonly BasicBlock[], pad: Value): void {
  const exits = blocks
    .map((block) => block.terminator)
    .filter((exit) => exit instanceof CleanupReturnInst && exit.unwindDest === undefined);
  if (exits.length === 0) return;
  const members = new Set(padsAround(pad));
  for (const member of members) {
    if (member instanceof FuncletPadInst || member instanceof CatchSwitchInst)
      for (const user of member.users()) members.add(user);
  }
  if (!isWithin(pad, settledFunclets(members as Set<Instruction>))) return;
  for (const exit of exits) replaceInstruction(exit!, UnreachableInst.create());
}

/** The back end removes a call in a funclet that does not name it. An intrinsic that is no real call need not. */
function needsFunclet(call: CallBase): boolean {
  const name = call.intrinsicID;
  return funcletOf(call) === undefined && (name === undefined || !call.doesNotThrow || name.startsWith("llvm.objc."));
}

function withBundle(call: CallInst | InvokeInst, bundle: OperandBundle): CallBase {
  const { functionType, calledOperand, args, callingConv, attributes } = call;
  const options = { bundles: [...call.bundles, bundle] };
  const made =
    call instanceof InvokeInst
      ? InvokeInst.create(functionType, calledOperand, call.normalDest, call.unwindDest, args, options)
      : Object.assign(CallInst.create(functionType, calledOperand, args, options), { tailCallKind: call.tailCallKind });
  made.copyIRFlags(call);
  return Object.assign(made, { callingConv, attributes });
}
