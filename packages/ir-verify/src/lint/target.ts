// What lint needs to know of the machine that a module is compiled for.
import { DataLayout, IRError, type IRFunction, type Module } from "ir-core";
import { checkOptions, checkText, layoutOf, layoutTextOf, parseTriple, show } from "ir-core/internal";

/** What the module will be compiled for and linked with, as far as it does not say so itself. */
export interface LintOptions {
  /** The triple, for a module that has none. */
  target?: string;
  /** The processor, such as `"haswell"`. */
  cpu?: string;
  /** Features beside those of the processor and the function, such as `"+sse4.1,-fma"`. */
  features?: string;
  /** Whether the declaration of this name is supplied by other IR or by JavaScript, so that C's rules do not apply. */
  isSupplied?: (name: string) => boolean;
}

/** The families of processors that some rule tells apart. */
export type Architecture = "x86-64" | "x86" | "aarch64" | "arm" | "wasm" | "s390x" | "ppc32" | "gpu" | "other";

const ARCHITECTURES: readonly (readonly [Architecture, RegExp])[] = [
  ["x86-64", /^x86_64$/],
  ["x86", /^x86$/],
  ["aarch64", /^aarch64/],
  ["arm", /^arm/],
  ["wasm", /^wasm/],
  ["s390x", /^s390x$/],
  ["ppc32", /^ppc(le)?$/],
  ["gpu", /^(nvptx|amdgcn|r600|spir|dxil)/],
];

/** What a module is judged for if nothing names its target. */
const ASSUMED_TRIPLE = "x86_64-unknown-linux-gnu";

/** The processors that stand for no feature beyond their architecture's least. */
const BASELINE_CPU = /^(|generic|x86-64|i[3-6]86|pentium4|mvp)$/;

/** The target of one run of lint. */
export class LintTarget {
  /** Whether nothing named a target. What is wrong only on some targets is then no more than a warning. */
  readonly isAssumed: boolean;
  readonly arch: Architecture;
  readonly isApple: boolean;
  readonly isWindows: boolean;
  /** `undefined` if neither the module nor the triple gives one. */
  readonly layout: DataLayout | undefined;
  readonly isSupplied: (name: string) => boolean;
  private readonly cpu: string;
  private readonly features: string;

  constructor(module: Module | undefined, options: LintOptions) {
    checkOptions("lint", options, ["target", "cpu", "features", "isSupplied"]);
    const { isSupplied = () => false } = options;
    if (typeof isSupplied !== "function")
      throw new IRError(`lint: isSupplied must be a function, got ${show(isSupplied)}`);
    this.isSupplied = isSupplied;
    const given = checkText("lint: the target", options.target ?? "");
    this.cpu = checkText("lint: the cpu", options.cpu ?? "");
    this.features = checkText("lint: the features", options.features ?? "");
    this.isAssumed = !module?.targetTriple && !given;
    const triple = module?.targetTriple || given || ASSUMED_TRIPLE;
    const { arch, os, isDarwin } = parseTriple(triple);
    this.arch = ARCHITECTURES.find(([, names]) => names.test(arch))?.[0] ?? "other";
    this.isApple = isDarwin;
    this.isWindows = os === "windows" || os === "uefi";
    const usual = layoutTextOf(triple);
    this.layout = !layoutOf(module).isDefault ? layoutOf(module) : usual === undefined ? usual : new DataLayout(usual);
  }

  /** Whether `fn` is compiled with a feature. It is `undefined` if that depends on the features of a named processor. */
  hasFeature(fn: IRFunction, feature: string): boolean | undefined {
    const list = `${fn.attributes.fn.getString("target-features") ?? ""},${this.features}`.split(",");
    const setting = list.filter((entry) => entry.slice(1) === feature).at(-1);
    if (setting !== undefined) return setting.startsWith("+");
    // A later feature implies the earlier ones: `+avx2` brings `+sse4.1`.
    if (list.some((entry) => entry.startsWith("+avx") || entry === "+sse4.2" || entry === "+sve2")) return undefined;
    const cpus = [this.cpu, fn.attributes.fn.getString("target-cpu") ?? ""];
    return cpus.every((cpu) => BASELINE_CPU.test(cpu)) ? false : undefined;
  }
}
