// V8's optimiser copies a function into each hot caller, and into their callers. It works on other threads, but with
// few cores they take their time from the program, and a large build or print is a quarter done before they are.
// The functions listed here are long enough that a call costs little. V8 has no hint against inlining, but it leaves
// alone whatever exceeds 460 bytes of bytecode, so the build gives each of them a long branch that never runs.
const { classesOf, edited } = require("./syntax");

/** Methods, by class. */
const COMPILED_ONCE = {
  BuilderBase: ["_emit"],
  ArithmeticBuilder: ["_binary"],
  ShortPathBuilder: ["_binary", "_icmp", "_plainCast", "_select", "_load", "_store", "_gep", "_call"],
  Printer: ["operand", "definition", "block"],
};

const FLAG = "neverSet";
/** Each `.a` is five bytes of bytecode. */
const PADDING = `if (${FLAG}) ${FLAG}${".a".repeat(92)};`;

/** Where the bodies of the listed methods of the class `owner` start. */
function bodyStarts(owner, { members }) {
  return COMPILED_ONCE[owner].map((name) => {
    const method = members.find((member) => member.name?.text === name);
    if (method === undefined) throw new Error(`compiled-once.js lists ${owner}.${name}, which does not exist`);
    return method.body.getStart() + 1;
  });
}

/** The bundle `code`, with its methods of `COMPILED_ONCE` padded. */
function keepFromInlining(code) {
  const owners = Object.keys(COMPILED_ONCE).filter((owner) => code.includes(`var ${owner} = class`));
  if (owners.length === 0) return code;
  const classes = classesOf(code);
  const starts = owners.flatMap((owner) => bodyStarts(owner, classes.get(owner).node));
  const edits = starts.map((start) => ({ start, end: start, text: PADDING }));
  return `${edited(code, edits)}var ${FLAG} = false;\n`;
}

module.exports = { keepFromInlining };
