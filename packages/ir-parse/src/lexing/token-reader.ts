import { IRError } from "ir-core";
import { ParseError } from "../parse-error";
import { Lexer } from "./lexer";
import { Token } from "./token";

/** How deep types, constants and metadata may nest. It holds on the default stack, for the printer and verifier too. */
export const MAX_NESTING = 500;

const MAX_UINT32 = 2 ** 32 - 1;
const MAX_UINT64 = 2n ** 64n - 1n;

/** The small steps that every part of the grammar takes. */
export class TokenReader extends Lexer {
  private depth = 0;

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

  /** Reads a string. */
  string(): string {
    if (this.token !== Token.String) this.fail("expected string constant");
    const text = this.stringText();
    this.next();
    return text;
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
    if (++this.depth > MAX_NESTING) this.fail(`nesting is deeper than the limit of ${MAX_NESTING} levels`);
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
      if (error instanceof IRError && !(error instanceof ParseError)) this.fail(error.message, at);
      throw error;
    }
  }
}
