// Rewrites the metadata of older versions as LLVM 22 does when it reads text.
import {
  CallInst,
  DbgRecord,
  type DbgRecordKind,
  i32,
  i64,
  type Instruction,
  type IRFunction,
  MDNode,
  MetadataAsValue,
  type Module,
  type ModuleFlagBehavior,
} from "ir-core";
import { holdMetadata, MODULE_FLAG_BEHAVIORS, readModuleFlag, RECORD_NODE_KINDS, RECORD_OPERANDS } from "ir-core/internal";

/** The intrinsics that debug records replaced in LLVM 19. */
const DEBUG_INTRINSICS: readonly (readonly [string, DbgRecordKind])[] = [
  ["llvm.dbg.value", "value"],
  ["llvm.dbg.declare", "declare"],
  ["llvm.dbg.assign", "assign"],
  ["llvm.dbg.label", "label"],
  ["llvm.dbg.addr", "value"],
];

/** Turns calls of the debug intrinsics into records, and drops their declarations. A malformed call stays. */
export function upgradeDebugIntrinsics(module: Module): void {
  const kinds = new Map<IRFunction | undefined, DbgRecordKind>();
  for (const [name, kind] of DEBUG_INTRINSICS) {
    const intrinsic = module.getFunction(name);
    if (intrinsic?.isDeclaration) kinds.set(intrinsic, kind);
  }
  if (kinds.size === 0) return;
  for (const fn of module.functions) {
    for (const block of fn.blocks) {
      // Handing records on from call to call would take quadratic time, so they wait for the next real instruction.
      const waiting: DbgRecord[] = [];
      for (const instruction of block.instructions) {
        const kind = instruction instanceof CallInst ? kinds.get(instruction.calledFunction) : undefined;
        const record = kind && recordFor(instruction as CallInst, kind);
        if (record === undefined) for (const earlier of waiting.splice(0)) instruction.addDebugRecord(earlier);
        else {
          waiting.push(record);
          instruction.eraseFromParent();
        }
      }
    }
  }
  for (const intrinsic of kinds.keys()) if (!intrinsic!.hasUses) intrinsic!.eraseFromParent();
}

function recordFor(call: CallInst, kind: DbgRecordKind): DbgRecord | undefined {
  const { args, debugLoc } = call;
  const names = RECORD_OPERANDS[kind];
  if (debugLoc === undefined || args.length !== names.length - 1 || call.type.kind !== "void") return undefined;
  if (!args.every((argument) => argument instanceof MetadataAsValue)) return undefined;
  const operands = [...args.map((argument) => argument.metadata), debugLoc];
  if (names.some((name, i) => RECORD_NODE_KINDS[name] !== undefined && !(operands[i] instanceof MDNode))) return undefined;
  const record = new DbgRecord(kind, operands.map((operand) => holdMetadata("a debug intrinsic", operand)));
  if (call.calledFunction!.name === "llvm.dbg.addr") dereference(record);
  return record;
}

/** `llvm.dbg.addr` gave an address where `#dbg_value` gives a value. */
function dereference(record: DbgRecord): void {
  const expression = record.expression!;
  if (expression.kind !== "DIExpression") return;
  const { elements } = expression;
  const end = elements.findIndex((element) => element === "DW_OP_stack_value" || element === "DW_OP_LLVM_fragment");
  elements.splice(end < 0 ? elements.length : end, 0, "DW_OP_deref");
  record.update({ expression: expression.module.metadata.expression(elements) });
}

/** A `!tbaa` attachment was once the type itself, and is now an access to a type at an offset. */
export function upgradeAccessTag(instruction: Instruction): void {
  const tag = instruction.getMetadata("tbaa")!;
  const operands = tag._slots;
  if (tag.kind !== "tuple" || operands.length === 0 || (operands.length >= 3 && operands[0] instanceof MDNode)) return;
  const { metadata } = tag.module;
  const [name, parent, isConstant] = tag.operands;
  const type = operands.length === 3 ? metadata.tuple([name, parent]) : tag;
  instruction.setMetadata("tbaa", metadata.tuple([type, type, i64.const(0), ...(type === tag ? [] : [isConstant])]));
}

/** Some flags that once had to agree between modules are now merged. */
export function upgradeModuleFlags({ metadata }: Module): void {
  const flags = metadata.getNamed("llvm.module.flags");
  if (flags === undefined) return;
  const upgraded = flags.map((node) => {
    const flag = readModuleFlag(node);
    const behavior = flag && currentBehavior(flag.key, flag.behavior);
    if (flag === undefined || behavior === flag.behavior) return node;
    return metadata.tuple([i32.const(MODULE_FLAG_BEHAVIORS.indexOf(behavior!) + 1), flag.key, flag.value]);
  });
  metadata.setNamed("llvm.module.flags", upgraded);
}

function currentBehavior(key: string, behavior: ModuleFlagBehavior): ModuleFlagBehavior {
  if (key === "PIC Level" && (behavior === "error" || behavior === "max")) return "min";
  if (behavior !== "error") return behavior;
  if (key === "PIE Level") return "max";
  return key === "branch-target-enforcement" || key.startsWith("sign-return-address") ? "min" : behavior;
}
