export { declarationProblem, mangledNameIn } from "./declarations";
export { immediateProblem } from "./immediates";
export { type IntrinsicInstance, intrinsicInstance } from "./instances";
export { mangleIntrinsicName } from "./mangling";
export { intrinsicNamed } from "./names";
export { describePattern, type Overloads, typeOfPattern, type TypePattern } from "./patterns";
export {
  inferOverloads,
  initialAttributes,
  intrinsicFor,
  intrinsicAttributes,
  type IntrinsicMatch,
  intrinsicType,
  matchIntrinsic,
} from "./signatures";
export {
  argumentComments,
  formInVersion,
  Intrinsic,
  intrinsicForms,
  intrinsicNamesBeside,
  isUpgradedBy,
  lookupIntrinsic,
} from "./table";
