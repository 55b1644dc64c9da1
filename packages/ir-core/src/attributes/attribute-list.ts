import { checkOptions, checkRange, IRError, show } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { inspectAsText } from "../text/inspect";
import type { Type } from "../types/type";
import { type Attribute, attributeText } from "./attribute";
import { type AttributeLiteral, AttributeSet, type AttributesLike, type HyphenatedKey } from "./attribute-set";
import { attributeAppliesTo, type AttributeKeyword, type AttributePlace, attributeSuitsType } from "./table";

/** Anything that stands for an attribute list. `params` is an array, or an object keyed by position. */
export type AttributeListLike =
  | AttributeList
  | {
      readonly fn?: AttributesLike;
      readonly ret?: AttributesLike;
      readonly params?: { readonly [index: number]: AttributesLike | undefined };
    };

/** Far more parameters than any function has; it keeps a mistaken index from filling the memory. */
const MAX_PARAM_INDEX = 2 ** 24;

/** All the attributes of a function or a call. A list never changes: the methods that edit return another. */
export class AttributeList {
  /** The list with no attributes. */
  static readonly empty: AttributeList = new AttributeList(AttributeSet.empty, AttributeSet.empty, []);

  /** The attributes of the function or call as a whole. */
  readonly fn: AttributeSet;
  /** The attributes of the result. */
  readonly ret: AttributeSet;
  /** The attributes of each parameter, up to the last one that has any. */
  readonly params: readonly AttributeSet[];

  private constructor(fn: AttributeSet, ret: AttributeSet, params: readonly AttributeSet[]) {
    this.fn = fn;
    this.ret = ret;
    this.params = Object.freeze(params);
  }

  /** The list that `like` stands for. Throws on an attribute that is unknown, malformed or in the wrong place. */
  static from(like: AttributeListLike): AttributeList {
    if (like instanceof AttributeList) return like;
    if (Array.isArray(like) || like instanceof AttributeSet || typeof like === "string") {
      throw new IRError("attributes must say where they belong: write { fn: ..., ret: ..., params: [...] }");
    }
    checkOptions("attributes", like, ["fn", "ret", "params"]);
    return AttributeList._of(setAt("fn", like.fn ?? []), setAt("ret", like.ret ?? []), readParams(like.params ?? []));
  }

  /** @internal Unchecked. */
  static _of(fn: AttributeSet, ret: AttributeSet, params: readonly (AttributeSet | undefined)[]): AttributeList {
    let length = params.length;
    while (length > 0 && (params[length - 1]?.isEmpty ?? true)) length--;
    if (length === 0 && fn.isEmpty && ret.isEmpty) return AttributeList.empty;
    const filled = Array.from({ length }, (_, i) => params[i] ?? AttributeSet.empty);
    return new AttributeList(fn, ret, filled);
  }

  /** Whether there are no attributes anywhere. */
  get isEmpty(): boolean {
    return this === AttributeList.empty;
  }

  /** The attributes of parameter `index`, counted from 0. */
  param(index: number): AttributeSet {
    return this.params[checkParamIndex(index)] ?? AttributeSet.empty;
  }

  /** This list with more attributes on the function. */
  addFn(like: AttributesLike): AttributeList {
    return AttributeList._of(this.fn.add(setAt("fn", like)), this.ret, this.params);
  }

  /** This list with more attributes on the result. */
  addRet(like: AttributesLike): AttributeList {
    return AttributeList._of(this.fn, this.ret.add(setAt("ret", like)), this.params);
  }

  /** This list with more attributes on a parameter. */
  addParam(index: number, like: AttributesLike): AttributeList {
    return this._withParam(index, this.param(index).add(setAt("param", like)));
  }

  /** This list with all the attributes of another, which replace those with the same keyword or key. */
  merge(like: AttributeListLike): AttributeList {
    const other = AttributeList.from(like);
    if (other.isEmpty || this.isEmpty) return other.isEmpty ? this : other;
    const length = Math.max(this.params.length, other.params.length);
    const params = Array.from({ length }, (_, i) => this.param(i).add(other.param(i)));
    return AttributeList._of(this.fn.add(other.fn), this.ret.add(other.ret), params);
  }

  /** This list without these attributes on the function. */
  removeFn(...keys: (AttributeKeyword | HyphenatedKey)[]): AttributeList {
    return AttributeList._of(this.fn.remove(...keys), this.ret, this.params);
  }

  /** This list without these attributes on the result. */
  removeRet(...keys: (AttributeKeyword | HyphenatedKey)[]): AttributeList {
    return AttributeList._of(this.fn, this.ret.remove(...keys), this.params);
  }

  /** This list without these attributes on a parameter. */
  removeParam(index: number, ...keys: (AttributeKeyword | HyphenatedKey)[]): AttributeList {
    return this._withParam(index, this.param(index).remove(...keys));
  }

  /** Whether both have the same attributes in the same places. */
  equals(other: AttributeList): boolean {
    if (!(other instanceof AttributeList) || this.params.length !== other.params.length) return false;
    return (
      this.fn.equals(other.fn) &&
      this.ret.equals(other.ret) &&
      this.params.every((set, i) => set.equals(other.params[i]))
    );
  }

  /** A literal from which `from` makes an equal list. */
  toLiteral(): { fn?: AttributeLiteral; ret?: AttributeLiteral; params?: AttributeLiteral[] } {
    return {
      ...(!this.fn.isEmpty && { fn: this.fn.toLiteral() }),
      ...(!this.ret.isEmpty && { ret: this.ret.toLiteral() }),
      ...(this.params.length > 0 && { params: this.params.map((set) => set.toLiteral()) }),
    };
  }

  /** The attributes in IR syntax, each set after its place. */
  toString(): string {
    const places = [["fn", this.fn] as const, ["ret", this.ret] as const, ...this.params.entries()];
    const parts = places.filter(([, set]) => !set.isEmpty).map(([place, set]) => `${place}: ${set}`);
    return parts.length === 0 ? "{}" : `{ ${parts.join("; ")} }`;
  }

  /** @internal */
  _withParam(index: number, set: AttributeSet): AttributeList {
    const params = [...this.params];
    params[index] = set;
    return AttributeList._of(this.fn, this.ret, params);
  }

  static {
    refuseSurplusArguments(this, ["removeFn", "removeRet", "removeParam"]);
    inspectAsText(this.prototype);
  }
}

/** Whether `attribute` can describe a parameter or result of `type`. */
export function attributeFitsType(attribute: Attribute, type: Type): boolean {
  if (attribute.kind === "string") return true;
  return attribute.kind === "range"
    ? attribute.value.type === type.scalarType
    : attributeSuitsType(attribute.kind, type);
}

/** Why `list` does not suit a function or call with this result and these parameters or arguments. */
export function attributeListProblem(list: AttributeList, result: Type, params: readonly Type[]): string | undefined {
  if (list.params.length > params.length) {
    return `there are attributes for parameter ${list.params.length - 1}, but the number of parameters is ${params.length}`;
  }
  let problem = fitProblem(list.ret, result, "a result");
  for (let i = 0; i < list.params.length; i++) problem ??= fitProblem(list.params[i], params[i], `parameter ${i}`);
  return problem;
}

/** Why `set` does not suit `what`, which has `type`. */
export function fitProblem(set: AttributeSet, type: Type, what: string): string | undefined {
  const misfit = set._attributes.find((attribute) => !attributeFitsType(attribute, type));
  return misfit && `the attribute ${attributeText(misfit)} does not suit ${what} of type ${type}`;
}

function checkParamIndex(index: number): number {
  return checkRange("the index of a parameter", index, 0, MAX_PARAM_INDEX);
}

function readParams(params: { readonly [index: number]: AttributesLike | undefined }): AttributeSet[] {
  if (typeof params !== "object" || params instanceof AttributeSet) {
    throw new IRError(`attributes: params must hold attributes for each position, got ${show(params)}`);
  }
  const sets: AttributeSet[] = [];
  for (const [key, like] of Object.entries(params)) {
    if (!/^\d+$/.test(key)) throw new IRError(`attributes: the keys of params must be positions, got ${show(key)}`);
    if (like !== undefined) sets[checkParamIndex(Number(key))] = setAt("param", like);
  }
  return sets;
}

const PLACE_NAMES = { fn: "a function", param: "a parameter", ret: "a result" };
const MEMORY_IN_PLACE_OF: Partial<Record<AttributeKeyword, string>> = {
  readnone: "none",
  readonly: "read",
  writeonly: "write",
};

function setAt(place: AttributePlace, like: AttributesLike): AttributeSet {
  const set = AttributeSet.from(like);
  for (const { kind } of set._attributes) {
    if (kind === "string" || attributeAppliesTo(kind, place)) continue;
    const access = place === "fn" ? MEMORY_IN_PLACE_OF[kind] : undefined;
    const hint = access === undefined ? "" : `: write { memory: "${access}" }`;
    throw new IRError(`the attribute ${kind} does not apply to ${PLACE_NAMES[place]}${hint}`);
  }
  return set;
}
