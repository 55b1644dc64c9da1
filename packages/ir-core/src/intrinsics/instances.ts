import { TypeTable } from "../types/interning";
import type { FunctionType, Type } from "../types/type";
import { mangleIntrinsicName } from "./mangling";
import { intrinsicType } from "./signatures";
import type { Intrinsic } from "./table";

/** An intrinsic with its overloads chosen. */
export interface IntrinsicInstance {
  readonly type: FunctionType;
  /** The mangled name; `undefined` with a named struct among the overloads, where `mangledNameIn` must decide. */
  readonly name: string | undefined;
}

const instances = new TypeTable<IntrinsicInstance>();

/** The type and name of an intrinsic with these overloads, worked out once. Throws if they do not suit it. */
export function intrinsicInstance(intrinsic: Intrinsic, overloads: readonly Type[]): IntrinsicInstance {
  return instances.intern(overloads, intrinsic.name, () => {
    const type = intrinsicType(intrinsic, overloads);
    let hasNamedStruct = false;
    const name = mangleIntrinsicName(intrinsic, overloads, () => {
      hasNamedStruct = true;
      return "";
    });
    return { type, name: hasNamedStruct ? undefined : name };
  });
}
