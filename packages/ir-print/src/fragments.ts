// Printing a part of a module.
import {
  BasicBlock,
  CallBase,
  DbgRecord,
  GlobalValue,
  Instruction,
  IRFunction,
  isType,
  MDNode,
  type Module,
  type Type,
  type Value,
} from "ir-core";
import { functionOf, moduleOf, storedNameOf } from "ir-core/internal";
import { writeBlocks } from "./blocks";
import { writeFunction } from "./functions";
import { writeGlobal } from "./globals";
import { writeInstruction } from "./instructions/instruction";
import { writeStructDefinition } from "./module";
import { Printer } from "./printer";
import { CHUNK_SIZE, StringDrain } from "./text/drains";
import { finish, Output } from "./text/output";

/** What can be printed, apart from a whole module. */
export type Part = Value | Type | MDNode | DbgRecord;

/** The module that gives `part` its numbers. */
export function moduleOfPart(part: Part): Module | undefined {
  if (isType(part)) return undefined;
  if (part instanceof MDNode) return part.module;
  return part instanceof DbgRecord ? (part.parent?.module ?? part.debugLoc.module) : moduleOf(part);
}

/** Readies `p` for parts of its module, which have the numbers that they have in the whole. */
export function forParts(p: Printer): Printer {
  p.attributes.numberFirst(p.moduleLevelAttributes());
  p.metadata.numberModuleLevelOnDemand();
  return p;
}

/** Writes `part` as LLVM's `print` does. */
export function* writePart(p: Printer, part: Part): Generator<void> {
  if (isType(part))
    return part.kind === "struct" && !part.isLiteral ? writeStructDefinition(p, part, "") : p.type(part);
  if (part instanceof MDNode) return p.metadata.node(part);
  if (part instanceof IRFunction) return yield* writeFunction(p, part as IRFunction);
  if (part instanceof GlobalValue) return writeGlobal(p, part);
  lookInto(p, part instanceof DbgRecord ? part.parent?.parent : functionOf(part));
  if (part instanceof DbgRecord) p.metadata.record(part);
  else if (part instanceof BasicBlock) yield* writeBlocks(p, part, part.next);
  else if (part instanceof Instruction) writeInstruction(p, part);
  else p.typed(part);
}

/** Gives out the numbers that printing all of `fn` would. */
function lookInto(p: Printer, fn: IRFunction | undefined): void {
  if (fn !== undefined && p.function === fn) return;
  p.enter(fn);
  if (fn === undefined) return;
  p.metadata.numberFunction(fn);
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    for (let call = block.instructions.first; call !== undefined; call = call.next) {
      if (call instanceof CallBase && !call.attributes.fn.isEmpty) p.attributes.numberOf(call.attributes.fn);
    }
  }
}

/** Prints many parts of a module and numbers each function once. It must not outlive an edit of the IR. */
export class FragmentPrinter {
  private readonly drain = new StringDrain();
  private readonly out = new Output(this.drain, CHUNK_SIZE);
  private readonly printers = new Map<Module | undefined, Printer>();

  /** What `printIR(part)` gives, but for the numbers that earlier parts took. What is newer than the default text is not refused. */
  print(part: Part): string {
    finish(writePart(this.printerFor(part), part));
    return this.text();
  }

  /** A value as an operand, without its type. */
  reference(value: Value): string {
    const p = this.printerFor(value);
    if (storedNameOf(value) === "" && functionOf(value) !== undefined) lookInto(p, functionOf(value));
    p.operand(value);
    return this.text();
  }

  private printerFor(part: Part): Printer {
    const module = moduleOfPart(part);
    if (!this.printers.has(module)) this.printers.set(module, forParts(new Printer(this.out, module)));
    return this.printers.get(module)!;
  }

  private text(): string {
    this.out.flush();
    return this.drain.remove();
  }
}
