// Choices of types for the overloads of an intrinsic.
import { f32, type FunctionType, i16, i32, IRError, ptr, type Type, vectorType } from "ir-core";
import { type Intrinsic, intrinsicType } from "ir-core/internal";
import { classTakes } from "../../packages/ir-core/src/intrinsics/patterns";

/** 840 lanes can be split into any number of parts from 2 to 8. */
const VECTORS = [i32, f32, ptr, i16].map((element) => vectorType(element, 840));

/** At least one type of each class that an overload can take. */
export const CANDIDATES: readonly Type[] = [i32, f32, ptr, ...VECTORS];

function candidatesFor({ result, params }: Intrinsic, index: number): readonly Type[] {
  const parts = [result, ...params].flatMap((pattern) => (pattern.kind === "struct" ? pattern.elements : [pattern]));
  const overload = parts.find((pattern) => pattern.kind === "overload" && pattern.index === index);
  return overload?.kind === "overload" ? CANDIDATES.filter((type) => classTakes(overload.takes, type)) : CANDIDATES;
}

/** Overloads that suit `intrinsic` and start with `chosen`, and the type that they give it. */
export function sample(intrinsic: Intrinsic, chosen: Type[] = []): [Type[], FunctionType] | undefined {
  if (chosen.length === intrinsic.overloadCount) {
    try {
      return [chosen, intrinsicType(intrinsic, chosen)];
    } catch (error) {
      if (error instanceof IRError) return undefined;
      throw error;
    }
  }
  for (const type of candidatesFor(intrinsic, chosen.length)) {
    const found = sample(intrinsic, [...chosen, type]);
    if (found !== undefined) return found;
  }
  return undefined;
}
