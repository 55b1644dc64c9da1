// What a calling convention decides. Each file here classifies signatures for one; `calls/` emits the code.
import type { FunctionBuilder, Place } from "ir-builder";
import type { Fields, Type } from "ir-core";
import type { CType } from "../types/c-type";

/** A value of the IR type `type`, made of the bytes from `offset` on. It may reach beyond the end of the C value. */
export interface Piece {
  readonly type: Type;
  readonly offset: number;
}

/** How one argument or result travels. LLVM's back end then gives each IR value its register or stack slot. */
export type Passing =
  /** As itself. */
  | { readonly kind: "direct"; readonly extension?: "signext" | "zeroext" }
  /** As one IR argument for each piece, or for a result as a struct of them. An empty struct has no pieces. */
  | { readonly kind: "pieces"; readonly pieces: readonly Piece[]; readonly stackAlign?: number }
  /** As the address of memory that the caller provides: a copy of an argument, or room for the result. */
  | { readonly kind: "reference" }
  /** As a copy among the arguments on the stack, which LLVM makes. */
  | { readonly kind: "stack"; readonly align: number };

/** The C types of one call. */
export interface CallTypes {
  readonly result: CType;
  /** The parameters, and then the promoted variadic arguments. */
  readonly args: readonly CType[];
  /** How many of `args` are parameters. */
  readonly fixed: number;
  readonly varArg: boolean;
}

/** A calling convention of C. */
export interface Convention {
  /** How the result and each argument travel. */
  classify(call: CallTypes): { result: Passing; args: Passing[] };
  /** Why a `type` cannot be an argument or result, if the convention has a reason of its own. */
  problem?(type: CType): string | undefined;
  /** Why a `type` that can be a parameter cannot be a variadic argument. */
  variadicProblem?(type: CType): string | undefined;
  /** What a `va_list` holds. */
  readonly vaList: Fields;
  /** How a `va_list` is passed, if not as the struct that it is. */
  readonly vaListPassing?: Passing;
  /** Steps `list` past a variadic argument of a promoted `type`, and gives the place where its value is. */
  vaArg(b: FunctionBuilder, list: Place, type: CType): Place;
}

/** The reason for refusing a type that clang passes in another way than the ABI's document says. */
export const DISPUTED = "compilers disagree on how to pass it; pass a pointer";
/** Without vector registers, LLVM passes each lane in a slot of its own, where no `va_arg` looks for it. */
export const VARIADIC_VECTOR = "where a variadic vector travels depends on the processor; pass a pointer";

export const DIRECT: Passing = { kind: "direct" };
export const REFERENCE: Passing = { kind: "reference" };
export const NOTHING: Passing = { kind: "pieces", pieces: [] };

/** The whole value as one of another `type`. */
export function recast(type: Type, stackAlign?: number): Passing {
  return { kind: "pieces", pieces: [{ type, offset: 0 }], stackAlign };
}

/** A scalar as itself, widened by its sign if it is narrower than `int`. */
export function extended({ kind, size, signed }: CType): Passing {
  const isNarrow = (kind === "int" || kind === "bool") && size < 4;
  return isNarrow ? { kind: "direct", extension: signed ? "signext" : "zeroext" } : DIRECT;
}
