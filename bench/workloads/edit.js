/** Drops each `xor` for its left operand, and erases the binary operators that are unused. */
function editFunction({ BinaryOperator, Opcode }, f) {
  for (const block of f.blocks) {
    for (const instruction of block.instructions) {
      if (instruction.opcode === Opcode.Xor) instruction.replaceAllUsesWith(instruction.getOperand(0));
      if (instruction instanceof BinaryOperator && !instruction.hasUses) instruction.eraseFromParent();
    }
  }
}

module.exports = { editFunction };
