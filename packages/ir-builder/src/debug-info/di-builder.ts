import { addFamilies, refuseSurplusArguments } from "ir-core/internal";
import { DIBuilderBase } from "./builder-base";
import { CompositeTypeMethods } from "./composite-types";
import { DeclarationMethods } from "./declarations";
import { DescriptionMethods } from "./descriptions";
import { LanguageMethods } from "./language-features";
import { RecordMethods } from "./records";
import { SimpleTypeMethods } from "./simple-types";
import { TemplateMethods } from "./templates";

export interface DIBuilder
  extends
    SimpleTypeMethods,
    CompositeTypeMethods,
    DeclarationMethods,
    TemplateMethods,
    LanguageMethods,
    RecordMethods,
    DescriptionMethods {}

/**
 * Makes debug info, with the method names and argument order of LLVM's `DIBuilder`. What has a default in C++ is an
 * option, named as the field is in text. Sizes, alignments and offsets are in bits. For a node or a field that no method
 * covers, use `module.metadata.node`.
 */
export class DIBuilder extends DIBuilderBase {
  static {
    addFamilies(this, [
      SimpleTypeMethods,
      CompositeTypeMethods,
      DeclarationMethods,
      TemplateMethods,
      LanguageMethods,
      RecordMethods,
      DescriptionMethods,
    ]);
    refuseSurplusArguments(this);
  }

  /**
   * Writes out the lists of the compile unit and its functions, and makes a declaration of each replaceable type that
   * was never replaced. Only the latter needs this call: printing and verifying write the lists too.
   */
  finalize(): void {
    for (const [temporary, fields] of this._replaceable) {
      if (temporary.isTemporary) temporary.replaceAllUsesWith(this._node("DICompositeType", fields));
    }
    this._replaceable.clear();
    this._writeLists();
    for (const file of this._macroFiles.splice(0)) file.replaceAllUsesWith(this._node("DIMacroFile", file.fields));
  }
}
