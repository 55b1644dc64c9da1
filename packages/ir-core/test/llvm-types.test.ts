import {
  arrayType,
  constArray,
  constString,
  functionType,
  i32,
  i64,
  i8,
  IRError,
  Module,
  namedStruct,
  printIR,
  structType,
  vectorType,
  verify,
  constNull,
} from "irloom";

describe("options", () => {
  test.each<[string, () => unknown]>([
    ["write { packed: true }", () => namedStruct("S").setBody([i8, i64], true as never)],
    ["packed must be true or false", () => structType([i8], { packed: 1 as never })],
    ['unknown option "packd"', () => namedStruct("S").setBody([i8], { packd: true } as never)],
    ["pass the option to setBody", () => namedStruct("S", undefined, { packed: true })],
    ["scalable must be true or false", () => vectorType(i8, 2, { scalable: "yes" as never })],
    ["write { varArg: true }", () => functionType(i8, [], true as never)],
    ["nullTerminated must be true or false", () => constString("a", { nullTerminated: 0 as never })],
    ["the type comes before the elements", () => constArray([i8.const(1)] as never, i32 as never)],
    ["an array or object of types", () => namedStruct("S", new Map([["a", i8]]) as never)],
  ])("a wrong one is refused: %s", (message, call) => {
    expect(call).toThrow(IRError);
    expect(call).toThrow(message);
  });

  test("a refused body leaves the struct opaque", () => {
    const struct = namedStruct("S");
    expect(() => struct.setBody([i8], true as never)).toThrow(IRError);
    expect(struct.setBody([i8], { packed: true }).packed).toBe(true);
  });

  test("one that is undefined is not given", () => {
    expect(structType([i8], { packed: undefined })).toBe(structType([i8]));
    expect(constString("a", { nullTerminated: undefined }).type.length).toBe(2);
  });
});

describe("nesting", () => {
  test("named structs have no limit", () => {
    let type = namedStruct("S", [i8]);
    for (let i = 0; i < 20_000; i++) type = namedStruct(`S${i}`, [arrayType(type, 1), i8]);
    expect(type.isSized).toBe(true);
  });

  test("a struct is not sized until the innermost has its body", () => {
    const inner = namedStruct("Inner");
    const outer = namedStruct("Outer", [structType([i8]), arrayType(namedStruct("Middle", [inner]), 2)]);
    expect(outer.isSized).toBe(false);
    expect(() => inner.setBody([outer])).toThrow("would contain itself");
    inner.setBody([i8]);
    expect(outer.isSized).toBe(true);
  });

  test("other types stop at the parser's limit", () => {
    let type = arrayType(i8, 1);
    for (let depth = 1; depth < 500; depth++) type = arrayType(type, 1);
    const m = new Module();
    m.addGlobal("g", type, { initializer: constNull(type) });
    expect(verify(m)).toEqual([]);
    expect(printIR(m)).toContain("[1 x ".repeat(500));
    expect(() => structType([type])).toThrow("limit of 500 levels");
  });
});
