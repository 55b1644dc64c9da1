import type { Constant } from "../constants/constant";
import { toConstant } from "../constants/factories";
import { checkArray, checkChoice, checkOptions, IRError, refuse, show, toOptions } from "../errors";
import { initialAttributes } from "../intrinsics/signatures";
import { DataLayout } from "../layout/data-layout";
import { layoutTextOf, resolveTarget } from "../layout/targets";
import { untargetedLayout } from "../layout/untargeted-layout";
import { ModuleMetadata } from "../metadata/module-metadata";
import { checkArgumentCount, refuseSurplusArguments } from "../surplus-arguments";
import { checkName, checkText } from "../text/bytes";
import { compareByIdentity, inspectAsText } from "../text/inspect";
import { structElementProblem } from "../types/queries";
import { FunctionType, type PointerType, type Type, typeProblem } from "../types/type";
import { operandText } from "../values/describe";
import { foreignProblem } from "../values/replace";
import { SymbolTable } from "../values/symbol-table";
import { unlink } from "../values/use";
import type { ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { Comdat } from "./comdat";
import { FUNCTION_KEYS, type FunctionOptions, IRFunction } from "./function";
import { GlobalList } from "./global-list";
import { nameClashProblem } from "./global-names";
import { GLOBAL_VALUE_KEYS, type GlobalValue, type GlobalValueOptions } from "./global-value";
import { COMDAT_KINDS, type ComdatKind, isLocalLinkage } from "./keywords";
import { LinkedFunctions } from "./linked-functions";
import { type InlineAsmFragment, toAsmFragments } from "./module-asm";
import { GlobalAlias, GlobalIFunc, GlobalVariable, type GlobalVariableOptions, VARIABLE_KEYS } from "./variables";

/** How a module starts out. */
export interface ModuleOptions {
  /** A triple, or a short one such as `"wasm32"`. It sets the triple and the data layout. */
  target?: string;
  /** The data layout. With it, `target` may be any triple, and is taken as it is. */
  dataLayout?: DataLayout | string;
}

const ALIAS_KEYS = GLOBAL_VALUE_KEYS.filter((key) => key !== "addressSpace");
const IFUNC_KEYS = GLOBAL_VALUE_KEYS.filter((key) => key !== "threadLocal");

/** A unit of compilation: functions, global variables and metadata. Modules share nothing, and need no disposal. */
export class Module {
  /** The functions. */
  readonly functions = new GlobalList<IRFunction>(this, ValueKind.Function);
  /** The global variables. */
  readonly globals = new GlobalList<GlobalVariable>(this, ValueKind.GlobalVariable);
  /** The aliases. */
  readonly aliases = new GlobalList<GlobalAlias>(this, ValueKind.GlobalAlias);
  /** The ifuncs. */
  readonly ifuncs = new GlobalList<GlobalIFunc>(this, ValueKind.GlobalIFunc);
  /** The names of all four. */
  readonly symbols: SymbolTable = new SymbolTable(this, true);
  /** Makes metadata nodes, and holds the named metadata and the module flags. */
  readonly metadata: ModuleMetadata = new ModuleMetadata(this);
  /** @internal See `layoutOf`. It is `undefined` while the module has no layout. */
  _dataLayout: DataLayout | undefined = undefined;
  /** Whether the layout was given, and so stays when the triple changes. */
  private isLayoutGiven = false;
  private readonly texts = { name: "", sourceFileName: "", targetTriple: "" };
  private asmFragments = toAsmFragments([]);
  private readonly comdats = new Map<string, Comdat>();
  /** @internal */
  readonly _linked = new LinkedFunctions();

  /** An empty module. Its `source_filename` starts as `name`. */
  constructor(name?: string, options?: ModuleOptions);
  constructor(name = "", options?: ModuleOptions, ...surplus: unknown[]) {
    checkArgumentCount("new Module", [name, options, ...surplus], 2);
    if (typeof name !== "string") throw new IRError(`new Module: the name comes before the options, got ${show(name)}`);
    const { target, dataLayout } = toOptions("new Module", options, ["target", "dataLayout"]);
    this.name = this.sourceFileName = name;
    if (dataLayout !== undefined) {
      this.dataLayout = dataLayout;
      if (target !== undefined) this.targetTriple = target;
    } else if (target !== undefined) this.setTarget(target);
  }

  /** The module's ID, which prints as a comment. */
  get name(): string {
    return this.texts.name;
  }

  set name(name: string) {
    this.texts.name = checkText("the name of a module", name);
  }

  /** The `source_filename`. */
  get sourceFileName(): string {
    return this.texts.sourceFileName;
  }

  set sourceFileName(name: string) {
    this.texts.sourceFileName = checkText("a source file name", name);
  }

  /** The target triple, or `""`. A known target brings its data layout, unless the module was given one. */
  get targetTriple(): string {
    return this.texts.targetTriple;
  }

  set targetTriple(triple: string) {
    this.texts.targetTriple = checkText("a target triple", triple);
    // Without a triple, what was built so far still has the sizes of the old one.
    if (!this.isLayoutGiven && triple !== "") this._dataLayout = layoutOfTriple(triple);
  }

  /**
   * The sizes and alignments of types. Set it, or the target, before building, since default alignments come from it.
   * While the module has neither, a question on which the known targets disagree throws.
   */
  get dataLayout(): DataLayout {
    return this._dataLayout ?? untargetedLayout();
  }

  set dataLayout(layout: DataLayout | string) {
    const checked = layout instanceof DataLayout ? layout : new DataLayout(layout);
    const isMeant = layout !== "" && layout !== untargetedLayout();
    this.isLayoutGiven = !checked.isDefault;
    const implied = checked.isDefault ? layoutOfTriple(this.targetTriple) : undefined;
    this._dataLayout = implied ?? (isMeant ? checked : undefined);
  }

  /** Sets the triple and the data layout of a known target. */
  setTarget(target: string): void {
    const { triple } = resolveTarget(target);
    this.isLayoutGiven = false;
    this.targetTriple = triple;
  }

  /** Assembly text at the top level. As in LLVM, it gets a final newline. */
  get inlineAsm(): string {
    return this.asmFragments.map((fragment) => fragment.text).join("");
  }

  set inlineAsm(text: string) {
    this.inlineAsmFragments = [{ text }];
  }

  /** The same text, in runs that each name the processor to assemble them for. */
  get inlineAsmFragments(): readonly InlineAsmFragment[] {
    return this.asmFragments;
  }

  set inlineAsmFragments(fragments: readonly InlineAsmFragment[]) {
    this.asmFragments = toAsmFragments(fragments);
  }

  /**
   * Adds a function with no body. An intrinsic gets LLVM's attributes.
   *
   * If the name is taken, a private or internal global gives way to an external one. An external one is refused if the
   * holder is a declaration, `main` or an `llvm.` name. In other cases the newcomer gets a number.
   */
  addFunction<R extends Type, P extends readonly Type[], V extends boolean>(
    name: string,
    type: FunctionType<R, P, V>,
    options?: FunctionOptions,
  ): IRFunction<R, P, V> {
    checkSignature("addFunction", type);
    options = toOptions("addFunction", options, FUNCTION_KEYS);
    const { addressSpace = this.dataLayout.programAddressSpace, argNames, ...properties } = options;
    const fn = new IRFunction(type, addressSpace);
    if (typeof name === "string") fn._attributes = initialAttributes(name, type);
    if (argNames !== undefined) nameArguments(fn, argNames);
    return this.add("addFunction", fn, name, FUNCTION_KEYS, properties);
  }

  /** The function of this name, which must have this signature. If there is none, it is declared with `options`. */
  getOrInsertFunction<R extends Type, P extends readonly Type[], V extends boolean>(
    name: string,
    type: FunctionType<R, P, V>,
    options?: FunctionOptions,
  ): IRFunction<R, P, V> {
    if (options !== undefined) checkOptions("getOrInsertFunction", options, FUNCTION_KEYS);
    const existing = this.getNamedValue(name);
    const givesWay =
      existing?.hasLocalLinkage && !(existing instanceof IRFunction) && !isLocalLinkage(options?.linkage);
    if (existing === undefined || givesWay) return this.addFunction(name, type, options);
    if (existing instanceof IRFunction && existing.functionType === type) return existing as IRFunction<R, P, V>;
    throw new IRError(`getOrInsertFunction: wanted a function of type ${show(type)}, but there is '${existing}'`);
  }

  /** Adds a global variable that holds a `type`. A name that is taken is treated as in `addFunction`. */
  addGlobal<T extends Type>(name: string, type: T, options?: GlobalVariableOptions<T>): GlobalVariable<T> {
    refuse("addGlobal", typeProblem(type) ?? (structElementProblem(type) && `a global cannot have type ${type}`));
    options = toOptions("addGlobal", options, VARIABLE_KEYS);
    const { addressSpace = this.dataLayout.globalsAddressSpace, ...properties } = options;
    return this.add("addGlobal", new GlobalVariable<T>(type, addressSpace), name, VARIABLE_KEYS, properties);
  }

  /** Adds another name for the constant address `aliasee`, at which there is a `type`. */
  addAlias(
    name: string,
    type: Type,
    aliasee: ValueLike<PointerType>,
    options?: Omit<GlobalValueOptions, "addressSpace">,
  ): GlobalAlias {
    refuse("addAlias", typeProblem(type));
    options = toOptions("addAlias", options, ALIAS_KEYS);
    const address = toConstant("addAlias", aliasee);
    if (address.type.kind !== "pointer") throw new IRError(`addAlias: expected a pointer, got ${operandText(address)}`);
    refuse("addAlias", targetlessProblem("the aliasee", address));
    const alias = new GlobalAlias(type, address.type.addressSpace);
    return this.add("addAlias", alias, name, [...ALIAS_KEYS, "aliasee"], { ...options, aliasee });
  }

  /** Adds a function of `type` whose address `resolver` returns when the program is loaded. */
  addIFunc(
    name: string,
    type: Type,
    resolver: ValueLike<PointerType>,
    options?: Omit<GlobalValueOptions, "threadLocal">,
  ): GlobalIFunc {
    refuse("addIFunc", typeProblem(type));
    options = toOptions("addIFunc", options, IFUNC_KEYS);
    const chooser = toConstant("addIFunc", resolver);
    refuse("addIFunc", targetlessProblem("the resolver", chooser) ?? resolverProblem(chooser));
    const pointer = chooser.type;
    const { addressSpace = pointer.kind === "pointer" ? pointer.addressSpace : 0, ...properties } = options;
    const ifunc = new GlobalIFunc(type, addressSpace);
    return this.add("addIFunc", ifunc, name, [...IFUNC_KEYS, "resolver"], { ...properties, resolver });
  }

  /** The global of any kind with this name. */
  getNamedValue(name: string): GlobalValue | undefined {
    return this.symbols.lookup(name) as GlobalValue | undefined;
  }

  /** The function with this name. */
  getFunction(name: string): IRFunction | undefined {
    return this.named(name, this.functions);
  }

  /** The global variable with this name. */
  getGlobal(name: string): GlobalVariable | undefined {
    return this.named(name, this.globals);
  }

  /** The alias with this name. */
  getAlias(name: string): GlobalAlias | undefined {
    return this.named(name, this.aliases);
  }

  /** The ifunc with this name. */
  getIFunc(name: string): GlobalIFunc | undefined {
    return this.named(name, this.ifuncs);
  }

  /** The comdat of this name, made if need be, with its selection kind set if one is given. It prints once used. */
  getOrInsertComdat(name: string, selectionKind?: ComdatKind): Comdat {
    const checked = checkName("the name of a comdat", name);
    const comdat = this.comdats.get(checked) ?? new Comdat(checked);
    if (selectionKind !== undefined)
      comdat.selectionKind = checkChoice("a selection kind", selectionKind, COMDAT_KINDS);
    this.comdats.set(checked, comdat);
    return comdat;
  }

  /** A short description. `printIR` gives the text. */
  toString(): string {
    return `module ${JSON.stringify(this.name)} (functions: ${this.functions.size}, globals: ${this.globals.size})`;
  }

  private named<G extends GlobalValue>(name: string, list: GlobalList<G>): G | undefined {
    const global = this.symbols.lookup(name) as G;
    return list.has(global) ? global : undefined;
  }

  /** Sets the properties in the order of `keys`, and only then inserts `global`. */
  private add<G extends GlobalValue>(
    operation: string,
    global: G,
    name: string,
    keys: readonly string[],
    properties: Record<string, unknown>,
  ): G {
    try {
      global.name = name;
      for (const key of keys) if (properties[key] !== undefined) Reflect.set(global, key, properties[key]);
      for (const operand of global._ops) refuse("an operand", foreignProblem(operand, undefined, this));
      const clash = nameClashProblem(this, global, global.name);
      if (clash !== undefined) throw new IRError(clash);
    } catch (error) {
      unlink(global);
      throw error instanceof IRError ? new IRError(`${operation} ${show(name)}: ${error.message}`) : error;
    }
    return this._listOf(global.valueId).append(global);
  }

  /** @internal The list for globals with this value ID. */
  _listOf(kind: ValueKind): GlobalList<GlobalValue> {
    if (kind === ValueKind.Function) return this.functions;
    return kind === ValueKind.GlobalVariable
      ? this.globals
      : kind === ValueKind.GlobalAlias
        ? this.aliases
        : this.ifuncs;
  }

  /** @internal The globals, in the order in which they are numbered. */
  *_values(): IterableIterator<GlobalValue> {
    for (const list of [this.globals, this.aliases, this.ifuncs, this.functions]) yield* list;
  }

  static {
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
    inspectAsText(this.prototype);
  }
}

/** Poison may stand in until the real one exists. */
function targetlessProblem(what: string, address: Constant): string | undefined {
  return address.isNullValue ? `${what} must be a global or an address in one, got ${operandText(address)}` : undefined;
}

function resolverProblem(resolver: Constant): string | undefined {
  const target = resolver.stripPointerCastsAndAliases();
  const isWrong =
    target instanceof IRFunction
      ? (target as IRFunction).returnType.kind !== "pointer"
      : target instanceof GlobalVariable;
  return isWrong ? `the resolver must be a function that returns a pointer, got '${target}'` : undefined;
}

function layoutOfTriple(triple: string): DataLayout | undefined {
  const text = layoutTextOf(triple);
  return text === undefined ? undefined : new DataLayout(text);
}

function checkSignature(operation: string, type: Type): void {
  if (!(type instanceof FunctionType)) throw new IRError(`${operation}: expected a function type, got ${show(type)}`);
}

function nameArguments(fn: IRFunction, names: readonly string[]): void {
  checkArray("addFunction: argNames", names);
  if (names.length > fn.args.length) {
    throw new IRError(`addFunction: there are ${names.length} argument names for ${fn.functionType}`);
  }
  names.forEach((name, i) => (fn.args[i].name = name));
}
