// From the C types of a call to the IR's: what the convention decided, as a function type and attributes.
import {
  AttributeList,
  type AttributeListLike,
  AttributeSet,
  type FunctionType,
  functionType,
  ptr,
  structType,
  type Type,
  voidType,
} from "ir-core";
import { abiAttributesOf, attributeListOf, checkArray, checkBoolean, checkName, refuse } from "ir-core/internal";
import type { CallTypes, Passing } from "../conventions/convention";
import type { CTarget } from "../target";
import { checkCType, checkObjectType, type CType } from "../types/c-type";
import { isVaList } from "./va-list";
import { ownerOf } from "../types/owners";

/** An argument or result of C, and how it travels. */
export interface Transfer {
  readonly type: CType;
  readonly passing: Passing;
}

/** An argument of C. */
export interface Argument extends Transfer {
  /** The number of its first IR argument. */
  readonly index: number;
}

/** Checks the signature that a user gave. */
export function checkedSignature(
  operation: string,
  target: CTarget,
  result: CType,
  params: readonly CType[],
  varArg?: boolean,
): CallTypes {
  checkCType(operation, "the result", result, target);
  refuse(operation, isVaList(result) ? "a va_list cannot be a result" : passingProblem(result));
  checkArray(`${operation}: the parameters`, params);
  const args = Array.from(params, (type, i) => checkedArgument(operation, `parameter ${i}`, type, target));
  return {
    result: result._original ?? result,
    args,
    fixed: args.length,
    varArg: checkBoolean(`${operation}: varArg`, varArg),
  };
}

/** The type that an argument of `type` is passed as. Throws if there is none. */
export function checkedArgument(operation: string, what: string, type: CType, target: CTarget): CType {
  checkObjectType(operation, what, type, target);
  refuse(operation, passingProblem(type));
  return type._original ?? type;
}

/** As `checkedArgument`, for a variadic one. */
export function checkedVariadic(operation: string, what: string, type: CType, target: CTarget): CType {
  const passed = checkedArgument(operation, what, type, target);
  const reason = target.convention.variadicProblem?.(passed);
  refuse(operation, reason && `${type} cannot be a variadic argument: ${reason}`);
  return passed;
}

/** Why a `type` cannot be passed by value, if it cannot. */
export function passingProblem(type: CType): string | undefined {
  const reason =
    type.kind === "array"
      ? "C passes the address of an array, which is a c.pointer"
      : type._isFlexible
        ? "it ends in an array of unknown length; pass a pointer"
        : (type._whyNotByValue ?? type._target.convention.problem?.(type));
  return reason && `${type} cannot be passed by value: ${reason}`;
}

/** A signature of C, or one call of a variadic one, as the IR has it. */
export class LoweredSignature {
  readonly result: Transfer;
  readonly args: readonly Argument[];
  /** The type of the IR function. */
  readonly type: FunctionType;
  /** The attributes that say how its values are passed. */
  readonly attributes: AttributeList;

  constructor(readonly call: CallTypes) {
    const { convention } = call.result._target;
    const { vaListPassing } = convention;
    // Where a `va_list` is not passed as a struct, it takes the register of a pointer.
    const asPointer = (type: CType): CType => (isVaList(type) && vaListPassing ? ownerOf(type._target, ptr)! : type);
    const classes = convention.classify({ ...call, args: call.args.map(asPointer) });
    this.result = { type: call.result, passing: classes.result };
    const { type, align } = call.result;
    const params: Param[] = this.returnsInMemory ? [[ptr, AttributeSet.from({ sret: type, align })]] : [];
    this.args = call.args.map((type, i) => {
      const arg = { type, passing: (isVaList(type) && vaListPassing) || classes.args[i], index: params.length };
      params.push(...paramsFor(arg));
      return arg;
    });
    const fixed = params.slice(0, this.args.at(call.fixed)?.index).map(([type]) => type);
    const returned = this.returnsInMemory ? [] : paramsFor(this.result);
    const types = returned.map(([type]) => type);
    this.type = functionType(types.length > 1 ? structType(types) : (types[0] ?? voidType), fixed, {
      varArg: call.varArg,
    });
    const ret = returned.length === 1 ? returned[0][1] : AttributeSet.empty;
    this.attributes = attributeListOf(
      AttributeSet.empty,
      ret,
      params.map(([, attributes]) => attributes),
    );
  }

  /** Whether the first IR argument is the address for the result. */
  get returnsInMemory(): boolean {
    return this.result.passing.kind === "reference";
  }

  /** Whether the callee is given memory that the C signature does not show. */
  get usesMemory(): boolean {
    return [this.result, ...this.args].some(({ passing }) => passing.kind === "reference" || passing.kind === "stack");
  }

  /** `attributes`, together with those that a user gave in terms of the C signature. */
  withAttributes(operation: string, given: AttributeListLike = AttributeList.empty): AttributeList {
    const { fn, ret, params } = AttributeList.from(given);
    const check = (set: AttributeSet, what: string, transfer: Transfer | undefined): AttributeSet => {
      if (set.isEmpty) return set;
      if (transfer === undefined) refuse(operation, `there is no ${what} for the attributes ${set}`);
      if (!abiAttributesOf(set).isEmpty) refuse(operation, `the C type of ${what} decides ${abiAttributesOf(set)}`);
      // What they say of a C value need not hold for the pieces or the address that stand for it.
      return transfer!.passing.kind === "direct" ? set : AttributeSet.empty;
    };
    const own = this.attributes.addFn(this.usesMemory ? fn.remove("memory", "speculatable") : fn);
    return params.reduce(
      (list, set, i) =>
        check(set, `parameter ${i}`, this.args[i]).isEmpty ? list : list.addParam(this.args[i].index, set),
      own.addRet(check(ret, "the result", this.result)),
    );
  }

  /** The names of the IR arguments, for these names of the C parameters. */
  argNames(operation: string, names: readonly string[]): string[] {
    checkArray(`${operation}: argNames`, names);
    const { length } = this.args;
    if (names.length > length) refuse(operation, `there are ${names.length} argument names for ${length} parameters`);
    const lowered = Array.from(names, (name, i) => paramsFor(this.args[i]).map(() => checkName("a name", name)));
    return [...(this.returnsInMemory ? ["result"] : []), ...lowered.flat()];
  }
}

type Param = readonly [Type, AttributeSet];

function paramsFor({ type: { type }, passing }: Transfer): Param[] {
  switch (passing.kind) {
    case "direct":
      return [[type, AttributeSet.from(passing.extension ?? [])]];
    case "pieces":
      return passing.pieces.map((piece) => [piece.type, AttributeSet.from({ alignstack: passing.stackAlign })]);
    case "reference":
      return [[ptr, AttributeSet.empty]];
    case "stack":
      return [[ptr, AttributeSet.from({ byval: type, align: passing.align })]];
  }
}
