// Reads the string of a data layout. It refuses what LLVM refuses, for the same reasons.
import { IRError } from "../errors";

/** The least and the preferred alignment, in bytes. */
export interface Alignments {
  readonly abi: number;
  readonly preferred: number;
}

/** The pointers of one address space. */
export interface PointerSpec extends Alignments {
  readonly bits: number;
  readonly indexBits: number;
  /** Whether the bits of a pointer may change, or do not tell all about it. */
  readonly isOpaqueToIntegers: boolean;
  readonly name: string | undefined;
}

/** What a layout string says, over LLVM's defaults. Alignments are keyed by width, and pointers by address space. */
export interface LayoutSpec {
  isLittleEndian: boolean;
  allocaAddressSpace: number;
  programAddressSpace: number;
  globalsAddressSpace: number;
  stackAlignment: number | undefined;
  functionPointer: { readonly align: number; readonly followsFunction: boolean } | undefined;
  legalIntegers: number[];
  aggregates: Alignments;
  /** Whether a vector whose width is not in `vectors` is aligned as its element, and not by its size. */
  alignsVectorsAsElements: boolean;
  readonly integers: Map<number, Alignments>;
  readonly floats: Map<number, Alignments>;
  readonly vectors: Map<number, Alignments>;
  readonly pointers: Map<number, PointerSpec>;
  readonly nonIntegralSpaces: Set<number>;
  readonly spaceNames: Set<string>;
}

function naturallyAligned(...widths: number[]): Map<number, Alignments> {
  return new Map(widths.map((bits) => [bits, { abi: bits / 8, preferred: bits / 8 }]));
}

function defaultSpec(): LayoutSpec {
  const pointer = { bits: 64, indexBits: 64, abi: 8, preferred: 8, isOpaqueToIntegers: false, name: undefined };
  return {
    isLittleEndian: true,
    allocaAddressSpace: 0,
    programAddressSpace: 0,
    globalsAddressSpace: 0,
    stackAlignment: undefined,
    functionPointer: undefined,
    legalIntegers: [],
    aggregates: { abi: 1, preferred: 8 },
    alignsVectorsAsElements: false,
    integers: naturallyAligned(8, 16, 32).set(64, { abi: 4, preferred: 8 }),
    floats: naturallyAligned(16, 32, 64, 128),
    vectors: new Map(),
    pointers: new Map([[0, pointer]]),
    nonIntegralSpaces: new Set(),
    spaceNames: new Set(),
  };
}

/** What `text` specifies, or the reason why it is no data layout. */
export function readLayoutSpec(text: string): LayoutSpec | string {
  const spec = defaultSpec();
  try {
    if (text !== "") for (const item of text.split("-")) readItem(spec, item);
  } catch (error) {
    if (error instanceof IRError) return error.message;
    throw error;
  }
  return spec;
}

function fail(reason: string): never {
  throw new IRError(reason);
}

function malformed(form: string): never {
  fail(`malformed specification, must be of the form "${form}"`);
}

function readItem(spec: LayoutSpec, item: string): void {
  if (item === "") fail("empty specification is not allowed");
  if (item.startsWith("ni")) return readNonIntegral(spec, item.slice(2));
  if (item === "ve") return void (spec.alignsVectorsAsElements = true);
  const letter = item[0];
  const rest = item.slice(1);
  const onlySpace = (): number => (rest === "" ? malformed(`${letter}<address space>`) : readAddressSpace(rest));
  switch (letter) {
    case "i":
    case "f":
    case "v":
      return readPrimitive(spec, letter, rest.split(":"));
    case "a":
      return readAggregate(spec, rest.split(":"));
    case "p":
      return readPointer(spec, rest.split(":"));
    case "F":
      return readFunctionPointer(spec, rest);
    case "e":
    case "E":
      if (rest !== "") fail("malformed specification, must be just 'e' or 'E'");
      spec.isLittleEndian = letter === "e";
      return;
    case "n":
      for (const width of rest.split(":")) spec.legalIntegers.push(readSize(width, "size"));
      return;
    case "S":
      spec.stackAlignment = rest === "" ? malformed("S<size>") : readAlignment(rest, "stack natural");
      return;
    case "P":
      spec.programAddressSpace = onlySpace();
      return;
    case "A":
      spec.allocaAddressSpace = onlySpace();
      return;
    case "G":
      spec.globalsAddressSpace = onlySpace();
      return;
    case "m":
      if (!rest.startsWith(":") || rest === ":") malformed("m:<mangling>");
      if (!/^:[elomxwa]$/.test(rest)) fail("unknown mangling mode");
      return;
    case "s": // Obsolete, and ignored.
      return;
    default:
      fail(`unknown specifier '${letter}'`);
  }
}

function readPrimitive(spec: LayoutSpec, letter: "i" | "f" | "v", fields: string[]): void {
  if (fields.length < 2 || fields.length > 3) malformed(`${letter}<size>:<abi>[:<pref>]`);
  const bits = readSize(fields[0], "size");
  const abi = readAlignment(fields[1], "ABI");
  if (letter === "i" && bits === 8 && abi !== 1) fail("i8 must be 8-bit aligned");
  const table = { i: spec.integers, f: spec.floats, v: spec.vectors }[letter];
  table.set(bits, withPreferred(abi, fields[2]));
}

function readAggregate(spec: LayoutSpec, fields: string[]): void {
  if (fields.length < 2 || fields.length > 3) malformed("a:<abi>[:<pref>]");
  if (!/^0*$/.test(fields[0])) fail("size must be zero");
  spec.aggregates = withPreferred(/^0+$/.test(fields[1]) ? 1 : readAlignment(fields[1], "ABI"), fields[2]);
}

function readPointer(spec: LayoutSpec, fields: string[]): void {
  if (fields.length < 3 || fields.length > 5) malformed("p[<n>]:<size>:<abi>[:<pref>[:<idx>]]");
  const [, flags, number, bracketed] = /^([A-Za-z]*)([^(]*)(.*)$/s.exec(fields[0]) as RegExpExecArray;
  const badFlag = /[^euzo]/.exec(flags);
  if (badFlag !== null) fail(`'${badFlag[0]}' is not a valid pointer specification flag`);
  const space = number === "" ? 0 : readAddressSpace(number);
  const name = bracketed === "" ? undefined : readSpaceName(bracketed);
  // The flags z and o say whether null is all zeros or all ones.
  if (flags.includes("z") && flags.includes("o")) fail("only one of 'z' or 'o' may be specified");
  const isOpaqueToIntegers = /[eu]/.test(flags);
  if (space === 0 && isOpaqueToIntegers) fail("address space 0 cannot be unstable or have external state");
  if (name !== undefined) {
    if (spec.spaceNames.has(name)) fail(`address space name \`${name}\` already used`);
    spec.spaceNames.add(name);
  }
  const bits = readSize(fields[1], "pointer size");
  const alignments = withPreferred(readAlignment(fields[2], "ABI"), fields[3]);
  const indexBits = fields.length === 5 ? readSize(fields[4], "index size") : bits;
  if (indexBits > bits) fail("index size cannot be larger than the pointer size");
  spec.pointers.set(space, { bits, indexBits, ...alignments, isOpaqueToIntegers, name });
}

function readSpaceName(bracketed: string): string {
  if (bracketed.length < 3 || !bracketed.endsWith(")")) fail("Expected `( address space name )`");
  const name = bracketed.slice(1, -1);
  return /^[PGA]$/.test(name) ? fail("Cannot use predefined address space names P/G/A in data layout") : name;
}

function readFunctionPointer(spec: LayoutSpec, text: string): void {
  if (text === "") malformed("F<type><abi>");
  if (text[0] !== "i" && text[0] !== "n") fail(`unknown function pointer alignment type '${text[0]}'`);
  spec.functionPointer = { align: readAlignment(text.slice(1), "ABI"), followsFunction: text[0] === "n" };
}

function readNonIntegral(spec: LayoutSpec, text: string): void {
  if (!text.startsWith(":")) malformed("ni:<address space>[:<address space>]...");
  for (const field of text.slice(1).split(":")) {
    const space = readAddressSpace(field);
    if (space === 0) fail("address space 0 cannot be non-integral");
    spec.nonIntegralSpaces.add(space);
  }
}

function withPreferred(abi: number, text: string | undefined): Alignments {
  const preferred = text === undefined ? abi : readAlignment(text, "preferred");
  if (preferred < abi) fail("preferred alignment cannot be less than the ABI alignment");
  return { abi, preferred };
}

function readUnsigned(text: string, bits: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) < 2 ** bits ? Number(text) : undefined;
}

function readAddressSpace(text: string): number {
  if (text === "") fail("address space component cannot be empty");
  return readUnsigned(text, 24) ?? fail("address space must be a 24-bit integer");
}

function readSize(text: string, what: string): number {
  if (text === "") fail(`${what} component cannot be empty`);
  return readUnsigned(text, 24) || fail(`${what} must be a non-zero 24-bit integer`);
}

/** An alignment is written in bits and returned in bytes. */
function readAlignment(text: string, what: string): number {
  if (text === "") fail(`${what} alignment component cannot be empty`);
  const bits = readUnsigned(text, 16) ?? fail(`${what} alignment must be a 16-bit integer`);
  if (bits === 0) fail(`${what} alignment must be non-zero`);
  if (bits < 8 || (bits & (bits - 1)) !== 0) fail(`${what} alignment must be a power of two times the byte width`);
  return bits / 8;
}
