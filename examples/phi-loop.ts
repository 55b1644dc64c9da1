// Sums the numbers from 1 to 100 in a loop whose variables are phis, made by hand.
import { functionType, i32, IRBuilder, Module, ptr } from "irloom";
import { showIR } from "./support/show";

export function build(): Module {
  const m = new Module("phi-loop");
  const sumTo = m.addFunction("sum_to", functionType(i32, [i32]), { argNames: ["n"] });
  const [entry, loop, exit] = ["entry", "loop", "exit"].map((name) => sumTo.appendBlock(name));
  const b = new IRBuilder(entry);
  b.createBr(loop);

  b.setInsertPoint(loop);
  const i = b.createPHI(i32, "i");
  const sum = b.createPHI(i32, "sum");
  const nextSum = b.createNSWAdd(sum, i, "sum.next");
  const next = b.createNSWAdd(i, 1, "i.next");
  b.createCondBr(b.createICmpSLE(next, sumTo.args[0], "more"), loop, exit);
  // The values that come round the loop exist only now.
  i.addIncoming(0, entry).addIncoming(next, loop);
  sum.addIncoming(0, entry).addIncoming(nextSum, loop);

  b.setInsertPoint(exit);
  b.createRet(nextSum);

  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  b.setInsertPoint(m.addFunction("main", functionType(i32, [])).appendBlock("entry"));
  b.createCall(printf, [b.createGlobalString("%d\n", "format"), b.createCall(sumTo, [100], "total")]);
  b.createRet(0);
  return m;
}

if (require.main === module) showIR(build());
