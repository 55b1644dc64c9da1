// V8 keeps a fast path for at most four classes at each property access in the source. The constructors of `Value` and
// `Instruction` see dozens, so each of their stores would search a table: a fifth of the time to build a module.
// The build therefore copies their bodies into each instruction class, in place of its `super(...)` call. The
// originals stay for the other values, and do nothing when they are called without arguments.
const ts = require("typescript");

/** The top-level classes of a bundle, by name. */
function classesOf(file) {
  const classes = new Map();
  for (const statement of file.statements.filter(ts.isVariableStatement)) {
    for (const { name, initializer } of statement.declarationList.declarations) {
      if (initializer === undefined || !ts.isClassExpression(initializer)) continue;
      const base = initializer.heritageClauses?.[0].types[0].getText();
      classes.set(name.getText(), { base, constructor: initializer.members.find(ts.isConstructorDeclaration) });
    }
  }
  return classes;
}

/** The constructor that `super(...)` runs in a class that extends `base`. */
function inheritedConstructor(classes, base) {
  const found = classes.get(base);
  return found && (found.constructor ?? inheritedConstructor(classes, found.base));
}

function isSuperCall(statement) {
  return ts.isExpressionStatement(statement) && statement.expression.expression?.kind === ts.SyntaxKind.SuperKeyword;
}

/** A block that does what `call` does, given the constructors that it runs, from the nearest to the root. */
function expand(call, [constructor, ...further]) {
  const args = call.expression.arguments.map((arg) => arg.getText());
  const temporary = (i) => `$${further.length}_${i}`;
  const saved = args.map((arg, i) => `const ${temporary(i)} = ${arg};`);
  const bound = constructor.parameters.map((parameter, i) => {
    if (parameter.getText() !== parameter.name.getText()) throw new Error(`Cannot inline ${parameter.getText()}`);
    return `const ${parameter.getText()} = ${i < args.length ? temporary(i) : "void 0"};`;
  });
  const body = constructor.body.statements.map((step) => (isSuperCall(step) ? expand(step, further) : step.getText()));
  return `{ ${saved.join(" ")} { ${[...bound, further.length === 0 ? "super();" : "", ...body].join(" ")} } }`;
}

function skipWithoutArguments(constructor, statements) {
  const start = constructor.body.getStart() + 1;
  return { start, end: start, text: ` if (${constructor.parameters[0].getText()} === void 0) { ${statements} }` };
}

/** The bundle `code`, with the constructors of `Instruction` and `Value` copied into the instruction classes. */
function inlineConstructors(code) {
  if (!/^var Instruction = class\b/m.test(code)) return code;
  const classes = classesOf(ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true));
  const [instruction, value] = ["Instruction", "Value"].map((name) => classes.get(name).constructor);
  const edits = [skipWithoutArguments(instruction, "super(); return;"), skipWithoutArguments(value, "return;")];
  for (const { base, constructor } of classes.values()) {
    if (constructor === undefined || inheritedConstructor(classes, base) !== instruction) continue;
    const call = constructor.body.statements.find(isSuperCall);
    edits.push({ start: call.getStart(), end: call.end, text: expand(call, [instruction, value]) });
  }
  edits.sort((a, b) => b.start - a.start);
  return edits.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

module.exports = { inlineConstructors };
