import { type GlobalValue, IRError } from "ir-core";
import { REFERENCE_LLVM_VERSION, referenceText } from "ir-core/internal";
import { ADDITIONS, type Family, type Feature, type Features, REMOVALS } from "./differences";

/** The module has something that the chosen version of LLVM has no way to say. */
export class DialectError extends IRError {
  override name = "DialectError";

  /** @internal */
  constructor(
    /** What cannot be said, such as `"atomicrmw uinc_wrap"`. */
    readonly feature: string,
    /** The version that the text was for. */
    readonly llvm: number,
    /** The nearest version that has the feature: the one that added it, or the last before it was removed. */
    readonly since: number,
    place: string,
  ) {
    const advice = llvm === REFERENCE_LLVM_VERSION ? `, so pass { llvm: ${since} }` : "";
    super(
      `LLVM ${llvm} cannot express ${feature}${place === "" ? "" : `, in ${place}`}; that needs LLVM ${since}${advice}`,
    );
  }
}

/** The features that a version lacks, each with the nearest version that has it. */
type Missing = Map<string, { since: number; isRefused: boolean }>;

const missingByVersion = new Map<number, Missing>();

function findMissing(version: number): Missing {
  const missing: Missing = new Map();
  const add = ({ dropped, respelled, refused }: Features, since: number): void => {
    for (const feature of [...dropped, ...respelled]) missing.set(feature, { since, isRefused: false });
    for (const feature of refused) missing.set(feature, { since, isRefused: true });
  };
  for (const [key, features] of Object.entries(ADDITIONS)) if (Number(key) > version) add(features, Number(key));
  for (const [key, features] of Object.entries(REMOVALS)) if (Number(key) <= version) add(features, Number(key) - 1);
  return missing;
}

/** What one version of LLVM can read. */
export class Dialect {
  /** The global that is being written, for errors. */
  subject: GlobalValue | undefined = undefined;
  private readonly missing: Missing;

  constructor(readonly version: number) {
    if (!missingByVersion.has(version)) missingByVersion.set(version, findMissing(version));
    this.missing = missingByVersion.get(version)!;
  }

  /** Whether this version has `feature`. */
  has(feature: Feature): boolean {
    return !this.missing.has(feature);
  }

  /** Whether this version has every member of `family`. Ask once: it looks through the table. */
  hasAll(family: Family): boolean {
    return ![...this.missing.keys()].some((feature) => feature.startsWith(`${family} `));
  }

  /** As `has`, for a feature that the module uses: throws if it can be neither dropped nor respelled. */
  admits(feature: Feature): boolean {
    const entry = this.missing.get(feature);
    if (entry?.isRefused) this.refuse(feature, entry.since);
    return entry === undefined;
  }

  /** Throws a `DialectError`. */
  refuse(feature: string, since: number): never {
    throw new DialectError(feature, this.version, since, this.subject === undefined ? "" : referenceText(this.subject));
  }
}
