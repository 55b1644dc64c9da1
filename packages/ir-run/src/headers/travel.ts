// Debug info leaves out some of what decides how a value is passed, such as unnamed bit-fields and `regparm`. So what
// ir-abi makes of a signature is compared with clang's own function.
import type { CInterface } from "ir-abi";
import type { LoweredSignature } from "ir-abi/internal";
import { type AttributeList, type DataLayout, f128, type FunctionType, type IRFunction, type Type } from "ir-core";
import { holdsType, parseTriple } from "ir-core/internal";

/** Whether `fn` takes and gives its values where `lowered` does. */
export function travelsAlike(c: CInterface, lowered: LoweredSignature, fn: IRFunction): boolean {
  return (
    fn.callingConv === "ccc" &&
    travel(c, lowered.type, lowered.attributes) === travel(c, fn.functionType, fn.attributes)
  );
}

/** Whether `fn` passes a `__float128` that is no `long double`. In a complex number, debug info shows the two alike. */
export function passesFloat128(c: CInterface, { functionType: { result, params }, attributes }: IRFunction): boolean {
  const pointees = attributes.params.flatMap((set) => set.get("byval") ?? set.get("sret") ?? []);
  return c.longDouble.type !== f128 && holdsType([result, ...params, ...pointees], (type) => type === f128);
}

/** The kinds of register or memory that the values travel in. Versions of clang spell the same ones with different types. */
function travel(c: CInterface, type: FunctionType, attributes: AttributeList): string {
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
