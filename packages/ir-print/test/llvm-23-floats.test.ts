import fc from "fast-check";
import { bf16, type ConstantFP, f128, f16, f32, f64, f80, Module, parseIR, ppcF128, printIR } from "irloom";
import { askLibrary, describeWith, reprintIn, withoutModuleId } from "test-support";

const TYPES = [f16, bf16, f32, f64, f80, f128, ppcF128];

const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) => fc.sample(arbitrary, { numRuns, seed: 23 });
const lines = (text: string) => text.match(/^@.*/gm)!;
const bitsIn = (m: Module) => [...m.globals].map(({ initializer }) => (initializer as ConstantFP).bits);

const decimals = fc
  .tuple(
    fc.integer({ min: -9_999_999, max: 9_999_999 }),
    fc.nat(99),
    fc.oneof(
      fc.integer({ min: -12, max: 6 }),
      fc.integer({ min: -5000, max: 5000 }),
      fc.integer({ min: -330, max: 310 }),
    ),
  )
  .map(([whole, fraction, power]) => `${whole}.${fraction}e${power}`);
const hexadecimals = fc
  .tuple(fc.constantFrom("", "+", "-"), fc.nat(255), fc.bigInt(0n, 2n ** 120n), fc.integer({ min: -160, max: 140 }))
  .map(([sign, whole, fraction, power]) => `${sign}0x${whole.toString(16)}.${fraction.toString(16)}p${power}`);
const nans = fc
  .tuple(fc.constantFrom("+nan", "-nan", "+snan", "-snan"), fc.oneof(fc.bigInt(0n, 9n), fc.bigInt(0n, 2n ** 120n)))
  .map(([word, payload]) => `${word}(0x${payload.toString(16)})`);

describeWith(["c++", "clang-23"], "floats in LLVM 23", () => {
  test.each(TYPES)("random values of %s print as it prints them, and read back", (type) => {
    const all = (1n << BigInt(type.bits)) - 1n;
    const special = [0, -0, Infinity, -Infinity, NaN, 5e-324, 1 / 3].map((value) => type.const(value));
    // An x86_fp80 without its leading one is a NaN to LLVM, whose text then loses that.
    const leadingOne = type === f80 ? 1n << 63n : 0n;
    const random = sample(fc.bigInt(0n, all), 300).map((bits) => type.fromBits(bits | leadingOne));
    const nearOnes = sample(fc.bigInt(0n, all >> 20n || all), 100).map((bits) =>
      type.fromBits((all - bits) | leadingOne),
    );
    const short = sample(decimals, 400).map((text) => type.const(Number(Number(text).toPrecision(4))));
    const m = new Module("<stdin>");
    for (const initializer of [...special, ...random, ...nearOnes, ...short]) m.addGlobal("", type, { initializer });
    const text = printIR(m, { llvm: 23 });
    expect(lines(text)).toEqual(lines(reprintIn(23, printIR(m))));
    expect(bitsIn(parseIR(text))).toEqual(bitsIn(m));
  });

  test.each(TYPES)("random literals of %s read as it reads them", (type) => {
    // LLVM loses the payload of a ppc_fp128 as it reads it.
    const literals = [
      ...sample(decimals, 300),
      ...sample(hexadecimals, 100),
      ...(type === ppcF128 ? [] : sample(nans, 50)),
    ];
    const texts = [...literals, "+inf", "-inf", "+qnan", "-qnan", "f0x3C00", "+nan", "inf", "0x1.8"].map(
      (it) => `@g = global ${type} ${it}`,
    );
    askLibrary(23, "print", texts).forEach(({ text, error }, i) => {
      const ours = () => lines(printIR(parseIR(texts[i]), { llvm: 23 }));
      // LLVM 22 takes a decimal beyond the range of a double for an infinity or a zero, and so do we.
      const isOld = type.bits <= 64 && [0, Infinity].includes(Math.abs(Number(literals[i])));
      if (text !== undefined) expect([texts[i], ours()]).toEqual([texts[i], lines(text)]);
      else if (!isOld) expect(ours).toThrow(/flowed type/.exec(error!)?.[0] ?? "");
    });
  });

  test("in arrays and vectors", () => {
    const text = `@a = global [3 x float] [float 0.1, float -inf, float +nan(0x1)]
      @b = global <2 x half> splat (half 0.1)
      @c = global [2 x bfloat] [bfloat f0x3EAB, bfloat 0x1.8p1]`;
    expect(withoutModuleId(printIR(parseIR(text, { name: "<stdin>" }), { llvm: 23 }))).toBe(
      withoutModuleId(reprintIn(23, text)),
    );
  });
});

test("a float's text is that of the chosen version", () => {
  const third = f32.const(1 / 3);
  expect([printIR(third), printIR(third, { llvm: 23 })]).toEqual(["float 0x3FD5555560000000", "float f0x3EAAAAAB"]);
});
