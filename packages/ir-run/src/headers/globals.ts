// Brings the functions and variables of a header into the user's module, each with what it mentions.
import { addGlobalConstructor, addGlobalDestructor } from "ir-builder";
import {
  type ConstantInt,
  GlobalObject,
  GlobalValue,
  GlobalVariable,
  IRError,
  IRFunction,
  type Module,
  namedStruct,
  type Type,
  User,
  type Value,
} from "ir-core";
import { storeAttachments, TypeMapper } from "ir-core/internal";
import { Copier } from "ir-transform/internal";

const STARTUP_LISTS = [
  ["llvm.global_ctors", addGlobalConstructor],
  ["llvm.global_dtors", addGlobalDestructor],
] as const;

/** Copies from the module that clang made of a header. */
export class GlobalImporter {
  private readonly copies = new Map<GlobalValue, GlobalValue>();
  private readonly types: TypeMapper;
  /** The header's constructors and destructors, until they are copied. */
  private startup: { fn: IRFunction; add: (copy: IRFunction) => void }[];

  /** `ownStruct` gives our IR type for the struct that clang names so, if we have one. */
  constructor(
    private readonly m: Module,
    header: Module,
    ownStruct: (name: string) => Type | undefined,
  ) {
    this.startup = STARTUP_LISTS.flatMap(([name, add]) =>
      Array.from((header.getGlobal(name)?.initializer as User | undefined)?.operands() ?? [], (entry) => {
        const [priority, fn] = (entry as User).operands() as Iterable<Value> as [ConstantInt, IRFunction];
        return { fn, add: (copy: IRFunction) => add(copy, { priority: Number(priority.zextValue) }) };
      }),
    );
    this.types = new TypeMapper((struct, elements) => {
      const own = ownStruct(struct.name!);
      if (own?.kind === "struct" && own.packed === struct.packed && areSame(own.elements, elements)) return own;
      return areSame(struct.elements, elements)
        ? struct
        : namedStruct(struct.name!, elements, { packed: struct.packed });
    });
  }

  /** The copy of `original`, if there is one. A body that throws takes back what was added for it. */
  copyOf(original: GlobalValue): GlobalValue | undefined {
    const copy = this.copies.get(original);
    return copy?.isErased ? undefined : copy;
  }

  /** `value`, a constant of the header's module, as one of the user's. If a name clashes, nothing is copied. */
  import<V extends Value>(value: V): V {
    const needed = this.neededBy([value]);
    // A constructor may be what sets a variable up, so all come with the first variable that can change.
    const hasState = needed.some((each) => each instanceof GlobalVariable && !each.isDeclaration && !each.constant);
    const startup = hasState ? this.startup : [];
    this.neededBy(startup.map(({ fn }) => fn));
    if (hasState) this.startup = [];
    const copier: Copier = new Copier(this.m, { types: this.types, resolve: (global) => this.resolve(copier, global) });
    const [copy, ...functions] = [value, ...startup.map(({ fn }) => fn)].map((each) => copier.mapper.value(each));
    copier.finish();
    startup.forEach(({ add }, i) => add(functions[i] as IRFunction));
    return copy as V;
  }

  /** The globals that `roots` lead to, and that have no copy yet. Throws if one cannot have its name. */
  private neededBy(roots: readonly Value[]): GlobalValue[] {
    const seen = new Set(roots);
    const needed: GlobalValue[] = [];
    for (const value of seen) {
      if (value instanceof GlobalValue) {
        if (this.copyOf(value) !== undefined || this.namesakeOf(value)?.isDeclaration === false) continue;
        needed.push(value);
      }
      if (value instanceof User) for (const operand of value.operands()) seen.add(operand);
      if (value instanceof IRFunction) for (const instruction of value.instructions()) seen.add(instruction);
    }
    return needed;
  }

  /** The external global of the module that has the name of `original`. Throws if it cannot stand for that. */
  private namesakeOf(original: GlobalValue): GlobalValue | undefined {
    const named = original.hasLocalLinkage ? undefined : this.m.getNamedValue(original.name);
    if (named === undefined || named.hasLocalLinkage) return undefined;
    const isFunction = ({ valueType }: GlobalValue): boolean => valueType.kind === "function";
    // Two declarations may spell one struct in different ways. Each call has its own type, so that does no harm.
    const suits = original.isDeclaration
      ? isFunction(named) === isFunction(original)
      : named.valueType === this.types.type(original.valueType);
    if (suits) return named;
    throw new IRError(`the module already has '${named}'`);
  }

  private resolve(copier: Copier, original: GlobalValue): GlobalValue {
    const found = this.copyOf(original) ?? this.namesakeOf(original);
    if (found !== undefined && (original.isDeclaration || !found.isDeclaration)) return found;
    dropMetadata(original);
    const copy = original.isDeclaration
      ? copier.declare(original)
      : found
        ? copier.fill(original, found)
        : copier.define(original);
    this.copies.set(original, copy);
    return copy;
  }
}

function areSame(a: readonly Type[], b: readonly Type[]): boolean {
  return a.length === b.length && a.every((type, i) => type === b[i]);
}

/** The debug info is there only to be read, and C's rules for aliasing do not hold for the code around a copy. */
function dropMetadata(global: GlobalValue): void {
  if (global instanceof GlobalObject) storeAttachments(global, undefined);
  if (!(global instanceof IRFunction)) return;
  for (const instruction of global.instructions()) {
    instruction.debugLoc = undefined;
    storeAttachments(instruction, undefined);
    for (const record of instruction.debugRecords) record.eraseFromParent();
  }
}
