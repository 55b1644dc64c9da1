import type { Instruction } from "ir-core";

/** Puts `by`, which is in no block, in the place of `old`, with its name and metadata. */
export function replaceInstruction(old: Instruction, by: Instruction): void {
  const { name, next, parent } = old;
  by.copyMetadata(old);
  if (old.type.kind !== "void") old.replaceAllUsesWith(by);
  old.eraseFromParent();
  parent!.instructions.insertBefore(by, next);
  if (name !== "") by.name = name;
}
