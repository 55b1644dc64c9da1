import {
  AllocaInst,
  type AtomicOrdering,
  GetElementPtrInst,
  i32,
  type Instruction,
  LoadInst,
  pointerType,
  StoreInst,
  type Type,
  type Value,
} from "ir-core";
import { isFirstClass, isScalable, isSized, layoutOf, orderingProblem, wrappedInt } from "ir-core/internal";
import { parseAlignment } from "../alignment";
import { Token } from "../lexing/token";
import { checkGEP } from "../operand-rules";
import type { Parser } from "../parser";
import { canBePointedTo, parseAddressSpace, parseType } from "../types";
import { parseTypedValue, parseValue } from "../values";
import { applyAtomicity, parseAtomicity, parseTrailingAlignment } from "./atomics";

/** `alloca inalloca? swifterror? type, size?, align?, addrspace?` */
export function parseAlloca(p: Parser): Instruction {
  const inAlloca = p.eatWord("inalloca");
  const swiftError = p.eatWord("swifterror");
  const { start } = p;
  const type = parseType(p);
  if (type.kind === "function" || !canBePointedTo(type)) p.fail(`invalid type for alloca: ${type}`, start);

  let size: Value = wrappedInt(i32, 1);
  let align: number | undefined;
  let hasMore = p.eatOperandComma();
  if (hasMore && p.word !== "align" && p.word !== "addrspace") {
    const sizeAt = p.start;
    size = parseTypedValue(p);
    if (size.type.kind !== "int") p.fail("element count must have integer type", sizeAt);
    hasMore = p.eatOperandComma();
  }
  if (hasMore && p.eatWord("align")) {
    align = parseAlignment(p);
    hasMore = p.eatOperandComma();
  }
  if (hasMore && p.word !== "addrspace") p.fail("expected metadata or 'addrspace'");
  const pointer = pointerType(hasMore ? parseAddressSpace(p, 0) : 0);
  if (align === undefined && !isSized(type)) p.fail(`Cannot allocate unsized type ${type}`, start);

  const alloca = new AllocaInst(type, size, align ?? layoutOf(p.module).getPrefTypeAlign(type), pointer);
  if (inAlloca) alloca.inAlloca = true;
  if (swiftError) alloca.swiftError = true;
  return alloca;
}

/** `load atomic? volatile? type, ptr address ordering?, align?` */
export function parseLoad(p: Parser): Instruction {
  const isAtomic = p.eatWord("atomic");
  const isVolatile = p.eatWord("volatile");
  const typeAt = p.start;
  const type = parseType(p);
  p.expect(Token.Comma, "expected comma after load's type");
  const { start } = p;
  const addressType = parseType(p);
  const pointer = parseValue(p, addressType);
  const atomicity = isAtomic ? parseAtomicity(p) : undefined;
  const align = parseTrailingAlignment(p);
  if (addressType.kind !== "pointer" || !isFirstClass(type)) {
    p.fail("load operand must be a pointer to a first class type", start);
  }
  if (atomicity !== undefined) checkAtomicAccess(p, "load", atomicity.ordering, align, start);

  const load = new LoadInst(type, pointer, align ?? defaultAlignment(p, "loading", type, typeAt));
  if (isVolatile) load.volatile = true;
  if (atomicity !== undefined) applyAtomicity(load, atomicity);
  return load;
}

/** `store atomic? volatile? type value, ptr address ordering?, align?` */
export function parseStore(p: Parser): Instruction {
  const isAtomic = p.eatWord("atomic");
  const isVolatile = p.eatWord("volatile");
  const { start } = p;
  const type = parseType(p);
  const value = parseValue(p, type);
  p.expect(Token.Comma, "expected ',' after store operand");
  const pointerAt = p.start;
  const addressType = parseType(p);
  const pointer = parseValue(p, addressType);
  const atomicity = isAtomic ? parseAtomicity(p) : undefined;
  const align = parseTrailingAlignment(p);
  if (addressType.kind !== "pointer") p.fail("store operand must be a pointer", pointerAt);
  if (atomicity !== undefined) checkAtomicAccess(p, "store", atomicity.ordering, align, start);

  const store = new StoreInst(value, pointer, align ?? defaultAlignment(p, "storing", type, start));
  if (isVolatile) store.volatile = true;
  if (atomicity !== undefined) applyAtomicity(store, atomicity);
  return store;
}

function checkAtomicAccess(
  p: Parser,
  access: "load" | "store",
  ordering: AtomicOrdering,
  align: number | undefined,
  at: number,
): void {
  if (align === undefined) p.fail(`atomic ${access} must have explicit non-zero alignment`, at);
  p.check(
    orderingProblem(access, ordering),
    `atomic ${access} cannot use ${access === "load" ? "Release" : "Acquire"} ordering`,
    at,
  );
}

function defaultAlignment(p: Parser, action: string, type: Type, at: number): number {
  return isSized(type)
    ? layoutOf(p.module).getABITypeAlign(type)
    : p.fail(`${action} unsized types is not allowed`, at);
}

/** `getelementptr type, ptr base, indices...` */
export function parseGEP(p: Parser, flags: number): Instruction {
  const source = parseType(p);
  p.expect(Token.Comma, "expected comma after getelementptr's type");
  const { start } = p;
  const pointer = parseTypedValue(p);
  const indices: Value[] = [];
  while (p.eatOperandComma()) indices.push(parseTypedValue(p));
  // A struct that has a size and is scalable is a tuple of scalable vectors, so its first field tells.
  if (
    source.kind === "struct" &&
    source.elements[0]?.kind === "vector" &&
    isSized(source) &&
    isScalable(source.elements[0])
  ) {
    p.fail("getelementptr cannot target structure that contains scalable vector type", start);
  }
  checkGEP(p, source, pointer.type, indices, start);
  return new GetElementPtrInst(source, pointer, indices, flags);
}
