// Tries simplifyFolder's rules on every operand that is an argument, a constant, poison or one instruction on those,
// and with every value of the arguments.
import { constantFolder, IRBuilder, noFolder, simplifyFolder } from "ir-builder";
import * as ir from "ir-core";
import { type BinaryOpcode, getOpcodeName, type InstructionFlags, intType, Opcode, poison, type Value } from "ir-core";
import { FLOAT_PREDICATES, flagsWithin, INT_PREDICATES, OPCODES } from "ir-core/internal";
import { type BinaryRule, floatRules, integerRules } from "../../src/folders/simplify/binary-rules";
import { binary, bitsOf, cast, compare, Evaluator, refines, select, tabulated, UNDEFINED_BEHAVIOR } from "./meaning";

const { Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor, Trunc, ZExt, SExt } = Opcode;
const INT_OPCODES = [Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor] as const;
const WIDTHS = [1, 2, 3];

function subsetsOf(names: readonly string[]): InstructionFlags[] {
  return names.reduce((sets, name) => sets.flatMap((set) => [set, { ...set, [name]: true }]), [{}]);
}

function flagSets(opcode: Opcode): InstructionFlags[] {
  return subsetsOf(flagsWithin(OPCODES[opcode].flags));
}

function pairs<A, B>(as: readonly A[], bs: readonly B[]): [A, B][] {
  return as.flatMap((a) => bs.map((b): [A, B] => [a, b]));
}

function builderFor(params: ir.Type[]) {
  const fn = new ir.Module("soundness").addFunction("f", ir.functionType(ir.voidType, params));
  return { args: fn.args, b: new IRBuilder(fn.appendBlock(), { folder: noFolder }) };
}

function constantsOf(bits: number): Value[] {
  return [poison(intType(bits)), ...Array.from({ length: 2 ** bits }, (_, value) => intType(bits).const(value))];
}

/** A function of two arguments of `bits`, with each binary operator on each pair that has an argument in it. */
function makeWorld(bits: number) {
  const { args, b } = builderFor([intType(bits), intType(bits)]);
  const leaves = [...args, ...constantsOf(bits)];
  const leafPairs = pairs(leaves, leaves);
  const variablePairs = leafPairs.filter((pair) => pair.some((leaf) => leaf instanceof ir.Argument));
  const operations = INT_OPCODES.flatMap((opcode) =>
    pairs(flagSets(opcode), variablePairs).map(([flags, [x, y]]) => b.createBinOp(opcode, x, y, flags)),
  );
  const operands = [...leafPairs, ...pairs(operations, leaves), ...pairs(leaves, operations)];
  return { bits, b, args, leaves, leafPairs, operations, operands, evaluator: new Evaluator(args) };
}

const WORLDS = WIDTHS.map(makeWorld);

/** Counts the replacements that it is shown, and keeps those that are wrong. */
class Audit {
  count = 0;
  readonly wrong: string[] = [];

  check(evaluator: Evaluator, operands: Value[], meaning: (...values: number[]) => number, replacement: Value): void {
    const [a, b = a, c = a] = operands.map((operand) => evaluator.tableOf(operand));
    const isSound = evaluator.tableOf(replacement).every((result, i) => refines(meaning(a[i], b[i], c[i]), result));
    this.record(isSound, operands, replacement);
  }

  record(isSound: boolean, operands: Value[], replacement: Value): void {
    if (!isSound && this.wrong.length < 5) this.wrong.push(`${operands.join("; ")} gives ${replacement}`);
    this.count++;
  }

  expectSound(): void {
    expect(this.wrong).toEqual([]);
    expect(this.count).toBeGreaterThan(0);
  }
}

function auditRule({ opcodes, apply }: Omit<BinaryRule, "name">, worlds = WORLDS): Audit {
  const audit = new Audit();
  for (const [{ bits, operands, evaluator }, opcode] of pairs(worlds, opcodes)) {
    for (const flags of flagSets(opcode)) {
      const meaning = tabulated(bits, (a, b) => binary(getOpcodeName(opcode), flags, bits, a, b));
      for (const pair of operands) {
        const replacement = apply(pair[0], pair[1], flags, opcode);
        if (replacement) audit.check(evaluator, pair, meaning, replacement);
      }
    }
  }
  return audit;
}

describe("integer rules", () => {
  test.each(integerRules())("$name", (rule) => auditRule(rule).expectSound());

  test("the folder as a whole, which also swaps operands and folds constants", () => {
    const apply: BinaryRule["apply"] = (x, y, flags, opcode) => simplifyFolder.foldBinOp(opcode, x, y, flags);
    auditRule({ opcodes: INT_OPCODES, apply }, WORLDS.slice(0, 2)).expectSound();
  });

  test("the folder applies a rule wherever it matches", () => {
    const missed = integerRules().filter(({ opcodes, apply }) =>
      pairs(opcodes, WORLDS[1].operands).some(
        ([opcode, [x, y]]) => apply(x, y, {}, opcode) && !simplifyFolder.foldBinOp(opcode, x, y, {}),
      ),
    );
    expect(missed).toEqual([]);
  });

  test.each<[string, BinaryOpcode, BinaryRule["apply"]]>([
    ["0 - x is x", Sub, (x, y) => x instanceof ir.ConstantInt && x.isZero && y],
    ["x | y is poison", Or, (x) => poison(x.type)],
    ["(x << y) >> y is x", LShr, (x, y) => x instanceof ir.BinaryOperator && x.opcode === Shl && x.rhs === y && x.lhs],
  ])("the audit refuses the false rule %s", (_, opcode, apply) => {
    expect(auditRule({ opcodes: [opcode], apply }).wrong).not.toEqual([]);
  });

  test("comparisons", () => {
    const audit = new Audit();
    for (const [{ bits, operands, evaluator }, predicate] of pairs(WORLDS, INT_PREDICATES)) {
      const meaning = tabulated(bits, (a, b) => compare(predicate, bits, a, b));
      for (const pair of operands) {
        const replacement = simplifyFolder.foldCmp(predicate, pair[0], pair[1], {});
        if (replacement) audit.check(evaluator, pair, meaning, replacement);
      }
    }
    audit.expectSound();
  });

  test("selects", () => {
    const audit = new Audit();
    for (const { bits, b, leaves, leafPairs, evaluator } of WORLDS) {
      const tests = pairs(INT_PREDICATES, leafPairs).map(([predicate, [x, y]]) => b.createICmp(predicate, x, y));
      for (const [condition, [x, y]] of pairs([...tests, ...(bits === 1 ? leaves : constantsOf(1))], leafPairs)) {
        const replacement = simplifyFolder.foldSelect(condition, x, y);
        if (replacement) audit.check(evaluator, [condition, x, y], select, replacement);
      }
    }
    audit.expectSound();
  });
});

describe("integer casts", () => {
  const CAST_WIDTHS = [1, 2, 3, 4];
  const castsFrom = (from: number) =>
    pairs([Trunc, ZExt, SExt] as const, CAST_WIDTHS).filter(([opcode, to]) =>
      opcode === Trunc ? to < from : to > from,
    );
  const firstCasts = CAST_WIDTHS.flatMap((bits) => {
    const { args, b } = builderFor([intType(bits)]);
    const evaluator = new Evaluator(args);
    return castsFrom(bits).flatMap(([opcode, to]) =>
      flagSets(opcode).map((flags) => ({ evaluator, value: b.createCast(opcode, args[0], intType(to), flags) })),
    );
  });

  test("a cast of a cast", () => {
    const audit = new Audit();
    for (const { evaluator, value } of firstCasts) {
      for (const [opcode, to] of castsFrom(bitsOf(value))) {
        const replacement = simplifyFolder.foldCast(opcode, value, intType(to));
        const meaning = (a: number) => cast(getOpcodeName(opcode), {}, bitsOf(value), to, a);
        if (replacement) audit.check(evaluator, [value], meaning, replacement);
      }
    }
    audit.expectSound();
  });

  test("a comparison of a cast", () => {
    const audit = new Audit();
    for (const [{ evaluator, value }, predicate] of pairs(firstCasts, INT_PREDICATES)) {
      const constants = constantsOf(bitsOf(value));
      for (const pair of [...pairs([value], constants), ...pairs(constants, [value])]) {
        const replacement = simplifyFolder.foldCmp(predicate, pair[0], pair[1], {});
        if (replacement) audit.check(evaluator, pair, (a, b) => compare(predicate, bitsOf(value), a, b), replacement);
      }
    }
    audit.expectSound();
  });
});

test("the meanings agree with constantFolder, which is checked against LLVM", () => {
  const numbers = constantsOf(4).slice(1);
  for (const [opcode, [x, y]] of pairs(INT_OPCODES, pairs(numbers, numbers))) {
    const expected = binary(getOpcodeName(opcode), {}, 4, numbers.indexOf(x), numbers.indexOf(y));
    const [folded] = new Evaluator([]).tableOf(constantFolder.foldBinOp(opcode, x, y, {})!);
    if (expected !== UNDEFINED_BEHAVIOR) expect(folded).toBe(expected);
  }
});

describe("float rules, on the values that tell them apart", () => {
  const NUMBERS = [0, -0, 1, -1, 2.5, 5e-324, Number.MAX_VALUE, Infinity, -Infinity, NaN];
  const { args } = builderFor([ir.f64, ir.f64]);
  const leaves = [...args, poison(ir.f64), ...NUMBERS.map((number) => ir.f64.const(number))];
  const assignments = pairs(NUMBERS, NUMBERS);
  const cases = pairs(subsetsOf(["nnan", "nsz"]), pairs(leaves, leaves));

  /** `undefined` is poison. */
  function valueOf(value: Value, assignment: number[]): number | undefined {
    if (value instanceof ir.ConstantInt) return Number(value.zextValue);
    return value instanceof ir.ConstantFP ? value.value : assignment[args.indexOf(value as ir.Argument)];
  }

  function expectSound(
    fold: (x: Value, y: Value, flags: InstructionFlags) => Value | false | undefined,
    meaning: (a: number, b: number) => number,
  ) {
    const audit = new Audit();
    for (const [flags, [x, y]] of cases) {
      const replacement = fold(x, y, flags);
      if (!replacement) continue;
      const isWrong = assignments.some((assignment) => {
        const [a, b, actual] = [x, y, replacement].map((value) => valueOf(value, assignment));
        if (a === undefined || b === undefined) return false;
        const expected = meaning(a, b);
        if (flags.nnan && [a, b, expected].includes(NaN)) return false;
        return !Object.is(actual, expected) && !(flags.nsz && actual === expected);
      });
      audit.record(!isWrong, [x, y], replacement);
    }
    audit.expectSound();
  }

  test.each(floatRules())("$name", ({ opcodes, apply }) => {
    for (const opcode of opcodes) {
      const name = getOpcodeName(opcode);
      const meaning = (a: number, b: number) =>
        ({ fadd: a + b, fsub: a - b, fmul: a * b, fdiv: a / b })[name as string] ?? a % b;
      expectSound((x, y, flags) => apply(x, y, flags, opcode), meaning);
    }
  });

  test.each(FLOAT_PREDICATES)("fcmp %s", (predicate) => {
    const meaning = (a: number, b: number): boolean => {
      if (predicate === "true" || predicate === "false") return predicate === "true";
      if (Number.isNaN(a) || Number.isNaN(b)) return predicate[0] === "u";
      return (
        { eq: a === b, ne: a !== b, lt: a < b, le: a <= b, gt: a > b, ge: a >= b, rd: true }[predicate.slice(1)] ??
        false
      );
    };
    expectSound(
      (x, y, flags) => simplifyFolder.foldCmp(predicate, x, y, flags),
      (a, b) => Number(meaning(a, b)),
    );
  });
});
