// Intrinsics that a version of LLVM lacks, or has in another form.
import {
  AttributeList,
  AttributeSet,
  type CallBase,
  CallInst,
  CastInst,
  CatchSwitchInst,
  FuncletPadInst,
  functionType,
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
} from "ir-core";
import {
  attributeListOf,
  flagMaskOf,
  formInVersion,
  hasBundles,
  type Intrinsic,
  intrinsicAttributes,
  intrinsicFor,
  isUpgradedBy,
  mangleIntrinsicName,
  matchIntrinsic,
  operandAt,
  REFERENCE_LLVM_VERSION,
  referenceText,
  storeAttributes,
  storeName,
} from "ir-core/internal";
import type { Dialect } from "./dialect";
import { OTHER_ASSUMPTIONS, POINTER_ASSUMPTIONS } from "./differences";
import { OLD_FORMS, type OldForm, presentSince } from "./old-intrinsics";

/** What becomes of the declaration of an intrinsic. */
interface Translation {
  /** The name without types. */
  readonly name: string;
  /** What is declared and called in its place: itself, its old form, or nothing if the version lacks it. */
  readonly callee: IRFunction | undefined;
  readonly form?: OldForm;
  /** The name and attributes that a version after the reference gives the same function. */
  readonly later?: { readonly name: string; readonly attributes: AttributeList };
  /** The nearest version that has it. */
  readonly since: number;
}

/** Translates intrinsics and their calls. What it makes is in no module and no use list, and serves only to be printed. */
export class DialectIntrinsics {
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

  /** The attributes of the declaration of `fn`. One that is left out has none. */
  attributesOf(fn: IRFunction): AttributeList {
    const translation = this.translationOf(fn);
    if (translation === undefined) return fn.attributes;
    return translation.later?.attributes ?? translation.callee?.attributes ?? AttributeList.empty;
  }

  /** The name by which to mention `fn`. Throws if the version has no such function. */
  nameOf(fn: IRFunction): string {
    const translation = this.translationOf(fn);
    if (translation === undefined || translation.callee === fn) return translation?.later?.name ?? fn.name;
    this.dialect.refuse(`the intrinsic ${referenceText(fn)}`, translation.since);
  }

  /** What to write for `call`. */
  call(call: CallBase): Instruction {
    const fn = call.calledFunction;
    const translation = fn && this.translationOf(fn);
    if (translation === undefined) return call;
    const { name, callee, form } = translation;
    if (this.dialect.version < REFERENCE_LLVM_VERSION) this.checkArguments(name, call);
    if (callee === undefined && name === "llvm.threadlocal.address" && !mayChangeThread(call)) {
      return new CastInst(Opcode.BitCast, operandAt(call, 0), call.type);
    }
    if (name === "llvm.assume" && call instanceof CallInst && hasBundles(call))
      return this.oldCall(call, fn!, {}, this.assumptions(call));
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
    const known = call.bundles.filter(
      (bundle) => dialect.has("assuming any attribute of any value") || isPlainAssumption(bundle),
    );
    return known.filter(({ tag, inputs }) =>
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
    const intrinsic = intrinsicFor(fn.name, fn.functionType);
    if (intrinsic === undefined) {
      const { returnType: result } = fn;
      if (result.kind === "struct" && !result.isLiteral)
        this.dialect.admits("an unknown intrinsic that returns a named struct");
      return undefined;
    }
    const { name } = intrinsic;
    const match = matchIntrinsic(intrinsic, fn.functionType);
    const { version } = this.dialect;
    if ("mismatch" in match) {
      // Only the reference version lets a wrong signature by, as long as nothing calls it.
      return { name, since: REFERENCE_LLVM_VERSION, callee: version === REFERENCE_LLVM_VERSION ? fn : undefined };
    }
    if (intrinsic.since > Math.max(version, REFERENCE_LLVM_VERSION))
      return { name, since: intrinsic.since, callee: undefined };
    if (version >= REFERENCE_LLVM_VERSION) return this.translateForward(fn, intrinsic);
    const since = presentSince(intrinsic);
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

  /** For a version that is not older than the form `intrinsic`, which `fn` has. */
  private translateForward(fn: IRFunction, intrinsic: Intrinsic): Translation {
    const { name, since } = intrinsic;
    const { version } = this.dialect;
    const form = formInVersion(intrinsic, version);
    if (form === intrinsic) return { name, since, callee: fn };
    const match = form && matchIntrinsic(form, fn.functionType);
    if (form === undefined || match === undefined || "mismatch" in match) {
      return { name, since, callee: isUpgradedBy(intrinsic, version) ? fn : undefined };
    }
    const newName =
      form.signatureText === intrinsic.signatureText ? fn.name : mangleIntrinsicName(form, match.overloads);
    return {
      name,
      since,
      callee: fn,
      later: { name: newName, attributes: intrinsicAttributes(form, fn.functionType) },
    };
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
  return fn;
}

/** Whether a version that lacks "assuming any attribute of any value" takes the bundle. */
function isPlainAssumption({ tag, inputs }: OperandBundle): boolean {
  if (!POINTER_ASSUMPTIONS.includes(tag)) return OTHER_ASSUMPTIONS.includes(tag);
  return inputs.every(({ type }, i) => (i === 0 ? type.kind === "pointer" : type.kind === "int" && type.bits <= 64));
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
