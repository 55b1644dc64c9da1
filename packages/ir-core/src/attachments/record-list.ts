import type { BasicBlock } from "../blocks/basic-block";
import type { Instruction } from "../instructions/instruction";
import type { DbgRecord } from "../metadata/debug-record";

/** The instruction that records stand before, or the unfinished block that they end. */
export type RecordOwner = Instruction | BasicBlock;

/**
 * The debug records of one owner, linked through the records. A record knows its list and not its owner, so a whole
 * list changes hands in one step. That keeps it linear to erase a long run of instructions, whose records pile up.
 */
export class RecordList {
  first: DbgRecord | undefined = undefined;
  last: DbgRecord | undefined = undefined;
  size = 0;

  constructor(public owner: RecordOwner) {}

  /** Puts a record that is in no list before `next`, or at the end. */
  insert(record: DbgRecord, next?: DbgRecord): void {
    this.link(next === undefined ? this.last : next._prev, record);
    this.link(record, next);
    record._list = this;
    this.size++;
  }

  /** Takes out one of the list's records, and returns it. */
  remove(record: DbgRecord): DbgRecord {
    this.link(record._prev, record._next);
    record._list = record._prev = record._next = undefined;
    this.size--;
    return record;
  }

  /** One list of these records and then those of `later`. The longer takes in the shorter, which is left empty. */
  joinedWith(later: RecordList): RecordList {
    if (this.size >= later.size) {
      while (later.first !== undefined) this.insert(later.remove(later.first));
      return this;
    }
    while (this.last !== undefined) later.insert(this.remove(this.last), later.first);
    return later;
  }

  /** Calls `visit` with each record in order. It must not change the list. */
  forEach(visit: (record: DbgRecord) => void): void {
    for (let record = this.first; record !== undefined; record = record._next) visit(record);
  }

  /** Makes two records neighbours. `undefined` stands for an end of the list. */
  private link(prev: DbgRecord | undefined, next: DbgRecord | undefined): void {
    if (prev === undefined) this.first = next;
    else prev._next = next;
    if (next === undefined) this.last = prev;
    else next._prev = prev;
  }
}
