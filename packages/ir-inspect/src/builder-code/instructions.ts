// The builder call for each instruction.
import type * as ir from "ir-core";
import {
  ConstantInt,
  GlobalAlias,
  i1,
  i32,
  i64,
  InlineAsm,
  IRFunction,
  Opcode,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import { abiAttributesOf, Flag, flagMaskOf, intValueOf, isBinaryOpcode, isCastOpcode } from "ir-core/internal";
import type { AttributeWriter } from "./attributes";
import { api, array, type Code, flag, method, object, type Options } from "./code";
import { flagOptions, literalOf, writeIndices } from "./constants";
import { integer, quote, text, unless } from "./literals";

/** What writing an instruction needs. */
export interface Context {
  readonly layout: ir.DataLayout;
  readonly attributes: AttributeWriter;
  type(type: Type): Code;
  /** The expression for an operand, which is never a bare literal. */
  value(value: Value): Code;
}

/** A call of a method of `IRBuilder`, without the name and metadata that any instruction may have. */
export interface BuilderCall {
  readonly method: string;
  /** All before the options. A default is given only if options follow. */
  readonly args: readonly (Code | undefined | { readonly default: Code })[];
  readonly options?: Options;
}

/** An operand in a place that gives a literal its type. */
export function operand(c: Context, value: Value): Code {
  return literalOf(value) ?? c.value(value);
}

/** The call that makes `instruction`. Its cases, clauses, handlers or incoming values are added afterwards. */
export function builderCall(c: Context, instruction: ir.Instruction): BuilderCall {
  const { opcode } = instruction;
  if (isBinaryOpcode(opcode)) return binary(c, instruction as ir.BinaryOperator);
  if (isCastOpcode(opcode)) return cast(c, instruction as ir.CastInst);
  const [first, second, third] = instruction.operands();
  const plain = (...args: BuilderCall["args"]): BuilderCall =>
    create(Opcode[opcode], args, flagOptions(flagMaskOf(instruction)));
  switch (opcode) {
    case Opcode.FNeg:
    case Opcode.Freeze:
    case Opcode.Resume:
    case Opcode.IndirectBr:
      return plain(c.value(first));
    case Opcode.Unreachable:
      return plain();
    case Opcode.Ret:
      return first === undefined ? create("RetVoid", []) : plain(operand(c, first));
    case Opcode.Br:
      if (second === undefined) return plain(c.value(first));
      return create("CondBr", [condition(c, first), c.value(third), c.value(second)]);
    case Opcode.Switch:
    case Opcode.CatchRet:
      return plain(c.value(first), c.value(second));
    case Opcode.ICmp:
    case Opcode.FCmp:
      return comparison(c, instruction as ir.CmpInst);
    case Opcode.Select:
      return plain(condition(c, first), c.value(second), operand(c, third));
    case Opcode.PHI:
      return plain(c.type(instruction.type));
    case Opcode.VAArg:
      return plain(c.value(first), c.type(instruction.type));
    case Opcode.Call:
    case Opcode.Invoke:
    case Opcode.CallBr:
      return anyCall(c, instruction as ir.CallBase);
    case Opcode.Alloca:
      return alloca(c, instruction as ir.AllocaInst);
    case Opcode.Load:
      return create("Load", [c.type(instruction.type), c.value(first)], accessOptions(c, instruction as ir.LoadInst));
    case Opcode.Store:
      return create("Store", [c.value(first), c.value(second)], accessOptions(c, instruction as ir.StoreInst));
    case Opcode.GetElementPtr:
      return gep(c, instruction as ir.GetElementPtrInst);
    case Opcode.Fence: {
      const { ordering, syncScope } = instruction as ir.FenceInst;
      return create("Fence", [quote(ordering)], { syncScope: unless("", syncScope) });
    }
    case Opcode.AtomicCmpXchg:
      return cmpXchg(c, instruction as ir.AtomicCmpXchgInst);
    case Opcode.AtomicRMW: {
      const rmw = instruction as ir.AtomicRMWInst;
      const args = [quote(rmw.operation), c.value(first), c.value(second), integer(rmw.align), quote(rmw.ordering)];
      return create("AtomicRMW", args, { ...atomicOptions(rmw), elementwise: flag(rmw.elementwise) });
    }
    case Opcode.ExtractElement:
      return plain(c.value(first), lane(c, first, second));
    case Opcode.InsertElement:
      return plain(c.value(first), operand(c, second), lane(c, first, third));
    case Opcode.ShuffleVector: {
      const vectors = second.valueId === ValueKind.Poison ? [first] : [first, second];
      return plain(...values(c, vectors), array((instruction as ir.ShuffleVectorInst).shuffleMask.map(integer)));
    }
    case Opcode.ExtractValue:
      return plain(c.value(first), path(instruction as ir.ExtractValueInst));
    case Opcode.InsertValue:
      return plain(c.value(first), operand(c, second), path(instruction as ir.InsertValueInst));
    case Opcode.LandingPad:
      return create("LandingPad", [c.type(instruction.type)], {
        cleanup: flag((instruction as ir.LandingPadInst).cleanup),
      });
    case Opcode.CatchSwitch: {
      const { unwindDest } = instruction as ir.CatchSwitchInst;
      return plain(parentPad(c, first) ?? "undefined", unwindDest ? c.value(unwindDest) : "undefined");
    }
    case Opcode.CatchPad:
    case Opcode.CleanupPad: {
      const pad = instruction as ir.FuncletPadInst;
      return plain(parentPad(c, pad.parentPad), optionalList(values(c, pad.args)));
    }
    case Opcode.CleanupRet:
      return plain(c.value(first), second && c.value(second));
    default:
      return opcode satisfies never;
  }
}

function create(name: string, args: BuilderCall["args"], options?: Options): BuilderCall {
  return { method: `create${name}`, args, options };
}

function values(c: Context, list: readonly Value[]): Code[] {
  return list.map((value) => c.value(value));
}

function optionalList(items: readonly Code[]): BuilderCall["args"][number] {
  return items.length === 0 ? { default: "[]" } : array(items);
}

function condition(c: Context, value: Value): Code {
  return value instanceof ConstantInt && value.type === i1 ? String(value.isOne) : c.value(value);
}

/** A literal lane is an `i64`, and must be in range. */
function lane(c: Context, vector: Value, index: Value): Code {
  const { length } = vector.type as ir.VectorType;
  const isLiteral = index instanceof ConstantInt && index.type === i64 && index.zextValue < length;
  return isLiteral ? operand(c, index) : c.value(index);
}

function path({ indices }: ir.ExtractValueInst | ir.InsertValueInst): Code {
  return indices.length === 1 ? integer(indices[0]) : array(indices.map(integer));
}

function parentPad(c: Context, pad: Value): Code | undefined {
  return pad.valueId === ValueKind.ConstantTokenNone ? undefined : c.value(pad);
}

/** The flags that have a method of their own for an opcode, such as `createNSWAdd`. */
function flagPrefix(opcode: Opcode, flags: number): string | undefined {
  if (opcode === Opcode.SDiv || opcode === Opcode.UDiv) return flags === Flag.Exact ? "Exact" : undefined;
  if (opcode !== Opcode.Add && opcode !== Opcode.Sub && opcode !== Opcode.Mul) return undefined;
  return flags === Flag.Nsw ? "NSW" : flags === Flag.Nuw ? "NUW" : undefined;
}

function binary(c: Context, instruction: ir.BinaryOperator): BuilderCall {
  const { opcode, lhs, rhs } = instruction;
  const flags = flagMaskOf(instruction);
  if (opcode === Opcode.Xor && (rhs as ir.Constant).isAllOnesValue) return create("Not", [c.value(lhs)]);
  if (opcode === Opcode.Sub && (lhs as ir.Constant).isNullValue)
    return create("Neg", [c.value(rhs)], flagOptions(flags));
  const prefix = flagPrefix(opcode, flags);
  const args = [c.value(lhs), operand(c, rhs)];
  return prefix === undefined
    ? create(Opcode[opcode], args, flagOptions(flags))
    : create(prefix + Opcode[opcode], args);
}

function cast(c: Context, instruction: ir.CastInst): BuilderCall {
  const { opcode, operand: source, type } = instruction;
  const [value, to] = [c.value(source), c.type(type)];
  const opcodeCode = [api("Opcode"), `.${Opcode[opcode]}`];
  // The builder makes no cast to a value's own type.
  if (source.type === type)
    return { method: "insert", args: [method(api("CastInst"), "create", opcodeCode, value, to)] };
  if (opcode === Opcode.PtrToAddr) return create("Cast", [opcodeCode, value, to]);
  return create(Opcode[opcode], [value, to], flagOptions(flagMaskOf(instruction)));
}

function comparison(c: Context, instruction: ir.CmpInst): BuilderCall {
  const { opcode, predicate, lhs, rhs } = instruction;
  const flags = flagMaskOf(instruction);
  const args = [c.value(lhs), operand(c, rhs)];
  if (predicate === "true" || predicate === "false")
    return create("FCmp", [quote(predicate), ...args], flagOptions(flags));
  return create(Opcode[opcode] + predicate.toUpperCase(), args, flagOptions(flags));
}

function alloca(c: Context, { allocatedType: type, arraySize, align, type: pointer }: ir.AllocaInst): BuilderCall {
  const count = arraySize instanceof ConstantInt && arraySize.type === i32 ? Number(arraySize.zextValue) : undefined;
  return create("Alloca", [c.type(type)], {
    arraySize: count === undefined ? c.value(arraySize) : unless(1, count),
    align: unless(type.isSized ? c.layout.getPrefTypeAlign(type) : undefined, align),
    addressSpace: unless(c.layout.allocaAddressSpace, pointer.addressSpace),
  });
}

function atomicOptions({ volatile, syncScope }: ir.LoadInst | ir.WriteInstruction): Options {
  return { volatile: flag(volatile), syncScope: unless("", syncScope) };
}

function accessOptions(c: Context, access: ir.LoadInst | ir.StoreInst): Options {
  const { type } = "valueOperand" in access ? access.valueOperand : access;
  // An atomic access has another default, and its alignment decides how it is compiled, so it is always written.
  const usual = type.isSized && access.ordering === undefined ? c.layout.getABITypeAlign(type) : undefined;
  return {
    align: unless(usual, access.align),
    ordering: unless(undefined, access.ordering),
    ...atomicOptions(access),
  };
}

function cmpXchg(c: Context, instruction: ir.AtomicCmpXchgInst): BuilderCall {
  const { pointerOperand, compareOperand, newValOperand, align, successOrdering, failureOrdering } = instruction;
  const operands = [c.value(pointerOperand), c.value(compareOperand), operand(c, newValOperand)];
  const args = [...operands, integer(align), quote(successOrdering), quote(failureOrdering)];
  return create("AtomicCmpXchg", args, { weak: flag(instruction.weak), ...atomicOptions(instruction) });
}

const IN_BOUNDS = Flag.InBounds | Flag.Nusw;

function gep(c: Context, instruction: ir.GetElementPtrInst): BuilderCall {
  const { sourceElementType: source, pointerOperand: pointer, indices, isInBounds } = instruction;
  const flags = flagMaskOf(instruction);
  const field = flags === (IN_BOUNDS | Flag.Nuw) ? structField(source, indices) : undefined;
  if (field !== undefined) return create("StructGEP", [c.type(source), c.value(pointer), field]);
  const indexType = c.layout.getIndexType(pointer.type.scalarType as Type);
  const prefix = isInBounds ? "InBounds" : "";
  const options = flagOptions(isInBounds ? flags & ~IN_BOUNDS : flags);
  if (source.kind === "int" && source.bits === 8 && indices.length === 1) {
    const offset = indices[0].type === indexType ? operand(c, indices[0]) : c.value(indices[0]);
    return create(`${prefix}PtrAdd`, [c.value(pointer), offset], options);
  }
  const list = writeIndices(source, indices, indexType, (index) => c.value(index));
  return create(`${prefix}GEP`, [c.type(source), c.value(pointer), list], options);
}

/** The field, if `indices` are those that `createStructGEP` makes. */
function structField(source: Type, [first, field, ...others]: readonly Value[]): Code | undefined {
  const isField = source.kind === "struct" && i32.const(0).equals(first) && others.length === 0;
  if (!isField || !(field instanceof ConstantInt) || field.type !== i32) return undefined;
  const name = source.fieldNames?.[Number(intValueOf(field))];
  return name === undefined ? integer(intValueOf(field)) : text(name);
}

function anyCall(c: Context, call: ir.CallBase): BuilderCall {
  const { opcode, functionType, calledOperand: callee, attributes } = call;
  const knowsType =
    call.calledFunction !== undefined || (callee instanceof InlineAsm && callee.functionType === functionType);
  const blocks = values(c, call.successors());
  const args = call.args.map((arg, i) => (i < functionType.params.length ? operand(c, arg) : c.value(arg)));
  const bundles = call.bundles.map(({ tag, inputs }) =>
    object([
      ["tag", text(tag)],
      ["inputs", array(values(c, inputs))],
    ]),
  );
  const tail = opcode === Opcode.Call ? (call as ir.CallInst).tailCallKind : "none";
  const leading = [
    ...(knowsType ? [] : [c.type(functionType)]),
    c.value(callee),
    ...(opcode === Opcode.CallBr ? [blocks[0], array(blocks.slice(1))] : blocks),
  ];
  return create(Opcode[opcode], [...leading, optionalList(args)], {
    tail: flag(tail === "tail") ?? unless("none", tail),
    ...flagOptions(flagMaskOf(call)),
    callingConv: unless(impliedConvention(callee), call.callingConv),
    attributes: attributes.isEmpty || wouldGainAttributes(call) ? undefined : c.attributes.list(attributes),
    bundles: bundles.length === 0 ? undefined : array(bundles),
  });
}

/** The convention that the builder gives a call of `callee`. For an alias it is always written. */
function impliedConvention(callee: Value): ir.CallingConv | undefined {
  if (callee instanceof GlobalAlias) return undefined;
  return callee instanceof IRFunction ? callee.callingConv : "ccc";
}

/** Whether the builder may add ABI attributes of the callee that `call` lacks. Its own are then assigned afterwards. */
export function wouldGainAttributes({ calledOperand: callee, attributes }: ir.CallBase): boolean {
  if (!(callee instanceof IRFunction)) return callee instanceof GlobalAlias;
  const lacks = (own: ir.AttributeSet, declared: ir.AttributeSet): boolean =>
    abiAttributesOf(declared).add(own).size > own.size;
  const { ret, params } = callee.attributes;
  return lacks(attributes.ret, ret) || params.some((declared, i) => lacks(attributes.param(i), declared));
}
