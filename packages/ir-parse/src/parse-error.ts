import { IRError } from "ir-core";

/** Where a `ParseError` is. */
export interface SourceLocation {
  /** The name given to `parseIR`. */
  readonly sourceName: string;
  /** The line, counted from 1. */
  readonly line: number;
  /** The column, counted from 1 in characters. A tab is one. */
  readonly column: number;
  /** The text of the line, without its line ending. A long line is cut to the part around the column. */
  readonly sourceLine: string;
}

/** Text that is not IR. The message is `name:line:column: reason`, then the source line and a caret. */
export class ParseError extends IRError implements SourceLocation {
  override name = "ParseError";
  /** What is wrong, without the place. */
  readonly reason: string;
  /** The name given to `parseIR`. */
  readonly sourceName: string;
  /** The line, counted from 1. */
  readonly line: number;
  /** The column, counted from 1 in characters. A tab is one. */
  readonly column: number;
  /** The text of the line, without its line ending. A long line is cut to the part around the column. */
  readonly sourceLine: string;

  /** @internal `beforeCaret` is the part of the source line that comes before the column. */
  constructor(reason: string, at: SourceLocation, beforeCaret: string) {
    const caret = `${beforeCaret.replace(/[^\t]/gu, " ")}^`;
    super(`${at.sourceName}:${at.line}:${at.column}: ${reason}\n${at.sourceLine}\n${caret}`);
    this.reason = reason;
    this.sourceName = at.sourceName;
    this.line = at.line;
    this.column = at.column;
    this.sourceLine = at.sourceLine;
  }
}
