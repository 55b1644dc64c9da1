// Runs a sample with one call altered, and judges what the library made of it.
import { IRBuilder, IRError, type Module, printIR, verify } from "irloom";
import { isPlainObject } from "./alterations";
import { intercepting, type Interceptor, type Method } from "./methods";
import type { Sample } from "./samples";

/** A call that a sample makes. */
export interface Call {
  readonly sample: Sample;
  readonly sampleName: string;
  /** How many calls the sample makes before it. */
  readonly number: number;
  readonly method: Method;
  readonly args: unknown[];
  /** What the verifier says of the sample when nothing is altered. */
  readonly problems: readonly string[];
}

/** The rules that span several instructions or calls. No single call can know them, so they are left to `verify`. */
const SPANNING: readonly RegExp[] = [
  /does not dominate all uses/,
  /PHINode should have one entry for each predecessor|PHI node entries do not match predecessors/,
  // Clauses, cases and an initializer may follow in later calls.
  /LandingPadInst needs at least one clause|branch weights are needed|and has no initializer/,
  /resume instruction should have a consistent result type/,
];

/** These make or attach any metadata at all, which gets its meaning from where it is used. */
const UNTYPED_METADATA = [
  "ModuleMetadata.tuple",
  "DIBuilderBase.getOrCreateArray",
  "GlobalObject.setMetadata",
  "Instruction.setMetadata",
];

/** Ends a sample once its verdict is known. */
class Judged extends Error {
  constructor(readonly fault: string | undefined) {
    super("judged");
  }
}

function play(sample: Sample, interceptor: (m: Module) => Interceptor): Module {
  let module!: Module;
  sample((m, calls) => void intercepting(interceptor((module = m)), calls));
  return module;
}

/** The verifier's messages, once every block has an end. */
function problemsOf(m: Module): string[] {
  for (const f of m.functions) {
    for (const block of f.blocks) if (block.terminator === undefined) new IRBuilder(block).createUnreachable();
  }
  return verify(m).map(({ message }) => message);
}

/** The calls that `sample` makes. */
export function callsOf(sampleName: string, sample: Sample): Call[] {
  const made: [Method, unknown[]][] = [];
  const m = play(sample, () => (method, args, proceed) => (made.push([method, args]), proceed(args)));
  const problems = problemsOf(m);
  return made.map(([method, args], number) => ({ sample, sampleName, number, method, args, problems }));
}

/** Calls with the same form take the same kinds of argument. */
export function formOf({ method, args }: Call): string {
  const kindOf = (arg: unknown) =>
    isPlainObject(arg) ? Object.keys(arg).join("+") : Array.isArray(arg) ? "[]" : typeof arg;
  return `${method.name}(${args.map(kindOf)})`;
}

function refusalFault(error: unknown, m: Module, before: string): string | undefined {
  if (!(error instanceof IRError)) return `threw ${String(error).split("\n")[0]}`;
  return printIR(m) === before ? undefined : `changed the module, and threw ${error.message}`;
}

/** What is wrong with how the library takes `call` with other arguments, if anything. */
export function faultOf(
  call: Call,
  alter: (args: unknown[], m: Module) => unknown[],
  mustRefuse = false,
): string | undefined {
  let count = 0;
  const interceptor =
    (m: Module): Interceptor =>
    (_method, args, proceed) => {
      if (count++ !== call.number) return proceed(args);
      const [actual, before] = [alter(args, m), printIR(m)];
      let result: unknown;
      try {
        result = proceed(actual);
      } catch (error) {
        throw new Judged(refusalFault(error, m, before));
      }
      if (mustRefuse) throw new Judged("was accepted");
      return result;
    };
  let m: Module;
  try {
    m = play(call.sample, interceptor);
  } catch (error) {
    // Otherwise the call was accepted, and the rest of the sample could not use its result.
    return error instanceof Judged ? error.fault : undefined;
  }
  return UNTYPED_METADATA.includes(call.method.name) ? undefined : acceptanceFault(m, call.problems);
}

function acceptanceFault(m: Module, known: readonly string[]): string | undefined {
  try {
    const problem = problemsOf(m).find((text) => !known.includes(text) && !SPANNING.some((rule) => rule.test(text)));
    printIR(m);
    return problem && `was accepted, but ${problem}`;
  } catch (error) {
    return `was accepted, but then ${String(error).split("\n")[0]}`;
  }
}
