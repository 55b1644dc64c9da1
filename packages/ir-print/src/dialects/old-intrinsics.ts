// The forms that intrinsics had before the reference version.
import { type CallInst, ConstantInt, i1, i32, type Type, type Value, type VectorType } from "ir-core";
import type { Intrinsic } from "ir-core/internal";
import { INTRINSIC_HISTORY } from "./generated/intrinsic-history";

/** How an intrinsic differed before it took its present form. */
export interface OldForm {
  /** The first version that has the old form, if that is not the oldest of all. */
  readonly since?: number;
  /** Its name, without types. */
  readonly name?: string;
  /** The first version in which that name had no "experimental." in it. */
  readonly stableSince?: number;
  /** The arguments that do what a call's do, if there are such. */
  readonly args?: (call: CallInst) => Value[] | undefined;
  /** How many of the types at the end of its name it did not have. It took only `ptr` for them. */
  readonly fixedPointers?: number;
  readonly result?: Type;
  /** One more parameter, at `index`: the size of the object, or the alignment of the argument before. */
  readonly extra?: { readonly index: number; readonly says: "size" | "align" };
}

const PLAIN_POINTER: OldForm = { fixedPointers: 1 };
const experimental = (name: string, since?: number): OldForm => ({ name: `llvm.experimental.${name}`, since });
const withExtra = (index: number, says: "size" | "align"): OldForm => ({ extra: { index, says } });

const splice = (direction: 1 | -1): OldForm => ({
  name: "llvm.vector.splice",
  stableSince: 19,
  args: (call) => spliceArguments(call, direction),
});

/** By the present name. */
export const OLD_FORMS: Readonly<Record<string, OldForm | undefined>> = {
  "llvm.annotation": PLAIN_POINTER,
  "llvm.coro.end": { result: i1 },
  "llvm.coro.end.async": { result: i1 },
  "llvm.eh.typeid.for": PLAIN_POINTER,
  "llvm.get.rounding": { name: "llvm.flt.rounds" },
  "llvm.lifetime.end": withExtra(0, "size"),
  "llvm.lifetime.start": withExtra(0, "size"),
  "llvm.masked.gather": withExtra(1, "align"),
  "llvm.masked.load": withExtra(1, "align"),
  "llvm.masked.scatter": withExtra(2, "align"),
  "llvm.masked.store": withExtra(2, "align"),
  "llvm.memcpy.inline": {},
  "llvm.memset.inline": {},
  "llvm.ptr.annotation": PLAIN_POINTER,
  "llvm.ptrmask": {},
  "llvm.stackrestore": PLAIN_POINTER,
  "llvm.stacksave": PLAIN_POINTER,
  "llvm.stepvector": experimental("stepvector"),
  "llvm.thread.pointer": PLAIN_POINTER,
  "llvm.va_copy": PLAIN_POINTER,
  "llvm.va_end": PLAIN_POINTER,
  "llvm.va_start": PLAIN_POINTER,
  "llvm.var.annotation": { fixedPointers: 2 },
  "llvm.vector.deinterleave2": experimental("vector.deinterleave2", 17),
  "llvm.vector.interleave2": experimental("vector.interleave2", 17),
  "llvm.vector.partial.reduce.add": experimental("vector.partial.reduce.add", 19),
  "llvm.vector.reverse": experimental("vector.reverse"),
  "llvm.vector.splice.left": splice(1),
  "llvm.vector.splice.right": splice(-1),
};

/** The old splice has a constant offset, whose sign is the direction, and cannot shift out all of the first vector. */
function spliceArguments(call: CallInst, direction: 1 | -1): Value[] | undefined {
  const [first, second, offset] = call.args;
  if (!(offset instanceof ConstantInt)) return undefined;
  const { length, scalable } = call.type as VectorType;
  const lanes = length * (scalable ? (call.function?.attributes.fn.get("vscale_range")?.[0] ?? 1) : 1);
  const count = Number(offset.zextValue);
  const isSecond = direction < 0 ? count === 0 : count === length && !scalable;
  if (isSecond) return [second, second, i32.const(0)];
  return count < lanes || (count === lanes && direction < 0)
    ? [first, second, i32.const(direction * count)]
    : undefined;
}

/** The first version that has `intrinsic`, a form of the reference version, as it is there. */
export function presentSince({ target, position }: Intrinsic): number {
  const runs = INTRINSIC_HISTORY[target];
  let run = 0;
  for (let end = runs[0]; end <= position; end += runs[run]) run += 2;
  return runs[run + 1];
}
