import {
  type Expr,
  type Exprs,
  FunctionBuilder,
  type LocalOptions,
  type NameOr,
  type Place,
  type PlaceOptions,
  type UnionType,
} from "ir-builder";
import {
  type ArrayType,
  type Constant,
  type GlobalVariable,
  type GlobalVariableOptions,
  i128,
  type I128,
  type Module,
  type PointerType,
  ptr,
  type ScalarType,
  type StructType,
  type Type,
  type ValueLike,
  type VectorType,
} from "ir-core";
import {
  checkArgumentCount,
  compareByIdentity,
  isOptionsObject,
  operandText,
  refuse,
  refuseSurplusArguments,
  show,
  toOptions,
  toValue,
} from "ir-core/internal";
import { CCallee, type CFunction, type CValueTypes } from "./calls/callee";
import {
  type CDefineOptions,
  type CFunctionOptions,
  DECLARE_KEYS,
  declareFunction,
  DEFINE_KEYS,
  defineCFunction,
} from "./calls/functions";
import { checkedSignature } from "./calls/lowered-signature";
import { vaListOf } from "./calls/va-list";
import { nextArgument, startList } from "./calls/variadics";
import type { CallTypes } from "./conventions/convention";
import { type CTarget, targetOf } from "./target";
import { checkObjectType, type CType } from "./types/c-type";
import { type CEnum, type CEnumOptions, declareEnum } from "./types/enums";
import type { CRecordOptions } from "./types/record-layout";
import { type CFields, type CFieldTypes, declareRecord } from "./types/records";
import { type CScalars, integer, scalarsOf } from "./types/scalars";
import { arrayOf, complexOf, vectorOf } from "./types/sequences";
import { type CInitializer, constantOf } from "./types/constants";

export interface CInterface extends CScalars {}

/**
 * C's types and calling convention on the target of one module. Code that calls or defines functions through it sees
 * each argument and result as one value, whatever registers or memory it travels in.
 */
export class CInterface {
  /** The module in which it declares and defines. */
  readonly module: Module;
  /** @internal */
  readonly _target: CTarget;

  /** `m` must have a target. */
  constructor(m: Module);
  constructor(m: Module, ...surplus: unknown[]) {
    checkArgumentCount("new CInterface", [m, ...surplus], 1);
    this._target = targetOf("new CInterface", m);
    this.module = m;
    Object.assign(this, scalarsOf(this._target));
  }

  /** `__int128`. It throws on i686 and 32-bit ARM, where C has none. */
  get int128(): CType<I128> {
    return integer(this._target, "__int128", i128, true);
  }

  /** `unsigned __int128`. It throws where `int128` does. */
  get uint128(): CType<I128> {
    return integer(this._target, "unsigned __int128", i128, false);
  }

  /** `va_list`. A copy of its value is C's `va_copy`, and a function that takes one gets a copy. */
  get vaList(): CType<StructType> {
    return vaListOf(this._target) as CType<StructType>;
  }

  /** A new struct. A field is a C type, or an object that also says `bits`, `align`, `packed` or `anonymous`. */
  struct<const F extends CFields>(name: string, fields: F, options?: CRecordOptions): CType<StructType<CFieldTypes<F>>>;
  struct(name: string, fields: CFields, options?: CRecordOptions): CType {
    return declareRecord(this._target, "struct", name, fields, options);
  }

  /** A new union, with fields as those of `struct`. `b.union` makes its values. */
  union<const F extends CFields>(name: string, fields: F, options?: CRecordOptions): CType<UnionType<CFieldTypes<F>>>;
  union(name: string, fields: CFields, options?: CRecordOptions): CType {
    return declareRecord(this._target, "union", name, fields, options);
  }

  /** A new enum of these values. */
  enum<K extends string>(name: string, values: Readonly<Record<K, number | bigint>>, options?: CEnumOptions): CEnum<K>;
  enum(name: string, values: CEnum["values"], options?: CEnumOptions): CEnum {
    return declareEnum(this._target, name, values, options);
  }

  /** An array. Without a `length`, it is the flexible array that may end a struct. */
  array<T extends Type>(element: CType<T>, length?: number): CType<ArrayType<T>>;
  array(element: CType, length?: number): CType {
    return arrayOf(this.checked("array", element), length);
  }

  /** A vector, as `vector_size` makes one. `length` is a power of two. */
  vector<T extends ScalarType, N extends number>(element: CType<T>, length: N): CType<VectorType<T, N>>;
  vector(element: CType, length: number): CType {
    return vectorOf(this.checked("vector", element), length);
  }

  /** A complex number, with the fields `real` and `imag`. */
  complex<T extends Type>(element: CType<T>): CType<StructType<{ real: T; imag: T }>>;
  complex(element: CType): CType {
    return complexOf(this.checked("complex", element));
  }

  /** Declares a function, or finds the one of this name and signature. */
  declare<R extends Type, const P extends readonly CType[], V extends boolean = false>(
    name: string,
    result: CType<R>,
    params: P,
    options?: CFunctionOptions<V>,
  ): CFunction<R, CValueTypes<P>, NoInfer<V>>;
  declare(name: string, result: CType, params: readonly CType[], options?: CFunctionOptions): CFunction {
    const checked = toOptions("declare", options, DECLARE_KEYS);
    return declareFunction(this.module, name, this.signature("declare", result, params, checked), checked);
  }

  /** Defines a function that C can call, as `defineFunction` does. It may have been declared, as for recursion. */
  define<R extends Type, const P extends readonly CType[], V extends boolean = false>(
    name: string,
    result: CType<R>,
    params: P,
    body: (b: FunctionBuilder<R>, ...args: Exprs<CValueTypes<P>>) => void,
    options?: CDefineOptions<V>,
  ): CFunction<R, CValueTypes<P>, NoInfer<V>>;
  define(
    name: string,
    result: CType,
    params: readonly CType[],
    body: (b: FunctionBuilder, ...args: Expr[]) => void,
    options?: CDefineOptions,
  ): CFunction {
    const checked = toOptions("define", options, DEFINE_KEYS);
    return defineCFunction(this.module, name, this.signature("define", result, params, checked), body, checked);
  }

  /** A function pointer together with its C signature, for `b.call`. It emits nothing. */
  callee<R extends Type, const P extends readonly CType[], V extends boolean = false>(
    result: CType<R>,
    params: P,
    pointer: ValueLike<PointerType>,
    options?: Pick<CFunctionOptions<V>, "varArg">,
  ): CCallee<R, CValueTypes<P>, NoInfer<V>>;
  callee(
    result: CType,
    params: readonly CType[],
    pointer: ValueLike<PointerType>,
    options?: CFunctionOptions,
  ): CCallee {
    const types = this.signature("callee", result, params, toOptions("callee", options, ["varArg"]));
    const value = toValue("callee", pointer);
    if (value.type !== ptr) refuse("callee", `expected a pointer, got ${operandText(value)}`);
    return new CCallee(types, () => pointer);
  }

  /** A constant, as C's initializer gives one: `c.constant(S, { x: 1, list: [2, 3] })`. What is left out is zero. */
  constant<T extends Type>(type: CType<T>, value: CInitializer): Constant<T> {
    if (value === undefined) refuse("constant", "the value is missing");
    return constantOf(this.checked("constant", type), value, type.name);
  }

  /** As `b.alloca`, with C's alignment. */
  alloca<T extends Type>(b: FunctionBuilder, type: CType<T>, options?: NameOr<LocalOptions>): Place<T> {
    const named = typeof options === "string" ? { name: options } : options;
    return this._builder("alloca", b).alloca(type?.type, this.aligned("alloca", type, named));
  }

  /** As `b.place`, with C's alignment. */
  place<T extends Type>(
    b: FunctionBuilder,
    type: CType<T>,
    address: ValueLike<PointerType>,
    options?: PlaceOptions,
  ): Place<T> {
    return this._builder("place", b).place(type?.type, address, this.aligned("place", type, options));
  }

  /** As `m.addGlobal`, with C's alignment. */
  global<T extends Type>(name: string, type: CType<T>, options?: GlobalVariableOptions<T>): GlobalVariable<T> {
    return this.module.addGlobal(name, type?.type, this.aligned("global", type, options));
  }

  /** The place of a new `va_list`, which stands before the variadic arguments of the function that `b` builds. */
  vaStart(b: FunctionBuilder): Place<StructType> {
    return startList(this._builder("vaStart", b), this._target);
  }

  /** Reads the next variadic argument from `list`. For a type that C promotes, it reads that and narrows it again. */
  vaArg<T extends Type>(b: FunctionBuilder, list: Place<StructType>, type: CType<T>): Expr<T> {
    return nextArgument(this._builder("vaArg", b), this._target, list, type);
  }

  private checked(operation: string, type: CType): CType {
    checkObjectType(operation, "the type", type, this._target);
    return type;
  }

  private signature(
    operation: string,
    result: CType,
    params: readonly CType[],
    { varArg }: CFunctionOptions,
  ): CallTypes {
    this.checkTarget(operation, this.module);
    return checkedSignature(operation, this._target, result, params, varArg);
  }

  /** @internal Returns `b`, if it is a builder for this target. */
  _builder(operation: string, b: FunctionBuilder): FunctionBuilder {
    if (!(b instanceof FunctionBuilder)) refuse(operation, `expected the builder of a body first, got ${show(b)}`);
    this.checkTarget(operation, b.module);
    return b;
  }

  private checkTarget(operation: string, m: Module): void {
    if (targetOf(operation, m) === this._target) return;
    refuse(operation, `this CInterface was made for another target than the module's ${show(m.targetTriple)}`);
  }

  private aligned<O extends { align?: number }>(operation: string, type: CType, options: O | undefined): O {
    const { align } = this.checked(operation, type);
    if (options !== undefined && !isOptionsObject(options))
      refuse(operation, `expected an options object, got ${show(options)}`);
    return { ...options, align: options?.align === undefined ? align : options.align } as O;
  }

  static {
    compareByIdentity(this.prototype);
    refuseSurplusArguments(this);
  }
}
