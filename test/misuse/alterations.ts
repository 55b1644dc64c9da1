// The ways in which one argument of a call is altered.
import * as ir from "irloom";

type Replacement = (m: ir.Module, args: unknown[]) => unknown;

/** A function of another module, with an instruction. */
function foreignFunction() {
  const f = new ir.Module("other").addFunction("other", ir.functionType(ir.i32, [ir.i32, ir.ptr]));
  const b = new ir.IRBuilder(f.appendBlock("entry"));
  b.createRet(b.createAdd(f.args[0], 1));
  return f;
}

function erasedInstruction() {
  const add = foreignFunction().entryBlock!.instructions.first!;
  add.replaceAllUsesWith(ir.i32.const(0));
  add.eraseFromParent();
  return add;
}

const definedIn = (m: ir.Module) => [...m.functions].find((f) => !f.isDeclaration);

/** What may take the place of an argument. None of these changes the printed module. */
export const REPLACEMENTS: Record<string, Replacement> = {
  undefined: () => undefined,
  null: () => null,
  true: () => true,
  "0": () => 0,
  "3": () => 3,
  "-1": () => -1,
  "1.5": () => 1.5,
  NaN: () => NaN,
  "2 ** 40": () => 2 ** 40,
  "2n ** 70n": () => 2n ** 70n,
  '""': () => "",
  '"text"': () => "text",
  "a symbol": () => Symbol("s"),
  "[]": () => [],
  "[1]": () => [1],
  "[undefined]": () => [undefined],
  "{}": () => ({}),
  "{ unknown: 1 }": () => ({ unknown: 1 }),
  "a callback": () => () => {},
  i1: () => ir.i1,
  i64: () => ir.i64,
  f64: () => ir.f64,
  ptr: () => ir.ptr,
  void: () => ir.voidType,
  label: () => ir.labelType,
  "a vector type": () => ir.vectorType(ir.i8, 3),
  "an opaque struct": () => ir.namedStruct("Opaque"),
  "a function type": () => ir.functionType(ir.voidType),
  "i8 1": () => ir.i8.const(1),
  "i32 1": () => ir.i32.const(1),
  "double 1": () => ir.f64.const(1),
  "ptr null": () => ir.constNull(ir.ptr),
  "token none": () => ir.constNull(ir.tokenType),
  "a vector": () => ir.constNull(ir.vectorType(ir.i8, 3)),
  "a struct": () => ir.constNull(ir.structType([ir.i8, ir.f32])),
  "the module": (m) => m,
  "the function": (m) => definedIn(m),
  "the entry block": (m) => definedIn(m)?.entryBlock,
  "a tuple": (m) => m.metadata.tuple(["x"]),
  "a DIFile": (m) => m.metadata.node("DIFile", { filename: "x", directory: "" }),
  "a foreign argument": () => foreignFunction().args[0],
  "a foreign pointer": () => foreignFunction().args[1],
  "a foreign function": foreignFunction,
  "a foreign block": () => foreignFunction().entryBlock,
  "a foreign node": () => new ir.Module("other").metadata.tuple(["x"]),
  "an erased instruction": erasedInstruction,
  "the first argument": (_, args) => args[0],
};

/** An argument, or an element or option of one. */
export type Position = readonly [index: number, key?: string];

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" && value !== null && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null
  );
}

/** Each argument, the first element of each array, each option, and the first argument that was left out. */
export function positionsIn(args: unknown[]): Position[] {
  const given = args.flatMap((arg, index): Position[] => {
    const keys = Array.isArray(arg) ? Object.keys(arg).slice(0, 1) : isPlainObject(arg) ? Object.keys(arg) : [];
    return [[index], ...keys.map((key): Position => [index, key])];
  });
  return [...given, [args.length]];
}

/** A copy of `args` with `value` at a position. */
export function altered(args: unknown[], [index, key]: Position, value: unknown): unknown[] {
  const copy = [...args];
  const whole = args[index] as object;
  copy[index] =
    key === undefined ? value : Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, { [key]: value });
  return copy;
}
