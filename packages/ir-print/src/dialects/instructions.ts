// What an older LLVM demands of instructions, apart from their types, attributes and intrinsics.
import {
  type AllocaInst,
  type AtomicRMWInst,
  type BasicBlock,
  CallBase,
  type CallBrInst,
  CallInst,
  type GetElementPtrInst,
  type Instruction,
  type IRFunction,
  type LoadInst,
  Opcode,
  type OperandBundle,
  PHINode,
  type StoreInst,
  type Type,
  voidType,
} from "ir-core";
import {
  ALL_OPCODES,
  callingConvNumberOf,
  callingConvText,
  Flag,
  FLAG_BITS,
  flagsWithin,
  incomingBlocksOf,
  OPCODES,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import type { OlderTypes } from "./types";

/** Checks instructions, and tells which of their flags to keep. */
export class OlderInstructions {
  /** By opcode, the flags that the version lacks. */
  private readonly newFlags: number[] = [];

  constructor(
    private readonly dialect: Dialect,
    private readonly types: OlderTypes,
  ) {
    for (const opcode of ALL_OPCODES) {
      const { name, flags } = OPCODES[opcode];
      const lacking = flagsWithin(flags).filter((keyword) => !dialect.has(`flag ${name}.${keyword}`));
      this.newFlags[opcode] = lacking.reduce((mask, keyword) => mask | FLAG_BITS[keyword], 0);
    }
  }

  /** The opcode to write for an instruction or constant expression. `ptrtoint` does all that `ptrtoaddr` does. */
  opcode(opcode: Opcode): Opcode {
    return opcode === Opcode.PtrToAddr && !this.dialect.has("ptrtoaddr") ? Opcode.PtrToInt : opcode;
  }

  /** Those of `flags` that the version has on an operation with result `type`. */
  flags(opcode: Opcode, flags: number, type: Type): number {
    if (type.kind === "struct" && !this.dialect.has("fast-math flags on a struct")) return 0;
    const kept = flags & ~this.newFlags[opcode];
    return (kept & Flag.InBounds) === 0 ? kept : kept | FLAG_BITS.inbounds;
  }

  /** Throws if the version lacks the way in which a function or call passes its values. */
  checkConvention(holder: IRFunction | CallBase): void {
    const number = callingConvNumberOf(holder);
    if (number !== 0) this.dialect.admits(`calling convention ${callingConvText(number).replace(/\(.*/, "")}`);
    if (holder.attributes.ret.has("alignstack")) this.dialect.admits("alignstack on a result");
  }

  /** Throws if the version cannot say what `instruction` does. */
  check(instruction: Instruction): void {
    if (instruction instanceof CallBase) return this.checkCall(instruction);
    switch (instruction.opcode) {
      case Opcode.Alloca:
        return this.types.checkSize((instruction as AllocaInst).allocatedType);
      case Opcode.GetElementPtr:
        return this.types.checkSize((instruction as GetElementPtrInst).sourceElementType);
      case Opcode.PHI:
        if (instruction.numOperands === 0) this.dialect.admits("a phi without entries");
        return;
      case Opcode.VAArg:
        return this.types.checkSize(instruction.type);
      case Opcode.Load:
        return this.checkAccess(instruction as LoadInst, instruction.type);
      case Opcode.Store:
        return this.checkAccess(instruction as StoreInst, (instruction as StoreInst).valueOperand.type);
      case Opcode.AtomicRMW:
        this.dialect.admits(`atomicrmw ${(instruction as AtomicRMWInst).operation}`);
        if (instruction.type.kind === "vector") this.dialect.admits("atomicrmw on vectors");
    }
  }

  private checkAccess(access: LoadInst | StoreInst, type: Type): void {
    this.types.checkSize(type, "storeSize");
    if (type.kind === "vector" && access.ordering) this.dialect.admits("atomic loads and stores of vectors");
  }

  private checkBundle(call: CallBase, { tag, inputs }: OperandBundle): void {
    const { dialect } = this;
    dialect.admits(`operand bundle ${tag}`);
    if (inputs.some(({ type }) => type.kind === "metadata")) dialect.admits("metadata in an operand bundle");
    if (tag === "convergencectrl" && ![call, call.calledFunction].some((it) => it?.attributes.fn.has("convergent"))) {
      dialect.admits("a convergence token on a call that is not convergent");
    }
  }

  private checkCall(call: CallBase): void {
    this.checkConvention(call);
    for (const bundle of call.bundles) this.checkBundle(call, bundle);
    const feature = "the result of a callbr on its indirect edges";
    if (call.opcode !== Opcode.CallBr || call.type === voidType || this.dialect.has(feature)) return;
    if (isUsedAfterJump(call as CallBrInst)) this.dialect.admits(feature);
  }
}

/** Whether the result of `call` is used in a block that can be reached from an indirect destination. */
function isUsedAfterJump(call: CallBrInst): boolean {
  const reached = new Set<BasicBlock>(call.indirectDests);
  for (const block of reached) {
    if (block !== call.parent) for (const successor of block.successors()) reached.add(successor);
  }
  reached.delete(call.parent!);
  const isAfterJump = (from: BasicBlock, to: BasicBlock): boolean =>
    from === call.parent ? call.indirectDests.includes(to) : reached.has(from);
  for (const user of call.function!.instructions()) {
    const usesAt = (operand: unknown, i: number): boolean =>
      operand === call &&
      (user instanceof PHINode ? isAfterJump(incomingBlocksOf(user)[i], user.parent!) : reached.has(user.parent!));
    if (user.operands().some(usesAt)) return true;
  }
  return false;
}

/** Whether a call may stand before `instruction`, as it must for a debug record to become one. */
export function mayFollowCall(instruction: Instruction): boolean {
  if (instruction.opcode === Opcode.PHI || instruction.isEHPad) return false;
  const before = instruction.prev?.opcode === Opcode.BitCast ? instruction.prev.prev : instruction.prev;
  if (!(before instanceof CallInst)) return true;
  return before.tailCallKind !== "musttail" && !before.calledOperand.name.startsWith("llvm.experimental.deoptimize");
}
