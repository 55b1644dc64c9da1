// A function that calls itself unawares: where the target has no instruction for an operation, the back end calls the
// C library's routine for it by name, and that may be the very function in which the operation stands.
import { CallBase, Constant, type FloatType, type Instruction, Opcode } from "ir-core";
import { unsignedOf } from "../queries";
import { error, type LintedFunction, type Verdict, warning } from "./linter";
import type { Architecture } from "./target";

/**
 * Where an operation on `float` or `double` is done without a call: always, never, or with a feature. Nothing is
 * reported for an architecture that is left out.
 */
type Instructions = Readonly<Partial<Record<Architecture, boolean | string>>>;

const NOWHERE: Instructions = {
  "x86-64": false,
  x86: false,
  aarch64: false,
  arm: false,
  wasm: false,
  s390x: false,
  ppc32: false,
  other: false,
};
const ROUNDING: Instructions = { "x86-64": "sse4.1", x86: "sse4.1" };
const ON_128_BITS: Instructions = { "x86-64": false, aarch64: false, wasm: false };
const MEMORY: Instructions = { ...NOWHERE, aarch64: "mops", wasm: true, s390x: true };

/** Each row has operations, and where they are instructions. The routine is named as the operation, or after a colon. */
const FLOAT_ROUTINES: readonly (readonly [string, Instructions])[] = [
  ["sin cos tan asin acos atan atan2 sinh cosh tanh sincos modf", NOWHERE],
  ["exp exp2 exp10 log log2 log10 pow frem:fmod", NOWHERE],
  ["ldexp frexp", { "x86-64": "avx512f", aarch64: "sve", wasm: false }],
  ["floor ceil trunc rint nearbyint roundeven", ROUNDING],
  ["round", { ...ROUNDING, wasm: false }],
  ["fma", { "x86-64": "fma", x86: "fma", wasm: false }],
  ["lround llround", { "x86-64": false, x86: false, wasm: false }],
  ["lrint llrint minnum:fmin maxnum:fmax", { wasm: false }],
  ["sqrt", {}],
];

const FLOAT_OPERATIONS = new Map(
  FLOAT_ROUTINES.flatMap(([operations, instructions]) =>
    operations.split(" ").map((entry) => {
      const [operation, routine = operation] = entry.split(":");
      return [operation, { routine, instructions }] as const;
    }),
  ),
);

const WIDE_DIVISIONS = new Map(
  Object.entries({ sdiv: "__divti3", udiv: "__udivti3", srem: "__modti3", urem: "__umodti3" }),
);

/** No back end copies or fills more bytes than this without a call or a loop. */
const MAX_UNROLLED_BYTES = 1024;

/** `operation` is the keyword of an instruction, or the name of an intrinsic without "llvm." and its types. */
export function selfCallFault(instruction: Instruction, operation: string, body: LintedFunction): Verdict {
  const { fn, target } = body;
  const instructions = loweringTo(fn.name, instruction, operation, body);
  // The back end's call does not reach a function that is never emitted, or that has no name in the object file.
  if (instructions === undefined || fn.linkage === "available_externally" || fn.linkage === "private") return undefined;
  const support = instructions[target.arch];
  if ((typeof support === "string" ? target.hasFeature(fn, support) : support) !== false) return undefined;
  const operands = instruction instanceof CallBase ? instruction.args : [...instruction.operands()];
  if (operands.every((operand) => operand instanceof Constant)) return undefined;

  const what = instruction instanceof CallBase ? `llvm.${operation}` : operation;
  const message = `${what} is compiled to a call of ${fn.name}, so ${body.name(fn)} calls itself`;
  const feature = typeof support === "string" ? `, or compile with the feature +${support}` : "";
  const cure = `give the function another name, or write it without ${what}${feature}`;
  const dependsOnTarget = instructions !== NOWHERE && instructions !== MEMORY;
  // A recursion that is on some paths only, and with other arguments, may be meant and may end.
  const isEndless = fn.args.every((arg, i) => operands[i] === arg) || isOnEveryPath(instruction, body);
  return (isEndless && !(target.isAssumed && dependsOnTarget) ? error : warning)(message, cure);
}

/** If `routine` is what `instruction` is compiled to a call of, where it is not. */
function loweringTo(
  routine: string,
  instruction: Instruction,
  operation: string,
  body: LintedFunction,
): Instructions | undefined {
  if (operation === "memcpy" || operation === "memmove" || operation === "memset") {
    if (routine !== operation) return undefined;
    return (unsignedOf(instruction.getOperand(2)) ?? Infinity) > MAX_UNROLLED_BYTES ? MEMORY : undefined;
  }
  if (WIDE_DIVISIONS.get(operation) === routine) {
    const { scalarType } = instruction.type;
    const isWide = scalarType.kind === "int" && scalarType.bits === 128;
    return isWide && !(instruction.getOperand(1) instanceof Constant) ? ON_128_BITS : undefined;
  }
  const row = FLOAT_OPERATIONS.get(operation);
  if (row === undefined || !routine.startsWith(row.routine)) return undefined;
  const type = instruction.getOperand(0).type.scalarType;
  if (type.kind !== "float" || routine !== row.routine + suffixOf(type, body)) return undefined;
  if (type.bits <= 64 || row.instructions === NOWHERE) return row.instructions;
  if (type.bits === 128) return ON_128_BITS;
  return /^(sqrt|l?lrint)$/.test(operation) ? undefined : NOWHERE;
}

/** What follows the name of the routine for `double` in that of the one for `type`. */
function suffixOf({ bits }: FloatType, { target }: LintedFunction): string {
  if (bits <= 64) return bits === 64 ? "" : "f";
  return bits === 128 && target.arch.startsWith("x86") ? "f128" : "l";
}

function isOnEveryPath(instruction: Instruction, body: LintedFunction): boolean {
  const exit = body.once(lastCommonBlock);
  return exit !== undefined && body.dominators.dominates(body.graph.numberOf(instruction.parent!), exit);
}

/** The number of the last block that every path to a `ret` goes through. */
function lastCommonBlock({ graph, dominators }: LintedFunction): number | undefined {
  let common: number | undefined;
  graph.blocks.forEach((block, number) => {
    if (block.terminator?.opcode !== Opcode.Ret || !dominators.isReachable(number)) return;
    common ??= number;
    while (!dominators.dominates(common, number)) common = dominators.parentOf(common);
  });
  return common;
}
