// Addresses that outlive their stack frame, and frames that grow without end.
import {
  AllocaInst,
  Argument,
  type CallInst,
  CastInst,
  GetElementPtrInst,
  InsertValueInst,
  Opcode,
  PHINode,
  type ReturnInst,
  SelectInst,
  type Value,
} from "ir-core";
import { isAggregate } from "ir-core/internal";
import { type Cycle, findCycles } from "../flow/cycles";
import { callAccessAt, intrinsicCalledBy, is, unsignedOf } from "../queries";
import { error, type LintedFunction, type Verdict, warning } from "./linter";

/** With these, the callee gets memory of its own, or does not look at the caller's. */
const HARMLESS_ATTRIBUTES = ["byval", "inalloca", "preallocated", "readnone"] as const;

export function tailCallFault(call: CallInst, body: LintedFunction): Verdict {
  const kind = call.tailCallKind;
  if (kind !== "tail" && kind !== "musttail") return undefined;
  for (let i = 0; i < call.numArgs; i++) {
    const local = stackObjectBehind(call.getArgOperand(i), body);
    if (local === undefined || HARMLESS_ATTRIBUTES.some((keyword) => call.paramHasAttr(i, keyword))) continue;
    // A pointer in an aggregate is no argument of its own, so what is read through it counts as other memory.
    if (!callAccessAt(call, call.getArgOperand(i).type.kind === "pointer" ? "argmem" : "default").any) continue;
    return error(
      `a ${kind} call gets the address of ${body.name(local)} as argument ${i}, but may not use its caller's stack`,
      'set the call\'s `tailCallKind` to "none", or pass memory that outlives the caller',
    );
  }
  return undefined;
}

export function returnFault({ returnValue }: ReturnInst, body: LintedFunction): Verdict {
  if (body.fn.attributes.fn.has("noreturn")) {
    return warning(
      `${body.name(body.fn)} is noreturn but returns, and its callers have no code to go on with`,
      "remove the attribute, or end the function with `unreachable`",
    );
  }
  const local = returnValue && stackObjectBehind(returnValue, body);
  // The locals of a coroutine move to its frame, which lives on.
  if (local === undefined || body.fn.attributes.fn.has("presplitcoroutine")) return undefined;
  return warning(
    `the function returns the address of ${body.name(local)}, which is gone once it has returned`,
    "return the value itself, or use memory from the caller or the heap",
  );
}

/** An `alloca` or `byval` parameter that `pointer`, or a pointer in that aggregate, may point into. */
function stackObjectBehind(pointer: Value, body: LintedFunction): Value | undefined {
  if (pointer.type.kind !== "pointer" && !isAggregate(pointer.type)) return undefined;
  const known = body.once(knownOrigins);
  if (known.has(pointer)) return known.get(pointer);
  // A depth-first search. Each value is entered once for the whole function, so a long chain costs its length once.
  const path = [{ value: pointer, sources: sourcesOf(pointer) }];
  known.set(pointer, undefined);
  while (path.length > 0) {
    const { value, sources } = path.at(-1)!;
    const source = sources.pop();
    const found = isOnStack(value) ? value : source && known.get(source);
    if (found !== undefined) {
      for (const step of path) known.set(step.value, found);
      return found;
    }
    if (source === undefined) path.pop();
    else if (!known.has(source)) {
      known.set(source, undefined);
      path.push({ value: source, sources: sourcesOf(source) });
    }
  }
  return undefined;
}

function knownOrigins(): Map<Value, Value | undefined> {
  return new Map();
}

function isOnStack(value: Value): boolean {
  return value instanceof AllocaInst || (value instanceof Argument && value.attributes.has("byval"));
}

/** The pointers that `value` is an offset from, is a choice of, or is put together from. */
function sourcesOf(value: Value): Value[] {
  if (value instanceof GetElementPtrInst) return [value.pointerOperand];
  if (value instanceof CastInst) return value.srcType.kind === "pointer" ? [value.operand] : [];
  if (value instanceof InsertValueInst) return value.operands();
  if (value instanceof SelectInst) return [value.trueValue, value.falseValue];
  return value instanceof PHINode ? [...value.operands()] : [];
}

export function loopedAllocaFault(alloca: AllocaInst, body: LintedFunction): Verdict {
  const block = alloca.parent!;
  if (block.prev === undefined || unsignedOf(alloca.arraySize) === undefined) return undefined;
  const { graph, dominators } = body;
  const cycle = body.once(cyclesOf)[dominators.search.positions[graph.numberOf(block)]];
  return (
    cycle !== undefined &&
    !body.once(loopsThatRestore).has(cycle) &&
    warning(
      "an alloca in a loop takes more stack on every round, and none is freed until the function returns",
      "put it in the entry block, as `b.alloca` does",
    )
  );
}

function cyclesOf({ graph, dominators }: LintedFunction): (Cycle | undefined)[] {
  return findCycles(graph, dominators.search);
}

/** The cycles that free their stack with `llvm.stackrestore`. */
function loopsThatRestore(body: LintedFunction): Set<Cycle> {
  const { graph, dominators } = body;
  const loops = new Set<Cycle>();
  for (const instruction of body.fn.instructions()) {
    if (!is(instruction, Opcode.Call) || intrinsicCalledBy(instruction) !== "stackrestore") continue;
    let cycle = body.once(cyclesOf)[dominators.search.positions[graph.numberOf(instruction.parent!)]];
    for (; cycle !== undefined && !loops.has(cycle); cycle = cycle.parent) loops.add(cycle);
  }
  return loops;
}
