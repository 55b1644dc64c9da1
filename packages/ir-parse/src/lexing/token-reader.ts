import { IRError } from "ir-core";
import { MAX_NESTING, NESTING_PROBLEM } from "ir-core/internal";
import { ParseError } from "../parse-error";
import type { Atom } from "./atoms";
import { Lexer } from "./lexer";
import { Token } from "./token";

const MAX_UINT32 = 2 ** 32 - 1;
const MAX_UINT64 = 2n ** 64n - 1n;

/** The small steps that every part of the grammar takes. */
export class TokenReader extends Lexer {
  private depth = 0;
  /** Where the attachment starts whose comma `eatOperandComma` has taken. */
  private attachmentAfterComma = -1;

  /** Whether the current token is `token`. Unlike `===`, a call does not make tsc assume that it stays so. */
  at(token: Token): boolean {
    return this.token === token;
  }

  /** Moves past `token`, if it is there. */
  eat(token: Token): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  /** Moves past any token, and gives the offset of its end. */
  skip(): number {
    const { end } = this;
    this.next();
    return end;
  }

  /** Moves past `(...)` with all that is nested in it. Gives the offset of its end, or -1 if it has none. */
  skipParentheses(): number {
    for (let depth = 0; !this.at(Token.End);) {
      if (this.at(Token.LeftParen)) depth++;
      else if (this.at(Token.RightParen)) depth--;
      const end = this.skip();
      if (depth === 0) return end;
    }
    return -1;
  }

  /** Moves past the bare word `word`, if it is there. */
  eatWord(word: string): boolean {
    if (this.word !== word) return false;
    this.next();
    return true;
  }

  /** Moves past the current word and returns it, if it is one of `words`. */
  eatOneOf<W extends string>(words: readonly W[]): W | undefined {
    const word = this.word as W;
    if (!words.includes(word)) return undefined;
    this.next();
    return word;
  }

  /** Moves past a comma, and tells whether more of the instruction follows it, and not its attachments. */
  eatOperandComma(): boolean {
    if (!this.eat(Token.Comma)) return false;
    if (this.token !== Token.MetadataName) return true;
    this.attachmentAfterComma = this.start;
    return false;
  }

  /** Moves past the comma before an attachment, and tells whether there is or just was one. */
  eatAttachmentComma(): boolean {
    return this.start === this.attachmentAfterComma || this.eat(Token.Comma);
  }

  /** Reads `item, item, ...` up to `close`, and leaves that to the caller. */
  listUntil<T>(close: Token, item: () => T): T[] {
    const items: T[] = [];
    if (this.token === close) return items;
    do items.push(item());
    while (this.eat(Token.Comma));
    return items;
  }

  /** Fails at byte `at` if there is a `problem`, which explains LLVM's wording in `reason`. */
  check(problem: string | undefined, reason: string, at: number): void {
    if (problem !== undefined) this.fail(`${reason}: ${problem}`, at);
  }

  /** Moves past `token`, or fails with `reason`. */
  expect(token: Token, reason: string): void {
    if (this.token !== token) this.fail(reason);
    this.next();
  }

  /** Moves past the bare word `word`, or fails with `reason`. */
  expectWord(word: string, reason: string): void {
    if (this.word !== word) this.fail(reason);
    this.next();
  }

  /** Moves past a name or label and returns its text. */
  name(): string {
    const { text } = this.atom;
    this.next();
    return text;
  }

  /** What the current name or label is known by: its atom, or its number. */
  key(): Atom | number {
    const { token } = this;
    return token === Token.LocalId || token === Token.GlobalId || token === Token.LabelId ? this.id : this.atom;
  }

  /** Reads a string. */
  string(): string {
    if (this.token !== Token.String) this.fail("expected string constant");
    const text = this.stringText();
    this.next();
    return text;
  }

  /** Reads an integer of any sign and size. */
  anyInteger(): bigint {
    const { integer } = this;
    this.expect(Token.Integer, "expected integer");
    return BigInt(integer);
  }

  /** Reads an unsigned integer of 32 bits. */
  uint32(): number {
    const { integer } = this;
    if (this.token !== Token.Integer || this.isSigned) this.fail("expected integer");
    if (integer > MAX_UINT32) this.fail("expected 32-bit integer (too large)");
    this.next();
    return integer as number;
  }

  /** Reads an unsigned integer of 64 bits: a number if that is safe. As in LLVM, a larger one becomes the largest. */
  uint64(): number | bigint {
    const { integer } = this;
    if (this.token !== Token.Integer || this.isSigned) this.fail("expected integer");
    this.next();
    return typeof integer === "bigint" && integer > MAX_UINT64 ? MAX_UINT64 : integer;
  }

  /** Goes one level deeper into something that nests. Pair it with `leave`. */
  enter(): void {
    if (++this.depth > MAX_NESTING) this.fail(NESTING_PROBLEM);
  }

  /** Ends what `enter` began. */
  leave(): void {
    this.depth--;
  }

  /** The result of `make`, whose `IRError` becomes a `ParseError` at byte `at`. */
  attempt<T>(at: number, make: () => T): T {
    try {
      return make();
    } catch (error) {
      throw this.asParseError(error, at);
    }
  }

  /** What to throw for `error`: the model refusing something, or the engine running out of room, is a fault of the text. */
  asParseError(error: unknown, at: number): unknown {
    if (error instanceof ParseError) return error;
    if (error instanceof IRError) return this.source.error(error.message, at);
    const isExhausted = (error as Error | undefined)?.name === "RangeError";
    return isExhausted
      ? this.source.error(`this is too large, or its nesting too deep (${(error as Error).message})`, at)
      : error;
  }
}
