import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "test-support";
import ts from "typescript";

const ACCEPTED = join(__dirname, "typings.accept.ts");
const ACCEPTED_CONTROL = join(__dirname, "control.accept.ts");
const REJECTED = join(__dirname, "typings.reject.ts");
const KALEIDOSCOPE = join(ROOT, "examples/kaleidoscope/codegen.ts");

/** Code that must not compile, and what the first line of tsc's message must say. */
// prettier-ignore
const MISTAKES: [code: string, message: string][] = [
  ["b.createAdd(a32, a64)", "'Operand<I32>'"],
  ["b.createFAdd(a32, a32)", "'FloatValue<I32>'"],
  ["b.createAdd(d, d)", "'IntValue<F64>'"],
  ["b.createAdd(v4, v8)", "'Operand<Ints<4>>'"],
  ["b.createAdd(1, a32)", "'IntValue<Type>'"],
  ["b.createFAdd(d, 1n)", "'Operand<F64>'"],
  ["b.createAdd(a32, a32, { exact: true })", "'exact' does not exist"],
  ["b.createAdd(a32, 1).eraseFromParent()", "'eraseFromParent' does not exist"],
  ["b.createAdd(b.createLoad(f64, p), 1)", "'IntValue<F64>'"],
  ["b.createAdd(a32, b.createLoad(i64, p))", "'Operand<I32>'"],
  ["b.createAdd(b.createCall(exit, [0]), 1)", "'IntValue<VoidType>'"],
  ["b.createLoad(i32, a32)", "'ValueLike<PointerType>'"],
  ['b.createICmp("olt", a32, a32)', "'\"olt\"' is not assignable"],
  ["b.createCondBr(a32, block, block)", "'boolean | ValueLike<I1>'"],
  ['b.createCondBr(b.createICmp("eq", v4, v4), block, block)', "'boolean | ValueLike<I1>'"],
  ["b.createCall(pow, [d])", "Argument of type '[Value<F64>]' is not assignable"],
  ["b.createCall(pow, [d, a64])", "'Operand<I32>'"],
  ["b.createPHI(i32).addIncoming(a64, block)", "'Operand<I32>'"],
  ["x.add(y)", "'Operand<I32>'"],
  ["x.fadd(x)", "'this' of type 'FloatExpr'"],
  ["z.add(1)", "'this' of type 'IntExpr'"],
  ["x.slt(y)", "'Operand<I32>'"],
  ["z.slt(z)", "'this' of type 'IntOrPointerExpr<F64>'"],
  ["x.sqrt()", "'this' of type 'FloatExpr'"],
  ["z.zext(i64)", "'this' of type 'IntExpr'"],
  ["x.smulWithOverflow(y)", "'Operand<I32>'"],
  ["x.add(counter)", "'Operand<I32>'"],
  ["x.select(x, x)", "'this' of type 'AnyExpr<I1 | VectorType<I1, number>>'"],
  ["x.eq(0).select(x, y)", "'ValueOrLiteral<I32>'"],
  ["x.lane(0)", "'this' of type 'VectorExpr<I32>'"],
  ["lanes.withLane(0, y)", "'Operand<I32>'"],
  ["x.deref(i32)", "'this' of type 'AnyExpr<PointerType>'"],
  ["x.field(0)", "'this' of type 'StructExpr<I32>'"],
  ['point.load().field("w")', "'FieldKey<Point>'"],
  ["counter.set(z)", "'Operand<I32>'"],
  ['point.field("w")', "'FieldKey<Point>'"],
  ['point.field("x").store(x)', "'Operand<F64>'"],
  ["point.at(0)", "'this' of type 'ArrayPlace<Point>'"],
  ["point.deref(i32)", "'this' of type 'Holding<PointerType>'"],
  ['floats.field("x")', "'this' of type 'StructPlace<ArrayType<F32>>'"],
  ["floats.at(z)", "'Index'"],
  ["x.add(true)", "'Operand<I32>'"],
  ["point.copyFrom(floats)", "'Holding<"],
  ["b.struct(point.staticType(), { x: 1 })", "'{ x: number; }' is not assignable"],
  ["b.struct(point.staticType(), { x: 1, y })", "'Operand<F64>'"],
  ['b.variant(Option, "many", 1)', "'\"many\"' is not assignable"],
  ['b.variant(Option, "some")', "Expected 3-4 arguments, but got 2"],
  ['b.variant(Option, "some", z)', "'Operand<I32>'"],
  ["b.alloca(Option).match({ some: () => {} })", "'{ some: () => void; }' is not assignable"],
  ["b.alloca(Option).load().match({ some: (n) => n.fadd(1), none() {} })", "'this' of type 'FloatExpr'"],
  ["b.alloca(Option).matchValue(i32, { some: () => z, none: () => 0 })", "'ArmValue<I32>'"],
  ["point.match({})", "'this' of type 'TaggedUnionPlace<Point>'"],
  ["b.call(pow, z)", "Expected 3-4 arguments"],
  ["b.call(pow, z, y)", "'Operand<I32>'"],
  ["b.call(exit, x, x)", "'CalleeOptions'"],
  ["b.call(printf, p, 1)", "'boolean | ValueLike<Type> | CalleeOptions'"],
  ["b.call(address)", "LoweredCallee"],
  ["b.return(z)", "'Returned<I32>'"],
  ["b.return()", "Expected 1 arguments, but got 0"],
  ["b.returnVoid()", "'VoidFunctionBuilder'"],
  ["procedure.return(x)", "'Returned<VoidType>'"],
  ["b.if(x, () => {})", "'ValueLike<I1>'"],
  ["b.if(x === x, () => {})", "'ValueLike<I1>'"],
  ["b.while(x.slt(1), () => {})", "'Condition'"],
  ["b.choose(x.slt(0), () => x, () => z)", "'ValueOrLiteral<I32>'"],
  ["b.choose(x.slt(0), () => x, () => {})", "'() => ValueOrLiteral<I32>'"],
  ["b.range(x, y, () => {})", "'Bound<I32>'"],
  ["b.range(0, z, () => {})", "'Bound<F64>'"],
  ["b.switch(x, [[a64, () => {}]])", "'Value<I64>' is not assignable to type 'Operand<I32>"],
  ["const wide: Expr<I64> = x", "'Expr<I64>'"],
  ["const wideVariable: Variable<I64> = counter", "'Variable<I64>'"],
  ["const wrongPlace: Place<I64> = point", "'Place<I64>'"],
  ["const wrongBuilder: FunctionBuilder<I64> = b", "'FunctionBuilder<I64>'"],
  ["defineFunction(pow, (_b, _x, _n, _extra) => {})", "args_0: Expr<F64>, args_1: Expr<I32>"],
];

const FIXTURES = readFileSync(join(__dirname, "typings.fixture.ts"), "utf8")
  .match(/^export declare const .*/gm)!
  .flatMap((line) => line.match(/\w+(?=: )/g)!);
const HEADER = [
  `import { defineFunction, f64, i32, i64 } from "irloom";`,
  `import type { Expr, FunctionBuilder, I64, Place, Variable } from "irloom";`,
  `import { ${FIXTURES.join(", ")} } from "./typings.fixture";`,
].join(" ");

let program: ts.Program;

beforeAll(() => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options, types: ["node"] };
  const host = ts.createCompilerHost(options);
  const rejected = [HEADER, ...MISTAKES.map(([code]) => `${code};`)].join("\n");
  host.readFile = (path) => (join(path) === REJECTED ? rejected : ts.sys.readFile(path));
  program = ts.createProgram([ACCEPTED, ACCEPTED_CONTROL, REJECTED, KALEIDOSCOPE], options, host);
});

/** The line of each error in a file, counted from 0, and the first line of its message. */
function errorsIn(path: string): { line: number; message: string }[] {
  const file = program.getSourceFile(path)!;
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => ({
    line: file.getLineAndCharacterOfPosition(error.start!).line,
    message: ts.flattenDiagnosticMessageText(error.messageText, "\n").split("\n")[0],
  }));
}

test.each([
  { name: "typed and plain values", path: ACCEPTED },
  { name: "scopes, exceptions and coroutines", path: ACCEPTED_CONTROL },
  { name: "the code generator of Kaleidoscope", path: KALEIDOSCOPE },
])("$name: it compiles with no cast", ({ path }) => {
  expect(errorsIn(path)).toEqual([]);
  const casts: string[] = [];
  const visit = (node: ts.Node): void => {
    const isCast = ts.isAssertionExpression(node) || ts.isNonNullExpression(node);
    if (isCast || node.kind === ts.SyntaxKind.AnyKeyword) casts.push(node.getText());
    node.forEachChild(visit);
  };
  visit(program.getSourceFile(path)!);
  expect(casts).toEqual([]);
});

test.each(MISTAKES.map(([code, message], i) => ({ code, message, line: i + 1 })))(
  "$code does not compile",
  ({ message, line }) => {
    const errors = errorsIn(REJECTED).filter((error) => error.line === line || error.line === 0);
    expect(errors.map((error) => error.message)).toEqual([expect.stringContaining(message)]);
    expect(errors[0].message.length).toBeLessThan(250);
  },
);
