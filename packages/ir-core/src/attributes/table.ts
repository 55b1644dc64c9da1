import type { Type } from "../types/type";

/** Where an attribute stands: on a function or call as a whole, on a parameter or argument, or on the result. */
export type AttributePlace = "fn" | "param" | "ret";

/** What follows an attribute's keyword. A shape that only one attribute has is named after it. */
export type AttributeShape =
  | "flag"
  | "type"
  | "alignment"
  | "bytes"
  | "dead_on_return"
  | "denormal_fpenv"
  | "allockind"
  | "allocsize"
  | "captures"
  | "memory"
  | "nofpclass"
  | "uwtable"
  | "vscale_range"
  | "range"
  | "initializes";

/** The types of the values that an attribute can describe. The plurals also take vectors; "value" is all but void. */
export type AttributeDomain = "any" | "value" | "int" | "intOrByte" | "ints" | "pointer" | "pointers" | "floats";

/** One row of the attribute table. */
export interface AttributeInfo<S extends AttributeShape = AttributeShape> {
  readonly shape: S;
  /** A mask of the places where it may stand; ask `attributeAppliesTo`. */
  readonly places: number;
  readonly domain: AttributeDomain;
}

const FN = 1;
const PARAM = 2;
const RET = 4;
const PLACE_BITS = { fn: FN, param: PARAM, ret: RET };

function row<S extends AttributeShape>(shape: S, places: number, domain: AttributeDomain = "any"): AttributeInfo<S> {
  return { shape, places, domain };
}

function flag(places: number, domain?: AttributeDomain): AttributeInfo<"flag"> {
  return row("flag", places, domain);
}

/** Every attribute that is a keyword, in the order that LLVM prints them. The printer's dialects know since when. */
export const ATTRIBUTES = {
  allocalign: flag(PARAM, "int"),
  allocptr: flag(PARAM, "pointer"),
  alwaysinline: flag(FN),
  builtin: flag(FN),
  cold: flag(FN),
  convergent: flag(FN),
  coro_only_destroy_when_complete: flag(FN),
  coro_elide_safe: flag(FN),
  dead_on_return: row("dead_on_return", PARAM, "pointer"),
  dead_on_unwind: flag(PARAM, "pointer"),
  disable_sanitizer_instrumentation: flag(FN),
  flatten: flag(FN),
  fn_ret_thunk_extern: flag(FN),
  hot: flag(FN),
  hybrid_patchable: flag(FN),
  immarg: flag(PARAM),
  inreg: flag(PARAM | RET),
  inlinehint: flag(FN),
  jumptable: flag(FN),
  minsize: flag(FN),
  mustprogress: flag(FN),
  naked: flag(FN),
  nest: flag(PARAM, "pointer"),
  noalias: flag(PARAM | RET, "pointer"),
  nobuiltin: flag(FN),
  nocallback: flag(FN),
  nocf_check: flag(FN),
  nocreateundeforpoison: flag(FN),
  nodivergencesource: flag(FN),
  noduplicate: flag(FN),
  noext: flag(PARAM | RET),
  nofree: flag(FN | PARAM),
  noipa: flag(FN),
  noimplicitfloat: flag(FN),
  noinline: flag(FN),
  nomerge: flag(FN),
  nooutline: flag(FN),
  noprofile: flag(FN),
  norecurse: flag(FN),
  noredzone: flag(FN),
  noreturn: flag(FN),
  nosanitize_bounds: flag(FN),
  nosanitize_coverage: flag(FN),
  nosync: flag(FN),
  noundef: flag(PARAM | RET, "value"),
  nounwind: flag(FN),
  nonlazybind: flag(FN),
  nonnull: flag(PARAM | RET, "pointer"),
  null_pointer_is_valid: flag(FN),
  optforfuzzing: flag(FN),
  optdebug: flag(FN),
  optsize: flag(FN),
  optnone: flag(FN),
  presplitcoroutine: flag(FN),
  readnone: flag(PARAM, "pointer"),
  readonly: flag(PARAM, "pointer"),
  returned: flag(PARAM),
  returns_twice: flag(FN),
  signext: flag(PARAM | RET, "intOrByte"),
  safestack: flag(FN),
  sanitize_address: flag(FN),
  sanitize_alloc_token: flag(FN),
  sanitize_hwaddress: flag(FN),
  sanitize_memtag: flag(FN),
  sanitize_memory: flag(FN),
  sanitize_numerical_stability: flag(FN),
  sanitize_realtime: flag(FN),
  sanitize_realtime_blocking: flag(FN),
  sanitize_thread: flag(FN),
  sanitize_type: flag(FN),
  shadowcallstack: flag(FN),
  skipprofile: flag(FN),
  speculatable: flag(FN),
  speculative_load_hardening: flag(FN),
  ssp: flag(FN),
  sspreq: flag(FN),
  sspstrong: flag(FN),
  strictfp: flag(FN),
  swiftasync: flag(PARAM),
  swifterror: flag(PARAM, "pointer"),
  swiftself: flag(PARAM),
  willreturn: flag(FN),
  writable: flag(PARAM, "pointer"),
  writeonly: flag(PARAM),
  zeroext: flag(PARAM | RET, "intOrByte"),
  byref: row("type", PARAM, "pointer"),
  byval: row("type", PARAM, "pointer"),
  elementtype: row("type", PARAM, "pointer"),
  inalloca: row("type", PARAM, "pointer"),
  preallocated: row("type", FN | PARAM, "pointer"),
  sret: row("type", PARAM, "pointer"),
  align: row("alignment", PARAM | RET, "pointers"),
  allockind: row("allockind", FN),
  allocsize: row("allocsize", FN),
  captures: row("captures", PARAM, "pointer"),
  denormal_fpenv: row("denormal_fpenv", FN),
  dereferenceable: row("bytes", PARAM | RET, "pointer"),
  dereferenceable_or_null: row("bytes", PARAM | RET, "pointer"),
  memory: row("memory", FN),
  nofpclass: row("nofpclass", PARAM | RET, "floats"),
  alignstack: row("alignment", FN | PARAM | RET),
  uwtable: row("uwtable", FN),
  vscale_range: row("vscale_range", FN),
  range: row("range", PARAM | RET, "ints"),
  initializes: row("initializes", PARAM, "pointer"),
} as const;

/** The keyword of an attribute, as written in IR. */
export type AttributeKeyword = keyof typeof ATTRIBUTES;

/** The string attributes whose value must be "true", "false" or empty. */
export const BOOLEAN_STRING_ATTRIBUTES: readonly string[] = [
  "allow_direct_access_in_hot_patch_function",
  "less-precise-fpmad",
  "loader-replaceable",
  "marked_for_windows_hot_patching",
  "no-infs-fp-math",
  "no-inline-line-tables",
  "no-jump-tables",
  "no-nans-fp-math",
  "no-signed-zeros-fp-math",
  "profile-sample-accurate",
  "use-sample-profile",
];

/** Whether `word` is the keyword of an attribute. */
export function isAttributeKeyword(word: string): word is AttributeKeyword {
  return Object.hasOwn(ATTRIBUTES, word);
}

/** Whether an attribute needs no argument. */
export function mayStandAlone(keyword: AttributeKeyword): boolean {
  const { shape } = ATTRIBUTES[keyword];
  return shape === "flag" || shape === "uwtable" || shape === "dead_on_return";
}

let ranks: Map<string, number> | undefined;

/** The position of an attribute in LLVM's order. */
export function attributeRank(keyword: AttributeKeyword): number {
  ranks ??= new Map(Object.keys(ATTRIBUTES).map((key, rank) => [key, rank]));
  return ranks.get(keyword)!;
}

/** Whether an attribute may stand at `place`. */
export function attributeAppliesTo(keyword: AttributeKeyword, place: AttributePlace): boolean {
  return (ATTRIBUTES[keyword].places & PLACE_BITS[place]) !== 0;
}

/** Whether an attribute can describe a parameter or result of `type`. The width of a `range` is not considered. */
export function attributeSuitsType(keyword: AttributeKeyword, type: Type): boolean {
  switch (ATTRIBUTES[keyword].domain) {
    case "any":
      return true;
    case "value":
      return type.kind !== "void";
    case "int":
      return type.kind === "int";
    case "intOrByte":
      return type.kind === "int" || type.kind === "byte";
    case "ints":
      return type.scalarType.kind === "int";
    case "pointer":
      return type.kind === "pointer";
    case "pointers":
      return type.scalarType.kind === "pointer";
    case "floats":
      return hasFloatClass(type);
  }
}

/** Floats, vectors of them, and nested arrays or a uniform literal struct of either. */
function hasFloatClass(type: Type): boolean {
  if (type.kind === "struct") {
    const [first] = type.elements;
    const isUniform = type.isLiteral && first !== undefined && type.elements.every((field) => field === first);
    return isUniform && first.scalarType.kind === "float";
  }
  let inner: Type = type;
  while (inner.kind === "array") inner = inner.element;
  return inner.scalarType.kind === "float";
}
