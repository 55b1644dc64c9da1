import fc from "fast-check";
import { bf16, f128, f16, f32, f64, f80, i1, i128, i32, i64, i8, intType, IRError, ppcF128 } from "ir-core";
import { floatText, readFloat } from "ir-core/internal";
import { describeLLVM, llvmError, opt } from "test-support";

/** How LLVM prints each of these constants, which are given with their types. */
function printedByLLVM(constants) {
  const text = opt(constants.map((constant, i) => `@g${i} = global ${constant}`).join("\n"));
  return [...text.matchAll(/ = global (.*)/g)].map((match) => match[1]);
}

function sample(arbitrary, numRuns) {
  return fc.sample(arbitrary, { numRuns, seed: 22 });
}

function hex(bits, digits) {
  return bits.toString(16).padStart(digits, "0");
}

function doubleBits(value) {
  return new BigUint64Array(new Float64Array([value]).buffer)[0];
}

function read(type, text) {
  return readFloat(text, type.format);
}

const shortDecimals = fc
  .tuple(fc.integer({ min: -9_999_999, max: 9_999_999 }), fc.integer({ min: -330, max: 310 }), fc.boolean())
  .map(([digits, power, isNearOne]) => Number(`${digits}e${isNearOne ? power % 12 : power}`));

describe("floats", () => {
  test.each([
    [f32, 0.1, "0x3FB99999A0000000"],
    [f32, 0.5, "5.000000e-01"],
    [f32, 16777217, "0x4170000000000000"],
    [f32, 1e39, "0x7FF0000000000000"],
    [f64, 0.1, "1.000000e-01"],
    [f64, 3, "3.000000e+00"],
    [f64, -0, "-0.000000e+00"],
    [f64, 1e21, "1.000000e+21"],
    [f64, 5e-324, "4.940660e-324"],
    [f64, 1e-7, "0x3E7AD7F29ABCAF48"],
    [f64, 123456.7, "0x40FE240B33333333"],
    [f16, -Infinity, "0xHFC00"],
    [bf16, -Infinity, "0xRFF80"],
    [f32, -Infinity, "0xFFF0000000000000"],
  ])("%s %d prints as %s", (type, value, text) => {
    expect(String(type.const(value))).toBe(`${type} ${text}`);
  });

  test("a signalling NaN keeps its payload", () => {
    expect(String(f32.fromBits(0x7fa00001))).toBe("float 0x7FF4000020000000");
    expect(read(f32, "0x7FF4000020000000")).toBe(0x7fa00001n);
  });

  test("a number is rounded once, and not by way of a float", () => {
    expect(f16.const(1 + 2 ** -11 + 2 ** -40).bits).toBe(0x3c01n);
    expect(f16.const(1 + 2 ** -11).bits).toBe(0x3c00n);
    expect(f16.const(65520).value).toBe(Infinity);
  });

  test("an x86_fp80 that the x87 never produces is kept as LLVM keeps it", () => {
    expect(f80.fromBits(0x0000_8000_0000_0000_0001n).bits).toBe(0x0001_8000_0000_0000_0001n);
    expect(f80.fromBits(0x0123_0000_0000_0000_0001n).bits).toBe(0x7fff_0000_0000_0000_0001n);
  });

  test("the long formats hold every double", () => {
    const holds = (value) => [f80, f128, ppcF128].every((type) => Object.is(type.const(value).value, value));
    fc.assert(fc.property(fc.double(), holds), { seed: 22, numRuns: 1000 });
  });
});

describe("integers", () => {
  test.each([
    [i64, 2 ** 40, "1099511627776"],
    [i64, 2n ** 53n + 1n, "9007199254740993"],
    [i64, 2n ** 64n - 1n, "-1"],
    [i8, 200, "-56"],
    [i1, 1, "true"],
    [i128, 2n ** 127n, "-170141183460469231731687303715884105728"],
  ])("%s %s prints as %s", (type, value, text) => {
    expect(String(type.const(value))).toBe(`${type} ${text}`);
  });

  test.each([
    [i8, 300, /out of range/],
    [i32, 1.5, /not a whole number/],
    [i64, 2 ** 53 + 2, /pass a bigint/],
  ])("%s refuses %s", (type, value, message) => {
    expect(() => type.const(value)).toThrow(IRError);
    expect(() => type.const(value)).toThrow(message);
  });
});

describeLLVM("numbers judged by LLVM", () => {
  test("random doubles print as LLVM prints them", () => {
    const tiny = Array.from({ length: 300 }, (_, i) => i * 5e-324);
    const values = [...sample(shortDecimals, 10_000), ...sample(fc.double(), 3000), ...tiny];
    const expected = printedByLLVM(values.map((value) => `double 0x${hex(doubleBits(value), 16)}`));
    expect(values.map((value) => String(f64.const(value)))).toEqual(expected);
  });

  test("random floats print as LLVM prints them", () => {
    const dyadic = fc.tuple(fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: -12, max: 30 }));
    const values = [...sample(shortDecimals, 3000), ...sample(dyadic, 3000).map(([n, power]) => n * 2 ** power)];
    const expected = printedByLLVM(values.map((value) => `float 0x${hex(doubleBits(Math.fround(value)), 16)}`));
    expect(values.map((value) => String(f32.const(value)))).toEqual(expected);
  });

  test.each([f16, bf16, f32, f64])("random bits of a %s print as LLVM prints them, and read back", (type) => {
    const all = sample(fc.bigInt(0n, 2n ** BigInt(type.bits) - 1n), 2000);
    const expected = printedByLLVM(all.map((bits) => `${type} bitcast (i${type.bits} ${bits} to ${type})`));
    expect(all.map((bits) => String(type.fromBits(bits)))).toEqual(expected);
    expect(expected.map((text) => read(type, text.split(" ")[1]))).toEqual(all);
  });

  test.each([
    [f80, "K"],
    [f128, "L"],
    [ppcF128, "M"],
  ])("random literals of %s, short ones too, read as LLVM reads them", (type, letter) => {
    const digits = fc.tuple(fc.bigInt(0n, 2n ** BigInt(type.bits) - 1n), fc.integer({ min: 1, max: 64 }));
    const literals = sample(digits, 1000).map(
      ([bits, kept]) => `0x${letter}${hex(bits, type.bits / 4).slice(0, kept)}`,
    );
    const expected = printedByLLVM(literals.map((literal) => `${type} ${literal}`));
    expect(literals.map((literal) => `${type} ${floatText(type.format, read(type, literal))}`)).toEqual(expected);
  });

  test.each([
    [f32, "0x7FF8000000000001"],
    [f32, "0x7FF0000000000001"],
    [f32, "0xH3C00"],
    [f16, "0xR3F80"],
    [f16, "0x7FF4000000000000"],
    [f16, "+1.5e+1"],
    [bf16, "-2."],
    [f64, "1.0e999"],
    [f64, "0xK3FFF8000000000000000"],
    [f64, "0xK3FFF8000000000000001"],
    [f80, "0xL00000000000000003FFF000000000000"],
    [f128, "0xK3FFF8000000000000000"],
  ])("%s %s is taken or refused as LLVM does", (type, literal) => {
    const result = read(type, literal);
    if (typeof result === "string") expect(llvmError(`@g = global ${type} ${literal}`)).toContain(result);
    else expect([String(type.fromBits(result))]).toEqual(printedByLLVM([`${type} ${literal}`]));
  });

  test("random integers print as LLVM prints them", () => {
    const integers = fc
      .integer({ min: 1, max: 200 })
      .chain((bits) => fc.tuple(fc.constant(bits), fc.bigInt(-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits) - 1n)));
    const all = sample(integers, 5000);
    const expected = printedByLLVM(all.map(([bits, value]) => `i${bits} ${value}`));
    expect(all.map(([bits, value]) => String(intType(bits).const(value)))).toEqual(expected);
  });
});
