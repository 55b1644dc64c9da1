// LLVM's `CreateCall` ignores the convention and attributes of its callee, and a call that disagrees with them passes
// garbage. So a new call takes them from its callee, where that is known.
import { AttributeList, AttributeSet, type CallBase, GlobalAlias, IRFunction, type Type, type Value } from "ir-core";
import {
  abiAttributesOf,
  attributeListOf,
  EXTENSION_KEYWORDS,
  POINTEE_KEYWORDS,
  storeAttributes,
} from "ir-core/internal";

/** What `global` is another name of, or else `global` itself. */
export function behindAliases(global: Value): Value {
  if (!(global instanceof GlobalAlias)) return global;
  // Aliases can form a cycle in IR that is not verified yet.
  const seen = new Set<Value>();
  let value: Value = global;
  while (value instanceof GlobalAlias && !seen.has(value)) {
    seen.add(value);
    value = value.aliasee;
  }
  return value;
}

/** Gives a new call the convention and the ABI attributes of its callee. The attributes that it has already win. */
export function adoptCalleeABI(call: CallBase): void {
  const callee = behindAliases(call.calledOperand);
  if (!(callee instanceof IRFunction)) return;
  if (callee.callingConv !== "ccc") call.callingConv = callee.callingConv;
  if (callee.attributes.isEmpty) return;
  const { result, params } = callee.functionType as IRFunction["functionType"];
  const { attributes: given, args } = call;
  // A call through another signature shares the attributes of the values whose types agree.
  const wanted = (set: AttributeSet, type: Type, actual: Type | undefined, own: AttributeSet): AttributeSet =>
    type === actual ? withoutRivalsOf(own, abiAttributesOf(set)) : AttributeSet.empty;
  const inherited: AttributeList = attributeListOf(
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
