import {
  BlockAddress,
  CallBase,
  GlobalAlias,
  GlobalIFunc,
  GlobalValue,
  Instruction,
  IRError,
  IRFunction,
  type Module,
  type User,
  type Value,
} from "ir-core";
import { allGlobalsOf, checkArgumentCount, CompositeConstant, hashText, show } from "ir-core/internal";
import { checkModule } from "../checks";
import { emptyModuleLike } from "./clone-module";
import { Copier } from "./copier";
import { comdatMembers, KEPT_LINKAGES, mentionedIn } from "./linkage";

/** The most parts. Each gets a copy of the named metadata. */
const MAX_PARTS = 1024;

/** Where assembly defines a name: `name:`, `name =` or `.set name`. */
const ASSEMBLY_LABEL = /(?<![\w.$])([\w.$]+)[ \t]*[:=]|\.(?:set|equ|lcomm)\s+([\w.$]+)/g;

/**
 * `count` modules that link back to the program of `m`, with about as many instructions each, so that they can be
 * compiled in parallel. `m` is left as it was. A private or internal global that another part uses becomes hidden, and
 * gets a suffix that keeps it apart from the names of other programs' modules.
 */
export function splitModule(m: Module, count: number): Module[] {
  checkArgumentCount("splitModule", arguments, 2);
  checkModule("splitModule", m);
  if (!Number.isInteger(count) || count < 1 || count > MAX_PARTS) {
    throw new IRError(`splitModule: the number of parts must be from 1 to ${MAX_PARTS}, got ${show(count)}`);
  }
  return new Splitter(m, count).run();
}

class Splitter {
  private readonly definitions: GlobalValue[];
  private readonly groups: Map<GlobalValue, GlobalValue[]>;
  private readonly parts: Copier[];
  /** The part that defines each global. */
  private readonly homes = new Map<GlobalValue, Copier>();
  /** The declarations that the other parts have of each global. */
  private readonly imports = new Map<GlobalValue, GlobalValue[]>();

  constructor(
    private readonly source: Module,
    count: number,
  ) {
    this.definitions = [...allGlobalsOf(source)].filter((global) => !global.isDeclaration);
    this.groups = inseparableGroups(this.definitions);
    this.parts = Array.from({ length: count }, () => {
      const part: Copier = new Copier(emptyModuleLike(source), { resolve: (global) => this.resolve(global, part) });
      return part;
    });
  }

  run(): Module[] {
    const [first] = this.parts;
    // The module's assembly can use only the globals that `llvm.used` keeps, so the two stay together.
    first.module.inlineAsmFragments = this.source.inlineAsmFragments;
    for (const global of this.definitions) if (global.linkage === "appending") this.assign(global, first);
    for (const user of usersOfAssembly(this.source)) this.assign(user, first);
    this.shareOutFunctions();
    this.copyAssigned();
    for (const part of this.parts) part.copyNamedMetadata(this.source);
    // What is left are the variables that nothing uses, and those that got their home through another of their group.
    for (const global of this.definitions) this.assign(global, first);
    this.copyAssigned();
    this.exportImports();
    return this.parts.map(({ module }) => module);
  }

  /** Gives each part a run of neighbours, which tend to call each other. */
  private shareOutFunctions(): void {
    const functions = this.definitions.filter((global) => global instanceof IRFunction);
    const sizes = functions.map((fn) => [...fn.blocks].reduce((sum, block) => sum + block.instructions.size, 1));
    const share = sizes.reduce((sum, size) => sum + size, 0) / this.parts.length;
    let done = 0;
    functions.forEach((fn, i) => {
      this.assign(fn, this.parts[Math.floor((done + sizes[i] / 2) / share)]);
      done += sizes[i];
    });
  }

  /** Makes `part` the home of `global` and of those that must stay with it, unless they have one. */
  private assign(global: GlobalValue, part: Copier): void {
    if (this.homes.has(global)) return;
    for (const member of this.groups.get(global)!) this.homes.set(member, part);
  }

  /** Copies each definition that has a home by now, and what that leads to. */
  private copyAssigned(): void {
    for (const global of this.definitions) this.homes.get(global)?.mapper.value(global);
    for (const part of this.parts) part.finish();
  }

  /** A variable goes to the first part that uses it. */
  private resolve(global: GlobalValue, part: Copier): Value {
    if (global.isDeclaration) return part.declare(global);
    this.assign(global, part);
    if (this.homes.get(global) === part) return part.define(global);
    const declaration = part.declare(global);
    this.imports.set(global, [...(this.imports.get(global) ?? []), declaration]);
    return declaration;
  }

  /** Lets the linker find each definition that another part uses. */
  private exportImports(): void {
    const suffix = `.split.${fingerprintOf(this.source)}`;
    let unnamed = 0;
    for (const [global, declarations] of this.imports) {
      const definition = this.homes.get(global)!.mapper.value(global) as GlobalValue;
      definition.linkage = KEPT_LINKAGES[global.linkage] ?? (global.hasLocalLinkage ? "external" : global.linkage);
      if (!global.hasLocalLinkage && global.name !== "") continue;
      const name = `${global.name || `unnamed.${unnamed++}`}${suffix}`;
      for (const copy of [definition, ...declarations]) Object.assign(copy, { name, visibility: "hidden" });
    }
  }
}

/** For each definition, all that must be in one module with it. */
function inseparableGroups(definitions: readonly GlobalValue[]): Map<GlobalValue, GlobalValue[]> {
  const groups = new Map(definitions.map((global) => [global, [global]]));
  const join = (a: GlobalValue, b: Value): void => {
    const [small, large] = [groups.get(a), groups.get(b as GlobalValue)].sort(
      (x, y) => (x?.length ?? 0) - (y?.length ?? 0),
    );
    if (small === undefined || large === undefined || small === large) return;
    for (const member of small) {
      large.push(member);
      groups.set(member, large);
    }
  };
  for (const members of comdatMembers(definitions).values()) for (const member of members) join(members[0], member);
  for (const global of definitions) for (const companion of companionsOf(global)) join(global, companion);
  return groups;
}

/**
 * An alias or ifunc needs the definition of what it names. So do `llvm.used` and the lists of constructors, or the
 * linker drops their entries. The address of a block can be taken only in the module of its function.
 */
function companionsOf(global: GlobalValue): Value[] {
  if (global instanceof IRFunction)
    return [...global.blocks].filter((block) => block.hasAddressTaken).flatMap(holdersOfAddress);
  const needsDefinitions =
    global instanceof GlobalAlias || global instanceof GlobalIFunc || global.linkage === "appending";
  return needsDefinitions ? global.operands().flatMap(mentionedIn) : [];
}

/** The globals whose contents mention the address of `block`. */
function holdersOfAddress(block: Value): GlobalValue[] {
  return globalsAround(block.users().filter((user) => user instanceof BlockAddress));
}

/** The globals that `start`, which are instructions, constants and globals, are a part of. */
function globalsAround(start: readonly User[]): GlobalValue[] {
  const users = new Set(start);
  for (const user of users) if (user instanceof CompositeConstant) for (const next of user.users()) users.add(next);
  return [...users]
    .map((user) => (user instanceof Instruction ? user.function : user))
    .filter((global) => global instanceof GlobalValue);
}

/** The definitions that may use a label or macro of the module's assembly, which no other module can see. */
function usersOfAssembly(m: Module): GlobalValue[] {
  if (m.inlineAsm === "") return [];
  const labels = Array.from(m.inlineAsm.matchAll(ASSEMBLY_LABEL), ([, label, assigned]) => label ?? assigned);
  // Some platforms put an underscore before each name.
  const declarations = labels.flatMap(
    (label) => m.getNamedValue(label) ?? m.getNamedValue(label.replace(/^_/, "")) ?? [],
  );
  const calls = [...m.functions].flatMap((fn) =>
    [...fn.instructions()].filter((call) => call instanceof CallBase && call.isInlineAsm),
  );
  const users = [...new Set(declarations)].flatMap((declaration) => declaration.users());
  return globalsAround([...calls, ...users]).filter((global) => !global.isDeclaration && global.parent === m);
}

/** Two modules of one program cannot define the same external names, so a hash of those tells them apart. */
function fingerprintOf(m: Module): string {
  const names = [...allGlobalsOf(m)].filter((global) => !global.isDeclaration).map(({ name }) => name);
  return (hashText([m.sourceFileName, ...names].join("\0")) >>> 0).toString(36);
}
