// The rules of aliases and ifuncs.
import {
  type Constant,
  GlobalAlias,
  type GlobalIFunc,
  GlobalValue,
  IRFunction,
  type Linkage,
  type Module,
  type Value,
  ValueKind,
} from "ir-core";
import { isCompositeId, stripPointer } from "ir-core/internal";
import type { Context, Problem } from "../context";
import { isReplaceable } from "../queries";
import { isDeclarationForLinker } from "./common";

const NOT_FOR_ALIASES: readonly Linkage[] = ["common", "appending", "extern_weak"];

/** The rules of one alias. It looks no further than the globals that it names, since those are checked in their turn. */
export function aliasProblem(alias: GlobalAlias, context: Context): Problem {
  const { aliasee, linkage } = alias;
  if (NOT_FOR_ALIASES.includes(linkage)) {
    return "Alias should have private, internal, linkonce, weak, linkonce_odr, weak_odr, external, or available_externally linkage!";
  }
  if (aliasee.type !== alias.type) return "Alias and aliasee types should match!";
  const isGlobal = aliasee instanceof GlobalValue;
  if (!isGlobal && aliasee.valueId !== ValueKind.ConstantExpr)
    return "Aliasee should be either GlobalValue or ConstantExpr";
  if (linkage === "available_externally") {
    if (!isGlobal || aliasee.linkage !== linkage)
      return "available_externally alias must point to available_externally global value";
  } else if (globalsIn(aliasee).some(isDeclarationForLinker)) return "Alias must point to a definition";
  if (context.once(endlessAliases, alias.parent!).has(alias)) return "Aliases cannot form a cycle";
  return (
    aliasee instanceof GlobalAlias && isReplaceable(aliasee, context) && "Alias cannot point to an interposable alias"
  );
}

function globalsIn(constant: Constant): GlobalValue[] {
  const parts = new Set<Value>([constant]);
  for (const part of parts)
    if (isCompositeId(part.valueId)) for (const operand of (part as Constant).operands()) parts.add(operand);
  return [...parts].filter((part) => part instanceof GlobalValue);
}

/** The aliases that lead into a cycle: those left after taking away, again and again, the ones that name no other. */
function endlessAliases(module: Module): Map<GlobalValue, number> {
  const waitingFor = new Map<GlobalValue, number>();
  const namedBy = new Map<GlobalValue, GlobalAlias[]>(Array.from(module.aliases, (alias) => [alias, []]));
  const ended: GlobalValue[] = [];
  for (const alias of module.aliases) {
    const named = globalsIn(alias.aliasee).filter((global) => namedBy.has(global));
    for (const global of named) namedBy.get(global)!.push(alias);
    if (named.length === 0) ended.push(alias);
    waitingFor.set(alias, named.length);
  }
  for (const alias of ended) {
    waitingFor.delete(alias);
    for (const user of namedBy.get(alias)!)
      if (waitingFor.set(user, waitingFor.get(user)! - 1).get(user) === 0) ended.push(user);
  }
  return waitingFor;
}

export function ifuncProblem(ifunc: GlobalIFunc): Problem {
  if (ifunc.getMetadata("prof") !== undefined) return "an ifunc may not have a !prof attachment";
  if (NOT_FOR_ALIASES.includes(ifunc.linkage) || ifunc.linkage === "available_externally") {
    return "IFunc should have private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage!";
  }
  const resolver = stripPointer(ifunc.resolver, "aliases");
  if (!(resolver instanceof IRFunction)) return "IFunc must have a Function resolver";
  if (isDeclarationForLinker(resolver)) return "IFunc resolver must be a definition";
  if ((resolver as IRFunction).returnType.kind !== "pointer") return "IFunc resolver must return a pointer";
  return ifunc.resolver.type !== ifunc.type && "IFunc resolver has incorrect type";
}
