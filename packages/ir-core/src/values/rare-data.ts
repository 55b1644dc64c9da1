// What most values do without lives in one object, `RareData`, which a value gets on first need. Its one field for
// that is `_rare`. With debug info nearly every instruction has a location and nothing else, so a location that is
// alone stands in that field itself.
import type { Attachment } from "../attachments/attachments";
import type { RecordList } from "../attachments/record-list";
import type { OrderGroup } from "../blocks/order";
import type { Instruction } from "../instructions/instruction";
import type { DILocation } from "../metadata/node-types";
import type { Use, ValueWatcher } from "./use";
import type { Value } from "./value";

/** The tag of an operand bundle and how many operands it has. */
export interface BundleShape {
  readonly tag: string;
  readonly count: number;
}

/** The data that most values do without. The optional properties are rarer still, and take no room until set. */
export class RareData {
  /** The head of the value's use list. */
  firstUse: Use | undefined = undefined;
  /** The uses by a linked user's first two operands. An operand that keeps no use list may have none. */
  use0: Use | undefined = undefined;
  use1: Use | undefined = undefined;
  /** The uses by its other operands. It is set exactly while the value is a linked user. */
  moreUses: (Use | undefined)[] | undefined = undefined;
  /** The instruction before this one; see back-links.ts. */
  prev: Instruction | undefined = undefined;
  debugLoc: DILocation | undefined;
  /** Those of an instruction or global. The array is never changed in place, so clones share it. */
  attachments: readonly Attachment[] | undefined = undefined;
  /** The debug records before an instruction, or at the end of a block. */
  records: RecordList | undefined = undefined;

  watchers?: Set<ValueWatcher>;
  /** Whether a `Use` by this user was handed out; see linked-functions.ts. */
  hasHeldUses?: boolean;
  /** Where an instruction stands in its block, once `comesBefore` has asked. */
  order?: OrderGroup;
  syncScope?: string;
  bundles?: readonly BundleShape[];
  callSite?: string;
  /** The name that a global asked for, if it was taken. */
  requestedName?: string;

  constructor(debugLoc: DILocation | undefined) {
    this.debugLoc = debugLoc;
  }
}

/** The rare data of `value`, if it has needed any. */
export function findRare(value: Value): RareData | undefined {
  const rare = value._rare;
  return rare instanceof RareData ? rare : undefined;
}

/** The rare data of `value`, which is made on first need. */
export function ownRare(value: Value): RareData {
  const rare = value._rare;
  return rare instanceof RareData ? rare : (value._rare = new RareData(rare));
}

/** Drops the rare data of `value`, if it holds no more than a debug location and a back link. */
export function dropRareIfEmpty(value: Value): void {
  const rare = findRare(value);
  if (rare === undefined || rare.firstUse !== undefined || rare.moreUses !== undefined) return;
  const { attachments, records, watchers, order, syncScope, bundles, callSite } = rare;
  if ((attachments ?? records ?? watchers ?? order ?? syncScope ?? bundles ?? callSite) === undefined)
    value._rare = rare.debugLoc;
}

/** The debug location of `instruction` as it is stored. */
export function storedDebugLocOf(instruction: Value): DILocation | undefined {
  const rare = instruction._rare;
  return rare instanceof RareData ? rare.debugLoc : rare;
}

/** Sets the debug location, whatever its kind of node. */
export function storeDebugLoc(instruction: Value, location: DILocation | undefined): void {
  const rare = instruction._rare;
  if (rare instanceof RareData) rare.debugLoc = location;
  else instruction._rare = location;
}

/** Gives `copy` the rare data of `original` that does not depend on where an instruction stands or what uses it. */
export function copyRare(original: Value, copy: Value): void {
  copy._rare = storedDebugLocOf(original);
  const { attachments, syncScope, bundles, callSite } = findRare(original) ?? {};
  if (attachments !== undefined) ownRare(copy).attachments = attachments;
  if (syncScope !== undefined) ownRare(copy).syncScope = syncScope;
  if (bundles !== undefined) ownRare(copy).bundles = bundles;
  if (callSite !== undefined) ownRare(copy).callSite = callSite;
}
