import {
  type Attachment,
  ConstantInt,
  type DIDerivedType,
  type DILocation,
  type ExpressionElement,
  type GlobalObject,
  i32,
  type Instruction,
  MDNode,
  type Metadata,
  type Module,
  Value,
} from "ir-core";
import {
  attachmentKindsRead,
  compareMetadataKinds,
  FIXED_METADATA_KINDS,
  metadataKindRank,
  readModuleFlag,
  slotOf,
} from "ir-core/internal";
import { array, type Code, method, object, Shortcut, type Variable } from "./code";
import type { ConstantWriter } from "./constants";
import { integer, primitive, quote, text } from "./literals";
import { capitalize, identifier } from "./names";
import { postOrder } from "./post-order";
import { Section } from "./program";

/** A specialised node that is used once is written there, if it is no wider than this. */
const INLINE_WIDTH = 70;
const PLAIN_LOCATION_FIELDS = ["line", "column", "scope", "inlinedAt"];

/** What to call a node whose kind says too much. */
const NOUNS: Readonly<Record<string, string>> = {
  DIBasicType: "type",
  DICompileUnit: "unit",
  DIGlobalVariable: "var",
  DIGlobalVariableExpression: "varExpr",
  DIImportedEntity: "imported",
  DILexicalBlock: "scope",
  DILexicalBlockFile: "scope",
  DILocalVariable: "var",
  DISubprogram: "scope",
  DISubroutineType: "fnType",
  DITemplateTypeParameter: "param",
  DITemplateValueParameter: "param",
};

/** Writes metadata. Each node comes after those that it refers to, and a temporary closes each cycle. */
export class MetadataWriter {
  readonly section = new Section("Metadata");
  private readonly written = new Map<MDNode, Code>();
  private readonly temporaries = new Map<MDNode, Variable>();
  /** Types that share another's `identifier`. They come last, since the first one made with it turns distinct. */
  private readonly namesakes: MDNode[] = [];

  constructor(
    private readonly module: Module,
    private readonly md: Code,
    private readonly constants: ConstantWriter,
  ) {}

  /** The expression for `node`. `purpose` names it if nothing in it does. */
  write(node: MDNode, purpose = "node"): Code {
    postOrder(node.resolved, {
      needs: (next) => next.operands.filter((operand) => operand instanceof MDNode),
      isDone: (next) => this.written.has(next),
      visit: (next) => this.define(next, purpose),
      onCycle: (next) => this.declareAhead(next, purpose),
    });
    return this.written.get(node.resolved)!;
  }

  /** The attachments of `owner`, in an order that makes them print as they do now. */
  attachments(owner: Instruction | GlobalObject): Attachment[] {
    const kindsRead = attachmentKindsRead(this.module);
    const readAt = (kind: string): number =>
      metadataKindRank(kind) < FIXED_METADATA_KINDS.length ? 0 : (kindsRead.get(kind) ?? kindsRead.size);
    return owner.allMetadata().sort(([a], [b]) => compareMetadataKinds(a, b) || readAt(a) - readAt(b));
  }

  /** Adds the statements that make the named metadata and the module flags. */
  writeNamed(): void {
    for (const [name, nodes] of this.module.metadata.named()) {
      if (name === "llvm.module.flags" && arePlainFlags(nodes)) {
        for (const node of nodes) this.section.run(this.moduleFlag(node));
        continue;
      }
      const list = nodes.map((node) => this.write(node, name));
      if (list.length === 1) this.section.run(method(this.md, "addNamed", text(name), list[0]));
      else this.section.run(method(this.md, "setNamed", text(name), array(list)));
    }
  }

  /** Adds what had to wait for all other nodes. */
  finish(): void {
    for (const node of this.namesakes) this.resolve(node, this.make(node, "node"));
  }

  private moduleFlag(node: MDNode): Code {
    const { behavior, key, value } = readModuleFlag(node)!;
    if (value instanceof MDNode) this.write(value, key);
    const operand = isI32(value) ? this.constants.operand(value) : this.field(value);
    return method(this.md, "addModuleFlag", quote(behavior), text(key), operand);
  }

  private declareAhead(node: MDNode, purpose: string): void {
    if (this.temporaries.has(node)) return;
    const naming = { hint: `${hintFor(node, purpose)}Ahead`, type: "MDNode" };
    this.temporaries.set(node, this.section.define(naming, method(this.md, "temporary")));
  }

  private define(node: MDNode, purpose: string): void {
    if (!node.isDistinct && slotOf(node, "identifier")) {
      this.declareAhead(node, purpose);
      this.namesakes.push(node);
      this.written.set(node, this.reference(node));
    } else {
      this.written.set(node, this.make(node, purpose));
      this.resolve(node, this.reference(node));
    }
  }

  private resolve(node: MDNode, made: Code): void {
    const temporary = this.temporaries.get(node);
    if (temporary !== undefined) this.section.run(method(temporary, "replaceAllUsesWith", made));
  }

  private make(node: MDNode, purpose: string): Code {
    const { md, section } = this;
    const naming = { hint: hintFor(node, purpose), type: node.kind === "DILocation" ? node.kind : "MDNode" };
    if (node.isTemporary) return section.define(naming, method(md, "temporary"));
    if (node.kind === "tuple") {
      return section.shareLiteral(
        naming,
        [md, node.isDistinct ? ".distinctTuple" : ".tuple"],
        this.field(node.operands),
      );
    }
    const fields: Record<string, unknown> = node.fields;
    if (node.kind === "DIExpression") {
      const elements = fields.elements as ExpressionElement[] | undefined;
      return section.shareIfLong(naming, method(md, "expression", elements && this.field(elements)));
    }
    if (isPlainLocation(node)) {
      const { line, column, scope, inlinedAt } = node;
      const at = inlinedAt === null ? undefined : this.reference(inlinedAt);
      const location = method(md, "location", integer(line), integer(column), this.reference(scope), at);
      // Repeating the call reads best, but not if that repeats a whole chain of them.
      return inlinedAt?.isDistinct === false ? section.share(naming, location) : location;
    }
    const given = object(Object.entries(fields).map(([name, value]) => [name, this.field(value)]));
    const made = method(md, node.isDistinct ? "distinctNode" : "node", quote(node.kind), given);
    return section.share(naming, made, INLINE_WIDTH);
  }

  private reference(node: MDNode): Code {
    return this.written.get(node) ?? this.temporaries.get(node)!;
  }

  /** The value of a field, or an operand of a tuple. The nodes in it have been written or declared ahead. */
  private field(value: unknown): Code {
    if (value instanceof MDNode) {
      // An array stands for a plain tuple.
      const isPlain = value.kind === "tuple" && !value.isDistinct && this.written.has(value);
      return isPlain ? new Shortcut(this.written.get(value) as Variable) : this.reference(value);
    }
    if (value instanceof Value) return this.constants.write(value);
    if (Array.isArray(value)) return array(value.map((item) => this.field(item)));
    return value === null ? "null" : primitive(value as string | number | bigint | boolean);
  }
}

/** Whether `location` of `ModuleMetadata` makes exactly this node. */
function isPlainLocation(node: MDNode): node is DILocation {
  if (
    !node.is("DILocation") ||
    node.isDistinct ||
    node.operands.some((part) => part !== null && !(part instanceof MDNode))
  ) {
    return false;
  }
  return Object.keys(node.fields).every((key) => PLAIN_LOCATION_FIELDS.includes(key));
}

function isI32(operand: Metadata | null): operand is ConstantInt {
  return operand instanceof ConstantInt && operand.type === i32;
}

/** Whether `addModuleFlag` makes exactly these nodes. */
function arePlainFlags(nodes: readonly MDNode[]): boolean {
  const keys = new Set(nodes.map((node) => readModuleFlag(node)?.key));
  const isPlain = (node: MDNode): boolean => !node.isDistinct && isI32(node.getOperand(0));
  return nodes.length > 0 && keys.size === nodes.length && !keys.has(undefined) && nodes.every(isPlain);
}

/** The node's own name, if it has one, and then what it is: `xMember`, `mainScope`, `intTbaa`. */
function hintFor(node: MDNode, purpose: string): string {
  const name = node.kind === "tuple" ? node.numOperands > 0 && node.getOperand(0) : slotOf(node, "name");
  const noun = nounFor(node, purpose);
  if (typeof name === "string" && name.startsWith("llvm.loop.")) return identifier(name.slice("llvm.".length), "");
  const own = typeof name === "string" ? identifier(name.replace(/(?<=.)<.*/s, ""), "") : "";
  return /^[A-Za-z]/.test(own) ? own[0].toLowerCase() + own.slice(1) + capitalize(noun) : noun;
}

function nounFor(node: MDNode, purpose: string): string {
  if (node.is("tuple", "temporary")) {
    return /^(llvm\.)?dbg/.test(purpose) ? "list" : identifier(purpose.replace(/^llvm\./, ""), "node");
  }
  const { kind, tag } = node as DIDerivedType;
  if (NOUNS[kind] === undefined && typeof tag === "string") return identifier(tag.slice("DW_TAG_".length), "node");
  return NOUNS[kind] ?? kind.replace(/^DI(.)/, (_, first: string) => first.toLowerCase());
}
