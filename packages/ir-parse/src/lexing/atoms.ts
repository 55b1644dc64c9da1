import type { Opcode, Type, Value } from "ir-core";
import { decodeText } from "ir-core/internal";

/**
 * A word or name, made once however often it occurs. What it means in each role is kept on it, so that the parser
 * needs no second lookup.
 */
export class Atom {
  readonly text: string;
  /** Whether it has occurred as a bare word, so that its meanings as one are known. */
  isWord = false;
  /** As a word: the type that it is, the opcode that it names (or 0), and the bits of the flag that it sets (or 0). */
  type: Type | undefined = undefined;
  opcode: Opcode | 0 = 0;
  flag = 0;
  /** As a word: whether it starts an attribute. */
  isAttribute = false;
  /** After `%`: the value in the current function, and the type. */
  local: Value | undefined = undefined;
  namedType: Type | undefined = undefined;
  /** After `@`: the global or its placeholder. */
  global: Value | undefined = undefined;

  /** The spelling is `bytes[start..end)`. */
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly length: number;
  readonly hash: number;

  constructor(bytes: Uint8Array, start: number, end: number, hash: number) {
    this.text = decodeText(bytes, start, end);
    this.bytes = bytes;
    this.start = start;
    this.length = end - start;
    this.hash = hash;
  }
}

/** A name or number as messages show it. */
export function keyText(key: Atom | number): string {
  return typeof key === "number" ? String(key) : key.text;
}

/** One step of FNV-1a. The lexer hashes a name while it scans it. */
export function hashByte(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, 0x01000193);
}

/** An open-addressed hash table from bytes to atoms. */
export class AtomTable {
  /** Where a hash starts. It is random, so that no text can be written to make all its names collide. */
  readonly seed = (Math.random() * 2 ** 30) | 0;
  private slots = emptySlots(256);
  private count = 0;

  /** The atom for `bytes[start..end)`, which must not change afterwards. */
  intern(bytes: Uint8Array, start: number, end: number): Atom {
    let hash = this.seed;
    for (let i = start; i < end; i++) hash = hashByte(hash, bytes[i]);
    return this.find(bytes, start, end, hash);
  }

  /** As `intern`, for bytes that are already hashed. */
  find(bytes: Uint8Array, start: number, end: number, fullHash: number): Atom {
    const hash = (fullHash ^ (fullHash >>> 15)) & 0x3fffffff;
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const atom = slots[slot];
      if (atom === undefined) return this.add(slot, new Atom(bytes, start, end, hash));
      if (atom.hash === hash && atom.length === end - start && isSpelled(atom, bytes, start)) return atom;
    }
  }

  private add(slot: number, atom: Atom): Atom {
    this.slots[slot] = atom;
    if (++this.count * 2 > this.slots.length) this.grow();
    return atom;
  }

  private grow(): void {
    const slots = emptySlots(this.slots.length * 4);
    const mask = slots.length - 1;
    for (const atom of this.slots) {
      if (atom === undefined) continue;
      let slot = atom.hash & mask;
      while (slots[slot] !== undefined) slot = (slot + 1) & mask;
      slots[slot] = atom;
    }
    this.slots = slots;
  }
}

function emptySlots(count: number): (Atom | undefined)[] {
  return new Array<Atom | undefined>(count).fill(undefined);
}

function isSpelled(atom: Atom, bytes: Uint8Array, at: number): boolean {
  const { bytes: own, start, length } = atom;
  for (let i = 0; i < length; i++) if (own[start + i] !== bytes[at + i]) return false;
  return true;
}
