// How sibling packages reach the contents of constants, types, attributes and metadata without copies or checks. The
// arrays that are returned belong to the model.
import type { Attribute } from "../attributes/attribute";
import { AttributeList } from "../attributes/attribute-list";
import { AttributeSet } from "../attributes/attribute-set";
import type { CompositeConstant, Constant } from "../constants/constant";
import type { ConstantDataArray, RawData } from "../constants/data-array";
import type { ConstantExpr, ExpressionDetails } from "../constants/expressions";
import type { ConstantInt } from "../constants/scalars";
import type { GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import type { DataLayout } from "../layout/data-layout";
import type { DbgRecord } from "../metadata/debug-record";
import type { Slot } from "../metadata/field";
import type { HeldMetadata } from "../metadata/metadata-value";
import type { MDNode } from "../metadata/node";
import type { Shape } from "../metadata/shape";
import type { NodeStore } from "../metadata/store";
import type { StructType, TargetExtType, TargetTypeTraits, Type } from "../types/type";
import type { Value } from "../values/value";

/** The signed value of `constant`: a number if it is a safe integer, so that `===` compares two. */
export function intValueOf(constant: ConstantInt): number | bigint {
  return constant._value;
}

/** The operands of a constant or global. */
export function constantOperandsOf(constant: CompositeConstant | GlobalValue): readonly Value[] {
  return constant._ops;
}

/** Whether `constant` is, or holds, a global, a block or a placeholder. */
export function mentionsGlobal(constant: Constant): boolean {
  return constant._anchor !== undefined;
}

/** The constant of the same form with other operands, folded if it can be. */
export function withOperands(constant: Constant, operands: Value[]): Constant {
  return constant._withOperands(operands);
}

/** What an expression has beside its opcode and operands. */
export function detailsOf(expression: ConstantExpr): ExpressionDetails {
  return expression._details;
}

/** The elements of `array`, as unsigned integers. */
export function rawDataOf(array: ConstantDataArray): RawData {
  return array._data;
}

/** A number that orders named structs by when they were made. */
export function serialOf(struct: StructType): number {
  return struct._serial;
}

/** Sets the body of an opaque struct. */
export function storeBody(struct: StructType, fields: readonly Type[], packed: boolean): void {
  struct._setBody(fields, packed);
}

/** Where values of a target type may be. */
export function traitsOf(type: TargetExtType): TargetTypeTraits {
  return type._traits;
}

/** The attributes of `set`, in printing order. */
export function attributesIn(set: AttributeSet): readonly Attribute[] {
  return set._attributes;
}

/** The set of these valid attributes. */
export function attributeSetOf(attributes: readonly Attribute[]): AttributeSet {
  return AttributeSet._of(attributes);
}

/** The list of these sets, wherever their attributes may stand. */
export function attributeListOf(
  fn: AttributeSet,
  ret: AttributeSet,
  params: readonly (AttributeSet | undefined)[],
): AttributeList {
  return AttributeList._of(fn, ret, params);
}

/** The field `name` of `node` as it is stored. */
export function slotOf(node: MDNode, name: string): Slot {
  return node._raw(name);
}

/** The operands of a tuple, or the fields of another node in the order of its shape, as they are stored. */
export function slotsOf(node: MDNode): readonly Slot[] {
  return node._slots;
}

/** The kind and the fields of `node`. */
export function shapeOfNode(node: MDNode): Shape {
  return node._shape;
}

/** Where `node` stands among the nodes of its store; negative if it is not there. */
export function nodeIdOf(node: MDNode): number {
  return node._id;
}

/** The store that made `node`. */
export function storeOfNode(node: MDNode): NodeStore {
  return node._store;
}

/** The store of the nodes of `module`. */
export function storeOfModule(module: Module): NodeStore {
  return module.metadata._store;
}

/** The kinds of attachment that the text of `module` named, each with its rank in the order of reading. */
export function attachmentKindsRead(module: Module): Map<string, number> {
  return module.metadata._kindsRead;
}

/** Has `settle` called before the metadata of `module` is next read as a whole. */
export function settleMetadataLater(module: Module, settle: () => void): void {
  module.metadata._unsettled.add(settle);
}

/** Completes the metadata of `module`, before it is read as a whole. */
export function settleMetadata(module: Module): void {
  module.metadata._settle();
}

/** The operands of `record` as they are held; see `readMetadata`. */
export function heldOperandsOf(record: DbgRecord): readonly HeldMetadata[] {
  return record._operands;
}

/** The allocation size of `type`, never rounded. */
export function exactAllocSizeOf(layout: DataLayout, type: Type): bigint {
  return layout._allocSize(type);
}

/** The offset of each field of `struct`, never rounded. */
export function exactOffsetsOf(layout: DataLayout, struct: StructType): readonly bigint[] {
  return layout.getStructLayout(struct)._offsets;
}
