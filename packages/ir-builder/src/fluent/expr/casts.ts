import { type CastOpcode, Opcode, type Type } from "ir-core";
import type { FastMathOptions, NameOr, NonNegOptions, WrapOptions } from "../../builder/index";
import { type AnyExpr, ExprBase, type FloatExpr, type IntExpr, type PointerExpr } from "./base";
import type { Expr } from "./expr";

/** The part of `Expr` for conversions. A conversion to the value's own type gives the value. */
export abstract class CastExprMethods<T extends Type = Type> extends ExprBase<T> {
  /** The low bits. */
  trunc<U extends Type>(this: IntExpr, to: U, options?: NameOr<WrapOptions>): Expr<U> {
    return cast("trunc", Opcode.Trunc, this, to, options);
  }

  /** Widens with zeros. */
  zext<U extends Type>(this: IntExpr, to: U, options?: NameOr<NonNegOptions>): Expr<U> {
    return cast("zext", Opcode.ZExt, this, to, options);
  }

  /** Widens with the sign. */
  sext<U extends Type>(this: IntExpr, to: U, options?: NameOr): Expr<U> {
    return cast("sext", Opcode.SExt, this, to, options);
  }

  /** The float nearest to an unsigned integer. */
  uitofp<U extends Type>(this: IntExpr, to: U, options?: NameOr<NonNegOptions>): Expr<U> {
    return cast("uitofp", Opcode.UIToFP, this, to, options);
  }

  /** The float nearest to a signed integer. */
  sitofp<U extends Type>(this: IntExpr, to: U, options?: NameOr): Expr<U> {
    return cast("sitofp", Opcode.SIToFP, this, to, options);
  }

  /** The unsigned integer, rounded towards zero. */
  fptoui<U extends Type>(this: FloatExpr, to: U, options?: NameOr): Expr<U> {
    return cast("fptoui", Opcode.FPToUI, this, to, options);
  }

  /** The signed integer, rounded towards zero. */
  fptosi<U extends Type>(this: FloatExpr, to: U, options?: NameOr): Expr<U> {
    return cast("fptosi", Opcode.FPToSI, this, to, options);
  }

  /** Rounds to a narrower float. */
  fptrunc<U extends Type>(this: FloatExpr, to: U, options?: NameOr<FastMathOptions>): Expr<U> {
    return cast("fptrunc", Opcode.FPTrunc, this, to, options);
  }

  /** The same number as a wider float. */
  fpext<U extends Type>(this: FloatExpr, to: U, options?: NameOr<FastMathOptions>): Expr<U> {
    return cast("fpext", Opcode.FPExt, this, to, options);
  }

  /** The bits of a pointer. */
  ptrtoint<U extends Type>(this: PointerExpr, to: U, options?: NameOr): Expr<U> {
    return cast("ptrtoint", Opcode.PtrToInt, this, to, options);
  }

  /** The pointer with these bits. */
  inttoptr<U extends Type>(this: IntExpr, to: U, options?: NameOr): Expr<U> {
    return cast("inttoptr", Opcode.IntToPtr, this, to, options);
  }

  /** The pointer in another address space. */
  addrspacecast<U extends Type>(this: PointerExpr, to: U, options?: NameOr): Expr<U> {
    return cast("addrspacecast", Opcode.AddrSpaceCast, this, to, options);
  }

  /** The same bits as another type. */
  bitcast<U extends Type>(to: U, options?: NameOr): Expr<U> {
    return cast("bitcast", Opcode.BitCast, this, to, options);
  }

  /** An unsigned integer at any other width. */
  zextOrTrunc<U extends Type>(this: IntExpr, to: U, options?: NameOr): Expr<U> {
    return this._builder._expr(this._builder.createZExtOrTrunc(this, to, options));
  }

  /** A signed integer at any other width. */
  sextOrTrunc<U extends Type>(this: IntExpr, to: U, options?: NameOr): Expr<U> {
    return this._builder._expr(this._builder.createSExtOrTrunc(this, to, options));
  }
}

function cast(operation: string, opcode: CastOpcode, operand: AnyExpr, to: Type, options?: NameOr): Expr {
  const b = operand._builder;
  return b._expr(b._cast(operation, opcode, operand._value, to, options));
}
