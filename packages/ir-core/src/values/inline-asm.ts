import { checkBoolean, checkChoice, checkOptions, IRError, refuse, show } from "../errors";
import { checkArgumentCount } from "../surplus-arguments";
import { checkText, escapeText } from "../text/bytes";
import { ptr } from "../types/factories";
import { FunctionType, type PointerType, type Type } from "../types/type";
import { constraintsProblem } from "./asm-constraints";
import { Value } from "./value";
import { ValueKind } from "./value-kind";

/** The properties of a piece of inline assembly. */
export interface InlineAsmOptions {
  /** It does more than its constraints say, so it must not be removed. */
  sideEffect?: boolean;
  /** It needs an aligned stack. */
  alignStack?: boolean;
  /** The syntax of the text; `"att"` by default. */
  dialect?: "att" | "intel";
  /** It may throw. */
  unwind?: boolean;
}

/** Assembly text that is called like a function. */
export class InlineAsm<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> extends Value<PointerType> {
  /** The signature that it is called with. */
  readonly functionType: FunctionType<R, P, V>;
  /** The assembly text. */
  readonly asmString: string;
  /** The operand constraints, such as `"=r,r,~{memory}"`. */
  readonly constraints: string;
  /** Whether it does more than its constraints say. */
  readonly sideEffect: boolean;
  /** Whether it needs an aligned stack. */
  readonly alignStack: boolean;
  /** The syntax of the text. */
  readonly dialect: "att" | "intel";
  /** Whether it may throw. */
  readonly unwind: boolean;

  /** @internal */
  constructor(type: FunctionType<R, P, V>, asmString: string, constraints: string, options: InlineAsmOptions) {
    super(ptr, ValueKind.InlineAsm);
    this.functionType = type;
    this.asmString = asmString;
    this.constraints = constraints;
    this.sideEffect = checkBoolean("inlineAsm: sideEffect", options.sideEffect);
    this.alignStack = checkBoolean("inlineAsm: alignStack", options.alignStack);
    this.dialect = options.dialect ?? "att";
    this.unwind = checkBoolean("inlineAsm: unwind", options.unwind);
  }

  /** @internal */
  override _reference(): string {
    return `asm "${escapeText(this.asmString)}", "${escapeText(this.constraints)}"`;
  }
}

/** Inline assembly, to be the callee of a call. The constraints must agree with `type`. */
export function inlineAsm<R extends Type, P extends readonly Type[], V extends boolean>(
  type: FunctionType<R, P, V>,
  asmString: string,
  constraints: string,
  options?: InlineAsmOptions,
): InlineAsm<R, P, V>;
export function inlineAsm(...args: [FunctionType, string, string, InlineAsmOptions?]): InlineAsm {
  checkArgumentCount("inlineAsm", args, 4);
  const [type, asmString, constraints, options = {}] = args;
  if (!(type instanceof FunctionType)) throw new IRError(`inlineAsm: expected a function type, got ${show(type)}`);
  checkOptions("inlineAsm", options, ["sideEffect", "alignStack", "dialect", "unwind"]);
  checkChoice("inlineAsm: the dialect", options.dialect ?? "att", ["att", "intel"]);
  const checked = checkText("inlineAsm: the constraints", constraints);
  refuse("inlineAsm", constraintsProblem(type, checked));
  return new InlineAsm(type, checkText("inlineAsm: the text", asmString), checked, options);
}
