import {
  type Constant,
  constant,
  f32,
  i1,
  i32,
  i64,
  type IntType,
  type DILocation,
  IRError,
  IRFunction,
  type MDNode,
  type MDTuple,
  type MetadataInput,
  Module,
  type ModuleMetadata,
} from "ir-core";
import {
  checkArgumentCount,
  checkArray,
  checkLocation,
  checkNode,
  checkOptions,
  checkRange,
  checkText,
  refuseSurplusArguments,
  show,
} from "ir-core/internal";
import { checkGiven } from "./field-checks";

/** Hints for the loop optimisers. A hint that is left out leaves the choice to LLVM. */
export interface LoopHints {
  /** `false` forbids unrolling, `true` asks for it, `"full"` unrolls completely, and a number is the factor. */
  unroll?: boolean | "full" | number;
  /** Whether to vectorise; a number is the vector width. */
  vectorize?: boolean | number;
  /** How many iterations to interleave. */
  interleave?: number;
  /** Whether to split the loop into several. */
  distribute?: boolean;
  /** The loop ends or has an effect, so one that has none may be removed. */
  mustProgress?: boolean;
  /** The access groups whose loads and stores do not depend on other iterations. */
  parallelAccesses?: readonly MDNode[];
  /** Where the loop starts in the source and, if given, where it ends. */
  locations?: readonly DILocation[];
  /** Any further properties, such as `["llvm.loop.unroll_and_jam.enable"]`. */
  properties?: readonly MetadataInput[];
}

/** The keys of `LoopHints`. */
export const LOOP_HINTS = [
  "unroll",
  "vectorize",
  "interleave",
  "distribute",
  "mustProgress",
  "parallelAccesses",
  "locations",
  "properties",
];

const MAX_U32 = 0xffffffff;
/** The weights that LLVM gives the two ways of a branch that is marked as likely. */
const [LIKELY, UNLIKELY] = [(1 << 20) - 1, 1];

/** Makes the nodes that guide the optimiser. Attach them with `setMetadata`, under the kind that each method names. */
export class MDBuilder {
  private readonly md: ModuleMetadata;

  static {
    refuseSurplusArguments(this);
  }

  constructor(private readonly module: Module) {
    if (!(module instanceof Module)) throw new IRError(`MDBuilder: expected a module, got ${show(module)}`);
    checkArgumentCount("MDBuilder", arguments, 1);
    this.md = module.metadata;
  }

  /** `!prof`: how often each successor is taken, relative to the others. `expected` marks a programmer's guess. */
  createBranchWeights(weights: readonly number[], options?: { expected?: boolean }): MDTuple {
    checkArray("createBranchWeights: the weights", weights);
    checkGiven("createBranchWeights", options, ["expected"]);
    if (weights.length === 0) throw new IRError("createBranchWeights: there must be at least one weight");
    const constants = Array.from(weights, (weight) => i32.const(checkRange("a branch weight", weight, 0, MAX_U32)));
    return this.md.tuple(["branch_weights", ...(options?.expected ? ["expected"] : []), ...constants]);
  }

  /** `!prof` for a branch whose condition is nearly always true. */
  createLikelyBranchWeights(): MDTuple {
    return this.createBranchWeights([LIKELY, UNLIKELY]);
  }

  /** `!prof` for a branch whose condition is nearly always false. */
  createUnlikelyBranchWeights(): MDTuple {
    return this.createBranchWeights([UNLIKELY, LIKELY]);
  }

  /** `!unpredictable`. */
  createUnpredictable(): MDTuple {
    return this.md.tuple();
  }

  /** `!prof` for a function: how often it was entered. */
  createFunctionEntryCount(count: number | bigint, options?: { synthetic?: boolean }): MDTuple {
    checkGiven("createFunctionEntryCount", options, ["synthetic"]);
    return this.md.tuple([`${options?.synthetic ? "synthetic_" : ""}function_entry_count`, i64.const(count)]);
  }

  /** `!fpmath`: the error allowed, in units in the last place. */
  createFPMath(accuracy: number): MDTuple {
    if (typeof accuracy === "number" && Math.fround(accuracy) > 0 && Number.isFinite(Math.fround(accuracy)))
      return this.md.tuple([f32.const(accuracy)]);
    throw new IRError(`createFPMath: the accuracy must be a positive number, got ${show(accuracy)}`);
  }

  /** `!range`: the value is at least `low` and less than `high`. The range wraps round if `high` is the lower. */
  createRange(type: IntType, low: number | bigint, high: number | bigint): MDTuple {
    if (type?.kind !== "int") throw new IRError(`createRange: expected an integer type, got ${show(type)}`);
    // The end of a range is one past its last value, so it may be one more than the type can hold.
    const wraps = Number.isInteger(high) || typeof high === "bigint" ? BigInt(high) === 1n << BigInt(type.bits) : false;
    const bounds: Constant[] = [constant(type, low), constant(type, wraps ? 0 : high)];
    if (bounds[0].equals(bounds[1])) throw new IRError(`createRange: [${low}, ${high}) holds no ${type}, or every one`);
    return this.md.tuple(bounds);
  }

  /** `!callees`: the functions that an indirect call may reach. */
  createCallees(callees: readonly IRFunction[]): MDTuple {
    checkArray("createCallees: the callees", callees);
    for (const callee of callees) {
      if (!(callee instanceof IRFunction)) throw new IRError(`createCallees: expected a function, got ${show(callee)}`);
    }
    return this.md.tuple(callees);
  }

  /** The root of a tree of types for type-based alias analysis (TBAA). Types under different roots may alias. */
  createTBAARoot(name: string): MDTuple {
    return this.md.tuple([checkText("createTBAARoot: the name", name)]);
  }

  /** A scalar TBAA type. It may alias only its ancestors and descendants. */
  createTBAAScalarTypeNode(name: string, parent: MDNode, offset?: number | bigint): MDTuple {
    return this.createTBAAStructTypeNode(name, [[parent, offset === undefined ? 0 : offset]]);
  }

  /** A TBAA struct type, from the type and byte offset of each field. */
  createTBAAStructTypeNode(
    name: string,
    fields: readonly (readonly [type: MDNode, offset: number | bigint])[],
  ): MDTuple {
    checkArray("the fields of a TBAA type", fields);
    const operands = Array.from(fields).flatMap((field) => {
      checkArray("each field of a TBAA type, [type, offset],", field);
      return [this.node("a TBAA type", field[0]), i64.const(field[1])];
    });
    return this.md.tuple([checkText("the name of a TBAA type", name), ...operands]);
  }

  /** `!tbaa`: an access of type `access` at byte `offset` in a `base`. For a scalar, both types are the same. */
  createTBAAStructTagNode(
    base: MDNode,
    access: MDNode,
    offset: number | bigint,
    options?: { isConstant?: boolean },
  ): MDTuple {
    checkGiven("createTBAAStructTagNode", options, ["isConstant"]);
    const types = [base, access].map((type) => this.node("createTBAAStructTagNode", type));
    return this.md.tuple([...types, i64.const(offset), ...(options?.isConstant ? [i64.const(1)] : [])]);
  }

  /** `!tbaa.struct`, for a `memcpy`: the byte offset, size and `!tbaa` tag of each field that it copies. */
  createTBAAStructNode(fields: readonly { offset: number | bigint; size: number | bigint; type: MDNode }[]): MDTuple {
    checkArray("createTBAAStructNode: the fields", fields);
    return this.md.tuple(
      Array.from(fields).flatMap((field) => {
        checkOptions("createTBAAStructNode: a field", field, ["offset", "size", "type"]);
        return [i64.const(field.offset), i64.const(field.size), this.node("createTBAAStructNode", field.type)];
      }),
    );
  }

  /** A domain of alias scopes that is the same in all modules that use its name. */
  createAliasScopeDomain(name: string): MDTuple {
    return this.md.tuple([checkText("createAliasScopeDomain: the name", name)]);
  }

  /** An alias scope that is the same in all modules that use its name. `!alias.scope` and `!noalias` list scopes. */
  createAliasScope(name: string, domain: MDNode): MDTuple {
    return this.md.tuple([checkText("createAliasScope: the name", name), this.node("createAliasScope", domain)]);
  }

  /** A new domain of alias scopes. The name is only a description. */
  createAnonymousAliasScopeDomain(name?: string): MDTuple {
    return this.selfReferring(description("createAnonymousAliasScopeDomain", name));
  }

  /** A new alias scope. The name is only a description. */
  createAnonymousAliasScope(domain: MDNode, name?: string): MDTuple {
    this.node("createAnonymousAliasScope", domain);
    return this.selfReferring([domain, ...description("createAnonymousAliasScope", name)]);
  }

  /** `!llvm.access.group`: a new group of loads and stores, for the loop hint `parallelAccesses`. */
  createAccessGroup(): MDTuple {
    return this.md.distinctTuple();
  }

  /** `!llvm.loop`, for the branch that goes back to the loop's header. Each loop needs its own. */
  createLoopID(hints?: LoopHints): MDTuple {
    checkGiven("createLoopID", hints, LOOP_HINTS);
    const { unroll, vectorize, interleave, distribute, mustProgress, parallelAccesses } = hints ?? {};
    const { locations = [], properties = [] } = hints ?? {};
    for (const list of [locations, properties, parallelAccesses ?? []])
      checkArray("createLoopID: a list of nodes", list);
    for (const location of locations) checkLocation("createLoopID", location, this.module);
    const operands: MetadataInput[] = [...locations];
    if (mustProgress) operands.push(["llvm.loop.mustprogress"]);
    if (unroll !== undefined) operands.push(unrollHint(unroll));
    if (vectorize !== undefined) operands.push(["llvm.loop.vectorize.enable", i1.const(vectorize !== false)]);
    if (vectorize !== undefined && typeof vectorize !== "boolean")
      operands.push(countHint("vectorize.width", vectorize));
    if (interleave !== undefined) operands.push(countHint("interleave.count", interleave));
    if (distribute !== undefined) operands.push(["llvm.loop.distribute.enable", i1.const(distribute)]);
    if (parallelAccesses !== undefined) operands.push(["llvm.loop.parallel_accesses", ...parallelAccesses]);
    return this.selfReferring([...operands, ...properties]);
  }

  private node(operation: string, node: MDNode): MDNode {
    checkNode(operation, node, this.module);
    return node;
  }

  private selfReferring(operands: readonly MetadataInput[]): MDTuple {
    const node = this.md.distinctTuple([null, ...operands]);
    node.setOperand(0, node);
    return node;
  }
}

function description(operation: string, name = ""): string[] {
  return checkText(`${operation}: the name`, name) === "" ? [] : [name];
}

function unrollHint(unroll: boolean | "full" | number): MetadataInput {
  if (typeof unroll === "boolean") return [unroll ? "llvm.loop.unroll.enable" : "llvm.loop.unroll.disable"];
  return unroll === "full" ? ["llvm.loop.unroll.full"] : countHint("unroll.count", unroll);
}

function countHint(name: string, count: number): MetadataInput {
  return [`llvm.loop.${name}`, i32.const(checkRange(`createLoopID: ${name}`, count, 1, MAX_U32))];
}
