import {
  f32,
  type F32,
  f64,
  type F64,
  type FloatType,
  i1,
  type I1,
  i16,
  type I16,
  i32,
  type I32,
  i64,
  type I64,
  i8,
  type I8,
  intType,
  type IntType,
  type PointerType,
  ptr,
  type Type,
  voidType,
  type VoidType,
} from "ir-core";
import { refuse } from "ir-core/internal";
import type { CTarget } from "../target";
import { type CKind, CType } from "./c-type";

/** The scalar types that C has on every target. */
export interface CScalars {
  /** `void`, for a result. */
  readonly void: CType<VoidType>;
  /** `bool`. Its values are `i1`, and take a byte in memory. */
  readonly bool: CType<I1>;
  /** Plain `char`, which is unsigned on Linux for Arm and RISC-V. */
  readonly char: CType<I8>;
  /** `signed char`. */
  readonly signedChar: CType<I8>;
  /** `unsigned char`. */
  readonly unsignedChar: CType<I8>;
  /** `short`. */
  readonly short: CType<I16>;
  /** `unsigned short`. */
  readonly unsignedShort: CType<I16>;
  /** `int`. */
  readonly int: CType<I32>;
  /** `unsigned int`. */
  readonly unsignedInt: CType<I32>;
  /** `long`, which has 32 bits on Windows and on 32-bit targets. */
  readonly long: CType<IntType>;
  /** `unsigned long`, which has 32 bits on Windows and on 32-bit targets. */
  readonly unsignedLong: CType<IntType>;
  /** `long long`. */
  readonly longLong: CType<I64>;
  /** `unsigned long long`. */
  readonly unsignedLongLong: CType<I64>;
  /** `size_t`. */
  readonly size: CType<IntType>;
  /** `ptrdiff_t`. */
  readonly ptrdiff: CType<IntType>;
  /** `intptr_t`. */
  readonly intptr: CType<IntType>;
  /** `uintptr_t`. */
  readonly uintptr: CType<IntType>;
  /** `int8_t`. */
  readonly int8: CType<I8>;
  /** `int16_t`. */
  readonly int16: CType<I16>;
  /** `int32_t`. */
  readonly int32: CType<I32>;
  /** `int64_t`. */
  readonly int64: CType<I64>;
  /** `uint8_t`. */
  readonly uint8: CType<I8>;
  /** `uint16_t`. */
  readonly uint16: CType<I16>;
  /** `uint32_t`. */
  readonly uint32: CType<I32>;
  /** `uint64_t`. */
  readonly uint64: CType<I64>;
  /** `float`. */
  readonly float: CType<F32>;
  /** `double`. */
  readonly double: CType<F64>;
  /** `long double`, which is `f64`, `f80` or `f128` by target. */
  readonly longDouble: CType<FloatType>;
  /** Any pointer, to data or to a function. */
  readonly pointer: CType<PointerType>;
}

/** The scalar types of `target`. */
export function scalarsOf(target: CTarget): CScalars {
  const [long, word] = [intType(target.longBits), target.layout.getIntPtrType()];
  return {
    void: new CType(target, { kind: "void", name: "void", type: voidType, size: 0, align: 1 }),
    bool: scalar(target, "bool", "bool", i1),
    char: integer(target, "char", i8, !target.hasUnsignedChar),
    signedChar: integer(target, "signed char", i8, true),
    unsignedChar: integer(target, "unsigned char", i8, false),
    short: integer(target, "short", i16, true),
    unsignedShort: integer(target, "unsigned short", i16, false),
    int: integer(target, "int", i32, true),
    unsignedInt: integer(target, "unsigned int", i32, false),
    long: integer(target, "long", long, true),
    unsignedLong: integer(target, "unsigned long", long, false),
    longLong: integer(target, "long long", i64, true),
    unsignedLongLong: integer(target, "unsigned long long", i64, false),
    size: integer(target, "size_t", word, false),
    ptrdiff: integer(target, "ptrdiff_t", word, true),
    intptr: integer(target, "intptr_t", word, true),
    uintptr: integer(target, "uintptr_t", word, false),
    int8: integer(target, "int8_t", i8, true),
    int16: integer(target, "int16_t", i16, true),
    int32: integer(target, "int32_t", i32, true),
    int64: integer(target, "int64_t", i64, true),
    uint8: integer(target, "uint8_t", i8, false),
    uint16: integer(target, "uint16_t", i16, false),
    uint32: integer(target, "uint32_t", i32, false),
    uint64: integer(target, "uint64_t", i64, false),
    float: scalar(target, "float", "float", f32),
    double: scalar(target, "float", "double", f64),
    longDouble: scalar(target, "float", "long double", target.longDouble),
    pointer: scalar(target, "pointer", "void *", ptr),
  };
}

/** The C type `name`, which has the size and alignment that the data layout gives `type`. */
export function scalar<T extends Type>(target: CTarget, kind: CKind, name: string, type: T, signed = false): CType<T> {
  const [size, align] = [target.layout.getTypeAllocSize(type), target.layout.getABITypeAlign(type)];
  return new CType(target, { kind, name, type, size, align, signed });
}

/** An integer type. Throws for 128 bits where C has none. */
export function integer<T extends IntType>(target: CTarget, name: string, type: T, signed: boolean): CType<T> {
  if (type.bits === 128 && target.hasNoInt128) refuse(name, "C has no such type on this target");
  return scalar(target, "int", name, type, signed);
}
