// The rules about how the funclets of one function fit together. A funclet is the code of a catch or cleanup pad.
import { type BasicBlock, type CallBase, FuncletPadInst, type Instruction, Opcode, type Value } from "ir-core";
import { operandAt, stripPointer } from "ir-core/internal";
import type { Body } from "../body";
import type { Problem } from "../context";
import { is } from "../queries";
import { isRuntimeCall, NO_PAD, padOf, type Parent, parentOf } from "./pads";

/** The personalities under which a handler is a function of its own. */
// prettier-ignore
const SCOPED_PERSONALITIES = [
  "__CxxFrameHandler3", "_except_handler3", "_except_handler4", "__C_specific_handler", "ProcessCLRException",
  "__gxx_wasm_personality_v0",
];

/** Checks a function that has a `catchswitch` or a funclet pad. */
export function checkFunclets(body: Body): void {
  const { context, pads } = body;
  const exits = new Map<Parent, Parent>();
  for (const pad of pads) {
    if (!(pad instanceof FuncletPadInst)) continue;
    for (const user of body.usersOf(pad)) {
      context.subject = user;
      context.check(useProblem(user, pad, exits));
    }
  }
  const siblings = new Map<Parent, Parent>();
  for (const pad of pads) {
    const exit = is(pad, Opcode.CatchSwitch) ? targetOf(pad.unwindDest) : exits.get(pad);
    if (exit === undefined) continue;
    context.subject = pad;
    if (is(pad, Opcode.CatchPad)) context.check(catchExitProblem(pad.parentPad, exit));
    else if (exit !== NO_PAD && parentOf(exit) === parentOf(pad)) siblings.set(pad, exit);
  }
  reportCycles(siblings, "EH pads can't handle each other's exceptions", body);
  const cleanups = pads.filter((pad) => is(pad, Opcode.CleanupPad));
  reportCycles(
    new Map(cleanups.map((pad) => [pad, parentOf(pad)])),
    "FuncletPadInst must not be nested within itself",
    body,
  );
}

/** The pad that unwinding to `block` arrives at. No block stands for the caller. */
function targetOf(block: BasicBlock | undefined): Parent | undefined {
  return block === undefined ? NO_PAD : padOf(block);
}

function useProblem(user: Instruction, pad: FuncletPadInst, exits: Map<Parent, Parent>): Problem {
  // A catchswitch cannot say that it never unwinds, so one that unwinds to the caller may be in any funclet.
  if (is(user, Opcode.CatchSwitch) && user.unwindDest === undefined) return undefined;
  if (is(user, Opcode.CatchSwitch) || is(user, Opcode.CleanupRet) || is(user, Opcode.Invoke)) {
    const target = targetOf(user.unwindDest);
    return target !== undefined && recordExit(pad, target, exits);
  }
  return ![Opcode.Call, Opcode.CleanupPad, Opcode.CatchRet].includes(user.opcode) && "Bogus funclet pad use";
}

/** Notes `target` as the exit of each funclet that an edge from `from` leaves. A funclet can have only one. */
function recordExit(from: Parent, target: Parent, exits: Map<Parent, Parent>): Problem {
  for (let pad = from; pad !== parentOf(target) && pad instanceof FuncletPadInst; pad = parentOf(pad)) {
    const known = exits.get(pad);
    if (known !== undefined)
      return known !== target && "Unwind edges out of a funclet pad must have the same unwind dest";
    exits.set(pad, target);
  }
  return undefined;
}

function catchExitProblem(dispatch: Value, exit: Parent): Problem {
  if (!is(dispatch, Opcode.CatchSwitch) || targetOf(dispatch.unwindDest) === exit) return undefined;
  return "Unwind edges out of a catch must have the same unwind dest as the parent catchswitch";
}

/** Reports one pad of each cycle in a graph where a pad has at most one edge. */
function reportCycles(edges: ReadonlyMap<Parent, Parent>, message: string, { context }: Body): void {
  const reachedFrom = new Map<Parent, Parent>();
  for (const start of edges.keys()) {
    let at: Parent | undefined = start;
    for (; at !== undefined && !reachedFrom.has(at); at = edges.get(at)) reachedFrom.set(at, start);
    if (at !== undefined && reachedFrom.get(at) === start) context.report(message, at as Instruction);
  }
}

/** An intrinsic that becomes a real call must say which funclet it is in, as a real call would. */
export function funcletTokenProblem(call: CallBase, body: Body): Problem {
  const { personality } = body.fn;
  if (personality === undefined || !isRuntimeCall(call) || call.getOperandBundle("funclet")) return undefined;
  if (!SCOPED_PERSONALITIES.includes(stripPointer(personality).name)) return undefined;
  return body.once(blocksInFunclets).has(call.parent!) && "Missing funclet token on intrinsic call";
}

function blocksInFunclets(body: Body): Set<BasicBlock> {
  const { graph } = body;
  const inside = new Set<BasicBlock>();
  for (const block of graph.blocks) {
    if (!body.isReachable(block)) continue;
    if (padOf(block) instanceof FuncletPadInst) inside.add(block);
    // A catchret goes on in the funclet around its catchswitch.
    const exit = block.terminator;
    if (is(exit, Opcode.CatchRet) && parentOf(parentOf(operandAt(exit, 0))) !== NO_PAD)
      inside.add(exit.getSuccessor(0));
  }
  for (const block of inside) {
    if (is(block.terminator, Opcode.CatchRet)) continue;
    for (const next of graph.successors[graph.numberOf(block)] ?? []) {
      if (padOf(graph.blocks[next]) === undefined) inside.add(graph.blocks[next]);
    }
  }
  return inside;
}
