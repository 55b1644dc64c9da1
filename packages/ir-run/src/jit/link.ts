// Deciding what each name of a new module means, and renaming it so that ORC comes to the same answer. That way every
// version of LLVM behaves alike, a mistake is found before LLVM sees it, and we know which module uses which.
import {
  CallBase,
  type CallingConv,
  constNull,
  type DataLayout,
  InlineAsm,
  type FunctionType,
  GlobalObject,
  type GlobalValue,
  GlobalVariable,
  IRError,
  IRFunction,
  type Module,
  StoreInst,
  type Type,
} from "ir-core";
import { allGlobalsOf, show } from "ir-core/internal";
import { assertValid } from "ir-verify";
import { isExported, symbolName } from "ir-wasm/internal";

/** What a module defines for later ones. */
export interface Definition {
  /** The name that ORC knows it by. */
  readonly linkName: string;
  /** What it is, in words that are the same for everything that may be used in its place. */
  readonly kind: string;
  /** A thread-local variable has none. */
  readonly hasAddress: boolean;
  /** How it is called, if it is a function. */
  readonly call?: string;
  /** Its bytes, if it is a variable. */
  readonly size?: number;
  readonly isConstant: boolean;
}

/** What is known outside the new module. */
export interface Surroundings {
  readonly layout: DataLayout;
  /** What an earlier module has under this name. */
  definitionOf(name: string): Definition | undefined;
  /** ORC's name for the import or library symbol that a declaration stands for. */
  findElsewhere(declaration: GlobalValue): string | undefined;
}

/** How a module's names were resolved. */
export interface Resolution {
  /** Its definitions, by their names. */
  readonly defined: Map<string, Definition>;
  /** The names that it takes from earlier modules. */
  readonly used: Set<string>;
}

/** The start of the name that ORC knows a definition by. It keeps a module's `abs` apart from the C library's. */
const PREFIX = "irloom.jit.";

/** A message of LLVM's, with the names that the user gave. */
export function withOwnNames(message: string): string {
  return message.replaceAll(PREFIX, "");
}

function kindOf(global: GlobalValue): string {
  if (global.valueType.kind === "function") return "a function";
  return global.threadLocal === "none" ? "a variable" : "a thread-local variable";
}

/** Each module has named structs of its own, so those are not compared. */
function callText({ result, params, varArg }: FunctionType, convention: CallingConv): string {
  const text = (type: Type): string =>
    type.kind === "struct" || type.kind === "array" ? `<${type.kind}>` : String(type);
  const list = [...params.map(text), ...(varArg ? ["..."] : [])].join(", ");
  return `${convention === "ccc" ? "" : `${convention} `}${text(result)} (${list})`;
}

function describe(global: GlobalValue, layout: DataLayout): Definition {
  const isVariable = global instanceof GlobalVariable;
  return {
    linkName: global.name,
    kind: kindOf(global),
    hasAddress: global.threadLocal === "none",
    call: global instanceof IRFunction ? callText(global.functionType, global.callingConv) : undefined,
    size: isVariable ? layout.getTypeAllocSize(global.valueType) : undefined,
    isConstant: isVariable && global.constant,
  };
}

function mismatch({ name }: GlobalValue, here: string, there: string): IRError {
  return new IRError(`add: ${show(name)} is ${here}, but an earlier module defines it as ${there}`);
}

/** Throws if the module uses `global` as something other than what an earlier module defined. */
function checkAgrees(global: GlobalValue, earlier: Definition): void {
  if (kindOf(global) !== earlier.kind) throw mismatch(global, `declared as ${kindOf(global)}`, earlier.kind);
  for (const user of global.users()) {
    if (earlier.isConstant && user instanceof StoreInst && user.pointerOperand === global) {
      throw mismatch(global, "written to", "a constant");
    }
    if (!(user instanceof CallBase) || user.calledOperand !== global || earlier.call === undefined) continue;
    const call = callText(user.functionType, user.callingConv);
    if (call !== earlier.call) throw mismatch(global, `called as ${call}`, earlier.call);
  }
}

/** Throws unless the earlier definition can take the place of `global`, also for JavaScript, which goes by its type. */
function checkReplaces(global: GlobalValue, earlier: Definition, layout: DataLayout): void {
  const { kind, call, size = 0, isConstant } = describe(global, layout);
  const refuse = (here: string | undefined, there: string): never => {
    throw mismatch(global, `defined as ${here}`, there);
  };
  if (kind !== earlier.kind) refuse(kind, earlier.kind);
  if (earlier.call !== undefined && call !== earlier.call) refuse(call, earlier.call);
  if (earlier.size !== undefined && size > earlier.size) refuse(`${size} bytes`, `${earlier.size}`);
  if (earlier.isConstant && !isConstant) refuse(kind, "a constant");
}

/** A linkonce function or constant may differ from its twins only in its address, so each module keeps its own. */
function staysPrivate(global: GlobalValue, isTaken: boolean): boolean {
  if (global.linkage === "available_externally") return global instanceof IRFunction && !isTaken;
  const isState = global instanceof GlobalVariable && !global.constant;
  return global.name === "" || (global.linkage.startsWith("linkonce") && !isState);
}

/** Turns a definition that another takes the place of into a declaration. */
function dropDefinition(global: GlobalValue): void {
  if (global instanceof IRFunction) global.deleteBody();
  else if (global instanceof GlobalVariable) global.initializer = undefined;
  else throw new IRError(`add: the alias ${show(global.name)} is already defined by an earlier module`);
  global.linkage = "external";
}

/** What became of a module's definitions, apart from those that are private now. */
interface Settled {
  /** Each is the session's only one of its name. */
  readonly own: GlobalValue[];
  /** Exports that gave way to an earlier module's, which JavaScript then reaches through this one. */
  readonly replaced: GlobalValue[];
}

/** Makes each definition of `m` private, a declaration, or its session's only one of that name. */
function settleDefinitions(m: Module, globals: readonly GlobalValue[], outside: Surroundings): Settled {
  const { own, replaced }: Settled = { own: [], replaced: [] };
  let hasDropped = false;
  for (const global of globals) {
    if (global instanceof GlobalObject) global.comdat = undefined;
    if (global.isDeclaration || global.hasLocalLinkage) continue;
    const earlier = outside.definitionOf(symbolName(global));
    const isTaken = earlier !== undefined;
    if (staysPrivate(global, isTaken)) {
      global.dllStorage = "default";
      global.linkage = "internal";
    } else if (global.linkage === "available_externally" || (isTaken && global.linkage !== "external")) {
      if (isExported(global)) replaced.push(global);
      dropDefinition(global);
      if (earlier) checkReplaces(global, earlier, outside.layout);
      hasDropped = true;
    } else if (isTaken) {
      throw new IRError(`add: ${show(global.name)} is already defined by an earlier module; remove that one first`);
    } else {
      global.linkage = "external";
      own.push(global);
    }
  }
  // An alias of what was dropped is invalid now.
  if (hasDropped && m.aliases.size > 0) assertValid(m);
  return { own, replaced };
}

/** Gives a declaration the name `linkName`, which another may have already. */
function bind(m: Module, declaration: GlobalValue, linkName: string): void {
  const twin = m.getNamedValue(linkName);
  if (!twin) declaration.name = linkName;
  else if (twin !== declaration) declaration.replaceAllUsesWith(twin);
}

function undefinedError(missing: readonly GlobalValue[]): IRError {
  const lack = (global: GlobalValue): string =>
    global instanceof IRFunction
      ? `the function ${show(global.name)} has no body`
      : `the variable ${show(global.name)} has no initializer`;
  const where = `no earlier module, import or library has ${missing.length === 1 ? "it" : "them"}`;
  return new IRError(`add: ${missing.map(lack).join(", ")}, and ${where}`);
}

/** Resolves the names of `m`, which is a copy, and edits it to match. Those in `reserved` are left as they are. */
export function resolveNames(m: Module, reserved: ReadonlySet<GlobalValue>, outside: Surroundings): Resolution {
  if (m.ifuncs.size > 0)
    throw new IRError(`add: ORC cannot link the ifunc ${show(m.ifuncs.first!.name)}; use loadNative`);
  const globals = [...allGlobalsOf(m)].filter((global) => !global.name.startsWith("llvm.") && !reserved.has(global));
  const { own, replaced } = settleDefinitions(m, globals, outside);
  const resolution: Resolution = { defined: new Map(), used: new Set(replaced.map(symbolName)) };
  const missing: GlobalValue[] = [];
  for (const global of globals.filter((global) => global.isDeclaration && global.hasUses)) {
    const earlier = outside.definitionOf(symbolName(global));
    if (earlier) {
      checkAgrees(global, earlier);
      resolution.used.add(symbolName(global));
    }
    // What is outside the module may be anywhere in memory.
    global.visibility = "default";
    global.dsoLocal = false;
    const linkName = earlier?.linkName ?? outside.findElsewhere(global);
    if (linkName !== undefined) bind(m, global, linkName);
    else if (global.linkage === "extern_weak") global.replaceAllUsesWith(constNull(global.type));
    else if (!m.inlineAsm.includes(symbolName(global))) missing.push(global);
  }
  if (missing.length > 0) throw undefinedError(missing);

  const assembly = assemblyOf(m);
  for (const global of own) {
    const name = symbolName(global);
    if (!assembly.includes(name)) global.name = PREFIX + name;
    resolution.defined.set(name, describe(global, outside.layout));
  }
  return resolution;
}

/** All the assembly in `m`. A name that it mentions cannot change. */
function assemblyOf(m: Module): string {
  const texts = new Set([m.inlineAsm]);
  for (const f of m.functions) {
    for (const instruction of f.instructions()) {
      const callee = instruction instanceof CallBase ? instruction.calledOperand : undefined;
      if (callee instanceof InlineAsm) texts.add(callee.asmString);
    }
  }
  return [...texts].join("\n");
}
