// A debug record belongs to the instruction that follows it, or to its block if none does yet.
import type { BasicBlock } from "../blocks/basic-block";
import { IRError, show } from "../errors";
import type { Instruction } from "../instructions/instruction";
import { DbgRecord } from "../metadata/debug-record";
import { findRare, ownRare } from "../values/rare-data";

/** The records of an owner that has none. */
export const NO_RECORDS: readonly DbgRecord[] = Object.freeze([]);

type Owner = Instruction | BasicBlock;

/** The records of `owner`, if it has any. */
export function recordsOf(owner: Owner): DbgRecord[] | undefined {
  return findRare(owner)?.records;
}

function setRecords(owner: Owner, records: DbgRecord[] | undefined): void {
  ownRare(owner).records = records;
}

/** Adds `record` after those that `owner` has. */
export function addRecord(owner: Owner, record: DbgRecord): void {
  if (!(record instanceof DbgRecord)) throw new IRError(`addDebugRecord: expected a debug record, got ${show(record)}`);
  if (record._owner !== undefined) throw new IRError("addDebugRecord: the record is already in place; clone it");
  record._owner = owner;
  const records = recordsOf(owner);
  if (records === undefined) setRecords(owner, [record]);
  else records.push(record);
}

/** Takes `record` from `owner`. */
export function removeRecord(owner: Owner, record: DbgRecord): void {
  if (record?._owner !== owner) throw new IRError(`removeDebugRecord: the record does not belong to '${owner}'`);
  const rest = recordsOf(owner)!.filter((other) => other !== record);
  setRecords(owner, rest.length === 0 ? undefined : rest);
  record._owner = undefined;
}

/** Moves the records of `from` in front of those of `to`. */
export function handOnRecords(from: Owner, to: Owner): void {
  const records = recordsOf(from);
  if (records === undefined) return;
  setRecords(from, undefined);
  for (const record of records) record._owner = to;
  setRecords(to, records.concat(recordsOf(to) ?? []));
}
