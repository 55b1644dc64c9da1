// The grammar of a DIExpression, whose slots are operations, each followed by its arguments.
import { normalizeInteger } from "../numeric/bigint";
import { DWARF } from "./dwarf";
import { DWARF_OPERATIONS as OP } from "./dwarf-names";
import { type ExpressionElement, type Integer } from "./field";

const TWO_ARGUMENTS: readonly Integer[] = [
  OP.LLVM_convert,
  OP.LLVM_fragment,
  OP.LLVM_extract_bits_sext,
  OP.LLVM_extract_bits_zext,
  OP.bregx,
];

const ONE_ARGUMENT: readonly Integer[] = [
  OP.constu,
  OP.consts,
  OP.deref_size,
  OP.plus_uconst,
  OP.LLVM_tag_offset,
  OP.LLVM_entry_value,
  OP.LLVM_arg,
  OP.regx,
];

/** The operations that may stand anywhere, besides those that take arguments. */
// prettier-ignore
const PLAIN_OPERATIONS: readonly Integer[] = [
  OP.LLVM_implicit_pointer, OP.push_object_address, OP.deref, OP.xderef, OP.lit0, OP.dup, OP.over, OP.rot,
  OP.plus, OP.minus, OP.mul, OP.div, OP.mod, OP.neg, OP.abs, OP.or, OP.and, OP.xor, OP.not, OP.shl, OP.shr, OP.shra,
  OP.eq, OP.ne, OP.gt, OP.ge, OP.lt, OP.le,
];

/** How many elements `operation` takes up, itself included. */
function sizeOf(operation: Integer): number {
  if (TWO_ARGUMENTS.includes(operation)) return 3;
  return ONE_ARGUMENT.includes(operation) || (operation >= OP.breg0 && operation <= OP.breg31) ? 2 : 1;
}

/** Whether LLVM accepts `elements` as an expression. */
export function isValidExpression(elements: readonly Integer[]): boolean {
  for (let at = 0; at < elements.length; at += sizeOf(elements[at])) {
    const operation = elements[at];
    const next = at + sizeOf(operation);
    if (next > elements.length) return false;
    // LLVM looks no further once it meets a register.
    if (operation >= OP.reg0 && operation <= OP.breg31) return true;
    if (operation === OP.LLVM_entry_value) return at === firstOperation(elements) && elements[at + 1] === 1;
    if (!mayPrecede(operation, elements, next)) return false;
  }
  return true;
}

function mayPrecede(operation: Integer, elements: readonly Integer[], next: number): boolean {
  if (operation === OP.LLVM_fragment) return next === elements.length;
  if (operation === OP.stack_value) return next === elements.length || elements[next] === OP.LLVM_fragment;
  if (operation === OP.swap) return elements.length > 1;
  return sizeOf(operation) > 1 || PLAIN_OPERATIONS.includes(operation);
}

/** Where the operations start, after a leading `DW_OP_LLVM_arg, 0`. */
function firstOperation(elements: readonly Integer[]): number {
  return elements[0] === OP.LLVM_arg && elements[1] === 0 ? 2 : 0;
}

/** Whether a valid expression describes the value that its location had on entry to the function. */
export function isEntryValue(elements: readonly Integer[]): boolean {
  return elements[firstOperation(elements)] === OP.LLVM_entry_value;
}

/** The bits of the variable that a valid expression describes, if it describes only some. */
export function fragmentOf(elements: readonly Integer[]): { offset: bigint; size: bigint } | undefined {
  for (let at = 0; at + 2 < elements.length; at += sizeOf(elements[at])) {
    if (elements[at] === OP.LLVM_fragment) return { offset: BigInt(elements[at + 1]), size: BigInt(elements[at + 2]) };
  }
  return undefined;
}

/** The value of an expression that is only a signed constant. */
export function signedConstantOf(elements: readonly Integer[]): Integer | undefined {
  const isValue = elements[2] === OP.stack_value;
  const { length } = elements;
  const isConstant = length === 2 || (isValue && (length === 3 || (length === 6 && elements[3] === OP.LLVM_fragment)));
  return isConstant && elements[0] === OP.consts ? normalizeInteger(BigInt.asIntN(64, BigInt(elements[1]))) : undefined;
}

/** `elements` as LLVM shows them: operations and encodings by name, unless the expression is invalid. */
export function spellExpression(elements: readonly Integer[]): ExpressionElement[] {
  const spelt: ExpressionElement[] = elements.slice();
  if (!isValidExpression(elements)) return spelt;
  for (let at = 0; at < elements.length; at += sizeOf(elements[at])) {
    spelt[at] = DWARF.operations.nameOf(Number(elements[at])) ?? elements[at];
    if (elements[at] !== OP.LLVM_convert || at + 2 >= elements.length) continue;
    spelt[at + 2] = DWARF.encodings.nameOf(Number(elements[at + 2])) ?? elements[at + 2];
  }
  return spelt;
}
