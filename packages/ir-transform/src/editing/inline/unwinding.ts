// Makes what the inlined code throws go where the callee's exceptions went.
import {
  type BasicBlock,
  BranchInst,
  CallInst,
  CatchSwitchInst,
  CleanupReturnInst,
  InlineAsm,
  type Instruction,
  InvokeInst,
  LandingPadInst,
  PHINode,
  ResumeInst,
  type Value,
} from "ir-core";
import { isInvokableIntrinsic } from "ir-core/internal";
import { funcletOf, isWithin, settledFunclets } from "./funclets";
import { replaceInstruction } from "./replace";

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
    const joins = new Map<Value, PHINode>([[outer, exception]]);
    for (const [phi] of this.inputs) joins.set(phi, this.joinIn(body, phi));
    for (const resume of resumes) {
      exception.addIncoming(resume.value, resume.parent!);
      // An invoke that the handler leads back to may bring one of the values that were just replaced.
      for (const [phi, value] of this.inputs) joins.get(phi)!.addIncoming(joins.get(value) ?? value, resume.parent!);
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

function mayUnwind(call: CallInst): boolean {
  const callee = call.calledOperand;
  if (callee instanceof InlineAsm) return callee.unwind;
  return (
    call.mayThrow &&
    (!call.calledFunction?.isIntrinsic || isInvokableIntrinsic(call.intrinsicID?.slice("llvm.".length) ?? ""))
  );
}
