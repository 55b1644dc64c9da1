import {
  type BinaryOpcode,
  type CastOpcode,
  type DbgRecord,
  type Instruction,
  Opcode,
  type TailCallKind,
  UnreachableInst,
} from "ir-core";
import {
  insertNewInstruction,
  isBinaryOpcode,
  isCastOpcode,
  isTerminatorOpcode,
  TAIL_CALL_KINDS,
} from "ir-core/internal";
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
  const block = locals.defineBlock(hasLabel ? p.key() : undefined, p.start);
  if (hasLabel) p.next();
  let opcode: Opcode;
  do {
    const records = p.token === Token.Hash ? parseRecords(p) : undefined;
    const at = p.start;
    const result = parseResultName(p);
    const tailKind = p.token === Token.Word && p.atom.opcode !== 0 ? "none" : parseTailKind(p);
    opcode = p.atom.opcode as Opcode;
    p.next();
    const instruction = parseOperands(p, opcode, parseFlags(p, opcode), tailKind);
    // Nothing is linked here: `fixups` sees to an instruction with operands that need it.
    insertNewInstruction(block, instruction, "", undefined, true);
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

/** Reads the marker before `call`, the one thing that may come before an opcode. */
function parseTailKind(p: Parser): TailCallKind {
  const kind = p.eatOneOf(TAIL_CALL_KINDS.slice(1)) ?? p.fail(missingOpcodeReason(p));
  if (p.word !== "call") p.fail("expected 'tail call', 'musttail call', or 'notail call'");
  return kind;
}

function missingOpcodeReason(p: Parser): string {
  if (p.at(Token.End)) return "found end of file when expecting more instructions";
  const endsBlock = p.at(Token.RightBrace) || p.at(Token.Label) || p.at(Token.LabelId);
  return `expected instruction opcode${endsBlock ? ": a block must end in a terminator, such as ret or br" : ""}`;
}

/** Reads what follows the opcode and the flags. */
function parseOperands(p: Parser, opcode: Opcode, flags: number, tailKind: TailCallKind): Instruction {
  if (isBinaryOpcode(opcode)) return parseBinary(p, opcode, flags);
  return isCastOpcode(opcode) ? parseCast(p, opcode, flags) : OPERAND_PARSERS[opcode](p, flags, tailKind);
}

type OperandParser = (p: Parser, flags: number, tailKind: TailCallKind) => Instruction;

const OPERAND_PARSERS: Record<Exclude<Opcode, BinaryOpcode | CastOpcode>, OperandParser> = {
  [Opcode.Alloca]: parseAlloca,
  [Opcode.Load]: parseLoad,
  [Opcode.Store]: parseStore,
  [Opcode.GetElementPtr]: parseGEP,
  [Opcode.Call]: parseCall,
  [Opcode.ICmp]: parseICmp,
  [Opcode.PHI]: parsePhi,
  [Opcode.Select]: parseSelect,
  [Opcode.Br]: parseBranch,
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
