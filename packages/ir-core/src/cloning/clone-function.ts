import { AttributeList } from "../attributes/index";
import { checkOptions, IRError, refuse, show } from "../errors";
import type { Argument } from "../globals/argument";
import { IRFunction } from "../globals/function";
import { nameClashProblem } from "../globals/global-names";
import type { MDNode } from "../metadata/node";
import { LOCAL_SCOPE_KINDS, TYPE_KINDS } from "../metadata/node-kinds";
import { subprogramOf } from "../metadata/scopes";
import { checkName } from "../text/bytes";
import { functionType } from "../types/factories";
import { foreignProblem } from "../values/replace";
import { toValue, type Value } from "../values/value";
import { isConstantId, isGlobalId } from "../values/value-kind";
import { BasicBlock } from "../blocks/basic-block";
import { addEmptyGlobal, copyContents, copyProperties, nameCopy } from "./copy-global";
import { Remapper } from "./remapper";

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
  const module = original.parent;
  const values = checkReplacements(original, valueMap);
  // A copy that asks for no name of its own may be numbered, even one of `main`.
  if (name !== undefined) refuse("cloneFunction", copyNameProblem(original, checkName("a name", name)));
  module.metadata._settle();
  const { subprogram } = original;
  const mapper = new Remapper(values, { module, fixedNode: (node) => (isShared(node, subprogram) ? node : undefined) });
  const copy = declareCopy(original, mapper);
  nameCopy(copy, name ?? original.name);
  // The prologue may hold the address of a block.
  for (const block of original.blocks) values.set(block, BasicBlock.create());
  copyContents(original, copy, mapper);
  for (const [from, to] of values) valueMap.set(from, to);
  return copy;
}

function copyNameProblem(original: IRFunction, name: string): string | undefined {
  const standIn = new IRFunction(original.functionType, original.addressSpace);
  standIn.linkage = original.linkage;
  return nameClashProblem(original.parent!, standIn, name);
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

function declareCopy(original: IRFunction, mapper: Remapper): IRFunction {
  const kept = original.args.filter((argument) => !mapper.values.has(argument));
  const { result, varArg } = original.functionType;
  const params = kept.map((argument) => argument.type);
  const copy = addEmptyGlobal(
    original.parent!,
    IRFunction,
    functionType(result, params, { varArg }),
    original.addressSpace,
  ) as IRFunction;
  copyProperties(original, copy, mapper);
  const { fn, ret } = original.attributes;
  copy._attributes = AttributeList.from({ fn, ret, params: kept.map((argument) => argument.attributes) });
  return copy;
}

/** Types, compile units and what belongs to other subprograms, such as inlined ones, serve both functions. */
function isShared(node: MDNode, subprogram: MDNode | undefined): boolean {
  if (node.kind === "DILocalVariable") return subprogramOf(node._raw("scope")) !== subprogram;
  if (node.is(...LOCAL_SCOPE_KINDS)) return subprogramOf(node) !== subprogram;
  return node.is("DICompileUnit", ...TYPE_KINDS);
}
