// Builds a GPU kernel, y = a * x + y, and compiles it to PTX for an NVIDIA card. That needs LLVM, but no card.
import { defineFunction, f32, functionType, i32, i64, IRError, Module, pointerType, voidType } from "irloom";
import { compile } from "irloom/run";
import { showIR } from "./support/show";

/** A pointer to the card's global memory, which is address space 1. */
const globalPointer = pointerType(1);

export function build(): Module {
  const m = new Module("gpu-kernel", { target: "nvptx64-nvidia-cuda" });
  const saxpy = m.addFunction("saxpy", functionType(voidType, [i32, f32, globalPointer, globalPointer]), {
    callingConv: "ptx_kernel",
    argNames: ["count", "a", "xs", "ys"],
  });

  defineFunction(saxpy, (b, count, a, xs, ys) => {
    // Each thread handles one element. Special registers say which thread of which block this is.
    const register = (name: string) =>
      b.call(m.getOrInsertFunction(`llvm.nvvm.read.ptx.sreg.${name}`, functionType(i32, [])));
    const thread = register("ctaid.x").mul(register("ntid.x")).add(register("tid.x"), "thread");
    b.if(thread.ult(count), () => {
      const index = thread.zext(i64, "index");
      const [x, y] = [xs, ys].map((array) => array.deref(f32).offset(index));
      y.store(a.fmul(x.load("x")).fadd(y.load("y")));
    });
  });
  return m;
}

async function main(): Promise<void> {
  const m = build();
  showIR(m);
  const ptx = await compile(m, { emit: "assembly", cpu: "sm_80", level: 2 });
  console.error(`\n${new TextDecoder().decode(ptx)}`);
}

if (require.main === module) {
  main().catch((error) => {
    console.error(error instanceof IRError ? error.message : error);
    process.exitCode = 1;
  });
}
