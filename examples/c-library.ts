// Uses the C library through its headers: a struct result, a callback, a struct behind a pointer, and errno.
import { i32, Module } from "irloom";
import { hostTarget, importC } from "irloom/run";
import { showIR } from "./support/show";

export async function build(): Promise<Module> {
  const m = new Module("c-library", { target: hostTarget() });
  const h = await importC(m, "#include <errno.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>");
  const { c } = h;
  const printf = h.function("printf");

  const ascending = c.define(
    "ascending",
    c.int,
    [c.pointer, c.pointer],
    (b, left, right) => {
      const [x, y] = [left.deref(i32).load(), right.deref(i32).load()];
      b.return(x.sgt(y).zext(i32).sub(x.slt(y).zext(i32)));
    },
    { linkage: "internal" },
  );

  c.define("main", c.int, [], (b) => {
    // div returns a struct, in whichever registers or memory this machine uses for it.
    const division = b.call(h.function("div"), 17, 5);
    b.call(printf, b.string("17 / 5 is %d, remainder %d\n"), division.field("quot"), division.field("rem"));

    const numbers = c.alloca(b, c.array(c.int, 4), "numbers");
    numbers.store(b.array(i32, [30, -7, 12, 4]));
    b.call(h.function("qsort"), numbers.address, 4, c.int.size, ascending);
    b.call(printf, b.string("sorted: %d %d %d %d\n"), ...[0, 1, 2, 3].map((i) => numbers.at(i).load()));

    const time = c.alloca(b, h.type("time_t"), "time");
    time.store(1_000_000_000);
    const date = c.place(b, h.type("struct tm"), b.call(h.function("gmtime"), time.address));
    const [year, month, day] = ["tm_year", "tm_mon", "tm_mday"].map((name) => date.field(name).load());
    b.call(printf, b.string("second 1,000,000,000 was on %d-%02d-%02d\n"), year.add(1900), month.add(1), day);

    const errno = h.place(b, "errno");
    errno.store(0);
    b.call(h.function("strtol"), b.string("99999999999999999999"), null, 10);
    b.if(errno.load().eq(h.constant("ERANGE")), () => b.call(printf, b.string("strtol: out of range\n")));
    b.return(h.constant("EXIT_SUCCESS"));
  });
  return m;
}

if (require.main === module) void build().then(showIR);
