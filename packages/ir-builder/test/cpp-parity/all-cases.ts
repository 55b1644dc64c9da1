import type { Cases } from "./fixture";
import { controlCases } from "./control-cases";
import { intrinsicCases } from "./intrinsic-cases";
import { memoryCases, memoryIntrinsicCases } from "./memory-cases";
import { arithmeticCases, castCases, comparisonCases } from "./operator-cases";
import { vectorCases } from "./vector-cases";

/** The twin of each case of cases.cpp. */
export const cases: Cases = {
  ...arithmeticCases,
  ...comparisonCases,
  ...castCases,
  ...memoryCases,
  ...vectorCases,
  ...controlCases,
  ...intrinsicCases,
  ...memoryIntrinsicCases,
};
