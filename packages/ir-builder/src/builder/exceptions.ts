import {
  type BasicBlock,
  CatchPadInst,
  CatchReturnInst,
  CatchSwitchInst,
  CleanupPadInst,
  CleanupReturnInst,
  constNull,
  LandingPadInst,
  Opcode,
  ResumeInst,
  tokenType,
  type TokenType,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { padProblem, valueTypeProblem } from "ir-core/internal";
import { BuilderBase } from "./base";
import { BASIC_KEYS, type InstructionOptions, type NameOr, optionsOf } from "./options";

/** The options of `createLandingPad`. */
export interface LandingPadOptions extends InstructionOptions {
  /** The pad is entered for every exception, to clean up. */
  cleanup?: boolean;
}

const LANDING_PAD_KEYS = [...BASIC_KEYS, "cleanup"];

/** The part of `IRBuilder` that handles exceptions. The function needs a `personality`. */
export abstract class ExceptionMethods extends BuilderBase {
  /** `landingpad`, with no clauses yet; see `addClause`. */
  createLandingPad<T extends Type>(type: T, options?: NameOr<LandingPadOptions>): LandingPadInst<T> {
    this._refuse("createLandingPad", valueTypeProblem(type));
    this._options("createLandingPad", options, LANDING_PAD_KEYS);
    const pad = new LandingPadInst<T>(type);
    pad.cleanup = optionsOf(options).cleanup === true;
    return this._emit("createLandingPad", pad, options);
  }

  /** `resume`: goes on unwinding with what a `landingpad` gave. */
  createResume(exception: ValueLike, options?: InstructionOptions): ResumeInst {
    const value = this._value("createResume", exception);
    this._refuse("createResume", valueTypeProblem(value.type));
    this._options("createResume", options);
    return this._emit("createResume", new ResumeInst(value), options);
  }

  /** `catchswitch`, with no handlers yet; see `addHandler`. `undefined` means `none`, and unwinding to the caller. */
  createCatchSwitch(
    parentPad: ValueLike<TokenType> | undefined,
    unwindDest: BasicBlock | undefined,
    options?: NameOr,
  ): CatchSwitchInst {
    const operation = "createCatchSwitch";
    this._options(operation, options);
    const instruction = new CatchSwitchInst(
      this._parentPad(operation, parentPad),
      this._unwindDest(operation, unwindDest),
    );
    return this._emit(operation, instruction, options);
  }

  /** `catchpad`: starts a handler of `catchSwitch`. */
  createCatchPad(catchSwitch: ValueLike<TokenType>, args?: readonly ValueLike[], options?: NameOr): CatchPadInst {
    const operation = "createCatchPad";
    this._options(operation, options);
    const parent = this._pad(operation, catchSwitch, Opcode.CatchSwitch);
    return this._emit(operation, new CatchPadInst(parent, this._values(operation, args ?? [])), options);
  }

  /** `cleanuppad`: starts a cleanup. `undefined` means `none`. */
  createCleanupPad(parentPad?: ValueLike<TokenType>, args?: readonly ValueLike[], options?: NameOr): CleanupPadInst {
    const operation = "createCleanupPad";
    this._options(operation, options);
    return this._emit(
      operation,
      new CleanupPadInst(this._parentPad(operation, parentPad), this._values(operation, args ?? [])),
      options,
    );
  }

  /** `catchret`: ends a handler and goes to `target`. */
  createCatchRet(catchPad: ValueLike<TokenType>, target: BasicBlock, options?: InstructionOptions): CatchReturnInst {
    const operation = "createCatchRet";
    this._options(operation, options);
    const pad = this._pad(operation, catchPad, Opcode.CatchPad);
    return this._emit(operation, new CatchReturnInst(pad, this._target(operation, target)), options);
  }

  /** `cleanupret`: ends a cleanup and goes on unwinding, to `unwindDest` or else to the caller. */
  createCleanupRet(
    cleanupPad: ValueLike<TokenType>,
    unwindDest?: BasicBlock,
    options?: InstructionOptions,
  ): CleanupReturnInst {
    const operation = "createCleanupRet";
    this._options(operation, options);
    const pad = this._pad(operation, cleanupPad, Opcode.CleanupPad);
    return this._emit(operation, new CleanupReturnInst(pad, this._unwindDest(operation, unwindDest)), options);
  }

  private _parentPad(operation: string, pad: ValueLike | undefined): Value {
    return pad === undefined ? constNull(tokenType) : this._typed(operation, "the parent pad", pad, tokenType);
  }

  private _unwindDest(operation: string, block: BasicBlock | undefined): BasicBlock | undefined {
    return block === undefined ? undefined : this._target(operation, block);
  }

  private _pad(operation: string, pad: ValueLike, opcode: Opcode): Value {
    const value = this._value(operation, pad);
    this._refuse(operation, padProblem(value, opcode));
    return value;
  }
}
