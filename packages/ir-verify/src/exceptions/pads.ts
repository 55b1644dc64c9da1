// The rules of each instruction that throws or handles an exception.
import {
  type BasicBlock,
  type CatchPadInst,
  type CatchSwitchInst,
  type CleanupPadInst,
  type CleanupReturnInst,
  FuncletPadInst,
  type Instruction,
  type InvokeInst,
  type LandingPadInst,
  Opcode,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import type { Body } from "../body";
import { firstProblem, type Problem } from "../context";
import { intrinsicCalledBy, is } from "../queries";

/** Stands for `none`, the function itself, as the parent of a pad. */
export const NO_PAD = "none";
export type Parent = Value | typeof NO_PAD;

function asParent(token: Value): Parent {
  return token.valueId === ValueKind.ConstantTokenNone ? NO_PAD : token;
}

/** What a `catchswitch` or funclet pad is within. Anything else is within nothing. */
export function parentOf(pad: Parent): Parent {
  return pad !== NO_PAD && (pad instanceof FuncletPadInst || is(pad, Opcode.CatchSwitch))
    ? asParent(pad.parentPad)
    : NO_PAD;
}

/** The pad that a block starts with, if any. */
export function padOf(block: BasicBlock): Instruction | undefined {
  const first = block.firstNonPHI;
  return first?.isEHPad ? first : undefined;
}

export function invokeProblem(invoke: InvokeInst): Problem {
  return !padOf(invoke.unwindDest) && "The unwind destination does not have an exception handling instruction!";
}

export function resumeProblem(exception: Value, body: Body): Problem {
  return personalityProblem("ResumeInst", body) || exceptionTypeProblem("resume", exception.type, body);
}

export function landingPadProblem(pad: LandingPadInst, body: Body): Problem {
  const isUnwindEdge = (edge: Instruction): boolean =>
    is(edge, Opcode.Invoke) && edge.unwindDest === pad.parent && edge.normalDest !== pad.parent;
  return (
    (pad.numOperands === 0 && !pad.cleanup && "LandingPadInst needs at least one clause or to be a cleanup.") ||
    placeProblem("LandingPadInst", pad, body) ||
    (!edgesTo(pad, body).every(isUnwindEdge) &&
      "Block containing LandingPadInst must be jumped to only by the unwind edge of an invoke.") ||
    exceptionTypeProblem("landingpad", pad.type, body) ||
    firstProblem(pad.clauses, clauseProblem)
  );
}

function clauseProblem({ type, valueId }: Value): Problem {
  if (type.kind !== "array") return type.kind !== "pointer" && "Catch operand does not have pointer type!";
  const isList = valueId === ValueKind.ConstantArray || valueId === ValueKind.ConstantAggregateZero;
  return !isList && "Filter operand is not an array of constants!";
}

export function catchPadProblem(pad: CatchPadInst, body: Body): Problem {
  const { parentPad: dispatch, parent: block } = pad;
  if (!is(dispatch, Opcode.CatchSwitch)) return "CatchPadInst needs to be directly nested in a CatchSwitchInst.";
  return (
    placeProblem("CatchPadInst", pad, body) ||
    (edgesTo(pad, body).some((edge) => edge.parent !== dispatch.parent) &&
      "Block containg CatchPadInst must be jumped to only by its catchswitch.") ||
    (dispatch.unwindDest === block && "Catchswitch cannot unwind to one of its catchpads")
  );
}

export function cleanupPadProblem(pad: CleanupPadInst, body: Body): Problem {
  return placeProblem("CleanupPadInst", pad, body) || parentProblem("CleanupPadInst", pad) || entriesProblem(pad, body);
}

export function catchSwitchProblem(dispatch: CatchSwitchInst, body: Body): Problem {
  const { handlers } = dispatch;
  return (
    placeProblem("CatchSwitchInst", dispatch, body) ||
    parentProblem("CatchSwitchInst", dispatch) ||
    unwindDestProblem("CatchSwitchInst", dispatch.unwindDest) ||
    (handlers.length === 0 && "CatchSwitchInst cannot have empty handler list") ||
    (!handlers.every((block) => is(padOf(block), Opcode.CatchPad)) && "CatchSwitchInst handlers must be catchpads") ||
    entriesProblem(dispatch, body)
  );
}

export function catchReturnProblem(pad: Value): Problem {
  return !is(pad, Opcode.CatchPad) && "CatchReturnInst needs to be provided a CatchPad";
}

export function cleanupReturnProblem({ cleanupPad, unwindDest }: CleanupReturnInst): Problem {
  if (!is(cleanupPad, Opcode.CleanupPad)) return "CleanupReturnInst needs to be provided a CleanupPad";
  return unwindDestProblem("CleanupReturnInst", unwindDest);
}

function personalityProblem(title: string, { fn }: Body): Problem {
  return fn.personality === undefined && `${title} needs to be in a function with a personality.`;
}

function exceptionTypeProblem(opcodeName: string, type: Type, body: Body): Problem {
  if ((body.exceptionType ??= type) === type) return undefined;
  return `The ${opcodeName} instruction should have a consistent result type inside a function.`;
}

function placeProblem(title: string, pad: Instruction, body: Body): Problem {
  return (
    personalityProblem(title, body) ||
    (pad.prev !== undefined &&
      pad.prev.opcode !== Opcode.PHI &&
      `${title} not the first non-PHI instruction in the block.`) ||
    (pad.parent!.isEntryBlock && "EH pad cannot be in entry block.")
  );
}

function parentProblem(title: string, pad: Instruction): Problem {
  const parent = parentOf(pad);
  return parent !== NO_PAD && !(parent instanceof FuncletPadInst) && `${title} has an invalid parent.`;
}

function unwindDestProblem(title: string, block: BasicBlock | undefined): Problem {
  if (block === undefined) return undefined;
  const pad = padOf(block);
  return (!pad || pad.opcode === Opcode.LandingPad) && `${title} must unwind to an EH block which is not a landingpad.`;
}

/** The terminator of each edge to the block of `pad`. */
function edgesTo(pad: Instruction, { graph }: Body): Instruction[] {
  return graph.predecessorsOf(pad.parent!).map((block) => block.terminator!);
}

/** A `cleanuppad` or `catchswitch` is entered by unwinding: out of any number of pads, and into this one alone. */
function entriesProblem(pad: Instruction, body: Body): Problem {
  return firstProblem(edgesTo(pad, body), (edge) => {
    if (is(edge, Opcode.CatchSwitch)) return pathProblem(edge, pad);
    if (is(edge, Opcode.CleanupRet)) {
      const from = asParent(edge.cleanupPad);
      return from === parentOf(pad) ? "A cleanupret must exit its cleanup" : pathProblem(from, pad);
    }
    if (!is(edge, Opcode.Invoke) || edge.normalDest === pad.parent)
      return "EH pad must be jumped to via an unwind edge";
    // Such an invoke only marks a scope, as `llvm.seh.scope.begin` does.
    const isMarker = intrinsicCalledBy(edge) !== undefined && edge.hasFnAttr("nounwind") && !isRuntimeCall(edge);
    return !isMarker && pathProblem(edge.getOperandBundle("funclet")?.inputs[0] ?? NO_PAD, pad);
  });
}

function pathProblem(from: Parent, to: Instruction): Problem {
  const left = new Set<Parent>();
  for (let at = from; at !== parentOf(to) || at === to; at = parentOf(at)) {
    if (at === to) return "EH pad cannot handle exceptions raised within it";
    if (at === NO_PAD) return "A single unwind edge may only enter one EH pad";
    if (left.has(at)) return "EH pad jumps through a cycle of pads";
    if (!(at instanceof FuncletPadInst || is(at, Opcode.CatchSwitch)))
      return "Parent pad must be catchpad/cleanuppad/catchswitch";
    left.add(at);
  }
  return undefined;
}

/** Whether `call` is of an intrinsic that becomes a call to the Objective-C runtime. */
export function isRuntimeCall(call: Instruction): boolean {
  return /^objc\.(?!arc\.|clang\.)/.test(intrinsicCalledBy(call) ?? "");
}
