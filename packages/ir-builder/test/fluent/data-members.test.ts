// Structs with a table of members, as C's records are made. clang's code for the same struct is the judge.
import { MemberStructType, setMembers } from "ir-builder/internal";
import { arrayType, defineFunction, functionType, i16, i32, i64, i8, Module, printIR, ptr, voidType } from "irloom";
import { exec, execOk, opt, testWith, tool, writeTempFile } from "test-support";
import { bodyOf, define } from "./support";

const C_STRUCT = `struct __attribute__((packed)) S {
  signed char first; int a : 3; unsigned b : 7; long long c : 41; unsigned char d : 5; short last;
};`;

const S = new MemberStructType("S");
setMembers(
  S,
  [i8, arrayType(i8, 7), i16],
  {
    first: { type: i8, offset: 0 },
    a: { type: i32, offset: 1, bits: { start: 0, width: 3, signed: true } },
    b: { type: i32, offset: 1, bits: { start: 3, width: 7, signed: false } },
    c: { type: i64, offset: 2, bits: { start: 2, width: 41, signed: true } },
    d: { type: i8, offset: 7, bits: { start: 3, width: 5, signed: false } },
    last: { type: i16, offset: 8 },
  },
  { packed: true },
);
const NAMES = [...S.members.keys()];
const INPUTS = [0n, -1n, 0x5555555555555555n, 0x123456789abcdefn, -0x123456789abcdefn, 4n];

/** For each member, `set_x` and `get_x` through a place, and `with_x` and `of_x` through a value. */
function accessors(target?: string): Module {
  const m = new Module("members", { target });
  for (const [name, { type, bits }] of S.members) {
    const widen = (value) => (bits?.signed === false ? value.zext(i64) : value.sext(i64));
    const [setter, getter] = [functionType(voidType, [ptr, i64]), functionType(i64, [ptr])];
    defineFunction(m.addFunction(`set_${name}`, setter), (_, p, x) => p.deref(S).field(name).store(x.trunc(type)));
    defineFunction(m.addFunction(`get_${name}`, getter), (b, p) => b.return(widen(p.deref(S).field(name).load())));
    defineFunction(m.addFunction(`with_${name}`, setter), (_, p, x) => {
      p.deref(S).store(p.deref(S).load().withField(name, x.trunc(type)));
    });
    defineFunction(m.addFunction(`of_${name}`, getter), (b, p) => b.return(widen(p.deref(S).load().field(name))));
  }
  return m;
}

testWith("clang", "bit-fields are read and written as C does, in places and in values", () => {
  const checks = NAMES.flatMap((name) => [
    [`set_${name}`, `get_${name}`, name],
    [`with_${name}`, `of_${name}`, name],
  ]).map(
    ([set, get, name]) => `{
      void ${set}(struct S *, long long); long long ${get}(struct S *);
      ${set}(&ours, x), theirs.${name} = x;
      if (memcmp(&ours, &theirs, sizeof ours) || ${get}(&ours) != theirs.${name}) printf("${set} %lld\\n", x);
      x = ~x;
    }`,
  );
  const source = `#include <stdio.h>\n#include <string.h>\n${C_STRUCT}
    struct S ours, theirs;
    int main(void) {
      long long inputs[] = { ${INPUTS.join(", ")} };
      for (int i = 0; i < ${INPUTS.length}; i++) { long long x = inputs[i]; ${checks.join("\n")} }
      printf("%zu\\n", sizeof ours);
    }`;
  const files = [writeTempFile("main.c", source), writeTempFile("members.ll", printIR(accessors()))];
  for (const level of ["-O0", "-O2"]) {
    execOk(tool("clang"), [level, "-w", ...files, "-o", `${files[0]}.exe`]);
    expect(exec(`${files[0]}.exe`, []).stdout).toBe("10\n");
  }
});

testWith(["clang", "opt"], "on a big-endian target, bit-fields are read where clang puts them", () => {
  const values = { first: -2, a: -3, b: 100, c: -123456789012, d: 21, last: 300 };
  const source = writeTempFile("data.c", `${C_STRUCT} const struct S data = { ${Object.values(values).join(", ")} };`);
  const data = execOk(tool("clang"), ["--target=s390x-linux-gnu", "-S", "-emit-llvm", source, "-o", "-"]);
  const readers = NAMES.map(
    (name) => `define i64 @read_${name}() { %v = call i64 @get_${name}(ptr @data) ret i64 %v }`,
  );
  const text = [printIR(accessors("s390x-linux-gnu")), /^@data.*/m.exec(data)![0], ...readers].join("\n");
  const results = opt(text, ["-S", "-O2"]).match(/(?<=@read_.*\n\s*ret i64 )-?\d+/g);
  expect(results?.map(Number)).toEqual(Object.values(values));
});

test("a bit-field has no address, and a member's alignment reaches alloca", () => {
  const Aligned = new MemberStructType("Aligned");
  setMembers(Aligned, [i32, arrayType(i8, 60)], { x: { type: i32, offset: 0, align: 64 } });
  const fn = define(voidType, [], (b) => {
    const bits = b.alloca(S).field("a");
    for (const mistake of [() => bits.address, () => bits.offset(1), () => bits.atomic("add", 1)]) {
      expect(mistake).toThrow('"a" is a bit-field');
    }
    b.alloca(arrayType(Aligned, 2), "two");
  });
  expect(bodyOf(fn)).toContain("%two = alloca [2 x %Aligned], align 64");
});
