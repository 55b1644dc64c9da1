import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as ir from "irloom";
import { corpusFiles, execOk, ROOT, runCpp, testWith, tool, writeTempFile } from "test-support";

const words = (text) => text.trim().split(/\s+/);
const OF_INSTRUCTIONS = words(`isUnaryOp isBinaryOp isCast isFuncletPad isIntDivRem isShift isBitwiseLogicOp
  isCommutative isAssociative isIdempotent isNilpotent mayReadFromMemory mayWriteToMemory mayReadOrWriteMemory mayThrow
  willReturn mayHaveSideEffects isSafeToRemove isAtomic isVolatile isLifetimeStartOrEnd isDebugOrPseudoInst isEHPad
  hasPoisonGeneratingFlags hasPoisonGeneratingAnnotations hasMetadata hasOneUser`);
const OF_CALLS = words(`isIndirectCall isInlineAsm isTailCall isMustTailCall doesNotAccessMemory onlyReadsMemory
  onlyWritesMemory onlyAccessesArgMemory onlyAccessesInaccessibleMemory doesNotThrow doesNotReturn isNoInline
  isConvergent cannotDuplicate`);
const OF_BLOCKS = words("hasAddressTaken isEHPad isLandingPad canSplitPredecessors");

/** The lines that oracle.cpp prints for a function. */
function answers(f: ir.IRFunction, layout: ir.DataLayout) {
  const locals = [...f.args, ...[...f.blocks].flatMap((block) => [block, ...block.instructions])];
  const numbers = new Map(locals.map((value, i) => [value, i]));
  const ask = (object, queries) => queries.filter((query) => object[query]);
  const nameOf = (value) => (value instanceof ir.GlobalValue ? `global${Buffer.byteLength(value.name)}` : "other");
  const show = (what, value) => value && `${what}=${numbers.get(value) ?? nameOf(value)}`;

  const ofCall = (call) => [
    ask(call, OF_CALLS),
    show("returnedArgOperand", call.returnedArgOperand),
    call.intrinsicID,
    words("nonnull noundef readonly writeonly readnone").map((kind) => [
      call.hasRetAttr(kind) && `ret:${kind}`,
      call.args.map((_, i) => call.paramHasAttr(i, kind) && `${i}:${kind}`),
    ]),
    call.args.map((_, i) => call.getParamAttr(i, "align") && `${i}:align=${call.getParamAttr(i, "align")}`),
  ];
  const ofPointer = (pointer) => [
    show("casts", pointer.stripPointerCasts()),
    show("aliases", pointer.stripPointerCastsAndAliases()),
    show("inbounds", pointer.stripInBoundsOffsets()),
    [false, true].map((allowNonInbounds) => {
      const { base, offset } = pointer.stripAndAccumulateConstantOffsets(layout, { allowNonInbounds });
      return `${show("base", base)}+${offset}`;
    }),
  ];
  const ofGEP = (gep, offset = gep.accumulateConstantOffset(layout)) => [
    ask(gep, ["hasAllZeroIndices", "hasAllConstantIndices"]),
    offset !== undefined && `offset=${offset}`,
  ];
  const earlier: ir.Instruction[] = [];
  const ofInstruction = (it) => [
    it.opcodeName,
    ask(it, OF_INSTRUCTIONS),
    it.hasNUses(2) && "twoUses",
    it.isUsedOutsideOfBlock(it.parent) && "usedOutside",
    it.accessType && (it.accessType === it.type ? "accessesResult" : "accessesOperand"),
    it.type !== ir.voidType && show("after", it.insertionPointAfterDef),
    ask(it, ["isEquality"]),
    it instanceof ir.CallBase && ofCall(it),
    it instanceof ir.GetElementPtrInst && ofGEP(it),
    it.operands().map((operand) => operand.type.kind === "pointer" && ofPointer(operand)),
    earlier
      .slice(-6)
      .map((other) => [
        it.isSameOperationAs(other) && show("sameOperation", other),
        it.isIdenticalToWhenDefined(other) && show("sameWhenDefined", other),
        it.isIdenticalTo(other) && show("identical", other),
      ]),
    void earlier.push(it),
  ];
  const ofBlock = (block) => [
    "block",
    ask(block, OF_BLOCKS),
    words("uniquePredecessor uniqueSuccessor terminatingMustTailCall").map((query) => show(query, block[query])),
    block.hasNPredecessors(2) && "twoPredecessors",
  ];
  return locals.slice(f.args.length).map((value) => {
    const parts: any[] = value instanceof ir.BasicBlock ? ofBlock(value) : ofInstruction(value);
    return { value, line: parts.flat(5).filter(Boolean).join(" ") };
  });
}

function expectLLVMsAnswers(paths: string[]) {
  const oracle = readFileSync(join(__dirname, "oracle.cpp"), "utf8");
  const outputs = runCpp(oracle, { args: paths }).split("end of file\n");
  const differences = paths.flatMap((path, i) => {
    const m = ir.parseIR(readFileSync(path));
    const layout = new ir.DataLayout(String(m.dataLayout));
    const ours = [...m.functions].flatMap((f) => answers(f, layout));
    const theirs = outputs[i].split("\n").slice(0, -1);
    expect([path, ours.length]).toEqual([path, theirs.length]);
    return ours.flatMap(({ value, line }, j) => {
      const only = (a, b) => words(a).filter((word) => !words(b).includes(word));
      return line === theirs[j]
        ? []
        : `${path}: ${value}: ours ${only(line, theirs[j])}; LLVM ${only(theirs[j], line)}`;
    });
  });
  expect(differences.slice(0, 40)).toEqual([]);
}

testWith("c++", "rare instructions get LLVM's answers", () => expectLLVMsAnswers([join(__dirname, "cases.ll")]));

testWith(["c++", "clang"], "compiled C and C++ get LLVM's answers", () => {
  const compiled = ["features.c", "features.cpp"].map((name) => {
    const source = join(ROOT, "packages/ir-verify/test/sources", name);
    const flags = name.endsWith(".cpp") ? ["-std=c++20"] : ["-fenable-matrix"];
    return writeTempFile("unit.ll", execOk(tool("clang"), [...flags, "-w", "-O1", "-S", "-emit-llvm", source, "-o-"]));
  });
  expectLLVMsAnswers(compiled);
});

testWith(["c++", "corpus"], "every instruction of the corpus gets LLVM's answers", () => {
  expectLLVMsAnswers(corpusFiles("valid"));
});
