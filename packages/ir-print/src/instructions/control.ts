// Terminators other than calls, and the instructions of exception handling.
import type {
  BasicBlock,
  BranchInst,
  CatchReturnInst,
  CatchSwitchInst,
  CleanupReturnInst,
  FuncletPadInst,
  IndirectBrInst,
  LandingPadInst,
  ReturnInst,
  SwitchInst,
  Value,
} from "ir-core";
import { successorAt, caseValuesOf } from "ir-core/internal";
import type { Printer } from "../printer";
import { COMMA, Fragment } from "../text/fragment";
import { writeOperands } from "./keywords";

/** What starts the second line of an `invoke`, `callbr` or `landingpad`. */
export const CONTINUATION = "\n          ";

const LABEL = new Fragment("label ");
const NEXT_LABEL = new Fragment(", label ");
const NEXT_CASE = new Fragment("\n    ");

// Each function here writes what follows the opcode.

export function writeReturn(p: Printer, instruction: ReturnInst): void {
  if (instruction.returnValue === undefined) p.out.text("void");
  else p.typed(instruction.returnValue);
}

export function writeBranch(p: Printer, branch: BranchInst): void {
  const { condition } = branch;
  if (condition === undefined) return p.operand(successorAt(branch, 0), LABEL);
  p.typed(condition);
  p.operand(successorAt(branch, 0), NEXT_LABEL);
  p.operand(successorAt(branch, 1), NEXT_LABEL);
}

export function writeSwitch(p: Printer, instruction: SwitchInst): void {
  const values = caseValuesOf(instruction);
  writeOperands(p, instruction, 0, 2);
  p.out.text(" [");
  for (let i = 0; i < values.length; i++) {
    p.out.fragment(NEXT_CASE);
    p.typed(values[i]);
    p.operand(successorAt(instruction, i + 1), NEXT_LABEL);
  }
  p.out.text("\n  ]");
}

export function writeIndirectBr(p: Printer, branch: IndirectBrInst): void {
  p.typed(branch.address);
  p.out.fragment(COMMA);
  writeList(p, branch.successors());
}

export function writeLandingPad(p: Printer, pad: LandingPadInst): void {
  p.type(pad.type);
  if (pad.cleanup) p.out.text(`${CONTINUATION}cleanup`);
  for (const clause of pad.clauses) {
    p.out.text(CONTINUATION + (clause.type.kind === "array" ? "filter " : "catch "));
    p.typed(clause);
  }
}

export function writeCatchSwitch(p: Printer, instruction: CatchSwitchInst): void {
  writeWithin(p, instruction.parentPad, instruction.handlers);
  writeUnwind(p, instruction.unwindDest);
}

export function writeFuncletPad(p: Printer, pad: FuncletPadInst): void {
  writeWithin(p, pad.parentPad, pad.args);
}

export function writeCatchReturn(p: Printer, instruction: CatchReturnInst): void {
  p.out.text("from ");
  p.operand(instruction.catchPad);
  p.out.text(" to ");
  p.typed(successorAt(instruction, 0));
}

export function writeCleanupReturn(p: Printer, instruction: CleanupReturnInst): void {
  p.out.text("from ");
  p.operand(instruction.cleanupPad);
  writeUnwind(p, instruction.unwindDest);
}

/** `[label %a, label %b]` */
export function writeList(p: Printer, values: readonly Value[]): void {
  p.out.text("[");
  values.forEach((value, i) => {
    if (i > 0) p.out.fragment(COMMA);
    p.typed(value);
  });
  p.out.text("]");
}

function writeWithin(p: Printer, parent: Value, values: readonly Value[]): void {
  p.out.text("within ");
  p.operand(parent);
  p.out.text(" ");
  writeList(p, values);
}

function writeUnwind(p: Printer, target: BasicBlock | undefined): void {
  p.out.text(target === undefined ? " unwind to caller" : " unwind ");
  if (target !== undefined) p.typed(target);
}
