import { IRError, show } from "../errors";
import type { Type } from "../types/type";
import { Flag, isFastMathType } from "./flags";

/** What an instruction does. The numbers are LLVM 22's, which keeps 59 and 60 for its own passes. */
export enum Opcode {
  Ret = 1,
  Br = 2,
  Switch = 3,
  IndirectBr = 4,
  Invoke = 5,
  Resume = 6,
  Unreachable = 7,
  CleanupRet = 8,
  CatchRet = 9,
  CatchSwitch = 10,
  CallBr = 11,
  FNeg = 12,
  Add = 13,
  FAdd = 14,
  Sub = 15,
  FSub = 16,
  Mul = 17,
  FMul = 18,
  UDiv = 19,
  SDiv = 20,
  FDiv = 21,
  URem = 22,
  SRem = 23,
  FRem = 24,
  Shl = 25,
  LShr = 26,
  AShr = 27,
  And = 28,
  Or = 29,
  Xor = 30,
  Alloca = 31,
  Load = 32,
  Store = 33,
  GetElementPtr = 34,
  Fence = 35,
  AtomicCmpXchg = 36,
  AtomicRMW = 37,
  Trunc = 38,
  ZExt = 39,
  SExt = 40,
  FPToUI = 41,
  FPToSI = 42,
  UIToFP = 43,
  SIToFP = 44,
  FPTrunc = 45,
  FPExt = 46,
  PtrToInt = 47,
  PtrToAddr = 48,
  IntToPtr = 49,
  BitCast = 50,
  AddrSpaceCast = 51,
  CleanupPad = 52,
  CatchPad = 53,
  ICmp = 54,
  FCmp = 55,
  PHI = 56,
  Call = 57,
  Select = 58,
  VAArg = 61,
  ExtractElement = 62,
  InsertElement = 63,
  ShuffleVector = 64,
  ExtractValue = 65,
  InsertValue = 66,
  LandingPad = 67,
  Freeze = 68,
}

/** The opcodes of a `BinaryOperator`. */
export type BinaryOpcode =
  | Opcode.Add
  | Opcode.FAdd
  | Opcode.Sub
  | Opcode.FSub
  | Opcode.Mul
  | Opcode.FMul
  | Opcode.UDiv
  | Opcode.SDiv
  | Opcode.FDiv
  | Opcode.URem
  | Opcode.SRem
  | Opcode.FRem
  | Opcode.Shl
  | Opcode.LShr
  | Opcode.AShr
  | Opcode.And
  | Opcode.Or
  | Opcode.Xor;

/** The opcodes of a `CastInst`. */
export type CastOpcode =
  | Opcode.Trunc
  | Opcode.ZExt
  | Opcode.SExt
  | Opcode.FPToUI
  | Opcode.FPToSI
  | Opcode.UIToFP
  | Opcode.SIToFP
  | Opcode.FPTrunc
  | Opcode.FPExt
  | Opcode.PtrToInt
  | Opcode.PtrToAddr
  | Opcode.IntToPtr
  | Opcode.BitCast
  | Opcode.AddrSpaceCast;

/** The opcodes of a `UnaryOperator`. */
export type UnaryOpcode = Opcode.FNeg;

/** A range of opcodes that are alike. */
export type OpcodeFamily = "terminator" | "unary" | "binary" | "memory" | "cast" | "funcletPad" | "other";

/** A row of the opcode table. */
export interface OpcodeInfo {
  /** The IR keyword. */
  readonly name: string;
  readonly family: OpcodeFamily;
  /** The mask of the flags that it allows; see `allowedFlags`. */
  readonly flags: number;
}

function row(name: string, family: OpcodeFamily, flags = 0): OpcodeInfo {
  return { name, family, flags };
}

/** The one table of opcodes. */
export const OPCODES: Readonly<Record<Opcode, OpcodeInfo>> = {
  [Opcode.Ret]: row("ret", "terminator"),
  [Opcode.Br]: row("br", "terminator"),
  [Opcode.Switch]: row("switch", "terminator"),
  [Opcode.IndirectBr]: row("indirectbr", "terminator"),
  [Opcode.Invoke]: row("invoke", "terminator"),
  [Opcode.Resume]: row("resume", "terminator"),
  [Opcode.Unreachable]: row("unreachable", "terminator"),
  [Opcode.CleanupRet]: row("cleanupret", "terminator"),
  [Opcode.CatchRet]: row("catchret", "terminator"),
  [Opcode.CatchSwitch]: row("catchswitch", "terminator"),
  [Opcode.CallBr]: row("callbr", "terminator"),
  [Opcode.FNeg]: row("fneg", "unary", Flag.Fast),
  [Opcode.Add]: row("add", "binary", Flag.Wrap),
  [Opcode.FAdd]: row("fadd", "binary", Flag.Fast),
  [Opcode.Sub]: row("sub", "binary", Flag.Wrap),
  [Opcode.FSub]: row("fsub", "binary", Flag.Fast),
  [Opcode.Mul]: row("mul", "binary", Flag.Wrap),
  [Opcode.FMul]: row("fmul", "binary", Flag.Fast),
  [Opcode.UDiv]: row("udiv", "binary", Flag.Exact),
  [Opcode.SDiv]: row("sdiv", "binary", Flag.Exact),
  [Opcode.FDiv]: row("fdiv", "binary", Flag.Fast),
  [Opcode.URem]: row("urem", "binary"),
  [Opcode.SRem]: row("srem", "binary"),
  [Opcode.FRem]: row("frem", "binary", Flag.Fast),
  [Opcode.Shl]: row("shl", "binary", Flag.Wrap),
  [Opcode.LShr]: row("lshr", "binary", Flag.Exact),
  [Opcode.AShr]: row("ashr", "binary", Flag.Exact),
  [Opcode.And]: row("and", "binary"),
  [Opcode.Or]: row("or", "binary", Flag.Disjoint),
  [Opcode.Xor]: row("xor", "binary"),
  [Opcode.Alloca]: row("alloca", "memory"),
  [Opcode.Load]: row("load", "memory"),
  [Opcode.Store]: row("store", "memory"),
  [Opcode.GetElementPtr]: row("getelementptr", "memory", Flag.GEP),
  [Opcode.Fence]: row("fence", "memory"),
  [Opcode.AtomicCmpXchg]: row("cmpxchg", "memory"),
  [Opcode.AtomicRMW]: row("atomicrmw", "memory"),
  [Opcode.Trunc]: row("trunc", "cast", Flag.Wrap),
  [Opcode.ZExt]: row("zext", "cast", Flag.NNeg),
  [Opcode.SExt]: row("sext", "cast"),
  [Opcode.FPToUI]: row("fptoui", "cast"),
  [Opcode.FPToSI]: row("fptosi", "cast"),
  [Opcode.UIToFP]: row("uitofp", "cast", Flag.NNeg),
  [Opcode.SIToFP]: row("sitofp", "cast"),
  [Opcode.FPTrunc]: row("fptrunc", "cast", Flag.Fast),
  [Opcode.FPExt]: row("fpext", "cast", Flag.Fast),
  [Opcode.PtrToInt]: row("ptrtoint", "cast"),
  [Opcode.PtrToAddr]: row("ptrtoaddr", "cast"),
  [Opcode.IntToPtr]: row("inttoptr", "cast"),
  [Opcode.BitCast]: row("bitcast", "cast"),
  [Opcode.AddrSpaceCast]: row("addrspacecast", "cast"),
  [Opcode.CleanupPad]: row("cleanuppad", "funcletPad"),
  [Opcode.CatchPad]: row("catchpad", "funcletPad"),
  [Opcode.ICmp]: row("icmp", "other", Flag.SameSign),
  [Opcode.FCmp]: row("fcmp", "other", Flag.Fast),
  [Opcode.PHI]: row("phi", "other", Flag.Fast),
  [Opcode.Call]: row("call", "other", Flag.Fast),
  [Opcode.Select]: row("select", "other", Flag.Fast),
  [Opcode.VAArg]: row("va_arg", "other"),
  [Opcode.ExtractElement]: row("extractelement", "other"),
  [Opcode.InsertElement]: row("insertelement", "other"),
  [Opcode.ShuffleVector]: row("shufflevector", "other"),
  [Opcode.ExtractValue]: row("extractvalue", "other"),
  [Opcode.InsertValue]: row("insertvalue", "other"),
  [Opcode.LandingPad]: row("landingpad", "other"),
  [Opcode.Freeze]: row("freeze", "other"),
};

/** Every opcode, in order. */
export const ALL_OPCODES: readonly Opcode[] = Object.keys(OPCODES).map(Number);

function infoOf(opcode: Opcode): OpcodeInfo {
  const info = typeof opcode === "number" ? (OPCODES[opcode] as OpcodeInfo | undefined) : undefined;
  if (info === undefined) throw new IRError(`${show(opcode)} is not an opcode`);
  return info;
}

/** The IR keyword of an opcode. */
export function getOpcodeName(opcode: Opcode): string {
  return infoOf(opcode).name;
}

/** The family of an opcode. */
export function getOpcodeFamily(opcode: Opcode): OpcodeFamily {
  return infoOf(opcode).family;
}

/** Whether `opcode` ends a block. */
export function isTerminatorOpcode(opcode: Opcode): boolean {
  return opcode >= Opcode.Ret && opcode <= Opcode.CallBr;
}

/** Whether `opcode` is that of a `BinaryOperator`. */
export function isBinaryOpcode(opcode: Opcode): opcode is BinaryOpcode {
  return Number.isInteger(opcode) && opcode >= Opcode.Add && opcode <= Opcode.Xor;
}

/** Whether `opcode` is that of a `CastInst`. */
export function isCastOpcode(opcode: Opcode): opcode is CastOpcode {
  return Number.isInteger(opcode) && opcode >= Opcode.Trunc && opcode <= Opcode.AddrSpaceCast;
}

/** Whether the binary `opcode` works on floats. */
export function isFloatOpcode(opcode: BinaryOpcode): boolean {
  return OPCODES[opcode].flags === Flag.Fast;
}

/** The flags that an instruction with result `type` can have. A phi, select or call has them only for floats. */
export function allowedFlags(opcode: Opcode, type: Type): number {
  return opcode >= Opcode.PHI && opcode <= Opcode.Select && !isFastMathType(type) ? 0 : OPCODES[opcode].flags;
}
