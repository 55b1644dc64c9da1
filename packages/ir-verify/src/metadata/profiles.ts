// The rules of the metadata that a profile leaves: `!prof`, `!memprof` and `!callsite`.
import { CallBase, Constant, type Instruction, type MDNode, Opcode } from "ir-core";
import { firstProblem, type Problem } from "../context";
import { unsignedOf } from "../queries";
import { isInteger, isNode, isString, type Operand, operandsOf } from "./operands";

/** What a value profile counts. The first two are found only at calls. */
enum ValueProfile {
  CallTarget,
  MemorySize,
  VTable,
}

/** The rules of `!prof` on a function. */
export function entryCountProblem(node: MDNode): Problem {
  const [name, ...rest] = operandsOf(node);
  if (rest.length === 0) return "!prof annotations should have no less than 2 operands";
  if (name === "unknown") return unknownProfileProblem(rest);
  if (!isString(name)) return nameProblem(name);
  if (name !== "function_entry_count" && name !== "synthetic_function_entry_count") {
    return "first operand should be 'function_entry_count' or 'synthetic_function_entry_count'";
  }
  if (rest[0] === null) return "second operand should not be null";
  return !(rest[0] instanceof Constant) && "expected integer argument to function_entry_count";
}

/** The rules of `!prof` on an instruction. */
export function profileProblem(node: MDNode, instruction: Instruction): Problem {
  const [name, ...rest] = operandsOf(node);
  if (name === undefined) return "!prof annotations should have at least 1 operand";
  if (!isString(name)) return nameProblem(name);
  if (name === "unknown") {
    if (weightCount(instruction) > 0) return unknownProfileProblem(rest);
    return "'unknown' !prof should only appear on instructions on which 'branch_weights' would";
  }
  if (rest.length === 0) return "!prof annotations should have no less than 2 operands";
  if (name === "branch_weights")
    return weightsProblem(rest.length > 1 && isString(rest[0]) ? rest.slice(1) : rest, instruction);
  return name === "VP" ? valueProfileProblem(rest, instruction) : "expected either branch_weights or VP profile name";
}

function nameProblem(name: Operand): string {
  return name === null ? "first operand should not be null" : "expected string with name of the !prof annotation";
}

function unknownProfileProblem(rest: readonly Operand[]): Problem {
  if (rest.length !== 1) return "'unknown' !prof should have a single additional operand";
  if (!isString(rest[0])) return "'unknown' !prof should have an additional operand of type string";
  return rest[0] === "" && "the 'unknown' !prof operand should not be an empty string";
}

/** How many weights an instruction takes; 0 if it takes none. */
function weightCount({ opcode, numSuccessors }: Instruction): number {
  if (opcode === Opcode.Call || opcode === Opcode.Select) return opcode === Opcode.Call ? 1 : 2;
  return [Opcode.Br, Opcode.Switch, Opcode.IndirectBr, Opcode.CallBr, Opcode.Invoke].includes(opcode)
    ? numSuccessors
    : 0;
}

function weightsProblem(weights: readonly Operand[], instruction: Instruction): Problem {
  const expected = weightCount(instruction);
  if (expected === 0) return "!prof branch_weights are not allowed for this instruction";
  if (instruction.opcode === Opcode.Invoke) {
    if (weights.length > expected) return "Wrong number of InvokeInst branch_weights operands";
  } else if (weights.length !== expected) {
    return `Wrong number of operands (${expected} branch weights are needed, not ${weights.length})`;
  }
  if (weights.includes(null)) return "second operand should not be null";
  return !weights.every(isInteger) && "!prof brunch_weights operand is not a const int";
}

/** The operands are the kind, the total count, and pairs of a value and its count. */
function valueProfileProblem(rest: readonly Operand[], instruction: Instruction): Problem {
  if (rest.length < 4) return "invalid value profiling metadata";
  const kind = unsignedOf(rest[0]);
  if (kind === undefined) return "VP !prof missing kind argument";
  if (kind > ValueProfile.VTable) return "Invalid VP !prof kind";
  if (rest.length % 2 !== 0) return "VP !prof should have an even number of arguments after 'VP'";
  if (kind === ValueProfile.VTable || instruction instanceof CallBase) return undefined;
  return "VP !prof indirect call or memop size expected to be applied to CallBase instructions only";
}

export function callStackProblem(node: MDNode): Problem {
  const frames = operandsOf(node);
  if (frames.length === 0) return "call stack metadata should have at least 1 operand";
  return !frames.every(isInteger) && "call stack metadata operand should be constant integer";
}

export function memoryProfileProblem(node: MDNode): Problem {
  const blocks = operandsOf(node);
  if (blocks.length === 0) return "!memprof annotations should have at least 1 metadata operand (MemInfoBlock)";
  return firstProblem(blocks, (block) => memoryBlockProblem(isNode(block) ? operandsOf(block) : []));
}

function memoryBlockProblem([stack, kind, ...sizes]: readonly Operand[]): Problem {
  if (kind === undefined) return "Each !memprof MemInfoBlock should have at least 2 operands";
  if (!isNode(stack))
    return `!memprof MemInfoBlock first operand should ${stack === null ? "not be null" : "be an MDNode"}`;
  const rule = "Not all !memprof MemInfoBlock operands 2 to N are MDNode";
  return (
    callStackProblem(stack) ||
    (!isString(kind) && "!memprof MemInfoBlock second operand should be an MDString") ||
    firstProblem(sizes, (size) => {
      if (!isNode(size)) return rule;
      if (size.numOperands !== 2) return `${rule} with 2 operands`;
      return !operandsOf(size).every(isInteger) && `${rule} with ConstantInt operands`;
    })
  );
}
