import { type Instruction, type IRFunction, Opcode, type Type, type Value, ValueKind } from "ir-core";
import type { Context } from "./context";
import { Dominance } from "./flow/dominance";
import { is } from "./queries";

/** What the rules know, and have gathered so far, about the body of one function. */
export class Body extends Dominance {
  /** The type of the first `landingpad` or `resume`, which the others must share. */
  exceptionType: Type | undefined = undefined;
  /** Each `catchswitch`, `catchpad` and `cleanuppad`. */
  readonly pads: Instruction[] = [];
  /** Whether some call makes or takes a convergence token. */
  hasConvergenceTokens = false;
  private users: Map<Value, Instruction[]> | undefined = undefined;

  constructor(
    readonly context: Context,
    fn: IRFunction,
  ) {
    super(fn);
  }

  /** The instructions that use an argument, an `alloca` or a token, each once. It stands in for the use lists. */
  usersOf(value: Value): readonly Instruction[] {
    return (this.users ??= findUsers(this.fn)).get(value) ?? [];
  }
}

function findUsers(fn: IRFunction): Map<Value, Instruction[]> {
  const users = new Map<Value, Instruction[]>();
  for (const user of fn.instructions()) {
    for (const operand of user.operands()) {
      if (operand.valueId !== ValueKind.Argument && !is(operand, Opcode.Alloca) && operand.type.kind !== "token")
        continue;
      const list = users.get(operand);
      if (list === undefined) users.set(operand, [user]);
      else if (list.at(-1) !== user) list.push(user);
    }
  }
  return users;
}
