import {
  type ArrayType,
  constString,
  type GEPFlags,
  GetElementPtrInst,
  type GlobalVariable,
  i32,
  i64,
  type I64,
  i8,
  type I8,
  Module,
  type PointerType,
  sizeOf,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  Flag,
  flagsOf,
  gepProblem,
  gepResultType,
  isLiteral,
  layoutOf,
  scalarProblem,
  show,
  sizedProblem,
  typeAtIndex,
} from "ir-core/internal";
import { BuilderBase } from "./base";
import type { IRBuilder } from "./ir-builder";
import type { Index, PointerValue } from "./operand-types";
import { BASIC_KEYS, type InstructionOptions, nameOf, type NameOr, optionsOf } from "./options";

/** The options of a `getelementptr`. */
export interface GEPOptions extends InstructionOptions, GEPFlags {}

/** The options of `createGlobalString`. */
export interface GlobalStringOptions {
  /** The name of the variable. */
  name?: string;
  /** Its address space; 0 by default. */
  addressSpace?: number;
  /** The module to add it to; by default the one where the builder stands. */
  module?: Module;
  /** Whether the text ends in a NUL; true by default. */
  nullTerminated?: boolean;
}

const STRING_KEYS = ["name", "addressSpace", "module", "nullTerminated"];
const IN_BOUNDS = Flag.InBounds | Flag.Nusw;

/** The part of `IRBuilder` that computes addresses. */
export abstract class AddressMethods extends BuilderBase {
  /**
   * `getelementptr`: the first index steps over whole `type`s, and each further one goes into a field or element.
   * A literal is an `i32` for a field, and otherwise has the data layout's index type.
   */
  createGEP<T extends Type>(
    type: Type,
    pointer: PointerValue<T>,
    indices: readonly Index[],
    options?: NameOr<GEPOptions>,
  ): Value<T> {
    return this._gep("createGEP", type, pointer, indices, options, 0);
  }

  /** `getelementptr inbounds`: an address outside the object is poison. */
  createInBoundsGEP<T extends Type>(
    type: Type,
    pointer: PointerValue<T>,
    indices: readonly Index[],
    options?: NameOr<GEPOptions>,
  ): Value<T> {
    return this._gep("createInBoundsGEP", type, pointer, indices, options, IN_BOUNDS);
  }

  /** The address of a field, by number or name, of the struct at `pointer`. */
  createStructGEP<T extends Type>(
    type: Type,
    pointer: PointerValue<T>,
    field: number | string,
    options?: NameOr,
  ): Value<T> {
    const operation = "createStructGEP";
    const names = this._type(operation, type).kind === "struct" && "fieldNames" in type ? type.fieldNames : undefined;
    const index = typeof field === "string" ? (names?.indexOf(field) ?? -1) : field;
    if (typeof field === "string" && index < 0) {
      this._fail(operation, `${type} has no field ${show(field)}${names ? `; it has ${names.join(", ")}` : ""}`);
    }
    const indices = [i32.const(0), this._operand(operation, index, i32, true)];
    return this._gep(operation, type, pointer, indices, options, IN_BOUNDS | Flag.Nuw);
  }

  /** The address `offset` bytes after `pointer`. */
  createPtrAdd<T extends Type>(pointer: PointerValue<T>, offset: Index, options?: NameOr<GEPOptions>): Value<T> {
    return this._gep("createPtrAdd", i8, pointer, [offset], options, 0);
  }

  /** The address `offset` bytes after `pointer`, within the same object. */
  createInBoundsPtrAdd<T extends Type>(
    pointer: PointerValue<T>,
    offset: Index,
    options?: NameOr<GEPOptions>,
  ): Value<T> {
    return this._gep("createInBoundsPtrAdd", i8, pointer, [offset], options, IN_BOUNDS);
  }

  /** How many elements of `type` lie from `rhs` to `lhs`, as C's `lhs - rhs` gives it. */
  createPtrDiff(
    this: IRBuilder,
    type: Type,
    lhs: ValueLike<PointerType>,
    rhs: ValueLike<PointerType>,
    options?: NameOr,
  ): Value<I64> {
    const operation = "createPtrDiff";
    const [left, right] = this._alike(operation, [lhs, rhs]);
    this._refuse(operation, sizedProblem("the element type", type) ?? scalarProblem("each operand", left, "pointer"));
    this._options(operation, options);
    this._prepare(operation, i64, options);
    const size = this._blame(operation, () => sizeOf(type, i64));
    const bytes = this.createSub(this.createPtrToInt(left, i64), this.createPtrToInt(right, i64));
    return this.createExactSDiv(bytes, size, options);
  }

  /** Adds a private constant that holds `text` in UTF-8, and returns it: the address of its first byte. */
  createGlobalString(text: string | Uint8Array, options?: NameOr<GlobalStringOptions>): GlobalVariable<ArrayType<I8>> {
    this._options("createGlobalString", options, STRING_KEYS);
    const { module = this._currentModule("createGlobalString"), addressSpace = 0, nullTerminated } = optionsOf(options);
    if (!(module instanceof Module)) this._fail("createGlobalString", `expected a module, got ${show(module)}`);
    const initializer = constString(text, { nullTerminated });
    return module.addGlobal(nameOf(options), initializer.type as ArrayType<I8>, {
      initializer,
      addressSpace,
      constant: true,
      linkage: "private",
      unnamedAddr: true,
      align: layoutOf(module).getPrefTypeAlign(i8),
    });
  }

  /** @internal `implied` are the flags that the method's name stands for. */
  _gep(
    operation: string,
    type: Type,
    pointer: ValueLike,
    indices: readonly Index[],
    options: NameOr | undefined,
    implied: number,
  ): Value {
    const base = this._value(operation, pointer);
    const flags = this._options(operation, options, BASIC_KEYS, Flag.GEP) | implied;
    const values = this._gepIndices(operation, this._type(operation, type), base.type, indices);
    this._refuse(operation, gepProblem(type, base.type, values));
    const folded = this.folder.foldGEP?.(type, base, values, flagsOf(flags));
    if (folded !== undefined) return this._folded(operation, folded, gepResultType(base.type, values));
    return this._emit(operation, new GetElementPtrInst(type, base, values, flags), options);
  }

  private _gepIndices(operation: string, source: Type, pointer: Type, indices: readonly Index[]): Value[] {
    const values = new Array<Value>(this._array(operation, indices).length);
    let type: Type | undefined = source;
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i];
      if (!isLiteral(index)) values[i] = this._value(operation, index);
      else
        values[i] = this._operand(
          operation,
          index,
          i > 0 && type?.kind === "struct" ? i32 : this._indexType(pointer),
          true,
        );
      if (i > 0) type &&= typeAtIndex(type, values[i]);
    }
    return values;
  }

  private _indexType({ scalarType: pointer }: Type): Type {
    return this._layout.getIndexType((pointer as PointerType).addressSpace ?? 0);
  }
}
