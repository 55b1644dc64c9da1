import { type CallBase, type FunctionMetadata, MetadataAsValue, type Type, type Value } from "ir-core";
import { haveSameShape, laneCount, primitiveSizeInBits } from "ir-core/internal";
import type { Body } from "../body";
import type { Problem } from "../context";
import { unsignedOf } from "../queries";

/** A call whose types suit its intrinsic's signature. */
export interface IntrinsicCall {
  readonly call: CallBase;
  /** Without "llvm." and without types. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly result: Type;
  readonly body: Body;
}

/** The first rule of its own intrinsic that a call breaks. */
export type Rule = (call: IntrinsicCall) => Problem;

/** The value of an argument that has to be an immediate. If it is none, which another rule reports, this is NaN. */
export function immediate(arg: Value): number {
  return unsignedOf(arg) ?? NaN;
}

/** What an argument of type `metadata` holds. */
export function metadataIn(arg: Value): FunctionMetadata | undefined {
  return arg instanceof MetadataAsValue ? arg.metadata : undefined;
}

/** Whether `arg` is a metadata string, and one of `words`. */
export function isOneOf(arg: Value, words: readonly string[]): boolean {
  return words.includes(metadataIn(arg) as string);
}

/** The width of an integer or float, or of each lane of a vector of them; otherwise 0. */
export function laneBits({ scalarType }: Type): number {
  return primitiveSizeInBits(scalarType);
}

/** The least that the number of lanes of `type` can be in the function of `body`. */
export function leastLaneCount(type: Type, { fn }: Body): number {
  const isScalable = type.kind === "vector" && type.scalable;
  return laneCount(type) * ((isScalable && fn.attributes.fn.get("vscale_range")?.[0]) || 1);
}

/** `mixed` if only one of the types is a vector, and `unequal` if they are vectors of different lengths. */
export function shapeProblem(a: Type, b: Type, mixed: string, unequal: string): Problem {
  return (a.kind === "vector") !== (b.kind === "vector") ? mixed : !haveSameShape(a, b) && unequal;
}
