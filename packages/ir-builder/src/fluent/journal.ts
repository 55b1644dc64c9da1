// A statement that throws leaves nothing behind. The builder lists what it changes, and takes that back, last first.
import {
  type BasicBlock,
  type GlobalObject,
  Instruction,
  IRError,
  type IRFunction,
  type Module,
  poison,
} from "ir-core";
import { eraseUnusedInstruction, recordsOf, resolvePlaceholder, stillUsedProblem } from "ir-core/internal";
import { addressesOf, eraseBlocks } from "./dead-code";
import type { FunctionState } from "./state";

/** An instruction that was emitted, or a function that takes any other change back. */
export type Change = Instruction | (() => void);

/** The state of a builder, its function and its module at one moment. */
export class Checkpoint {
  private readonly changes: number;
  private readonly ownBlocks: number;
  private readonly records: number;
  private readonly standing: Pick<FunctionState, "_block" | "_before" | "_debugLoc" | "_guard">;
  private readonly nextBlock: BasicBlock | undefined;
  private readonly lastBlock: BasicBlock | undefined;
  private readonly lastFunction: IRFunction | undefined;
  private readonly lastGlobal: GlobalObject | undefined;

  constructor(private readonly b: FunctionState) {
    const { _fn: fn, _block, _before, _debugLoc, _guard } = b;
    this.changes = b._changes.length;
    this.ownBlocks = b._ownBlocks.length;
    this.records = (_block && recordsOf(_block))?.size ?? 0;
    this.standing = { _block, _before, _debugLoc, _guard };
    this.nextBlock = _block?.next;
    this.lastBlock = fn.blocks.last;
    this.lastFunction = fn.parent?.functions.last;
    this.lastGlobal = fn.parent?.globals.last;
  }

  /** Takes back what the builder did to the function since, and puts it where it stood. */
  restoreBody(): void {
    const { b } = this;
    const { _block: block } = this.standing;
    discardBlocks(b._fn, b._ownBlocks.splice(this.ownBlocks));
    for (const change of b._changes.splice(this.changes).reverse()) {
      if (!(change instanceof Instruction)) change();
      else if (change.parent !== undefined) eraseUnusedInstruction(change);
    }
    const handMade = [...blocksFrom(block?.next, this.nextBlock), ...blocksFrom(this.lastBlock?.next)];
    discardBlocks(
      b._fn,
      handMade.filter((made) => made.instructions.size === 0 && !made.hasUses),
    );
    for (const record of block?.trailingDebugRecords.slice(this.records) ?? []) record.eraseFromParent();
    Object.assign(b, this.standing);
    b._mayUseErased = true;
  }

  /** Erases the declarations and the local globals that were added since, and that nothing uses any more. */
  restoreModule(): void {
    const module = this.b._fn.parent;
    if (module === undefined) return;
    let added = this.addedTo(module).filter(isOnlyForItsUsers).reverse();
    // Erasing one may free another that came later, as a table that names a function does.
    for (let count = Infinity; added.length < count;) {
      count = added.length;
      added = added.filter((global) => !eraseIfUnused(global));
    }
  }

  private addedTo({ functions, globals }: Module): GlobalObject[] {
    const added: GlobalObject[] = [];
    const addFrom = (first: GlobalObject | undefined): void => {
      for (let global = first; global !== undefined; global = global.next) added.push(global);
    };
    addFrom(this.lastGlobal === undefined ? globals.first : this.lastGlobal.next);
    addFrom(this.lastFunction === undefined ? functions.first : this.lastFunction.next);
    return added;
  }
}

/** A `RangeError` out of this many statements is taken for the end of JavaScript's stack. */
const DEEP = 200;

/** What a statement at `depth` throws for `error`. */
export function explained(error: unknown, depth: number): unknown {
  if (depth !== DEEP || !(error instanceof RangeError)) return error;
  const advice = "use b.ifChain, b.switch or labels for a long chain, or give Node a larger --stack-size";
  return new IRError(`statements are nested too deeply (${error.message}); ${advice}`);
}

/** The blocks from `first` on, up to `end` or else to the last one. */
export function blocksFrom(first: BasicBlock | undefined, end?: BasicBlock): BasicBlock[] {
  const blocks: BasicBlock[] = [];
  for (let block = first; block !== undefined && block !== end; block = block.next) blocks.push(block);
  return blocks;
}

/** Erases blocks whatever uses them. A global that holds the address of one gets poison. */
export function discardBlocks(fn: IRFunction, blocks: readonly BasicBlock[]): void {
  for (const address of blocks.flatMap(addressesOf)) resolvePlaceholder(address, poison(address.type));
  eraseBlocks(fn, blocks);
}

function isOnlyForItsUsers(global: GlobalObject): boolean {
  return global.isDeclaration || ["private", "internal", "linkonce_odr"].includes(global.linkage);
}

function eraseIfUnused(global: GlobalObject): boolean {
  const isUnused =
    stillUsedProblem(global, (user) => user instanceof Instruction && user.function === global) === undefined;
  if (isUnused) global.eraseFromParent();
  return isUnused;
}
