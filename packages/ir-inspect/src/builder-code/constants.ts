import {
  type BasicBlock,
  BlockAddress,
  CompositeConstant,
  Constant,
  ConstantByte,
  type ConstantDataArray,
  type ConstantExpr,
  ConstantFP,
  ConstantInt,
  type GlobalValue,
  i1,
  i32,
  i64,
  type InlineAsm,
  IRError,
  Opcode,
  type StructType,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import {
  constantOperandsOf,
  flagKeywords,
  flagMaskOf,
  intValueOf,
  isCastOpcode,
  isGlobalId,
  layoutOf,
  moduleOf,
  typeAtIndex,
} from "ir-core/internal";
import { api, array, call, type Code, flag, method, type Options, options } from "./code";
import { writeData } from "./data";
import { float, hexadecimal, integer, text, unless } from "./literals";
import { postOrder } from "./post-order";
import type { Section } from "./program";
import type { TypeWriter } from "./types";

/** The variables of what constants can refer to. */
export interface Addresses {
  global(global: GlobalValue): Code;
  addressedBlock(block: BasicBlock): Code;
}

/** The JavaScript literal that stands for `value` where its type is known, if there is one. */
export function literalOf(value: Value): string | undefined {
  const scalar = value.type.kind === "vector" && value instanceof Constant ? value.splatValue : value;
  // A boolean would do at run time, but is no `Literal<I1>`, and a number would puzzle the reader.
  if (scalar instanceof ConstantInt) return scalar.type === i1 ? undefined : integer(intValueOf(scalar));
  if (scalar instanceof ConstantByte) return integer(scalar.bits);
  if (scalar instanceof ConstantFP) return float(scalar.type.format, scalar.bits);
  return value.valueId === ValueKind.ConstantPointerNull ? "null" : undefined;
}

/** The options for the flags in `mask`. */
export function flagOptions(mask: number): Options {
  return Object.fromEntries(flagKeywords(mask).map((keyword) => [keyword, "true"]));
}

/** The indices of a `getelementptr`. A literal is an `i32` for a field, and otherwise an `indexType`. */
export function writeIndices(
  source: Type,
  indices: readonly Value[],
  indexType: Type,
  write: (index: Value) => Code,
): Code {
  let type: Type | undefined = source;
  const items = indices.map((index, position) => {
    const literalType = position > 0 && type?.kind === "struct" ? i32 : indexType;
    if (position > 0) type &&= typeAtIndex(type, index);
    return (index.type === literalType ? literalOf(index) : undefined) ?? write(index);
  });
  return array(items);
}

/** The constants that `value` is made of. */
export function partsOf(value: Value): readonly Value[] {
  return value instanceof CompositeConstant && !(value instanceof BlockAddress) ? constantOperandsOf(value) : [];
}

/** Writes constants and inline assembly. A long constant that is used twice gets a variable in `section`. */
export class ConstantWriter {
  private readonly written = new Map<Value, Code>();

  constructor(
    private readonly types: TypeWriter,
    private readonly addresses: Addresses,
    private readonly section: Section,
  ) {}

  /** The expression for `value`. */
  write(value: Value): Code {
    if (!(value instanceof CompositeConstant)) return this.simple(value);
    postOrder<Value>(value, {
      needs: (next) => partsOf(next).filter((part) => part instanceof CompositeConstant),
      isDone: (next) => this.written.has(next),
      visit: (next) => this.share(next, this.composite(next as CompositeConstant)),
    });
    return this.written.get(value)!;
  }

  /** As `write`, for a place that gives a literal its type. */
  operand(value: Value): Code {
    return literalOf(value) ?? this.write(value);
  }

  private share(value: Value, code: Code): Code {
    this.written.set(value, this.section.shareIfLong({ hint: "data", type: "Constant" }, code));
    return this.written.get(value)!;
  }

  private simple(value: Value): Code {
    if (isGlobalId(value.valueId)) return this.addresses.global(value as GlobalValue);
    if (value.valueId === ValueKind.InlineAsm) return this.inlineAsm(value as InlineAsm);
    if (value.valueId === ValueKind.ConstantDataArray) {
      const data = value as ConstantDataArray;
      return this.written.get(data) ?? this.share(data, writeData(data, this.types.write(data.type.element)));
    }
    const type = this.types.write(value.type);
    switch (value.valueId) {
      case ValueKind.ConstantInt:
        return method(type, "const", literalOf(value) ?? String((value as ConstantInt).isOne));
      case ValueKind.ConstantByte:
        return method(type, "const", literalOf(value));
      case ValueKind.ConstantFP: {
        const literal = literalOf(value);
        return literal
          ? method(type, "const", literal)
          : method(type, "fromBits", hexadecimal((value as ConstantFP).bits));
      }
      case ValueKind.ConstantSplat:
        return call(api("constSplat"), type, this.operand((value as Constant).splatValue!));
      case ValueKind.Undef:
        return call(api("undef"), type);
      case ValueKind.Poison:
        return call(api("poison"), type);
      default:
        if (value instanceof Constant && value.isNullValue) return call(api("constNull"), type);
        throw new IRError(`printBuilderCode: expected a constant, got ${value}`);
    }
  }

  private inlineAsm(asm: InlineAsm): Code {
    const properties = options({
      sideEffect: flag(asm.sideEffect),
      alignStack: flag(asm.alignStack),
      dialect: unless("att", asm.dialect),
      unwind: flag(asm.unwind),
    });
    const type = this.types.write(asm.functionType);
    return call(api("inlineAsm"), type, text(asm.asmString), text(asm.constraints), properties);
  }

  private composite(constant: CompositeConstant): Code {
    const { type } = constant;
    const operands = constantOperandsOf(constant);
    switch (constant.valueId) {
      case ValueKind.ConstantArray:
        return call(api("constArray"), this.types.write(operands[0].type), this.operands(operands));
      case ValueKind.ConstantVector:
        return call(api("constVector"), this.types.write(operands[0].type), this.operands(operands));
      case ValueKind.ConstantStruct:
        return this.struct(type as StructType, operands);
      case ValueKind.BlockAddress:
        return call(api("blockAddress"), this.addresses.addressedBlock(operands[0] as BasicBlock));
      case ValueKind.DSOLocalEquivalent:
        return call(api("dsoLocalEquivalent"), this.write(operands[0]));
      case ValueKind.NoCFIValue:
        return call(api("noCFIValue"), this.write(operands[0]));
      case ValueKind.ConstantPtrAuth:
        return this.ptrAuth(operands as Constant[]);
      default:
        return this.expression(constant as ConstantExpr);
    }
  }

  private operands(values: readonly Value[]): Code {
    return array(values.map((value) => this.operand(value)));
  }

  private struct(type: StructType, fields: readonly Value[]): Code {
    if (!type.isLiteral) return call(api("constStruct"), this.types.write(type), this.operands(fields));
    const typed = array(fields.map((field) => this.write(field)));
    return call(api("constStruct"), typed, options({ packed: flag(type.packed) }));
  }

  private ptrAuth([pointer, key, ...rest]: readonly Constant[]): Code {
    const [discriminator, addressDiscriminator, deactivationSymbol] = rest.map((part) =>
      part.isNullValue ? undefined : this.operand(part),
    );
    const extras = options({ discriminator, addressDiscriminator, deactivationSymbol });
    return call(api("constPtrAuth"), this.write(pointer), this.operand(key), extras);
  }

  private expression(expression: ConstantExpr): Code {
    const { opcode } = expression;
    const operands = constantOperandsOf(expression);
    const maker = api(`const${Opcode[opcode]}`);
    const first = this.write(operands[0]);
    const lane = (index: Value): Code => (index.type === i64 ? this.operand(index) : this.write(index));
    switch (opcode) {
      case Opcode.Add:
      case Opcode.Sub:
      case Opcode.Xor:
        return call(maker, first, this.operand(operands[1]), options(flagOptions(flagMaskOf(expression))));
      case Opcode.GetElementPtr:
        return this.gep(expression);
      case Opcode.ExtractElement:
        return call(maker, first, lane(operands[1]));
      case Opcode.InsertElement:
        return call(maker, first, this.operand(operands[1]), lane(operands[2]));
      case Opcode.ShuffleVector:
        return call(maker, first, this.write(operands[1]), array(expression.shuffleMask!.map(integer)));
      default:
        if (!isCastOpcode(opcode)) throw new IRError(`printBuilderCode: no function makes the constant ${expression}`);
        return call(api("constCast"), [api("Opcode"), `.${Opcode[opcode]}`], first, this.types.write(expression.type));
    }
  }

  private gep(expression: ConstantExpr): Code {
    const { sourceElementType, inRange } = expression;
    const [base, ...indices] = constantOperandsOf(expression);
    const flags = flagOptions(flagMaskOf(expression));
    const indexType = layoutOf(moduleOf(base)).getIndexType(base.type.scalarType as Type);
    return call(
      api("constGEP"),
      this.types.write(sourceElementType!),
      this.write(base),
      writeIndices(sourceElementType!, indices, indexType, (index) => this.write(index)),
      options({ ...flags, inrange: inRange && array([integer(inRange.start), integer(inRange.end)]) }),
    );
  }
}
