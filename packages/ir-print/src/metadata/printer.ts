import {
  type Attachment,
  type DbgRecord,
  DIArgList,
  type FunctionMetadata,
  type GlobalObject,
  Instruction,
  type IRFunction,
  MDNode,
  MetadataAsValue,
  type Module,
  type Value,
} from "ir-core";
import {
  attachmentKindsRead,
  attachmentsOf,
  encodeText,
  FIXED_METADATA_KINDS,
  heldOperandsOf,
  metadataKindRank,
  readMetadata,
  RECORD_OPERANDS,
  recordsOf,
  settleMetadata,
  storedDebugLocOf,
} from "ir-core/internal";
import { Char, COMMA, Fragment } from "../text/fragment";
import type { Output } from "../text/output";
import { NodeWriter } from "./node-writer";
import { type MetadataFilter, NodeNumbering } from "./numbering";

const LOCATION = new Fragment(", !dbg ");
const EQUALS = new Fragment(" = ");
const RECORD_OPENINGS = new Map(Object.keys(RECORD_OPERANDS).map((kind) => [kind, new Fragment(`#dbg_${kind}(`)]));
const NO_ATTACHMENTS: readonly Attachment[] = [];

/**
 * Writes all the metadata of one text. A node gets its number when it is first written, which is LLVM's order once
 * `numberModuleLevel` has run.
 */
export class MetadataPrinter {
  private readonly numbering: NodeNumbering;
  private readonly writer: NodeWriter;
  /** LLVM numbers custom attachment kinds as it reads them, so they are ranked as they are first written. */
  private readonly customRanks = new Map<string, number>();
  private readonly kindTexts = new Map<string, string>();
  private defined = 0;

  constructor(
    private readonly out: Output,
    /** Writes a value as an operand, after its type. */
    private readonly typedValue: (value: Value) => void,
    private readonly module: Module | undefined,
  ) {
    if (module !== undefined) settleMetadata(module);
    this.numbering = new NodeNumbering(module);
    this.writer = new NodeWriter(out, typedValue, this.numbering);
  }

  /** Numbers what LLVM numbers before any function: the attachments of variables and ifuncs, and named metadata. */
  numberModuleLevel(): void {
    if (this.module === undefined) return;
    for (const global of this.module.globals) this.numberAttachments(global);
    for (const ifunc of this.module.ifuncs) this.numberAttachments(ifunc);
    for (const [, nodes] of this.module.metadata.named()) for (const node of nodes) this.numbering.add(node);
  }

  /** As `numberModuleLevel`, but only once a node needs a number. */
  numberModuleLevelOnDemand(): void {
    this.numbering.numberFirst = () => this.numberModuleLevel();
  }

  /** Sends all metadata through `filter`. */
  useFilter(filter: MetadataFilter): void {
    this.numbering.filter = filter;
    for (const kind of filter.fixedKinds)
      this.customRanks.set(kind, FIXED_METADATA_KINDS.length + this.customRanks.size);
  }

  /** For text that is written while the nodes still change. `followReplacements` must precede their definitions. */
  numberOnlyWhatIsWritten(): void {
    this.numbering.isShallow = true;
  }

  /** Catches up with the changes to nodes since they got their numbers. */
  followReplacements(): void {
    settleMetadata(this.module!);
    this.numbering.followReplacements();
  }

  /** Numbers the nodes of a function without writing it. */
  numberFunction(fn: IRFunction): void {
    this.numberAttachments(fn);
    for (const block of fn.blocks) {
      for (const instruction of block.instructions) {
        recordsOf(instruction)?.forEach((record) => {
          for (const held of heldOperandsOf(record)) this.number(readMetadata(held));
        });
        for (const operand of instruction.operands())
          if (operand instanceof MetadataAsValue) this.number(operand.metadata);
        this.number(instruction.debugLoc);
        this.numberAttachments(instruction);
      }
    }
  }

  /** Writes the location and the other attachments of an instruction. */
  ofInstruction(instruction: Instruction): void {
    const location = storedDebugLocOf(instruction)?.resolved;
    if (location !== undefined) {
      this.out.fragment(LOCATION);
      this.writer.reference(location);
    }
    if (attachmentsOf(instruction) !== undefined) this.attachments(instruction, ", ");
  }

  /** Writes each attachment but an instruction's location as `!kind !N`, after `separator`. */
  attachments(owner: Instruction | GlobalObject, separator: string): void {
    for (const [kind, node] of this.ordered(owner)) {
      this.out.text(separator);
      this.out.text(this.kindText(kind));
      this.writer.reference(node.resolved);
    }
  }

  /** Writes what follows the type `metadata` in an argument list. */
  operand(metadata: FunctionMetadata): void {
    if (!(metadata instanceof DIArgList)) return this.writer.reference(metadata);
    this.out.text("!DIArgList(");
    metadata.values.forEach((value, i) => {
      if (i > 0) this.out.text(", ");
      this.typedValue(value);
    });
    this.out.text(")");
  }

  /** Writes `#dbg_value(...)` or its like, with no indent or newline. */
  record(record: DbgRecord): void {
    const operands = heldOperandsOf(record);
    for (let i = 0; i < operands.length; i++) {
      this.out.fragment(i === 0 ? RECORD_OPENINGS.get(record.kind)! : COMMA);
      this.operand(readMetadata(operands[i]));
    }
    this.out.char(Char.Close);
  }

  /** Writes the lines `!name = !{...}` after a blank line, if there are any. */
  namedMetadata(): void {
    const lists = this.module?.metadata.named() ?? [];
    if (lists.length > 0) this.out.text("\n");
    for (const [name, nodes] of lists) {
      this.out.text(`!${metadataName(name)} = !{`);
      nodes.forEach((node, i) => {
        if (i > 0) this.out.text(", ");
        this.writer.reference(node);
      });
      this.out.text("}\n");
    }
  }

  /** Writes up to `limit` more of the lines `!0 = ...`, the first after a blank line. Tells whether that was all. */
  definitions(limit = Infinity): boolean {
    const { nodes } = this.numbering;
    if (this.defined === 0 && nodes.length > 0 && limit > 0) this.out.text("\n");
    for (let count = 0; count < limit && this.defined < nodes.length; count++) {
      this.definition(this.defined, nodes[this.defined++].resolved);
      this.out.char(Char.Newline);
    }
    return this.defined === nodes.length;
  }

  /** Writes the definition of one node, with no newline. */
  node(node: MDNode): void {
    const live = node.resolved;
    if (live.kind === "DIExpression") this.writer.body(live);
    else this.definition(this.numbering.numberOf(live), live);
  }

  private definition(number: number, node: MDNode): void {
    this.out.char(Char.Bang);
    this.out.number(number);
    this.out.fragment(EQUALS);
    this.writer.body(node);
  }

  private kindText(kind: string): string {
    let text = this.kindTexts.get(kind);
    if (text === undefined) this.kindTexts.set(kind, (text = `!${metadataName(kind)} `));
    return text;
  }

  private number(metadata: FunctionMetadata | undefined): void {
    if (metadata instanceof MDNode) this.numbering.add(metadata.resolved);
  }

  private numberAttachments(owner: Instruction | GlobalObject): void {
    for (const [, node] of this.ordered(owner)) this.number(node);
  }

  /** The attachments, apart from an instruction's location, as LLVM would order them after reading this text. */
  private ordered(owner: Instruction | GlobalObject): readonly Attachment[] {
    const all = attachmentsOf(owner) ?? NO_ATTACHMENTS;
    const list = this.numbering.filter?.attachments(owner, all) ?? all;
    if (list.length === 0 || !isCustom(list[list.length - 1][0])) return list;
    const kindsRead = this.module && attachmentKindsRead(this.module);
    const readAt = (kind: string): number => kindsRead?.get(kind) ?? Number.MAX_SAFE_INTEGER;
    const custom = list.map(([kind]) => kind).filter(isCustom);
    for (const kind of custom.sort((a, b) => readAt(a) - readAt(b))) {
      if (!this.customRanks.has(kind)) this.customRanks.set(kind, FIXED_METADATA_KINDS.length + this.customRanks.size);
    }
    const rank = (kind: string): number => this.customRanks.get(kind) ?? metadataKindRank(kind);
    return list.slice().sort((a, b) => rank(a[0]) - rank(b[0]));
  }
}

function isCustom(kind: string): boolean {
  return metadataKindRank(kind) === FIXED_METADATA_KINDS.length;
}

/** The name of named metadata or of an attachment kind. It takes no quotes, so odd bytes are escaped one by one. */
function metadataName(name: string): string {
  const spell = (byte: number, index: number): string => {
    const character = String.fromCharCode(byte);
    const isPlain = (index === 0 ? /[-$._a-zA-Z]/ : /[-$._a-zA-Z0-9]/).test(character);
    return isPlain ? character : `\\${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  };
  return Array.from(encodeText(name), spell).join("");
}
