// Turns rounds of measurements into the lines of a table.
const chalk = require("chalk");

const WIDTHS = [50, 12, 22, 8, 8];

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function line(cells) {
  return cells.map((cell, i) => (i === 0 ? cell.padEnd(WIDTHS[0]) : cell.padStart(WIDTHS[i]))).join("");
}

function whole(value) {
  return Math.round(value).toLocaleString("en-US");
}

/** Starts a table. */
function heading(title) {
  console.log(`\n${chalk.bold(line([title, "measured", "against", "ratio", "limit"]))}`);
}

/**
 * Prints the medians of `ours` and `theirs` over `rounds`, and the median of their ratios. `theirs` gives `undefined`
 * where there is nothing to compare with.
 */
function row(title, rounds, { ours, theirs, against = "C++", unit = "ms", limit }) {
  const cells = [title, `${whole(median(rounds.map(ours)))} ${unit}`];
  if (theirs(rounds[0]) === undefined) return console.log(line(cells));
  const ratio = median(rounds.map((round) => ours(round) / theirs(round)));
  cells.push(`${against} ${whole(median(rounds.map(theirs)))} ${unit}`, ratio.toFixed(2), String(limit ?? ""));
  console.log(ratio > limit ? chalk.red(`${line(cells)}  over`) : line(cells).trimEnd());
}

module.exports = { heading, row };
