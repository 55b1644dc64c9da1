export { declareIntrinsic } from "./declarations";
export { type IntrinsicName, isIntrinsicName } from "./names";
