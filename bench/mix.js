// The workload "mix": functions of 490 instructions each, with a front end's mix of operations.
// native/baseline.cpp, mix-fluent.js and mix-strings.js draw the same random numbers in the same order.

/** SHA-256 of the text that LLVM 22 prints, by the number of functions. */
const MIX_HASHES = {
  100: "cc8c20d44e0b987bc8e96b4b18083a9cc66089cf56daeb7c405dd4d3f4bc32fb",
  2000: "9d7210694ac416ac654bf692c664dbd2e964efd3a09e45bf23efb9a707a5fc27",
};

const INSTRUCTIONS_PER_FUNCTION = 490;

/** The workload's random numbers (xorshift32): `draw(n)` is below `n`, and `literal()` is mostly small. */
function mixRandom() {
  let state = 0x2545f491;
  function draw(n) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 8) % n;
  }
  return { draw, literal: () => (draw(8) === 0 ? draw(65536) - 32768 : draw(64)) };
}

/** Builds the module with `IRBuilder`. `started(module)` may return a function to call with each finished function. */
function buildMix(irloom, count, started) {
  const { functionType, i32, i64, IRBuilder, Module, ptr } = irloom;
  const { draw, literal } = mixRandom();
  const m = new Module("mix");
  const finished = started?.(m);
  const ext = m.addFunction("ext", functionType(i32, [i32, ptr]));
  const type = functionType(i32, [i32, i32, ptr]);
  const b = new IRBuilder();
  const [functions, slots, pool] = [[], [], []];
  let written, p;
  const constant = () => i32.const(literal());
  const pick = () => pool[draw(16)];
  const slot = () => slots[draw(8)];
  const put = (value) => (pool[written++ & 15] = value);

  function straight() {
    const product = b.createMul(b.createLoad(i32, slot(), "tmp"), constant());
    const sum = b.createNSWAdd(product, pick(), "tmp");
    const mixed = b.createXor(sum, b.createShl(i32.const(1), i32.const(draw(8))));
    const shifted = b.createShl(mixed, i32.const(draw(31) + 1));
    const other = pick();
    const test = draw(2) ? b.createICmpEQ(shifted, other) : b.createICmpULT(shifted, other);
    const chosen = b.createSelect(test, sum, shifted);
    const address = b.createInBoundsGEP(i32, p, [b.createZExt(chosen, i64, "idxprom")], "arrayidx");
    const result = b.createAdd(b.createLoad(i32, address), chosen);
    b.createStore(result, slot());
    b.createStore(mixed, address);
    put(result);
  }

  function diamond(f, index) {
    const test = b.createICmpSLT(pick(), constant(), "cmp");
    const yes = f.appendBlock("if.then");
    const no = f.appendBlock("if.else");
    const end = f.appendBlock("if.end");
    b.createCondBr(test, yes, no);
    b.setInsertPoint(yes);
    const sum = b.createNSWAdd(pick(), constant(), "add");
    b.createStore(sum, slot());
    b.createBr(end);
    b.setInsertPoint(no);
    const x = pick();
    const callee = draw(index + 1);
    const call =
      callee === index ? b.createCall(ext, [x, p], "call") : b.createCall(functions[callee], [x, pick(), p], "call");
    b.createBr(end);
    b.setInsertPoint(end);
    const phi = b.createPHI(i32);
    phi.addIncoming(sum, yes);
    phi.addIncoming(call, no);
    put(phi);
  }

  for (let index = 0; index < count; index++) {
    const f = (functions[index] = m.addFunction(`f${index}`, type));
    f.args.forEach((arg, i) => (arg.name = "abp"[i]));
    p = f.args[2];
    b.setInsertPoint(f.appendBlock("entry"));
    for (let i = 0; i < 8; i++) slots[i] = b.createAlloca(i32, "var");
    for (let i = 0; i < 4; i++) b.createStore(f.args[i & 1], slots[i]);
    for (let i = 0; i < 16; i++) pool[i] = f.args[i & 1];
    written = 0;
    for (let round = 0; round < 14; round++) {
      straight();
      straight();
      diamond(f, index);
    }
    b.createRet(b.createAdd(pick(), pick()));
    finished?.(f);
  }
  return m;
}

module.exports = { buildMix, INSTRUCTIONS_PER_FUNCTION, MIX_HASHES, mixRandom };
