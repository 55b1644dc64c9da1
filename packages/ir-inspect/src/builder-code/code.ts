// TypeScript expressions as trees. Variables get their names, and lines their breaks, only when all is written.

/** An expression. A string is source text, and an array is its parts one after another. */
export type Code = string | Imported | Variable | Shortcut | Property | List | readonly Code[];

/** A name that irloom exports. */
export class Imported {
  constructor(
    readonly name: string,
    readonly isType: boolean,
  ) {}
}

/** What a variable is to be called, and what it holds. */
export interface Naming {
  /** The name to try first. */
  readonly hint: string;
  /** Added to the hint if that is taken: `return` becomes `returnBlock`. */
  readonly suffix?: string;
  /** A type that irloom exports and that the value fits. */
  readonly type: string;
  /** Whether to declare it with that type, since the inferred one would be wrong. */
  readonly isAnnotated?: boolean;
}

/** A `const`. It is declared only if something refers to it. */
export class Variable {
  constructor(
    readonly naming: Naming,
    public value: Code,
    /** If the value is no wider than this and is used once, it is written there. 0 if making it has an effect. */
    readonly inlineWidth = 0,
    /** The function that makes the variable's value of `value`, if that is only a literal. */
    readonly factory?: Code,
  ) {}
}

/** A use of a variable in a place that also takes the literal that its factory is given. */
export class Shortcut {
  constructor(readonly variable: Variable) {}
}

/** One entry of an object literal. */
export class Property {
  constructor(
    readonly key: string,
    readonly value: Code,
  ) {}
}

/** How the items of a list are enclosed and separated. A `sum` is strings with `+` between them. */
export type ListKind = "arguments" | "array" | "object" | "sum";

/** Items that go on one line if they fit. */
export class List {
  constructor(
    readonly kind: ListKind,
    readonly items: readonly Code[],
  ) {}
}

/** The entries of an options object. Those that are `undefined` are left out. */
export type Options = Readonly<Record<string, Code | undefined>>;

/** A name from irloom, for a value or a type. */
export function api(name: string, isType = false): Imported {
  return new Imported(name, isType);
}

/** A call. Arguments that are `undefined` are left out at the end. */
export function call(callee: Code, ...args: readonly (Code | undefined)[]): Code {
  let count = args.length;
  while (count > 0 && args[count - 1] === undefined) count--;
  const given = args.slice(0, count).map((arg) => arg ?? "undefined");
  return [callee, new List("arguments", given)];
}

/** A call of a method. */
export function method(target: Code, name: string, ...args: readonly (Code | undefined)[]): Code {
  return call([target, `.${name}`], ...args);
}

/** `new`, with a class from irloom. */
export function construct(className: string, ...args: readonly (Code | undefined)[]): Code {
  return call(["new ", api(className)], ...args);
}

/** An assignment to a property. */
export function assign(target: Code, property: string, value: Code): Code {
  return [target, `.${property} = `, value];
}

/** An array literal. */
export function array(items: readonly Code[]): Code {
  return new List("array", items);
}

/** An object literal. */
export function object(entries: readonly (readonly [key: string, value: Code])[]): Code {
  const properties = entries.map(([key, value]) => new Property(key, value));
  return new List("object", properties);
}

/** An object literal of the options that are given, if there are any. */
export function options(all: Options): Code | undefined {
  const given = Object.entries(all).filter((entry): entry is [string, Code] => entry[1] !== undefined);
  return given.length === 0 ? undefined : object(given);
}

/** The value of an option that is off by default. */
export function flag(isSet: boolean): Code | undefined {
  return isSet ? "true" : undefined;
}

/** Calls `visit` for each variable, import and piece of text in `code`. */
export function forEachLeaf(code: Code, visit: (leaf: string | Imported | Variable) => void): void {
  if (typeof code === "string" || code instanceof Imported || code instanceof Variable) visit(code);
  else if (code instanceof Shortcut) visit(code.variable);
  else if (code instanceof Property) {
    visit(code.key);
    forEachLeaf(code.value, visit);
  } else for (const part of code instanceof List ? code.items : code) forEachLeaf(part, visit);
}

/** About how many columns `code` takes on one line. */
export function roughWidth(code: Code): number {
  let width = 0;
  forEachLeaf(code, (leaf) => {
    width += 1 + (typeof leaf === "string" ? leaf : leaf instanceof Imported ? leaf.name : leaf.naming.hint).length;
  });
  return width;
}
