import {
  type BlockAddress,
  type CompositeConstant,
  type Constant,
  type ConstantDataArray,
  type ConstantExpr,
  type ConstantFP,
  type ConstantSplat,
  type InlineAsm,
  type MetadataAsValue,
  type StructType,
  type Type,
  type Value,
  ValueKind,
  type VectorType,
} from "ir-core";
import {
  constantOperandsOf,
  flagMaskOf,
  flagsText,
  floatText,
  isCastOpcode,
  quoteName,
  rawDataOf,
  referenceText,
  unifiedFloatText,
} from "ir-core/internal";
import type { Printer } from "./printer";
import { BAD_REFERENCE } from "./slots";
import { Char, COMMA } from "./text/fragment";
import { finish, type Output } from "./text/output";

/** How many elements of a data array are written without a pause. */
const DATA_STEP = 4096;

/** Writes any operand that is not a local value, a global or an integer. */
export function writeConstant(p: Printer, value: Value): void {
  const { out } = p;
  switch (value.valueId) {
    case ValueKind.ConstantFP:
      return out.text(floatSpelling(p)((value as ConstantFP).type.format, (value as ConstantFP).bits));
    case ValueKind.ConstantSplat:
      out.text("splat (");
      p.typed((value as ConstantSplat).splatValue);
      return out.char(Char.Close);
    case ValueKind.ConstantAggregateZero:
      return writeZero(p, value.type);
    case ValueKind.ConstantDataArray:
      return writeDataArray(p, value as ConstantDataArray);
    case ValueKind.BlockAddress:
      return writeBlockAddress(p, value as BlockAddress);
    case ValueKind.DSOLocalEquivalent:
    case ValueKind.NoCFIValue:
      out.text(value.valueId === ValueKind.NoCFIValue ? "no_cfi " : "dso_local_equivalent ");
      return p.operand(constantOperandsOf(value as CompositeConstant)[0]);
    case ValueKind.InlineAsm:
      return writeInlineAsm(out, value as InlineAsm);
    case ValueKind.MetadataAsValue:
      return p.metadata.operand((value as MetadataAsValue).metadata);
    case ValueKind.Placeholder:
      return out.text(value.name === "" ? BAD_REFERENCE : `%${quoteName(value.name)}`);
    default:
      return hasOperandList(value) ? writeNested(p, value) : out.text(referenceText(value));
  }
}

function floatSpelling({ dialect }: Printer): typeof floatText {
  return dialect.has("unified float literals") ? unifiedFloatText : floatText;
}

function writeZero(p: Printer, type: Type): void {
  const isNulls = type.kind === "vector" && type.element.kind === "pointer" && p.dialect.has("splat (ptr null)");
  p.out.text(isNulls ? `splat (${String(type.element)} null)` : "zeroinitializer");
}

/** Whether a constant is written as an opening, its typed operands and a closing. */
function hasOperandList(value: Value): value is CompositeConstant {
  const id = value.valueId;
  return (id >= ValueKind.ConstantArray && id <= ValueKind.ConstantExpr) || id === ValueKind.ConstantPtrAuth;
}

/** A constant whose operands are being written. */
interface OpenConstant {
  readonly constant: CompositeConstant;
  readonly count: number;
  next: number;
}

/** Keeps its own stack, since a folder can nest expressions without limit. */
function writeNested(p: Printer, root: CompositeConstant): void {
  const stack = [open(p, p.composite(root))];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.next === top.count) {
      close(p, stack.pop()!.constant);
      continue;
    }
    if (top.next > 0) p.out.fragment(COMMA);
    const operand = constantOperandsOf(top.constant)[top.next++];
    p.typeAndSpace(operand.type);
    if (hasOperandList(operand)) stack.push(open(p, p.composite(operand)));
    else p.operand(operand);
  }
}

function open(p: Printer, constant: CompositeConstant): OpenConstant {
  const { valueId } = constant;
  const operands = constantOperandsOf(constant);
  let count = operands.length;
  if (valueId === ValueKind.ConstantExpr) openExpression(p, constant as ConstantExpr);
  else if (valueId === ValueKind.ConstantStruct) p.out.text((constant.type as StructType).packed ? "<{ " : "{ ");
  else if (valueId !== ValueKind.ConstantPtrAuth) p.out.text(valueId === ValueKind.ConstantArray ? "[" : "<");
  else {
    p.out.text("ptrauth (");
    while (count > 2 && (operands[count - 1] as Constant).isNullValue) count--;
  }
  return { constant, count, next: 0 };
}

function openExpression(p: Printer, expression: ConstantExpr): void {
  const { inRange, sourceElementType } = expression;
  p.out.text(expression.opcodeName + flagsText(flagMaskOf(expression)));
  if (inRange !== undefined) p.out.text(` inrange(${inRange.start}, ${inRange.end})`);
  p.out.text(" (");
  if (sourceElementType === undefined) return;
  p.type(sourceElementType);
  p.out.fragment(COMMA);
}

function close(p: Printer, constant: CompositeConstant): void {
  const { valueId, type } = constant;
  if (valueId === ValueKind.ConstantStruct) return p.out.text((type as StructType).packed ? " }>" : " }");
  if (valueId === ValueKind.ConstantArray) return p.out.text("]");
  if (valueId === ValueKind.ConstantVector) return p.out.text(">");
  if (valueId === ValueKind.ConstantExpr) {
    const { opcode, shuffleMask } = constant as ConstantExpr;
    if (shuffleMask !== undefined) writeShuffleMask(p, type as VectorType, shuffleMask);
    if (isCastOpcode(opcode)) {
      p.out.text(" to ");
      p.type(type);
    }
  }
  p.out.char(Char.Close);
}

/** `, <2 x i32> <i32 1, i32 poison>` for a shuffle whose result has `type`. */
export function writeShuffleMask({ out }: Printer, type: VectorType, mask: readonly number[]): void {
  out.text(`, <${type.scalable ? "vscale x " : ""}${mask.length} x i32> `);
  if (mask.every((lane) => lane === 0)) out.text("zeroinitializer");
  else if (mask.every((lane) => lane < 0)) out.text("poison");
  else out.text(`<${mask.map((lane) => `i32 ${lane < 0 ? "poison" : lane}`).join(", ")}>`);
}

function writeBlockAddress(p: Printer, { basicBlock }: BlockAddress): void {
  p.out.text("blockaddress(");
  if (basicBlock.parent === undefined) p.out.text(BAD_REFERENCE);
  else p.global(basicBlock.parent);
  p.out.fragment(COMMA);
  p.addressedBlock(basicBlock);
  p.out.char(Char.Close);
}

function writeInlineAsm(out: Output, asm: InlineAsm): void {
  out.text("asm ");
  if (asm.sideEffect) out.text("sideeffect ");
  if (asm.alignStack) out.text("alignstack ");
  if (asm.dialect === "intel") out.text("inteldialect ");
  if (asm.unwind) out.text("unwind ");
  out.quoted(asm.asmString);
  out.fragment(COMMA);
  out.quoted(asm.constraints);
}

function writeDataArray(p: Printer, array: ConstantDataArray): void {
  const steps = (out: Output): Generator<void> =>
    array.isString ? stringSteps(out, array) : numberSteps(out, array, floatSpelling(p));
  if (array.type.length > DATA_STEP) p.out.long(steps);
  else finish(steps(p.out));
}

function* stringSteps(out: Output, array: ConstantDataArray): Generator<void> {
  const data = rawDataOf(array);
  out.text('c"');
  for (let start = 0; start < data.length; start += DATA_STEP) {
    out.escaped(
      data.length > DATA_STEP ? (data as Uint8Array).subarray(start, start + DATA_STEP) : (data as Uint8Array),
    );
    yield;
  }
  out.char(Char.Quote);
}

function* numberSteps(out: Output, array: ConstantDataArray, spellFloat: typeof floatText): Generator<void> {
  const data = rawDataOf(array);
  const { element } = array.type;
  const separator = `, ${element} `;
  const unusedBits = 32 - element.bits;
  for (let i = 0; i < data.length; i++) {
    const bits = data[i];
    out.text(i === 0 ? `[${element} ` : separator);
    if (element.kind === "float") out.text(spellFloat(element.format, BigInt(bits)));
    else if (typeof bits === "bigint") out.text(String(BigInt.asIntN(64, bits)));
    else out.number((bits << unusedBits) >> unusedBits);
    if (i % DATA_STEP === DATA_STEP - 1) yield;
  }
  out.text("]");
}
