// The type rules of the instructions that only compute. The builder and the parser enforce nearly all of them with
// the same functions, so here they are a second line of defence.
import {
  type BinaryOpcode,
  type BinaryOperator,
  type CmpInst,
  type SelectInst,
  type CastOpcode,
  type ExtractValueInst,
  type InsertValueInst,
  type Instruction,
  Opcode,
  type ShuffleVectorInst,
  type Type,
} from "ir-core";
import * as rules from "ir-core/internal";
import { type Context, explain, type Problem } from "../context";

export function binaryProblem(opcode: BinaryOpcode, operator: BinaryOperator): Problem {
  const result = operator.type;
  const lhs = operator.lhs.type;
  const rhs = operator.rhs.type;
  if (lhs !== rhs) return `Both operands to a binary operator are not of the same type! (${lhs} and ${rhs})`;
  const isFloat = rules.isFloatOpcode(opcode);
  if (result === lhs && lhs.scalarType.kind === (isFloat ? "float" : "int")) return undefined;
  const family = isFloat ? "Floating-point arithmetic operators" : integerFamily(opcode);
  if (result !== lhs) return `${family} must have same type for operands and result!`;
  return `${family} only work with ${isFloat ? "floating-point" : "integral"} types!`;
}

function integerFamily(opcode: BinaryOpcode): string {
  if (opcode === Opcode.And || opcode === Opcode.Or || opcode === Opcode.Xor) return "Logical operators";
  const isShift = opcode === Opcode.Shl || opcode === Opcode.LShr || opcode === Opcode.AShr;
  return isShift ? "Shifts" : "Integer arithmetic operators";
}

export function negationProblem(result: Type, operand: Type): Problem {
  if (result !== operand) return "Unary operators must have same type for operands and result!";
  return explain("FNeg operator only works with float types!", rules.unaryProblem(operand));
}

export function comparisonProblem(opcode: Opcode, comparison: CmpInst): Problem {
  const lhs = comparison.lhs.type;
  const rhs = comparison.rhs.type;
  const { kind } = lhs.scalarType;
  const isInteger = opcode === Opcode.ICmp;
  if (lhs === rhs && (isInteger ? kind === "int" || kind === "pointer" : kind === "float")) return undefined;
  const name = isInteger ? "ICmp" : "FCmp";
  if (lhs !== rhs) return `Both operands to ${name} instruction are not of the same type! (${lhs} and ${rhs})`;
  return `Invalid operand types for ${name} instruction (${lhs})`;
}

export function castProblem(opcode: CastOpcode, from: Type, to: Type, context: Context): Problem {
  return (
    explain(opcode === Opcode.BitCast ? "Invalid bitcast" : "Invalid cast", rules.castProblem(opcode, from, to)) ||
    (opcode === Opcode.PtrToAddr && addressWidthProblem(from, to, context))
  );
}

/** The rule of `ptrtoaddr` that depends on the data layout. */
export function addressWidthProblem(from: Type, to: Type, { layout }: Context): Problem {
  const expected = layout.getIndexType(from);
  return to !== expected && `PtrToAddr result must be address width (${expected})`;
}

export function selectProblem({ type, condition, trueValue, falseValue }: SelectInst): Problem {
  return (
    explain(
      "Invalid operands for select instruction!",
      rules.selectProblem(condition.type, trueValue.type, falseValue.type),
    ) ||
    (type !== trueValue.type && "Select values must have same type as select instruction!")
  );
}

type ElementOpcode =
  Opcode.ExtractElement | Opcode.InsertElement | Opcode.ShuffleVector | Opcode.ExtractValue | Opcode.InsertValue;

/** The rules of the instructions that take aggregates and vectors apart and put them together. */
export function elementProblem(opcode: ElementOpcode, instruction: Instruction): Problem {
  const [{ type }, second, third] = instruction.operands();
  switch (opcode) {
    case Opcode.ExtractElement:
      return explain("Invalid extractelement operands!", rules.extractElementProblem(type, second));
    case Opcode.InsertElement:
      return explain("Invalid insertelement operands!", rules.insertElementProblem(type, second, third));
    case Opcode.ShuffleVector: {
      const { shuffleMask } = instruction as ShuffleVectorInst;
      return explain("Invalid shufflevector operands!", rules.shuffleProblem(type, second.type, shuffleMask));
    }
    case Opcode.ExtractValue: {
      const { indices } = instruction as ExtractValueInst;
      return explain("Invalid ExtractValueInst operands!", rules.extractValueProblem(type, indices));
    }
    case Opcode.InsertValue: {
      const { indices } = instruction as InsertValueInst;
      return explain("Invalid InsertValueInst operands!", rules.insertValueProblem(type, second, indices));
    }
    default:
      return opcode satisfies never;
  }
}

/** For an instruction whose own rules leave its types free: they must still be types of values. */
export function valueTypesProblem(instruction: Instruction): Problem {
  const { type } = instruction;
  if (type.kind === "metadata") return "Invalid use of metadata!";
  if (type.kind !== "void" && !rules.isFirstClass(type)) return "Instruction returns a non-scalar type!";
  for (let i = instruction.numOperands - 1; i >= 0; i--) {
    if (!rules.isFirstClass(rules.operandAt(instruction, i).type))
      return "Instruction operands must be first-class values!";
  }
  return undefined;
}
