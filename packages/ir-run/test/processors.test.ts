// Processors, their features, and the levels for size.
import { parseIR, printIR } from "irloom";
import { compile, hostTarget, optimize, run } from "irloom/run";
import { describeWith, exec, execOk, testWith, tool } from "test-support";
import { build as buildKernel } from "../../../examples/gpu-kernel";
import { assemblyOf, folderWith, fromClang } from "./support";

const TOOLS = ["clang", "opt", "llc", "wasm-ld", "cc"];
const target = "x86_64-unknown-linux-gnu";
const ADD = "define double @f(double %a, double %b) { %r = fadd double %a, %b  ret double %r }";
const TRIPLE = "void f(int *a, int n) { for (int i = 0; i < n; i++) a[i] *= 3; }";
const AVX2 = `
  @bytes = global <32 x i8> splat (i8 -1)
  define i32 @main() {
    %v = load volatile <32 x i8>, ptr @bytes
    %mask = call i32 @llvm.x86.avx2.pmovmskb(<32 x i8> %v)
    %r = call i32 @llvm.ctpop.i32(i32 %mask)
    ret i32 %r
  }`;

function kernel(convention: string, threadId: string) {
  return parseIR(`define ${convention} void @k(ptr addrspace(1) %p) {
    %i = call i32 @llvm.${threadId}()
    store i32 %i, ptr addrspace(1) %p
    ret void
  }`);
}

describeWith(TOOLS, "the processor", () => {
  describe.each([[["clang"]], [["opt", "llc"]]])("with only %j", (tools) => {
    const llvm = folderWith(tools);

    test.each([
      ["s390x-linux-gnu", "z15", /adbr/],
      ["loongarch64-linux-gnu", "la664", /fadd\.d\s+\$fa0, \$fa0, \$fa1/],
      ["x86_64h-apple-darwin", "skylake", /vaddsd/],
      ["mips64el-linux-gnuabi64", "mips64r6", /add\.d/],
      ["riscv64-linux-gnu", undefined, /fadd\.d\s+fa0, fa0, fa1/],
      ["armv7-linux-gnueabihf", undefined, /vadd\.f64\s+d0, d0, d1/],
    ])("%s with %s adds in hardware", async (target, cpu, instruction) => {
      expect(await assemblyOf(parseIR(ADD), { llvm, target, cpu, level: 2 })).toMatch(instruction);
    });

    test.each([
      [
        "nvptx64-nvidia-cuda",
        "sm_90",
        "ptx_kernel",
        "nvvm.read.ptx.sreg.tid.x",
        /target sm_90[^]*\.entry k[^]*%tid\.x/,
      ],
      ["nvptx64-nvidia-cuda", undefined, "ptx_kernel", "nvvm.read.ptx.sreg.tid.x", /\.entry k/],
      ["amdgcn-amd-amdhsa", "gfx90a", "amdgpu_kernel", "amdgcn.workitem.id.x", /gfx90a[^]*\.amdhsa_kernel k/],
      ["amdgcn-amd-amdhsa", undefined, "amdgpu_kernel", "amdgcn.workitem.id.x", /\.amdhsa_kernel k/],
    ])("a kernel for %s with %s", async (target, cpu, convention, threadId, text) => {
      expect(await assemblyOf(kernel(convention, threadId), { llvm, target, cpu, level: 2 })).toMatch(text);
    });

    test("a given one, and features, apply to clang's functions", async () => {
      const m = parseIR(fromClang(TRIPLE, `--target=${target}`));
      expect(await assemblyOf(m, { llvm, level: 3 })).not.toContain("ymm");
      expect(await assemblyOf(m, { llvm, level: 3, cpu: "haswell" })).toContain("ymm");
      expect(await assemblyOf(m, { llvm, level: 3, features: "avx2" })).toContain("ymm");
      expect(await assemblyOf(m, { llvm, level: 3, cpu: "haswell", features: ["-avx"] })).not.toContain("ymm");
    });

    test("an unknown one, or an unknown feature, is refused", async () => {
      await expect(compile(parseIR(ADD), { llvm, target, cpu: "nosuch" })).rejects.toThrow(/nosuch/);
      await expect(compile(parseIR(ADD), { llvm, target, features: "+nosuch" })).rejects.toThrow(
        'no feature "+nosuch"',
      );
    });

    test("a missing feature is named first, with no plea for a bug report", async () => {
      const error = await compile(parseIR(AVX2), { llvm, target }).catch((thrown) => thrown);
      expect(error.message).toMatch(/^compile: llvm\.x86\.avx2\.pmovmskb needs the feature avx2.*\["\+avx2"\]/);
      expect(error.message).not.toMatch(/bug report|0x[\da-f]{12}/);
      expect(await assemblyOf(parseIR(AVX2), { llvm, target, features: ["+avx2"] })).toContain("vpmovmskb");
    });

    test.each(["s", "z"] as const)("level %s gives as few instructions as clang's", async (level) => {
      const count = (text: string) => text.match(/^\t[a-z]/gm)!.length;
      const flags = [`--target=${target}`, "-march=haswell"];
      const expected = execOk(tool("clang"), [...flags, `-O${level}`, "-S", "-xc", "-", "-o", "-"], { input: TRIPLE });
      expect(count(await assemblyOf(parseIR(fromClang(TRIPLE, ...flags)), { llvm, level }))).toBe(count(expected));
    });

    test.each([0, 2] as const)("wasm has musttail and exceptions at level %d", async (level) => {
      const m = parseIR(`
        declare i32 @__gxx_wasm_personality_v0(...)
        define void @down(i32 %n, ptr %p) noinline {
          %done = icmp eq i32 %n, 0
          br i1 %done, label %throw, label %again
        again:
          %next = sub i32 %n, 1
          musttail call void @down(i32 %next, ptr %p)
          ret void
        throw:
          call void @llvm.wasm.throw(i32 0, ptr %p)
          unreachable
        }
        define ptr @f(ptr %p) personality ptr @__gxx_wasm_personality_v0 {
          invoke void @down(i32 1000000, ptr %p) to label %fell unwind label %dispatch
        fell:
          ret ptr null
        dispatch:
          %switch = catchswitch within none [label %handler] unwind to caller
        handler:
          %pad = catchpad within %switch [ptr null]
          %thrown = call ptr @llvm.wasm.get.exception(token %pad)
          %selector = call i32 @llvm.wasm.get.ehselector(token %pad)
          catchret from %pad to label %caught
        caught:
          ret ptr %thrown
        }`);
      const { instance } = await WebAssembly.instantiate(await compile(m, { llvm, emit: "wasm", level }));
      expect(instance.exports.f(7)).toBe(7);
    });
  });

  test("an older one takes the features that came with a function's own, and leaves those that it asks for", async () => {
    const source = `${TRIPLE} __attribute__((target("gfni"))) void g(void) {}`;
    const m = parseIR(fromClang(source, `--target=${target}`, "-march=haswell"));
    expect(await assemblyOf(m, { level: 3, cpu: "x86-64" })).not.toContain("ymm");
    expect(printIR(await optimize(m, { cpu: "x86-64" }))).toContain("+gfni");
  });

  test.each([target, "aarch64-linux-gnu", "riscv64-linux-gnu"])(
    "clang's functions inline into ours for %s",
    async (target) => {
      const runtime = fromClang("long twice(long x) { return 2 * x; }", `--target=${target}`);
      const m = parseIR(`${runtime}\ndefine i64 @ours() { %r = call i64 @twice(i64 21)  ret i64 %r }`);
      const optAlone = target.startsWith("riscv") ? [] : [{ llvm: folderWith(["opt"]) }];
      for (const options of [{}, { passes: "inline,sroa,instsimplify" }, ...optAlone]) {
        expect(printIR(await optimize(m, options))).toContain("ret i64 42");
      }
    },
  );

  test("the example's kernel becomes PTX", async () => {
    expect(await assemblyOf(buildKernel(), { cpu: "sm_80", level: 2 })).toMatch(
      /\.entry saxpy[^]*%ctaid\.x[^]*st\.global/,
    );
  });

  test("compiler flags reach clang", async () => {
    expect(await assemblyOf(parseIR(ADD), { target, compilerFlags: ["-ffunction-sections"] })).toContain(".text.f");
    await expect(compile(parseIR(ADD), { llvm: folderWith(["opt", "llc"]), compilerFlags: ["-g"] })).rejects.toThrow(
      "with clang",
    );
  });
});

testWith(TOOLS, "code that runs here has the features of this processor", async () => {
  const macros = exec(tool("clang"), ["-march=native", "-dM", "-E", "-xc", "-"]).stdout;
  const hasAVX2 = hostTarget().startsWith("x86_64") && macros.includes("__AVX2__");
  const ending = await run(parseIR(AVX2)).then(({ exitCode }) => exitCode, String);
  expect(ending).toEqual(hasAVX2 ? 32 : expect.stringContaining("needs the feature avx2"));
});

test.each(["+a b", 7, "+", "a,,b"])("the features %j are refused", async (features) => {
  await expect(compile(parseIR(ADD), { features: features as string })).rejects.toThrow("features must be names");
});
