// Turns each good call of the parity cases into many mistakes, by replacing one argument with something else.
import { IRBuilder } from "ir-builder";
import { arrayType, f64, functionType, i32, IRError, labelType, namedStruct, ptr, voidType } from "ir-core";
import { printIR } from "ir-print";
import { cases } from "./all-cases";
import { fixture, type Fixture, ints, many } from "./fixture";

type Method = (this: IRBuilder, ...args: unknown[]) => unknown;
type Replacement = (t: Fixture) => unknown;

const ARGUMENTS = ["c", "x", "n", "u", "p", "vi", "vf", "mask", "vp", "sv", "pair"] as const;
const TYPES = [i32, f64, ptr, ints, many, voidType, labelType, namedStruct("opaque"), functionType(voidType, [])];
const PLAIN = [undefined, null, true, -1, 0, 3, 1.5, NaN, 2n ** 70n, "", "word", [], [undefined], {}];
const OPTIONS = [{ misspelt: true }, { name: 1 }, { metadata: { tbaa: 1 } }, { bundles: [1] }, { attributes: 1 }];

export const REPLACEMENTS: readonly Replacement[] = [
  ...[...PLAIN, ...OPTIONS, ...TYPES, arrayType(i32, 2), i32.const(1)].map((thing) => () => thing),
  ...ARGUMENTS.map((name) => (t: Fixture) => t[name]),
  (t) => t.f.entryBlock,
  (t) => t.node("node"),
  () => fixture().x,
  () => fixture().p,
  () => fixture().f,
  () => fixture().node("foreign"),
];

/** One argument of one of the calls that a case makes, counted from 0. */
export interface Site {
  readonly name: string;
  readonly call: number;
  readonly argument: number;
  /** The call has no such argument, and the method may take none. */
  readonly isAfterLast: boolean;
}

const METHODS: string[] = [];
for (let owner = IRBuilder.prototype; owner !== null; owner = Object.getPrototypeOf(owner)) {
  METHODS.push(...Object.getOwnPropertyNames(owner).filter((key) => key.startsWith("create")));
}

/** A builder through which each outermost call of a `create` method goes to `intercept`. */
class Interceptor extends IRBuilder {
  intercept?: (method: string, args: unknown[], proceed: (args: unknown[]) => unknown) => unknown;

  static {
    for (const method of METHODS) {
      const original = Reflect.get(IRBuilder.prototype, method) as Method;
      Reflect.set(this.prototype, method, function (this: Interceptor, ...args: unknown[]) {
        const { intercept } = this;
        if (intercept === undefined) return original.apply(this, args);
        this.intercept = undefined;
        const result = intercept(method, args, (changed) => original.apply(this, changed));
        this.intercept = intercept;
        return result;
      });
    }
  }
}

function interceptedFixture(intercept: NonNullable<Interceptor["intercept"]>) {
  const b = new Interceptor();
  b.intercept = intercept;
  return fixture(b);
}

/** Every argument of every call of a case's own method, and the place after the last. */
export function allSites(): Site[] {
  const sites: Site[] = [];
  for (const [name, run] of Object.entries(cases)) {
    let call = 0;
    const seen = new Set<number>();
    run(
      interceptedFixture((method, args, proceed) => {
        if (name.split(" ")[0].slice(1) === method.slice(1) && !seen.has(args.length)) {
          seen.add(args.length);
          for (let argument = 0; argument <= args.length; argument++) {
            sites.push({ name, call, argument, isAfterLast: argument === args.length });
          }
        }
        call++;
        return proceed(args);
      }),
    );
  }
  return sites;
}

/** What came of a changed call. */
export interface Outcome {
  readonly t: Fixture;
  readonly args: unknown[];
  readonly isAccepted: boolean;
  /** How the builder broke its promise to throw an `IRError` and change nothing. */
  readonly fault?: string;
}

const STOP = new Error("the case ends here");

/** Runs a case up to `site`, and makes that call with one argument replaced. */
export function tryMistake(site: Site, replacement: Replacement): Outcome {
  let outcome: Outcome | undefined;
  let call = 0;
  const t = interceptedFixture((_method, given, proceed) => {
    if (call++ < site.call) return proceed(given);
    const args = [...given];
    args[site.argument] = replacement(t);
    outcome = { t, args, ...attempt(t, () => proceed(args)) };
    throw STOP;
  });
  try {
    cases[site.name](t);
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return outcome!;
}

function attempt(t: Fixture, call: () => unknown): Pick<Outcome, "isAccepted" | "fault"> {
  const before = printIR(t.m);
  try {
    call();
    return { isAccepted: true };
  } catch (error) {
    if (!(error instanceof IRError)) return { isAccepted: false, fault: String(error) };
    return { isAccepted: false, fault: printIR(t.m) === before ? undefined : `${error}, and the module changed` };
  }
}
