// Where the target has no instruction for an operation, the back end calls the C library's routine for it by name.
// Whatever the module defines under that name gets the call: a variable, another function, or the caller itself.
import {
  CallBase,
  Constant,
  type FloatType,
  GlobalVariable,
  type GlobalValue,
  type Instruction,
  IRFunction,
  Opcode,
  type Value,
} from "ir-core";
import { unsignedOf } from "../queries";
import { error, type LintedFunction, once, type Verdict, warning } from "./linter";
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

/** The call that an operation is compiled to. */
interface Routine {
  readonly name: string;
  readonly kind: "float" | "memory" | "division";
  readonly instructions: Instructions;
}

/** `operation` is the keyword of an instruction, or the name of an intrinsic without "llvm." and its types. */
export function libraryCallFault(instruction: Instruction, operation: string, body: LintedFunction): Verdict {
  const { fn, target } = body;
  const routine = routineFor(instruction, operation, body);
  const holder = routine && fn.parent?.getNamedValue(routine.name);
  if (routine === undefined || holder === undefined || !isSymbol(holder, body)) return undefined;
  const support = routine.instructions[target.arch];
  if ((typeof support === "string" ? target.hasFeature(fn, support) : support) !== false) return undefined;

  const what = instruction instanceof CallBase ? `llvm.${operation}` : operation;
  const start = `${what} is compiled to a call of ${routine.name}`;
  const dependsOnTarget = routine.instructions !== NOWHERE && routine.instructions !== MEMORY;
  const certain = target.isAssumed && dependsOnTarget ? warning : error;
  if (!mayBeRoutine(holder, routine, instruction)) {
    const other = holder instanceof GlobalVariable ? "the variable" : `a function of type ${holder.valueType},`;
    return once(
      certain(`${start}, which reaches ${other} ${body.name(holder)}`, "give that another name, or make it private"),
    );
  }
  if (!(holder instanceof IRFunction) || mayNeedNoCall(instruction, routine)) return undefined;

  const feature = typeof support === "string" ? `, or compile with the feature +${support}` : "";
  const cure = `give ${body.name(holder)} another name, or write it without ${what}${feature}`;
  if (holder !== fn) {
    const message = `${start}, which itself calls ${body.name(fn)}`;
    return body.linter.functionsCalledFrom(holder as IRFunction).has(fn) && once(warning(message, cure));
  }
  // A recursion that is on some paths only, and with other arguments, may be meant and may end.
  const operands = argumentsOf(instruction);
  const isEndless = fn.args.every((arg, i) => operands[i] === arg) || isOnEveryPath(instruction, body);
  return (isEndless ? certain : warning)(`${start}, so ${body.name(fn)} calls itself`, cure);
}

function routineFor(instruction: Instruction, operation: string, body: LintedFunction): Routine | undefined {
  if (operation === "memcpy" || operation === "memmove" || operation === "memset") {
    return { name: operation, kind: "memory", instructions: MEMORY };
  }
  const type = instruction.getOperand(0).type.scalarType;
  const division = type.kind === "int" && type.bits === 128 ? WIDE_DIVISIONS.get(operation) : undefined;
  if (division !== undefined) return { name: division, kind: "division", instructions: ON_128_BITS };
  const row = FLOAT_OPERATIONS.get(operation);
  if (row === undefined || type.kind !== "float") return undefined;
  const name = row.routine + suffixOf(type, body);
  if (type.bits <= 64 || row.instructions === NOWHERE) return { name, kind: "float", instructions: row.instructions };
  if (type.bits === 128) return { name, kind: "float", instructions: ON_128_BITS };
  return /^(sqrt|l?lrint)$/.test(operation) ? undefined : { name, kind: "float", instructions: NOWHERE };
}

/** Whether the object file defines `global` under its own name. */
function isSymbol(global: GlobalValue, { linter }: LintedFunction): boolean {
  const { isDeclaration, linkage } = global;
  return !isDeclaration && linkage !== "available_externally" && linkage !== "private" && !linter.renamed.has(global);
}

function argumentsOf(instruction: Instruction): readonly Value[] {
  return instruction instanceof CallBase ? instruction.args : instruction.operands();
}

/** Whether `holder` can be the module's own version of the routine, to judge by its type. */
function mayBeRoutine(holder: GlobalValue, { kind }: Routine, instruction: Instruction): boolean {
  if (!(holder instanceof IRFunction)) return !(holder instanceof GlobalVariable);
  const { params, result } = (holder as IRFunction).functionType;
  // Some targets pass the widest numbers in other forms.
  const first = instruction.getOperand(0).type.scalarType;
  if (kind === "division" || (first.kind === "float" && first.bits !== 32 && first.bits !== 64)) return true;
  if (kind === "memory") return params.length === 3 && params[0].kind === "pointer";
  // A routine with two results, such as `frexp`, stores them through further parameters.
  if (instruction.type.kind === "struct") return params[0] === first;
  const hasSameForm = params.length === argumentsOf(instruction).length;
  return hasSameForm && params[0] === first && result.kind === instruction.type.scalarType.kind;
}

/** Whether the operands may let the back end do without the routine. */
function mayNeedNoCall(instruction: Instruction, { kind }: Routine): boolean {
  if (kind === "memory") return (unsignedOf(instruction.getOperand(2)) ?? Infinity) <= MAX_UNROLLED_BYTES;
  if (kind === "division") return instruction.getOperand(1) instanceof Constant;
  return argumentsOf(instruction).every((operand) => operand instanceof Constant);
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
