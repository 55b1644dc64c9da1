import { aggregateOf, ConstantAggregate } from "../constants/aggregates";
import { CompositeConstant, Constant } from "../constants/constant";
import { ConstantExpr } from "../constants/expressions";
import { constNull, poison, PoisonValue, undef, UndefValue } from "../constants/special";
import { getGEPExpr } from "../fold/gep";
import { GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import { DbgRecord } from "../metadata/debug-record";
import {
  DIArgList,
  type FunctionMetadata,
  holdMetadata,
  MetadataAsValue,
  readMetadata,
} from "../metadata/metadata-value";
import { MDNode } from "../metadata/node";
import type { ArrayType, FunctionType, Type } from "../types/type";
import { InlineAsm } from "../values/inline-asm";
import type { Value } from "../values/value";
import { NodeMapper, type NodeRules } from "./node-mapper";
import type { TypeMapper } from "./type-mapper";

/** How a copy differs from its original, beside the values that are replaced. */
export interface RemapRules extends NodeRules {
  /** The module that the copy is for. */
  readonly module: Module;
  /** Replaces named structs. */
  readonly types?: TypeMapper;
  /** What stands for a global or block that `values` lacks. The answer is kept there. By default it stays. */
  readonly missing?: (value: Value) => Value;
}

/** Gives, for each value, type and node that the original mentions, the one that a copy should mention. */
export class Remapper {
  readonly nodes: NodeMapper;
  private readonly constants = new Map<Value, Value>();

  constructor(
    /** The replacements. Whoever copies a block or an instruction enters it here. */
    readonly values: Map<Value, Value>,
    readonly rules: RemapRules,
  ) {
    this.nodes = new NodeMapper(rules.module, rules, (constant) => this.value(constant) as Constant);
  }

  value(value: Value): Value {
    const mapped = this.values.get(value);
    if (mapped !== undefined) return mapped;
    if (value instanceof GlobalValue || value.type.kind === "label") return this.missing(value);
    if (this.isPending(value)) this.mapConstant(value);
    if (value instanceof CompositeConstant) return this.constants.get(value) ?? value;
    if (value instanceof Constant) return this.retyped(value);
    if (value instanceof MetadataAsValue) return new MetadataAsValue(this.metadata(value.metadata));
    return value instanceof InlineAsm ? this.assembly(value) : value;
  }

  type<T extends Type>(type: T): T {
    return (this.rules.types?.type(type) ?? type) as T;
  }

  node<N extends MDNode>(node: N): N {
    return this.nodes.map(node) as N;
  }

  record(record: DbgRecord): DbgRecord {
    const operands = record._operands.map((held) => holdMetadata("a copy", this.metadata(readMetadata(held))));
    return new DbgRecord(record.kind, operands);
  }

  private missing(value: Value): Value {
    if (this.rules.missing === undefined) return value;
    const found = this.rules.missing(value);
    this.values.set(value, found);
    return found;
  }

  private metadata(metadata: FunctionMetadata): FunctionMetadata {
    if (metadata instanceof MDNode) return this.node(metadata);
    if (metadata instanceof DIArgList) return new DIArgList(metadata.values.map((value) => this.value(value)));
    return typeof metadata === "string" ? metadata : this.value(metadata);
  }

  /** Of the constants with no operands, only these three can have a type with a struct in it. */
  private retyped(constant: Constant): Constant {
    const type = this.type(constant.type);
    if (type === constant.type) return constant;
    return constant instanceof PoisonValue
      ? poison(type)
      : constant instanceof UndefValue
        ? undef(type)
        : constNull(type);
  }

  private assembly(asm: InlineAsm): InlineAsm {
    const type: FunctionType = this.type(asm.functionType);
    return type === asm.functionType ? asm : new InlineAsm(type, asm.asmString, asm.constraints, asm);
  }

  /** Whether `value` is a constant that may mention a replaced value or type, and that is not mapped yet. */
  private isPending(value: Value): value is CompositeConstant {
    if (!(value instanceof CompositeConstant) || this.values.has(value) || this.constants.has(value)) return false;
    return value._anchor !== undefined || this.rules.types !== undefined;
  }

  /** Maps `root` and its parts, the innermost first. It keeps its own stack, since constants nest without limit. */
  private mapConstant(root: CompositeConstant): void {
    const stack = [root];
    while (stack.length > 0) {
      const constant = stack[stack.length - 1];
      const depth = stack.length;
      for (const operand of constant._ops) if (this.isPending(operand)) stack.push(operand);
      if (stack.length > depth) continue;
      stack.pop();
      if (!this.constants.has(constant)) this.constants.set(constant, this.rebuild(constant));
    }
  }

  private rebuild(constant: CompositeConstant): Constant {
    const operands = constant._ops.map((operand) => this.value(operand)) as Constant[];
    const type = this.type(constant.type);
    if (constant instanceof ConstantAggregate && type !== constant.type)
      return aggregateOf(type as ArrayType, operands);
    if (constant instanceof ConstantExpr && constant.sourceElementType !== undefined) {
      const source = this.type(constant.sourceElementType);
      if (source !== constant.sourceElementType)
        return getGEPExpr(source, operands[0], operands.slice(1), constant._flags, constant.inRange);
    }
    return operands.every((operand, i) => operand === constant._ops[i]) ? constant : constant._withOperands(operands);
  }
}
