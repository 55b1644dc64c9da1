import type { FastMathFlags, Instruction, MDNode, WrapFlags } from "ir-core";
import { show } from "ir-core/internal";

/** What every builder method takes last. */
export interface InstructionOptions {
  /** The name of the result. It is dropped if the operation is folded. */
  name?: string;
  /** Metadata to attach, by kind, such as `{ tbaa: node }`. A `dbg` here wins over the builder's location. */
  metadata?: Readonly<Record<string, MDNode | undefined>>;
}

/** A builder method's last argument: the name of the result, or the options `O`. */
export type NameOr<O = InstructionOptions> = string | O;

/** The options of an operation that can promise not to overflow. */
export interface WrapOptions extends InstructionOptions, WrapFlags {}

/** The options of a division or right shift. */
export interface ExactOptions extends InstructionOptions {
  /** No bits are dropped. */
  exact?: boolean;
}

/** The options of a floating-point operation. Flags given here are set, or if false cleared, on top of the builder's. */
export interface FastMathOptions extends InstructionOptions, FastMathFlags {
  /** The flags to start from in place of the builder's: those given, or those of an instruction. */
  fmf?: FastMathFlags | Instruction;
  /** The `!fpmath` accuracy, in place of the builder's `defaultFPMathTag`. */
  fpmath?: MDNode;
}

/** The options of an instruction that chooses. */
export interface ProfileOptions extends InstructionOptions {
  /** How often each choice is taken, as `!prof`: the true side first, and a switch's default first. */
  weights?: readonly number[] | MDNode;
  /** The choice follows no pattern. */
  unpredictable?: boolean;
  /** An instruction whose `!prof` and `!unpredictable` to copy. */
  metadataFrom?: Instruction;
}

/** The keys of `InstructionOptions`. */
export const BASIC_KEYS: readonly string[] = ["name", "metadata"];
/** The keys of `FastMathOptions`, apart from the flags. */
export const FAST_MATH_KEYS: readonly string[] = [...BASIC_KEYS, "fmf", "fpmath"];
/** The keys that `ProfileOptions` adds. */
export const PROFILE_KEYS: readonly string[] = ["weights", "unpredictable", "metadataFrom"];

/** The options, other than flags, that are true or false. */
const SWITCH_KEYS: readonly string[] = [
  "volatile",
  "weak",
  "cleanup",
  "unpredictable",
  "scalable",
  "nullTerminated",
  "elementwise",
];

const NO_OPTIONS = Object.freeze({});

/** Why an option that is true or false cannot have the value that `options` gives it. */
export function switchesProblem(options: object): string | undefined {
  for (const key in options) {
    const value: unknown = options[key as keyof object];
    const isWrong = value !== undefined && typeof value !== "boolean" && SWITCH_KEYS.includes(key);
    if (isWrong) return `${key} must be true or false, got ${show(value)}`;
  }
  return undefined;
}

/** The options object that a last argument stands for, apart from the name. */
export function optionsOf<O extends object>(options: NameOr<O> | undefined): Partial<O> {
  return typeof options === "object" && options !== null ? options : NO_OPTIONS;
}

/** The name that a checked last argument gives. */
export function nameOf(options: NameOr | undefined): string {
  return typeof options === "string" ? options : (options?.name ?? "");
}

/** Of a checked last argument, only what every instruction takes. */
export function basicOptions(options: NameOr | undefined): InstructionOptions {
  return { name: nameOf(options), metadata: optionsOf(options).metadata };
}
