import {
  AttributeList,
  type BasicBlock,
  BlockAddress,
  type Comdat,
  GlobalAlias,
  type GlobalIFunc,
  type GlobalObject,
  GlobalValue,
  type GlobalVariable,
  IRError,
  type IRFunction,
  type Module,
  type Value,
} from "ir-core";
import {
  initialAttributes,
  isImplicitDSOLocal,
  layoutOf,
  lookupIntrinsic,
  mangleIntrinsicName,
  matchIntrinsic,
} from "ir-core/internal";
import { numberLocals } from "ir-print/internal";
import type { AttributeWriter } from "./attributes";
import { api, array, assign, call, type Code, flag, method, type Options, options, type Variable } from "./code";
import { type Addresses, ConstantWriter, partsOf } from "./constants";
import { quote, text, unless } from "./literals";
import { identifier } from "./names";
import { postOrder } from "./post-order";
import { Section } from "./program";
import type { TypeWriter } from "./types";

/** The statements that make the blocks of one function. */
export interface Blocks {
  readonly section: Section;
  readonly variables: ReadonlyMap<BasicBlock, Variable>;
}

/** An operand of a global that can be set only when all globals are there. */
interface LateOperand {
  readonly owner: GlobalValue;
  readonly property: string;
  readonly value: Value;
}

/** Writes the statements that add a module's functions, variables, aliases and ifuncs, without any bodies. */
export class GlobalWriter implements Addresses {
  readonly section = new Section("Functions and globals");
  readonly constants: ConstantWriter;
  private readonly variables = new Map<Value, Variable>();
  private readonly blocks = new Map<IRFunction, Blocks>();
  private readonly comdats = new Map<Comdat, Code>();
  private readonly late: LateOperand[] = [];

  constructor(
    private readonly module: Module,
    private readonly m: Code,
    private readonly types: TypeWriter,
    private readonly attributes: AttributeWriter,
  ) {
    this.constants = new ConstantWriter(types, this, this.section);
  }

  /** Adds all the statements. */
  writeAll(): void {
    const { module } = this;
    for (const fn of module.functions) this.define(fn, "Fn", "IRFunction", this.intrinsic(fn) ?? this.function(fn));
    for (const variable of module.globals) this.define(variable, "Global", "GlobalVariable", this.variable(variable));
    for (const ifunc of module.ifuncs) this.define(ifunc, "IFunc", "GlobalIFunc", this.indirect(ifunc));
    for (const alias of module.aliases) this.define(alias, "Alias", "GlobalAlias", this.indirect(alias));
    for (const { owner, property, value } of this.late) {
      this.section.run(assign(this.global(owner), property, this.constants.write(value)));
    }
  }

  /** The variable of `global`. */
  global(global: GlobalValue): Variable {
    return this.variables.get(global) ?? notInModule(global);
  }

  /** The blocks of `fn`. */
  blocksOf(fn: IRFunction): Blocks {
    if (!this.blocks.has(fn)) this.blocks.set(fn, this.appendBlocks(fn));
    return this.blocks.get(fn)!;
  }

  /** The variable of a block whose address is taken. Its function's blocks move here, where all code can see them. */
  addressedBlock(block: BasicBlock): Code {
    const { section, variables } = this.blocksOf(block.parent ?? notInModule(block));
    for (const statement of section.statements.splice(0)) this.section.statements.push(statement);
    return variables.get(block)!;
  }

  private appendBlocks(fn: IRFunction): Blocks {
    const section = new Section();
    const numbers = numberLocals(fn);
    const variables = new Map<BasicBlock, Variable>();
    for (const block of fn.blocks) {
      const unnamed = block.isEntryBlock ? "entry" : `bb${numbers.get(block)}`;
      const naming = { hint: block.name ? identifier(block.name, "bb") : unnamed, suffix: "Block", type: "BasicBlock" };
      const made = method(this.global(fn), "appendBlock", unless("", block.name));
      variables.set(block, fn.blocks.size === 1 ? section.share(naming, made) : section.define(naming, made));
    }
    return { section, variables };
  }

  private define(global: GlobalValue, suffix: string, type: string, code: Code): void {
    const name = lookupIntrinsic(global.name)?.name ?? global.name;
    const hint = identifier(name.replace(/^llvm\./, ""), suffix.toLowerCase());
    this.variables.set(global, this.section.define({ hint, suffix, type }, code));
  }

  /** `declareIntrinsic`, if it makes exactly this function. */
  private intrinsic(fn: IRFunction): Code | undefined {
    const intrinsic = lookupIntrinsic(fn.name);
    if (intrinsic === undefined || fn.numOperands > 0) return undefined;
    const match = matchIntrinsic(intrinsic, fn.functionType);
    if (!("overloads" in match) || options(this.functionOptions(fn)) !== undefined) return undefined;
    let hasStructs = false;
    const name = mangleIntrinsicName(intrinsic, match.overloads, () => String((hasStructs = true)));
    if (hasStructs || name !== fn.name) return undefined;
    const overloads = match.overloads.length === 0 ? undefined : this.types.list(match.overloads);
    return call(api("declareIntrinsic"), this.m, quote(intrinsic.name), overloads);
  }

  private function(fn: IRFunction): Code {
    const properties = options({
      ...this.functionOptions(fn),
      personality: this.operand(fn, "personality", fn.personality),
      prefixData: this.operand(fn, "prefixData", fn.prefixData),
      prologueData: this.operand(fn, "prologueData", fn.prologueData),
    });
    return method(this.m, "addFunction", text(fn.name), this.types.write(fn.functionType), properties);
  }

  private functionOptions(fn: IRFunction): Options {
    const usual = fn.isIntrinsic ? initialAttributes(fn.name, fn.functionType) : AttributeList.empty;
    return {
      argNames: fn.args.some((arg) => arg.name !== "") ? array(fn.args.map((arg) => text(arg.name))) : undefined,
      ...this.objectOptions(fn, layoutOf(this.module).programAddressSpace),
      callingConv: unless("ccc", fn.callingConv),
      gc: unless("", fn.gc),
      prefAlign: unless(undefined, fn.prefAlign),
      attributes: fn.attributes.equals(usual) ? undefined : this.attributes.list(fn.attributes),
    };
  }

  private variable(variable: GlobalVariable): Code {
    const { sanitizer, attributes } = variable;
    const properties = options({
      ...this.objectOptions(variable, layoutOf(this.module).globalsAddressSpace),
      constant: flag(variable.constant),
      externallyInitialized: flag(variable.externallyInitialized),
      codeModel: unless(undefined, variable.codeModel),
      sanitizer: sanitizer.length === 0 ? undefined : array(sanitizer.map(quote)),
      attributes: attributes.isEmpty ? undefined : this.attributes.set(attributes, "globalAttrs"),
      initializer: this.operand(variable, "initializer", variable.initializer),
    });
    return method(this.m, "addGlobal", text(variable.name), this.types.write(variable.valueType), properties);
  }

  private indirect(symbol: GlobalAlias | GlobalIFunc): Code {
    const isAlias = symbol instanceof GlobalAlias;
    const target = isAlias ? symbol.aliasee : symbol.resolver;
    const address = this.isAvailable(target) ? this.constants.write(target) : undefined;
    if (address === undefined)
      this.late.push({ owner: symbol, property: isAlias ? "aliasee" : "resolver", value: target });
    return method(
      this.m,
      isAlias ? "addAlias" : "addIFunc",
      text(symbol.name),
      this.types.write(symbol.valueType),
      address ?? call(api("poison"), this.types.write(target.type)),
      options(commonOptions(symbol, target.type.kind === "pointer" ? target.type.addressSpace : 0)),
    );
  }

  private objectOptions(global: GlobalObject, usualAddressSpace: number): Options {
    return {
      ...commonOptions(global, usualAddressSpace),
      section: unless("", global.section),
      align: unless(undefined, global.align),
      comdat: global.comdat && this.comdat(global.comdat),
    };
  }

  private comdat(comdat: Comdat): Code {
    if (!this.comdats.has(comdat)) {
      const made = method(this.m, "getOrInsertComdat", text(comdat.name), unless("any", comdat.selectionKind));
      this.comdats.set(
        comdat,
        this.section.share({ hint: `${identifier(comdat.name, "a")}Comdat`, type: "Comdat" }, made),
      );
    }
    return this.comdats.get(comdat)!;
  }

  /** The option that gives `owner` an operand, unless that must wait for a later global. */
  private operand(owner: GlobalValue, property: string, value: Value | undefined): Code | undefined {
    if (value === undefined) return undefined;
    if (this.isAvailable(value))
      return property === "initializer" ? this.constants.operand(value) : this.constants.write(value);
    this.late.push({ owner, property, value });
    return undefined;
  }

  /** Whether every global that `constant` mentions has been added. */
  private isAvailable(constant: Value): boolean {
    const seen = new Set<Value>();
    postOrder(constant, { needs: partsOf, isDone: (part) => seen.has(part), visit: (part) => seen.add(part) });
    const mentioned = Array.from(seen, (part) => (part instanceof BlockAddress ? part.function : part));
    return mentioned.every((part) => !(part instanceof GlobalValue) || this.variables.has(part));
  }
}

function commonOptions(global: GlobalValue, usualAddressSpace: number): Options {
  const { threadLocal, unnamedAddr } = global;
  return {
    addressSpace: unless(usualAddressSpace, global.addressSpace),
    linkage: unless("external", global.linkage),
    visibility: unless("default", global.visibility),
    dllStorage: unless("default", global.dllStorage),
    threadLocal: flag(threadLocal === "generaldynamic") ?? unless("none", threadLocal),
    unnamedAddr: flag(unnamedAddr === "unnamed_addr") ?? unless("none", unnamedAddr),
    dsoLocal: flag(global.dsoLocal && !isImplicitDSOLocal(global)),
    partition: unless("", global.partition),
  };
}

/** Throws for a value that is used in the module but is no part of it. */
export function notInModule(value: Value): never {
  throw new IRError(`printBuilderCode: '${value}' is used, but was removed or belongs elsewhere`);
}
