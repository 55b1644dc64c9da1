// The rules of calls to intrinsics.
import { type CallBase, CallInst, ConstantPointerNull } from "ir-core";
import { unsignedOf } from "../queries";
import { libraryCallFault } from "./library-calls";
import { error, type LintedFunction, once, type Verdict } from "./linter";
import { overlapFault, rangeFault } from "./memory";
import { tailCallFault } from "./stack";
import { vaListFault } from "./varargs";

/** `name` is that of the intrinsic, without "llvm." and without its types. */
export function intrinsicFault(call: CallBase, name: string, body: LintedFunction): Verdict {
  // A call that does not have the intrinsic's own signature is the verifier's to report.
  if (call.calledFunction === undefined || call.numArgs === 0) return undefined;
  switch (name) {
    case "coro.id":
      return coroutineFault(call, body);
    case "va_start":
    case "va_copy":
      return vaListFault(call.getArgOperand(0), body);
    case "memcpy":
    case "memmove":
    case "memset":
      return (
        libraryCallFault(call, name, body) ||
        (call instanceof CallInst && tailCallFault(call, body)) ||
        transferFault(call, name, body)
      );
    default:
      return libraryCallFault(call, name, body);
  }
}

/** Splitting a coroutine takes the attribute away, and notes the parts in the last argument of `llvm.coro.id`. */
function coroutineFault(id: CallBase, body: LintedFunction): Verdict {
  const { fn } = body;
  if (fn.attributes.fn.has("presplitcoroutine") || !(id.args.at(-1) instanceof ConstantPointerNull)) return undefined;
  return once(
    error(
      `${body.name(fn)} is a coroutine without the attribute presplitcoroutine, so LLVM never splits it and then crashes`,
      'add the attribute with `addFnAttr("presplitcoroutine")`',
    ),
  );
}

function transferFault(call: CallBase, name: string, body: LintedFunction): Verdict {
  const [destination, source, length] = call.args;
  const size = unsignedOf(length);
  if (!size) return undefined;
  return (
    rangeFault(destination, size, "write", body) ||
    (name !== "memset" && rangeFault(source, size, "read", body)) ||
    (name === "memcpy" && overlapFault(destination, source, size, body))
  );
}
