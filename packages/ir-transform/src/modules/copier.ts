import {
  BasicBlock,
  type FunctionType,
  GlobalObject,
  type GlobalValue,
  IRFunction,
  type MDNode,
  type Module,
  type Value,
} from "ir-core";
import {
  addEmptyGlobal,
  classOfCopy,
  copyAttachments,
  copyContents,
  copyProperties,
  holdsType,
  nameCopy,
  properIntrinsicName,
  Remapper,
  type RemapRules,
} from "ir-core/internal";
import { dropAddress } from "../editing/blocks";

/** What a `Copier` is told beside its module. */
export interface CopierRules extends Omit<RemapRules, "module" | "missing"> {
  /** What stands for a global that a copy mentions. It is asked once for each, and usually declares or defines it. */
  readonly resolve: (global: GlobalValue) => Value;
}

/** Copies globals from one module into another, each with whatever it mentions. */
export class Copier {
  readonly mapper: Remapper;
  /** The copies that still wait for their contents. A queue keeps long chains of calls off the stack. */
  private readonly unfinished: (() => void)[] = [];
  /** The copies of blocks whose address was needed before their function was copied. */
  private readonly earlyBlocks: BasicBlock[] = [];

  constructor(
    readonly module: Module,
    private readonly rules: CopierRules,
    values = new Map<Value, Value>(),
  ) {
    this.mapper = new Remapper(values, { ...rules, module, missing: (value) => this.missing(value) });
  }

  /** Adds a declaration of `original`. */
  declare(original: GlobalValue, name = original.name): GlobalValue {
    const copy = this.addEmpty(original, false);
    copyProperties(original, copy, this.mapper);
    if (copy.linkage !== "extern_weak") copy.linkage = "external";
    nameCopy(copy, name);
    // A function's attachments describe its body. A variable's debug info describes its storage, which is elsewhere.
    if (original.isDeclaration) this.unfinished.push(() => copyAttachments(original, copy, this.mapper));
    return copy;
  }

  /**
   * If `original` is an intrinsic that is overloaded on a named struct, its declaration in this module. Its name spells
   * the struct's, which may have become another, or may mean another struct here.
   */
  intrinsicOnStructs(original: GlobalValue): GlobalValue | undefined {
    if (!(original instanceof IRFunction && original.isIntrinsic)) return undefined;
    const type = this.mapper.type(original.functionType) as FunctionType;
    if (!holdsType([type.result, ...type.params], (part) => part.kind === "struct" && !part.isLiteral))
      return undefined;
    const name = properIntrinsicName(this.module, original.name, type);
    return name === undefined ? undefined : (this.module.getFunction(name) ?? this.declare(original, name));
  }

  /** Adds a copy of `original`, which gets its contents in `finish`. */
  define(original: GlobalValue, name = original.name): GlobalValue {
    const copy = this.fill(original, this.addEmpty(original, true));
    nameCopy(copy, name);
    return copy;
  }

  /** Whether the declaration `global` is of the right kind and type to become a copy of `original`. */
  canFill(original: GlobalValue, global: GlobalValue): boolean {
    const hasSameTypes = global.type === original.type && global.valueType === this.mapper.type(original.valueType);
    return global.valueId === original.valueId && hasSameTypes;
  }

  /** Makes `copy`, which has no contents, a copy of `original`. It gets its contents in `finish`. */
  fill(original: GlobalValue, copy: GlobalValue): GlobalValue {
    copyProperties(original, copy, this.mapper);
    if (original instanceof GlobalObject && copy instanceof GlobalObject) {
      const { comdat } = original;
      copy.comdat = comdat && this.module.getOrInsertComdat(comdat.name, comdat.selectionKind);
    }
    this.unfinished.push(() => copyContents(original, copy, this.mapper));
    return copy;
  }

  /** Gives every copy its contents, those that this leads to included. */
  finish(): void {
    for (const step of this.unfinished) step();
    this.unfinished.length = 0;
    for (const block of this.earlyBlocks.splice(0)) if (block.parent === undefined) dropAddress(block);
  }

  /** Copies the named metadata of `source`. `store` puts the copies of a list's nodes into the module. */
  copyNamedMetadata(
    source: Module,
    store = (name: string, added: MDNode[]): void => this.module.metadata.setNamed(name, added),
  ): void {
    for (const [name, nodes] of source.metadata.named()) {
      const added = nodes.map((node) => this.mapper.node(node));
      store(name, added);
    }
    this.finish();
  }

  private addEmpty(original: GlobalValue, isDefinition: boolean): GlobalValue {
    const { valueType, addressSpace } = original;
    return addEmptyGlobal(this.module, classOfCopy(original, isDefinition), this.mapper.type(valueType), addressSpace);
  }

  private missing(value: Value): Value {
    if (!(value instanceof BasicBlock)) return this.rules.resolve(value as GlobalValue);
    if (value.parent instanceof IRFunction) this.mapper.value(value.parent);
    this.earlyBlocks.push(BasicBlock.create());
    return this.earlyBlocks.at(-1)!;
  }
}
