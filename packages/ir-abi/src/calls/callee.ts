import type { CallOptions, Expr, FunctionBuilder, LoweredCallee } from "ir-builder";
import {
  type FunctionType,
  functionType,
  type IRFunction,
  type PointerType,
  type Type,
  type Value,
  type ValueLike,
  type VectorType,
} from "ir-core";
import {
  checkArray,
  compareByIdentity,
  inspectAsText,
  operandText,
  refuse,
  refuseSurplusArguments,
} from "ir-core/internal";
import type { CallTypes } from "../conventions/convention";
import type { CType } from "../types/c-type";
import { ownerOf } from "../types/owners";
import { checkedVariadic, LoweredSignature } from "./lowered-signature";
import { emitCall } from "./transfers";
import { promote, promotedType } from "./variadics";
import type { CTarget } from "../target";
import { scalarsOf } from "../types/scalars";
import { vectorOf } from "../types/sequences";

/** The IR types of the values of the C types `P`. */
export type CValueTypes<P extends readonly CType[]> = { [K in keyof P]: P[K]["type"] };

/** An address with a signature of C. `b.call` takes it, and passes and returns values as C does. */
export class CCallee<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> implements LoweredCallee<R, P, V> {
  /** The C type of the result. */
  readonly result: CType<R>;
  /** The C types of the parameters. */
  readonly params: readonly CType[];
  /** The IR types of the values that `b.call` takes and gives. */
  readonly signature: FunctionType<R, P, V>;

  /** @internal `extra` are the types of the variadic arguments, if those were given beforehand. */
  constructor(
    private readonly types: CallTypes,
    private readonly address: () => ValueLike<PointerType>,
    private readonly extra?: readonly CType[],
  ) {
    this.result = types.result as CType<R>;
    this.params = Object.freeze([...types.args, ...(extra ?? [])]);
    const params = this.params.map(({ type }) => type);
    const varArg = types.varArg && extra === undefined;
    this.signature = functionType(types.result.type, params, { varArg }) as FunctionType as FunctionType<R, P, V>;
  }

  /** The address, to store it or to hand it to C as a callback. */
  asValue(): Value<PointerType> {
    return this.address().asValue();
  }

  /**
   * This variadic function, for a call whose further arguments have the C types `types`. They may then be literals, or
   * integers narrower than `int`, which are widened by their sign.
   */
  withVarArgs<const Q extends readonly CType[]>(types: Q): CCallee<R, [...P, ...CValueTypes<Q>], false> {
    if (!this.signature.varArg) refuse("withVarArgs", `${this} takes no variadic arguments`);
    checkArray("withVarArgs: the types", types);
    const extra = Array.from(types, (type, i) =>
      checkedVariadic("withVarArgs", `type ${i}`, type, this.result._target),
    );
    return new CCallee(this.types, this.address, extra);
  }

  /** The address and the C signature. */
  toString(): string {
    const params = [...this.params, ...(this.signature.varArg ? ["..."] : [])];
    return `${operandText(this.asValue())} as ${this.result} (${params.join(", ") || "void"})`;
  }

  /** @internal */
  _lowerCall(b: FunctionBuilder, args: readonly Expr[], options: CallOptions): Expr {
    const { fixed } = this.types;
    if (options.callingConv !== undefined) refuse("call", "a function of C has the convention of its target");
    const declared = args.map((arg, i) => this.params[i] ?? this.typeOfVariadic(arg, i));
    const types = declared.map((type, i) => (i < fixed ? type : promotedType(type)));
    const values = args.map((arg, i) => (i < fixed ? arg : promote(arg, declared[i])));
    return emitCall(b, new LoweredSignature({ ...this.types, args: types }), this.address(), values, options);
  }

  private typeOfVariadic(arg: Expr, index: number): CType {
    const target = this.result._target;
    const type = arg.type.kind === "vector" ? vectorFor(target, arg.type) : ownerOf(target, arg.type);
    if (type === undefined) {
      refuse("call", `argument ${index} is ${arg}, which has no C type here; make its type with the CInterface`);
    }
    return checkedVariadic("call", `argument ${index}`, type!, target);
  }

  static {
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
    refuseSurplusArguments(this);
  }
}

function vectorFor(target: CTarget, { element, length, scalable }: VectorType): CType | undefined {
  const lane = (Object.values(scalarsOf(target)) as CType[]).find(({ type }) => type === element);
  return lane === undefined || scalable ? undefined : vectorOf(lane, length);
}

/** A function with a signature of C. It stands for its address wherever a value is wanted. */
export class CFunction<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> extends CCallee<R, P, V> {
  /** @internal `declared` gives the IR function, and declares it anew if a failed body has taken it back. */
  constructor(
    types: CallTypes,
    private readonly declared: () => IRFunction,
  ) {
    super(types, declared);
  }

  /** The function in the module, whose IR type is the lowered one. */
  get function(): IRFunction {
    return this.declared();
  }
}
