import type { FloatPredicate, IntPredicate, MaskOf, Operand, Type } from "ir-core";
import type { FastMathOptions, ICmpOptions, NameOr } from "../../builder/index";
import { type AnyExpr, ExprBase, type FloatExpr, type IntOrPointerExpr } from "./base";
import type { Expr } from "./expr";

/** The part of `Expr` for comparisons. Each gives an `i1`, or for vectors one in each lane. */
export abstract class ComparisonExprMethods<T extends Type = Type> extends ExprBase<T> {
  /** Equal, of integers or pointers. */
  eq<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("eq", this, rhs, options);
  }

  /** Not equal, of integers or pointers. */
  ne<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("ne", this, rhs, options);
  }

  /** Less, signed. */
  slt<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("slt", this, rhs, options);
  }

  /** Less or equal, signed. */
  sle<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("sle", this, rhs, options);
  }

  /** Greater, signed. */
  sgt<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("sgt", this, rhs, options);
  }

  /** Greater or equal, signed. */
  sge<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("sge", this, rhs, options);
  }

  /** Less, unsigned. */
  ult<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("ult", this, rhs, options);
  }

  /** Less or equal, unsigned. */
  ule<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("ule", this, rhs, options);
  }

  /** Greater, unsigned. */
  ugt<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("ugt", this, rhs, options);
  }

  /** Greater or equal, unsigned. */
  uge<U extends Type>(this: IntOrPointerExpr<U>, rhs: Operand<U>, options?: NameOr<ICmpOptions>): Expr<MaskOf<U>> {
    return icmp("uge", this, rhs, options);
  }

  /** Equal, and neither float is NaN. */
  oeq<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("oeq", "oeq", this, rhs, options);
  }

  /** Not equal, and neither float is NaN. */
  one<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("one", "one", this, rhs, options);
  }

  /** Less, and neither float is NaN. */
  olt<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("olt", "olt", this, rhs, options);
  }

  /** Less or equal, and neither float is NaN. */
  ole<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("ole", "ole", this, rhs, options);
  }

  /** Greater, and neither float is NaN. */
  ogt<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("ogt", "ogt", this, rhs, options);
  }

  /** Greater or equal, and neither float is NaN. */
  oge<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("oge", "oge", this, rhs, options);
  }

  /** Equal, or either float is NaN. */
  ueq<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("ueq", "ueq", this, rhs, options);
  }

  /** Not equal, or either float is NaN. */
  une<U extends Type>(this: FloatExpr<U>, rhs: Operand<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("une", "une", this, rhs, options);
  }

  /** Compares floats by any predicate. */
  fcmp<U extends Type>(
    this: FloatExpr<U>,
    predicate: FloatPredicate,
    rhs: Operand<U>,
    options?: NameOr<FastMathOptions>,
  ): Expr<MaskOf<U>> {
    return fcmp("fcmp", predicate, this, rhs, options);
  }

  /** Compares integers or pointers by any predicate. */
  icmp<U extends Type>(
    this: IntOrPointerExpr<U>,
    predicate: IntPredicate,
    rhs: Operand<U>,
    options?: NameOr<ICmpOptions>,
  ): Expr<MaskOf<U>> {
    return this._builder._expr(this._builder._icmp("icmp", predicate, this, rhs, options));
  }

  /** Whether a float is NaN. */
  isNaN<U extends Type>(this: FloatExpr<U>, options?: NameOr<FastMathOptions>): Expr<MaskOf<U>> {
    return fcmp("isNaN", "uno", this, 0, options);
  }
}

function icmp(predicate: IntPredicate, lhs: AnyExpr, rhs: unknown, options?: NameOr): Expr {
  const b = lhs._builder;
  return b._expr(b._icmp(predicate, predicate, lhs._value, rhs, options));
}

function fcmp(operation: string, predicate: FloatPredicate, lhs: AnyExpr, rhs: unknown, options?: NameOr): Expr {
  const b = lhs._builder;
  return b._expr(b._fcmp(operation, predicate, lhs._value, rhs, options));
}
