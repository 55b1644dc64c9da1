// Turns rounds of measurements into the lines of a table, and puts the tables into docs/performance.md.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const chalk = require("chalk");
const prettier = require("prettier");

const PAGE = join(__dirname, "../../docs/performance.md");
const COLUMNS = ["irloom", "Against", "Ratio", "Limit"];
const WIDTHS = [56, 12, 22, 8, 12];

/** The cells of each row so far, by the title of its table. */
const tables = new Map();
let rows;

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function line(cells) {
  return cells.map((cell, i) => (i === 0 ? cell.padEnd(WIDTHS[0]) : cell.padStart(WIDTHS[i]))).join("");
}

function amount(values, unit) {
  const value = median(values);
  return `${value.toLocaleString("en-US", { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}

/** Starts a table. */
function heading(title) {
  tables.set(title, (rows = []));
  console.log(`\n${chalk.bold(line([title, ...COLUMNS]))}`);
}

/**
 * Prints the medians of `ours` and `theirs` over `rounds`, and the median of their ratios. `theirs` is left out, or
 * gives `undefined`, where there is nothing to compare with.
 */
function row(title, rounds, { ours, theirs, against = "C++", unit = "ms", limit }) {
  const cells = [title, amount(rounds.map(ours), unit)];
  rows.push(cells);
  if (theirs?.(rounds[0]) === undefined) return console.log(line(cells));
  const ratio = median(rounds.map((round) => ours(round) / theirs(round)));
  const isOver = ratio > limit;
  cells.push(
    `${against} ${amount(rounds.map(theirs), unit)}`,
    ratio.toFixed(2),
    isOver ? `over ${limit}` : String(limit ?? ""),
  );
  console.log(isOver ? chalk.red(line(cells)) : line(cells).trimEnd());
}

function markdownTable(cellsOfRows) {
  const all = [["Measure", ...COLUMNS], ["---", ...COLUMNS.map(() => "--:")], ...cellsOfRows];
  return all.map((cells) => `| ${[0, 1, 2, 3, 4].map((i) => cells[i] ?? "").join(" | ")} |`).join("\n");
}

/** Replaces the paragraph after each `<!-- bench: NAME -->` that was measured: by its table, or else by `machine`. */
async function writePage(machine) {
  const page = readFileSync(PAGE, "utf8").replace(/(<!-- bench: (\w+) -->\n\n)(?:.+\n)+/g, (old, mark, name) => {
    if (name === "machine") return `${mark}The figures are from ${machine}.\n`;
    return tables.get(name)?.length > 0 ? `${mark}${markdownTable(tables.get(name))}\n` : old;
  });
  writeFileSync(PAGE, await prettier.format(page, { ...(await prettier.resolveConfig(PAGE)), filepath: PAGE }));
}

module.exports = { heading, row, writePage };
