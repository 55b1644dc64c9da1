// Builds and runs the programs that are measured.
const { execFileSync, spawnSync } = require("node:child_process");
const { existsSync, mkdirSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { gzipSync } = require("node:zlib");
const { buildSync } = require("esbuild");
const { build } = require("../../scripts/build");
const { ROOT } = require("../../scripts/workspace");

const BENCH = join(ROOT, "bench");
/** Where the built programs and their inputs are kept between runs. */
const CACHE = join(ROOT, "node_modules/.cache/irloom-bench");
const LIBRARY = join(CACHE, "dist/cjs/index.js");
const LLVM_CONFIG = process.env.LLVM_22_BIN ? join(process.env.LLVM_22_BIN, "llvm-config") : "llvm-config-22";

/** Without Node's own variables: extra certificates alone can triple its start-up, which would flatter us. */
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

function output(program, args) {
  return execFileSync(program, args, { env: ENV, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function llvmConfig(...args) {
  return output(LLVM_CONFIG, args).trim().split(/\s+/);
}

/** Whether LLVM 22's headers and compiler are installed. */
function hasLLVM() {
  if (spawnSync(LLVM_CONFIG, ["--version"]).status !== 0) return false;
  return existsSync(join(llvmConfig("--includedir")[0], "llvm/IR/IRBuilder.h")) && existsSync(clang());
}

function clang() {
  return join(llvmConfig("--bindir")[0], "clang++");
}

function opt() {
  return join(llvmConfig("--bindir")[0], "opt");
}

/** Compiles native/`source` to `name` in the cache, unless that is up to date. Returns its path. */
function compiled(compiler, source, name, flags) {
  const [from, to] = [join(BENCH, "native", source), join(CACHE, name)];
  if (!existsSync(to) || statSync(to).mtimeMs < statSync(from).mtimeMs) output(compiler, [from, "-o", to, ...flags()]);
  return to;
}

/** The path of the text of a large C++ module with debug info. Once `opt` has read it, its `; preds` are in order. */
function largeModule() {
  const fromClang = compiled(clang(), "large.cpp", "clang.ll", () => ["-std=c++17", "-w", "-g", "-S", "-emit-llvm"]);
  const path = join(CACHE, "large.ll");
  output(opt(), ["-S", fromClang, "-o", path]);
  return path;
}

/** The path of the text of a large Rust module with debug info, or `undefined` if there is no rustc. */
function rustModule() {
  if (spawnSync("rustc", ["--version"]).status !== 0) return undefined;
  return compiled("rustc", "large.rs", "rust.ll", () => [
    "--edition=2021",
    "-g",
    "--emit=llvm-ir",
    "-Ccodegen-units=1",
  ]);
}

/** The gzipped size in bytes of workloads/bundled.mjs, once esbuild has bundled and minified it. */
function bundleSize() {
  const { outputFiles } = buildSync({
    entryPoints: [join(BENCH, "workloads/bundled.mjs")],
    alias: { irloom: join(CACHE, "dist/esm/index.mjs") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}

/** Builds the library as it is published. */
function buildLibrary() {
  mkdirSync(CACHE, { recursive: true });
  return build(join(CACHE, "dist"));
}

/** A measurement by measure.js, in a fresh process. */
function irloom(...args) {
  return irloomOn(process.execPath, ...args);
}

/** As `irloom`, with the Node at the path `node`. */
function irloomOn(node, ...args) {
  return JSON.parse(output(node, ["--expose-gc", join(BENCH, "measure.js"), LIBRARY, ...args.map(String)]));
}

/** A measurement by native/baseline.cpp, in a fresh process. */
function cpp(...args) {
  const link = () => [...llvmConfig("--link-static", "--ldflags", "--libs", "asmparser"), "-lz", "-l:libzstd.so.1"];
  const program = compiled(clang(), "baseline.cpp", "baseline", () => [
    "-O2",
    "-w",
    ...llvmConfig("--cxxflags"),
    ...link(),
  ]);
  return JSON.parse(output(program, args.map(String)));
}

/** The wall time of `work`, which runs a process. */
function wallTime(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The wall time of `opt -S`, which parses, verifies and prints. */
function optTime(path, outputPath) {
  const program = opt();
  return wallTime(() => output(program, ["-S", path, "-o", outputPath]));
}

module.exports = {
  buildLibrary,
  bundleSize,
  CACHE,
  clang,
  compiled,
  cpp,
  hasLLVM,
  irloom,
  irloomOn,
  largeModule,
  LIBRARY,
  llvmConfig,
  optTime,
  output,
  rustModule,
  wallTime,
};
