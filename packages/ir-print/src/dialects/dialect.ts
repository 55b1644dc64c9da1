import { IRError } from "ir-core";
import { ADDITIONS, type Feature } from "./differences";

/** The module has something that an older LLVM has no way to say. */
export class DialectError extends IRError {
  override name = "DialectError";

  /** @internal */
  constructor(
    /** What cannot be said, such as `"atomicrmw uinc_wrap"`. */
    readonly feature: string,
    /** The version that the text was for. */
    readonly llvm: number,
    /** The first version that has the feature. */
    readonly since: number,
    place: string,
  ) {
    super(`LLVM ${llvm} cannot express ${feature}${place === "" ? "" : `, in ${place}`}; that needs LLVM ${since}`);
  }
}

/** What one older version of LLVM can read. */
export class Dialect {
  /** The features that it lacks, each with the version that added it. */
  private readonly missing = new Map<string, { since: number; isRefused: boolean }>();

  constructor(
    readonly version: number,
    /** Says which part of the module is being written. */
    private readonly place: () => string,
  ) {
    for (const [key, { dropped, respelled, refused }] of Object.entries(ADDITIONS)) {
      const since = Number(key);
      if (since <= version) continue;
      for (const feature of [...dropped, ...respelled]) this.missing.set(feature, { since, isRefused: false });
      for (const feature of refused) this.missing.set(feature, { since, isRefused: true });
    }
  }

  /** Whether this version has `feature`. */
  has(feature: Feature): boolean {
    return !this.missing.has(feature);
  }

  /** As `has`, for a feature that the module uses: throws if it can be neither dropped nor respelled. */
  admits(feature: Feature): boolean {
    const entry = this.missing.get(feature);
    if (entry?.isRefused) this.refuse(feature, entry.since);
    return entry === undefined;
  }

  /** Throws a `DialectError`. */
  refuse(feature: string, since: number): never {
    throw new DialectError(feature, this.version, since, this.place());
  }
}
