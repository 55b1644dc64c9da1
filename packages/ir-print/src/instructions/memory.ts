import {
  type AllocaInst,
  type AtomicCmpXchgInst,
  type AtomicRMWInst,
  type ConstantInt,
  type FenceInst,
  type GetElementPtrInst,
  i32,
  type LoadInst,
  type StoreInst,
  ValueKind,
} from "ir-core";
import { MemoryField } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";
import { writeOperands } from "./keywords";

const VOLATILE = 1 << MemoryField.Volatile;
const ATOMIC = 7 << MemoryField.Ordering;
const ALIGNMENTS = Array.from({ length: 33 }, (_, log) => new Fragment(`, align ${2 ** log}`));

function writeAlign(p: Printer, bits: number): void {
  p.out.fragment(ALIGNMENTS[(bits >> MemoryField.Align) & 63]);
}

function writeQualifiers(p: Printer, bits: number): void {
  if ((bits & ATOMIC) !== 0) p.out.text("atomic ");
  if ((bits & VOLATILE) !== 0) p.out.text("volatile ");
}

/** `syncscope("x") ordering`, after `before`. */
function writeOrdering({ out }: Printer, before: string, syncScope: string, ordering: string): void {
  out.text(before);
  if (syncScope !== "") {
    out.text("syncscope(");
    out.quoted(syncScope);
    out.text(") ");
  }
  out.text(ordering);
}

// Each function here writes what follows the opcode and its flags.

export function writeAlloca(p: Printer, alloca: AllocaInst): void {
  const size = alloca._op0 as ConstantInt;
  if (alloca.inAlloca) p.out.text("inalloca ");
  if (alloca.swiftError) p.out.text("swifterror ");
  p.type(alloca.allocatedType);
  if (size.valueId !== ValueKind.ConstantInt || size._value !== 1 || size.type !== i32) {
    p.nextTyped(size);
  }
  writeAlign(p, alloca._bits);
  if (alloca.type.addressSpace !== 0) p.out.text(`, addrspace(${alloca.type.addressSpace})`);
}

export function writeLoad(p: Printer, load: LoadInst): void {
  const bits = load._bits;
  if ((bits & (ATOMIC | VOLATILE)) !== 0) writeQualifiers(p, bits);
  p.type(load.type);
  p.nextTyped(load._op0!);
  if ((bits & ATOMIC) !== 0) writeOrdering(p, " ", load.syncScope, load.ordering!);
  writeAlign(p, bits);
}

export function writeStore(p: Printer, store: StoreInst): void {
  const bits = store._bits;
  if ((bits & (ATOMIC | VOLATILE)) !== 0) writeQualifiers(p, bits);
  p.typed(store._op0!);
  p.nextTyped(store._op1!);
  if ((bits & ATOMIC) !== 0) writeOrdering(p, " ", store.syncScope, store.ordering!);
  writeAlign(p, bits);
}

export function writeGEP(p: Printer, gep: GetElementPtrInst): void {
  p.type(gep.sourceElementType);
  for (let i = 0, count = gep.numOperands; i < count; i++) {
    p.nextTyped(gep._operand(i));
  }
}

export function writeFence(p: Printer, fence: FenceInst): void {
  writeOrdering(p, "", fence.syncScope, fence.ordering);
}

export function writeCmpXchg(p: Printer, exchange: AtomicCmpXchgInst): void {
  if (exchange.weak) p.out.text("weak ");
  if (exchange.volatile) p.out.text("volatile ");
  writeOperands(p, exchange, 0, 3);
  writeOrdering(p, " ", exchange.syncScope, `${exchange.successOrdering} ${exchange.failureOrdering}`);
  writeAlign(p, exchange._bits);
}

export function writeAtomicRMW(p: Printer, update: AtomicRMWInst): void {
  if (update.volatile) p.out.text("volatile ");
  p.out.text(`${update.operation} `);
  writeOperands(p, update, 0, 2);
  writeOrdering(p, " ", update.syncScope, update.ordering);
  writeAlign(p, update._bits);
}
