// LLVM ends the process when it cannot generate code for something. So a module with anything that a back end may
// lack is first compiled in a child process.
import { spawnSync } from "node:child_process";
import type { Module } from "ir-core";
import { type OptimizationLevel, ToolchainError } from "ir-wasm/internal";
import { childNodeEnv } from "../calling/child-node";
import { C_FUNCTIONS, INITIALIZERS } from "./llvm";
import { withOwnNames } from "./link";
import { MACHINE_SETTINGS, type Orc, pipelineOf } from "./orc";

/** The families of intrinsics that every back end has. */
const EVERYDAY_INTRINSICS = new Set(
  `abs acos asin assume atan atan2 bitreverse bswap ceil copysign coro cos cosh ctlz ctpop cttz dbg debugtrap eh.typeid
  exp exp2 expect experimental.noalias fabs floor fma fmuladd fptosi.sat fptoui.sat fshl fshr invariant is ldexp
  lifetime log log10 log2 masked maxnum memcpy memmove memset minnum nearbyint objectsize pow powi prefetch ptrmask
  rint round sadd scmp sin sinh smax smin smul.with sqrt ssub stackrestore stacksave tan tanh threadlocal trap trunc
  uadd ucmp umax umin umul.with usub va_copy va_end va_start vector.reduce`.split(/\s+/),
);

/** The rest, as it shows in the text. A match within a name or a string only costs a needless trial. */
const UNUSUAL = new RegExp(
  [
    /\b(asm|musttail|catchswitch|cleanuppad|va_arg|inalloca|preallocated|naked)\b/,
    /\b(vscale|bfloat|ppc_fp128|x86_amx|target\(|addrspace\(|i(?!128\b)\d{3,}\b)/,
    // Arithmetic on an address in an initializer, which a relocation may not be able to express.
    /^@.*\bptrtoint \(/,
    // Calling conventions, collectors, operand bundles, and features that are turned off.
    /\b(?!fast|cold|tail)\w+cc\b|\bcc ?\d|\b(ptx|amdgpu|spir)_| gc "|\[ "(?!align|nonnull)|"target-features"="-/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);

function isEveryday(intrinsic: string): boolean {
  const [, first, second] = intrinsic.split(".");
  return EVERYDAY_INTRINSICS.has(first) || EVERYDAY_INTRINSICS.has(`${first}.${second}`);
}

/** Whether the module, of which `text` is the text, must be tried first. */
export function needsTrial(m: Module, text: Buffer): boolean {
  return [...m.functions].some((f) => f.isIntrinsic && !isEveryday(f.name)) || UNUSUAL.test(text.toString("latin1"));
}

/** The child's program. It is text, since irloom may be part of a bundle. It reads the module from standard input. */
const CHILD = `
const { koffi, path, functions, initializers, triple, layout, machine, pipeline } = JSON.parse(process.argv[1]);
const library = require(koffi).load(path);
const call = (name, ...args) => library.func(functions[name].join(" LLVM" + name + "(") + ")")(...args);
const text = require("node:fs").readFileSync(0);
const [target, parsed] = [[null], [null]];
for (const prototype of initializers) library.func(prototype)();
call("GetTargetFromTriple", triple, target, [null]);
const targetMachine = call("CreateTargetMachine", target[0], triple, ...machine);
const buffer = call("CreateMemoryBufferWithMemoryRangeCopy", text, text.length, "module");
// Text that does not parse is safe to hand to the parent's LLVM, which says why.
if (!call("ParseIRInContext", call("ContextCreate"), buffer, parsed, [null])) {
  call("SetTarget", parsed[0], triple);
  call("SetDataLayout", parsed[0], layout);
  call("RunPasses", parsed[0], pipeline, targetMachine, call("CreatePassBuilderOptions"));
  call("TargetMachineEmitToMemoryBuffer", targetMachine, parsed[0], 1, [null], [null]);
}`;

/** Compiles the text in a child process, and throws if that ends it. */
export function tryInChild({ llvm, triple, layout }: Orc, text: Buffer, level: OptimizationLevel): void {
  const settings = {
    // In an ES module there is no `require`, and the child looks from the current folder.
    koffi: typeof require === "function" ? require.resolve("koffi") : "koffi",
    path: llvm.file.path,
    functions: C_FUNCTIONS,
    initializers: INITIALIZERS,
    triple,
    layout,
    machine: [llvm.cpu, llvm.features, ...MACHINE_SETTINGS],
    pipeline: pipelineOf(level),
  };
  const { status, signal, stderr, error } = spawnSync(process.execPath, ["-e", CHILD, JSON.stringify(settings)], {
    input: text,
    env: childNodeEnv(),
    maxBuffer: Infinity,
    windowsHide: true,
  });
  if (status === 0) return;
  const said = withOwnNames(stderr?.toString() ?? "").trimEnd();
  throw new ToolchainError(
    `add: LLVM cannot generate the module's code for this processor (${llvm.cpu})`,
    said || (error?.message ?? `it crashed with ${signal}`),
  );
}
