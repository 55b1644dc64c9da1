import type { DbgRecord } from "../metadata/debug-record";
import type { DILocation } from "../metadata/node";
import type { Attachment } from "../containers/attachments";

/** @internal The tag of an operand bundle and how many operands it has. */
export interface BundleShape {
  readonly tag: string;
  readonly count: number;
}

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
