export { buildBefore } from "./build-before";
export { Coroutine } from "./coroutines/coroutine";
export { coroutineType, CoroutineType } from "./coroutines/coroutine-type";
export { type CoroutineBuilder, defineCoroutine } from "./coroutines/define-coroutine";
export * from "./data/index";
export { defineFunction, type Exprs } from "./define-function";
export {
  type CatchAll,
  declareException,
  type ExceptionOptions,
  ExceptionType,
  type ExceptionHandler,
} from "./exceptions/exception-type";
export type { ExceptionPayload, TryHandlers } from "./exceptions/methods";
export type { FloatExpr, IntExpr, IntOrPointerExpr, PointerExpr, ValueOrLiteral } from "./expr/base";
export type { ArrayExpr, StructExpr, TaggedUnionExpr } from "./expr/aggregates";
export { Expr } from "./expr/expr";
export type { Reduction, VectorExpr, VectorOf } from "./expr/vectors";
export type { Overflowing } from "./expr/math";
export { FunctionBuilder } from "./function-builder";
export type { LoweredCallee } from "./lowering";
export type { ElementOf, FieldKey, FieldsOf, FieldType, TypeOf } from "./parts";
export {
  type ArrayPlace,
  type AtomicUpdateOptions,
  type CompareExchangeOptions,
  type Exchanged,
  Place,
  type PlaceOptions,
  type StructPlace,
  type TaggedUnionPlace,
} from "./place";
export { Label } from "./scopes/label";
export type { Condition, IfArm, Switch, SwitchArm } from "./statements/branches";
export type { CallArgsAndOptions, CalleeOptions } from "./statements/calls";
export type { Returned } from "./statements/exits";
export type { BranchHints, SwitchHints } from "./statements/hints";
export type { Bound, ForOptions, Loop, RangeOptions } from "./statements/loops";
export { Variable, type VariableOptions } from "./variable";
