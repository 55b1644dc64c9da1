// Finds the public methods of every class that irloom exports, and lets a test stand between them and their callers.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as irloom from "irloom";

const PACKAGES = join(__dirname, "../../packages");
/** These take no argument that a user chooses. */
const PROTOCOL = ["constructor", "toString", "toJSON", "valueOf"];

/** A public method: `holder[key]`. */
export interface Method {
  /** Such as `IRBuilder.createAdd`. */
  readonly name: string;
  readonly holder: any;
  readonly key: string;
}

const CLASS = /^(?:export )?(?:abstract )?class (\w+)([^]*?)^}/gm;
const HIDDEN_METHOD = /(?:^ {2}(?:private|protected) |@internal(?:(?!\*\/)[^])*\*\/\n {2})(?:\w+ )*\*?(\w+)[<(]/gm;
const FAMILIES = /addFamilies\(this, \[([^\]]*)\]/;

/** The source of each class, by name. Only the source knows which methods are private. */
function classSources(): Map<string, string> {
  const files = readdirSync(PACKAGES).flatMap((name) => sourceFilesIn(join(PACKAGES, name), false));
  const matches = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(CLASS)]);
  const sources = new Map<string, string>();
  // A class that is not exported may share its name with one that is.
  for (const [, name, source] of matches) sources.set(name, (sources.get(name) ?? "") + source);
  return sources;
}

/** The private, protected and internal methods of a class and of its families. */
function hiddenMethodsOf(className: string, sources: Map<string, string>): string[] {
  const source = sources.get(className) ?? "";
  const families = FAMILIES.exec(source)?.[1].match(/\w+/g) ?? [];
  const own = [...source.matchAll(HIDDEN_METHOD)].map(([, key]) => key);
  return [...own, ...families.flatMap((family) => hiddenMethodsOf(family, sources))];
}

function sourceFilesIn(folder: string, isSource: boolean): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isSource && path.endsWith(".ts") ? [path] : [];
    return isSource || entry.name === "src" ? sourceFilesIn(path, true) : [];
  });
}

/** The exported classes and their base classes, by name. */
function exportedClasses(): Map<string, any> {
  const classes = new Map<string, any>();
  for (let type of Object.values(irloom) as any[]) {
    for (; typeof type === "function" && String(type).startsWith("class"); type = Object.getPrototypeOf(type)) {
      classes.set(type.name.replace(/^_/, ""), type);
    }
  }
  return classes;
}

/** Every public method, static or not. */
export function publicMethods(): Method[] {
  const sources = classSources();
  return [...exportedClasses()].flatMap(([className, type]) => {
    const hidden = [...PROTOCOL, ...hiddenMethodsOf(className, sources)];
    return [type, type.prototype].flatMap((holder) =>
      Object.entries(Object.getOwnPropertyDescriptors(holder))
        .filter(([key, { value }]) => typeof value === "function" && !key.startsWith("_") && !hidden.includes(key))
        .map(([key]) => ({ name: `${className}.${key}`, holder, key })),
    );
  });
}

/** Stands in for a call: `proceed` makes it, with any arguments. */
export type Interceptor = (method: Method, args: unknown[], proceed: (args: unknown[]) => unknown) => unknown;

let current: Interceptor | undefined;

/** Runs `body`, and gives `interceptor` the calls that it and its callbacks make, but not those within the library. */
export function intercepting<R>(interceptor: Interceptor | undefined, body: () => R): R {
  const outer = current;
  current = interceptor;
  try {
    return body();
  } finally {
    current = outer;
  }
}

/** Makes `method` ask the current interceptor. */
export function makeInterceptable(method: Method): void {
  const original = method.holder[method.key];
  method.holder[method.key] = function (this: unknown, ...args: unknown[]) {
    const interceptor = current;
    if (interceptor === undefined) return original.apply(this, args);
    const resuming = (arg: unknown) =>
      typeof arg === "function" ? (...given: unknown[]) => intercepting(interceptor, () => arg(...given)) : arg;
    const proceed = (actual: unknown[]) => original.apply(this, actual.map(resuming));
    return intercepting(undefined, () => interceptor(method, args, proceed));
  };
}
