// Questions about values that several families of rules ask.
import type * as ir from "ir-core";
import { CallBase, ConstantInt, type Instruction, IRFunction, Opcode, type Type, type Value, ValueKind } from "ir-core";
import { holdsType, intValueOf, isAggregate, lookupIntrinsic, memoryAccessAt, traitsOf } from "ir-core/internal";
import type { Context } from "./context";

/** The classes of the instructions that rules look for by opcode. */
interface Classes {
  [Opcode.Alloca]: ir.AllocaInst;
  [Opcode.Call]: ir.CallInst;
  [Opcode.CallBr]: ir.CallBrInst;
  [Opcode.CatchPad]: ir.CatchPadInst;
  [Opcode.CatchSwitch]: ir.CatchSwitchInst;
  [Opcode.CleanupPad]: ir.CleanupPadInst;
  [Opcode.CleanupRet]: ir.CleanupReturnInst;
  [Opcode.Invoke]: ir.InvokeInst;
  [Opcode.LandingPad]: ir.LandingPadInst;
  [Opcode.Ret]: ir.ReturnInst;
}

/** The phantom `opcode` keeps a failed test from ruling out other instructions that have the same members. */
type WithOpcode<O extends Opcode> = (O extends keyof Classes ? Classes[O] : Instruction) & { readonly opcode: O };

/** Whether `value` is an instruction with this opcode. */
export function is<O extends Opcode>(value: Value | undefined, opcode: O): value is WithOpcode<O> {
  return value?.valueId === ValueKind.Instruction + opcode;
}

/** Whether `type` is the integer type of this width. */
export function isInt(type: Type, bits: number): boolean {
  return type.kind === "int" && type.bits === bits;
}

/** The unsigned value of an integer constant, rounded if it is huge; `undefined` for anything else. */
export function unsignedOf(operand: unknown): number | undefined {
  return operand instanceof ConstantInt ? unsignedValueOf(operand) : undefined;
}

function unsignedValueOf(constant: ConstantInt): number {
  const signed = intValueOf(constant);
  return Number(signed >= 0 ? signed : constant.zextValue);
}

/** The signed value of an integer constant, rounded if it is huge; `undefined` for anything else. */
export function signedOf(operand: unknown): number | undefined {
  return operand instanceof ConstantInt ? Number(intValueOf(operand)) : undefined;
}

/** Whether `operand` is an integer constant of this width. */
export function isIntConstant(operand: unknown, bits: number): operand is ConstantInt {
  return operand instanceof ConstantInt && isInt(operand.type, bits);
}

export function isPowerOfTwo(value: number | bigint): boolean {
  return value > 0 && (BigInt(value) & (BigInt(value) - 1n)) === 0n;
}

/** Whether `type` is or holds a target type that cannot be on the stack. */
export function holdsNonLocalType(type: Type, context: Context): boolean {
  return (isAggregate(type) || type.kind === "target") && context.once(searchForNonLocalType, type);
}

function searchForNonLocalType(type: Type): boolean {
  return holdsType([type], (inner) => inner.kind === "target" && traitsOf(inner).canBeLocal !== true);
}

/** The intrinsic that `value` is a call of, named without "llvm." and without its types. */
export function intrinsicCalledBy(value: Value | undefined): string | undefined {
  const callee = value instanceof CallBase ? value.calledFunction : undefined;
  return callee?.isIntrinsic ? intrinsicNameOf(callee) : undefined;
}

/** What was last found out about each function, and under which name. A search of the table takes microseconds. */
const lookups = new WeakMap<IRFunction, { readonly name: string; readonly intrinsic: string | undefined }>();

/** The same for a function, if it is an intrinsic that LLVM knows. */
export function intrinsicNameOf(fn: IRFunction): string | undefined {
  const { name } = fn;
  if (lookups.get(fn)?.name !== name)
    lookups.set(fn, { name, intrinsic: lookupIntrinsic(name)?.name.slice("llvm.".length) });
  return lookups.get(fn)!.intrinsic;
}

/** What a call may do to some memory: only what both its own attributes and the callee's allow. */
export function callAccessAt(
  call: CallBase,
  location: ir.MemoryLocation | "default",
): { write: boolean; any: boolean } {
  const accesses = [call, call.calledFunction].map((holder) =>
    memoryAccessAt(holder?.attributes.fn.get("memory") ?? "readwrite", location),
  );
  const [read, write] = ["read", "write"].map((kind) => accesses.every((access) => access.includes(kind)));
  return { write, any: read || write };
}

/** Whether the linker or loader may put another definition, which means something else, in the place of `global`. */
export function isReplaceable(global: ir.GlobalValue, context: Context): boolean {
  return global.isInterposable || (!global.dsoLocal && context.once(hasSemanticInterposition, context.module));
}

function hasSemanticInterposition(module: ir.Module | undefined): boolean {
  return Boolean(unsignedOf(module?.metadata.getModuleFlag("SemanticInterposition")));
}
