import { type BinaryOpcode, type CastOpcode, type DbgRecord, type Instruction, Opcode, UnreachableInst } from "ir-core";
import { isBinaryOpcode, isCastOpcode, isTerminatorOpcode, TAIL_CALL_KINDS } from "ir-core/internal";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import { parseFlags } from "../operand-rules";
import type { Parser } from "../parser";
import type { LocalScope } from "../scopes/local-scope";
import { parseCmpXchg, parseFence, parseRMW } from "./atomics";
import { parseCall, parseCallBr, parseInvoke, parseVAArg } from "./calls";
import { parseBranch, parseIndirectBr, parsePhi, parseReturn, parseSwitch } from "./control";
import { parseExtractElement, parseExtractValue, parseInsertElement, parseInsertValue, parseShuffle } from "./elements";
import {
  parseCatchPad,
  parseCatchReturn,
  parseCatchSwitch,
  parseCleanupPad,
  parseCleanupReturn,
  parseLandingPad,
  parseResume,
} from "./exceptions";
import { parseAlloca, parseGEP, parseLoad, parseStore } from "./memory";
import { parseBinary, parseCast, parseFCmp, parseFreeze, parseICmp, parseSelect, parseUnary } from "./operators";

/** `label:? instructions`, up to and with the first terminator. */
export function parseBasicBlock(p: Parser, locals: LocalScope): void {
  const hasLabel = p.at(Token.Label) || p.at(Token.LabelId);
  const { instructions } = locals.defineBlock(hasLabel ? p.key() : undefined, p.start);
  if (hasLabel) p.next();
  let opcode: Opcode;
  do {
    const records = p.token === Token.Hash ? parseRecords(p) : undefined;
    const at = p.start;
    const result = parseResultName(p);
    const tailKind = p.token === Token.Word && p.atom.opcode !== 0 ? 0 : parseTailKind(p);
    opcode = p.atom.opcode as Opcode;
    p.next();
    const instruction = parseOperands(p, opcode, parseFlags(p, opcode), tailKind);
    // Nothing is linked here: `fixups` sees to an instruction with operands that need it.
    if (!instructions._appendFound(instruction, "")) instructions._insertNew(instruction, "", undefined);
    p.fixups.note(instruction);
    locals.defineInstruction(result, instruction, at);
    while (p.eatAttachmentComma()) {
      if (!p.at(Token.MetadataName)) p.fail("expected metadata after comma");
      p.metadata.attachTo(instruction);
    }
    if (records !== undefined) for (const record of records) instruction.addDebugRecord(record);
  } while (!isTerminatorOpcode(opcode));
}

function parseRecords(p: Parser): DbgRecord[] {
  const records: DbgRecord[] = [];
  while (p.at(Token.Hash)) records.push(p.metadata.record());
  return records;
}

/** `%name =`, if it is there. */
function parseResultName(p: Parser): Atom | number | undefined {
  const { token } = p;
  if (token !== Token.LocalName && token !== Token.LocalId) return undefined;
  const key = token === Token.LocalId ? p.id : p.atom;
  p.next();
  p.expect(
    Token.Equal,
    token === Token.LocalId ? "expected '=' after instruction id" : "expected '=' after instruction name",
  );
  return key;
}

/** Reads the marker before `call`, the one thing that may come before an opcode, and gives its index. */
function parseTailKind(p: Parser): number {
  const kind = (TAIL_CALL_KINDS as readonly string[]).indexOf(p.word);
  if (kind <= 0) p.fail(missingOpcodeReason(p));
  p.next();
  if (p.word !== "call") p.fail("expected 'tail call', 'musttail call', or 'notail call'");
  return kind;
}

function missingOpcodeReason(p: Parser): string {
  if (p.at(Token.End)) return "found end of file when expecting more instructions";
  const endsBlock = p.at(Token.RightBrace) || p.at(Token.Label) || p.at(Token.LabelId);
  return `expected instruction opcode${endsBlock ? ": a block must end in a terminator, such as ret or br" : ""}`;
}

/** Reads what follows the opcode and the flags. */
function parseOperands(p: Parser, opcode: Opcode, flags: number, tailKind: number): Instruction {
  switch (opcode) {
    case Opcode.Load:
      return parseLoad(p);
    case Opcode.Store:
      return parseStore(p);
    case Opcode.Call:
      return parseCall(p, flags, TAIL_CALL_KINDS[tailKind]);
    case Opcode.Br:
      return parseBranch(p);
    case Opcode.GetElementPtr:
      return parseGEP(p, flags);
    case Opcode.ICmp:
      return parseICmp(p, flags);
    case Opcode.PHI:
      return parsePhi(p, flags);
    case Opcode.Select:
      return parseSelect(p, flags);
    case Opcode.Alloca:
      return parseAlloca(p);
    default:
      if (isBinaryOpcode(opcode)) return parseBinary(p, opcode, flags);
      return isCastOpcode(opcode) ? parseCast(p, opcode, flags) : RARER[opcode](p, flags);
  }
}

type Common =
  | Opcode.Load
  | Opcode.Store
  | Opcode.Call
  | Opcode.Br
  | Opcode.GetElementPtr
  | Opcode.ICmp
  | Opcode.PHI
  | Opcode.Select
  | Opcode.Alloca;

/** The opcodes that the switch above leaves. It calls the common ones directly, which lets the engine inline them. */
const RARER: Record<Exclude<Opcode, Common | BinaryOpcode | CastOpcode>, (p: Parser, flags: number) => Instruction> = {
  [Opcode.Ret]: parseReturn,
  [Opcode.Switch]: parseSwitch,
  [Opcode.IndirectBr]: parseIndirectBr,
  [Opcode.Invoke]: parseInvoke,
  [Opcode.Resume]: parseResume,
  [Opcode.Unreachable]: () => new UnreachableInst(),
  [Opcode.CleanupRet]: parseCleanupReturn,
  [Opcode.CatchRet]: parseCatchReturn,
  [Opcode.CatchSwitch]: parseCatchSwitch,
  [Opcode.CallBr]: parseCallBr,
  [Opcode.FNeg]: parseUnary,
  [Opcode.Fence]: parseFence,
  [Opcode.AtomicCmpXchg]: parseCmpXchg,
  [Opcode.AtomicRMW]: parseRMW,
  [Opcode.CleanupPad]: parseCleanupPad,
  [Opcode.CatchPad]: parseCatchPad,
  [Opcode.FCmp]: parseFCmp,
  [Opcode.VAArg]: parseVAArg,
  [Opcode.ExtractElement]: parseExtractElement,
  [Opcode.InsertElement]: parseInsertElement,
  [Opcode.ShuffleVector]: parseShuffle,
  [Opcode.ExtractValue]: parseExtractValue,
  [Opcode.InsertValue]: parseInsertValue,
  [Opcode.LandingPad]: parseLandingPad,
  [Opcode.Freeze]: parseFreeze,
};
