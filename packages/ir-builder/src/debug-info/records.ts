import {
  BasicBlock,
  DbgRecord,
  type DbgLocation,
  type DIExpression,
  type DILabel,
  type DILocalScope,
  type DILocalVariable,
  type DILocation,
  Instruction,
  IRError,
  type IRFunction,
  MDNode,
  Opcode,
  Value,
  type ValueLike,
} from "ir-core";
import {
  checkRange,
  foreignProblem,
  functionOf,
  heldOperandsOf,
  hostSubprogramOf,
  moveRecordFirst,
  refuseIn,
  show,
  slotOf,
  subprogramOf,
} from "ir-core/internal";
import { DIBuilderBase } from "./builder-base";

/** Where a debug record goes: before an instruction, or at the end of a block (before its terminator, if it has one). */
export type DbgPosition = Instruction | BasicBlock;

const STORING: readonly Opcode[] = [Opcode.Alloca, Opcode.Store, Opcode.Call];

/** The part of `DIBuilder` that ties code to the source: locations and debug records. */
export abstract class RecordMethods extends DIBuilderBase {
  /** A source location, for a builder's `currentDebugLocation`. Lines and columns count from 1. */
  createLocation(line: number, column: number, scope: DILocalScope, inlinedAt?: DILocation): DILocation {
    checkRange("createLocation: the line", line, 0, 0xffffffff);
    checkRange("createLocation: the column", column ?? 0, 0, 0xffffffff);
    const call = this._optional("createLocation", "DILocation", inlinedAt) ?? undefined;
    return this._md.location(line, column, this._expect("createLocation", "local scope", scope), call);
  }

  /** Says that `variable` lives at the address `storage`, usually an `alloca`, for all of its life. */
  insertDeclare(
    storage: ValueLike,
    variable: DILocalVariable,
    expression: DIExpression,
    debugLoc: DILocation,
    position: DbgPosition,
  ): DbgRecord {
    const record = DbgRecord.create("declare", { location: storage, variable, expression, debugLoc });
    const { location } = record;
    if (location instanceof Value && location.type.kind !== "pointer" && location.type.kind !== "int") {
      throw new IRError(
        `insertDeclare: the storage must be an address, got ${location}; for a value use insertDbgValueIntrinsic`,
      );
    }
    return this.place("insertDeclare", record, position);
  }

  /** Says that `variable` has the value `location` for all of its life. */
  insertDeclareValue(
    location: DbgLocation,
    variable: DILocalVariable,
    expression: DIExpression,
    debugLoc: DILocation,
    position: DbgPosition,
  ): DbgRecord {
    const record = DbgRecord.create("declare_value", { location, variable, expression, debugLoc });
    return this.place("insertDeclareValue", record, position);
  }

  /** Says that `variable` has the value `location` from `position` on. */
  insertDbgValueIntrinsic(
    location: DbgLocation,
    variable: DILocalVariable,
    expression: DIExpression,
    debugLoc: DILocation,
    position: DbgPosition,
  ): DbgRecord {
    return this.place(
      "insertDbgValueIntrinsic",
      DbgRecord.create("value", { location, variable, expression, debugLoc }),
      position,
    );
  }

  /** Says, just after `store`, that it assigns `value` to `variable` at `address`. The store gets a `!DIAssignID`. */
  insertDbgAssign(
    store: Instruction,
    value: ValueLike,
    variable: DILocalVariable,
    expression: DIExpression,
    address: ValueLike,
    addressExpression: DIExpression,
    debugLoc: DILocation,
  ): DbgRecord {
    if (!(store instanceof Instruction) || store.parent === undefined || !STORING.includes(store.opcode)) {
      throw new IRError(`insertDbgAssign: expected an alloca, store or call in a block, got ${show(store)}`);
    }
    const assignId = store.getMetadata("DIAssignID") ?? this._distinctNode("DIAssignID", {});
    const fields = { location: value, variable, expression, assignId, address, addressExpression, debugLoc };
    const position = store.next ?? store.parent;
    const record = this.place("insertDbgAssign", DbgRecord.create("assign", fields), position);
    moveRecordFirst(record, position);
    store.setMetadata("DIAssignID", assignId);
    return record;
  }

  /** Says that the source label `label` is at `position`. */
  insertLabel(label: DILabel, debugLoc: DILocation, position: DbgPosition): DbgRecord {
    return this.place("insertLabel", DbgRecord.create("label", { label, debugLoc }), position);
  }

  private place(operation: string, record: DbgRecord, position: DbgPosition): DbgRecord {
    if (!(position instanceof Instruction || position instanceof BasicBlock)) {
      throw new IRError(`${operation}: expected an instruction or a block to put the record at, got ${show(position)}`);
    }
    refuseIn(operation, this.placeProblem(record, position), position);
    position.addDebugRecord(record);
    return record;
  }

  private placeProblem(record: DbgRecord, position: Instruction | BasicBlock): string | undefined {
    if (heldOperandsOf(record).some((operand) => operand instanceof MDNode && operand.module !== this.module)) {
      return "the debug info belongs to another module";
    }
    if (position instanceof Instruction && position.opcode === Opcode.PHI) return "a record cannot stand before a phi";
    const problems = [position, ...record.values].map((value) =>
      foreignProblem(value, functionOf(position), this.module),
    );
    return problems.find((problem) => problem !== undefined) ?? scopeProblem(record, functionOf(position));
  }
}

/** A record's variable or label, its location and its function must agree on the subprogram, as far as that is known. */
function scopeProblem({ variable, label, debugLoc }: DbgRecord, fn: IRFunction | undefined): string | undefined {
  const subject: MDNode = (variable ?? label)!;
  const [home, place] = [subject, debugLoc].map((node) => subprogramOf(slotOf(node, "scope")));
  if (home !== undefined && place !== undefined && home !== place) {
    return `${show(slotOf(subject, "name"))} belongs to ${show(home.name)}, but the location is in ${show(place.name)}`;
  }
  const host = hostSubprogramOf(debugLoc);
  if (host === undefined || fn?.subprogram?.kind !== "DISubprogram" || fn.subprogram === host) return undefined;
  return `the location is in ${show(host.name)}, which is not this function's subprogram`;
}
