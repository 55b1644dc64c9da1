// What a pass asks of a call. Unlike `call.attributes`, these also consult the callee, as LLVM's do.
import type { AttributeSet } from "../attributes/attribute-set";
import type { AttributeKeyword, AttributeValue, HyphenatedKey } from "../attributes/index";
import { checkIndex } from "../errors";
import type { CallBase, CallInst } from "../instructions/calls";
import { Instruction } from "../instructions/instruction";
import type { Type } from "../types/type";
import type { Value } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";
import { Access, bundleAccessOf, callAccessAmong, calleeOf } from "./effects";

type Key = AttributeKeyword | HyphenatedKey;

/** What a parameter's attribute promises not to do, which an operand bundle may do all the same. */
const PROMISED_AWAY: Partial<Record<Key, number>> = {
  readnone: Access.Read | Access.Write,
  readonly: Access.Write,
  writeonly: Access.Read,
};

/** The questions that a pass asks of a `CallBase`. */
export abstract class CallQueries<T extends Type = Type> extends Instruction<T> {
  /** The intrinsic that it calls, without its types, as in `"llvm.memcpy"`. */
  get intrinsicID(): string | undefined {
    return self(this).calledFunction?.intrinsicID;
  }

  /** Whether the callee is computed at run time. */
  get isIndirectCall(): boolean {
    return !isConstantId(self(this).calledOperand.valueId) && !this.isInlineAsm;
  }

  /** Whether the callee is inline assembly. */
  get isInlineAsm(): boolean {
    return self(this).calledOperand.valueId === ValueKind.InlineAsm;
  }

  /** Whether it is marked `tail` or `musttail`. */
  get isTailCall(): boolean {
    return this.isMustTailCall || (self(this) as Partial<CallInst>).tailCallKind === "tail";
  }

  /** Whether it is marked `musttail`. */
  get isMustTailCall(): boolean {
    return (self(this) as Partial<CallInst>).tailCallKind === "musttail";
  }

  /** Whether the call or its callee has this attribute. */
  hasFnAttr(key: AttributeKeyword | HyphenatedKey): boolean {
    return this.getFnAttr(key as HyphenatedKey) !== undefined;
  }

  /** The argument of an attribute of the call, or else of its callee: `true` if it takes none. */
  getFnAttr<K extends AttributeKeyword>(key: K): AttributeValue<K> | undefined;
  getFnAttr(key: HyphenatedKey): string | undefined;
  getFnAttr(key: Key): unknown {
    return lookUp(key, self(this).attributes.fn, calleeOf(self(this))?.attributes.fn);
  }

  /** Whether the result has this attribute, at the call or in the callee. */
  hasRetAttr(key: AttributeKeyword | HyphenatedKey): boolean {
    return this.getRetAttr(key as HyphenatedKey) !== undefined;
  }

  /** The argument of an attribute of the result, at the call or else in the callee. */
  getRetAttr<K extends AttributeKeyword>(key: K): AttributeValue<K> | undefined;
  getRetAttr(key: HyphenatedKey): string | undefined;
  getRetAttr(key: Key): unknown {
    return lookUp(key, self(this).attributes.ret, self(this).calledFunction?.attributes.ret);
  }

  /** Whether argument `index` has this attribute, at the call or in the callee. */
  paramHasAttr(index: number, key: AttributeKeyword | HyphenatedKey): boolean {
    const call = self(this);
    checkIndex("paramHasAttr: argument", index, call.numArgs);
    if (call.attributes.param(index).has(key)) return true;
    const isDeclared = call.calledFunction?.attributes.param(index).has(key) === true;
    return isDeclared && (bundleAccessOf(call) & (PROMISED_AWAY[key] ?? 0)) === 0;
  }

  /** The argument of an attribute of argument `index`, at the call or else in the callee. */
  getParamAttr<K extends AttributeKeyword>(index: number, key: K): AttributeValue<K> | undefined;
  getParamAttr(index: number, key: HyphenatedKey): string | undefined;
  getParamAttr(index: number, key: Key): unknown {
    const call = self(this);
    checkIndex("getParamAttr: argument", index, call.numArgs);
    return lookUp(key, call.attributes.param(index), calleeOf(call)?.attributes.param(index));
  }

  /** The argument that the callee is known to return. */
  get returnedArgOperand(): Value | undefined {
    return self(this).args.find((_, i) => this.paramHasAttr(i, "returned"));
  }

  /** Whether it neither reads nor writes memory. */
  get doesNotAccessMemory(): boolean {
    return !this.mayReadOrWriteMemory;
  }

  /** Whether it writes no memory. */
  get onlyReadsMemory(): boolean {
    return !this.mayWriteToMemory;
  }

  /** Whether it reads no memory. */
  get onlyWritesMemory(): boolean {
    return !this.mayReadFromMemory;
  }

  /** Whether it touches only memory that its arguments point to. */
  get onlyAccessesArgMemory(): boolean {
    return callAccessAmong(self(this), (location) => location !== "argmem") === 0;
  }

  /** Whether it touches only memory that the module cannot reach. */
  get onlyAccessesInaccessibleMemory(): boolean {
    return callAccessAmong(self(this), (location) => location !== "inaccessiblemem") === 0;
  }

  /** Whether it is `nounwind`. */
  get doesNotThrow(): boolean {
    return this.hasFnAttr("nounwind");
  }

  /** Whether it is `noreturn`. */
  get doesNotReturn(): boolean {
    return this.hasFnAttr("noreturn");
  }

  /** Whether it is `noinline`. */
  get isNoInline(): boolean {
    return this.hasFnAttr("noinline");
  }

  /** Whether it is `convergent`, so that the threads that make it together must not change. */
  get isConvergent(): boolean {
    return this.hasFnAttr("convergent");
  }

  /** Whether it is `noduplicate`. */
  get cannotDuplicate(): boolean {
    return this.hasFnAttr("noduplicate");
  }
}

/** `addFamilies` makes these the methods of `CallBase`. */
function self(queries: Instruction): CallBase {
  return queries as CallBase;
}

function lookUp(key: Key, own: AttributeSet, declared: AttributeSet | undefined): unknown {
  return own.get(key as HyphenatedKey) ?? declared?.get(key as HyphenatedKey);
}
