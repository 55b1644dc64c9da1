import { CastInst, type CastOpcode, Opcode, type Type, type Value, type ValueLike } from "ir-core";
import { castProblem, checkOpcode, isCastOpcode, OPCODES, primitiveSizeInBits, show } from "ir-core/internal";
import type { OperatorOptions } from "./arithmetic";
import { BuilderBase } from "./base";
import { constrainedCast, FLOAT_CASTS } from "./intrinsics/constrained-path";
import type { FloatValue, IntValue, PointerValue } from "./operand-types";
import { BASIC_KEYS, type FastMathOptions, type InstructionOptions, type NameOr, type WrapOptions } from "./options";

/** The options of a conversion from an unsigned integer. */
export interface NonNegOptions extends InstructionOptions {
  /** The operand's top bit is clear. */
  nneg?: boolean;
}

/** The cast that keeps the bits of `from` and makes them a `to`, where either may be a pointer. */
export function bitOrPointerCast(from: Type, to: Type): CastOpcode {
  if (from.scalarType.kind === "pointer" && to.scalarType.kind === "int") return Opcode.PtrToInt;
  return from.scalarType.kind === "int" && to.scalarType.kind === "pointer" ? Opcode.IntToPtr : Opcode.BitCast;
}

/** The part of `IRBuilder` for conversions. As in LLVM, a cast to the value's own type gives the value. */
export abstract class CastMethods extends BuilderBase {
  /** Any cast. */
  createCast<T extends Type>(
    opcode: CastOpcode,
    value: ValueLike | boolean,
    to: T,
    options?: NameOr<OperatorOptions>,
  ): Value<T> {
    checkOpcode("createCast", opcode, isCastOpcode(opcode), "cast");
    return this._cast("createCast", opcode, value, to, options);
  }

  /** `trunc`: the low bits. */
  createTrunc<T extends Type>(value: IntValue, to: T, options?: NameOr<WrapOptions>): Value<T> {
    return this._cast("createTrunc", Opcode.Trunc, value, to, options);
  }

  /** `zext`: widens with zeros. */
  createZExt<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr<NonNegOptions>): Value<T> {
    return this._cast("createZExt", Opcode.ZExt, value, to, options);
  }

  /** `sext`: widens with the sign. */
  createSExt<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr): Value<T> {
    return this._cast("createSExt", Opcode.SExt, value, to, options);
  }

  /** `fptoui`: the unsigned integer, rounded towards zero. */
  createFPToUI<T extends Type>(value: FloatValue, to: T, options?: NameOr): Value<T> {
    return this._cast("createFPToUI", Opcode.FPToUI, value, to, options);
  }

  /** `fptosi`: the signed integer, rounded towards zero. */
  createFPToSI<T extends Type>(value: FloatValue, to: T, options?: NameOr): Value<T> {
    return this._cast("createFPToSI", Opcode.FPToSI, value, to, options);
  }

  /** `uitofp`: the float nearest to an unsigned integer. */
  createUIToFP<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr<NonNegOptions>): Value<T> {
    return this._cast("createUIToFP", Opcode.UIToFP, value, to, options);
  }

  /** `sitofp`: the float nearest to a signed integer. */
  createSIToFP<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr): Value<T> {
    return this._cast("createSIToFP", Opcode.SIToFP, value, to, options);
  }

  /** `fptrunc`: rounds to a narrower float. */
  createFPTrunc<T extends Type>(value: FloatValue, to: T, options?: NameOr<FastMathOptions>): Value<T> {
    return this._cast("createFPTrunc", Opcode.FPTrunc, value, to, options);
  }

  /** `fpext`: the same number as a wider float. */
  createFPExt<T extends Type>(value: FloatValue, to: T, options?: NameOr<FastMathOptions>): Value<T> {
    return this._cast("createFPExt", Opcode.FPExt, value, to, options);
  }

  /** `ptrtoint`: the bits of a pointer. */
  createPtrToInt<T extends Type>(value: PointerValue, to: T, options?: NameOr): Value<T> {
    return this._cast("createPtrToInt", Opcode.PtrToInt, value, to, options);
  }

  /** `inttoptr`: the pointer with these bits. */
  createIntToPtr<T extends Type>(value: IntValue, to: T, options?: NameOr): Value<T> {
    return this._cast("createIntToPtr", Opcode.IntToPtr, value, to, options);
  }

  /** `bitcast`: the same bits as another type. */
  createBitCast<T extends Type>(value: ValueLike, to: T, options?: NameOr): Value<T> {
    return this._cast("createBitCast", Opcode.BitCast, value, to, options);
  }

  /** `addrspacecast`: the pointer in another address space. */
  createAddrSpaceCast<T extends Type>(value: PointerValue, to: T, options?: NameOr): Value<T> {
    return this._cast("createAddrSpaceCast", Opcode.AddrSpaceCast, value, to, options);
  }

  /** An unsigned integer at another width. */
  createZExtOrTrunc<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr): Value<T> {
    return this._castByWidth("createZExtOrTrunc", [Opcode.Trunc, Opcode.ZExt, Opcode.ZExt], value, to, options);
  }

  /** A signed integer at another width. */
  createSExtOrTrunc<T extends Type>(value: IntValue | boolean, to: T, options?: NameOr): Value<T> {
    return this._castByWidth("createSExtOrTrunc", [Opcode.Trunc, Opcode.SExt, Opcode.SExt], value, to, options);
  }

  /** `zext`, or `bitcast` if the width is the same. */
  createZExtOrBitCast<T extends Type>(value: ValueLike, to: T, options?: NameOr): Value<T> {
    return this._castByWidth("createZExtOrBitCast", [Opcode.ZExt, Opcode.BitCast, Opcode.ZExt], value, to, options);
  }

  /** `sext`, or `bitcast` if the width is the same. */
  createSExtOrBitCast<T extends Type>(value: ValueLike, to: T, options?: NameOr): Value<T> {
    return this._castByWidth("createSExtOrBitCast", [Opcode.SExt, Opcode.BitCast, Opcode.SExt], value, to, options);
  }

  /** `trunc`, or `bitcast` if the width is the same. */
  createTruncOrBitCast<T extends Type>(value: ValueLike, to: T, options?: NameOr): Value<T> {
    return this._castByWidth("createTruncOrBitCast", [Opcode.Trunc, Opcode.BitCast, Opcode.Trunc], value, to, options);
  }

  /** A float at another width. */
  createFPCast<T extends Type>(value: FloatValue, to: T, options?: NameOr<FastMathOptions>): Value<T> {
    return this._castByWidth("createFPCast", [Opcode.FPTrunc, Opcode.FPExt, Opcode.FPExt], value, to, options);
  }

  /** An integer at another width. */
  createIntCast<T extends Type>(value: IntValue | boolean, to: T, isSigned: boolean, options?: NameOr): Value<T> {
    if (typeof isSigned !== "boolean")
      this._fail("createIntCast", `isSigned must be true or false, got ${show(isSigned)}`);
    const widen = isSigned ? Opcode.SExt : Opcode.ZExt;
    return this._castByWidth("createIntCast", [Opcode.Trunc, widen, widen], value, to, options);
  }

  /** `ptrtoaddr`: the address of a pointer, as wide as the data layout's indices. */
  createPtrToAddr(pointer: PointerValue, options?: NameOr): Value {
    const value = this._pointerOperand("createPtrToAddr", pointer);
    return this._cast("createPtrToAddr", Opcode.PtrToAddr, value, this._layout.getIndexType(value.type), options);
  }

  /** A pointer as an integer, or in another address space. */
  createPointerCast<T extends Type>(pointer: PointerValue, to: T, options?: NameOr): Value<T> {
    const value = this._pointerOperand("createPointerCast", pointer);
    const isToInt = this._type("createPointerCast", to).scalarType.kind === "int";
    return this._cast("createPointerCast", isToInt ? Opcode.PtrToInt : pointerCast(value.type, to), value, to, options);
  }

  /** A pointer in the same or another address space. */
  createPointerBitCastOrAddrSpaceCast<T extends Type>(pointer: PointerValue, to: T, options?: NameOr): Value<T> {
    const operation = "createPointerBitCastOrAddrSpaceCast";
    const value = this._pointerOperand(operation, pointer);
    return this._cast(operation, pointerCast(value.type, this._type(operation, to)), value, to, options);
  }

  /** `ptrtoint`, `inttoptr` or `bitcast`, as the types ask. */
  createBitOrPointerCast<T extends Type>(value: ValueLike, to: T, options?: NameOr): Value<T> {
    const operation = "createBitOrPointerCast";
    const opcode = bitOrPointerCast(this._value(operation, value).type, this._type(operation, to));
    return this._cast(operation, opcode, value, to, options);
  }

  private _pointerOperand(operation: string, pointer: ValueLike): Value {
    const value = this._value(operation, pointer);
    return value.type.scalarType.kind === "pointer"
      ? value
      : this._fail(operation, `expected a pointer, got ${value.type}`);
  }

  private _castByWidth(
    operation: string,
    [narrower, same, wider]: readonly CastOpcode[],
    value: unknown,
    to: Type,
    options: NameOr | undefined,
  ): Value {
    const width = (type: Type): number => primitiveSizeInBits(type.scalarType);
    const change = width(this._type(operation, to)) - width(this._value(operation, value).type);
    return this._cast(operation, change < 0 ? narrower : change > 0 ? wider : same, value, to, options);
  }

  /** @internal */
  _cast(operation: string, opcode: CastOpcode, operand: unknown, to: Type, options: NameOr | undefined): Value {
    const value = this._value(operation, operand);
    if (this._isConstrained && FLOAT_CASTS.includes(opcode) && value.type !== to) {
      return constrainedCast(this, operation, opcode, value, to, options);
    }
    const allowed = OPCODES[opcode].flags;
    // A conversion from an integer has fast-math flags only in LLVM 23, so it gets only those that it is given.
    const isFloat = opcode === Opcode.FPTrunc || opcode === Opcode.FPExt;
    const flags = isFloat
      ? this._fastMathOptions(operation, options)
      : this._options(operation, options, BASIC_KEYS, allowed);
    if (value.type === to) return value;
    this._refuse(operation, castProblem(opcode, value.type, this._type(operation, to)));
    const folded = this.folder.foldCast?.(opcode, value, to);
    if (folded !== undefined) return this._folded(operation, folded, to);
    const instruction = new CastInst(opcode, value, to, flags);
    return this._emit(operation, isFloat ? this._withAccuracy(instruction, options) : instruction, options);
  }
}

function pointerCast(from: Type, to: Type): CastOpcode {
  return from.scalarType === to.scalarType ? Opcode.BitCast : Opcode.AddrSpaceCast;
}
