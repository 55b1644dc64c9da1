// Reads and edits the code that esbuild has bundled.
const ts = require("typescript");

/** The syntax tree of a bundle. */
function parse(code) {
  return ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true);
}

/** The paths under packages/ of the sources that esbuild's comments in `code` name. */
function sourcesOf(code) {
  return [...code.matchAll(/^\/\/ packages\/(\S+)$/gm)].map((match) => match[1]);
}

/** The top-level classes of a bundle, by name. */
function classesOf(code) {
  const classes = new Map();
  for (const statement of parse(code).statements.filter(ts.isVariableStatement)) {
    for (const { name, initializer: node } of statement.declarationList.declarations) {
      if (node === undefined || !ts.isClassExpression(node)) continue;
      const base = node.heritageClauses?.[0].types[0].getText();
      classes.set(name.getText(), { node, base, constructor: node.members.find(ts.isConstructorDeclaration) });
    }
  }
  return classes;
}

/** `code` with each edit's `text` in place of what lies from its `start` up to its `end`. Edits must not overlap. */
function edited(code, edits) {
  const lastFirst = [...edits].sort((a, b) => b.start - a.start);
  return lastFirst.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

module.exports = { classesOf, edited, parse, sourcesOf };
