import { inspectAsText, placeText } from "ir-core/internal";
import { ShortPathBuilder } from "./short-paths";

/**
 * Makes instructions at an insert point, as LLVM's `IRBuilder` does.
 *
 * A method's last argument is the name of the result, or an options object. A method that the folder may answer
 * returns a `Value`, and the others return their instruction. Misuse throws an `IRError` and changes nothing.
 * The methods come from a chain of base classes, one for each family of instructions.
 */
export class IRBuilder extends ShortPathBuilder {
  /** Says where the builder stands. */
  override toString(): string {
    return `IRBuilder${placeText(this._block) || " (no insert point)"}`;
  }

  static {
    inspectAsText(this.prototype);
  }
}
