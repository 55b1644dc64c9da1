// Random calls of each hook of a folder.
import type { Folder } from "ir-builder";
import * as ir from "ir-core";
import { type Constant, Opcode, type Type, type Value } from "ir-core";
import {
  aggregateIndexedType,
  castProblem,
  elementCount,
  flagsWithin,
  FLOAT_PREDICATES,
  INT_PREDICATES,
  isAggregate,
  OPCODES,
  primitiveSizeInBits,
  withShapeOf,
} from "ir-core/internal";
import type { Constants } from "./constants";

/** One call of a hook, as the fields that oracle.cpp reads, and as a function that makes the call here. */
export interface Question {
  readonly hook: string;
  readonly operation?: string;
  readonly flags?: ir.InstructionFlags;
  readonly type?: Type;
  readonly numbers?: readonly number[];
  readonly operands: readonly Constant[];
  readonly ask: (folder: Required<Folder>) => Value | undefined;
}

function opcodesFrom<O extends Opcode>(first: O, last: O): O[] {
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) as O);
}

const BINARY_OPCODES = opcodesFrom<ir.BinaryOpcode>(Opcode.Add, Opcode.Xor);
const CAST_OPCODES = opcodesFrom<ir.CastOpcode>(Opcode.Trunc, Opcode.AddrSpaceCast);

function pair(make: Constants, type: Type): [Constant, Constant] {
  const first = make.of(type);
  return [first, make.random.oneIn(12) ? first : make.of(type)];
}

function binaryOn(make: Constants, opcode: ir.BinaryOpcode, [lhs, rhs]: Constant[]): Question {
  const allowed = flagsWithin(OPCODES[opcode].flags).filter((flag) => ["nuw", "nsw", "exact"].includes(flag));
  const flags = Object.fromEntries(allowed.filter(() => make.random.oneIn(3)).map((flag) => [flag, true]));
  const ask: Question["ask"] = (folder) => folder.foldBinOp(opcode, lhs, rhs, flags);
  return { hook: "binary", operation: ir.getOpcodeName(opcode), flags, operands: [lhs, rhs], ask };
}

function binary(make: Constants): Question {
  const opcode = make.random.pick(BINARY_OPCODES);
  const lane = ir.getOpcodeName(opcode).startsWith("f") ? make.floatType() : make.intType();
  return binaryOn(make, opcode, pair(make, make.shaped(lane)));
}

/** Masks and differences of addresses, which the layout decides. */
function addressArithmetic(make: Constants): Question {
  const type = make.indexType();
  const lhs = make.intExpression(type, 2);
  if (make.random.oneIn(2)) return binaryOn(make, Opcode.Sub, [lhs, make.intExpression(type, 2)]);
  return binaryOn(make, Opcode.And, [lhs, make.smallInt(type)]);
}

function unary(make: Constants): Question {
  const operand = make.of(make.shaped(make.anyFloatType()));
  return { hook: "unary", operands: [operand], ask: (folder) => folder.foldUnOp(Opcode.FNeg, operand, {}) };
}

function compare(make: Constants): Question {
  const lane = make.random.pick([make.intType(), make.anyFloatType(), make.pointerType()]);
  const predicate = make.random.pick<ir.Predicate>(lane.kind === "float" ? FLOAT_PREDICATES : INT_PREDICATES);
  const [lhs, rhs] = pair(make, make.shaped(lane));
  const ask: Question["ask"] = (folder) => folder.foldCmp(predicate, lhs, rhs, {});
  return { hook: "compare", operation: predicate, operands: [lhs, rhs], ask };
}

function castOf(opcode: ir.CastOpcode, value: Constant, type: Type): Question {
  const ask: Question["ask"] = (folder) => folder.foldCast(opcode, value, type);
  return { hook: "cast", operation: ir.getOpcodeName(opcode), type, operands: [value], ask };
}

function cast(make: Constants): Question {
  const opcode = make.random.pick(CAST_OPCODES);
  const lane = (): Type => make.random.pick([make.intType(), make.anyFloatType(), make.pointerType()]);
  for (;;) {
    const from = make.shaped(lane());
    const isAddress = opcode === Opcode.PtrToAddr && from.scalarType.kind === "pointer";
    const to = isAddress ? make.world.module.dataLayout.getIndexType(from) : withShapeOf(from, lane());
    if (castProblem(opcode, from, to) === undefined) return castOf(opcode, make.of(from), to);
  }
}

/** A bitcast that changes the number of lanes. */
function regrouping(make: Constants): Question {
  const { random } = make;
  const bits = random.pick([16, 32, 64, 128]);
  const lanes = [ir.i1, ir.i8, ir.i16, ir.i32, ir.i64, ir.i128, ir.f16, ir.f32, ir.f64, ir.f128];
  const someType = (): Type => {
    const lane = random.pick(lanes.filter((type) => type.bits <= bits && type.bits * 16 >= bits));
    return primitiveSizeInBits(lane) === bits && !random.oneIn(4) ? lane : ir.vectorType(lane, bits / lane.bits);
  };
  return castOf(Opcode.BitCast, make.of(someType()), someType());
}

function gep(make: Constants): Question {
  const { random } = make;
  const shape = random.oneIn(8) ? ir.vectorType(ir.i8, 2) : ir.i8;
  const maybeVector = (type: Type): Type => (random.oneIn(2) ? withShapeOf(shape, type) : type);
  const [type, indices] = make.gepPath(2, maybeVector);
  const pointer = make.of(maybeVector(make.pointerType()));
  const flags = make.gepFlags();
  const ask: Question["ask"] = (folder) => folder.foldGEP(type, pointer, indices, flags);
  return { hook: "gep", flags, type, operands: [pointer, ...indices], ask };
}

function select(make: Constants): Question {
  const type = make.random.oneIn(6) ? make.aggregateType() : make.shaped(make.scalarType());
  const condition = make.of(make.random.oneIn(3) ? ir.i1 : withShapeOf(type, ir.i1));
  const [onTrue, onFalse] = pair(make, type);
  return {
    hook: "select",
    operands: [condition, onTrue, onFalse],
    ask: (f) => f.foldSelect(condition, onTrue, onFalse),
  };
}

function aggregatePart(make: Constants): Question {
  const aggregate = make.of(make.aggregateType());
  const numbers: number[] = [];
  let part = aggregate.type;
  while (isAggregate(part) && (numbers.length === 0 || !make.random.oneIn(3))) {
    numbers.push(make.random.below(elementCount(part)));
    part = aggregateIndexedType(aggregate.type, numbers) as Type;
  }
  if (make.random.oneIn(2)) {
    return { hook: "extractvalue", numbers, operands: [aggregate], ask: (f) => f.foldExtractValue(aggregate, numbers) };
  }
  const value = make.of(part);
  const ask: Question["ask"] = (folder) => folder.foldInsertValue(aggregate, value, numbers);
  return { hook: "insertvalue", numbers, operands: [aggregate, value], ask };
}

/** A vector, which now and then is an expression. */
function someVector(make: Constants, type: ir.VectorType): Constant {
  const vector = make.of(type);
  if (!make.random.oneIn(6)) return vector;
  if (type.element.kind === "pointer" && !type.scalable) return ir.constGEP(ir.i32, vector, [make.smallInt(ir.i64)]);
  return ir.constInsertElement(vector, make.of(type.element), type.scalable ? 1 : make.intExpression(ir.i32, 0));
}

function vectorLane(make: Constants): Question {
  const { random } = make;
  const type = make.vectorOf(make.scalarType());
  const vector = someVector(make, type);
  // LLVM cuts a huge index into a scalable vector down to 32 bits, which is not worth copying.
  const index =
    random.oneIn(5) && !type.scalable
      ? make.of(make.indexType())
      : make.indexType().const(random.below(type.length + 1));
  if (random.oneIn(2)) {
    return { hook: "extractelement", operands: [vector, index], ask: (f) => f.foldExtractElement(vector, index) };
  }
  const lane = make.of(type.element);
  return {
    hook: "insertelement",
    operands: [vector, lane, index],
    ask: (f) => f.foldInsertElement(vector, lane, index),
  };
}

function shuffle(make: Constants): Question {
  const { random } = make;
  const type = make.vectorOf(make.scalarType());
  const [first, second] = [someVector(make, type), make.of(type)];
  const uniform = type.scalable || random.oneIn(5) ? random.pick([0, 0, -1]) : undefined;
  const numbers = Array.from({ length: 1 + random.below(4) }, () => uniform ?? random.below(2 * type.length + 1) - 1);
  const ask: Question["ask"] = (folder) => folder.foldShuffleVector(first, second, numbers);
  return { hook: "shufflevector", numbers, operands: [first, second], ask };
}

/** The name, operands and result type of a call of an intrinsic. */
function intrinsicCall(make: Constants): [string, Constant[], Type] {
  const { random } = make;
  const [int, float] = [make.shaped(make.intType()), make.shaped(make.floatType())];
  const signed = (...names: string[]): string => random.pick(["s", "u"]) + random.pick(names);
  const choice = random.pick(["min", "max"]) + random.pick(["num", "imum", "imumnum"]);
  return random.call<[string, Constant[], Type]>(
    () => [signed("min", "max", "add.sat", "sub.sat"), pair(make, int), int],
    () => [signed("cmp"), pair(make, int), withShapeOf(int, ir.i8)],
    () => [
      `${signed("add", "sub", "mul")}.with.overflow`,
      pair(make, int),
      ir.structType([int, withShapeOf(int, ir.i1)]),
    ],
    () => [random.pick(["abs", "ctlz", "cttz"]), [make.of(int), make.int(ir.i1)], int],
    () => [choice, pair(make, float), float],
    () => ["copysign", pair(make, float), float],
    () => ["ldexp", [make.of(float), make.of(withShapeOf(float, ir.i32))], float],
    () => ["is.fpclass", [make.of(float), ir.i32.const(random.below(1024))], withShapeOf(float, ir.i1)],
  );
}

function intrinsic(make: Constants): Question {
  const [name, operands, type] = intrinsicCall(make);
  const operation = `llvm.${name}`;
  const ask: Question["ask"] = (folder) => folder.foldBinaryIntrinsic(operation, operands[0], operands[1], type, {});
  return { hook: "intrinsic", operation, type, operands, ask };
}

// prettier-ignore
const KINDS = [
  binary, binary, binary, binary, binary, binary, addressArithmetic, unary, compare, compare, compare, cast, cast, cast,
  regrouping, gep, gep, select, aggregatePart, vectorLane, shuffle, intrinsic, intrinsic,
];

export function randomQuestion(make: Constants): Question {
  return make.random.pick(KINDS)(make);
}
