// A bare value may take a short path, and one behind `asValue` always takes the full one, which the parity tests check
// against C++. Both must give the same instruction or the same error.
import fc from "fast-check";
import * as ir from "irloom";
import { f64, functionType, i1, i32, i64, i8, Opcode, pointerType, ptr, vectorType, voidType } from "irloom";

const TYPES = [i1, i8, i32, i64, f64, ptr, pointerType(1), vectorType(i32, 2)];
const LITERALS = [0, 1, -1, 31, 200, 2 ** 31, 2 ** 40, 0.5, NaN, 7n, true, null, undefined, "x", {}];
const OPTIONS = [undefined, undefined, "name", "", { name: "n" }, { nsw: true }, { align: 2 }, null, 5];

/** A builder, with right and wrong operands for it. */
function start(options: ir.BuilderOptions, hasPlace: boolean) {
  const m = new ir.Module("m");
  const [f, g] = ["f", "g"].map((name) => m.addFunction(name, functionType(voidType, TYPES)));
  const foreign = new ir.IRBuilder(g.appendBlock()).createFreeze(g.args[2]);
  const b = new ir.IRBuilder(f.appendBlock("first"), options);
  const [earlier, erased, removed, slot] = [2, 2, 2, 5].map((i) => b.createFreeze(f.args[i]));
  erased.eraseFromParent();
  removed.removeFromParent();
  b.setInsertPoint(f.appendBlock("second"));
  const newest = b.createFreeze(f.args[2]);
  const odd = [foreign, erased, removed, g.args[2], b.insertBlock, f.blocks, m.addGlobal("v", i32), ir.undef(i32)];
  const usual = [earlier, newest, slot, f.args[0], i32.const(3), i32.const(40)];
  const signatures = [functionType(i32, [i32]), functionType(voidType, [ptr, i32]), functionType(f64, [])];
  const callees = signatures.map((type, i) => m.addFunction(`c${i}`, type));
  callees.push(new ir.Module("other").addFunction("c", signatures[0]));
  if (!hasPlace) b.clearInsertionPoint();
  return { m, b, usual, callees, others: [...f.args, i64.const(1), f64.const(1), ...odd, ...LITERALS] };
}

const CALLS = {
  binary: (b, { value, any, options }) =>
    b.createBinOp(any([Opcode.Add, Opcode.Shl, Opcode.SDiv, Opcode.FMul]), value(), value(), options),
  float: (b, { any, typed, value }) => b.createFAdd(typed(f64), any([typed(f64), 1.5, value()])),
  compare: (b, { value, any, options }) => b.createICmp(any(["eq", "slt", "ult", "oeq"]), value(), value(), options),
  cast: (b, { value, any, options }) =>
    b.createCast(any([Opcode.ZExt, Opcode.Trunc, Opcode.BitCast]), value(), any(TYPES), options),
  select: (b, { value, any, typed, options }) => b.createSelect(any([typed(i1), value()]), value(), value(), options),
  load: (b, { address, any, options }) => b.createLoad(any([...TYPES, voidType, undefined]), address(), options),
  store: (b, { address, value, options }) => b.createStore(value(), address(), options),
  gep: (b, { address, value, any, options }) =>
    b.createInBoundsGEP(any([...TYPES, voidType]), address(), any([[value()], [value()], [], 1]), options),
  call: (b, { callee, address, value, any, options }) =>
    b.createCall(callee(), any([[value()], [address(), value()], [], undefined]), options),
  phi: (b, { value, block }) => b.createPHI(i32).addIncoming(value(), block()),
};

/** A front end's own operand, which has some of a value's fields. */
function lookalike(value) {
  return { asValue: () => value, parent: value.parent, type: value.type };
}

function outcome(call, draws: number[], isFull: boolean): string {
  const queue = [...draws];
  const any = (choices) => choices[queue.pop()! % choices.length];
  const { m, b, usual, callees, others } = start(isFull ? { folder: { ...ir.constantFolder } } : {}, draws[0] % 16 > 0);
  const pass = (value) => (isFull && value instanceof ir.Value ? lookalike(value) : value);
  const value = () => pass(any(any([usual, usual, others])));
  const typed = (type) => pass(others[TYPES.indexOf(type)]);
  const parts = {
    ...{ any, value, typed, options: any(any([[undefined, "name"], OPTIONS])) },
    address: () => any([typed(ptr), pass(usual[2]), value()]),
    callee: () => pass(any(callees)),
    block: () => any(any([[usual[0].parent], others])),
  };
  try {
    return `${call(b, parts)}\n${ir.printIR(m)}`;
  } catch (error) {
    if (!(error instanceof ir.IRError)) throw error;
    return `refused: ${error.message}\n${ir.printIR(m)}`;
  }
}

test.each(Object.entries(CALLS))("the short and the full path agree: %s", (_, call) => {
  const refusals = new Set();
  const draws = fc.noBias(fc.array(fc.nat(), { minLength: 24, maxLength: 24 }));
  const property = fc.property(draws, (numbers) => {
    const full = outcome(call, numbers, true);
    expect(outcome(call, numbers, false)).toBe(full);
    refusals.add(full.startsWith("refused"));
  });
  fc.assert(property, { seed: 22, numRuns: 800 });
  expect(refusals).toEqual(new Set([true, false]));
});
