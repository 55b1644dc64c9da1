import { flagsOf, flagsText, type InstructionFlags } from "../instructions/flags";
import { getOpcodeName, isCastOpcode, Opcode } from "../instructions/opcodes";
import { i64 } from "../types/factories";
import type { Type, VectorType } from "../types/type";
import { operandText, shortList } from "../values/describe";
import type { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { CompositeConstant, type Constant } from "./constant";
import { poison } from "./special";

/** The offsets in bytes, from the result of a `getelementptr`, that may be accessed through it. `end` is excluded. */
export interface InRange {
  readonly start: bigint;
  readonly end: bigint;
}

/** What an expression has beside its opcode and operands. */
export interface ExpressionDetails {
  /** A mask of `Flag`s. */
  readonly flags?: number;
  readonly sourceElementType?: Type;
  readonly inRange?: InRange;
  readonly shuffleMask?: readonly number[];
  /** Makes the same expression of other operands, folded if it can be. Without it, nothing is folded. */
  readonly rebuild?: (operands: Constant[]) => Constant;
}

/** An operation on constants whose result is not known before linking, such as an address within a global. */
export class ConstantExpr<T extends Type = Type> extends CompositeConstant<T> {
  /** The operation. */
  readonly opcode: Opcode;
  /** @internal */
  readonly _details: ExpressionDetails;

  /** @internal */
  constructor(type: Type, opcode: Opcode, operands: readonly Constant[], details: ExpressionDetails = {}) {
    super(type, ValueKind.ConstantExpr, operands);
    this.opcode = opcode;
    this._details = details;
  }

  /** The operation's keyword. */
  get opcodeName(): string {
    return getOpcodeName(this.opcode);
  }

  /** The flags that are set, such as `nsw` or `inbounds`. */
  get flags(): InstructionFlags {
    return flagsOf(this._flags);
  }

  /** The type that a `getelementptr` indexes into. */
  get sourceElementType(): Type | undefined {
    return this._details.sourceElementType;
  }

  /** The `inrange` of a `getelementptr`. */
  get inRange(): InRange | undefined {
    return this._details.inRange;
  }

  /** The mask of a `shufflevector`, with -1 for poison. */
  get shuffleMask(): readonly number[] | undefined {
    return this._details.shuffleMask;
  }

  override get splatValue(): Constant | undefined {
    const inserted = this._ops[0];
    if (!this.shuffleMask?.every((lane) => lane === 0) || !(inserted instanceof ConstantExpr)) return undefined;
    const isFirstLane = inserted.opcode === Opcode.InsertElement && (inserted._ops[2] as Constant).isNullValue;
    return isFirstLane ? (inserted._ops[1] as Constant) : undefined;
  }

  /** @internal */
  get _flags(): number {
    return this._details.flags ?? 0;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return (
      other.opcode === this.opcode &&
      other._flags === this._flags &&
      other.sourceElementType === this.sourceElementType &&
      other.inRange?.start === this.inRange?.start &&
      other.inRange?.end === this.inRange?.end &&
      other.shuffleMask?.join() === this.shuffleMask?.join() &&
      super._hasSameContent(other)
    );
  }

  /** @internal */
  override _withOperands(operands: Value[]): Constant {
    const constants = operands as Constant[];
    return this._details.rebuild?.(constants) ?? new ConstantExpr(this.type, this.opcode, constants, this._details);
  }

  /** @internal */
  override _reference(): string {
    const source = this.sourceElementType === undefined ? "" : `${this.sourceElementType}, `;
    const operands = shortList(this._ops.length, (i) => operandText(this._ops[i]));
    const target = isCastOpcode(this.opcode) ? ` to ${this.type}` : "";
    return `${this.opcodeName}${flagsText(this._flags)} (${source}${operands}${target})`;
  }
}

/** LLVM's form for a scalable vector with `lane`, which is no plain number, in every lane. */
export function scalableSplatExpr(type: VectorType, lane: Constant, splat: (lane: Constant) => Constant): Constant {
  const first = new ConstantExpr(type, Opcode.InsertElement, [poison(type), lane, i64.const(0)]);
  return new ConstantExpr(type, Opcode.ShuffleVector, [first, poison(type)], {
    shuffleMask: new Array<number>(type.length).fill(0),
    rebuild: ([inserted]) => splat(inserted._operand(1) as Constant),
  });
}
