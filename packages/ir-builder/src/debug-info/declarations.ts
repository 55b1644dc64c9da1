import {
  type DIExpression,
  type DIFile,
  type DIGlobalVariableExpression,
  type DILabel,
  type DILocalScope,
  type DILocalVariable,
  type DINode,
  type DIScope,
  type DISubprogram,
  type DISubroutineType,
  type DIType,
  IRError,
  type MDNode,
} from "ir-core";
import { checkArray, checkRange, show, SP_FLAG_BITS, subprogramOf } from "ir-core/internal";
import { DIBuilderBase } from "./builder-base";
import { checkGiven } from "./field-checks";
import type { DIOptions } from "./simple-types";

/** What a function or method may have beside the arguments that make it. */
export type DIFunctionOptions = DIOptions<"DISubprogram", (typeof FUNCTION_OPTIONS)[number]>;

/** What a local variable or parameter may have beside the arguments that make it. */
export interface DIVariableOptions extends DIOptions<"DILocalVariable", "flags" | "align" | "annotations"> {
  /** Keep it in the debug info even if the optimiser removes all that mentions it. */
  alwaysPreserve?: boolean;
}

/** What a global variable may have beside the arguments that make it. */
export interface DIGlobalOptions extends DIOptions<"DIGlobalVariable", (typeof GLOBAL_OPTIONS)[number]> {
  /** How its value follows from the global's address. */
  expression?: DIExpression;
}

const FUNCTION_OPTIONS = [
  "flags",
  "spFlags",
  "templateParams",
  "declaration",
  "thrownTypes",
  "annotations",
  "targetFuncName",
  "keyInstructions",
  "virtualIndex",
  "thisAdjustment",
  "containingType",
] as const;

const GLOBAL_OPTIONS = ["isDefinition", "declaration", "templateParams", "align", "annotations"] as const;

/** The part of `DIBuilder` that describes functions, scopes and variables. */
export abstract class DeclarationMethods extends DIBuilderBase {
  /**
   * A function. For one with a body, give `spFlags: ["DISPFlagDefinition"]` and make the result the function's
   * `subprogram`. `scopeLine` is the line on which the body starts.
   */
  createFunction(
    scope: DIScope | null,
    name: string,
    linkageName: string,
    file: DIFile | null,
    line: number,
    type: DISubroutineType,
    scopeLine: number,
    options?: DIFunctionOptions,
  ): DISubprogram {
    checkGiven("createFunction", options, FUNCTION_OPTIONS);
    const place = this._place("createFunction", scope, file, line);
    if (place.file === null && line) throw new IRError("createFunction: a line needs a file");
    const checkedType = this._expect("createFunction", "DISubroutineType", type);
    const fields = { ...options, ...place, name, linkageName, type: checkedType, scopeLine };
    const { spFlags = [] } = options ?? {};
    checkArray("createFunction: spFlags", spFlags);
    const defines = spFlags.some((flag) => flag === "DISPFlagDefinition" || Number(flag) & SP_FLAG_BITS.Definition);
    if (!defines) return this._node("DISubprogram", fields);
    return this._distinctNode("DISubprogram", { ...fields, unit: this._unit("createFunction") });
  }

  /** A method of the class `scope`. */
  createMethod(
    scope: DIType,
    name: string,
    linkageName: string,
    file: DIFile | null,
    line: number,
    type: DISubroutineType,
    options?: DIFunctionOptions,
  ): DISubprogram {
    const owner = this._expect("createMethod", "type", scope);
    return this.createFunction(owner, name, linkageName, file, line, type, line, options);
  }

  /** A block with variables of its own. */
  createLexicalBlock(scope: DILocalScope, file: DIFile | null, line: number, column: number): DINode<"DILexicalBlock"> {
    if (!line && column) throw new IRError("createLexicalBlock: a column needs a line");
    return this._distinctNode("DILexicalBlock", {
      ...this.localPlace("createLexicalBlock", scope, file),
      line,
      column,
    });
  }

  /** A part of `scope` that is in another file, or that a profiler should tell apart by `discriminator`. */
  createLexicalBlockFile(scope: DILocalScope, file: DIFile, discriminator?: number): DINode<"DILexicalBlockFile"> {
    return this._node("DILexicalBlockFile", {
      ...this.localPlace("createLexicalBlockFile", scope, file),
      discriminator: discriminator === undefined ? 0 : discriminator,
    });
  }

  /** A namespace. `exportSymbols` is for C++'s inline namespaces. */
  createNameSpace(scope: DIScope | null, name: string, exportSymbols?: boolean): DINode<"DINamespace"> {
    const place = this._place("createNameSpace", scope, null, 0);
    return this._node("DINamespace", { scope: place.scope, name, exportSymbols });
  }

  /** A module of the source language. */
  createModule(
    scope: DIScope | null,
    name: string,
    configMacros?: string,
    includePath?: string,
    options?: DIOptions<"DIModule", "apinotes" | "line" | "isDecl"> & { file?: DIFile },
  ): DINode<"DIModule"> {
    checkGiven("createModule", options, ["apinotes", "file", "line", "isDecl"]);
    if (!name) throw new IRError(`createModule: a module needs a name, got ${show(name)}`);
    const place = this._place("createModule", scope, options?.file, options?.line);
    return this._node("DIModule", { ...options, ...place, name, configMacros, includePath });
  }

  /** A local variable. `insertDeclare` or `insertDbgValueIntrinsic` says where it is. */
  createAutoVariable(
    scope: DILocalScope,
    name: string,
    file: DIFile | null,
    line: number,
    type: DIType,
    options?: DIVariableOptions,
  ): DILocalVariable {
    return this.variable("createAutoVariable", scope, { name, line }, file, type, options);
  }

  /** A parameter. `arg` counts from 1. */
  createParameterVariable(
    scope: DILocalScope,
    name: string,
    arg: number,
    file: DIFile | null,
    line: number,
    type: DIType,
    options?: DIVariableOptions,
  ): DILocalVariable {
    checkRange("createParameterVariable: the parameter's number", arg, 1, 0xffff);
    return this.variable("createParameterVariable", scope, { name, line, arg }, file, type, options);
  }

  /** A source label. `insertLabel` says where it is. */
  createLabel(
    scope: DILocalScope,
    name: string,
    file: DIFile | null,
    line: number,
    column?: number,
    options?: DIOptions<"DILabel", "isArtificial" | "coroSuspendIdx"> & { alwaysPreserve?: boolean },
  ): DILabel {
    checkGiven("createLabel", options, ["isArtificial", "coroSuspendIdx", "alwaysPreserve"]);
    const { alwaysPreserve, ...fields } = options ?? {};
    const label = this._node("DILabel", {
      ...fields,
      ...this.localPlace("createLabel", scope, file),
      name,
      line,
      column,
    });
    return alwaysPreserve ? this.retain("createLabel", scope, label) : label;
  }

  /** A global variable. It is listed in the compile unit; attach it to its global with `addDebugInfo`. */
  createGlobalVariableExpression(
    scope: DIScope | null,
    name: string,
    linkageName: string,
    file: DIFile | null,
    line: number,
    type: DIType,
    isLocal: boolean,
    options?: DIGlobalOptions,
  ): DIGlobalVariableExpression {
    const operation = "createGlobalVariableExpression";
    checkGiven(operation, options, [...GLOBAL_OPTIONS, "expression"]);
    const unit = this._unit(operation);
    const { expression = this.createExpression(), ...fields } = options ?? {};
    const expr = this._expect(operation, "DIExpression", expression);
    const variable = this._distinctNode("DIGlobalVariable", {
      ...fields,
      ...this._place(operation, scope, file, line),
      scope: scope ?? null,
      name,
      linkageName,
      type: this._expect(operation, "type", type),
      isLocal,
    });
    return this._list(unit, "globals", this._node("DIGlobalVariableExpression", { var: variable, expr }));
  }

  /** Makes the names in a namespace or module visible in `scope`, as `using namespace` does. */
  createImportedModule(
    scope: DIScope,
    entity: DINode<"DINamespace" | "DIModule" | "DIImportedEntity">,
    file: DIFile | null,
    line: number,
  ): DINode<"DIImportedEntity"> {
    return this.imported("createImportedModule", scope, file, { tag: "DW_TAG_imported_module", entity, line });
  }

  /** Makes one declaration visible in `scope`, under `name` if that is given. */
  createImportedDeclaration(
    scope: DIScope,
    entity: DINode,
    file: DIFile | null,
    line: number,
    name?: string,
  ): DINode<"DIImportedEntity"> {
    return this.imported("createImportedDeclaration", scope, file, {
      tag: "DW_TAG_imported_declaration",
      entity,
      line,
      name,
    });
  }

  private imported(
    operation: string,
    scope: DIScope,
    file: DIFile | null,
    fields: {
      tag: "DW_TAG_imported_module" | "DW_TAG_imported_declaration";
      entity: MDNode;
      line: number;
      name?: string;
    },
  ): DINode<"DIImportedEntity"> {
    const home = this._expect(operation, "scope", scope);
    const subprogram = subprogramOf(home);
    const owner = subprogram ?? this._unit(operation);
    const node = this._node("DIImportedEntity", {
      ...fields,
      scope: home,
      file: this._optional(operation, "DIFile", file),
    });
    return this._list(owner, subprogram ? "retainedNodes" : "imports", node);
  }

  private variable(
    operation: string,
    scope: DILocalScope,
    fields: { name: string; line: number; arg?: number },
    file: DIFile | null,
    type: DIType,
    options?: DIVariableOptions,
  ): DILocalVariable {
    checkGiven(operation, options, ["flags", "align", "annotations", "alwaysPreserve"]);
    const { alwaysPreserve, ...rest } = options ?? {};
    const checkedType = this._expect(operation, "type", type);
    if (checkedType.kind === "DISubroutineType") {
      throw new IRError(`${operation}: a variable cannot have a function type; use a pointer to it`);
    }
    const place = this.localPlace(operation, scope, file);
    const variable = this._node("DILocalVariable", { ...rest, ...fields, ...place, type: checkedType });
    return alwaysPreserve ? this.retain(operation, scope, variable) : variable;
  }

  private localPlace(
    operation: string,
    scope: DILocalScope,
    file: DIFile | null,
  ): { scope: MDNode; file: MDNode | null } {
    return { scope: this._expect(operation, "local scope", scope), file: this._optional(operation, "DIFile", file) };
  }

  private retain<N extends MDNode>(operation: string, scope: DILocalScope, node: N): N {
    const subprogram = subprogramOf(scope);
    if (subprogram === undefined)
      throw new IRError(`${operation}: alwaysPreserve needs a scope in a function, got ${scope}`);
    return this._list(subprogram, "retainedNodes", node);
  }
}
