import { checkArray, checkOptions } from "../errors";
import { checkText } from "../text/bytes";

/** A run of a module's top-level assembly, with what it is assembled for. The two properties need LLVM 23. */
export interface InlineAsmFragment {
  /** The assembly. As in LLVM, it gets a final newline. */
  readonly text: string;
  /** The features to assemble it with, such as `"+avx2"`. */
  readonly targetFeatures?: string;
  /** The processor to assemble it for. */
  readonly targetCpu?: string;
}

/** Checks `fragments`, drops the empty ones, and joins neighbours whose properties are equal. */
export function toAsmFragments(fragments: readonly InlineAsmFragment[]): readonly InlineAsmFragment[] {
  checkArray("the fragments of inline assembly", fragments);
  const joined: InlineAsmFragment[] = [];
  for (const fragment of Array.from(fragments, toFragment)) {
    if (fragment.text === "") continue;
    const last = joined.at(-1);
    const isAlike = last?.targetFeatures === fragment.targetFeatures && last?.targetCpu === fragment.targetCpu;
    const before = last !== undefined && isAlike ? joined.pop()!.text : "";
    joined.push(Object.freeze({ ...fragment, text: before + fragment.text }));
  }
  return Object.freeze(joined);
}

function toFragment(fragment: InlineAsmFragment): InlineAsmFragment {
  checkOptions("a fragment of inline assembly", fragment, ["text", "targetFeatures", "targetCpu"]);
  const { targetFeatures = "", targetCpu = "" } = fragment;
  const text = checkText("inline assembly", fragment.text);
  return {
    text: text === "" || text.endsWith("\n") ? text : `${text}\n`,
    ...(targetFeatures !== "" && { targetFeatures: checkText("targetFeatures", targetFeatures) }),
    ...(targetCpu !== "" && { targetCpu: checkText("targetCpu", targetCpu) }),
  };
}
