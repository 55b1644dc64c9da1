// LLVM's `CreateCall` ignores the convention and attributes of its callee, and a call that disagrees with them passes
// garbage. So a new call takes them from its callee, where that is known.
import { AttributeList, AttributeSet, type CallBase, IRFunction, type Type, Value } from "ir-core";
import {
  abiAttributesOf,
  attributeListOf,
  EXTENSION_KEYWORDS,
  POINTEE_KEYWORDS,
  storeAttributes,
} from "ir-core/internal";
import type { InvokeOptions } from "./call-path";
import { nameOf, type NameOr, optionsOf } from "./options";

/** Gives a new call the convention and the ABI attributes of its callee. The attributes that it has already win. */
export function adoptCalleeABI(call: CallBase): void {
  const callee = call.calledOperand.stripPointerCastsAndAliases();
  if (!(callee instanceof IRFunction)) return;
  if (callee.callingConv !== "ccc") call.callingConv = callee.callingConv;
  if (callee.attributes.isEmpty) return;
  const { result, params } = (callee as IRFunction).functionType;
  const { attributes: given, args } = call;
  // A call through another signature shares the attributes of the values whose types agree.
  const wanted = (set: AttributeSet, type: Type, actual: Type | undefined, own: AttributeSet): AttributeSet =>
    type === actual ? withoutRivalsOf(own, abiAttributesOf(set)) : AttributeSet.empty;
  const inherited = attributeListOf(
    AttributeSet.empty,
    wanted(callee.attributes.ret, result, call.type, given.ret),
    callee.attributes.params.map((set, i) => wanted(set, params[i], args[i]?.type, given.param(i))),
  );
  storeAttributes(call, inherited.merge(given));
}

/** Checked `options`, with the convention and attributes of a `callee` that `b.callee` has made of a pointer. */
export function withCalleeOptions<O extends InvokeOptions>(
  callee: unknown,
  options: NameOr<O> | undefined,
): NameOr<O> | undefined {
  if (callee instanceof Value) return options;
  const { callingConv, attributes } = callee as InvokeOptions;
  if (!(attributes instanceof AttributeList)) return options;
  const given = optionsOf(options) as O;
  return {
    ...given,
    name: nameOf(options),
    callingConv: given.callingConv ?? callingConv,
    attributes: attributes.merge(given.attributes ?? AttributeList.empty),
  };
}

/** `set` without the attributes that cannot stand beside those of `own`. */
function withoutRivalsOf(own: AttributeSet, set: AttributeSet): AttributeSet {
  const groups = [EXTENSION_KEYWORDS, POINTEE_KEYWORDS].filter((group) => group.some((keyword) => own.has(keyword)));
  return groups.length === 0 ? set : set.remove(...groups.flat());
}
