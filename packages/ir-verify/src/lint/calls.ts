// The rules of calls, and among them those on a call that disagrees with its callee.
import {
  type AttributeSet,
  type CallBase,
  CallInst,
  Constant,
  type FunctionType,
  GlobalAlias,
  GlobalValue,
  IRFunction,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import { ABI_KEYWORDS, EXTENSION_KEYWORDS, stripPointer } from "ir-core/internal";
import { intrinsicNameOf } from "../queries";
import { poisonFault } from "./arithmetic";
import { checkCallToC } from "./c-calls";
import { throwFault } from "./exceptions";
import { intrinsicFault } from "./intrinsics";
import { error, type LintedFunction, type Verdict, warning } from "./linter";
import { noAddressFault, sizeOf } from "./memory";
import { isFromCompiler, mayBeOptimized } from "./origin";
import { tailCallFault } from "./stack";

export function checkCall(call: CallBase, body: LintedFunction): void {
  const { calledOperand } = call;
  if (calledOperand.valueId === ValueKind.InlineAsm) return;
  const callee = functionBehind(calledOperand);
  if (callee?.isIntrinsic) {
    body.check(call, intrinsicFault(call, intrinsicNameOf(callee) ?? "", body));
    return;
  }
  if (call instanceof CallInst) body.check(call, tailCallFault(call, body) || throwFault(callee, body));
  for (let i = 0; i < call.numArgs; i++) body.check(call, poisonFault(call.getArgOperand(i), "an argument", body));
  if (callee !== undefined) body.check(call, aliasingFault(call, callee, body));
  if (callee === undefined) body.check(call, noAddressFault(calledOperand, "call", body));
  else body.check(call, conventionFault(call, callee, body) || argumentsFault(call, callee, body));
  if (callee === undefined || callee.isDeclaration) checkCallToC(call, callee, body);
}

/** The function that a call of `operand` is sure to reach. */
function functionBehind(operand: Value): IRFunction | undefined {
  const target = operand instanceof GlobalAlias && !operand.isInterposable ? stripPointer(operand.aliasee) : operand;
  return target instanceof IRFunction ? (target as IRFunction) : undefined;
}

/** One pointer for two parameters, of which one is `noalias` and one may be written through. */
function aliasingFault(call: CallBase, callee: IRFunction, body: LintedFunction): Verdict {
  const { params } = callee.attributes;
  if (!params.some((set) => set.has("noalias")) || mayBeOptimized(body.fn)) return undefined;
  const firstPlaces = new Map<Value, number>();
  for (const [i, arg] of call.args.entries()) {
    const isAddress = arg.type.kind === "pointer" && (!(arg instanceof Constant) || arg instanceof GlobalValue);
    if (!isAddress || call.paramHasAttr(i, "byval") || call.paramHasAttr(i, "readnone")) continue;
    const first = firstPlaces.get(arg) ?? i;
    firstPlaces.set(arg, first);
    const pair = [first, i];
    if (first === i || !pair.some((at) => call.paramHasAttr(at, "noalias"))) continue;
    if (pair.every((at) => call.paramHasAttr(at, "readonly"))) continue;
    return warning(
      `${body.name(arg)} is both argument ${first} and argument ${i}, but ${body.name(callee)} takes one as noalias`,
      "pass a copy, or remove `noalias` from the parameter",
    );
  }
  return undefined;
}

function conventionFault(call: CallBase, callee: IRFunction, body: LintedFunction): Verdict {
  const [used, wanted] = [call.callingConv, callee.callingConv];
  if (used === wanted) return undefined;
  // LLVM takes Arm's conventions for C's where no float is passed, and mixes them in the calls that it makes itself.
  const isArmAndC = [used, wanted].includes("ccc") && [used, wanted].some((name) => String(name).startsWith("arm_a"));
  if (isArmAndC && hasOnlyIntegers(callee.functionType)) return undefined;
  // The two differ only in who pops the arguments. Clang calls `_CxxThrowException` so.
  if (used === "ccc" && wanted === "x86_stdcallcc" && call.hasFnAttr("noreturn")) return undefined;
  return error(
    `the call's convention is ${used}, but that of ${body.name(callee)} is ${wanted}`,
    `set the call's \`callingConv\` to ${JSON.stringify(wanted)}, or give the function its convention before calling it`,
  );
}

function hasOnlyIntegers({ result, params }: FunctionType): boolean {
  return [result, ...params].every(({ kind }) => kind === "int" || kind === "pointer" || kind === "void");
}

function argumentsFault(call: CallBase, callee: IRFunction, body: LintedFunction): Verdict {
  // Clang declares the routines of its run-time libraries with no attributes, and lowers only their calls.
  if (callee.isDeclaration && isFromCompiler(body.fn)) return undefined;
  if (call.functionType !== callee.functionType) return signatureFault(call, callee, body);
  const [used, wanted] = [call.attributes, callee.attributes];
  if (used === wanted) return undefined;
  const { params } = callee.functionType;
  const count = Math.min(params.length, Math.max(used.params.length, wanted.params.length));
  let lesser = attributeFault("the result", call.type, used.ret, wanted.ret, callee, body);
  for (let i = 0; i < count; i++) {
    const [given, declared] = [used.param(i), wanted.param(i)];
    if (given === declared) continue;
    const fault = byValueFault(i, given, declared, callee, body);
    if (fault && fault.severity === "error") return fault;
    lesser ||= fault || attributeFault(`argument ${i}`, params[i], given, declared, callee, body);
  }
  return lesser;
}

/** C compilers make a thunk, or a declaration whose parameters they do not know, variadic, and call it in any way. */
function signatureFault(call: CallBase, callee: IRFunction, body: LintedFunction): Verdict {
  return (
    !(callee.functionType.varArg && (callee.isDeclaration || callee.attributes.fn.getString("thunk") !== undefined)) &&
    warning(
      `${body.name(callee)} is called as ${call.functionType}, but it is ${callee.functionType}`,
      "call it with its own type, or correct its declaration",
    )
  );
}

function byValueFault(
  index: number,
  given: AttributeSet,
  declared: AttributeSet,
  callee: IRFunction,
  body: LintedFunction,
): Verdict {
  const [used, wanted] = [given.get("byval"), declared.get("byval")];
  if (used === undefined && wanted === undefined) return undefined;
  // Linked modules have several names for one struct, and only its size and alignment matter.
  if (used === undefined || wanted === undefined || sizeOf(used, body) !== sizeOf(wanted, body)) {
    const [here, there] = [used, wanted].map((type) => (type === undefined ? "no byval" : `byval(${type})`));
    return error(`argument ${index} has ${here} at the call, but ${there} in ${body.name(callee)}`, SAME_ATTRIBUTES);
  }
  const [here, there] = [given, declared].map((set) => set.get("align") ?? body.target.layout?.getABITypeAlign(used));
  return (
    here !== there &&
    warning(
      `the byval argument ${index} has align ${here} at the call, but align ${there} in ${body.name(callee)}`,
      SAME_ATTRIBUTES,
    )
  );
}

function attributeFault(
  what: string,
  type: Type,
  given: AttributeSet,
  declared: AttributeSet,
  callee: IRFunction,
  body: LintedFunction,
): Verdict {
  if (given === declared) return undefined;
  const keyword = ABI_KEYWORDS.find((each) => each !== "noext" && given.has(each) !== declared.has(each));
  if (keyword === undefined) return undefined;
  // On 64-bit targets that extend a C `int`, the optimiser says so only in the declarations of the calls that it adds.
  const isExtendedInt = type.kind === "int" && type.bits >= 32 && EXTENSION_KEYWORDS.includes(keyword);
  if (isExtendedInt && callee.isDeclaration && declared.has(keyword)) return undefined;
  const [here, there] = given.has(keyword) ? [keyword, "not"] : [`no ${keyword}`, "has it"];
  return warning(`${what} has ${here} at the call, but ${there} in ${body.name(callee)}`, SAME_ATTRIBUTES);
}

const SAME_ATTRIBUTES =
  "give the call the callee's attributes; the builder copies those that the function has when the call is made";
