// The words that functions, variables, aliases and ifuncs have in common.
import type { Comdat, DLLStorage, GlobalValue, Linkage, UnnamedAddr, Visibility } from "ir-core";
import { DLL_STORAGES, LINKAGES, UNNAMED_ADDRS, VISIBILITIES } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";

/** The words that come first. */
export interface LinkageWords {
  readonly linkage: Linkage | undefined;
  readonly dsoLocal: boolean;
  readonly visibility: Visibility;
  readonly dllStorage: DLLStorage;
}

/** `linkage? dso_local? visibility? dllstorage?` */
export function parseLinkageWords(p: Parser): LinkageWords {
  const linkage = p.eatOneOf(LINKAGES);
  const dsoLocal = p.eatOneOf(["dso_local", "dso_preemptable"]) === "dso_local";
  const visibility = p.eatOneOf(VISIBILITIES) ?? "default";
  const dllStorage = p.eatOneOf(DLL_STORAGES.slice(1)) ?? "default";
  if (dsoLocal && dllStorage === "dllimport") p.fail("dso_location and DLL-StorageClass mismatch");
  return { linkage, dsoLocal, visibility, dllStorage };
}

/** Checks that the words agree, and gives them to `global`. */
export function applyLinkageWords(p: Parser, global: GlobalValue, words: LinkageWords, at: number): void {
  global.linkage = words.linkage ?? "external";
  if (global.hasLocalLinkage) {
    if (words.visibility !== "default") p.fail("symbol with local linkage must have default visibility", at);
    if (words.dllStorage !== "default") p.fail("symbol with local linkage cannot have a DLL storage class", at);
  }
  global.visibility = words.visibility;
  global.dllStorage = words.dllStorage;
  if (words.dsoLocal) global.dsoLocal = true;
}

/** `unnamed_addr`, `local_unnamed_addr` or nothing. */
export function parseUnnamedAddr(p: Parser): UnnamedAddr {
  return p.eatOneOf(UNNAMED_ADDRS.slice(1)) ?? "none";
}

/** What follows `comdat`: `($name)`, or nothing for the name of the global `owner`. */
export function parseComdatUse(p: Parser, owner: Atom | number): Comdat {
  if (!p.eat(Token.LeftParen)) {
    return typeof owner === "number" ? p.fail("comdat cannot be unnamed") : p.globals.useComdat(owner.text, p.start);
  }
  if (!p.at(Token.ComdatName)) p.fail("expected comdat variable");
  const { start } = p;
  const comdat = p.globals.useComdat(p.name(), start);
  p.expect(Token.RightParen, "expected ')' after comdat var");
  return comdat;
}
