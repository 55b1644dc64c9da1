// The changes that a module needs for some outputs. They go beyond attributes, so they are made to a copy.
import type { Module } from "ir-core";
import { parseTriple } from "ir-core/internal";
import { cloneModule } from "ir-transform";
import { hasDebugInfo } from "./linking/facts";
import { linkStyleOf } from "./linking/native";
import { type EmitKind, isLinked } from "./outputs";

const UNIX_PERSONALITY = "__gxx_personality_v0";
/** What GCC's C++ library calls the same function on 64-bit Windows. */
const WINDOWS_PERSONALITY = "__gxx_personality_seh0";

/** `m`, or a copy of it with the changes that its output needs. */
export function adapted(m: Module, target: string, emit: EmitKind, edit?: (copy: Module) => void): Module {
  const edits = edit === undefined ? [] : [edit];
  if (emit === "shared" && assumesExecutable(m)) edits.push(makeShareable);
  if (hasDebugInfo(m) && linkStyleOf(target) === "msvc" && isLinked(emit)) edits.push(addCodeView);
  if (hasUnixPersonalityOnWindows(m, target)) edits.push(useWindowsPersonality);
  if (edits.length === 0) return m;
  const copy = cloneModule(m);
  for (const change of edits) change(copy);
  return copy;
}

/** Whether `m` finds its variables in ways that only an executable can. By default, clang's IR does. */
function assumesExecutable(m: Module): boolean {
  const isPIE = m.metadata.getModuleFlag("PIE Level") !== undefined;
  return [...m.globals].some(
    ({ threadLocal, dsoLocal, isDeclaration, visibility }) =>
      (threadLocal !== "none" && (isPIE || threadLocal === "localexec")) ||
      (isDeclaration && dsoLocal && visibility === "default"),
  );
}

function makeShareable(m: Module): void {
  m.metadata.setModuleFlag("max", "PIE Level", 0);
  for (const global of m.globals) {
    if (global.threadLocal === "localexec") global.threadLocal = "generaldynamic";
    if (global.isDeclaration && global.visibility === "default") global.dsoLocal = false;
  }
}

/** Microsoft's tools read only their own format of debug info, which LLVM writes if this flag asks for it. */
function addCodeView(m: Module): void {
  if (m.metadata.getModuleFlag("CodeView") !== undefined) return;
  m.metadata.addModuleFlag("warning", "CodeView", 1);
  m.metadata.setModuleFlag("max", "Dwarf Version", 0);
}

function hasUnixPersonalityOnWindows(m: Module, target: string): boolean {
  const isMinGW64 = linkStyleOf(target) === "mingw" && parseTriple(target).arch !== "x86";
  return isMinGW64 && m.getFunction(UNIX_PERSONALITY)?.isDeclaration === true;
}

function useWindowsPersonality(m: Module): void {
  const [unix, windows] = [m.getFunction(UNIX_PERSONALITY)!, m.getFunction(WINDOWS_PERSONALITY)];
  if (windows === undefined) unix.name = WINDOWS_PERSONALITY;
  else unix.replaceAllUsesWith(windows);
}
