// Moves the functions that most programs never call out of a chunk, into a file that is read when one of them is.
// Classes and tables stay, so no object exists twice.
const ts = require("typescript");
const { requireCall } = require("./commonjs");
const { edited, parse, sourcesOf } = require("./syntax");

/** The sources whose functions move. Loading must call none of them, since they get the chunk's names only once. */
const RARE = [
  /^ir-core\/src\/fold\/(?!integers|gep)/,
  /^ir-core\/src\/(cloning|flow|numeric)\//,
  /^ir-core\/src\/(values\/asm-constraints|intrinsics\/(patterns|signatures|instances|immediates))/,
  /^ir-builder\/src\/folders\/simplify\//,
  /^ir-print\/src\/(graphviz\/|highlight)/,
];

/** A superset of the names that `text` mentions. */
function wordsOf(text) {
  return new Set(text.match(/[\w$]+/g));
}

function descendants(node, found = []) {
  ts.forEachChild(node, (child) => void (found.push(child), descendants(child, found)));
  return found;
}

function declaredNames(statement) {
  if (ts.isFunctionDeclaration(statement)) return [statement.name.text];
  const declarations = statement.declarationList?.declarations ?? [];
  return declarations.flatMap(({ name }) => name.elements?.map((element) => element.name.text) ?? name.text);
}

/** The functions of `RARE`, except those that mention a top-level variable which changes. */
function rareFunctions(file, names) {
  const assigned = descendants(file).filter((node) => ts.isIdentifier(node) && ts.isAssignmentTarget(node));
  const changing = new Set(assigned.map(({ text }) => text).filter((name) => names.has(name)));
  let source = "";
  return file.statements.filter((statement) => {
    source = sourcesOf(statement.getFullText())[0] ?? source;
    if (!ts.isFunctionDeclaration(statement) || !RARE.some((pattern) => pattern.test(source))) return false;
    return ![...wordsOf(statement.getText())].some((word) => changing.has(word));
  });
}

/** The CommonJS chunk `code` as its `common` part and, if it has any, the `rare` part, which must be saved as `path`. */
function splitRare(code, path) {
  const file = parse(code);
  const names = new Set(file.statements.flatMap(declaredNames));
  const moved = rareFunctions(file, names);
  if (moved.length === 0) return { common: code };
  const cuts = moved.map((node) => ({ start: node.getStart(), end: node.end, text: "" }));
  const rest = edited(code, cuts);
  const functions = moved.map((node) => node.getText()).join("\n");
  const movedNames = moved.flatMap(declaredNames);
  const mentioned = wordsOf(rest);
  const called = movedNames.filter((name) => mentioned.has(name));
  const needed = [...wordsOf(functions)].filter((name) => names.has(name) && !movedNames.includes(name));
  const load = `var rareCode;\nfunction rare() { return rareCode ??= ${requireCall(path)}({ ${needed} }); }\n`;
  const standIns = called.map((name) => `function ${name}(...args) { return rare().${name}(...args); }\n`);
  return {
    common: rest + load + standIns.join(""),
    rare: `"use strict";\nmodule.exports = ({ ${needed} }) => {\n${functions}\nreturn { ${called} };\n};\n`,
  };
}

module.exports = { splitRare };
