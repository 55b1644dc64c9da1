import {
  type AttributeList,
  CallBase,
  type CallBrInst,
  type CallInst,
  ConstantInt,
  type InvokeInst,
  IRFunction,
  LandingPadInst,
  Opcode,
  type PointerType,
  ptr,
  undef,
  type Value,
  ValueKind,
} from "ir-core";
import {
  argumentComments,
  CALLING_CONVS,
  callingConvNumberOf,
  callingConvText,
  fpClassWords,
  hasBundles,
  operandOf,
} from "ir-core/internal";
import type { Printer } from "../printer";
import { Char, COMMA } from "../text/fragment";
import { CONTINUATION, writeList } from "./control";
import { writeOpcode, writeOperands } from "./keywords";

/** Writes a `call` from its first keyword on. */
export function writeCall(p: Printer, call: CallInst, flags: number): void {
  const { tailCallKind } = call;
  if (tailCallKind !== "none") p.out.text(`${tailCallKind} `);
  writeOpcode(p, Opcode.Call, flags);
  writeCallee(p, call, tailCallKind === "musttail" && call.function?.functionType.varArg === true);
}

/** Writes what follows `invoke`. */
export function writeInvoke(p: Printer, invoke: InvokeInst): void {
  writeCallee(p, invoke, false);
  p.out.text(`${CONTINUATION}to `);
  p.typed(invoke.normalDest);
  p.out.text(" unwind ");
  p.typed(invoke.unwindDest);
}

/** Writes what follows `callbr`. */
export function writeCallBr(p: Printer, call: CallBrInst): void {
  writeCallee(p, call, false);
  p.out.text(`${CONTINUATION}to `);
  p.typed(call.defaultDest);
  p.out.char(Char.Space);
  writeList(p, call.indirectDests);
}

/** The calling convention and a space, unless it is C's. */
export function writeConvention(p: Printer, holder: CallBase | IRFunction): void {
  const number = callingConvNumberOf(holder);
  if (number !== CALLING_CONVS.ccc) p.out.text(`${callingConvText(number)} `);
}

/** What all calls share: everything from the calling convention to the bundles. */
function writeCallee(p: Printer, call: CallBase, forwardsVarArgs: boolean): void {
  const { out } = p;
  const { functionType, calledOperand: callee } = call;
  const attributes = call.attributes;
  writeConvention(p, call);
  if (!attributes.ret.isEmpty) p.attributes.spaceAfter(attributes.ret);
  if ((callee.type !== ptr || p.spellsCodeSpace) && call.opcode !== Opcode.CallBr) {
    out.text(`addrspace(${(callee.type as PointerType).addressSpace}) `);
  }
  p.typeAndSpace(functionType.varArg ? functionType : functionType.result);
  p.operand(callee);
  if (callee instanceof IRFunction) p.globals.mentionSignature(callee as IRFunction);
  out.char(Char.Open);
  writeArguments(p, call, attributes);
  if (forwardsVarArgs) out.text(call.numArgs > 0 ? ", ..." : "...");
  out.char(Char.Close);
  p.attributes.reference(attributes.fn);
  if (hasBundles(call)) writeBundles(p, call);
}

function writeArguments(p: Printer, call: CallBase, { params }: AttributeList): void {
  const commentOn = call.opcode === Opcode.Call ? commenterOf(p, call.calledFunction) : undefined;
  if (commentOn === undefined && params.length === 0) return writeOperands(p, call, 0, call.numArgs);
  for (let i = 0; i < call.numArgs; i++) {
    const arg = operandOf(call, i);
    if (i > 0) p.out.fragment(COMMA);
    const comment = commentOn !== undefined && arg instanceof ConstantInt ? commentOn(i, arg.zextValue) : undefined;
    if (comment !== undefined) p.out.text(`/* ${comment} */ `);
    p.typeAndSpace(arg.type);
    if (i < params.length) p.attributes.spaceAfter(params[i]);
    p.operand(arg);
  }
}

/** What gives the comment that LLVM prints before a constant argument, for the few intrinsics that have any. */
function commenterOf(
  { dialect }: Printer,
  callee: IRFunction | undefined,
): ((index: number, value: bigint) => string | undefined) | undefined {
  if (callee === undefined || !callee.isIntrinsic) return undefined;
  if (callee.name.startsWith("llvm.is.fpclass") && dialect.has("comments on classes of floats")) {
    return (index, mask) => (index === 1 ? `(${fpClassWords(Number(mask)).join(" ") || "none"})` : undefined);
  }
  const comments = argumentComments(callee.name, dialect.version);
  return comments && ((index, value) => comments[index]?.[String(value)]);
}

function writeBundles(p: Printer, call: CallBase): void {
  let start = call.numArgs;
  call.bundles.forEach(({ tag, inputs }, i) => {
    p.out.text(i === 0 ? " [ " : ", ");
    p.out.quoted(tag);
    p.out.char(Char.Open);
    writeOperands(p, call, start, (start += inputs.length));
    p.out.char(Char.Close);
  });
  p.out.text(" ]");
}

/** After a `gc.relocate`, LLVM names the two pointers that its indices select. */
export function writeRelocationComment(p: Printer, call: CallInst): void {
  if (call.numArgs !== 3 || !call.calledFunction?.name.startsWith("llvm.experimental.gc.relocate")) return;
  const [token, ...indices] = call.args;
  const pointers = indices.map((index) => relocatedPointer(p, token, index));
  if (pointers.includes(undefined)) return;
  p.out.text(" ; (");
  p.operand(pointers[0]!);
  p.out.fragment(COMMA);
  p.operand(pointers[1]!);
  p.out.char(Char.Close);
}

function relocatedPointer(p: Printer, token: Value, index: Value): Value | undefined {
  if (token.valueId <= ValueKind.Poison || token.valueId === ValueKind.ConstantTokenNone) return undef(token.type);
  const statepoint = token instanceof LandingPadInst ? p.predecessors.of(token.parent!)[0]?.terminator : token;
  if (!(statepoint instanceof CallBase) || index.valueId !== ValueKind.ConstantInt) return undefined;
  return (statepoint.getOperandBundle("gc-live")?.inputs ?? statepoint.args)[Number((index as ConstantInt).sextValue)];
}
