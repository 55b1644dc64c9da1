import { Opcode, ValueKind } from "ir-core";
import { FLAG_BITS, OPCODES } from "ir-core/internal";
import * as keywords from "../src/instructions/keywords";
import { BlockBit, ERASED, Field, Flag, VALUE_ID_MASK } from "../src/values/bits";

const members = (enumeration) => Object.entries(enumeration).filter(([, mask]) => typeof mask === "number") as any[];
const singleFlags = members(Flag).filter(([name]) => !["Wrap", "GEP", "Fast"].includes(name));
const rows = Object.entries(OPCODES);

function expectDisjoint(masks: number[]) {
  const all = [VALUE_ID_MASK, ERASED, ...masks];
  expect(all.filter((mask, i) => mask >= 2 ** 30 || all.some((other, j) => j < i && other & mask))).toEqual([]);
}

test("no two flags share a bit, nor two bits of a block", () => {
  expectDisjoint(singleFlags.map(([, mask]) => mask));
  expectDisjoint(members(BlockBit).map(([, mask]) => mask));
});

test.each(rows.map(([, row]) => [row.name, row] as const))("the flags and fields of %s do not overlap", (_, row) => {
  expectDisjoint([row.flags, ...row.fields]);
});

test("a flag shares no bit with a field of any opcode that has flags", () => {
  const fields = rows.reduce((mask, [, row]) => (row.flags ? row.fields.reduce((a, b) => a | b, mask) : mask), 0);
  expect(singleFlags.filter(([, mask]) => mask & fields)).toEqual([]);
});

test("every flag has a keyword and an opcode, and every field an opcode", () => {
  const keywordMasks = Object.entries(FLAG_BITS).flatMap(([keyword, mask]) => (keyword === "fast" ? [] : mask));
  expect(singleFlags.filter(([, flag]) => !keywordMasks.some((mask) => mask & flag))).toEqual([]);
  expect(singleFlags.filter(([, flag]) => !rows.some(([, row]) => row.flags & flag))).toEqual([]);
  expect(members(Field).filter(([, field]) => !rows.some(([, row]) => row.fields.includes(field)))).toEqual([]);
});

test("each field has room for all that it may hold", () => {
  const largest = (mask) => mask / (mask & -mask);
  expect(largest(VALUE_ID_MASK)).toBeGreaterThanOrEqual(
    ValueKind.Instruction + Math.max(...members(Opcode).map(([, number]) => number)),
  );
  expect(largest(Field.Predicate)).toBeGreaterThanOrEqual(keywords.FLOAT_PREDICATES.length - 1);
  expect(largest(Field.TailCallKind)).toBeGreaterThanOrEqual(keywords.TAIL_CALL_KINDS.length - 1);
  expect(largest(Field.Ordering)).toBeGreaterThanOrEqual(keywords.ATOMIC_ORDERINGS.length);
  expect(largest(Field.RMWOperation)).toBeGreaterThanOrEqual(keywords.RMW_OPERATIONS.length - 1);
  expect(largest(Field.Align)).toBeGreaterThanOrEqual(Math.log2(keywords.MAX_ALIGN));
});
