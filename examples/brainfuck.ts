// Compiles Brainfuck. Give it a file to compile that: npm run example -- brainfuck program.bf
import { readFileSync } from "node:fs";
import { arrayType, constNull, defineFunction, functionType, i16, i32, i64, i8, Module } from "irloom";
import { showIR } from "./support/show";

/** Prints the digits, and then a newline. */
const DIGITS = "++++++[>++++++++<-] ++++++++++[>.+<-] ++++++++++.";

/** A run of one command, or a loop. */
type Command = { symbol: string; count: number } | Command[];

function parse(source: string): Command[] {
  const open: Command[][] = [[]];
  for (const [run] of source.matchAll(/\++|-+|>+|<+|[.,[\]]/g)) {
    if (run === "]" && open.length === 1) throw new SyntaxError("a ] has no matching [");
    if (run === "[") open.push([]);
    else if (run === "]") open[open.length - 2].push(open.pop()!);
    else open[open.length - 1].push({ symbol: run[0], count: run.length });
  }
  if (open.length > 1) throw new SyntaxError("a [ has no matching ]");
  return open[0];
}

/** The tape is a ring of 65,536 bytes, and the end of the input reads as 0. */
export function build(source = DIGITS): Module {
  const program = parse(source);
  const m = new Module("brainfuck");
  const getchar = m.addFunction("getchar", functionType(i32, []));
  const putchar = m.addFunction("putchar", functionType(i32, [i32]));
  const Tape = arrayType(i8, 2 ** 16);
  const tape = m.addGlobal("tape", Tape, { initializer: constNull(Tape), linkage: "internal" });

  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    const head = b.variable(i16.const(0), "head");
    const cell = () => b.global(tape).at(head.get().zext(i64), "cell");

    function emit(command: Command): void {
      if (Array.isArray(command)) {
        return b.while(
          () => cell().load().ne(0),
          () => command.forEach(emit),
        );
      }
      const { symbol, count } = command;
      if (symbol === ">") return head.set(head.get().add(count % 2 ** 16));
      if (symbol === "<") return head.set(head.get().sub(count % 2 ** 16));
      const here = cell();
      if (symbol === "+") here.store(here.load().add(count % 256));
      else if (symbol === "-") here.store(here.load().sub(count % 256));
      else if (symbol === ".") b.call(putchar, here.load().zext(i32));
      else here.store(b.call(getchar).smax(0).trunc(i8));
    }

    program.forEach(emit);
    b.return(0);
  });
  return m;
}

if (require.main === module) {
  const [file] = process.argv.slice(2);
  showIR(build(file === undefined ? DIGITS : readFileSync(file, "utf8")));
}
