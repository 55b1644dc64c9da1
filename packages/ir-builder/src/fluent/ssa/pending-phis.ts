import { type BasicBlock, Opcode, PHINode, poison, type Type, type Value, ValueKind } from "ir-core";
import { addIncomingUnchecked, insertNewInstruction } from "ir-core/internal";
import type { Arrival } from "../state";
import type { Variable } from "../variable";

const PHI_ID = ValueKind.Instruction + Opcode.PHI;

/**
 * A phi that may turn out to be needless. It stands in its block with no name, unknown to the inserter, until the body
 * ends and every edge is known. That of a variable has no entries until then.
 */
export class PendingPhi {
  /** Where each edge comes from, for the entries that it still has to get. */
  blocks: BasicBlock[] = [];
  /** The value on each edge; `undefined` on one that is never taken. With one input, it is a copy of that. */
  inputs: (Value | undefined)[] = [];
  /** What takes its place. That may be another pending phi, which was replaced in turn. */
  replacement: Value | undefined = undefined;

  constructor(
    readonly phi: PHINode,
    /** The name that it gets if it remains. */
    public name: string,
    readonly variable: Variable | undefined,
  ) {}
}

/** The pending phis of one function. */
export class PendingPhis {
  /** The variables, in the order of their declarations. */
  readonly variables: Variable[] = [];
  /** The phis that belong to no variable. They have their entries from the start, and so follow edits. */
  readonly joins: PendingPhi[] = [];
  private readonly byPhi = new Map<Value, PendingPhi>();

  get isEmpty(): boolean {
    return this.byPhi.size === 0;
  }

  /** Puts a new one at the top of `block`. */
  add(type: Type, block: BasicBlock, name: string, variable?: Variable): PendingPhi {
    const pending = new PendingPhi(new PHINode(type), name, variable);
    insertNewInstruction(block, pending.phi, "", block.instructions.first);
    this.byPhi.set(pending.phi, pending);
    return pending;
  }

  /** Puts a new one at the top of `block`, with an entry for each arrival. */
  join(block: BasicBlock, arrivals: readonly Arrival[], name = ""): PHINode {
    const pending = this.add(arrivals[0].value.type, block, name);
    for (const { value, block: from } of arrivals) addIncomingUnchecked(pending.phi, value, from);
    this.joins.push(pending);
    return pending.phi;
  }

  /** The pending phi that `value` is, if it is one. */
  find(value: Value): PendingPhi | undefined {
    return value.valueId === PHI_ID ? this.byPhi.get(value) : undefined;
  }

  /** Those whose block still exists: the joins, and then the phis of each variable. */
  remaining(): PendingPhi[] {
    const all = [...this.joins, ...this.variables.flatMap((variable) => [...variable._read.values()])];
    return all.filter(({ phi }) => !phi.isErased);
  }

  /** What stands for `value` after the replacements so far. It shortens the chain for next time. */
  follow(value: Value): Value {
    let last = value;
    for (let next; (next = this.find(last)?.replacement) !== undefined;) last = next;
    for (let at = value; at !== last;) {
      const pending = this.find(at)!;
      at = pending.replacement!;
      pending.replacement = last;
    }
    return last;
  }

  /** Lets `value`, or else poison, take the place of each of `group`. */
  replace(group: readonly PendingPhi[], value: Value | undefined): void {
    for (const pending of group) pending.replacement = value ?? poison(pending.phi.type);
  }
}
