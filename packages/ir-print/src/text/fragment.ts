const SCRATCH = new Uint8Array(16);
const SCRATCH_VIEW = new DataView(SCRATCH.buffer);

/** A longer fragment is written character by character. */
const MAX_CHAINED = 64;

/**
 * A piece of ASCII text that is written often. Its first sixteen bytes are kept as two doubles, so that writing it
 * takes two stores and no loop. ASCII never spells a NaN, whose bits an engine might change.
 */
export class Fragment {
  readonly text: string;
  readonly length: number;
  readonly first: number;
  readonly second: number;
  /** What follows the first sixteen bytes. */
  readonly rest: Fragment | undefined;

  constructor(text: string) {
    for (let i = 0; i < SCRATCH.length; i++) SCRATCH[i] = i < text.length ? text.charCodeAt(i) : 0;
    this.text = text;
    this.length = text.length;
    this.first = SCRATCH_VIEW.getFloat64(0, true);
    this.second = SCRATCH_VIEW.getFloat64(8, true);
    this.rest = text.length > 16 && text.length <= MAX_CHAINED ? new Fragment(text.slice(16)) : undefined;
  }
}

/** The characters that are written one at a time. */
export enum Char {
  Newline = 0x0a,
  Space = 0x20,
  Bang = 0x21,
  Quote = 0x22,
  Hash = 0x23,
  Percent = 0x25,
  Open = 0x28,
  Close = 0x29,
  Zero = 0x30,
  Colon = 0x3a,
  At = 0x40,
  Backslash = 0x5c,
}

export const NOTHING = new Fragment("");
export const COMMA = new Fragment(", ");
