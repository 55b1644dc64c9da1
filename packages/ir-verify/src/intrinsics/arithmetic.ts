// The rules of the intrinsics that compute with integers and floats, the constrained and predicated ones included.
import type { Type } from "ir-core";
import { FLOAT_PREDICATES, FP_CLASS_BITS, haveSameShape, INT_PREDICATES } from "ir-core/internal";
import type { Problem } from "../context";
import { immediate, type IntrinsicCall, isOneOf, laneBits, metadataIn, type Rule, shapeProblem } from "./rule";

const STATIC_ROUNDINGS = ["tonearest", "tonearestaway", "downward", "upward", "towardzero"].map(
  (mode) => `round.${mode}`,
);
const ROUNDINGS = ["round.dynamic", ...STATIC_ROUNDINGS];
const EXCEPTION_BEHAVIORS = ["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"];
const FLOAT_COMPARISONS = FLOAT_PREDICATES.filter((predicate) => predicate !== "true" && predicate !== "false");

const CONSTRAINED = "experimental.constrained.";

export function arithmeticRule(name: string): Rule | undefined {
  if (name.startsWith(CONSTRAINED)) return constrained;
  if (/^[su](mul|div)\.fix/.test(name)) return fixedPoint;
  if (/^vp\.(\w*trunc|\w+ext|fpto.i|.itofp|ptrtoint|inttoptr)$/.test(name)) return predicatedCast;
  switch (name) {
    case "bswap":
      return ({ result }) => laneBits(result) % 16 !== 0 && "bswap must be an even number of bytes";
    case "scmp":
    case "ucmp":
      return threeWayComparison;
    case "is.fpclass":
    case "vp.is.fpclass":
      return ({ args }) => immediate(args[1]) > FP_CLASS_BITS.all && `unsupported bits for llvm.${name} test mask`;
    case "fptrunc.round":
      return roundedTruncation;
    case "lrint":
    case "llrint":
    case "lround":
    case "llround":
      return roundToInteger;
    case "vp.fcmp":
      return ({ args }) => !isOneOf(args[2], FLOAT_COMPARISONS) && "invalid predicate for VP FP comparison intrinsic";
    case "vp.icmp":
      return ({ args }) => !isOneOf(args[2], INT_PREDICATES) && "invalid predicate for VP integer comparison intrinsic";
    default:
      return undefined;
  }
}

function threeWayComparison({ args, result }: IntrinsicCall): Problem {
  if (laneBits(result) < 2) return "result type must be at least 2 bits wide";
  return shapeProblem(
    args[0].type,
    result,
    "ucmp/scmp argument and result types must both be either vector or scalar types",
    "return type and arguments must have the same number of elements",
  );
}

function fixedPoint({ name, args, result }: IntrinsicCall): Problem {
  const spare = laneBits(result) - immediate(args[2]);
  if (name.startsWith("s"))
    return spare <= 0 && "the scale of s[mul|div]_fix[_sat] must be less than the width of the operands";
  return spare < 0 && "the scale of u[mul|div]_fix[_sat] must be less than or equal to the width of the operands";
}

function roundedTruncation({ args: [, mode] }: IntrinsicCall): Problem {
  if (typeof metadataIn(mode) !== "string") {
    return "invalid value for llvm.fptrunc.round metadata operand (the operand should be a string)";
  }
  return !isOneOf(mode, STATIC_ROUNDINGS) && "unsupported rounding mode argument";
}

function roundToInteger({ call, args, result }: IntrinsicCall): Problem {
  const { name } = call.calledOperand;
  return shapeProblem(
    args[0].type,
    result,
    `${name}: argument and result disagree on vector use`,
    `${name}: argument must be same length as result`,
  );
}

/** The last argument is the behaviour on exceptions. Before it there may be a predicate or a rounding mode. */
function constrained({ name, args, result }: IntrinsicCall): Problem {
  const operation = name.slice(CONSTRAINED.length);
  const [setting, behavior] = args.slice(-2);
  const isComparison = operation.startsWith("fcmp");
  return (
    constrainedTypesProblem(operation, args[0].type, result) ||
    (isComparison &&
      !isOneOf(setting, FLOAT_COMPARISONS) &&
      "invalid predicate for constrained FP comparison intrinsic") ||
    (!isOneOf(behavior, EXCEPTION_BEHAVIORS) && "invalid exception behavior argument") ||
    (!isComparison &&
      setting.type.kind === "metadata" &&
      !isOneOf(setting, ROUNDINGS) &&
      "invalid rounding mode argument")
  );
}

function constrainedTypesProblem(operation: string, from: Type, to: Type): Problem {
  if (/^ll?r(int|ound)$/.test(operation)) {
    return (from.kind === "vector" || to.kind === "vector") && "Intrinsic does not support vectors";
  }
  if (!/^(fp|.itofp)/.test(operation)) return undefined;
  return (
    shapeProblem(
      from,
      to,
      "Intrinsic first argument and result disagree on vector use",
      "Intrinsic first argument and result vector lengths must be equal",
    ) ||
    (operation === "fptrunc" &&
      laneBits(from) <= laneBits(to) &&
      "Intrinsic first argument's type must be larger than result type") ||
    (operation === "fpext" &&
      laneBits(from) >= laneBits(to) &&
      "Intrinsic first argument's type must be smaller than result type")
  );
}

/** Predicated casts that share a rule. */
interface CastFamily {
  /** How LLVM's messages name them. */
  readonly title: string;
  readonly from: keyof typeof LANES;
  readonly to: keyof typeof LANES;
  /** How the width of a lane before the cast must compare with that after. */
  readonly width?: "larger" | "smaller";
}

const LANES = { int: "integer", float: "floating-point", pointer: "pointer" } as const;

const PREDICATED_CASTS: readonly CastFamily[] = [
  { title: "llvm.vp.trunc ", from: "int", to: "int", width: "larger" },
  { title: "llvm.vp.zext or llvm.vp.sext ", from: "int", to: "int", width: "smaller" },
  { title: "llvm.vp.fptrunc ", from: "float", to: "float", width: "larger" },
  { title: "llvm.vp.fpext ", from: "float", to: "float", width: "smaller" },
  { title: "llvm.vp.fptoui, llvm.vp.fptosi, llvm.vp.lrint or llvm.vp.llrint", from: "float", to: "int" },
  { title: "llvm.vp.uitofp or llvm.vp.sitofp ", from: "int", to: "float" },
  { title: "llvm.vp.ptrtoint ", from: "pointer", to: "int" },
  { title: "llvm.vp.inttoptr ", from: "int", to: "pointer" },
];

function predicatedCast({ name, args: [{ type }], result }: IntrinsicCall): Problem {
  if (!haveSameShape(type, result)) return "VP cast intrinsic first argument and result vector lengths must be equal";
  const { title, from, to, width } = PREDICATED_CASTS.find((family) => family.title.includes(name))!;
  if (type.scalarType.kind !== from || result.scalarType.kind !== to) {
    const source = from === to ? "" : ` element type must be ${LANES[from]}`;
    return `${title}intrinsic first argument${source} and result element type must be ${LANES[to]}`;
  }
  const change = Math.sign(laneBits(type) - laneBits(result));
  if (width === undefined || change === (width === "larger" ? 1 : -1)) return undefined;
  return `${title}intrinsic the bit size of first argument must be ${width} than the bit size of the return type`;
}
