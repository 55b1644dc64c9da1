// The constants that are known by their type alone.
import { IRError, refuse } from "../errors";
import { checkArgumentCount, refuseSurplusArguments } from "../surplus-arguments";
import { elementCount, elementType, isFirstClass } from "../types/queries";
import { type PointerType, type TokenType, type Type, typeProblem } from "../types/type";
import { ValueKind } from "../values/value-kind";
import { Constant } from "./constant";
import { ConstantFP, wrappedByte, wrappedInt } from "./scalars";

/** The type of field, element or lane `index` of `type`, if it has one. */
function typeAt(type: Type, index: number): Type | undefined {
  if (type.kind !== "array" && type.kind !== "struct" && type.kind !== "vector") return undefined;
  return Number.isInteger(index) && index >= 0 && index < elementCount(type) ? elementType(type, index) : undefined;
}

/** `undef`: any bit pattern, chosen anew at each use. */
export class UndefValue<T extends Type = Type> extends Constant<T> {
  /** @internal */
  constructor(type: Type, kind = ValueKind.Undef) {
    super(type, kind);
  }

  override getAggregateElement(index: number): Constant | undefined {
    const type = typeAt(this.type, index);
    return type && (this.valueId === ValueKind.Poison ? poison(type) : undef(type));
  }

  override get splatValue(): Constant | undefined {
    return this.type.kind === "vector" ? this.getAggregateElement(0) : undefined;
  }

  /** @internal */
  override _reference(): string {
    return this.valueId === ValueKind.Poison ? "poison" : "undef";
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `poison`: the result of an operation that broke its promise. As in LLVM, it is a kind of `UndefValue`. */
export class PoisonValue<T extends Type = Type> extends UndefValue<T> {
  /** @internal */
  constructor(type: Type) {
    super(type, ValueKind.Poison);
  }
}

/** A constant that is all zeros and is written as one word. */
export abstract class ZeroConstant<T extends Type = Type> extends Constant<T> {
  override get isNullValue(): boolean {
    return true;
  }

  /** @internal */
  override _reference(): string {
    if (this.valueId === ValueKind.ConstantPointerNull) return "null";
    return this.valueId === ValueKind.ConstantTokenNone ? "none" : "zeroinitializer";
  }
}

/** The null pointer. */
export class ConstantPointerNull extends ZeroConstant<PointerType> {
  /** @internal */
  constructor(type: Type) {
    super(type, ValueKind.ConstantPointerNull);
  }
}

/** `token none`. */
export class ConstantTokenNone extends ZeroConstant<TokenType> {
  /** @internal */
  constructor(type: Type) {
    super(type, ValueKind.ConstantTokenNone);
  }
}

/** The zero of a target extension type. */
export class ConstantTargetNone extends ZeroConstant {
  /** @internal */
  constructor(type: Type) {
    super(type, ValueKind.ConstantTargetNone);
  }
}

/** `zeroinitializer` of an array, struct or vector. It takes no memory, whatever its size. */
export class ConstantAggregateZero<T extends Type = Type> extends ZeroConstant<T> {
  /** @internal */
  constructor(type: Type) {
    super(type, ValueKind.ConstantAggregateZero);
  }

  override getAggregateElement(index: number): Constant | undefined {
    const type = typeAt(this.type, index);
    return type && constNull(type);
  }

  override get splatValue(): Constant | undefined {
    return this.type.kind === "vector" ? this.getAggregateElement(0) : undefined;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** A function that gives one shared constant for each type, for as long as the type lives. */
function onePerType(operation: string, make: (type: Type) => Constant): (type: Type) => Constant {
  const made = new WeakMap<Type, Constant>();
  return (type) => {
    let constant = made.get(type);
    if (constant !== undefined) return constant;
    refuse(operation, typeProblem(type));
    const hasValues =
      type.kind === "struct" || (isFirstClass(type) && type.kind !== "label" && type.kind !== "metadata");
    if (!hasValues) throw new IRError(`${operation}: there are no constants of type ${type}`);
    made.set(type, (constant = make(type)));
    return constant;
  };
}

function makeNull(type: Type): Constant {
  if (type.kind === "int") return wrappedInt(type, 0);
  if (type.kind === "byte") return wrappedByte(type, 0);
  if (type.kind === "float") return new ConstantFP(type, 0n);
  if (type.kind === "pointer") return new ConstantPointerNull(type);
  if (type.kind === "token") return new ConstantTokenNone(type);
  if (type.kind === "target" && type._traits.hasZeroInit) return new ConstantTargetNone(type);
  if (type.kind === "target" || type.kind === "x86_amx") throw new IRError(`constNull: ${type} has no zero`);
  return new ConstantAggregateZero(type);
}

const undefOf = onePerType("undef", (type) => new UndefValue(type));
const poisonOf = onePerType("poison", (type) => new PoisonValue(type));
const nullOf = onePerType("constNull", makeNull);

/** The `undef` of a type. Prefer `poison` for a value that does not matter. */
export function undef<T extends Type>(type: T): UndefValue<T> {
  checkArgumentCount("undef", arguments, 1);
  return undefOf(type);
}

/** The `poison` of a type. */
export function poison<T extends Type>(type: T): PoisonValue<T> {
  checkArgumentCount("poison", arguments, 1);
  return poisonOf(type);
}

/** The zero of a type: `0`, `0.0`, `null`, `none` or `zeroinitializer`. */
export function constNull<T extends Type>(type: T): Constant<T> {
  checkArgumentCount("constNull", arguments, 1);
  return nullOf(type);
}
