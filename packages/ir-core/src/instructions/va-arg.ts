import { refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import type { PointerType, Type } from "../types/type";
import { operandText } from "../values/describe";
import { toValue, type Value, type ValueLike } from "../values/value";
import { linked, UnaryInstruction } from "./instruction";
import { Opcode } from "./opcodes";
import { scalarProblem, valueTypeProblem } from "./rules";

/** The rule of `va_arg`. */
export function vaArgProblem(list: Value, type: Type): string | undefined {
  return scalarProblem("the list", list, "pointer") ?? valueTypeProblem(type);
}

/** `va_arg`: the next variadic argument. */
export class VAArgInst<T extends Type = Type> extends UnaryInstruction<T> {
  /** @internal */
  constructor(list: Value, type: Type) {
    super(type, Opcode.VAArg, list);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(list: ValueLike<PointerType>, type: T, name?: string): VAArgInst<T> {
    const value = toValue("VAArgInst.create", list);
    refuse("VAArgInst.create", vaArgProblem(value, type));
    return linked(new VAArgInst(value, type), name);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${operandText(this.operand)}, ${this.type}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}
