export { defineFunction, type Exprs } from "./define-function";
export type { FloatExpr, IntExpr, IntOrPointerExpr, PointerExpr, ValueOrLiteral } from "./expr/base";
export type { ArrayExpr, StructExpr } from "./expr/aggregates";
export { Expr } from "./expr/expr";
export type { Reduction, VectorExpr, VectorOf } from "./expr/vectors";
export type { Overflowing } from "./expr/math";
export { FunctionBuilder, type LocalOptions } from "./function-builder";
export type { ElementOf, FieldKey, FieldType } from "./parts";
export {
  type ArrayPlace,
  type AtomicUpdateOptions,
  type CompareExchangeOptions,
  type Exchanged,
  Place,
  type PlaceOptions,
  type StructPlace,
} from "./place";
export type { Condition, IfArm, Switch, SwitchArm } from "./statements/branches";
export type { CalleeOptions, TryHandlers } from "./statements/calls";
export type { Returned } from "./statements/exits";
export type { Bound, Loop, RangeOptions } from "./statements/loops";
export { Variable, type VariableOptions } from "./variable";
