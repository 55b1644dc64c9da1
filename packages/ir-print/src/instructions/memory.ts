import {
  type AllocaInst,
  type AtomicCmpXchgInst,
  type AtomicRMWInst,
  ConstantInt,
  type FenceInst,
  type GetElementPtrInst,
  i32,
  type Instruction,
  type LoadInst,
  type StoreInst,
} from "ir-core";
import { alignLogOf, operandAt } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";
import { writeOperands } from "./keywords";

const ALIGNMENTS = Array.from({ length: 33 }, (_, log) => new Fragment(`, align ${2 ** log}`));

function writeAlign(p: Printer, access: Instruction): void {
  p.out.fragment(ALIGNMENTS[alignLogOf(access)]);
}

function writeQualifiers(p: Printer, access: LoadInst | StoreInst): void {
  if (access.ordering !== undefined) p.out.text("atomic ");
  if (access.volatile) p.out.text("volatile ");
}

function writeOrderingAndAlign(p: Printer, access: LoadInst | StoreInst): void {
  const { ordering } = access;
  if (ordering !== undefined) writeOrdering(p, " ", access.syncScope, ordering);
  writeAlign(p, access);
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
  const size = alloca.arraySize;
  if (alloca.inAlloca) p.out.text("inalloca ");
  if (alloca.swiftError) p.out.text("swifterror ");
  p.type(alloca.allocatedType);
  if (!(size instanceof ConstantInt && size.isOne && size.type === i32)) p.nextTyped(size);
  writeAlign(p, alloca);
  if (alloca.type.addressSpace !== 0) p.out.text(`, addrspace(${alloca.type.addressSpace})`);
}

export function writeLoad(p: Printer, load: LoadInst): void {
  writeQualifiers(p, load);
  p.type(load.type);
  p.nextTyped(load.pointerOperand);
  writeOrderingAndAlign(p, load);
}

export function writeStore(p: Printer, store: StoreInst): void {
  writeQualifiers(p, store);
  p.typed(store.valueOperand);
  p.nextTyped(store.pointerOperand);
  writeOrderingAndAlign(p, store);
}

export function writeGEP(p: Printer, gep: GetElementPtrInst): void {
  p.type(gep.sourceElementType);
  for (let i = 0, count = gep.numOperands; i < count; i++) {
    p.nextTyped(operandAt(gep, i));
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
  writeAlign(p, exchange);
}

export function writeAtomicRMW(p: Printer, update: AtomicRMWInst): void {
  if (update.volatile) p.out.text("volatile ");
  if (update.elementwise) p.out.text("elementwise ");
  p.out.text(`${update.operation} `);
  writeOperands(p, update, 0, 2);
  writeOrdering(p, " ", update.syncScope, update.ordering);
  writeAlign(p, update);
}
