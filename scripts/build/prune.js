// Cuts declaration files down to what the public names lead to. A helper that one source file exports for another
// is no promise to users, and its type may mention internal members, which the declarations leave out.
const ts = require("typescript");

const EVERYTHING = "*";

function declaredNames(statement) {
  const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return declarations.flatMap(({ name }) => name?.text ?? []);
}

/** The `a as b` parts of an import or export statement; `undefined` for any other statement. */
function specifiersOf(statement) {
  return (statement.importClause?.namedBindings ?? statement.exportClause)?.elements;
}

/** Calls `need(name, specifier)` for each name that `node` may refer to: in this file, or by `import("...").Name`. */
function forEachReference(node, need) {
  if (ts.isImportTypeNode(node)) {
    need(node.qualifier?.getFirstToken()?.text ?? node.qualifier?.text ?? EVERYTHING, node.argument.literal.text);
  } else if (ts.isQualifiedName(node) || ts.isPropertyAccessExpression(node)) {
    need(node.getText());
  } else if (ts.isIdentifier(node) && node.parent.name !== node) {
    need(node.text);
  }
  ts.forEachChild(node, (child) => forEachReference(child, need));
}

/** Adds to `kept` the statements and specifiers of `file` that give it `name`, and reports what they need in turn. */
function keepName(file, name, kept, need) {
  for (const statement of file.statements) {
    const from = statement.moduleSpecifier?.text;
    const isWanted = (own) => own === name || (name === EVERYTHING && !ts.isImportDeclaration(statement));
    const specifiers = specifiersOf(statement);
    if (specifiers !== undefined) {
      for (const specifier of specifiers.filter((specifier) => isWanted(specifier.name.text))) {
        kept.add(specifier);
        need((specifier.propertyName ?? specifier.name).text, from);
      }
    } else if (ts.isExportDeclaration(statement)) {
      // `export * from` may be where the name comes from.
      kept.add(statement);
      need(name, from);
    } else if (ts.isImportDeclaration(statement)) {
      // `import * as T`, whose members are asked for as `T.Name`.
      const [namespace, member] = name.split(".");
      if (member === undefined || statement.importClause?.namedBindings?.name.text !== namespace) continue;
      kept.add(statement);
      need(member, from);
    } else if (declaredNames(statement).some(isWanted)) {
      kept.add(statement);
      forEachReference(statement, need);
    }
  }
}

/** What is left of a statement. */
function keptText(statement, kept) {
  const specifiers = specifiersOf(statement);
  if (specifiers === undefined) return kept.has(statement) ? statement.getFullText() : "";
  const names = specifiers.filter((specifier) => kept.has(specifier)).map((specifier) => specifier.getText());
  return names.length === 0 ? "" : `\n${statement.getText().replace(/\{[^}]*\}/, () => `{ ${names.join(", ")} }`)}`;
}

/**
 * The part of `files` (texts by key) that the files `entries` lead to. `resolve(key, specifier)` gives the key of an
 * imported file, or `undefined` for one outside.
 */
function pruneDeclarations(files, entries, resolve) {
  const parsed = new Map();
  const kept = new Set();
  const wanted = new Set(entries.map((key) => `${EVERYTHING} ${key}`));
  for (const request of wanted) {
    const [name, key] = request.split(" ");
    if (!parsed.has(key)) parsed.set(key, ts.createSourceFile(key, files.get(key), ts.ScriptTarget.Latest, true));
    keepName(parsed.get(key), name, kept, (needed, specifier) => {
      const owner = specifier === undefined ? key : resolve(key, specifier);
      if (owner !== undefined) wanted.add(`${needed} ${owner}`);
    });
  }
  const textOf = (file) => file.statements.map((statement) => keptText(statement, kept)).join("");
  // Without the empty export, a file that has lost all its exports would export everything, or be no module.
  return new Map([...parsed].map(([key, file]) => [key, `${textOf(file)}\nexport {};\n`.trimStart()]));
}

module.exports = { pruneDeclarations };
