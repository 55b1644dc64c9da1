// Every way in which the text of one version of LLVM differs from that of the version before. Which intrinsics each
// has is in generated/intrinsic-history.ts up to the reference version, and in ir-core's tables from there on.
import { NEWEST_LLVM_VERSION } from "ir-core/internal";

/** The oldest LLVM that `printIR` can write for. */
export const MIN_LLVM_VERSION = 15;
/** The newest LLVM that `printIR` can write for, and whose text `parseIR` knows. */
export const MAX_LLVM_VERSION = NEWEST_LLVM_VERSION;

/** Some features, by what becomes of them in text for a version that lacks them. */
export interface Features {
  /** Left out. These are promises, hints and details of debug info, without which the program does the same. */
  readonly dropped: readonly string[];
  /** Written in another form, by the code that asks for the feature. */
  readonly respelled: readonly string[];
  /** A `DialectError`. */
  readonly refused: readonly string[];
}

/** The features of one family: `each("attribute", "a b")` is `["attribute a", "attribute b"]`. */
function each<F extends Family>(family: F, names: string): `${F} ${string}`[] {
  return names.split(" ").map((name) => `${family} ${name}` as const);
}

/** A kind of feature that has many members, each with a name. */
export type Family =
  | "attribute"
  | "atomicrmw"
  | "calling convention"
  | "operand bundle"
  | "assumption"
  | "flag"
  | "attachment"
  | "metadata"
  | "field"
  | "name"
  | "operation"
  | "vector form of";

/** What each version added. */
// prettier-ignore
export const ADDITIONS = {
  16: {
    dropped: ["attachment !DIAssignID", "assumption separate_storage"],
    respelled: [
      "#dbg_assign",
      ...each("attribute", "memory skipprofile"),
      ...each("name", "DW_LANG_Kotlin DW_LANG_Zig DW_LANG_Crystal DW_LANG_C_plus_plus_17 DW_LANG_C_plus_plus_20"),
      ...each("name", "DW_LANG_C17 DW_LANG_Fortran18 DW_LANG_Ada2005 DW_LANG_Ada2012"),
    ],
    refused: [
      "target extension types",
      "a phi without entries",
      "an available_externally alias",
      "dso_local_equivalent of a function that comes later in the text",
      "an ifunc outside address space 0",
      "a statepoint token that is undef or poison",
      "operand bundle kcfi",
      ...each("attachment", "!kcfi_type !pcsections"),
      ...each("atomicrmw", "uinc_wrap udec_wrap"),
      ...each("calling convention", "aarch64_sme_preservemost_from_x0 aarch64_sme_preservemost_from_x2"),
    ],
  },
  17: {
    dropped: [
      "attribute nofpclass",
      // Before, a value that broke the promise was undefined behaviour at once, and not poison.
      "!range, !nonnull and !align without !noundef",
      "!range on a vector",
      "tuples in !annotation",
      "imports among retained nodes",
      "name Apple",
    ],
    respelled: ["name DW_LANG_Mojo"],
    refused: [
      "a struct of scalable vectors in memory",
      "the result of a callbr on its indirect edges",
      "dynamic denormal modes",
      "operand bundle convergencectrl",
      ...each("calling convention", "amdgpu_cs_chain amdgpu_cs_chain_preserve"),
      ...each("operation", "DW_OP_eq DW_OP_ne DW_OP_gt DW_OP_ge DW_OP_lt DW_OP_le DW_OP_LLVM_entry_value"),
    ],
  },
  18: {
    dropped: [
      ...each("flag", "or.disjoint zext.nneg"),
      ...each("attribute", "coro_only_destroy_when_complete dead_on_unwind optdebug writable"),
      "source text in only some files",
    ],
    respelled: ["splat constants", "static members as DW_TAG_variable", "the token of llvm.coro.end", "name DW_CC_LLVM_M68kRTD"],
    refused: [
      "code_model",
      "an unknown intrinsic that returns a named struct",
      "arrays of scalable vectors",
      ...each("calling convention", "m68k_rtdcc graalcc"),
      ...each("vector form of", "llvm.lrint llvm.llrint llvm.ptrmask"),
    ],
  },
  19: {
    dropped: [
      ...each("flag", "trunc.nuw trunc.nsw uitofp.nneg getelementptr.nusw getelementptr.nuw"),
      ...each("attribute", "range initializes"),
      "inrange",
      'the "expected" in branch weights',
    ],
    respelled: [
      "debug records",
      "DW_TAG_template_alias",
      "a DISubrange without bounds",
      ...each("name", "DW_LANG_HIP DW_LANG_Assembly DW_LANG_C_sharp DW_LANG_GLSL DW_LANG_GLSL_ES DW_LANG_HLSL"),
      ...each("name", "DW_LANG_OpenCL_CPP DW_LANG_CPP_for_OpenCL DW_LANG_SYCL DW_LANG_Ruby DW_LANG_Move DW_LANG_Hylo"),
      ...each("name", "DW_CC_LLVM_PreserveNone DW_CC_LLVM_RISCVVectorCall DW_CC_LLVM_SwiftTail"),
    ],
    refused: [
      "ptrauth constants",
      "DW_TAG_LLVM_ptrauth_type",
      "atomicrmw on vectors",
      "an invoke of llvm.seh.scope.begin or llvm.seh.scope.end within a funclet",
      "a variable length in llvm.memcpy.inline or llvm.memset.inline",
      'attribute "frame-pointer"="reserved"',
      ...each("attribute", "hybrid_patchable sanitize_numerical_stability"),
      ...each("calling convention", "preserve_nonecc riscv_vector_cc aarch64_sme_preservemost_from_x1"),
      ...each("operation", "DW_OP_LLVM_extract_bits_sext DW_OP_LLVM_extract_bits_zext"),
    ],
  },
  20: {
    dropped: [
      ...each("flag", "icmp.samesign fptrunc.fast fpext.fast"),
      "fast-math flags on a struct",
      ...each("attribute", "coro_elide_safe nodivergencesource noext"),
      ...each("field", "numExtraInhabitants specification"),
    ],
    respelled: ["name DW_LANG_Metal"],
    refused: [
      "metadata in an operand bundle",
      ...each("atomicrmw", "usub_cond usub_sat"),
      ...each("attribute", "sanitize_realtime sanitize_realtime_blocking sanitize_type"),
      ...each("vector form of", "llvm.lround llvm.llround"),
    ],
  },
  21: {
    dropped: [
      "attribute dead_on_return",
      "range beside immarg",
      "assuming that a variable number of bytes is dereferenceable",
      ...each("field", "atomGroup atomRank keyInstructions enumKind bitStride"),
      ...each("field", "DILabel.column DILabel.isArtificial DILabel.coroSuspendIdx"),
    ],
    respelled: ["attribute captures", "errnomem", ...each("name", "DW_CC_LLVM_DeviceKernel DW_CC_LLVM_RISCVVLSCall")],
    refused: [
      "vectors of target extension types",
      "a convergence token on a call that is not convergent",
      "DW_TAG_variant",
      "alignstack on a result",
      "a size or offset in debug info that is no constant",
      "calling convention riscv_vls_cc",
      ...each("atomicrmw", "fmaximum fminimum"),
      ...each("metadata", "DIFixedPointType DISubrangeType"),
    ],
  },
  22: {
    dropped: [
      "attribute nocreateundeforpoison",
      "#dbg_declare_value",
      "unknown branch weights",
      "attachments of an ifunc",
      "names of address spaces",
      "field dataSize",
      "name DIFlagNameIsSimplified",
    ],
    respelled: ["ptrtoaddr", "target_mem", "sourceLanguageName"],
    refused: [
      "atomic loads and stores of vectors",
      "callbr of an intrinsic",
      "pointers that are unstable or have external state",
      "a deactivation symbol in a ptrauth constant",
      'attribute "frame-pointer"="non-leaf-no-reserve"',
      "attribute sanitize_alloc_token",
      "attachment !implicit.ref",
      "operand bundle deactivation-symbol",
      ...each("calling convention", "amdgpu_gfx_whole_wave cheriot_compartmentcallcc cheriot_compartmentcalleecc"),
      "calling convention cheriot_librarycallcc",
      ...each("operation", "DW_OP_rot DW_OP_neg DW_OP_abs"),
    ],
  },
  23: {
    dropped: [
      ...each("flag", "uitofp.fast sitofp.fast"),
      "attribute flatten",
      "a size in dead_on_return",
      "!callee_type without offsets",
      ...each("field", "dialect DIBasicType.scope DIBasicType.file DIBasicType.line"),
      ...each("field", "DIFixedPointType.scope DIFixedPointType.file DIFixedPointType.line"),
    ],
    respelled: [
      "unified float literals",
      "splat (ptr null)",
      // Without the features and processor of each, as clang wrote it before.
      "module assembly in blocks",
      "one word for all target memory",
      "comments on classes of floats",
      "prefalign",
      "variables and types among retained nodes",
      "name DW_LNAME_HIP",
      ...each("attribute", "denormal_fpenv nooutline"),
    ],
    refused: [
      "byte types",
      "the target types of WebAssembly's references",
      "the architecture amdgpu",
      "null pointers or vector alignments of this data layout",
      "atomicrmw on vectors of integers",
      ...each("atomicrmw", "elementwise fmaximumnum fminimumnum"),
      "attribute noipa",
      '"modular-format" for a va_list',
      "attachment !elf_section_properties",
    ],
  },
} as const satisfies Record<number, Features>;

/** What each version after the reference no longer accepts, or no longer heeds. */
export const REMOVALS = {
  23: {
    dropped: [
      "assuming any attribute of any value",
      "!noundef on more than loads, or with operands",
      "!invariant.load on more than reads",
      "!memprof without !callsite",
      "!callee_type with offsets",
      "a value profile without distinct integers",
      "two retained variables for one parameter",
      // These kinds had no meaning before, and so no rules.
      "!nofpclass in any form",
      "!inline_history in any form",
    ],
    respelled: [
      // The text of 22 is opt's, which adds the word. That of 23 is its library's and clang's, which do not.
      "distinct on each type with an identifier",
      "a subprogram without a type",
      "a function's entities in its compile unit's lists",
      "denormal modes as strings",
    ],
    refused: [
      "a call with the convention ptx_kernel",
      "a bitcast between a musttail call and its ret",
      "getelementptr into a vector whose lanes are not whole bytes",
      "llvm.coro.id with a computed alignment, promise or function",
      "llvm.coro.begin without the result of llvm.coro.id",
      "llvm.sponentry outside the address space of the stack",
      "a variable as large as its address space",
      "!reqd_work_group_size with other than three integers that match the attributes",
      '"alloc-variant-zeroed" with another calling convention',
      '"modular-format" without a format parameter or a name',
    ],
  },
} as const satisfies Record<number, Features>;

type FeatureIn<T extends Record<keyof T, Features>> = T[keyof T][keyof Features][number];

/** A feature in the tables, or any member of a family; those that are not in the tables are in every version. */
export type Feature = FeatureIn<typeof ADDITIONS> | FeatureIn<typeof REMOVALS> | `${Family} ${string}`;

/** The kinds of attachment that each version after the reference numbers itself, and so prints first, in this order. */
// prettier-ignore
export const LATER_METADATA_KINDS: Readonly<Record<number, readonly string[]>> = {
  23: [
    "nofpclass", "call_target", "inline_history", "elf_section_properties", "guid", "mem.cache_hint",
    "block.uniformity.profile", "callgraph",
  ],
};

/** The bundles of a pointer and numbers that `llvm.assume` takes without "assuming any attribute of any value". */
export const POINTER_ASSUMPTIONS: readonly string[] = [
  "align",
  "dereferenceable",
  "dereferenceable_or_null",
  "nonnull",
];
/** The other bundles that it takes. */
export const OTHER_ASSUMPTIONS: readonly string[] = ["cold", "ignore", "noundef", "separate_storage"];

/** A change to the data layout of some architectures: what the string has since `version`, and what it had before. */
type LayoutChange = readonly [version: number, architectures: RegExp, now: string | RegExp, before: string];

const X86 = /^(x86_64|amd64|i\d86)/;
const AARCH64 = /^(aarch64|arm64)/;

/** Newest first, which is the order in which to undo them. After the reference version, `now` is a string. */
export const LAYOUT_CHANGES: readonly LayoutChange[] = [
  [23, /^(s390x|systemz)/, "E-S64-m:", "E-m:"],
  [22, /^nvptx/, "-i256:256", ""],
  [22, /^avr/, "-n8:16", "-n8"],
  [22, /^(amdgcn|r600)/, "-m:e", ""],
  [22, /^(powerpc|ppc).*-aix/, "-f64:32:64", ""],
  [21, /^nvptx/, /-p[67]:32:32/g, ""],
  [21, /^amdgcn/, "-p8:128:128:128:48", "-p8:128:128"],
  [20, AARCH64, "-p270:32:32-p271:32:32-p272:64:64", ""],
  [20, /^(wasm|powerpc64|ppc64|mips64|sparc)/, "-i128:128", ""],
  [19, AARCH64, "-Fn32", ""],
  [19, /^loongarch64/, "-n32:64", "-n64"],
  [18, X86, "-i128:128", ""],
  [18, /^amdgcn/, /-p9:192:256:256:32|(?<=-ni:7:8):9/g, ""],
  [17, /^amdgcn/, /-p7:160:256:256:32|-p8:128:128|(?<=-ni:7):8/g, ""],
  [17, /^(powerpc|ppc)/, /-F[in]\d+/, ""],
  [16, /^riscv64/, "-n32:64", "-n64"],
  [16, /^s390x/, "-v128:64", ""],
];
