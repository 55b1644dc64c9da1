export { IRBuilder } from "./ir-builder";
export type { GEPOptions, GlobalStringOptions } from "./addresses";
export type { DisjointOptions, OperatorOptions } from "./arithmetic";
export type { CallOptions, InvokeOptions } from "./call-path";
export type { NonNegOptions } from "./casts";
export type { ICmpOptions } from "./comparisons";
export type { LaneOf, ShuffleMask, SplatOptions } from "./elements";
export type { LandingPadOptions } from "./exceptions";
export type { AllocaOptions, AtomicOptions, CmpXchgOptions, FenceOptions, MemoryOptions } from "./memory";
export type {
  AfterCallee,
  CallArgs,
  Callee,
  CalleeOrSignature,
  FloatValue,
  Index,
  IntOrPointerValue,
  IntValue,
  Operands,
  PointerValue,
} from "./operand-types";
export type { ExactOptions, FastMathOptions, InstructionOptions, NameOr, ProfileOptions, WrapOptions } from "./options";
export type { SelectOptions } from "./selects";
export type { BuilderOptions, InsertPosition } from "./state";
export type { IntrinsicArgument } from "./intrinsics/any-intrinsic";
export type { ConstrainedOptions, ExceptionBehavior, RoundingMode } from "./intrinsics/constrained-path";
export type { FreeOptions, MallocOptions } from "./intrinsics/heap";
export type { TransferOptions } from "./intrinsics/transfers";
export type { AlignmentAssumptionOptions, InvariantOptions } from "./intrinsics/markers";
export type { QuantityOptions, TrailingZerosOptions } from "./intrinsics/vectors";
export type { IntReduceOptions } from "./intrinsics/reductions";
export type { GatherOptions, MaskedLoadOptions, MaskOptions } from "./intrinsics/masked";
export type { StatepointOptions } from "./intrinsics/statepoints";
