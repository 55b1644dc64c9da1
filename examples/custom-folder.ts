// Plugs in a folder that reuses an earlier instruction of the block in place of an equal one.
import {
  BinaryOperator,
  type Folder,
  functionType,
  i32,
  type InsertPoint,
  IRBuilder,
  Module,
  ptr,
  simplifyFolder,
  type Value,
} from "irloom";
import { showIR } from "./support/show";

/** How many instructions to look back, so that a long block still takes linear time. */
const WINDOW = 16;

/** `simplifyFolder`, and then a search among the instructions just before `position()`. */
function reusingFolder(position: () => InsertPoint): Folder {
  return {
    ...simplifyFolder,
    foldBinOp(opcode, lhs, rhs, flags): Value | undefined {
      const simplified = simplifyFolder.foldBinOp(opcode, lhs, rhs, flags);
      if (simplified !== undefined) return simplified;
      const { block, before } = position();
      let earlier = before ? before.prev : block.instructions.last;
      for (let steps = 0; earlier !== undefined && steps < WINDOW; steps++, earlier = earlier.prev) {
        if (!(earlier instanceof BinaryOperator) || earlier.opcode !== opcode) continue;
        // One with a flag such as `nsw` may be poison where the new one would not be.
        if (earlier.lhs === lhs && earlier.rhs === rhs && Object.keys(earlier.flags).length === 0) return earlier;
      }
      return undefined;
    },
  };
}

export function build(): Module {
  const m = new Module("custom-folder");
  const squareOfSum = m.addFunction("squareOfSum", functionType(i32, [i32, i32]), { argNames: ["x", "y"] });
  const [x, y] = squareOfSum.args;
  const b: IRBuilder = new IRBuilder(squareOfSum.appendBlock("entry"), { folder: reusingFolder(() => b.insertPoint) });

  // (x + y) * ((x + 0) + y) takes one add and one mul.
  b.createRet(b.createMul(b.createAdd(x, y, "sum"), b.createAdd(b.createAdd(x, 0), y), "square"));

  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  b.setInsertPoint(m.addFunction("main", functionType(i32, [])).appendBlock("entry"));
  b.createCall(printf, [b.createGlobalString("%d\n", "format"), b.createCall(squareOfSum, [3, 4])]);
  b.createRet(0);
  return m;
}

if (require.main === module) showIR(build());
