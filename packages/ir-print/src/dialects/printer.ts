import {
  type AttributeSet,
  CallBase,
  type CompositeConstant,
  type Constant,
  ConstantExpr,
  ConstantSplat,
  ConstantVector,
  type DbgRecord,
  DSOLocalEquivalent,
  GlobalIFunc,
  type GlobalObject,
  type GlobalValue,
  GlobalVariable,
  Instruction,
  IRFunction,
  metadataType,
  type Module,
  type Type,
  type Value,
  ValueKind,
  voidType,
} from "ir-core";
import {
  constantOperandsOf,
  detailsOf,
  flagMaskOf,
  heldOperandsOf,
  readMetadata,
  referenceText,
  scalableSplatExpr,
} from "ir-core/internal";
import { writeOperation } from "../instructions/instruction";
import { type Naming, Printer } from "../printer";
import { Char } from "../text/fragment";
import type { Output } from "../text/output";
import { OlderAttributes } from "./attributes";
import { Dialect } from "./dialect";
import { mayFollowCall, OlderInstructions } from "./instructions";
import { detachedFunction, OlderIntrinsics } from "./intrinsics";
import { OlderMetadata } from "./metadata";
import { OlderTypes } from "./types";

/** A printer of the whole of `module` for an older `version` of LLVM. */
export function dialectPrinter(out: Output, module: Module, version: number, naming?: Naming): Printer {
  return new DialectPrinter(out, module, version, naming);
}

/** Writes a whole module for an older LLVM. Where the text must differ, it prints a stand-in; the module never changes. */
class DialectPrinter extends Printer {
  private readonly dialect: Dialect;
  private readonly types: OlderTypes;
  private readonly olderAttributes: OlderAttributes;
  private readonly olderMetadata: OlderMetadata;
  private readonly instructions: OlderInstructions;
  private readonly intrinsics: OlderIntrinsics;
  /** The `llvm.dbg.*` intrinsics that were called in place of records, by the kind of record. */
  private readonly debugIntrinsics = new Map<string, IRFunction>();
  /** The globals that the text has so far. */
  private readonly defined = new Set<Value>();
  /** The global that is being written, for errors. */
  private subject: GlobalValue | undefined = undefined;
  private madeNames = 0;

  constructor(out: Output, module: Module, version: number, naming?: Naming) {
    super(out, module, naming);
    this.dialect = new Dialect(version, () => (this.subject === undefined ? "" : referenceText(this.subject)));
    this.types = new OlderTypes(this.dialect, module);
    this.olderAttributes = new OlderAttributes(this.dialect, this.types, this.structs.nameOf);
    this.instructions = new OlderInstructions(this.dialect, this.types);
    this.intrinsics = new OlderIntrinsics(this.dialect);
    this.olderMetadata = new OlderMetadata(this.dialect, module);
    this.metadata.useFilter(this.olderMetadata);
  }

  override get dataLayoutText(): string {
    return this.types.layoutText;
  }

  override get commentsOnArguments(): boolean {
    return false;
  }

  override enter(fn: IRFunction | undefined): void {
    super.enter(fn);
    this.subject = fn;
  }

  override declared<G extends GlobalValue>(global: G): G | undefined {
    this.subject = global;
    this.defined.add(global);
    if (global instanceof IRFunction) {
      this.instructions.checkConvention(global as IRFunction);
      return this.intrinsics.declaration(global as IRFunction) as G | undefined;
    }
    if (global instanceof GlobalVariable) {
      this.types.checkSize(global.valueType);
      if (global.codeModel !== undefined) this.dialect.admits("code_model");
    } else if (global instanceof GlobalIFunc) {
      if (global.addressSpace !== 0) this.dialect.admits("an ifunc outside address space 0");
    } else if (global.linkage === "available_externally") this.dialect.admits("an available_externally alias");
    return global;
  }

  override addedDeclarations(): IRFunction[] {
    return [...this.debugIntrinsics.values()].filter(({ name }) => this.module!.getNamedValue(name) === undefined);
  }

  override alignOf(global: GlobalObject): number | undefined {
    return global.align ?? (global instanceof GlobalVariable ? this.types.changedAlign(global.valueType) : undefined);
  }

  override attributeText(set: AttributeSet, inGroup: boolean): string {
    return this.olderAttributes.text(set, inGroup);
  }

  override global(global: GlobalValue): void {
    if (global instanceof IRFunction) this.intrinsics.checkMention(global as IRFunction);
    super.global(global);
  }

  override operation(instruction: Instruction): void {
    this.instructions.check(instruction);
    const shown = instruction instanceof CallBase ? this.intrinsics.call(instruction) : instruction;
    if (shown.type !== instruction.type) this.nameUnusedResult();
    const { opcode, type } = shown;
    const flags = flagMaskOf(shown);
    writeOperation(this, shown, this.instructions.opcode(opcode), this.instructions.flags(opcode, flags, type));
  }

  override record(record: DbgRecord): void {
    if (record.kind === "declare_value" && !this.dialect.has("#dbg_declare_value")) return;
    const shown = this.olderMetadata.record(record);
    if (this.dialect.has("debug records")) return super.record(shown);
    if (record.instruction === undefined || mayFollowCall(record.instruction)) this.debugCall(shown);
  }

  override constant(value: Value): void {
    if (value instanceof DSOLocalEquivalent && !this.defined.has(value.globalValue)) {
      this.dialect.admits("dso_local_equivalent of a function that comes later in the text");
    }
    const isNew = value instanceof ConstantSplat && !this.dialect.has("splat constants");
    super.constant(isNew ? spelledOut(value as ConstantSplat) : value);
  }

  override composite(constant: CompositeConstant): CompositeConstant {
    if (constant instanceof ConstantExpr) return this.expression(constant);
    if (constant.valueId !== ValueKind.ConstantPtrAuth) return constant;
    this.dialect.admits("ptrauth constants");
    if (!(constantOperandsOf(constant)[4] as Constant).isNullValue)
      this.dialect.admits("a deactivation symbol in a ptrauth constant");
    return constant;
  }

  protected override spell(type: Type): string {
    this.types.check(type);
    return super.spell(type);
  }

  private expression(expression: ConstantExpr): ConstantExpr {
    const { type, opcode } = expression;
    const details = detailsOf(expression);
    if (details.sourceElementType !== undefined) this.types.checkSize(details.sourceElementType);
    const flags = this.instructions.flags(opcode, flagMaskOf(expression), type);
    const inRange = this.dialect.has("inrange") ? details.inRange : undefined;
    return new ConstantExpr(type, this.instructions.opcode(opcode), expression.operands() as Constant[], {
      ...details,
      flags,
      inRange,
    });
  }

  /** A call that now has no result would take a number with it, and so shift all those that follow. */
  private nameUnusedResult(): void {
    while (this.function!.symbols.lookup(`unused.${this.madeNames}.result`) !== undefined) this.madeNames++;
    this.out.text(`%unused.${this.madeNames++}.result = `);
  }

  /** `call void @llvm.dbg.value(metadata ...), !dbg !0` */
  private debugCall(record: DbgRecord): void {
    const { out } = this;
    const isPlainValue = record.kind === "assign" && !this.dialect.has("#dbg_assign");
    const kind = isPlainValue ? "value" : record.kind;
    const operands = heldOperandsOf(record).slice(0, isPlainValue ? 3 : -1);
    if (!this.debugIntrinsics.has(kind)) {
      const params = operands.map(() => metadataType);
      this.debugIntrinsics.set(kind, detachedFunction(`llvm.dbg.${kind}`, voidType, params));
    }
    out.text(`  call ${this.spellsCodeSpace ? "addrspace(0) " : ""}void @llvm.dbg.${kind}(`);
    operands.forEach((operand, i) => {
      out.text(i === 0 ? "metadata " : ", metadata ");
      this.metadata.operand(readMetadata(operand));
    });
    out.text("), !dbg ");
    this.metadata.operand(record.debugLoc);
    out.char(Char.Newline);
  }
}

/** A splat with each of its lanes, or as a shuffle if their number is not known. */
function spelledOut(splat: ConstantSplat): Constant {
  const { type, splatValue: lane } = splat;
  if (type.scalable) return scalableSplatExpr(type, lane, () => splat);
  return new ConstantVector(type, new Array<Constant>(type.length).fill(lane));
}
