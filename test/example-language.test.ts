// Compiles programs with examples/tiny.ts. Its tour is run with the other examples.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lint, verify } from "irloom";
import { run } from "irloom/run";
import { describeWith, exec, execOk, ROOT, tempDir, testWith, writeTempFile } from "test-support";
import { build } from "../examples/tiny";

function buildSource(source: string, target?: string) {
  return build({ path: writeTempFile("test.tiny", source), target });
}

function runExample(...args: string[]) {
  return exec(process.execPath, [join(ROOT, "scripts/example.js"), "tiny", ...args]);
}

const PROGRAMS = [
  {
    name: "values",
    source: String.raw`
      struct Nothing {}
      struct Flagged { flag: bool, n: int }
      struct Pair { left: Flagged, right: Flagged, none: Nothing }
      union Inner { constructor(Flagged), toString(string) }
      union Outer { Wrapped(Inner), Step(fn(int): int), Flag(bool), Blank(Nothing) }
      union Switch { On, Off }
      fn printf(text: string): bool { print(text); return true; }
      fn fib(n: int): int { if n < 2 { return n; } else { return fib(n - 1) + fib(n - 2); } }
      fn describe(outer: Outer) {
        match outer {
          Wrapped(inner) { match inner { constructor(f) { print(f.flag, f.n); } toString(text) { print(text); } } }
          Step(step) { print(step(1)); }
          Flag(flag) { print(!flag); }
          Blank { match Off { On { print("on"); } Off { print("off"); } } }
        }
      }
      fn main() {
        print(fib(20), 1 + 2 * 3 - 4, -7 / 2, -7 % 2, 9223372036854775807 + 1);
        print(false && printf("skipped"), true || printf("skipped"), true && printf("100%d"));
        let pair = Pair(Flagged(true, 1), Flagged(false, 2), Nothing());
        let copy = pair;
        pair.left = pair.right;
        pair.right.n = 3;
        print(pair.left.n, pair.right.n, copy.left.n);
        describe(Wrapped(constructor(copy.left)));
        describe(Wrapped(toString("a\"b\\")));
        let n = 10;
        let nested = fn(a: int): fn(int): int { return fn(b: int): int { return n + a + b + copy.right.n; }; };
        n = 0;
        describe(Step(nested(100)));
        describe(Flag(true));
        describe(Blank(Nothing()));
        if n == 1 { print("one"); } else if n == 0 { let n = "größe"; print(n.length, n[2], n[2..6], n[7..7].length); }
      }`,
    output: `6765 3 -3 -1 -9223372036854775808\n100%d\nfalse true true\n2 3 1\ntrue 1\na"b\\\n113\nfalse\noff\n7 195 öß 0\n`,
  },
  {
    name: "defer and exceptions",
    source: `
      exception First { n: int }
      exception Second {}
      fn early(): int { let n = 1; defer { n = 2; print("n", n); } return n; }
      fn convert(): int {
        defer { let n = 3; fn() { print("deferred closure", n); }(); }
        try { throw First(7); } catch Second { return 0; } catch First(e) { print("first", e.n); throw Second(); }
      }
      fn main() {
        print(early());
        let i = 0;
        while true {
          defer { print("a", i); }
          i = i + 1;
          if i == 1 { continue; }
          defer { print("b", i); }
          break;
        }
        try { convert(); } catch First { print("wrong"); } catch Second { print("second"); }
        try { try { throw First(8); } catch First(e) { throw e; } } catch First(e) { print("again", e.n); }
        try { defer { throw First(9); } throw Second(); } catch First(e) { print("replaced", e.n); }
      }`,
    output: "n 2\n1\na 1\nb 2\na 2\nfirst 7\ndeferred closure 3\nsecond\nagain 8\nreplaced 9\n",
  },
  {
    name: "generators",
    source: `
      exception Stop {}
      union Item { Number(int), End }
      gen count(from: int, to: int): int {
        defer { print("counted to", from); }
        while true { if from == to { return; } yield from; from = from + 1; }
      }
      gen items(): Item { for n in count(0, 2) { yield Number(n); } yield End; }
      gen failing(): int { defer { print("cleanup"); } yield 1; throw Stop(); }
      gen looping(): int {
        defer { for n in count(7, 8) { print("deferred", n); } }
        try { yield 0; throw Stop(); } catch Stop { for n in count(5, 6) { print("handling", n); } }
      }
      fn first(): Item { for item in items() { return item; } return End; }
      fn main() {
        for item in items() { match item { Number(n) { if n == 0 { continue; } print(n); } End { print("end"); } } }
        first();
        try { for n in failing() { print(n); } } catch Stop { print("stopped"); }
        try { for n in count(3, 9) { throw Stop(); } } catch Stop { print("stopped"); }
        for n in looping() {}
      }`,
    output: [
      "1\ncounted to 2\nend\ncounted to 0\n1\ncleanup\nstopped\ncounted to 3\nstopped\n",
      "handling 5\ncounted to 6\ndeferred 7\ncounted to 8\n",
    ].join(""),
  },
  {
    name: "failed checks",
    source: `fn attempt(action: fn(): int) { try { print(action()); } catch Fault(f) { print(f.message); } }
      fn main() {
        let back = -1;
        defer { print("deferred"); }
        attempt(fn(): int { return "abc"[back]; });
        attempt(fn(): int { return "abc"[2..1].length; });
        attempt(fn(): int { return "abc"[1..4].length; });
        attempt(fn(): int { return 1 % (back + 1); });
        attempt(fn(): int { return (-9223372036854775807 - 1) / back; });
        print("abc"[0..2][2]);
      }`,
    output: [
      "index out of bounds\nslice out of bounds\nslice out of bounds\ndivision by zero\ndivision overflows\n",
      "deferred\n10:26: index out of bounds\n",
    ].join(""),
    exitCode: 1,
  },
];

describe.each(PROGRAMS)("the program of $name", ({ source, output, exitCode = 0 }) => {
  test.each(["x86_64-pc-windows-msvc", "arm64-apple-macosx", "wasm32-wasip1"])("is valid for %s", (target) => {
    const m = buildSource(source, target);
    expect([...verify(m), ...lint(m)].map(String)).toEqual([]);
  });

  for (const level of [0, 2] as const) {
    testWith("clang", `runs at level ${level}`, async () => {
      expect(await run(buildSource(source), { level })).toEqual({ stdout: output, stderr: "", exitCode, signal: null });
    });
  }
});

// The error is expected where the @ stands.
test.each([
  ["fn main() { let x = 1 @}", "expected ';', found '}'"],
  ["fn main() {@", "expected '}', found the end"],
  ['fn main() { print(@"a); }', "this string does not end on its line"],
  ["fn main() { print(@9223372036854775808); }", "9223372036854775808 does not fit an int"],
  ["@", "the program has no fn main()"],
  ["fn main() {\r\n  print(1 + @true); }", "expected int, found bool"],
  ["fn main() { if true { let x = 1; } print(@x); }", "x is not declared"],
  ["fn main() { let x = 1; let @x = 2; }", "x is already declared"],
  ["fn main() { let x = @main(); }", "this gives no value"],
  ["fn main() { @main(1); }", "expected 0 argument(s), found 1"],
  ["fn f(g: fn(int)) { f(@fn(b: bool) {}); }", "expected fn(int), found fn(bool)"],
  ["fn @f(): int { if true { return 1; } }", "f can end without returning int"],
  ["struct S { s: @S }", "S is not declared"],
  ["struct S {} fn f(s: S) { s.@x = 1; }", "S has no field x"],
  ["fn f(s: string) { s@.length = 1; }", "only a variable or a field of a struct can be assigned to"],
  ["fn f(x: int) { fn() { @x = 1; }; }", "a closure cannot change its copy of x"],
  ["union U { A, B, C } fn f() { @match A { B {} } }", "this match does not cover A, C"],
  ["union U { A } fn f() { match A { A {} @A {} } }", "A is already covered"],
  ["fn f() { throw @1; }", "expected an exception, found int"],
  ["fn f() { while true { fn() { @break; }; } }", "break is outside a loop"],
  ["fn f() { while true { defer { @break; } } }", "break cannot leave a defer block"],
  ["fn f() { defer { @return; } }", "return cannot leave a defer block"],
  ["gen g(): int { try {} catch Fault { @yield 1; } }", "yield cannot leave a catch block"],
  ["gen g(): int { @g(); }", "g is a generator, which only a for loop can call"],
])("refuses %j", (marked, message) => {
  const lines = marked.split("@")[0].split("\n");
  const at = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  expect(() => buildSource(marked.replace("@", ""))).toThrow(expect.objectContaining({ at, message }));
});

test("the command names the file, line and column of an error", () => {
  const path = writeTempFile("bad.tiny", "fn main() {\n  print(x);\n}");
  const { stderr, exitCode } = runExample(path);
  expect(stderr).toContain(`${path}:2:9: x is not declared\n`);
  expect(exitCode).toBe(1);
});

describeWith("clang", "the tour", () => {
  const tour = join(ROOT, "examples/tiny/tour.tiny");

  testWith("gdb", "becomes an executable whose locals gdb prints", () => {
    const program = join(tempDir(), "tour");
    expect(runExample(tour, "-o", program).exitCode).toBe(0);
    const lines = readFileSync(tour, "utf8").split("\n");
    const stops = [
      ['print("corner"', "info locals"],
      ["return size.x", "print shape.tag", "print shape.payload.Rect", "print size"],
      ["return n + amount", "info args", "print amount"],
      ["yield text", "print text", "print end"],
      ["fn withdraw", "info args"],
      ['print("short by"', "print error"],
    ];
    const commands = stops.flatMap(([text, ...prints], i) => {
      const line = lines.findIndex((source) => source.includes(text)) + 1;
      const place = text.startsWith("fn ") ? text.slice(3) : `tour.tiny:${line}`;
      return [`tbreak ${place}`, i === 0 ? "run" : "continue", ...prints];
    });
    const args = ["-nx", "-batch", ...commands.flatMap((command) => ["-ex", command]), program];
    const output = execOk("gdb", args, { env: { DEBUGINFOD_URLS: "" } });
    expect(output.match(/^\$?\w+ = .*/gm)).toEqual([
      "corner = {x = 3, y = 4}",
      "moved = {x = 13, y = 4}",
      "$1 = Rect",
      "$2 = {x = 6, y = 7}",
      "$3 = {x = 6, y = 7}",
      "n = 2",
      "$4 = 20",
      expect.stringMatching(/^\$5 = \{bytes = .*"warp and weft", length = 13\}$/),
      "$6 = 4",
      "balance = 100",
      "amount = 30",
      "$7 = {missing = 30}",
    ]);
  });
});
