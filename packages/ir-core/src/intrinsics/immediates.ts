import type { ConstantInt } from "../constants/scalars";
import { operandText } from "../values/describe";
import type { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import type { Intrinsic } from "./table";

/** Why `value` cannot be argument `index` of `intrinsic`, where that must be a constant, perhaps within a range. */
export function immediateProblem(intrinsic: Intrinsic, index: number, value: Value): string | undefined {
  if (!intrinsic.isImmArg(index) || value.valueId === ValueKind.ConstantFP) return undefined;
  const range = intrinsic.attributes[index + 2].range;
  if (value.valueId === ValueKind.ConstantInt && range === undefined) return undefined;
  const what = `argument ${index} of ${intrinsic.name}`;
  if (value.valueId !== ValueKind.ConstantInt) return `${what} must be a constant number, got ${operandText(value)}`;
  const [lower, upper] = range!.map(BigInt);
  const { zextValue, sextValue } = value as ConstantInt;
  const isWithin = [zextValue, sextValue].some((number) => number >= lower && number < upper);
  return isWithin ? undefined : `${what} must be from ${lower} to ${upper - 1n}, got ${sextValue}`;
}
