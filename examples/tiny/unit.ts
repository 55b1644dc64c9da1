// What all the functions of one module share: the IR for Tiny's types and signatures, debug info, and the C library.
import { basename, dirname } from "node:path";
import {
  declareException,
  DIBuilder,
  type ExceptionType,
  type FunctionOptions,
  functionType,
  i1,
  i32,
  i64,
  i8,
  type IRFunction,
  Module,
  namedStruct,
  ptr,
  type StructType,
  type TaggedUnionType,
  taggedUnionType,
  type Type,
  voidType,
} from "irloom";
import type * as tiny from "./program";

/** A string does not own its bytes, and no NUL need follow them, so a slice costs no copy. */
export const STRING = namedStruct("string", { bytes: ptr, length: i64 });

/** `code` takes `captures` as its first argument. No name in Tiny has a dot, so this one is free. */
export const CLOSURE = namedStruct("tiny.closure", { code: ptr, captures: ptr });

const BUILT_IN = { int: i64, bool: i1, string: STRING, void: voidType, closure: CLOSURE };

/** Reads an entry that the checker has made sure of. */
export function lookUp<K, V>(map: Map<K, V>, key: K): V {
  const value = map.get(key);
  if (value === undefined) throw new Error("the compiler has used something before declaring it");
  return value;
}

function declareCLibrary(m: Module) {
  const size = m.dataLayout.getIntPtrType();
  // A call that cannot throw needs no path to the deferred code around it.
  const options: FunctionOptions = { attributes: { fn: "nounwind" } };
  return {
    malloc: m.addFunction("malloc", functionType(ptr, [size]), options),
    printf: m.addFunction("printf", functionType(i32, [ptr], { varArg: true }), options),
  };
}

export class Unit {
  readonly module: Module;
  readonly c: ReturnType<typeof declareCLibrary>;
  readonly structs = new Map<string, StructType>();
  readonly unions = new Map<string, TaggedUnionType>();
  readonly exceptions = new Map<string, ExceptionType>();
  readonly functions = new Map<tiny.Routine, IRFunction>();
  private readonly di: DIBuilder;

  constructor(path: string, target: string) {
    this.module = new Module(basename(path), { target });
    this.c = declareCLibrary(this.module);
    this.di = new DIBuilder(this.module);
    this.di.createCompileUnit("DW_LANG_C", this.di.createFile(basename(path), dirname(path)), "Tiny");
    // The debug type of everything else follows from its IR type.
    const char = this.di.deriveType(i8, { name: "char", encoding: "DW_ATE_signed_char" });
    this.di.deriveType(STRING, { fields: { bytes: { pointee: char } } });
  }

  type(type: tiny.Type): Type {
    if (!("members" in type)) return BUILT_IN[type.kind];
    return type.kind === "union" ? lookUp(this.unions, type.name) : lookUp(this.structs, type.name);
  }

  declareType({ kind, name, members }: tiny.DataType): void {
    const types = Object.fromEntries([...members].map(([member, type]) => [member, this.type(type)]));
    if (kind === "union") this.unions.set(name, taggedUnionType(name, types));
    if (kind === "struct") this.structs.set(name, namedStruct(name, types));
    if (kind === "exception") {
      const exception = declareException(this.module, name, types);
      this.exceptions.set(name, exception);
      this.structs.set(name, exception.payload);
    }
  }

  /** A generator returns its handle, and a closure gets its captures before its parameters. */
  declareRoutine(routine: tiny.Routine): IRFunction {
    const { kind, name, at } = routine;
    const params = routine.params.map(({ type }) => this.type(type));
    const result = kind === "gen" ? ptr : this.type(routine.result);
    const type = functionType(result, kind === "closure" ? [ptr, ...params] : params);
    // The prefix keeps a function named `main` or `printf` apart from C's.
    const symbol = kind === "closure" ? `tiny.closure.${at.line}.${at.column}` : `tiny.${name}`;
    const fn = this.module.addFunction(symbol, type, { linkage: "internal" });
    this.di.describeFunction(fn, { name, line: at.line });
    this.functions.set(routine, fn);
    return fn;
  }
}
