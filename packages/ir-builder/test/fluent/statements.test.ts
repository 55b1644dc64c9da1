import {
  type BasicBlock,
  blockAddress,
  callbackInserter,
  defineFunction,
  type Expr,
  functionType,
  i1,
  i32,
  i64,
  i8,
  type Instruction,
  type Loop,
  Module,
  printIR,
  ptr,
  verify,
  voidType,
} from "irloom";
import { lli, testLLVM } from "test-support";
import { bodyOf, declarePrintf, define, lines } from "./support";

function labelsOf(fn: ReturnType<typeof define>): string {
  return [...fn.blocks].map(({ name }) => name).join(" ");
}

describe("if", () => {
  test("leaves no block behind when both arms return", () => {
    const fn = define(i32, [i1], (b, flag) => {
      b.if(
        flag,
        () => b.return(1),
        () => b.return(2),
      );
    });
    expect(bodyOf(fn)).toBe(
      lines(`
      entry:
        br i1 %a, label %if.then, label %if.else
      if.then:
        ret i32 1
      if.else:
        ret i32 2`),
    );
  });

  test("keeps a terminator that an arm made by hand", () => {
    const fn = define(i32, [i1], (b, flag) => {
      b.if(
        flag,
        () => b.createRet(1),
        () => b.createUnreachable(),
      );
    });
    expect(labelsOf(fn)).toBe("entry if.then if.else");
  });

  test("lays nested blocks out in the order of the source", () => {
    const fn = define(voidType, [i1], (b, flag) => {
      const loop = () => b.loop((self) => b.if(flag, self.break));
      b.if(flag, loop, () => {});
    });
    expect(labelsOf(fn)).toBe("entry if.then loop if.then1 if.end2 loop.end if.else if.end");
  });

  test("a chain tests each condition in its own block, and has one join", () => {
    const fn = define(i32, [i32], (b, n) => {
      const sign = b.variable(i32.const(0), "sign");
      b.ifChain([
        [() => n.slt(0), () => sign.set(-1)],
        [() => n.sgt(0), () => sign.set(1)],
      ]);
      b.return(sign.get());
    });
    expect(bodyOf(fn)).toBe(
      lines(`
      entry:
        %0 = icmp slt i32 %a, 0
        br i1 %0, label %if.then, label %if.else
      if.then:
        br label %if.end
      if.else:
        %1 = icmp sgt i32 %a, 0
        br i1 %1, label %if.then1, label %if.end
      if.then1:
        br label %if.end
      if.end:
        %sign = phi i32 [ -1, %if.then ], [ 0, %if.else ], [ 1, %if.then1 ]
        ret i32 %sign`),
    );
  });
});

describe("choose, and, or", () => {
  test("a literal takes the type of the other side, whichever that is", () => {
    const fn = define(i64, [i1, i64], (b, flag, n) => {
      const [zero, value] = [() => 0, () => n];
      b.return(
        b
          .choose(flag, zero, value)
          .named("first")
          .add(b.choose(flag, value, zero).named("second")),
      );
    });
    expect(bodyOf(fn)).toContain("%first = phi i64 [ 0, %if.then ], [ %b, %if.else ]");
    expect(bodyOf(fn)).toContain("%second = phi i64 [ %b, %if.then1 ], [ 0, %if.else2 ]");
  });

  test.each([true, false])("a side that leaves needs no phi (it gives a value: %s)", (givesValue) => {
    const fn = define(i32, [i1, i32], (b, flag, n) => {
      const leave = (): any => {
        b.return(0);
        return givesValue ? n.add(1) : undefined;
      };
      b.return(b.choose(flag, leave, () => n));
    });
    expect(bodyOf(fn)).toMatch(/if.end:\nret i32 %b$/);
  });

  test("a later condition is computed in a block of its own", () => {
    const fn = define(i1, [ptr], (b, p) => b.return(b.or(p.eq(null), () => p.deref(i8).load().eq(0))));
    expect(bodyOf(fn)).toBe(
      lines(`
      entry:
        %0 = icmp eq ptr %a, null
        br i1 %0, label %or.end, label %or.rhs
      or.rhs:
        %1 = load i8, ptr %a, align 1
        %2 = icmp eq i8 %1, 0
        br label %or.end
      or.end:
        %3 = phi i1 [ true, %entry ], [ %2, %or.rhs ]
        ret i1 %3`),
    );
  });
});

describe("loops", () => {
  test("a function need not return after an endless loop", () => {
    const forever = () => i1.const(true);
    const nothing = () => {};
    expect(labelsOf(define(i32, [], (b) => b.loop(nothing)))).toBe("entry loop");
    expect(labelsOf(define(i32, [], (b) => b.while(forever, nothing)))).toBe("entry while.cond");
    expect(labelsOf(define(i32, [], (b) => b.doWhile(nothing, forever)))).toBe("entry do.body");
  });

  test("the step of a while follows a continue", () => {
    const fn = define(i32, [i1], (b, flag) => {
      const i = b.variable(i32.const(0), "i");
      b.while(
        () => i.get().slt(9),
        (loop) => b.if(flag, loop.continue),
        () => i.update((value) => value.add(1)),
      );
      b.return(i.get());
    });
    expect(bodyOf(fn)).toContain(
      lines(`
      if.then:
        br label %while.step
      if.end:
        br label %while.step
      while.step:
        %i.next = add i32 %i, 1
        br label %while.cond`),
    );
  });

  test("a loop cannot be left from outside its body", () => {
    define(voidType, [], (b) => {
      let leaked: Loop;
      b.loop((loop) => (leaked = loop).break());
      expect(() => leaked.continue()).toThrow("continue: this is not inside the body of that loop");
    });
  });

  testLLVM("range counts as JavaScript does, up to the edges of the type", () => {
    const bounds = { signed: [-128, -126, 0, 125, 127], unsigned: [0, 2, 128, 253, 255] };
    const m = new Module("ranges");
    const printf = declarePrintf(m);
    const expected: string[] = [];
    defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
      const format = b.createGlobalString("%d %d\n");
      for (const [unsigned, step, isConstant] of combinations(
        [false, true],
        [1, -1, 3, -3, 127, -128],
        [false, true],
      )) {
        const edges = unsigned ? bounds.unsigned : bounds.signed;
        for (const [start, end] of edges.flatMap((first, i) => [2, 4].map((by) => [first, edges[(i + by) % 5]]))) {
          let [count, sum] = [0, 0];
          for (let i = start; step > 0 ? i < end : i > end; i += step) [count, sum] = [count + 1, sum + i];
          expected.push(`${count} ${sum}`);
          const [rounds, total] = [b.variable(i32.const(0)), b.variable(i32.const(0))];
          const body = (i: Expr) => {
            rounds.update((value) => value.add(1));
            total.update((value) => value.add(unsigned ? i.zext(i32) : i.sext(i32)));
          };
          b.range(start, isConstant ? i8.const(end) : b.const(i8, end).freeze(), body, { step, unsigned });
          b.call(printf, format, rounds.get(), total.get());
        }
      }
      b.return(0);
    });
    expect(
      lli(printIR(m), { flags: ["-O0"] })
        .stdout.trimEnd()
        .split("\n"),
    ).toEqual(expected);
  });
});

function combinations<A, B, C>(first: A[], second: B[], third: C[]): [A, B, C][] {
  return first.flatMap((a) => second.flatMap((b) => third.map((c): [A, B, C] => [a, b, c])));
}

test("switch", () => {
  const fn = define(i32, [i8], (b, n) => {
    b.switch(
      n,
      [
        [1, (arm) => arm.fallthrough()],
        [[2, 200], () => b.return(20)],
        [[], () => b.return(30)],
      ],
      () => b.unreachable(),
    );
  });
  expect(bodyOf(fn)).toBe(
    lines(`
    entry:
      switch i8 %a, label %switch.default [
        i8 1, label %switch.case
        i8 2, label %switch.case1
        i8 -56, label %switch.case1
      ]
    switch.case:
      br label %switch.case1
    switch.case1:
      ret i32 20
    switch.default:
      unreachable`),
  );
});

describe("dead code", () => {
  test("is removed, statements and all", () => {
    const fn = define(i32, [i32], (b, n) => {
      const x = b.variable(n);
      b.return(x.get());
      b.range(0, n, (i, loop) => b.if(x.get().eq(i), loop.break, () => x.set(i)));
      b.return(x.get().add(1));
    });
    expect(bodyOf(fn)).toBe("entry:\nret i32 %a");
  });

  test("is a mistake after a terminator that was made by hand", () => {
    const body = (b: any, n: Expr) => [b.createRet(n), n.add(1)];
    expect(() => define(i32, [i32], body)).toThrow("add: the block already ends in 'ret i32 %a'");
  });

  test("loses its entry in a hand-made phi", () => {
    const fn = define(i32, [i32], (b, n) => {
      const sides: [Expr, BasicBlock][] = [];
      const side = (value: number) => () => sides.push([b.const(i32, value), b.insertBlock]);
      b.switch(
        n,
        [
          [1, side(10)],
          [2, () => [b.return(0), side(20)()]],
        ],
        side(30),
      );
      const phi = b.createPHI(i32, "phi");
      for (const [value, block] of sides) phi.addIncoming(value, block);
      b.return(phi);
    });
    expect(bodyOf(fn)).toContain("%phi = phi i32 [ 10, %switch.case ], [ 30, %switch.default ]\n");
  });

  test("comes back to life, and to the inserter, if a goto leads into it", () => {
    const seen: Instruction[] = [];
    const fn = define(
      i32,
      [i32],
      (b, n) => {
        const x = b.variable(n, "x");
        const label = b.function.appendBlock("label");
        b.if(n.eq(0), () => b.createBr(label));
        b.return(-1);
        b.while(
          () => x.get().slt(9, "more"),
          () => {
            b.createBr(label);
            b.setInsertPoint(label);
            x.set(x.get().add(1));
          },
        );
        b.return(x.get());
      },
      { inserter: callbackInserter((made) => seen.push(made)) },
    );
    expect(bodyOf(fn)).toContain("while.cond:\n%more = icmp slt i32 %x.next, 9");
    expect(seen).toHaveLength([...fn.instructions()].length);
    expect(new Set(seen)).toEqual(new Set(fn.instructions()));
  });

  test("stays if its address is taken", () => {
    const fn = define(voidType, [], (b) => {
      b.return();
      b.module.addGlobal("table", ptr, { initializer: blockAddress(b.insertBlock) });
    });
    expect(fn.blocks.size).toBe(2);
  });

  test("gives poison to a hand-made block that only it leads to", () => {
    const fn = define(i32, [i32], (b, n) => {
      b.return(n);
      const sum = n.add(1);
      const next = b.function.appendBlock("next");
      b.createBr(next);
      b.setInsertPoint(next);
      sum.mul(2, "product");
    });
    expect(bodyOf(fn)).toBe("entry:\nret i32 %a\nnext:\n%product = mul i32 poison, 2\nunreachable");
  });

  test("cannot give a value to live code", () => {
    const fn = new Module().addFunction("f", functionType(i32, [i1, i32]));
    const attempt = () =>
      defineFunction(fn, (b, flag, n) => {
        let leaked = n;
        b.if(flag, () => [b.return(0), (leaked = n.add(1, "sum"))]);
        b.return(leaked);
      });
    expect(attempt).toThrow("'ret i32 %sum' uses a value that was erased, or is computed only in code that never runs");
    expect(verify(fn.parent!).map(String)).toEqual([]);
  });
});
