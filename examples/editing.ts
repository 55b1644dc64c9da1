// Reads IR and edits it: multiplications by a power of two become shifts, and unused arithmetic goes.
import { BinaryOperator, ConstantInt, IRBuilder, type IRFunction, type Module, Opcode, parseIR } from "irloom";
import { showIR } from "./support/show";

const SOURCE = String.raw`
@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define i32 @scale(i32 %x) {
entry:
  %eightfold = mul i32 %x, 8
  %square = mul i32 %x, %x
  %unused = add i32 %square, 1
  %result = mul i32 %eightfold, 3
  ret i32 %result
}

define i32 @main() {
entry:
  %scaled = call i32 @scale(i32 5)
  %written = call i32 (ptr, ...) @printf(ptr @format, i32 %scaled)
  ret i32 0
}`;

function shiftsForProducts(f: IRFunction): void {
  for (const product of f.instructions()) {
    if (product.opcode !== Opcode.Mul) continue;
    const [value, factor] = product.operands();
    const binary = factor instanceof ConstantInt ? factor.zextValue.toString(2) : "";
    if (!/^10*$/.test(binary)) continue;
    const shift = new IRBuilder(product).createShl(value, binary.length - 1, "shifted");
    product.replaceAllUsesWith(shift);
    product.eraseFromParent();
  }
}

function eraseUnused(f: IRFunction): void {
  for (const block of f.blocks) {
    // From the back, so that erasing one instruction can leave an earlier one unused.
    for (const instruction of block.instructions.reversed()) {
      if (instruction instanceof BinaryOperator && !instruction.hasUses) instruction.eraseFromParent();
    }
  }
}

export function build(): Module {
  const m = parseIR(SOURCE, { name: "editing" });
  for (const f of m.functions) {
    shiftsForProducts(f);
    eraseUnused(f);
  }
  return m;
}

if (require.main === module) showIR(build());
