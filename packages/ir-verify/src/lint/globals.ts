import type { GlobalValue } from "ir-core";
import { requestedNameOf } from "ir-core/internal";
import { error, type Linter, warning } from "./linter";

/** A declaration stands for the symbol of its name, so one that was numbered to avoid a clash stands for nothing. */
export function checkDeclaration(global: GlobalValue, linter: Linter): void {
  const requested = requestedNameOf(global);
  if (requested === undefined) return;
  const name = JSON.stringify(requested);
  const fault = global.hasUses ? error : warning;
  linter.report(
    global,
    fault(
      `the declaration ${linter.name(global)} was renamed because ${name} was taken, so it cannot be linked`,
      `use the global that has the name, from \`getOrInsertFunction\` or \`getNamedValue(${name})\`, or give this one a definition`,
    ),
  );
}
