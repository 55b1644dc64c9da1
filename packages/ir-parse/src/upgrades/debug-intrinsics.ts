// Debug records replaced the debug intrinsics in LLVM 19.
import {
  type CallBase,
  Constant,
  DbgRecord,
  type DbgRecordKind,
  type Instruction,
  MDNode,
  MetadataAsValue,
  Opcode,
  type Value,
} from "ir-core";
import { holdMetadata, RECORD_NODE_KINDS, RECORD_OPERANDS } from "ir-core/internal";
import { dropCalls } from "./editing";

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
  const replaced = new Map<Instruction, DbgRecord | undefined>();
  for (const call of calls) {
    const kind = call.opcode === Opcode.Call ? DEBUG_INTRINSICS.get(call.calledOperand.name) : undefined;
    if (kind === undefined) continue;
    // Up to LLVM 5, `llvm.dbg.value` had an offset as its second argument. LLVM drops one whose offset is not zero.
    const { args } = call;
    const offset = kind === "value" && args.length === 4 ? args.splice(1, 1)[0] : undefined;
    const record = recordFor(call, kind, args);
    if (record === undefined) continue;
    replaced.set(call, offset === undefined || (offset instanceof Constant && offset.isNullValue) ? record : undefined);
  }
  dropCalls(replaced.keys(), (call) => replaced.get(call));
}

function recordFor(call: CallBase, kind: DbgRecordKind, args: readonly Value[]): DbgRecord | undefined {
  const { debugLoc } = call;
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
