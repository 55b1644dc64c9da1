import type { Constant, DIDerivedType, DIFile, DINode, DIScope, DIType } from "ir-core";
import { checkText } from "ir-core/internal";
import { DIBuilderBase, type DIList } from "./builder-base";
import { checkGiven } from "./field-checks";
import type { DIOptions } from "./simple-types";

/** The part of `DIBuilder` for templates and generics. As in LLVM, a parameter does not record its scope. */
export abstract class TemplateMethods extends DIBuilderBase {
  /** A template's type parameter. */
  createTemplateTypeParameter(
    _scope: DIScope | null,
    name: string,
    type: DIType | null,
    defaulted?: boolean,
  ): DINode<"DITemplateTypeParameter"> {
    const checked = this._optional("createTemplateTypeParameter", "type", type);
    return this._node("DITemplateTypeParameter", { name, type: checked, defaulted });
  }

  /** A template's value parameter. */
  createTemplateValueParameter(
    _scope: DIScope | null,
    name: string,
    type: DIType | null,
    defaulted: boolean,
    value: Constant | null,
  ): DINode<"DITemplateValueParameter"> {
    const checked = this._optional("createTemplateValueParameter", "type", type);
    return this._node("DITemplateValueParameter", { name, type: checked, defaulted, value });
  }

  /** A parameter whose argument is the template named `template`. */
  createTemplateTemplateParameter(
    _scope: DIScope | null,
    name: string,
    type: DIType | null,
    template: string,
    defaulted?: boolean,
  ): DINode<"DITemplateValueParameter"> {
    return this._node("DITemplateValueParameter", {
      tag: "DW_TAG_GNU_template_template_param",
      name,
      type: this._optional("createTemplateTemplateParameter", "type", type),
      defaulted,
      value: checkText("createTemplateTemplateParameter: the template's name", template),
    });
  }

  /** A parameter that stands for any number of `parameters`. */
  createTemplateParameterPack(
    _scope: DIScope | null,
    name: string,
    type: DIType | null,
    parameters: DIList,
  ): DINode<"DITemplateValueParameter"> {
    return this._node("DITemplateValueParameter", {
      tag: "DW_TAG_GNU_template_parameter_pack",
      name,
      type: this._optional("createTemplateParameterPack", "type", type),
      value: this._elements("createTemplateParameterPack", parameters),
    });
  }

  /** A typedef with template parameters. */
  createTemplateAlias(
    type: DIType | null,
    name: string,
    file: DIFile | null,
    line: number,
    scope: DIScope | null,
    parameters: DIList,
    options?: DIOptions<"DIDerivedType", "align" | "flags" | "annotations">,
  ): DIDerivedType {
    checkGiven("createTemplateAlias", options, ["align", "flags", "annotations"]);
    return this._node("DIDerivedType", {
      ...options,
      ...this._place("createTemplateAlias", scope, file, line),
      tag: "DW_TAG_template_alias",
      name,
      baseType: this._optional("createTemplateAlias", "type", type),
      extraData: this._elements("createTemplateAlias", parameters),
    });
  }
}
