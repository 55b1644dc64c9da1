// The argument of `denormal_fpenv`, which says what a function's floating-point operations do with denormal numbers.
import { checkChoice, checkOptions } from "../errors";

/** The words of `denormal_fpenv(...)`. */
export const DENORMAL_KINDS = ["ieee", "preservesign", "positivezero", "dynamic"] as const;

/** Whether denormal numbers are kept, flushed to a zero of their sign or to +0, or that is decided at run time. */
export type DenormalKind = (typeof DENORMAL_KINDS)[number];

/** The treatment of results and of operands: one for both, or one for each. */
export type DenormalMode = DenormalKind | { readonly output: DenormalKind; readonly input: DenormalKind };

/** One mode for all types, or another for `float`. `default` is `"ieee"` if left out, and `float` is then `default`. */
export type DenormalEnvironment = DenormalMode | { readonly default?: DenormalMode; readonly float?: DenormalMode };

/** A `DenormalEnvironment` as it is read back. It has `float` only if that differs. */
export interface CanonicalDenormals {
  readonly default: DenormalMode;
  readonly float?: DenormalMode;
}

/** Checks `input`, and gives its canonical form. */
export function canonicalDenormals(what: string, input: DenormalEnvironment): CanonicalDenormals {
  const isOneMode = typeof input !== "object" || input === null || "output" in input || "input" in input;
  if (isOneMode) return Object.freeze({ default: canonicalMode(what, input) });
  checkOptions(what, input, ["default", "float"]);
  const { default: givenDefault = "ieee", float: givenFloat = givenDefault } = input;
  const [usual, float] = [givenDefault, givenFloat].map((mode) => canonicalMode(what, mode));
  return Object.freeze(modeText(usual) === modeText(float) ? { default: usual } : { default: usual, float });
}

function canonicalMode(what: string, mode: DenormalMode): DenormalMode {
  if (typeof mode !== "object") return checkChoice(what, mode, DENORMAL_KINDS);
  checkOptions(what, mode, ["output", "input"]);
  const [output, input] = (["output", "input"] as const).map((key) =>
    checkChoice(`${what}: ${key}`, mode[key], DENORMAL_KINDS),
  );
  return output === input ? output : Object.freeze({ output, input });
}

function modeText(mode: DenormalMode): string {
  return typeof mode === "string" ? mode : `${mode.output}|${mode.input}`;
}

/** What stands between the parentheses. */
export function denormalsText({ default: usual, float }: CanonicalDenormals): string {
  if (float === undefined) return modeText(usual);
  return `${usual === "ieee" ? "" : `${modeText(usual)}, `}float: ${modeText(float)}`;
}
