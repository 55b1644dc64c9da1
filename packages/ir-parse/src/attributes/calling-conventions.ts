import { CALLING_CONVS, MAX_CALLING_CONV } from "ir-core/internal";
import { Token } from "../lexing/token";
import type { TokenReader } from "../lexing/token-reader";

const DEFAULT_VLS_WIDTH = 128;

/** Reads a calling convention, if there is one, and gives its number. */
export function parseCallingConv(p: TokenReader): number {
  if (!p.at(Token.Word) || p.atom.type !== undefined || p.atom.isAttribute) return CALLING_CONVS.ccc;
  const { start } = p;
  if (p.eatWord("cc")) {
    const number = p.uint32();
    return number <= MAX_CALLING_CONV ? number : p.fail(`a calling convention is at most ${MAX_CALLING_CONV}`, start);
  }
  if (!p.eatWord("riscv_vls_cc")) return isKeyword(p.word) ? CALLING_CONVS[p.name() as "ccc"] : CALLING_CONVS.ccc;
  let width = DEFAULT_VLS_WIDTH;
  if (p.eat(Token.LeftParen)) {
    width = p.uint32();
    p.expect(Token.RightParen, "expected ')'");
  }
  const keyword = `riscv_vls_cc(${width})`;
  return isKeyword(keyword) ? CALLING_CONVS[keyword] : p.fail("unknown RISC-V ABI VLEN", start);
}

function isKeyword(word: string): word is keyof typeof CALLING_CONVS {
  return Object.hasOwn(CALLING_CONVS, word);
}
