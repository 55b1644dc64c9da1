import {
  type DICompileUnit,
  type DIExpression,
  type DIFields,
  type DIFile,
  type DINode,
  type DIScope,
  type DISubprogram,
  type DwarfLanguage,
  type ExpressionElement,
  IRError,
  type MDKind,
  MDNode,
  type MDTuple,
  type MetadataInput,
  Module,
  type ModuleMetadata,
} from "ir-core";
import {
  checkArgumentCount,
  LOCAL_SCOPE_KINDS,
  refuse,
  refuseSurplusArguments,
  SCOPE_KINDS,
  settleMetadataLater,
  show,
  slotOf,
  TYPE_KINDS,
} from "ir-core/internal";
import { checkGiven, fieldsProblem } from "./field-checks";

/** A number of bits. */
export type DIBits = number | bigint;

/** A list of nodes: an array, or a tuple that holds them. */
export type DIList<N = MDNode> = readonly N[] | MDTuple;

/** What a compile unit may have beside the arguments of `createCompileUnit`. */
export type DICompileUnitOptions = Pick<DIFields<"DICompileUnit">, (typeof UNIT_OPTIONS)[number]>;

const UNIT_OPTIONS = [
  "splitDebugFilename",
  "emissionKind",
  "dwoId",
  "splitDebugInlining",
  "debugInfoForProfiling",
  "nameTableKind",
  "rangesBaseAddress",
  "sysroot",
  "sdk",
  "sourceLanguageVersion",
] as const;

/** The version of debug info that LLVM 22 reads. It drops the debug info of a module that does not state it. */
const DEBUG_INFO_VERSION = 3;

const CHECKSUM_DIGITS: Readonly<Record<string, number | undefined>> = { CSK_MD5: 32, CSK_SHA1: 40, CSK_SHA256: 64 };
const isHex = (text: string): boolean => /^[\da-f]*$/i.test(text);

/** The groups of kinds that an argument may be asked to have. */
const GROUPS: Readonly<Record<string, readonly MDKind[] | undefined>> = {
  type: TYPE_KINDS,
  scope: SCOPE_KINDS,
  "local scope": LOCAL_SCOPE_KINDS,
};

/** The fields that list nodes which are made after their owner. */
type ListName = "enums" | "retainedTypes" | "globals" | "imports" | "macros" | "nodes" | "retainedNodes";

/** The part of `DIBuilder` that knows the module and the compile unit. */
export abstract class DIBuilderBase {
  /** The module that gets the debug info. */
  readonly module: Module;
  /** @internal */
  readonly _md: ModuleMetadata;
  /** @internal What each replaceable type becomes if it is never replaced. */
  readonly _replaceable = new Map<MDNode, DIFields<"DICompositeType">>();
  /** @internal Included files. They are distinct while macros can join them, so that two that start equal stay apart. */
  readonly _macroFiles: DINode<"DIMacroFile">[] = [];
  private unit: DICompileUnit | undefined;
  /** Nodes that wait to join a list, since a list is a uniqued tuple that would be copied for each. */
  private readonly additions = new Map<MDNode, Map<ListName, MDNode[]>>();
  private readonly settle = (): void => this._writeLists();

  /** With `unit`, it adds to a compile unit that the module has. */
  constructor(module: Module, options: { unit?: DICompileUnit } = {}) {
    if (!(module instanceof Module)) throw new IRError(`DIBuilder: expected a module, got ${show(module)}`);
    checkArgumentCount("DIBuilder", arguments, 2);
    checkGiven("DIBuilder", options, ["unit"]);
    this.module = module;
    this._md = module.metadata;
    this.unit = this._optional("DIBuilder", "DICompileUnit", options?.unit) ?? undefined;
  }

  static {
    refuseSurplusArguments(this);
  }

  /** The compile unit, once there is one. */
  get compileUnit(): DICompileUnit | undefined {
    return this.unit;
  }

  /** Makes the builder's one compile unit, lists it in `!llvm.dbg.cu`, and sets the "Debug Info Version" flag. */
  createCompileUnit(
    language: DwarfLanguage | NonNullable<DIFields<"DICompileUnit">["sourceLanguageName"]>,
    file: DIFile,
    producer: string,
    isOptimized?: boolean,
    flags?: string,
    runtimeVersion?: number,
    options?: DICompileUnitOptions,
  ): DICompileUnit {
    if (this.unit !== undefined)
      throw new IRError("createCompileUnit: a DIBuilder makes one unit; make another builder");
    checkGiven("createCompileUnit", options, UNIT_OPTIONS);
    if (this._expect("createCompileUnit", "DIFile", file).filename === "") {
      throw new IRError("createCompileUnit: the file needs a name");
    }
    const isName = typeof language === "string" && language.startsWith("DW_LNAME_");
    this.unit = this._distinctNode("DICompileUnit", {
      ...options,
      [isName ? "sourceLanguageName" : "language"]: language,
      file,
      producer,
      isOptimized,
      flags,
      runtimeVersion,
      emissionKind: options?.emissionKind ?? "FullDebug",
    });
    this._md.addNamed("llvm.dbg.cu", this.unit);
    if (this._md.getModuleFlag("Debug Info Version") === undefined) {
      this._md.addModuleFlag("warning", "Debug Info Version", DEBUG_INFO_VERSION);
    }
    return this.unit;
  }

  /** A source file. A checksum is hexadecimal text, and needs its kind. */
  createFile(
    filename: string,
    directory: string,
    options?: Pick<DIFields<"DIFile">, "checksumKind" | "checksum" | "source">,
  ): DIFile {
    checkGiven("createFile", options, ["checksumKind", "checksum", "source"]);
    const file = this._node("DIFile", { ...options, filename, directory });
    const { checksumKind, checksum } = file;
    const digits = CHECKSUM_DIGITS[String(checksumKind)];
    if (digits !== undefined && !(typeof checksum === "string" && checksum.length === digits && isHex(checksum))) {
      throw new IRError(
        `createFile: a ${checksumKind} checksum is ${digits} hexadecimal digits, got ${show(checksum)}`,
      );
    }
    return file;
  }

  /** An expression, such as `["DW_OP_deref"]`. The empty one takes a location as it is. */
  createExpression(elements?: readonly ExpressionElement[]): DIExpression {
    return this._md.expression(elements);
  }

  /** The expression of a variable that has no storage and always has `value`. */
  createConstantValueExpression(value: number | bigint): DIExpression {
    return this._md.expression(["DW_OP_constu", value, "DW_OP_stack_value"]);
  }

  /** A tuple. Wherever one is asked for, an array does as well. */
  getOrCreateArray(elements: readonly MetadataInput[]): MDTuple {
    return this._md.tuple(elements);
  }

  /** The tuple of a function type's result and parameters, in which `null` is void. */
  getOrCreateTypeArray(types: readonly MetadataInput[]): MDTuple {
    return this._md.tuple(types);
  }

  /** Gives a temporary node its meaning, and returns that. */
  replaceTemporary<N extends MDNode>(temporary: MDNode, replacement: N): N {
    if (!(temporary instanceof MDNode && temporary.isTemporary)) {
      throw new IRError(`replaceTemporary: expected a temporary node, got ${show(temporary)}`);
    }
    temporary.replaceAllUsesWith(replacement);
    return replacement.resolved;
  }

  /** Writes the variables that a function must keep into its `retainedNodes`. Printing and verifying do it too. */
  finalizeSubprogram(subprogram: DISubprogram): void {
    this.writeListsOf(this._expect("finalizeSubprogram", "DISubprogram", subprogram));
  }

  /** @internal A uniqued node, once each field is known to hold the right kind of thing. */
  _node<K extends DINode["kind"]>(kind: K, fields: DIFields<K>): DINode<K> {
    refuse(kind, fieldsProblem(kind, fields));
    return this._md.node(kind, fields);
  }

  /** @internal As `_node`, for a distinct one. */
  _distinctNode<K extends DINode["kind"]>(kind: K, fields: DIFields<K>): DINode<K> {
    refuse(kind, fieldsProblem(kind, fields));
    return this._md.distinctNode(kind, fields);
  }

  /** @internal */
  _writeLists(): void {
    for (const owner of this.additions.keys()) this.writeListsOf(owner);
  }

  private writeListsOf(owner: MDNode): void {
    for (const [name, added] of this.additions.get(owner) ?? []) {
      const list = slotOf(owner.resolved, name);
      const all = new Set([...(list instanceof MDNode ? list.operands : []), ...added.map((node) => node.resolved)]);
      (owner as DINode<"DICompileUnit">).update({ [name]: [...all] });
    }
    this.additions.delete(owner);
  }

  /** @internal Adds `node` to the list `name` of `owner`. */
  _list<N extends MDNode>(owner: MDNode, name: ListName, node: N): N {
    let lists = this.additions.get(owner);
    if (lists === undefined) this.additions.set(owner, (lists = new Map()));
    if (lists.has(name)) lists.get(name)!.push(node);
    else lists.set(name, [node]);
    settleMetadataLater(this.module, this.settle);
    return node;
  }

  /** @internal */
  _unit(operation: string): DICompileUnit {
    if (this.unit === undefined) throw new IRError(`${operation}: call createCompileUnit first`);
    return this.unit;
  }

  /** @internal `node`, which must be of the kind or group `expected`, or a temporary. */
  _expect<N extends MDNode>(operation: string, expected: MDKind | "type" | "scope" | "local scope", node: N): N {
    const kinds = GROUPS[expected] ?? [expected];
    if (!(node instanceof MDNode) || !(node.isTemporary || kinds.includes(node.kind))) {
      throw new IRError(`${operation}: expected a ${expected}, got ${show(node)}`);
    }
    if (node.module !== this.module) throw new IRError(`${operation}: ${node} belongs to another module`);
    if (expected === "local scope" && node.is("DISubprogram") && !node.spFlags.includes("DISPFlagDefinition")) {
      const advice = 'give createFunction spFlags: ["DISPFlagDefinition"]';
      throw new IRError(`${operation}: ${show(node.name)} is only declared, so nothing can be inside it; ${advice}`);
    }
    return node.resolved;
  }

  /** @internal As `_expect`, for an argument that may be absent. */
  _optional<N extends MDNode>(operation: string, expected: MDKind | "type" | "scope", node?: N | null): N | null {
    return node === null || node === undefined ? null : this._expect(operation, expected, node);
  }

  /** @internal `list`, which must be a tuple or an array of nodes. */
  _elements(operation: string, list: DIList): DIList {
    if (!Array.isArray(list)) return this._expect(operation, "tuple", list as MDTuple);
    const wrong = list.findIndex((element) => !(element instanceof MDNode));
    if (wrong >= 0) throw new IRError(`${operation}: element ${wrong} must be a node, got ${show(list[wrong])}`);
    return list;
  }

  /** @internal The fields that say where something is declared. LLVM leaves out a scope that is the compile unit. */
  _place(
    operation: string,
    scope: DIScope | null | undefined,
    file: DIFile | null | undefined,
    line: number | undefined,
  ): { scope: MDNode | null; file: MDNode | null; line: number | undefined } {
    const checked = this._optional(operation, "scope", scope);
    return {
      scope: checked?.kind === "DICompileUnit" ? null : checked,
      file: this._optional(operation, "DIFile", file),
      line,
    };
  }
}
