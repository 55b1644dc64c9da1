// What instructions and constant expressions have in common. A reason starts with LLVM's wording.
import { type CastOpcode, type Constant, ConstantInt, i32, Opcode, type Type, UndefValue, type Value } from "ir-core";
import {
  castProblem,
  Flag,
  gepProblem,
  haveSameShape,
  intValueOf,
  isConstantId,
  isSized,
  OPCODES,
  shuffleProblem,
} from "ir-core/internal";
import { checkLaneCount } from "./constants/aggregates";
import { Token } from "./lexing/token";
import type { Parser } from "./parser";

/** Reads the flags that `opcode` allows, in any order, and gives their mask. */
export function parseFlags(p: Parser, opcode: Opcode): number {
  let flags = 0;
  while (p.token === Token.Word) {
    const { flag } = p.atom;
    if (flag === 0 || (flag & ~OPCODES[opcode].flags) !== 0) break;
    const mayRepeat = opcode === Opcode.GetElementPtr || opcode === Opcode.Trunc || (flag & Flag.Fast) !== 0;
    if ((flags & flag) !== 0 && !mayRepeat) break;
    flags |= flag;
    p.next();
  }
  return flags;
}

/** The rule of the casts. */
export function checkCast(p: Parser, opcode: CastOpcode, from: Type, to: Type, at: number): void {
  const problem = castProblem(opcode, from, to);
  if (problem !== undefined) p.fail(`invalid cast opcode for cast from '${from}' to '${to}': ${problem}`, at);
}

/** The rule of `getelementptr`. */
export function checkGEP(p: Parser, source: Type, pointer: Type, indices: readonly Value[], at: number): void {
  const problem = gepProblem(source, pointer, indices);
  if (problem !== undefined)
    p.check(
      indices.length > 0 || pointer.scalarType.kind !== "pointer" ? problem : undefined,
      gepReason(source, pointer, indices),
      at,
    );
}

function gepReason(source: Type, pointer: Type, indices: readonly Value[]): string {
  if (pointer.scalarType.kind !== "pointer") return "base of getelementptr must be a pointer";
  if (indices.some(({ type }) => type.scalarType.kind !== "int")) return "getelementptr index must be an integer";
  const vectors = [pointer, ...indices.map(({ type }) => type)].filter(({ kind }) => kind === "vector");
  if (!vectors.every((vector) => haveSameShape(vector, vectors[0])))
    return "getelementptr vector index has a wrong number of elements";
  return isSized(source) ? "invalid getelementptr indices" : "base element of getelementptr must be sized";
}

/** The lanes that the constant `mask` picks from `first` and `second`, with -1 for poison. */
export function shuffleMaskOf(p: Parser, first: Value, second: Value, mask: Value, at: number): number[] {
  const reason = "invalid shufflevector operands";
  const { type } = mask;
  const scalable = first.type.kind === "vector" && first.type.scalable;
  if (!isConstantId(mask.valueId) || type.kind !== "vector" || type.element !== i32 || type.scalable !== scalable) {
    p.fail(`${reason}: the mask must be a constant vector of i32, and scalable if the operands are`, at);
  }
  checkLaneCount(p, type, at);
  const lanes = Array.from({ length: type.length }, (_, i) => {
    const lane = (mask as Constant).getAggregateElement(i);
    if (lane instanceof ConstantInt) return Number(intValueOf(lane)) >>> 0;
    return lane instanceof UndefValue ? -1 : p.fail(`${reason}: lane ${i} of the mask is not a number`, at);
  });
  p.check(shuffleProblem(first.type, second.type, lanes), reason, at);
  return lanes;
}
