// The rules of the intrinsics that state assumptions, or take part in the flow of control.
import { GlobalVariable, IRFunction, Opcode, type OperandBundle, type Value, ValueKind } from "ir-core";
import {
  attributeAppliesTo,
  ATTRIBUTES,
  type AttributeShape,
  isAttributeKeyword,
  stripPointer,
} from "ir-core/internal";
import { firstProblem, type Problem } from "../context";
import { is, isReplaceable, unsignedOf } from "../queries";
import { type IntrinsicCall, metadataIn, type Rule } from "./rule";

export function controlRule(name: string): Rule | undefined {
  switch (name) {
    case "assume":
      return assumption;
    case "va_start":
      return ({ body }) => !body.fn.functionType.varArg && "va_start called in a non-varargs function";
    case "coro.id":
      return coroutineId;
    case "init.trampoline":
      return ({ args }) =>
        !(stripPointer(args[1]) instanceof IRFunction) &&
        "llvm.init_trampoline parameter #2 must resolve to a function.";
    case "eh.exceptioncode":
    case "eh.exceptionpointer":
      return ({ args }) => !is(args[0], Opcode.CatchPad) && "eh.exceptionpointer argument must be a catchpad";
    case "experimental.guard":
      return deoptStateProblem;
    case "experimental.deoptimize":
      return deoptimization;
    case "experimental.patchpoint":
      return ({ call, result }) =>
        call.callingConv === "anyregcc" &&
        ["void", "struct", "array", "token"].includes(result.kind) &&
        "patchpoint: invalid return type used with anyregcc";
    case "callbr.landingpad":
      return assemblyLanding;
    case "reloc.none":
      return ({ args }) =>
        typeof metadataIn(args[0]) !== "string" && "llvm.reloc.none argument must be a metadata string";
    default:
      return undefined;
  }
}

function assumption({ call: { bundles }, args }: IntrinsicCall): Problem {
  if (bundles.length > 0 && unsignedOf(args[0]) !== 1) return "assume with operand bundles must have i1 true condition";
  return firstProblem(bundles, assumedBundleProblem);
}

/** The shapes of the attributes whose argument is no number. */
const NOT_NUMERIC: readonly AttributeShape[] = ["flag", "type", "range", "initializes"];

/** A bundle states an attribute: of the function, or of its first operand. */
function assumedBundleProblem({ tag, inputs }: OperandBundle): Problem {
  const count = inputs.length;
  if (tag === "separate_storage") {
    if (count !== 2) return "separate_storage assumptions should have 2 arguments";
    return (
      inputs.some(({ type }) => type.kind !== "pointer") &&
      "arguments to separate_storage assumptions should be pointers"
    );
  }
  if (tag === "align")
    return count === 2 || count === 3
      ? pointerAndIntegersProblem(inputs)
      : "alignment assumptions should have 2 or 3 arguments";
  if (tag === "dereferenceable")
    return count === 2 ? pointerAndIntegersProblem(inputs) : "dereferenceable assumptions should have 2 arguments";
  if (tag !== "ignore" && !isAttributeKeyword(tag))
    return `tags must be valid attribute names (${JSON.stringify(tag)})`;
  if (count > 2) return "too many arguments";
  if (tag === "ignore") return undefined;
  if (!NOT_NUMERIC.includes(ATTRIBUTES[tag].shape)) {
    if (count !== 2) return "this attribute should have 2 arguments";
    return unsignedOf(inputs[1]) === undefined && "the second argument should be a constant integral value";
  }
  if (attributeAppliesTo(tag, "param")) return count !== 1 && "this attribute should have one argument";
  return count !== 0 && "this attribute has no argument";
}

function pointerAndIntegersProblem([pointer, amount, offset = amount]: readonly Value[]): Problem {
  if (pointer.type.kind !== "pointer") return "first argument should be a pointer";
  if (amount.type.kind !== "int") return "second argument should be an integer";
  return offset.type.kind !== "int" && "third argument should be an integer if present";
}

function coroutineId({ args, body }: IntrinsicCall): Problem {
  const info = stripPointer(args[3]);
  if (info.valueId === ValueKind.ConstantPointerNull) return undefined;
  const isFinal =
    info instanceof GlobalVariable &&
    info.constant &&
    !info.externallyInitialized &&
    !isReplaceable(info, body.context);
  const id = isFinal ? info.initializer?.valueId : undefined;
  if (id === undefined) return "info argument of llvm.coro.id must refer to an initialized constant";
  return (
    id !== ValueKind.ConstantStruct &&
    id !== ValueKind.ConstantArray &&
    "info argument of llvm.coro.id must refer to either a struct or an array"
  );
}

function deoptStateProblem({ call, name }: IntrinsicCall): Problem {
  const title = name.replace(".", "_");
  if (call.opcode !== Opcode.Call) return `${title} cannot be invoked`;
  return (
    call.bundles.filter(({ tag }) => tag === "deopt").length !== 1 &&
    `${title} must have exactly one "deopt" operand bundle`
  );
}

function deoptimization(site: IntrinsicCall): Problem {
  const { call, result, body } = site;
  const problem = deoptStateProblem(site);
  if (problem) return problem;
  if (result !== body.fn.returnType) return "experimental_deoptimize return type must match caller return type";
  const rule = "calls to experimental_deoptimize must be followed by a return";
  if (!is(call.next, Opcode.Ret)) return rule;
  return (
    result.kind !== "void" &&
    call.next.returnValue !== call &&
    `${rule} of the value computed by experimental_deoptimize`
  );
}

function assemblyLanding({ call, args: [jump], body }: IntrinsicCall): Problem {
  if (!is(jump, Opcode.CallBr)) return "intrinstic requires callbr operand";
  const block = call.parent!;
  const sources = new Set(body.graph.predecessorsOf(block));
  if (sources.size !== 1) return "Intrinsic in block must have 1 unique predecessor";
  if (!is([...sources][0].terminator, Opcode.CallBr)) return "Intrinsic must have corresponding callbr in predecessor";
  if (!jump.indirectDests.includes(block)) {
    return "Intrinsic's corresponding callbr must have intrinsic's parent basic block in indirect destination list";
  }
  return call.prev !== undefined && "No other instructions may proceed intrinsic";
}
