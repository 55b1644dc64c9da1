// What a pass asks of any instruction. Each answer is LLVM's; what depends on the opcode alone is in its row.
import type { BasicBlock } from "../blocks/basic-block";
import { toBlock, toInstruction } from "../instructions/checks";
import type { Instruction } from "../instructions/instruction";
import { Opcode, type OpcodeInfo, OPCODES } from "../instructions/opcodes";
import type { PHINode } from "../instructions/phi";
import type { Type } from "../types/type";
import { Field } from "../values/bits";
import { User } from "../values/user";
import type { Value } from "../values/value";
import {
  Access,
  accessTypeOf,
  calledIntrinsic,
  isCall,
  isVolatile,
  mayThrow,
  memoryAccessOf,
  optionalField,
} from "./effects";
import { isIdenticalWhenDefined, isSameOperation } from "./identical";

const ASSOCIATIVE_INTRINSICS = ["smax", "smin", "umax", "umin"].map(withPrefix);
// prettier-ignore
const COMMUTATIVE_INTRINSICS = [
  "maxnum", "minnum", "maximum", "minimum", "maximumnum", "minimumnum", "smax", "smin", "umax", "umin", "sadd.sat",
  "uadd.sat", "sadd.with.overflow", "uadd.with.overflow", "smul.with.overflow", "umul.with.overflow", "smul.fix",
  "umul.fix", "smul.fix.sat", "umul.fix.sat", "fma", "fmuladd",
].map(withPrefix);

function withPrefix(name: string): string {
  return `llvm.${name}`;
}

/** The questions that a pass asks of an `Instruction`. */
export abstract class InstructionQueries<T extends Type = Type> extends User<T> {
  /** Whether it is a `fneg`. */
  get isUnaryOp(): boolean {
    return rowOf(this).family === "unary";
  }

  /** Whether it is a `BinaryOperator`. */
  get isBinaryOp(): boolean {
    return rowOf(this).family === "binary";
  }

  /** Whether it is a `CastInst`. */
  get isCast(): boolean {
    return rowOf(this).family === "cast";
  }

  /** Whether it is a `catchpad` or `cleanuppad`. */
  get isFuncletPad(): boolean {
    return rowOf(this).family === "funcletPad";
  }

  /** Whether it divides integers or takes their remainder, and so may trap. */
  get isIntDivRem(): boolean {
    return rowOf(this).group === "division";
  }

  /** Whether it is a `shl`, `lshr` or `ashr`. */
  get isShift(): boolean {
    return rowOf(this).group === "shift";
  }

  /** Whether it is an `and`, `or` or `xor`. */
  get isBitwiseLogicOp(): boolean {
    return rowOf(this).group === "logic";
  }

  /** Whether its first two operands can be swapped. As in LLVM, a comparison says no; see its `isEquality`. */
  get isCommutative(): boolean {
    return rowOf(this).laws.includes("commutative") || COMMUTATIVE_INTRINSICS.includes(calledIntrinsic(self(this)));
  }

  /** Whether `(x op y) op z` is `x op (y op z)`. For floats that takes flags. */
  get isAssociative(): boolean {
    const { laws, flagsToReassociate: needed } = rowOf(this);
    if (laws.includes("associative")) return (self(this)._flags & needed) === needed;
    return ASSOCIATIVE_INTRINSICS.includes(calledIntrinsic(self(this)));
  }

  /** Whether `x op x` is `x`. */
  get isIdempotent(): boolean {
    return rowOf(this).laws.includes("idempotent");
  }

  /** Whether `x op x` is zero. */
  get isNilpotent(): boolean {
    return rowOf(this).laws.includes("nilpotent");
  }

  /** Whether it may read memory. A store that is volatile or ordered counts. */
  get mayReadFromMemory(): boolean {
    return (memoryAccessOf(self(this)) & Access.Read) !== 0;
  }

  /** Whether it may write memory. A load that is volatile or ordered counts. */
  get mayWriteToMemory(): boolean {
    return (memoryAccessOf(self(this)) & Access.Write) !== 0;
  }

  /** Whether it may do either. */
  get mayReadOrWriteMemory(): boolean {
    return memoryAccessOf(self(this)) !== 0;
  }

  /** Whether an exception may leave the function from here. An `invoke` whose pad catches or cleans up says no. */
  get mayThrow(): boolean {
    return mayThrow(self(this));
  }

  /** Whether it is known to finish, by returning or unwinding. */
  get willReturn(): boolean {
    const instruction = self(this);
    if (isCall(instruction)) return instruction.hasFnAttr("willreturn");
    return instruction.opcode !== Opcode.Store || !this.isVolatile;
  }

  /** Whether it may write memory, throw or never finish. If not, and nothing uses it, it can go. */
  get mayHaveSideEffects(): boolean {
    return this.mayWriteToMemory || this.mayThrow || !this.willReturn;
  }

  /** Whether it is neither a terminator, a pad nor a call with side effects. As in LLVM, a store says yes. */
  get isSafeToRemove(): boolean {
    const { opcode, isTerminator, isEHPad } = self(this);
    return !isTerminator && !isEHPad && (opcode !== Opcode.Call || !this.mayHaveSideEffects);
  }

  /** Whether it has an atomic ordering. */
  get isAtomic(): boolean {
    return optionalField(self(this), Field.Ordering) !== 0;
  }

  /** Whether it is a volatile access, or a call of `memcpy` or its kin that says so. */
  get isVolatile(): boolean {
    return isVolatile(self(this));
  }

  /** The type of what it loads or stores, if it does. */
  get accessType(): Type | undefined {
    return accessTypeOf(self(this));
  }

  /** Whether it calls `llvm.lifetime.start` or `llvm.lifetime.end`. */
  get isLifetimeStartOrEnd(): boolean {
    return calledIntrinsic(self(this)).startsWith("llvm.lifetime.");
  }

  /** Whether it calls one of the `llvm.dbg` intrinsics or `llvm.pseudoprobe`. */
  get isDebugOrPseudoInst(): boolean {
    return /^llvm\.(dbg\.|pseudoprobe$)/.test(calledIntrinsic(self(this)));
  }

  /** The first instruction before which its result can be used, if there is one such place. */
  get insertionPointAfterDef(): Instruction | undefined {
    const instruction = self(this);
    if (instruction.opcode === Opcode.PHI) return instruction.parent?.firstInsertionPoint;
    return instruction.opcode === Opcode.Invoke ? instruction.getSuccessor(0).firstInsertionPoint : instruction.next;
  }

  /** Whether `other` does the same to the same operands, with the same flags. Names and metadata do not count. */
  isIdenticalTo(other: Instruction): boolean {
    return (
      isIdenticalWhenDefined(self(this), toInstruction("isIdenticalTo", other)) && self(this)._flags === other._flags
    );
  }

  /** As `isIdenticalTo`, but the flags may differ: the results are equal unless one is poison. */
  isIdenticalToWhenDefined(other: Instruction): boolean {
    return isIdenticalWhenDefined(self(this), toInstruction("isIdenticalToWhenDefined", other));
  }

  /** Whether `other` does the same to operands of the same types. */
  isSameOperationAs(other: Instruction): boolean {
    return isSameOperation(self(this), toInstruction("isSameOperationAs", other));
  }

  /** Whether it has a use outside `block`. A phi uses its operand in the block that it comes from. */
  isUsedOutsideOfBlock(block: BasicBlock): boolean {
    toBlock("isUsedOutsideOfBlock", block);
    return this.uses().some(({ user, operandNo }) => {
      const { opcode, parent } = user as Instruction;
      return (opcode === Opcode.PHI ? (user as PHINode).getIncomingBlock(operandNo) : parent) !== block;
    });
  }
}

/** `addFamilies` makes these the methods of `Instruction`. */
function self(queries: Value): Instruction {
  return queries as Instruction;
}

function rowOf(queries: Value): OpcodeInfo {
  return OPCODES[self(queries).opcode];
}
