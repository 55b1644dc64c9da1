// What tsc says of calls and of booleans. The other static types are tested in fluent/typings.test.ts.
import { join } from "node:path";
import { ROOT } from "test-support";
import ts from "typescript";

const HEADER = `
  import * as ir from "irloom";
  import { f64, functionType, i1, i32, i64, ptr } from "irloom";
  declare const b: ir.IRBuilder, m: ir.Module, block: ir.BasicBlock, plain: ir.Value, anything: any;
  declare const x: ir.Value<ir.I32>, y: ir.Value<ir.I64>, flag: ir.Value<ir.I1>, p: ir.Value<ir.PointerType>;
  declare const unknownCallee: ir.IRFunction, unknownType: ir.FunctionType, values: ir.Value[];
  const type = functionType(f64, [i32, i1]), f = m.addFunction("f", type);
`.replaceAll("\n", " ");

const ACCEPTED = [
  "b.createFNeg(b.createCall(f, [x, true], 'r')); b.createFNeg(b.createCall(type, p, [1, flag], { tail: true }))",
  "b.createCall(functionType(i32), p); b.createCall(m.addFunction('g', functionType(i32)))",
  "b.createCall(unknownCallee, values); b.createCall(unknownType, plain, values, 'r')",
  "b.createCall(anything, [x], 'r'); b.createCall(anything, p, [x], 'r')",
  "b.createCall({ functionType: type, asValue: () => p }, [x, flag])",
  "b.createInvoke(f, block, block, [x, false]); b.createInvoke(type, p, block, block, [x, false], 'r')",
  "<R extends ir.Type, P extends readonly ir.Type[]>(g: ir.Callee<R, P, false>, args: ir.Operands<P>): ir.CallInst<R> => b.createCall(g, args)",
  "<R extends ir.Type>(g: ir.FunctionType<R, [], false>): ir.CallInst<R> => b.createCall(g, p, [])",
  "<C extends ir.IRFunction>(g: C) => b.createCall(g, values)",
  "b.createAnd(true, flag); b.createXor(flag, true); b.createSelect(flag, true, false); b.createNot(false)",
  "b.createStore(true, p); b.createZExt(true, i32); b.createICmpEQ(flag, false); b.createPHI(i1).addIncoming(true, block)",
  "class Counting extends ir.IRBuilder { override createAdd<T extends ir.Type>(l: ir.IntValue<T>, r: ir.Operand<T>) { return super.createAdd<T>(l, r); } }",
];

const MISTAKES = [
  ["b.createCall(f, [y, flag])", "Type 'Value<I64>' is not assignable to type 'Operand<I32>'"],
  ["b.createCall(f, [y, flag], 'r')", "Type 'Value<I64>' is not assignable to type 'Operand<I32>'"],
  ["b.createCall(type, p, [y, flag])", "Type 'Value<I64>' is not assignable to type 'Operand<I32>'"],
  ["b.createInvoke(f, block, block, [y, flag], 'r')", "Type 'Value<I64>' is not assignable to type 'Operand<I32>'"],
  ["b.createCall(f, [x])", "Source has 1 element(s) but target requires 2"],
  ["b.createCall(type, x, [x, flag])", "is not assignable to parameter of type 'ValueLike<PointerType>'"],
  ["b.createCall(f, [x, flag], { nsw: true })", "'nsw' does not exist"],
  ["b.createCall(f, [true, flag])", "is not assignable to type 'Operand<I32>'"],
  ["b.createAdd(x, true)", "'Operand<I32>'"],
];

const LINES = [...ACCEPTED, ...MISTAKES.map(([code]) => code)];
const messages = new Map<string, string>();

beforeAll(() => {
  const path = join(__dirname, "typings.generated.ts");
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (join(name) === path ? [HEADER, ...LINES].join(";\n") : ts.sys.readFile(name));
  const program = ts.createProgram([path], { ...options, noUnusedLocals: false }, host);
  const file = program.getSourceFile(path)!;
  for (const { start, messageText } of program.getSemanticDiagnostics(file)) {
    const code = LINES[file.getLineAndCharacterOfPosition(start!).line - 1] ?? HEADER;
    messages.set(code, ts.flattenDiagnosticMessageText(messageText, "\n"));
  }
});

test.each(ACCEPTED)("%s compiles", (code) => {
  expect(messages.get(HEADER)).toBeUndefined();
  expect(messages.get(code)).toBeUndefined();
});

test.each(MISTAKES)("%s does not compile", (code, message) => {
  expect(messages.get(code)).toContain(message);
  expect(messages.get(code)).not.toContain("overload");
});
