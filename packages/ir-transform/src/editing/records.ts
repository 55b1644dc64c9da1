import type { DbgRecord, Instruction } from "ir-core";

/** Moves `records` to before `instruction`, ahead of the debug records that it has. */
export function prependRecords(records: readonly DbgRecord[], instruction: Instruction): void {
  if (records.length === 0) return;
  for (const record of [...records, ...instruction.debugRecords]) {
    record.removeFromParent();
    instruction.addDebugRecord(record);
  }
}
