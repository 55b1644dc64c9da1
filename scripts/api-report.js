// node scripts/api-report.js [--check]: writes api/*.api.md from dist/types, or fails if they are out of date.
const { join } = require("node:path");
const { Extractor, ExtractorConfig } = require("@microsoft/api-extractor");
const { ROOT } = require("./workspace");

/** The other entry points are parts of `irloom`. */
const REPORTS = { irloom: "index", "irloom-wasm": "wasm", "irloom-run": "run" };

function report(reportFileName, entry) {
  const file = join(ROOT, `dist/types/${entry}.d.ts`);
  const compilerOptions = { strict: true, target: "es2022", module: "nodenext", types: ["node"], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, "package.json"),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: file,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [file] } },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: "api",
        reportTempFolder: "node_modules/.cache/api",
        // The builders get their methods from classes that are not exported.
        includeForgottenExports: entry === "index",
      },
    },
  });
  return Extractor.invoke(config, { localBuild: !process.argv.includes("--check"), printApiReportDiff: true });
}

for (const [name, entry] of Object.entries(REPORTS)) {
  if (!report(name, entry).succeeded) process.exitCode = 1;
}
