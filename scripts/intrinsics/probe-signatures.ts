// Works out the signatures of a version's intrinsics from its library alone, whose API tells only the type that an
// intrinsic has for given overloads, and whether the verifier accepts a declaration.
import { type FunctionType, intType, type Type, vectorType } from "ir-core";
import { parseIR } from "ir-parse";
import { askLibrary } from "test-support";
import {
  classTakes,
  decodeSignature,
  type DerivedPattern,
  deriveType,
  NAMED_TYPES,
  type OverloadClass,
  type Signature,
  typeOfPattern,
} from "../../packages/ir-core/src/intrinsics/patterns";
import { CANDIDATES } from "./samples";

/** One overload each. No two have lanes or widths in common, so whatever is derived from one shows where it is from. */
export const MARKERS = [11, 13, 17, 19, 23, 29, 31, 37, 41, 43].map((prime) =>
  vectorType(intType(8 * prime), 840 * prime),
);

const DERIVATIONS: readonly (readonly [DerivedPattern["kind"], number])[] = [
  ...(["same", "extend", "truncate", "element"] as const).map((kind) => [kind, 0] as const),
  ...[1, 2].map((count) => ["subdivide", count] as const),
  ...[2, 3, 4, 5, 6, 7, 8].map((count) => ["part", count] as const),
];

/** The narrowest first. */
const CLASSES: readonly OverloadClass[] = ["pointer", "int", "float", "vector", "any"];

/** The text of the type that each intrinsic has with `MARKERS` as its overloads. */
export function markedTypes(version: number, names: readonly string[]): string[] {
  const requests = names.map((name) => `source_filename = "${name}" declare void @f(${MARKERS.join()})`);
  return askLibrary(version, "intrinsicType", requests).map(({ text, error }, i) => {
    if (text === undefined) throw new Error(`${names[i]} has no type: ${error}`);
    return text;
  });
}

/** `result (params)` for these overloads, whether or not they suit; `undefined` if a part has no type then. */
export function typeText(signature: Signature, overloads: readonly Type[]): string | undefined {
  const [result, ...params] = [signature.result, ...signature.params].map((it) => typeOfPattern(it, overloads));
  if (result === undefined || params.includes(undefined)) return undefined;
  return `${String(result)} (${[...params, ...(signature.varArg ? ["..."] : [])].join(", ")})`;
}

/** The declaration of `name` with the type that `typeText` gives. */
export function declarationText(name: string, type: string): string {
  return `declare ${type.replace(/ \((?!.* \()/, ` @${name}(`)}`;
}

/** An intrinsic whose signature is being worked out. */
export class Probe {
  /** Overloads that LLVM accepts, once `findOverloads` has run. */
  readonly overloads: Type[];
  /** The signature, with "any" for the class of each overload until `findClasses` has run. */
  signature: string;

  constructor(
    readonly name: string,
    markedType: string,
    knownSignature?: string,
  ) {
    this.signature =
      knownSignature ?? signatureOf(parseIR(declarationText("f", markedType)).getFunction("f")!.functionType);
    this.overloads = new Array<Type>(decodeSignature(this.signature).overloadCount).fill(CANDIDATES[0]);
  }

  declaration(overloads: readonly Type[] = this.overloads): string | undefined {
    const type = typeText(decodeSignature(this.signature), overloads);
    return type && declarationText(overloads.length > 0 ? `${this.name}.x` : this.name, type);
  }
}

function signatureOf({ result, params, varArg }: FunctionType): string {
  const seen = new Set<number>();
  const wordsOf = (type: Type): string => {
    if (type.kind === "struct") return [`struct${type.elements.length}`, ...type.elements.map(wordsOf)].join(" ");
    for (const [of, marker] of MARKERS.entries()) {
      if (type === marker && seen.size < seen.add(of).size) return `any${of}`;
      const [kind, count] = DERIVATIONS.find(([kind, count]) => deriveType({ kind, of, count }, marker) === type) ?? [];
      if (kind !== undefined) return `${kind}${of}${count === 0 ? "" : `,${count}`}`;
      if (type.kind === "vector" && type.length === marker.length) return `shape${of} ${wordsOf(type.element)}`;
    }
    return fixedWords(type);
  };
  return [...[result, ...params].map(wordsOf), ...(varArg ? ["..."] : [])].join(" ");
}

function fixedWords(type: Type): string {
  if (type.kind === "int") return `i${type.bits}`;
  if (type.kind === "pointer") return `p${type.addressSpace}`;
  if (type.kind === "vector") return `${type.scalable ? "nxv" : "v"}${type.length} ${fixedWords(type.element)}`;
  if (type.kind === "target") return `@${type.name}`;
  const word = Object.keys(NAMED_TYPES).find((key) => NAMED_TYPES[key] === type);
  if (word === undefined) throw new Error(`a signature has no word for ${String(type)}`);
  return word;
}

/** Gives each probe overloads that LLVM accepts, by changing the one that the verifier blames until it is content. */
export function findOverloads(version: number, probes: readonly Probe[]): void {
  for (let open = probes.filter(({ overloads }) => overloads.length > 0); open.length > 0;) {
    for (const probe of open) while (probe.declaration() === undefined) tryNext(probe, firstUnderivable(probe));
    const answers = askLibrary(
      version,
      "verify",
      open.map((probe) => probe.declaration()!),
    );
    open = open.filter((probe, i) => {
      const blamed = /overload type (\d+)/.exec(answers[i].error ?? "");
      if (blamed !== null) tryNext(probe, blamedOverload(probe, Number(blamed[1]), answers[i].error!));
      return blamed !== null;
    });
  }
}

/** The message about a vector of pointers names the overload whose lanes it has, and not itself. */
function blamedOverload(probe: Probe, named: number, message: string): number {
  if (!message.includes("vector of pointers") || probe.overloads[named].kind !== "vector") return named;
  return probe.overloads.length - 1;
}

function firstUnderivable(probe: Probe): number {
  const marked = (count: number): Type[] => probe.overloads.map((type, i) => (i <= count ? type : MARKERS[i]));
  return probe.overloads.findIndex((_, i) => probe.declaration(marked(i)) === undefined);
}

function tryNext({ name, overloads }: Probe, index: number): void {
  overloads[index] = CANDIDATES[CANDIDATES.indexOf(overloads[index]) + 1];
  if (overloads[index] === undefined) throw new Error(`no type suits overload ${index} of ${name}`);
}

/** Gives each overload the narrowest class that has all the candidates that LLVM accepts for it. */
export function findClasses(version: number, probes: readonly Probe[]): void {
  const slots = probes.flatMap((probe) => probe.overloads.map((_, index) => ({ probe, index })));
  const trials = slots.flatMap(({ probe, index }) =>
    CANDIDATES.map((type) => probe.declaration(probe.overloads.map((old, i) => (i === index ? type : old))) ?? "none"),
  );
  const answers = askLibrary(version, "verify", trials);
  slots.forEach(({ probe, index }, slot) => {
    const accepted = CANDIDATES.filter((_, i) => answers[slot * CANDIDATES.length + i].error === undefined);
    const takes = CLASSES.find((it) => accepted.length > 0 && accepted.every((type) => classTakes(it, type))) ?? "any";
    probe.signature = probe.signature.replace(`any${index}`, takes + index);
  });
}
