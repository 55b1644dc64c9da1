import { type Fields, IRError, Module, namedStruct, type PointerType, type StructType, type Type } from "ir-core";
import {
  checkArgumentCount,
  checkName,
  checkOptions,
  compareByIdentity,
  inspectAsText,
  isType,
  referenceText,
  refuse,
  refuseSurplusArguments,
  show,
  sizedProblem,
} from "ir-core/internal";
import type { Expr } from "../expr/expr";
import { exceptionsOf } from "./module-exceptions";

/** MSVC's tables list every base for each type, so a longer chain would cost quadratic space. */
const MAX_BASES = 256;

/** The options of `declareException`. */
export interface ExceptionOptions<B extends Fields = Fields> {
  /** The type that it is a kind of. It gets that type's fields first, and that type's handlers catch it. */
  base?: ExceptionType<B>;
}

/** What to do about exceptions of one type; `ExceptionType.handler` makes one. */
export interface ExceptionHandler {
  /** The type that it catches, with all that have it as a base. */
  readonly type: ExceptionType;
  /** Emits the handler. */
  body(payload: Expr): void;
}

/** A handler for every exception. It gets the unwinder's own pointer to the exception, or null on MSVC. */
export type CatchAll = (exception: Expr<PointerType>) => void;

/** A type of exception whose payload has the fields `F`; `declareException` makes one. */
export class ExceptionType<F extends Fields = Fields> {
  private constructor(
    /** The module that declares it. */
    readonly module: Module,
    /** The name. Types of one name in different modules are the same type once those are linked. */
    readonly name: string,
    /** The type of what a handler gets. */
    readonly payload: StructType<F>,
    /** The type that it is a kind of. */
    readonly base: ExceptionType | undefined,
  ) {}

  /** @internal */
  static _create(module: Module, name: string, payload: StructType, base: ExceptionType | undefined): ExceptionType {
    return new ExceptionType(module, name, payload, base);
  }

  /** A handler for the `catch` list of `b.try`. `body` gets a copy of the payload. */
  handler(body: (payload: Expr<StructType<F>>) => void): ExceptionHandler {
    if (typeof body !== "function") throw new IRError(`handler: expected a JavaScript function, got ${show(body)}`);
    return { type: this, body };
  }

  /** The name. */
  toString(): string {
    return `the exception type ${show(this.name)}`;
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
  }
}

/**
 * Declares a type of exception whose payload has these fields, for `b.throw` and `b.try`. From then on, the deferred
 * code of each function in `module` runs for exceptions too.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- with no fields or base there are no keys
export function declareException<const F extends Fields = {}, B extends Fields = {}>(
  module: Module,
  name: string,
  fields?: F,
  options?: ExceptionOptions<B>,
): ExceptionType<B & F>;
export function declareException(
  module: Module,
  name: string,
  fields: Fields = {},
  options: ExceptionOptions = {},
): ExceptionType {
  const operation = "declareException";
  checkArgumentCount(operation, arguments, 4);
  if (!(module instanceof Module)) throw new IRError(`${operation}: expected a module, got ${show(module)}`);
  checkOptions(operation, options, ["base"]);
  const { base } = options;
  if (base !== undefined) refuse(operation, exceptionTypeProblem(base, module) ?? basesProblem(base));
  refuse(operation, nameProblem(module, checkName(`${operation}: the name`, name)) ?? fieldsProblem(fields, base));
  const type = ExceptionType._create(module, name, namedStruct(name, { ...fieldsOf(base), ...fields }), base);
  exceptionsOf(module).names.add(name);
  return type;
}

/** Why `type` is no exception type of `module`. */
export function exceptionTypeProblem(type: unknown, module: Module | undefined): string | undefined {
  if (!(type instanceof ExceptionType)) return `expected what declareException gives, got ${show(type)}`;
  return type.module === module ? undefined : `${type} belongs to another module; declare it in this one too`;
}

/** `type` and its bases, the most special first. */
export function ancestryOf(type: ExceptionType): ExceptionType[] {
  const types: ExceptionType[] = [];
  for (let at: ExceptionType | undefined = type; at !== undefined; at = at.base) types.push(at);
  return types;
}

function basesProblem(base: ExceptionType): string | undefined {
  return ancestryOf(base).length > MAX_BASES ? `a type can have at most ${MAX_BASES} bases in a chain` : undefined;
}

function fieldsOf(type: ExceptionType | undefined): Record<string, Type> {
  const { fieldNames = [], elements = [] } = type?.payload ?? {};
  return Object.fromEntries(fieldNames.map((name, i) => [name, elements[i]]));
}

function nameProblem(module: Module, name: string): string | undefined {
  const { names, unprotected } = exceptionsOf(module);
  if (name === "") return "an exception type needs a name";
  if (names.has(name)) return `the module already has an exception type ${show(name)}`;
  const earlier = unprotected.find((fn) => fn.parent === module && !fn.isDeclaration);
  if (earlier === undefined) return undefined;
  const problem = `${referenceText(earlier)} was built for a module without exceptions, so one would skip its cleanups`;
  return `${problem}; declare an exception type, even one that is never thrown, before that function`;
}

function fieldsProblem(fields: Fields, base: ExceptionType | undefined): string | undefined {
  if (typeof fields !== "object" || fields === null || isType(fields) || Array.isArray(fields)) {
    return `the payload is an object of fields, as in { code: i32 }; got ${show(fields)}`;
  }
  for (const [name, type] of Object.entries(fields)) {
    if (base?.payload.fieldNames?.includes(name)) return `the base already has a field ${show(name)}`;
    const problem = sizedProblem(`field ${show(name)}`, type);
    if (problem !== undefined) return problem;
  }
  return undefined;
}
