// A back end ignores a module's data layout and uses its own, so the two must agree on the types in use.
import {
  AllocaInst,
  CallBase,
  Constant,
  ConstantExpr,
  DataLayout,
  GetElementPtrInst,
  GlobalValue,
  type Instruction,
  IRError,
  isType,
  LoadInst,
  Module,
  StoreInst,
  type Type,
  type Value,
} from "ir-core";
import { containedTypes, layoutTextOf } from "ir-core/internal";
import { MAX_LLVM_VERSION, printIR } from "ir-print";

/** The layout of an older LLVM's back end is the one that the printer writes for it. */
function layoutIn(llvm: number, target: string): DataLayout {
  const text = printIR(new Module("", { target }), { llvm: Math.min(llvm, MAX_LLVM_VERSION) });
  return new DataLayout(/target datalayout = "(.*)"/.exec(text)![1]);
}

/** The layout to compile `m` with. Throws if the module's own puts any of its data elsewhere. */
export function layoutToCompile(operation: string, m: Module, target: string, llvm: number): DataLayout {
  const own = m.dataLayout;
  const known = own.isDefault ? undefined : layoutTextOf(target);
  // Given a triple and its usual layout, the printer itself refuses what an older LLVM would move.
  if (known === undefined || (known === String(own) && m.targetTriple !== "")) return own;
  const real = layoutIn(llvm, target);
  const difference = String(own) === String(real) ? undefined : firstDifference(m, own, real);
  if (difference === undefined) return real;
  throw new IRError(
    `${operation}: the module's data layout is not that of ${target} in LLVM ${llvm}: ${difference}. ` +
      `Build the module with { target: "${target}" } and no dataLayout, or use the LLVM version that it was made for`,
  );
}

function firstDifference(m: Module, own: DataLayout, real: DataLayout): string | undefined {
  const types = typesInMemory(m);
  for (const type of types) {
    const difference = type.isSized ? differenceIn(type, own, real) : undefined;
    if (difference !== undefined) return difference;
    for (const inner of containedTypes(type)) types.add(inner);
  }
  return undefined;
}

function differenceIn(type: Type, own: DataLayout, real: DataLayout): string | undefined {
  if (type.kind === "struct") {
    const [ours, theirs] = [own, real].map((layout) => layout.getStructLayout(type));
    const field = type.elements.findIndex((_, i) => ours.getElementOffset(i) !== theirs.getElementOffset(i));
    if (field >= 0) {
      return `field ${field} of ${type} is at byte ${theirs.getElementOffset(field)} there, not ${ours.getElementOffset(field)}`;
    }
  }
  const [ours, theirs] = [own, real].map((layout) => layout.getTypeAllocSize(type));
  if (ours !== theirs) return `${type} takes ${theirs} bytes there, not ${ours}`;
  const isOrdered = ours > 1 && type.kind !== "struct" && type.kind !== "array";
  return isOrdered && own.isLittleEndian !== real.isLittleEndian ? `${type} has the other byte order there` : undefined;
}

/** The types that the module lays out in memory. Those that stay in registers may differ. */
function typesInMemory(m: Module): Set<Type> {
  const types = new Set<Type>();
  const constants = new Set<Constant>();
  const addConstants = (operands: Iterable<Value>): void => {
    for (const value of operands)
      if (value instanceof Constant && !(value instanceof GlobalValue)) constants.add(value);
  };
  for (const global of m.globals) types.add(global.valueType);
  for (const global of [...m.globals, ...m.aliases]) addConstants(global.operands());
  for (const fn of m.functions) {
    for (const instruction of fn.instructions()) {
      for (const type of typesAccessedBy(instruction)) types.add(type);
      addConstants(instruction.operands());
    }
  }
  for (const constant of constants) {
    if (constant instanceof ConstantExpr && constant.sourceElementType) types.add(constant.sourceElementType);
    addConstants(constant.operands());
  }
  return types;
}

function typesAccessedBy(instruction: Instruction): Type[] {
  if (instruction instanceof AllocaInst) return [instruction.allocatedType];
  if (instruction instanceof GetElementPtrInst) return [instruction.sourceElementType];
  if (instruction instanceof LoadInst) return [instruction.type];
  if (instruction instanceof StoreInst) return [instruction.getOperand(0).type];
  if (!(instruction instanceof CallBase)) return [];
  return instruction.attributes.params.flatMap((set) => [...set].map(({ value }) => value).filter(isType));
}
