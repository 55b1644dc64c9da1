export { DataLayout } from "./data-layout";
export { StructLayout } from "./struct-layout";
export { resolveTarget, type Target } from "./targets";
