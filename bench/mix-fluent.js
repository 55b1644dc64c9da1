// The workload "mix" through the fluent layer. It gives the same text as mix.js.
const { mixRandom } = require("./mix");

/** Builds the module with `defineFunction`. */
function buildMixFluent(irloom, count) {
  const { defineFunction, functionType, i32, i64, Module, ptr } = irloom;
  const { draw, literal } = mixRandom();
  const m = new Module("mix");
  const ext = m.addFunction("ext", functionType(i32, [i32, ptr]));
  const type = functionType(i32, [i32, i32, ptr]);
  const [functions, slots, pool] = [[], [], []];
  let written;
  const pick = () => pool[draw(16)];
  const slot = () => slots[draw(8)];
  const put = (value) => (pool[written++ & 15] = value);

  function straight(b, array) {
    const sum = slot().load("tmp").mul(literal()).add(pick(), { nsw: true, name: "tmp" });
    const mixed = sum.xor(b.const(i32, 1).shl(draw(8)));
    const shifted = mixed.shl(draw(31) + 1);
    const other = pick();
    const chosen = (draw(2) ? shifted.eq(other) : shifted.ult(other)).select(sum, shifted);
    const element = array.offset(chosen.zext(i64, "idxprom"), "arrayidx");
    const result = element.load().add(chosen);
    slot().store(result);
    element.store(mixed);
    put(result);
  }

  function diamond(b, p, index) {
    const add = () => {
      const sum = pick().add(literal(), { nsw: true, name: "add" });
      slot().store(sum);
      return sum;
    };
    const call = () => {
      const x = pick();
      const callee = draw(index + 1);
      return (callee === index ? b.call(ext, x, p) : b.call(functions[callee], x, pick(), p)).named("call");
    };
    put(b.choose(pick().slt(literal(), "cmp"), add, call));
  }

  for (let index = 0; index < count; index++) {
    functions[index] = m.addFunction(`f${index}`, type);
    defineFunction(functions[index], (b, ...args) => {
      args.forEach((arg, i) => arg.named("abp"[i]));
      const array = args[2].deref(i32);
      for (let i = 0; i < 8; i++) slots[i] = b.alloca(i32, "var");
      for (let i = 0; i < 4; i++) slots[i].store(args[i & 1]);
      for (let i = 0; i < 16; i++) pool[i] = args[i & 1];
      written = 0;
      for (let round = 0; round < 14; round++) {
        straight(b, array);
        straight(b, array);
        diamond(b, args[2], index);
      }
      b.return(pick().add(pick()));
    });
  }
  return m;
}

module.exports = { buildMixFluent };
