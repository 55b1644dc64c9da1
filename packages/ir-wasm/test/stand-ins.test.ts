import fc from "fast-check";
import { parseIR } from "irloom";
import { instantiateWasm, type LoadedModule, loadNative } from "irloom/run";
import { describeWith, testWith } from "test-support";

const FLOATS = { half: 16, float: 32, double: 64, fp128: 128 };
const WIDTHS: Record<string, number> = { ...FLOATS, i1: 1, i32: 32, i64: 64, i128: 128 };

/** An instruction on up to three operands. Its result may be off by `slack` in the last digit. */
interface Case {
  operands: string[];
  result: string;
  text: string;
  slack?: number;
}

function casesOf(t: keyof typeof FLOATS): Case[] {
  const call = (name: string, operands: string[], slack = 0): Case => {
    const args = operands.map((type, i) => `${type} %x${i}`).join(", ");
    return {
      operands,
      result: t,
      text: `call ${t} @llvm.${name}.f${FLOATS[t]}${name === "ldexp" ? ".i32" : ""}(${args})`,
      slack,
    };
  };
  const cast = (op: string, from: string, to: string): Case => ({
    operands: [from],
    result: to,
    text: `${op} ${from} %x0 to ${to}`,
  });
  const saturating = (op: string, to: string): Case => ({
    operands: [t],
    result: to,
    text: `call ${to} @llvm.${op}.sat.${to}.f${FLOATS[t]}(${t} %x0)`,
  });
  const others = Object.keys(FLOATS).filter((other) => other !== t);
  return [
    ...["fadd", "fsub", "fmul", "fdiv", "frem"].map((op) => ({
      operands: [t, t],
      result: t,
      text: `${op} ${t} %x0, %x1`,
    })),
    ...["oeq", "olt", "ole", "ogt", "oge", "uno", "une"].map((p) => ({
      operands: [t, t],
      result: "i1",
      text: `fcmp ${p} ${t} %x0, %x1`,
    })),
    ...["sqrt", "floor", "ceil", "trunc", "round", "rint"].map((name) => call(name, [t])),
    ...["sin", "cos", "exp", "log"].map((name) => call(name, [t], 1)),
    call("fma", [t, t, t], t === "half" ? 1 : 0),
    call("ldexp", [t, "i32"]),
    ...others.map((to) => cast(WIDTHS[to] > FLOATS[t] ? "fpext" : "fptrunc", t, to)),
    ...["i32", "i64", "i128"].flatMap((int) => [
      ...[cast("sitofp", int, t), cast("uitofp", int, t)],
      ...(t === "half" ? [] : [saturating("fptosi", int), saturating("fptoui", int)]),
    ]),
  ];
}

const CASES = Object.keys(FLOATS).flatMap((t) => casesOf(t as keyof typeof FLOATS));

/** Each function reads its operands from slots of 16 bytes, and writes its result and whether that is a NaN. */
function functionOf({ operands, result, text }: Case, index: number) {
  const loads = operands.map(
    (type, i) => `%p${i} = getelementptr i8, ptr %in, i32 ${16 * i}  %x${i} = load ${type}, ptr %p${i}, align 8`,
  );
  return `define i1 @f${index}(ptr %in, ptr %out) { ${loads.join("\n")}
    %r = ${text}  store ${result} %r, ptr %out, align 8
    %nan = ${result in FLOATS ? `fcmp uno ${result} %r, %r` : "or i1 0, 0"}  ret i1 %nan }`;
}

/** Any bits, and more often those of a number near one, where rounding decides. */
function bitsOf(type: string) {
  const width = BigInt(WIDTHS[type]);
  const any = fc.bigInt(0n, 2n ** width - 1n);
  const exponentBits = { half: 5n, float: 8n, double: 11n, fp128: 15n }[type];
  if (exponentBits === undefined) return fc.oneof(any, fc.bigInt(-40n, 40n));
  const digits = width - 1n - exponentBits;
  const exponent = fc.oneof(
    { weight: 8, arbitrary: fc.bigInt(-4n, 12n).map((e) => 2n ** (exponentBits - 1n) + e) },
    fc.constantFrom(0n, 2n ** exponentBits - 1n),
  );
  const fraction = fc.oneof(
    fc.bigInt(0n, 2n ** digits - 1n),
    fc.bigInt(0n, 7n).map((top) => top << (digits - 3n)),
  );
  const parts = fc.tuple(fc.bigInt(0n, 1n), exponent, fraction);
  return fc.oneof(any, {
    weight: 4,
    arbitrary: parts.map(([sign, e, f]) => (sign << (width - 1n)) | (e << digits) | f),
  });
}

function evaluate({ exports }: LoadedModule<unknown>, index: number, operands: bigint[]) {
  const out = new BigUint64Array(2);
  const isNaN = exports[`f${index}`](BigUint64Array.from(operands.flatMap((x) => [x, x >> 64n])), out);
  return isNaN ? undefined : (out[1] << 64n) | out[0];
}

describeWith(["clang", "wasm-ld"], "the stand-ins", () => {
  const text = CASES.map(functionOf).join("\n");
  let native: LoadedModule<unknown>;
  beforeAll(async () => void (native = await loadNative(parseIR(text))));

  test.each([0, 2] as const)("at level %i, compute with every float as the native libraries do", async (level) => {
    const wasm = await instantiateWasm(parseIR(text), { level });
    const differences = CASES.flatMap(({ operands, text, slack = 0 }, i) =>
      fc.sample(fc.tuple(...operands.map(bitsOf)), { seed: i + level, numRuns: 40 }).flatMap((values) => {
        const [got, want] = [evaluate(wasm, i, values), evaluate(native, i, values)];
        const isClose = got === want || (got !== undefined && want !== undefined && (got - want) ** 2n <= slack);
        return isClose
          ? []
          : [`${text} of ${values.map((x) => x.toString(16))}: ${got?.toString(16)}, not ${want?.toString(16)}`];
      }),
    );
    expect(differences).toEqual([]);
  });

  test.each([0, 2] as const)("at level %i, cover destructors, a sine with its cosine, and the heap", async (level) => {
    const m = parseIR(`
      @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @end, ptr null }]
      @v = global i32 0
      declare ptr @malloc(i64)  declare ptr @realloc(ptr, i32)  declare void @free(ptr)
      define internal void @end() { store volatile i32 1, ptr @v  ret void }
      define double @both(double %x) {
        %s = call double @llvm.sin.f64(double %x)  %c = call double @llvm.cos.f64(double %x)
        %r = fadd double %s, %c  ret double %r }
      define ptr @new(i64 %n) { %p = call ptr @malloc(i64 %n)  ret ptr %p }
      define ptr @resize(ptr %p, i32 %n) { %q = call ptr @realloc(ptr %p, i32 %n)  ret ptr %q }
      define void @delete(ptr %p) { call void @free(ptr %p)  ret void }`);
    const { exports, memory } = await instantiateWasm(m, { level });
    expect(exports.both(1)).toBeCloseTo(1.3817732906760363, 14);
    const small = exports.new(10) as number;
    new Uint8Array(memory.buffer)[small + 9] = 7;
    const large = exports.resize(small, 1_000_000) as number;
    expect([new Uint8Array(memory.buffer)[large + 9], exports.new(10), exports.new(2 ** 40)]).toEqual([7, small, 0]);
    exports.delete(large);
    expect(() => exports.delete(large)).toThrow("was freed before");
  });

  test.each([
    ["void", "log", "i32 1"],
    ["i32", "strlen", "i32 1"],
    ["float", "sin", "float 1.0"],
  ])("do not take the place of a forgotten import %s %s(%s)", async (result, name, arg) => {
    const m = parseIR(`declare ${result} @${name}(${arg.split(" ")[0]})
      define void @f() { call ${result} @${name}(${arg})  ret void }`);
    await expect(instantiateWasm(m, { level: 0 })).rejects.toThrow(`imports has no function for ${name}`);
  });
});

testWith(["clang-15", "wasm-ld-15"], "the stand-ins have the names that LLVM 15 calls", async () => {
  const m = parseIR(`
    define float @narrow(float %x) { %h = fptrunc float %x to half  %r = fpext half %h to float  ret float %r }
    define i1 @overflows(i64 %a) {
      %x = sext i64 %a to i128  %y = shl i128 %x, 60
      %p = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %y, i128 %y)  %r = extractvalue { i128, i1 } %p, 1  ret i1 %r }`);
  const { narrow, overflows } = (await instantiateWasm(m, { llvm: 15 })).exports;
  expect([narrow(2049), overflows(11), overflows(12)]).toEqual([2048, false, true]);
});
