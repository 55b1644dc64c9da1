import {
  type Attachment,
  attachmentsOf,
  checkKind,
  checkNode,
  findAttachment,
  replaceAttachment,
  resolvedAttachments,
  storeAttachments,
  withAttachment,
} from "../attachments/attachments";
import { Constant } from "../constants/constant";
import { listOf } from "../containers/intrusive-list";
import { checkBoolean, checkChoice, IRError, refuse, show } from "../errors";
import { alignProblem } from "../instructions/rules";
import type { MDNode } from "../metadata/node";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { compareByIdentity } from "../text/inspect";
import { pointerType } from "../types/factories";
import type { PointerType, Type } from "../types/type";
import { operandText } from "../values/describe";
import { foreignProblem, markErased, stillUsedProblem } from "../values/replace";
import type { SymbolTable } from "../values/symbol-table";
import type { User } from "../values/user";
import type { Value } from "../values/value";
import { isConstantId, type ValueKind } from "../values/value-kind";
import { Comdat } from "./comdat";
import type { GlobalList } from "./global-list";
import { enterGlobalName, exportProblem, nameClashProblem } from "./global-names";
import {
  DLL_STORAGES,
  type DLLStorage,
  INTERPOSABLE_LINKAGES,
  isLocalLinkage,
  type Linkage,
  LINKAGES,
  THREAD_LOCAL_MODES,
  type ThreadLocalMode,
  UNNAMED_ADDRS,
  type UnnamedAddr,
  VISIBILITIES,
  type Visibility,
} from "./keywords";
import type { Module } from "./module";

/** The properties that every global has. */
export interface GlobalValueOptions {
  /** The address space of the global. The data layout gives the default. */
  addressSpace?: number;
  /** How the linker treats it; `"external"` by default. */
  linkage?: Linkage;
  /** Whether other shared objects can see or override it. */
  visibility?: Visibility;
  /** Whether a Windows DLL imports or exports it. */
  dllStorage?: DLLStorage;
  /** Whether each thread has its own copy. `true` is `"generaldynamic"`. */
  threadLocal?: ThreadLocalMode | boolean;
  /** Whether its address is insignificant. `true` is `"unnamed_addr"`. */
  unnamedAddr?: UnnamedAddr | boolean;
  /** Whether it is known to be in this linkage unit. */
  dsoLocal?: boolean;
  /** The loadable partition that it goes to. */
  partition?: string;
}

/** The properties of functions, variables and ifuncs. */
export interface GlobalObjectOptions extends GlobalValueOptions {
  /** The section of the object file. */
  section?: string;
  /** The alignment in bytes. */
  align?: number;
  /** The group that the linker keeps or drops it with. */
  comdat?: Comdat;
}

/** The keys of `GlobalValueOptions`, in an order in which they can be set. */
// prettier-ignore
export const GLOBAL_VALUE_KEYS = [
  "addressSpace", "linkage", "visibility", "dllStorage", "threadLocal", "unnamedAddr", "dsoLocal", "partition",
];
/** The keys of `GlobalObjectOptions`. */
export const GLOBAL_OBJECT_KEYS = [...GLOBAL_VALUE_KEYS, "section", "align", "comdat"];

/** A function, variable, alias or ifunc. As a value it is its address. */
export abstract class GlobalValue extends Constant<PointerType> {
  declare readonly type: PointerType;
  /** @internal */
  declare _name: string;
  /** The type of what is at the address. */
  readonly valueType: Type;
  /** The module that holds the global. */
  readonly parent: Module | undefined = undefined;
  /** The global before this one among those of its kind. */
  readonly prev: this | undefined = undefined;
  /** The global after this one among those of its kind. */
  readonly next: this | undefined = undefined;
  /** @internal */
  _ops: Value[] = [];
  /** @internal */
  _linkage: Linkage = "external";
  /** @internal */
  _visibility: Visibility = "default";
  /** @internal */
  _dllStorage: DLLStorage = "default";
  /** @internal */
  _threadLocal: ThreadLocalMode = "none";
  /** @internal */
  _unnamedAddr: UnnamedAddr = "none";
  /** @internal */
  _dsoLocal = false;
  /** @internal */
  _partition = "";

  /** @internal */
  protected constructor(kind: ValueKind, valueType: Type, addressSpace: number) {
    super(pointerType(addressSpace), kind);
    this.valueType = valueType;
  }

  /** Whether the global is defined in another module. */
  abstract get isDeclaration(): boolean;

  /** The address space. */
  get addressSpace(): number {
    return this.type.addressSpace;
  }

  /** How the linker treats it. As in LLVM, a local linkage resets the visibility and DLL storage. */
  get linkage(): Linkage {
    return this._linkage;
  }

  set linkage(linkage: Linkage) {
    checkChoice("the linkage", linkage, LINKAGES);
    const problem = this.hasLocalLinkage && !isLocalLinkage(linkage) ? exportProblem(this) : undefined;
    if (problem !== undefined) throw new IRError(`cannot give ${this._reference()} ${linkage} linkage: ${problem}`);
    this._linkage = linkage;
    if (this.hasLocalLinkage) this._visibility = this._dllStorage = "default";
    this._dsoLocal ||= this._isImplicitDSOLocal;
  }

  /** Whether the linkage is `private` or `internal`. */
  get hasLocalLinkage(): boolean {
    return isLocalLinkage(this._linkage);
  }

  /** Whether the linker may put another definition, which means something else, in its place. */
  get isInterposable(): boolean {
    return INTERPOSABLE_LINKAGES.includes(this._linkage);
  }

  /** Whether other shared objects can see or override it. */
  get visibility(): Visibility {
    return this._visibility;
  }

  set visibility(visibility: Visibility) {
    this._visibility = this.checkExported(checkChoice("the visibility", visibility, VISIBILITIES));
    this._dsoLocal ||= this._isImplicitDSOLocal;
  }

  /** Whether a Windows DLL imports or exports it. */
  get dllStorage(): DLLStorage {
    return this._dllStorage;
  }

  set dllStorage(storage: DLLStorage) {
    this._dllStorage = this.checkExported(checkChoice("the DLL storage", storage, DLL_STORAGES));
  }

  /** Whether each thread has its own copy. */
  get threadLocal(): ThreadLocalMode {
    return this._threadLocal;
  }

  set threadLocal(mode: ThreadLocalMode | boolean) {
    const keyword = mode === true ? "generaldynamic" : mode === false ? "none" : mode;
    const isCode = this.valueType.kind === "function" && "section" in this;
    if (isCode && keyword !== "none") throw new IRError("a function or ifunc cannot be thread-local");
    this._threadLocal = checkChoice("the thread-local mode", keyword, THREAD_LOCAL_MODES);
  }

  /** Whether its address is insignificant. */
  get unnamedAddr(): UnnamedAddr {
    return this._unnamedAddr;
  }

  set unnamedAddr(value: UnnamedAddr | boolean) {
    const keyword = value === true ? "unnamed_addr" : value === false ? "none" : value;
    this._unnamedAddr = checkChoice("unnamedAddr", keyword, UNNAMED_ADDRS);
  }

  /** Whether it is known to be in this linkage unit. A local linkage or a visibility other than default implies it. */
  get dsoLocal(): boolean {
    return this._dsoLocal || this._isImplicitDSOLocal;
  }

  set dsoLocal(value: boolean) {
    this._dsoLocal = checkBoolean("dsoLocal", value);
  }

  /** The loadable partition that it goes to, or `""`. */
  get partition(): string {
    return this._partition;
  }

  set partition(name: string) {
    this._partition = checkText("a partition", name);
  }

  override get numOperands(): number {
    return this._ops.length;
  }

  /** Takes the global out of its module. It can be inserted again, there or in another. */
  removeFromParent(): void {
    listOf("removeFromParent", this as GlobalValue).remove(this);
  }

  /** Deletes the global. Throws if anything else still uses it. */
  eraseFromParent(): void {
    if (this.isErased) throw new IRError(`eraseFromParent: ${this._reference()} was already erased`);
    const isInside = (user: User): boolean => user === (this as User) || (user._function as Value) === this;
    refuse("eraseFromParent", stillUsedProblem(this, isInside));
    this._dropContents();
    this._list?.remove(this);
    markErased(this);
  }

  private checkExported<K extends string>(keyword: K): K {
    if (keyword === "default" || !this.hasLocalLinkage) return keyword;
    throw new IRError(`a global with ${this._linkage} linkage cannot be ${keyword}`);
  }

  /** @internal */
  override _rename(name: string): void {
    const module = this.parent;
    if (module === undefined) return super._rename(name);
    refuse(`cannot rename ${this._reference()}`, nameClashProblem(module, this, name));
    module.symbols._remove(this);
    enterGlobalName(module, this, name);
  }

  /** @internal Erases what the global owns, or throws and changes nothing. */
  _dropContents(): void {}

  /** @internal Whether `dso_local` goes without saying. */
  get _isImplicitDSOLocal(): boolean {
    return this.hasLocalLinkage || (this._visibility !== "default" && this._linkage !== "extern_weak");
  }

  /** @internal Returns `value`, or throws if this global cannot refer to it. */
  _checkOperand(operation: string, value: Constant): Constant {
    refuse(operation, foreignProblem(value, undefined, this.parent));
    return value;
  }

  /** @internal */
  override _operandProblem(_index: number, value: Value): string | undefined {
    return isConstantId(value.valueId) ? undefined : `a global can only refer to constants, got ${operandText(value)}`;
  }

  /** @internal */
  override _operand(index: number): Value {
    return this._ops[index];
  }

  /** @internal */
  override _store(index: number, value: Value): void {
    this._ops[index] = value;
  }

  /** @internal */
  override _pop(): void {
    this._ops.pop();
  }

  /** @internal */
  override _hasSameContent(): boolean {
    return false;
  }

  /** @internal */
  override get _anchor(): Value {
    return this;
  }

  /** @internal */
  override get _module(): Module | undefined {
    return this.parent;
  }

  /** @internal */
  override get _symbols(): SymbolTable | undefined {
    return this.parent?.symbols;
  }

  /** @internal */
  override get _canBeNamed(): boolean {
    return true;
  }

  /** @internal */
  get _list(): GlobalList<GlobalValue> | undefined {
    return this.parent?._listOf(this.valueId);
  }

  static {
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
  }
}

/** A global that takes up space of its own: a function, variable or ifunc. */
export abstract class GlobalObject extends GlobalValue {
  /** @internal */
  _section = "";
  /** @internal */
  _align: number | undefined = undefined;
  /** @internal */
  _comdat: Comdat | undefined = undefined;

  /** The section of the object file, or `""`. */
  get section(): string {
    return this._section;
  }

  set section(name: string) {
    this._section = checkText("a section", name);
  }

  /** The alignment in bytes, if one is given. */
  get align(): number | undefined {
    return this._align;
  }

  set align(align: number | undefined) {
    if (align !== undefined) refuse("align", alignProblem(align));
    this._align = align;
  }

  /** The group that the linker keeps or drops it with. */
  get comdat(): Comdat | undefined {
    return this._comdat;
  }

  set comdat(comdat: Comdat | undefined) {
    if (comdat !== undefined && !(comdat instanceof Comdat)) {
      throw new IRError(`expected a comdat from getOrInsertComdat, got ${show(comdat)}`);
    }
    this._comdat = comdat;
  }

  /** The first attachment of a kind. */
  getMetadata(kind: string): MDNode | undefined {
    return findAttachment(attachmentsOf(this), kind);
  }

  /** Makes `node` the only attachment of its kind, or with `undefined` removes them all. Returns the global. */
  setMetadata(kind: string, node: MDNode | undefined): this {
    if (node !== undefined) checkNode("setMetadata", node, this.parent);
    storeAttachments(this, replaceAttachment(attachmentsOf(this), checkKind("setMetadata", kind), node));
    return this;
  }

  /** Attaches `node` beside any others of its kind, as `!type` and `!dbg` allow. Returns the global. */
  addMetadata(kind: string, node: MDNode): this {
    checkNode("addMetadata", node, this.parent);
    storeAttachments(this, withAttachment(attachmentsOf(this), checkKind("addMetadata", kind), node));
    return this;
  }

  /** Every attachment. */
  allMetadata(): Attachment[] {
    return resolvedAttachments(attachmentsOf(this));
  }

  static {
    refuseSurplusArguments(this);
  }
}
