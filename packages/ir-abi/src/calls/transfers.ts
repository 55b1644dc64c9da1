// The code that turns C values into IR arguments and results, and back, for every convention. A value is cut into
// pieces by way of stack memory, which LLVM optimises away.
import type { CallOptions, Expr, FunctionBuilder, Place } from "ir-builder";
import { type BodyLowering, droppedIfUnused } from "ir-builder/internal";
import { type AllocaInst, arrayType, constNull, i8, type Type, type ValueLike } from "ir-core";
import { LOWERED_CALL } from "ir-core/internal";
import type { Piece } from "../conventions/convention";
import { bytesAfter } from "../conventions/slots";
import { type CType, roundUp } from "../types/c-type";
import type { LoweredSignature, Transfer } from "./lowered-signature";

/** Windows wants this of an argument that it gets by reference. No other convention asks for more. */
const MIN_ALIGN = 16;
/** How far a piece may reach beyond the end of its value. */
const MAX_OVERHANG = 7;

/** The temporaries of each body. All of its calls share them, so that the frame does not grow with their number. */
const temporaries = new WeakMap<FunctionBuilder, Map<string, AllocaInst>>();

/** Calls `address` with C's `args`, and gives C's result. */
export function emitCall(
  b: FunctionBuilder,
  signature: LoweredSignature,
  address: ValueLike,
  args: readonly Expr[],
  options: CallOptions,
): Expr {
  const { result } = signature;
  const room = signature.returnsInMemory ? temporary(b, "result", result.type) : undefined;
  const lowered = args.flatMap((value, i) => send(b, signature.args[i], value, `argument${i}`));
  const values = [...(room ? [room.address] : []), ...lowered].map((value) => value.asValue());
  // `b.call` would promote the pieces of a variadic struct, as if they were C's own values.
  const returned = b._expr(
    b._call("call", signature.type, b._value("call", address), values, callOptions(signature, options)),
  );
  if (result.passing.kind === "direct") return returned;
  const count = result.passing.kind === "pieces" ? result.passing.pieces.length : 0;
  const pieces = count === 1 ? [returned] : Array.from({ length: count }, (_, i) => returned.field(i));
  const value = room ? loadWhole(b, room) : receive(b, result, pieces);
  return options.name === undefined ? value : value.named(options.name);
}

function callOptions(signature: LoweredSignature, options: CallOptions): CallOptions {
  const isPlain = [signature.result, ...signature.args].every(({ passing }) => passing.kind === "direct");
  const attributes = signature.withAttributes("call", options.attributes);
  return {
    ...options,
    name: signature.result.passing.kind === "direct" ? options.name : undefined,
    // A tail call promises that the callee gets nothing in this frame.
    tail: signature.usesMemory && (options.tail === true || options.tail === "tail") ? undefined : options.tail,
    attributes: isPlain ? attributes : attributes.addFn({ [LOWERED_CALL]: "" }),
  };
}

/** Lets the body of a function of `signature` see C's parameters, and return C's result. */
export function bodyLowering(signature: LoweredSignature): BodyLowering {
  const { result, args } = signature;
  return {
    resultType: result.type.type,
    parameters(b) {
      const lowered = b.function.args.map((arg) => b.expr(arg));
      return args.map((arg, i) => receive(b, arg, lowered.slice(arg.index, args.at(i + 1)?.index)));
    },
    result(b, value) {
      if (value === undefined) return undefined;
      if (signature.returnsInMemory) {
        return void b.place(value.type, b.function.args[0], { align: result.type.align }).store(value);
      }
      const pieces = send(b, result, value, "pieces");
      return pieces.length > 1 ? b.struct(signature.type.result, pieces) : pieces.at(0);
    },
  };
}

/** The IR values that stand for `value`. A copy of it goes to the temporary named `copyName`. */
function send(b: FunctionBuilder, { type, passing }: Transfer, value: Expr, copyName: string): Expr[] {
  if (passing.kind === "direct") return [value];
  if (passing.kind !== "pieces") {
    const copy = temporary(b, copyName, type);
    copy.store(value);
    return [copy.address];
  }
  const { pieces } = passing;
  if (pieces.length === 0) return [];
  if (pieces[0].type === type.type) return [value];
  const whole = temporary(b, "pieces", type);
  whole.store(value);
  return pieces.map((piece) => placeOfPiece(b, whole, piece).load());
}

/** The C value that the IR `values` stand for. */
function receive(b: FunctionBuilder, { type, passing }: Transfer, values: readonly Expr[]): Expr {
  if (passing.kind === "direct") return values[0];
  if (passing.kind !== "pieces") {
    const align = passing.kind === "stack" ? passing.align : type.align;
    return loadWhole(b, b.place(type.type, values[0], { align }));
  }
  const { pieces } = passing;
  if (pieces.length === 0) return b.expr(constNull(type.type));
  if (pieces[0].type === type.type) return values[0];
  const whole = temporary(b, "pieces", type);
  pieces.forEach((piece, i) => placeOfPiece(b, whole, piece).store(values[i]));
  return loadWhole(b, whole);
}

/** Loads what `place` holds. A large value is not loaded after all if nothing needs it whole. */
export function loadWhole(b: FunctionBuilder, place: Place): Expr {
  return b.expr(droppedIfUnused(b, place.load().asValue()));
}

function placeOfPiece(b: FunctionBuilder, whole: Place, { type, offset }: Piece): Place {
  return b.place(type, bytesAfter(b, whole.address, offset), {
    align: Math.min(MIN_ALIGN, offset & -offset || MIN_ALIGN),
  });
}

/** Stack memory for a `type`, with room for a last piece that reaches beyond its end. */
function temporary(b: FunctionBuilder, name: string, type: CType): Place {
  const align = Math.max(MIN_ALIGN, type.align);
  const size = roundUp(type.size + MAX_OVERHANG, MIN_ALIGN);
  const known = temporaries.get(b) ?? new Map<string, AllocaInst>();
  const key = `${name} ${size} ${align}`;
  if (known.get(key)?.isErased !== false) known.set(key, b._entryAlloca(arrayType(i8, size), { name, align }));
  temporaries.set(b, known);
  return b.place<Type>(type.type, known.get(key)!, { align });
}
