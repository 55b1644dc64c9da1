import { AttributeList, fitProblem } from "../attributes/attribute-list";
import { AttributeSet, type AttributesLike } from "../attributes/attribute-set";
import type { Type } from "../types/type";

/**
 * The attributes of a function or call while those of its parameters are added one by one. An `AttributeList` never
 * changes, so making one for each step would take quadratic time. The list is made when it is next read.
 */
export class AttributeDraft {
  private readonly params: (AttributeSet | undefined)[];

  private constructor(private readonly start: AttributeList) {
    this.params = [...start.params];
  }

  /** A draft that starts from `attributes`, or that one if it is a draft. */
  static of(attributes: AttributeList | AttributeDraft): AttributeDraft {
    return attributes instanceof AttributeDraft ? attributes : new AttributeDraft(attributes);
  }

  /** The attributes of parameter `index`. */
  param(index: number): AttributeSet {
    return this.params[index] ?? AttributeSet.empty;
  }

  /** Adds attributes to parameter `index`, which has `type`. If they do not suit it, returns why and adds none. */
  add(index: number, type: Type, attributes: AttributesLike): string | undefined {
    const added = AttributeList.empty.addParam(0, attributes).param(0);
    const problem = fitProblem(added, type, `parameter ${index}`);
    if (problem === undefined) this.params[index] = this.param(index).add(added);
    return problem;
  }

  /** The finished list. */
  toList(): AttributeList {
    return AttributeList._of(this.start.fn, this.start.ret, this.params);
  }
}
