// Makes what the inlined code throws go where the callee's exceptions went.
import {
  type BasicBlock,
  BranchInst,
  type CallBase,
  CallInst,
  CatchPadInst,
  CatchSwitchInst,
  CleanupReturnInst,
  FuncletPadInst,
  InlineAsm,
  Instruction,
  InvokeInst,
  LandingPadInst,
  type OperandBundle,
  PHINode,
  ResumeInst,
  type Value,
} from "ir-core";
import { isInvokableIntrinsic } from "ir-core/internal";

/** Where the inlined `invoke` unwinds to. The blocks that come to unwind there bring its phis the invoke's values. */
export class UnwindEdge {
  readonly target: BasicBlock;
  private readonly inputs: [PHINode, Value][];

  constructor(invoke: InvokeInst) {
    this.target = invoke.unwindDest;
    this.inputs = this.target.phis().map((phi) => [phi, phi.getIncomingValueForBlock(invoke.parent!)!]);
  }

  /** Redirects every way in which an exception could leave `blocks`. */
  redirect(blocks: readonly BasicBlock[]): void {
    const all = blocks.flatMap((block) => [...block.instructions]);
    const settled = settledFunclets(all);
    // From the end, so that each split of a block moves only what the last one left.
    for (const instruction of [...all].reverse()) {
      if (instruction instanceof CleanupReturnInst && instruction.unwindDest === undefined) {
        this.replace(instruction, CleanupReturnInst.create(instruction.cleanupPad, this.target));
      } else if (instruction instanceof CatchSwitchInst && instruction.unwindDest === undefined) {
        if (!isWithin(instruction, settled)) this.replace(instruction, this.redirectedSwitch(instruction));
      } else if (instruction instanceof CallInst && mayUnwind(instruction)) {
        if (!isWithin(funcletOf(instruction), settled)) this.makeInvoke(instruction);
      }
    }
    const pad = this.target.firstNonPHI;
    if (pad instanceof LandingPadInst) this.forwardLandingPads(all, pad);
  }

  private addEdgeFrom(block: BasicBlock): void {
    for (const [phi, value] of this.inputs) phi.addIncoming(value, block);
  }

  private replace(old: Instruction, by: Instruction): void {
    replaceInstruction(old, by);
    this.addEdgeFrom(by.parent!);
  }

  private redirectedSwitch(old: CatchSwitchInst): CatchSwitchInst {
    const made = CatchSwitchInst.create(old.parentPad, this.target);
    for (const handler of old.handlers) made.addHandler(handler);
    return made;
  }

  private makeInvoke(call: CallInst): void {
    const block = call.parent!;
    const next = block.splitAt(call.next!, "invoke.cont");
    block.terminator!.eraseFromParent();
    const { functionType, calledOperand, args, bundles, callingConv, attributes } = call;
    const invoke = InvokeInst.create(functionType, calledOperand, next, this.target, args, { bundles });
    // The weights of a call count calls, and would be read as those of the invoke's two edges.
    call.setMetadata("prof", undefined);
    this.replace(call, Object.assign(invoke, { callingConv, attributes }));
  }

  /**
   * The unwinder stops in a function only if the first landing pad there says so. So the inlined pads take on the outer
   * one's clauses, and where they resumed, they go on in the code after it.
   */
  private forwardLandingPads(all: readonly Instruction[], outer: LandingPadInst): void {
    for (const pad of all.filter((instruction) => instruction instanceof LandingPadInst)) {
      for (const clause of outer.clauses) pad.addClause(clause);
      pad.cleanup ||= outer.cleanup;
    }
    const resumes = all.filter((instruction) => instruction instanceof ResumeInst);
    if (resumes.length === 0) return;
    const body = this.target.splitAt(outer.next!, this.target.name && `${this.target.name}.body`);
    const exception = this.joinIn(body, outer);
    const joins = this.inputs.map(([phi, value]) => [this.joinIn(body, phi), value] as const);
    for (const resume of resumes) {
      exception.addIncoming(resume.value, resume.parent!);
      for (const [join, value] of joins) join.addIncoming(value, resume.parent!);
      replaceInstruction(resume, BranchInst.create(body));
    }
  }

  /** A phi in `body` that takes the place of `value`, which comes from the block before it. */
  private joinIn(body: BasicBlock, value: Instruction): PHINode {
    const phi = body.instructions.prepend(PHINode.create(value.type, value.name));
    value.replaceAllUsesWith(phi);
    return phi.addIncoming(value, this.target);
  }
}

/** Puts `by`, which is in no block, in the place of `old`, with its name and metadata. */
export function replaceInstruction(old: Instruction, by: Instruction): void {
  const { name, next, parent } = old;
  by.copyMetadata(old);
  if (old.type.kind !== "void") old.replaceAllUsesWith(by);
  old.eraseFromParent();
  parent!.instructions.insertBefore(by, next);
  if (name !== "") by.name = name;
}

function mayUnwind(call: CallInst): boolean {
  const callee = call.calledOperand;
  if (callee instanceof InlineAsm) return callee.unwind;
  return (
    call.mayThrow &&
    (!call.calledFunction?.isIntrinsic || isInvokableIntrinsic(call.intrinsicID?.slice("llvm.".length) ?? ""))
  );
}

function funcletOf(call: CallBase): Value | undefined {
  return call.getOperandBundle("funclet")?.inputs[0];
}

/** `pad` and the pads around it, from the inside out. */
function* padsAround(pad: Value | undefined): Iterable<Value> {
  for (let at = pad; at instanceof FuncletPadInst || at instanceof CatchSwitchInst; at = at.parentPad) yield at;
}

function isWithin(pad: Value | undefined, pads: ReadonlySet<Value>): boolean {
  return pads.size > 0 && [...padsAround(pad)].some((each) => pads.has(each));
}

/**
 * The funclets that something leaves for another pad of the inlined code. All that leaves a funclet must go to one
 * place, so a plain call in one of these cannot really unwind, and must not be given a second place.
 */
function settledFunclets(all: readonly Instruction[]): Set<Value> {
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
