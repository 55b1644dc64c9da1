import {
  type DIFile,
  type DIGlobalVariableExpression,
  type DIScope,
  type DISubprogram,
  type DIType,
  GlobalVariable,
  IRError,
  IRFunction,
  type Type,
} from "ir-core";
import { referenceText, show } from "ir-core/internal";
import { DIBuilderBase } from "./builder-base";
import type { DIBuilder } from "./di-builder";
import { checkGiven } from "./field-checks";
import { type DITypeHints, TypeDeriver } from "./type-deriver";

/** Where a function or global variable is declared in the source, and under which name. */
export interface DIDescription {
  /** The line of its declaration. */
  line?: number;
  /** Its file; by default that of the compile unit. */
  file?: DIFile;
  /** Its name in the source; by default its name in the IR. */
  name?: string;
  /** The namespace or type that it belongs to; by default its file. */
  scope?: DIScope;
}

/** The options of `describeFunction`. */
export interface DIFunctionDescription extends DIDescription {
  /** The debug type of its result, or hints for deriving that. */
  result?: DIType | DITypeHints;
  /** The same for its parameters, in order. */
  params?: readonly (DIType | DITypeHints | undefined)[];
}

/** The options of `describeGlobal`. */
export interface DIGlobalDescription extends DIDescription {
  /** Its debug type, or hints for deriving that. */
  type?: DIType | DITypeHints;
}

const KEYS = ["line", "file", "name", "scope"];

/** The part of `DIBuilder` that takes debug info from the IR, so that sizes, offsets and names are stated once. */
export abstract class DescriptionMethods extends DIBuilderBase {
  /**
   * The debug type of an IR type, with the sizes and offsets of the module's target. `hints` adds what the IR does not
   * know. The first hints that a named struct or union is given here hold wherever it is derived without any.
   */
  deriveType(type: Type, hints?: DITypeHints): DIType;
  deriveType(this: DIBuilder, type: Type, hints?: DITypeHints): DIType {
    return new TypeDeriver(this).define(type, hints);
  }

  /** Makes the subprogram of a function that has or will get a body, from its name and signature, and attaches it. */
  describeFunction(fn: IRFunction, options?: DIFunctionDescription): DISubprogram;
  describeFunction(this: DIBuilder, fn: IRFunction, options?: DIFunctionDescription): DISubprogram {
    const operation = "describeFunction";
    if (!(fn instanceof IRFunction) || fn.parent !== this.module) {
      throw new IRError(`${operation}: expected a function of this module, got ${show(fn)}`);
    }
    if (fn.subprogram !== undefined) throw new IRError(`${operation}: ${referenceText(fn)} already has a subprogram`);
    checkGiven(operation, options, [...KEYS, "result", "params"]);
    const unit = this._unit(operation);
    const { line = 0, file = unit.file, name = fn.name, scope = file, result, params } = options ?? {};
    const type = new TypeDeriver(this).signature(fn.functionType, result, params);
    return (fn.subprogram = this.createFunction(scope, name, "", file, line, type, line, {
      flags: ["DIFlagPrototyped"],
      spFlags: [
        "DISPFlagDefinition",
        ...(fn.hasLocalLinkage ? (["DISPFlagLocalToUnit"] as const) : []),
        ...(unit.isOptimized ? (["DISPFlagOptimized"] as const) : []),
      ],
    }));
  }

  /** Describes a global variable by its name and type, and attaches the description. */
  describeGlobal(global: GlobalVariable, options?: DIGlobalDescription): DIGlobalVariableExpression;
  describeGlobal(this: DIBuilder, global: GlobalVariable, options?: DIGlobalDescription): DIGlobalVariableExpression {
    const operation = "describeGlobal";
    if (!(global instanceof GlobalVariable) || global.parent !== this.module) {
      throw new IRError(`${operation}: expected a global variable of this module, got ${show(global)}`);
    }
    checkGiven(operation, options, [...KEYS, "type"]);
    const unit = this._unit(operation);
    const { line = 0, file = unit.file, name = global.name, scope = unit } = options ?? {};
    const type = this._derive(global.valueType, options?.type);
    const node = this.createGlobalVariableExpression(scope, name, "", file, line, type, global.hasLocalLinkage);
    global.addDebugInfo(node);
    return node;
  }

  /** @internal The debug type of one variable. Its hints hold for it alone. */
  _derive(this: DIBuilder, type: Type, hints: DIType | DITypeHints | undefined): DIType {
    return new TypeDeriver(this).derive(type, hints);
  }
}
