import { type BasicBlock, type GlobalValue, IRError, type Module } from "ir-core";
import { quoteName } from "ir-core/internal";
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
  private readonly assigned = new Map<GlobalValue, number>();

  override mention(global: GlobalValue): void {
    const name = this.names.get(global);
    if (name === undefined) this.names.set(global, global._name);
    else if (name !== global._name) throw changedError(name, `renamed to ${global._reference()}`);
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
    this.isFinal = true;
  }
}

function changedError(name: string, change: string): IRError {
  const subject = name === "" ? "an unnamed global" : `@${quoteName(name)}`;
  return new IRError(`ModuleWriter: ${subject} was ${change} after text that mentions it was written`);
}
