import {
  type DIDerivedType,
  type DIFields,
  type DIFile,
  type DIFlag,
  type DINode,
  type DIScope,
  type DIType,
  type DwarfEncoding,
  IRError,
  type MDNode,
} from "ir-core";
import { checkChoice } from "ir-core/internal";
import { type DIBits, DIBuilderBase } from "./builder-base";
import { checkGiven } from "./field-checks";

type Bound = DIFields<"DISubrangeType">["lowerBound"];
type FixedPointType = DINode<"DIFixedPointType">;
type MacroFile = DINode<"DIMacroFile">;

const MACRO_TYPES = ["DW_MACINFO_define", "DW_MACINFO_undef"] as const;

/** The part of `DIBuilder` for what only some languages have: macros, sets, fixed-point types and the like. */
export abstract class LanguageMethods extends DIBuilderBase {
  /** The definition of a macro, or its end, in the included file `parent` or else in the compile unit. */
  createMacro(
    parent: MacroFile | null,
    line: number,
    type: (typeof MACRO_TYPES)[number],
    name: string,
    value?: string,
  ): DINode<"DIMacro"> {
    checkChoice("createMacro: the type", type, MACRO_TYPES);
    if (name === "") throw new IRError("createMacro: a macro needs a name");
    return this.listMacro("createMacro", parent, this._node("DIMacro", { type, line, name, value }));
  }

  /** The inclusion of `file`, as the parent of the macros that it defines. */
  createTempMacroFile(parent: MacroFile | null, line: number, file: DIFile): MacroFile {
    const fields = { line, file: this._expect("createTempMacroFile", "DIFile", file), nodes: [] };
    const included = this.listMacro("createTempMacroFile", parent, this._distinctNode("DIMacroFile", fields));
    this._macroFiles.push(included);
    return included;
  }

  /** A number whose unit is `2 ** factor`. */
  createBinaryFixedPointType(
    name: string,
    size: DIBits,
    align: number,
    encoding: DwarfEncoding,
    flags: readonly DIFlag[],
    factor: number,
  ): FixedPointType {
    return this.fixedPoint({ name, size, align, encoding, flags, fixedPointKind: "Binary", factor });
  }

  /** A number whose unit is `10 ** factor`. */
  createDecimalFixedPointType(
    name: string,
    size: DIBits,
    align: number,
    encoding: DwarfEncoding,
    flags: readonly DIFlag[],
    factor: number,
  ): FixedPointType {
    return this.fixedPoint({ name, size, align, encoding, flags, fixedPointKind: "Decimal", factor });
  }

  /** A number whose unit is `numerator / denominator`. */
  createRationalFixedPointType(
    name: string,
    size: DIBits,
    align: number,
    encoding: DwarfEncoding,
    flags: readonly DIFlag[],
    numerator: number | bigint,
    denominator: number | bigint,
  ): FixedPointType {
    const fields = { name, size, align, encoding, flags, numerator, denominator };
    return this.fixedPoint({ ...fields, fixedPointKind: "Rational" });
  }

  /** A set of values of `type`, as in Pascal. */
  createSetType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    type: DIType,
  ): DIDerivedType {
    const place = this._place("createSetType", scope, file, line);
    const baseType = this._expect("createSetType", "type", type);
    return this._node("DIDerivedType", { ...place, tag: "DW_TAG_set_type", name, size, align, baseType });
  }

  /** The values of `type` between two bounds, as in Pascal and Ada. */
  createSubrangeType(
    name: string,
    file: DIFile | null,
    line: number,
    scope: DIScope | null,
    size: DIBits,
    align: number,
    flags: readonly DIFlag[],
    type: DIType | null,
    lowerBound: Bound,
    upperBound: Bound,
    options?: { stride?: Bound; bias?: Bound },
  ): DINode<"DISubrangeType"> {
    checkGiven("createSubrangeType", options, ["stride", "bias"]);
    const place = this._place("createSubrangeType", scope, file, line);
    const baseType = this._optional("createSubrangeType", "type", type);
    const fields = { name, size, align, flags, baseType, lowerBound, upperBound };
    return this._node("DISubrangeType", { ...options, ...place, ...fields });
  }

  /** The element of `type` that makes `friend` its friend. */
  createFriend(type: DIType, friend: DIType): DIDerivedType {
    const [scope, baseType] = [type, friend].map((node) => this._expect("createFriend", "type", node));
    return this._node("DIDerivedType", { tag: "DW_TAG_friend", scope, baseType });
  }

  /** A Fortran common block, as the scope of its variables. */
  createCommonBlock(
    scope: DIScope,
    declaration: DINode<"DIGlobalVariable"> | null,
    name: string,
    file: DIFile | null,
    line: number,
  ): DINode<"DICommonBlock"> {
    return this._node("DICommonBlock", {
      scope: this._expect("createCommonBlock", "scope", scope),
      declaration: this._optional("createCommonBlock", "DIGlobalVariable", declaration),
      name,
      file: this._optional("createCommonBlock", "DIFile", file),
      line,
    });
  }

  private fixedPoint(fields: DIFields<"DIFixedPointType"> & { encoding: DwarfEncoding }): FixedPointType {
    checkChoice("the encoding of a fixed-point type", fields.encoding, [
      "DW_ATE_signed_fixed",
      "DW_ATE_unsigned_fixed",
    ]);
    return this._node("DIFixedPointType", fields);
  }

  private listMacro<N extends MDNode>(operation: string, parent: MacroFile | null, node: N): N {
    const included = this._optional(operation, "DIMacroFile", parent);
    return included ? this._list(included, "nodes", node) : this._list(this._unit(operation), "macros", node);
  }
}
