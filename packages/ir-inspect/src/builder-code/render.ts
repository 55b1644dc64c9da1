// Turns a program into text: decides which variables are declared, names them, and lists the imports.
import { type Code, forEachLeaf, Imported, List, Property, Shortcut, Variable } from "./code";
import { concat, depthOf, flat, group, INDENT, layOut, type Text } from "./layout";
import { propertyKey } from "./literals";
import { Names } from "./names";
import { type Destructuring, MOST_STATEMENTS, type Program, type Section, type Statement } from "./program";

/** An expression that is nested deeper gets a variable, which also bounds the recursion here. */
const DEEPEST_INLINED = 6;
const STATEMENTS_PER_PART = 500;
const BUILDER = "b";

/** The array for the values of each type, where they are too many for variables. */
const ARRAY_NAMES: Readonly<Record<string, string>> = {
  BasicBlock: "blocks",
  DILocation: "locations",
  GlobalVariable: "globals",
  IRBuilder: "builders",
  IRFunction: "functions",
  MDNode: "nodes",
  PHINode: "phis",
};

/** The text of `program`. */
export function render(program: Program): string {
  return new Renderer().program(program);
}

/** One function while it is being written. */
class Frame {
  readonly lines: string[] = [];
  /** The lines of the statements past `MOST_STATEMENTS`, in groups that each become a function. */
  readonly parts: string[][] = [];
  /** The arrays that hold what those statements define, by type. */
  readonly arrays = new Map<string, { readonly name: string; length: number }>();
  private count = 0;

  constructor(
    readonly names: Names,
    readonly indent: string,
  ) {}

  get isFull(): boolean {
    return this.count >= MOST_STATEMENTS;
  }

  /** Adds a statement, after the lines `heading`. */
  add(statement: Text, heading: readonly string[] = []): void {
    if (this.isFull && (this.count - MOST_STATEMENTS) % STATEMENTS_PER_PART === 0) this.parts.push([]);
    const [lines, indent] = this.isFull ? [this.parts.at(-1)!, this.indent + INDENT] : [this.lines, this.indent];
    for (const line of heading) if (line !== "" || lines.length > 0) lines.push(line && indent + line);
    layOut(concat(statement, ";"), indent, lines);
    this.count++;
  }
}

class Renderer {
  private readonly uses = new Map<Variable, number>();
  /** What stands for each variable: a name, an element of an array, or its value. */
  private readonly texts = new Map<Variable, Text>();
  private readonly inlined = new Set<Variable>();
  private readonly names = new Names();
  /** The names to import, and for each whether it is needed as a type only. */
  private readonly imports = new Map<string, boolean>();

  program({ sections, procedures, result }: Program): string {
    this.count(result);
    for (const procedure of procedures) this.countUses(procedure.sections);
    this.countUses(sections);
    this.names.reserve(BUILDER);

    const frame = new Frame(this.names, INDENT);
    this.sections(sections, frame);
    const names = procedures.map((procedure) => this.names.claim(procedure));
    names.forEach((name, i) => frame.add(`${name}()`, i === 0 ? [""] : []));
    const parts = this.callParts(frame);
    const bodies = procedures.map((procedure, i) => this.procedure(names[i], procedure.sections));
    const lines = [frame.lines, "", `${INDENT}return ${flat(this.text(result))};`, parts, bodies.flat()].flat();
    return [this.importLines(), "", "export function build(): Module {", lines, "}", ""].flat().join("\n");
  }

  /** Goes backwards, so that what only an unused value refers to is unused too. */
  private countUses(sections: readonly Section[]): void {
    for (const statement of sections.flatMap((section) => section.statements).reverse()) {
      if ("expression" in statement) this.count(statement.expression);
      else if (statement instanceof Variable) {
        if (statement.inlineWidth === 0 || this.uses.has(statement))
          this.count([statement.factory ?? "", statement.value]);
        this.names.reserve(statement.naming.type);
      } else if (statement.variables.some((variable) => this.uses.has(variable))) this.count(statement.source);
    }
  }

  private count(code: Code): void {
    forEachLeaf(code, (leaf) => {
      if (leaf instanceof Variable) this.uses.set(leaf, (this.uses.get(leaf) ?? 0) + 1);
      else if (leaf instanceof Imported) this.names.reserve(leaf.name);
    });
  }

  private procedure(name: string, sections: readonly Section[]): string[] {
    const frame = new Frame(new Names(this.names), INDENT + INDENT);
    this.sections(sections, frame);
    const parts = this.callParts(frame);
    return functionLines(name, INDENT, frame.lines.concat(parts));
  }

  private sections(sections: readonly Section[], frame: Frame): void {
    for (const { title, statements } of sections) {
      let heading = title === undefined ? [""] : ["", `// ${title}`];
      for (const statement of statements) {
        const text = this.statement(statement, frame);
        if (text === undefined) continue;
        frame.add(text, heading);
        heading = [];
      }
    }
  }

  /** Ends a function that was too long with its arrays and the calls of its parts. Returns the parts' own lines. */
  private callParts({ lines, parts, arrays, names, indent }: Frame): string[] {
    if (parts.length > 0) lines.push("", `${indent}// The rest is too long for one function.`);
    for (const [type, { name }] of arrays) lines.push(`${indent}const ${name}: ${this.typeName(type)}[] = [];`);
    return parts.flatMap((part, i) => {
      const name = names.claim({ hint: `part${i + 1}` });
      lines.push(`${indent}${name}();`);
      return functionLines(name, indent, part);
    });
  }

  private statement(statement: Statement, frame: Frame): Text | undefined {
    if ("expression" in statement) return this.text(statement.expression);
    return statement instanceof Variable ? this.definition(statement, frame) : this.destructuring(statement, frame);
  }

  private definition(variable: Variable, frame: Frame): Text | undefined {
    const { naming, inlineWidth } = variable;
    const uses = this.uses.get(variable) ?? 0;
    if (uses === 0) return inlineWidth === 0 ? this.text(variable.value) : undefined;
    const value = this.text(variable.value);
    if (uses === 1 && flat(value).length <= inlineWidth && depthOf(value) <= DEEPEST_INLINED) {
      this.texts.set(variable, value);
      this.inlined.add(variable);
      return undefined;
    }
    const made = this.made(variable, value);
    const name = frame.isFull ? nextElement(frame, naming.type) : claim(frame, variable);
    this.texts.set(variable, name);
    if (frame.isFull) return concat(`${name} = `, made);
    return concat(`const ${name}${naming.isAnnotated ? `: ${this.typeName(naming.type)}` : ""} = `, made);
  }

  private destructuring({ variables, source }: Destructuring, frame: Frame): Text | undefined {
    const names = variables.map((variable) => (this.uses.has(variable) ? claim(frame, variable) : ""));
    variables.forEach((variable, i) => this.texts.set(variable, names[i]));
    while (names.at(-1) === "") names.pop();
    if (names.length === 0) return undefined;
    return concat(concat("const ", group("array", names)), ` = ${flat(this.text(source))}`);
  }

  private text(code: Code): Text {
    if (typeof code === "string") return code;
    if (code instanceof Shortcut) return this.texts.get(code.variable)!;
    if (code instanceof Variable) {
      return this.inlined.has(code) ? this.made(code, this.texts.get(code)!) : this.texts.get(code)!;
    }
    if (code instanceof Imported) {
      if (!code.isType) this.imports.set(code.name, false);
      return this.typeName(code.name);
    }
    if (code instanceof Property) {
      const value = this.text(code.value);
      return value === code.key && code.value instanceof Variable ? value : concat(`${propertyKey(code.key)}: `, value);
    }
    const parts = (code instanceof List ? code.items : code).map((part) => this.text(part));
    return code instanceof List ? group(code.kind, parts) : parts.reduce(concat);
  }

  private made({ factory }: Variable, value: Text): Text {
    return factory === undefined ? value : concat(this.text(factory), group("arguments", [value]));
  }

  private typeName(name: string): string {
    if (!this.imports.has(name)) this.imports.set(name, true);
    return name;
  }

  private importLines(): string[] {
    const sorted = [...this.imports].sort(([a], [b]) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
    const names = sorted.map(([name, isType]) => (isType ? `type ${name}` : name));
    const lines: string[] = [];
    layOut(concat(concat("import ", group("object", names)), ' from "irloom";'), "", lines);
    return lines;
  }
}

/** A function has one builder, whose name is kept free for it. */
function claim({ names }: Frame, { naming }: Variable): string {
  return naming.type === "IRBuilder" ? BUILDER : names.claim(naming);
}

function nextElement({ arrays, names }: Frame, type: string): string {
  const hint = ARRAY_NAMES[type] ?? `${type[0].toLowerCase()}${type.slice(1)}s`;
  if (!arrays.has(type)) arrays.set(type, { name: names.claim({ hint }), length: 0 });
  const array = arrays.get(type)!;
  return `${array.name}[${array.length++}]`;
}

function functionLines(name: string, indent: string, body: readonly string[]): string[] {
  return ["", `${indent}function ${name}(): void {`].concat(body, `${indent}}`);
}
