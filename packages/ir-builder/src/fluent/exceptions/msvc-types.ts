// The tables by which MSVC's runtime knows what is thrown. An exception type is a C++ struct of its name.
import {
  type Constant,
  constArray,
  constCast,
  constNull,
  constString,
  constStruct,
  constSub,
  type DataLayout,
  type GlobalVariable,
  i32,
  i64,
  i8,
  Opcode,
  ptr,
} from "ir-core";
import { libraryGlobal, sharedGlobal } from "../runtime";
import { ancestryOf, type ExceptionType } from "./exception-type";

const IN_XDATA = { section: ".xdata" };
const ZERO = i32.const(0);

function mangled({ name }: ExceptionType): string {
  return `?AU${name}@@`;
}

/** The `type_info` of a type. The runtime writes to it. */
export function typeDescriptorOf(type: ExceptionType): GlobalVariable {
  const { module } = type;
  const fields = (): Constant =>
    constStruct([libraryGlobal(module, "??_7type_info@@6B@", ptr), constNull(ptr), constString(`.${mangled(type)}`)]);
  return sharedGlobal(module, `??_R0${mangled(type)}@8`, fields, { constant: false });
}

/** What `_CxxThrowException` takes: flags, no destructor, and the list of the types that catch the exception. */
export function throwInfoOf(type: ExceptionType, layout: DataLayout): GlobalVariable {
  const { module } = type;
  const types = ancestryOf(type);
  const table = (name: string, fields: () => Constant[]): GlobalVariable =>
    sharedGlobal(module, name, () => constStruct(fields()), IN_XDATA);

  /** Tables of 64-bit targets hold offsets from the start of the image. */
  function reference(global: GlobalVariable): Constant {
    if (layout.getPointerSize() === 4) return constCast(Opcode.PtrToInt, global, i32);
    const base = libraryGlobal(module, "__ImageBase", i8);
    base.dsoLocal = true;
    return constCast(
      Opcode.Trunc,
      constSub(constCast(Opcode.PtrToInt, global, i64), constCast(Opcode.PtrToInt, base, i64)),
      i32,
    );
  }

  /** Flags, the type, where it lies in the thrown object (at 0, with no virtual base), its size, no copy function. */
  function catchable(each: ExceptionType): Constant {
    const size = Math.max(layout.getTypeAllocSize(each.payload), 1);
    const fields = (): Constant[] => [
      ZERO,
      reference(typeDescriptorOf(each)),
      ...[0, -1, 0, size, 0].map((value) => i32.const(value)),
    ];
    return reference(table(`_CT??_R0${mangled(each)}@8${size}`, fields));
  }

  const suffix = `${types.length}${mangled(type)}`;
  const list = (): GlobalVariable =>
    table(`_CTA${suffix}`, () => [i32.const(types.length), constArray(i32, types.map(catchable))]);
  return table(`_TI${suffix}`, () => [ZERO, ZERO, ZERO, reference(list())]);
}
