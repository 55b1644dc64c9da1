import type {
  ArrayType,
  AtomicOrdering,
  I1,
  Operand,
  PointerType,
  RMWOperation,
  StructType,
  Type,
  Value,
  ValueLike,
} from "ir-core";
import { inspectAsText, isLiteral, operandText } from "ir-core/internal";
import type { AtomicOptions, CmpXchgOptions, GEPOptions, Index, MemoryOptions, NameOr } from "../builder/index";
import type { Expr } from "./expr/expr";
import type { FunctionBuilder } from "./function-builder";
import { type ElementOf, fieldIndex, type FieldKey, type FieldType, hintFor } from "./parts";

/** What holds for every access to a place, and to the places within it. */
export interface PlaceOptions {
  /** The alignment of the address in bytes, if it is not the type's own. */
  align?: number;
  /** Every access must happen exactly as written. */
  volatile?: boolean;
}

/** The options of `Place.atomic`. */
export interface AtomicUpdateOptions extends AtomicOptions {
  /** `"seq_cst"` by default. */
  ordering?: AtomicOrdering;
}

/** The options of `Place.compareExchange`. */
export interface CompareExchangeOptions extends AtomicUpdateOptions, CmpXchgOptions {
  /** The ordering if nothing is stored; by default the strongest that `ordering` implies for a load. */
  failureOrdering?: AtomicOrdering;
}

/** The result of `Place.compareExchange`. */
export interface Exchanged<T extends Type = Type> {
  /** What the place held before. */
  readonly previous: Expr<T>;
  /** Whether the replacement was stored. */
  readonly success: Expr<I1>;
}

/** What a method of `Place` needs of `this`. It is small, so that tsc checks each call quickly. */
export interface Holding<T extends Type> {
  /** Reads the value. */
  load(): ValueLike<T>;
}

/** A `Place` that holds a struct. */
export type StructPlace<T extends Type = Type> = Holding<T> & Holding<StructType>;
/** A `Place` that holds an array. */
export type ArrayPlace<T extends Type = Type> = Holding<T> & Holding<ArrayType>;

const LOAD_ORDERING: Partial<Record<AtomicOrdering, AtomicOrdering>> = { release: "monotonic", acq_rel: "acquire" };

/**
 * An address, together with the type that is stored there: `list.field("items").at(i).load()`.
 * `b.alloca`, `b.global`, `b.place` and `Expr.deref` make one. Every step is an `inbounds` one, as in C.
 */
export class Place<T extends Type = Type> {
  /** @internal */
  constructor(
    private readonly builder: FunctionBuilder,
    /** The type that is stored here. */
    readonly type: Type,
    private readonly pointer: Value,
    /** `undefined` if accesses are ordinary ones. */
    private readonly access?: PlaceOptions,
    /** The name of a value that is loaded from here. */
    private readonly valueName?: string,
  ) {}

  /** The address, to pass to a call or to store. */
  get address(): Expr<PointerType> {
    return this.builder._expr(this.pointer);
  }

  /** Reads the value. With an `ordering`, the load is atomic. */
  load(options?: NameOr<MemoryOptions>): Expr<T> {
    if (arguments.length > 1) this.builder._failAsSurplus("load");
    const b = this.builder;
    return b._expr(b.createLoad(this.type, this.pointer, this.withAccess("load", options ?? this.valueName)));
  }

  /** Writes `value`. With an `ordering`, the store is atomic. */
  store(value: Operand<T>, options?: MemoryOptions): void {
    const b = this.builder;
    const stored = b._typed("store", "the value", value, this.type);
    b.createStore(stored, this.pointer, this.withAccess("store", options) as MemoryOptions | undefined);
  }

  /** A field of the struct here, by name or number. */
  field<U extends Type, K extends FieldKey<U>>(this: StructPlace<U>, key: K, options?: NameOr): Place<FieldType<U, K>>;
  field(this: Place, key: string | number, options?: NameOr): Place {
    const b = this.builder;
    const index = fieldIndex(b, "field", this.type, key);
    const struct = this.type as StructType;
    const name = struct.fieldNames?.[index];
    const address = b.createStructGEP(struct, this.pointer, index, options ?? (name && `${name}.addr`));
    // A field of a packed struct may lie at any offset.
    const align = this.access?.align ?? (struct.packed ? b._layout.getABITypeAlign(struct) : undefined);
    const access = this.accessAt(align, () => b._layout.getStructLayout(struct).getElementOffset(index));
    return new Place(b, struct.elements[index], address, access, name);
  }

  /** An element of the array here. The index is read as signed, so `zext` a narrow unsigned one. */
  at<U extends Type>(this: ArrayPlace<U>, index: Index, options?: NameOr<GEPOptions>): Place<ElementOf<U>>;
  at(this: Place, index: Index, options?: NameOr<GEPOptions>): Place {
    const { type } = this;
    if (type.kind !== "array") {
      return this.builder._fail("at", `${type} is no array${hintFor(type) || "; offset(count) steps over values"}`);
    }
    // One past the end is a valid address, and an array of length 0 stands for one of unknown length.
    if (isLiteral(index) && type.length > 0 && (index < 0 || index > type.length)) {
      this.builder._fail("at", `element ${index} is out of range for ${type}`);
    }
    return this.step("at", type.element, [0, this.builder._unwrapped(index)], options);
  }

  /** The place `count` values further on, as C's `p + count`. The count is read as signed. */
  offset(count: Index, options?: NameOr<GEPOptions>): Place<T> {
    return this.step("offset", this.type, [this.builder._unwrapped(count)], options);
  }

  /** Loads the pointer here, and gives the place that it points to, which holds a `type`. */
  deref<U extends Type>(this: Holding<PointerType>, type: U, options?: PlaceOptions): Place<U>;
  deref(this: Place, type: Type, options?: PlaceOptions): Place {
    if (this.type.kind !== "pointer") this.builder._fail("deref", `${this} holds no pointer`);
    this.builder._checkPlace("deref", type, options);
    return this.load().deref(type, options);
  }

  /** Combines the value here with `operand` in one atomic step, and gives the value before. */
  atomic(operation: RMWOperation, operand: Operand<T>, options?: NameOr<AtomicUpdateOptions>): Expr<T> {
    if (arguments.length > 3) this.builder._failAsSurplus("atomic");
    const b = this.builder;
    const value = b._typed("atomic", "the operand", operand, this.type, operation === "min" || operation === "max");
    const { ordering = "seq_cst", align, ...rest } = this.accessOptions("atomic", options);
    return b._expr(b.createAtomicRMW(operation, this.pointer, value, align, ordering, rest));
  }

  /** Stores `replacement` if the place holds `expected`, in one atomic step. */
  compareExchange(expected: Operand<T>, replacement: Operand<T>, options?: CompareExchangeOptions): Exchanged<T> {
    if (arguments.length > 3) this.builder._failAsSurplus("compareExchange");
    const b = this.builder;
    const old = b._typed("compareExchange", "the expected value", expected, this.type);
    const next = b._typed("compareExchange", "the replacement", replacement, this.type);
    const { ordering = "seq_cst", failureOrdering, align, ...rest } = this.accessOptions("compareExchange", options);
    const onFailure = failureOrdering ?? LOAD_ORDERING[ordering] ?? ordering;
    const pair = b._expr<Type>(b.createAtomicCmpXchg(this.pointer, old, next, align, ordering, onFailure, rest));
    return { previous: pair.field(0, "previous"), success: pair.field(1, "success") };
  }

  /** The type and the address. */
  toString(): string {
    return `the ${this.type} at ${operandText(this.address.asValue())}`;
  }

  private step(operation: string, element: Type, indices: Index[], options: NameOr<GEPOptions> | undefined): Place {
    const b = this.builder;
    const last = indices[indices.length - 1];
    if (!isLiteral(last) && b._value(operation, last).type.kind !== "int") {
      b._fail(operation, `the index must be an integer, got ${last}`);
    }
    const address = b.createInBoundsGEP(this.type, this.pointer, indices, options);
    if (this.access === undefined) return new Place(b, element, address);
    return new Place(
      b,
      element,
      address,
      this.accessAt(this.access.align, () => b._layout.getTypeAllocSize(element)),
    );
  }

  /** The options of a place that lies some multiple of `stride` bytes after an address aligned to `align`. */
  private accessAt(align: number | undefined, stride: () => number): PlaceOptions | undefined {
    if (align === undefined) return this.access;
    const bytes = stride();
    let common = align;
    while (bytes % common !== 0) common /= 2;
    return { ...this.access, align: common };
  }

  private withAccess(operation: string, options: NameOr<MemoryOptions> | undefined): NameOr<MemoryOptions> | undefined {
    return this.access === undefined ? options : this.accessOptions(operation, options);
  }

  /** The place's own options, with those of one access on top. */
  private accessOptions<O extends object>(operation: string, options: NameOr<O> | undefined): PlaceOptions & O {
    if (typeof options !== "object" || options === null) this.builder._options(operation, options);
    return { ...this.access, ...(typeof options === "string" ? { name: options } : options) } as PlaceOptions & O;
  }

  static {
    inspectAsText(this.prototype);
  }
}
