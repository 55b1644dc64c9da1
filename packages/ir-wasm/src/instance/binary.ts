// The little of wasm's binary format that is needed: the engine does not tell the types of functions, and a table
// takes no JavaScript function.
import { decodeText } from "ir-core/internal";
import type { Signature, Slot } from "../border/signature";

const VALUE_TYPES = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c } as const;
const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, export: 7 };
const KINDS = ["function", "table", "memory", "global", "tag"] as const;
const FUNCTION_TYPE = 0x60;

/** One of wasm's types of number. */
export type ValueType = keyof typeof VALUE_TYPES;

/** A function's type in wasm, as the codes of its value types. */
export interface WasmType {
  readonly params: readonly number[];
  readonly results: readonly number[];
}

/** What a wasm module imports. */
export interface WasmImport {
  readonly group: string;
  readonly name: string;
  readonly kind: (typeof KINDS)[number];
  /** Present for a function. */
  readonly type?: WasmType;
  /** The least size of a memory. */
  readonly pages?: number;
}

/** The type with these parameters and results. */
export function wasmType(params: readonly ValueType[], results: readonly ValueType[]): WasmType {
  return { params: params.map((type) => VALUE_TYPES[type]), results: results.map((type) => VALUE_TYPES[type]) };
}

/** The type that LLVM gives a function with this signature. */
export function wasmTypeOf({ params, result }: Signature): WasmType {
  const valueType = (slot: Slot): ValueType =>
    slot.kind === "float"
      ? "f32"
      : slot.kind === "double"
        ? "f64"
        : slot.kind === "int" && slot.bits > 32
          ? "i64"
          : "i32";
  return wasmType(params.map(valueType), result.kind === "void" ? [] : [valueType(result)]);
}

/** Whether two types are equal. */
export function isSameType(a: WasmType, b: WasmType): boolean {
  return a.params.join() === b.params.join() && a.results.join() === b.results.join();
}

class Reader {
  at = HEADER.length;

  constructor(private readonly bytes: Uint8Array) {}

  byte(): number {
    return this.bytes[this.at++];
  }

  /** An unsigned LEB128 number. */
  number(): number {
    for (let value = 0, scale = 1; ; scale *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) return value;
    }
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  name(): string {
    return decodeText(Uint8Array.from(this.list(() => this.byte())));
  }

  /** The lower of a pair of limits. */
  limits(): number {
    const [flags, least] = [this.byte(), this.number()];
    if (flags & 1) this.number();
    return least;
  }
}

/** The entries of a section, which are none if the module lacks it. */
function readSection<T>(bytes: Uint8Array, id: number, readEntry: (reader: Reader) => T): T[] {
  const reader = new Reader(bytes);
  while (reader.at < bytes.length) {
    const [section, size] = [reader.byte(), reader.number()];
    if (section === id) return reader.list(() => readEntry(reader));
    reader.at += size;
  }
  return [];
}

/** The imports of a module that LLVM's linker wrote. */
export function readImports(bytes: Uint8Array): WasmImport[] {
  const types = readSection(bytes, SECTION.type, readType);
  return readSection(bytes, SECTION.import, (reader) => readImport(reader, types));
}

/** The type of each function that such a module exports, by name. */
export function readExportTypes(bytes: Uint8Array): Map<string, WasmType> {
  const types = readSection(bytes, SECTION.type, readType);
  const functions = [
    ...readImports(bytes).flatMap(({ type }) => type ?? []),
    ...readSection(bytes, SECTION.function, (reader) => types[reader.number()]),
  ];
  const exports = readSection(bytes, SECTION.export, (reader) => ({
    name: reader.name(),
    kind: KINDS[reader.byte()],
    index: reader.number(),
  }));
  return new Map(exports.filter(({ kind }) => kind === "function").map(({ name, index }) => [name, functions[index]]));
}

function readType(reader: Reader): WasmType {
  reader.byte(); // FUNCTION_TYPE
  return { params: reader.list(() => reader.byte()), results: reader.list(() => reader.byte()) };
}

function readImport(reader: Reader, types: readonly WasmType[]): WasmImport {
  const entry = { group: reader.name(), name: reader.name(), kind: KINDS[reader.byte()] };
  if (entry.kind === "function") return { ...entry, type: types[reader.number()] };
  if (entry.kind === "memory") return { ...entry, pages: reader.limits() };
  // The others have a byte, and then a table's limits, a global's mutability or a tag's type.
  reader.byte();
  if (entry.kind === "table") reader.limits();
  else reader.number();
  return entry;
}

/** `items` after their number. */
function counted(items: readonly number[]): number[] {
  const count = [];
  for (let rest = items.length; ; rest >>>= 7) {
    if (rest < 0x80) return [...count, rest, ...items];
    count.push((rest & 0x7f) | 0x80);
  }
}

/** A module that imports a function of this type as `f.f`, and exports it as `f`. */
export function passThroughModule({ params, results }: WasmType): Uint8Array {
  const name = counted(["f".charCodeAt(0)]);
  const firstFunction = [KINDS.indexOf("function"), 0];
  const sectionWith = (id: number, ...entry: number[]): number[] => [id, ...counted([1, ...entry])];
  return Uint8Array.from([
    ...HEADER,
    ...sectionWith(SECTION.type, FUNCTION_TYPE, ...counted(params), ...counted(results)),
    ...sectionWith(SECTION.import, ...name, ...name, ...firstFunction),
    ...sectionWith(SECTION.export, ...name, ...firstFunction),
  ]);
}
