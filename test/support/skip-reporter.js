// Says why tests were skipped, which Jest's summary does not. With IRLOOM_NO_SKIP, any other skip fails the run.
module.exports = class SkipReporter {
  constructor({ testNamePattern }) {
    this.isFiltered = Boolean(testNamePattern);
  }

  onRunComplete(_contexts, { testResults }) {
    if (this.isFiltered) return;
    const skipped = testResults.flatMap((file) => file.testResults).filter((t) => /pending|todo/.test(t.status));
    const needs = skipped.map(({ title }) => /\(needs (.*)\)$/.exec(title)?.[1].split(", ") ?? []);
    const missing = [...new Set(needs.flat())].sort();
    if (missing.length > 0) console.error(`\nSome tests were skipped. Not found: ${missing.join(", ")}.`);
    const forbidden = skipped.filter((_, i) => !needs[i].includes("corpus"));
    if (process.env.IRLOOM_NO_SKIP && forbidden.length > 0) {
      this.error = new Error(`IRLOOM_NO_SKIP forbids skipping:\n${forbidden.map((t) => t.fullName).join("\n")}`);
      console.error(this.error.message);
    }
  }

  getLastError() {
    return this.error;
  }
};
