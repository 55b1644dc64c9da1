import * as ir from "irloom";
import { f64, functionType, i1, i32, i64, Opcode, ptr, structType, voidType } from "irloom";
import { withFunction } from "../../packages/ir-builder/test/debug-info/setup";
import { table } from "./samples";

/** A function with a diamond of blocks, and a block `spare` that is still open. */
function diamond() {
  const m = new ir.Module("sample", { target: "x86_64-linux-gnu" });
  const g = m.addGlobal("g", i32, { initializer: i32.const(0) });
  const callee = m.addFunction("callee", functionType(i32, [i32, ptr]));
  const f = m.addFunction("f", functionType(i32, [i32, ptr, i1, f64]));
  f.personality = m.addFunction("personality", functionType(i32, [], { varArg: true }));
  const [x, p, c, u] = f.args;
  const [entry, left, right, end, spare] = ["entry", "left", "right", "end", "spare"].map((name) =>
    f.appendBlock(name),
  );
  const b = new ir.IRBuilder(entry);
  const sum = b.createNSWAdd(x, 1, "sum") as ir.Instruction;
  const unused = b.createICmpSLT(x, 2, "unused") as ir.ICmpInst;
  const call = b.createCall(callee, [sum, p], "call");
  const branch = b.createCondBr(c, left, right);
  for (const block of [left, right]) b.withInsertPoint(block, () => b.createBr(end));
  b.setInsertPoint(end);
  const phi = b.createPHI(i32, "phi").addIncoming(sum, left).addIncoming(x, right);
  b.createRet(phi);
  b.setInsertPoint(spare);
  const add = <I extends ir.Instruction>(instruction: I) => b.insert(instruction);
  const loose = () => unused.clone();
  const [node, md, layout] = [m.metadata.tuple(["node"]), m.metadata, m.dataLayout];
  const values = { g, callee, x, p, c, u, sum, unused, call, branch, phi };
  return { m, f, b, entry, left, right, end, spare, add, loose, node, md, layout, ...values };
}

const Pair = structType([i32, f64]);
const lanes = ir.constNull(ir.vectorType(i32, 4));

export const instructions = table(diamond, {
  operators: ({ add, x, u, c }) => [
    [add(ir.BinaryOperator.create(Opcode.Add, x, x, "r")), add(ir.UnaryOperator.create(Opcode.FNeg, u, "r"))],
    [add(ir.ICmpInst.create("eq", x, x, "r")), add(ir.FCmpInst.create("olt", u, u, "r"))],
    [add(ir.CastInst.create(Opcode.ZExt, x, i64, "r")), add(ir.SelectInst.create(c, x, x, "r"))],
    add(ir.FreezeInst.create(x, "r")),
  ],
  memory: ({ add, x, p }) => [
    [add(ir.AllocaInst.create(i32, 4, { name: "r" })), add(ir.GetElementPtrInst.create(i32, p, [x], "r"))],
    [add(ir.LoadInst.create(i32, p, 4, "r")), add(ir.StoreInst.create(x, p, 4)), add(ir.VAArgInst.create(p, i32, "r"))],
  ],
  atomics: ({ add, x, p }) => [
    [add(ir.FenceInst.create("acquire", "singlethread")), add(ir.AtomicRMWInst.create("add", p, x, 4, "seq_cst", "r"))],
    add(ir.AtomicCmpXchgInst.create(p, x, x, 4, "seq_cst", "seq_cst", "r")),
  ],
  elements: ({ add, x }) => [
    [add(ir.ExtractElementInst.create(lanes, x, "r")), add(ir.InsertElementInst.create(lanes, x, x, "r"))],
    [
      add(ir.ShuffleVectorInst.create(lanes, lanes, [0, 5], "r")),
      add(ir.ExtractValueInst.create(ir.poison(Pair), [0], "r")),
    ],
    add(ir.InsertValueInst.create(ir.poison(Pair), x, [0], "r")),
  ],
  call: ({ add, callee, x, p }) => add(ir.CallInst.create(callee.functionType, callee, [x, p], { name: "r" })),
  callBr({ add, left, right }) {
    const asm = ir.inlineAsm(functionType(voidType), "", "!i");
    add(ir.CallBrInst.create(asm.functionType, asm, left, [right], [], {}));
  },
  invoke({ add, b, f, callee, x, p, left }) {
    const pad = f.appendBlock("pad");
    add(ir.InvokeInst.create(callee.functionType, callee, left, pad, [x, p], { name: "r" }));
    b.setInsertPoint(pad);
    const exception = add(ir.LandingPadInst.create(ptr, "r"));
    exception.addClause(ir.constNull(ptr));
    add(ir.ResumeInst.create(exception));
  },
  funclets({ add, b, f, callee, x, p, left }) {
    const [dispatch, handler, cleanup] = ["dispatch", "handler", "cleanup"].map((name) => f.appendBlock(name));
    const none = ir.constNull(ir.tokenType);
    b.createInvoke(callee, left, dispatch, [x, p]);
    const catchSwitch = b.withInsertPoint(dispatch, () => add(ir.CatchSwitchInst.create(none, cleanup, "r")));
    catchSwitch.addHandler(handler);
    b.setInsertPoint(handler);
    add(ir.CatchReturnInst.create(add(ir.CatchPadInst.create(catchSwitch, [p], "r")), left));
    b.setInsertPoint(cleanup);
    add(ir.CleanupReturnInst.create(add(ir.CleanupPadInst.create(none, [p], "r")), undefined));
  },
  branch: ({ add, c, left, right }) => add(ir.BranchInst.create(left, right, c)),
  return: ({ add, x }) => add(ir.ReturnInst.create(x)),
  unreachable: ({ add }) => add(ir.UnreachableInst.create()),
  switch({ add, x, left, right }) {
    const choice = add(ir.SwitchInst.create(x, left));
    return [
      choice.addCase(1, right),
      choice.addCase(2, right),
      choice.findCaseValue(2),
      choice.removeCase(0),
      choice.cases(),
    ];
  },
  indirectBr({ add, p, left, right }) {
    const jump = add(ir.IndirectBrInst.create(p));
    return [jump.addDestination(left), jump.addDestination(right), jump.removeDestination(0)];
  },
  phi: ({ phi, x, left, right }) => [
    [
      phi.incoming(),
      phi.getIncomingValue(0),
      phi.getIncomingBlock(0),
      phi.getBasicBlockIndex(left),
      phi.getIncomingValueForBlock(left),
    ],
    [phi.setIncomingValue(0, x), phi.setIncomingBlock(0, left), phi.replaceIncomingBlockWith(left, left)],
    [phi.removeIncomingValue(1), phi.addIncoming(x, right), ir.PHINode.create(i32, "r")],
  ],
});

export const editing = table(diamond, {
  operands: ({ sum, x }) => [
    sum.operands(),
    sum.getOperand(0),
    sum.setOperand(1, x),
    sum.replaceUsesOfWith(x, i32.const(2)),
  ],
  use: ({ sum, x }) => [
    sum.getOperandUse(1).get(),
    sum.getOperandUse(1).set(x),
    sum.uses(),
    sum.users(),
    sum.asValue(),
  ],
  replaceAllUsesWith: ({ sum, x }) => sum.replaceAllUsesWith(x),
  replaceUsesWithIf: ({ sum, x }) => sum.replaceUsesWithIf(x, () => true),
  successors: ({ branch, right }) => [branch.successors(), branch.getSuccessor(0), branch.setSuccessor(0, right)],
  flags: ({ sum, unused }) => [
    sum.setFlags({ nuw: true }),
    sum.copyIRFlags(sum.clone()),
    sum.dropPoisonGeneratingFlags(),
    unused.swapOperands(),
  ],
  attachments: ({ sum, node }) => [sum.setMetadata("note", node), sum.getMetadata("note"), sum.allMetadata()],
  placing: ({ sum, call, unused, loose }) => [
    [loose().insertBefore(call), loose().insertAfter(sum), sum.comesBefore(call)],
    [unused.moveBefore(sum), unused.moveAfter(call), unused.removeFromParent()],
  ],
  erase: ({ unused }) => unused.eraseFromParent(),
  arguments: ({ call, x }) => [call.getArgOperand(0), call.setArgOperand(0, x), call.getOperandBundle("deopt")],
  callAttributes: ({ call }) => [call.addFnAttr("cold"), call.addRetAttr("noundef"), call.addParamAttr(1, "nonnull")],
  blocks: ({ end, entry, call }) => [end.phis(), entry.successors(), end.predecessors(), entry.splitAt(call, "rest")],
  removePredecessor: ({ end, left }) => end.removePredecessor(left),
  newBlock: ({ f, end }) => [ir.BasicBlock.create("new", f, end), ir.BasicBlock.create("loose").insertInto(f, end)],
  moveBlock: ({ spare, left, right }) => [spare.moveBefore(left), spare.moveAfter(right), spare.removeFromParent()],
  eraseBlock: ({ spare }) => spare.eraseFromParent(),
  list({ spare: { instructions: list }, entry, unused, call, loose }) {
    const [first, second] = [loose(), loose()];
    return [
      [list.append(first), list.prepend(second), list.insertBefore(loose(), first), list.insertAfter(loose(), first)],
      [list.has(first), list.reversed(), list.remove(first), list.erase(second)],
      list.splice(undefined, entry.instructions, unused, call),
    ];
  },
  dominators({ f, entry, left, right }) {
    const tree = new ir.DominatorTree(f);
    return [
      [tree.isReachableFromEntry(left), tree.getIDom(left), tree.getChildren(entry), tree.dominates(entry, left)],
      [tree.properlyDominates(entry, left), tree.findNearestCommonDominator(left, right)],
    ];
  },
});

export const globals = table(diamond, {
  setTarget: ({ m }) => m.setTarget("aarch64-linux-gnu"),
  addFunction: ({ m }) =>
    m.addFunction("h", functionType(i32, [i32]), {
      argNames: ["a"],
      callingConv: "fastcc",
      attributes: { fn: "cold" },
    }),
  getOrInsertFunction: ({ m }) => m.getOrInsertFunction("h", functionType(i32, [i32]), { section: "s" }),
  addGlobal: ({ m }) =>
    m.addGlobal("h", i32, { initializer: i32.const(1), constant: true, linkage: "internal", align: 8 }),
  addAlias: ({ m, g }) => m.addAlias("h", i32, g, { linkage: "internal" }),
  addIFunc({ m }) {
    const resolver = m.addFunction("resolver", functionType(ptr));
    new ir.IRBuilder(resolver.appendBlock()).createRet(null);
    m.addIFunc("h", functionType(voidType), resolver, { linkage: "internal" });
  },
  lookUps: ({ m, f }) => [
    m.getNamedValue("g"),
    m.getFunction("f"),
    m.getGlobal("g"),
    m.getAlias("a"),
    m.getIFunc("i"),
    f.symbols.lookup("sum"),
    f.symbols.names(),
  ],
  comdat: ({ m, g }) => (g.comdat = m.getOrInsertComdat("g", "any")),
  globalAttachments: ({ g, node }) => [
    g.setMetadata("note", node),
    g.addMetadata("note", node),
    g.getMetadata("note"),
    g.allMetadata(),
  ],
  removeGlobal: ({ g, m }) => [g.removeFromParent(), m.addGlobal("h", i32).eraseFromParent()],
  attributes: ({ f, p }) => [
    f.addFnAttr("cold"),
    f.addRetAttr("noundef"),
    f.addParamAttr(1, { align: 4 }),
    p.addAttr("nonnull"),
  ],
  body: ({ f }) => [f.instructions(), f.deleteBody()],
  writer({ m, f, b }) {
    const writer = new ir.ModuleWriter(m, () => {});
    return [b.createUnreachable(), writer.writeFunction(f), writer.finish()];
  },
});

export const values = table(diamond, {
  constants: () => [i32.const(1).equals(i32.const(1)), f64.const(1), f64.fromBits(1n), i32.equals(i64)],
  aggregates: ({ g }) => {
    const text = ir.constString("text") as ir.ConstantDataArray;
    const table = ir.constArray(ptr, [g, g]);
    const others = [lanes, ir.poison(Pair), ir.constSplat(ir.vectorType(i32, 4), i32.const(1)), i32.const(1)];
    return [
      text.toBytes(),
      text.getAsString(),
      table.equals(text),
      [text, table, ...others].map((each) => each.getAggregateElement(0)),
    ];
  },
  setBody({ m }) {
    const type = ir.namedStruct("S");
    type.setBody([i32, f64], { packed: true });
    m.addGlobal("s", type);
  },
  attributeList({ callee }) {
    const list = ir.AttributeList.from({ fn: "cold" })
      .addFn("nounwind")
      .addRet("noundef")
      .addParam(1, "nonnull")
      .merge({ fn: "nofree" });
    callee.attributes = list.removeFn("cold").removeRet("noundef").removeParam(1, "nonnull");
    return [list.param(0), list.equals(list), list.toLiteral()];
  },
  attributeSet() {
    const set = ir.AttributeSet.from({ align: 4 })
      .add("nonnull")
      .remove("nonnull")
      .filter(() => true);
    return [set.has("align"), set.get("align"), set.getString("a-b"), set.equals(set), set.toLiteral()];
  },
  sizes: ({ layout }) => [
    [
      layout.getTypeSizeInBits(Pair),
      layout.getTypeStoreSize(Pair),
      layout.getTypeStoreSizeInBits(Pair),
      layout.getTypeAllocSize(Pair),
    ],
    [
      layout.getTypeAllocSizeInBits(Pair),
      layout.getABITypeAlign(Pair),
      layout.getPrefTypeAlign(Pair),
      layout.getIndexedOffsetInType(Pair, [0, 1]),
    ],
  ],
  pointers: ({ layout }) => [
    [
      layout.getPointerSize(0),
      layout.getPointerSizeInBits(0),
      layout.getPointerABIAlignment(0),
      layout.getPointerPrefAlignment(0),
    ],
    [
      layout.getIndexSizeInBits(0),
      layout.getIntPtrType(0),
      layout.getIndexType(ptr),
      layout.isNonIntegralAddressSpace(0),
    ],
    [layout.getAddressSpaceName(0), layout.getNamedAddressSpace("global"), layout.isLegalInteger(32)],
  ],
  structLayout({ layout }) {
    const fields = layout.getStructLayout(Pair);
    return [fields.getElementOffset(1), fields.getElementOffsetInBits(1), fields.getElementContainingOffset(9)];
  },
});

export const metadata = table(diamond, {
  named: ({ md, node }) => [
    md.addNamed("a", node),
    md.setNamed("b", [node]),
    md.getNamed("a"),
    md.named(),
    md.removeNamed("a"),
  ],
  nodes: ({ md, node }) =>
    md.addNamed("a", md.tuple([node]), md.distinctTuple(["text"]), md.expression(["DW_OP_deref"])),
  debugNodes: ({ md }) => [
    md.node("DIFile", { filename: "a", directory: "" }),
    md.distinctNode("DIBasicType", { name: "int" }).update({ size: 32 }),
  ],
  flags: ({ md }) => [
    md.addModuleFlag("warning", "key", 1),
    md.setModuleFlag("warning", "key", 2),
    md.getModuleFlag("key"),
  ],
  nodeOperands({ md, node }) {
    const [temporary, list] = [md.temporary(), md.distinctTuple([null])];
    md.addNamed("a", list);
    return [list.setOperand(0, temporary), list.getOperand(0), list.is("DIFile"), temporary.replaceAllUsesWith(node)];
  },
});

export const records = table(() => withFunction(), {
  location: ({ m, b, n, subprogram }) => (b.createRet(n).debugLoc = m.metadata.location(1, 2, subprogram, undefined)),
  addDebugInfo: ({ m, di, file, int }) =>
    m.addGlobal("g", i32).addDebugInfo(di.createGlobalVariableExpression(file, "g", "", file, 1, int, false)),
  records({ b, n, entry, here, variable, empty }) {
    const record = ir.DbgRecord.create("value", { location: n, variable, expression: empty, debugLoc: here });
    entry.addDebugRecord(record);
    entry.removeDebugRecord(record);
    const ret = b.createRet(n);
    const copies = [record.clone(), record.clone(), record.clone()];
    for (const each of [record, ...copies]) ret.addDebugRecord(each);
    return [
      record.update({ location: i32.const(1) }),
      ret.removeDebugRecord(copies[0]),
      copies[1].removeFromParent(),
      copies[2].eraseFromParent(),
    ];
  },
});
