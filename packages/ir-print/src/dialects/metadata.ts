import {
  type Attachment,
  DbgRecord,
  type GlobalObject,
  type Instruction,
  MDNode,
  type Module,
  poison,
  ptr,
} from "ir-core";
import {
  DI_FLAG_BITS,
  DWARF,
  DWARF_LANGUAGES,
  DWARF_TAGS,
  type Field,
  fragmentOf,
  heldOperandsOf,
  holdMetadata,
  type Integer,
  REFERENCE_LLVM_VERSION,
  type Shape,
  shapeOf,
  shapeOfNode,
  type Slot,
  slotOf,
  slotsOf,
  spellExpression,
  storeOfModule,
  storeOfNode,
} from "ir-core/internal";
import type { MetadataFilter } from "../metadata/index";
import { DialectAttachments } from "./attachments";
import type { Dialect } from "./dialect";
import { type Feature, LATER_METADATA_KINDS } from "./differences";
import { LocalEntities } from "./local-entities";
import { addedNode, standIn } from "./stand-ins";

/** The languages whose `DW_LANG_` is not their `DW_LNAME_`. */
const LANGUAGE_CODES: Readonly<Record<string, keyof typeof DWARF_LANGUAGES | undefined>> = {
  Ada: "Ada95",
  C: "C11",
  C_plus_plus: "C_plus_plus_14",
  Cobol: "Cobol85",
  Fortran: "Fortran08",
  OpenCL_C: "OpenCL",
  Pascal: "Pascal83",
};

/** A node's fields while they are being changed. The node itself stays as it is. */
class Draft {
  slots: readonly Slot[];

  constructor(readonly node: MDNode) {
    this.slots = slotsOf(node);
  }

  get(name: string): Slot {
    return this.slots[shapeOfNode(this.node).indexOf(name)];
  }

  set(name: string, slot: Slot): void {
    if (this.get(name) === slot) return;
    const index = shapeOfNode(this.node).indexOf(name);
    this.slots = this.slots.map((old, i) => (i === index ? slot : old));
  }
}

function operationsOf(elements: readonly Integer[]): Feature[] {
  return spellExpression(elements).flatMap((word) => (typeof word === "string" ? [`operation ${word}` as const] : []));
}

/** Metadata as one version of LLVM reads it. */
export class DialectMetadata implements MetadataFilter {
  private readonly attachmentRules: DialectAttachments;
  private readonly standIns = new Map<MDNode, MDNode>();
  private readonly fieldsToDrop = new Map<Shape, Field[]>();
  private dropsSource: boolean | undefined = undefined;
  private hasAllOperations: boolean | undefined = undefined;
  private localEntities: LocalEntities | undefined = undefined;
  /** The type of each subprogram that has none and needs one. It says nothing. */
  private unknownType: MDNode | undefined = undefined;

  constructor(private readonly dialect: Dialect) {
    this.attachmentRules = new DialectAttachments(dialect);
  }

  get fixedKinds(): readonly string[] {
    return Object.entries(LATER_METADATA_KINDS).flatMap(([since, kinds]) =>
      Number(since) <= this.dialect.version ? kinds : [],
    );
  }

  attachments(owner: Instruction | GlobalObject, list: readonly Attachment[]): readonly Attachment[] {
    return this.attachmentRules.kept(owner, list);
  }

  node(node: MDNode): MDNode {
    if (this.isWrittenAsUniqued(node)) return standIn(node, slotsOf(node), false);
    if (!this.mayDiffer(node)) return node;
    const known = this.standIns.get(node);
    if (known !== undefined) return known;
    const slots = node.kind === "tuple" ? this.tuple(slotsOf(node)) : this.specialized(node);
    if (slots === slotsOf(node)) return node;
    this.standIns.set(node, standIn(node, slots));
    return this.standIns.get(node)!;
  }

  /** `record`, or one that says that the variable is unavailable if the version cannot read its expression. */
  record(record: DbgRecord): DbgRecord {
    if ((this.hasAllOperations ??= this.dialect.hasAll("operation"))) return record;
    const { expression } = record;
    const elements = (expression === undefined ? [] : slotsOf(expression)) as Integer[];
    if (operationsOf(elements).every((operation) => this.dialect.has(operation))) return record;
    const operands = heldOperandsOf(record).slice();
    operands[0] = holdMetadata("printIR", poison(ptr));
    operands[2] = standIn(expression!, fragmentOf(elements) === undefined ? [] : elements.slice(-3));
    return new DbgRecord(record.kind, operands);
  }

  private isWrittenAsUniqued(node: MDNode): boolean {
    if (shapeOfNode(node).kind !== "DICompositeType" || this.dialect.has("distinct on each type with an identifier"))
      return false;
    return storeOfNode(node).distinctByIdentifier.has(node) && !slotsOf(node).includes(node);
  }

  /** From the reference version on, most nodes are the same in all versions. */
  private mayDiffer(node: MDNode): boolean {
    const shape = shapeOfNode(node);
    if (this.dialect.version < REFERENCE_LLVM_VERSION || this.droppedFields(shape).length > 0) return true;
    if (shape.kind !== "DISubprogram") return shape.kind === "DICompileUnit";
    return slotOf(node, "type") === null || this.localEntitiesOf(node).changes(node);
  }

  private tuple(slots: readonly Slot[]): readonly Slot[] {
    const isExpected = slots[0] === "branch_weights" && slots[1] === "expected";
    return isExpected && !this.dialect.has('the "expected" in branch weights') ? [slots[0], ...slots.slice(2)] : slots;
  }

  private specialized(node: MDNode): readonly Slot[] {
    this.dialect.admits(`metadata ${node.kind}`);
    const draft = new Draft(node);
    this.respellKind(draft);
    for (const field of this.droppedFields(shapeOfNode(node))) draft.set(field.name, field.initial);
    for (const field of shapeOfNode(node).fields) {
      if (draft.slots[field.index] !== field.initial) this.respellField(draft, field, draft.slots[field.index]);
    }
    return draft.slots;
  }

  private droppedFields(shape: Shape): Field[] {
    let dropped = this.fieldsToDrop.get(shape);
    if (dropped === undefined) {
      const { dialect } = this;
      dropped = shape.fields.filter(
        ({ name }) => !dialect.has(`field ${name}`) || !dialect.has(`field ${shape.kind}.${name}`),
      );
      this.fieldsToDrop.set(shape, dropped);
    }
    return dropped;
  }

  private respellField(draft: Draft, { name, names, type, initial }: Field, slot: Slot): void {
    const { dialect } = this;
    if (type === "name" && !dialect.has(`name ${names!.nameOf(slot as number)}`)) {
      // DWARF's constants can be given by number, which is how a bigint is printed.
      draft.set(name, names!.prefix.startsWith("DW_") ? BigInt(slot as number) : initial);
    } else if (names === DWARF.flags && !dialect.has("name DIFlagNameIsSimplified")) {
      draft.set(name, ((slot as number) & ~DI_FLAG_BITS.NameIsSimplified) >>> 0);
    } else if ((name === "size" || name === "offset") && typeof slot === "object") {
      dialect.admits("a size or offset in debug info that is no constant");
    }
  }

  private respellKind(draft: Draft): void {
    switch (draft.node.kind) {
      case "DIExpression":
        return operationsOf(draft.slots as Integer[]).forEach((operation) => this.dialect.admits(operation));
      case "DIDerivedType":
        return this.derivedType(draft);
      case "DICompositeType":
        if (draft.get("tag") === DWARF_TAGS.variant) this.dialect.admits("DW_TAG_variant");
        return;
      case "DICompileUnit":
        return this.compileUnit(draft);
      case "DISubprogram":
        return this.subprogram(draft);
      case "DIFile":
        if ((this.dropsSource ??= this.mustDropSource(draft.node.module))) draft.set("source", undefined);
        return;
      case "DISubrange":
        if (draft.get("count") !== null || draft.get("upperBound") !== null) return;
        if (!this.dialect.has("a DISubrange without bounds")) draft.set("count", -1);
    }
  }

  private derivedType(draft: Draft): void {
    const { dialect } = this;
    const tag = draft.get("tag");
    if (tag === DWARF_TAGS.LLVM_ptrauth_type) dialect.admits("DW_TAG_LLVM_ptrauth_type");
    if (tag === DWARF_TAGS.variable && !dialect.has("static members as DW_TAG_variable")) {
      draft.set("tag", DWARF_TAGS.member);
    } else if (tag === DWARF_TAGS.template_alias && !dialect.has("DW_TAG_template_alias")) {
      draft.set("tag", DWARF_TAGS.typedef);
      draft.set("extraData", null);
    }
  }

  private localEntitiesOf(node: MDNode): LocalEntities {
    return (this.localEntities ??= new LocalEntities(this.dialect, node.module));
  }

  private moveLocalEntities(draft: Draft): void {
    for (const [field, list] of this.localEntitiesOf(draft.node).changesOf(draft.node)) draft.set(field, list);
  }

  private compileUnit(draft: Draft): void {
    this.moveLocalEntities(draft);
    const language = draft.get("sourceLanguageName") as number | undefined;
    if (language === undefined || this.dialect.has("sourceLanguageName")) return;
    const name = DWARF.languageNames.nameOf(language)?.slice(DWARF.languageNames.prefix.length) ?? "C";
    draft.set("language", DWARF_LANGUAGES[LANGUAGE_CODES[name] ?? (name as keyof typeof DWARF_LANGUAGES)]);
    draft.set("sourceLanguageName", undefined);
    draft.set("sourceLanguageVersion", 0);
  }

  private subprogram(draft: Draft): void {
    this.moveLocalEntities(draft);
    if (draft.get("type") === null && !this.dialect.has("a subprogram without a type")) {
      const shape = shapeOf("DISubroutineType");
      draft.set("type", (this.unknownType ??= addedNode(draft.node, shape, shape.initialSlots)));
    }
    const list = draft.get("retainedNodes");
    if (!(list instanceof MDNode) || this.dialect.has("imports among retained nodes")) return;
    const kept = slotsOf(list).filter((node) => !(node instanceof MDNode && node.kind === "DIImportedEntity"));
    if (kept.length < slotsOf(list).length) draft.set("retainedNodes", standIn(list, kept));
  }

  private mustDropSource(module: Module): boolean {
    const lacksSource = (node: MDNode): boolean =>
      node.kind === "DIFile" && slotOf(node.resolved, "source") === undefined;
    return !this.dialect.has("source text in only some files") && storeOfModule(module).nodes.some(lacksSource);
  }
}
