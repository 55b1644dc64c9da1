// Compiles a filter over columns of typed arrays with the JIT, and times it beside plain JavaScript.
//
//   npm run example -- query-engine
//   npm run example -- query-engine "price > 90 or quantity = 1 and region != 2"
//
// The IR goes to standard output and the times to standard error. The JIT needs libLLVM; see `irloom doctor`.
import { defineFunction, type Expr, f64, functionType, i32, i8, IRError, Module, ptr } from "irloom";
import { createJIT } from "irloom/run";
import { showIR } from "./support/show";

const DEFAULT_QUERY = "price > 20 and price <= 60 and quantity < 25 or region = 3";
const ROWS = 1_000_000;
const COLUMN_TYPES = { price: f64, quantity: i32, region: i8 };
const PREDICATES = { "<": "olt", "<=": "ole", ">": "ogt", ">=": "oge", "=": "oeq", "!=": "une" } as const;

type Column = keyof typeof COLUMN_TYPES;
type Table = { price: Float64Array; quantity: Int32Array; region: Int8Array };
type Test = { column: Column; operator: keyof typeof PREDICATES; value: number };
/** A row passes if it passes every test of some group. */
type Query = Test[][];
/** Writes the numbers of the rows that pass, and returns how many there are. */
type Filter = (table: Table, selected: Int32Array) => number;

function parseQuery(text: string): Query {
  return text.split(/\bor\b/).map((group) => group.split(/\band\b/).map(parseTest));
}

function parseTest(text: string): Test {
  const [, column, operator, value] =
    /^\s*(price|quantity|region)\s*([<>]=?|!?=)\s*(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (column === undefined) throw new IRError(`"${text.trim()}" must compare price, quantity or region with a number`);
  return { column, operator, value: Number(value) } as Test;
}

function addFilter(m: Module, query: Query) {
  const argNames = ["price", "quantity", "region", "rows", "selected"];
  const filter = m.addFunction("filter", functionType(i32, [ptr, ptr, ptr, i32, ptr]), { argNames });
  return defineFunction(filter, (b, price, quantity, region, rows, selected) => {
    const count = b.variable(b.const(i32, 0), { name: "count" });
    b.range(0, rows, (row) => {
      const emitTest = ({ column, operator, value }: Test): Expr => {
        const cell: Expr = { price, quantity, region }[column].deref(COLUMN_TYPES[column]).offset(row).load(column);
        return (column === "price" ? cell : cell.sitofp(f64)).fcmp(PREDICATES[operator], value);
      };
      // The query is walked now, in JavaScript. What is left has no branch for the processor to guess wrong.
      const groups = query.map((group) => group.map(emitTest).reduce((all, test) => all.and(test)));
      const passes = groups.reduce((any, group) => any.or(group));
      selected.deref(i32).offset(count.get()).store(row);
      count.set(count.get().add(passes.zext(i32)));
    });
    b.return(count.get());
  });
}

export function build(text = DEFAULT_QUERY): Module {
  const m = new Module("query");
  addFilter(m, parseQuery(text));
  return m;
}

/** The usual way in JavaScript: a closure for each part of the query. */
function closureFilter(query: Query): Filter {
  const closureOf = ({ column, operator, value }: Test, table: Table): ((row: number) => boolean) => {
    const cells = table[column];
    return {
      "<": (row: number) => cells[row] < value,
      "<=": (row: number) => cells[row] <= value,
      ">": (row: number) => cells[row] > value,
      ">=": (row: number) => cells[row] >= value,
      "=": (row: number) => cells[row] === value,
      "!=": (row: number) => cells[row] !== value,
    }[operator];
  };
  return (table, selected) => {
    const passes = query
      .map((group) => group.map((test) => closureOf(test, table)).reduce((a, b) => (row) => a(row) && b(row)))
      .reduce((a, b) => (row) => a(row) || b(row));
    let count = 0;
    for (let row = 0; row < table.price.length; row++) if (passes(row)) selected[count++] = row;
    return count;
  };
}

function randomTable(): Table {
  let state = 1;
  const next = (limit: number) => () => ((state = (state * 48271) % 0x7fffffff) / 0x7fffffff) * limit;
  const column = <T extends Table[Column]>(cells: T, limit: number) => cells.map(next(limit)) as T;
  return {
    price: column(new Float64Array(ROWS), 100),
    quantity: column(new Int32Array(ROWS), 50),
    region: column(new Int8Array(ROWS), 8),
  };
}

/** Reports the best of several runs, and returns the rows that passed. */
function time(label: string, filter: Filter, table: Table): Int32Array {
  const selected = new Int32Array(ROWS);
  let [count, best] = [0, Infinity];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    count = filter(table, selected);
    best = Math.min(best, performance.now() - start);
  }
  console.error(`${label} ${count} of ${ROWS} rows in ${best.toFixed(1)} ms`);
  return selected.subarray(0, count);
}

async function main(text = DEFAULT_QUERY): Promise<void> {
  const query = parseQuery(text);
  const m = new Module("query");
  const fn = addFilter(m, query);
  showIR(m);

  const jit = await createJIT();
  const start = performance.now();
  const compiled = jit.add(m).get(fn); // typed from the filter's signature
  console.error(`\n${text}\ncompiled in ${(performance.now() - start).toFixed(1)} ms`);

  const table = randomTable();
  const inJS = time("JavaScript:", closureFilter(query), table);
  const inJIT = time("JIT:       ", (t, selected) => compiled(t.price, t.quantity, t.region, ROWS, selected), table);
  if (inJS.join() !== inJIT.join()) throw new Error("the two selected different rows");
  jit.dispose();
}

if (require.main === module) {
  main(process.argv.slice(2).join(" ") || undefined).catch((error) => {
    console.error(error instanceof IRError ? error.message : error);
    process.exitCode = 1;
  });
}
