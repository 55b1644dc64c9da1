// The functions of a header. Each is lowered by ir-abi, and checked against what clang made of the same declaration.
import { CFunction, type CInterface } from "ir-abi";
import { checkedSignature, LoweredSignature } from "ir-abi/internal";
import { type AttributeList, type DataLayout, type FunctionType, IRError, type IRFunction, type Type } from "ir-core";
import { parseTriple } from "ir-core/internal";
import type { GlobalImporter } from "./globals";
import type { CSignature } from "./types";

/** What a declaration keeps of clang's attributes. The rest tell of clang's options, or only help the optimiser. */
const KEPT_ATTRIBUTES = ["noreturn", "nounwind", "returns_twice", "cold", "wasm-import-module", "wasm-import-name"];

/** The function that clang declared or defined as `original`. It enters the module now, and again if it is taken back. */
export function importFunction(
  c: CInterface,
  globals: GlobalImporter,
  original: IRFunction,
  { result, params, varArg }: CSignature,
): CFunction {
  const types = checkedSignature("its signature", c._target, result, params, varArg);
  const lowered = new LoweredSignature(types);
  const [ours, clangs] = [lowered, { type: original.functionType, attributes: original.attributes }].map((each) =>
    travel(c, each),
  );
  if (ours !== clangs || original.callingConv !== "ccc") {
    throw new IRError(`clang passes it as ${original.functionType}, which its C types alone do not explain`);
  }
  const declare = (): IRFunction => {
    const { name, linkage, dllStorage, attributes } = original;
    const kept = attributes.fn.filter((each) =>
      KEPT_ATTRIBUTES.includes(each.kind === "string" ? each.key : each.kind),
    );
    return c.module.addFunction(name, lowered.type, {
      linkage,
      dllStorage,
      attributes: lowered.attributes.addFn(kept),
    });
  };
  const bring = (): IRFunction =>
    original.isDeclaration
      ? ((globals.find(original) as IRFunction | undefined) ?? declare())
      : globals.import(original);
  let fn = bring();
  return new CFunction(types, () => (fn.isErased ? (fn = bring()) : fn));
}

/**
 * The kinds of register or memory that a signature's values travel in. Versions of clang spell the same ones with
 * different types. But an attribute that debug info does not show, such as `regparm`, changes them.
 */
function travel(c: CInterface, { type, attributes }: { type: FunctionType; attributes: AttributeList }): string {
  const { dataLayout, targetTriple } = c.module;
  const pairsRegisters = parseTriple(targetTriple).arch !== "x86_64";
  const params = type.params.map((param, i) => {
    const ways = (["sret", "byval", "inreg"] as const).filter((way) => attributes.param(i).has(way));
    const isPaired = pairsRegisters && dataLayout.getABITypeAlign(param) > c.pointer.size;
    const registers = registersOf(dataLayout, param);
    return ways.join("") + (isPaired && registers.startsWith("i") ? "pair" : "") + registers;
  });
  return `${registersOf(dataLayout, type.result)}(${params.join("")})`;
}

function registersOf(layout: DataLayout, type: Type): string {
  if (type.kind === "void") return "";
  if (type.kind === "struct") return type.elements.map((element) => registersOf(layout, element)).join("");
  if (type.kind === "array") return registersOf(layout, type.element).repeat(type.length);
  if (type.kind === "float" || type.kind === "vector") return layout.getTypeStoreSize(type) > 8 ? "F" : "f";
  return "i".repeat(Math.ceil(layout.getTypeStoreSize(type) / layout.getPointerSize()));
}
