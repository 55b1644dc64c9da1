// The keywords that instructions take. An instruction stores the index in one of these lists.

/** The predicates of `fcmp`, in LLVM's order: bit 0 means equal, 1 greater, 2 less and 3 unordered. */
// prettier-ignore
export const FLOAT_PREDICATES = [
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
] as const;
/** The predicates of `icmp`, in LLVM's order. */
export const INT_PREDICATES = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"] as const;
/** The memory orderings, from the weakest. */
export const ATOMIC_ORDERINGS = ["unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"] as const;
/** The operations of `atomicrmw`, in LLVM's order. */
// prettier-ignore
export const RMW_OPERATIONS = [
  "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
  "fmaximum", "fminimum", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximumnum", "fminimumnum",
] as const;
/** The markers that a call can have. */
export const TAIL_CALL_KINDS = ["none", "tail", "musttail", "notail"] as const;

/** How `fcmp` compares. An `o` predicate is false if an operand is NaN, and a `u` predicate true. */
export type FloatPredicate = (typeof FLOAT_PREDICATES)[number];
/** How `icmp` compares: `u` is unsigned and `s` signed. */
export type IntPredicate = (typeof INT_PREDICATES)[number];
/** A predicate of either kind. `ugt`, `uge`, `ult` and `ule` are both; the operands' type tells which is meant. */
export type Predicate = IntPredicate | FloatPredicate;
/** How an atomic operation is ordered with others. */
export type AtomicOrdering = (typeof ATOMIC_ORDERINGS)[number];
/** What an `atomicrmw` does. */
export type RMWOperation = (typeof RMW_OPERATIONS)[number];
/** Whether a call may, must or must not be a tail call. */
export type TailCallKind = (typeof TAIL_CALL_KINDS)[number];

/** The largest alignment, in bytes. */
export const MAX_ALIGN = 2 ** 32;
