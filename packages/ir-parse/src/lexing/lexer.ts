import { decodeText, normalizeInteger } from "ir-core/internal";
import { type Atom, AtomTable, hashByte } from "./atoms";
import { Char, Class, CLASSES, endOfFloat, isDigit, skip, unescape } from "./characters";
import type { Source } from "./source";
import { Token } from "./token";
import { classifyWord } from "./words";

const MAX_ID = 2 ** 32 - 1;
/** A number of this many decimal digits is a safe integer. */
const SAFE_DIGITS = 15;

/** Reads tokens straight from bytes. There are no token objects: the fields describe the current token. */
export class Lexer {
  readonly source: Source;
  token = Token.End;
  /** Where the token starts. */
  start = 0;
  /** Where the token ends. */
  end: number;
  /** The text of a `Word`, and `""` for any other token. */
  word = "";
  /** The word, label or name. */
  atom: Atom;
  /** The number in `%12`, `@12`, `#12` or `12:`. */
  id = 0;
  /** The value of an `Integer`: a number if that is safe. */
  integer: number | bigint = 0;
  /** Whether an `Integer` is written with `-` or `s0x`. */
  isSigned = false;

  protected readonly atoms = new AtomTable();
  private readonly bytes: Uint8Array;
  private hasEscapes = false;

  constructor(source: Source) {
    this.source = source;
    this.bytes = source.bytes;
    this.end = source.start;
    this.atom = this.atoms.intern(source.bytes, 0, 0);
  }

  /** Throws a `ParseError` for the current token, or for byte `at`. */
  fail(reason: string, at = this.start): never {
    throw this.source.error(reason + (this.token === Token.Invalid ? this.strayCharacter() : ""), at);
  }

  /** Names the character of an `Invalid` token, if it may be hard to see or to suspect. */
  private strayCharacter(): string {
    const { bytes, start } = this;
    const at = bytes[start + 1] >= 0x80 && bytes[start] < 0x80 ? start + 1 : start;
    if (bytes[at] > Char.Space && bytes[at] < 0x7f) return "";
    const code = decodeText(bytes, at, at + 4).codePointAt(0)!;
    const hint = code === 0x1b ? "the start of a colour code" : "which is allowed only between quotes";
    return ` (found U+${code.toString(16).toUpperCase().padStart(4, "0")}, ${hint})`;
  }

  /** Moves to the next token. */
  next(): void {
    const { bytes } = this;
    let at = this.end;
    let byte = bytes[at];
    while (byte === Char.Space || byte === Char.LineFeed) byte = bytes[++at];
    if (byte < Char.Space || byte === Char.Semicolon || byte === Char.Slash) byte = bytes[(at = this.skipBlanks(at))];
    this.start = at;
    this.end = at + 1;
    this.word = "";
    this.token = this.scan(byte, at);
  }

  /** Moves to the token that starts at byte `at`. */
  seek(at: number): void {
    this.end = at;
    this.next();
  }

  /** The token as it is written, if it is no string or quoted name. */
  tokenText(): string {
    return decodeText(this.bytes, this.start, this.end);
  }

  /** The text of a `String`. */
  stringText(): string {
    return this.hasEscapes ? decodeText(this.stringBytes()) : decodeText(this.bytes, this.start + 1, this.end - 1);
  }

  /** A copy of the bytes of a `String`. */
  stringBytes(): Uint8Array {
    const { bytes, start, end } = this;
    return this.hasEscapes ? unescape(bytes, start + 1, end - 1) : bytes.slice(start + 1, end - 1);
  }

  /** The atom of a `String`: cheaper than `stringText` for a string that occurs often. */
  stringAtom(): Atom {
    return this.quotedAtom(this.start + 1, this.end - 1);
  }

  /** The atom of the text from `start` to `end`, as it is written. */
  spanAtom(start: number, end: number): Atom {
    return this.atoms.intern(this.bytes, start, end);
  }

  /** Skips white space and comments. */
  private skipBlanks(at: number): number {
    const { bytes } = this;
    const { end } = this.source;
    while (at < end) {
      const byte = bytes[at];
      if (byte === Char.Space || byte === Char.LineFeed || byte === Char.CarriageReturn) at++;
      else if (byte === Char.Tab || byte === Char.Nul) at++;
      else if (byte === Char.Slash && bytes[at + 1] === Char.Star) at = this.skipBlockComment(at);
      else if (byte !== Char.Semicolon) break;
      else while (at < end && bytes[at] !== Char.LineFeed && bytes[at] !== Char.CarriageReturn) at++;
    }
    return at;
  }

  private skipBlockComment(start: number): number {
    const { bytes } = this;
    for (let at = start + 2; at < this.source.end; at++) {
      if (bytes[at] === Char.Star && bytes[at + 1] === Char.Slash) return at + 2;
    }
    return this.fail("unterminated comment", start);
  }

  private scan(byte: number, at: number): Token {
    switch (byte) {
      case Char.Percent:
        return this.scanName(at + 1, Token.LocalName, Token.LocalId);
      case Char.Comma:
        return Token.Comma;
      case Char.Equal:
        return Token.Equal;
      case Char.Exclaim:
        return this.scanMetadataName(at + 1);
      case Char.LeftParen:
        return Token.LeftParen;
      case Char.RightParen:
        return Token.RightParen;
    }
    const classes = CLASSES[byte];
    if ((classes & Class.Digit) !== 0) return this.scanNumber(at);
    return (classes & Class.Word) !== 0 ? this.scanWord(at) : this.scanOther(byte, at);
  }

  private scanOther(byte: number, at: number): Token {
    switch (byte) {
      case Char.At:
        return this.scanName(at + 1, Token.GlobalName, Token.GlobalId);
      case Char.LeftBracket:
        return Token.LeftBracket;
      case Char.RightBracket:
        return Token.RightBracket;
      case Char.LeftBrace:
        return Token.LeftBrace;
      case Char.RightBrace:
        return Token.RightBrace;
      case Char.Less:
        return Token.Less;
      case Char.Greater:
        return Token.Greater;
      case Char.Star:
        return Token.Star;
      case Char.Bar:
        return Token.Bar;
      case Char.Colon:
        return Token.Colon;
      case Char.Quote:
        return this.scanString(at);
      case Char.Hash:
        return isDigit(this.bytes[at + 1]) ? this.scanId(at + 1, Token.AttributeGroupId) : Token.Hash;
      case Char.Caret:
        return isDigit(this.bytes[at + 1]) ? this.scanId(at + 1, Token.SummaryId) : Token.Invalid;
      case Char.Minus:
        if (isDigit(this.bytes[at + 1])) return this.scanNumber(at);
        return this.scanLabel(at) ? Token.Label : this.scanFloat(at);
      case Char.Plus:
        return this.scanFloat(at);
      case Char.Dollar:
        return this.scanLabel(at) ? Token.Label : this.scanName(at + 1, Token.ComdatName, Token.Invalid);
      case Char.Dot:
        return this.scanLabel(at) ? Token.Label : this.scanEllipsis(at);
      case Char.Nul:
        this.end = at;
        return Token.End;
      default:
        return Token.Invalid;
    }
  }

  private scanWord(start: number): Token {
    const { bytes, atoms } = this;
    let hash = atoms.seed;
    let at = start;
    let byte = bytes[at];
    do {
      hash = hashByte(hash, byte);
      byte = bytes[++at];
    } while ((CLASSES[byte] & Class.Word) !== 0);
    if ((CLASSES[byte] & Class.Name) !== 0 && this.scanLabel(start)) return Token.Label;
    const atom = (this.atom = atoms.find(bytes, start, at, hash));
    if (byte === Char.Colon) {
      this.end = at + 1;
      return Token.Label;
    }
    if (!atom.isWord) return this.scanNewWord(start, at);
    this.end = at;
    this.word = atom.text;
    return Token.Word;
  }

  /** A word seen for the first time may be two tokens, as `i8x` and `cc10` are, or a hexadecimal number. */
  private scanNewWord(start: number, end: number): Token {
    const { bytes } = this;
    const [first, second] = [bytes[start], bytes[start + 1]];
    if (first === Char.LowerI && isDigit(second)) end = skip(bytes, start + 1, Class.Digit);
    else if (first === Char.LowerC && second === Char.LowerC && isDigit(bytes[start + 2])) end = start + 2;
    this.end = end;
    if (/^f0x[\da-fA-F]+$/.test(this.atom.text)) return Token.Float;
    if (/^[us]0x[\da-fA-F]+$/.test(this.atom.text)) return this.readHexInteger(start + 3, first === Char.LowerS);
    const atom = (this.atom = this.atoms.intern(bytes, start, end));
    const problem = classifyWord(atom);
    if (problem !== undefined) this.fail(problem);
    this.word = atom.text;
    return Token.Word;
  }

  /** The sign bit of a signed one is its highest set bit, as in LLVM. */
  private readHexInteger(digits: number, isSigned: boolean): Token {
    const value = BigInt(`0x${decodeText(this.bytes, digits, this.end)}`);
    this.isSigned = isSigned;
    this.integer = normalizeInteger(isSigned ? BigInt.asIntN(value.toString(2).length, value) : value);
    return Token.Integer;
  }

  /** Reads `name:`, if that is what starts at `start`. */
  private scanLabel(start: number): boolean {
    const end = skip(this.bytes, start, Class.Name);
    if (this.bytes[end] !== Char.Colon) return false;
    this.atom = this.atoms.intern(this.bytes, start, end);
    this.end = end + 1;
    return true;
  }

  private scanEllipsis(at: number): Token {
    if (this.bytes[at + 1] !== Char.Dot || this.bytes[at + 2] !== Char.Dot) return Token.Invalid;
    this.end = at + 3;
    return Token.Ellipsis;
  }

  /** Reads what follows `%`, `@` or `$`. */
  private scanName(start: number, named: Token, numbered: Token): Token {
    const { bytes, atoms } = this;
    let byte = bytes[start];
    if (isDigit(byte)) return this.scanId(start, numbered);
    if (byte === Char.Quote) return this.scanQuotedName(start, named);
    let hash = atoms.seed;
    let at = start;
    for (; (CLASSES[byte] & Class.Name) !== 0; byte = bytes[++at]) hash = hashByte(hash, byte);
    if (at === start) return Token.Invalid;
    this.atom = atoms.find(bytes, start, at, hash);
    this.end = at;
    return named;
  }

  private scanId(at: number, token: Token): Token {
    const { bytes } = this;
    let id = 0;
    for (let byte = bytes[at]; isDigit(byte); byte = bytes[++at]) id = id * 10 + (byte - Char.Zero);
    if (id > MAX_ID) this.fail("invalid value number (too large)");
    this.id = id;
    this.end = at;
    return token;
  }

  private scanQuotedName(quote: number, token: Token): Token {
    const close = this.closingQuote(quote);
    if (close < 0) this.fail(`end of file in ${token === Token.ComdatName ? "COMDAT" : "global"} variable name`);
    this.readQuotedName(quote + 1, close);
    this.end = close + 1;
    return token;
  }

  private readQuotedName(start: number, end: number): void {
    this.atom = this.quotedAtom(start, end);
    if (this.atom.text.includes("\0")) this.fail("NUL character is not allowed in names");
  }

  private quotedAtom(start: number, end: number): Atom {
    if (!this.hasEscapes) return this.atoms.intern(this.bytes, start, end);
    const bytes = unescape(this.bytes, start, end);
    return this.atoms.intern(bytes, 0, bytes.length);
  }

  /** Where the string that opens at `quote` closes, or -1. Sets `hasEscapes`. */
  private closingQuote(quote: number): number {
    const { bytes } = this;
    const { end } = this.source;
    this.hasEscapes = false;
    for (let at = quote + 1; at < end; at++) {
      const byte = bytes[at];
      if (byte === Char.Quote) return at;
      if (byte === Char.Backslash) this.hasEscapes = true;
    }
    return -1;
  }

  private scanString(quote: number): Token {
    const close = this.closingQuote(quote);
    if (close < 0) this.fail("end of file in string constant");
    this.end = close + 1;
    if (this.bytes[close + 1] !== Char.Colon) return Token.String;
    this.readQuotedName(quote + 1, close);
    this.end++;
    return Token.Label;
  }

  private scanMetadataName(start: number): Token {
    const { bytes, atoms } = this;
    let byte = bytes[start];
    if (isDigit(byte)) return Token.Exclaim;
    let hash = atoms.seed;
    let at = start;
    for (; (CLASSES[byte] & Class.Name) !== 0; byte = bytes[++at]) hash = hashByte(hash, byte);
    this.hasEscapes = byte === Char.Backslash;
    while (bytes[at] === Char.Backslash) at = skip(bytes, at + 1, Class.Name);
    if (at === start) return Token.Exclaim;
    this.atom = this.hasEscapes ? this.quotedAtom(start, at) : atoms.find(bytes, start, at, hash);
    this.end = at;
    return Token.MetadataName;
  }

  /** Reads what starts with a digit, or with `-` and a digit. */
  private scanNumber(start: number): Token {
    const { bytes } = this;
    const isNegative = bytes[start] === Char.Minus;
    let at = isNegative ? start + 1 : start;
    let value = 0;
    let byte = bytes[at];
    for (; isDigit(byte); byte = bytes[++at]) value = value * 10 + (byte - Char.Zero);
    this.end = at;
    if (byte === Char.Colon || (CLASSES[byte] & Class.Name) !== 0) {
      const token = this.scanAfterDigits(start, at);
      if (token !== Token.Integer) return token;
    }
    this.isSigned = isNegative;
    if (at - start > SAFE_DIGITS) this.integer = normalizeInteger(BigInt(this.tokenText()));
    else this.integer = isNegative ? 0 - value : value;
    return Token.Integer;
  }

  /** Tells a label or a float from an integer that another token follows at once, as in `<4x i8>`. */
  private scanAfterDigits(start: number, at: number): Token {
    const { bytes } = this;
    if (bytes[at] === Char.Colon && bytes[start] !== Char.Minus) {
      this.scanId(start, Token.LabelId);
      this.end++;
      return Token.LabelId;
    }
    if (this.scanLabel(start)) return Token.Label;
    const isHex =
      bytes[at] === Char.LowerX && bytes[at - 1] === Char.Zero && at - start === (bytes[start] === Char.Minus ? 2 : 1);
    return isHex || bytes[at] === Char.Dot ? this.scanFloat(start) : Token.Integer;
  }

  private scanFloat(start: number): Token {
    const end = endOfFloat(this.bytes, start);
    if (end < 0) return Token.Invalid;
    this.end = end;
    return Token.Float;
  }
}
