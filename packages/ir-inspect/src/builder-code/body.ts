import {
  AllocaInst,
  type Attachment,
  BasicBlock,
  CallBase,
  CatchSwitchInst,
  type DataLayout,
  type DbgRecord,
  DIArgList,
  type DILocation,
  type FunctionMetadata,
  IndirectBrInst,
  Instruction,
  type IRFunction,
  LandingPadInst,
  MDNode,
  MetadataAsValue,
  Opcode,
  PHINode,
  SwitchInst,
  type Type,
  type Value,
} from "ir-core";
import { functionOf, isBinaryOpcode, isCastOpcode, isConstantId, isLocalId, valuesIn } from "ir-core/internal";
import { numberLocals } from "ir-print/internal";
import type { AttributeWriter } from "./attributes";
import { api, array, assign, call, type Code, construct, method, type Naming, object, options, Variable } from "./code";
import { type Blocks, type GlobalWriter, notInModule } from "./globals";
import { builderCall, type Context, operand, wouldGainAttributes } from "./instructions";
import { integer, quote, text, unless } from "./literals";
import type { MetadataWriter } from "./metadata";
import { identifier } from "./names";
import { postOrder } from "./post-order";
import { Section } from "./program";
import type { TypeWriter } from "./types";

/** The writers of all that lies outside the bodies. */
export interface ModuleWriters {
  readonly layout: DataLayout;
  readonly types: TypeWriter;
  readonly attributes: AttributeWriter;
  readonly globals: GlobalWriter;
  readonly metadata: MetadataWriter;
}

/** Beside the binary operators and casts, what the default folder replaces if every operand is a constant. */
// prettier-ignore
const FOLDED_OPCODES = [
  Opcode.FNeg, Opcode.ICmp, Opcode.FCmp, Opcode.Select, Opcode.GetElementPtr, Opcode.ExtractElement,
  Opcode.InsertElement, Opcode.ShuffleVector, Opcode.ExtractValue, Opcode.InsertValue,
];

/** The instructions that are added to after they are made, with the class that has the methods for it. */
const CLASS_NAMES: Partial<Record<Opcode, string>> = {
  [Opcode.PHI]: "PHINode",
  [Opcode.Switch]: "SwitchInst",
  [Opcode.IndirectBr]: "IndirectBrInst",
  [Opcode.LandingPad]: "LandingPadInst",
  [Opcode.CatchSwitch]: "CatchSwitchInst",
};

/** The statements that make the body of `fn`. */
export function writeBody(writers: ModuleWriters, fn: IRFunction): Section[] {
  return new BodyWriter(writers, fn).write();
}

/** The blocks in their own order, except that each comes after those whose values it uses. Phis are completed later. */
function fillingOrder(fn: IRFunction): Set<BasicBlock> {
  const order = new Set<BasicBlock>();
  const needs = (block: BasicBlock): BasicBlock[] =>
    [...block.instructions]
      .flatMap((instruction) => (instruction instanceof PHINode ? [] : instruction.operands()))
      .flatMap((value) => (value instanceof Instruction && value.function === fn ? value.parent! : []));
  for (const block of fn.blocks) {
    postOrder(block, { needs, isDone: (next) => order.has(next), visit: (next) => order.add(next) });
  }
  return order;
}

class BodyWriter implements Context {
  readonly layout: DataLayout;
  readonly attributes: AttributeWriter;
  private readonly blocks: Blocks;
  private readonly numbers: ReadonlyMap<Value, number>;
  private readonly locals = new Map<Value, Variable>();
  private readonly b = new Variable({ hint: "b", type: "IRBuilder" }, "");
  private section = new Section();
  private location: DILocation | undefined = undefined;
  private needsNoFolder = false;
  /** What must wait until every instruction is there. */
  private readonly late: (() => Code)[] = [];

  constructor(
    private readonly writers: ModuleWriters,
    private readonly fn: IRFunction,
  ) {
    this.layout = writers.layout;
    this.attributes = writers.attributes;
    this.blocks = writers.globals.blocksOf(fn);
    this.numbers = numberLocals(fn);
  }

  write(): Section[] {
    const { fn, b } = this;
    const args = fn.args.map((arg) => new Variable({ hint: this.hint(arg, "arg"), suffix: "Arg", type: "Value" }, ""));
    fn.args.forEach((arg, i) => this.locals.set(arg, args[i]));
    const start = new Section();
    start.statements.push({ variables: args, source: [this.writers.globals.global(fn), ".args"] });

    const order = [...fillingOrder(fn)];
    const filled = order.map((block, i) => {
      this.section = new Section();
      if (i === 0) this.section.statements.push(b);
      else this.section.run(method(b, "setInsertPoint", this.value(block)));
      this.block(block);
      return this.section;
    });
    const folder = this.needsNoFolder ? api("noFolder") : undefined;
    b.value = construct("IRBuilder", this.value(order[0]), options({ folder }));

    const end = new Section("What refers to values that were made later");
    for (const statement of this.late) end.run(statement());
    return [start, this.blocks.section, ...filled, end];
  }

  type(type: Type): Code {
    return this.writers.types.write(type);
  }

  /** Poison stands in for an instruction that is not made yet. */
  value(value: Value): Code {
    if (value instanceof BasicBlock) return this.blocks.variables.get(value) ?? notInModule(value);
    if (value instanceof MetadataAsValue) return construct("MetadataAsValue", this.metadata(value.metadata));
    if (!isLocalId(value.valueId)) return this.writers.globals.constants.write(value);
    if (functionOf(value) !== this.fn) notInModule(value);
    return this.locals.get(value) ?? call(api("poison"), this.type(value.type));
  }

  /** `value` with its own methods, which the result of a builder's method that may fold lacks. */
  private holder(value: Instruction | BasicBlock): Code {
    const isPlain = value instanceof Instruction && isFoldable(value.opcode);
    return isPlain ? ["(", this.value(value), " as ", api("Instruction", true), ")"] : this.value(value);
  }

  private isAhead(value: Value): boolean {
    if (value instanceof MetadataAsValue) return valuesIn(value.metadata).some((held) => this.isAhead(held));
    return value instanceof Instruction && !this.locals.has(value);
  }

  private hint(value: Value, prefix: string): string {
    return value.name === "" ? `${prefix}${this.numbers.get(value)}` : identifier(value.name, prefix);
  }

  private block(block: BasicBlock): void {
    for (const instruction of block.instructions) {
      this.records(instruction.debugRecords, block, instruction);
      this.instruction(instruction);
    }
    this.records(block.trailingDebugRecords, block, block);
  }

  /** A record that is added to a block goes to the next instruction there. */
  private records(records: readonly DbgRecord[], block: BasicBlock, owner: Instruction | BasicBlock): void {
    const isLate = records.some((record) => record.values.some((value) => this.isAhead(value)));
    for (const record of records) {
      const addTo = (place: Instruction | BasicBlock): Code =>
        method(this.holder(place), "addDebugRecord", this.record(record));
      if (isLate) this.late.push(() => addTo(owner));
      else this.section.run(addTo(block));
    }
  }

  private record({ kind, fields }: DbgRecord): Code {
    const given = object(Object.entries(fields).map(([name, held]) => [name, this.metadata(held, "dbg")]));
    return method(api("DbgRecord"), "create", quote(kind), given);
  }

  private metadata(held: FunctionMetadata, purpose?: string): Code {
    if (held instanceof MDNode) return this.writers.metadata.write(held, purpose);
    if (held instanceof DIArgList) return construct("DIArgList", array(held.values.map((value) => this.value(value))));
    return typeof held === "string" ? text(held) : this.value(held);
  }

  private instruction(instruction: Instruction): void {
    const { debugLoc } = instruction;
    if (debugLoc !== this.location) {
      const location = debugLoc ? this.metadata(debugLoc, "dbg") : "undefined";
      this.section.run(method(this.b, "setCurrentDebugLocation", location));
      this.location = debugLoc;
    }
    this.needsNoFolder ||= this.wouldFold(instruction);
    const attachments = this.writers.metadata.attachments(instruction).filter(([kind]) => kind !== "dbg");
    // An object would put the keys that are numbers first.
    const apart = attachments.some(([kind]) => /^\d+$/.test(kind)) ? attachments.splice(0) : [];
    const ahead = instruction.operands().flatMap((value, i) => (this.isAhead(value) ? i : []));
    const made = this.section.define(this.naming(instruction), this.creation(instruction, attachments));
    this.locals.set(instruction, made);
    this.complete(instruction, made);

    const self = this.holder(instruction);
    for (const [kind, node] of apart)
      this.section.run(method(self, "setMetadata", text(kind), this.metadata(node, kind)));
    if (instruction instanceof PHINode) return;
    for (const index of ahead) {
      this.late.push(() => method(self, "setOperand", integer(index), this.value(instruction.getOperand(index))));
    }
  }

  private wouldFold(instruction: Instruction): boolean {
    const isConstant = (value: Value): boolean => isConstantId(value.valueId) || this.isAhead(value);
    return isFoldable(instruction.opcode) && instruction.operands().every(isConstant);
  }

  private naming(instruction: Instruction): Naming {
    const { opcode, type } = instruction;
    const hint = type.kind === "void" ? identifier(instruction.opcodeName, "") : this.hint(instruction, "v");
    // With a vector among its indices, the result of a `getelementptr` does not have the type of its base.
    const isAnnotated = opcode === Opcode.GetElementPtr && type !== instruction.getOperand(0).type;
    return { hint, suffix: type.kind === "void" ? "Inst" : "Value", type: classNameOf(instruction), isAnnotated };
  }

  private creation(instruction: Instruction, attachments: readonly Attachment[]): Code {
    const made = builderCall(this, instruction);
    const name = unless("", instruction.name);
    const nodes = attachments.map(([kind, node]) => [kind, this.metadata(node, kind)] as const);
    const others = { ...made.options, metadata: nodes.length === 0 ? undefined : object(nodes) };
    const last = options(others) === undefined ? name : options({ name, ...others });
    const args = made.args.map((arg) => (typeof arg === "object" && "default" in arg ? last && arg.default : arg));
    return method(this.b, made.method, ...args, last);
  }

  /** Adds what the builder's method does not take. */
  private complete(instruction: Instruction, made: Variable): void {
    const add = (name: string, ...args: Code[]): void => this.section.run(method(made, name, ...args));
    if (instruction instanceof PHINode) this.incoming(instruction, made);
    else if (instruction instanceof SwitchInst) {
      for (const { value, block } of instruction.cases()) add("addCase", operand(this, value), this.value(block));
    } else if (instruction instanceof IndirectBrInst) {
      for (const block of instruction.successors()) add("addDestination", this.value(block));
    } else if (instruction instanceof CatchSwitchInst) {
      for (const block of instruction.handlers) add("addHandler", this.value(block));
    } else if (instruction instanceof LandingPadInst) {
      for (const clause of instruction.clauses) add("addClause", this.value(clause));
    } else if (instruction instanceof AllocaInst) {
      if (instruction.inAlloca) this.section.run(assign(made, "inAlloca", "true"));
      if (instruction.swiftError) this.section.run(assign(made, "swiftError", "true"));
    } else if (instruction instanceof CallBase && wouldGainAttributes(instruction)) {
      const { attributes } = instruction;
      this.section.run(assign(made, "attributes", attributes.isEmpty ? "{}" : this.attributes.list(attributes)));
    }
  }

  /** The entries keep their order, so all wait that follow one whose value is not made yet. */
  private incoming(phi: PHINode, made: Variable): void {
    let isLate = false;
    for (const { value, block } of phi.incoming()) {
      const entry = (): Code => method(made, "addIncoming", operand(this, value), this.value(block));
      isLate ||= this.isAhead(value);
      if (isLate) this.late.push(entry);
      else this.section.run(entry());
    }
  }
}

/** The class that has all the members which the code uses of `instruction`. */
function classNameOf(instruction: Instruction): string {
  if (instruction instanceof AllocaInst && (instruction.inAlloca || instruction.swiftError)) return "AllocaInst";
  if (instruction instanceof CallBase && wouldGainAttributes(instruction)) return "CallBase";
  return CLASS_NAMES[instruction.opcode] ?? (isFoldable(instruction.opcode) ? "Value" : "Instruction");
}

function isFoldable(opcode: Opcode): boolean {
  return isBinaryOpcode(opcode) || isCastOpcode(opcode) || FOLDED_OPCODES.includes(opcode);
}
