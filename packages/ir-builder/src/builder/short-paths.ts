// Most instructions are plain: their operands are scalars that are at hand in the function. The full path finds that
// out through a dozen small functions, each of which V8 must interpret and compile before it is quick. The overrides
// here recognise the plain case of the commonest instructions at once. They never refuse: whatever is unusual, and so
// every mistake, takes the full path. short-paths.test.ts checks that both paths agree.
import {
  type BinaryOpcode,
  BinaryOperator,
  CallInst,
  CastInst,
  type CastOpcode,
  ConstantInt,
  FloatType,
  type FunctionType,
  GetElementPtrInst,
  i1,
  ICmpInst,
  type IntPredicate,
  IntType,
  IRFunction,
  LoadInst,
  type Operand,
  ptr,
  SelectInst,
  StoreInst,
  type Type,
  Value,
  type ValueLike,
  voidType,
} from "ir-core";
import {
  castProblem,
  foldIntegers,
  INT_PREDICATES,
  isFloatOpcode,
  literalConstant,
  literalProblem,
} from "ir-core/internal";
import { constantFolder } from "../folders/constant-folder";
import type { CallOptions } from "./calls";
import { AccessIndexBuilder } from "./intrinsics/access-indices";
import type { MemoryOptions } from "./memory";
import type { Index } from "./operand-types";
import type { NameOr } from "./options";
import type { SelectOptions } from "./selects";

/** Any value, or what holds one. */
interface Placed {
  readonly parent?: Placed;
}

/** The part of `IRBuilder` that makes the commonest instructions in fewer steps. */
export abstract class ShortPathBuilder extends AccessIndexBuilder {
  /** @internal */
  override _binary(
    operation: string,
    opcode: BinaryOpcode,
    lhs: unknown,
    rhs: unknown,
    options: NameOr | undefined,
    flags: number,
  ): Value {
    const isFloat = isFloatOpcode(opcode);
    const type = this.folder === constantFolder ? this._plainType(lhs) : undefined;
    const right = type?.kind === (isFloat ? "float" : "int") ? this._partner(rhs, type) : undefined;
    if (right === undefined) return super._binary(operation, opcode, lhs, rhs, options, flags);
    if (lhs instanceof ConstantInt && right instanceof ConstantInt) return foldIntegers(opcode, lhs, right);
    const instruction = new BinaryOperator(opcode, lhs as Value, right, flags);
    return this._emit(operation, isFloat ? this._withAccuracy(instruction, options) : instruction, options);
  }

  /** @internal */
  override _icmp(operation: string, predicate: IntPredicate, lhs: unknown, rhs: unknown, options?: NameOr): Value {
    const type = isBare(options) && INT_PREDICATES.includes(predicate) ? this._unfoldedType(lhs) : undefined;
    const right = type?.kind === "int" ? this._partner(rhs, type) : undefined;
    if (right === undefined) return super._icmp(operation, predicate, lhs, rhs, options);
    return this._emit(operation, new ICmpInst(predicate, lhs as Value, right), options);
  }

  /** @internal */
  override _plainCast(operation: string, opcode: CastOpcode, operand: ValueLike, to: Type, options?: NameOr): Value {
    const from = isBare(options) && to instanceof IntType ? this._unfoldedType(operand) : undefined;
    const isPlain = from?.kind === "int" && from !== to && castProblem(opcode, from, to) === undefined;
    if (!isPlain) return super._plainCast(operation, opcode, operand, to, options);
    return this._emit(operation, new CastInst(opcode, operand as Value, to), options);
  }

  /** @internal */
  override _select(
    operation: string,
    test: unknown,
    yes: unknown,
    no: unknown,
    options?: NameOr<SelectOptions>,
  ): Value {
    const type = isBare(options) && this._unfoldedType(test) === i1 ? this._plainType(yes) : undefined;
    const other = type?.kind === "int" ? this._partner(no, type) : undefined;
    if (other === undefined) return super._select(operation, test, yes, no, options);
    return this._emit(operation, new SelectInst(test as Value, yes as Value, other), options);
  }

  /** @internal */
  override _load(
    operation: string,
    type: Type,
    pointer: ValueLike,
    align: number | undefined,
    options: NameOr<MemoryOptions> | undefined,
  ): LoadInst {
    const isPlain = isScalar(type) && this._localType(pointer) === ptr && align === undefined && isBare(options);
    if (!isPlain) return super._load(operation, type, pointer, align, options);
    return this._emit(operation, new LoadInst(type, pointer as Value, this._layout.getABITypeAlign(type)), options);
  }

  /** @internal */
  override _store(
    operation: string,
    value: ValueLike,
    pointer: ValueLike,
    align: number | undefined,
    options: MemoryOptions | undefined,
  ): StoreInst {
    const type = this._plainType(value);
    const isPlain = isScalar(type) && this._localType(pointer) === ptr && align === undefined && options === undefined;
    if (!isPlain) return super._store(operation, value, pointer, align, options);
    const store = new StoreInst(value as Value, pointer as Value, this._layout.getABITypeAlign(type));
    return this._emit(operation, store, options);
  }

  /** @internal */
  override _gep(
    operation: string,
    type: Type,
    pointer: ValueLike,
    indices: readonly Index[],
    options: NameOr | undefined,
    implied: number,
  ): Value {
    const isOffset = Array.isArray(indices) && indices.length === 1 && this._plainType(indices[0])?.kind === "int";
    const isPlain = isOffset && isScalar(type) && this._unfoldedType(pointer) === ptr && isBare(options);
    if (!isPlain) return super._gep(operation, type, pointer, indices, options, implied);
    return this._emit(operation, new GetElementPtrInst(type, pointer as Value, indices as Value[], implied), options);
  }

  /** @internal */
  override _call(
    operation: string,
    type: FunctionType,
    callee: unknown,
    args: readonly Operand[] | undefined,
    options?: NameOr<CallOptions>,
  ): CallInst {
    const module = this._block?.parent?.parent;
    const { result, params } = type;
    const isDirect = module !== undefined && callee instanceof IRFunction && callee.parent === module;
    const hasNoFlags = result === voidType || result === ptr || result.kind === "int";
    const isPlain =
      isDirect && hasNoFlags && this._bundles === undefined && isBare(options) && this._match(args, params);
    if (!isPlain) return super._call(operation, type, callee, args, options);
    return this._emitCall(operation, new CallInst(type, callee, args), options);
  }

  private _match(args: readonly unknown[] | undefined, params: readonly Type[]): args is readonly Value[] {
    if (!Array.isArray(args) || args.length !== params.length) return false;
    for (let i = 0; i < params.length; i++) if (this._plainType(args[i]) !== params[i]) return false;
    return true;
  }

  /** `operand` as a plain value of `type`. A number must fit whether the operation is signed or not. */
  private _partner(operand: unknown, type: Type): Value | undefined {
    if (typeof operand !== "number") return this._plainType(operand) === type ? (operand as Value) : undefined;
    return literalProblem(type, operand, true) === undefined ? literalConstant(type, operand) : undefined;
  }

  /** The type of `operand`, if it is an integer constant or belongs to the function. */
  private _plainType(operand: unknown): Type | undefined {
    return operand instanceof ConstantInt && this._block !== undefined ? operand.type : this._localType(operand);
  }

  /** As `_localType`, if the folder leaves alone whatever has such an operand. */
  private _unfoldedType(operand: unknown): Type | undefined {
    return this.folder === constantFolder ? this._localType(operand) : undefined;
  }

  /** The type of `operand`, if it belongs to the function. The newest instruction is the likeliest. */
  private _localType(operand: unknown): Type | undefined {
    const block = this._block;
    if (block?.parent === undefined || operand === undefined) return undefined;
    if (operand === block.instructions.last) return (operand as Value).type;
    const home = operand instanceof Value ? (operand as Placed).parent : undefined;
    const isLocal = home === block || home === block.parent || home?.parent === block.parent;
    return isLocal ? (operand as Value).type : undefined;
  }
}

function isBare(options: unknown): options is string | undefined {
  return options === undefined || typeof options === "string";
}

function isScalar(type: unknown): type is Type {
  return type === ptr || type instanceof IntType || type instanceof FloatType;
}
