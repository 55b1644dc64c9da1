import type { RecordList } from "../attachments/record-list";
import type { BasicBlock } from "../blocks/basic-block";
import { checkChoice, checkOptions, IRError, refuse, show } from "../errors";
import type { IRFunction } from "../globals/function";
import type { Instruction } from "../instructions/instruction";
import { refuseSurplusArguments } from "../surplus-arguments";
import { inspectAsText } from "../text/inspect";
import { foreignProblem } from "../values/replace";
import type { Value, ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import {
  describeMetadata,
  type DIArgList,
  type FunctionMetadata,
  type HeldMetadata,
  holdMetadata,
  readMetadata,
  valuesIn,
} from "./metadata-value";
import { checkNodeKind, type MDKind, MDNode } from "./node";
import type { DIExpression, DILabel, DILocalVariable, DILocation, DINode } from "./node-types";

/** What a debug record says; its name in text, without `#dbg_`. */
export type DbgRecordKind = "value" | "declare" | "declare_value" | "assign" | "label";

/** Where a variable is: a value, several values, or the empty tuple for nowhere. */
export type DbgLocation = ValueLike | DIArgList | MDNode;

/** The operands of `#dbg_value`, `#dbg_declare` and `#dbg_declare_value`. */
export interface DbgVariableFields {
  location: DbgLocation;
  variable: MDNode;
  expression: MDNode;
  debugLoc: MDNode;
}

/** The operands of `#dbg_assign`. */
export interface DbgAssignFields extends DbgVariableFields {
  /** The `DIAssignID` that the store also has. */
  assignId: MDNode;
  address: DbgLocation;
  addressExpression: MDNode;
}

/** The operands of `#dbg_label`. */
export interface DbgLabelFields {
  label: MDNode;
  debugLoc: MDNode;
}

type OperandName = keyof DbgAssignFields | keyof DbgLabelFields;

const VARIABLE_OPERANDS = ["location", "variable", "expression", "debugLoc"] as const;

/** The operands of each kind of record, in the order of the text. */
export const RECORD_OPERANDS: Readonly<Record<DbgRecordKind, readonly OperandName[]>> = {
  value: VARIABLE_OPERANDS,
  declare: VARIABLE_OPERANDS,
  declare_value: VARIABLE_OPERANDS,
  assign: ["location", "variable", "expression", "assignId", "address", "addressExpression", "debugLoc"],
  label: ["label", "debugLoc"],
};

/** The kind of node that each operand is. The others are locations. */
export const RECORD_NODE_KINDS: Readonly<Partial<Record<OperandName, MDKind>>> = {
  variable: "DILocalVariable",
  expression: "DIExpression",
  assignId: "DIAssignID",
  addressExpression: "DIExpression",
  label: "DILabel",
  debugLoc: "DILocation",
};

/** A note on where a source variable or label is. It stands before an instruction, and is not one itself. */
export class DbgRecord {
  /** @internal The list that it is in, and its neighbours there. */
  _list: RecordList | undefined = undefined;
  /** @internal */
  _prev: DbgRecord | undefined = undefined;
  /** @internal */
  _next: DbgRecord | undefined = undefined;

  /** @internal */
  constructor(
    /** What the record says. */
    readonly kind: DbgRecordKind,
    /** @internal In the order of `RECORD_OPERANDS`. */
    readonly _operands: HeldMetadata[],
  ) {}

  /** Makes a record, which `addDebugRecord` puts before an instruction or at the end of a block. */
  static create(kind: "value" | "declare" | "declare_value", fields: DbgVariableFields): DbgRecord;
  static create(kind: "assign", fields: DbgAssignFields): DbgRecord;
  static create(kind: "label", fields: DbgLabelFields): DbgRecord;
  static create(kind: DbgRecordKind, fields: Partial<DbgAssignFields & DbgLabelFields>): DbgRecord {
    checkChoice("a debug record's kind", kind, Object.keys(RECORD_OPERANDS));
    checkOptions(`#dbg_${kind}`, fields, RECORD_OPERANDS[kind]);
    const operands = RECORD_OPERANDS[kind].map((name) => checkOperand(kind, name, fields[name]));
    checkValues(kind, operands, undefined);
    return new DbgRecord(kind, operands);
  }

  /** The variable's value, or its address for a `#dbg_declare`. A value that is erased becomes poison. */
  get location(): FunctionMetadata | undefined {
    return this._get("location");
  }

  /** The source variable. */
  get variable(): DILocalVariable | undefined {
    return this._get("variable") as DILocalVariable | undefined;
  }

  /** How the variable follows from `location`. */
  get expression(): DIExpression | undefined {
    return this._get("expression") as DIExpression | undefined;
  }

  /** What links a `#dbg_assign` to its store. */
  get assignId(): DINode<"DIAssignID"> | undefined {
    return this._get("assignId") as DINode<"DIAssignID"> | undefined;
  }

  /** Where a `#dbg_assign` stores to. */
  get address(): FunctionMetadata | undefined {
    return this._get("address");
  }

  /** How the variable's address follows from `address`. */
  get addressExpression(): DIExpression | undefined {
    return this._get("addressExpression") as DIExpression | undefined;
  }

  /** The source label of a `#dbg_label`. */
  get label(): DILabel | undefined {
    return this._get("label") as DILabel | undefined;
  }

  /** The record's place in the source. */
  get debugLoc(): DILocation {
    return this._get("debugLoc") as DILocation;
  }

  /** The operands by name, as `create` takes them, in the order of the text. */
  get fields(): Partial<Record<OperandName, FunctionMetadata>> {
    return Object.fromEntries(RECORD_OPERANDS[this.kind].map((name) => [name, this._get(name)]));
  }

  /** The values in `location` and `address`. They are not uses. */
  get values(): Value[] {
    return [...valuesIn(this.location), ...valuesIn(this.address)];
  }

  /** The instruction that the record stands before. */
  get instruction(): Instruction | undefined {
    const owner = this._list?.owner;
    return owner?.valueId === ValueKind.BasicBlock ? undefined : (owner as Instruction | undefined);
  }

  /** The block that the record is in. */
  get parent(): BasicBlock | undefined {
    return this.instruction === undefined ? (this._list?.owner as BasicBlock | undefined) : this.instruction.parent;
  }

  /** Changes some operands. */
  update(fields: Partial<DbgAssignFields & DbgLabelFields>): void {
    const names = RECORD_OPERANDS[this.kind];
    checkOptions(`#dbg_${this.kind}`, fields, names);
    const operands = names.map((name, i) =>
      fields[name] !== undefined ? checkOperand(this.kind, name, fields[name]) : this._operands[i],
    );
    checkValues(this.kind, operands, this.parent?.parent);
    this._operands.splice(0, operands.length, ...operands);
  }

  /** A copy that is in no block. */
  clone(): DbgRecord {
    return new DbgRecord(this.kind, this._operands.slice());
  }

  /** Takes the record out of its block. It may be added again elsewhere. */
  removeFromParent(): void {
    if (this._list === undefined) throw new IRError(`removeFromParent: ${this} is in no block`);
    this._list.owner.removeDebugRecord(this);
  }

  /** The same as `removeFromParent`: a record is used by nothing, so there is no more to undo. */
  eraseFromParent(): void {
    this.removeFromParent();
  }

  /** A short description. */
  toString(): string {
    const name = (this.variable ?? this.label)?.name;
    const location = this.location === undefined ? [] : [describeMetadata(this.location)];
    return `#dbg_${this.kind}(${[...location, ...(name ? [show(name)] : []), "..."].join(", ")})`;
  }

  /** @internal */
  _get(name: OperandName): FunctionMetadata | undefined {
    const index = RECORD_OPERANDS[this.kind].indexOf(name);
    return index < 0 ? undefined : readMetadata(this._operands[index]);
  }

  static {
    refuseSurplusArguments(this);
  }
}

inspectAsText(DbgRecord.prototype);

function checkOperand(kind: DbgRecordKind, name: OperandName, operand: DbgLocation | undefined): HeldMetadata {
  const what = `#dbg_${kind}: '${name}'`;
  const expected = RECORD_NODE_KINDS[name];
  if (expected !== undefined) return checkNodeKind(what, expected, operand);
  if (
    operand === undefined ||
    typeof operand === "string" ||
    (operand instanceof MDNode && (operand.kind !== "tuple" || operand.numOperands > 0))
  ) {
    throw new IRError(`${what} must be a value, a DIArgList or the empty tuple, got ${show(operand)}`);
  }
  return holdMetadata(what, operand);
}

/** Throws if a value among the operands is of another module than the record's location, or of another function than `fn`. */
function checkValues(kind: DbgRecordKind, operands: readonly HeldMetadata[], fn: IRFunction | undefined): void {
  const { module } = operands[operands.length - 1] as MDNode;
  for (const held of operands) {
    for (const value of valuesIn(readMetadata(held))) refuse(`#dbg_${kind}`, foreignProblem(value, fn, module));
  }
}
