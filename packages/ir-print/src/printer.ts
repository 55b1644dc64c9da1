import {
  type AttributeSet,
  type BasicBlock,
  type CompositeConstant,
  type DbgRecord,
  type GlobalObject,
  type Instruction,
  type ConstantInt,
  type GlobalValue,
  i1,
  i32,
  i64,
  type IRFunction,
  labelType,
  type Module,
  Opcode,
  ptr,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import { attributeSetText, Flag, isGlobalId, typeText, VALUE_ID_MASK } from "ir-core/internal";
import { AttributeWriter } from "./attribute-groups";
import { writeConstant } from "./constants";
import { writeOperation } from "./instructions/instruction";
import { MetadataPrinter } from "./metadata/index";
import { Predecessors } from "./predecessors";
import { RecentValues } from "./recent-values";
import { BAD_REFERENCE, GlobalSlots, LocalSlots } from "./slots";
import { StructNames } from "./struct-names";
import { Char, Fragment } from "./text/fragment";
import type { Output } from "./text/output";

/** A type's text, alone and with the space that comes before an operand. */
class TypeText {
  readonly alone: Fragment;
  readonly spaced: Fragment;

  constructor(text: string) {
    this.alone = new Fragment(text);
    this.spaced = new Fragment(`${text} `);
  }
}

/** Who names structs and globals, if not the usual ones, which look at the whole module. */
export interface Naming {
  structs?: StructNames;
  globals?: GlobalSlots;
}

const [I1, I32, I64, PTR, LABEL] = ["i1", "i32", "i64", "ptr", "label"].map((text) => new TypeText(text));

/**
 * The state of one job of printing, and the writing of types and operands. The functions that write instructions,
 * functions and modules take it as their first argument. The model holds none of this state.
 */
export class Printer {
  readonly locals = new LocalSlots();
  readonly structs: StructNames;
  readonly attributes: AttributeWriter;
  readonly metadata: MetadataPrinter;
  /** The function that is being written. */
  function: IRFunction | undefined = undefined;
  private edges: Predecessors | undefined = undefined;
  private readonly globals: GlobalSlots;
  private readonly recent: RecentValues;
  private readonly typeTexts = new Map<Type, TypeText>();

  constructor(
    readonly out: Output,
    readonly module: Module | undefined,
    { structs = new StructNames(module), globals = new GlobalSlots(module) }: Naming = {},
  ) {
    this.globals = globals;
    this.recent = new RecentValues(out);
    this.structs = structs;
    this.attributes = new AttributeWriter(out, (set, inGroup) => this.attributeText(set, inGroup));
    this.metadata = new MetadataPrinter(out, (value) => this.typed(value), module);
  }

  /** Whether address space 0 must be spelt out for code, since a reader would assume another. */
  get spellsCodeSpace(): boolean {
    return this.module?._dataLayout.programAddressSpace !== 0;
  }

  /** The predecessors of the blocks of the current function. */
  get predecessors(): Predecessors {
    return (this.edges ??= new Predecessors(this.function));
  }

  /** Gives out the numbers that LLVM gives before it prints anything. */
  numberModuleLevel(): void {
    if (this.module === undefined) return;
    this.attributes.numberModuleLevel(this.module);
    this.metadata.numberModuleLevel();
  }

  /** Makes `fn` the function whose values have numbers. */
  enter(fn: IRFunction | undefined): void {
    this.function = fn;
    this.edges = undefined;
    this.locals.enter(fn);
    this.recent.clear();
  }

  type(type: Type): void {
    this.out.fragment(this.textOf(type).alone);
  }

  /** Writes a type and a space. */
  typeAndSpace(type: Type): void {
    this.out.fragment(this.textOf(type).spaced);
  }

  /** Writes an operand after its type. */
  typed(value: Value): void {
    const index = this.recent.indexOf(value);
    this.typeAndSpace(index < 0 ? value.type : this.recent.typeAt(index));
    if (index < 0 || !this.recent.repeat(index)) this.spellOperand(value);
  }

  /** Writes an operand without its type. */
  operand(value: Value): void {
    const index = this.recent.indexOf(value);
    if (index < 0 || !this.recent.repeat(index)) this.spellOperand(value);
  }

  /** Writes a reference to an argument, block or instruction. */
  local(value: Value): void {
    const name = value._name;
    if (name === "") return this.slot(Char.Percent, this.locals.find(value));
    this.out.char(Char.Percent);
    this.out.name(name, value._suffix);
  }

  /** Writes an argument or instruction where it is defined. */
  definition(value: Value, type: Type): void {
    const start = this.out.position;
    const name = value._name;
    if (name === "") this.slot(Char.Percent, this.locals.define(value));
    else {
      this.out.char(Char.Percent);
      this.out.name(name, value._suffix);
    }
    this.recent.add(value, type, start);
  }

  /** As `local`. The engine reads fields faster in a method that sees only one class. */
  block(block: BasicBlock): void {
    if (block._name === "") return this.slot(Char.Percent, this.locals.find(block));
    this.out.char(Char.Percent);
    this.out.name(block._name, block._suffix);
  }

  /** Writes a reference to a block of any function. */
  addressedBlock(block: BasicBlock): void {
    if (block.parent === this.function) return this.block(block);
    const number = this.globals.foreignBlockNumber(block);
    if (block._name === "") this.slot(Char.Percent, number);
    else this.block(block);
  }

  global(global: GlobalValue): void {
    this.globals.mention(global);
    if (global._name === "") return this.slot(Char.At, this.globals.numberOf(global));
    this.out.char(Char.At);
    this.out.name(global._name, 0);
  }

  // `DialectPrinter` overrides what follows, and `global`, to write for an older LLVM.

  /** The text of the module's data layout. */
  get dataLayoutText(): string {
    return this.module!._dataLayout._text;
  }

  /** Whether to explain the constant arguments of some intrinsics in comments. */
  get commentsOnArguments(): boolean {
    return true;
  }

  /** What to define or declare for a global of the module, if anything. */
  declared<G extends GlobalValue>(global: G): G | undefined {
    return global;
  }

  /** The functions that the text calls although the module does not have them. */
  addedDeclarations(): IRFunction[] {
    return [];
  }

  /** The alignment to write for a global. */
  alignOf(global: GlobalObject): number | undefined {
    return global._align;
  }

  /** The text of a set of attributes, in place or in a group. It is asked for once. */
  attributeText(set: AttributeSet, inGroup: boolean): string {
    return attributeSetText(set, inGroup, this.structs.nameOf);
  }

  /** Writes an instruction from its first keyword up to its attachments. `bits` are its own. */
  operation(instruction: Instruction, bits: number): void {
    const opcode: Opcode = (bits & VALUE_ID_MASK) - ValueKind.Instruction;
    // A phi, call or select whose type has no fast-math flags may still have their bits.
    const mayHaveStrayBits = opcode >= Opcode.PHI && (bits & Flag.Fast) !== 0;
    writeOperation(this, instruction, opcode, mayHaveStrayBits ? instruction._flags : bits);
  }

  /** Writes the line of a debug record. */
  record(record: DbgRecord): void {
    this.out.spaces(4);
    this.metadata.record(record);
    this.out.char(Char.Newline);
  }

  /** Writes a value that has no name and is no integer: any other constant, inline assembly or metadata. */
  constant(value: Value): void {
    writeConstant(this, value);
  }

  /** What to write for an aggregate, expression or signed pointer, at any depth. */
  composite(constant: CompositeConstant): CompositeConstant {
    return constant;
  }

  /** The text of a type other than the most common ones. It is asked for once. */
  protected spell(type: Type): string {
    return typeText(type, this.structs.nameOf);
  }

  private spellOperand(value: Value): void {
    const id = value._bits & VALUE_ID_MASK;
    if (id >= ValueKind.Argument) this.local(value);
    else if (id === ValueKind.ConstantInt) this.integer(value as ConstantInt);
    else if (isGlobalId(id)) this.global(value as GlobalValue);
    else this.constant(value);
  }

  private integer({ _value: value, type }: ConstantInt): void {
    if (type === i1) this.out.text(value === 0 ? "false" : "true");
    else if (typeof value === "number") this.out.number(value);
    else this.out.text(String(value));
  }

  private slot(sigil: Char, number: number): void {
    if (number < 0) return this.out.text(BAD_REFERENCE);
    this.out.char(sigil);
    this.out.number(number);
  }

  private textOf(type: Type): TypeText {
    if (type === i32) return I32;
    if (type === ptr) return PTR;
    return type === i64 ? I64 : type === i1 ? I1 : type === labelType ? LABEL : this.otherText(type);
  }

  private otherText(type: Type): TypeText {
    let text = this.typeTexts.get(type);
    if (text === undefined) this.typeTexts.set(type, (text = new TypeText(this.spell(type))));
    return text;
  }
}
