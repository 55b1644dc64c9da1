import {
  type BasicBlock,
  Constant,
  Instruction,
  IRError,
  MetadataAsValue,
  type Module,
  PHINode,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  checkArray,
  copyBlocks,
  foreignProblem,
  moduleOf,
  referenceText,
  refuse,
  refuseSurplusArguments,
  Remapper,
  replacementProblem,
  show,
  toValue,
  valuesIn,
} from "ir-core/internal";
import { checkPlacedBlock } from "../checks";

/** Replaces values by others in copied code, within one module. It is LLVM's `ValueToValueMapTy` with its helpers. */
export class ValueMapper {
  private readonly values = new Map<Value, Value>();

  /** A mapper that starts with these replacements. */
  constructor(entries: Iterable<readonly [from: ValueLike, to: ValueLike]> = []) {
    for (const entry of toArray("new ValueMapper: expected pairs of values", entries)) {
      checkArray("new ValueMapper: an entry", entry);
      this.set(entry[0], entry[1]);
    }
  }

  /** Makes `to` stand for `from`. They must have one type, and only a constant can stand for a global. */
  set(from: ValueLike, to: ValueLike): this {
    const [key, replacement] = [from, to].map((value) => toValue("ValueMapper.set", value));
    if (key.type !== replacement.type || (key instanceof Constant && !(replacement instanceof Constant))) {
      throw new IRError(`ValueMapper.set: ${referenceText(key)} cannot give way to ${replacement}`);
    }
    this.values.set(key, replacement);
    return this;
  }

  /** What stands for `value`: its replacement, a constant that is rebuilt around replacements, or else itself. */
  mapValue(value: BasicBlock): BasicBlock;
  mapValue(value: ValueLike): Value;
  mapValue(value: ValueLike): Value {
    const checked = toValue("mapValue", value);
    const held = checked instanceof MetadataAsValue ? valuesIn(checked.metadata)[0] : checked;
    const module = held && moduleOf(held);
    return module === undefined ? (this.values.get(checked) ?? checked) : this.remapper(module).value(checked);
  }

  /** Replaces the operands of `instruction`, and the incoming blocks of a phi. Returns the instruction. */
  remapInstruction<I extends Instruction>(instruction: I): I {
    if (!(instruction instanceof Instruction))
      throw new IRError(`remapInstruction: expected an instruction, got ${show(instruction)}`);
    const operands = instruction.operands().map((operand) => this.mapValue(operand));
    operands.forEach((operand, i) => refuse("remapInstruction", replacementProblem(instruction, i, operand)));
    const blocks =
      instruction instanceof PHINode ? instruction.incoming().map(({ block }) => this.mapValue(block)) : [];
    for (const block of blocks)
      refuse("remapInstruction", foreignProblem(block, instruction.function, instruction.module));
    operands.forEach((operand, i) => instruction.setOperand(i, operand));
    blocks.forEach((block, i) => (instruction as Instruction as PHINode).setIncomingBlock(i, block));
    return instruction;
  }

  /**
   * Copies `originals`, which are in one function, to after the last of them, and returns the copies. These use each other
   * where the originals do, and `mapValue` then gives the copy of each block and instruction. Nothing branches to the
   * copies yet, and the phis of the blocks that they lead out to have no entries for them.
   */
  cloneBlocks(originals: Iterable<BasicBlock>): BasicBlock[] {
    const blocks = toArray("cloneBlocks: expected blocks", originals);
    for (const block of blocks) checkPlacedBlock("cloneBlocks", block);
    const fn = blocks[0]?.parent;
    if (fn === undefined) return [];
    if (
      fn.parent === undefined ||
      blocks.some((block) => block.parent !== fn) ||
      new Set(blocks).size < blocks.length
    ) {
      throw new IRError("cloneBlocks: the blocks must be different ones of one function, which is in a module");
    }
    for (const operand of blocks.flatMap((block) => [...block.instructions].flatMap((each) => each.operands()))) {
      refuse("cloneBlocks", foreignProblem(this.values.get(operand) ?? operand, fn, fn.parent));
    }
    for (const block of blocks) this.values.delete(block);
    return copyBlocks(blocks, fn, blocks.at(-1)!.next, this.remapper(fn.parent));
  }

  /** Debug info stays shared. A loop's identity and the scopes of `noalias` are copied, as they hold for one copy only. */
  private remapper(module: Module): Remapper {
    return new Remapper(this.values, {
      module,
      fixedNode: (node) => (node.is("tuple", "DIAssignID") ? undefined : node),
    });
  }

  static {
    refuseSurplusArguments(this);
  }
}

function toArray<T>(expectation: string, items: Iterable<T>): T[] {
  if (typeof items?.[Symbol.iterator] !== "function") throw new IRError(`${expectation}, got ${show(items)}`);
  return [...items];
}
