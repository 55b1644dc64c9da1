import type { AllocaInst } from "ir-core";
import { checkName } from "ir-core/internal";
import { Position } from "../position";
import { FunctionState } from "../state";
import { Guard } from "./guard";
import { closeGuards, defer, emitSharedCode, scoped } from "./jumps";
import { Label } from "./label";

/** The part of `FunctionBuilder` for scopes, deferred code and labels. */
export abstract class ScopeMethods extends FunctionState {
  /**
   * Runs `body` as a scope, and returns what it gives. What `body` defers runs when the scope is left, and the memory
   * of each `b.alloca` in it ends then. If there is a debug location, the scope is a lexical block as well.
   */
  scope<T>(body: () => T): T {
    this._checkCallback("scope", "the body", body);
    return this._statement("scope", () => {
      const location = this._debugLoc;
      const guard = new Guard("locals", this._guard, { start: new Position(this, "scope") });
      this._guard = guard;
      enterLexicalBlock(this);
      const result = scoped(this, "scope", body);
      markLifetimes(this, guard);
      this._debugLoc = location;
      return result;
    });
  }

  /**
   * Lets `code` run when the current scope is left: at its end, by a jump, or by an exception. What is deferred last
   * runs first. `code` is emitted now, and reads each variable when it runs.
   */
  defer(code: () => void): void {
    this._checkCallback("defer", "the code", code);
    this._statement("defer", () => defer(this, code));
  }

  /** A new label, for `goto`. It emits nothing: `mark` gives it its place, before or after the jumps to it. */
  label(name?: string): Label {
    this._currentBlock("label");
    return Label._create(this, name === undefined ? "label" : checkName("label: a name", name));
  }

  /** Puts `label` here. */
  mark(label: Label): void {
    Label._check(this, "mark", label);
    this._statement("mark", () => label._mark());
  }

  /** Jumps to `label`, and runs the cleanups of the scopes that this leaves. */
  goto(label: Label): void {
    Label._check(this, "goto", label);
    this._statement("goto", () => label._goto());
  }

  /** @internal Lets new stack memory live from the start of the innermost `b.scope` to its end, if there is one. */
  _startLifetime(alloca: AllocaInst): void {
    const guard = this._guard?.nearest.locals;
    if (guard === undefined) return;
    guard.allocas.push(alloca);
    this._onUndo(() => guard.allocas.pop());
  }
}

function enterLexicalBlock(b: FunctionState): void {
  if (b._debugLoc === undefined) return;
  const { line, column, scope, inlinedAt, module } = b._debugLoc;
  const block = module.metadata.distinctNode("DILexicalBlock", { scope, file: scope.file, line, column });
  b._debugLoc = module.metadata.location(line, column, block, inlinedAt ?? undefined);
}

/** Ends a `locals` guard, and marks the life of its memory. The ends need blocks of their own only if there is more than one way out. */
function markLifetimes(b: FunctionState, guard: Guard): void {
  if (guard.allocas.length > 0)
    guard.parts.start!.emit(b, () => guard.allocas.forEach((alloca) => b.createLifetimeStart(alloca)));
  const emit = (): void => guard.allocas.forEach((alloca) => b.createLifetimeEnd(alloca));
  if (guard.allocas.length > 0 && (guard.isLeftEarly || guard.pad !== undefined)) {
    emitSharedCode(b, guard, "scope.exit", guard.parts.start!.block, emit);
    return closeGuards(b, "scope", guard.outer);
  }
  if (b._isOpen("scope")) emit();
  b._unwinding.close(guard);
  b._guard = guard.outer;
}
