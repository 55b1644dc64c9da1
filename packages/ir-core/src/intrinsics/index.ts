export { type IntrinsicName, isIntrinsicName } from "./names";
