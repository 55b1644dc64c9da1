import { IRError, show } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { compareByIdentity, inspectAsText } from "../text/inspect";
import type { SymbolTable } from "../values/symbol-table";
import { Value } from "../values/value";

/** What an `IntrusiveList` holds: a value that knows its parent and its neighbours. */
export interface ListNode<N, P> extends Value {
  /** The owner of the list that it is in. */
  readonly parent: P | undefined;
  /** The element before it. */
  readonly prev: N | undefined;
  /** The element after it. */
  readonly next: N | undefined;
  /** Deletes it. */
  eraseFromParent(): void;
  /** @internal The list that it is in. */
  readonly _list: unknown;
}

/** The view of a node or list through which a list alone changes the links. */
export type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** The list that `node` is in. Throws, as the fault of `operation`, if it is in none. */
export function listOf<N extends ListNode<unknown, unknown>>(operation: string, node: N): NonNullable<N["_list"]> {
  const list = node instanceof Value ? node._list : undefined;
  if (list === undefined || list === null) throw new IRError(`${operation}: '${show(node)}' has no parent`);
  return list;
}

/**
 * A doubly linked list whose links are in its elements: the instructions of a block, the blocks of a function, or
 * one kind of global in a module. Every change keeps `parent` and the symbol table right, through the hooks that
 * LLVM's `SymbolTableListTraits` has.
 */
export abstract class IntrusiveList<N extends ListNode<N, P>, P> implements Iterable<N> {
  /** The block, function or module that owns the list. */
  readonly parent: P;
  /** The first element. */
  readonly first: N | undefined;
  /** The last element. */
  readonly last: N | undefined;
  /** The number of elements. */
  readonly size: number;

  /** A list comes with its owner. */
  protected constructor(parent: P) {
    this.parent = parent;
    this.first = undefined;
    this.last = undefined;
    this.size = 0;
  }

  /** Whether there are no elements. */
  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Goes from first to last. The loop may erase or move any element; those it inserts right after the current one are skipped. */
  [Symbol.iterator](): IterableIterator<N> {
    return new ListIterator(this.parent, this.first, "next");
  }

  /** Goes from last to first, with the same freedom to edit. */
  reversed(): IterableIterator<N> {
    return new ListIterator(this.parent, this.last, "prev");
  }

  /** Whether `node` is in this list. */
  has(node: N): boolean {
    return node?._list === this;
  }

  /** Adds `node`, which must be in no list, at the end, and returns it. */
  append<M extends N>(node: M): M {
    return this.insertChecked("append", node, undefined, false);
  }

  /** Adds `node`, which must be in no list, at the start, and returns it. */
  prepend<M extends N>(node: M): M {
    return this.insertChecked("prepend", node, this.first, true);
  }

  /** Adds `node`, which must be in no list, before `position`, or at the end if that is `undefined`. Returns it. */
  insertBefore<M extends N>(node: M, position: N | undefined): M {
    if (position !== undefined) this.checkMember("insertBefore", position);
    return this.insertChecked("insertBefore", node, position, false);
  }

  /** Adds `node`, which must be in no list, after `position`, and returns it. */
  insertAfter<M extends N>(node: M, position: N): M {
    this.checkMember("insertAfter", position);
    return this.insertChecked("insertAfter", node, position.next, true);
  }

  /** Takes `node` out of the list, and returns it. It can be inserted again. */
  remove<M extends N>(node: M): M {
    this.checkMember("remove", node);
    this._willRemove(node);
    this._remove(node);
    return node;
  }

  /** Deletes `node`, and returns the element that followed it. Throws if it is still used. */
  erase(node: N): N | undefined {
    this.checkMember("erase", node);
    const { next } = node;
    node.eraseFromParent();
    return next;
  }

  /**
   * Moves the elements of `source` from `first` up to, but not including, `end` before `position`. `undefined` is
   * the end of a list, and without `first` all elements move. `source` may be this list.
   */
  splice(position: N | undefined, source: IntrusiveList<N, P>, first?: N, end?: N): void {
    if (!(source instanceof IntrusiveList)) throw new IRError(`splice: expected a list, got ${show(source)}`);
    if (position !== undefined) this.checkMember("splice", position);
    first ??= source.first;
    if (first !== undefined && first === source.first && end === undefined && this._takeWhole(source, position)) return;
    const nodes = source.range(first, end);
    if (nodes.length === 0 || (source === this && (position === first || position === end))) return;
    if (nodes.includes(position!)) throw new IRError("splice: the position is among the elements that move");
    this.checkKind("splice", nodes[0]);
    for (const node of nodes) this._checkPlace("splice", node, position);
    for (const node of nodes) this._transferNodeFromList(node, source, position);
    this._didInsert(nodes[0], true);
  }

  /** A short description. */
  toString(): string {
    return `[list of ${this.size}]`;
  }

  /** @internal Goes from `node` to last. */
  _from(node: N): IterableIterator<N> {
    return new ListIterator(this.parent, node, "next");
  }

  /** @internal Moves `node` here from any list, or from none. */
  _move(operation: string, node: N, position: N | undefined, isAfterPrevious: boolean): void {
    this.checkKind(operation, node);
    if (node === position || (node._list === this && node.next === position)) return;
    this._checkPlace(operation, node, position);
    const source = node._list as IntrusiveList<N, P> | undefined;
    source?._willRemove(node);
    this._transferNodeFromList(node, source, position);
    this._didInsert(node, isAfterPrevious);
  }

  private insertChecked<M extends N>(operation: string, node: M, position: N | undefined, isAfterPrevious: boolean): M {
    this.checkKind(operation, node);
    if (node.parent !== undefined) throw new IRError(`${operation}: '${node}' already has a parent; move or remove it`);
    this._move(operation, node, position, isAfterPrevious);
    return node;
  }

  /** @internal Puts `node`, which is in no list, before `position`. Unchecked. */
  _insert(node: N, position: N | undefined): void {
    this._addNodeToList(node);
    this._link(node, position);
  }

  /** @internal Takes `node` out. Unchecked. */
  _remove(node: N): void {
    this._removeNodeFromList(node);
    this._unlink(node);
  }

  /** @internal Moves `node` here from `source`. Among lists that share a symbol table only its links change. */
  _transferNodeFromList(node: N, source: IntrusiveList<N, P> | undefined, position: N | undefined): void {
    if (source?._symbols !== undefined && source._symbols === this._symbols) {
      source._unlink(node);
      this._link(node, position);
    } else {
      source?._remove(node);
      this._insert(node, position);
    }
  }

  private range(first: N | undefined, end: N | undefined): N[] {
    if (first !== undefined) this.checkMember("splice", first);
    const nodes: N[] = [];
    for (let node = first; node !== end; node = node.next) {
      if (node === undefined) throw new IRError("splice: the end of the range does not follow its first element");
      nodes.push(node);
    }
    return nodes;
  }

  private checkMember(operation: string, node: N): void {
    if (!this.has(node)) throw new IRError(`${operation}: '${show(node)}' is not in this list`);
  }

  private checkKind(operation: string, node: N): void {
    if (!(node instanceof Value) || !this._holds(node.valueId)) {
      throw new IRError(`${operation}: this list cannot hold '${show(node)}'`);
    }
    if (node.isErased) throw new IRError(`${operation}: '${node}' was erased`);
    if (this.parent instanceof Value && this.parent.isErased)
      throw new IRError(`${operation}: ${this.parent} was erased`);
  }

  /** @internal Sets the links only. */
  _link(node: N, next: N | undefined): void {
    const list = this as Writable<IntrusiveList<N, P>>;
    const prev = next === undefined ? this.last : next.prev;
    this._setParent(node, true);
    this._setPrev(node, prev);
    if (prev === undefined) list.first = node;
    else (prev as Writable<N>).next = node;
    if (next === undefined) list.last = node;
    else {
      (node as Writable<N>).next = next;
      this._setPrev(next, node);
    }
    list.size++;
  }

  /** @internal Clears the links only. */
  _unlink(node: N): void {
    const list = this as Writable<IntrusiveList<N, P>>;
    const { prev, next } = node;
    if (prev === undefined) list.first = next;
    else (prev as Writable<N>).next = next;
    if (next === undefined) list.last = prev;
    else this._setPrev(next, prev);
    this._setPrev(node, undefined);
    this._setParent(node, false);
    (node as Writable<N>).next = undefined;
    list.size--;
  }

  /** @internal Notes whether `node` is in this list. */
  _setParent(node: N, isHere: boolean): void {
    (node as Writable<N>).parent = isHere ? this.parent : undefined;
  }

  /** @internal Notes what stands before `node`, which is in this list. */
  _setPrev(node: N, prev: N | undefined): void {
    (node as Writable<N>).prev = prev;
  }

  /** @internal The table that holds the names of the elements, if there is one. */
  abstract get _symbols(): SymbolTable | undefined;

  /** @internal Whether the list is for values with this ID. */
  abstract _holds(valueId: number): boolean;

  /** @internal `node` is about to be linked here: its name must enter the symbol table. */
  abstract _addNodeToList(node: N): void;

  /** @internal `node` is about to be unlinked: its name must leave the symbol table. */
  abstract _removeNodeFromList(node: N): void;

  /** @internal Does a `splice` of all of `source`, if the list has a way that does not visit each element. */
  _takeWhole(_source: IntrusiveList<N, P>, _position: N | undefined): boolean {
    return false;
  }

  /** @internal Throws if `node` cannot go before `position`. */
  _checkPlace(_operation: string, _node: N, _position: N | undefined): void {}

  /** @internal `node` is about to leave its place alone, and not as part of a range. */
  _willRemove(_node: N): void {}

  /** @internal `node` was put in place. `isAfterPrevious`: that was given as right after the element before it. */
  _didInsert(_node: N, _isAfterPrevious: boolean): void {}

  static {
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
    inspectAsText(this.prototype);
  }
}

/** Looks one element ahead, so that the current one may go, and falls back on its neighbours if that one went. */
class ListIterator<N extends ListNode<N, P>, P> implements IterableIterator<N> {
  private current: N | undefined = undefined;
  private previous: N | undefined = undefined;

  constructor(
    private readonly parent: P,
    private ahead: N | undefined,
    private readonly step: "next" | "prev",
  ) {}

  next(): IteratorResult<N> {
    if (this.current?.parent === this.parent) this.previous = this.current;
    const node = this.ahead === undefined || this.ahead.parent === this.parent ? this.ahead : this.recover();
    if (node === undefined) return { done: true, value: undefined };
    this.current = node;
    this.ahead = this.step === "next" ? node.next : node.prev;
    this.list ??= node._list as IntrusiveList<N, P>;
    return { done: false, value: node };
  }

  private list: IntrusiveList<N, P> | undefined = undefined;

  /** The element after the last visited one that is still here. */
  private recover(): N | undefined {
    if (this.previous === undefined) return this.step === "next" ? this.list?.first : this.list?.last;
    if (this.previous.parent === this.parent) return this.previous[this.step];
    throw new IRError("the loop removed the elements on both sides of the current one; loop over [...list]");
  }

  [Symbol.iterator](): this {
    return this;
  }
}
