import { IntrusiveList } from "../containers/intrusive-list";
import { refuse } from "../errors";
import type { SymbolTable } from "../values/symbol-table";
import type { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import type { IRFunction } from "./function";
import { enterGlobalName, nameClashProblem } from "./global-names";
import type { GlobalValue } from "./global-value";
import type { Module } from "./module";

/** The functions, variables, aliases or ifuncs of a module. */
export class GlobalList<G extends GlobalValue> extends IntrusiveList<G, Module> {
  private readonly kind: ValueKind;

  /** @internal */
  constructor(parent: Module, kind: ValueKind) {
    super(parent);
    this.kind = kind;
  }

  /** @internal */
  get _symbols(): SymbolTable {
    return this.parent.symbols;
  }

  /** @internal */
  _holds(valueId: number): boolean {
    return valueId === this.kind;
  }

  /** @internal */
  override _checkPlace(operation: string, global: G): void {
    if (global.parent !== this.parent) refuse(operation, nameClashProblem(this.parent, global, global.name));
  }

  /** @internal */
  _addNodeToList(global: G): void {
    enterGlobalName(this.parent, global, global.name);
    if (global.valueId === ValueKind.Function) this.parent._linked.add(global as Value as IRFunction);
  }

  /** @internal */
  _removeNodeFromList(global: G): void {
    this.parent._linked.linkAll();
    this._symbols._remove(global);
  }
}
