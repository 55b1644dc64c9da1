export { DataLayout } from "./data-layout";
export { StructLayout } from "./struct-layout";
export { resolveTarget, type Target } from "./targets";
export { alignOf, offsetOf, sizeOf } from "./size-constants";
