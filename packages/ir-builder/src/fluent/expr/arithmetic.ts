import { type BinaryOpcode, Opcode, type Operand, type Type } from "ir-core";
import type { DisjointOptions, ExactOptions, FastMathOptions, NameOr, WrapOptions } from "../../builder/index";
import { type AnyExpr, ExprBase, type FloatExpr, type IntExpr } from "./base";
import type { Expr } from "./expr";

/** The part of `Expr` for arithmetic and bitwise operations. */
export abstract class ArithmeticExprMethods<T extends Type = Type> extends ExprBase<T> {
  /** The sum, which wraps around. */
  add(this: IntExpr, rhs: Operand<T>, options?: NameOr<WrapOptions>): Expr<T> {
    return intBinary("add", Opcode.Add, this, rhs, options);
  }

  /** The difference, which wraps around. */
  sub(this: IntExpr, rhs: Operand<T>, options?: NameOr<WrapOptions>): Expr<T> {
    return intBinary("sub", Opcode.Sub, this, rhs, options);
  }

  /** The product, which wraps around. */
  mul(this: IntExpr, rhs: Operand<T>, options?: NameOr<WrapOptions>): Expr<T> {
    return intBinary("mul", Opcode.Mul, this, rhs, options);
  }

  /** The unsigned quotient. */
  udiv(this: IntExpr, rhs: Operand<T>, options?: NameOr<ExactOptions>): Expr<T> {
    return intBinary("udiv", Opcode.UDiv, this, rhs, options);
  }

  /** The signed quotient, rounded towards zero. */
  sdiv(this: IntExpr, rhs: Operand<T>, options?: NameOr<ExactOptions>): Expr<T> {
    return intBinary("sdiv", Opcode.SDiv, this, rhs, options);
  }

  /** The unsigned remainder. */
  urem(this: IntExpr, rhs: Operand<T>, options?: NameOr): Expr<T> {
    return intBinary("urem", Opcode.URem, this, rhs, options);
  }

  /** The signed remainder, which has the sign of this value. */
  srem(this: IntExpr, rhs: Operand<T>, options?: NameOr): Expr<T> {
    return intBinary("srem", Opcode.SRem, this, rhs, options);
  }

  /** Shifts left. */
  shl(this: IntExpr, rhs: Operand<T>, options?: NameOr<WrapOptions>): Expr<T> {
    return intBinary("shl", Opcode.Shl, this, rhs, options);
  }

  /** Shifts right and fills with zeros. */
  lshr(this: IntExpr, rhs: Operand<T>, options?: NameOr<ExactOptions>): Expr<T> {
    return intBinary("lshr", Opcode.LShr, this, rhs, options);
  }

  /** Shifts right and fills with the sign. */
  ashr(this: IntExpr, rhs: Operand<T>, options?: NameOr<ExactOptions>): Expr<T> {
    return intBinary("ashr", Opcode.AShr, this, rhs, options);
  }

  /** The bits set in both. Both sides are computed; `b.and` short-circuits. */
  and(this: IntExpr, rhs: Operand<T>, options?: NameOr): Expr<T> {
    return intBinary("and", Opcode.And, this, rhs, options);
  }

  /** The bits set in either. Both sides are computed; `b.or` short-circuits. */
  or(this: IntExpr, rhs: Operand<T>, options?: NameOr<DisjointOptions>): Expr<T> {
    return intBinary("or", Opcode.Or, this, rhs, options);
  }

  /** The bits that differ. */
  xor(this: IntExpr, rhs: Operand<T>, options?: NameOr): Expr<T> {
    return intBinary("xor", Opcode.Xor, this, rhs, options);
  }

  /** The negation of an integer. */
  neg(this: IntExpr, options?: NameOr<WrapOptions>): Expr<T> {
    return this._builder._expr(this._builder._intBinary("neg", Opcode.Sub, 0, this, options));
  }

  /** Every bit flipped; for an `i1`, the opposite. */
  not(this: IntExpr, options?: NameOr): Expr<T> {
    return intBinary("not", Opcode.Xor, this, -1, options);
  }

  /** The sum of floats. */
  fadd(this: FloatExpr, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Expr<T> {
    return floatBinary("fadd", Opcode.FAdd, this, rhs, options);
  }

  /** The difference of floats. */
  fsub(this: FloatExpr, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Expr<T> {
    return floatBinary("fsub", Opcode.FSub, this, rhs, options);
  }

  /** The product of floats. */
  fmul(this: FloatExpr, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Expr<T> {
    return floatBinary("fmul", Opcode.FMul, this, rhs, options);
  }

  /** The quotient of floats. */
  fdiv(this: FloatExpr, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Expr<T> {
    return floatBinary("fdiv", Opcode.FDiv, this, rhs, options);
  }

  /** The remainder of floats, as C's `fmod` gives it. */
  frem(this: FloatExpr, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Expr<T> {
    return floatBinary("frem", Opcode.FRem, this, rhs, options);
  }

  /** The float with its sign flipped. */
  fneg(this: FloatExpr, options?: NameOr<FastMathOptions>): Expr<T> {
    return this._builder._expr(this._builder.createFNeg(this, options));
  }
}

function intBinary(operation: string, opcode: BinaryOpcode, lhs: AnyExpr, rhs: unknown, options?: NameOr): Expr {
  const b = lhs._builder;
  return b._expr(b._intBinary(operation, opcode, lhs._value, rhs, options));
}

function floatBinary(operation: string, opcode: BinaryOpcode, lhs: AnyExpr, rhs: unknown, options?: NameOr): Expr {
  const b = lhs._builder;
  return b._expr(b._floatBinary(operation, opcode, lhs._value, rhs, options));
}
