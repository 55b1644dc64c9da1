// A debug record belongs to the instruction that follows it, or to its block if none does yet.
import { IRError, show } from "../errors";
import { DbgRecord } from "../metadata/debug-record";
import { findRare, ownRare } from "../values/rare-data";
import { RecordList, type RecordOwner } from "./record-list";

/** The records of `owner`, if it has any. */
export function recordsOf(owner: RecordOwner): RecordList | undefined {
  return findRare(owner)?.records;
}

/** The records of `owner` in a new array. */
export function listRecords(owner: RecordOwner): DbgRecord[] {
  const records: DbgRecord[] = [];
  recordsOf(owner)?.forEach((record) => records.push(record));
  return records;
}

/** Adds `record` after those that `owner` has. */
export function addRecord(owner: RecordOwner, record: DbgRecord): void {
  if (!(record instanceof DbgRecord)) throw new IRError(`addDebugRecord: expected a debug record, got ${show(record)}`);
  if (record._list !== undefined) throw new IRError("addDebugRecord: the record is already in place; clone it");
  ownRecords(owner).insert(record);
}

/** Moves a record that is in place in front of those of `owner`, which may be its own. */
export function moveRecordFirst(record: DbgRecord, owner: RecordOwner): void {
  record.removeFromParent();
  const records = ownRecords(owner);
  records.insert(record, records.first);
}

/** Takes `record` from `owner`. */
export function removeRecord(owner: RecordOwner, record: DbgRecord): void {
  const records = record?._list;
  if (records?.owner !== owner) throw new IRError(`removeDebugRecord: the record does not belong to '${owner}'`);
  records.remove(record);
  if (records.size === 0) ownRare(owner).records = undefined;
}

/** Moves the records of `from` in front of those of `to`. */
export function handOnRecords(from: RecordOwner, to: RecordOwner): void {
  const records = recordsOf(from);
  if (records === undefined) return;
  ownRare(from).records = undefined;
  const later = recordsOf(to);
  const joined = later === undefined ? records : records.joinedWith(later);
  joined.owner = to;
  ownRare(to).records = joined;
}

function ownRecords(owner: RecordOwner): RecordList {
  return (ownRare(owner).records ??= new RecordList(owner));
}
