// The floor: the text of "mix" from string templates, with no model and no checks.
const { mixRandom } = require("./mix");

/** The text of mix(`count`). */
function mixAsStrings(count) {
  const { draw, literal } = mixRandom();
  const parts = [`; ModuleID = 'mix'\nsource_filename = "mix"\n\ndeclare i32 @ext(i32, ptr)\n`];
  const [slots, pool] = [[], []];
  let text, numbered, suffix, taken, written, block;
  const number = () => `%${numbered++}`;
  const named = (name) => (taken.has(name) ? `%${name}${++suffix}` : (taken.add(name), `%${name}`));
  const pick = () => pool[draw(16)];
  const slot = () => slots[draw(8)];
  const emit = (result, rest) => ((text += `  ${result} = ${rest}\n`), result);
  const store = (value, address) => (text += `  store i32 ${value}, ptr ${address}, align 4\n`);
  const enter = (label, preds) => (text += `\n${`${(block = label).slice(1)}:`.padEnd(50)}; preds = ${preds}\n`);

  function straight() {
    const loaded = emit(named("tmp"), `load i32, ptr ${slot()}, align 4`);
    const product = emit(number(), `mul i32 ${loaded}, ${literal()}`);
    const sum = emit(named("tmp"), `add nsw i32 ${product}, ${pick()}`);
    const mixed = emit(number(), `xor i32 ${sum}, ${1 << draw(8)}`);
    const shifted = emit(number(), `shl i32 ${mixed}, ${draw(31) + 1}`);
    const other = pick();
    const test = emit(number(), `icmp ${draw(2) ? "eq" : "ult"} i32 ${shifted}, ${other}`);
    const chosen = emit(number(), `select i1 ${test}, i32 ${sum}, i32 ${shifted}`);
    const index = emit(named("idxprom"), `zext i32 ${chosen} to i64`);
    const address = emit(named("arrayidx"), `getelementptr inbounds i32, ptr %p, i64 ${index}`);
    const element = emit(number(), `load i32, ptr ${address}, align 4`);
    const result = emit(number(), `add i32 ${element}, ${chosen}`);
    store(result, slot());
    store(mixed, address);
    pool[written++ & 15] = result;
  }

  function diamond(index) {
    const test = emit(named("cmp"), `icmp slt i32 ${pick()}, ${literal()}`);
    const [from, yes, no, end] = [block, named("if.then"), named("if.else"), named("if.end")];
    text += `  br i1 ${test}, label ${yes}, label ${no}\n`;
    enter(yes, from);
    const sum = emit(named("add"), `add nsw i32 ${pick()}, ${literal()}`);
    store(sum, slot());
    text += `  br label ${end}\n`;
    enter(no, from);
    const x = pick();
    const callee = draw(index + 1);
    const target = callee === index ? `@ext(i32 ${x}, ptr %p)` : `@f${callee}(i32 ${x}, i32 ${pick()}, ptr %p)`;
    const call = emit(named("call"), `call i32 ${target}`);
    text += `  br label ${end}\n`;
    enter(end, `${no}, ${yes}`);
    pool[written++ & 15] = emit(number(), `phi i32 [ ${sum}, ${yes} ], [ ${call}, ${no} ]`);
  }

  for (let index = 0; index < count; index++) {
    text = `\ndefine i32 @f${index}(i32 %a, i32 %b, ptr %p) {\nentry:\n`;
    [numbered, suffix, written, taken, block] = [0, 0, 0, new Set(), "%entry"];
    for (let i = 0; i < 16; i++) pool[i] = i & 1 ? "%b" : "%a";
    for (let i = 0; i < 8; i++) slots[i] = emit(named("var"), "alloca i32, align 4");
    for (let i = 0; i < 4; i++) store(pool[i], slots[i]);
    for (let round = 0; round < 14; round++) {
      straight();
      straight();
      diamond(index);
    }
    const result = emit(number(), `add i32 ${pick()}, ${pick()}`);
    text += `  ret i32 ${result}\n}\n`;
    text.charCodeAt(0); // Flattens the string, so that its pieces die young.
    parts.push(text);
  }
  return parts.join("");
}

module.exports = { mixAsStrings };
