// On ELF, a module reaches its personality function through a weak variable that the code generator adds, named
// `DW.ref.` and the function's name. ORC gives every later module the first one's variable, even after it has freed
// that module. So each module gets personality functions of its own, with names that the session never uses again.
import { IRBuilder } from "ir-builder";
import { type Constant, functionType, i32, i64, type IRFunction, type Module, type PointerType, ptr } from "ir-core";

/** As the Itanium C++ ABI has it: the version, the actions, the exception's class, the exception and the context. */
const PERSONALITY = functionType(i32, [i32, i32, i64, ptr, ptr]);

/** Replaces each personality in `m` by a function that calls it, whose name starts with `prefix`. */
export function usePrivatePersonalities(m: Module, prefix: string): void {
  const replacements = new Map<Constant, IRFunction>();
  for (const f of [...m.functions]) {
    const { personality } = f;
    if (!personality) continue;
    if (!replacements.has(personality)) {
      replacements.set(personality, forwarder(m, `${prefix}personality.${replacements.size}`, personality));
    }
    f.personality = replacements.get(personality);
  }
}

function forwarder(m: Module, name: string, personality: Constant): IRFunction {
  const f = m.addFunction(name, PERSONALITY, { linkage: "internal" });
  const b = new IRBuilder(f.appendBlock());
  b.createRet(b.createCall(PERSONALITY, personality as Constant<PointerType>, f.args));
  return f;
}
