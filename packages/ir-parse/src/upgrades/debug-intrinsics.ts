// Debug records replaced the debug intrinsics in LLVM 19.
import {
  type CallBase,
  DbgRecord,
  type DbgRecordKind,
  type Instruction,
  MDNode,
  MetadataAsValue,
  Opcode,
} from "ir-core";
import { eraseUnusedInstruction, holdMetadata, RECORD_NODE_KINDS, RECORD_OPERANDS } from "ir-core/internal";

/** The kind of record that each debug intrinsic becomes. */
export const DEBUG_INTRINSICS: ReadonlyMap<string, DbgRecordKind> = new Map([
  ["llvm.dbg.value", "value"],
  ["llvm.dbg.declare", "declare"],
  ["llvm.dbg.assign", "assign"],
  ["llvm.dbg.label", "label"],
  ["llvm.dbg.addr", "value"],
]);

/** Turns those of `calls`, which are in the order of the text, that call debug intrinsics into records. A malformed one stays. */
export function upgradeDebugCalls(calls: readonly CallBase[]): void {
  // Handing records on from call to call would take quadratic time, so a run of calls is dropped before any is placed.
  let waiting: DbgRecord[] = [];
  let owner: Instruction | undefined;
  const place = (): void => {
    for (const record of waiting) owner!.addDebugRecord(record);
    waiting = [];
  };
  for (const call of calls) {
    const kind = call.opcode === Opcode.Call ? DEBUG_INTRINSICS.get(call.calledOperand.name) : undefined;
    const record = kind && recordFor(call, kind);
    if (record === undefined) continue;
    if (call !== owner) place();
    waiting.push(record);
    owner = call.next;
    eraseUnusedInstruction(call);
  }
  place();
}

function recordFor(call: CallBase, kind: DbgRecordKind): DbgRecord | undefined {
  const { args, debugLoc } = call;
  const names = RECORD_OPERANDS[kind];
  if (debugLoc === undefined || args.length !== names.length - 1 || call.type.kind !== "void") return undefined;
  if (!args.every((argument) => argument instanceof MetadataAsValue)) return undefined;
  const operands = [...args.map((argument) => argument.metadata), debugLoc];
  if (names.some((name, i) => RECORD_NODE_KINDS[name] !== undefined && !(operands[i] instanceof MDNode)))
    return undefined;
  const record = new DbgRecord(
    kind,
    operands.map((operand) => holdMetadata("a debug intrinsic", operand)),
  );
  if (call.calledOperand.name === "llvm.dbg.addr") dereference(record);
  return record;
}

/** `llvm.dbg.addr` gave an address where `#dbg_value` gives a value. */
function dereference(record: DbgRecord): void {
  const expression = record.expression!;
  if (expression.kind !== "DIExpression") return;
  const { elements } = expression;
  const end = elements.findIndex((element) => element === "DW_OP_stack_value" || element === "DW_OP_LLVM_fragment");
  elements.splice(end < 0 ? elements.length : end, 0, "DW_OP_deref");
  record.update({ expression: expression.module.metadata.expression(elements) });
}
