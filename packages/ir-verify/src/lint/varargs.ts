// Reading variadic arguments.
import type { Type, Value } from "ir-core";
import { isAggregate } from "ir-core/internal";
import { error, type LintedFunction, type Verdict, warning } from "./linter";
import { placeOf } from "./memory";

const SEE_VARIADIC_DOCS = "see docs/calling-c.md for variadic functions made with `CInterface`";
const READ_AS_CLANG = `read the fields of the va_list as clang does, or pass the list to a C function; ${SEE_VARIADIC_DOCS}`;

/** Where `va_list` is a struct, its size. Elsewhere it is one pointer. */
function vaListStructSize({ fn, target }: LintedFunction, pointerSize: number): number | undefined {
  switch (target.arch) {
    case "x86-64": {
      const isWindows = target.isWindows ? fn.callingConv !== "x86_64_sysvcc" : fn.callingConv === "win64cc";
      return isWindows ? undefined : 8 + 2 * pointerSize;
    }
    case "aarch64":
      return target.isApple || target.isWindows || fn.callingConv === "win64cc" ? undefined : 8 + 3 * pointerSize;
    case "s390x":
      return 32;
    case "ppc32":
      return 12;
    default:
      return undefined;
  }
}

/** `llvm.va_start` and `llvm.va_copy` fill in a whole `va_list`. */
export function vaListFault(list: Value, body: LintedFunction): Verdict {
  const place = placeOf(list, body);
  if (place?.size === undefined) return undefined;
  const pointerSize = body.target.layout!.getPointerSize();
  const needed = vaListStructSize(body, pointerSize) ?? pointerSize;
  const room = place.size - place.offset;
  return (
    room < needed &&
    warning(
      `a va_list takes ${needed} bytes on this target, but ${body.name(place.object)} has room for ${room}`,
      `allocate ${needed} bytes, aligned as a pointer; ${SEE_VARIADIC_DOCS}`,
    )
  );
}

export function vaArgFault(type: Type, body: LintedFunction): Verdict {
  if (isAggregate(type)) {
    return error(
      `no back end can compile a va_arg of ${type}`,
      `pass a pointer to the value, or each field by itself; ${SEE_VARIADIC_DOCS}`,
    );
  }
  const { arch, isAssumed } = body.target;
  const isListStruct = vaListStructSize(body, 8) !== undefined;
  // These two back ends take the list for one pointer, which it is not.
  if (isListStruct && (arch === "aarch64" || arch === "s390x")) {
    const where = arch === "s390x" ? "s390x" : "AArch64, except on Apple's systems and Windows";
    return error(`LLVM compiles va_arg wrongly for ${where}`, READ_AS_CLANG);
  }
  if (type.kind !== "float") return undefined;
  if (isListStruct && arch === "x86-64" && type.bits === 80) {
    return (isAssumed ? warning : error)(`LLVM compiles va_arg wrongly for ${type} on x86-64`, READ_AS_CLANG);
  }
  return (
    type.bits === 32 &&
    warning("va_arg reads a float, but C and `b.call` pass a double", "read a double, and narrow it with `fptrunc`")
  );
}
