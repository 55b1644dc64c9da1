// Whether two instructions do the same.
import { AttributeList } from "../attributes/attribute-list";
import type { Constant } from "../constants/constant";
import type { CallInst } from "../instructions/calls";
import type { ExtractValueInst, ShuffleVectorInst } from "../instructions/elements";
import type { GetElementPtrInst } from "../instructions/gep";
import type { Instruction } from "../instructions/instruction";
import type { AllocaInst } from "../instructions/memory";
import { Opcode, OPCODES } from "../instructions/opcodes";
import type { PHINode } from "../instructions/phi";
import type { SwitchInst } from "../instructions/terminators";
import type { MetadataAsValue } from "../metadata/metadata-value";
import { Field, readField } from "../values/bits";
import type { InlineAsm } from "../values/inline-asm";
import { findRare } from "../values/rare-data";
import { Value } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";
import { isCall } from "./effects";

/** As in LLVM, these do not make two instructions differ. */
const IGNORED_FIELDS: Partial<Record<Opcode, readonly Field[]>> = {
  [Opcode.Alloca]: [Field.InAlloca, Field.SwiftError],
  [Opcode.LandingPad]: [Field.Cleanup],
  [Opcode.CatchSwitch]: [Field.HasUnwindDest],
  [Opcode.Call]: [Field.TailCallKind],
};

/** Whether `a` and `b` do the same to operands of the same types. */
export function isSameOperation(a: Instruction, b: Instruction): boolean {
  if (a.opcode !== b.opcode || a.type !== b.type) return false;
  if (!areAlike(a.operands(), b.operands(), (x, y) => x.type === y.type)) return false;
  const ignored = IGNORED_FIELDS[a.opcode];
  const isSameField = (field: Field): boolean =>
    ignored?.includes(field) || readField(a._bits, field) === readField(b._bits, field);
  return OPCODES[a.opcode].fields.every(isSameField) && areAlike(stateOf(a), stateOf(b), isSameState);
}

/** Whether `a` and `b` do the same to the same operands, whatever their flags. */
export function isIdenticalWhenDefined(a: Instruction, b: Instruction): boolean {
  if (!isSameOperation(a, b) || !areAlike(a.operands(), b.operands(), isSameOperand)) return false;
  return a.opcode !== Opcode.PHI || areAlike((a as PHINode)._blocks, (b as PHINode)._blocks, Object.is);
}

/** What an instruction holds beside its type, its operands and its bits. */
function stateOf(instruction: Instruction): readonly unknown[] {
  if (isCall(instruction)) {
    const bundles = (findRare(instruction)?.bundles ?? []).flatMap(({ tag, count }) => [tag, count]);
    const { isTailCall } = instruction as CallInst;
    return [instruction.callingConv, instruction.attributes, isTailCall, ...bundles];
  }
  switch (instruction.opcode) {
    case Opcode.Alloca:
      return [(instruction as AllocaInst).allocatedType];
    case Opcode.GetElementPtr:
      return [(instruction as GetElementPtrInst).sourceElementType];
    case Opcode.ShuffleVector:
      return (instruction as ShuffleVectorInst).shuffleMask;
    case Opcode.ExtractValue:
    case Opcode.InsertValue:
      return (instruction as ExtractValueInst).indices;
    case Opcode.Switch:
      return (instruction as SwitchInst)._caseValues.map((value) => value._value);
    default:
      return [findRare(instruction)?.syncScope ?? ""];
  }
}

function isSameState(a: unknown, b: unknown): boolean {
  return a === b || (a instanceof AttributeList && a.equals(b as AttributeList));
}

/** Equal constants, pieces of assembly and wrapped metadata need not be one object. */
function isSameOperand(a: Value, b: Value): boolean {
  if (a === b || a.valueId !== b.valueId) return a === b;
  if (isConstantId(a.valueId)) return (a as Constant).equals(b);
  if (a.valueId === ValueKind.InlineAsm) return areAlike(asmParts(a as InlineAsm), asmParts(b as InlineAsm), Object.is);
  if (a.valueId !== ValueKind.MetadataAsValue) return false;
  const [x, y] = [a, b].map((value) => (value as MetadataAsValue).metadata);
  return x === y || (x instanceof Value && y instanceof Value && isSameOperand(x, y));
}

function asmParts(asm: InlineAsm): unknown[] {
  return [asm.functionType, asm.asmString, asm.constraints, asm.sideEffect, asm.alignStack, asm.dialect, asm.unwind];
}

function areAlike<E>(a: readonly E[], b: readonly E[], isSame: (x: E, y: E) => boolean): boolean {
  return a.length === b.length && a.every((element, i) => isSame(element, b[i]));
}
