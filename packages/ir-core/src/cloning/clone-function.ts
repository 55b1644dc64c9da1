import { attachmentsOf, storeAttachments } from "../attachments/attachments";
import { AttributeList } from "../attributes/index";
import type { BasicBlock } from "../blocks/basic-block";
import { checkOptions, IRError, refuse, show } from "../errors";
import type { Argument } from "../globals/argument";
import { IRFunction } from "../globals/function";
import { enterGlobalName } from "../globals/global-names";
import type { Instruction } from "../instructions/instruction";
import { PHINode } from "../instructions/phi";
import type { MDNode } from "../metadata/node";
import { LOCAL_SCOPE_KINDS, TYPE_KINDS } from "../metadata/node-kinds";
import type { DILocation } from "../metadata/node-types";
import { subprogramOf } from "../metadata/scopes";
import { functionType } from "../types/factories";
import { storeDebugLoc } from "../values/rare-data";
import { foreignProblem } from "../values/replace";
import { toValue, type Value } from "../values/value";
import { isConstantId, isGlobalId } from "../values/value-kind";
import { ValueMapper } from "./value-mapper";

/** How `cloneFunction` makes its copy. */
export interface CloneOptions {
  /** The copy's name. By default it is the original's, with a number. */
  name?: string;
  /**
   * On the way in, the constants to use in place of some arguments or globals; the copy loses those parameters. On the
   * way out, it also has the copy of each other argument, block and instruction.
   */
  valueMap?: Map<Value, Value>;
}

/**
 * Adds a copy of `original` to its module, as LLVM's `CloneFunction` does. The addresses of its blocks become those of
 * the copy's, and it gets its own subprogram, scopes, variables and other distinct nodes. Recursive calls still go to
 * the original, and the copy is in no comdat.
 */
export function cloneFunction(original: IRFunction, options: CloneOptions = {}): IRFunction {
  if (!(original instanceof IRFunction)) throw new IRError(`cloneFunction: expected a function, got ${show(original)}`);
  checkOptions("cloneFunction", options, ["name", "valueMap"]);
  const { name, valueMap = new Map<Value, Value>() } = options;
  if (original.parent === undefined) throw new IRError(`cloneFunction: ${original._reference()} is in no module`);
  const values = checkReplacements(original, valueMap);
  const copy = declareCopy(original, name === undefined ? "" : name, values);
  // A copy that asks for no name of its own may be numbered, even one of `main`.
  if (name === undefined) enterGlobalName(original.parent, copy, original.name);
  const blocks = [...original.blocks];
  for (const block of blocks) {
    values.set(block, copy.appendBlock(block.name));
    for (const instruction of block.instructions) values.set(instruction, instruction._clone());
  }
  original.parent.metadata._settle();
  const { subprogram } = original;
  const mapper = new ValueMapper(values, (node) => isShared(node, subprogram));
  for (const role of ["personality", "prefixData", "prologueData"] as const) {
    copy[role] = original[role] && mapper.value(original[role]);
  }
  for (const [kind, node] of original.allMetadata()) copy.addMetadata(kind, mapper.node(node));
  for (const block of blocks) fillBlock(block, mapper);
  for (const [from, to] of values) valueMap.set(from, to);
  return copy;
}

/** The entries that ask for a replacement. Those that an earlier call left, for blocks and instructions, do not. */
function checkReplacements(original: IRFunction, valueMap: Map<Value, Value>): Map<Value, Value> {
  if (!(valueMap instanceof Map)) throw new IRError(`cloneFunction: valueMap must be a Map, got ${show(valueMap)}`);
  const values = new Map<Value, Value>();
  for (const [key, replacement] of valueMap) {
    const from = toValue("cloneFunction", key);
    if (!isGlobalId(from.valueId) && !original.args.includes(from as Argument)) continue;
    const to = toValue("cloneFunction", replacement);
    if (to.type !== from.type || !isConstantId(to.valueId)) {
      throw new IRError(`cloneFunction: ${from._reference()} can only give way to a constant ${from.type}, got ${to}`);
    }
    refuse("cloneFunction", foreignProblem(to, undefined, original.parent));
    values.set(from, to);
  }
  return values;
}

function declareCopy(original: IRFunction, name: string, values: Map<Value, Value>): IRFunction {
  const kept = original.args.filter((argument) => !values.has(argument));
  const { result, varArg } = original.functionType;
  const type = functionType(
    result,
    kept.map((argument) => argument.type),
    { varArg },
  );
  const { addressSpace, linkage, visibility, dllStorage, unnamedAddr, dsoLocal, partition, section, align } = original;
  const placement = { addressSpace, linkage, visibility, dllStorage, unnamedAddr, dsoLocal, partition, section, align };
  const argNames = kept.map((argument) => argument.name);
  const copy: IRFunction = original.parent!.addFunction(name, type, { ...placement, argNames, gc: original.gc });
  const { fn, ret } = original.attributes;
  copy._attributes = AttributeList.from({ fn, ret, params: kept.map((argument) => argument.attributes) });
  copy.prefAlign = original.prefAlign;
  copy._callingConv = original._callingConv;
  kept.forEach((argument, i) => values.set(argument, copy.args[i]));
  return copy;
}

/** Types, compile units and what belongs to other subprograms, such as inlined ones, serve both functions. */
function isShared(node: MDNode, subprogram: MDNode | undefined): boolean {
  if (node.kind === "DILocalVariable") return subprogramOf(node._raw("scope")) !== subprogram;
  if (node.is(...LOCAL_SCOPE_KINDS)) return subprogramOf(node) !== subprogram;
  return node.is("DICompileUnit", ...TYPE_KINDS);
}

function fillBlock(block: BasicBlock, mapper: ValueMapper): void {
  const target = mapper.value(block) as BasicBlock;
  for (const instruction of block.instructions) {
    const copy = mapper.value(instruction) as Instruction;
    remap(copy, mapper);
    target.instructions._insertNew(copy, instruction.name, undefined);
    for (const record of instruction.debugRecords) copy.addDebugRecord(mapper.record(record));
  }
  for (const record of block.trailingDebugRecords) target.addDebugRecord(mapper.record(record));
}

/** `copy` is not linked yet, so its operands can be stored directly. */
function remap(copy: Instruction, mapper: ValueMapper): void {
  for (let i = 0; i < copy.numOperands; i++) copy._store(i, mapper.value(copy._operand(i)));
  if (copy instanceof PHINode) copy._storeBlocks(copy._blocks.map((block) => mapper.value(block) as BasicBlock));
  const { debugLoc } = copy;
  if (debugLoc !== undefined) storeDebugLoc(copy, mapper.node(debugLoc) as DILocation);
  storeAttachments(
    copy,
    attachmentsOf(copy)?.map(([kind, node]) => [kind, mapper.node(node)]),
  );
}
