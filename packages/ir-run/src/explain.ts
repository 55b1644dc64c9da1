// What a tool's complaint means for the module.
import type { Code } from "./toolchain/processor";
import type { Unit } from "./units";

const MOST_EXPLAINED = 10;

/** What a back end says, as it ends, of an operation that the processor does not have. */
const CANNOT_SELECT = /Cannot select|Do not know how to|Don't know how to|unable to (legalize|translate)|Running pass/;

/** The feature that a family of intrinsics needs. The first match wins, and `$1` is a part of the name. */
const INTRINSIC_FEATURES: readonly (readonly [RegExp, string])[] = [
  [/^x86\.sse4([12])\.(?!crc32).*/, "sse4.$1"],
  [/^x86\.sse42\..*/, "crc32"],
  [/^x86\.avx512\..*/, "avx512f"],
  [/^x86\.aesni\..*/, "aes"],
  [/^x86\.pclmulqdq.*/, "pclmul"],
  [/^x86\.bmi\.(pdep|pext|bzhi).*/, "bmi2"],
  [/^x86\.rdrand\..*/, "rdrnd"],
  [/^x86\.sha(1|256).*/, "sha"],
  [/^x86\.vcvtps2ph.*/, "f16c"],
  [/^x86\.vgf2p8.*/, "gfni"],
  [/^x86\.(sse3|ssse3|sse4a|avx|avx2|avx512bf16|avx512fp16|fma|bmi|xop|rdseed)\..*/, "$1"],
  [/^aarch64\.(sve|sme)\..*/, "$1"],
  [/^(?:aarch64|arm)\.crc32.*/, "crc"],
  [/^aarch64\.crypto\.aes.*/, "aes"],
  [/^aarch64\.crypto\.sha(1|256).*/, "sha2"],
  [/^aarch64\.neon\.[su]dot\..*/, "dotprod"],
  [/^riscv\.v.*/, "v"],
  [/^loongarch\.(lsx|lasx)\..*/, "$1"],
  [/^wasm\.relaxed\..*/, "relaxed-simd"],
  [/^wasm\.memory\.atomic\..*/, "atomics"],
  [/^wasm\.(swizzle|shuffle|bitmask|anytrue|alltrue|dot|narrow|avgr|q15mulr|extadd|bitselect|pmin|pmax).*/, "simd128"],
];

function featureOf(intrinsic: string): string | undefined {
  const name = intrinsic.slice("llvm.".length);
  const row = INTRINSIC_FEATURES.find(([family]) => family.test(name));
  return row && name.replace(...row);
}

/** The features that a back end may have lacked, going by the unit's intrinsics, since LLVM itself names none. */
export function missingFeatures({ intrinsics }: Unit, { cpu, features }: Code, diagnostics: string): string[] {
  if (!CANNOT_SELECT.test(diagnostics)) return [];
  const named = intrinsics.filter((name) => diagnostics.includes(name));
  const needs = new Map<string, string>();
  for (const name of named.length > 0 ? named : intrinsics) {
    const feature = featureOf(name);
    if (feature !== undefined && !features.includes(`+${feature}`)) needs.set(feature, name);
  }
  const processor = cpu === undefined ? "the default processor" : cpu === "native" ? "this processor" : cpu;
  return [...needs].map(
    ([feature, name]) =>
      `${name} needs the feature ${feature}, which ${processor} may lack: ` +
      `give features: ["+${feature}"], or a cpu that has it.`,
  );
}

/** A given processor or feature that LLVM does not know. It would only warn, and generate other code. */
export function unknownToLLVM({ target, cpu, features }: Code, diagnostics: string): string | undefined {
  for (const [, name, what] of diagnostics.matchAll(/'(.*)' is not a recognized (processor|feature)/g)) {
    if (name === cpu || features.includes(name)) return `LLVM knows no ${what} "${name}" for ${target}`;
  }
  return undefined;
}

/** How GNU's, LLVM's, Apple's and Microsoft's linkers, and lli, report missing symbols. */
const UNDEFINED_SYMBOLS = [
  /undefined reference to [`'](.*)'/g,
  /undefined (?:hidden |protected )?symbol: (.*)/g,
  /^ +"(.*)", referenced from/gm,
  /unresolved external symbol (\S+)/g,
  /Symbols not found: \[ (.*) \]/g,
];

/** What a module only declares, by the symbol's name. */
export type Declarations = ReadonlyMap<string, { readonly name: string; readonly isFunction: boolean }>;

/** The declarations that a linker found no definition of. */
export function undefinedSymbols(declarations: Declarations, diagnostics: string): string[] {
  const reported = UNDEFINED_SYMBOLS.flatMap((pattern) => [...diagnostics.matchAll(pattern)]);
  const symbols = reported.flatMap(([, names]) => [names, ...names.split(", ")]);
  // Some platforms put an underscore before each name.
  const missing = new Set(
    symbols.flatMap((it) => declarations.get(it) ?? declarations.get(it.replace(/^_/, "")) ?? []),
  );
  return [...missing].slice(0, MOST_EXPLAINED).map(({ name, isFunction }) => {
    const [what, cure] = isFunction ? ["function with no body", "a body"] : ["global with no initializer", "one"];
    return `@${name} is a ${what}, and nothing else defines it: give it ${cure}, or link what has it.`;
  });
}
