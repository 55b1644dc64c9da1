// LLVM splits the load or store of an aggregate into one for each scalar in it. That takes it seconds for a large one,
// and drops the bytes of any padding. So `Place.store` copies from the memory that the value came from, where it can.
import {
  AllocaInst,
  Argument,
  type ArrayType,
  Constant,
  ConstantExpr,
  ExtractValueInst,
  GetElementPtrInst,
  GlobalValue,
  GlobalVariable,
  InsertValueInst,
  LoadInst,
  Opcode,
  sizeOf,
  type StructType,
  type Type,
  UndefValue,
  User,
  type Value,
} from "ir-core";
import { elementCount, isAggregate, isScalable, knownAllocSize, possibleLayouts } from "ir-core/internal";
import type { NameOr } from "../../builder/index";
import type { FunctionBuilder } from "../function-builder";
import type { Place } from "../place";
import { innerTypes } from "./inner-types";
import { pooledConstant } from "./pools";

/** An aggregate of more bytes than this is large. */
const MAX_SMALL_SIZE = 64;
/** A large constant with no more elements than this that are not zero is written in place, and needs no global. */
const MAX_SPARSE_PARTS = 6;
/** How many instructions after a load are searched for a write. Beyond that one is assumed, which is always safe. */
const MAX_SEARCH = 32;

/** For a load whose memory may have changed before its value was stored: a copy, made where the load stands. */
const snapshots = new WeakMap<LoadInst, AllocaInst>();

/** Sets every byte of `place` to zero. */
export function zeroBytes(b: FunctionBuilder, place: Place): void {
  b.createMemSet(place.address, 0, byteCount(b, place.type), place._align, { volatile: place._isVolatile });
}

/** Copies every byte of `from` to `to`. The two may overlap. */
export function copyBytes(b: FunctionBuilder, to: Place, from: Place): void {
  const [target, source] = [to.address.asValue(), from.address.asValue()];
  const name = areApart(target, source) ? "memcpy" : "memmove";
  const volatile = to._isVolatile || from._isVolatile;
  b.createMemTransferInst(name, target, to._align, source, from._align, byteCount(b, to.type), { volatile });
}

/** Stores `value` with `memset` or `memcpy`, if that is better than a `store`. Returns whether it did. */
export function storeAsBytes(b: FunctionBuilder, to: Place, value: Value): boolean {
  const { type } = value;
  if (!isAggregate(type) || !type.isSized || isScalable(type) || holdsOpaqueBits(b, type)) return false;
  const large = isLarge(b, type);
  if (value instanceof Constant) return large && storeConstant(b, to, value);
  const isDone =
    value instanceof InsertValueInst
      ? large && storeParts(to, value)
      : (large || hasPadding(b, type)) && storeLoaded(b, to, value);
  if (isDone) b._atEnd(() => eraseIfUnused(value));
  return isDone;
}

/** Element `index` of `whole`. If that is large, the element is taken from where it came, so that `whole` can go. */
export function elementOf(b: FunctionBuilder, whole: Value, index: number, options: NameOr | undefined): Value {
  const { type } = whole;
  const isSimple = Number.isInteger(index) && index >= 0 && (options === undefined || typeof options === "string");
  if (!isSimple || !isAggregate(type) || index >= elementCount(type) || !isLarge(b, type)) {
    return b.createExtractValue(whole, index, options);
  }
  b._prepare("field", type, options);
  b._atEnd(() => eraseIfUnused(whole));
  let source = whole;
  for (let steps = 0; steps < MAX_SEARCH && source instanceof InsertValueInst && source.indices.length === 1; steps++) {
    if (source.indices[0] === index) return source.getOperand(1);
    source = source.getOperand(0);
  }
  if (!isOrdinaryLoad(source)) return b.createExtractValue(source, index, options);
  const load = source;
  return droppedIfUnused(
    b,
    b.withInsertPoint(load, () => placeOf(b, load)._element(index).load(options).asValue()),
  );
}

/** Returns `value`, and if it is large has it erased when the body ends unless something uses it. */
export function droppedIfUnused(b: FunctionBuilder, value: Value): Value {
  if (isLarge(b, value.type)) b._atEnd(() => eraseIfUnused(value));
  return value;
}

function isLarge(b: FunctionBuilder, type: Type): boolean {
  return isAggregate(type) && type.isSized && !isScalable(type) && b._layout.getTypeAllocSize(type) > MAX_SMALL_SIZE;
}

function storeConstant(b: FunctionBuilder, to: Place, constant: Constant): boolean {
  if (constant instanceof UndefValue) return true;
  const parts = sparseParts(b, constant);
  if (parts !== undefined) {
    zeroBytes(b, to);
    for (const [index, part] of parts) to._element(index).store(part);
  } else if (isLinkTimeConstant(constant)) copyBytes(b, to, b.global(pooledConstant(b.module, constant)));
  else return false;
  return true;
}

/** The elements of `constant` that are not zero, by index, if they are a few small ones. */
function sparseParts(b: FunctionBuilder, constant: Constant): Map<number, Constant> | undefined {
  const parts = new Map<number, Constant>();
  const count = constant.isNullValue ? 0 : elementCount(constant.type as ArrayType | StructType);
  for (let i = 0; i < count; i++) {
    const part = constant.getAggregateElement(i);
    if (part?.isNullValue) continue;
    if (part === undefined || isLarge(b, part.type) || parts.size === MAX_SPARSE_PARTS) return undefined;
    parts.set(i, part);
  }
  return parts.size < count || count === 0 ? parts : undefined;
}

/** Stores what a chain of `insertvalue`s built, part by part. */
function storeParts(to: Place, last: InsertValueInst): boolean {
  const parts = new Map<number, Value>();
  let base: Value = last;
  for (; base instanceof InsertValueInst && base.indices.length === 1; base = base.getOperand(0)) {
    if (!parts.has(base.indices[0])) parts.set(base.indices[0], base.getOperand(1));
  }
  if (base === last) return false;
  if (base instanceof Constant && base.type.kind === "struct") {
    for (const i of base.type.elements.keys()) if (!parts.has(i)) parts.set(i, base.getAggregateElement(i)!);
  } else {
    to.store(base);
  }
  for (const [index, part] of [...parts].sort(([a], [b]) => a - b)) {
    if (!(part instanceof UndefValue)) to._element(index).store(part);
  }
  return true;
}

function storeLoaded(b: FunctionBuilder, to: Place, load: Value): boolean {
  if (!isOrdinaryLoad(load)) return false;
  copyBytes(b, to, isUnchangedSince(b, load) ? placeOf(b, load) : snapshotOf(b, load));
  return true;
}

function placeOf(b: FunctionBuilder, load: LoadInst): Place {
  return b.place(load.type, load.getOperand(0), { align: load.align });
}

function snapshotOf(b: FunctionBuilder, load: LoadInst): Place {
  const known = snapshots.get(load);
  const alloca = known ?? b._entryAlloca(load.type, "copy");
  const snapshot = b.place(load.type, alloca, { align: alloca.align });
  if (known !== undefined) return snapshot;
  b.withInsertPoint(load, () => copyBytes(b, snapshot, placeOf(b, load)));
  snapshots.set(load, alloca);
  b._onUndo(() => snapshots.delete(load));
  return snapshot;
}

/** Whether surely nothing is written between `load` and the place where the builder stands. */
function isUnchangedSince(b: FunctionBuilder, load: LoadInst): boolean {
  const { block, before } = b.insertPoint;
  if (load.parent !== block) return false;
  let at = load.next;
  for (let steps = 0; at !== before; steps++, at = at.next) {
    if (at === undefined || steps === MAX_SEARCH || at.mayWriteToMemory) return false;
  }
  return true;
}

function isOrdinaryLoad(value: Value): value is LoadInst {
  return value instanceof LoadInst && value.parent !== undefined && !value.volatile && value.ordering === undefined;
}

/** Erases what built a stored value, as far as nothing else needs it. Even an unused large load costs LLVM time. */
function eraseIfUnused(value: Value): void {
  const pending = [value];
  for (const next of pending) {
    const isPure = next instanceof InsertValueInst || next instanceof ExtractValueInst || isOrdinaryLoad(next);
    if (!isPure || !isAggregate(next.type) || next.isErased || next.hasUses) continue;
    pending.push(...next.operands());
    next.eraseFromParent();
  }
}

/** Whether two addresses surely lie in different objects. */
function areApart(first: Value, second: Value): boolean {
  const objects = [objectAt(first), objectAt(second)];
  if (objects[0] === objects[1]) return false;
  const count = (kind: typeof AllocaInst | typeof GlobalVariable | typeof Argument): number =>
    objects.filter((object) => object instanceof kind).length;
  const isConstant = objects[1] instanceof GlobalVariable && objects[1].constant;
  return isConstant || count(AllocaInst) + count(GlobalVariable) === 2 || count(AllocaInst) * count(Argument) === 1;
}

function objectAt(address: Value): Value {
  let object = address;
  for (let steps = 0; steps < MAX_SEARCH && isStep(object); steps++) object = object.getOperand(0);
  return object;
}

function isStep(value: Value): value is GetElementPtrInst | ConstantExpr {
  return value instanceof GetElementPtrInst || (value instanceof ConstantExpr && value.opcode === Opcode.GetElementPtr);
}

/** Whether a global can start out as `constant`. The address of a thread's variable, say, is known only at run time. */
function isLinkTimeConstant(constant: Constant): boolean {
  const seen = new Set<Value>([constant]);
  for (const part of seen) {
    if (part instanceof GlobalValue) {
      if (part.threadLocal !== "none" || part.dllStorage === "dllimport") return false;
    } else if (part instanceof User) {
      if (part instanceof ConstantExpr && part.opcode !== Opcode.GetElementPtr) return false;
      for (const operand of part.operands()) seen.add(operand);
    }
  }
  return true;
}

function hasPadding(b: FunctionBuilder, type: Type): boolean {
  const layouts = possibleLayouts(b._layout);
  return innerTypes(type).some(
    (inner) => inner.kind === "struct" && layouts.some((l) => l.getStructLayout(inner).hasPadding),
  );
}

/** Whether a part of `type` is more than its bytes, as a pointer that a garbage collector moves is. */
function holdsOpaqueBits(b: FunctionBuilder, type: Type): boolean {
  return innerTypes(type).some(({ scalarType }) => {
    const scalar = scalarType as Type;
    return (
      scalar.kind === "target" ||
      (scalar.kind === "pointer" && b._layout.isNonIntegralAddressSpace(scalar.addressSpace))
    );
  });
}

function byteCount(b: FunctionBuilder, type: Type): Constant {
  const sizeType = b._layout.getIndexType();
  const size = knownAllocSize(b._layout, type);
  return size === undefined ? sizeOf(type, sizeType) : sizeType.const(size);
}
