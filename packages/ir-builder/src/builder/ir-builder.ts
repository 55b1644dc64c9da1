import { addFamilies, inspectAsText, placeText, refuseSurplusArguments } from "ir-core/internal";
import { AddressMethods } from "./addresses";
import { ArithmeticMethods } from "./arithmetic";
import { BuilderBase } from "./base";
import { CallMethods } from "./calls";
import { CastMethods } from "./casts";
import { ComparisonMethods } from "./comparisons";
import { ControlFlowMethods } from "./control-flow";
import { ElementMethods } from "./elements";
import { ExceptionMethods } from "./exceptions";
import { AccessIndexMethods } from "./intrinsics/access-indices";
import { AnyIntrinsicMethods } from "./intrinsics/any-intrinsic";
import { ConstrainedMethods } from "./intrinsics/constrained";
import { HeapMethods } from "./intrinsics/heap";
import { MarkerMethods } from "./intrinsics/markers";
import { MaskedMethods } from "./intrinsics/masked";
import { MathMethods } from "./intrinsics/math";
import { ReductionMethods } from "./intrinsics/reductions";
import { StatepointMethods } from "./intrinsics/statepoints";
import { TransferMethods } from "./intrinsics/transfers";
import { VectorMethods } from "./intrinsics/vectors";
import { MemoryMethods } from "./memory";
import { SelectMethods } from "./selects";

export interface IRBuilder
  extends
    ArithmeticMethods,
    ComparisonMethods,
    CastMethods,
    MemoryMethods,
    AddressMethods,
    ElementMethods,
    SelectMethods,
    ControlFlowMethods,
    ExceptionMethods,
    CallMethods,
    AnyIntrinsicMethods,
    ConstrainedMethods,
    MathMethods,
    HeapMethods,
    TransferMethods,
    MarkerMethods,
    VectorMethods,
    ReductionMethods,
    MaskedMethods,
    StatepointMethods,
    AccessIndexMethods {}

/**
 * Makes instructions at an insert point, as LLVM's `IRBuilder` does.
 *
 * A method's last argument is the name of the result, or an options object. A method that the folder may answer
 * returns a `Value`, and the others return their instruction. Misuse throws an `IRError` and changes nothing.
 */
export class IRBuilder extends BuilderBase {
  /** Says where the builder stands. */
  override toString(): string {
    return `IRBuilder${placeText(this._block) || " (no insert point)"}`;
  }

  static {
    addFamilies(this, [
      ArithmeticMethods,
      ComparisonMethods,
      CastMethods,
      MemoryMethods,
      AddressMethods,
      ElementMethods,
      SelectMethods,
      ControlFlowMethods,
      ExceptionMethods,
      CallMethods,
      AnyIntrinsicMethods,
      ConstrainedMethods,
      MathMethods,
      HeapMethods,
      TransferMethods,
      MarkerMethods,
      VectorMethods,
      ReductionMethods,
      MaskedMethods,
      StatepointMethods,
      AccessIndexMethods,
    ]);
    refuseSurplusArguments(this, ["createInvoke", "createCallBr", "createIntrinsic"]);
    inspectAsText(this.prototype);
  }
}
