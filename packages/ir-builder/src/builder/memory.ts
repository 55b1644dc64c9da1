import {
  AllocaInst,
  AtomicCmpXchgInst,
  type AtomicOrdering,
  AtomicRMWInst,
  FenceInst,
  i32,
  LoadInst,
  type Operand,
  pointerType,
  type PointerType,
  type RMWOperation,
  StoreInst,
  type Type,
  type ValueLike,
} from "ir-core";
import {
  accessProblem,
  alignProblem,
  atomicAccessProblem,
  atomicRMWProblem,
  cmpXchgProblem,
  orderingProblem,
  scalarProblem,
  show,
  sizedProblem,
  valueOf,
} from "ir-core/internal";
import { BuilderBase } from "./base";
import type { Index } from "./operand-types";
import { BASIC_KEYS, type InstructionOptions, type NameOr, optionsOf } from "./options";

/** The options of `createAlloca`. */
export interface AllocaOptions extends InstructionOptions {
  /** How many elements to allocate; one by default. A literal is an `i32`. */
  arraySize?: Index;
  /** The alignment in bytes; by default the type's preferred one. */
  align?: number;
  /** The address space; by default the data layout's for the stack. */
  addressSpace?: number;
}

/** The options of `createFence`. */
export interface FenceOptions extends InstructionOptions {
  /** With whom an atomic operation synchronises, such as `"singlethread"`; by default the whole system. */
  syncScope?: string;
}

/** The options of an atomic read-modify-write operation. */
export interface AtomicOptions extends FenceOptions {
  /** The access must happen exactly as written. */
  volatile?: boolean;
}

/** The options of `createAtomicCmpXchg`. */
export interface CmpXchgOptions extends AtomicOptions {
  /** It may fail although the value is the expected one. */
  weak?: boolean;
}

/** The options of a load or store. */
export interface MemoryOptions extends AtomicOptions {
  /** The alignment in bytes; by default the type's ABI alignment, or its size if the access is atomic. */
  align?: number;
  /** Makes the access atomic, with this ordering. */
  ordering?: AtomicOrdering;
}

const ALLOCA_KEYS = [...BASIC_KEYS, "arraySize", "align", "addressSpace"];
const FENCE_KEYS = [...BASIC_KEYS, "syncScope"];
const ATOMIC_KEYS = [...FENCE_KEYS, "volatile"];
const CMPXCHG_KEYS = [...ATOMIC_KEYS, "weak"];
const ACCESS_KEYS = [...ATOMIC_KEYS, "align", "ordering"];

/** The part of `IRBuilder` that allocates, reads and writes memory. */
export abstract class MemoryMethods extends BuilderBase {
  /** `alloca`: stack memory for a `type`, at the insert point. One in a loop allocates on every round. */
  createAlloca(type: Type, options?: NameOr<AllocaOptions>): AllocaInst {
    const operation = "createAlloca";
    this._options(operation, options, ALLOCA_KEYS);
    this._refuse(operation, sizedProblem("the type", type));
    const layout = this._layout;
    const {
      arraySize = 1,
      align = layout.getPrefTypeAlign(type),
      addressSpace = layout.allocaAddressSpace,
    } = optionsOf(options);
    const size = this._operand(operation, arraySize, i32);
    if (typeof arraySize !== "object" && arraySize < 0)
      this._fail(operation, `the array size ${arraySize} is negative`);
    this._refuse(operation, scalarProblem("the array size", size, "int") ?? alignProblem(align));
    return this._emit(operation, new AllocaInst(type, size, align, pointerType(addressSpace)), options);
  }

  /** `load`: reads a `type` at `pointer`. */
  createLoad<T extends Type>(type: T, pointer: ValueLike<PointerType>, options?: NameOr<MemoryOptions>): LoadInst<T> {
    return this._load("createLoad", type, pointer, undefined, options);
  }

  /** `load` with an alignment; `undefined` is the type's own. */
  createAlignedLoad<T extends Type>(
    type: T,
    pointer: ValueLike<PointerType>,
    align: number | undefined,
    options?: NameOr<Omit<MemoryOptions, "align">>,
  ): LoadInst<T> {
    return this._load("createAlignedLoad", type, pointer, align, options);
  }

  /** `store`: writes `value` at `pointer`. */
  createStore(value: ValueLike | boolean, pointer: ValueLike<PointerType>, options?: MemoryOptions): StoreInst {
    return this._store("createStore", value, pointer, undefined, options);
  }

  /** `store` with an alignment; `undefined` is the type's own. */
  createAlignedStore(
    value: ValueLike | boolean,
    pointer: ValueLike<PointerType>,
    align: number | undefined,
    options?: Omit<MemoryOptions, "align">,
  ): StoreInst {
    return this._store("createAlignedStore", value, pointer, align, options);
  }

  /** `fence`: orders the memory accesses around it. */
  createFence(ordering: AtomicOrdering, options?: FenceOptions): FenceInst {
    this._options("createFence", options, FENCE_KEYS);
    this._refuse("createFence", orderingProblem("fence", ordering));
    return this._emit("createFence", new FenceInst(ordering, optionsOf(options).syncScope), options);
  }

  /** `cmpxchg`: stores `replacement` if `pointer` holds `expected`. An `align` of `undefined` is the value's size. */
  createAtomicCmpXchg<T extends Type>(
    pointer: ValueLike<PointerType>,
    expected: ValueLike<T>,
    replacement: Operand<T>,
    align: number | undefined,
    successOrdering: AtomicOrdering,
    failureOrdering: AtomicOrdering,
    options?: NameOr<CmpXchgOptions>,
  ): AtomicCmpXchgInst<T> {
    const operation = "createAtomicCmpXchg";
    const address = this._value(operation, pointer);
    const old = this._first(operation, expected, replacement);
    const next = this._operand(operation, replacement, old.type);
    this._options(operation, options, CMPXCHG_KEYS);
    this._refuse(operation, cmpXchgProblem(address, old, next, successOrdering, failureOrdering));
    const bytes = this._atomicAlign(operation, old.type, align);
    const instruction = new AtomicCmpXchgInst<T>(address, old, next, bytes, successOrdering, failureOrdering);
    instruction.weak = optionsOf(options).weak === true;
    return this._emit(operation, withAtomicOptions(instruction, optionsOf(options)), options);
  }

  /**
   * `atomicrmw`: changes the value at `pointer` and gives the old one. An `align` of `undefined` is the value's size.
   * `elementwise` changes each lane of a vector by itself, and needs LLVM 23.
   */
  createAtomicRMW<T extends Type>(
    rmwOperation: RMWOperation,
    pointer: ValueLike<PointerType>,
    value: ValueLike<T>,
    align: number | undefined,
    ordering: AtomicOrdering,
    options?: NameOr<AtomicOptions & { elementwise?: boolean }>,
  ): AtomicRMWInst<T> {
    const operation = "createAtomicRMW";
    const [address, operand] = this._values(operation, [pointer, value]);
    this._options(operation, options, [...ATOMIC_KEYS, "elementwise"]);
    const { elementwise = false } = optionsOf(options);
    this._refuse(operation, atomicRMWProblem(rmwOperation, address, operand, ordering, elementwise));
    const bytes = this._atomicAlign(operation, operand.type, align);
    const instruction = new AtomicRMWInst<T>(rmwOperation, address, operand, bytes, ordering);
    instruction.elementwise = elementwise;
    return this._emit(operation, withAtomicOptions(instruction, optionsOf(options)), options);
  }

  /** @internal */
  _load(
    operation: string,
    type: Type,
    pointer: ValueLike,
    align: number | undefined,
    options: NameOr<MemoryOptions> | undefined,
  ): LoadInst {
    if (valueOf(type) !== undefined)
      this._fail(operation, `expected a type and then the address, got ${show(type)} first`);
    const address = this._value(operation, pointer);
    this._refuse(operation, accessProblem(type, address));
    const load = new LoadInst(type, address, this._accessAlign(operation, "load", type, align, options));
    if (typeof options === "object") this._applyAccessOptions(operation, load, options);
    return this._emit(operation, load, options);
  }

  /** @internal */
  _store(
    operation: string,
    operand: ValueLike | boolean,
    pointer: ValueLike,
    align: number | undefined,
    options: MemoryOptions | undefined,
  ): StoreInst {
    const value = this._value(operation, operand);
    const address = this._value(operation, pointer);
    const { type } = value;
    this._refuse(operation, accessProblem(type, address));
    const store = new StoreInst(value, address, this._accessAlign(operation, "store", type, align, options));
    if (typeof options === "object") this._applyAccessOptions(operation, store, options);
    return this._emit(operation, store, options);
  }

  /** Checks the options of a load or store, and gives its alignment. */
  private _accessAlign(
    operation: string,
    access: "load" | "store",
    type: Type,
    given: number | undefined,
    options?: NameOr<MemoryOptions>,
  ): number {
    this._options(operation, options, ACCESS_KEYS);
    const { ordering, align: optional } = optionsOf(options);
    const align = given ?? optional;
    if (optional !== undefined && optional !== align) this._fail(operation, "the alignment is given twice");
    if (ordering !== undefined) {
      this._refuse(operation, atomicAccessProblem(access, type, ordering));
      return this._atomicAlign(operation, type, align);
    }
    if (align === undefined) return this._layout.getABITypeAlign(type);
    this._refuse(operation, alignProblem(align));
    return align;
  }

  private _applyAccessOptions(operation: string, access: LoadInst | StoreInst, options: MemoryOptions): void {
    const { ordering, syncScope } = options;
    if (ordering !== undefined) access.ordering = ordering;
    else if (syncScope) this._fail(operation, "only an atomic access has a syncScope; give an ordering too");
    withAtomicOptions(access, options);
  }

  /** An atomic access that is aligned to less than its size becomes a call of libatomic, which is not linked. */
  private _atomicAlign(operation: string, type: Type, given: number | undefined): number {
    const align = given ?? this._layout.getTypeStoreSize(type);
    this._refuse(operation, alignProblem(align));
    return align;
  }
}

function withAtomicOptions<I extends { volatile: boolean; syncScope: string }>(
  instruction: I,
  options: AtomicOptions,
): I {
  if (options.volatile) instruction.volatile = true;
  if (options.syncScope !== undefined) instruction.syncScope = options.syncScope;
  return instruction;
}
