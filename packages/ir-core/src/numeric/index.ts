export type { FloatFormat } from "./float-format";
