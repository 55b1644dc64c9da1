// Random types and constants, which favour the values at which folds go wrong.
import * as ir from "ir-core";
import { type Constant, type FloatType, type IntType, Opcode, type Type, type VectorType } from "ir-core";
import { floatShapes } from "../../../ir-core/src/numeric/float-format";
import type { Random } from "./random";
import type { World } from "./worlds";

const INT_WIDTHS = [1, 1, 2, 7, 8, 8, 16, 31, 32, 32, 32, 33, 53, 54, 64, 64, 64, 65, 80, 128, 200];
const FLOAT_TYPES = [ir.f16, ir.bf16, ir.f32, ir.f64, ir.f80, ir.f128];
const NUMBERS = [
  0,
  -0,
  1,
  -1,
  0.5,
  -0.5,
  1.5,
  2,
  3,
  0.1,
  10,
  255.5,
  -128.5,
  2 ** 31,
  -(2 ** 31),
  2 ** 63,
  2 ** 64,
  1e300,
];

export class Constants {
  constructor(
    readonly random: Random,
    readonly world: World,
  ) {}

  intType(): IntType {
    return ir.intType(this.random.pick(INT_WIDTHS));
  }

  floatType(): FloatType {
    return this.random.pick(FLOAT_TYPES);
  }

  /** Any float type. The folders do no arithmetic on `ppc_fp128`, but they convert and compare it. */
  anyFloatType(): FloatType {
    return this.random.oneIn(8) ? ir.ppcF128 : this.floatType();
  }

  pointerType(): ir.PointerType {
    return ir.pointerType(this.random.oneIn(5) ? 1 : 0);
  }

  scalarType(): ir.ScalarType {
    return this.random.pick([this.intType(), this.intType(), this.floatType(), this.pointerType()]);
  }

  vectorOf(lane: Type): VectorType {
    return ir.vectorType(lane, 1 + this.random.below(4), { scalable: this.random.oneIn(6) });
  }

  /** `lane` itself, or now and then a vector of it. */
  shaped(lane: Type): Type {
    return this.random.oneIn(4) ? this.vectorOf(lane) : lane;
  }

  aggregateType(depth = 2): ir.ArrayType | ir.StructType {
    const { random } = this;
    const part = (): Type => (depth > 0 && random.oneIn(3) ? this.aggregateType(depth - 1) : this.scalarType());
    if (random.oneIn(2)) return ir.arrayType(part(), 1 + random.below(3));
    return ir.structType(Array.from({ length: 1 + random.below(3) }, part), { packed: random.oneIn(5) });
  }

  /** Any constant of `type`, with expressions nested up to `depth`. */
  of(type: Type, depth = 3): Constant {
    const { random } = this;
    if (random.oneIn(10)) return random.pick([ir.undef, ir.poison, ir.constNull])(type);
    switch (type.kind) {
      case "int":
        return depth > 0 && random.oneIn(4) ? this.intExpression(type, depth - 1) : this.int(type);
      case "float":
        return depth > 0 && random.oneIn(30) && type !== ir.ppcF128
          ? ir.constCast(Opcode.BitCast, this.intExpression(ir.intType(type.bits), 0), type)
          : this.float(type);
      case "pointer":
        return this.pointer(type, depth);
      case "vector":
        if (type.scalable || random.oneIn(4))
          return ir.constSplat(type, this.of(type.element, type.scalable ? 0 : depth));
        return ir.constVector(Array.from({ length: type.length }, () => this.of(type.element, depth - 2)));
      case "array":
        return ir.constArray(Array.from({ length: type.length }, () => this.of(type.element, depth - 1)));
      default: {
        const struct = type as ir.StructType;
        return ir.constStruct(
          struct,
          struct.elements.map((field) => this.of(field, depth - 1)),
        );
      }
    }
  }

  int(type: IntType): Constant {
    const { random } = this;
    const nearby = BigInt(random.below(3) - 1);
    const value = random.call(
      () => nearby,
      () => BigInt(random.below(type.bits + 2)),
      () => (1n << BigInt(type.bits - 1)) + nearby,
      () => random.pick([1n, -1n]) * ((1n << BigInt(random.below(type.bits))) + nearby),
      () => random.bits(type.bits),
      () => random.bits(1 + random.below(type.bits)),
    );
    return type.const(BigInt.asIntN(type.bits, value));
  }

  /** A number near zero, such as an index. */
  smallInt(type: IntType): Constant {
    return type.const(BigInt.asIntN(type.bits, BigInt(this.random.below(14) - 3)));
  }

  float(type: FloatType): Constant {
    const { random } = this;
    if (type.format === "ppc_fp128")
      return type.const(random.pick([...NUMBERS, NaN, Infinity, random.below(9999) / 7]));
    if (random.oneIn(4)) return type.const(random.pick(NUMBERS));
    const { width, precision, maxExponent, storesLeadingBit } = floatShapes[type.format];
    const top = 2 * maxExponent + 1;
    const near = (center: number): number =>
      Math.max(0, Math.min(top, center + random.below(2 * precision) - precision));
    const exponent = random.pick([
      0,
      1,
      top - 1,
      top,
      random.below(top),
      near(0),
      near(maxExponent),
      near(maxExponent),
    ]);
    const digits = precision - 1;
    const oneBit = (): bigint => 1n << BigInt(random.below(digits));
    const fraction = random.pick([
      0n,
      1n,
      -1n,
      oneBit(),
      oneBit() | oneBit(),
      -oneBit(),
      random.bits(digits),
      random.bits(digits),
    ]);
    const leading = storesLeadingBit && (exponent !== 0) !== random.oneIn(40) ? 1n << BigInt(digits) : 0n;
    const high =
      (random.bits(1) << BigInt(width - 1)) | (BigInt(exponent) << BigInt(storesLeadingBit ? precision : digits));
    return type.fromBits(high | leading | BigInt.asUintN(digits, fraction));
  }

  intExpression(type: IntType, depth: number): Constant {
    const { random } = this;
    const address = (): Constant => {
      const pointer = this.pointer(this.pointerType(), depth);
      const isAddressWide = this.world.module.dataLayout.getIndexType(pointer.type) === type;
      return ir.constCast(isAddressWide && random.oneIn(4) ? Opcode.PtrToAddr : Opcode.PtrToInt, pointer, type);
    };
    if (depth <= 0 || random.oneIn(2)) return address();
    const inner = (): Constant => this.intExpression(type, depth - 1);
    const other = (): Constant =>
      random.call(
        inner,
        () => this.smallInt(type),
        () => this.int(type),
      );
    return random.call(
      () => ir.constAdd(inner(), other(), { nsw: random.oneIn(8) }),
      () => ir.constSub(other(), inner(), { nuw: random.oneIn(8) }),
      () => ir.constXor(inner(), other()),
      () => ir.constCast(Opcode.Trunc, this.intExpression(ir.intType(type.bits * 2), depth - 1), type),
    );
  }

  pointer(type: ir.PointerType, depth: number): Constant {
    const { random } = this;
    if (random.oneIn(8)) return ir.constNull(type);
    // The first global of each address space comes up often, so that two operands share it.
    const addresses = this.world.addresses.filter((address) => address.type === type);
    if (depth <= 0 || random.oneIn(3)) return random.oneIn(2) ? addresses[0] : random.pick(addresses);
    const gep = (): Constant => this.gepExpression(type, depth - 1);
    const other = ir.pointerType(1 - type.addressSpace);
    return random.call(
      gep,
      gep,
      gep,
      gep,
      () => ir.constCast(Opcode.IntToPtr, this.of(this.indexType(), depth - 1), type),
      () => ir.constCast(Opcode.IntToPtr, this.intExpression(this.indexType(), depth - 1), type),
      () => ir.constCast(Opcode.AddrSpaceCast, this.pointer(other, depth - 1), type),
    );
  }

  indexType(): IntType {
    return this.random.pick([ir.i64, ir.i64, ir.i64, ir.i32, ir.i32, ir.i16, ir.i8]);
  }

  gepFlags(): ir.GEPFlags {
    return this.random.pick([{}, {}, { inbounds: true }, { inbounds: true }, { nuw: true }, { nusw: true }]);
  }

  /** A type, and indices that lead some way into it. `shape` gives the type of an index from that of one lane. */
  gepPath(depth: number, shape = (type: Type): Type => type): [Type, Constant[]] {
    const { random } = this;
    const source = random.pick<Type>([ir.i8, ir.i32, this.aggregateType()]);
    const step = (): Constant => {
      const type = shape(this.indexType());
      return type.kind === "int" && !random.oneIn(5) ? this.smallInt(type) : this.of(type, depth);
    };
    const indices = [step()];
    for (let type = source; (type.kind === "array" || type.kind === "struct") && !random.oneIn(4);) {
      const field: number = type.kind === "struct" ? random.below(type.elements.length) : 0;
      indices.push(type.kind === "struct" ? ir.constant(shape(ir.i32), field) : step());
      type = type.kind === "struct" ? type.elements[field] : type.element;
    }
    return [source, indices];
  }

  private gepExpression(type: ir.PointerType, depth: number): Constant {
    const [source, indices] = this.gepPath(depth);
    const base = this.pointer(type, depth);
    const inrange = this.random.oneIn(12) && !(base instanceof ir.ConstantExpr) ? ([-8, 16] as const) : undefined;
    return ir.constGEP(source, base, indices, { ...this.gepFlags(), inrange });
  }
}
