import {
  BasicBlock,
  type DbgRecord,
  type GlobalValue,
  Instruction,
  IRError,
  IRFunction,
  type MDNode,
  Module,
  type Value,
} from "ir-core";
import { show } from "ir-core/internal";
import { FragmentPrinter } from "ir-print/internal";
import type { VerifyProblem } from "./problem";

/** What a problem is found in; `undefined` is the module as a whole. */
export type Subject = Instruction | BasicBlock | GlobalValue | undefined;

/** Puts values and places into words for the reports of one run. It numbers each function once for all of them. */
export class Places {
  private printer: FragmentPrinter | undefined = undefined;
  private readonly texts = new Map<Instruction | MDNode | DbgRecord, string>();

  /** `value` as the printer spells an operand. */
  name(value: Value): string {
    return (this.printer ??= new FragmentPrinter()).reference(value);
  }

  /** The properties of a report that say where it is. */
  locate(subject: Subject, metadata?: MDNode | DbgRecord): Partial<VerifyProblem> {
    const instruction = subject instanceof Instruction ? subject : undefined;
    const block = subject instanceof BasicBlock ? subject : instruction?.parent;
    const fn = subject instanceof IRFunction ? (subject as IRFunction) : block?.parent;
    const global = fn === undefined ? (subject as GlobalValue | undefined) : undefined;
    const places = Object.entries({ global, function: fn, block }).filter(([, value]) => value !== undefined);
    return {
      function: fn,
      block,
      instruction,
      global,
      metadata,
      text: instruction && this.textOf(instruction),
      callSite: instruction?.callSite,
      _place: places.map(([what, value]) => `${what} ${this.name(value!)}`).join(", ") || undefined,
      _metadataText: metadata && this.textOf(metadata),
    };
  }

  private textOf(part: Instruction | MDNode | DbgRecord): string {
    if (!this.texts.has(part)) this.texts.set(part, (this.printer ??= new FragmentPrinter()).print(part).trim());
    return this.texts.get(part)!;
  }
}

/** The module that `subject` is or belongs to. Throws unless it is a module or a function. */
export function moduleOfSubject(operation: string, subject: Module | IRFunction): Module | undefined {
  if (subject instanceof Module) return subject;
  if (subject instanceof IRFunction) return subject.parent;
  throw new IRError(`${operation}: expected a module or a function, got ${show(subject)}`);
}
