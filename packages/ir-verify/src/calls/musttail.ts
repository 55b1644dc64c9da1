// What it takes to guarantee that a call reuses its caller's frame.
import {
  type AttributeList,
  type AttributeSet,
  type CallInst,
  type Instruction,
  type IRFunction,
  Opcode,
  UndefValue,
  ValueKind,
} from "ir-core";
import { abiAttributesOf, EXTENSION_KEYWORDS, operandAt } from "ir-core/internal";
import { firstProblem, type Problem } from "../context";
import { intrinsicCalledBy, is } from "../queries";

/** The attributes that the conventions made for tail calls do not allow. */
const NOT_IN_TAIL_CONVENTIONS = ["inalloca", "inreg", "swifterror", "preallocated", "byref"] as const;

const MISMATCH = "cannot guarantee tail call due to mismatched";

export function mustTailProblem(call: CallInst, caller: IRFunction): Problem {
  const [outer, inner] = [caller.functionType, call.functionType];
  if (call.calledOperand.valueId === ValueKind.InlineAsm) return "cannot use musttail call with inline asm";
  if (outer.varArg !== inner.varArg) return `${MISMATCH} varargs`;
  if (outer.result !== inner.result) return `${MISMATCH} return types`;
  if (caller.callingConv !== call.callingConv) return `${MISMATCH} calling conv`;
  const isTailConvention = call.callingConv === "tailcc" || call.callingConv === "swifttailcc";
  return (
    positionProblem(call) || (isTailConvention ? tailConventionProblem(call, caller) : parametersProblem(call, caller))
  );
}

function positionProblem(call: CallInst): Problem {
  let result: Instruction = call;
  if (is(call.next, Opcode.BitCast)) {
    if (operandAt(call.next, 0) !== call) return "bitcast following musttail call must use the call";
    result = call.next;
  }
  if (!is(result.next, Opcode.Ret)) return "musttail call must precede a ret with an optional bitcast";
  const returned = result.next.returnValue ?? result;
  return returned !== result && !(returned instanceof UndefValue) && "musttail call result must be returned";
}

/** Under these conventions the parameters may differ. */
function tailConventionProblem(call: CallInst, caller: IRFunction): Problem {
  const forbiddenIn = ({ params }: AttributeList, side: string): Problem =>
    firstProblem(params, (set) => {
      const found = NOT_IN_TAIL_CONVENTIONS.find((keyword) => set.has(keyword));
      return found && `${found} attribute not allowed in ${call.callingConv} musttail ${side}`;
    });
  return (
    forbiddenIn(caller.attributes, "caller") ||
    forbiddenIn(call.attributes, "callee") ||
    (caller.functionType.varArg && `cannot guarantee ${call.callingConv} tail call for varargs function`)
  );
}

function parametersProblem(call: CallInst, caller: IRFunction): Problem {
  const [outer, inner] = [caller.functionType.params, call.functionType.params];
  if (intrinsicCalledBy(call) === undefined) {
    if (outer.length !== inner.length) return `${MISMATCH} parameter counts`;
    if (outer.some((type, i) => type !== inner[i])) return `${MISMATCH} parameter types`;
  }
  return firstProblem(outer, (_, i) => {
    const isSame = abiAttributes(caller.attributes.param(i)).equals(abiAttributes(call.attributes.param(i)));
    return !isSame && `${MISMATCH} ABI impacting function attributes (argument ${i})`;
  });
}

/** What caller and callee must agree on. LLVM lets them differ in how integers are extended, and in `nest`. */
function abiAttributes(set: AttributeSet): AttributeSet {
  return abiAttributesOf(set).remove(...EXTENSION_KEYWORDS, "nest");
}
