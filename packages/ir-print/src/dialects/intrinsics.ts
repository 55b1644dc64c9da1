// Intrinsics that an older LLVM lacks, or has in another form.
import {
  AttributeSet,
  type CallBase,
  CallInst,
  CastInst,
  CatchSwitchInst,
  ConstantInt,
  FuncletPadInst,
  functionType,
  i1,
  i32,
  i64,
  Instruction,
  InvokeInst,
  IRFunction,
  Opcode,
  type OperandBundle,
  ptr,
  type Type,
  type Value,
  ValueKind,
  type VectorType,
} from "ir-core";
import {
  attributeListOf,
  flagMaskOf,
  lookupIntrinsic,
  mangleIntrinsicName,
  matchIntrinsic,
  operandAt,
  referenceText,
  storeAttributes,
  storeName,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import { MAX_LLVM_VERSION } from "./differences";
import { INTRINSIC_HISTORY } from "./generated/intrinsic-history";

/** How an intrinsic differed before it took its present form. */
interface OldForm {
  /** The first version that has the old form, if that is not the oldest of all. */
  readonly since?: number;
  /** Its name, without types. */
  readonly name?: string;
  /** The first version in which that name had no "experimental." in it. */
  readonly stableSince?: number;
  /** The arguments that do what a call's do, if there are such. */
  readonly args?: (call: CallInst) => Value[] | undefined;
  /** How many of the types at the end of its name it did not have. It took only `ptr` for them. */
  readonly fixedPointers?: number;
  readonly result?: Type;
  /** One more parameter, at `index`: the size of the object, or the alignment of the argument before. */
  readonly extra?: { readonly index: number; readonly says: "size" | "align" };
}

const PLAIN_POINTER: OldForm = { fixedPointers: 1 };
const experimental = (name: string, since?: number): OldForm => ({ name: `llvm.experimental.${name}`, since });
const withExtra = (index: number, says: "size" | "align"): OldForm => ({ extra: { index, says } });

const splice = (direction: 1 | -1): OldForm => ({
  name: "llvm.vector.splice",
  stableSince: 19,
  args: (call) => spliceArguments(call, direction),
});

const OLD_FORMS: Readonly<Record<string, OldForm | undefined>> = {
  "llvm.annotation": PLAIN_POINTER,
  "llvm.coro.end": { result: i1 },
  "llvm.coro.end.async": { result: i1 },
  "llvm.eh.typeid.for": PLAIN_POINTER,
  "llvm.get.rounding": { name: "llvm.flt.rounds" },
  "llvm.lifetime.end": withExtra(0, "size"),
  "llvm.lifetime.start": withExtra(0, "size"),
  "llvm.masked.gather": withExtra(1, "align"),
  "llvm.masked.load": withExtra(1, "align"),
  "llvm.masked.scatter": withExtra(2, "align"),
  "llvm.masked.store": withExtra(2, "align"),
  "llvm.memcpy.inline": {},
  "llvm.memset.inline": {},
  "llvm.ptr.annotation": PLAIN_POINTER,
  "llvm.ptrmask": {},
  "llvm.stackrestore": PLAIN_POINTER,
  "llvm.stacksave": PLAIN_POINTER,
  "llvm.stepvector": experimental("stepvector"),
  "llvm.thread.pointer": PLAIN_POINTER,
  "llvm.va_copy": PLAIN_POINTER,
  "llvm.va_end": PLAIN_POINTER,
  "llvm.va_start": PLAIN_POINTER,
  "llvm.var.annotation": { fixedPointers: 2 },
  "llvm.vector.deinterleave2": experimental("vector.deinterleave2", 17),
  "llvm.vector.interleave2": experimental("vector.interleave2", 17),
  "llvm.vector.partial.reduce.add": experimental("vector.partial.reduce.add", 19),
  "llvm.vector.reverse": experimental("vector.reverse"),
  "llvm.vector.splice.left": splice(1),
  "llvm.vector.splice.right": splice(-1),
};

/** The old splice has a constant offset, whose sign is the direction, and cannot shift out all of the first vector. */
function spliceArguments(call: CallInst, direction: 1 | -1): Value[] | undefined {
  const [first, second, offset] = call.args;
  if (!(offset instanceof ConstantInt)) return undefined;
  const { length, scalable } = call.type as VectorType;
  const lanes = length * (scalable ? (call.function?.attributes.fn.get("vscale_range")?.[0] ?? 1) : 1);
  const count = Number(offset.zextValue);
  const isSecond = direction < 0 ? count === 0 : count === length && !scalable;
  if (isSecond) return [second, second, i32.const(0)];
  return count < lanes || (count === lanes && direction < 0)
    ? [first, second, i32.const(direction * count)]
    : undefined;
}

/** What becomes of the declaration of an intrinsic. */
interface Translation {
  /** The name without types. */
  readonly name: string;
  /** What is declared and called in its place: itself, its old form, or nothing if the version lacks it. */
  readonly callee: IRFunction | undefined;
  readonly form?: OldForm;
  /** The first version that has it. */
  readonly since: number;
}

let history: Map<string, number> | undefined;

/** The first version that has an intrinsic in its present form; 0 if all do. */
function presentSince(name: string): number {
  history ??= new Map(
    Object.entries(INTRINSIC_HISTORY).flatMap(([since, names]) =>
      names.split(/\s/).map((it) => [`llvm.${it}`, +since]),
    ),
  );
  for (let start = name; start !== "llvm"; start = start.slice(0, start.lastIndexOf("."))) {
    if (history.has(start)) return history.get(start)!;
  }
  return 0;
}

/** Translates intrinsics and their calls. What it makes is in no module and no use list, and serves only to be printed. */
export class OlderIntrinsics {
  private readonly translations = new Map<IRFunction, Translation | undefined>();
  private readonly declarers = new Map<string, IRFunction>();

  constructor(private readonly dialect: Dialect) {}

  /** What to declare for `fn`. One that the version lacks is left out, and is an error only if it is used. */
  declaration(fn: IRFunction): IRFunction | undefined {
    const translation = this.translationOf(fn);
    if (translation?.callee === undefined) return translation === undefined ? fn : undefined;
    // Two intrinsics may have one old form.
    const { callee } = translation;
    if (!this.declarers.has(callee.name)) this.declarers.set(callee.name, fn);
    return this.declarers.get(callee.name) === fn ? callee : undefined;
  }

  /** Throws unless `fn` can be mentioned as it is. */
  checkMention(fn: IRFunction): void {
    const translation = this.translationOf(fn);
    if (translation === undefined || translation.callee === fn) return;
    this.dialect.refuse(`the intrinsic ${referenceText(fn)}`, translation.since);
  }

  /** What to write for `call`. */
  call(call: CallBase): Instruction {
    const fn = call.calledFunction;
    const translation = fn && this.translationOf(fn);
    if (translation === undefined) return call;
    const { name, callee, form } = translation;
    this.checkArguments(name, call);
    if (callee === undefined && name === "llvm.threadlocal.address" && !mayChangeThread(call)) {
      return new CastInst(Opcode.BitCast, operandAt(call, 0), call.type);
    }
    if (name === "llvm.assume" && call instanceof CallInst) return this.oldCall(call, fn!, {}, this.assumptions(call));
    if (form === undefined || !(call instanceof CallInst)) return call;
    if (form.args !== undefined && form.args(call) === undefined) {
      this.dialect.refuse(`${name} with these arguments`, translation.since);
    }
    return this.oldCall(call, callee!, form);
  }

  private checkArguments(name: string, call: CallBase): void {
    if (call.opcode === Opcode.CallBr) this.dialect.admits("callbr of an intrinsic");
    if (call.type.kind === "vector") this.dialect.admits(`vector form of ${name}`);
    if (/^llvm\.experimental\.gc\.(result|relocate)$/.test(name) && isUndefined(operandAt(call, 0))) {
      this.dialect.admits("a statepoint token that is undef or poison");
    }
    if (name.startsWith("llvm.seh.scope.") && unwindsWithinFunclet(call)) {
      this.dialect.admits("an invoke of llvm.seh.scope.begin or llvm.seh.scope.end within a funclet");
    }
    if (/^llvm\.mem(cpy|set)\.inline$/.test(name) && operandAt(call, 2).valueId !== ValueKind.ConstantInt) {
      this.dialect.admits("a variable length in llvm.memcpy.inline or llvm.memset.inline");
    }
  }

  /** The bundles of a call of `llvm.assume` that the version understands. Most are named after an attribute. */
  private assumptions(call: CallInst): OperandBundle[] {
    const { dialect } = this;
    return call.bundles.filter(({ tag, inputs }) =>
      tag === "dereferenceable" && inputs[1]?.valueId !== ValueKind.ConstantInt
        ? dialect.has("assuming that a variable number of bytes is dereferenceable")
        : dialect.has(`assumption ${tag}`) && dialect.has(`attribute ${tag}`),
    );
  }

  private oldCall(call: CallInst, callee: IRFunction, form: OldForm, bundles = call.bundles): CallInst {
    const { extra } = form;
    const args: Value[] = form.args?.(call) ?? call.args;
    const { fn, ret } = call.attributes;
    const params = args.map((_, i) => call.attributes.param(i));
    if (extra !== undefined) {
      const { index, says } = extra;
      args.splice(index, 0, says === "size" ? i64.const(-1) : i32.const(params[index - 1].get("align") ?? 1));
      params.splice(index, 0, AttributeSet.empty);
      if (says === "align") params[index - 1] = params[index - 1].remove("align");
    }
    // The token of llvm.coro.end is `none` unless it comes from an intrinsic that is as new as the parameter.
    if (!callee.functionType.varArg) args.length = params.length = callee.args.length;
    const older = new CallInst(callee.functionType, callee, args, bundles, flagMaskOf(call));
    storeAttributes(older, attributeListOf(fn, ret, params));
    older.tailCallKind = call.tailCallKind;
    return older;
  }

  private translationOf(fn: IRFunction): Translation | undefined {
    if (!fn.isIntrinsic || fn.parent === undefined) return undefined;
    if (!this.translations.has(fn)) this.translations.set(fn, this.translate(fn));
    return this.translations.get(fn);
  }

  private translate(fn: IRFunction): Translation | undefined {
    const intrinsic = lookupIntrinsic(fn.name);
    if (intrinsic === undefined) {
      const { returnType: result } = fn;
      if (result.kind === "struct" && !result.isLiteral)
        this.dialect.admits("an unknown intrinsic that returns a named struct");
      return undefined;
    }
    const { name } = intrinsic;
    const match = matchIntrinsic(intrinsic, fn.functionType);
    // LLVM 22 lets a wrong signature by as long as nothing calls it.
    if ("mismatch" in match) return { name, since: MAX_LLVM_VERSION, callee: undefined };
    const since = presentSince(name);
    if (since <= this.dialect.version) return { name, since, callee: fn };
    const form = OLD_FORMS[name];
    const kept = match.overloads.slice(0, match.overloads.length - (form?.fixedPointers ?? 0));
    if (form === undefined || match.overloads.slice(kept.length).some((type) => type !== ptr)) {
      return { name, since, callee: undefined };
    }
    if ((form.since ?? 0) > this.dialect.version) return { name, since: form.since!, callee: undefined };
    const isExperimental = (form.stableSince ?? 0) > this.dialect.version;
    const oldName =
      (form.name ?? name).replace(".", isExperimental ? ".experimental." : ".") +
      mangleIntrinsicName(intrinsic, kept).slice(name.length);
    return { name, since, form, callee: this.oldDeclaration(fn, oldName, form) };
  }

  /** It needs no attributes, since LLVM gives an intrinsic its own. */
  private oldDeclaration(fn: IRFunction, name: string, { result = fn.returnType, extra }: OldForm): IRFunction {
    const params = [...fn.functionType.params];
    if (extra !== undefined) params.splice(extra.index, 0, extra.says === "size" ? i64 : i32);
    if (name === "llvm.coro.end" && !this.dialect.has("the token of llvm.coro.end")) params.pop();
    return detachedFunction(name, result, params, fn.functionType.varArg);
  }
}

/** A declaration that is in no module. */
export function detachedFunction(name: string, result: Type, params: readonly Type[], varArg = false): IRFunction {
  const fn = new IRFunction(functionType(result, params, { varArg }), 0);
  storeName(fn, name);
  return fn as IRFunction;
}

/** A coroutine may resume on another thread, so there the address of a thread-local variable is no constant. */
function mayChangeThread(call: CallBase): boolean {
  return call.function!.attributes.fn.has("presplitcoroutine");
}

function isUndefined({ valueId }: Value): boolean {
  return valueId === ValueKind.Undef || valueId === ValueKind.Poison;
}

/** Whether `call` unwinds to a pad inside another, though no bundle says that it is in that one. */
function unwindsWithinFunclet(call: CallBase): boolean {
  const pad = call instanceof InvokeInst ? call.unwindDest.firstNonPHI : undefined;
  const isNested =
    (pad instanceof FuncletPadInst || pad instanceof CatchSwitchInst) && pad.parentPad instanceof Instruction;
  return isNested && call.getOperandBundle("funclet") === undefined;
}
