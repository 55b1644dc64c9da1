// The exceptions of the Itanium C++ ABI, which Linux, macOS and MinGW use. An exception type is a C++ class of its name.
import {
  arrayType,
  type Constant,
  constGEP,
  constNull,
  constString,
  constStruct,
  i32,
  type Module,
  ptr,
  sizeOf,
  structType,
  type Type,
  voidType,
} from "ir-core";
import { callRuntime, libraryGlobal, NO_THROW, sharedGlobal, sizeType, THROWS } from "../runtime";
import { innermost } from "../scopes/guard";
import { ancestryOf, type ExceptionType } from "./exception-type";
import { payloadAt, type Runtime } from "./landing";

/** The `std::type_info` of a type. Those of its bases are made first. */
function typeInfoOf(type: ExceptionType): Constant {
  const infoOf = (base: Constant | undefined, { module, name }: ExceptionType): Constant => {
    const mangled = `${new TextEncoder().encode(name).length}${name}`;
    return sharedGlobal(module, `_ZTI${mangled}`, () => {
      const text = sharedGlobal(module, `_ZTS${mangled}`, () => constString(mangled));
      if (base === undefined) return constStruct([vtableOf(module, "17__class_type_info"), text]);
      return constStruct([vtableOf(module, "20__si_class_type_info"), text, base]);
    });
  };
  return ancestryOf(type).reduceRight(infoOf, undefined)!;
}

/** An object points past the first two entries of its class's table. */
function vtableOf(module: Module, mangledClass: string): Constant {
  return constGEP(ptr, libraryGlobal(module, `_ZTVN10__cxxabiv1${mangledClass}E`, arrayType(ptr, 0)), [2]);
}

/** Landing pads, and the `__cxa_` functions. */
export const itaniumRuntime: Runtime = {
  land(b, guard) {
    // The unwinder stops in this function only if the pad itself lists the handler that catches the exception.
    const types = new Set<ExceptionType | undefined>();
    let at = innermost(guard, "catch", "finally");
    for (; at !== undefined && !types.has(undefined); at = innermost(at.outer, "catch", "finally")) {
      for (const { type } of at.parts.arms ?? []) types.add(type);
    }
    const pad = b.createLandingPad<Type>(structType([ptr, i32]), { name: "exception", cleanup: !types.has(undefined) });
    for (const type of types) pad.addClause(type === undefined ? constNull(ptr) : typeInfoOf(type));
    return b._expr(pad);
  },
  pointerOf: (exception) => exception.field(0, "thrown"),
  matches: (b, exception, type) =>
    exception.field(1, "selector").eq(b.createIntrinsic("eh.typeid.for", [typeInfoOf(type)])),
  beginCatch: (b, pointer) => callRuntime(b, "__cxa_begin_catch", ptr, [pointer], NO_THROW),
  endCatch: (b) => void callRuntime(b, "__cxa_end_catch", voidType, [], NO_THROW),
  rethrow: (b) => void callRuntime(b, "__cxa_rethrow", voidType, [], THROWS),
  resume: (b, exception) => void b.createResume(exception),
  throw(b, type, payload) {
    const object = callRuntime(b, "__cxa_allocate_exception", ptr, [sizeOf(type.payload, sizeType(b))], NO_THROW);
    payloadAt(b, type, object).store(payload);
    callRuntime(b, "__cxa_throw", voidType, [object, typeInfoOf(type), constNull(ptr)], THROWS);
  },
};
