import { type CallInst, functionType, i32, InlineAsm } from "ir-core";
import { isInvokableIntrinsic, parseTriple, referenceText, show } from "ir-core/internal";
import { type Guard, innermost, type Relay } from "../scopes/guard";
import type { FunctionState, Target } from "../state";
import { funcletModel } from "./funclets";
import { itaniumRuntime } from "./itanium";
import { landingModel } from "./landing";
import { invokeLate, type PlainCall } from "./late-invokes";
import type { ExceptionModel } from "./model";
import { exceptionsOf } from "./module-exceptions";
import { wasmRuntime } from "./wasm";

/** The personality of C++ on a target, if the fluent layer knows its exceptions. */
function personalityOf(triple: string): string | undefined {
  const { arch, os, environment, isDarwin } = parseTriple(triple);
  if (arch.startsWith("wasm")) return "__gxx_wasm_personality_v0";
  if (os === "linux" || (isDarwin && arch !== "arm")) return "__gxx_personality_v0";
  if (os !== "windows") return undefined;
  if (environment === "gnu") return arch === "x86" ? "__gxx_personality_v0" : "__gxx_personality_seh0";
  return environment === "msvc" ? "__CxxFrameHandler3" : undefined;
}

function modelOf(personality: string): ExceptionModel {
  if (personality === "__CxxFrameHandler3") return funcletModel;
  if (personality === "__gxx_wasm_personality_v0") return landingModel(wasmRuntime, true);
  return landingModel(itaniumRuntime, personality.startsWith("__gxx_personality_"));
}

/** How exceptions pass through one body. */
export class Unwinding {
  /** Every pad so far. */
  readonly pads: Target[] = [];
  /** Where an exception goes on to leave the function. */
  readonly relay: Relay = {};
  /** Whether a `try` has taken the target's personality. */
  private hasTry = false;
  /** The calls under a cleanup that were made while no exception was expected. */
  private readonly plainCalls: PlainCall[] = [];
  private known: { readonly key: unknown; readonly model: ExceptionModel | undefined } | undefined = undefined;

  constructor(private readonly b: FunctionState) {}

  /** That of the function's personality, or else of the target, if it has one. */
  get model(): ExceptionModel | undefined {
    const { personality, parent } = this.b._fn;
    const key = personality ?? parent?.targetTriple ?? "";
    if (this.known?.key !== key) {
      const name = typeof key === "string" ? personalityOf(key) : key.name;
      const model = name === undefined ? undefined : modelOf(name);
      const switches = this.known !== undefined && (model === funcletModel) !== (this.known.model === funcletModel);
      if (switches && this.b._scopes.sharedCode.length > 0) {
        this.b._fail("defer", "deferred code differs with and without funclets, so set fn.personality before it");
      }
      this.known = { key, model };
    }
    return this.known.model;
  }

  /**
   * Whether the fluent layer begins and ends each catch. Under a personality of the user's own that has landing pads,
   * and with no exception types, the user does.
   */
  get isManaged(): boolean {
    if (this.model === funcletModel) return true;
    return this.model?.hasRuntime === true && (this.b._fn.personality === undefined || this.hasExceptionTypes);
  }

  private get hasExceptionTypes(): boolean {
    const module = this.b._fn.parent;
    return module !== undefined && exceptionsOf(module).names.size > 0;
  }

  private get expectsExceptions(): boolean {
    return this.hasTry || this.b._fn.personality !== undefined || this.hasExceptionTypes;
  }

  /** The model, for an operation that cannot do without one. With `needsRuntime`, it must be able to throw. */
  require(operation: string, needsRuntime: boolean): ExceptionModel {
    const { b, model } = this;
    const { personality, parent } = b._fn;
    if (model === undefined) {
      const target = parent?.targetTriple
        ? `the exceptions of ${show(parent.targetTriple)} are not known; they are for Linux, macOS, Windows and wasm`
        : "the module has no target to take one from; give it one, as in new Module(name, { target: hostTarget() })";
      b._fail(operation, `the function has no personality, and ${target}, or set fn.personality`);
    }
    if (needsRuntime && !model!.hasRuntime) {
      b._fail(operation, `exception types need the personality of C++, and not ${referenceText(personality!)}`);
    }
    return model!;
  }

  /** Starts a `try`. Calls unwind to cleanups in this function from now on. */
  expectExceptions(): void {
    if (this.hasTry) return;
    this.hasTry = true;
    this.b._onUndo(() => (this.hasTry = false));
  }

  /** Where a new call unwinds to, if it may throw and there is something to do then. */
  padOfCall(call: CallInst): Target | undefined {
    const { b } = this;
    const guard = b._guard!;
    if (!mayThrow(call) || innermost(guard, "deferred", "finally", "catch", "cleanup") === undefined) return undefined;
    if (this.expectsExceptions) {
      this.require("call", false);
      return this.padOf(guard);
    }
    this.plainCalls.push({ call, guard });
    b._onUndo(() => this.plainCalls.pop());
    return undefined;
  }

  /** Where an exception inside `guard` goes. */
  padOf(guard: Guard | undefined): Target | undefined {
    const owner = this.model!.padOwner(guard);
    if (owner === undefined || owner.parts.isExisting) return undefined;
    return owner.pad ?? this.addPad(owner, this.b._lastBlock("cleanup"));
  }

  /** Makes `pad` that of `guard`. */
  addPad(guard: Guard, pad: Target): Target {
    this.pads.push(pad);
    this.b._onUndo(() => (guard.pad = undefined));
    return (guard.pad = pad);
  }

  /** Fills the pad of a guard that has ended, unless nothing unwinds there or it is filled. */
  close(guard: Guard): void {
    const { b } = this;
    if (guard.pad === undefined || guard.pad.block.terminator !== undefined) return;
    b._aside(() => this.model!.land(b, guard));
  }

  /** If exceptions are expected by now, lets the earlier calls unwind too. Their guards must have ended. */
  catchUp(): void {
    if (this.plainCalls.length === 0 || !this.expectsExceptions) return;
    this.require("call", false);
    invokeLate(this.b, this.plainCalls.splice(0));
  }

  /** Ends the body. */
  finish(): void {
    const { b } = this;
    this.catchUp();
    if (this.pads.length > 0) b._aside(() => this.model!.finish?.(b));
  }

  /** Once the dead code is gone: a pad needs a personality, and a plain call rules out exception types from now on. */
  settle(): void {
    const { _fn: fn } = this.b;
    const skipsCleanup = ({ call, guard }: PlainCall): boolean =>
      !call.isErased && innermost(guard, "deferred", "finally") !== undefined;
    if (fn.parent !== undefined && this.plainCalls.some(skipsCleanup)) exceptionsOf(fn.parent).unprotected.push(fn);
    if (fn.personality !== undefined || this.pads.every(({ block }) => block.isErased)) return;
    const name = personalityOf(fn.parent!.targetTriple)!;
    fn.personality =
      fn.parent!.getFunction(name) ?? fn.parent!.addFunction(name, functionType(i32, [], { varArg: true }));
  }
}

function mayThrow(call: CallInst): boolean {
  const callee = call.calledOperand;
  if (call.doesNotThrow) return false;
  if (callee instanceof InlineAsm) return callee.unwind;
  return !call.calledFunction?.isIntrinsic || isInvokableIntrinsic(call.intrinsicID?.slice("llvm.".length) ?? "");
}
