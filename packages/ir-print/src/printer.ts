import {
  type AttributeList,
  type AttributeSet,
  type BasicBlock,
  type CompositeConstant,
  type ConstantInt,
  type DbgRecord,
  type GlobalObject,
  type GlobalValue,
  i1,
  type Instruction,
  type IRFunction,
  type Module,
  Opcode,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import {
  attributeSetText,
  flagMaskOf,
  intValueOf,
  isGlobalId,
  isLocalId,
  layoutOf,
  REFERENCE_LLVM_VERSION,
  storedNameOf,
  typeText,
  valueIdOf,
} from "ir-core/internal";
import { AttributeWriter } from "./attribute-groups";
import { writeConstant } from "./constants";
import { Dialect } from "./dialects/dialect";
import { writeOperation } from "./instructions/instruction";
import { MetadataPrinter } from "./metadata/index";
import { Predecessors } from "./predecessors";
import { BAD_REFERENCE, GlobalSlots, numberLocals } from "./slots";
import { StructNames } from "./struct-names";
import { Char, Fragment, NOTHING } from "./text/fragment";
import type { Output } from "./text/output";

/** A type's text: alone, before an operand, and before an operand that follows another. */
class TypeText {
  readonly alone: Fragment;
  readonly spaced: Fragment;
  readonly next: Fragment;

  constructor(text: string) {
    this.alone = new Fragment(text);
    this.spaced = new Fragment(`${text} `);
    this.next = new Fragment(`, ${text} `);
  }
}

/** Who names structs and globals, if not the usual ones, which look at the whole module. */
export interface Naming {
  structs?: StructNames;
  globals?: GlobalSlots;
}

/**
 * The state of one job of printing, and the writing of types and operands. The functions that write instructions,
 * functions and modules take it as their first argument. The model holds none of this state.
 *
 * This class writes the model as it is and refuses nothing, which suits messages. `DialectPrinter` writes for LLVM.
 */
export class Printer {
  readonly globals: GlobalSlots;
  readonly structs: StructNames;
  readonly attributes: AttributeWriter;
  readonly metadata: MetadataPrinter;
  /** The function that is being written. */
  function: IRFunction | undefined = undefined;
  private locals: Map<Value, number> | undefined = undefined;
  private edges: Predecessors | undefined = undefined;
  private readonly typeTexts = new Map<Type, TypeText>();

  constructor(
    readonly out: Output,
    readonly module: Module | undefined,
    /** It picks the spelling of what all versions have, such as floats. */
    readonly dialect = new Dialect(REFERENCE_LLVM_VERSION),
    { structs = new StructNames(module), globals = new GlobalSlots(module) }: Naming = {},
  ) {
    this.globals = globals;
    this.structs = structs;
    this.attributes = new AttributeWriter(out, (set, inGroup) => this.attributeText(set, inGroup));
    this.metadata = new MetadataPrinter(out, (value) => this.typed(value), module);
  }

  /** Whether address space 0 must be spelt out for code, since a reader would assume another. */
  get spellsCodeSpace(): boolean {
    return this.module === undefined || layoutOf(this.module).programAddressSpace !== 0;
  }

  /** The predecessors of the blocks of the current function. */
  get predecessors(): Predecessors {
    return (this.edges ??= new Predecessors(this.function));
  }

  /** The sets of attributes of variables and functions, whose groups come before those of calls. */
  *moduleLevelAttributes(): Generator<AttributeSet, void> {
    for (const variable of this.module?.globals ?? []) yield variable.attributes;
    for (const fn of this.module?.functions ?? []) yield this.attributesOf(fn).fn;
  }

  /** Makes `fn` the function whose values have numbers. */
  enter(fn: IRFunction | undefined): void {
    this.function = fn;
    this.edges = undefined;
    this.locals = undefined;
  }

  /** The number of an unnamed value, or -1 if it is not in the current function. */
  localNumber(value: Value): number {
    return (this.locals ??= numberLocals(this.function)).get(value) ?? -1;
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
    this.operand(value, this.textOf(value.type).spaced);
  }

  /** As `typed`, after a comma. */
  nextTyped(value: Value): void {
    this.operand(value, this.textOf(value.type).next);
  }

  /** Writes `before`, and an operand without its type. */
  operand(value: Value, before = NOTHING): void {
    this.out.fragment(before);
    const id = valueIdOf(value);
    if (isLocalId(id)) this.local(value);
    else if (id === ValueKind.ConstantInt) this.integer(value as ConstantInt);
    else if (isGlobalId(id)) this.global(value as GlobalValue);
    else this.constant(value);
  }

  /** Writes a reference to a block of any function. */
  addressedBlock(block: BasicBlock): void {
    if (block.parent === this.function) return this.operand(block);
    const number = this.globals.foreignBlockNumber(block);
    if (storedNameOf(block) === "") this.slot(number);
    else this.operand(block);
  }

  global(global: GlobalValue): void {
    this.globals.mention(global);
    const name = this.nameOf(global);
    const number = name === "" ? this.globals.numberOf(global) : 0;
    if (number < 0) return this.out.text(BAD_REFERENCE);
    this.out.char(Char.At);
    if (name === "") this.out.number(number);
    else this.out.name(name);
  }

  // `DialectPrinter` overrides what follows.

  /** The name by which to mention a global. */
  nameOf(global: GlobalValue): string {
    return global.name;
  }

  /** The attributes to write for a function. */
  attributesOf(fn: IRFunction): AttributeList {
    return fn.attributes;
  }

  /** The preferred alignment to write for a function. */
  prefAlignOf(fn: IRFunction): number | undefined {
    return fn.prefAlign;
  }

  /** The text of the module's data layout. */
  get dataLayoutText(): string {
    return String(layoutOf(this.module));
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
    return global.align;
  }

  /** The text of a set of attributes, in place or in a group. It is asked for once. */
  attributeText(set: AttributeSet, inGroup: boolean): string {
    return attributeSetText(set, inGroup, this.structs.nameOf);
  }

  /** Writes an instruction, which has this opcode, from its first keyword up to its attachments. */
  operation(instruction: Instruction, opcode: Opcode): void {
    writeOperation(this, instruction, opcode, flagMaskOf(instruction));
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

  /** The text of a type. It is asked for once. */
  protected spell(type: Type): string {
    return typeText(type, this.structs.nameOf);
  }

  private local(value: Value): void {
    const name = storedNameOf(value);
    if (name === "") return this.slot(this.localNumber(value));
    this.out.char(Char.Percent);
    this.out.name(name);
  }

  private integer(constant: ConstantInt): void {
    const value = intValueOf(constant);
    if (constant.type === i1) this.out.text(value === 0 ? "false" : "true");
    else if (typeof value === "number") this.out.number(value);
    else this.out.text(String(value));
  }

  private slot(number: number): void {
    if (number < 0) return this.out.text(BAD_REFERENCE);
    this.out.char(Char.Percent);
    this.out.number(number);
  }

  private textOf(type: Type): TypeText {
    let text = this.typeTexts.get(type);
    if (text === undefined) this.typeTexts.set(type, (text = new TypeText(this.spell(type))));
    return text;
  }
}
