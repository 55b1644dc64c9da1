// Accesses that are wrong to judge by their address alone.
import {
  AllocaInst,
  Argument,
  type AtomicCmpXchgInst,
  type AtomicRMWInst,
  ConstantExpr,
  type GetElementPtrInst,
  GlobalVariable,
  type LoadInst,
  Opcode,
  type StoreInst,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import { isScalable, isSized, memoryAccessAt } from "ir-core/internal";
import { is, unsignedOf } from "../queries";
import { type LintedFunction, once, type Verdict, warning } from "./linter";
import { mayBeOptimized } from "./origin";

type Access = LoadInst | StoreInst | AtomicRMWInst | AtomicCmpXchgInst;
type Direction = "read" | "write";
type Address = GetElementPtrInst<Type> | ConstantExpr;

/** How many `getelementptr`s are followed from an access. A limit keeps long chains linear, and ends a cycle. */
const MAX_STEPS = 6;
/** The least alignment that plain accesses insist on. A false claim of less does no harm on common processors. */
const ENFORCED_ALIGNMENT = 16;

/** A known offset into a variable. */
export interface Place {
  readonly object: AllocaInst | GlobalVariable;
  readonly offset: number;
  /** The size of the whole variable, if it is certain. */
  readonly size: number | undefined;
}

/** The size of `type` in memory, if it has a fixed one and the target's layout is known. */
export function sizeOf(type: Type, { target }: LintedFunction): number | undefined {
  return isSized(type) && !isScalable(type) ? target.layout?.getTypeAllocSize(type) : undefined;
}

function isAddress(value: Value): value is Address {
  return is(value, Opcode.GetElementPtr) || (value instanceof ConstantExpr && value.opcode === Opcode.GetElementPtr);
}

/** What `pointer` is an offset from. */
function baseOf(pointer: Value): Value {
  for (let steps = 0; steps < MAX_STEPS && isAddress(pointer); steps++) pointer = pointer.getOperand(0);
  return pointer;
}

/** Where `pointer` points, if that is a constant offset into a local or global variable. */
export function placeOf(pointer: Value, body: LintedFunction): Place | undefined {
  const object = baseOf(pointer);
  if (!(object instanceof AllocaInst || object instanceof GlobalVariable)) return undefined;
  const { layout } = body.target;
  if (layout === undefined) return undefined;
  const { base, offset } = pointer.stripAndAccumulateConstantOffsets(layout, { allowNonInbounds: true });
  return base === object ? { object, offset: Number(offset), size: objectSize(object, body) } : undefined;
}

function objectSize(object: AllocaInst | GlobalVariable, body: LintedFunction): number | undefined {
  if (object instanceof GlobalVariable) {
    // Variables in a section of their own are often read as one array, which the linker puts together.
    const isCertain = !object.isDeclaration && !object.isInterposable && object.section === "";
    return isCertain ? sizeOf(object.valueType, body) : undefined;
  }
  const [count, size] = [unsignedOf(object.arraySize), sizeOf(object.allocatedType, body)];
  return count === undefined || size === undefined ? undefined : count * size;
}

/** The rules of an instruction that reads or writes a value of `type`. */
export function accessFault(access: Access, direction: Direction, type: Type, body: LintedFunction): Verdict {
  const pointer = access.pointerOperand;
  // Most accesses are to the whole of a local variable, or through a pointer of which nothing is known.
  if (pointer instanceof AllocaInst && pointer.allocatedType === type && !isAggregateOrVector(type)) return undefined;
  const base = baseOf(pointer);
  if (direction === "write") body.check(access, forbiddenWriteFault(base, body));
  if (!(base instanceof AllocaInst || base instanceof GlobalVariable)) {
    return base === pointer && !access.volatile && noAddressFault(pointer, direction, body);
  }
  const size = sizeOf(type, body) && body.target.layout!.getTypeStoreSize(type);
  return rangeFault(pointer, size ?? 0, direction, body) || alignmentFault(access, body);
}

/** A write into `base`, in a function whose `memory` attribute says that there is none. */
function forbiddenWriteFault(base: Value, body: LintedFunction): Verdict {
  const isArgument = base instanceof Argument && !base.attributes.has("byval");
  const effects = isArgument || base instanceof GlobalVariable ? body.fn.attributes.fn.get("memory") : undefined;
  if (effects === undefined || mayBeOptimized(body.fn)) return undefined;
  if (memoryAccessAt(effects, isArgument ? "argmem" : "default").includes("write")) return undefined;
  return once(
    warning(
      `${body.name(body.fn)} writes to ${body.name(base)}, which its memory attribute rules out, so callers may not see it`,
      "remove the attribute, or allow the write in it",
    ),
  );
}

function isAggregateOrVector({ kind }: Type): boolean {
  return kind === "vector" || kind === "array" || kind === "struct";
}

/** `poison` is left out: a store to it is the optimiser's own mark on code that never runs. */
export function noAddressFault(pointer: Value, what: Direction | "call", { fn }: LintedFunction): Verdict {
  const { valueId, type } = pointer;
  if (valueId !== ValueKind.Undef && valueId !== ValueKind.ConstantPointerNull) return undefined;
  const isNullValid =
    (type.kind === "pointer" && type.addressSpace !== 0) || fn.attributes.fn.has("null_pointer_is_valid");
  if (valueId === ValueKind.ConstantPointerNull && isNullValid) return undefined;
  return warning(
    `a ${what} through ${valueId === ValueKind.Undef ? "an undef" : "a null"} pointer is undefined, so the optimiser removes the code that leads to it`,
    "use a real address; to stop the program, call `llvm.trap`",
  );
}

/** The rules of reading or writing `size` bytes at `pointer`. */
export function rangeFault(pointer: Value, size: number, direction: Direction, body: LintedFunction): Verdict {
  const base = baseOf(pointer);
  if (direction === "write" && base instanceof GlobalVariable && base.constant) {
    return warning(
      `a write to the constant ${body.name(base)} crashes or is dropped`,
      "make the variable with `constant: false`, or write to a copy",
    );
  }
  const place = placeOf(pointer, body);
  if (place === undefined) return noAddressFault(pointer, direction, body);
  if (place.size === undefined || size === 0) return undefined;
  return (
    (place.offset < 0 || place.offset + size > place.size) &&
    warning(
      `a ${direction} of ${size} bytes at offset ${place.offset} is outside ${body.name(place.object)}, which has ${place.size}`,
      "correct the index or the type of the access, or make the variable larger",
    )
  );
}

function alignmentFault(access: Access, body: LintedFunction): Verdict {
  const claimed = access.align;
  const place = claimed >= ENFORCED_ALIGNMENT || access.isAtomic ? placeOf(access.pointerOperand, body) : undefined;
  const align = place?.object.align;
  if (place === undefined || align === undefined || (align >= claimed && place.offset % claimed === 0))
    return undefined;
  return warning(
    `the access claims align ${claimed}, but is at offset ${place.offset} of ${body.name(place.object)}, which has align ${align}`,
    "give the access the alignment that it really has, or raise that of the variable",
  );
}

/** `llvm.memcpy` may copy a range onto itself, but not onto a part of itself. */
export function overlapFault(destination: Value, source: Value, size: number, body: LintedFunction): Verdict {
  const [to, from] = [placeOf(destination, body), placeOf(source, body)];
  if (to === undefined || from?.object !== to.object) return undefined;
  const distance = Math.abs(to.offset - from.offset);
  return (
    distance > 0 &&
    distance < size &&
    warning(`the source and destination of llvm.memcpy overlap in ${body.name(to.object)}`, "use `llvm.memmove`")
  );
}
