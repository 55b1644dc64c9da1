// V8 keeps a fast path for at most four classes at each property access in the source. The constructors of `Value` and
// `Instruction` see dozens, so each of their stores would search a table, and each `super(...)` is a slow call besides.
// The build therefore makes each kind of value a base class whose constructor does all the steps itself, and then
// links its prototypes as `extends` would have.
const ts = require("typescript");
const { classesOf, edited } = require("./syntax");

/** The classes whose descendants are flattened. */
const ROOTS = ["Value", "IntrusiveList"];

const INHERIT = `function inherit(derived, base) {
  Object.setPrototypeOf(derived, base);
  Object.setPrototypeOf(derived.prototype, base.prototype);
}
`;

/** The constructors that `super(...)` runs in a class that extends `base`, nearest first, if they end in a root. */
function inheritedConstructors(classes, base) {
  const found = classes.get(base);
  if (found === undefined) return undefined;
  const further = ROOTS.includes(base) ? [] : inheritedConstructors(classes, found.base);
  return further && (found.constructor === undefined ? further : [found.constructor, ...further]);
}

function isSuperCall(statement) {
  return ts.isExpressionStatement(statement) && statement.expression.expression?.kind === ts.SyntaxKind.SuperKeyword;
}

function hasSpread(constructor) {
  return constructor.body.statements.find(isSuperCall)?.expression.arguments.some(ts.isSpreadElement);
}

/** Whether `constructor` means the same when it is copied into another. */
function isCopyable(constructor) {
  const isPlain = constructor.parameters.every(({ name, dotDotDotToken }) => ts.isIdentifier(name) && !dotDotDotToken);
  return isPlain && !hasSpread(constructor) && !/\b(return|arguments)\b|\bsuper\./.test(constructor.body.getText());
}

/** A block that does what `call` does, given the constructors that it runs. */
function expand(call, [constructor, ...further]) {
  const args = call.expression.arguments.map((arg) => arg.getText());
  const temporary = (i) => `$${further.length}_${i}`;
  const saved = args.map((arg, i) => `const ${temporary(i)} = ${arg};`);
  const bound = constructor.parameters.map(({ name, initializer }, i) => {
    const fallback = initializer?.getText() ?? "void 0";
    if (i >= args.length) return `let ${name.text} = ${fallback};`;
    return `let ${name.text} = ${initializer ? `${temporary(i)} === void 0 ? ${fallback} : ` : ""}${temporary(i)};`;
  });
  const body = constructor.body.statements.map((step) => (isSuperCall(step) ? expand(step, further) : step.getText()));
  return `{ ${saved.join(" ")} { ${[...bound, ...body].join(" ")} } }`;
}

/** The edits that turn a derived class into a base class. */
function flatten({ node, base, constructor }, inherited) {
  const call = constructor.body.statements.find(isSuperCall);
  const { name, parent: list } = node.parent;
  return [
    { start: node.heritageClauses[0].getStart(), end: node.members.pos, text: "{" },
    { start: call.getStart(), end: call.end, text: expand(call, inherited) },
    { start: list.parent.end, end: list.parent.end, text: `\ninherit(${name.text}, ${base});` },
  ];
}

/** The bundle `code`, with the descendants of `ROOTS` that stand beside them flattened. */
function flattenClasses(code) {
  if (!ROOTS.some((root) => code.includes(`var ${root} = class`))) return code;
  const classes = classesOf(code);
  const edits = [...classes.values()].flatMap((found) => {
    const inherited = found.constructor && inheritedConstructors(classes, found.base);
    return inherited?.every(isCopyable) && !hasSpread(found.constructor) ? flatten(found, inherited) : [];
  });
  return edited(code, edits) + INHERIT;
}

module.exports = { flattenClasses };
