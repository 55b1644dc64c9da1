// The current debug location is all the state there is: its scope is the lexical scope of the code being emitted.
import {
  type AllocaInst,
  CallBase,
  DbgRecord,
  type DILocalVariable,
  type DILocation,
  type DIType,
  type Instruction,
  MDNode,
  StoreInst,
  type Type,
  type Value,
} from "ir-core";
import { checkNode, hostSubprogramOf, optionsProblem, referenceText, show, subprogramOf } from "ir-core/internal";
import { DIBuilder, type DITypeHints } from "../../debug-info/index";
import { isMemoryTransfer } from "../ssa/memory";
import { FunctionState } from "../state";

/** A place in the source. Lines and columns count from 1. Other properties are ignored, so a token can be one. */
export interface SourcePosition {
  readonly line: number;
  /** 0, the default, stands for the whole line. */
  readonly column?: number;
}

/** What a debugger should know of a local, beyond its name, its IR type and the current source position. */
export interface DebugLocalOptions {
  /** Its name in the source, if that is not its name in the IR. */
  name?: string;
  /** Its debug type, or what `deriveType` cannot tell from its IR type. */
  type?: DIType | DITypeHints;
  /** Makes it the parameter with this number, from 1. */
  arg?: number;
}

/** How a local is shown in a debugger: not at all, by its name and type, with more said of it, or as this variable. */
export type DebugLocal = boolean | DebugLocalOptions | DILocalVariable;

/** The part of `FunctionBuilder` that ties code to the source. */
export abstract class SourceMethods extends FunctionState {
  /**
   * Runs `body`, whose code gets `position` as its debug location, and returns what it gives. The position lies in the
   * current lexical scope. The function needs a `subprogram`, as `describeFunction` of `DIBuilder` gives it.
   */
  withLocation<R>(position: SourcePosition | DILocation, body: () => R): R {
    const operation = "withLocation";
    this._checkCallback(operation, "the body", body);
    const outer = this.currentDebugLocation;
    this.currentDebugLocation = locationAt(this, operation, position);
    try {
      return this._synchronous(operation, body());
    } finally {
      this.currentDebugLocation = outer;
    }
  }
}

/** The source variable that `debug` asks for, for a local that holds a `type`. It changes nothing that is printed. */
export function debugVariable(
  b: FunctionState,
  operation: string,
  type: Type,
  irName: string,
  debug: DebugLocal | undefined,
): DILocalVariable | undefined {
  if (debug === undefined || debug === false) return undefined;
  const location = b.currentDebugLocation;
  if (debug instanceof MDNode) {
    checkNode(operation, debug, b._fn.parent);
    if (!debug.is("DILocalVariable")) b._fail(operation, `debug must be a DILocalVariable, got ${show(debug)}`);
    if (location !== undefined && subprogramOf(location.scope) === subprogramOf(debug.scope)) return debug;
    b._fail(operation, "a variable with debug info needs currentDebugLocation to be set, within its subprogram");
  }
  const options = debug === true ? {} : debug;
  b._refuse(operation, optionsProblem(options, ["name", "type", "arg"]));
  if (location === undefined) b._fail(operation, "a local with debug info needs a source position; see b.withLocation");
  const { name = irName, arg } = options;
  if (name === "") b._fail(operation, "a local with debug info needs a name");
  const { scope, line } = location;
  return b._blame(operation, () => {
    const di = new DIBuilder(b.module);
    const described = di._derive(type, options.type);
    if (arg === undefined) return di.createAutoVariable(scope, name, scope.file, line, described);
    return di.createParameterVariable(subprogramOf(scope)!, name, arg, scope.file, line, described);
  });
}

/** Tells a debugger that `variable` lives in `alloca`. */
export function declareAt(b: FunctionState, alloca: AllocaInst, variable: DILocalVariable): void {
  const { block, before } = b.insertPoint;
  const expression = b.module.metadata.expression();
  const fields = { location: alloca, variable, expression, debugLoc: b.currentDebugLocation! };
  (before ?? block).addDebugRecord(DbgRecord.create("declare", fields));
  if (variable.arg) b._atEnd(() => extendPrologue(b, alloca));
}

/**
 * A debugger stops in a function at its first instruction that has a location, and shows the parameters there. So the
 * code up to the store that fills `parameter` gets none, as in clang's output.
 */
function extendPrologue(b: FunctionState, parameter: AllocaInst): void {
  const prologue: Instruction[] = [];
  for (const instruction of b._entry.instructions) {
    if (instruction instanceof CallBase && !instruction.calledFunction?.isIntrinsic) return;
    prologue.push(instruction);
    if (targetOf(instruction) === parameter) return prologue.forEach((each) => (each.debugLoc = undefined));
  }
}

/** The address that a store or a copy writes to. */
function targetOf(instruction: Instruction): Value | undefined {
  if (instruction instanceof StoreInst) return instruction.pointerOperand;
  return isMemoryTransfer(instruction) ? instruction.args[0] : undefined;
}

function locationAt(b: FunctionState, operation: string, position: SourcePosition | DILocation): DILocation {
  const { subprogram } = b._currentFunction(operation);
  if (subprogram === undefined) {
    b._fail(operation, `${referenceText(b._fn)} has no subprogram; give it one with di.describeFunction`);
  }
  if (position instanceof MDNode) {
    if (position.is("DILocation") && hostSubprogramOf(position) === subprogram) return position;
    b._fail(operation, `expected a location in this function, got ${show(position)}`);
  }
  if (typeof position !== "object" || position === null) {
    b._fail(operation, `expected a position, as in { line: 1, column: 1 }; got ${show(position)}`);
  }
  const outer = b.currentDebugLocation;
  const isInside = outer !== undefined && hostSubprogramOf(outer) === subprogram;
  const scope = isInside ? outer.scope : subprogram;
  const inlinedAt = (isInside && outer.inlinedAt) || undefined;
  const { line, column = 0 } = position;
  return b._blame(operation, () => new DIBuilder(b.module).createLocation(line, column, scope, inlinedAt));
}
