// Constants that are some form of the address of a block or a global.
import type { BasicBlock } from "../blocks/basic-block";
import { checkOptions, IRError, refuse } from "../errors";
import type { IRFunction } from "../globals/function";
import type { GlobalValue } from "../globals/global-value";
import { checkArgumentCount } from "../surplus-arguments";
import { i32, i64, ptr } from "../types/factories";
import type { PointerType, Type } from "../types/type";
import { operandText } from "../values/describe";
import { toValue, type Value, type ValueLike } from "../values/value";
import { isGlobalId, ValueKind } from "../values/value-kind";
import { CompositeConstant, type Constant } from "./constant";
import { checkTogether, toConstant } from "./factories";
import { constNull } from "./special";

/** The address of a block, for `indirectbr`. */
export class BlockAddress extends CompositeConstant<PointerType> {
  /** @internal */
  constructor(type: Type, block: Value) {
    super(type, ValueKind.BlockAddress, [block]);
  }

  /** The block. */
  get basicBlock(): BasicBlock {
    return this._ops[0] as BasicBlock;
  }

  /** The block's function. */
  get function(): IRFunction | undefined {
    return this.basicBlock.parent;
  }

  /** @internal */
  override _withOperands([block]: Value[]): Constant {
    return new BlockAddress(this.type, block);
  }

  /** @internal */
  override _reference(): string {
    return `blockaddress(${this.function?._reference() ?? "<none>"}, ${this.basicBlock._reference()})`;
  }
}

/** A constant that stands for one global. */
export abstract class GlobalWrapper extends CompositeConstant<PointerType> {
  /** The global. */
  get globalValue(): GlobalValue {
    return this._ops[0] as GlobalValue;
  }

  /** @internal */
  override _withOperands([global]: Value[]): Constant {
    if (!isGlobalId(global.valueId) && global.valueId !== ValueKind.Placeholder) return global as Constant;
    return this.valueId === ValueKind.NoCFIValue ? new NoCFIValue(global) : new DSOLocalEquivalent(global);
  }

  /** @internal */
  override _reference(): string {
    return `${this.valueId === ValueKind.NoCFIValue ? "no_cfi" : "dso_local_equivalent"} ${this._ops[0]._reference()}`;
  }
}

/** `dso_local_equivalent @f`: a function in this linkage unit that does what `@f` does. */
export class DSOLocalEquivalent extends GlobalWrapper {
  /** @internal */
  constructor(global: Value) {
    super(global.type, ValueKind.DSOLocalEquivalent, [global]);
  }
}

/** `no_cfi @f`: the address of `@f` itself, and not of its control-flow-integrity stub. */
export class NoCFIValue extends GlobalWrapper {
  /** @internal */
  constructor(global: Value) {
    super(global.type, ValueKind.NoCFIValue, [global]);
  }
}

/** A signed pointer. Its operands are the pointer, key, discriminator, address discriminator and deactivation symbol. */
export class ConstantPtrAuth extends CompositeConstant<PointerType> {
  /** @internal */
  constructor(operands: readonly Value[]) {
    super(operands[0].type, ValueKind.ConstantPtrAuth, operands);
  }

  /** The pointer that is signed. */
  get pointer(): Constant {
    return this._ops[0] as Constant;
  }

  /** @internal */
  override _withOperands(operands: Value[]): Constant {
    return new ConstantPtrAuth(operands);
  }

  /** @internal */
  override _reference(): string {
    return `ptrauth (${operandText(this._ops[0])}, ${this._ops[1]})`;
  }
}

/** The address of `block`, which must be in a function. */
export function blockAddress(block: BasicBlock): BlockAddress {
  checkArgumentCount("blockAddress", arguments, 1);
  const value = toValue("blockAddress", block);
  if (value.valueId !== ValueKind.BasicBlock) throw new IRError(`blockAddress: expected a block, got ${value}`);
  if (block.parent === undefined) throw new IRError(`blockAddress: ${block._reference()} is in no function`);
  return new BlockAddress(block.parent.type, block);
}

function toGlobal(operation: string, global: GlobalValue): GlobalValue {
  const value = toValue(operation, global);
  if (!isGlobalId(value.valueId)) throw new IRError(`${operation}: expected a global, got ${value}`);
  return value as GlobalValue;
}

/** `dso_local_equivalent` of a function, or of an alias or ifunc of one. */
export function dsoLocalEquivalent(global: GlobalValue): DSOLocalEquivalent {
  checkArgumentCount("dsoLocalEquivalent", arguments, 1);
  const value = toGlobal("dsoLocalEquivalent", global);
  if (value.valueType.kind === "function") return new DSOLocalEquivalent(value);
  throw new IRError(`dsoLocalEquivalent: ${value._reference()} is not a function`);
}

/** `no_cfi` of a global. */
export function noCFIValue(global: GlobalValue): NoCFIValue {
  checkArgumentCount("noCFIValue", arguments, 1);
  return new NoCFIValue(toGlobal("noCFIValue", global));
}

/** What a signed pointer may have beside its key. */
export interface PtrAuthOptions {
  /** A 64-bit number that goes into the signature. */
  discriminator?: number | bigint;
  /** An address that goes into the signature. */
  addressDiscriminator?: ValueLike<PointerType>;
  /** A symbol whose definition turns the signing off. */
  deactivationSymbol?: ValueLike<PointerType>;
}

/** The constant `pointer`, signed with `key`. */
export function constPtrAuth(
  pointer: ValueLike<PointerType>,
  key: number,
  options: PtrAuthOptions = {},
): ConstantPtrAuth {
  checkArgumentCount("constPtrAuth", arguments, 3);
  checkOptions("constPtrAuth", options, ["discriminator", "addressDiscriminator", "deactivationSymbol"]);
  const [base, address, symbol] = [
    pointer,
    options.addressDiscriminator ?? constNull(ptr),
    options.deactivationSymbol ?? constNull(ptr),
  ].map((operand) => {
    const constant = toConstant("constPtrAuth", operand);
    refuse("constPtrAuth", constant.type.kind === "pointer" ? undefined : `expected a pointer, got ${constant}`);
    return constant;
  });
  checkTogether("constPtrAuth", [base, address, symbol]);
  return new ConstantPtrAuth([base, i32.const(key), i64.const(options.discriminator ?? 0), address, symbol]);
}
