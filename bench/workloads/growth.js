// Ordinary loops and texts on which a careless algorithm is quadratic. Each `prepare(irloom, n)` gives the work to time.

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const lines = (n, line) => times(n, line).join("\n");

/** Defines `i32 f(i32)` in a new module. */
function define({ defineFunction, functionType, i32, Module }, body) {
  const f = new Module("growth").addFunction("f", functionType(i32, [i32]));
  defineFunction(f, (b, x) => b.return(body(b, x) ?? x));
  return f;
}

function splitEach(irloom, n) {
  const f = define(irloom, (_, x) => void times(n, (i) => x.add(i)));
  return () => {
    for (const instruction of f.instructions()) if (instruction.prev) instruction.parent.splitAt(instruction);
  };
}

function printEach({ defineFunction, functionType, i32, Module, printIR }, n) {
  const m = new Module("growth");
  const add = (i) => defineFunction(m.addFunction(`f${i}`, functionType(i32)), (b) => b.return(i));
  return () => times(n, (i) => printIR(add(i)));
}

function forwardTable({ arrayType, constArray, functionType, Module, ptr, voidType }, n) {
  const m = new Module("growth");
  const declare = (name) => m.addFunction(name, functionType(voidType));
  const declared = times(n, (i) => declare(`old${i}`));
  m.addGlobal("table", arrayType(ptr, n), { initializer: constArray(ptr, declared) });
  return () => declared.forEach((f, i) => f.replaceAllUsesWith(declare(`new${i}`)));
}

function constWith(irloom, n) {
  const fill = (b) => {
    let array = b.expr(irloom.poison(irloom.arrayType(irloom.i32, n)));
    for (let i = 0; i < n; i++) array = array.with(i, i);
    b.createFreeze(array);
  };
  return () => define(irloom, fill);
}

function paramAttrs({ functionType, Module, ptr, voidType }, n) {
  const params = times(n, () => ptr);
  const f = new Module("growth").addFunction("f", functionType(voidType, params));
  return () => {
    for (let i = 0; i < n; i++) f.addParamAttr(i, "nonnull");
  };
}

function pastAllocas(irloom, n) {
  const f = define(irloom, () => {});
  const b = new irloom.IRBuilder();
  return () => {
    for (let i = 0; i < n; i++) {
      b.setInsertPointPastAllocas(f);
      b.createAlloca(irloom.i32);
    }
  };
}

function removePred(irloom, n) {
  const f = define(irloom, (b, x) => {
    const chosen = b.variable(x);
    const arms = times(n, (i) => [i, () => chosen.set(i)]);
    b.switch(x, arms);
    return chosen.get();
  });
  return () => [...f.blocks].slice(1, -1).forEach((block) => f.blocks.last.removePredecessor(block));
}

function cursor(irloom, n) {
  const walk = (b, x) => {
    let place = b.global(b.module.addGlobal("g", irloom.arrayType(irloom.i32, n + 1))).at(0);
    for (let i = 0; i < n; i++, place = place.offset(1)) place.store(x);
  };
  return () => irloom.parseIR(irloom.printIR(define(irloom, walk).parent));
}

function nestedNamed(irloom, n) {
  return () => {
    let type = irloom.i8;
    for (let i = 0; i < n; i++) type = irloom.namedStruct(`S${i}`, [type, irloom.i8]);
    irloom.printIR(define(irloom, (b) => void b.alloca(type)).parent);
  };
}

/** Each erased instruction hands its debug records on to the next, where they pile up. */
const eraseDescribed =
  (order) =>
  ({ parseIR }, n) => {
    const body = lines(n, () => "#dbg_value(ptr %p, !5, !DIExpression(), !4) store i8 0, ptr %p");
    const stores = [...parseIR(described(body)).getFunction("f").instructions()].slice(0, -1);
    return () => order(stores).forEach((store) => store.eraseFromParent());
  };

function linkEach({ linkModules, Module, parseIR }, n) {
  const parts = times(n, (i) => parseIR(described("").replace("@f", `@f${i}`)));
  const whole = new Module("growth");
  return () => parts.forEach((part) => linkModules(whole, part));
}

/** Times the parsing of `text(n)`. */
function parsing(text) {
  return ({ parseIR }, n) => parseIR.bind(undefined, text(n));
}

/** Times the verifying of `text(n)`. */
function verifying(text) {
  return ({ parseIR, verify }, n) => verify.bind(undefined, parseIR(text(n)));
}

const forwardTuple = (n) => `!all = !{!0}
  !0 = !{${times(n, (i) => `!${i + 1}`)}}
  ${lines(n, (i) => `!${i + 1} = !{i32 ${i}}`)}`;

/** A function with debug info, in which `!4` is a location and `!5` a variable. */
const described = (body) => `define void @f(ptr %p) !dbg !3 {
    ${body}
    ret void
  }
  !llvm.module.flags = !{!0}
  !llvm.dbg.cu = !{!1}
  !0 = !{i32 2, !"Debug Info Version", i32 3}
  !1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
  !2 = !DIFile(filename: "a.c", directory: "")
  !3 = distinct !DISubprogram(name: "f", unit: !1, spFlags: DISPFlagDefinition)
  !4 = !DILocation(line: 1, scope: !3)
  !5 = !DILocalVariable(name: "p", scope: !3)`;

const DROPPED_MARKER = "#dbg_value(ptr %p, !5, !DIExpression(), !4) call void @llvm.lifetime.start.p0(i64 1, ptr %p)";
const droppedMarkers = (n) => `${described(lines(n, () => DROPPED_MARKER))}
  declare void @llvm.lifetime.start.p0(i64, ptr)`;

const farOperands = (n) =>
  `define void @f(i32 %v) { ${lines(n, (i) => `%v${i} = add i32 %v${i === 0 ? "" : i >> 1}, 1`)} ret void }`;

const convergentLoops = (n) => `define void @f(i1 %c) convergent {
  %t0 = call token @llvm.experimental.convergence.entry() br label %in0
  ${lines(n, (i) => `in${i}: %t${i + 1} = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %t${i})] br label %in${i + 1}`)}
  in${n}: br label %out0
  ${lines(n, (i) => `out${i}: br i1 %c, label %in${n - 1 - i}, label %out${i + 1}`)}
  out${n}: ret void }`;

const cleanups = (
  n,
) => `define void @f() personality ptr @f { invoke void @f() to label %exit unwind label %p0 exit: ret void
  ${lines(n, (i) => `p${i}: %c${i} = cleanuppad within none [] cleanupret from %c${i} unwind ${i + 1 < n ? `label %p${i + 1}` : "to caller"}`)} }`;

const aliases = (n) => `@a0 = global i8 0 ${lines(n, (i) => `@a${i + 1} = alias i8, ptr @a${i}`)}`;

const tbaaTypes = (n) => `define void @f(ptr %p) { store i8 0, ptr %p, !tbaa !{!${n}, !${n}, i64 0} ret void }
  !0 = !{!"root"} ${lines(n, (i) => `!${i + 1} = !{!"type", !${i}, i64 0}`)}`;

const manyProblems = (n) =>
  `define void @f() { ${lines(n, (i) => `%${i + 1} = add i32 %${n + 1}, 1`)} add i32 0, 0 ret void }`;

const GROWTH = {
  "Split a block at each of 50,000 instructions": { size: 5e4, prepare: splitEach },
  "Print each of 20,000 plain functions once added": { size: 2e4, prepare: printEach },
  "Replace each of 20,000 functions in a table": { size: 2e4, prepare: forwardTable },
  "Fill a constant array of 20,000 with .with": { size: 2e4, prepare: constWith },
  "Add an attribute to each of 20,000 parameters": { size: 2e4, prepare: paramAttrs },
  "Add 50,000 allocas, each past the others": { size: 5e4, prepare: pastAllocas },
  "Remove each of 20,000 predecessors": { size: 2e4, prepare: removePred },
  "Step a pointer 50,000 times over a global": { size: 5e4, prepare: cursor },
  "Nest named structs 200 deep": { size: 200, prepare: nestedNamed },
  "Erase 50,000 instructions with debug records": { size: 5e4, prepare: eraseDescribed((all) => all) },
  "The same, from the last": { size: 5e4, prepare: eraseDescribed((all) => all.reverse()) },
  "Link 10,000 modules with debug info, one by one": { size: 1e4, prepare: linkEach },
  "Parse a tuple of 50,000 forward references": { size: 5e4, prepare: parsing(forwardTuple) },
  "Parse 50,000 dropped lifetime markers": { size: 5e4, prepare: parsing(droppedMarkers) },
  "Verify 100,000 uses of far operands": { size: 1e5, prepare: verifying(farOperands) },
  "Verify 50,000 nested convergent loops": { size: 5e4, prepare: verifying(convergentLoops) },
  "Verify a chain of 50,000 cleanups": { size: 5e4, prepare: verifying(cleanups) },
  "Verify a chain of 50,000 aliases": { size: 5e4, prepare: verifying(aliases) },
  "Verify a chain of 50,000 types in !tbaa": { size: 5e4, prepare: verifying(tbaaTypes) },
  "Verify 50,000 instructions, each with a problem": { size: 5e4, prepare: verifying(manyProblems) },
};

module.exports = { GROWTH };
