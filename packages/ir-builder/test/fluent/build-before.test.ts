import {
  AllocaInst,
  buildBefore,
  CallInst,
  defineFunction,
  functionType,
  i1,
  i32,
  type Instruction,
  type IRFunction,
  LoadInst,
  Module,
  Opcode,
  parseIR,
  printIR,
  ptr,
  verify,
  voidType,
} from "irloom";
import { run } from "irloom/run";
import { exec, LLVM_VERSION, testWith, writeTempFile } from "test-support";
import { LEVELS } from "./running";
import { bodyOf, lines } from "./support";

const LOOP = `define i32 @f(i32 %n, ptr %p) {
entry:
  %early = add i32 %n, 1
  %slot = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %next, %loop ]
  ret i32 %result
}`;

function parsed() {
  const m = parseIR(LOOP);
  const fn = m.getFunction("f")!;
  const named = (name: string) => fn.symbols.lookup(name) as Instruction;
  return { m, fn, named, n: fn.args[0], p: fn.args[1] };
}

function validBody(fn: IRFunction): string {
  expect(verify(fn.parent!).map(String)).toEqual([]);
  return bodyOf(fn);
}

test("straight code splits nothing, and its value can be used afterwards", () => {
  const { fn, named } = parsed();
  const doubled = buildBefore(named("more"), (b) => b.variable(named("next")).get().mul(2, "doubled"));
  named("more").setOperand(0, doubled);
  expect(validBody(fn)).toContain("%doubled = mul i32 %next, 2\n%more = icmp slt i32 %doubled, %n");
  expect(fn.blocks.size).toBe(3);
});

test("control flow splits the block, and the phis of its successors follow", () => {
  const { fn, named, n } = parsed();
  buildBefore(named("more"), (b) => {
    const limit = b.variable(n, "limit");
    b.if(limit.get().sgt(9, "big"), () => limit.set(9));
    b.if(i1.const(true), () => {});
    named("more").setOperand(1, limit.get());
  });
  expect(validBody(fn)).toContain(
    lines(`
    loop:
      %i = phi i32 [ 0, %entry ], [ %next, %if.end2 ]
      %next = add i32 %i, 1
      %big = icmp sgt i32 %n, 9
      br i1 %big, label %if.then, label %if.end
    if.then:
      br label %if.end
    if.end:
      %limit = phi i32 [ %n, %loop ], [ 9, %if.then ]
      br i1 true, label %if.then1, label %if.end2
    if.then1:
      br label %if.end2
    if.end2:
      %more = icmp slt i32 %next, %limit
      br i1 %more, label %loop, label %exit
    exit:
      %result = phi i32 [ %next, %if.end2 ]`),
  );
});

test("allocas stay in the entry block, the new ones and those after the split", () => {
  const { fn, named, n } = parsed();
  buildBefore(named("early"), (b) => b.range(0, n, (i) => b.scope(() => b.alloca(i32, "own").store(i))));
  validBody(fn);
  const allocas = [...fn.instructions()].filter((each) => each instanceof AllocaInst);
  expect(allocas.map(({ name, parent }) => `${name} in ${parent!.name}`)).toEqual(["own in entry", "slot in entry"]);
});

test("the new code may return, on some paths or on all, and may loop to its own start by hand", () => {
  for (const body of [
    (b: any, n: any) => b.if(n.eq(0), () => b.return(7)),
    (b: any) => b.return(7),
    (b: any) => b.createRet(7),
    (b: any, n: any) =>
      b.if(
        n.eq(0),
        (
          (start) => () =>
            b.createBr(start)
        )(b.insertBlock),
        () => b.return(7),
      ),
  ]) {
    const { fn, named, n } = parsed();
    buildBefore(named("more"), (b) => body(b, b.expr(n)));
    expect(validBody(fn)).toContain("ret i32 7");
  }
});

test("a body that throws leaves the module as it was", () => {
  const { m, named, n } = parsed();
  const before = printIR(m);
  const attempt = () =>
    buildBefore(named("more"), (b) => {
      b.range(0, n, (i) => b.alloca(i32).store(i.abs()));
      named("more").setOperand(0, b.expr(b.string("text")).ptrtoint(i32).freeze());
      b.function.appendBlock("stray");
      b.return();
    });
  expect(attempt).toThrow("return: ");
  expect(printIR(m)).toBe(before);
});

test("a place where no code can go is refused", () => {
  const { named } = parsed();
  expect(() => buildBefore(named("i"), () => {})).toThrow("must stay at the top of its block");
  expect(() => buildBefore(named("next").clone(), () => {})).toThrow("is in no function");
  const m = new Module();
  const fn = m.addFunction("f", functionType(voidType, []));
  defineFunction(fn, (b) => {
    expect(() => buildBefore(b.createCall(fn), () => {})).toThrow("is still being built");
    b.tailCall(fn);
  });
  expect(() => buildBefore(fn.entryBlock!.terminator!, () => {})).toThrow("nothing may come between");
});

test.each(["forwards", "backwards"])("every instruction of a long block can be guarded, %s", (order) => {
  const m = new Module();
  const fn = defineFunction(m.addFunction("f", functionType(voidType, [ptr])), (_, p) => {
    for (let i = 0; i < 2000; i++) p.deref(i32).load();
  });
  const loads = [...fn.instructions()].filter((each) => each instanceof LoadInst);
  for (const load of order === "forwards" ? loads : loads.reverse()) {
    buildBefore(load, (b) => b.if(b.expr(load.pointerOperand).eq(null), () => b.return()));
  }
  expect(verify(m).map(String)).toEqual([]);
  expect(fn.blocks.size).toBe(2 * loads.length + 1);
});

const CPP = `extern "C" int printf(const char *, ...);
  struct Noisy { int n; ~Noisy() { printf("%d\\n", n); } };
  static int collatz(int n) { Noisy x{n}; if (n == 1) throw 5; return collatz(n % 2 ? 3 * n + 1 : n / 2); }
  int main() { try { Noisy y{0}; collatz(3); } catch (int k) { for (int i = 0; i < k; i++) printf("%d,", i); } }`;

/** Clang's IR for the C++, with a loop and a call before each instruction that can have code before it. */
function instrumented(flags: string[]): Module {
  const m = parseIR(
    exec(`clang-${LLVM_VERSION}`, ["-S", "-emit-llvm", "-g", ...flags, "-o", "-", writeTempFile("a.cpp", CPP)]).stdout,
  );
  const all = [...m.functions]
    .flatMap((fn) => [...fn.instructions()])
    .filter((each) => each.opcode !== Opcode.PHI && !each.isEHPad);
  const probe = defineFunction(m.addFunction("probe", functionType(voidType, [i32])), () => {});
  for (const instruction of all) {
    const { debugLoc } = instruction;
    const call = buildBefore(instruction, (b) => {
      const sum = b.variable(i32.const(0));
      b.range(0, i32.const(2), (i) => sum.update((value) => value.add(i)));
      return b.call(probe, sum.get());
    }).asValue() as CallInst;
    expect([call.debugLoc!.line, instruction.debugLoc]).toEqual([debugLoc?.line ?? 0, debugLoc]);
  }
  expect(verify(m).map(String)).toEqual([]);
  return m;
}

testWith(
  "clang",
  "C++ with exceptions and debug info prints the same with code before every instruction",
  async () => {
    const m = instrumented(["-O1"]);
    for (const level of LEVELS)
      expect((await run(m, { level })).stdout).toBe("1\n2\n4\n8\n16\n5\n10\n3\n0\n0,1,2,3,4,");
  },
  120_000,
);

testWith(
  "clang",
  "a new call in a funclet names it, as the calls around it do",
  () => {
    const m = instrumented(["--target=x86_64-pc-windows-msvc"]);
    const funcletOf = (call: CallInst) => call.getOperandBundle("funclet")?.inputs[0];
    const pairs = (m.getFunction("probe")!.users() as CallInst[]).flatMap((probe) =>
      probe.next instanceof CallInst && probe.next.intrinsicID === undefined
        ? [[funcletOf(probe), funcletOf(probe.next)]]
        : [],
    );
    expect(pairs.filter(([own, next]) => own !== next)).toEqual([]);
    expect(new Set(pairs.map(([own]) => own)).size).toBeGreaterThan(2);
  },
  60_000,
);
