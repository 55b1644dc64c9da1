import {
  type BasicBlock,
  type CatchSwitchInst,
  type Instruction,
  IRError,
  IRFunction,
  Opcode,
  type SwitchInst,
} from "ir-core";
import { caseValuesOf, checkOptions, referenceText, show } from "ir-core/internal";
import { FragmentPrinter } from "ir-print/internal";
import { linesLabel, shortLabel } from "./labels";

/** How to draw a control-flow graph. */
export interface CFGOptions {
  /** Whether a block shows its instructions, or only its name; true by default. */
  instructions?: boolean;
}

const UNWIND = "unwind";
const FAULTY = ", color=red, style=dashed";

/**
 * The control-flow graph of `fn` as Graphviz text. It may be unfinished: a block with no terminator, or one that is
 * branched to but is not in the function, is drawn in red.
 */
export function printCFG(fn: IRFunction, options: CFGOptions = {}): string {
  if (!(fn instanceof IRFunction)) throw new IRError(`printCFG: expected a function, got ${show(fn)}`);
  checkOptions("printCFG", options, ["instructions"]);
  const printer = new FragmentPrinter();
  const ids = new Map(Array.from(fn.blocks, (block, i) => [block, `b${i}`]));
  const nodes = Array.from(ids, ([block, id]) => `${id} [${nodeAttributes(printer, block, options)}];`);
  const edges: string[] = [];
  for (const block of fn.blocks) {
    for (const [target, labels] of edgesFrom(block)) {
      if (!ids.has(target)) {
        ids.set(target, `b${ids.size}`);
        const label = linesLabel([labelOf(printer, target), "  (not in this function)"]);
        nodes.push(`${ids.get(target)} [label=${label}${FAULTY}];`);
      }
      edges.push(`${ids.get(block)} -> ${ids.get(target)}${edgeAttributes(labels)};`);
    }
  }
  const settings = [
    `graph [label=${shortLabel(printer.reference(fn))}, labelloc=t, fontname="Courier"];`,
    'node [shape=box, fontname="Courier", fontsize=10];',
    'edge [fontname="Courier", fontsize=10];',
  ];
  return `digraph CFG {\n  ${[...settings, ...nodes, ...edges].join("\n  ")}\n}\n`;
}

function labelOf(printer: FragmentPrinter, block: BasicBlock): string {
  return `${printer.reference(block).replace(/^%/, "")}:`;
}

function nodeAttributes(printer: FragmentPrinter, block: BasicBlock, { instructions = true }: CFGOptions): string {
  const body = instructions ? [...block.instructions].flatMap((next) => printer.print(next).split("\n")) : [];
  const lines = [labelOf(printer, block), ...body];
  if (block.terminator !== undefined) return `label=${linesLabel(lines)}`;
  return `label=${linesLabel([...lines, "  (no terminator)"])}${FAULTY}`;
}

/** Edges to one block are drawn as one, with all their labels. */
function edgesFrom({ terminator }: BasicBlock): Map<BasicBlock, Set<string>> {
  const edges = new Map<BasicBlock, Set<string>>();
  terminator?.successors().forEach((target, index) => {
    edges.set(target, (edges.get(target) ?? new Set<string>()).add(edgeLabel(terminator, index)));
  });
  return edges;
}

function edgeLabel(terminator: Instruction, index: number): string {
  switch (terminator.opcode) {
    case Opcode.Br:
      return terminator.numSuccessors === 1 ? "" : String(index === 0);
    case Opcode.Switch:
      return index === 0 ? "default" : referenceText(caseValuesOf(terminator as SwitchInst)[index - 1]);
    case Opcode.Invoke:
      return index === 0 ? "normal" : UNWIND;
    case Opcode.CallBr:
      return index === 0 ? "default" : "indirect";
    case Opcode.CatchSwitch:
      return index === 0 && (terminator as CatchSwitchInst).unwindDest !== undefined ? UNWIND : "handler";
    case Opcode.CleanupRet:
      return UNWIND;
    default:
      return "";
  }
}

function edgeAttributes(labels: ReadonlySet<string>): string {
  const text = [...labels].join(", ");
  return text === "" ? "" : ` [label=${shortLabel(text)}${text === UNWIND ? ", style=dashed" : ""}]`;
}
