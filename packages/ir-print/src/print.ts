import { DbgRecord, IRError, isType, MDNode, Module, type Type, type ValueLike } from "ir-core";
import { checkArgumentCount, checkOptions, checkRange, REFERENCE_LLVM_VERSION, show, valueOf } from "ir-core/internal";
import { MAX_LLVM_VERSION, MIN_LLVM_VERSION } from "./dialects/differences";
import { DialectPrinter } from "./dialects/printer";
import { moduleOfPart, type Part, forParts, writePart } from "./fragments";
import { checkHighlighter, type Highlighter, highlightIR } from "./highlight";
import { writeBody, writeHead, writeModule } from "./module";
import type { Naming } from "./printer";
import { CHUNK_SIZE, joinText, PIECE_SIZE, StringDrain } from "./text/drains";
import { finish, Output } from "./text/output";

/** What `printIR` takes. A value may be a function, global, block, instruction, argument or constant. */
export type Printable = Module | ValueLike | Type | MDNode | DbgRecord;

/** How to print. */
export interface PrintOptions {
  /** The version of LLVM that is to read the text, from 15 to 23; 22 by default. Before 22, only for a whole module. */
  llvm?: number;
  /** Called for each token; what it returns is printed in the token's place. */
  highlight?: Highlighter;
}

/** The keys of `PrintOptions`. */
export const PRINT_KEYS = ["llvm", "highlight"];

/** LLVM's text for a module or a part of one. IR that is unfinished or invalid prints too. */
export function printIR(subject: Printable, options: PrintOptions = {}): string {
  checkArgumentCount("printIR", arguments, 2);
  checkOptions("printIR", options, PRINT_KEYS);
  const checked = checkSubject("printIR", subject, options);
  const text = checked instanceof Module ? moduleText(checked, options) : partText(checked, options);
  return options.highlight === undefined ? text : highlightIR(text, options.highlight);
}

/** Returns `llvm` if text can be written for that version. */
export function checkVersion(operation: string, llvm = REFERENCE_LLVM_VERSION): number {
  return checkRange(`${operation}: llvm`, llvm, MIN_LLVM_VERSION, MAX_LLVM_VERSION);
}

/** What `subject` stands for, if it can be printed with these options. */
export function checkSubject(operation: string, subject: Printable, options: PrintOptions): Module | Part {
  const { highlight } = options;
  const llvm = checkVersion(operation, options.llvm);
  if (highlight !== undefined) checkHighlighter(operation, highlight);
  if (subject instanceof Module) return subject;
  const part =
    isType(subject) || subject instanceof MDNode || subject instanceof DbgRecord ? subject : valueOf(subject);
  if (part === undefined) {
    throw new IRError(`${operation}: expected a module, value, type or metadata node, got ${show(subject)}`);
  }
  if (llvm < REFERENCE_LLVM_VERSION)
    throw new IRError(`${operation}: only a whole module can be written for LLVM ${llvm}`);
  return part;
}

/** Writes `subject` in order, pausing whenever a chunk may be ready. `naming` is for a whole module. */
export function writeSubject(
  out: Output,
  subject: Module | Part,
  options: PrintOptions,
  naming?: Naming,
): Generator<void> {
  if (subject instanceof Module) return writeModule(printerFor(out, subject, options.llvm, naming), subject);
  return writePart(forParts(printerFor(out, moduleOfPart(subject), options.llvm)), subject);
}

/** A printer of `module` or its parts, for that version of LLVM. */
export function printerFor(
  out: Output,
  module: Module | undefined,
  llvm = REFERENCE_LLVM_VERSION,
  naming?: Naming,
): DialectPrinter {
  return new DialectPrinter(out, module, llvm, naming);
}

/** Writes the head last, when it is known whether there are structs to search for. */
function moduleText(module: Module, options: PrintOptions): string {
  const drain = new StringDrain();
  const p = printerFor(new Output(drain, PIECE_SIZE), module, options.llvm);
  finish(writeBody(p, module));
  p.out.flush();
  const body = drain.remove();
  writeHead(p, module);
  p.out.flush();
  return joinText(drain.remove(), body);
}

function partText(part: Part, options: PrintOptions): string {
  const drain = new StringDrain();
  const out = new Output(drain, CHUNK_SIZE);
  finish(writeSubject(out, part, options));
  out.flush();
  return drain.remove();
}
