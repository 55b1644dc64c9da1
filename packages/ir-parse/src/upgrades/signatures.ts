// The intrinsics whose name or signature has changed, and what becomes of their calls.
import {
  AllocaInst,
  AttributeList,
  BinaryOperator,
  type CallBase,
  CallInst,
  CastInst,
  type Constant,
  ConstantInt,
  constNull,
  declareIntrinsic,
  ExtractValueInst,
  functionType,
  type FunctionType,
  GetElementPtrInst,
  i1,
  i32,
  InsertValueInst,
  type IRFunction,
  Opcode,
  poison,
  structType,
  tokenType,
  type Type,
  type Value,
  voidType,
} from "ir-core";
import {
  alignProblem,
  attachmentsOf,
  attributeListOf,
  castProblem,
  intrinsicType,
  isConstantId,
  layoutOf,
  lookupIntrinsic,
  matchIntrinsic,
  operandAt,
  storeAttachments,
  storeAttributes,
} from "ir-core/internal";
import { callBefore, insertBefore, replaceCall } from "./editing";

/** How an old intrinsic becomes a current one. */
export interface Rewrite {
  /** The current name. The types at its end may be wrong or missing. */
  readonly name: string;
  readonly type: FunctionType;
  /** Replaces an old call. Without it, the call only gets the new callee. */
  readonly call?: (call: CallInst, callee: IRFunction) => void;
  /** Whether `call` can be replaced. Otherwise the old intrinsic stays, for the verifier to report. */
  readonly accepts?: (call: CallBase) => boolean;
  /** Whether `call` is deleted, and not replaced. */
  readonly drops?: (call: CallBase) => boolean;
}

type Rule = readonly [pattern: RegExp, rewrite: (match: RegExpExecArray, type: FunctionType) => Rewrite | undefined];

const ARM_ROUNDINGS: Readonly<Record<string, string>> = {
  a: "round",
  m: "floor",
  n: "roundeven",
  p: "ceil",
  x: "rint",
  z: "trunc",
};
const WASM_RELAXED: Readonly<Record<string, string | undefined>> = { fma: "madd", fms: "nmadd" };

/** A pattern is matched against the name without its `llvm.`. */
const RULES: readonly Rule[] = [
  [/^lifetime\.(?:start|end)(?=\.|$)/, ([name], type) => lifetimeMarker(name, type)],
  [
    /^masked\.(load|gather|store|scatter)(?=\.|$)/,
    ([name, kind], type) => maskedAccess(name, /^[lg]/.test(kind) ? 0 : 1, type),
  ],
  [/^(memcpy|memmove|memset)\./, ([, name], type) => alignedTransfer(name, type)],
  [/^(ctlz|cttz)\./, ([, name], type) => withMoreArguments(name, type, 1, [i1])],
  [/^objectsize\./, (_, type) => withMoreArguments("objectsize", type, 2, [i1, i1])],
  [/^((?:ptr|var)\.annotation)(?=\.|$)/, ([, name], type) => withMoreArguments(name, type, 4, [type.params[1]])],
  [/^(?:arm\.|aarch64\.)?thread\.pointer$/, (_, type) => calledWith("thread.pointer", type, [])],
  [/^invariant\.group\.barrier/, (_, type) => renamed("launder.invariant.group", type)],
  [
    /^experimental\.vector\.reduce\.(?:(add|mul|and|x?or|[suf]m(?:ax|in))|v2\.(fadd|fmul))\./,
    ([, unordered, ordered], type) => renamed(`vector.reduce.${unordered ?? ordered}`, type),
  ],
  [/^coro\.end(?:\.async)?$/, ([name], type) => coroutineEnd(name, type)],
  [/^(?:experimental\.)?vector\.splice(?!\.left|\.right)/, (_, type) => splice(type)],
  [
    /^experimental\.(stepvector|vector\.(?:reverse|(?:de)?interleave2|partial\.reduce\.add|insert|extract(?!\.last)))(?=\.|$)/,
    ([, name], type) => renamed(name, type),
  ],
  [/^flt\.rounds$/, (_, type) => renamed("get.rounding", type)],
  [
    /^wasm\.(fm[as]|laneselect|dot\.i8x16\.i7x16\..*)/,
    ([, name], type) => renamed(`wasm.relaxed.${WASM_RELAXED[name] ?? name}`, type),
  ],
  [/^arm\.neon\.vrint([amnpxz])\./, ([, mode], type) => renamed(ARM_ROUNDINGS[mode], type)],
  [/^x86\.(?:avx(?:2|10|512)\.vpdp|avx512bf16\.).*/, ([name], type) => sameBits(name, type)],
];

/** What becomes of the function `name`, if it is an old intrinsic. */
export function findRewrite(name: string, type: FunctionType): Rewrite | undefined {
  for (const [pattern, rewrite] of RULES) {
    const match = pattern.exec(name.slice("llvm.".length));
    const found = match === null ? undefined : rewrite(match, type);
    if (found !== undefined) return found;
  }
  return literalResult(name, type);
}

function renamed(name: string, type: FunctionType): Rewrite {
  return { name: `llvm.${name}`, type };
}

function without<T>(list: readonly T[], index: number): T[] {
  return list.filter((_, i) => i !== index);
}

/** Its calls are made anew, with `extra` after their arguments. As in LLVM, they keep only their name and location. */
function calledWith(name: string, { result, params }: FunctionType, extra: readonly Constant[]): Rewrite {
  return {
    ...renamed(name, functionType(result, [...params, ...extra.map(({ type }) => type)])),
    call: (old, callee) => replaceCall(old, callBefore(old, callee, [...old.args, ...extra])),
  };
}

/** It had `count` parameters, and gained `added` one after another. Zero gives each the old meaning. */
function withMoreArguments(
  name: string,
  type: FunctionType,
  count: number,
  added: readonly Type[],
): Rewrite | undefined {
  const missing = type.params.length < count ? [] : added.slice(type.params.length - count);
  if (missing.length === 0 || !missing.every(({ kind }) => kind === "int" || kind === "pointer")) return undefined;
  return calledWith(
    name,
    type,
    missing.map((param) => constNull(param)),
  );
}

/** Up to LLVM 6, the fourth argument was the alignment of each address. Zero stood for none. */
function alignedTransfer(name: string, { result, params }: FunctionType): Rewrite | undefined {
  if (params.length !== 5) return undefined;
  const call: Rewrite["call"] = (old, callee) => {
    const current = callBefore(old, callee, without(old.args, 3));
    const { fn, ret, params: sets } = old.attributes;
    let attributes = attributeListOf(fn, ret, without(sets, 3));
    const given = (operandAt(old, 3) as ConstantInt).zextValue;
    for (const address of name === "memset" ? [0] : [0, 1]) {
      attributes = attributes.removeParam(address, "align");
      if (given > 0n) attributes = attributes.addParam(address, { align: 2 ** (given.toString(2).length - 1) });
    }
    storeAttributes(current, attributes);
    replaceCall(old, current);
  };
  const accepts = (old: CallBase): boolean => operandAt(old, 3) instanceof ConstantInt && params[3] === i32;
  return { ...renamed(name, functionType(result, without(params, 3))), call, accepts };
}

/** An intrinsic with several results could once return them in a named or packed struct. */
function literalResult(name: string, type: FunctionType): Rewrite | undefined {
  const { result, params, varArg } = type;
  if (result.kind !== "struct" || (result.isLiteral && !result.packed) || result.elements.length === 0)
    return undefined;
  const intrinsic = lookupIntrinsic(name);
  if (intrinsic === undefined || "overloads" in matchIntrinsic(intrinsic, type)) return undefined;
  const call: Rewrite["call"] = (old, callee) => {
    const current = callBefore(old, callee, old.args);
    storeAttributes(current, old.attributes);
    const whole = result.elements.reduce<Value>((partial, _, i) => {
      const field = insertBefore(new ExtractValueInst(current, [i]), old);
      return insertBefore(new InsertValueInst(partial, field, [i]), old);
    }, poison(result));
    old.name = "";
    replaceCall(old, whole);
  };
  return { name, type: functionType(structType(result.elements), params, { varArg }), call };
}

/** A marker had a size, and could be on any pointer. One that is not on an `alloca` is dropped. */
function lifetimeMarker(name: string, { result, params }: FunctionType): Rewrite | undefined {
  if (params.length !== 2) return undefined;
  const objectOf = (old: CallBase): Value => withoutPointerCasts(operandAt(old, 1));
  const call: Rewrite["call"] = (old, callee) => {
    const object = objectOf(old);
    const marker = object.type === params[1] ? callee : declareIntrinsic(callee.parent!, name, [object.type]);
    replaceCall(old, callBefore(old, marker, [object]));
  };
  const drops = (old: CallBase): boolean => !(objectOf(old) instanceof AllocaInst);
  return { ...renamed(name, functionType(result, [params[1]])), call, drops };
}

function withoutPointerCasts(pointer: Value): Value {
  // Unreachable code may hold a cycle.
  const seen = new Set<Value>();
  while (!seen.has(pointer) && isPointerCast(pointer)) {
    seen.add(pointer);
    pointer = operandAt(pointer as CastInst, 0);
  }
  return pointer;
}

function isPointerCast(value: Value): boolean {
  if (value instanceof CastInst) return value.opcode === Opcode.BitCast || value.opcode === Opcode.AddrSpaceCast;
  return (
    value instanceof GetElementPtrInst &&
    value.indices.every((index) => isConstantId(index.valueId) && (index as Constant).isNullValue)
  );
}

/** The alignment was the argument after the address, and is now an attribute of the address. */
function maskedAccess(name: string, address: number, type: FunctionType): Rewrite | undefined {
  if (type.params.length !== 4) return undefined;
  const alignOf = (call: CallBase): number => {
    const argument = operandAt(call, address + 1);
    if (!(argument instanceof ConstantInt)) return NaN;
    const lanes = address === 0 ? type.result : type.params[0];
    const isPerLane = type.params[address].kind === "vector";
    return argument.isZero && isPerLane
      ? layoutOf(call.module).getABITypeAlign(lanes.scalarType)
      : Number(argument.zextValue);
  };
  const call: Rewrite["call"] = (old, callee) => {
    const current = callBefore(old, callee, without(old.args, address + 1));
    storeAttributes(current, AttributeList.empty.addParam(address, { align: alignOf(old) }));
    current.tailCallKind = old.tailCallKind;
    storeAttachments(current, attachmentsOf(old));
    replaceCall(old, current);
  };
  const accepts = (old: CallBase): boolean => alignProblem(alignOf(old)) === undefined;
  return { ...renamed(name, functionType(type.result, without(type.params, address + 1))), call, accepts };
}

/** It had no token up to LLVM 17, and up to 21 it told whether it ran after a resumption. */
function coroutineEnd(name: string, type: FunctionType): Rewrite | undefined {
  const { result, params, varArg } = type;
  const tokens = !varArg && params.length === 2 ? [constNull(tokenType)] : [];
  if (result !== i1) return tokens.length > 0 ? calledWith(name, type, tokens) : undefined;
  const call: Rewrite["call"] = (old, callee) => {
    insertBefore(new CallInst(callee.functionType, callee, [...old.args, ...tokens], old.bundles), old);
    if (!old.hasUses) return replaceCall(old, constNull(i1));
    const isInRamp = callBefore(old, declareIntrinsic(callee.parent!, "coro.is_in_ramp"), []);
    replaceCall(old, insertBefore(new BinaryOperator(Opcode.Xor, isInRamp, i1.const(true)), old));
  };
  return {
    ...renamed(name, functionType(voidType, [...params, ...tokens.map((token) => token.type)], { varArg })),
    call,
  };
}

/** The sign of the offset gave the direction. */
function splice(type: FunctionType): Rewrite {
  const call: Rewrite["call"] = (old, left) => {
    const [first, second, offset] = old.args;
    const lanes = Number((offset as ConstantInt).sextValue);
    const callee = lanes >= 0 ? left : declareIntrinsic(left.parent!, "vector.splice.right", [type.result]);
    replaceCall(old, callBefore(old, callee, [first, second, i32.const(Math.abs(lanes))]));
  };
  return { ...renamed("vector.splice.left", type), call, accepts: (old) => old.args[2] instanceof ConstantInt };
}

/** Its vectors were given other lanes, with the same bits. */
function sameBits(name: string, old: FunctionType): Rewrite | undefined {
  const intrinsic = lookupIntrinsic(`llvm.${name}`);
  const type = intrinsic === undefined || intrinsic.isOverloaded ? old : intrinsicType(intrinsic, []);
  if (type === old || type.params.length !== old.params.length) return undefined;
  const [before, now] = [old, type].map(({ result, params }) => [result, ...params]);
  if (before.some((each, i) => castProblem(Opcode.BitCast, each, now[i]) !== undefined)) return undefined;
  const call: Rewrite["call"] = (position, callee) => {
    const cast = (value: Value, to: Type): Value =>
      value.type === to ? value : insertBefore(new CastInst(Opcode.BitCast, value, to), position);
    const current = callBefore(
      position,
      callee,
      position.args.map((argument, i) => cast(argument, type.params[i])),
    );
    replaceCall(position, cast(current, old.result));
  };
  return { ...renamed(name, type), call };
}
