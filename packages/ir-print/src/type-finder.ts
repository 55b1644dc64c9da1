import {
  type AllocaInst,
  type AttributeList,
  CallBase,
  type CompositeConstant,
  type ConstantExpr,
  type GetElementPtrInst,
  type GlobalObject,
  i32,
  type Instruction,
  type IRFunction,
  isType,
  type MetadataAsValue,
  type Module,
  Opcode,
  ptr,
  type StructType,
  type Type,
  type Value,
  ValueKind,
  voidType,
} from "ir-core";
import {
  attachmentsOf,
  attributesIn,
  constantOperandsOf,
  containedTypes,
  isCompositeId,
  mayHaveMetadata,
  opcodeOf,
  operandAt,
  valueIdOf,
} from "ir-core/internal";
import { MetadataValueFinder } from "./metadata/index";

/** Finds the named structs that a module uses, in the order in which LLVM prints their definitions. */
export class TypeFinder {
  readonly structs: StructType[] = [];
  private readonly seenTypes = new Set<Type>();
  private readonly seenConstants = new Set<Value>();
  private readonly seenAttributes = new Set<AttributeList>();
  private readonly metadata = new MetadataValueFinder((value) => this.value(value));

  module(module: Module): this {
    for (const global of [...module.globals, ...module.aliases]) {
      this.type(global.valueType);
      for (const operand of constantOperandsOf(global)) this.value(operand);
    }
    for (const ifunc of module.ifuncs) this.type(ifunc.valueType);
    for (const fn of module.functions) this.function(fn);
    this.metadata.named(module);
    // LLVM does not look in these places, and then writes text that it cannot read.
    for (const ifunc of module.ifuncs) for (const operand of constantOperandsOf(ifunc)) this.value(operand);
    for (const list of [module.globals, module.ifuncs, module.functions])
      for (const global of list) this.attached(global);
    return this;
  }

  type(root: Type): void {
    if (root === i32 || root === ptr || root === voidType || this.seenTypes.has(root)) return;
    this.seenTypes.add(root);
    for (const stack = [root]; stack.length > 0;) {
      const type = stack.pop()!;
      if (type.kind === "struct" && !type.isLiteral) this.structs.push(type);
      const inner = containedTypes(type);
      for (let i = inner.length - 1; i >= 0; i--) {
        if (this.seenTypes.has(inner[i])) continue;
        this.seenTypes.add(inner[i]);
        stack.push(inner[i]);
      }
    }
  }

  private attached(global: GlobalObject): void {
    if (attachmentsOf(global) !== undefined) for (const [, node] of global.allMetadata()) this.metadata.metadata(node);
  }

  private function(fn: IRFunction): void {
    this.type(fn.functionType);
    this.attributes(fn.attributes);
    for (const operand of constantOperandsOf(fn)) this.value(operand);
    for (let block = fn.blocks.first; block !== undefined; block = block.next) {
      for (let next = block.instructions.first; next !== undefined; next = next.next) this.instruction(next);
    }
  }

  private instruction(instruction: Instruction): void {
    const opcode = opcodeOf(instruction);
    this.type(instruction.type);
    for (let i = 0, count = instruction.numOperands; i < count; i++) this.value(operandAt(instruction, i));
    if (opcode === Opcode.GetElementPtr) this.type((instruction as GetElementPtrInst).sourceElementType);
    else if (opcode === Opcode.Alloca) this.type((instruction as AllocaInst).allocatedType);
    else if (instruction instanceof CallBase) this.attributes(instruction.attributes);
    if (!mayHaveMetadata(instruction)) return;
    this.metadata.attachments(instruction);
    for (const record of instruction.debugRecords) this.metadata.record(record);
  }

  private value(value: Value): void {
    const id = valueIdOf(value);
    if (id >= ValueKind.Argument || id === ValueKind.ConstantInt) return;
    if (id === ValueKind.MetadataAsValue) this.metadata.metadata((value as MetadataAsValue).metadata);
    else if (id < ValueKind.Function) this.constant(value);
  }

  private constant(root: Value): void {
    for (const stack = [root]; stack.length > 0;) {
      const constant = stack.pop()!;
      const id = valueIdOf(constant);
      if (id >= ValueKind.Function || id === ValueKind.ConstantInt) continue;
      this.type(constant.type);
      if (!isCompositeId(id) || this.seenConstants.has(constant)) continue;
      this.seenConstants.add(constant);
      const source = id === ValueKind.ConstantExpr ? (constant as ConstantExpr).sourceElementType : undefined;
      if (source !== undefined) this.type(source);
      const operands = constantOperandsOf(constant as CompositeConstant);
      for (let i = operands.length - 1; i >= 0; i--) stack.push(operands[i]);
    }
  }

  private attributes(list: AttributeList): void {
    if (list.isEmpty || this.seenAttributes.has(list)) return;
    this.seenAttributes.add(list);
    for (const set of [list.fn, list.ret, ...list.params]) {
      for (const { value } of attributesIn(set)) if (isType(value)) this.type(value);
    }
  }
}
