import { IRError, type Module } from "ir-core";
import { checkArgumentCount, checkBoolean, checkOptions, settleMetadata } from "ir-core/internal";
import { checkModule } from "../../checks";
import { internalize as internalizeLinked } from "./internalize";
import { Linker } from "./linker";
import { Plan } from "./plan";

/** The options of `linkModules`. */
export interface LinkOptions {
  /** Links only the definitions that the destination declares, and what those use. */
  onlyNeeded?: boolean;
  /** Makes the linked definitions internal, so that the optimiser can drop or specialise them. */
  internalize?: boolean;
}

/**
 * Links a copy of `source` into `destination`, as `llvm-link` does. `source` is left as it was. A declaration of the
 * destination that gets a definition of the same type stays the same object. A conflict throws an `IRError` and
 * changes nothing. Modules for different processors or systems conflict too.
 */
export function linkModules(destination: Module, source: Module, options: LinkOptions = {}): void {
  checkArgumentCount("linkModules", arguments, 3);
  for (const m of [destination, source]) checkModule("linkModules", m);
  checkOptions("linkModules", options, ["onlyNeeded", "internalize"]);
  const { onlyNeeded = false, internalize = false } = options;
  checkBoolean("linkModules: onlyNeeded", onlyNeeded);
  checkBoolean("linkModules: internalize", internalize);
  if (destination === source)
    throw new IRError("linkModules: a module cannot be linked into itself; use cloneModule for a copy");
  for (const m of [destination, source]) settleMetadata(m);
  const linked = new Linker(destination, source, new Plan(destination, source, onlyNeeded)).run();
  if (internalize) internalizeLinked(destination, linked);
}
