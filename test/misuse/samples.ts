// A sample is a small valid program. Each call of a public method that it makes is a call whose arguments
// misuse.test.ts alters, so one line can cover several methods. Every file `*.samples.ts` here is a table of them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Module } from "irloom";

/** Calls `watch` with its module and with the part of it whose calls may be altered. */
export type Sample = (watch: (m: Module, calls: () => unknown) => void) => void;

/** Samples by their names. */
export type Samples = Record<string, Sample>;

/** One sample for each of `rows`, which gets what `setUp` has made afresh. */
export function table<World extends { m: Module }>(
  setUp: () => World,
  rows: Record<string, (world: World) => unknown>,
): Samples {
  return tableWithin<World>((row) => row(setUp()), rows);
}

/** As `table`, where each row must run inside something, such as the body of a function. */
export function tableWithin<World extends { m: Module }>(
  within: (row: (world: World) => void) => void,
  rows: Record<string, (world: World) => unknown>,
): Samples {
  const sampleOf =
    (row: (world: World) => unknown): Sample =>
    (watch) =>
      within((world) => watch(world.m, () => row(world)));
  return Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, sampleOf(row)]));
}

/** The samples of every table that a file here exports, by the file's area. */
export function loadSamples(): Map<string, Samples> {
  const files = readdirSync(__dirname).filter((file) => file.endsWith(".samples.ts"));
  return new Map(
    files.map((file) => {
      const tables = Object.entries(jest.requireActual<Record<string, Samples>>(join(__dirname, file)));
      const rows = tables.flatMap(([table, samples]) =>
        Object.entries(samples).map(([row, sample]) => [`${table}.${row}`, sample]),
      );
      return [file.replace(".samples.ts", ""), Object.fromEntries(rows)];
    }),
  );
}
