// Rewrites the metadata of older versions as LLVM 22 does when it reads text.
import { i32, i64, type Instruction, MDNode, type Module, type ModuleFlagBehavior } from "ir-core";
import { MODULE_FLAG_BEHAVIORS, readModuleFlag, slotsOf } from "ir-core/internal";

/** A `!tbaa` attachment was once the type itself, and is now an access to a type at an offset. */
export function upgradeAccessTag(instruction: Instruction): void {
  const tag = instruction.getMetadata("tbaa")!;
  const operands = slotsOf(tag);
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
