import { constNull, f64, functionType, i32, inlineAsm, ptr, structType, voidType } from "ir-core";
import { type Cases, pairType } from "./fixture";

export const controlCases: Cases = {
  CreateRetVoid: ({ b }) => b.createRetVoid(),
  CreateRet: ({ b, declare }) => [
    b.createRetVoid(),
    b.setInsertPoint(declare("g", i32, []).appendBlock("entry")),
    b.createRet(3),
  ],
  CreateAggregateRet({ b, declare }) {
    const g = declare("g", pairType, [i32]);
    b.createRetVoid();
    b.setInsertPoint(g.appendBlock("entry"));
    b.createAggregateRet([g.args[0], 1]);
  },
  CreateUnreachable: ({ b }) => b.createUnreachable(),
  CreateBr: ({ b, block }) => b.createBr(block("next")),
  CreateCondBr({ b, c, d, block }) {
    const yes = block("yes");
    b.createCondBr(c, yes, block("no"));
    b.setInsertPoint(yes);
    b.createCondBr(d, block("hot"), block("cold"), { weights: [9, 1], unpredictable: true });
  },
  CreateSwitch: ({ b, x, block }) => b.createSwitch(x, block("other"), { weights: [9, 1] }).addCase(1, block("one")),
  CreateIndirectBr: ({ b, p, block }) => b.createIndirectBr(p).addDestination(block("next")),
  CreatePHI({ b, x, u, block, fast }) {
    const [entry, next] = [b.insertBlock, block("next")];
    b.createBr(next);
    b.setInsertPoint(next);
    fast();
    b.createPHI(i32, "r").addIncoming(x, entry);
    b.createPHI(f64).addIncoming(u, entry);
  },
  CreateCall({ b, x, y, u, p, declare, fast, accuracy }) {
    const g = declare("g", f64, [i32], true);
    b.createCall(g, [x, u], "r");
    b.createCall(g.functionType, p, [x]);
    b.createCall(g, [x], { bundles: [{ tag: "deopt", inputs: [y] }] });
    b.createCall(inlineAsm(functionType(voidType, []), "nop", "", { sideEffect: true }));
    fast();
    b.createCall(g, [x], { fpmath: accuracy() });
  },
  "CreateCall strict": ({ b, u, strict, declare }) => [
    strict(),
    b.createCall(declare("g", f64, []), [], "r"),
    b.createUnaryIntrinsic("fabs", u),
  ],
  CreateInvoke({ b, x, personality, block, declare, landingPad }) {
    personality();
    const [normal, pad] = [block("normal"), block("pad")];
    b.createInvoke(declare("g", i32, [i32]), normal, pad, [x], "r");
    landingPad(pad);
  },
  "CreateInvoke strict": ({ b, strict, unwind, landingPad }) => [strict(), unwind(), landingPad(b.insertBlock)],
  CreateCallBr({ b, x, block }) {
    const asm = inlineAsm(functionType(i32, [i32]), "", "=r,r,!i", { sideEffect: true });
    b.createCallBr(asm, block("next"), [block("jump")], [x], "r");
  },
  CreateLandingPad: ({ b, unwind }) => [
    unwind(),
    b.createLandingPad(structType([ptr, i32]), "r").addClause(constNull(ptr)),
  ],
  CreateResume: ({ b, p, unwind, landingPad }) => [unwind(), landingPad(b.insertBlock), b.createResume(p)],
  CreateCatchSwitch: ({ catchPad }) => catchPad(),
  CreateCatchPad: ({ catchPad }) => catchPad(),
  CreateCatchRet: ({ b, catchPad, block }) => b.createCatchRet(catchPad(), block("after")),
  CreateCleanupPad: ({ b, x, unwind }) => [unwind(), b.createCleanupPad(undefined, [x], "r")],
  CreateCleanupRet({ b, unwind, block }) {
    unwind();
    const outer = block("outer");
    b.createCleanupRet(b.createCleanupPad(), outer);
    b.setInsertPoint(outer);
    b.createCleanupRet(b.createCleanupPad());
  },
};
