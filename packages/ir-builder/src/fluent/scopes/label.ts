import type { BasicBlock, DILocation } from "ir-core";
import { compareByIdentity, inspectAsText, show } from "ir-core/internal";
import type { FunctionState, Target } from "../state";
import { commonGuard, type Guard, leaves, localsBetween } from "./guard";
import { leave } from "./jumps";

/** A jump to a label that had no place yet. Its block stays open until it is known which cleanups it passes. */
interface ForwardJump {
  readonly block: BasicBlock;
  readonly guard: Guard | undefined;
  readonly location: DILocation | undefined;
}

/** A point of a function that `b.goto` jumps to. `b.label` makes one, and `b.mark` gives it its place. */
export class Label {
  private place: { readonly target: Target; readonly guard: Guard | undefined } | undefined = undefined;
  private readonly forwardJumps: ForwardJump[] = [];

  private constructor(
    private readonly builder: FunctionState,
    /** The name of its block. */
    readonly name: string,
  ) {}

  /** @internal */
  static _create(b: FunctionState, name: string): Label {
    const label = new Label(b, name);
    b._labels.push(label);
    return label;
  }

  /** @internal Throws unless `label` is one of `b`. */
  static _check(b: FunctionState, operation: string, label: Label): void {
    if (!(label instanceof Label)) b._fail(operation, `expected a label, as b.label gives one; got ${show(label)}`);
    if (label.builder !== b) b._fail(operation, `${label} belongs to another function`);
  }

  /** The name. */
  toString(): string {
    return `the label ${show(this.name)}`;
  }

  /** @internal */
  _goto(): void {
    const { builder: b, place } = this;
    if (place !== undefined) return this.jump("goto", place.target, place.guard);
    for (const guard of localsBetween(b._guard, undefined)) guard.isLeftEarly = true;
    this.forwardJumps.push({ block: b._block!, guard: b._guard, location: b._debugLoc });
    b._onUndo(() => this.forwardJumps.pop());
    b._enterDeadCode();
  }

  /** @internal */
  _mark(): void {
    const b = this.builder;
    if (this.place !== undefined) b._fail("mark", `${this} already has its place`);
    const target = b._blockAfter(b._currentBlock("mark"), this.name);
    const guard = b._guard;
    this.place = { target, guard };
    b._onUndo(() => (this.place = undefined));
    b._jump("mark", target);
    for (const from of this.forwardJumps) {
      b._aside(() => {
        b._block = from.block;
        b._guard = from.guard;
        b._debugLoc = from.location;
        this.jump("mark", target, guard);
      });
    }
    b._enter(target);
  }

  /** @internal Throws if a jump still waits for the label's place. */
  _checkMarked(operation: string): void {
    if (this.place !== undefined || this.forwardJumps.length === 0) return;
    this.builder._block = this.forwardJumps[0].block;
    this.builder._fail(operation, `there is a goto to ${this}, which has no place; call b.mark`);
  }

  private jump(operation: string, target: Target, guard: Guard | undefined): void {
    const b = this.builder;
    const common = commonGuard(b._guard, guard);
    if (common !== guard) {
      const entered = leaves(guard, common, "deferred") ? "past a defer" : "into a b.scope, a try or deferred code";
      b._fail(operation, `a goto cannot jump ${entered}, as the one to ${this} would`);
    }
    leave(b, operation, guard, () => target);
  }

  static {
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
  }
}
