import type { DbgRecord } from "../metadata/debug-record";
import type { DILocation } from "../metadata/node";
import type { Attachment } from "../containers/attachments";
import { Links } from "../values/use";
import type { Value } from "../values/value";

/** @internal The tag of an operand bundle and how many operands it has. */
export interface BundleShape {
  readonly tag: string;
  readonly count: number;
}

/** @internal What an instruction has beside its operands and flags. */
export type Extras = InstructionExtras | DILocation;

/** @internal What few instructions have. One that has only a debug location holds that in place of this object. */
export class InstructionExtras {
  debugLoc: DILocation | undefined;
  /** Never changed in place, so clones share it. */
  attachments: readonly Attachment[] | undefined = undefined;
  records: DbgRecord[] | undefined = undefined;
  syncScope = "";
  bundles: readonly BundleShape[] | undefined = undefined;
  callSite: string | undefined = undefined;

  constructor(debugLoc: DILocation | undefined) {
    this.debugLoc = debugLoc;
  }
}

/** @internal The extras of `instruction`: in its `_annex`, or in the links that are there. */
export function extrasOf(instruction: Value): Extras | undefined {
  const annex = instruction._annex;
  return annex instanceof Links ? annex.extras : annex;
}

/** @internal */
export function setExtras<E extends Extras | undefined>(instruction: Value, extras: E): E {
  const annex = instruction._annex;
  if (annex instanceof Links) annex.extras = extras;
  else instruction._annex = extras;
  return extras;
}
