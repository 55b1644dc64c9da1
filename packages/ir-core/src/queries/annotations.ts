// Flags, metadata and attributes that a pass must merge or drop when it moves or merges instructions.
import { checkKind, checkNode } from "../attachments/attachments";
import { AttributeList } from "../attributes/attribute-list";
import { checkArray } from "../errors";
import { toInstruction } from "../instructions/checks";
import type { Instruction } from "../instructions/instruction";
import { allowedFlags } from "../instructions/opcodes";
import type { Type } from "../types/type";
import { Flag } from "../values/bits";
import { findRare, storedDebugLocOf } from "../values/rare-data";
import { User } from "../values/user";
import type { Value } from "../values/value";
import { isCall } from "./effects";

/** The attachments, and the attributes of a call's result, whose breach makes the result poison. */
const POISON_GENERATING = ["range", "nonnull", "align"] as const;
/** The attachments that stay true wherever an instruction is run, or whose breach gives no more than poison. */
const SAFE_TO_SPECULATE = [...POISON_GENERATING, "annotation", "prof"];
/** The attributes of an argument or result whose breach is undefined behaviour at once. */
const UB_IMPLYING = ["noundef", "dereferenceable", "dereferenceable_or_null"] as const;
/** The other fast-math flags only allow a rewrite. */
const POISON_FLAGS = ~Flag.Fast | Flag.NNaN | Flag.NInf;

/** The methods of `Instruction` that copy, merge and drop flags and metadata. */
export abstract class InstructionAnnotations<T extends Type = Type> extends User<T> {
  /** Takes the flags of `source`, as far as this instruction can have them. */
  copyIRFlags(this: Instruction, source: Instruction): void {
    const shared = sharedFlags(this, toInstruction("copyIRFlags", source));
    this._bits = (this._bits & ~shared) | (source._bits & shared);
  }

  /** Keeps only the flags that `other` has too, as is right before this instruction takes its place. */
  andIRFlags(this: Instruction, other: Instruction): void {
    this._bits &= ~sharedFlags(this, toInstruction("andIRFlags", other)) | other._bits;
  }

  /** Whether it has a flag that can make the result poison. */
  get hasPoisonGeneratingFlags(): boolean {
    return ((this as Value as Instruction)._flags & POISON_FLAGS) !== 0;
  }

  /** Clears the flags that can make the result poison. */
  dropPoisonGeneratingFlags(this: Instruction): void {
    this._bits &= ~(this._flags & POISON_FLAGS);
  }

  /** Whether it has a flag, an attachment or an attribute of the result that can make the result poison. */
  get hasPoisonGeneratingAnnotations(): boolean {
    const instruction = this as Value as Instruction;
    const has = (kind: (typeof POISON_GENERATING)[number]): boolean =>
      instruction.getMetadata(kind) !== undefined || (isCall(instruction) && instruction.attributes.ret.has(kind));
    return this.hasPoisonGeneratingFlags || POISON_GENERATING.some(has);
  }

  /** Drops all those, and a call's `nofpclass`. */
  dropPoisonGeneratingAnnotations(this: Instruction): void {
    this.dropPoisonGeneratingFlags();
    for (const kind of POISON_GENERATING) this.setMetadata(kind, undefined);
    if (isCall(this)) this._attributes = this.attributes.removeRet(...POISON_GENERATING, "nofpclass");
  }

  /** Whether it has a debug location or an attachment. */
  get hasMetadata(): boolean {
    return storedDebugLocOf(this) !== undefined || findRare(this)?.attachments !== undefined;
  }

  /** Attaches what `source` has, its debug location too: all of it, or the given kinds, such as `"tbaa"` and `"dbg"`. */
  copyMetadata(this: Instruction, source: Instruction, kinds?: readonly string[]): void {
    const all = toInstruction("copyMetadata", source).allMetadata();
    const wanted = toKinds("copyMetadata", kinds);
    const copied = wanted.length === 0 ? all : all.filter(([kind]) => wanted.includes(kind));
    for (const [, node] of copied) checkNode("copyMetadata", node, this.module);
    for (const [kind, node] of copied) this.setMetadata(kind, node);
  }

  /** Drops every attachment but the given kinds and those that are debug info. */
  dropUnknownNonDebugMetadata(this: Instruction, knownKinds?: readonly string[]): void {
    const kept = [...toKinds("dropUnknownNonDebugMetadata", knownKinds), "dbg", "DIAssignID"];
    for (const [kind] of this.allMetadata()) if (!kept.includes(kind)) this.setMetadata(kind, undefined);
  }

  /** As `dropUnknownNonDebugMetadata`, and a call loses the attributes whose breach is undefined behaviour. */
  dropUBImplyingAttrsAndUnknownMetadata(this: Instruction, knownKinds?: readonly string[]): void {
    this.dropUnknownNonDebugMetadata(toKinds("dropUBImplyingAttrsAndUnknownMetadata", knownKinds));
    if (!isCall(this)) return;
    const { fn, ret, params } = this.attributes;
    const [safeRet, ...safeParams] = [ret, ...params].map((set) => set.remove(...UB_IMPLYING));
    this._attributes = AttributeList.from({ fn, ret: safeRet, params: safeParams });
  }

  /**
   * Drops the attributes and attachments that may hold only where the instruction stands now, apart from the kinds in
   * `keep`. Call it when you hoist an instruction past a condition.
   */
  dropUBImplyingAttrsAndMetadata(this: Instruction, keep?: readonly string[]): void {
    const kept = toKinds("dropUBImplyingAttrsAndMetadata", keep);
    this.dropUBImplyingAttrsAndUnknownMetadata([...SAFE_TO_SPECULATE, ...kept]);
  }
}

function sharedFlags(a: Instruction, b: Instruction): number {
  return allowedFlags(a.opcode, a.type) & allowedFlags(b.opcode, b.type);
}

function toKinds(operation: string, kinds: readonly string[] = []): string[] {
  checkArray(`${operation}: the kinds`, kinds);
  return Array.from(kinds, (kind) => checkKind(operation, kind));
}
