import { AttributeList, type BasicBlock, type GlobalValue, IRError, type IRFunction, type Module } from "ir-core";
import { abiAttributesOf, quoteName, referenceText } from "ir-core/internal";
import { GlobalSlots } from "../slots";

/**
 * What streamed text has said about globals, most of which are defined only at its end.
 *
 * An unnamed global gets its number when it is first mentioned, and LLVM wants the definitions in that order.
 */
export class StreamedGlobals extends GlobalSlots {
  /** The unnamed globals, by number. */
  readonly unnamed: GlobalValue[] = [];
  /** Set when the text has the address of a block of another function, whose name or number may still change. */
  hasForeignBlock = false;
  private isFinal = false;
  private readonly names = new Map<GlobalValue, string>();
  /** How each function that was defined or called took its arguments then. Definition and calls must agree on that. */
  private readonly signatures = new Map<IRFunction, Pick<IRFunction, "callingConv" | "attributes">>();
  private readonly assigned = new Map<GlobalValue, number>();

  override mention(global: GlobalValue): void {
    const name = this.names.get(global);
    if (name === undefined) this.names.set(global, global.name);
    else if (name !== global.name) throw changedError(name, `renamed to ${referenceText(global)}`);
  }

  override mentionSignature(fn: IRFunction): void {
    const signature = this.signatures.get(fn);
    const { callingConv, attributes } = fn;
    if (signature === undefined) return void this.signatures.set(fn, { callingConv, attributes });
    if (callingConv !== signature.callingConv) throw changedError(fn.name, "given another calling convention");
    if (attributes !== signature.attributes && !passAlike(attributes, signature.attributes)) {
      throw changedError(fn.name, "given other ABI attributes");
    }
  }

  override numberOf(global: GlobalValue): number {
    let number = this.assigned.get(global);
    if (number === undefined) this.assigned.set(global, (number = this.unnamed.push(global) - 1));
    return number;
  }

  override foreignBlockNumber(block: BasicBlock): number {
    this.hasForeignBlock = true;
    // A draft is thrown away, and must not leave numbers behind that may change.
    return this.isFinal ? super.foreignBlockNumber(block) : -1;
  }

  /** Takes `module` as complete. Throws unless the text so far still means its globals. */
  close(module: Module): void {
    for (const [global, name] of this.names) {
      if (global.parent !== module) throw changedError(name, "taken out of the module");
      this.mention(global);
    }
    for (const fn of this.signatures.keys()) this.mentionSignature(fn);
    this.isFinal = true;
  }
}

function passAlike(a: AttributeList, b: AttributeList): boolean {
  const [first, second] = [a, b].map(({ ret, params }) =>
    AttributeList.from({ ret: abiAttributesOf(ret), params: params.map(abiAttributesOf) }),
  );
  return first.equals(second);
}

function changedError(name: string, change: string): IRError {
  const subject = name === "" ? "an unnamed global" : `@${quoteName(name)}`;
  return new IRError(`ModuleWriter: ${subject} was ${change} after text that mentions it was written`);
}
