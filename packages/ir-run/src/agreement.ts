// What several modules must agree on. Each is verified alone, and a linker knows neither their names nor their types.
import { CallBase, GlobalObject, type GlobalValue, IRError, IRFunction, type Module, type Type } from "ir-core";
import { allGlobalsOf, referenceText } from "ir-core/internal";

/** The attributes that decide where an argument is passed. */
const PASSING_ATTRIBUTES = ["byval", "sret", "inalloca", "inreg", "nest", "swiftself", "swifterror"] as const;

/** The definition of each name that only one module may define, with the number of that module. */
type Definitions = Map<string, { global: GlobalValue; index: number }>;

/** What a message calls one of several modules. */
export function labelOf(modules: readonly Module[], index: number): string {
  const { name } = modules[index];
  return `module ${index + 1}${name === "" ? "" : ` (${name})`}`;
}

/**
 * Throws if two modules define one name. A call that does not fit another module's function is only warned of, since
 * two signatures can use the same registers.
 */
export function checkAgreement(operation: string, modules: readonly Module[], warn: (text: string) => void): void {
  const definitions = definitionsOf(operation, modules);
  modules.forEach((m, i) => {
    for (const call of callsOfDeclarations(m)) {
      const { global, index } = definitions.get(call.calledOperand.name) ?? {};
      const difference = global instanceof IRFunction ? differenceBetween(call, global) : undefined;
      if (difference === undefined) continue;
      warn(
        `${labelOf(modules, i)}: warning: ${referenceText(call.function!)} calls ${referenceText(global!)} with ` +
          `${difference} than ${labelOf(modules, index!)} defines it with; declare and call it as it is defined`,
      );
    }
  });
}

function definitionsOf(operation: string, modules: readonly Module[]): Definitions {
  const definitions: Definitions = new Map();
  modules.forEach((m, index) => {
    for (const global of allGlobalsOf(m)) {
      const isStrong = global.linkage === "external" && global instanceof GlobalObject && global.comdat === undefined;
      if (!isStrong || global.isDeclaration || global.name === "") continue;
      const earlier = definitions.get(global.name);
      definitions.set(global.name, { global, index });
      if (earlier === undefined) continue;
      throw new IRError(
        `${operation}: ${referenceText(global)} is defined in both ${labelOf(modules, earlier.index)} and ` +
          `${labelOf(modules, index)}; make one definition internal or weak, or rename it`,
      );
    }
  });
  return definitions;
}

function* callsOfDeclarations(m: Module): Iterable<CallBase> {
  for (const fn of m.functions) {
    for (const call of fn.instructions()) {
      if (call instanceof CallBase && call.calledOperand instanceof IRFunction && call.calledOperand.isDeclaration)
        yield call;
    }
  }
}

function differenceBetween(call: CallBase, fn: IRFunction): string | undefined {
  if (call.callingConv !== fn.callingConv) return "another calling convention";
  if (call.type.kind !== "void" && !areAlike(call.type, fn.returnType)) return "another result type";
  if (!fn.args.every(({ type }, i) => i < call.numArgs && areAlike(call.getArgOperand(i).type, type)))
    return "other argument types";
  const key = PASSING_ATTRIBUTES.find((key) =>
    fn.args.some(({ attributes }, i) => attributes.has(key) !== call.paramHasAttr(i, key)),
  );
  return key && `another use of ${key}`;
}

/** Each module has its own named structs, so aggregates are not compared. */
function areAlike(a: Type, b: Type): boolean {
  return a === b || (a.kind === b.kind && (a.kind === "struct" || a.kind === "array"));
}
