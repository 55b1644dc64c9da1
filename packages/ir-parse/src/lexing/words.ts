import {
  byteType,
  i64,
  intType,
  labelType,
  metadataType,
  type Opcode,
  ptr,
  tokenType,
  type Type,
  vectorType,
  voidType,
  x86AmxType,
} from "ir-core";
import { ALL_OPCODES, flagBits, floatTypes, isAttributeKeyword, MAX_INT_BITS, OPCODES } from "ir-core/internal";
import { OLD_MEMORY_ATTRIBUTES } from "../upgrades/attributes";
import type { Atom } from "./atoms";

let typesByWord: Map<string, Type> | undefined;
let opcodesByWord: Map<string, Opcode> | undefined;

/** Records on `atom` what it means as a bare word. Returns what is wrong with it, if anything. */
export function classifyWord(atom: Atom): string | undefined {
  const { text } = atom;
  typesByWord ??= typeWords();
  opcodesByWord ??= new Map(ALL_OPCODES.map((opcode) => [OPCODES[opcode].name, opcode]));
  if (/^[ib]\d+$/.test(text)) {
    const bits = Number(text.slice(1));
    if (bits < 1 || bits > MAX_INT_BITS) return "bitwidth for integer type out of range";
    atom.type = text[0] === "i" ? intType(bits) : byteType(bits);
  } else {
    atom.type = typesByWord.get(text);
  }
  atom.opcode = opcodesByWord.get(text) ?? 0;
  atom.flag = flagBits(text) ?? 0;
  atom.isAttribute = isAttributeKeyword(text) || text === "nocapture" || OLD_MEMORY_ATTRIBUTES.has(text);
  atom.isWord = true;
  return undefined;
}

function typeWords(): Map<string, Type> {
  const types = [...floatTypes, ptr, voidType, labelType, metadataType, tokenType, x86AmxType];
  // LLVM 20 replaced x86_mmx by a vector.
  return new Map<string, Type>(types.map((type) => [String(type), type])).set("x86_mmx", vectorType(i64, 1));
}
