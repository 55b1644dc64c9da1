// The patterns, in the spirit of LLVM's PatternMatch.h. `pattern` gathers them under one name.
import {
  CallBase,
  type CmpInst,
  Constant,
  ConstantFP,
  ConstantInt,
  type FloatPredicate,
  type IntPredicate,
  Instruction,
  type InstructionFlags,
  type IntrinsicName,
  IRError,
  IRFunction,
  Opcode,
  PoisonValue,
  UndefValue,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  checkChoice,
  FLOAT_PREDICATES,
  lookupIntrinsic,
  INT_PREDICATES,
  flagMask,
  flagMaskOf,
  flagsProblem,
  intrinsicNamed,
  isSameValue,
  OPCODES,
  refuse,
  show,
  toValue,
  valueOf,
} from "ir-core/internal";
import { capture, type Captured, checkCaptureName, Pattern, type Ways } from "./match";

/** A pattern, or a value that stands for itself, or a number that stands for that constant in any width or lane. */
export type PatternLike = Pattern | ValueLike | number | bigint;

/** What all of the patterns `P` capture together. */
export type CapturesOf<P extends readonly unknown[]> = P extends readonly [infer First, ...infer Rest]
  ? (First extends Pattern<infer C> ? C : object) & CapturesOf<Rest>
  : object;

/** The flags that an operation must have, and whether its two operands may be in either order. */
export interface PatternOptions extends InstructionFlags {
  /** Whether the operands also match when swapped. A comparison's predicate is then swapped too. */
  commutative?: boolean;
}

/** The pattern of an operation with two operands. */
export type BinaryPattern = <L extends PatternLike, R extends PatternLike>(
  lhs: L,
  rhs: R,
  options?: PatternOptions,
) => Pattern<CapturesOf<[L, R]>, Instruction>;

/** The pattern of an operation with one operand. */
export type UnaryPattern = <P extends PatternLike>(
  operand: P,
  flags?: InstructionFlags,
) => Pattern<CapturesOf<[P]>, Instruction>;

/** The pattern of a kind of value. With a name, it captures the value as a `T`. */
export type LeafPattern<T> = <N extends string = never>(name?: N) => Pattern<Record<N, T>>;

/** The pattern of a comparison. Its predicate is given, or captured as in `{ as: "name" }`. */
export type ComparisonPattern<Predicate> = <L extends PatternLike, R extends PatternLike, N extends string = never>(
  predicate: Predicate | { as: N },
  lhs: L,
  rhs: R,
  options?: PatternOptions,
) => Pattern<CapturesOf<[L, R]> & Record<N, Predicate>, CmpInst>;

/** The one number in a scalar, or in every lane of a vector. */
function laneOf(value: Value): Value {
  return (value instanceof Constant && value.splatValue) || value;
}

function isNumber(value: Value, number: number | bigint): boolean {
  const lane = laneOf(value);
  if (lane instanceof ConstantFP)
    return Object.is(lane.value, lane.type.format === "float" ? Math.fround(Number(number)) : Number(number));
  if (!(lane instanceof ConstantInt) || !(typeof number === "bigint" || Number.isInteger(number))) return false;
  return lane.sextValue === BigInt(number) || lane.zextValue === BigInt(number);
}

function waysOf(like: PatternLike): Ways {
  if (like instanceof Pattern) return like._ways;
  if (typeof like === "number" || typeof like === "bigint")
    return (value, captured) => (isNumber(value, like) ? [captured] : []);
  if (valueOf(like) === undefined)
    throw new IRError(`pattern: expected a pattern, a value or a number, got ${show(like)}`);
  const wanted = toValue("pattern", like);
  return (value, captured) => (isSameValue(value, wanted) ? [captured] : []);
}

/** The ways in which each of `values` fits its part, from left to right. */
function allFit(parts: readonly Ways[], values: readonly Value[], captured: Captured): Captured[] {
  if (parts.length !== values.length) return [];
  return parts.reduce((ways, part, i) => ways.flatMap((way) => part(values[i], way)), [captured]);
}

/** `find` gives what to capture, if the value fits. */
function leaf<T extends Value>(find: (value: Value) => Value | false): LeafPattern<T> {
  return (name) => {
    if (name !== undefined) checkCaptureName("pattern", name);
    return Pattern._of((value, captured) => {
      const found = find(value);
      return found === false ? [] : name === undefined ? [captured] : capture(captured, name, found);
    });
  };
}

/** Fits one order of an instruction's operands; `isSwapped` says which. */
type Order = (instruction: Instruction, isSwapped: boolean, captured: Captured) => Captured[];

function operation<C extends object, V extends Instruction>(
  opcode: Opcode,
  operands: readonly PatternLike[],
  options: PatternOptions = {},
  fitOrder: Order = (_instruction, _isSwapped, captured) => [captured],
): Pattern<C, V> {
  if (!Object.hasOwn(OPCODES, opcode)) throw new IRError(`pattern: expected an opcode, got ${show(opcode)}`);
  const { name, flags: allowed } = OPCODES[opcode];
  refuse(`pattern.${name}`, flagsProblem(options, allowed, operands.length === 2 ? ["commutative"] : []));
  const wanted = flagMask(options);
  const parts = operands.map(waysOf);
  const orders = options.commutative ? [false, true] : [false];
  return Pattern._of((value, captured) => {
    if (!(value instanceof Instruction) || value.opcode !== opcode || (flagMaskOf(value) & wanted) !== wanted)
      return [];
    return orders.flatMap((isSwapped) => {
      const values = isSwapped ? value.operands().reverse() : value.operands();
      return fitOrder(value, isSwapped, captured).flatMap((way) => allFit(parts, values, way));
    });
  });
}

const binary =
  (opcode: Opcode): BinaryPattern =>
  (lhs, rhs, options) =>
    operation(opcode, [lhs, rhs], options);
const unary =
  (opcode: Opcode): UnaryPattern =>
  (operand, flags) =>
    operation(opcode, [operand], flags);

function comparison<P extends string>(opcode: Opcode, predicates: readonly P[]): ComparisonPattern<P> {
  return (predicate, lhs, rhs, options) => {
    if (typeof predicate === "object" && predicate !== null) checkCaptureName("pattern", predicate.as);
    else checkChoice("pattern: the predicate", predicate, predicates);
    return operation(opcode, [lhs, rhs], options, (instruction, isSwapped, captured) => {
      const found: string = (instruction as CmpInst)[isSwapped ? "swappedPredicate" : "predicate"];
      if (typeof predicate === "object") return capture(captured, predicate.as, found);
      return found === predicate ? [captured] : [];
    });
  };
}

function call<C extends object>(fitCallee: Ways, args: readonly PatternLike[]): Pattern<C, CallBase> {
  const parts = [fitCallee, ...args.map(waysOf)];
  return Pattern._of((value, captured) =>
    value instanceof CallBase ? allFit(parts, [value.calledOperand, ...value.args], captured) : [],
  );
}

/**
 * The parts of patterns for `match`. An operation matches instructions, and not constant expressions.
 *
 * ```ts
 * match(value, pattern.shl(pattern.value("x"), pattern.constantInt("amount")))?.amount.zextValue
 * ```
 */
export const pattern = {
  /** Any value. */
  value: leaf<Value>((value) => value),
  /** Any instruction. */
  instruction: leaf<Instruction>((value) => value instanceof Instruction && value),
  /** Any constant, a global included. */
  constant: leaf<Constant>((value) => value instanceof Constant && value),
  /** An integer constant, or a vector with one in every lane. It captures the integer. */
  constantInt: leaf<ConstantInt>((value) => laneOf(value) instanceof ConstantInt && laneOf(value)),
  /** A floating-point constant, or a vector with one in every lane. It captures the number. */
  constantFP: leaf<ConstantFP>((value) => laneOf(value) instanceof ConstantFP && laneOf(value)),
  /** An integer constant with exactly one bit set, or a vector with one in every lane. It captures the integer. */
  power2: leaf<ConstantInt>((value) => {
    const lane = laneOf(value);
    return lane instanceof ConstantInt && !lane.isZero && (lane.zextValue & (lane.zextValue - 1n)) === 0n && lane;
  }),
  /** Zero, null or `zeroinitializer`. */
  zero: leaf<Constant>((value) => value instanceof Constant && value.isNullValue && value),
  /** A constant with every bit set. */
  allOnes: leaf<Constant>((value) => value instanceof Constant && value.isAllOnesValue && value),
  /** `undef` or `poison`. */
  undef: leaf<UndefValue>((value) => value instanceof UndefValue && value),
  /** `poison`. */
  poison: leaf<PoisonValue>((value) => value instanceof PoisonValue && value),

  /** `add`. */
  add: binary(Opcode.Add),
  /** `sub`. */
  sub: binary(Opcode.Sub),
  /** `mul`. */
  mul: binary(Opcode.Mul),
  /** `udiv`. */
  udiv: binary(Opcode.UDiv),
  /** `sdiv`. */
  sdiv: binary(Opcode.SDiv),
  /** `urem`. */
  urem: binary(Opcode.URem),
  /** `srem`. */
  srem: binary(Opcode.SRem),
  /** `shl`. */
  shl: binary(Opcode.Shl),
  /** `lshr`. */
  lshr: binary(Opcode.LShr),
  /** `ashr`. */
  ashr: binary(Opcode.AShr),
  /** `and`. */
  and: binary(Opcode.And),
  /** `or`. */
  or: binary(Opcode.Or),
  /** `xor`. */
  xor: binary(Opcode.Xor),
  /** `fadd`. */
  fadd: binary(Opcode.FAdd),
  /** `fsub`. */
  fsub: binary(Opcode.FSub),
  /** `fmul`. */
  fmul: binary(Opcode.FMul),
  /** `fdiv`. */
  fdiv: binary(Opcode.FDiv),
  /** `frem`. */
  frem: binary(Opcode.FRem),
  /** `fneg`. */
  fneg: unary(Opcode.FNeg),
  /** `trunc`. */
  trunc: unary(Opcode.Trunc),
  /** `zext`. */
  zext: unary(Opcode.ZExt),
  /** `sext`. */
  sext: unary(Opcode.SExt),
  /** `fptrunc`. */
  fptrunc: unary(Opcode.FPTrunc),
  /** `fpext`. */
  fpext: unary(Opcode.FPExt),
  /** `fptoui`. */
  fptoui: unary(Opcode.FPToUI),
  /** `fptosi`. */
  fptosi: unary(Opcode.FPToSI),
  /** `uitofp`. */
  uitofp: unary(Opcode.UIToFP),
  /** `sitofp`. */
  sitofp: unary(Opcode.SIToFP),
  /** `ptrtoint`. */
  ptrtoint: unary(Opcode.PtrToInt),
  /** `inttoptr`. */
  inttoptr: unary(Opcode.IntToPtr),
  /** `bitcast`. */
  bitcast: unary(Opcode.BitCast),
  /** `freeze`. */
  freeze: unary(Opcode.Freeze),
  /** `load`. */
  load: unary(Opcode.Load),
  /** `store`, by its value and its address. */
  store: <P extends [value: PatternLike, pointer: PatternLike]>(...operands: P): Pattern<CapturesOf<P>, Instruction> =>
    operation(Opcode.Store, operands),
  /** `icmp`. */
  icmp: comparison<IntPredicate>(Opcode.ICmp, INT_PREDICATES),
  /** `fcmp`. */
  fcmp: comparison<FloatPredicate>(Opcode.FCmp, FLOAT_PREDICATES),
  /** `sub 0, x`. */
  neg: ((operand, flags) => operation(Opcode.Sub, [0, operand], flags)) as UnaryPattern,
  /** `xor x, -1`, in either order. */
  not: <P extends PatternLike>(operand: P): Pattern<CapturesOf<[P]>, Instruction> =>
    operation(Opcode.Xor, [operand, -1], { commutative: true }),
  /** `select`. */
  select: <P extends [condition: PatternLike, ifTrue: PatternLike, ifFalse: PatternLike]>(
    ...operands: P
  ): Pattern<CapturesOf<P>, Instruction> => operation(Opcode.Select, operands),
  /** Any instruction, by its opcode and a pattern for each of its operands. */
  op: <P extends PatternLike[]>(opcode: Opcode, ...operands: P): Pattern<CapturesOf<P>, Instruction> =>
    operation(opcode, operands),
  /** A `call`, `invoke` or `callbr`, by its callee and all of its arguments. */
  call: <F extends PatternLike, P extends PatternLike[]>(
    callee: F,
    ...args: P
  ): Pattern<CapturesOf<[F, ...P]>, CallBase> => call(waysOf(callee), args),
  /** A call of an intrinsic, whatever types it is overloaded on, by all of its arguments. */
  intrinsic<P extends PatternLike[]>(name: IntrinsicName, ...args: P): Pattern<CapturesOf<P>, CallBase> {
    const wanted = intrinsicNamed(name);
    return call(
      (callee, captured) => (callee instanceof IRFunction && lookupIntrinsic(callee.name) === wanted ? [captured] : []),
      args,
    );
  },
  /** What fits `part` and has exactly one use, so that it goes away with its user. */
  oneUse: <C extends object, V extends Value>(part: Pattern<C, V>): Pattern<C, V> =>
    Pattern._of<C, V>(waysOf(part)).where((value) => value.hasOneUse),
  /** What fits any of the alternatives; the first that does is taken. */
  anyOf<P extends PatternLike[]>(...alternatives: P): Pattern<{ [I in keyof P]: CapturesOf<[P[I]]> }[number]> {
    const parts = alternatives.map(waysOf);
    return Pattern._of((value, captured) => parts.flatMap((part) => part(value, captured)));
  },
};
