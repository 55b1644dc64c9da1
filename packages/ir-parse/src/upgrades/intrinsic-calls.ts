import type { CallBase, Value } from "ir-core";
import { isLocalId, storedNameOf } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";

/** Whether a global of this name is reserved for LLVM. */
export function isReservedName(name: string): boolean {
  return name.startsWith("llvm.");
}

/** The uses of the intrinsics, gathered while reading, so that declaring and upgrading them needs no use lists. */
export class IntrinsicCalls {
  /** Every call, in the order of the text. */
  readonly all: CallBase[] = [];
  /** Where each intrinsic is first used other than as a callee. */
  readonly addresses = new Map<string, number>();
  private readonly byName = new Map<string, CallBase[]>();

  noteCall(call: CallBase, callee: Value): void {
    const name = storedNameOf(callee);
    if (typeof name !== "string" || !isReservedName(name) || isLocalId(callee.valueId)) return;
    this.all.push(call);
    const calls = this.byName.get(name);
    if (calls === undefined) this.byName.set(name, [call]);
    else calls.push(call);
  }

  noteAddress(key: Atom | number, at: number): void {
    if (typeof key !== "number" && isReservedName(key.text) && !this.addresses.has(key.text))
      this.addresses.set(key.text, at);
  }

  /** The calls that were written with this name, in order. */
  of(name: string): readonly CallBase[] {
    return this.byName.get(name) ?? [];
  }
}
