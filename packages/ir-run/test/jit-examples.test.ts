import { join } from "node:path";
import { describeWith, exec, ROOT } from "test-support";

const runExample = (args: string[], input?: string) =>
  exec(process.execPath, [join(ROOT, "scripts/example.js"), ...args], { input });

describeWith("clang", "the JIT's examples", () => {
  test("at the Kaleidoscope prompt, a function can be defined again, and a mistake changes nothing", () => {
    const lines = [
      ...["def f(x) x + 1", "def g(x) {", "  f(x) * 10 }", "g(1)"],
      ...["def f(x) x + 2", "print(g(1)); g(2)"],
      ...["def f(x, y) 0", "extern nowhere(); def f(x) nowhere()", "1 +", "g(1)"],
      ...["def f(x) if x > 0 then g(x - 1) else 1", "g(2)"],
      ...["extern sin(x)", "def h() sin(0)", "def sin(x) 7", "h()"],
    ];
    const { stdout, stderr, exitCode } = runExample(["kaleidoscope", "--prompt"], lines.join("\n"));
    expect([stdout, exitCode]).toEqual(["= 20\n30\n= 40\n= 30\n= 1000\n= 7\n", 0]);
    expect(stderr).toMatch(
      /^error: f takes 2 arguments, not 1\nerror: .*"nowhere" has no body.*\nerror: expected .*\n$/,
    );
  });

  test("the query engine selects the rows that JavaScript does", () => {
    const { stderr, exitCode } = runExample(["query-engine", "price >= 90.5 or quantity = 1 and region != 2"]);
    expect(stderr).toMatch(/JavaScript: (1\d{5}) of 1000000 rows.*\nJIT: +\1 of/);
    expect(exitCode).toBe(0);
  });
});
