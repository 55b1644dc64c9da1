// LLVM's `CreateCall` ignores the convention and attributes of its callee, and a call that disagrees with them passes
// garbage. So a new call takes them from its callee, where that is known.
import { AttributeSet, type CallBase, IRFunction, type Type } from "ir-core";
import {
  abiAttributesOf,
  attributeListOf,
  EXTENSION_KEYWORDS,
  POINTEE_KEYWORDS,
  storeAttributes,
} from "ir-core/internal";

/** Gives a new call the convention and the ABI attributes of its callee. The attributes that it has already win. */
export function adoptCalleeABI(call: CallBase): void {
  const callee = call.calledOperand.stripPointerCastsAndAliases();
  if (!(callee instanceof IRFunction)) return;
  if (callee.callingConv !== "ccc") call.callingConv = callee.callingConv;
  if (callee.attributes.isEmpty) return;
  const { result, params } = callee.functionType;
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

/** `set` without the attributes that cannot stand beside those of `own`. */
function withoutRivalsOf(own: AttributeSet, set: AttributeSet): AttributeSet {
  const groups = [EXTENSION_KEYWORDS, POINTEE_KEYWORDS].filter((group) => group.some((keyword) => own.has(keyword)));
  return groups.length === 0 ? set : set.remove(...groups.flat());
}
